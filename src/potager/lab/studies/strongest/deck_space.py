"""The legal decks of a set: plain ones that show off a card or two, and those nearest to a draft."""

import random
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, pairwise

from potager.engine.decks import Counts
from potager.engine.playtest import Playtest
from potager.lab.arms import shared_out

# The share of a deck that pays for the rest, by what its cards cost on average.
_LEAST_RESOURCES, _RESOURCES_A_COST, _MOST_RESOURCES = 0.25, 0.035, 0.43
_SHELL_RESOURCES, _FOR_MORE_COLORS = 0.36, 0.08


class DeckSpace:
    """Its decks are of the least size. A *basic* is the plainest card that pays in a colour."""

    def __init__(self, playtest: Playtest) -> None:
        self.builder = playtest.kit.deck_builder(playtest.kit.card_rows(playtest.game))
        catalogue = self.builder.catalogue
        self.size = catalogue.least_cards
        self._limit: int = playtest.options.get("max_copies") or self.size
        self._costs = {card.face.name: card.cost for card in catalogue.cards}
        self._basics: dict[str, str] = {}
        self._makes = {card.face.name: card.face.colors for card in catalogue.cards if card.cost is None}
        for card in sorted(catalogue.cards, key=lambda card: len(card.face.text)):
            if card.cost is None and len(card.face.colors) == 1:
                self._basics.setdefault(card.face.colors[0], card.face.name)
        self._colors = {
            name: frozenset(color for color in cost or () if color in catalogue.colors)
            for name, cost in self._costs.items()
        }
        self.cards = [
            name
            for name, colors in self._colors.items()
            if name not in self._basics.values() and colors <= self._basics.keys()
        ]
        self._listed = [self.chosen(deck.cards) for deck in catalogue.decks]
        # Each colour alone, and then the mixes that the set's decks have.
        mixes = [*(frozenset([color]) for color in self._basics), *map(self.colors, self._listed)]
        self.color_mixes = [mix for mix in dict.fromkeys(mixes) if mix <= self._basics.keys()]

    def chosen(self, deck: Counts) -> Counts:
        """All but the basics, with the most copies first."""
        cards = {name: count for name, count in deck.items() if name not in self._basics.values()}
        return dict(sorted(cards.items(), key=lambda item: (-item[1], item[0])))

    def is_resource(self, name: str) -> bool:
        return self._costs[name] is None

    def colors(self, cards: list[str] | Counts) -> frozenset[str]:
        return frozenset().union(*(self._colors[name] for name in cards))

    def likeness(self, one: Mapping[str, float], other: Mapping[str, float]) -> float:
        """The share of their cards that two decks have in common, resources apart."""
        mine, theirs = (
            {name: deck[name] for name in deck if not self.is_resource(name)} for deck in (one, other)
        )
        shared = sum(min(count, theirs.get(name, 0)) for name, count in mine.items())
        return shared / max(1, min(sum(mine.values()), sum(theirs.values())))

    def showcase(self, cards: list[str], has_shell: bool = False) -> Counts:
        """As many of these as will fit. In a shell they leave half the places to a deck of the set."""
        spells = [name for name in cards if not self.is_resource(name)]
        costs = [sum((self._costs[name] or {}).values()) for name in spells] or [3]
        share = min(_MOST_RESOURCES, _LEAST_RESOURCES + _RESOURCES_A_COST * sum(costs) / len(costs))
        if has_shell or self._limit * len(spells) < self.size // 2:
            share = max(share, _SHELL_RESOURCES)
        resources = round(self.size * (share + _FOR_MORE_COLORS * (len(self.colors(spells)) > 1)))
        places = self.size - resources
        deck = Counter(_divided(places // 2 if has_shell else places, dict.fromkeys(spells, 1.0)))
        deck = self._filled(deck, places, self._shell(self.colors(spells)))
        deck.update(_divided(2 * resources // 3, {name: 1.0 for name in cards if name not in spells}))
        return self.with_basics(deck)

    def resized(self, deck: Counts) -> Counts:
        """Any deck, brought within the space."""
        cards = {name: count for name, count in self.chosen(deck).items() if name in self.cards}
        places = self.size * sum(cards.values()) // max(1, sum(deck.values()))
        return self.with_basics(self._filled(Counter(_divided(places, cards)), places, cards))

    def without(self, deck: Counts, card: str) -> Counts:
        """A deck of the set takes its places."""
        rest = Counter(self.chosen(deck))
        places = rest.total() - (rest[card] if self.is_resource(card) else 0)
        shell = self._shell(self.colors(rest))
        del rest[card]
        return self.with_basics(self._filled(rest, places, shell, card))

    def with_basics(self, cards: Mapping[str, int]) -> Counts:
        """Filled up with them. A colour that few cards need still gets enough to be drawn."""
        needs = {
            color: sum((self._costs[name] or {}).get(color, 0) * count for name, count in cards.items())
            ** 0.7
            for color in self._basics
        }
        needs = needs if any(needs.values()) else dict.fromkeys(list(needs)[:1], 1.0)
        room = self.size - sum(cards.values())
        total = room + sum(count for name, count in cards.items() if self.is_resource(name))
        short = {
            self._basics[color]: max(0.01, wanted - self._sources(cards, color))
            for color, wanted in _divided(total, needs).items()
        }
        return _divided(room, short) | self.chosen({name: count for name, count in cards.items() if count})

    def suiting(self, colors: frozenset[str]) -> list[str]:
        """The cards that a deck of these colours has a use for, basics apart."""
        return [
            name
            for name in self.cards
            if self._colors[name] <= colors
            and not (self._makes.get(name) and colors.isdisjoint(self._makes[name]))
        ]

    def scaled(self, weights: Mapping[str, float]) -> dict[str, float]:
        """In proportion, but within the limit on copies, and adding up to a deck. One must be a resource."""
        full: dict[str, float] = {}
        while True:
            rest = {name: weight for name, weight in weights.items() if name not in full}
            scale = (self.size - sum(full.values())) / sum(rest.values())
            over = {name: self._most(name) for name in rest if rest[name] * scale > self._most(name) + 1e-9}
            if not over:
                return {name: full.get(name) or weight * scale for name, weight in weights.items()}
            full |= over

    def rounded(self, copies: Mapping[str, float], chance: random.Random) -> Counts:
        """Each of some `scaled` counts goes up or down by chance, so that on average it stays."""
        names = chance.sample(list(copies), len(copies))
        ends = accumulate((copies[name] for name in names), initial=chance.uniform(0.001, 0.999))
        counts = zip(names, pairwise(map(int, ends)), strict=True)
        return {name: end - start for name, (start, end) in counts if end > start}

    def focused(self, copies: Mapping[str, float], least: float) -> Counts:
        """Cards with fewer copies than that give their places to the others, as far as the limit allows."""
        resources = {name: count for name, count in copies.items() if self.is_resource(name)}
        spells = sorted(copies.keys() - resources.keys(), key=lambda name: (-copies[name], name))
        places = min(self.size - round(sum(resources.values())), self._limit * len(spells))
        enough = max(-(-places // self._limit), sum(copies[name] >= least for name in spells))
        kept = {name: max(1, round(10 * copies[name])) for name in spells[:enough]}
        resources = {
            name: count for name, count in resources.items() if count >= min(1, max(resources.values()))
        }
        return _divided(self.size - places, resources) | self._filled(Counter(), places, kept)

    def _most(self, name: str) -> int:
        return self.size if self.is_resource(name) else self._limit

    def _sources(self, cards: Mapping[str, int], color: str) -> int:
        return sum(count for name, count in cards.items() if color in self._makes.get(name, ()))

    def _shell(self, colors: frozenset[str]) -> Counts:
        """What these colours can play, of the set's deck that has the most of that."""
        parts = [
            {
                name: count
                for name, count in deck.items()
                if not self.is_resource(name) and name in self.cards and self._fits(name, colors)
            }
            for deck in self._listed
        ]
        return max(parts, key=lambda part: sum(part.values()), default={})

    def _fits(self, name: str, colors: frozenset[str]) -> bool:
        return not colors or self._colors[name] <= colors

    def _filled(self, cards: Counter[str], places: int, shell: Counts, barred: str = "") -> Counter[str]:
        """Within the limit on copies. Places are filled from the shell, or else with any cards that fit."""
        cards = Counter({name: min(count, self._most(name)) for name, count in cards.items()})
        if cards.total() >= places:
            return cards
        colors = self.colors([*cards, *shell])
        others = {name: 1 for name in self.cards if not self.is_resource(name) and self._fits(name, colors)}
        for source in (shell, others):
            while cards.total() < places and (
                room := [name for name in source if name != barred and cards[name] < self._most(name)]
            ):
                for name, count in _divided(
                    places - cards.total(), {name: source[name] for name in room}
                ).items():
                    cards[name] = min(self._most(name), cards[name] + count)
        return cards


def _divided(total: int, weights: Mapping[str, float]) -> Counts:
    shares = shared_out(total, list(weights.values()))
    return {name: share for name, share in zip(weights, shares, strict=True) if share}
