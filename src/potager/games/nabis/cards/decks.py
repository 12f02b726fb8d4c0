"""A deck, what N1 has to say of it, and decks for a set that lists none."""

from typing import Final, final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card

MIN_CARDS: Final = 60
MAX_CARDS: Final = 5000
# In each 60 cards.
MIN_CANNA: Final = 18
USUAL_CANNA: Final = 22
MAX_CANNA: Final = 24


@final
class Deck:
    """`counts` is by card number. The order of a list makes no difference to a deal."""

    def __init__(self, name: str, counts: dict[int, int]) -> None:
        self.name = name
        self.counts = counts
        self.size = sum(counts.values())

    def cards(self) -> list[int]:
        return [number for number in sorted(self.counts) for _ in range(self.counts[number])]

    def by_name(self, cards: list[Card]) -> dict[str, int]:
        return {cards[number].name: count for number, count in self.counts.items()}


def canna_by_color(deck: Deck, cards: list[Card]) -> list[int]:
    found = [0] * c.ANY_COLOR
    for number, count in deck.counts.items():
        for color in range(c.ANY_COLOR):
            found[color] += count if cards[number].makes(color) else 0
    return found


def errors(deck: Deck, cards: list[Card], max_copies: int | None) -> list[str]:
    """A limit on copies spares Canna, or no deck could have enough."""
    found = []
    if deck.size < MIN_CARDS:
        found.append(
            f"The deck has {deck.size} card{'s' * (deck.size != 1)}, and needs at least {MIN_CARDS}."
        )
    elif deck.size > MAX_CARDS:
        found.append(f"The deck has {deck.size} cards, and the limit is {MAX_CARDS}.")
    for number, count in deck.counts.items():
        if cards[number].is_token:
            found.append(f"{cards[number].name} is a token, which only an ability can make.")
        elif max_copies is not None and count > max_copies and cards[number].kind != c.CANNA:
            found.append(
                f"The deck has {count} copies of {cards[number].name}, and the limit is {max_copies}."
            )
    return found


def warnings(deck: Deck, cards: list[Card]) -> list[str]:
    found = []
    canna = canna_by_color(deck, cards)
    size = max(deck.size, MIN_CARDS)
    least, most = -(-MIN_CANNA * size // MIN_CARDS), MAX_CANNA * size // MIN_CARDS
    total = sum([count for number, count in deck.counts.items() if cards[number].kind == c.CANNA])
    if not least <= total <= most:
        found.append(f"The deck has {total} Canna. For {size} cards, {least} to {most} is advised.")
    for color, word in enumerate(c.COLORS):
        short = [cards[number].name for number in deck.counts if cards[number].cost[color] > canna[color]]
        if short:
            more = f" and {len(short) - 3} more" if len(short) > 3 else ""
            found.append(
                f"With {canna[color] or 'no'} {word} Canna, it can't pay for {', '.join(short[:3])}{more}."
            )
    return found


def made_up(cards: list[Card]) -> list[Deck]:
    """One deck for each colour, and one of every card unless a single deck has them all."""
    spells = [number for number, card in enumerate(cards) if card.pile < 0 and not card.is_token]
    found = []
    for color, word in enumerate(c.COLORS):
        own = [number for number in spells if _only_needs(cards[number], color)]
        if any(cards[number].cost[color] for number in own):
            found.append(_filled(f"All {word}", own, cards))
            if len(own) == len(spells):
                return found
    return [_filled("Every card", spells, cards), *found] if spells else []


def _only_needs(card: Card, color: int) -> bool:
    return card.cost[color] + card.cost[c.ANY_COLOR] == card.total_cost


def _filled(name: str, spells: list[int], cards: list[Card]) -> Deck:
    places = max(MIN_CARDS - USUAL_CANNA, len(spells))
    counts = {number: (places - at + len(spells) - 1) // len(spells) for at, number in enumerate(spells)}
    needs = [sum([cards[number].cost[color] for number in spells]) for color in range(c.ANY_COLOR)]
    wanted = [color for color in range(c.ANY_COLOR) if needs[color]] or [0]
    given = [0] * c.ANY_COLOR
    for _ in range(places * USUAL_CANNA // (MIN_CARDS - USUAL_CANNA)):
        given[max(wanted, key=lambda color: (given[color] == 0, needs[color] / (given[color] + 1)))] += 1
    canna = {card.pile: number for number, card in reversed(list(enumerate(cards)))}
    return Deck(name, {canna[color]: given[color] for color in wanted} | counts)
