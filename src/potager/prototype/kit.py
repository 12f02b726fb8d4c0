"""A prototype, as the rest of Potager meets it."""

import inspect
from pathlib import Path
from typing import Any

from potager.engine.encoding import Encoding
from potager.engine.game import Game, Json, State
from potager.engine.kit import About, CheckedRows, Field, FieldChoice, Kit, Row
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace, Presenter, ScoreSheet
from potager.prototype import turn
from potager.prototype.card_set import BACK, CardSet, Number, columns
from potager.prototype.effects import EffectLanguage
from potager.prototype.encoding import encoding
from potager.prototype.game import MAX_PLAYERS, Prototype
from potager.prototype.mistakes import mistake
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
        for part in ("title", "zones"):
            if not getattr(rules, part, None):
                raise mistake(f"{rules.__name__} does not state its {part}.")
        if not isinstance(rules.effect_language, EffectLanguage | None):
            raise mistake("effect_language must be made with brackets, as in EffectLanguage().")
        sheet = Path(inspect.getfile(rules)).with_name("cards.csv")
        if not sheet.is_file():
            raise mistake(f"there is no cards.csv in {sheet.parent}.")
        self._rules = rules
        self._rows = read_rows(sheet.read_text("utf-8-sig"))
        self.columns = columns(rules)
        self.about = About(
            name=rules.name,
            title=rules.title,
            blurb=rules.blurb,
            credit="",
            least_players=rules.least_players,
            most_players=min(rules.most_players, MAX_PLAYERS),
            fields=[*map(_field, rules.settings), Field("first", "The game", "First turn", "seat")],
            open_hands=rules._has_open_hands(),
            rules=list(rules.rules),
        )

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        cards = CardSet(self._rows if card_rows is None else card_rows, self._rules)
        refuse_faults(cards.checked)
        return self._rules(options, cards)

    def check_rows(self, card_rows: list[Row]) -> CheckedRows:
        return CardSet(card_rows, self._rules).checked

    def card_rows(self, game: Game) -> list[Row]:
        return _prototype(game).cards.checked.rows

    def cards(self, game: Game) -> list[CardFace]:
        return [*_prototype(game).cards.faces.values(), BACK]

    def teams(self, game: Game) -> list[list[int]]:
        return _prototype(game)._team_seats()

    def encoding(self, game: Game) -> Encoding:
        """Games that are alike share one, as it takes a while to make."""
        restore, parts = _prototype(game).__reduce__()
        return encoding(restore(*parts))

    def playtest(self, options: Json, game: Game) -> Playtest:
        return PrototypePlaytest(self, options, game)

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


class PrototypePlaytest(Playtest):
    def turn(self, state: State) -> int:
        assert isinstance(state, PrototypeState)
        return state._board.turn

    def taken(self, state: State, move: int) -> str | None:
        """A card that is only a target, or is given up in answer, is not taken."""
        assert isinstance(state, PrototypeState)
        board = state._board
        verb, card, *_ = turn.offered(board)[move]
        found = None if board.questions or board.frames else self._names.search(f"{verb} {card}")
        return found[0] if found else None


def _prototype(game: Game) -> Prototype:
    assert isinstance(game, Prototype)
    return game


def _field(number: Number) -> Field:
    """A form has room for only a few of a wide range's values."""
    key, least, most, usual = number
    values = {least + (most - least) * step // _STEPS_ON_THE_FORM for step in range(_STEPS_ON_THE_FORM + 1)}
    choices = [FieldChoice(value, str(value)) for value in sorted({*values, usual})]
    return Field(key, "The game", key.replace("_", " ").capitalize(), "one", usual, choices=choices)
