"""Plays a game and keeps its steps, with no server."""

from typing import NamedTuple

import msgspec

from potager.engine.abridging import abridged
from potager.engine.events import Event
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.engine.presenter import Presenter
from potager.engine.steps import Step, changes_between, opening_step, visible_state
from potager.records.schema import LIMITS, Record, record_of
from potager.records.shortening import shortened


class Mark(NamedTuple):
    steps: list[Step]  # The recorder's own list, which only grows until it is shortened.
    length: int
    snapshot: Json


class Recorder:
    """It takes a presenter just dealt, or any with its first step. Every move goes through `play`."""

    def __init__(self, kit: Kit, game: Game, presenter: Presenter, first: Step | None = None) -> None:
        self.presenter = presenter
        self.steps = [first or opening_step(presenter, game.players)]
        self._bytes = 0  # Of the steps since they were last shortened.
        self._kit = kit
        self._game = game
        self._visible = visible_state(presenter, game.players)

    def play(self, moves: list[str], touched: str | None = None) -> list[Event]:
        """One step of the seat to move. If a move is illegal, those before it stand, and are kept."""
        presenter = self.presenter
        step = Step(presenter.state.to_move, [], [])
        try:
            for text in moves:
                move = presenter.state.parse_move(text)
                step.moves.append(presenter.state.move_text(move))
                step.events += presenter.play(move, touched)
        finally:
            if step.moves:
                before, self._visible = self._visible, visible_state(presenter, self._game.players)
                step.events = abridged(step.events)
                step.changes = changes_between(before, self._visible, step.events)
                self._add(step)
        return step.events

    def _add(self, step: Step) -> None:
        """However long the game, little more is held than a record takes."""
        self.steps.append(step)
        self._bytes += len(msgspec.json.encode(step))
        if self._bytes > LIMITS.bytes:
            self.steps, self._bytes = shortened(self.steps, LIMITS), 0

    def mark(self) -> Mark:
        return Mark(self.steps, len(self.steps), self.presenter.snapshot())

    def go_back(self, mark: Mark) -> None:
        self.steps = mark.steps[: mark.length]
        self.presenter = self._kit.restore(self._game, mark.snapshot)
        self._visible = visible_state(self.presenter, self._game.players)

    def record(self, seed: int, names: list[str], bots: list[str | None]) -> Record:
        """The game so far, whether or not it is over."""
        return record_of(self._kit, self._game, self.presenter, list(self.steps), seed, names, bots)
