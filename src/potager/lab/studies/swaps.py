"""Changes to a deck that are worth trying: its weakest cards for the set's strongest, and its Canna."""

from collections import Counter

from msgspec import Struct

from potager.engine.decks import Counts, DeckBuilder
from potager.lab.studies.study import listed

_COPIES = 4  # In a deck of the least size. Fewer would gain too little to measure.
_RESOURCE_STEPS = (2, 5)
# Each is a place among the weakest cards, and one among the strongest.
_PAIRS = ((0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (1, 1), (2, 0))


class Swap(Struct, frozen=True):
    """As many cards come as go."""

    remove: Counts
    add: Counts

    def __str__(self) -> str:
        old, new = (listed([f"{n} {name}" for name, n in side.items()]) for side in (self.remove, self.add))
        return f"{old} for {new}"

    def slots(self, cards: Counts) -> list[str]:
        """The deck as a line of cards, with each new card in an old one's place."""
        line = list(Counter(cards).elements())
        for old, new in zip(Counter(self.remove).elements(), Counter(self.add).elements(), strict=True):
            line[line.index(old)] = new
        return line

    def applied(self, cards: Counts) -> Counts:
        return dict(Counter(self.slots(cards)))


class Swaps:
    """For one legal deck, whose names are the set's own."""

    def __init__(self, builder: DeckBuilder, cards: Counts, max_copies: int | None) -> None:
        catalogue, size = builder.catalogue, sum(cards.values())
        needs = builder.study(cards, max_copies).needs
        sources = Counter({need.color: need.sources for need in needs})
        wanted = {need.color for need in needs if need.symbols}
        self._cards, self._most = cards, max_copies or size
        self._scale = size / catalogue.least_cards
        self.resources = [
            each.face.name
            for each in catalogue.cards
            if each.cost is None and (each.face.name in cards or wanted & {*each.face.colors})
        ]
        # The deck's other cards, and those that it could pay for.
        self.playable = [
            each.face.name
            for each in catalogue.cards
            if each.cost is not None
            and (
                each.face.name in cards
                or all(sources[color] >= each.cost.get(color, 0) for color in catalogue.colors)
            )
        ]

    def resource_change(self, swap: Swap) -> int:
        return sum(swap.add.get(name, 0) - swap.remove.get(name, 0) for name in self.resources)

    def worth_trying(self, ranked: list[str]) -> list[Swap]:
        """`ranked` is `playable`, the strongest first."""
        weakest = [name for name in reversed(ranked) if name in self._cards]
        held = sorted(self.resources, key=lambda name: -self._cards.get(name, 0))
        found = [self._swap(weakest[out:], ranked[into:], _COPIES) for out, into in _PAIRS]
        found.append(self._swap(weakest, ranked, 2 * _COPIES, _COPIES))
        for step in _RESOURCE_STEPS:
            found += [self._swap(weakest, held, step, -(-step // 2) if len(held) > 1 else step)]
            found += [self._swap(held, ranked, step)]
        # Between colours: to each of the scarcest from the commonest, and back from the next.
        found += [self._swap(held[:1], [name], _COPIES) for name in held[:0:-1][:2]]
        found += [self._swap(held[1:], held[:1], _COPIES)]
        swaps = [swap for swap in found if swap is not None]
        return [swap for at, swap in enumerate(swaps) if swap not in swaps[:at]]

    def _swap(self, outs: list[str], ins: list[str], copies: int, most_each: int = 0) -> Swap | None:
        """From the head of each list, and further down it if the head has too few copies or no room."""
        count, each = (round(n * self._scale) for n in (copies, most_each or copies))
        going = [name for name in outs for _ in range(self._cards.get(name, 0))][:count]
        coming = [name for name in ins if name not in going for _ in range(min(each, self._room(name)))]
        count = min(len(going), len(coming))
        return Swap(dict(Counter(going[:count])), dict(Counter(coming[:count]))) if count else None

    def _room(self, name: str) -> int:
        return sum(self._cards.values()) if name in self.resources else self._most - self._cards.get(name, 0)
