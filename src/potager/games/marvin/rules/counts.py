"""What `if`, `per` and X can count. sheet/count_phrases.py has their words."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import GARDEN_TOP, TOP, Board
from potager.games.marvin.rules.matching import is_by_kind
from potager.games.marvin.rules.slot import Slot, find
from potager.model.abilities import Count, Frame
from potager.model.cards import NO_CARD
from potager.model.selectors import Selector

EVERY_CARD: Final = c.PLAYED | c.GARDEN_CARD


class MarvinCount(Count[Board]):
    is_basic: ClassVar[bool] = False  # As for a verb.
    needs_it: ClassVar[bool] = False
    found_there: ClassVar[int] = EVERY_CARD  # The tags of the cards that it can find,
    never_there: ClassVar[str] = ""  # and a sentence about the others.


def _tally(slots: list[Slot], selector: Selector) -> i64:
    return len({slot.number for slot in slots}) if selector.state & f.UNLIKE else len(slots)


def _matching(board: Board, slots: list[Slot], selector: Selector, serial: i64) -> i64:
    if not is_by_kind(selector):
        return _tally([slot for slot in slots if board.fits(slot, selector, serial)], selector)
    found: i64 = 0
    for slot in slots:
        if slot.card.tags & selector.tags:
            found += 1
    return found


def _in_pile(board: Board, cards: list[int]) -> list[Slot]:
    return [board.options.slots[card] for card in cards]


@final
class InHand(MarvinCount):
    is_basic = True
    found_there = c.PLAYED
    never_there = "A hand holds no threats or effects."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _matching(board, board.players[seat].hand, selector, serial)


@final
class InZone(MarvinCount):
    is_basic = True
    found_there = c.GARDEN_CARD
    never_there = "The Zone holds no starters."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _matching(board, board.zone, selector, serial)


@final
class InDiscard(MarvinCount):
    is_basic = True
    found_there = c.PLAYED
    never_there = "A discard pile holds no threats or effects."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        if seat != board.turn or not is_by_kind(selector):
            return _matching(board, _in_pile(board, board.players[seat].discard), selector, serial)
        found: i64 = 0
        for tags, copies in board.discard_by_tags().items():
            if tags & selector.tags:
                found += copies
        return found


@final
class Trophies(MarvinCount):
    is_basic = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(board.players[seat].trophies)


@final
class RemovedCards(MarvinCount):
    is_basic = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(board.players[seat].removed)


@final
class Health(MarvinCount):
    is_basic = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.players[seat].health


class CardsAmong(MarvinCount):
    """It counts those of some `slots` that fit."""

    recalls = True
    found_there = c.PLAYED
    never_there = "Threats and effects are never played."
    holds_its_card: ClassVar[bool] = False  # In a pile, where "other" can't tell it from a copy.

    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        raise NotImplementedError

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _matching(board, self.slots(board, selector, seat), selector, serial)

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        found = [
            slot for slot in self.slots(board, selector, frame.seat) if board.fits_for(frame, slot, selector)
        ]
        own = board.options.slots[frame.card]
        if self.holds_its_card and selector.state & f.OTHER and own in found:
            found.remove(own)
        return _tally(found, selector)


@final
class InPlay(CardsAmong):
    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        return board.players[seat].in_play()


@final
class Out(CardsAmong):
    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        return board.players[seat].lasting


@final
class RivalsOut(CardsAmong):
    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        return [slot for at, player in enumerate(board.players) if at != seat for slot in player.lasting]


@final
class InDeck(CardsAmong):
    never_there = "A deck holds no threats or effects."

    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        return _in_pile(board, board.players[seat].deck)


@final
class Owned(CardsAmong):
    found_there = c.PLAYED | 1 << c.THREAT
    never_there = "Nobody owns an effect."
    holds_its_card = True

    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        return _in_pile(board, board.players[seat].owned())


@final
class TurnedUp(CardsAmong):
    found_there = EVERY_CARD

    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        tops = [slot for owner in range(board.seats) for slot in board.slots_in(TOP, owner)]
        return tops + board.slots_in(GARDEN_TOP, seat)


class Deeds(CardsAmong):
    what: ClassVar[int]

    def slots(self, board: Board, selector: Selector, seat: i64) -> list[Slot]:
        deeds = board.ledger.deeds if seat == board.turn else p.NO_CARDS
        deeds = board.players[seat].last_deeds if selector.state & f.LAST_TURN else deeds
        return _in_pile(board, p.cards_of(deeds, self.what))


@final
class Played(Deeds):
    what = p.PLAYED

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        """A card that came out in an earlier turn is not among them."""
        found = super().within(board, selector, frame)
        if selector.state & (f.OTHER | f.LAST_TURN) != f.OTHER or frame.seat != board.turn:
            return found
        own, index = board.options.slots[frame.card], find(board.player.lasting, frame.serial)
        slots = [
            slot for slot in self.slots(board, selector, frame.seat) if board.fits_for(frame, slot, selector)
        ]
        if own in slots and frame.serial > 0 and (index < 0 or board.player.lasting[index].turns == 0):
            slots.remove(own)
        return _tally(slots, selector)


@final
class Bought(Deeds):
    what = p.BOUGHT


@final
class Gained(Deeds):
    what = p.GAINED


@final
class Beaten(Deeds):
    what = p.BEATEN
    found_there = 1 << c.THREAT
    never_there = "Threats are what is beaten."


@final
class Discarded(Deeds):
    what = p.DISCARDED


@final
class Removed(Deeds):
    what = p.REMOVED_NOW


class OfIt(MarvinCount):
    """About the card that was last named."""

    recalls = True
    needs_it = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 1


@final
class IsIt(OfIt):
    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return (
            1
            if frame.it_card != NO_CARD
            and board.fits_for(frame, board.options.slots[frame.it_card], selector)
            else 0
        )


@final
class ItsFigure(OfIt):
    def __init__(self, figure: i64) -> None:
        self._figure: Final = figure

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return (
            0 if frame.it_card == NO_CARD else max(p.NOTHING, board.card(frame.it_card).figure(self._figure))
        )


def _tags_among(board: Board, slots: list[Slot], selector: Selector, serial: i64) -> i64:
    slots = [slot for slot in slots if board.fits(slot, selector, serial)]
    cards = board.options.cards if any(slot.card.has_every_tag for slot in slots) else []
    cards = cards or [board.card(card) for slot in slots for card in (slot.number, slot.own)]
    return len({tag for card in cards for tag in card.tag_names})


@final
class TagsInPlay(MarvinCount):
    found_there = c.PLAYED
    never_there = "Threats and effects are never played."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _tags_among(board, board.players[seat].in_play(), selector, serial)


@final
class TagsOwned(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _tags_among(board, _in_pile(board, board.players[seat].owned()), selector, 0)


@final
class MissingHealth(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.options.full_health - board.players[seat].health


@final
class RecentDamage(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.players[seat].last_damage


@final
class EarnedHoney(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return max(p.NOTHING, board.players[seat].honey)


@final
class Honey(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return max(p.NOTHING, board.plain_score(seat))


@final
class RivalsAhead(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        own = board.plain_score(seat)
        return len([other for other in range(board.seats) if board.plain_score(other) > own])


@final
class RivalsWithMore(MarvinCount):
    found_there = c.PLAYED | 1 << c.THREAT
    never_there = "Nobody owns an effect."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        owned = [_matching(board, _in_pile(board, each.owned()), selector, 0) for each in board.players]
        return len([count for count in owned if count > owned[seat]])


@final
class Unspent(MarvinCount):
    def __init__(self, pool: i64) -> None:
        self._pool: Final = pool

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.ledger.pool(self._pool) if seat == board.turn else 0


@final
class Players(MarvinCount):
    def __init__(self, left_out: i64) -> None:
        self._left_out: Final = left_out

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.seats - self._left_out


@final
class TurnsOut(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        lasting = board.players[seat].lasting
        index = find(lasting, serial)
        return 0 if index < 0 else lasting[index].turns


@final
class GardenDeckSize(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(board.garden_deck)


@final
class EmptyPiles(MarvinCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(set(board.options.set.stock) - set(board.stock))
