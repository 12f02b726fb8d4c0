"""How much of a move is told. docs/reference/protocol.md states these limits."""

from collections.abc import Callable
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from potager.engine.events import Event, Narration, so_many

# Of one move. Each event repeats the table, so a crowded one gets fewer.
MAX_TOLD: Final = 40
_MIN_TOLD: Final = 3
_MAX_CARDS_SHOWN: Final = 10_000
# Of the moves in one step or one update.
MAX_EVENTS: Final = 100
MAX_EVENT_BYTES: Final = 500_000
MAX_SHIFTS: Final = 200  # In one event.


class MoveEvents:
    """The events of one move. Those that there is no room for are never made, only counted."""

    def __init__(self, status: Callable[[], Any]) -> None:
        self._status = status
        self._events: list[Event] = []
        self._left_out = 0
        self._actor = 0
        self._reveals = False

    def has_room(self, cards_shown: int) -> bool:
        told = len(self._events)
        return told < _MIN_TOLD or (told < MAX_TOLD and told * cards_shown < _MAX_CARDS_SHOWN)

    def add(self, event: Event) -> None:
        self._sum_up()
        self._events.append(event)

    def leave_out(self, actor: int, reveals: bool) -> None:
        self._left_out += 1
        self._actor, self._reveals = actor, self._reveals or reveals

    def take(self) -> list[Event]:
        self._sum_up()
        events, self._events = self._events, []
        return events

    def _sum_up(self) -> None:
        if self._left_out:
            self._events.append(_summary(self._actor, self._left_out, self._status(), self._reveals))
            self._left_out, self._reveals = 0, False


def abridged(events: list[Event]) -> list[Event]:
    """The first events, as far as the limits go, and then only the last and any that opens a turn."""
    events = [_with_few_shifts(event) for event in events]
    room, fitting = MAX_EVENT_BYTES, 0
    for event in events[:MAX_EVENTS]:
        room -= len(msgspec.json.encode(event))
        if room < 0:
            break
        fitting += 1
    others = events[fitting:-1]
    left_out = [event for event in others if not event.opens_turn]
    if len(left_out) < 2:
        return events
    reveals = any(event.reveals for event in left_out)
    summary = _summary(left_out[0].actor, len(left_out), left_out[-1].status, reveals)
    turns = [event for event in others if event.opens_turn]
    return [*events[:fitting], summary, *turns, replace(events[-1], continues=False)]


def _with_few_shifts(event: Event) -> Event:
    """The scene that follows puts the other cards in their places."""
    if len(event.public.shifts) <= MAX_SHIFTS:
        return event
    public, private = (
        told and Narration(told.words, told.shifts[:MAX_SHIFTS]) for told in (event.public, event.private)
    )
    return replace(event, public=public, private=private)


def _summary(actor: int, count: int, status: Any, reveals: bool) -> Event:
    steps = so_many(count, "more step") if count > 1 else "one more step"
    return Event(actor, Narration([f"The chain went on for {steps}."], []), status, reveals=reveals)
