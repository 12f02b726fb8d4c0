"""A process in which bots think. It answers its standard input, and leaves when that closes."""

import os
import queue
import signal
import sys
import threading
import traceback

import msgspec
from msgspec import Struct

import potager
from potager.engine.records import Step
from potager.server.shelf import Label, open_box
from potager.server.steps import is_finished, play_into


class Question(Struct):
    label: Label
    snapshot: bytes
    bot: str
    seed: int


# The moves, or what went wrong.
Answer = list[str] | str
LENGTH_BYTES = 4


def framed(message: Question | Answer) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(LENGTH_BYTES) + body


def think(question: Question) -> list[str]:
    """The next step of the seat to move."""
    box, bot = open_box(question.label), potager.bot(question.bot, seed=question.seed)
    stage = box.restore(question.snapshot)
    seat = stage.state.to_move
    step = Step(seat, [], [])
    while not is_finished(stage, step):
        play_into(stage, step, bot.choose(box.game, stage.state.view(seat)))
    return step.moves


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
        answer: Answer
        try:
            answer = think(msgspec.msgpack.decode(questions.get(), type=Question))
        except Exception:
            answer = traceback.format_exc()
        try:
            answers.write(framed(answer))
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
