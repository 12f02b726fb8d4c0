"""One gardener's cards: Plots, Victory Cards and hand."""

from typing import Final, final

from potager.games.vicious.cards import (
    BIRD_BATH,
    CATEGORIES,
    FIRST_SPECIALIST,
    FIRST_VICTORY,
    GNUDIST_GNOMES,
    MISERABLE_COMPANY,
    PESTILENCE,
    POLLINATOR,
    WILD,
)
from potager.games.vicious.places import PLANT_DECK

# Things to do in a turn, as bits: what is banned, or has been done.
PLANTING: Final = 1
HARVESTING: Final = 2


@final
class Spot:
    """A Plot or a Victory Card: something that markers sit on. Only a Plot holds more than markers."""

    def __init__(self, slot: int) -> None:
        self.slot = slot
        self.plants = 0
        self.wilds = 0
        self.bird_bath = 0
        self.pollinators = 0
        self.pestilence = 0

    def copy(self) -> "Spot":
        twin = Spot(self.slot)
        twin.plants = self.plants
        twin.wilds = self.wilds
        twin.bird_bath = self.bird_bath
        twin.pollinators = self.pollinators
        twin.pestilence = self.pestilence
        return twin

    @property
    def size(self) -> int:
        return self.plants + self.wilds

    @property
    def markers(self) -> int:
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

    def add(self, card: int, count: int) -> None:
        if card < CATEGORIES:
            self.plants += count
        elif card == WILD:
            self.wilds += count
        elif card == POLLINATOR:
            self.pollinators += count
        elif card == PESTILENCE:
            self.pestilence += count
        else:
            self.bird_bath += count

    def cards(self) -> list[int]:
        return (
            [self.slot] * self.plants
            + [WILD] * self.wilds
            + [BIRD_BATH] * self.bird_bath
            + [POLLINATOR] * self.pollinators
            + [PESTILENCE] * self.pestilence
        )


@final
class Garden:
    def __init__(self, is_fern: bool, plots: list[Spot], hand: list[int]) -> None:
        self.is_fern = is_fern
        self.plots = plots
        self.hand = hand  # How many of each card.
        self.victory: list[Spot] = []  # Oldest first.
        self.face_down: list[int] = []
        self.seen: list[int] = []  # What others know of the hand: see memory.py.
        self.banned = 0

    def copy(self) -> "Garden":
        twin = Garden(self.is_fern, [plot.copy() for plot in self.plots], self.hand.copy())
        twin.victory = [card.copy() for card in self.victory]
        twin.face_down = self.face_down.copy()
        twin.seen = self.seen.copy()
        twin.banned = self.banned
        return twin

    def spot(self, slot: int) -> Spot:
        if slot < CATEGORIES:
            return self.plots[slot]
        for card in self.victory:
            if card.slot == slot:
                return card
        raise LookupError(slot)

    def spots(self) -> list[Spot]:
        """The Plots that exist, then the Victory Cards."""
        return [plot for plot in self.plots if plot.size] + self.victory

    def has_unafflicted(self, victory_card: int) -> bool:
        for card in self.victory:
            if card.slot == victory_card:
                return not card.afflicted
        return False

    def has_ability(self, victory_card: int) -> bool:
        """V19, and V35: Fern's cards do nothing in play."""
        return self.has_unafflicted(victory_card) and not self.is_fern

    def can_harvest(self, plot: Spot) -> bool:
        return not plot.afflicted or self.has_ability(GNUDIST_GNOMES)

    def harvestable(self) -> list[int]:
        return [plot.size if self.can_harvest(plot) else 0 for plot in self.plots]

    def is_protected(self, spot: Spot) -> bool:
        """Whether Pollinators guard it (V24)."""
        return spot.pollinated and not (spot.slot < CATEGORIES and self.has_ability(MISERABLE_COMPANY))

    def plant_count(self) -> int:
        count = 0
        for plot in self.plots:
            count += plot.size
        return count

    def backs(self, deck: int) -> int:
        """How many cards in hand came from this deck."""
        first, last = (0, FIRST_SPECIALIST) if deck == PLANT_DECK else (FIRST_SPECIALIST, FIRST_VICTORY)
        count = 0
        for card in range(first, last):
            count += self.hand[card]
        return count

    def hand_cards(self) -> list[int]:
        return [card for card in range(FIRST_VICTORY) for _ in range(self.hand[card])]


def empty_garden(is_fern: bool) -> Garden:
    return Garden(is_fern, [Spot(category) for category in range(CATEGORIES)], [0] * FIRST_VICTORY)
