"""Which windows a player is asked at. The rules open them all; passing by itself is a player's setting."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from potager.engine.errors import BadInput, IllegalMove, quoted, suggestion
from potager.engine.events import Event
from potager.engine.kit import About
from potager.engine.presenter import Presenter, Window

# "able" is to stop when there is something to play, and goes for every stop that has not been set.
When = Literal["able", "always", "never"]


class Passing(Struct, frozen=True):
    """One player's settings."""

    stops: dict[str, When] = {}
    until_my_turn: bool = False
    held: str = ""  # The stop of the window in hand, if the player has asked for this one.

    def insists(self, window: Window) -> bool:
        """Whether to ask, whatever is in the hand."""
        return self.held == window.stop or self.stops.get(window.stop) == "always"

    def waives(self, window: Window) -> bool:
        """Whether to pass, whatever is in the hand."""
        return not self.insists(window) and (self.until_my_turn or self.stops.get(window.stop) == "never")

    def asks(self, window: Window) -> bool:
        return self.insists(window) or (window.can_act and not self.waives(window))

    def holding(self, presenter: Presenter) -> "Passing":
        """With the decision in hand sure to be asked."""
        window = presenter.window()
        return self if window is None else replace(self, held=window.stop)

    def after(self, seat: int, presenter: Presenter, events: list[Event], among_people: bool) -> "Passing":
        """What is left once a move has been made.

        Among people, a held window lasts until it is passed. If it closed with the last playable card, that
        would tell on the hand.
        """
        window = presenter.window()
        goes_on = presenter.mid_action or (window is not None and window.stop == self.held)
        is_held = among_people and goes_on and presenter.state.to_move == seat
        is_my_turn = any(event.opens_turn and event.actor == seat for event in events)
        return Passing(self.stops, self.until_my_turn and not is_my_turn, self.held if is_held else "")


def checked_stops(about: About, stops: Mapping[str, When]) -> dict[str, When]:
    keys = [stop.key for stop in about.stops]
    for key in stops:
        if key not in keys:
            raise BadInput(f"{about.title} has no stop {quoted(key)}.{suggestion(key, keys)}")
    return {key: when for key, when in stops.items() if when != "able"}


def is_own_turn(about: About, window: Window) -> bool:
    return any(stop.own_turn for stop in about.stops if stop.key == window.stop)


def keeps_hand_up(about: About, presenter: Presenter, seat: int | None) -> bool:
    """While another person may step in, a shared screen shows only the hand of the one whose turn it is."""
    window = presenter.window()
    return window is not None and (seat == presenter.state.to_move) == is_own_turn(about, window)


def pass_until_my_turn(about: About, presenter: Presenter) -> str:
    """The move that this begins with."""
    window = presenter.window()
    if window is None or is_own_turn(about, window):
        raise IllegalMove("You can pass until your turn only when you could pass in somebody else’s.")
    return window.passing
