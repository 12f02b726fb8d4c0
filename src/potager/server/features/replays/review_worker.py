"""A process that reviews the record on its standard input, and leaves if that closes."""

import os
import signal
import sys
import threading

import msgspec

from potager.engine.errors import BadInput
from potager.records.review.reviewing import review
from potager.records.schema import Record
from potager.server.features.replays.messages import Reviewing


def _exit_with_the_server() -> None:
    os.read(0, 1)
    os._exit(0)


def _send(status: Reviewing) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(status) + b"\n")
    sys.stdout.buffer.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)  # Below the bots of live tables.
    record = msgspec.json.decode(sys.stdin.buffer.readline(), type=Record)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    try:
        _send(Reviewing(1.0, review=review(record, lambda done: _send(Reviewing(round(done, 3))))))
    except BadInput as error:
        _send(Reviewing(1.0, refusal=str(error)))


if __name__ == "__main__":
    _serve()
