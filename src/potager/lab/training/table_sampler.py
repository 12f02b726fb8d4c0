"""Tables to practise at: a game's player counts, options and decks, drawn from its new-game form."""

from collections import Counter
from contextlib import suppress
from typing import TypeVar

from potager.engine.chance import Chance
from potager.engine.decks import Catalogue, Counts
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json
from potager.engine.kit import Field, Kit, Row

_T = TypeVar("_T")
_SWAPPED = 10  # Cards of a listed deck, when it is altered.


class TableSampler:
    """Most tables are duels by the usual rules. Options that are `fixed` never vary."""

    def __init__(self, kit: Kit, cards: list[Row] | None, fixed: Json) -> None:
        self._kit, self._cards, self._fixed = kit, cards, fixed
        self._catalogue = kit.deck_builder(cards).catalogue if kit.about.has_decks else None

    def game(self, chance: Chance) -> Game:
        # A designer's set may not allow every table.
        with suppress(BadInput):
            return self._kit.load(self._options(chance) | self._fixed, self._cards)
        return self._kit.load(self._fixed, self._cards)

    def _options(self, chance: Chance) -> Json:
        about = self._kit.about
        counts = list(range(about.least_players, about.most_players + 1))
        # Smaller tables are commoner, and quicker.
        drawn = 2 if 2 in counts and chance.below(2) else min(_one(counts, chance), _one(counts, chance))
        players = self._fixed.get("players", drawn)
        options: Json = {"players": players} if len(counts) > 1 else {}
        for field in about.fields:
            is_for_some = field.players is not None
            if players in (field.players or counts) and chance.below(2 if is_for_some else 8) == 0:
                options[field.key] = _value(field, players, chance)
        if self._catalogue is not None and self._catalogue.decks:
            options["decks"] = [_deck(self._catalogue, chance) for _ in range(players)]
            options.pop("max_copies", None)
        return options


def _one(choices: list[_T], chance: Chance) -> _T:
    return choices[chance.below(len(choices))]


def _value(field: Field, players: int, chance: Chance) -> object:
    values = [choice.value for choice in field.choices if players in (choice.players or [players])]
    if field.control == "many":
        return [value for value in values if chance.below(2)]
    if field.control == "flag":
        return not field.default
    return _one(values, chance) if values else field.default


def _deck(catalogue: Catalogue, chance: Chance) -> Counts:
    """Some are altered, so that what is learned is about cards and not about the few listed decks."""
    listed = _one(catalogue.decks, chance)
    if chance.below(3):
        return listed.cards
    costs = {entry.face.name: entry.cost for entry in catalogue.cards if entry.cost is not None}
    foreign = set(catalogue.colors) - set(listed.colors)
    payable = [name for name, cost in costs.items() if not any(cost.get(color) for color in foreign)]
    cards = list(Counter(listed.cards).elements())
    for _ in range(_SWAPPED if payable else 0):
        index = chance.below(len(cards))
        if cards[index] in costs:
            cards[index] = _one(payable, chance)
    return dict(Counter(cards))
