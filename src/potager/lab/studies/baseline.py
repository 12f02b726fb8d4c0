"""What cards are tried against. Every kind of study gets its trials here, so their figures agree."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.playtest import Pool
from potager.lab.arms import Arm, Edition, Seating
from potager.lab.hands import hand_size
from potager.lab.new_cards import novelty_of
from potager.lab.rules import Rules, playtest_of
from potager.lab.studies.study import Study

_LEAST_BUILT_IN = 1 / 3  # Of a pool, for its built-in cards to be the baseline.


def triable_pools(rules: Rules) -> list[Pool]:
    return [pool for pool in playtest_of(rules).pools() if hand_size(pool)]


@dataclass
class Baseline:
    """The average built-in card of a pool. With too few of those, the average card that is no outlier."""

    rules: Rules
    set_aside: list[str]  # The cards in question, which are left out of it if enough remain.
    outliers: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.pools = triable_pools(self.rules)
        self.novelty = novelty_of(self.rules)

    def is_built_in(self, pool: Pool) -> bool:
        least = max(2 * pool.at_once, _LEAST_BUILT_IN * len(pool.peers or pool.cards))
        return playtest_of(self.rules).is_balanced and len(self._built_in(pool)) >= least

    def peers(self, pool: Pool) -> list[str]:
        if self.is_built_in(pool):
            return self._built_in(pool)
        every = pool.peers or pool.cards
        usual = [name for name in every if name not in self.outliers]
        others = [name for name in usual if name not in self.set_aside]
        return next((each for each in (others, usual) if len(each) >= 2 * pool.at_once), every)

    def against_peers(self, names: list[str]) -> list[Pool]:
        """These cards by their pools, each against the baseline."""
        return [
            replace(pool, cards=cards, peers=self.peers(pool))
            for pool in self.pools
            if (cards := [name for name in pool.cards if name in names])
        ]

    def for_screening(self, names: list[str]) -> list[Pool]:
        """The same, but a whole baseline plays among itself, which measures twice as many cards a game."""
        found = []
        for pool in self.against_peers(names):
            if {*pool.peers} <= {*pool.cards}:
                found.append(replace(pool, cards=pool.peers, peers=[]))
                pool = replace(pool, cards=[name for name in pool.cards if name not in pool.peers])
            found += [pool] * bool(pool.cards)
        return found

    def unsettled(self, names: list[str]) -> list[Pool]:
        """The baselines of these cards that may hold outliers, each to be played among itself."""
        pools = [pool for pool in self.pools if {*pool.cards} & {*names} and not self.is_built_in(pool)]
        return [replace(pool, cards=peers, peers=[]) for pool in pools if len(peers := self.peers(pool)) > 2]

    def control(self, names: list[str]) -> Rules:
        """The rules with these cards as their originals were, or just as they are if that can't be played."""
        originals = {name: each.row for name, each in self.novelty.originals.items() if name in names}
        rows = [originals.get(row["name"], row) for row in self.rules.rows]
        if rows == self.rules.rows:
            return self.rules
        try:
            playtest = playtest_of(replace(self.rules, rows=rows))
        except BadInput:
            return self.rules
        return replace(self.rules, rows=playtest.kit.card_rows(playtest.game))

    def _built_in(self, pool: Pool) -> list[str]:
        built_in = self.novelty.built_in
        return [name for name in pool.peers or pool.cards if name in built_in and name not in self.set_aside]


def trial_arm(study: Study, stream: str, pool: Pool, sides: dict[str | None, Rules]) -> Arm:
    """With no deals yet. `sides` are by their labels, and None labels a control."""
    editions = [
        Edition(rules, [Seating(pool.options)], label or "", is_control=label is None)
        for label, rules in sides.items()
    ]
    seed = study.seed_for(stream, pool.name, pool.cards[0])
    return Arm(pool.name, 0, seed, editions, study.player, pool=pool)


def deals_for_one_each(pool: Pool) -> float:
    """How many deals it takes to try each of its cards once."""
    return len(pool.cards) / hand_size(pool) / (1 if pool.peers else 2)


def games_for_one_each(arms: list[Arm]) -> float:
    return sum(deals_for_one_each(arm.pool) * arm.games_a_deal for arm in arms if arm.pool)


def with_games(arms: list[Arm], games: int) -> list[Arm]:
    """Each card gets about as many deals as any other, and fewer than a deal's games are left over."""
    exact = [games * deals_for_one_each(arm.pool) / games_for_one_each(arms) for arm in arms if arm.pool]
    deals = [int(each) for each in exact]
    games -= sum(each * arm.games_a_deal for each, arm in zip(deals, arms, strict=True))
    for at in sorted(range(len(arms)), key=lambda at: deals[at] - exact[at]):
        if arms[at].games_a_deal <= games:
            deals[at] += 1
            games -= arms[at].games_a_deal
    return [replace(arm, deals=each) for arm, each in zip(arms, deals, strict=True)]
