"""What the fall of the cards was worth: how they fell, against all the ways that they might have."""

from collections.abc import Iterator
from typing import NamedTuple

from potager.bots.weights import evaluator_for
from potager.engine.chance import seeded
from potager.engine.events import Event
from potager.engine.game import Game, State
from potager.records.review.mistakes import mean_and_error
from potager.records.review.replaying import Decision

_BATCH = 32
_MAX_WORLDS = 160
_STEADY = 0.005  # The standard error at which luck is known well enough.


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
    chance, gains, luck = seeded(seed, 1), list[list[float]](), None
    for _ in range(_MAX_WORLDS // _BATCH):
        gains += _gains(game, draw, seat, [chance.below(1 << 32) for _ in range(_BATCH)])
        if len(gains) >= 8:
            sides = [mean_and_error(list(side)) for side in zip(*gains, strict=True)]
            luck = Luck([mean for mean, _ in sides], max(error for _, error in sides))
            if luck.error <= _STEADY:
                break
    return luck


def _gains(game: Game, draw: Decision, seat: int, worlds: list[int]) -> list[list[float]]:
    states = []
    for world in worlds:
        imagined = game._resample(draw.before, seat, world)
        if _made(imagined, draw):
            real = draw.after if draw.after.is_over else game._resample(draw.after, seat, world)
            states += [real, imagined]
    chances = evaluator_for(game, draw.before).chances(states)
    return [
        [fell - might for fell, might in zip(*chances[at : at + 2], strict=True)]
        for at in range(0, len(states), 2)
    ]


def _made(world: State, draw: Decision) -> bool:
    """Whether the moves can be made in this world, where their seat may hold other cards."""
    for move in draw.moves:
        if world.to_move != draw.seat or move not in world._moves():
            return False
        world.apply(move)
    return True
