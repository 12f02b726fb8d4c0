"""Play by hand, in a position or a view. The key is there only once such a card has been played."""

from typing import Any, Final, final

from potager.engine.errors import quoted
from potager.model.board import NO_SEAT, Board
from potager.model.by_hand import holder
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import MAX_COUNTERS, MAX_DUE, MAX_STEPS_A_GAME, MAX_STEPS_A_TURN, ByHand
from potager.model.fields import (
    MAX_IN_A_PILE,
    REQUIRED,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    checked_seat,
    flag,
    list_of,
    number,
    whole_number,
)

_DUE: Final = Fields(Field("seat", int, REQUIRED), Field("card", str, REQUIRED))
_COUNTERS: Final = Fields(
    Field("place", str, REQUIRED),
    Field("card", str, REQUIRED),
    Field("count", whole_number(1, MAX_COUNTERS), REQUIRED),
)


def _due_of(held: ByHand, context: Context) -> list[Any]:
    return [{"seat": seat, "card": context.board.names.spelt[card]} for seat, card in held.due]


def _read_due(held: ByHand, forms: list[Any], context: Context) -> None:
    held.due = [(checked_seat(form.seat, context), context.card(form.card)) for form in forms]
    for _, card in held.due:
        if not context.board.card(card).manual:
            raise FieldError(f"{context.board.card(card).name} has no words to play by hand.")


def _counters_of(held: ByHand, context: Context) -> list[Any]:
    spelt = context.board.names.spelt
    return [
        {"place": key, "card": spelt[card], "count": count} for (key, card), count in held.counters.items()
    ]


def _read_counters(held: ByHand, forms: list[Any], context: Context) -> None:
    held.counters = {(form.place, context.card(form.card)): form.count for form in forms}


_FIELDS: Final = Fields(
    Computed("due", list_of(_DUE.form(False), MAX_DUE), [], _due_of, _read_due),
    flag("has_acted"),
    Field("looking_at", str, ""),
    number("looked", most=MAX_IN_A_PILE),
    number("turn"),
    number("steps_in_turn", most=MAX_STEPS_A_TURN),
    number("steps", most=MAX_STEPS_A_GAME),
    Computed("counters", list_of(_COUNTERS.form(False)), [], _counters_of, _read_counters),
)


@final
class _ByHandField(Field):
    def __init__(self) -> None:
        super().__init__("by_hand", _FIELDS.form(False) | None, None, written_if="by_hand")

    def is_written(self, owner: object) -> bool:
        assert isinstance(owner, Board)
        held = owner.by_hand
        return len(held.due) > 0 or held.steps > 0 or len(held.counters) > 0

    def write(self, owner: object, context: Context) -> Any:
        return _FIELDS.write(context.board.by_hand, context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        if value is not None:
            context.board.by_hand = ByHand()
            _FIELDS.read(context.board.by_hand, value, context)


BY_HAND: Final[Field] = _ByHandField()


def fault_in(controls: Controls[Any] | None, board: Board, players: int) -> str:
    """What doesn't fit the rest of a board that has been read."""
    held = board.by_hand
    if not (held.due or held.counters or held.looking_at or held.looked):
        return ""
    if controls is None:
        return "this game has no controls to play by hand with."
    if any(seat >= players for seat, _ in held.due):
        return "only a player can play a card by hand."
    places = {place.key: place for place in controls.places(board)}
    for key, card in held.counters:
        if key not in places or not places[key].is_in_play or card not in controls.cards(board, places[key]):
            return f"{board.card(card).name} is not in play in {quoted(key)}, so it has no counters there."
    if held.looking_at or held.looked:
        place = places.get(held.looking_at)
        size = 0 if place is None or place.is_open else len(controls.cards(board, place))
        if not 0 < held.looked <= size or holder(controls, board) == NO_SEAT:
            return f"{held.looked} cards of {quoted(held.looking_at)} can't be looked at now."
    return ""
