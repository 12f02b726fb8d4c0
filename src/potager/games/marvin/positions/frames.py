"""The fields of an ability that is under way, or that goes on applying."""

from typing import Any, Final

from potager.engine.errors import quoted
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions.common import When, board_of
from potager.games.marvin.rules import board as b
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.slot import Slot, find
from potager.games.marvin.rules.standing import Standing
from potager.games.marvin.rules.verb import MAX_AMOUNT, place_mark, verb_of
from potager.model import nesting
from potager.model.abilities import Frame
from potager.model.fields import (
    Computed,
    Context,
    FieldError,
    Fields,
    checked_seat,
    list_of,
    whole_number,
)
from potager.model.nesting import Items, inside


def _seat_of(frame: Frame, context: Context) -> int:
    return frame.seat


def _read_seat(frame: Frame, seat: int | None, context: Context) -> None:
    frame.seat = frame.seat if seat is None else checked_seat(seat, context)


def _read_reacting_seat(frame: Frame, seat: int | None, context: Context) -> None:
    _read_seat(frame, seat, context)
    if (frame.seat != context.board.turn) != (frame.ability.trigger is c.ATTACKED):
        raise FieldError("a reaction is a rival's, and any other ability is the active player's.")


def _index_of(frame: Frame, context: Context) -> int | None:
    """Cards that are out are counted on from the end of the hand."""
    board = board_of(context)
    index = find(_face_up(board, frame), frame.serial)
    return None if index < 0 else index


def _face_up(board: Board, frame: Frame) -> list[Slot]:
    player = board.players[frame.seat]
    return player.hand + player.lasting if board.card(frame.card).is_played else board.zone


def _read_index(frame: Frame, index: int | None, context: Context) -> None:
    board = board_of(context)
    slots = _face_up(board, frame)
    if index is not None:
        if index >= len(slots) or slots[index].number != frame.card:
            raise FieldError(f"{board.card(frame.card).name} is not at index {index}.")
        frame.serial = slots[index].serial


def _where(it: int, context: Context) -> int | str | None:
    """An index in the Zone, or the name of another place."""
    if it < 0:
        return b.PLACES[-1 - it].name
    index = find(board_of(context).zone, it) if it else -1
    return None if index < 0 else index


def _it_at(where: int | str | None, context: Context) -> int:
    zone, places = board_of(context).zone, {place.name: place for place in b.PLACES}
    if isinstance(where, str) and where in places:
        return place_mark(places[where])
    if isinstance(where, int) and where < len(zone):
        return zone[where].serial
    if where is not None:
        raise FieldError(f"{quoted(where)} is neither an index in the Zone nor a place.")
    return 0


def _read_it(frame: Frame, where: int | str | None, context: Context) -> None:
    frame.it = _it_at(where, context)


def _read_chosen(frame: Frame, places: list[int | str | None], context: Context) -> None:
    frame.chosen = [_it_at(where, context) for where in places]


_WHERE: Final = whole_number() | str | None
_INDEX: Final = Computed("index", whole_number() | None, None, _index_of, _read_index)
FRAME: Final = Fields(
    nesting.FRAME_CARD,
    When(
        lambda frame: frame.ability.trigger is c.ATTACKED,
        Computed("seat", int | None, None, _seat_of, _read_reacting_seat),
    ),
    _INDEX,
    nesting.FRAME_ABILITY,
    nesting.FRAME_STEP,
    Computed("it", _WHERE, None, lambda frame, context: _where(frame.it, context), _read_it, "recalls"),
    Computed(
        "chosen",
        list_of(_WHERE),
        [],
        lambda frame, context: [_where(it, context) for it in frame.chosen],
        _read_chosen,
        "recalls",
    ),
)


def _new_standing(form: Any, context: Context) -> Standing:
    board = board_of(context)
    card = board.card(context.card(form.card))
    steps = card.abilities[form.ability].steps if form.ability < len(card.abilities) else []
    at = form.step or 0
    what = verb_of(steps[at]).stands(steps[at]) if at < len(steps) else -1
    if what < 0:
        raise FieldError(f"{card.name} has no such step that goes on applying.")
    return Standing(what, Frame(board.turn, card.number, 0, card.abilities[form.ability], at), form.amount)


_SOURCE: Final = Fields(
    nesting.FRAME_CARD,
    Computed("seat", int | None, None, _seat_of, _read_seat),
    _INDEX,
    nesting.FRAME_ABILITY,
    nesting.FRAME_STEP,
)


def _add_standing(board: Board, each: Standing) -> None:
    board.standing = [*board.standing, each]


_AMOUNT: Final = Computed("amount", whole_number(1, MAX_AMOUNT), 1, lambda each, _: each.amount)
STANDING: Final = When(
    lambda board: board.standing,
    Items("standing", Fields(*inside("frame", _SOURCE), _AMOUNT), _new_standing, _add_standing),
)
