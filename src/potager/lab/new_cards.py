"""How a set's cards stand to those that its game ships: the same, changed or new."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import potager
from potager import games
from potager.engine.game import Game
from potager.engine.kit import Kit, Row
from potager.engine.playtest import Playtest
from potager.lab.rules import Rules, playtest_of

FEW_NEW_CARDS = 12
_NO_MATTER = ("name", "count", "stand-in")


class _Card(NamedTuple):
    """All that bears on how one copy plays."""

    cells: tuple[tuple[str, str], ...]  # But for its price.
    text: str  # A card that the rules know by its name has no ability in its row.
    price: tuple[tuple[str, str], ...]

    @property
    def total_price(self) -> int:
        return sum(int(number) for _, cell in self.price for number in re.findall(r"\d{1,9}", cell))


class Original(NamedTuple):
    """What a card was changed from."""

    row: Row
    words: str
    is_dearer: bool  # And otherwise the same.


class Novelty(NamedTuple):
    new: list[str]  # New or changed. The cards of the game's expansion count only if there are no others.
    built_in: set[str]  # As the game has them without its expansion.
    proven: set[str]  # They play just as a shipped card does, in a game whose cards are balanced.
    shipped: dict[str, Row]
    originals: dict[str, Original]


def new_cards(rules: Rules) -> list[str]:
    """Those with new names, then those with changed effects, and then those with changed figures.

    A later group is left out if it would make too many.
    """
    novelty, effects = novelty_of(rules), {row["name"]: row.get("effect", "") for row in rules.rows}
    groups: tuple[list[str], ...] = ([], [], [])
    for name in [name for name in novelty.new if name not in novelty.proven] or novelty.new:
        old = novelty.shipped.get(name)
        groups[0 if old is None else 1 + (old.get("effect", "") == effects[name])].append(name)
    found: list[str] = []
    for group in groups:
        found += group * (not found or len(found) + len(group) <= FEW_NEW_CARDS)
    return found


def novelty_of(rules: Rules) -> Novelty:
    return _novelty(rules.game, playtest_of(rules))


def is_dearer(rules: Rules, than: Rules, name: str) -> bool:
    """Whether the card's higher price is all that tells these rules from the others."""
    one, other = (_cards_of(playtest_of(each)).get(name) for each in (rules, than))
    rows, other_rows = ([row for row in each.rows if row["name"] != name] for each in (rules, than))
    is_rest_same = rules.options == than.options and rows == other_rows
    return one is not None and other is not None and is_rest_same and _is_cheaper(other, one)


@lru_cache(maxsize=64)
def _novelty(game: str, playtest: Playtest) -> Novelty:
    kit, cards = playtest.kit, _cards_of(playtest)
    rows = {row["name"]: row for row in kit.card_rows(playtest.game)}
    base, _ = _shipped(game, playtest.price_columns, False)
    shipped, shipped_rows = _shipped(game, playtest.price_columns, kit.expansion is not None)
    built_in = {name for name, card in cards.items() if base.get(name) == card}
    new = [name for name, card in cards.items() if shipped.get(name) != card]
    new = new or [name for name in cards if name not in built_in]
    balanced = shipped if playtest.is_balanced else {}
    known = set(balanced.values())
    found = Novelty(new, built_in, {name for name, card in cards.items() if card in known}, shipped_rows, {})
    # Of cards that differ in price alone, the yardstick is the cheapest that is shipped, or the set's usual.
    times = Counter(cards.values())
    usual = sorted((card for card in times if times[card] > 1), key=lambda c: (times[c], c.total_price))
    likes = {card[:2]: card for card in usual + sorted(balanced.values(), key=lambda c: -c.total_price)}
    for name, card in cards.items():
        if name in found.proven:
            continue
        row, original = rows[name], balanced.get(name)
        if original is not None and shipped_rows[name].get("kind") == row.get("kind"):
            kept = {column: row[column] for column in _NO_MATTER if column in row}
            row, words = _cells(shipped_rows[name], _NO_MATTER) | kept, "the built-in card"
            found.originals[name] = Original(row, words, _is_cheaper(card, original))
        elif (original := likes.get(card[:2])) is not None and _is_cheaper(card, original):
            words = "the same card at " + ", ".join(f"{column} {cell}" for column, cell in original.price)
            found.originals[name] = Original(row | dict(original.price), words, True)
    return found


def _is_cheaper(card: _Card, than: _Card) -> bool:
    return card[:2] == than[:2] and card.total_price < than.total_price


def _cards_of(playtest: Playtest) -> dict[str, _Card]:
    return _cards(playtest.kit, playtest.game, playtest.price_columns)


@lru_cache
def _shipped(name: str, prices: tuple[str, ...], expansion: bool) -> tuple[dict[str, _Card], dict[str, Row]]:
    kit, game = games.kit(name), potager.load(name, **({"expansion": True} if expansion else {}))
    return _cards(kit, game, prices), {row["name"]: row for row in kit.card_rows(game)}


def _cards(kit: Kit, game: Game, prices: tuple[str, ...]) -> dict[str, _Card]:
    texts = {face.name: face.text for face in kit.cards(game)}
    return {
        row["name"]: _Card(
            tuple(sorted(_cells(row, _NO_MATTER + prices).items())),
            texts[row["name"]],
            tuple((column, row[column]) for column in prices if row.get(column)),
        )
        for row in kit.card_rows(game)
        if row["name"] in texts
    }


def _cells(row: Row, but: tuple[str, ...]) -> Row:
    return {column: cell for column, cell in row.items() if cell and column not in but}
