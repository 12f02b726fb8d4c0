"""Watches one game for loops, and for the limits that keep the rules from going on for ever."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from potager.engine.game import State
from potager.engine.playtest import Playtest
from potager.model.abilities import NOT_BEGUN, Frame
from potager.model.cards import NO_CARD
from potager.model.game import BoardState
from potager.model.watch import Watch

MAX_CARDS_NAMED = 6
_FREE_TAKES = 25  # So many of one card in a turn are a loop, even if it has no ability.
_PATIENCE = 20  # After so many rounds of a loop, a bot is asked less and less often.
_BUSY = 0.1  # A card with this share of a turn's steps is named when the turn meets a limit.


class _Run(NamedTuple):
    """The latest times that a step came round with nothing used up."""

    frame: Frame
    means: tuple[int, ...]
    rounds: int
    start: int  # Its place in the watch's trail.


class Loop(NamedTuple):
    turn: int
    rounds: int


class Lookout:
    """A loop is a step that comes round several times in a turn, while its seat uses nothing up.

    Ten copies of a card, a trigger for each of ten deaths, or ten payments all run something down.
    """

    def __init__(self, playtest: Playtest, state: State) -> None:
        self.loops: dict[tuple[str, ...], Loop] = {}  # By their cards.
        self.limits: dict[str, tuple[str, ...]] = {}  # The cards behind each.
        self.is_in_long_loop = False
        self._playtest, self._state = playtest, state
        self._answers: dict[tuple[int, ...], tuple[int, int]] = {}  # The last, and the times asked.
        self._runs: dict[tuple[int, int, int, int], _Run] = {}
        self._cards: dict[tuple[int, int, int, int], tuple[str, ...]] = {}  # Of runs that are loops.
        self._watch = Watch(2, self._on_repeat, self._on_limit)
        self._board = state._face_up if isinstance(state, BoardState) else None
        if not hasattr(self._board, "watch"):
            self._board = None
        if self._board is not None:
            self._board.watch = self._watch

    def close(self) -> None:
        if self._board is not None:
            self._board.watch = None

    def end_turn(self, turn: int, taken: list[tuple[int, str]]) -> None:
        """`taken` is each card that was bought or played in it, with its seat."""
        if self.is_in_long_loop:
            self.is_in_long_loop, self._answers = False, {}
        if len(taken) >= _FREE_TAKES and not any(loop.turn == turn for loop in self.loops.values()):
            often = Counter(card for _, card in taken).most_common(MAX_CARDS_NAMED)
            if cards := tuple(sorted(card for card, times in often if times >= _FREE_TAKES)):
                self.loops[cards] = Loop(turn, often[0][1])

    def answer(self, ask: Callable[[], int]) -> int:
        """In a long loop, a bot mostly answers as it did last. It would play the loop out for each answer."""
        if self._board is None or not self._board.frames:
            return ask()
        frame = self._board.frames[-1]
        question = (frame.seat, frame.card, frame.ability.number, frame.at, *self._state._moves())
        move, times = self._answers.get(question, (0, 0))
        if times.bit_count() <= 1:
            move = ask()
        self._answers[question] = move, times + 1
        return move

    def reach_limit(self, most: int, what: str, cards: list[str]) -> None:
        """A limit that names no card is put down to a loop of the same turn, if there is one."""
        looping = [
            card for each, loop in self.loops.items() if loop.turn == self._state._turn for card in each
        ]
        self.limits.setdefault(f"{most:,} {what}", tuple(sorted({*cards, *looping}))[:MAX_CARDS_NAMED])

    def _on_limit(self, most: int, what: str, card: int) -> None:
        assert self._board is not None
        if f"{most:,} {what}" not in self.limits:
            trail = self._watch.trail if self._watch.turn == self._board.turns_taken else []
            least = max(self._playtest.loop_rounds, _BUSY * len(trail))
            self.reach_limit(most, what, self._board.named([card] * (card != NO_CARD) + _often(trail, least)))

    def _on_repeat(self, frame: Frame, times: int) -> None:
        board, trail = self._board, self._watch.trail
        assert board is not None
        step = (frame.seat, frame.card, frame.ability.number, frame.at)
        run = self._runs.get(step) if times > 2 else None
        if run is not None and run.frame is frame:
            return  # One more answer to the same step.
        if run is None:
            self._cards.pop(step, None)
        if cards := self._cards.get(step):
            self.is_in_long_loop |= times > _PATIENCE
            if times > self.loops[cards].rounds:
                self.loops[cards] = Loop(board.turns_taken, times)
            return
        waiting = sum(each.ability is frame.ability and each.at == NOT_BEGUN for each in board.frames)
        means = (waiting, *self._playtest.means(self._state, frame.seat))
        if (
            run is None
            or any(now < was for now, was in zip(means, run.means, strict=True))
            or (frame.ability.times and frame.serial == run.frame.serial)
        ):
            self._runs[step] = _Run(frame, means, 2 if run is None else 1, len(trail))
            return
        run = self._runs[step] = _Run(frame, means, run.rounds + 1, run.start)
        if run.rounds >= self._playtest.loop_rounds:
            # A card's abilities may pile up beneath the loop, to resolve only when it is over.
            due = [each.card for each in board.frames if each.at == NOT_BEGUN]
            busy = _often(trail[run.start :] + due, run.rounds - 2) or [frame.card]
            cards = self._cards[step] = tuple(sorted(board.named(busy)))
            self.loops[cards] = max(
                Loop(board.turns_taken, times), self.loops.get(cards, Loop(0, 0)), key=_rounds
            )


def _rounds(loop: Loop) -> int:
    return loop.rounds


def _often(trail: list[int], least: float) -> list[int]:
    return [card for card, times in Counter(trail).most_common(MAX_CARDS_NAMED) if times >= least]
