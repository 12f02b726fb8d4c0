"""Fields that hold other fields: a group, the players, a list of cards in play, and the stack."""

from collections.abc import Callable
from typing import Any, Final, final

import msgspec

from potager.model.abilities import NOT_BEGUN, Frame
from potager.model.cards import Instance
from potager.model.fields import (
    MAX_IN_A_PILE,
    REQUIRED,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    OneCard,
    Seat,
    checked_seat,
    list_of,
    number,
    whole_number,
)

_MAX_FRAMES: Final = 100_000
_MAX_RECALLED: Final = 10**9


@final
class Group(Field):
    """More fields of the same owner, under a key of their own."""

    def __init__(self, key: str, fields: Fields) -> None:
        super().__init__(key, None, None)
        self.fields: Final = fields

    def form(self, is_view: bool) -> tuple[Any, Any]:
        form = self.fields.form(is_view)
        return form, msgspec.field(default_factory=form)

    def write(self, owner: object, context: Context) -> Any:
        return self.fields.write(owner, context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        self.fields.read(owner, value, context)


@final
class _Inside(Field):
    def __init__(self, attribute: str, field: Field) -> None:
        super().__init__(field.key, field.kind, field.default, attribute, field.written_if)
        self._field: Final = field
        self.in_position, self.in_view = field.in_position, field.in_view

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return self._field.form(is_view)

    def is_written(self, owner: object) -> bool:
        return self._field.is_written(getattr(owner, self.attribute))

    def summary(self, owner: object, context: Context) -> Any:
        return self._field.summary(getattr(owner, self.attribute), context)

    @property
    def is_numeric(self) -> bool:
        return self._field.is_numeric

    def write(self, owner: object, context: Context) -> Any:
        return self._field.write(getattr(owner, self.attribute), context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        self._field.read(getattr(owner, self.attribute), value, context)


def inside(attribute: str, fields: Fields) -> list[Field]:
    """The fields of one of the owner's attributes, to be written among the owner's own."""
    return [_Inside(attribute, field) for field in fields.all]


@final
class EachSeat(Field):
    """A list with an entry for each seat. A position may leave out the last ones."""

    def __init__(self, key: str, fields: Fields, attribute: str = "") -> None:
        super().__init__(key, None, [], attribute)
        self.fields: Final = fields

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return list_of(self.fields.form(is_view)), REQUIRED if is_view else []

    def write(self, owner: object, context: Context) -> Any:
        players: list[object] = getattr(owner, self.attribute)
        found = []
        for seat, player in enumerate(players):
            context.seat = seat
            found.append(self.fields.write(player, context))
        return found

    def read(self, owner: object, value: Any, context: Context) -> None:
        players: list[object] = getattr(owner, self.attribute)
        if len(value) > len(players) or (len(value) < len(players) and not context.is_position):
            raise FieldError(f"there are {len(value)}, but this game has {len(players)}.")
        for seat, form in enumerate(value):
            context.seat = seat
            try:
                self.fields.read(players[seat], form, context)
            except FieldError as error:
                raise error.within(f"[{seat}]") from None


@final
class Items(Field):
    """A list of things that have fields. `make` gives a new one for its form, and `add` gives it its place.

    With `shorthand`, the key of a field of text, that text alone can stand for an item. With `listed`, the
    items are found by that, and are in no attribute.
    """

    def __init__(
        self,
        key: str,
        fields: Fields,
        make: Callable[[Any, Context], Any],
        add: Callable[[Any, Any], None] | None = None,
        attribute: str = "",
        shorthand: str = "",
        most: int = MAX_IN_A_PILE,
        listed: Callable[[Any], list[Any]] | None = None,
    ) -> None:
        super().__init__(key, None, [], attribute)
        self._listed: Final = listed
        self.fields: Final = fields
        self._make: Final = make
        self._add: Final = add
        self._shorthand: Final = shorthand
        self._most: Final = most

    def form(self, is_view: bool) -> tuple[Any, Any]:
        item = self.fields.form(is_view)
        return list_of(item | str if self._shorthand else item, self._most), []

    def write(self, owner: object, context: Context) -> Any:
        items: list[object] = getattr(owner, self.attribute) if self._listed is None else self._listed(owner)
        return [self.fields.write(item, context) for item in items]

    def read(self, owner: object, value: Any, context: Context) -> None:
        """A shorthand is replaced in `value` by its form, for checks that come later."""
        forms: list[Any] = value
        for index in range(len(forms)):
            if isinstance(forms[index], str):
                forms[index] = self.fields.form(not context.is_position)(**{self._shorthand: forms[index]})
            try:
                item = self._make(forms[index], context)
                self.fields.read(item, forms[index], context)
                if self._add is None:
                    getattr(owner, self.attribute).append(item)
                else:
                    self._add(owner, item)
            except FieldError as error:
                raise error.within(f"[{index}]") from None


def _write_uses(instance: Instance, context: Context) -> list[int]:
    return [instance.times_used(ability) for ability in context.board.card(instance.number).abilities]


def _read_uses(instance: Instance, uses: list[int], context: Context) -> None:
    card = context.board.card(instance.number)
    abilities = card.abilities
    for place, times in enumerate(uses):
        if place >= len(abilities) or times > abilities[place].times:
            raise FieldError(f"{card.name} can't have been used so often.")
        instance.use(abilities[place], times)


def uses(written_if: str = "") -> Field:
    """Of an instance: how often each of its abilities has been used this turn."""
    return Computed("uses", list_of(whole_number()), [], _write_uses, _read_uses, written_if)


def _card_of(frame: Frame, context: Context) -> str:
    return context.board.names.spelt[frame.card]


def _ability_of(frame: Frame, context: Context) -> int:
    return frame.ability.number


def _step_of(frame: Frame, context: Context) -> int | None:
    return None if frame.at == NOT_BEGUN else frame.at


def _left_of(frame: Frame, context: Context) -> int:
    return frame.left


def _choosers_of(frame: Frame, context: Context) -> list[int]:
    return frame.choosers.copy()


def _read_choosers(frame: Frame, seats: list[int], context: Context) -> None:
    if seats and len(seats) != frame.left:
        raise FieldError(f"there must be a seat for each of the {frame.left} answers that are left.")
    frame.choosers = [checked_seat(seat, context) for seat in seats]


# What every game says of a frame. A game adds where the frame's card lies, in its own terms.
FRAME_CARD: Final = Computed("card", str, REQUIRED, _card_of)
FRAME_ABILITY: Final = Computed("ability", whole_number(), 0, _ability_of)
FRAME_STEP: Final = Computed("step", whole_number() | None, None, _step_of)
_LEFT: Final = Computed("left", whole_number(), 0, _left_of)
_CHOOSERS: Final = Computed("choosers", list_of(int), [], _choosers_of, _read_choosers, "choosers")

_RECALLED: Final = [
    OneCard("it_card"),
    Seat("player"),
    *[number(key, most=_MAX_RECALLED) for key in ("x", "amount", "picked")],
]
for _field in _RECALLED:
    _field.written_if = "recalls"


def _new_frame(form: Any, context: Context) -> Frame:
    board = context.board
    card = board.card(context.card(form.card))
    if form.ability >= len(card.abilities) or (form.step or 0) >= len(card.abilities[form.ability].steps):
        raise FieldError(f"{card.name} has no such ability or step to resolve.")
    at = NOT_BEGUN if form.step is None else form.step
    frame = Frame(board.turn, card.number, 0, card.abilities[form.ability], at)
    if form.left and (at == NOT_BEGUN or not frame.step.verb.repeats):
        raise FieldError(f"{card.name} asks for no cards one by one at that step, so none can be left.")
    if form.picked and (at == NOT_BEGUN or form.picked > frame.step.picks - (not form.left)):
        raise FieldError(f"{card.name} does not choose so many cards at that step.")
    frame.left = form.left
    return frame


def frames(fields: Fields) -> Field:
    """The stack. It comes after the fields of the cards that it can point to."""
    return Items(
        "abilities",
        Fields(*fields.all, _LEFT, _CHOOSERS, *_RECALLED),
        _new_frame,
        attribute="frames",
        most=_MAX_FRAMES,
    )
