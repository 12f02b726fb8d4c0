"""NABIS: The Gardening, as the rest of Potager meets it."""

import os
from functools import cache
from pathlib import Path
from types import MappingProxyType

from potager.engine.decks import DeckBuilder
from potager.engine.encoding import Encoding
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State
from potager.engine.kit import CheckedRows, Expansion, Kit, Row
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace, Presenter, ScoreSheet
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.deck_builder.builder import NabisDeckBuilder
from potager.games.nabis.encoding.actions import NabisActions
from potager.games.nabis.encoding.observer import NabisObserver
from potager.games.nabis.game import Nabis, NabisState
from potager.games.nabis.playtest import NabisPlaytest
from potager.games.nabis.positions.reading import as_typed
from potager.games.nabis.rules.board import OVER
from potager.games.nabis.rules.options import Options, listed_deck
from potager.games.nabis.sheet.language import LANGUAGE
from potager.games.nabis.sheet.reading import COLUMNS, DECK, built_in, read_set
from potager.games.nabis.table.about import ABOUT
from potager.games.nabis.table.faces import faces
from potager.games.nabis.table.presenter import NabisPresenter
from potager.games.nabis.table.score_sheet import score_sheet
from potager.games.nabis.table.status_schema import NabisStatus
from potager.sheets.cells import refuse_faults
from potager.sheets.example_rows import example_rows
from potager.sheets.spelling import name_key


def _options(game: Game) -> Options:
    assert isinstance(game, Nabis)
    return game._options


def _playable(card_rows: list[Row] | None) -> CardSet:
    cards = built_in() if card_rows is None else read_set(card_rows)
    refuse_faults(cards.checked)
    return cards


@cache
def _built_in_builder() -> DeckBuilder:
    return NabisDeckBuilder(built_in())


def _opened(given: object, cards: CardSet) -> object:
    """A deck as `Options` takes it. A name that the set lacks is taken for a path."""
    if not isinstance(given, str | os.PathLike):
        return given
    if isinstance(given, str) and listed_deck(given, cards):
        return given
    # The file readers are slow to import.
    from potager.sheets.decks.files import open_deck
    from potager.sheets.files import fault_list

    listed = open_deck(NabisDeckBuilder(cards), given)
    if listed.faults:
        raise BadInput(fault_list(os.fsdecode(given), listed.faults))
    return {"name": listed.name, "cards": listed.cards}


class NabisKit(Kit):
    about = ABOUT
    status_type = NabisStatus
    example_cells = MappingProxyType(
        {
            "plant": {"cost": "1 any", "power": "2", "toughness": "2"},
            "pest": {"cost": "1 any", "power": "2", "toughness": "2"},
            "canna": {"color": "green"},
            "": {"cost": "1 any"},
        }
    )
    columns = tuple(COLUMNS)
    lesson = Path(__file__).with_name("table") / "lesson.toml"
    expansion = Expansion(
        "The Lost Glasshouse",
        "38 cards that fly, climb, swarm and change sides, and two decks: High Canopy and Boiler Room.",
        Path(__file__).with_name("cards") / "expansion.csv",
        ("High Canopy", "Boiler Room"),
    )

    def check_rows(self, card_rows: list[Row]) -> CheckedRows:
        return read_set(card_rows).checked

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        return Nabis(Options(options, _playable(card_rows)))

    def load_with_files(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        cards = _playable(card_rows)
        decks = options.get("decks")
        if isinstance(decks, list | tuple) and len(decks) == 2:
            options = options | {"decks": [_opened(deck, cards) for deck in decks]}
        return Nabis(Options(options, cards))

    def suits_additions(self, card_rows: list[Row]) -> bool:
        """Any one Plant makes a playable set, but a set of its own would bring Canna or a deck."""
        return not any(name_key(row.get("kind", "")) in ("canna", DECK) for row in card_rows)

    def deck_builder(self, card_rows: list[Row] | None = None) -> DeckBuilder:
        return _built_in_builder() if card_rows is None else NabisDeckBuilder(_playable(card_rows))

    def example_rows(self) -> list[Row]:
        return example_rows(LANGUAGE.vocabulary, self.example_cells)

    def card_rows(self, game: Game) -> list[Row]:
        return _options(game).set.checked.rows

    def cards(self, game: Game) -> list[CardFace]:
        return faces(_options(game).cards)

    def encoding(self, game: Game) -> Encoding:
        return Encoding(NabisActions(_options(game)), NabisObserver(_options(game)))

    def playtest(self, options: Json, game: Game) -> Playtest:
        return NabisPlaytest(self, options, game)

    def final_score(self, game: Game, position: object) -> ScoreSheet:
        """A lead in HP wins nothing, so it names no winner until the game is lost or drawn."""
        board = as_typed(_options(game), position)
        if any(player.has_lost for player in board.players):
            board.phase = OVER
        return score_sheet(board)

    def presenter(self, state: State) -> Presenter:
        assert isinstance(state, NabisState)
        return NabisPresenter(state)


KIT = NabisKit()
