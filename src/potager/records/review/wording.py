"""Moves in the words of the choices that the table offered for them."""

from collections import Counter
from collections.abc import Sequence

from potager.bots.hints import step_of
from potager.engine.errors import IllegalMove
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit
from potager.engine.presenter import Stage
from potager.records.review.schema import Deed

_MOST_DEEDS = 4  # Past the end of the first action, a better way is followed only so far.
_MOST_MOVES = 200
_SEQUEL_WORLDS = 7


def played_deeds(
    kit: Kit, game: Game, view: Json, names: Sequence[str], played: Sequence[int], then: Sequence[int]
) -> list[Deed]:
    """`then` is drawn on only where the table has no choice that ends with the last move."""
    stage, deeds = kit.stage(game.sample(view, 0)), []
    texts = _spelt(stage.state, [*played, *then])
    left = min(len(played), len(texts))
    while left > 0:
        deeds.append(_deed(stage, names, texts[:left], texts[left:]))
        left -= len(deeds[-1].moves)
        del texts[: len(deeds[-1].moves)]
    return deeds


def better_deeds(kit: Kit, game: Game, view: Json, names: Sequence[str], better: Sequence[int]) -> list[Deed]:
    """With what follows from it, up to the first card that comes to light or a rival's answer."""
    texts = _continued(kit.stage(game.sample(view, 0)), better)
    stage, deeds, done = kit.stage(game.sample(view, 0)), list[Deed](), 0
    while done < len(texts) and (done < len(better) or stage.mid_action or len(deeds) < _MOST_DEEDS - 1):
        if done >= len(better) and stage.window():
            break
        deeds.append(_deed(stage, names, texts[done:], []))
        done += len(deeds[-1].moves)
    # The point of a move may lie past the answer to it, as when a card is held back for an attack.
    worlds = (kit.stage(game.sample(view, seed)) for seed in range(_SEQUEL_WORLDS))
    sequel, count = Counter(_sequel(world, names, texts[:done]) for world in worlds).most_common(1)[0]
    if sequel and count > _SEQUEL_WORLDS / 2:
        deeds.append(Deed(f"Then, most likely: {sequel}", [], []))
    return deeds


def _sequel(stage: Stage, names: Sequence[str], texts: list[str]) -> str:
    """The seat's next choice once these moves have been answered, unless that just ends its turn."""
    state, seat, turn, label = stage.state, stage.state.to_move, stage.state._turn, ""
    try:
        for text in texts:
            stage.play(state.parse_move(text))
    except IllegalMove:
        return ""
    if state.to_move == seat and not stage.window():
        return ""
    for _ in range(_MOST_MOVES):
        if state.is_over or state._turn != turn:
            break
        text, window = state.move_text(move := _favourite(state)), stage.window()
        if state.to_move != seat or (window and window.passing == text):
            stage.play(move)
        elif label:
            return label
        else:
            label = _deed(stage, names, _planned(state), []).label
    return ""


def _planned(start: State) -> list[str]:
    state, texts = start.copy(), list[str]()
    while not state.is_over and state.to_move == start.to_move and len(texts) < _MOST_MOVES:
        texts.append(state.move_text(move := _favourite(state)))
        state.apply(move)
    return texts


def _favourite(state: State) -> int:
    ratings = state._ratings()
    return state._moves()[ratings.index(max(ratings))]


def _spelt(start: State, moves: Sequence[int]) -> list[str]:
    state, texts = start.copy(), []
    for move in moves:
        if move not in state._moves():
            break
        texts.append(state.move_text(move))
        state.apply(move)
    return texts


def _continued(stage: Stage, line: Sequence[int]) -> list[str]:
    state, seat, texts = stage.state, stage.state.to_move, list[str]()
    while not state.is_over and state.to_move == seat and len(texts) < _MOST_MOVES:
        if len(texts) < len(line) and line[len(texts)] in state._moves():
            move = line[len(texts)]
        else:
            move = _favourite(state)
        texts.append(state.move_text(move))
        if any(event.reveals or event.opens_turn for event in stage.play(move)):
            break
    return texts


def _deed(stage: Stage, names: Sequence[str], moves: list[str], then: list[str]) -> Deed:
    """The choice that makes the most of these moves, or else the least of those after. It is played."""
    made = _drafted(stage, moves + then)
    offered = made
    if not made:
        choices = {_bag(choice.moves): choice.moves for choice in stage.prompt(names).choices}
        for count in [*range(len(moves), 0, -1), *range(len(moves) + 1, len(moves + then) + 1)]:
            if (found := choices.get(_bag((moves + then)[:count]))) is not None:
                made, offered = (moves + then)[:count], found
                break
    if made:
        step = step_of(stage, names, offered)
        deed = Deed(f"{step.ask} {step.label}".strip(), made, step.picks)
    else:
        deed = Deed(moves[0][:1].upper() + moves[0][1:], moves[:1], [])
    for text in deed.moves:
        stage.play(stage.state.parse_move(text))
    return deed


def _drafted(stage: Stage, moves: list[str]) -> list[str]:
    """Those at the start that are one attack, or one set of blocks."""
    if stage.drafted(moves[:1]) is None:
        return []
    whole = stage.prompt([""] * len(stage.state.scores()), _draft(stage, moves[:1])).choices[0].moves
    count = 1
    while count < min(len(whole), len(moves)):
        count += 1
        whole = stage.prompt([""] * len(stage.state.scores()), _draft(stage, moves[:count])).choices[0].moves
    return moves[:count]


def _draft(stage: Stage, moves: list[str]) -> str:
    choice = stage.drafted(moves)
    return (choice and choice.draft) or ""


def _bag(moves: list[str]) -> frozenset[tuple[str, int]]:
    return frozenset(Counter(moves).items())
