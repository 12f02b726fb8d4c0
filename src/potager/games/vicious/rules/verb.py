"""What the classes of Specialists and Victory Cards have in common. all_cards.py finds them.

A card that is used is a frame on the stack, and its class is that frame's verb. Most give only `name`,
`text`, `find_targets` and `fern_plays`, since effects.py knows what each type of move does.
"""

from typing import ClassVar

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import effects
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import PLACING, Board
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.places import IN_PLAY, NOWHERE
from potager.games.vicious.rules.spendable import Spendable
from potager.games.vicious.rules.targets import Targets
from potager.model.abilities import Frame, Verb
from potager.model.modifiers import UNMODIFIED, Modifier


class CardVerb(Verb[Board]):
    repeats = True

    name: ClassVar[str]
    kind: ClassVar[int]
    text: ClassVar[str] = ""
    solo_text: ClassVar[str] = ""  # If it works otherwise against Fern.
    # Its cells in the built-in sheet, unless cards.csv has a row for it.
    count: ClassVar[int] = 1
    cost: ClassVar[str] = ""
    may_be_free: ClassVar[bool] = True  # Not if one could fetch another, for ever.

    is_usable: ClassVar[bool] = False
    choices_asked: ClassVar[int] = 1  # At most: it ends when it has no target left.
    may_stop: ClassVar[bool] = False  # After the first.
    bans: ClassVar[int] = 0  # What its BAN moves forbid.
    discount: ClassVar[int] = 0

    # Of a Victory Card.
    modifier: ClassVar[Modifier] = UNMODIFIED
    harvests: ClassVar[int] = 0  # How many Plants it costs to use.
    is_once_a_turn: ClassVar[bool] = False
    is_for_last_turn: ClassVar[bool] = False
    is_used_by_rivals: ClassVar[bool] = False

    def find_targets(self, board: Board, targets: Targets) -> None:
        """Offer each move that answers what it asks."""

    def fern_plays(self, board: Board, card: i64) -> bool:
        """Her line of the chart (V38), with the card in play. If she can't use it, nothing changes."""
        return False

    def bonus(self, garden: Garden) -> i64:
        """What it adds to its 8 points, or takes off."""
        return 0

    def payable(self, board: Board, spendable: Spendable) -> Spendable:
        """Which of these Plants can pay for using it."""
        return spendable

    def will_have_target(self, board: Board, card: i64, emptied: i64) -> bool:
        """After a payment that clears these Plots, which have a bit for each category (V12)."""
        targets = Targets(card, None, NOWHERE, emptied << board.turn * CATEGORIES)
        self.find_targets(board, targets)
        return targets.is_answered

    def gains_targets_by_paying(self) -> bool:
        """If not, clearing a Plot can only take targets away."""
        return False

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = self.choices_asked

    def has_choices(self, board: Board, frame: Frame) -> bool:
        targets = Targets(frame.card, None, frame.it, 0)
        self._offer(board, targets)
        return targets.is_answered

    def choices(self, board: Board, frame: Frame) -> list[int]:
        moves: list[i64] = []
        self._offer(board, Targets(frame.card, moves, frame.it, 0))
        if board.phase is not PLACING and self.may_stop and moves and frame.left < self.choices_asked:
            moves.append(m.STOP)
        return moves

    def _offer(self, board: Board, targets: Targets) -> None:
        if board.phase is PLACING:
            targets.offer_destinations(board, board.pile(IN_PLAY)[-1])
        else:
            self.find_targets(board, targets)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        move_type, what, where = m.type_of(move), m.what_of(move), m.where_of(move)
        if move_type == m.TAKE:
            effects.take(board, frame, what, where)
        elif move_type == m.PUT:
            effects.put(board, frame, what, where)
        elif move_type == m.SWAP:
            effects.swap(board, what, where)
        elif move_type == m.GIVE:
            effects.give(board, what, where)
        elif move_type == m.STEAL:
            effects.steal(board, what, where)
        elif move_type == m.BAN:
            effects.ban(board, frame.card, self.bans, where)
        else:
            board.draw(what, board.hand)


class Specialist(CardVerb):
    kind = c.SPECIALIST
    cost = "1 any"
    is_usable = True


class VictoryCard(CardVerb):
    kind = c.VICTORY
    cost = "6 any"


class ViciousCard(CardVerb):
    kind = c.VICIOUS
    cost = "5 any"


def verb_of(card: c.Card) -> CardVerb:
    assert isinstance(card.verb, CardVerb)
    return card.verb
