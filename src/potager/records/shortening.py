"""Keeps a game that is too long for a record to its deal and its latest steps."""

import operator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from potager.engine.events import NOBODY, Event, Narration
from potager.engine.steps import Changes, Step

LEFT_OUT = "The game was too long to keep whole, so the moves up to here are left out."


class Size(NamedTuple):
    """In each of the ways in which a record is limited."""

    bytes: int
    values: int
    steps: int = 0
    events: int = 0
    shifts: int = 0

    def less(self, other: "Size") -> "Size":
        return Size(*map(operator.sub, self, other))

    @property
    def half(self) -> "Size":
        return Size(*(each // 2 for each in self))

    @property
    def is_overdrawn(self) -> bool:
        return min(self) < 0


def values_in(data: bytes) -> int:
    """No fewer than there are, and counted without parsing the JSON."""
    return sum(map(data.count, (b",", b"[", b"{")))


def size_of(step: Step) -> Size:
    data = msgspec.json.encode(step) + b","
    shifts = sum(len(told.shifts) for event in step.events for told in (event.public, event.private) if told)
    return Size(len(data), values_in(data), 1, len(step.events), shifts)


def shortened(steps: list[Step], room: Size) -> list[Step]:
    """If they don't fit the room, one step after the deal stands for as many as must go."""
    room = room.less(size_of(steps[0]))
    start = _first_that_fits(steps, room)
    while start > 1:
        gap = _folded(steps[:start])
        later = _first_that_fits(steps, room.less(size_of(gap)))
        if later <= start:
            return [steps[0], gap, *_begun_afresh(steps[start:])]
        start = later
    return steps


def _begun_afresh(steps: list[Step]) -> list[Step]:
    """The sentence that their first would continue has gone."""
    for index, step in enumerate(steps):
        for at, event in enumerate(step.events):
            if event.public.words:
                events = [*step.events[:at], replace(event, continues=False), *step.events[at + 1 :]]
                return [*steps[:index], replace(step, events=events), *steps[index + 1 :]]
    return steps


def _first_that_fits(steps: list[Step], room: Size) -> int:
    """Counting back from the end."""
    for index in range(len(steps) - 1, 0, -1):
        room = room.less(size_of(steps[index]))
        if room.is_overdrawn:
            return index + 1
    return 1


def _folded(steps: list[Step]) -> Step:
    """One step that leaves the table as all of these after the first do."""
    merged, status = Changes({}, {}), None
    for step in steps:
        changes = step.changes or Changes()
        status = step.events[-1].status if step.events else status
        status = status if changes.status is None else changes.status
        if step is not steps[0]:
            merged.zones |= changes.zones
            merged.own |= {viewer: merged.own.get(viewer, {}) | own for viewer, own in changes.own.items()}
    return Step(None, [], [Event(NOBODY, Narration([LEFT_OUT], []), status, reveals=True)], merged)


def is_shortened(steps: list[Step]) -> bool:
    return len(steps) > 1 and steps[1].seat is None
