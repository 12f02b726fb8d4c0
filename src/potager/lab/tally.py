"""Running totals. They are whole numbers, so the order in which batches are added makes no difference."""

from msgspec import Struct

from potager.lab.arms import GameId

WHOLE = 5040  # What 1 is counted as. A win can be split evenly among up to ten seats.
MAX_FAILURES_KEPT = 10
FASTEST_KEPT = 3


def key(*parts: object) -> str:
    """No name in a sheet holds a tab."""
    return "\t".join(map(str, parts))


class Sum(Struct, array_like=True):
    n: int = 0
    total: int = 0
    squares: int = 0

    def add(self, other: "Sum") -> None:
        self.n += other.n
        self.total += other.total
        self.squares += other.squares


class Incident(Struct, array_like=True):
    """The games in which some cards made a loop, or met a limit."""

    game: GameId  # The first that it ended, or else the first.
    games: int = 1
    ended: int = 0  # Those that were over in the same turn.
    rounds: int = 0  # The most that a loop went.

    def plus(self, other: "Incident") -> "Incident":
        game = min((not self.ended, self.game), (not other.ended, other.game))[1]
        return Incident(
            game, self.games + other.games, self.ended + other.ended, max(self.rounds, other.rounds)
        )


class QuickWin(Struct, order=True, array_like=True):
    turns: int  # For each player.
    game: GameId
    players: int
    cards: list[str]  # Those that the winner took, the most often first.
    deck: str
    given: list[str]


class Tally(Struct):
    """Of one arm in one edition. Its size does not grow with the number of games."""

    games: int = 0
    sums: dict[str, Sum] = {}
    changes: dict[str, Sum] = {}  # From the first edition, deal by deal.
    spreads: dict[str, dict[int, int]] = {}  # How often each value came up.
    samples: dict[str, tuple[int, GameId]] = {}  # The game of lowest rank that shows each thing.
    failed: int = 0
    failures: list[tuple[GameId, str]] = []
    incidents: dict[str, Incident] = {}  # By "loop" or "limit", the limit if any, and the cards.
    fastest: list[QuickWin] = []

    def sum(self, *parts: object) -> Sum:
        return self.sums.get(key(*parts)) or Sum()

    def count(self, name: str, value: int, times: int = 1) -> None:
        spread = self.spreads.setdefault(name, {})
        spread[value] = spread.get(value, 0) + times

    def sample(self, name: str, game: GameId, rank: int = 0) -> None:
        if name not in self.samples or (rank, game) < self.samples[name]:
            self.samples[name] = (rank, game)

    def note_incident(self, name: str, incident: Incident) -> None:
        self.incidents[name] = self.incidents[name].plus(incident) if name in self.incidents else incident

    def note_wins(self, wins: list[QuickWin]) -> None:
        self.fastest = sorted(self.fastest + wins)[:FASTEST_KEPT]

    def add(self, other: "Tally") -> None:
        self.games += other.games
        for mine, theirs in ((self.sums, other.sums), (self.changes, other.changes)):
            for name, each in theirs.items():
                mine.setdefault(name, Sum()).add(each)
        for name, spread in other.spreads.items():
            for value, times in spread.items():
                self.count(name, value, times)
        for name, (rank, game) in other.samples.items():
            self.sample(name, game, rank)
        for name, incident in other.incidents.items():
            self.note_incident(name, incident)
        self.note_wins(other.fastest)
        self.failed += other.failed
        self.failures = sorted(self.failures + other.failures)[:MAX_FAILURES_KEPT]


def note(sums: dict[str, Sum], values: dict[str, int]) -> None:
    for name, value in values.items():
        each = sums.get(name)
        if each is None:
            each = sums[name] = Sum()
        each.n += 1
        each.total += value
        each.squares += value * value
