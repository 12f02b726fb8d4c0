"""Completes and checks a board that was read from a position or a view, and deals its hidden cards."""

from collections import Counter
from typing import Any

from potager.engine.errors import BadInput, quoted
from potager.model import memory, sampling
from potager.model.fields import UNKNOWN, WHOLE, Context, Misfit, Pile, checked_seat
from potager.model.positions import Format, misfit
from potager.model.zones import EVERYONE, SPECTATOR, SeenBy, Zone, viewer_of
from potager.prototype.board import Board
from potager.prototype.card_set import BACK
from potager.prototype.fields import BOARD, Known, check_name
from potager.prototype.knowledge import Knowledge

FORMAT = Format(BOARD)


class Unplaced(Pile):
    """The cards of a hidden zone, but for those that the viewer knows by their places."""

    def __init__(self, zone: str) -> None:
        super().__init__(Zone(zone, SeenBy.NOBODY, True))

    def _indices(self, board: Board, context: Context) -> range | list[int]:
        indices, known = range(len(board.zones[self.key])), board.knowledge.get(self.key)
        return [at for at in indices if not known.is_placed(at, context.viewer)] if known else indices

    def get(self, owner: Any, context: Context) -> list[int]:
        cards, numbers = owner.zones[self.key], owner.names.exact
        return [numbers.get(cards[at], UNKNOWN) for at in self._indices(owner, context)]

    def set(self, owner: Any, cards: list[int], context: Context) -> None:
        held, names = owner.zones[self.key], owner.names.spelt
        for at, card in zip(self._indices(owner, context), cards, strict=True):
            held[at] = BACK.name if card == UNKNOWN else names[card]

    def known(self, owner: Any, context: Context) -> list[int]:
        known = owner.knowledge.get(self.key)
        return sorted(memory.known(known.unplaced, context.viewer)) if known else []


def hidden_piles(board: Board, viewer: int) -> dict[str, list[Pile]]:
    """By the kind that they hold, since each kind is dealt apart."""
    found: dict[str, list[Pile]] = {}
    for place in board.places.values():
        if not place.shows(viewer):
            found.setdefault(place.holds, []).append(Unplaced(place.name))
    return found


def redeal(board: Board, viewer: int) -> None:
    """What the others know is part of what the viewer can't see, so it goes."""
    viewers = EVERYONE if viewer == SPECTATOR else 1 << viewer
    for zone, known in list(board.knowledge.items()):
        own = Knowledge()
        own.add(known, 0, viewers & ~board.places[zone].viewers)
        own.unplaced.sort()
        board.keep(zone, own)
    context = Context(board, viewer)
    for piles in hidden_piles(board, viewer).values():
        unseen = sampling.conceal(piles, board, context)
        board.chance.shuffle(unseen)
        sampling.deal(piles, board, context, unseen[::-1])
        for pile in piles:
            if pile.known(board, context):  # They may lie anywhere in it.
                cards = pile.get(board, context)
                board.chance.shuffle(cards)
                pile.set(board, cards, context)
    if viewer != board.to_move:
        board.offered, board.spelt = None, []


def read_position(board: Board, position: object) -> None:
    """Cards that it doesn't name lie shuffled beneath those of the zone in which they start."""
    form = FORMAT.read_position(board, position)
    for zone, cards in board.rules._stocks(_left_over(board, "Position")).items():
        board.chance.shuffle(cards)
        board.zones[zone][:0] = cards
    _read_known(board, form.known, WHOLE, "Position")
    board.run_on()


def read_view(board: Board, view: object) -> None:
    form = FORMAT.read_view(board, view)
    viewer = viewer_of(form.seat)
    _read_known(board, form.known, viewer, "View")
    context, card_set, hidden = Context(board, viewer), board.rules.cards, hidden_piles(board, viewer)
    for pile in (pile for piles in hidden.values() for pile in piles):
        known = pile.known(board, context)
        pile.set(board, known + pile.get(board, context)[len(known) :], context)
    rest = _left_over(board, "View")
    for kind in dict.fromkeys([*hidden, *(card_set.held_as[card] for card in rest)]):
        piles, cards = hidden.get(kind, []), [card for card in rest if card_set.held_as[card] == kind]
        if (count := sampling.unknown_count(piles, board, context)) != len(cards):
            raise BadInput(
                f"The view hides {count} {kind + ' ' * bool(kind)}cards, and the set has {len(cards)} left."
            )
        sampling.deal(piles, board, context, card_set.numbers(cards))
    board.take_up()
    redeal(board, viewer)


def _left_over(board: Board, what: str) -> list[str]:
    """The set's cards that are in no zone."""
    card_set = board.rules.cards
    left = Counter(card_set.copies)
    for zone, cards in board.zones.items():
        for card in filter(None, cards):
            if not left[card]:
                raise misfit(f"zones.{zone}", f"the set has no more copies of {quoted(card)}.", what)
            if not board.places[zone].admits(card_set.held_as[card]):
                raise misfit(f"zones.{zone}", f"it does not hold the kind of {quoted(card)}.", what)
            left[card] -= 1
    return list(left.elements())


def _read_known(board: Board, given: dict[str, list[Known]], viewer: int, what: str) -> None:
    context = Context(board, viewer)
    for zone, entries in given.items():
        try:
            check_name(zone, board.zones, "zone")
            board.keep(zone, _knowledge(board, zone, entries, context))
        except Misfit as error:
            raise misfit(f"known.{zone}"[:200], error.cause, what) from None


def _knowledge(board: Board, zone: str, entries: list[Known], context: Context) -> Knowledge:
    """For a view, it also puts the cards that have a place in it."""
    known, cards = Knowledge(), board.zones[zone]
    for entry in entries:
        card, seats = context.card(entry.card), entry.seats
        if not context.is_whole:
            seats = None if context.viewer == SPECTATOR else [context.viewer]
        viewers = EVERYONE if seats is None else sum({1 << checked_seat(seat, context) for seat in seats})
        viewers &= ~board.places[zone].viewers
        if entry.place is not None:
            index = len(cards) - 1 - entry.place
            if index < 0 or cards[index] not in (BACK.name, board.names.spelt[card]):
                raise Misfit(f"{quoted(entry.card)} is not at place {entry.place}.")
            cards[index] = board.names.spelt[card]
            known.place(index, viewers)
        elif viewers:
            memory.remember(known.unplaced, card, viewers)
    for viewer in [*range(board.players), SPECTATOR] if context.is_whole else [context.viewer]:
        unplaced = Counter(card for at, card in enumerate(cards) if not known.is_placed(at, viewer))
        lacking = Counter(board.named(memory.known(known.unplaced, viewer))) - unplaced
        if lacking.total() > unplaced[BACK.name]:
            raise Misfit(f"the zone has no {quoted(next(iter(lacking)))} to be known of.")
    return known
