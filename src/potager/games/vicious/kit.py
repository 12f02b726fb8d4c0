"""Vicious Gardens, as the rest of Potager meets it."""

from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import asdict

from potager.engine.encoding import Encoding
from potager.engine.game import Game, Json, State
from potager.engine.kit import CheckedRows, Expansion, Kit, Pile, Row
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace, Presenter, ScoreSheet
from potager.engine.schemas import read_form
from potager.games.vicious.encoding.actions import ViciousActions
from potager.games.vicious.encoding.observer import ViciousObserver
from potager.games.vicious.game import ViciousGardens, ViciousState
from potager.games.vicious.playtest import ViciousPlaytest
from potager.games.vicious.positions.fields import TABLE
from potager.games.vicious.rules.options import FERN, MAX_SEATS, Options
from potager.games.vicious.sheet.entries import COLUMNS
from potager.games.vicious.sheet.language import VOCABULARY
from potager.games.vicious.sheet.reading import built_in, read_entries, read_set
from potager.games.vicious.table.about import ABOUT
from potager.games.vicious.table.faces import faces
from potager.games.vicious.table.presenter import ViciousPresenter
from potager.games.vicious.table.score_pad import count_up, final_score
from potager.games.vicious.table.status_schema import ViciousStatus
from potager.sheets.example_rows import example_rows


def _options(game: Game) -> Options:
    assert isinstance(game, ViciousGardens)
    return game._options


class ViciousKit(Kit):
    about = ABOUT
    status_type = ViciousStatus
    example_cells = MappingProxyType(
        {
            "victory": {"count": "1", "cost": "1 any"},
            "goal": {"count": "1", "points": "5"},
            "plant": {"count": "4", "category": "cactus"},
            "": {"count": "3"},
        }
    )
    columns = COLUMNS
    lesson = Path(__file__).with_name("table") / "lesson.toml"
    is_published = True
    expansion = Expansion(
        "Scorching Summer",
        "24 new cards: helpers, secret goals, events, and cacti that cost you points until you have three.",
        Path(__file__).with_name("cards") / "expansion.csv",
    )

    def check_rows(self, card_rows: list[Row]) -> CheckedRows:
        return read_entries(card_rows)[0]

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        return ViciousGardens(Options(options, built_in() if card_rows is None else read_set(card_rows)))

    def example_rows(self) -> list[Row]:
        return example_rows(VOCABULARY, self.example_cells)

    def card_rows(self, game: Game) -> list[Row]:
        return _options(game).set.rows

    def cards(self, game: Game) -> list[CardFace]:
        return faces(_options(game))

    def piles(self, card_rows: list[Row], players: int | None) -> list[Pile]:
        plants, specialists, prizes = Pile("Plants", []), Pile("Specialists", []), Pile("Victory Cards", [])
        goals, events = Pile("Secret Goals", []), Pile("Events", [])
        by_kind = {"specialist": specialists, "helper": specialists, "victory": prizes, "vicious": prizes}
        by_kind |= {"goal": goals, "event": events}
        for card, copies in super().piles(card_rows, players)[0].cards:
            by_kind.get(card.kind, plants).cards.append((card, copies))
        return [plants, specialists, prizes, *[pile for pile in (goals, events) if pile.cards]]

    def automata(self, game: Game) -> list[str]:
        return ["Fern"] if _options(game).solo else []

    def teams(self, game: Game) -> list[list[int]]:
        return _options(game).team_seats()

    def encoding(self, game: Game) -> Encoding:
        return Encoding(ViciousActions(_options(game)), ViciousObserver(_options(game)))

    def playtest(self, options: Json, game: Game) -> Playtest:
        return ViciousPlaytest(self, options, game)

    def count_up(self, game: Game, position: object) -> tuple[ScoreSheet, list[str]]:
        return count_up(_options(game), position)

    def final_score(self, game: Game, position: object) -> ScoreSheet:
        return final_score(_options(game), position)

    def options_for(self, position: object) -> Json:
        form: Any = read_form(position, TABLE.form(False), "Position")
        options = asdict(form.options) if form.options else {}
        stated = {key: value for key, value in options.items() if value is not None}
        seats = min(MAX_SEATS, max(2, len(form.gardeners)))
        second = form.gardeners[FERN] if len(form.gardeners) == 2 else None
        has_fern = stated.get("fern") or (second and (second.face_down or second.face_down_cards))
        return {"players": 1 if has_fern else seats} | stated | {"vicious_victories": True}

    def presenter(self, state: State) -> Presenter:
        assert isinstance(state, ViciousState)
        return ViciousPresenter(state)

    def restore(self, game: Game, snapshot: Json) -> Presenter:
        state = game.from_position(snapshot["position"])
        assert isinstance(state, ViciousState)
        return ViciousPresenter(state, snapshot)


KIT = ViciousKit()
