"""A NABIS set's cards, decks and advice, as the builder and `potager deck` meet them."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import fsum

from potager.engine.decks import (
    Catalogue,
    CatalogueCard,
    Counts,
    DeckBuilder,
    DeckList,
    Legality,
    ListedDeck,
    Need,
    Odds,
    Study,
)
from potager.engine.errors import quoted, suggestion
from potager.engine.presenter import CardFace
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import decks
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.cards.decks import Deck
from potager.games.nabis.deck_builder.odds import chances, covering
from potager.games.nabis.rules.board_verbs import Creating
from potager.games.nabis.rules.limits import OPENING_HAND
from potager.games.nabis.sheet.reading import built_in
from potager.games.nabis.table.faces import face

_CURVE_ENDS_AT = 7
_USUAL_TURNS = 10
_MAX_TURNS = 20
_MAX_LOST_NAMED = 20
_MAX_TOKENS = 8


class NabisDeckBuilder(DeckBuilder):
    def __init__(self, cards: CardSet) -> None:
        self._set = cards
        usual = built_in().names
        offers = [
            CatalogueCard(
                face(card),
                c.KINDS[card.kind],
                None if card.kind == c.CANNA else _by_color(card.cost),
                usual.find(card.name) is None,
            )
            for card in cards.cards
            if not card.is_token
        ]
        listed = [
            ListedDeck(deck.name, deck.by_name(cards.cards), self._colors(deck)) for deck in cards.decks
        ]
        self.catalogue = Catalogue(
            offers,
            listed,
            list(c.KINDS),
            list(c.COLORS),
            "Canna",
            decks.MIN_CARDS,
            decks.MAX_CARDS,
            OPENING_HAND,
        )

    def read(self, text: str) -> DeckList:
        return self._set.lists.read(text)

    def write(self, name: str, cards: Counts) -> str:
        return self._set.lists.write(name, cards)

    def tokens(self, cards: Counts) -> list[tuple[CardFace, int]]:
        found: Counter[int] = Counter()
        makers = list(self._deck(cards, 0).counts.items())
        for number, copies in makers:  # It grows, since a token may create another.
            for step in [step for ability in self._set.cards[number].abilities for step in ability.steps]:
                if isinstance(step.verb, Creating):
                    makers += [(step.resource, 1)] * (step.resource not in found)
                    found[step.resource] += _MAX_TOKENS if step.per else copies * step.number
        return [(face(self._set.cards[each]), min(found[each], _MAX_TOKENS)) for each in sorted(found)]

    def legality(self, cards: Counts, max_copies: int | None, unread: int = 0) -> Legality:
        names = self._set.names
        lost = [name for name, copies in cards.items() if copies and names.find(name) is None]
        errors = [
            f"This card set has no {quoted(name)}.{suggestion(name, names.exact)}"
            for name in lost[:_MAX_LOST_NAMED]
        ]
        if len(lost) > _MAX_LOST_NAMED:
            errors.append(f"It lacks {len(lost) - _MAX_LOST_NAMED} more of the deck's cards too.")
        deck = self._deck(cards, unread)
        errors += decks.errors(deck, self._set.cards, max_copies)
        return Legality(errors, decks.warnings(deck, self._set.cards) if deck.counts else [])

    def study(self, cards: Counts, max_copies: int | None) -> Study:
        deck = self._deck(cards, 0)
        canna = decks.canna_by_color(deck, self._set.cards)
        costs: Counter[tuple[int, ...]] = Counter()
        for number, copies in deck.counts.items():
            if self._set.cards[number].kind != c.CANNA:
                costs[tuple(self._set.cards[number].cost)] += copies
        curve = [0] * (_CURVE_ENDS_AT + 1)
        for cost, copies in costs.items():
            curve[min(sum(cost), _CURVE_ENDS_AT)] += copies
        needs = [
            Need(
                word,
                sum(cost[color] * copies for cost, copies in costs.items()),
                max((cost[color] for cost in costs), default=0),
                canna[color],
            )
            for color, word in enumerate(c.COLORS)
        ]
        size = max(deck.size, decks.MIN_CARDS)
        assumes = (
            f"You start with {OPENING_HAND} cards, draw one on every turn, the first too, "
            "and add one Canna a "
            "turn. No card’s effect and no redraw is counted."
        )
        if deck.size < size:
            assumes += f" The deck is taken as filled up to {size} with cards that are not Canna."
        return Study(
            verdict=self.legality(cards, max_copies),
            colors=self._colors(deck),
            curve=curve,
            mean_cost=sum(sum(cost) * copies for cost, copies in costs.items()) / max(1, costs.total()),
            needs=[need for need in needs if need.symbols or need.sources],
            odds=_odds(costs, canna, size) if costs and deck.size <= decks.MAX_CARDS else [],
            assumes=assumes,
        )

    def _deck(self, cards: Counts, unread: int) -> Deck:
        counts: Counter[int] = Counter()
        for name, copies in cards.items():
            if copies and (number := self._set.names.find(name)) is not None:
                counts[number] += copies
        deck = Deck("", dict(counts))
        deck.size = sum(cards.values()) + unread
        return deck

    def _colors(self, deck: Deck) -> list[str]:
        """Those of its Canna and its costs."""
        canna = decks.canna_by_color(deck, self._set.cards)
        return [
            word
            for color, word in enumerate(c.COLORS)
            if canna[color] or any(self._set.cards[number].cost[color] for number in deck.counts)
        ]


def _by_color(cost: Sequence[int]) -> dict[str, int]:
    return {word: amount for word, amount in zip([*c.COLORS, "any"], cost, strict=True) if amount}


def _odds(costs: Counter[tuple[int, ...]], canna: list[int], size: int) -> list[Odds]:
    every = covering(list(costs))
    turns = min(max(_USUAL_TURNS, sum(every) + 1), _MAX_TURNS)

    def by_turn(cost: Sequence[int]) -> list[Fraction]:
        return chances(canna, size, cost, OPENING_HAND, turns)

    def row(
        label: str, help: str, cost: Sequence[int], copies: int, found: Sequence[Fraction | float]
    ) -> Odds:
        return Odds(label, help, _by_color(cost) if cost else {}, copies, list(map(float, found)))

    each = {cost: by_turn(cost) for cost in sorted(costs, key=lambda cost: (sum(cost), cost[::-1]))}
    total = costs.total()
    shares = {cost: copies / total for cost, copies in costs.items()}
    mean = [fsum(float(each[cost][at]) * share for cost, share in shares.items()) for at in range(turns)]
    unbroken = [by_turn([0] * c.ANY_COLOR + [at + 1])[at] for at in range(turns)]
    return [
        row(
            "A card at random",
            "You can pay for a card picked at random from those that are not Canna.",
            (),
            0,
            mean,
        ),
        row("Every card", "Your Garden can pay for any card in the deck.", (), 0, by_turn(every)),
        row("Canna every turn", "You have had a Canna to add on each turn so far.", (), 0, unbroken),
        *(row("", "", cost, costs[cost], found) for cost, found in each.items()),
    ]
