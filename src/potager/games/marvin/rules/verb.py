"""What the verbs have in common. The verbs are in gardener_verbs.py and card_verbs.py."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import piles
from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, twin_of
from potager.model.abilities import Ability, Frame, Step, Verb
from potager.model.language import kinds_named
from potager.model.zones import Zone, topmost

HealthChange = tuple[i64, i64, i64]  # Damage, healing, and damage to each rival.

NO_NUMBER: Final = "has no number for 'per' to multiply."
MAX_CHOSEN: Final = 999  # By one seat in one step, whatever `per` comes to.


@mypyc_attr(allow_interpreted_subclasses=True)
class MarvinVerb(Verb[Board]):
    def health_change(self, amount: i64) -> HealthChange:
        """What it adds to step 6. Only a verb that adds something can follow `end:`."""
        return 0, 0, 0

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        """Whether it can ever offer this card there. The environments have an action for each that it can."""
        return False

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        """Why it can never work here, to follow its spelling in a message about a sheet."""
        return ""


def verb_of(step: Step) -> MarvinVerb:
    assert isinstance(step.verb, MarvinVerb)
    return step.verb


@mypyc_attr(allow_interpreted_subclasses=True)
class OnZoneCards(MarvinVerb):
    """A verb whose words pick one card in the Zone, or all of some kinds."""

    reach: ClassVar[int] = c.FOR_SALE  # The tags of the cards that it can act on,
    reach_in_words: ClassVar[str] = "allies, tools and boons"

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        """Whether it would make a difference to a card of the right kind."""
        return True

    def prepare(self, step: Step) -> None:
        step.selector.tags &= self.reach

    def can_act(self, board: Board, frame: Frame) -> bool:
        tags = frame.step.selector.tags
        return any(slot.card.tags & tags and self.alters(board, frame, slot) for slot in board.zone)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        tags = frame.step.selector.tags
        return [
            m.move(m.CHOOSE, index)
            for index, slot in enumerate(board.zone)
            if slot.card.tags & tags and self.alters(board, frame, slot)
        ]

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        return step.is_aimed and place is ZONE and card.tags & step.selector.tags != 0

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        is_reached = all(tags & self.reach for tags in kinds_named(step.source.verb))
        return "" if is_reached else f"works only on {self.reach_in_words}."


@final
class Chosen:
    """A card that a seat has chosen, and where it lies."""

    def __init__(self, chooser: i64, card: c.Card, place: Zone, owner: i64, index: i64) -> None:
        self.chooser: Final = chooser
        self.card: Final = card
        self.place: Final = place
        self.owner: Final = owner
        self.index: Final = index

    def move_to(self, board: Board, target: Zone, seat: i64) -> None:
        piles.move(board, self.place, self.owner, self.index, target, seat)


@mypyc_attr(allow_interpreted_subclasses=True)
class ChoosesCards(MarvinVerb):
    """A verb for which some seats each choose so many cards, one by one. It gives `places` and `act`.

    A `{kind or}` in its spelling narrows the cards. Whoever has none to choose from is passed over, and a
    "may" is for the card's owner.
    """

    repeats = True
    places: ClassVar[tuple[Zone, ...]]  # Any of `moves.CHOSEN_FROM`.

    def choosers(self, board: Board, frame: Frame) -> list[int]:
        """In the order in which they are asked."""
        return board.rivals()

    def owners(self, board: Board, frame: Frame, chooser: i64) -> list[int]:
        """The seats whose hands or piles are chosen from."""
        return [chooser]

    def act(self, board: Board, frame: Frame, chosen: Chosen) -> None:
        raise NotImplementedError

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        return place in self.places and card.kind != c.GNOME and card.fits(step.selector)

    def can_act(self, board: Board, frame: Frame) -> bool:
        return any(self._open_to(board, frame, seat) for seat in self.choosers(board, frame))

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return self._open_to(board, frame, self.chooser(board, frame))

    def _open_to(self, board: Board, frame: Frame, chooser: i64) -> list[int]:
        moves: list[int] = []
        for place in self.places:
            for owner in [board.turn] if place is ZONE else self.owners(board, frame, chooser):
                offered = [m.choice(place, owner, index) for index in _distinct(board, place, owner)]
                moves += [
                    move for move in offered if self.may_choose(frame.step, place, m.card_of(board, move))
                ]
        return moves

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        seats: list[int] = []
        for seat in self.choosers(board, frame):
            owners = self.owners(board, frame, seat)
            cards = sum([len(board.cards_in(place, owner)) for place in self.places for owner in owners])
            seats += [seat] * min(int(amount), cards, MAX_CHOSEN)
        frame.ask(seats)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        chooser, card = self.chooser(board, frame), m.card_of(board, move)
        place, owner = m.place_of(move), m.owner_of(board, move)
        index = m.index_of(move)
        if not m.is_on_a_slot(move):
            index = topmost(board.cards_in(place, owner), card.number)
        self.act(board, frame, Chosen(chooser, card, place, owner, index))
        board.emit(MarvinEvent.CARD_CHOSEN, chooser, card.number)


def _distinct(board: Board, place: Zone, owner: i64) -> list[int]:
    """What `moves.choice` takes, for each card there that is unlike the others."""
    if place is ZONE:
        return list(range(len(board.zone)))
    if place is HAND:
        hand = board.players[owner].hand
        return [index for index in range(len(hand)) if twin_of(hand, index) == index]
    return sorted(set(board.cards_in(place, owner)))
