"""Short records with a blunder in them, each made once."""

from functools import cache

from benchmarks.review import planted
from potager.records.review.reviewing import review

# The game, its options, how many of its last turns are kept, and the first deal to try.
TABLES = {
    "vicious": ("vicious", {"players": 2}, 1, 3),
    "marvin": ("marvin", {"players": 2}, 2, 17),
    "nabis": ("nabis", {"players": 2}, 1, 43),
    "teams": ("vicious", {"players": 4, "teams": 2}, 1, 8),
    "solo": ("vicious", {"players": 1}, 1, 13),
}


@cache
def blunder_at(table):
    name, options, turns, first = TABLES[table]
    found = (planted(name, options, seed, turns) for seed in range(first, first + 50))
    return next(each for each in found if each)


@cache
def review_at(table):
    return review(blunder_at(table).record)
