"""Finds strong buying plans: cards to take at every chance, and cards never to take."""

import random
from collections import defaultdict

from potager.lab.arms import Candidate
from potager.lab.new_cards import new_cards
from potager.lab.studies.strongest.evolving import evolve
from potager.lab.studies.strongest.racing import Race, unlike
from potager.lab.studies.study import Study

_OPENING_SHARE = 0.45
_FOUNDERS = 12
_LENGTHS = (2, 4, 8, 16)
_ALIKE = 0.5


def find_plans(
    study: Study, worth: dict[str, float], pairs: list[list[str]], games: int, wanted: int
) -> list[Candidate]:
    """Up to so many unlike plans, the most promising first. `worth` and `pairs` come of trying pairs."""
    race, end = Race(study, study.player), study.runner.games + games
    ranked = sorted(worth, key=lambda card: -worth[card])

    def plan(takes: list[str], avoids: list[str]) -> Candidate:
        return Candidate(
            takes=[card for card in ranked if card in takes],
            avoids=sorted(card for card in set(avoids) if card not in takes),
        )

    def change(parent: Candidate, other: Candidate, chance: random.Random) -> Candidate:
        takes, avoids, roll = parent.takes, parent.avoids, chance.random()
        # Most often from near the top, or the bottom.
        place = int(len(ranked) * chance.random() ** 2)
        if roll < 0.3:
            takes, avoids = takes + other.takes, avoids + other.avoids
        elif roll < 0.55:
            takes = [*takes, ranked[place]]
        elif roll < 0.8:
            avoids = [*avoids, ranked[-1 - place]]
        elif len(takes + avoids) > 1:
            dropped = chance.sample(takes + avoids, -(-len(takes + avoids) // 4))
            takes, avoids = ([card for card in each if card not in dropped] for each in (takes, avoids))
        return plan(takes, avoids)

    new = [card for card in new_cards(study.rules) if card in worth]
    lengths = [length for length in _LENGTHS if length < len(ranked)]
    groups = list(_kinds(study, ranked).values())
    entrants = [plan(cards, []) for cards in [*pairs[:3], *([card] for card in new)]]
    entrants += [plan(ranked[:length], []) for length in lengths]
    entrants += [plan([], ranked[-length:]) for length in lengths]
    entrants += [each for cards in groups for each in (plan(cards, []), plan([], cards))]
    entrants += [plan(cards, []) for cards in [*([card] for card in ranked), *pairs]]
    entrants += [plan([], [card]) for card in reversed(ranked)]
    found = race.run("Trying buying plans", entrants, int(games * _OPENING_SHARE), _FOUNDERS)
    best = evolve(study, race, "Improving plans", found, end - study.runner.games, change, _are_alike)
    return unlike(best, wanted, _are_alike)


def _kinds(study: Study, cards: list[str]) -> dict[str, list[str]]:
    kinds = defaultdict(list)
    for face in study.playtest.kit.cards(study.playtest.game):
        if face.name in cards:
            kinds[face.kind].append(face.name)
    return kinds


def _are_alike(one: Candidate, other: Candidate) -> bool:
    mine, theirs = (
        {(True, card) for card in each.takes} | {(False, card) for card in each.avoids}
        for each in (one, other)
    )
    return len(mine & theirs) > _ALIKE * max(len(mine), len(theirs))
