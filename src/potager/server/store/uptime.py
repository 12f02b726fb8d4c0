"""The spans of time in which a server is known to have been up."""

from sqlite3 import Connection
from typing import NamedTuple


class Span(NamedTuple):
    began: float
    ended: float


def save_span(db: Connection, span: Span) -> None:
    db.execute("INSERT OR REPLACE INTO uptime VALUES (?, ?)", span)


def load_spans(db: Connection) -> list[Span]:
    return [Span(*row) for row in db.execute("SELECT began, ended FROM uptime ORDER BY began")]
