"""The options of one game, with each seat's deck."""

from typing import Final, final

from potager.engine.decks import MAX_DECK_NAME_LENGTH
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json, as_index
from potager.engine.options import flag, whole, with_defaults
from potager.games.nabis.cards import decks
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.cards.decks import Deck
from potager.sheets.decks.lists import deck_name
from potager.sheets.spelling import name_key

AT_RANDOM: Final = -1
_DEFAULTS: Final[Json] = {
    "players": 2,
    "decks": None,
    "max_copies": None,
    "redraw": False,
    "pests_block": True,
    "first": None,
}


@final
class Options:
    def __init__(self, given: Json, cards: CardSet) -> None:
        values = with_defaults(given, _DEFAULTS, "NABIS: The Gardening")
        whole(values, "players", 2, 2)
        self.first = AT_RANDOM if values["first"] is None else whole(values, "first", 0, 1)
        self.max_copies = (
            None if values["max_copies"] is None else whole(values, "max_copies", 1, decks.MAX_CARDS)
        )
        self.redraw = flag(values, "redraw")
        self.pests_block = flag(values, "pests_block")
        self.set = cards
        self.cards = cards.cards
        self.has_free_treatment = cards.has_free_treatment
        self.is_rich = cards.is_rich
        self.deck_lists = _chosen_decks(values["decks"], cards)
        for deck in self.deck_lists:
            errors = decks.errors(deck, self.cards, self.max_copies)
            if errors:
                raise BadInput(f"{deck.name} can't be played. {' '.join(errors)}")
        self.decks = [deck.cards() for deck in self.deck_lists]

    def as_json(self) -> Json:
        return {
            "players": 2,
            "decks": [self._deck_json(deck) for deck in self.deck_lists],
            "max_copies": self.max_copies,
            "redraw": self.redraw,
            "pests_block": self.pests_block,
            "first": None if self.first == AT_RANDOM else self.first,
        }

    def _deck_json(self, deck: Deck) -> str | Json:
        if deck in self.set.decks:
            return deck.name
        return {"name": deck.name, "cards": deck.by_name(self.cards)}


def listed_deck(name: str, cards: CardSet) -> Deck | None:
    return next((deck for deck in cards.decks if name_key(deck.name) == name_key(name)), None)


def _chosen_decks(given: object, cards: CardSet) -> list[Deck]:
    if given is None:
        return [cards.decks[0], cards.decks[1 % len(cards.decks)]]
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise BadInput(f"The option decks must be a list of two decks, one a seat, not {quoted(given)}.")
    return [_deck(each, seat, cards) for seat, each in enumerate(given)]


def _deck(given: object, seat: int, cards: CardSet) -> Deck:
    where = f"The option decks, for seat {seat}"
    if isinstance(given, str):
        deck = listed_deck(given, cards)
        if deck is None:
            nearest = suggestion(given, [each.name for each in cards.decks])
            raise BadInput(f"{where}: there is no deck called {quoted(given)}.{nearest}")
        return deck
    if not isinstance(given, dict):
        raise BadInput(f"{where}: give a deck's name, or card names with their counts, not {quoted(given)}.")
    name: object = f"Deck {seat + 1}"
    if isinstance(given.get("cards"), dict) and set(given) <= {"name", "cards"}:
        name, given = given.get("name", name), given["cards"]
    if not isinstance(name, str) or not deck_name(name) or len(name) > MAX_DECK_NAME_LENGTH:
        raise BadInput(f"{where}: a deck's name is text of 1 to {MAX_DECK_NAME_LENGTH} characters.")
    assert isinstance(given, dict)
    counts: dict[int, int] = {}
    for card, count in given.items():
        number = cards.names.number(str(card), where)
        if not 0 <= as_index(count) <= decks.MAX_CARDS:
            raise BadInput(f"{where}: {quoted(count)} is not a count of {card} from 0 to {decks.MAX_CARDS}.")
        if count:
            counts[number] = counts.get(number, 0) + as_index(count)
    return Deck(deck_name(name), counts)
