"""Improves a deck by what its shuffles show.

Which cards lie near the top is random, so every game is an experiment on all of them at once. A card whose
early copies go with better results gets more copies in the next round. Trying swaps would take more games.
"""

import math
import random
from collections import Counter
from dataclasses import dataclass

from potager.lab.arms import Arm, Candidate, Player
from potager.lab.studies.strongest.deck_space import DeckSpace
from potager.lab.studies.strongest.field import field_arm, field_seatings
from potager.lab.studies.study import Study
from potager.lab.tally import WHOLE, Tally

_STEP = 9.0  # A card's copies grow by e to the power of this times its effect.
_RESOURCE_STEP = 4.0  # Their best number is sharp, so a longer step would overshoot it.
_PRIOR = 60.0  # An effect is shrunk as if so many more copies had been drawn, and had changed nothing.
_FEWEST_COPIES = 0.08  # So that any card can come back.
_DEALS_A_DECK = 24


@dataclass
class Draft:
    """A deck whose counts may be fractions."""

    copies: dict[str, float]
    style: str
    merit: float = 0.0  # Of its latest rounds.


def refine(
    study: Study, space: DeckSpace, player: Player, drafts: list[Draft], rounds: int, games: int
) -> None:
    """It plays no more than `games`."""
    seatings = field_seatings(study.playtest)
    games //= max(1, len(drafts))
    rounds = min(rounds, games // _DEALS_A_DECK)

    def arm(draft: Draft, stream: str) -> Arm:
        chance = random.Random(study.seed_for(stream))
        deck = space.rounded(draft.copies, chance)
        candidate = Candidate(deck, draft.style, slots=list(Counter(deck).elements()))
        met = chance.sample(seatings, min(len(seatings), _DEALS_A_DECK))
        return field_arm(study, stream, [candidate], _DEALS_A_DECK, player, met)

    for _ in range(rounds):
        if study.runner.is_stopped:
            return
        decks, start = games // rounds // _DEALS_A_DECK, len(study.runner.played)
        owners = list(range(len(drafts))) * decks
        arms = [arm(drafts[owner], f"refining {start + at}") for at, owner in enumerate(owners)]
        totals = [Tally() for _ in drafts]
        for owner, (tally,) in zip(owners, study.runner.play("Improving decks", arms), strict=True):
            totals[owner].add(tally)
        for draft, total in zip(drafts, totals, strict=True):
            _learn(space, draft, total)


def _learn(space: DeckSpace, draft: Draft, tally: Tally) -> None:
    merit = tally.sum("merit", 0)
    if not merit.n:
        return
    mean, weights = merit.total / merit.n, {}
    for card, copies in draft.copies.items():
        # The slope of a game's merit on the copies that were drawn.
        drawn = tally.sum("drawn", card)
        covariance = (tally.sum("drawn merit", card).total - mean * drawn.total) / WHOLE
        effect = covariance / (drawn.squares - drawn.total**2 / merit.n + _PRIOR)
        step = _RESOURCE_STEP if space.is_resource(card) else _STEP
        weights[card] = max(_FEWEST_COPIES, copies * math.exp(step * effect))
    draft.copies = space.scaled(weights)
    draft.merit = (mean / WHOLE + (draft.merit or mean / WHOLE)) / 2
