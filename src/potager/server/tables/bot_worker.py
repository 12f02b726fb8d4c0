"""A process in which bots think. It answers its standard input, and exits when that closes."""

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
from potager.bots.pauses import PacedBot, TimeSpent
from potager.engine.abridging import MAX_EVENTS, MAX_TOLD
from potager.engine.steps import Step
from potager.server.registry import GameSpec, load_game
from potager.server.tables.steps import is_finished, play_into


class BotRequest(Struct, tag=True):
    spec: GameSpec
    snapshot: bytes
    bot: str
    seed: int
    time_spent: TimeSpent | None = None


class HintRequest(Struct, tag=True):
    spec: GameSpec
    snapshot: bytes
    names: list[str]


class BotStep(Struct):
    moves: list[str]
    wait: float  # Seconds, before the moves are shown.
    time_spent: TimeSpent


class WorkerReply(Struct):
    step: BotStep | None = None
    hint: Hint | None = None
    error: str = ""


LENGTH_BYTES = 4
_MAX_EVENTS = MAX_EVENTS - MAX_TOLD
_MAX_SECONDS = 0.1
_REQUESTS: msgspec.msgpack.Decoder[BotRequest | HintRequest] = msgspec.msgpack.Decoder(
    BotRequest | HintRequest
)


def framed(message: BotRequest | HintRequest | WorkerReply) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(LENGTH_BYTES) + body


def think(request: BotRequest) -> BotStep:
    """The next step of the seat to move.

    At a window that is one move, as somebody's own move is waiting to be shown. A bot that searches stops
    after each action, so that the table can show it while the next is thought out. Any bot stops once the
    step is long, as the server must play it again in one go.
    """
    loaded = load_game(request.spec)
    bot = PacedBot(potager.bot(request.bot, seed=request.seed), loaded.kit.about, request.time_spent)
    presenter = loaded.restore(request.snapshot)
    step, waits, is_window = Step(presenter.state.to_move, [], []), 0.0, presenter.window() is not None
    spent = 0.0
    while not is_finished(presenter, step) and len(step.events) < _MAX_EVENTS and spent < _MAX_SECONDS:
        move, wait = bot.decide(loaded.game, presenter)
        began = time.thread_time()
        play_into(presenter, step, move)
        spent += time.thread_time() - began
        waits += wait
        if is_window or (bot.searches and not presenter.mid_action):
            break
    return BotStep(step.moves, waits, bot.time_spent)


def _handle(request: BotRequest | HintRequest) -> WorkerReply:
    if isinstance(request, BotRequest):
        return WorkerReply(step=think(request))
    loaded = load_game(request.spec)
    return WorkerReply(hint=hint(loaded.kit, loaded.game, loaded.restore(request.snapshot), request.names))


def _listen(requests: queue.SimpleQueue[bytes]) -> None:
    """On a thread of its own, so that even a bot in mid-search exits when the server is killed."""
    while length := sys.stdin.buffer.read(LENGTH_BYTES):
        requests.put(sys.stdin.buffer.read(int.from_bytes(length)))
    os._exit(0)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    while True:
        try:
            reply = _handle(_REQUESTS.decode(requests.get()))
        except Exception:
            reply = WorkerReply(error=traceback.format_exc().strip())
        try:
            replies.write(framed(reply))
            replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
