"""Fills in what each seat saw, for a table that was stored without it."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event, Shift
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.engine.presenter import Presenter, Zones
from potager.engine.steps import SPECTATOR, Step, VisibleState, changes_between, shifted, visible_state
from potager.records.recorder import Recorder
from potager.records.starts import beginning

ESTIMATED = (
    "This game was played under other rules than today’s. Its log and score are as they were, "
    "but some of the cards on the table are worked out from the log, and may be out of place."
)


def lead_to(steps: list[Step], end: Presenter, players: int) -> bool:
    """Whether every step has its changes, and they leave each card where `end` has it."""
    shown = reduce(VisibleState.after, steps, VisibleState())
    has_changes = all(step.changes is not None for step in steps)
    return has_changes and _zones(shown) == _zones(visible_state(end, players))


def with_changes(
    kit: Kit, game: Game, seed: int, steps: list[Step], known: dict[int, Presenter], start: Json | None = None
) -> tuple[list[Step], str]:
    """The steps with their changes, and a notice if any had to be estimated.

    `known` has the presenter after the last step, and after each that an undo can go back to, by its index.
    """
    true = {index: visible_state(presenter, game.players) for index, presenter in known.items()}
    last = true[len(steps) - 1]
    states = _visible_states(list(_played_again(kit, game, seed, start, steps)))
    is_exact = len(states) == len(steps) and _plain(states[-1]) == _plain(last)
    if not is_exact:
        states += _worked_back(steps, last)[len(states) :]
        states = [true.get(index, state) for index, state in enumerate(states)]
    whole = [
        replace(step, changes=changes_between(before, after, step.events))
        for step, before, after in zip(steps, [VisibleState(), *states[:-1]], states, strict=True)
    ]
    return whole, "" if is_exact else ESTIMATED


def _played_again(kit: Kit, game: Game, seed: int, start: Json | None, steps: list[Step]) -> Iterator[Step]:
    """The steps from the beginning, for as long as today's rules move the same cards."""
    recorder = Recorder(kit, game, *beginning(kit, game, seed, start))
    yield recorder.steps[0]
    for step in steps[1:]:
        mark, wanted = recorder.mark(), _shifts(step.events)
        # Which of several like cards was touched is not stored, but it is one of those that moved.
        for touched in dict.fromkeys([None, *(shift.card for shift in wanted)]):
            try:
                if _shifts(recorder.play(step.moves, touched)) == wanted:
                    break
                recorder.go_back(mark)
            except (IllegalMove, BadInput):
                return
        else:
            return
        yield recorder.steps[-1]


def _worked_back(steps: list[Step], last: VisibleState) -> list[VisibleState]:
    """The table after each step, found by taking the cards of the log back from where they ended."""
    statuses = [visible.status for visible in _visible_states(steps)]
    states = [last]
    for step, status in zip(steps[:0:-1], statuses[-2::-1], strict=True):
        after = states[-1]
        own = {viewer: shifted(zones, _undone(step.events, viewer)) for viewer, zones in after.own.items()}
        states.append(VisibleState(status, shifted(after.zones, _undone(step.events, SPECTATOR)), own))
    return states[::-1]


def _undone(events: list[Event], viewer: int) -> list[Shift]:
    shifts = [shift for event in events for shift in event.told_to(viewer).shifts]
    return [Shift(shift.card, shift.target, shift.source) for shift in reversed(shifts)]


def _shifts(events: list[Event]) -> list[Shift]:
    return [shift for event in events for shift in (event.private or event.public).shifts]


def _visible_states(steps: list[Step]) -> list[VisibleState]:
    states = [VisibleState()]
    for step in steps:
        states.append(states[-1].after(step))
    return states[1:]


def _zones(visible: VisibleState) -> tuple[Zones, dict[int, Zones]]:
    """A viewer with no zones may be left out."""
    return visible.zones, {viewer: own for viewer, own in visible.own.items() if own}


def _plain(visible: VisibleState) -> Any:
    """A stored status is JSON and a fresh one is typed."""
    return msgspec.to_builtins([visible.status, *_zones(visible)])
