"""A board as JSON, whole or as one viewer knows it, and back again."""

from typing import Annotated, Any, Final, Literal, final

from msgspec import Meta

from potager.engine.chance import Chance, seeded
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.schemas import read_form
from potager.model.board import Board
from potager.model.by_hand_fields import BY_HAND
from potager.model.fields import (
    REQUIRED,
    WHOLE,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    checked_seat,
    number,
    subscript,
)
from potager.model.zones import SPECTATOR, viewer_of


def _chance_of(board: Board, context: Context) -> str:
    return f"{int(board.chance.state):016x}"


def _read_chance(board: Board, state: str | None, context: Context) -> None:
    board.chance = seeded(board.seed) if state is None else Chance(int(state, 16))


def _viewer_of(board: Board, context: Context) -> int | None:
    return None if context.viewer == SPECTATOR else context.viewer


def _turn_of(board: Board, context: Context) -> int:
    return board.turn


def _read_turn(board: Board, seat: int, context: Context) -> None:
    board.give_turn(checked_seat(seat, context))


_HEX: Final = subscript(Annotated, str, Meta(pattern=r"\A[0-9a-f]{16}\Z"))

# What every board has. A game lists these among its own.
SEED: Final = Field("seed", int, 0).only_in_positions()
CHANCE: Final = Computed("chance", _HEX | None, None, _chance_of, _read_chance).only_in_positions()
VIEWER: Final = Computed("seat", int | None, REQUIRED, _viewer_of).only_in_views()
TURN: Final = Computed("turn", int, 0, _turn_of, _read_turn)
TURNS_TAKEN: Final = number("turns_taken")


def version(latest: int) -> Field:
    """Every version up to this one can be read."""
    kind = subscript(Literal, *range(1, latest + 1))
    return Computed("version", kind, latest, lambda board, context: latest).only_in_positions()


@final
class Format:
    """Reading fills an empty board, and returns the JSON's form for the checks that span several fields."""

    def __init__(self, fields: Fields) -> None:
        self.fields: Final = Fields(*fields.all, BY_HAND)

    def position(self, board: Board) -> Json:
        return self.fields.write(board, Context(board, WHOLE))

    def view(self, board: Board, seat: int | None) -> Json:
        return self.fields.write(board, Context(board, viewer_of(seat)))

    def read_position(self, board: Board, position: object) -> Any:
        form = read_form(position, self.fields.form(False), "Position")
        self._read(form, Context(board, WHOLE), "Position")
        return form

    def read_view(self, board: Board, view: object) -> Any:
        """Each card that the view hides is `UNKNOWN` on the board."""
        form: Any = read_form(view, self.fields.form(True), "View")
        if form.seat is not None and not 0 <= form.seat < board.seats:
            raise position_error("seat", f"seats run from 0 to {board.seats - 1}.", "View")
        self._read(form, Context(board, viewer_of(form.seat)), "View")
        return form

    def _read(self, form: Any, context: Context, what: str) -> None:
        try:
            self.fields.read(context.board, form, context)
        except FieldError as error:
            raise position_error(error.path, error.cause, what) from None


def position_error(where: str, cause: str, what: str = "Position") -> BadInput:
    return BadInput(f"{what}, at {where}: {cause}")
