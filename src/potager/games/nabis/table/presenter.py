"""A game of NABIS at a table."""

from collections.abc import Sequence

from potager.engine.events import Event, Mention
from potager.engine.presenter import Choice, Presenter, Prompt, ScoreSheet, TextScene, Window, Zones
from potager.games.nabis.game import NabisState
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.limits import OPENING_HAND
from potager.games.nabis.table.about import STOPS
from potager.games.nabis.table.combat_preview import foreseen
from potager.games.nabis.table.narrator import NabisNarrator
from potager.games.nabis.table.prompts import prompt
from potager.games.nabis.table.score_sheet import score_sheet
from potager.games.nabis.table.status_schema import NabisStatus
from potager.games.nabis.table.terminal import text_scene
from potager.games.nabis.table.whole_draft import drafted
from potager.games.nabis.table.zones import Viewers, shared_zones
from potager.model.by_hand_prompt import is_by_hand, with_controls
from potager.model.events import Common


class NabisPresenter(Presenter):
    def __init__(self, state: NabisState) -> None:
        self.state = state
        self._board = state._board
        self._narrator = NabisNarrator(self._board)
        self._viewers = Viewers()
        self._board.listener = self._narrator

    @property
    def mid_action(self) -> bool:
        board = self._board
        return bool(board.owed or board.frames) or board.phase is b.DECLARING_ATTACKERS

    def opening(self) -> list[Event]:
        board = self._board
        for seat, deck in enumerate(board.options.deck_lists):
            self._narrator.say([Mention(seat), " brought the deck ", f"{deck.name}."])
        if board.phase is not b.REDRAWING:
            board.emit(Common.TURN_BEGAN, board.turn)
            # The deal runs on to the first decision before anything listens.
            if not board.turns_taken and len(board.active.hand) == OPENING_HAND + 1:
                self._narrator.recall_draw(board.turn, board.active.hand[-1])
        return self._narrator.take_events()

    def play(self, move: int, touched: str | None = None) -> list[Event]:
        self.state.apply(move)
        return self._narrator.take_events()

    def status(self) -> NabisStatus:
        return foreseen(self._board)

    def zones(self) -> Zones:
        return shared_zones(self._board)

    def own_zones(self, seat: int | None) -> Zones:
        return self._viewers.own_zones(self._board, seat)

    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        return with_controls(self.state, names, draft, lambda: prompt(self._board, names, draft))

    def drafted(self, moves: Sequence[str]) -> Choice | None:
        return None if is_by_hand(self.state, moves) else drafted(self._board, moves)

    def window(self) -> Window | None:
        board, state = self._board, self.state
        if not board.phase.is_window or self.mid_action or is_by_hand(state, []):
            return None
        return Window(STOPS[board.phase, state.to_move == board.turn].key, "pass", len(state._moves()) > 1)

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._board)

    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene:
        return text_scene(self._board, seat, names)
