"""One gardener's cards: Plots, Victory Cards and hand."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    CATEGORIES,
    FIRST_VICTORY,
    GNUDIST_GNOMES,
    MISERABLE_COMPANY,
    PESTILENCE,
    POLLINATOR,
    WILD,
    is_plant,
)
from potager.games.vicious.cards.plant_counts import PlantCounts, counts_of
from potager.games.vicious.rules.places import PLANT_DECK

# Things to do in a turn, as bits: what is banned, or has been done.
PLANTING: Final = 1
HARVESTING: Final = 2


@final
@mypyc_attr(acyclic=True)
class Spot:
    """A Plot or a Victory Card: something that markers sit on. Only a Plot holds more than markers."""

    def __init__(self, slot: i64) -> None:
        self.slot = slot
        self.plants: i64 = 0
        self.wilds: i64 = 0
        self.bird_bath: i64 = 0
        self.pollinators: i64 = 0
        self.pestilence: i64 = 0

    def copy(self) -> "Spot":
        twin = Spot(self.slot)
        twin.plants = self.plants
        twin.wilds = self.wilds
        twin.bird_bath = self.bird_bath
        twin.pollinators = self.pollinators
        twin.pestilence = self.pestilence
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

    def add(self, card: i64, count: i64) -> None:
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

    def cards(self) -> list[i64]:
        return (
            [self.slot] * self.plants
            + [WILD] * self.wilds
            + [BIRD_BATH] * self.bird_bath
            + [POLLINATOR] * self.pollinators
            + [PESTILENCE] * self.pestilence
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
        seen: list[i64],
        face_down: list[i64],
    ) -> None:
        self.seat = seat
        self.is_fern = is_fern
        self.plots = plots
        self.victory = victory  # Oldest first.
        self.hand = hand  # How many of each card. Only `add_to_hand` changes it, and keeps up the next three.
        self.held: i64 = 0  # A bit for each card in the hand.
        self.plants_held: i64 = 0
        self.specialists_held: i64 = 0
        self.seen = seen  # What others know of the hand: see memory.py.
        self.face_down = face_down
        self.banned: i64 = 0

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
        twin.held = self.held
        twin.plants_held = self.plants_held
        twin.specialists_held = self.specialists_held
        twin.banned = self.banned
        return twin

    @property
    def hand_size(self) -> i64:
        return self.plants_held + self.specialists_held

    def holds(self, card: i64) -> bool:
        return self.held >> card & 1 != 0

    def next_held(self, first: i64) -> i64:
        """The first card in hand from this one on, or FIRST_VICTORY. Quicker than asking after each."""
        rest = self.held >> first
        if not rest:
            return FIRST_VICTORY
        return first + int(rest & -rest).bit_length() - 1

    def add_to_hand(self, card: i64, count: i64) -> None:
        copies = self.hand[card] + count
        self.hand[card] = copies
        self.held = self.held | 1 << card if copies else self.held & ~(1 << card)
        if is_plant(card):
            self.plants_held += count
        else:
            self.specialists_held += count

    def replace_hand(self, cards: list[i64]) -> None:
        self.hand = [0] * FIRST_VICTORY
        self.held = self.plants_held = self.specialists_held = 0
        for card in cards:
            self.add_to_hand(card, 1)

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
                return not card.afflicted
        return False

    def has_ability(self, victory_card: i64) -> bool:
        """V19, and V35: Fern's cards do nothing in play."""
        return self.has_unafflicted(victory_card) and not self.is_fern

    def can_harvest(self, plot: Spot) -> bool:
        return not plot.afflicted or self.has_ability(GNUDIST_GNOMES)

    def harvestable(self) -> PlantCounts:
        have: PlantCounts = 0
        for plot in self.plots:
            if self.can_harvest(plot):
                have += counts_of(plot.slot, plot.size)
        return have

    def is_protected(self, spot: Spot) -> bool:
        """Whether Pollinators guard it (V24)."""
        return spot.pollinated and not (spot.slot < CATEGORIES and self.has_ability(MISERABLE_COMPANY))

    def plant_count(self) -> i64:
        count: i64 = 0
        for plot in self.plots:
            count += plot.size
        return count

    def backs(self, deck: i64) -> i64:
        """How many cards in hand came from this deck."""
        return self.plants_held if deck == PLANT_DECK else self.specialists_held

    def hand_cards(self) -> list[i64]:
        cards: list[i64] = []
        card = self.next_held(0)
        while card < FIRST_VICTORY:
            for _ in range(self.hand[card]):
                cards.append(card)
            card = self.next_held(card + 1)
        return cards


def empty_garden(seat: i64, is_fern: bool) -> Garden:
    plots = [Spot(category) for category in range(CATEGORIES)]
    return Garden(seat, is_fern, plots, victory=[], hand=[0] * FIRST_VICTORY, seen=[], face_down=[])
