"""What the modules of fields share."""

from collections.abc import Callable
from typing import Any, Final, final

from potager.games.marvin.rules.board import Board
from potager.model.fields import (
    MAX_NUMBER,
    Context,
    Field,
    whole_number,
)

MAX_IN_A_PILE: Final = 6000
CHANGE: Final = whole_number(-MAX_NUMBER)


def board_of(context: Context) -> Board:
    assert isinstance(context.board, Board)
    return context.board


@final
class When(Field):
    """A field that is written only when there is something to say."""

    def __init__(self, test: Callable[[Any], object], field: Field) -> None:
        super().__init__(field.key, field.kind, field.default, field.attribute, field.key)
        self._test: Final = test
        self._field: Final = field
        self.in_position, self.in_view = field.in_position, field.in_view

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return self._field.form(is_view)

    def is_written(self, owner: object) -> bool:
        return bool(self._test(owner))

    def write(self, owner: object, context: Context) -> Any:
        return self._field.write(owner, context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        self._field.read(owner, value, context)

    @property
    def is_numeric(self) -> bool:
        return False
