"""Fields as a table's status and a learning program's observation have them: a pile is its size."""

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar, final

from potager.model.fields import Context, Fields

S = TypeVar("S")


@final
class Summary(Generic[S]):
    """Makes a status, or a part of one. Each of its attributes that is named as a field is that field."""

    def __init__(self, struct: type[S], fields: Fields, *left_out: str) -> None:
        wanted = set(getattr(struct, "__struct_fields__")) - set(left_out)  # noqa: B009
        self._struct: Final[Any] = struct
        self._fields: Final = [field for field in fields.all if field.key in wanted]

    def of(self, owner: object, context: Context, others: dict[str, Any]) -> S:
        """`others` are the attributes that follow from no one field."""
        for field in self._fields:
            others[field.key] = field.summary(owner, context)
        found: S = self._struct(**others)
        return found


@final
class Columns:
    """A row of an observation: the `first` columns, and then every other numeric field that a view shows.

    So a new field is observed unasked, and those that agents were trained on keep their places. A label is a
    field's key with spaces for underscores. One that starts with a star is no field, and is given to `of`.
    """

    def __init__(self, fields: Fields, first: Sequence[str], without: Sequence[str] = ()) -> None:
        numeric = {
            field.key.replace("_", " "): field
            for field in fields.all
            if field.is_numeric and field.in_view and field.key not in without
        }
        labels = [*first, *[label for label in numeric if label not in first]]
        self._columns: Final = [None if label.startswith("*") else numeric[label] for label in labels]
        self.labels: Final = [label.removeprefix("*") for label in labels]

    def of(self, owner: object, context: Context, starred: list[Any]) -> list[Any]:
        others = iter(starred)
        return [next(others) if field is None else field.summary(owner, context) for field in self._columns]
