"""Successive halving: many candidates get a few games each, and the best of them get more."""

import math
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from potager.lab.arms import GAMES_A_BATCH, Arm, Candidate, Player
from potager.lab.studies.strongest.field import field_arm, field_seatings
from potager.lab.studies.study import Study
from potager.lab.tally import WHOLE

_FIRST_ROUND = 0.4  # Its share of the games.
_CUT = 4  # One in so many goes on.
_FEW_DEALS = 4
_ONE_CARDS_SHARE = 6  # A card is in no more than one in so many of those that go on, while there are others.

T = TypeVar("T")
Rank = Callable[[Candidate], float]


@dataclass
class Score:
    """`merit` is a total, of 0 to 1 a game."""

    games: int = 0
    merit: float = 0.0

    @property
    def mean(self) -> float:
        return self.merit / self.games if self.games else 0.0

    @property
    def low(self) -> float:
        """The mean, less about a standard error, so that a lucky few games don't lead."""
        return self.mean - 0.5 / math.sqrt(self.games) if self.games else -1.0


def identity(candidate: Candidate) -> bytes:
    return msgspec.json.encode(candidate, order="deterministic")


def distinct(candidates: list[Candidate]) -> list[Candidate]:
    return list({identity(each): each for each in candidates}.values())


def unlike(ranked: list[T], count: int, are_alike: Callable[[T, T], bool]) -> list[T]:
    """The first so many, without any that is like one before it."""
    found: list[T] = []
    for each in ranked:
        if len(found) < count and not any(are_alike(each, other) for other in found):
            found.append(each)
    return found


class Race:
    """Keeps the scores of candidates that meet the field with the same bots."""

    def __init__(self, study: Study, player: Player, hero: Player | None = None) -> None:
        self._study, self._player, self._hero = study, player, hero
        self._seatings = field_seatings(study.playtest)
        self._scores: dict[bytes, Score] = {}
        self._rounds = 0

    def score(self, candidate: Candidate) -> Score:
        return self._scores.get(identity(candidate)) or Score()

    def best_first(self, candidates: list[Candidate]) -> list[Candidate]:
        return sorted(distinct(candidates), key=lambda each: -self.score(each).low)

    def play(self, stage: str, candidates: list[Candidate], deals: int) -> None:
        """So many more games for each, on deals that none has met."""
        if not deals or self._study.runner.is_stopped:
            return
        self._rounds += 1
        size = max(1, int(GAMES_A_BATCH / (self._hero or self._player).effort))
        # Sharing deals makes for a fair race, but one bad deal must not be all that a whole round sees.
        arms = [
            self._arm(
                f"{stage} {self._rounds} {at * (deals < _FEW_DEALS)}", candidates[at : at + size], deals
            )
            for at in range(0, len(candidates), size)
        ]
        for arm, (tally,) in zip(arms, self._study.runner.play(stage, arms), strict=True):
            for number, candidate in enumerate(arm.candidates):
                merit = tally.sum("merit", number)
                score = self._scores.setdefault(identity(candidate), Score())
                score.games += merit.n
                score.merit += merit.total / WHOLE

    def _arm(self, stream: str, candidates: list[Candidate], deals: int) -> Arm:
        start = random.Random(self._study.seed_for(stream)).randrange(len(self._seatings))
        seatings = (self._seatings[start:] + self._seatings[:start])[:deals]
        return replace(
            field_arm(self._study, stream, candidates, deals, self._player, seatings), hero=self._hero
        )

    def open(self, stage: str, candidates: list[Candidate], games: int) -> tuple[list[Candidate], int]:
        """A first round, for as many of the first as the games allow. Returns them, and the games left."""
        share = int(games * _FIRST_ROUND)
        entered = distinct(candidates)[:share]
        deals = share // max(1, len(entered))
        self.play(stage, entered, deals)
        return entered, games - deals * len(entered)

    def narrow(
        self,
        stage: str,
        entered: list[Candidate],
        games: int,
        finalists: int,
        rank: Rank | None = None,
        cards_of: Callable[[Candidate], list[str]] | None = None,
    ) -> list[Candidate]:
        """The further rounds. Returns the finalists, best first. `cards_of` keeps a card from taking over."""
        rank = rank or (lambda each: self.score(each).mean)
        rounds = max(1, math.ceil(math.log(max(1, len(entered) / finalists), _CUT)))
        for left in range(rounds, 0, -1):
            count = max(finalists, min(-(-len(entered) // _CUT), games // left)) if left > 1 else finalists
            entered = _varied(sorted(entered, key=rank, reverse=True), count, cards_of)
            deals = games // left // max(1, len(entered))
            self.play(stage, entered, deals)
            games -= deals * len(entered)
        return sorted(entered, key=rank, reverse=True)

    def run(
        self,
        stage: str,
        candidates: list[Candidate],
        games: int,
        finalists: int,
        cards_of: Callable[[Candidate], list[str]] | None = None,
    ) -> list[Candidate]:
        """It plays no more than `games`."""
        return self.narrow(stage, *self.open(stage, candidates, games), finalists, None, cards_of)


def _varied(
    ranked: list[Candidate], count: int, cards_of: Callable[[Candidate], list[str]] | None
) -> list[Candidate]:
    """A quarter of the places are open to those that are passed over."""
    if cards_of is None:
        return ranked[:count]
    chosen: list[Candidate] = []
    passed_over: list[Candidate] = []
    seen, most = Counter[str](), max(2, count // _ONE_CARDS_SHARE)
    for candidate in ranked:
        if len(chosen) == count - min(len(passed_over), count // 4):
            break
        cards = cards_of(candidate)
        if any(seen[card] >= most for card in cards):
            passed_over.append(candidate)
        else:
            chosen.append(candidate)
            seen.update(cards)
    return chosen + passed_over[: count - len(chosen)]
