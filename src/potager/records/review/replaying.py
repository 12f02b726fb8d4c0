"""Plays a record again under today's rules, one decision at a time."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event, Shift
from potager.engine.game import Game, State
from potager.engine.kit import Kit
from potager.records.schema import Record
from potager.records.shortening import is_shortened
from potager.records.starts import beginning

MAX_MOVES = 5_000


class Decision(NamedTuple):
    """A whole action, such as a purchase with its payment. It ends early where a card comes to light."""

    seat: int
    before: State
    after: State
    moves: list[int]
    events: list[Event]
    line: int  # How many lines of the log are complete before it.
    last_line: int  # And after it.

    @property
    def reveals(self) -> bool:
        return any(event.reveals or event.opens_turn for event in self.events)


class _Move(NamedTuple):
    seat: int | None
    text: str
    step: int
    ends_step: bool


class Outdated(BadInput):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"This record can be watched, but no longer played again under today’s rules: {cause}"
        )


class Replayer:
    """`presenter` stands after the last decision that was given out."""

    def __init__(self, kit: Kit, game: Game, record: Record) -> None:
        self._record = record
        self._moves = [
            _Move(step.seat, text, number, index == len(step.moves) - 1)
            for number, step in enumerate(record.steps)
            for index, text in enumerate(step.moves)
        ]
        if len(self._moves) > MAX_MOVES:
            raise BadInput(
                f"This game has {len(self._moves):,} moves. At most {MAX_MOVES:,} can be played again."
            )
        if is_shortened(record.steps):
            raise BadInput("This game was too long to keep whole, so it can’t be played again.")
        try:
            self.presenter, _ = beginning(kit, game, record.seed, record.start)
        except BadInput as error:
            raise Outdated(str(error)) from None
        if (game.players, len(self.presenter.state.scores())) != (len(record.bots), len(record.names)):
            raise Outdated("its options are for another number of seats.")
        self._groups = {face.name: face.group for face in record.faces}
        self._starts = [0, *accumulate(len(step.events) for step in record.steps)]
        self._complete = _lines_complete([event for step in record.steps for event in step.events])
        self._told: list[Event] = []  # In the step under way.
        self.line = self._complete[self._starts[1]]

    def decisions(self) -> Iterator[Decision]:
        """Raises `Outdated` where today's rules give another game."""
        presenter, index = self.presenter, 0
        before = presenter.state.copy()
        while index < len(self._moves):
            decision = Decision(before.to_move, before, before, [], [], self.line, self.line)
            goes_on = True
            while goes_on:
                move = self._legal(self._moves[index])
                was_drafted = presenter.drafted([presenter.state.move_text(move)]) is not None
                decision.moves.append(move)
                decision.events.extend(self._play(index, move))
                index += 1
                goes_on = not decision.reveals and self._goes_on(decision.seat, index, was_drafted)
            before = presenter.state.copy()
            yield decision._replace(after=before, last_line=self.line)
        sheet = self._record.sheet
        if (presenter.score_sheet().totals, presenter.state.winners()) != (sheet.totals, sheet.winners):
            raise Outdated("the game would end with another score.")

    def _goes_on(self, seat: int, index: int, was_drafted: bool) -> bool:
        presenter = self.presenter
        if index == len(self._moves) or presenter.state.is_over or presenter.state.to_move != seat:
            return False
        if presenter.mid_action or not was_drafted:
            return presenter.mid_action
        return presenter.drafted([presenter.state.move_text(self._legal(self._moves[index]))]) is not None

    def _legal(self, made: _Move) -> int:
        move = self._parsed(made)
        if move is None:
            raise Outdated(f"after line {self.line} of the log, its next move is not legal.")
        return move

    def _parsed(self, made: _Move) -> int | None:
        state = self.presenter.state
        try:
            return state.parse_move(made.text) if made.seat == state.to_move else None
        except IllegalMove:
            return None

    def _pass_new_windows(self, following: _Move) -> list[Event]:
        """Today's rules may open a window that the game never had, and so nobody used."""
        events: list[Event] = []
        while (window := self.presenter.window()) and self._parsed(following) is None:
            events += self.presenter.play(self.presenter.state.parse_move(window.passing))
        return events

    def _play(self, index: int, move: int) -> list[Event]:
        made = self._moves[index]
        kept = self._record.steps[made.step].events
        # Which of several like cards was touched is not stored, but it is the next one that moved.
        due = _shifts(kept)[len(_shifts(self._told)) :]
        events = self.presenter.play(move, due[0].card if due else None)
        if index + 1 < len(self._moves):
            events += self._pass_new_windows(self._moves[index + 1])
        self._told += events
        told = len(kept) if made.ends_step else min(len(self._told), len(kept))
        if made.ends_step:
            if self._cards_moved(self._told) != self._cards_moved(kept):
                raise Outdated(f"after line {self.line} of the log, other cards would move.")
            self._told = []
        self.line = self._complete[self._starts[made.step] + told]
        return events

    def _cards_moved(self, events: list[Event]) -> Counter[tuple[str | None, str, str]]:
        return Counter((self._groups.get(each.card), each.source, each.target) for each in _shifts(events))


def game_of(kit: Kit, record: Record) -> Game:
    try:
        return kit.load(record.options, record.cards)
    except BadInput as error:
        raise Outdated(str(error)) from None


def _shifts(events: list[Event]) -> list[Shift]:
    return [shift for event in events for shift in (event.private or event.public).shifts]


def _lines_complete(events: list[Event]) -> list[int]:
    """After none of the events, after one, and so on. A line that is yet to be continued does not count."""
    lines = list(accumulate((bool(each.public.words) and not each.continues for each in events), initial=0))
    is_open = False
    for index in reversed(range(len(events))):
        if events[index].public.words:
            is_open = events[index].continues
        lines[index] = max(1, lines[index] - is_open)
    return lines
