"""A process in which bots think. It answers its standard input, and leaves when that closes."""

import os
import queue
import signal
import sys
import threading
import time
import traceback

import msgspec
from msgspec import Struct

import potager
from potager.bots.hints import Hint, hint
from potager.bots.pauses import Account, PacedBot
from potager.engine.abridging import MAX_EVENTS, MAX_TOLD
from potager.engine.steps import Step
from potager.server.registry import Label, open_box
from potager.server.tables.steps import is_finished, play_into


class Question(Struct, tag=True):
    label: Label
    snapshot: bytes
    bot: str
    seed: int
    account: Account | None = None


class HintQuestion(Struct, tag=True):
    label: Label
    snapshot: bytes
    names: list[str]


class Thought(Struct):
    moves: list[str]
    wait: float  # Seconds, before the moves are shown.
    account: Account


class Answer(Struct):
    thought: Thought | None = None
    hint: Hint | None = None
    fault: str = ""


LENGTH_BYTES = 4
_MAX_EVENTS = MAX_EVENTS - MAX_TOLD
_MAX_SECONDS = 0.1
_QUESTIONS: msgspec.msgpack.Decoder[Question | HintQuestion] = msgspec.msgpack.Decoder(
    Question | HintQuestion
)


def framed(message: Question | HintQuestion | Answer) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(LENGTH_BYTES) + body


def think(question: Question) -> Thought:
    """The next step of the seat to move.

    At a window that is one move, as somebody's own move is waiting to be shown. A bot that searches stops
    after each action, so that the table can show it while the next is thought out. Any bot stops once the
    step is long, as the server must play it again in one go.
    """
    box = open_box(question.label)
    bot = PacedBot(potager.bot(question.bot, seed=question.seed), box.kit.about, question.account)
    presenter = box.restore(question.snapshot)
    step, waits, is_window = Step(presenter.state.to_move, [], []), 0.0, presenter.window() is not None
    spent = 0.0
    while not is_finished(presenter, step) and len(step.events) < _MAX_EVENTS and spent < _MAX_SECONDS:
        move, wait = bot.decide(box.game, presenter)
        began = time.thread_time()
        play_into(presenter, step, move)
        spent += time.thread_time() - began
        waits += wait
        if is_window or (bot.searches and not presenter.mid_action):
            break
    return Thought(step.moves, waits, bot.account)


def _answer(question: Question | HintQuestion) -> Answer:
    if isinstance(question, Question):
        return Answer(thought=think(question))
    box = open_box(question.label)
    return Answer(hint=hint(box.kit, box.game, box.restore(question.snapshot), question.names))


def _listen(questions: queue.SimpleQueue[bytes]) -> None:
    """On a thread of its own, so that even a bot deep in thought leaves when the server is killed."""
    while length := sys.stdin.buffer.read(LENGTH_BYTES):
        questions.put(sys.stdin.buffer.read(int.from_bytes(length)))
    os._exit(0)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[questions], daemon=True).start()
    while True:
        try:
            answer = _answer(_QUESTIONS.decode(questions.get()))
        except Exception:
            answer = Answer(fault=traceback.format_exc().strip())
        try:
            answers.write(framed(answer))
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
