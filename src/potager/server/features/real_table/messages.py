"""What the pages for a real table and the server say to each other."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from potager.engine.presenter import ScoreSheet
from potager.server.protocol import SetSummary

_Text = Annotated[str, Meta(max_length=200)]


class PadEntry(Struct, forbid_unknown_fields=True):
    game: str
    names: list[_Text]  # Of the players, without the seats that the rules play.
    options: dict[str, Any]
    position: dict[str, Any]
    card_set: str | None = None


class PadResult(Struct):
    names: list[str]
    sheet: ScoreSheet
    verdict: str
    doubts: list[str]  # What looks like a slip of the finger.


class TypedCosts(Struct, forbid_unknown_fields=True):
    game: str
    costs: dict[_Text, _Text]  # By card, as a sheet would have them.
    card_set: str | None = None  # The set to change. Without one, a copy of the built-in set.


class CheckedCosts(Struct):
    faults: dict[str, str]  # By card.
    kept: SetSummary | None = None
