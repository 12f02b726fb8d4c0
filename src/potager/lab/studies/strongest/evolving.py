"""Improves candidates by changing them at random, and racing the changes."""

import math
import random
from collections.abc import Callable

from potager.lab.arms import Candidate
from potager.lab.studies.strongest.racing import Race, identity, unlike
from potager.lab.studies.study import Study

_FEWEST_PARENTS, _MOST_PARENTS = 3, 10
_MAX_GENERATIONS = 40
_MAX_CHILDREN = 200
_GAMES_A_CHILD = 24  # On average. Most get a third of that, and the best far more.
_FINALISTS = 8

Change = Callable[[Candidate, Candidate, random.Random], Candidate]


def evolve(
    study: Study,
    race: Race,
    stage: str,
    founders: list[Candidate],
    games: int,
    change: Change,
    are_alike: Callable[[Candidate, Candidate], bool],
) -> list[Candidate]:
    """All that did well, best first. `change` is given a parent, and another that it may borrow from."""
    chance, kept = random.Random(study.seed_for(stage)), race.best_first(founders)
    generations = max(1, min(_MAX_GENERATIONS, round(math.sqrt(games) / 12)))
    end = study.runner.games + games
    for left in range(generations, 0, -1):
        if study.runner.is_stopped or not kept:
            break
        share = (end - study.runner.games) // left
        count = _FEWEST_PARENTS + (_MOST_PARENTS - _FEWEST_PARENTS) * left // generations
        parents = unlike(kept, count, are_alike)
        # The parents play on, or one that was lucky once would lead for good.
        deals = share // 5 // len(parents)
        race.play(stage, parents, deals)
        share -= deals * len(parents)
        weights = [1 / (place + 2) for place in range(len(parents))]
        known = {identity(each) for each in kept}
        children = [
            change(chance.choices(parents, weights)[0], chance.choice(parents), chance)
            for _ in range(min(_MAX_CHILDREN, share // _GAMES_A_CHILD))
        ]
        children = [each for each in children if identity(each) not in known]
        kept = race.best_first(kept + race.run(stage, children, share, _FINALISTS))
    return kept
