"""The question for the seat to move, and what to touch for each answer."""

from collections.abc import Sequence

from potager.abilities.wording import step_text
from potager.engine.presenter import Choice, Prompt, button
from potager.prototype import turn
from potager.prototype.board import Board
from potager.prototype.moves import Move, spellings


def prompt(board: Board, names: Sequence[str]) -> Prompt:
    moves = turn.offered(board)
    # A move's head is all but its targets.
    heads = list(dict.fromkeys(Move(*move[:3]) for move in moves))
    words = dict(zip(heads, map(_capital, spellings(heads)), strict=True))
    uses: dict[str, list[Move]] = {}
    for head in heads:
        uses.setdefault(_thing(board, head.card, head.zone), []).append(head)
    is_one_aim = len({move[:3] for move in moves if move.has_targets}) == 1 and list(uses) == [""]
    choices = []
    for move, text, label in zip(moves, spellings(moves), spellings(moves, names.__getitem__), strict=True):
        head, thing, targets = Move(*move[:3]), _thing(board, move.card, move.zone), _targets(board, move)
        wanted = ", and then ".join(targets.values())
        then = f"{words[head]}: choose {wanted}." if targets else ""
        if not thing:  # With only a target to choose, it is lit at once.
            picks = [] if is_one_aim and len(targets) == 1 and not move.option else [button(words[head])]
        elif len(uses[thing]) == 1:
            picks = [thing]
        else:
            picks = [thing, button(move.verb.capitalize())]
            if (
                head == uses[thing][0] or not targets
            ):  # The first one's words are shown until a verb is picked.
                then = f"To do what? To {move.verb}, then choose {wanted}." if targets else "To do what?"
        choices.append(Choice([text], _capital(label), [*picks, *targets], then))
    return Prompt(_ask(board, moves), _told_apart(choices))


def _told_apart(choices: list[Choice]) -> list[Choice]:
    """A choice whose picks only begin another's needs one more."""
    begun = {tuple(choice.picks[:end]) for choice in choices for end in range(1, len(choice.picks))}
    for choice in choices:
        if tuple(choice.picks) in begun:
            choice.picks.append(button("That is all"))
            choice.then = choice.then or "Choose a target, or none."
    return choices


def _ask(board: Board, moves: list[Move]) -> str:
    if board.question:
        return board.question if board.about in board.question else f"{board.question} ({board.about})"
    verbs = dict.fromkeys(f"{move.verb} a card" if move.card else move.verb for move in moves)
    doing = ", or ".join(verbs)
    if not board.frames:
        return f"{doing.capitalize()}."
    frame = board.frames[-1]
    words = doing if board.to_move != frame.seat else step_text(frame.step.source)
    whom = " Choose a player." if frame.step.is_aimed and not frame.left else ""
    return f"{board.card(frame.card).name}: {words}.{whom}"


def _targets(board: Board, move: Move) -> dict[str, str]:
    """Each thing to touch, with what it is."""
    found = {}
    if move.target or move.target_zone:
        thing = _thing(board, move.target, move.target_zone) or button(move.target)
        found[thing] = "a card" if move.target else "a pile"
    if move.seat is not None:
        found[f"gardener/{move.seat}"] = "a player"
    if move.option:
        found[button(_capital(move.option))] = "what to name"
    return found


def _thing(board: Board, card: str, zone: str) -> str:
    """Empty if there is nothing on the table to touch."""
    if not (card and zone):
        return zone
    is_in_sight = board.places[zone].shows(board.to_move) and card in board.zones[zone]
    return f"{zone}:{card}" if is_in_sight else ""


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
