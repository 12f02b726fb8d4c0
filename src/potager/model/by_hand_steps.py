"""Lists the steps that can be taken by hand. The list follows from what its seat can see, and no more."""

from collections import Counter
from typing import Any, Final, final

from potager.engine.events import so_many
from potager.model.board import Board
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import (
    FACE_DOWN,
    MAX_COUNTERS,
    NEXT_HAND,
    SHARED,
    Action,
    HandStep,
    Number,
    Place,
    Pointed,
)
from potager.model.zones import SeenBy

_MAX_DRAWN: Final = 7
_MAX_IN_ORDER: Final = 10  # The top cards that can be looked at, short of a whole deck.
_AMOUNTS: Final = [-10, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 10]


def openings(controls: Controls[Any], board: Board) -> list[HandStep]:
    """For each card that stays out, the step that brings its controls back."""
    cards = sorted({card for card in controls.cards_out(board) if board.card(card).manual})
    return [HandStep(Action.OPEN, f"by hand {board.card(card).name}", amount=card) for card in cards]


@final
class Steps:
    def __init__(self, controls: Controls[Any], board: Board, seat: int) -> None:
        self._controls: Final = controls
        self._board: Final = board
        self._seat: Final = seat
        places = controls.places(board)
        self._places: Final = [each for each in places if each.seat == seat]
        self._places.extend([each for each in places if each.seat != seat])
        self._found: Final[list[HandStep]] = []

    def all(self) -> list[HandStep]:
        for seat in range(self._board.seats):
            for number in self._controls.numbers(self._board, seat):
                self._add_amounts(number, f"{seat + 1}'s {number.name}", None, seat)
        for place in self._places:
            cards = self._controls.cards(self._board, place)
            seen = self._seen_in(place, cards)
            for pointed in seen + self._unseen_in(place, cards):
                self._add_moves(pointed)
            for pointed in seen:
                self._add_changes(pointed)
            self._add_looks(place, len(cards))
            if place.is_deck:
                self._add_draws(place)
                if len(cards) > 1:
                    self._found.append(HandStep(Action.SHUFFLE, f"shuffle {place.key}", place))
        return self._found

    def _looked_at(self, place: Place) -> int:
        held = self._board.by_hand
        return held.looked if held.looking_at == place.key else 0

    def _seen_in(self, place: Place, cards: list[int]) -> list[Pointed]:
        """One of each lot of interchangeable cards. A pile's are listed from the top."""
        board, controls = self._board, self._controls
        count = len(cards) if place.viewers >> self._seat & 1 else self._looked_at(place)
        indexes = list(range(len(cards) - count, len(cards)))
        if place.zone.seen_by is SeenBy.OWNER:  # Its order would tell when each was drawn.
            indexes = [index for _, index in sorted([(cards[index], index) for index in indexes])]
        elif not place.is_in_play:
            indexes.reverse()
        found: list[Pointed] = []
        met: set[tuple[int, str, object]] = set()
        copies: dict[int, int] = {}
        totals = Counter([cards[index] for index in indexes])
        for depth, index in enumerate(indexes):
            card = cards[index]
            earlier = copies.get(card, 0)
            copies[card] = earlier + 1
            if place.is_deck and count <= _MAX_IN_ORDER:
                note = f"{depth} down" if depth else "on top"
            elif place.is_in_play:
                counters = board.by_hand.counters.get((place.key, card), 0)
                note = so_many(counters, "counter") if counters else controls.note(board, place, index)
            else:
                note = f"×{totals[card]}" if totals[card] > 1 else ""
            key = (card, note, controls.likeness(board, place, index) if place.is_in_play else None)
            if key not in met:
                met.add(key)
                spelt = board.names.with_details(board.card(card).name, earlier)
                found.append(Pointed(place, index, card, spelt, note))
        return found

    def _unseen_in(self, place: Place, cards: list[int]) -> list[Pointed]:
        if not cards or place.is_open:
            return []
        if place.is_deck:
            is_seen = self._looked_at(place) > 0
            return [] if is_seen else [Pointed(place, len(cards) - 1, FACE_DOWN, "(top card)", "", "card")]
        backs = sorted({self._controls.back(self._board, card) for card in cards})
        return [Pointed(place, 0, FACE_DOWN, f"(random {back})", "", back) for back in backs]

    def _add_moves(self, pointed: Pointed) -> None:
        source = pointed.place
        start = f"move {pointed.spelt} from {source.key} to"
        size = len(self._controls.cards(self._board, source))
        for target in self._places:
            is_within = target is source
            if not (target.is_deck if is_within else self._controls.fits(self._board, pointed, target)):
                continue
            if not target.is_deck:
                self._found.append(HandStep(Action.MOVE, f"{start} {target.key}", source, pointed, target))
                continue
            for end in ("top", "bottom"):
                if not is_within or pointed.index != (size - 1 if end == "top" else 0):
                    step = HandStep(Action.MOVE, f"{start} {end} of {target.key}", source, pointed, target)
                    step.to_bottom = end == "bottom"
                    self._found.append(step)

    def _add_changes(self, pointed: Pointed) -> None:
        board, place = self._board, pointed.place
        where = f"{pointed.spelt} in {place.key}"
        if not place.is_open:
            self._found.append(HandStep(Action.SHOW, f"show {where}", place, pointed))
        if not place.is_in_play:
            return
        numbers = self._controls.card_numbers(board, place, pointed.index)
        if not self._controls.has_counters(place):
            counters = board.by_hand.counters.get((place.key, pointed.card), 0)
            numbers.append(Number("counters", counters, 0, MAX_COUNTERS, is_counter=True))
        for number in numbers:
            self._add_amounts(number, f"{number.name} of {where}", pointed, SHARED)
        is_tapped = self._controls.is_tapped(board, place, pointed.index)
        if is_tapped is not None:
            action = Action.UNTAP if is_tapped else Action.TAP
            self._found.append(HandStep(action, f"{action.value} {where}", place, pointed))

    def _add_amounts(self, number: Number, spelt: str, pointed: Pointed | None, seat: int) -> None:
        action = Action.COUNTER if number.is_counter else Action.NUMBER
        place = None if pointed is None else pointed.place
        for amount in _AMOUNTS:
            if number.value + amount <= number.most if amount > 0 else number.value + amount >= number.least:
                step = HandStep(action, f"change {spelt} by {amount:+}", place, pointed, None, amount)
                step.number, step.seat = number, seat
                self._found.append(step)

    def _add_looks(self, place: Place, size: int) -> None:
        if size == 0 or place.viewers >> self._seat & 1:
            return
        for count in range(1, min(size, _MAX_IN_ORDER + 1) if place.is_deck else 0):
            self._found.append(
                HandStep(Action.LOOK, f"look at top {count} of {place.key}", place, amount=count)
            )
        self._found.append(HandStep(Action.LOOK, f"look at {place.key}", place))

    def _add_draws(self, deck: Place) -> None:
        for hand in self._places:
            most = self._controls.can_draw(self._board, deck, hand)
            for count in [most] if most == NEXT_HAND else list(range(1, min(most, _MAX_DRAWN) + 1)):
                spelling = (
                    f"draw {'next hand' if count == NEXT_HAND else count} from {deck.key} to {hand.key}"
                )
                self._found.append(HandStep(Action.DRAW, spelling, deck, None, hand, count))
