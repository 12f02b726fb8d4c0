"""The question for the seat to move, and what to touch for each answer."""

from collections import Counter
from collections.abc import Sequence

from potager.abilities.wording import step_text
from potager.engine.presenter import Choice, Prompt, button
from potager.prototype import turn
from potager.prototype.board import Board
from potager.prototype.moves import Move, spellings


def prompt(board: Board, names: Sequence[str]) -> Prompt:
    moves = turn.offered(board)
    things = [_thing(board, move.card, move.zone) for move in moves]
    verbs = Counter(
        thing for thing, _ in {(thing, move[:3]) for thing, move in zip(things, moves, strict=True)}
    )
    aimed = {move[:3] for move in moves if move.has_targets}
    plain = [move._replace(target="", target_zone="", seat=None, option="") for move in moves]
    heads = dict(zip(dict.fromkeys(plain), spellings(list(dict.fromkeys(plain))), strict=True))
    # With one thing to do, its targets are lit at once.
    is_only_aiming = len(aimed) == 1 and not any(things)
    choices = []
    labels = spellings(moves, names.__getitem__)
    for move, head, thing, text, label in zip(moves, plain, things, spellings(moves), labels, strict=True):
        targets = _targets(board, move)
        if not thing:
            is_direct = is_only_aiming and len(targets) == 1 and not move.option
            picks = [] if is_direct else [button(_capital(heads[head]))]
        else:
            picks = [thing, button(move.verb.capitalize())] if verbs[thing] > 1 else [thing]
        then = "To do what?" if verbs[thing] > 1 and thing else ""
        if targets and picks:
            wanted = f"hoose {', and then '.join(targets.values())}."
            then = f"{then} Then c{wanted}" if then else f"{_capital(heads[head])}: c{wanted}"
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
        return board.question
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
