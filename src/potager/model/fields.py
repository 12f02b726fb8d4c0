"""The fields of a game's state. Each is stated once, with its key, its bounds and who may see it.

From that follow its place in a position and in a view (`positions.py`), how it is hidden and dealt again
(`sampling.py`), and its value in a status or an observation (`summaries.py`).
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Final, final

import msgspec
from mypy_extensions import i64, mypyc_attr

from potager.engine.errors import quoted, suggestion
from potager.engine.game import Json
from potager.model import memory
from potager.model.board import NO_SEAT, Board
from potager.model.cards import NO_CARD
from potager.model.zones import SeenBy, Zone

WHOLE: Final = -1  # In place of a viewer, for a position.
UNKNOWN: Final = -2  # In place of a card that the viewer can't see.
MAX_NUMBER: Final = 10**15
MAX_IN_A_PILE: Final = 12_000
REQUIRED: Final[Any] = msgspec.NODEFAULT


def whole_number(least: int = 0, most: int = MAX_NUMBER) -> Any:
    return subscript(Annotated, int, msgspec.Meta(ge=least, le=most))


def list_of(item: Any, most: int = MAX_IN_A_PILE) -> Any:
    return subscript(Annotated, subscript(list, item), msgspec.Meta(max_length=most))


def subscript(generic: Any, *arguments: Any) -> Any:
    """A type that is made as the program runs."""
    return generic[arguments]


class FieldError(Exception):
    """A value that can't be. Each field that it passes through adds its key to the path."""

    def __init__(self, cause: str, path: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.path = path

    def within(self, step: str) -> "FieldError":
        joint = "." if self.path and not self.path.startswith("[") else ""
        return FieldError(self.cause, step + joint + self.path)


@final
class Context:
    """The board that is being written or read, for whom, and the seat whose fields are in hand."""

    def __init__(self, board: Board, viewer: i64, seat: i64 = 0) -> None:
        self.board: Final = board
        self.viewer: Final = viewer
        self.seat = seat

    @property
    def is_position(self) -> bool:
        return self.viewer == WHOLE

    def sees(self, zone: Zone) -> bool:
        return self.is_position or zone.shows(self.seat, self.viewer)

    def card(self, name: str) -> int:
        names = self.board.names
        number = names.find(name)
        if number is None:
            raise FieldError(names.unknown(name))
        return number

    def cards(self, names: list[str]) -> list[int]:
        exact = self.board.names.exact
        return [exact[name] if name in exact else self.card(name) for name in names]


@mypyc_attr(allow_interpreted_subclasses=True)
class Field:
    """A plain value, kept in the attribute of the same name unless another is given.

    With `written_if`, the name of an attribute, it is left out of the JSON unless that is true.
    """

    def __init__(self, key: str, kind: Any, default: Any, attribute: str = "", written_if: str = "") -> None:
        self.key = key
        self.kind = kind
        self.default = default
        self.attribute = attribute or key
        self.written_if = written_if
        self.in_position = self.in_view = True

    def only_in_views(self) -> "Field":
        self.in_position = False
        return self

    def only_in_positions(self) -> "Field":
        self.in_view = False
        return self

    def form(self, is_view: bool) -> tuple[Any, Any]:
        """Its type and its default, as msgspec takes them."""
        return self.kind, self.default

    def is_written(self, owner: object) -> bool:
        return bool(getattr(owner, self.written_if))

    def write(self, owner: object, context: Context) -> Any:
        return getattr(owner, self.attribute)

    def read(self, owner: object, value: Any, context: Context) -> None:
        """`value` has the field's form. It may raise `FieldError`."""
        setattr(owner, self.attribute, value)

    def summary(self, owner: object, context: Context) -> Any:
        """Its value in a status or an observation."""
        return self.write(owner, context)

    @property
    def is_numeric(self) -> bool:
        """Whether its summary is a number."""
        return isinstance(self.default, int)


def number(
    key: str,
    least: int = 0,
    most: int = MAX_NUMBER,
    default: Any = 0,
    attribute: str = "",
    sparse: bool = False,
) -> Field:
    """One that is `sparse` is written only when it is not 0."""
    return Field(key, whole_number(least, most), default, attribute, (attribute or key) if sparse else "")


def flag(key: str, default: bool = False, attribute: str = "", written_if: str = "") -> Field:
    return Field(key, bool, default, attribute, written_if)


Writer = Callable[[Any, Context], Any]
Reader = Callable[[Any, Any, Context], None]


@final
class Computed(Field):
    """A value that is worked out from others. Without `reader`, reading only checks its form."""

    def __init__(
        self,
        key: str,
        kind: Any,
        default: Any,
        writer: Writer,
        reader: Reader | None = None,
        written_if: str = "",
    ) -> None:
        super().__init__(key, kind, default, "", written_if)
        self._writer: Final = writer
        self._reader: Final = reader

    def write(self, owner: object, context: Context) -> Any:
        return self._writer(owner, context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        if self._reader is not None:
            self._reader(owner, value, context)


@final
class Seat(Field):
    """With no default, it may be null."""

    def __init__(self, key: str, default: int | None = None, attribute: str = "") -> None:
        super().__init__(key, int | None if default is None else int, default, attribute)

    def write(self, owner: object, context: Context) -> Any:
        seat = getattr(owner, self.attribute)
        return None if seat == NO_SEAT else seat

    def read(self, owner: object, value: Any, context: Context) -> None:
        setattr(owner, self.attribute, NO_SEAT if value is None else checked_seat(value, context))

    @property
    def is_numeric(self) -> bool:
        return False  # An observation counts seats from the observer.


def checked_seat(seat: int, context: Context) -> int:
    if not 0 <= seat < context.board.seats:
        raise FieldError(f"there is no seat {quoted(seat)}; seats run from 0 to {context.board.seats - 1}.")
    return seat


@final
class OneCard(Field):
    """A card by its name, or null."""

    def __init__(self, key: str, attribute: str = "") -> None:
        super().__init__(key, str | None, None, attribute)

    def write(self, owner: object, context: Context) -> Any:
        card: int = getattr(owner, self.attribute)
        return None if card == NO_CARD else context.board.names.spelt[card]

    def read(self, owner: object, value: Any, context: Context) -> None:
        setattr(owner, self.attribute, NO_CARD if value is None else context.card(value))


@final
class OneOf(Field):
    """One of some objects, such as phases, by its `name`."""

    def __init__(self, key: str, values: Sequence[Any], default: Any, attribute: str = "") -> None:
        super().__init__(key, str, REQUIRED if default is REQUIRED else default.name, attribute)
        self._by_name: Final = {value.name: value for value in values}

    def write(self, owner: object, context: Context) -> Any:
        return getattr(owner, self.attribute).name

    def read(self, owner: object, value: Any, context: Context) -> None:
        if value not in self._by_name:
            raise FieldError(f"there is no {self.key} {quoted(value)}.{suggestion(value, self._by_name)}")
        setattr(owner, self.attribute, self._by_name[value])


@mypyc_attr(allow_interpreted_subclasses=True)
class Cards(Field):
    """A list of cards that all can see. A board keeps a pile's top card last, and JSON has it first."""

    def __init__(
        self, key: str, top_first: bool = False, attribute: str = "", most: int = MAX_IN_A_PILE
    ) -> None:
        super().__init__(key, list_of(str, most), [], attribute)
        self.top_first = top_first

    def get(self, owner: object, context: Context) -> list[int]:
        cards: list[int] = getattr(owner, self.attribute)
        return cards

    def set(self, owner: object, cards: list[int], context: Context) -> None:
        setattr(owner, self.attribute, cards)

    def write(self, owner: object, context: Context) -> Any:
        return self.spelt(self.get(owner, context), context)

    def spelt(self, cards: list[int], context: Context) -> list[str]:
        names = context.board.named(cards)
        if self.top_first:
            names.reverse()
        return names

    def read(self, owner: object, value: Any, context: Context) -> None:
        cards = context.cards(value)
        if self.top_first:
            cards.reverse()
        self.set(owner, cards, context)

    def summary(self, owner: object, context: Context) -> Any:
        return len(self.get(owner, context))

    @property
    def is_numeric(self) -> bool:
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Pile(Cards):
    """A zone's cards. A view gives the size of one that nobody sees, and of a hand what is known of it.

    `memory` is the attribute that holds what was seen going into it.
    """

    def __init__(
        self, zone: Zone, top_first: bool = False, memory: str = "", key: str = "", most: int = MAX_IN_A_PILE
    ) -> None:
        super().__init__(key or zone.name, top_first, most=most)
        self.zone = zone
        self.memory = memory

    def known(self, owner: object, context: Context) -> list[int]:
        """The cards that the viewer is sure are in it."""
        if context.sees(self.zone):
            return self.get(owner, context)
        return memory.known(getattr(owner, self.memory), context.viewer) if self.memory else []

    def form(self, is_view: bool) -> tuple[Any, Any]:
        if is_view and self.zone.seen_by is SeenBy.NOBODY:
            return whole_number(0, MAX_IN_A_PILE), REQUIRED
        return self.kind, self.default

    def write(self, owner: object, context: Context) -> Any:
        if not context.is_position and self.zone.seen_by is SeenBy.NOBODY:
            return len(self.get(owner, context))
        return self.spelt(self.known(owner, context), context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        if isinstance(value, int):
            self.set(owner, [UNKNOWN] * value, context)
        else:
            super().read(owner, value, context)


@final
class Size(Field):
    """In a view, the size of a hand that comes earlier among the fields."""

    def __init__(self, key: str, pile: Pile) -> None:
        super().__init__(key, whole_number(0, MAX_IN_A_PILE), REQUIRED)
        self._pile: Final = pile
        self.in_position = False

    def write(self, owner: object, context: Context) -> Any:
        return len(self._pile.get(owner, context))

    def read(self, owner: object, value: Any, context: Context) -> None:
        cards = self._pile.get(owner, context)
        if value < len(cards):
            raise FieldError(f"{len(cards)} cards are known to be in the {self._pile.key}.")
        self._pile.set(owner, cards + [UNKNOWN] * (value - len(cards)), context)


@final
class Fields:
    """Those of one thing, such as a player, in the order in which they are written and read."""

    def __init__(self, *fields: Field) -> None:
        self.all: Final = list(fields)
        self._in_position: Final = [field for field in fields if field.in_position]
        self._in_view: Final = [field for field in fields if field.in_view]
        self._forms: Final[dict[bool, Any]] = {}

    def form(self, is_view: bool) -> Any:
        """A msgspec type that checks the JSON's shape."""
        if is_view not in self._forms:
            fields = self._in_view if is_view else self._in_position
            forms: list[Any] = [(field.key, *field.form(is_view)) for field in fields]
            self._forms[is_view] = msgspec.defstruct("Form", forms, kw_only=True, forbid_unknown_fields=True)
        return self._forms[is_view]

    def write(self, owner: object, context: Context) -> Json:
        found: Json = {}
        for field in self._in_position if context.is_position else self._in_view:
            if not field.written_if or field.is_written(owner):
                found[field.key] = field.write(owner, context)
        return found

    def read(self, owner: object, form: Any, context: Context) -> None:
        for field in self._in_position if context.is_position else self._in_view:
            try:
                field.read(owner, getattr(form, field.key), context)
            except FieldError as error:
                raise error.within(field.key) from None
