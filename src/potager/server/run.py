"""Moves played on a spare copy of a table. They count once the table commits them, all together."""

from typing import Literal

import potager
from potager.bots import Bot
from potager.engine.errors import IllegalMove, quoted
from potager.engine.events import Event
from potager.engine.game import Game
from potager.engine.passing import Passing
from potager.engine.records import Sight, Step, changes_between, sight_of
from potager.engine.stage import Stage
from potager.engine.undo import undo_points, undo_points_after_pass
from potager.server.store import Progress, Setup, UndoPoint

# What a table waits for: a person's answer, a window's time to run out, or a move that the server makes.
Wait = Literal["answer", "countdown", "server", "nothing"]


def waits_for(stage: Stage, people: list[int], passing: dict[int, Passing]) -> Wait:
    """Among people, this never depends on what a hand holds."""
    state = stage.state
    if state.is_over:
        return "nothing"
    if state.to_move not in people:
        return "server"
    window, settings = stage.window(), passing.get(state.to_move, Passing())
    if window is None or settings.insists(window):
        return "answer"
    if len(people) > 1:
        return "countdown"
    return "answer" if settings.asks(window) else "server"


class Run:
    """It touches nothing of the table's, so it can be played on another thread."""

    def __init__(
        self, game: Game, setup: Setup, people: list[int], start: Progress, stage: Stage, sight: Sight
    ) -> None:
        self.start = start
        self.stage = stage
        self.sight = sight
        self.entries: list[Step] = []
        self.passing = start.passing
        self._undo = start.undo
        self._game = game
        self._setup = setup
        self._people = people

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]

    def progress(self) -> Progress:
        entries = self.start.entries + len(self.entries)
        return Progress(self.start.revision + 1, entries, self.stage.snapshot(), self._undo, self.passing)

    def play_chosen(self, moves: list[str], touched: str | None) -> None:
        """A person's moves, which come first in a run."""
        was_mid_action, entry = self.stage.mid_action, self._entry()
        for text in moves:
            if self._is_finished(entry):
                raise IllegalMove(f"{quoted(text)} would come after the end of your turn.")
            self._play(entry, self.stage.state.parse_move(text), touched)
        before = UndoPoint(self.start.entries, self.start.snapshot)
        self._add(entry, undo_points(self._undo, before, was_mid_action, entry.events))

    def play_bot(self) -> None:
        """The bot to move plays on until somebody else has a decision."""
        bot, entry, only_passed = self._bot(), self._entry(), True
        while not self._is_finished(entry):
            move = self._choice(bot)
            only_passed = only_passed and self._is_pass(move)
            self._play(entry, move, None)
        self._add(entry, undo_points_after_pass(self._undo, entry.events) if only_passed else [])

    def pass_window(self) -> None:
        window, entry = self.stage.window(), self._entry()
        assert window is not None
        self._play(entry, self.stage.state.parse_move(window.passing), None)
        self._add(entry, undo_points_after_pass(self._undo, entry.events))

    def pass_on(self) -> None:
        """Make every pass that takes no time, so that no screen is shown a window that nobody wants."""
        while self.stage.window() and waits_for(self.stage, self._people, self.passing) == "server":
            if self.stage.state.to_move not in self._people and not self._is_pass(self._choice(self._bot())):
                return
            self.pass_window()

    def _bot(self) -> Bot:
        seat = self._setup.seats[self.stage.state.to_move]
        return potager.bot(seat.bot, seed=self._setup.seed + self.start.entries + len(self.entries))

    def _choice(self, bot: Bot) -> int:
        state = self.stage.state
        return bot.choose(self._game, state.view(state.to_move))

    def _is_pass(self, move: int) -> bool:
        window = self.stage.window()
        return window is not None and self.stage.state.move_text(move) == window.passing

    def _entry(self) -> Step:
        return Step(self.stage.state.to_move, [], [])

    def _is_finished(self, entry: Step) -> bool:
        """An entry never runs past the end of a turn, or into another seat's decision."""
        state = self.stage.state
        return state.is_over or state.to_move != entry.seat or any(event.opens_turn for event in entry.events)

    def _play(self, entry: Step, move: int, touched: str | None) -> None:
        entry.moves.append(self.stage.state.move_text(move))
        entry.events += self.stage.play(move, touched)

    def _add(self, entry: Step, undo: list[UndoPoint]) -> None:
        among_people = len(self._people) > 1
        before, self.sight = self.sight, sight_of(self.stage, self._game.players)
        entry.changes = changes_between(before, self.sight, entry.events)
        self.entries.append(entry)
        # Nobody takes back another person's move, or their own once another has had the chance to answer it.
        self._undo = [] if among_people and self.stage.state.to_move != entry.seat else undo
        self.passing = {
            seat: settings.after(seat, self.stage, entry.events, among_people)
            for seat, settings in self.passing.items()
        }
