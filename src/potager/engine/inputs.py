"""Positions and their moves as numbers, for the search bot's network.

A position has a section for the table, and for each seat a public section and a secret one. A section has
facts, such as a pool or a score, and zones, whose cards the network sums. Nothing here says what is good.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64

NOTHING: Final = -1  # In place of a card.
_LIMIT: Final = 5.0  # In units. A designer's huge numbers stay within what the network has met.


@final
class Layout:
    """How many facts and zones each section has room for. Saved weights go by their order."""

    def __init__(
        self,
        table: tuple[int, int],
        public: tuple[int, int],
        secret: tuple[int, int],
        move: i64,
        margin: float,
    ) -> None:
        self.table_facts: Final[i64] = table[0]
        self.table_zones: Final[i64] = table[1]
        self.public_facts: Final[i64] = public[0]
        self.public_zones: Final[i64] = public[1]
        self.seat_facts: Final[i64] = public[0] + secret[0]
        self.seat_zones: Final[i64] = public[1] + secret[1]
        self.move_facts: Final = move
        self.margin: Final = margin  # A clear lead, in the game's scores.


@final
class Descriptions:
    """What the network reads of each card of a set, and then of each step of their abilities."""

    def __init__(self, traits: list[dict[str, float]], steps: dict[int, int]) -> None:
        self.traits: Final = traits
        self.steps: Final = steps  # The place of each in `traits`, by `step_key`.


def step_key(card: i64, ability: i64, at: i64) -> int:
    return card << 16 | ability << 10 | at


@final
class Inputs:
    """Positions of one card set and seating. `bots/batch.py` makes arrays of them."""

    def __init__(self, layout: Layout, descriptions: Descriptions, seats: i64) -> None:
        self.layout: Final = layout
        self.zones: Final[i64] = layout.table_zones + seats * layout.seat_zones  # Of a position.
        self._steps: Final = descriptions.steps
        self._blank_position: Final = vec[float]([0.0] * (layout.table_facts + seats * layout.seat_facts))
        self._blank_move: Final = vec[float]([0.0] * layout.move_facts)
        self.clear()

    def clear(self) -> None:
        self.size: i64 = 0
        self.facts = vec[float]()
        self.move_facts = vec[float]()
        self.positions = vec[i32]()  # Of each: its mover, its first entry and its first move.
        self.entries = vec[i32]()  # Of each card in a zone: the zone, and the card.
        self.weights = vec[float]()  # And how much it counts.
        self.moves = vec[i32]()  # Of each: the card that it is about, and its target.
        self._is_move = False
        self._at: i64 = 0
        self._end: i64 = 0
        self._zone: i64 = 0

    def begin(self, mover: i64) -> None:
        """A new position, at the table's section."""
        start: i64 = len(self.facts)
        self.size += 1
        self.facts = extend(self.facts, self._blank_position)
        positions = append(append(self.positions, i32(mover)), i32(len(self.weights)))
        self.positions = append(positions, i32(len(self.moves) >> 1))
        self._is_move = False
        self._at, self._end, self._zone = start, start + self.layout.table_facts, 0

    def public(self, seat: i64) -> None:
        layout = self.layout
        start = len(self.facts) - len(self._blank_position) + layout.table_facts + seat * layout.seat_facts
        self._at, self._end = start, start + layout.public_facts
        self._zone = layout.table_zones + seat * layout.seat_zones

    def secret(self) -> None:
        """Go on from a seat's public section to what only that seat knows."""
        layout = self.layout
        self._at = self._end
        self._end += layout.seat_facts - layout.public_facts
        self._zone += layout.public_zones

    def move(self, card: i64 = NOTHING, target: i64 = NOTHING) -> None:
        """The next legal move. Its facts must follow from the mover's view."""
        self._is_move = True
        self._at = len(self.move_facts)
        self._end = self._at + self.layout.move_facts
        self.move_facts = extend(self.move_facts, self._blank_move)
        self.moves = append(append(self.moves, i32(card)), i32(target))

    def step(self, card: i64, ability: i64, at: i64) -> i64:
        """A step of an ability, to stand where a card can."""
        return self._steps.get(step_key(card, ability, at), NOTHING)

    def card(self, zone: i64, card: i64, weight: float = 1.0) -> None:
        if card != NOTHING:
            self.entries = append(append(self.entries, i32(self._zone + zone)), i32(card))
            self.weights = append(self.weights, weight)

    def pile(self, zone: i64, cards: list[int], weight: float) -> None:
        for card in cards:
            self.card(zone, card, weight)

    def skip(self, count: i64) -> i64:
        """Leave so many facts at 0. Returns the place of the first."""
        first = self._at
        self._at += count
        if self._at > self._end:
            raise IndexError("A section has more facts than its Layout has room for.")
        return first

    def _set(self, place: i64, value: float) -> None:
        if self._is_move:
            self.move_facts[place] = value
        else:
            self.facts[place] = value

    def note(self, value: float) -> None:
        """At a scale of about 1."""
        self._set(self.skip(1), _LIMIT if value > _LIMIT else -_LIMIT if value < -_LIMIT else value)

    def count(self, value: i64, unit: float = 1.0) -> None:
        self.note(float(value) / unit)

    def flag(self, value: bool) -> None:
        place = self.skip(1)
        if value:
            self._set(place, 1.0)

    def pick(self, index: i64, count: i64) -> None:
        """One of so many cases. The last stands for all beyond it, and below 0 is none."""
        first = self.skip(count)
        if index >= 0:
            self._set(first + min(index, count - 1), 1.0)

    def levels(self, value: i64, count: i64) -> None:
        """Whether it reaches 1, 2 and so on."""
        first = self.skip(count)
        for level in range(min(value, count)):
            self._set(first + level, 0.5)
