"""How far a turn can be taken back."""

from typing import Literal, TypeVar

from potager.engine.events import Event

_Point = TypeVar("_Point")

UndoStop = Literal["turn", "reveal", "other"]
UNDO_STOPS: dict[UndoStop, str] = {
    "turn": "There is nothing to undo: you are at the start of the turn.",
    "reveal": "There is nothing to undo: a turn goes back only as far as the last card revealed.",
    "other": "There is nothing to undo: another player has moved, or has had the chance to.",
}


def undo_stop(events: list[Event], otherwise: UndoStop) -> UndoStop:
    """What stands in the way, once these events have left nothing to undo."""
    if any(event.opens_turn for event in events):
        return "turn"
    return "reveal" if any(event.reveals for event in events) else otherwise


def undo_points(
    points: list[_Point], before: _Point, was_mid_action: bool, events: list[Event]
) -> list[_Point]:
    """The points to go back to after a move: the start of each action since the last reveal."""
    if any(event.reveals for event in events):
        return []
    return points if points and was_mid_action else [*points, before]


def undo_points_after_pass(points: list[_Point], events: list[Event]) -> list[_Point]:
    """A pass that was made for a player, or by a bot, is not an action: undo reaches across it."""
    return [] if any(event.reveals for event in events) else points
