"""What practice games teach: values by temporal differences, and moves by imitation or by policy gradient."""

from collections import defaultdict

import numpy as np

from potager.bots.batch import Batch, Floats, Indices, firsts
from potager.bots.network import Parameters, Pass
from potager.lab.training.gradients import Learner
from potager.lab.training.self_play import Experience

_AT_ONCE = 512
_KEPT = 0.25  # Of decisions whose move was all but certain, which teach little.
_POLICY_WEIGHT = 2.0
_LEAD_WEIGHT = 1.0
_IMITATION_WEIGHT = 0.2
_DOUBT = 0.05  # In greedy's choice, which leaves self-play other moves to try.


def gradients(learner: Learner, games: Experience, random: np.random.Generator, entropy: float) -> Parameters:
    """`entropy` is the chance of winning that a unit of the policy's entropy is worth."""
    whole, total = games.batch, defaultdict[str, Floats](lambda: np.zeros((), np.float32))
    first_entries, first_moves = firsts(whole.entry_counts), firsts(whole.move_counts)
    odds = np.clip(4 * (1 - games.likelihoods), _KEPT, 1)
    kept = (random.random(len(odds)) < odds).nonzero()[0]
    for start in range(0, len(kept), _AT_ONCE):
        rows = kept[start : start + _AT_ONCE]
        entries = _spans(first_entries[rows], whole.entry_counts[rows])
        moves = _spans(first_moves[rows], whole.move_counts[rows])
        picks = (rows, rows, rows, entries, entries, rows, moves, moves)
        batch = Batch(*(part.take(pick, axis=0) for part, pick in zip(whole, picks, strict=True)))
        made = learner.forward(batch)
        wins, leads = np.split(games.results[rows], 2, axis=1)
        weights = (1 / (len(odds) * odds[rows, None])).astype(np.float32)
        at_sides, at_leads = weights * (made.chances - wins), _LEAD_WEIGHT * weights * (made.leads - leads)
        at_moves = _at_moves(games, rows, made, batch.move_counts, entropy)
        at_moves *= weights.repeat(batch.move_counts)
        for name, each in learner.gradients(batch, made, at_sides, at_leads, at_moves).items():
            total[name] = total[name] + each
    return dict(total)


def _at_moves(games: Experience, rows: Indices, made: Pass, counts: Indices, entropy: float) -> Floats:
    is_taught = games.taught[rows]
    pulls = np.where(is_taught, _IMITATION_WEIGHT * (1 - _DOUBT), _POLICY_WEIGHT * games.advantages[rows])
    logs = np.log(made.policy + 1e-9)
    spread = logs - np.add.reduceat(made.policy * logs, made.firsts).repeat(counts)
    found: Floats = made.policy * (pulls.repeat(counts) + _POLICY_WEIGHT * entropy * spread)
    found[made.firsts + games.chosen[rows]] -= pulls
    found += _IMITATION_WEIGHT * _DOUBT * is_taught.repeat(counts) * (made.policy - 1 / counts.repeat(counts))
    return found


def _spans(starts: Indices, counts: Indices) -> Indices:
    found: Indices = (starts - firsts(counts)).repeat(counts) + np.arange(counts.sum())
    return found
