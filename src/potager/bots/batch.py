"""The network's inputs as arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from potager.engine.inputs import Inputs

Floats = NDArray[np.float32]
Indices = NDArray[Any]


class Batch(NamedTuple):
    """Positions. Their entries, which are the cards in their zones, lie end to end, and so do their moves."""

    facts: Floats
    movers: Indices
    entry_counts: Indices
    entries: Indices  # A zone and a card.
    weights: Floats
    move_counts: Indices
    moves: Indices  # A card and a target.
    move_facts: Floats


def batch_of(inputs: Inputs) -> Batch:
    facts, weights, move_facts = (
        np.frombuffer(each).astype(np.float32)  # type: ignore[call-overload]
        for each in (inputs.facts, inputs.weights, inputs.move_facts)
    )
    positions, entries, moves = (
        np.frombuffer(each, np.int32)  # type: ignore[call-overload]
        for each in (inputs.positions, inputs.entries, inputs.moves)
    )
    starts = np.append(positions, (0, len(weights), len(moves) // 2)).reshape(-1, 3)
    counts = starts[1:] - starts[:-1]
    return Batch(
        facts.reshape(inputs.size, -1),
        starts[:-1, 0],
        counts[:, 1],
        entries.reshape(-1, 2),
        weights,
        counts[:, 2],
        moves.reshape(-1, 2),
        move_facts.reshape(-1, inputs.layout.move_facts),
    )


def firsts(counts: Indices) -> Indices:
    """Where each position's share begins."""
    found: Indices = counts.cumsum() - counts
    return found
