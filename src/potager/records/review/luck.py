"""What the fall of the cards was worth: how they fell, against all the ways that they might have."""

from collections.abc import Iterator
from typing import NamedTuple

from potager.bots.network import Network
from potager.bots.playouts import share_of_win
from potager.bots.weights import shipped_network
from potager.engine.chance import seeded
from potager.engine.events import Event
from potager.engine.game import Game, State
from potager.records.review.mistakes import mean_and_error
from potager.records.review.replaying import Decision

_WORLDS = 160
_WORLDS_IN_MID_TURN = 32  # Each of these has the rest of the turn to play.
_LONGEST = 400  # Decisions. A designer's cards can make a turn all but endless.


class Luck(NamedTuple):
    gains: list[float]  # One a side.
    error: float  # The largest of their standard errors.


def draws(decisions: list[Decision]) -> Iterator[Decision]:
    """The decisions that turned up cards. One move made over and over, as to draw three, counts as one."""
    run: Decision | None = None
    for each in decisions:
        if not any(is_by_chance(event) for event in each.events):
            continue
        is_next = run is not None and run.after is each.before and run.before._turn == each.before._turn
        if run is not None and is_next and (run.seat, run.moves[-1:]) == (each.seat, each.moves):
            moves, events = run.moves + each.moves, run.events + each.events
            run = run._replace(after=each.after, moves=moves, events=events, last_line=each.last_line)
        else:
            yield from [run] if run else []
            run = each
    yield from [run] if run else []


def is_by_chance(event: Event) -> bool:
    return event.reveals and (bool(event.public.shifts) or not event.opens_turn)


def luck_of(game: Game, draw: Decision, seed: int) -> Luck | None:
    """Through the eyes of whoever saw the cards. The moves are the same on both sides, so skill cancels."""
    seen_by = next((each.seen_by for each in draw.events if is_by_chance(each) and each.seen_by), [])
    seat = seen_by[0] if seen_by and draw.seat not in seen_by else draw.seat
    network, chance = shipped_network(game), seeded(seed, 1)
    is_mid_turn = draw.after._turn == draw.before._turn and not draw.after.is_over
    horizon, gains = draw.after._turn + is_mid_turn, []
    for _ in range(_WORLDS_IN_MID_TURN if is_mid_turn else _WORLDS):
        world = chance.below(1 << 32)
        imagined = game._resample(draw.before, seat, world)
        if _made(imagined, draw):
            real = draw.after if draw.after.is_over else game._resample(draw.after, seat, world)
            pairs = zip(
                win_chances(network, real, horizon), win_chances(network, imagined, horizon), strict=True
            )
            gains.append([fell - might for fell, might in pairs])
    if len(gains) < 8:
        return None
    means, errors = zip(*(mean_and_error(list(side)) for side in zip(*gains, strict=True)), strict=True)
    return Luck(list(means), max(errors))


def win_chances(network: Network, state: State, horizon: int) -> list[float]:
    """Each side's chance, once the state has been played on by rules of thumb until that turn begins."""
    for _ in range(_LONGEST):
        if state.is_over or state._turn >= horizon:
            break
        moves = state._moves()
        ratings = state._ratings() if len(moves) > 1 else [0.0]
        state.apply(moves[ratings.index(max(ratings))])
    if state.is_over:
        return [share_of_win(state, side) for side in range(side_count(state))]
    return network.chances(state)


def side_count(state: State) -> int:
    return 1 + max(state._side(seat) for seat in range(len(state.scores())))


def _made(world: State, draw: Decision) -> bool:
    """Whether the moves can be made in this world, where their seat may hold other cards."""
    for move in draw.moves:
        if world.to_move != draw.seat or move not in world._moves():
            return False
        world.apply(move)
    return True
