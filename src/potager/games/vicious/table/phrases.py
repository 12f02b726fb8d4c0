"""How places and cards are spoken of."""

from typing import Final

from potager.engine.events import CardName, Mention, Words, listed, so_many
from potager.games.vicious.cards.card_types import BIRD_BATH, POLLINATOR, WILD, is_plant
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.places import seat_of, slot_of
from potager.games.vicious.table.faces import counted
from potager.model.board import NO_SEAT

_SHARED: Final = {
    p.PLANT_DECK: "the Plant deck",
    p.SPECIALIST_DECK: "the Specialist deck",
    p.COMPOST: "the Compost",
    p.RETIRED: "the Retired Pile",
    p.IN_PLAY: "the table",
}
_ARTICLES: Final[dict[int, Words]] = {WILD: ["a "], POLLINATOR: ["a "], BIRD_BATH: ["the "]}
_MAX_NAMED: Final = 3


def place_words(board: Board, place: int, subject: int = NO_SEAT) -> Words:
    """`subject` is the seat that the sentence is about, whose own things are "their" things."""
    if not p.in_garden(place):
        return [_SHARED.get(place, "a Victory pile")]
    owner = Mention(seat_of(place), "own" if seat_of(place) == subject else "possessive")
    if p.is_plot(place):
        return [owner, f" {board.card(slot_of(place)).title} Plot"]
    if slot_of(place) == p.FURTHER_PLOT:
        return [owner, f" {board.options.set.further.title()} Plot"]
    if p.is_victory_card(place):
        return [owner, " ", CardName(board.card(slot_of(place)).name)]
    return [owner, " hand" if p.is_hand(place) else " garden"]


def card_words(cards: list[tuple[int, str]]) -> Words:
    """Cards with their names: a few by name, and many Plants by category."""
    by_category = sum(card <= WILD for card, _ in cards) > _MAX_NAMED
    counts: dict[tuple[int, str], int] = {}
    for card, name in cards:
        alike = card, "" if by_category and card <= WILD else name
        counts[alike] = counts.get(alike, 0) + 1
    items: list[Words] = []
    for (card, name), count in sorted(counts.items()) if by_category else counts.items():
        if name and count == 1:
            items.append([*_ARTICLES.get(card, []), CardName(name)])
        else:
            items.append([counted(card, count)] if card <= WILD else [CardName(name), f" ×{count}"])
    return listed(items)


def back_words(cards: list[tuple[int, str]]) -> Words:
    """The same cards, to someone who sees only their backs."""
    plants = sum(is_plant(card) for card, _ in cards)
    counts = [("Plant", plants), ("Specialist", len(cards) - plants)]
    return listed([[so_many(count, back)] for back, count in counts if count])
