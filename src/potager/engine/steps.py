"""What each seat saw, kept as the game is played, so that watching it again runs no rule."""

from typing import Any

from msgspec import Struct

from potager.engine.events import Event, Shift
from potager.engine.presenter import Presenter, Scene, Zones

# The new contents of each zone that changed. None is a zone that has gone.
ZoneChanges = dict[str, list[str] | None]
# Stands for a seat's number among the viewers.
SPECTATOR = -1


class Changes(Struct, omit_defaults=True):
    """How one step left the table."""

    zones: ZoneChanges = {}
    own: dict[int, ZoneChanges] = {}  # By viewer.
    status: Any = None  # None if it is that of the last event or, with no event, what it was.


class Step(Struct, omit_defaults=True):
    """Moves that were made together, and what came of them. The first step is the deal, and has no seat."""

    seat: int | None
    moves: list[str]
    events: list[Event]
    changes: Changes | None = None  # None until they are worked out.
    stand_in: str | None = None  # The bot that made these moves in a person's seat.


class VisibleState(Struct, frozen=True):
    """The table as every viewer sees it."""

    status: Any = None
    zones: Zones = {}
    own: dict[int, Zones] = {}

    def scene(self, seat: int | None) -> Scene:
        return Scene(self.zones | self.own.get(SPECTATOR if seat is None else seat, {}), self.status)

    def after(self, step: Step) -> "VisibleState":
        changes = step.changes or Changes()
        own = {viewer: _changed(self.own.get(viewer, {}), zones) for viewer, zones in changes.own.items()}
        status = _last_status(self, step.events) if changes.status is None else changes.status
        return VisibleState(status, _changed(self.zones, changes.zones), self.own | own)


def visible_state(presenter: Presenter, players: int) -> VisibleState:
    own = {seat: presenter.own_zones(seat) for seat in range(players)}
    own[SPECTATOR] = presenter.own_zones(None)
    return VisibleState(presenter.status(), presenter.zones(), own)


def changes_between(before: VisibleState, after: VisibleState, events: list[Event]) -> Changes:
    """What `VisibleState.after` needs, beside the events, to get from one to the other."""
    own = {
        viewer: changed
        for viewer, zones in after.own.items()
        if (changed := _differences(before.own.get(viewer, {}), zones))
    }
    status = None if after.status == _last_status(before, events) else after.status
    return Changes(_differences(before.zones, after.zones), own, status)


def opening_step(presenter: Presenter, players: int) -> Step:
    events = presenter.opening()
    return Step(None, [], events, changes_between(VisibleState(), visible_state(presenter, players), events))


def shifted(zones: Zones, shifts: list[Shift]) -> Zones:
    """The zones in the middle of a step. Those that aren't listed, such as decks, are left alone."""
    after = {zone: list(cards) for zone, cards in zones.items()}
    for shift in shifts:
        source = after.get(shift.source, [])
        if shift.card in source:
            del source[len(source) - 1 - source[::-1].index(shift.card)]
        after.get(shift.target, []).append(shift.card)
    return after


def _last_status(before: VisibleState, events: list[Event]) -> Any:
    return events[-1].status if events else before.status


def _differences(before: Zones, after: Zones) -> ZoneChanges:
    if before == after:
        return {}
    changes: ZoneChanges = {zone: cards for zone, cards in after.items() if before.get(zone) != cards}
    if before.keys() != after.keys():
        changes |= dict.fromkeys(zone for zone in before if zone not in after)
    return changes


def _changed(zones: Zones, changes: ZoneChanges) -> Zones:
    return {zone: cards for zone, cards in (zones | changes).items() if cards is not None}
