"""The fields of a prototype's state, which follow from its zones and counters."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from potager.engine.chance import Chance
from potager.engine.errors import quoted, suggestion
from potager.engine.game import Json
from potager.model import memory, nesting
from potager.model.abilities import Frame
from potager.model.fields import (
    MAX_NUMBER,
    REQUIRED,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    OneOf,
    Seat,
    checked_seat,
    flag,
    list_of,
    number,
)
from potager.model.positions import TURN, VIEWER
from potager.model.zones import SPECTATOR, seats_in
from potager.prototype.board import PHASES, PLAYING, Board, Question
from potager.prototype.card_set import BACK
from potager.sheets.limits import MAX_CARDS

Counters = dict[str, list[Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]]]
Size = Annotated[int, Meta(ge=0, le=MAX_CARDS)]


class Known(Struct, forbid_unknown_fields=True):
    """A hidden card that somebody is sure of."""

    card: str
    place: Size | None = None  # From 0 at the top, if they know that too.
    seats: list[int | None] | None = None  # Who, in a position, unless it is everyone. None is a spectator.


def check_name(name: str, names: Any, noun: str) -> None:
    if name not in names:
        raise FieldError(f"there is no {noun} {quoted(name)}.{suggestion(name, names)}")


def _write_counters(board: Board, context: Context) -> Json:
    return {name: numbers.copy() for name, numbers in board.counters.items()}


def _read_counters(board: Board, counters: dict[str, list[int]], context: Context) -> None:
    for name, numbers in counters.items():
        check_name(name, board.counters, "counter")
        if len(numbers) != board.players:
            raise FieldError(f"expected {board.players} numbers, one a seat.", name)
        board.counters[name] = list(numbers)


class _Zones(Field):
    """Each lists its top card first. A view has only the size of those that the viewer can't see into."""

    def __init__(self) -> None:
        super().__init__("zones", dict[str, list[str]], {})

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return (dict[str, list[str] | Size], REQUIRED) if is_view else (self.kind, self.default)

    def write(self, owner: Any, context: Context) -> Any:
        return {
            zone: cards[::-1]
            if context.is_position or owner.places[zone].shows(context.viewer)
            else len(cards)
            for zone, cards in owner.zones.items()
        }

    def read(self, owner: Any, value: Any, context: Context) -> None:
        for zone, cards in value.items():
            check_name(zone, owner.zones, "zone")
            try:
                if not context.is_position and owner.places[zone].shows(context.viewer) == isinstance(
                    cards, int
                ):
                    raise FieldError("a view lists the zones that its seat sees into, and counts the others.")
                is_hidden = isinstance(cards, int)
                owner.zones[zone] = (
                    [BACK.name] * cards if is_hidden else owner.named(context.cards(cards))[::-1]
                )
            except FieldError as error:
                raise error.within(zone) from None


def _write_known(board: Board, context: Context) -> Json:
    found = {}
    for zone, cards in board.zones.items():
        if (known := board.knowledge.get(zone)) is None:
            continue
        entries: list[tuple[Json, int]] = [
            ({"card": cards[index], "place": len(cards) - 1 - index}, viewers)
            for index, viewers in sorted(known.placed.items(), reverse=True)
        ]
        unplaced = memory.entries(known.unplaced)
        unplaced = unplaced if context.is_position else sorted(unplaced)
        entries += [({"card": board.names.spelt[card]}, viewers) for card, viewers in unplaced]
        if context.is_position:
            found[zone] = [each | _who(by, board.outsiders(zone)) for each, by in entries]
        elif own := [each for each, by in entries if by >> context.viewer & 1]:
            found[zone] = own
    return found


def _who(viewers: int, everyone: int) -> Json:
    return {} if viewers == everyone else {"seats": seats_in(viewers) + [None] * (viewers >> SPECTATOR)}


def _seats(key: str, attribute: str) -> Field:
    def read(board: Board, seats: list[int], context: Context) -> None:
        setattr(board, attribute, list(dict.fromkeys(checked_seat(seat, context) for seat in seats)))

    return Computed(key, list_of(int), [], lambda board, _: getattr(board, attribute).copy(), read, attribute)


def _if(attribute: str, field: Field) -> Field:
    field.written_if = attribute
    return field


def _version(board: Board, context: Context) -> int:
    """Version 2 only adds keys, so a position that has none of them is still of version 1."""
    added = (board.knowledge, board.out, board.named_winners, board.is_ending, board.questions, board.frames)
    return 2 if any(added) else 1


def _read_chance(board: Board, state: str, context: Context) -> None:
    board.chance = Chance(int(state, 16))


def _read_rival(frame: Frame, seat: int | None, context: Context) -> None:
    frame.it = 0 if seat is None else checked_seat(seat, context) + 1


_QUESTION = Fields(
    Seat("seat", 0), Field("text", Annotated[str, Meta(min_length=1)], REQUIRED), Field("about", str, "")
)
_FRAME = Fields(
    nesting.FRAME_CARD,
    Seat("seat", 0),
    nesting.FRAME_ABILITY,
    nesting.FRAME_STEP,
    Computed("rival", int | None, None, lambda frame, _: frame.it - 1 if frame.it else None, _read_rival),
)
_CHANCE = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,16}\Z")]

BOARD = Fields(
    Computed("version", Literal[1, 2], 1, _version).only_in_positions(),
    VIEWER,
    TURN,
    number("turns_taken", 0, 10**9),
    flag("is_over", attribute="has_ended"),
    Computed("counters", Counters, {}, _write_counters, _read_counters),
    _Zones(),
    Computed(
        "chance", _CHANCE, "0", lambda board, _: f"{board.chance.state:016x}", _read_chance
    ).only_in_positions(),
    # It is read last, by reading.py, once the zones are full.
    Computed("known", dict[str, list[Known]], {}, _write_known, written_if="knowledge"),
    _seats("out", "out"),
    _seats("winners", "named_winners"),
    _if("is_ending", OneOf("phase", PHASES, PLAYING)),
    _if("questions", nesting.Items("questions", _QUESTION, lambda form, _: Question(0, "", ""))),
    _if("frames", nesting.frames(_FRAME)),
)
