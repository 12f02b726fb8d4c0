"""What each viewer knows of a zone that they can't see into."""

from collections import Counter

from potager.model import memory
from potager.model.zones import SPECTATOR


class Knowledge:
    """A viewer knows some cards by their places, and of some others only that they are in the zone.

    Methods take the zone's cards by number, top card last.
    """

    def __init__(self) -> None:
        self.placed: dict[int, int] = {}  # The viewers who know the card at each index.
        self.unplaced: memory.Memory = []

    def __bool__(self) -> bool:
        return bool(self.placed or self.unplaced)

    def copy(self) -> "Knowledge":
        twin = Knowledge()
        twin.placed, twin.unplaced = self.placed.copy(), self.unplaced.copy()
        return twin

    def is_placed(self, index: int, viewer: int) -> bool:
        return self.placed.get(index, 0) >> viewer & 1 != 0

    def cards(self, cards: list[int], viewer: int) -> list[int]:
        """All that the viewer is sure of: the unplaced cards, and then the others up to the top."""
        placed = [cards[index] for index in sorted(self.placed) if self.is_placed(index, viewer)]
        return sorted(memory.known(self.unplaced, viewer)) + placed

    def place(self, index: int, viewers: int) -> None:
        if viewers:
            self.placed[index] = self.placed.get(index, 0) | viewers

    def see(self, cards: list[int], index: int, viewers: int) -> None:
        """It may be the very copy that they knew to be somewhere."""
        memory.forget(self.unplaced, cards[index], viewers & ~self.placed.get(index, 0))
        self.place(index, viewers)

    def see_one(self, cards: list[int], card: int, viewers: int) -> None:
        """They are shown a card, but not where it lies."""
        news = sum(1 << viewer for viewer in _each(viewers) if card not in self.cards(cards, viewer))
        if news:
            memory.remember(self.unplaced, card, news)

    def lose_places(self, cards: list[int]) -> None:
        for index, viewers in sorted(self.placed.items()):
            memory.remember(self.unplaced, cards[index], viewers)
        self.placed = {}

    def take(self, cards: list[int], indices: list[int], witnesses: int) -> "Knowledge":
        """These cards leave, in sight of `witnesses`. Returns what is known of them, as a pile of their own.

        Unless they are the top cards, `lose_places` comes first.
        """
        taken = Knowledge()
        for index in indices:
            self.see(cards, index, witnesses)
        unsure = {viewer for _, viewers in memory.entries(self.unplaced) for viewer in _each(viewers)}
        for viewer in sorted(unsure):
            unplaced = sum(not self.is_placed(index, viewer) for index in range(len(cards)))
            leaving = sum(not self.is_placed(index, viewer) for index in indices)
            for card, copies in sorted(Counter(memory.known(self.unplaced, viewer)).items()):
                for _ in range(min(copies, leaving)):  # Any of them may have gone,
                    memory.forget(self.unplaced, card, 1 << viewer)
                for _ in range(copies - (unplaced - leaving)):  # and those that can't have stayed must have.
                    memory.remember(taken.unplaced, card, 1 << viewer)
        for order, index in enumerate(indices):
            taken.place(order, self.placed.pop(index, 0))
        return taken

    def add(self, other: "Knowledge", size: int, viewers: int) -> None:
        """The other's cards go on top of this zone's `size`. Only what `viewers` know is kept."""
        for index, each in other.placed.items():
            self.place(size + index, each & viewers)
        for card, each in memory.entries(other.unplaced):
            if each & viewers:
                memory.remember(self.unplaced, card, each & viewers)


def _each(viewers: int) -> list[int]:
    return [viewer for viewer in range(SPECTATOR + 1) if viewers >> viewer & 1]
