"""Shares out games among trials of cards.

A report screens every card, and then tries those nearest to a flag again on fresh deals. New and changed
cards go through that first. Other studies try their few cards once, on each side.
"""

import math
import statistics
from dataclasses import dataclass, field

from msgspec.structs import replace

from potager.engine.playtest import Pool
from potager.lab import figures
from potager.lab.arms import Arm
from potager.lab.figures import MIN_GAMES, quantile
from potager.lab.rules import Rules, digest
from potager.lab.studies.baseline import Baseline, games_for_one_each, trial_arm, with_games
from potager.lab.studies.card_verdicts import CardResult, Estimate, Evidence, Verdict, per_copy
from potager.lab.studies.study import Played, Study
from potager.lab.tally import WHOLE, Sum

# The risks of flagging any card wrongly come to 5%.
_SCREENING_RISK, _RETRIAL_RISK, _DISUSE_RISK = 0.005, 0.035, 0.01
_DISUSE = 4  # A card is left alone if its pool's typical card is taken this many times as often.
_FOR_NEW_CARDS = 0.85  # At most. They leave what they don't need.
_FOR_SCREENING, _FOR_BASELINE, _FOR_WORTH = 0.45, 0.15, 0.08
_FOR_WORTH_OF_A_FEW = 0.2
_SCREENING_OF_NEW = 40  # Deals for each card.
_LEAST_WITH_CONTROL = 400  # Games for each card. With fewer, a gain is too blurred to be worth half of them.
_SETTLED = 2.5  # Standard errors from a flag, on either side.
_FINE_ERROR = 0.01  # A new card is measured at least so well.
# For each retrial, its share of the games that are left, and the most cards as a share of all.
_RETRIALS = [(0.4, 1 / 5), (0.5, 1 / 12), (1.0, 1 / 20)]
_RETRIALS_OF_NEW = [(0.25, 1.0), (0.33, 1.0), (0.5, 1.0), (1.0, 1.0)]
_LEAST_RETRIAL = 24  # Games for each card.


@dataclass
class Trials:
    """Of one set of rules."""

    study: Study
    baseline: Baseline
    label: str = ""
    cards: list[CardResult] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    # By pool, how seldom a card is taken if it is left alone, and how often a typical one is.
    usual_use: dict[str, tuple[float, float]] = field(default_factory=dict)

    def named(self, verdict: Verdict) -> list[str]:
        return [card.name for card in self.cards if card.verdict == verdict]

    def take_up(self, names: list[str] | None = None) -> None:
        """Those of these cards that can be tried, or all."""
        novelty = self.baseline.novelty
        for pool in self.baseline.pools:
            for name in pool.cards:
                if names is None or name in names:
                    standing = name in novelty.new, name in novelty.proven, novelty.originals.get(name)
                    self.evidence[name] = Evidence(name, pool, self.study.band, *standing)

    def add(self, played: Played, has_control: bool = False) -> None:
        assert played.arm.pool is not None
        self.played.append(played)
        for name in played.arm.pool.cards:
            self.evidence[name].add(played, has_control)

    def arm(self, stream: str, pool: Pool, control: Rules | None = None) -> Arm:
        sides: dict[str | None, Rules] = {} if control in (None, self.baseline.rules) else {None: control}
        return trial_arm(self.study, stream, pool, sides | {self.label: self.baseline.rules})

    def worth_arms(self, stream: str, names: list[str]) -> list[Arm]:
        pools = self.baseline.against_peers(names)
        return [self.arm(f"{stream} worth", replace(pool, is_against_nothing=True)) for pool in pools]

    def judge(self, surveys: list[Played]) -> None:
        """`surveys` are games that were left alone, which show what the bots take of their own accord."""
        pools = self.baseline.pools
        uses = {name: Sum() for pool in pools for name in pool.cards + pool.peers}
        for name, total in uses.items():
            for each in surveys + self.played:
                total.add(each.tally.sum("taken", name))
        for pool in pools:
            typical = _typical_use([uses[name] for name in pool.cards + pool.peers])
            self.usual_use[pool.name] = typical / _DISUSE, typical
        z, self.cards = quantile(len(self.evidence), _DISUSE_RISK), []
        for name, card in self.evidence.items():
            is_left_alone = figures.share(uses[name], z).high < self.usual_use[card.pool.name][0]
            self.cards.append(card.result(figures.share(uses[name]), is_left_alone))


def _typical_use(uses: list[Sum]) -> float:
    return statistics.median([each.total / WHOLE / each.n for each in uses if each.n] or [0.0])


def first_in_line(baseline: Baseline) -> list[str]:
    """The new and changed cards. If those are most of the set, the ones that have originals."""
    names, novelty = [name for pool in baseline.pools for name in pool.cards], baseline.novelty
    for wanted in (novelty.new, novelty.originals):
        if 0 < 2 * len(first := [name for name in names if name in wanted]) <= len(names):
            return first
    return []


def try_all(study: Study, games: int, surveys: list[Played]) -> Trials:
    trials = Trials(study, baseline := Baseline(study.rules, []))
    trials.take_up()
    baseline.set_aside = first = first_in_line(baseline)
    rest = [name for name in trials.evidence if name not in first]
    if first:
        needed = (MIN_GAMES + 2) * games_for_one_each(_screening_arms(trials, "", rest))
        share = min(int(_FOR_NEW_CARDS * games), games - int(needed) * (needed < games / 3))
        spent = _find_outliers(trials, "new", first, int(_FOR_BASELINE * share))
        games -= spent + _Race(trials, first, share - spent, is_of_new=True).run()
    if rest:
        _Race(trials, rest, games, is_of_new=False).run()
    trials.judge(surveys)
    return trials


class _Race:
    """Gives more and more of its games to the cards whose verdict is in doubt."""

    def __init__(self, trials: Trials, names: list[str], games: int, is_of_new: bool) -> None:
        self._trials, self._names, self._is_of_new = trials, names, is_of_new
        self._cards = [trials.evidence[name] for name in names]
        self._games = self._left = games
        self._noun = "the new cards" if is_of_new else "each card"

    def run(self) -> int:
        """Returns the games that it played. A race of new cards stops once they are settled."""
        self._screen()
        retrials = _RETRIALS_OF_NEW if self._is_of_new else _RETRIALS
        for number, (share, most) in enumerate(retrials):
            if number == len(retrials) - 1:
                self._try_worth()
            self._retry(number, int(share * self._left), max(4, round(most * len(self._cards))))
        return self._games - self._left

    def _screen(self) -> None:
        arms = _screening_arms(self._trials, self._noun, self._names)
        games, each = _FOR_SCREENING * self._left, games_for_one_each(arms)
        if self._is_of_new:
            games = min(games, _SCREENING_OF_NEW * each)
        elif games < (MIN_GAMES + 2) * each <= self._left:
            games = (MIN_GAMES + 2) * each
        z = quantile(len(self._cards), _SCREENING_RISK)
        for played in self._play(f"Trying {self._noun}", arms, int(games)):
            self._trials.played.append(played)
            for name, estimate in _screened(self._trials, played).items():
                self._trials.evidence[name].screening, self._trials.evidence[name].z = estimate, z

    def _retry(self, number: int, games: int, most: int) -> None:
        trials, baseline = self._trials, self._trials.baseline
        doubtful = [card for card in self._cards if not self._is_settled(card)]
        if not self._is_of_new:
            doubtful = doubtful or self._cards
        doubtful.sort(key=lambda card: card.clearance)
        chosen = doubtful[: max(2, min(most, games // _LEAST_RETRIAL))]
        # Two gross cards in one game would each hide half of the other's effect.
        gross = [card.name for card in chosen if card.so_far.value > 2 * card.band[1]]
        groups = [[name] for name in gross] + [[card.name for card in chosen if card.name not in gross]]
        has_control = self._is_of_new and self._games >= _LEAST_WITH_CONTROL * len(self._cards)
        arms = [
            trials.arm(f"{self._noun} {number}", pool, baseline.control(pool.cards) if has_control else None)
            for names in groups
            for pool in baseline.against_peers(names)
        ]
        stage = "Trying the new cards again" if self._is_of_new else "Trying suspects again"
        for played in self._play(stage, arms, games):
            trials.add(played, played.arm.editions[0].is_control)
        retried = [card for card in self._cards if card.is_retried]
        for card in retried:
            card.z = quantile(len(retried), _RETRIAL_RISK)

    def _is_settled(self, card: Evidence) -> bool:
        if self._is_of_new:
            lacks_gain = card.original is not None and card.gain is None
            if card.effect.error > _FINE_ERROR or not card.is_retried or lacks_gain:
                return False
            if card.clearance > _SETTLED:
                return True
        return card.clearance < -_SETTLED and card.flag is not None

    def _try_worth(self) -> None:
        """Of new cards and weak ones, the weakest first, as far as the games go."""
        games = min(self._left, int(_FOR_WORTH * self._games))
        cards = sorted(self._cards, key=lambda card: card.so_far.value)
        names = [card.name for card in cards if self._is_of_new or card.so_far.figure().high < card.band[0]]
        while names and (MIN_GAMES + 2) * games_for_one_each(self._trials.worth_arms("", names)) > games:
            names.pop()
        arms = self._trials.worth_arms(self._noun, names)
        for played in self._play("Trying cards against nothing", arms, games):
            self._trials.add(played)

    def _play(self, stage: str, arms: list[Arm], games: int) -> list[Played]:
        played = _play(self._trials.study, stage, with_games(arms, games))
        self._left -= sum(each.arm.games for each in played)
        return played


def _play(study: Study, stage: str, arms: list[Arm]) -> list[Played]:
    """A control comes first, so the last edition is the one in question."""
    return [Played(arm, each[-1]) for arm, each in zip(arms, study.runner.play(stage, arms), strict=True)]


def _screening_arms(trials: Trials, stream: str, names: list[str]) -> list[Arm]:
    return [trials.arm(stream, pool) for pool in trials.baseline.for_screening(names)]


def _find_outliers(trials: Trials, stream: str, names: list[str], games: int) -> int:
    """In the baselines of these cards. Returns the games that it played."""
    arms = [trials.arm(f"{stream} baseline", pool) for pool in trials.baseline.unsettled(names)]
    arms = with_games(arms, min(games, int(_SCREENING_OF_NEW * games_for_one_each(arms))))
    for played in _play(trials.study, "Finding typical cards", arms):
        trials.played.append(played)
        _screened(trials, played)
    return sum(arm.games for arm in arms)


def _screened(trials: Trials, played: Played) -> dict[str, Estimate]:
    """One gross card drags down all that meet it. So a baseline's outliers are noted, and left out of it."""
    pool, baseline = played.arm.pool, trials.baseline
    assert pool is not None
    found = {name: per_copy(played.tally.sum("effect", name), pool) for name in pool.cards}
    found = {name: each for name, each in found.items() if each.n}
    whole = next(each for each in baseline.pools if each.name == pool.name)
    if pool.peers or baseline.is_built_in(whole) or len(found) < 3:
        return found
    middle, (low, high) = statistics.median(each.value for each in found.values()), trials.study.band
    usual = {
        name: each
        for name, each in found.items()
        if low <= each.value - middle <= high or abs(each.value - middle) < _SETTLED * each.error
    }
    if len(usual) in (0, 1, len(found)):
        return found
    baseline.outliers |= found.keys() - usual
    middle = statistics.fmean(each.value for each in usual.values())
    doubt = math.hypot(*(each.error for each in usual.values())) / len(usual)
    # Each was measured against the others, which stretches the gaps between them.
    scale = 1 - 1 / len(found)
    return {
        name: Estimate(scale * (each.value - middle), math.hypot(each.error, doubt), each.n)
        for name, each in found.items()
    }


def try_some(
    study: Study,
    stage: str,
    stream: str,
    sides: dict[str, Rules],
    names: list[str],
    games: int,
    in_full: bool,
) -> tuple[dict[str, Trials], int]:
    """These cards on each side, by its label, and the games that it took.

    Without `in_full` only their effects are measured, and not their gains or their worth.
    """
    every, outliers, spent = [], set[str](), 0
    for label, rules in sides.items():
        every.append(trials := Trials(study, Baseline(rules, names, outliers), label))
        trials.take_up(names)
        for card in trials.evidence.values():
            card.z = quantile(len(trials.evidence), _SCREENING_RISK + _RETRIAL_RISK)
    if tried := [trials for trials in every if trials.evidence]:
        spent = _find_outliers(tried[-1], stream, names, int(_FOR_BASELINE * games))
    worth = [(arm, [trials]) for trials in every for arm in trials.worth_arms(stream, names) if in_full]
    least = math.ceil((MIN_GAMES + 2) * games_for_one_each([arm for arm, _ in worth]))
    for_worth = max(least, int(_FOR_WORTH_OF_A_FEW * (games - spent)))
    if not worth or least > (games - spent) / 2:
        worth, for_worth = [], 0
    effects = _side_by_side(every, stream, names, in_full)
    arms = with_games([arm for arm, _ in effects], games - spent - for_worth)
    arms += with_games([arm for arm, _ in worth], for_worth)
    for arm, (_, owners), tallies in zip(arms, effects + worth, study.runner.play(stage, arms), strict=True):
        for trials, tally in zip(owners, tallies[-len(owners) :], strict=True):
            trials.add(Played(arm, tally), has_control=tally is not tallies[0])
    return dict(zip(sides, every, strict=True)), spent + sum(arm.games for arm in arms)


def _side_by_side(
    every: list[Trials], stream: str, names: list[str], has_control: bool
) -> list[tuple[Arm, list[Trials]]]:
    """Sides with the same control share an arm, so that it is played once. It may be one of the sides."""
    groups: dict[str, tuple[Pool, Rules, list[Trials]]] = {}
    for trials in every:
        control = trials.baseline.control(names) if has_control else trials.baseline.rules
        for pool in trials.baseline.against_peers(names):
            groups.setdefault(digest([pool, control]), (pool, control, []))[2].append(trials)
    found = []
    for pool, control, owners in groups.values():
        owners.sort(key=lambda trials: trials.baseline.rules != control)
        sides: dict[str | None, Rules] = {} if owners[0].baseline.rules == control else {None: control}
        sides |= {trials.label: trials.baseline.rules for trials in owners}
        found.append((trial_arm(owners[0].study, stream, pool, sides), owners))
    return found
