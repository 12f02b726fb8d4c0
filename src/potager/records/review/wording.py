"""Moves in the words of the choices that the table offered for them."""

from collections import Counter
from collections.abc import Sequence

from potager.bots.hints import step_of
from potager.bots.quick_player import Line, QuickPlayer
from potager.engine.errors import IllegalMove
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit
from potager.engine.presenter import Presenter
from potager.records.review.schema import ChoiceMade

_MAX_CHOICES = 4  # Past the end of the first action, a better way is followed only so far.
_MAX_MOVES = 200
_FOLLOW_UP_WORLDS = 7


def played_choices(
    kit: Kit, game: Game, view: Json, names: Sequence[str], played: Sequence[int], then: Sequence[int]
) -> list[ChoiceMade]:
    """`then` is drawn on only where the table has no choice that ends with the last move."""
    presenter, choices = kit.presenter(game.sample(view, 0)), []
    texts = _spelt(presenter.state, [*played, *then])
    left = min(len(played), len(texts))
    while left > 0:
        choices.append(_choice_made(presenter, names, texts[:left], texts[left:]))
        left -= len(choices[-1].moves)
        del texts[: len(choices[-1].moves)]
    return choices


def better_choices(kit: Kit, player: QuickPlayer, names: Sequence[str], better: Line) -> list[ChoiceMade]:
    """With what follows from it, up to the first card that comes to light or a rival's answer."""
    texts = _continued(player, kit.presenter(player.start.copy()), better)
    presenter, choices, done = kit.presenter(player.start.copy()), list[ChoiceMade](), 0
    while done < len(texts) and (
        done < len(better) or presenter.mid_action or len(choices) < _MAX_CHOICES - 1
    ):
        if done >= len(better) and presenter.window():
            break
        choices.append(_choice_made(presenter, names, texts[done:], []))
        done += len(choices[-1].moves)
    # The point of a move may lie past the answer to it, as when a card is held back for an attack.
    worlds = (kit.presenter(player.world()) for _ in range(_FOLLOW_UP_WORLDS))
    follow_ups = Counter(_follow_up(player, world, names, texts[:done]) for world in worlds)
    follow_up, count = follow_ups.most_common(1)[0]
    if follow_up and count > _FOLLOW_UP_WORLDS / 2:
        choices.append(ChoiceMade(f"Then, most likely: {follow_up}", [], []))
    return choices


def _follow_up(player: QuickPlayer, presenter: Presenter, names: Sequence[str], texts: list[str]) -> str:
    """The seat's next choice once these moves have been answered, unless that just ends its turn."""
    state, seat, turn, label = presenter.state, presenter.state.to_move, presenter.state._turn, ""
    try:
        for text in texts:
            presenter.play(state.parse_move(text))
    except IllegalMove:
        return ""
    if state.to_move == seat and not presenter.window():
        return ""
    for _ in range(_MAX_MOVES):
        if state.is_over or state._turn != turn:
            break
        text, window = state.move_text(move := player.move(state)), presenter.window()
        if state.to_move != seat or (window and window.passing == text):
            presenter.play(move)
        elif label:
            return label
        else:
            label = _choice_made(presenter, names, _planned(player, state), []).label
    return ""


def _planned(player: QuickPlayer, start: State) -> list[str]:
    state, texts = start.copy(), list[str]()
    while not state.is_over and state.to_move == start.to_move and len(texts) < _MAX_MOVES:
        texts.append(state.move_text(move := player.move(state)))
        state.apply(move)
    return texts


def _spelt(start: State, moves: Sequence[int]) -> list[str]:
    state, texts = start.copy(), []
    for move in moves:
        if move not in state._moves():
            break
        texts.append(state.move_text(move))
        state.apply(move)
    return texts


def _continued(player: QuickPlayer, presenter: Presenter, line: Line) -> list[str]:
    state, seat, texts = presenter.state, presenter.state.to_move, list[str]()
    while not state.is_over and state.to_move == seat and len(texts) < _MAX_MOVES:
        if len(texts) < len(line) and line[len(texts)] in state._moves():
            move = line[len(texts)]
        else:
            move = player.move(state)
        texts.append(state.move_text(move))
        if any(event.reveals or event.opens_turn for event in presenter.play(move)):
            break
    return texts


def _choice_made(presenter: Presenter, names: Sequence[str], moves: list[str], then: list[str]) -> ChoiceMade:
    """The choice that makes the most of these moves, or else the least of those after. It is played."""
    made = _drafted(presenter, moves + then)
    offered = made
    if not made:
        choices = {_bag(choice.moves): choice.moves for choice in presenter.prompt(names).choices}
        for count in [*range(len(moves), 0, -1), *range(len(moves) + 1, len(moves + then) + 1)]:
            if (found := choices.get(_bag((moves + then)[:count]))) is not None:
                made, offered = (moves + then)[:count], found
                break
    if made:
        step = step_of(presenter, names, offered)
        choice_made = ChoiceMade(f"{step.ask} {step.label}".strip(), made, step.picks)
    else:
        choice_made = ChoiceMade(moves[0][:1].upper() + moves[0][1:], moves[:1], [])
    for text in choice_made.moves:
        presenter.play(presenter.state.parse_move(text))
    return choice_made


def _drafted(presenter: Presenter, moves: list[str]) -> list[str]:
    """Those at the start that are one attack, or one set of blocks."""
    if presenter.drafted(moves[:1]) is None:
        return []
    whole = (
        presenter.prompt([""] * len(presenter.state.scores()), _draft(presenter, moves[:1])).choices[0].moves
    )
    count = 1
    while count < min(len(whole), len(moves)):
        count += 1
        whole = (
            presenter.prompt([""] * len(presenter.state.scores()), _draft(presenter, moves[:count]))
            .choices[0]
            .moves
        )
    return moves[:count]


def _draft(presenter: Presenter, moves: list[str]) -> str:
    choice = presenter.drafted(moves)
    return (choice and choice.draft) or ""


def _bag(moves: list[str]) -> frozenset[tuple[str, int]]:
    return frozenset(Counter(moves).items())
