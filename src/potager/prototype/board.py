"""All that there is to a game in progress, and what its rules can do to it."""

from typing import Literal, NamedTuple, Protocol

from potager.engine.chance import Chance
from potager.engine.events import TURN


class Zone(NamedTuple):
    """A place for cards. With `one_each`, a zone `hand` is `hand/0`, `hand/1` and so on."""

    name: str
    seen_by: Literal["all", "owner", "nobody"]
    one_each: bool = False


# The viewers who see into each zone. None is a spectator.
Witnesses = dict[str, frozenset[int | None]]


def lay_out(zones: tuple[Zone, ...], players: int) -> Witnesses:
    everyone = frozenset([*range(players), None])
    witnesses: Witnesses = {}
    for name, seen_by, one_each in zones:
        places = {f"{name}/{seat}": {seat} for seat in range(players)} if one_each else {name: set()}
        for place, owner in places.items():
            witnesses[place] = {"all": everyone, "owner": frozenset(owner), "nobody": frozenset()}[seen_by]
    return witnesses


class Listener(Protocol):
    def moving(self, card: str, source: str, target: str) -> None: ...

    def rolled(self) -> None: ...

    def told(self, sentence: str, fields: dict[str, object]) -> None: ...


class Board:
    def __init__(self, zones: dict[str, list[str]], counters: dict[str, list[int]], chance: Chance) -> None:
        self.zones = zones  # The names of the cards in each, top card last. Rules change them by `move`.
        self.counters = counters  # One number a seat, which all can see.
        self.chance = chance
        self.players = len(self.points)
        self.turn = 0
        self.turns_taken = 0
        self.is_over = False
        self.listener: Listener | None = None  # Only at a table.

    def copy(self) -> "Board":
        twin = Board(
            {zone: cards.copy() for zone, cards in self.zones.items()},
            {name: numbers.copy() for name, numbers in self.counters.items()},
            Chance(self.chance.state),
        )
        twin.turn, twin.turns_taken, twin.is_over = self.turn, self.turns_taken, self.is_over
        return twin

    @property
    def points(self) -> list[int]:
        return self.counters["points"]

    @property
    def round(self) -> int:
        return self.turns_taken // self.players + 1

    @property
    def is_last_of_round(self) -> bool:
        return (self.turns_taken + 1) % self.players == 0

    def move(self, card: str, source: str, target: str) -> None:
        """The topmost card of this name goes on top of `target`."""
        cards = self.zones[source]
        index = len(cards) - 1 - cards[::-1].index(card)
        if self.listener:
            self.listener.moving(card, source, target)
        self.zones[target].append(cards.pop(index))

    def draw(self, source: str, target: str, count: int = 1) -> None:
        """So many cards from the top, or as many as there are."""
        cards = self.zones[source]
        for _ in range(min(count, len(cards))):
            self.move(cards[-1], source, target)

    def shuffle(self, zone: str) -> None:
        self.chance.shuffle(self.zones[zone])

    def roll(self, sides: int) -> int:
        if self.listener:
            self.listener.rolled()
        return 1 + self.chance.below(sides)

    def tell(self, sentence: str, **fields: object) -> None:
        """A line of the log. Beside `fields`, it may use `who`, `whose` and `cards`.

        `cards` are those moved since the last line. They are named only to those who saw them.
        """
        if self.listener:
            self.listener.told(sentence, fields)

    def end_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.turns_taken += 1
        self.tell(TURN)

    def end_game(self) -> None:
        """In place of `end_turn`. The most points win."""
        self.is_over = True
        self.tell("The game is over.")
