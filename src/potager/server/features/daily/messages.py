"""What the page and the server say of the daily deal, and of games that one person played against bots."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from potager.engine.passing import When


class Deal(Struct):
    game: str
    rival: str  # A level, or the name of the seat that the rules play.
    decks: list[str]  # The player's first.


class Today(Struct):
    day: str
    seconds_left: float
    deals: list[Deal]


class NewDaily(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    stops: dict[str, When] = {}


class DealtDaily(Struct):
    id: str
    token: str
    day: str


class AskResults(Struct, forbid_unknown_fields=True):
    ids: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=50)]


class DailyTry(Struct):
    day: str
    turns: int
    undos: int


class Result(Struct):
    id: str
    game: str
    rival: str  # The strongest level at the table, or the name of the seat that the rules play.
    seats: int
    outcome: Literal["won", "lost", "drawn"]
    score: int
    rival_score: int  # The best of the other sides'.
    resigned: bool
    finished: float
    daily: DailyTry | None
    replay: str | None = None
