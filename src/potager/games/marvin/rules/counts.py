"""What `if` and `per` can count."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Phrase
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.slot import Slot
from potager.model.abilities import Count
from potager.model.selectors import Selector


class CardCount(Count[Board]):
    found_there: ClassVar[int] = c.PLAYED  # The tags of the cards that it can find,
    never_there: ClassVar[str]  # and a sentence about the others.


def _matching(slots: list[Slot], selector: Selector) -> i64:
    found: i64 = 0
    for slot in slots:
        if slot.card.tags & selector.tags:
            found += 1
    return found


@final
class InHand(CardCount):
    never_there = "A hand holds no threats or effects."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _matching(board.player.hand, selector)


@final
class InZone(CardCount):
    found_there = c.GARDEN_CARD
    never_there = "The Zone holds no starters."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return _matching(board.zone, selector)


@final
class InDiscard(CardCount):
    never_there = "A discard pile holds no threats or effects."

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        found: i64 = 0
        for tags, copies in board.discard_by_tags().items():
            if tags & selector.tags:
                found += copies
        return found


@final
class Trophies(Count[Board]):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(board.player.trophies)


@final
class RemovedCards(Count[Board]):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(board.player.removed)


@final
class Health(Count[Board]):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return board.player.health


PHRASES: Final = [
    Phrase(InHand(), "{kind or} in hand", "{0} in your hand", ("{kind or} in your hand",)),
    Phrase(InZone(), "{kind or} in zone", "{0} in the Zone", ("{kind or} in the zone",)),
    Phrase(
        InDiscard(),
        "{kind or} in discard",
        "{0} in your discard pile",
        ("{kind or} in your discard pile", "{kind or} in discard pile"),
    ),
    Phrase(Trophies(), "[trophy|trophies]", "[trophy|trophies]"),
    Phrase(RemovedCards(), "removed [card|cards]", "removed [card|cards]"),
    Phrase(Health(), "health", "health"),
]
