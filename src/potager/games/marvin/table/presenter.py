"""A game of Marvin's Gardens at a table."""

from collections.abc import Sequence

from potager.engine.events import Event, Mention
from potager.engine.game import Json
from potager.engine.presenter import Presenter, Prompt, ScoreSheet, TextScene, Zones
from potager.games.marvin.game import MarvinState
from potager.games.marvin.rules.board import CHOOSING, REMOVING
from potager.games.marvin.rules.options import BY_DRAW
from potager.games.marvin.rules.turn import draw_for_first
from potager.games.marvin.table.narrator import MarvinNarrator
from potager.games.marvin.table.prompts import prompt
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.score_sheet import score_sheet
from potager.games.marvin.table.status import status
from potager.games.marvin.table.status_schema import MarvinStatus
from potager.games.marvin.table.terminal import text_scene
from potager.games.marvin.table.zones import zones
from potager.model.by_hand_prompt import counter_zones, with_controls
from potager.model.events import Common


class MarvinPresenter(Presenter):
    def __init__(self, state: MarvinState, gaps: list[int] | None = None) -> None:
        self.state = state
        self._board = state._board
        self._row = Row(len(self._board.zone), gaps or [])
        self._narrator = MarvinNarrator(self._board, self._row)
        self._board.listener = self._narrator

    @property
    def mid_action(self) -> bool:
        return self._board.phase in (CHOOSING, REMOVING)

    def opening(self) -> list[Event]:
        board, narrator = self._board, self._narrator
        if board.options.first == BY_DRAW:
            first, draws = draw_for_first(board.options, board.seed)
            for number, drawn in enumerate(draws):
                when = "After a tie, " if number else "For first turn, "
                narrator.say([when, *narrator.turned_up(drawn), "."])
            narrator.say([Mention(first), " won the draw."])
        board.emit(Common.TURN_BEGAN, board.turn)
        return self._narrator.take_events()

    def play(self, move: int, touched: str | None = None) -> list[Event]:
        self.state.apply(move)
        return self._narrator.take_events()

    def status(self) -> MarvinStatus:
        return status(self._board, self._row)

    def zones(self) -> Zones:
        return zones(self._board) | counter_zones(self.state)

    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        return with_controls(self.state, names, draft, lambda: prompt(self._board, self._row, names))

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._board)

    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene:
        return text_scene(self._board, self._row, names)

    def snapshot(self) -> Json:
        return {"position": self.state.position(), "gaps": self._row.gaps}
