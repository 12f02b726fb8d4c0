"""Which cards, or which players, some words of an ability stand for."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

EVERY_TAG: Final = -1
NO_LIMIT: Final = 1 << 60


class Scope(Enum):
    """How many of those that fit."""

    NOBODY = auto()
    THIS = auto()
    IT = auto()  # The card last chosen, or the one that set the ability off.
    CHOSEN = auto()
    ALL = auto()
    CHOSEN_TARGET = auto()  # A card or the opponent.
    OPPONENT = auto()
    YOU = auto()
    ALL_PLAYERS = auto()
    CHOSEN_PLAYER = auto()
    THAT_PLAYER = auto()  # The one last chosen, or the one whom the trigger is about.


class Side(Enum):
    """Whose, to the ability's owner."""

    EITHER = auto()
    YOURS = auto()
    ENEMY = auto()


@mypyc_attr(acyclic=True)
class Selectable:
    """A card, as printed or in play."""

    def figure(self, figure: i64) -> i64:
        raise NotImplementedError

    def has_tag(self, tag: str) -> bool:
        """One from the sheet's `tags` column."""
        raise NotImplementedError

    def is_named(self, name: str) -> bool:
        raise NotImplementedError

    def has_marks(self, marks: i64) -> bool:
        """All of these, such as keywords."""
        raise NotImplementedError


@final
class Limit:
    def __init__(self, figure: i64, least: i64, most: i64) -> None:
        self.figure: Final = figure
        self.least: Final = least
        self.most: Final = most


@final
class Selector:
    """Such as "chosen your other plant costing up to 3". A game gives tags, states and figures meaning."""

    def __init__(self, tags: i64 = EVERY_TAG, side: Side = Side.EITHER) -> None:
        self.scope = Scope.NOBODY
        self.side = side
        self.tags = tags  # A card needs one of these.
        self.required: i64 = 0  # And all of these.
        self.state: i64 = 0  # A bit for each thing that it must be doing.
        self.limits: Final[list[Limit]] = []
        self.details: Details | None = None

    @property
    def is_players(self) -> bool:
        scope = self.scope
        return (
            scope is Scope.OPPONENT
            or scope is Scope.YOU
            or scope is Scope.ALL_PLAYERS
            or scope is Scope.CHOSEN_PLAYER
            or scope is Scope.THAT_PLAYER
        )

    def detailed(self) -> "Details":
        if self.details is None:
            self.details = Details()
        return self.details

    def reads(self, figure: i64) -> bool:
        inner = [] if self.details is None else self.details.inner()
        return any(limit.figure == figure for limit in self.limits) or any(
            each.reads(figure) for each in inner
        )

    def admits(self, tags: i64, card: Selectable) -> bool:
        """By its tags and figures. Where it is and what it is doing are for the game to check."""
        if tags & self.tags == 0 or tags & self.required != self.required:
            return False
        if self.details is not None and not self.details.admit(tags, card):
            return False
        return all(limit.least <= card.figure(limit.figure) <= limit.most for limit in self.limits)


@final
class Details:
    """What few selectors ask, kept apart so that the rest are quick."""

    def __init__(self) -> None:
        self.name = ""
        self.tag_names: Final[list[str]] = []  # A card needs all of these,
        self.marks: i64 = 0  # and these.
        self.excluded: Final[list[Selector]] = []  # It must fit none of these,
        self.alternatives: Final[list[list[Selector]]] = []  # and one from each of these.

    def inner(self) -> list[Selector]:
        return self.excluded + [each for selectors in self.alternatives for each in selectors]

    def admit(self, tags: i64, card: Selectable) -> bool:
        if (self.name and not card.is_named(self.name)) or (
            self.marks != 0 and not card.has_marks(self.marks)
        ):
            return False
        if not all(card.has_tag(tag) for tag in self.tag_names):
            return False
        for selectors in self.alternatives:
            if not any(each.admits(tags, card) for each in selectors):
                return False
        return not any(each.admits(tags, card) for each in self.excluded)
