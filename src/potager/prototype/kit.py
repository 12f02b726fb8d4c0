"""A prototype, as the rest of Potager meets it."""

import inspect
from pathlib import Path
from typing import Any

from potager.engine.game import Game, Json, State
from potager.engine.kit import About, CheckedRows, Field, FieldChoice, Kit, Row
from potager.engine.presenter import Card, Presenter, ScoreSheet
from potager.prototype.card_set import BACK, CardSet, Number, columns
from potager.prototype.game import Prototype
from potager.prototype.presenter import PrototypePresenter
from potager.prototype.state import PrototypeState
from potager.prototype.status import PrototypeStatus
from potager.sheets.built_in import read_rows
from potager.sheets.cells import refuse_faults

_STEPS_ON_THE_FORM = 4


class PrototypeKit(Kit):
    """The built-in cards are the `cards.csv` beside the rules."""

    status_type = PrototypeStatus

    def __init__(self, rules: type[Prototype]) -> None:
        self._rules = rules
        self._rows = read_rows(Path(inspect.getfile(rules)).with_name("cards.csv").read_text("utf-8-sig"))
        self.columns = columns(rules.figures)
        self.about = About(
            name=rules.name,
            title=rules.title,
            blurb=rules.blurb,
            credit="",
            least_players=rules.least_players,
            most_players=rules.most_players,
            fields=[*map(_field, rules.settings), Field("first", "The game", "First turn", "seat")],
            open_hands=all(zone.seen_by != "owner" for zone in rules.zones),
            rules=list(rules.rules),
        )

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        cards = CardSet(self._rows if card_rows is None else card_rows, self._rules.figures)
        refuse_faults(cards.checked)
        return self._rules(options, cards)

    def check_rows(self, card_rows: list[Row]) -> CheckedRows:
        return CardSet(card_rows, self._rules.figures).checked

    def card_rows(self, game: Game) -> list[Row]:
        return _card_set(game).checked.rows

    def cards(self, game: Game) -> list[Card]:
        return [*_card_set(game).faces.values(), BACK]

    def final_score(self, game: Game, position: object) -> ScoreSheet:
        ended = position | {"is_over": True} if isinstance(position, dict) else position
        return super().final_score(game, ended)

    def options_for(self, position: Any) -> Json:
        match position:
            case {"counters": dict(counters)}:
                for numbers in counters.values():
                    if isinstance(numbers, list):
                        return {"players": len(numbers)}
        return {}

    def presenter(self, state: State) -> Presenter:
        assert isinstance(state, PrototypeState)
        return PrototypePresenter(state)


def _card_set(game: Game) -> CardSet:
    assert isinstance(game, Prototype)
    return game.cards


def _field(number: Number) -> Field:
    """A form has room for only a few of a wide range's values."""
    key, least, most, usual = number
    values = {least + (most - least) * step // _STEPS_ON_THE_FORM for step in range(_STEPS_ON_THE_FORM + 1)}
    choices = [FieldChoice(value, str(value)) for value in sorted({*values, usual})]
    return Field(key, "The game", key.replace("_", " ").capitalize(), "one", usual, choices=choices)
