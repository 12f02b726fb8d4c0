"""Moves that are played on a table's presenter. They count once the table has saved them, all together."""

import math
import time
from typing import Literal

import msgspec
from msgspec.structs import replace

from potager.engine.abridging import abridged
from potager.engine.errors import IllegalMove, quoted
from potager.engine.events import Event
from potager.engine.passing import Passing
from potager.engine.presenter import Presenter
from potager.engine.steps import Step, VisibleState, changes_between, visible_state
from potager.engine.undo import undo_points, undo_points_after_pass, undo_stop
from potager.server.packing import packed
from potager.server.store.tables import Progress, Setup, UndoPoint
from potager.server.tables.stand_ins import credit_stand_ins
from potager.server.tables.steps import is_finished, play_into

# What a table waits for: a person's answer, a window's time to run out, or a move that the server makes.
Wait = Literal["answer", "countdown", "server", "nothing"]
USUAL_PASSING = Passing()
MAX_UNDO_BYTES = 1_000_000
MAX_SECONDS_A_MESSAGE = 2  # Of processor time. Other tables wait meanwhile.


def people_playing(setup: Setup, progress: Progress) -> list[int]:
    return [seat for seat, each in enumerate(setup.seats) if each.bot is None and seat not in progress.away]


def is_paused(setup: Setup, progress: Progress) -> bool:
    """With every person away, the bots wait, unless all have resigned and so nobody is expected back."""
    return "timed_out" in progress.away.values() and not people_playing(setup, progress)


def waits_for(presenter: Presenter, people: list[int], passing: dict[int, Passing]) -> Wait:
    """Among people, this never depends on what a hand holds."""
    state = presenter.state
    if state.is_over:
        return "nothing"
    if state.to_move not in people:
        return "server"
    window = presenter.window()
    if window is None or (settings := passing.get(state.to_move, USUAL_PASSING)).insists(window):
        return "answer"
    if len(people) > 1:
        return "server" if settings.stops.get(window.stop) == "never" else "countdown"
    return "answer" if settings.asks(window) else "server"


def snapshot_of(presenter: Presenter) -> msgspec.Raw:
    return packed(presenter.snapshot())


def packed_visible_state(presenter: Presenter, setup: Setup) -> VisibleState:
    """At a table every status is packed at once, as it goes to the store and to each client."""
    visible = visible_state(presenter, len(setup.seats))
    return VisibleState(packed(visible.status), visible.zones, visible.own)


def deadline_from_now(setup: Setup) -> float | None:
    return None if setup.timer is None else time.time() + setup.timer


def _latest(points: list[UndoPoint]) -> list[UndoPoint]:
    """A turn can have thousands of actions, and every move stores all the points."""
    size = sum(len(point.snapshot) for point in points[:-1])
    while size > MAX_UNDO_BYTES:
        size, points = size - len(points[0].snapshot), points[1:]
    return points


class PendingMoves:
    def __init__(self, setup: Setup, start: Progress, presenter: Presenter, visible: VisibleState) -> None:
        self.presenter = presenter
        self.visible = visible
        self.steps: list[Step] = []
        self.passing = start.passing
        self.people = people_playing(setup, start)
        self._setup = setup
        self._start = start
        self._undo = start.undo
        self._undo_stop = start.undo_stop

    @property
    def events(self) -> list[Event]:
        return abridged([event for step in self.steps for event in step.events])

    def progress(self) -> Progress:
        return replace(
            self._start,
            revision=self._start.revision + 1,
            entries=self._start.entries + len(self.steps),
            snapshot=snapshot_of(self.presenter),
            undo=self._undo,
            undo_stop=self._undo_stop,
            passing=self.passing,
            deadline=deadline_from_now(self._setup),
        )

    def play_chosen(self, moves: list[str], touched: str | None) -> None:
        """A person's moves, which come before any others."""
        was_mid_action = self.presenter.mid_action
        step = self._played(moves, touched, MAX_SECONDS_A_MESSAGE)
        before = UndoPoint(self._start.entries, self._start.snapshot)
        self._add(step, _latest(undo_points(self._undo, before, was_mid_action, step.events)))

    def play_unasked(self, moves: list[str]) -> None:
        """A bot's moves, or a pass that is made for a person."""
        window = self.presenter.window()
        only_passed = window is not None and all(text == window.passing for text in moves)
        step = self._played(moves, None)
        self._add(step, undo_points_after_pass(self._undo, step.events) if only_passed else [])

    def pass_window(self) -> None:
        window = self.presenter.window()
        assert window is not None
        self.play_unasked([window.passing])

    def _played(self, moves: list[str], touched: str | None, most_seconds: float = math.inf) -> Step:
        step, spent = Step(self.presenter.state.to_move, [], []), 0.0
        for text in moves:
            if is_finished(self.presenter, step):
                raise IllegalMove(f"{quoted(text)} would come after the end of your turn.")
            if spent > most_seconds:
                raise IllegalMove("These moves do too much to be made together. Send fewer at a time.")
            earlier, began = len(step.events), time.thread_time()
            play_into(self.presenter, step, self.presenter.state.parse_move(text), touched)
            # A move with no events is part of one whole, such as an attack.
            spent += time.thread_time() - began if len(step.events) > earlier else 0.0
        return step

    def _add(self, step: Step, undo: list[UndoPoint]) -> None:
        among_people, goes_on = len(self.people) > 1, not is_finished(self.presenter, step)
        before, self.visible = self.visible, packed_visible_state(self.presenter, self._setup)
        for event in step.events:
            event.status = packed(event.status)
        step.events = abridged(step.events)
        step.changes = changes_between(before, self.visible, step.events)
        credit_stand_ins(step, self._start.away)
        self.steps.append(step)
        # Nobody takes back another person's move, or their own once another has had the chance to answer it.
        had_points, self._undo = bool(self._undo), [] if among_people and not goes_on else undo
        if not self._undo:
            self._undo_stop = undo_stop(
                step.events, "other" if had_points or not goes_on else self._undo_stop
            )
        self.passing = {
            seat: settings.after(seat, self.presenter, step.events, among_people)
            for seat, settings in self.passing.items()
        }
