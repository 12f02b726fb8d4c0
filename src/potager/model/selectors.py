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

    @property
    def is_players(self) -> bool:
        return self.scope is Scope.OPPONENT or self.scope is Scope.YOU or self.scope is Scope.ALL_PLAYERS

    def reads(self, figure: i64) -> bool:
        return any(limit.figure == figure for limit in self.limits)

    def admits(self, tags: i64, card: Selectable) -> bool:
        """By its tags and figures. Where it is and what it is doing are for the game to check."""
        if tags & self.tags == 0 or tags & self.required != self.required:
            return False
        return all(limit.least <= card.figure(limit.figure) <= limit.most for limit in self.limits)
