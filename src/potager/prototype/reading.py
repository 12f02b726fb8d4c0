"""Completes and checks a board that was read from a position or a view, and deals its hidden cards."""

from collections import Counter
from typing import Any, Final, final

from potager.engine.errors import BadInput, quoted
from potager.model import memory, sampling
from potager.model.fields import UNKNOWN, WHOLE, Context, FieldError, Pile, checked_seat
from potager.model.positions import Format, position_error
from potager.model.zones import EVERYONE, SPECTATOR, SeenBy, Zone, viewer_of
from potager.prototype.board import Board
from potager.prototype.card_set import BACK
from potager.prototype.fields import BOARD, Known, check_name
from potager.prototype.knowledge import Knowledge

FORMAT: Final = Format(BOARD)
_HIDDEN: Final = Zone("hidden", SeenBy.NOBODY, True)


@final
class Unplaced(Pile):
    """The cards of a hidden zone, but for those that the viewer knows by their places."""

    def __init__(self, board: Board, zone: str, viewer: int) -> None:
        super().__init__(_HIDDEN)
        known, self._cards = board.knowledge.get(zone), board.zones[zone]
        self._names = board.names
        self._indices = list(range(len(self._cards)))
        self._known: list[int] = []
        if known is not None:
            self._indices = [at for at in self._indices if not known.is_placed(at, viewer)]
            self._known = sorted(memory.known(known.unplaced, viewer))
        numbers = self._names.exact
        self._held = [numbers.get(self._cards[at], UNKNOWN) for at in self._indices]

    def get(self, owner: object, context: Context) -> list[int]:
        return self._held

    def set(self, owner: object, cards: list[int], context: Context) -> None:
        self._held = cards

    def known(self, owner: object, context: Context) -> list[int]:
        return self._known

    def put_back(self, board: Board) -> None:
        """Once it has been dealt. The cards that are known to be in it may lie anywhere."""
        if self._known:
            board.chance.shuffle(self._held)
        names = self._names.spelt
        for order, at in enumerate(self._indices):
            self._cards[at] = names[self._held[order]]


def _hidden_piles(board: Board, viewer: int) -> dict[str, list[Any]]:
    """By the kind that they hold, since each kind is dealt apart."""
    found: dict[str, list[Any]] = {}
    for place in board.places.values():
        if not place.shows(viewer):
            found.setdefault(place.holds, []).append(Unplaced(board, place.name, viewer))
    return found


def _deal(board: Board, piles: list[Any], unseen: list[int], context: Context) -> None:
    """`unseen` are sorted, and as many as the piles' unknown places."""
    board.chance.shuffle(unseen)
    unseen.reverse()
    sampling.deal(piles, board, context, unseen)
    for pile in piles:
        pile.put_back(board)


def redeal(board: Board, viewer: int) -> None:
    """What the others know is part of what the viewer can't see, so it goes."""
    viewers = EVERYONE if viewer == SPECTATOR else 1 << viewer
    for zone, known in list(board.knowledge.items()):
        own = Knowledge()
        own.add(known, 0, viewers & board.outsiders(zone))
        own.unplaced.sort()
        board.keep(zone, own)
    context = Context(board, viewer)
    for piles in _hidden_piles(board, viewer).values():
        _deal(board, piles, sampling.conceal(piles, board, context), context)
    if viewer != board.to_move:
        board.offered, board.spelt = None, []


def read_position(board: Board, position: object) -> None:
    """Cards that it doesn't name lie shuffled beneath those of the zone in which they start."""
    form = FORMAT.read_position(board, position)
    for zone, cards in board.rules._stocks(_left_over(board, "Position", [])).items():
        board.chance.shuffle(cards)
        board.zones[zone][:0] = cards
    _read_known(board, form.known, WHOLE, "Position")
    board.run_on()


def read_view(board: Board, view: object) -> None:
    form = FORMAT.read_view(board, view)
    viewer = viewer_of(form.seat)
    _read_known(board, form.known, viewer, "View")
    context, card_set, hidden = Context(board, viewer), board.rules.cards, _hidden_piles(board, viewer)
    known: list[int] = []
    for piles in hidden.values():
        for pile in piles:
            sure: list[int] = pile.known(board, context)
            pile.set(board, sure + pile.get(board, context)[len(sure) :], context)
            known += sure
    rest: dict[str, list[str]] = {kind: [] for kind in hidden}
    for card in _left_over(board, "View", board.named(known)):
        rest.setdefault(card_set.held_as[card], []).append(card)
    for kind, cards in rest.items():
        piles = hidden.get(kind, [])
        if (count := sampling.unknown_count(piles, board, context)) != len(cards):
            what = f"{kind} cards".strip()
            raise BadInput(f"The view hides {count} {what}, and the set has {len(cards)} left.")
        _deal(board, piles, sorted(card_set.numbers(cards)), context)
    board.resume()


def _left_over(board: Board, what: str, known: list[str]) -> list[str]:
    """The set's cards that are in no zone, and not among these."""
    card_set = board.rules.cards
    left: dict[str, int] = card_set.counts.copy()
    for zone, cards in board.zones.items():
        for card in cards:
            if card:
                _count_off(left, card, f"zones.{zone}", what)
                if not board.places[zone].admits(card_set.held_as[card]):
                    raise position_error(
                        f"zones.{zone}", f"it does not hold the kind of {quoted(card)}.", what
                    )
    for card in known:
        _count_off(left, card, "known", what)
    return [card for card, copies in left.items() for _ in range(copies)]


def _count_off(left: dict[str, int], card: str, where: str, what: str) -> None:
    if not left[card]:
        raise position_error(where, f"the set has no more copies of {quoted(card)}.", what)
    left[card] -= 1


def _read_known(board: Board, given: dict[str, list[Known]], viewer: int, what: str) -> None:
    context = Context(board, viewer)
    for zone, entries in given.items():
        try:
            check_name(zone, board.zones, "zone")
            board.keep(zone, _knowledge(board, zone, entries, context))
        except FieldError as error:
            raise position_error(f"known.{zone}"[:200], error.cause, what) from None


def _knowledge(board: Board, zone: str, entries: list[Known], context: Context) -> Knowledge:
    """For a view, it also puts the cards that have a place in it."""
    known, cards = Knowledge(), board.zones[zone]
    for entry in entries:
        card, seats = context.card(entry.card), entry.seats
        if not context.is_position:
            seats = None if context.viewer == SPECTATOR else [context.viewer]
        viewers = EVERYONE if seats is None else 0
        for seat in seats or []:
            viewers |= 1 << (SPECTATOR if seat is None else checked_seat(seat, context))
        viewers &= board.outsiders(zone)
        if not board.places[zone].admits(board.rules.cards.held_as[board.names.spelt[card]]):
            raise FieldError(f"it does not hold the kind of {quoted(entry.card)}.")
        if entry.place is not None:
            index = len(cards) - 1 - entry.place
            if index < 0 or cards[index] not in (BACK.name, board.names.spelt[card]):
                raise FieldError(f"{quoted(entry.card)} is not at place {entry.place}.")
            cards[index] = board.names.spelt[card]
            known.place(index, viewers)
        elif viewers:
            memory.remember(known.unplaced, card, viewers)
    for viewer in [*range(board.players), SPECTATOR] if context.is_position else [context.viewer]:
        unplaced = Counter([card for at, card in enumerate(cards) if not known.is_placed(at, viewer)])
        lacking = Counter(board.named(memory.known(known.unplaced, viewer))) - unplaced
        if sum(lacking.values()) > unplaced[BACK.name]:
            raise FieldError(f"the zone has no {quoted(next(iter(lacking)))} to be known of.")
    if not context.is_position:
        known.unplaced.sort()
    return known
