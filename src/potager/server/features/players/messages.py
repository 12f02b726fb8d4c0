"""What the page and the server say of a player's own things."""

from typing import Annotated

from msgspec import Meta, Struct

_Id = Annotated[str, Meta(max_length=200)]
_Ids = Annotated[list[_Id], Meta(max_length=500)]


class BrowserSeat(Struct, forbid_unknown_fields=True):
    table: _Id
    token: _Id
    hidden: bool


class BrowserLists(Struct, forbid_unknown_fields=True):
    """What version 1 of the browser's storage held, each list with the latest first."""

    seats: Annotated[list[BrowserSeat], Meta(max_length=500)]
    tables: _Ids
    sets: _Ids
    decks: _Ids


class TakenOver(Struct):
    ids: list[str]  # Those that the browser can now forget.
