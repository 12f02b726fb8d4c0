"""A game as learning programs take it: numbered actions, and a seat's view as an array of fixed size."""

from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from potager.engine.game import State

Numbers: TypeAlias = "array[float]"


def seat_names(seats: int) -> list[str]:
    """Counted from the seat that is looking, in the order of play."""
    return ["me", *(f"+{offset}" for offset in range(1, seats))]


class Actions(ABC):
    """Every move that the game's cards allow. An action is an index into `names`."""

    names: list[str]

    @abstractmethod
    def moves(self, state: State) -> dict[int, int]:
        """Each legal move, by its action."""

    def surplus(self, state: State) -> list[str]:
        """The cards that a typed position has more of than a dealt game can, which have no actions."""
        return []


class Part:
    """A block of an observation, with a label for each step along each axis. A row is a run of the last."""

    def __init__(self, name: str, start: int, axes: tuple[Sequence[str], ...]) -> None:
        self.name = name
        self.axes = axes
        self.shape = tuple(len(axis) for axis in axes)
        self.start = start
        self.end = start + prod(self.shape)
        self._width = self.shape[-1]

    def labels(self) -> list[str]:
        return ["/".join((self.name, *steps)) for steps in product(*self.axes)]

    def put(self, out: Numbers, values: Sequence[int], row: int = 0) -> None:
        """Write a row, or the beginning of one."""
        start = self.start + row * self._width
        out[start : start + len(values)] = array("f", values)

    def count(self, out: Numbers, columns: Iterable[int], row: int = 0) -> None:
        start = self.start + row * self._width
        for column in columns:
            out[start + column] += 1


class Observer(ABC):
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.size = 0

    def _part(self, name: str, *axes: Sequence[str]) -> Part:
        part = Part(name, self.size, axes)
        if part.end > part.start:
            self.parts.append(part)
            self.size = part.end
        return part

    @abstractmethod
    def fill(self, out: Numbers, state: State, seat: int) -> None:
        """Write, over `size` zeros, what the seat knows. Equal views must give equal numbers."""


class Encoding(NamedTuple):
    actions: Actions
    observer: Observer


class Copies:
    """A row for every copy of every card that a place could hold, so that no board outgrows them.

    A card's copies are numbered in the order in which they lie there, as they are in a move's spelling.
    """

    def __init__(self, counts: Counter[int]) -> None:
        self.counts = counts
        self.each = [(card, copy) for card in sorted(counts) for copy in range(counts[card])]
        self._first = {card: row for row, (card, copy) in enumerate(self.each) if copy == 0}

    def row(self, card: int, earlier: int) -> int:
        return self._first[card] + earlier

    def rows(self, cards: Iterable[int]) -> list[int]:
        following, rows = self._first.copy(), []
        for card in cards:
            rows.append(following[card])
            following[card] += 1
        return rows
