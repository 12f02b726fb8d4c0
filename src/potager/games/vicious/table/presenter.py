"""A game of Vicious Gardens at a table."""

from collections.abc import Sequence

from potager.engine.events import Event
from potager.engine.game import Json
from potager.engine.presenter import Presenter, Prompt, ScoreSheet, TextScene, Zones
from potager.games.vicious.game import ViciousState
from potager.games.vicious.rules.board import GARDENING, OVER
from potager.games.vicious.table.narrator import ViciousNarrator
from potager.games.vicious.table.plant_names import PlantNames
from potager.games.vicious.table.prompts import prompt
from potager.games.vicious.table.score_sheet import score_sheet
from potager.games.vicious.table.status import status
from potager.games.vicious.table.status_schema import ViciousStatus
from potager.games.vicious.table.terminal import text_scene
from potager.games.vicious.table.zones import own_zones, shared_zones
from potager.model.by_hand_prompt import counter_zones, with_controls
from potager.model.events import Common


class ViciousPresenter(Presenter):
    def __init__(self, state: ViciousState, snapshot: Json | None = None) -> None:
        self.state = state
        self._board = state._board
        self._names = PlantNames(self._board, snapshot and snapshot["plant_names"])
        self._narrator = ViciousNarrator(self._board, self._names, snapshot and snapshot["run"])
        self._board.listener = self._narrator

    @property
    def mid_action(self) -> bool:
        return self._board.phase not in (GARDENING, OVER)

    def end_line(self) -> None:
        self._narrator.run = None

    def opening(self) -> list[Event]:
        self._board.emit_own(Common.TURN_BEGAN)
        return self._narrator.take_events()

    def play(self, move: int, touched: str | None = None) -> list[Event]:
        self._narrator.touched = touched
        self.state.apply(move)
        return self._narrator.take_events()

    def status(self) -> ViciousStatus:
        return status(self._board)

    def zones(self) -> Zones:
        return shared_zones(self._board, self._names) | counter_zones(self.state)

    def own_zones(self, seat: int | None) -> Zones:
        return own_zones(self._board, self._names, seat)

    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        return with_controls(
            self.state, names, draft, lambda: prompt(self._board, self.state._moves(), names)
        )

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._board)

    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene:
        return text_scene(self._board, seat, names)

    def snapshot(self) -> Json:
        return {
            "position": self.state.position(),
            "plant_names": self._names.save(),
            "run": self._narrator.run,
        }
