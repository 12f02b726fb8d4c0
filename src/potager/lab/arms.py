"""A study's games, described as plain data. A game depends on its arm and its number, and on nothing else."""

from msgspec import Struct

from potager.engine.decks import Counts
from potager.engine.game import Json
from potager.engine.playtest import Pool
from potager.lab.rules import Rules

GAMES_A_BATCH = 80  # Of the greedy bot's: about a quarter of a second.


class Player(Struct, frozen=True):
    bot: str
    iterations: int | None = None

    def __str__(self) -> str:
        # A report is for sharing, so it holds no path.
        name = self.bot.rpartition(":")[2]
        if self.iterations is None:
            return name
        return f"{name} at {self.iterations:,} iteration{'s' * (self.iterations != 1)}"

    @property
    def effort(self) -> float:
        """Roughly how many times slower than the greedy bot."""
        return 1.0 if self.iterations is None else 3.0 * self.iterations


class Seating(Struct, frozen=True):
    """One way to sit down to a game."""

    options: Json = {}
    decks: list[str] = []  # Their names, by seat.
    hero: int | None = None  # The seat whose wins are in question.


class Edition(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    seatings: list[Seating]  # Deals take them in turn.
    label: str = ""  # Which side of a study it is, if there are several.
    is_control: bool = False  # It is there to be measured from, and is none of the designer's sets.


class Candidate(Struct, frozen=True, omit_defaults=True):
    """What the hero brings to a game: a deck, a plan, or some cards."""

    deck: Counts = {}
    style: str = ""  # One of the playtest's `styles`, which overrules the hero's bot.
    takes: list[str] = []  # At every chance, the first of these before the rest.
    avoids: list[str] = []
    gifts: list[Pool] = []  # The hero gets all the cards of each, as in a trial.
    slots: list[str] = []  # The deck, card by card. Two such lines of one length are shuffled alike.


class Arm(Struct, frozen=True):
    """Deals that are tallied together. Each is played in every edition, and twice if it tries cards."""

    key: str
    deals: int
    seed: int
    editions: list[Edition]
    player: Player
    hero: Player | None = None  # If the hero's seat has another bot.
    pool: Pool | None = None  # The cards to try.
    candidates: list[Candidate] = []  # Each of these plays every deal.
    contrasts: dict[str, list[int]] = {}  # Sums of their wins to tally, with a weight for each candidate.

    @property
    def games_a_deal(self) -> int:
        return len(self.editions) * (len(self.candidates) or (1 if self.pool is None else 2))

    @property
    def games(self) -> int:
        return self.deals * self.games_a_deal

    @property
    def is_handicapped(self) -> bool:
        """Whether a seat is made to play badly, so that a quick win says nothing of the cards."""
        is_weak = self.hero is not None and self.hero.bot in ("random", "easy") and self.hero != self.player
        return is_weak or (self.pool is not None and self.pool.is_against_nothing)

    @property
    def effort_a_deal(self) -> float:
        return self.games_a_deal * (self.player.effort + (self.hero or self.player).effort) / 2

    @property
    def batch_size(self) -> int:
        return max(1, int(GAMES_A_BATCH / self.effort_a_deal))

    @property
    def batches(self) -> int:
        return -(-self.deals // self.batch_size)

    def deals_of(self, batch: int) -> range:
        return range(self.deals)[batch * self.batch_size : (batch + 1) * self.batch_size]


class GameId(Struct, frozen=True, order=True, array_like=True):
    """Enough, with its arm, to play a game again."""

    deal: int
    edition: int = 0
    is_swapped: bool = False  # The second game of a trial's deal.
    candidate: int = 0


def shared_out(total: int, weights: list[float]) -> list[int]:
    """Whole numbers in proportion to the weights, which add up to `total`."""
    whole = sum(weights)
    if not whole:
        return [0] * len(weights)
    exact = [total * weight / whole for weight in weights]
    shares = [int(each) for each in exact]
    for at in sorted(range(len(exact)), key=lambda at: shares[at] - exact[at])[: total - sum(shares)]:
        shares[at] += 1
    return shares
