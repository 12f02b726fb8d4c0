"""Marvin's Gardens, as the rest of Potager meets it."""

from pathlib import Path
from types import MappingProxyType
from typing import Any

from potager.engine.encoding import Encoding
from potager.engine.game import Game, Json, State
from potager.engine.kit import CheckedRows, Expansion, Kit, Pile, Row
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace, Presenter, ScoreSheet
from potager.games.marvin.cards.card_set import MAX_PLAYERS, MIN_PLAYERS
from potager.games.marvin.cards.card_types import GNOME, KINDS, STARTER, STOCKED
from potager.games.marvin.encoding.actions import MarvinActions
from potager.games.marvin.encoding.observer import MarvinObserver
from potager.games.marvin.game import MarvinsGardens, MarvinState
from potager.games.marvin.playtest import MarvinPlaytest
from potager.games.marvin.positions.reading import read_position
from potager.games.marvin.rules.board import OVER
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.piles import HAND_SIZE
from potager.games.marvin.sheet.language import LANGUAGE
from potager.games.marvin.sheet.reading import COLUMNS, SETTING, built_in, read_set
from potager.games.marvin.table.about import ABOUT
from potager.games.marvin.table.faces import faces, printed_gnome
from potager.games.marvin.table.presenter import MarvinPresenter
from potager.games.marvin.table.score_sheet import score_sheet
from potager.games.marvin.table.status_schema import MarvinStatus
from potager.sheets.cells import refuse_faults
from potager.sheets.example_rows import example_rows


def _options(game: Game) -> Options:
    assert isinstance(game, MarvinsGardens)
    return game._options


class MarvinKit(Kit):
    about = ABOUT
    status_type = MarvinStatus
    example_cells = MappingProxyType(
        {
            "threat": {"count": "1", "strength": "1"},
            "effect": {"count": "1"},
            "": {"count": "1", "cost": "1"},
        }
    )
    columns = tuple(COLUMNS)
    lesson = Path(__file__).with_name("table") / "lesson.toml"
    expansion = Expansion(
        "Midnight Fair",
        "29 cards of night creatures, sideshows and clockwork, which stay out, team up and pick pockets.",
        Path(__file__).with_name("cards") / "expansion.csv",
    )

    def check_rows(self, card_rows: list[Row]) -> CheckedRows:
        return read_set(card_rows).checked

    def suits_additions(self, card_rows: list[Row]) -> bool:
        """Any one starter makes a playable set, but one of its own would have settings or a real deck."""
        cards = read_set(card_rows)
        given = cards.checked.rows[: len(card_rows)]
        has_settings = any(row["kind"] in (SETTING, KINDS[GNOME]) for row in given)
        return not has_settings and len(cards.starters) <= HAND_SIZE

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        cards = built_in() if card_rows is None else read_set(card_rows)
        refuse_faults(cards.checked)
        return MarvinsGardens(Options(options, cards))

    def example_rows(self) -> list[Row]:
        return example_rows(LANGUAGE.vocabulary, self.example_cells)

    def card_rows(self, game: Game) -> list[Row]:
        return _options(game).set.checked.rows

    def cards(self, game: Game) -> list[CardFace]:
        return faces(_options(game))

    def piles(self, card_rows: list[Row], players: int | None) -> list[Pile]:
        options = _options(self.load({}, card_rows))
        starters: list[tuple[CardFace, int]] = []
        garden: list[tuple[CardFace, int]] = []
        stock: list[tuple[CardFace, int]] = []
        for card, face in zip(options.cards, faces(options), strict=True):
            if card.number in options.set.stock:
                stock.append((face, options.set.stock.count(card.number)))
            if card.kind != GNOME and not card.marks & STOCKED:
                (starters if card.kind == STARTER else garden).append((face, card.count))
        return [
            Pile("Garden cards", garden),
            *([Pile("Stock", stock)] if stock else []),
            Pile("Gnome", [(printed_gnome(options.set), 1)]),
            *(Pile(f"Starters {seat + 1}", starters) for seat in range(players or MAX_PLAYERS)),
        ]

    def encoding(self, game: Game) -> Encoding:
        return Encoding(MarvinActions(_options(game)), MarvinObserver(_options(game)))

    def playtest(self, options: Json, game: Game) -> Playtest:
        return MarvinPlaytest(self, options, game)

    def final_score(self, game: Game, position: object) -> ScoreSheet:
        if isinstance(position, dict):  # So that a typed one may name the cards drawn to break a tie.
            position = {"pending": {"step": "over"}} | position
        board = read_position(_options(game), position)
        board.phase = OVER
        return score_sheet(board)

    def options_for(self, position: Any) -> Json:
        players = position.get("players") if isinstance(position, dict) else None
        return (
            {"players": min(MAX_PLAYERS, max(MIN_PLAYERS, len(players)))} if isinstance(players, list) else {}
        )

    def presenter(self, state: State) -> Presenter:
        assert isinstance(state, MarvinState)
        return MarvinPresenter(state)

    def restore(self, game: Game, snapshot: Json) -> Presenter:
        state = game.from_position(snapshot["position"])
        assert isinstance(state, MarvinState)
        return MarvinPresenter(state, snapshot["gaps"])


KIT = MarvinKit()
