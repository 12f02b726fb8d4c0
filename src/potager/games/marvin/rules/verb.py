"""What the verbs have in common. The verbs are in the modules named `*_verbs.py`."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import piles, standing
from potager.games.marvin.rules.board import HAND, PLACES, ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.matching import is_by_kind
from potager.games.marvin.rules.slot import Slot, twin_of
from potager.games.marvin.rules.standing import Standing
from potager.model.abilities import Ability, Frame, Step, Verb
from potager.model.language import kinds_named
from potager.model.selectors import Scope
from potager.model.watch import AMOUNT_LIMIT
from potager.model.zones import Zone, topmost

HealthChange = tuple[i64, i64, i64]  # Damage, healing, and damage to each rival.

NO_NUMBER: Final = "has no number for 'per' to multiply."
MAX_AMOUNT: Final = 1_000_000  # Of a step whose result is kept from turn to turn.
MAX_CHOSEN: Final = 999  # By one seat in one step, whatever `per` comes to.


def bounded(board: Board, frame: Frame, amount: i64) -> i64:
    return board.capped(amount, MAX_AMOUNT, AMOUNT_LIMIT, frame.card)


@mypyc_attr(allow_interpreted_subclasses=True)
class MarvinVerb(Verb[Board]):
    is_basic: ClassVar[bool] = False  # A set of such verbs need not be extended.
    reacts: ClassVar[bool] = False  # It can work in a rival's turn.
    names_a_card: ClassVar[bool] = False  # For a later step's "it".
    label: ClassVar[str] = "Choose"  # On a button, before the name of a card.
    honey_sign: ClassVar[int] = 0  # What each of its amount adds, after `end:` or `score:`.

    def stands(self, step: Step) -> i64:
        """What it does while it goes on applying (see standing.py), or -1 if it never does."""
        return -1

    def upholds(self, step: Step) -> i64:
        """The same after `while in zone:`, or -1 if it can't follow that."""
        what = self.stands(step)
        return what if what in (standing.CHEAPER, standing.DEARER, standing.FORBIDDEN) else -1

    def order(self, step: Step) -> i64:
        """When a card that does this as it is played takes its turn in the hand."""
        return c.USUAL

    def is_attack(self, step: Step) -> bool:
        return False

    def health_change(self, amount: i64) -> HealthChange:
        """What it adds to step 6. Only a verb that adds something can follow `end:`."""
        return 0, 0, 0

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        """Whether it can ever offer this card there. The environments have an action for each that it can."""
        return False

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        """Why it can never work here, to follow its spelling in a message about a sheet."""
        return ""


_SHARED: Final = MarvinVerb()


def verb_of(step: Step) -> MarvinVerb:
    """A verb that all games have, such as "choose one", has none of this one's traits."""
    verb = step.verb
    return verb if isinstance(verb, MarvinVerb) else _SHARED


def is_attack(ability: Ability) -> bool:
    return any(verb_of(step).is_attack(step) for step in ability.steps)


def names_earlier(ability: Ability, at: int) -> bool:
    """Whether its trigger, or a step before this one, names a card. If not, "it" can be the last drawn."""
    if ability.trigger.bit & (c.WATCHING | c.AFTER_A_MOVE):
        return True
    return any(
        verb_of(step).names_a_card and (step.is_aimed or not isinstance(step.verb, OnZoneCards))
        for step in ability.steps[:at]
    )


def place_mark(place: Zone) -> i64:
    """What a frame's `it` holds for a card that is known by its place and its number."""
    return -1 - PLACES.index(place)


def stand(board: Board, frame: Frame, what: i64, amount: i64) -> None:
    """Let the step in hand go on applying. If it does already, the amounts add up."""
    serial = frame.serial if frame.step.selector.state & f.OTHER and board.index_of(frame) >= 0 else 0
    others: list[Standing] = []
    for each in board.standing:
        if each.step is frame.step and each.frame.seat == frame.seat and each.frame.serial == serial == 0:
            amount += each.amount
        else:
            others.append(each)
    source = Frame(frame.seat, frame.card, serial, frame.ability, frame.at)
    board.standing = [*others, Standing(what, source, min(amount, MAX_AMOUNT))]


@mypyc_attr(allow_interpreted_subclasses=True)
class OnZoneCards(MarvinVerb):
    """A verb whose words pick one card in the Zone, or all of some kinds."""

    is_basic = True
    names_a_card = True
    reach: ClassVar[int] = c.FOR_SALE  # The tags of the cards that it can act on,
    reach_in_words: ClassVar[str] = "allies, tools and boons"

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        """Whether it would make a difference to a card of the right kind."""
        return True

    def prepare(self, step: Step) -> None:
        step.selector.tags &= self.reach
        step.recalls = step.recalls or step.selector.state & f.BESIDE_IT != 0

    def reached(self, board: Board, frame: Frame) -> list[int]:
        """The index of each card that it would change."""
        selector, is_simple = frame.step.selector, is_by_kind(frame.step.selector)
        found: list[int] = []
        for index, slot in enumerate(board.zone):
            if slot.card.tags & selector.tags and self.alters(board, frame, slot):
                if frame.step.scope is Scope.THIS and slot.serial != frame.serial:
                    continue
                if is_simple or board.fits_for(frame, slot, selector, board.price(slot)):
                    found.append(index)
        if selector.state & (f.CHEAPEST | f.DEAREST):
            prices = [board.price(board.zone[index]) for index in found]
            found = [found[at] for at in extremes(prices, selector.state)]
        if frame.chosen:
            return [index for index in found if not frame.excludes(board.zone[index].serial)]
        return found

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(self.reached(board, frame)) > 0

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return [m.move(m.CHOOSE, index) for index in self.reached(board, frame)]

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        if not frame.ability.recalls:
            return 0
        slot = board.zone[m.index_of(move)]
        frame.it_card = slot.number
        return slot.serial

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        return step.is_aimed and place is ZONE and card.tags & step.selector.tags != 0

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        is_reached = all(tags & self.reach for tags in kinds_named(step.source.verb))
        is_reached = is_reached and (step.scope is not Scope.THIS or self.reach & 1 << c.THREAT != 0)
        if step.scope is Scope.THIS and (card.kind != c.THREAT or ability.trigger.bit & c.AFTER_A_MOVE):
            return "is for a threat that is in the Zone."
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
    places: ClassVar[tuple[Zone, ...]]  # The Zone, hands, discard piles or trophies.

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
            seats += [seat] * board.capped(
                min(int(amount), cards), MAX_CHOSEN, "cards chosen in one step", frame.card
            )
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


def extremes(prices: list[int], state: i64) -> list[int]:
    """The places of the cheapest or of the dearest, as these flags say."""
    wanted = (min(prices) if state & f.CHEAPEST else max(prices)) if prices else 0
    return [at for at, price in enumerate(prices) if price == wanted]
