"""Pairs of cards that are worth more together than apart, in a game without decks.

The hero is given both, as in a card's trial. A pair is suspect if it does better than its cards' other pairs
predict. The suspects then play fresh deals four times each: with neither card, with each, and with both.
"""

import random
import statistics
from collections import defaultdict
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from potager.lab import figures
from potager.lab.arms import Candidate, Player
from potager.lab.figures import Figure, quantile
from potager.lab.new_cards import new_cards
from potager.lab.studies.strongest.field import field_arm, field_seatings
from potager.lab.studies.strongest.racing import Race
from potager.lab.studies.study import Played, Study

_WAYS = 4
_CONTRASTS = {
    "first": [-1, 1, 0, 0],
    "second": [-1, 0, 1, 0],
    "together": [-1, 0, 0, 1],
    "synergy": [1, -1, -1, 1],
}
_GREATEST_GAIN = 0.5
_MAX_PAIRS = 20_000
_NEW_PAIRS_SHARE = 0.5
_GAMES_A_PAIR = 150  # On average, and at most.
_PRIOR_GAMES = 20  # A card's worth is shrunk as if it had also been typical in so many.
_SUSPECTS = 12


class Effects(Struct):
    """On the hero's chance of winning, against having neither card."""

    wins: Figure  # With both.
    together: Figure
    alone: list[Figure]
    synergy: Figure  # `together`, less the sum of `alone`.
    is_clear: bool  # That the pair both helps and is more than its parts, allowing for the other pairs tried.


class PairSearch:
    def __init__(self, study: Study) -> None:
        self._study, self._race = study, Race(study, study.player)
        # A pair needs time to meet, so its copies come early.
        self._gifts = {
            card: replace(pool, cards=[card], peers=[], method="", rounds=-(-pool.rounds // 2))
            for pool in study.playtest.pools()
            for card in pool.cards
        }
        self.worth: dict[str, float] = dict.fromkeys(self._gifts, 0.0)  # Against a typical card.
        self._typical = 0.0

    def given(self, cards: list[str]) -> Candidate:
        """Cards of one pool go together, so that neither is dealt in the other's place."""
        pools = {self._gifts[card].name: self._gifts[card] for card in cards}
        return Candidate(
            gifts=[
                replace(pool, cards=[card for card in cards if self._gifts[card].name == name])
                for name, pool in pools.items()
            ]
        )

    def run(self, games: int) -> list[list[str]]:
        """The suspects, the likeliest first. Pairs with a new card race apart, with more games each."""
        new, pairs = set(new_cards(self._study.rules)), list(map(list, combinations(self._gifts, 2)))
        random.Random(self._study.seed_for("pairs")).shuffle(pairs)
        pairs = sorted(pairs, key=lambda pair: -len(new.intersection(pair)))[:_MAX_PAIRS]
        fresh = [pair for pair in pairs if new.intersection(pair)]
        share = max(int(games * _NEW_PAIRS_SHARE), games * len(fresh) // max(1, len(pairs)))
        share = min(share, len(fresh) * _GAMES_A_PAIR)
        groups = [
            ("Pairing the new cards", fresh, share),
            ("Pairing cards", pairs[len(fresh) :], games - share),
        ]
        opened = [
            (stage, *self._race.open(stage, [self.given(pair) for pair in group[:share]], share))
            for stage, group, share in groups
        ]
        self._fit([each for _, entered, _ in opened for each in entered])
        found = [
            each
            for stage, entered, left in opened
            for each in self._race.narrow(stage, entered, left, _SUSPECTS, self._surprise, _cards)
        ]
        return [_cards(each) for each in sorted(found, key=self._surprise, reverse=True)]

    def _fit(self, entered: list[Candidate]) -> None:
        """Each card's worth, if a pair were only the sum of its cards."""
        scores = [(_cards(each), self._race.score(each)) for each in entered]
        self._typical = statistics.fmean([score.mean for _, score in scores] or [0.0])
        by_card = defaultdict(list)
        for (one, other), score in scores:
            by_card[one].append((other, score))
            by_card[other].append((one, score))
        for _ in range(3):
            for card, met in by_card.items():
                over = sum(
                    score.merit - score.games * (self._typical + self.worth[mate]) for mate, score in met
                )
                self.worth[card] = over / (sum(score.games for _, score in met) + _PRIOR_GAMES)

    def _surprise(self, pair: Candidate) -> float:
        """Two poor cards that only fail to add up are of no interest."""
        return (
            self._race.score(pair).mean
            - self._typical
            - max(0.0, sum(map(self.worth.__getitem__, _cards(pair))))
        )

    def measure(
        self, stage: str, pairs: list[list[str]], games: int, player: Player
    ) -> list[tuple[Effects, Played]]:
        """On fresh deals. It plays no more than `games`."""
        study, deals = self._study, games // _WAYS // max(1, len(pairs))
        seatings = field_seatings(study.playtest)
        ways = [[self.given(cards) for cards in ([], pair[:1], pair[1:], pair)] for pair in pairs]
        arms = [
            field_arm(study, f"{stage} {at}", each, deals, player, seatings, _CONTRASTS)
            for at, each in enumerate(ways)
        ]
        found = []
        for arm, (tally,) in zip(arms, study.runner.play(stage, arms), strict=True):
            sums = {name: tally.sum(name) for name in _CONTRASTS}
            first, second, together, synergy = (
                figures.mean(each, step=_GREATEST_GAIN) for each in sums.values()
            )
            strict = figures.mean(sums["synergy"], quantile(len(pairs)), _GREATEST_GAIN)
            wins = figures.share(tally.sum("wins", _WAYS - 1))
            effects = Effects(wins, together, [first, second], synergy, strict.low > 0 and together.low > 0)
            found.append((effects, Played(arm, tally)))
        return found


def _cards(pair: Candidate) -> list[str]:
    return [card for pool in pair.gifts for card in pool.cards]
