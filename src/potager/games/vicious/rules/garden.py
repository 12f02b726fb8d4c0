"""One gardener's cards: Plots, Victory Cards and hand."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, counts_of
from potager.games.vicious.rules.extras import NO_HOLDINGS
from potager.games.vicious.rules.places import PLANT_DECK
from potager.model.memory import Memory

# Things to do in a turn, as bits: what is banned, or has been done.
PLANTING: Final = 1
HARVESTING: Final = 2
ACTIONS: Final = {"plant": PLANTING, "harvest": HARVESTING}

# What a lasting effect can forbid of a Plot or Victory Card, as bits. Those of PROTECTED bind only rivals.
NO_TAKING: Final = 1
NO_COMPOSTING: Final = 2
NO_GIVING: Final = 4
NO_AFFLICTING: Final = 8
NO_ADDING: Final = 16
NO_HARVEST: Final = 32
NO_ABILITIES: Final = 64
NO_RIVALS_AFFLICTING: Final = 128
NO_EVENTS: Final = 256
PROTECTED: Final = NO_TAKING | NO_COMPOSTING | NO_GIVING | NO_RIVALS_AFFLICTING


@final
@mypyc_attr(acyclic=True)
class Spot:
    """A Plot or a Victory Card: something that markers sit on. Only a Plot holds more than markers."""

    def __init__(self, slot: i64, marks: i64 = 0) -> None:
        self.slot = slot
        self.marks = marks  # Those of a Victory Card's modifier.
        self.plants: i64 = 0
        self.wilds: i64 = 0
        self.bird_bath: i64 = 0
        self.pollinators: i64 = 0
        self.pestilence: i64 = 0
        self.guards: i64 = 0  # lasting.py works these out.

    def copy(self) -> "Spot":
        twin = Spot(self.slot, self.marks)
        twin.plants = self.plants
        twin.wilds = self.wilds
        twin.bird_bath = self.bird_bath
        twin.pollinators = self.pollinators
        twin.pestilence = self.pestilence
        twin.guards = self.guards
        return twin

    @property
    def size(self) -> i64:
        return self.plants + self.wilds

    @property
    def markers(self) -> i64:
        return self.pollinators + self.pestilence

    @property
    def is_bare(self) -> bool:
        return self.size + self.markers + self.bird_bath == 0

    @property
    def pollinated(self) -> bool:
        return self.pollinators > self.pestilence

    @property
    def afflicted(self) -> bool:
        return self.pestilence > self.pollinators

    @property
    def is_working(self) -> bool:
        """Of a Victory Card."""
        return self.pestilence <= self.pollinators and not self.guards & NO_ABILITIES

    def add(self, card: i64, count: i64) -> None:
        if card < CATEGORIES:
            self.plants += count
        elif card == c.WILD:
            self.wilds += count
        elif card == c.POLLINATOR:
            self.pollinators += count
        elif card == c.PESTILENCE:
            self.pestilence += count
        else:
            self.bird_bath += count

    def cards(self) -> list[i64]:
        return (
            [self.slot] * self.plants
            + [c.WILD] * self.wilds
            + [c.BIRD_BATH] * self.bird_bath
            + [c.POLLINATOR] * self.pollinators
            + [c.PESTILENCE] * self.pestilence
        )


@final
@mypyc_attr(acyclic=True)
class Garden:
    def __init__(
        self,
        seat: i64,
        is_fern: bool,
        plots: list[Spot],
        victory: list[Spot],
        hand: list[i64],
        seen: Memory,
        face_down: list[i64],
    ) -> None:
        self.seat = seat
        self.is_fern = is_fern
        self.plots: Final = plots
        self.victory: Final = victory  # Oldest first.
        self.hand = hand  # In order of number, so Plants come first. Only the methods below change it.
        self.plants_held: i64 = 0
        self.categories_held: i64 = 0  # A bit for each, and one for Wild Blooms.
        self.seen: Final = seen  # What others know of the hand.
        self.face_down = face_down
        self.banned: i64 = 0
        self.granted: i64 = 0  # Marks from a sheet's cards, which lasting.py works out.
        self.holdings = NO_HOLDINGS  # A board with effects gives it its own.

    def copy(self) -> "Garden":
        twin = Garden(
            self.seat,
            self.is_fern,
            [plot.copy() for plot in self.plots],
            [card.copy() for card in self.victory],
            self.hand.copy(),
            self.seen.copy(),
            self.face_down.copy(),
        )
        twin.plants_held = self.plants_held
        twin.categories_held = self.categories_held
        twin.banned = self.banned
        twin.granted = self.granted
        return twin

    @property
    def specialists_held(self) -> i64:
        return len(self.hand) - self.plants_held

    def backs(self, deck: i64) -> i64:
        """How many cards in hand came from this deck."""
        return self.plants_held if deck == PLANT_DECK else self.specialists_held

    def copies(self, card: i64) -> i64:
        count: i64 = 0
        for held in self.hand:
            if held == card:
                count += 1
        return count

    def is_first_copy(self, index: i64) -> bool:
        return index == 0 or self.hand[index - 1] != self.hand[index]

    def add_to_hand(self, card: i64) -> None:
        hand = self.hand
        index: i64 = len(hand)
        hand.append(card)
        while index > 0 and hand[index - 1] > card:
            hand[index] = hand[index - 1]
            index -= 1
        hand[index] = card
        if c.is_plant(card):
            self.plants_held += 1
            self.categories_held |= 1 << card

    def remove_from_hand(self, card: i64) -> None:
        index = remove_topmost(self.hand, card)
        if c.is_plant(card):
            self.plants_held -= 1
            if index == 0 or self.hand[index - 1] != card:
                self.categories_held &= ~(1 << card)

    def replace_hand(self, cards: list[i64]) -> None:
        self.hand = []
        self.plants_held = self.categories_held = 0
        for card in cards:
            self.add_to_hand(card)

    def win(self, card: c.Card) -> Spot:
        spot = Spot(card.number, card.modifier.marks)
        self.victory.append(spot)
        return spot

    def spot(self, slot: i64) -> Spot:
        if slot < CATEGORIES:
            return self.plots[slot]
        for card in self.victory:
            if card.slot == slot:
                return card
        raise LookupError(slot)

    def spots(self) -> list[Spot]:
        """The Plots that exist, then the Victory Cards."""
        return [plot for plot in self.plots if plot.size] + self.victory

    def has_unafflicted(self, victory_card: i64) -> bool:
        for card in self.victory:
            if card.slot == victory_card:
                return card.is_working
        return False

    def has_ability(self, victory_card: i64) -> bool:
        """V19, and V35: Fern's cards do nothing in play."""
        return self.has_unafflicted(victory_card) and not self.is_fern

    @property
    def marks(self) -> i64:
        """Those of its unafflicted Victory Cards."""
        marks: i64 = self.granted
        for card in self.victory:
            if card.is_working:
                marks |= card.marks
        return marks

    def has(self, mark: i64) -> bool:
        """Whether a Victory Card's ability gives it this mark."""
        for card in self.victory:
            if card.marks & mark and card.is_working and not self.is_fern:
                return True
        return self.granted & mark != 0

    def can_harvest(self, plot: Spot) -> bool:
        return (
            not plot.afflicted or self.has(c.IGNORES_PESTILENCE | c.HARVESTS_AFFLICTED)
        ) and not plot.guards & NO_HARVEST

    def harvestable(self) -> PlantCounts:
        have: PlantCounts = 0
        for plot in self.plots:
            if self.can_harvest(plot):
                have += counts_of(plot.slot, plot.size)
        return have

    def is_protected(self, spot: Spot) -> bool:
        """Whether Pollinators guard it (V24)."""
        return spot.pollinated and not (spot.slot < CATEGORIES and self.has(c.PLOTS_UNPROTECTED))

    def plant_count(self) -> i64:
        count: i64 = 0
        for plot in self.plots:
            count += plot.size
        return count


def empty_garden(seat: i64, is_fern: bool) -> Garden:
    plots = [Spot(category) for category in range(CATEGORIES)]
    return Garden(seat, is_fern, plots, victory=[], hand=[], seen=[], face_down=[])


def remove_topmost(cards: list[i64], card: i64) -> i64:
    """Returns where it lay. Only the last item of a list is quick to pop."""
    lifted = cards.pop()
    index: i64 = len(cards)
    while lifted != card:
        index -= 1
        lifted, cards[index] = cards[index], lifted
    return index


def action_names(actions: i64) -> list[str]:
    return [name for name, action in ACTIONS.items() if actions & action]
