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


class TableSampler:
    """Most tables are duels by the usual rules. Options that are `fixed` never vary."""

    def __init__(self, kit: Kit, cards: list[Row] | None, fixed: Json) -> None:
        self._about, self._fixed = kit.about, fixed
        self.usual = kit.load(fixed, cards)
        self._catalogue = kit.deck_builder(cards).catalogue if kit.about.has_decks else None

    def games(self, count: int, chance: Chance, is_smallest: bool = False) -> list[Game]:
        """They have the same seats and teams."""
        counts = list(range(self._about.least_players, self._about.most_players + 1))
        # Smaller tables are commoner, and quicker.
        drawn = 2 if 2 in counts and chance.below(4) else min(_one(counts, chance), _one(counts, chance))
        players = self._fixed.get("players", min(max(2, counts[0]), counts[-1]) if is_smallest else drawn)
        seating: Json = {"players": players} if len(counts) > 1 else {}
        seating |= self._options([each for each in self._about.fields if each.players], players, 2, chance)
        others = [each for each in self._about.fields if not each.players]
        found: list[Game] = []
        for _ in range(count):
            options = seating | self._options(others, players, 8, chance)
            if self._catalogue is not None and self._catalogue.decks:
                options["decks"] = [_deck(self._catalogue, chance) for _ in range(players)]
                options.pop("max_copies", None)
            # A designer's set may not allow every table.
            with suppress(BadInput):
                found.append(self.usual._with_options(options | self._fixed))
        return found or [self.usual]

    def _options(self, fields: list[Field], players: int, rarity: int, chance: Chance) -> Json:
        chosen = [
            each for each in fields if players in (each.players or [players]) and not chance.below(rarity)
        ]
        return {field.key: _value(field, players, chance) for field in chosen}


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
    """Many are altered, so that what is learned is about cards and not about the few listed decks."""
    listed, style = _one(catalogue.decks, chance), chance.below(10)
    foreign = set(catalogue.colors) - set(listed.colors)
    costed = [each for each in catalogue.cards if each.cost is not None]
    payable = [each for each in costed if not any((each.cost or {}).get(color) for color in foreign)]
    new = [each for each in payable if each.is_new]
    if not payable or (style >= 4 and not new):
        return listed.cards
    cards, names = list(Counter(listed.cards).elements()), {each.face.name for each in costed}
    # Either it is made of a few cards in many copies, or some cards are swapped.
    count, swaps = (2 + chance.below(6), 3 * len(cards)) if style == 0 else (10, 10 + chance.below(30))
    swapped_in = [_one(new if new and chance.below(3) else payable, chance).face.name for _ in range(count)]
    for _ in range(swaps):
        index = chance.below(len(cards))
        if cards[index] in names:
            cards[index] = _one(swapped_in, chance)
    if payers := [each.face.name for each in catalogue.cards if each.is_new and each.cost is None]:
        spots = [index for index, name in enumerate(cards) if name not in names]
        for _ in range(chance.below(8) if spots else 0):
            cards[_one(spots, chance)] = _one(payers, chance)
    return dict(Counter(cards))
