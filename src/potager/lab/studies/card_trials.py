"""Each card's effect on winning, by experiment, and whether it is too strong or too weak.

Every card is screened. Those nearest to a flag are tried again on fresh deals, against typical cards, and
the nearest of those once more. A card is judged on its last trial alone, which its luck so far can't sway.
"""

import math
import statistics
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from potager.engine.playtest import Pool
from potager.lab import figures
from potager.lab.arms import Arm, Edition, Seating, shared_out
from potager.lab.figures import Figure, quantile
from potager.lab.hands import hand_size
from potager.lab.rules import Rules, playtest_of
from potager.lab.studies.study import Played, Study
from potager.lab.tally import WHOLE, Sum

Verdict = Literal["too strong", "too weak", "not flagged", "not enough games"]


class _Stage(NamedTuple):
    name: str
    share: float  # Of the deals.
    risk: float  # Of flagging any card that belongs in the band.
    most_cards: float  # As a share of all.
    deals_each: int


# The risks come to 5%, with that of calling a card unused.
_STAGES = [
    _Stage("Trying each card", 0.45, 0.005, 1.0, 1),
    _Stage("Trying suspects again", 0.25, 0.01, 1 / 5, 15),
    _Stage("Trying the last suspects", 0.30, 0.025, 1 / 16, 40),
]
_DISUSE_RISK = 0.01
_DISUSE = 4  # A card is left alone if its pool's typical card is taken this many times as often.
_GREATEST_GAIN = 0.5


class CardResult(Struct):
    name: str
    pool: str
    effect: Figure  # On the chance of winning, for each copy, in place of a typical card of the pool.
    taken: Figure  # Of the games in which it was there to take.
    verdict: Verdict = "not flagged"
    is_left_alone: bool = False
    is_retried: bool = False

    def is_doubtful(self, band: tuple[float, float]) -> bool:
        """Measured outside the band, but not clearly enough for a flag."""
        value = self.effect.value
        return self.verdict == "not flagged" and value is not None and not band[0] <= value <= band[1]


@dataclass
class Trials:
    pools: list[Pool] = field(default_factory=list)
    cards: list[CardResult] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)

    def named(self, verdict: Verdict) -> list[str]:
        return [card.name for card in self.cards if card.verdict == verdict]


@dataclass
class _Estimate:
    value: float
    error: float
    n: int
    z: float
    is_retried: bool = False

    @property
    def strict(self) -> Figure:
        """With the interval that allows for the other cards of its stage."""
        return figures.estimate(self.value, self.error, self.n, self.z)


def triable_pools(rules: Rules) -> list[Pool]:
    return [pool for pool in playtest_of(rules).pools() if hand_size(pool)]


def try_all(study: Study, deals: int, surveys: list[Played]) -> Trials:
    """`surveys` are games that were left alone, which show what the bots take of their own accord."""
    trials = Trials(triable_pools(study.rules))
    latest: dict[str, _Estimate] = {}
    pooled: dict[str, _Estimate] = {}  # Good for choosing suspects, but too flattered by it for a verdict.
    for stage, share in zip(_STAGES, shared_out(deals, [each.share for each in _STAGES]), strict=True):
        pools = _suspects(study, trials.pools, latest, pooled, stage, share) if pooled else trials.pools
        z = quantile(sum(len(pool.cards) for pool in pools), stage.risk)
        played = _play(study, stage.name, _arms(study, stage.name, study.rules, pools, share))
        trials.played += played
        for each in played:
            for name, estimate in _from_typical(_estimates(each, z), each.arm.pool).items():
                estimate.is_retried = name in latest
                pooled[name] = _together(pooled[name], estimate) if name in pooled else estimate
                if name not in latest or estimate.n >= min(figures.MIN_GAMES, latest[name].n):
                    latest[name] = estimate
    trials.cards = _card_results(study, trials.pools, trials.pools, latest, surveys + trials.played)
    return trials


def arms_for_some(study: Study, stream: str, rules: Rules, names: list[str], deals: int) -> list[Arm]:
    """These cards alone, each against the rest of its pool."""
    pools = []
    for pool in triable_pools(rules):
        cards = [name for name in pool.cards if name in names]
        rest = [name for name in pool.cards if name not in names]
        if cards:
            pools.append(replace(pool, cards=cards, peers=pool.peers or rest))
    return _arms(study, stream, rules, pools, deals)


def results_for_some(study: Study, rules: Rules, played: list[Played], surveys: list[Played]) -> Trials:
    """For the arms of `arms_for_some`."""
    pools = [each.arm.pool for each in played if each.arm.pool]
    z = quantile(sum(len(pool.cards) for pool in pools), sum(stage.risk for stage in _STAGES))
    estimates = {name: estimate for each in played for name, estimate in _estimates(each, z).items()}
    return Trials(
        pools, _card_results(study, pools, triable_pools(rules), estimates, surveys + played), played
    )


def _arms(study: Study, stream: str, rules: Rules, pools: list[Pool], deals: int) -> list[Arm]:
    """Each card gets about as many deals as any other."""
    weights = [len(pool.cards) / hand_size(pool) / (1 if pool.peers else 2) for pool in pools]
    return [
        Arm(
            pool.name,
            share,
            study.seed_for(stream, pool.name),
            [Edition(rules, [Seating(pool.options)])],
            study.player,
            pool=pool,
        )
        for pool, share in zip(pools, shared_out(deals, weights), strict=True)
    ]


def _play(study: Study, stage: str, arms: list[Arm]) -> list[Played]:
    return [Played(arm, tally) for arm, (tally,) in zip(arms, study.runner.play(stage, arms), strict=True)]


def _estimates(played: Played, z: float) -> dict[str, _Estimate]:
    pool, found = played.arm.pool, {}
    assert pool is not None
    for name in pool.cards:
        if (gains := played.tally.sum("effect", name)).n:
            value, error = gains.total / WHOLE / gains.n, figures.standard_error(gains, _GREATEST_GAIN)
            found[name] = _Estimate(value / pool.copies, error / pool.copies, gains.n, z)
    return found


def _from_typical(estimates: dict[str, _Estimate], pool: Pool | None) -> dict[str, _Estimate]:
    """One very strong card drags down all that meet it. Measuring from the median card undoes that."""
    if pool is None or pool.peers or len(estimates) < 3:
        return estimates
    middle = statistics.median(each.value for each in estimates.values())
    doubt = math.pi / 2 * statistics.fmean(each.error**2 for each in estimates.values()) / len(estimates)
    for each in estimates.values():
        each.value, each.error = each.value - middle, math.sqrt(each.error**2 + doubt)
    return estimates


def _together(one: _Estimate, other: _Estimate) -> _Estimate:
    n = one.n + other.n
    value = (one.value * one.n + other.value * other.n) / n
    return _Estimate(value, math.hypot(one.error * one.n, other.error * other.n) / n, n, other.z)


def _suspects(
    study: Study,
    pools: list[Pool],
    latest: dict[str, _Estimate],
    pooled: dict[str, _Estimate],
    stage: _Stage,
    deals: int,
) -> list[Pool]:
    """Those nearest to a flag, as many as the deals can give a fair trial, and at most half of a pool."""
    low, high = study.band

    def doubt(name: str) -> float:
        return min(high - pooled[name].value, pooled[name].value - low) / pooled[name].error

    candidates = []
    for pool in pools:
        unsettled = [
            name for name in pool.cards if name in latest and not latest[name].strict.is_outside(low, high)
        ]
        candidates += sorted(unsettled, key=doubt)[: None if pool.peers else len(pool.cards) // 2]
    wanted = max(2, min(deals // stage.deals_each, max(4, round(len(pooled) * stage.most_cards))))
    chosen, found = sorted(candidates, key=doubt)[:wanted], []
    for pool in pools:
        if cards := [name for name in pool.cards if name in chosen]:
            rest = [name for name in pool.cards if name not in chosen]
            rest.sort(key=lambda name: abs(pooled[name].value) if name in pooled else 0.0)
            typical = rest[: max(pool.at_once, 2 * len(rest) // 3)]
            found.append(replace(pool, cards=cards, peers=pool.peers or typical))
    return found


def _card_results(
    study: Study, tried: list[Pool], whole: list[Pool], estimates: dict[str, _Estimate], played: list[Played]
) -> list[CardResult]:
    uses: dict[str, Sum] = {name: Sum() for pool in whole for name in pool.cards + pool.peers}
    for name, total in uses.items():
        for each in played:
            total.add(each.tally.sum("taken", name))
    typical = {pool.name: _typical_use([uses[name] for name in pool.cards + pool.peers]) for pool in whole}
    z, found = quantile(sum(len(pool.cards) for pool in tried), _DISUSE_RISK), []
    low, high = study.band
    for pool in tried:
        for name in pool.cards:
            estimate = estimates.get(name, _Estimate(0.0, 0.0, 0, 0.0))
            effect = figures.estimate(estimate.value, estimate.error, estimate.n)
            card = CardResult(
                name, pool.name, effect, figures.share(uses[name]), is_retried=estimate.is_retried
            )
            card.is_left_alone = figures.share(uses[name], z).high * _DISUSE < typical[pool.name]
            if estimate.strict.low > high:
                card.verdict = "too strong"
            elif estimate.strict.high < low or (card.is_left_alone and effect.low < high / 2):
                card.verdict = "too weak"
            elif effect.value is None:
                card.verdict = "not enough games"
            found.append(card)
    return found


def _typical_use(uses: list[Sum]) -> float:
    return statistics.median([each.total / WHOLE / each.n for each in uses if each.n] or [0.0])
