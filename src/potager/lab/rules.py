"""A game, its options and its cards as plain data, which any process can load."""

import hashlib
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import potager
from potager import games
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.playtest import Playtest
from potager.lab.added_decks import playable_deck, rows_with

ADDED_DECKS = "added_decks"


class Rules(Struct, frozen=True):
    """It holds the rows themselves, so that saving the sheet during a study changes nothing."""

    game: str
    options: Json  # Only those that the designer chose.
    rows: list[Row]


def read_rules(name: str, options: Json) -> Rules:
    """Opens any files that the options name. The lists under `ADDED_DECKS` join the set's decks."""
    options = dict(options)
    if added := options.pop(ADDED_DECKS, None):
        return _with_decks(name, options, added)
    game = potager.load(name, **options)
    chosen = {key: value for key, value in game._rule_options().items() if options.get(key) is not None}
    return Rules(name, chosen, games.kit(name).card_rows(game))


def _with_decks(name: str, options: Json, added: list[str]) -> Rules:
    """The option `decks` may name an added deck, so it is read last."""
    chosen = options.pop("decks", None)
    rules = read_rules(name, options)
    for given in added:
        playtest = playtest_of(rules)
        deck = playable_deck(playtest, given)
        rules = replace(rules, rows=rows_with(playtest, deck.name, deck.cards))
    kit = games.kit(name)
    game = kit.load_with_files(rules.options | {"decks": chosen}, rules.rows)
    seated = {} if chosen is None else {"decks": game._rule_options()["decks"]}
    return Rules(name, rules.options | seated, kit.card_rows(game))


def playtest_of(rules: Rules) -> Playtest:
    return _loaded(msgspec.json.encode(rules))


@lru_cache(maxsize=32)
def _loaded(encoded: bytes) -> Playtest:
    rules = msgspec.json.decode(encoded, type=Rules)
    kit = games.kit(rules.game)
    return kit.playtest(rules.options, kit.load(rules.options, rules.rows))


def seated(playtest: Playtest, options: Json) -> Playtest:
    return _seated(playtest, msgspec.json.encode(options)) if options else playtest


@lru_cache(maxsize=128)
def _seated(playtest: Playtest, options: bytes) -> Playtest:
    return playtest.with_options(msgspec.json.decode(options))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()
