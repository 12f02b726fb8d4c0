"""The network: each side's chance of winning, its lead at the end, and a policy, at any decision.

A card's traits make its vector, and a zone is the sum of its cards' vectors. Each seat is then rated, by the
same weights, from what it can see: the table, its own sections, and the mean public sections of its rivals
and of its partners. So one network serves any seating, and the mover's policy reads no secret.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potager.bots.batch import Batch, Floats, Indices, firsts
from potager.engine.inputs import Descriptions, Layout

Parameters = dict[str, Floats]

_CARD_UNITS = 48
VECTOR = 16
_SEAT_UNITS = 96
_MOVE_UNITS = 48


def shapes(layout: Layout, traits: int) -> dict[str, tuple[int, ...]]:
    public = (layout.public_facts + VECTOR * layout.public_zones, _SEAT_UNITS)
    return {
        "traits": (traits, _CARD_UNITS),
        "traits_bias": (_CARD_UNITS,),
        "card": (_CARD_UNITS, VECTOR),
        "table": (layout.table_facts + VECTOR * layout.table_zones, _SEAT_UNITS),
        "own": (layout.seat_facts + VECTOR * layout.seat_zones, _SEAT_UNITS),
        "rivals": public,
        "partners": public,
        "seat_bias": (_SEAT_UNITS,),
        "hidden": (_SEAT_UNITS, _SEAT_UNITS),
        "hidden_bias": (_SEAT_UNITS,),
        "ratings": (_SEAT_UNITS, 2),
        "query": (_SEAT_UNITS, 2 * _MOVE_UNITS),
        "query_bias": (2 * _MOVE_UNITS,),
        "move": (layout.move_facts + 2 * VECTOR, _MOVE_UNITS),
    }


class Network(NamedTuple):
    game: str
    traits: list[str]  # What each row of `parameters["traits"]` stands for.
    parameters: Parameters


def trait_table(descriptions: Descriptions, known: list[str]) -> tuple[Indices, Floats]:
    """The known traits that a set has, and each card's value of each."""
    places = {name: place for place, name in enumerate(known)}
    met = sorted({places[name] for traits in descriptions.traits for name in traits if name in places})
    columns = {known[place]: column for column, place in enumerate(met)}
    table = np.zeros((len(descriptions.traits), len(met)), np.float32)
    for row, traits in zip(table, descriptions.traits, strict=True):
        for name, value in traits.items():
            if name in columns:
                row[columns[name]] = value
    return np.array(met, np.intp), table


def card_vectors(parameters: Parameters, weighed_traits: Floats) -> tuple[Floats, Floats]:
    """The hidden units, and the vectors. A last one of zeros stands for no card."""
    units = np.maximum(weighed_traits + parameters["traits_bias"], 0)
    return units, np.concatenate([units @ parameters["card"], np.zeros((1, VECTOR), np.float32)])


class Block(NamedTuple):
    """Some rows of a parameter, and where in the first layer a share of them goes."""

    name: str
    rows: slice
    inputs: slice
    seat: int
    share: float


class Seating:
    """The seats' weights are laid out as one first layer, so that a single product rates them all."""

    def __init__(self, layout: Layout, sides: tuple[int, ...]) -> None:
        self.seats = len(sides)
        self.zones = layout.table_zones + self.seats * layout.seat_zones
        self.facts = layout.table_facts + self.seats * layout.seat_facts
        members = np.eye(max(sides) + 1, dtype=np.float32)[list(sides)]
        count = members.shape[1]
        self.to_sides: Floats = members / members.sum(axis=0)
        self.to_leads: Floats = self.to_sides @ ((np.eye(count, dtype=np.float32) * count - 1) / (count - 1))
        self.blocks: list[Block] = []
        for seat, side in enumerate(sides):
            self._add("table", seat, 1.0, (0, layout.table_facts), (0, layout.table_zones))
            for other, its_side in enumerate(sides):
                facts = layout.table_facts + other * layout.seat_facts
                zones = layout.table_zones + other * layout.seat_zones
                if other == seat:
                    self._add("own", seat, 1.0, (facts, layout.seat_facts), (zones, layout.seat_zones))
                    continue
                name = "partners" if its_side == side else "rivals"
                among = sides.count(side) - 1 if its_side == side else self.seats - sides.count(side)
                self._add(name, seat, 1 / among, (facts, layout.public_facts), (zones, layout.public_zones))

    def _add(
        self, name: str, seat: int, share: float, facts: tuple[int, int], zones: tuple[int, int]
    ) -> None:
        """Each pair is the first and the count."""
        row = 0
        for start, count in (facts, (self.facts + VECTOR * zones[0], VECTOR * zones[1])):
            self.blocks.append(Block(name, slice(row, row + count), slice(start, start + count), seat, share))
            row += count

    def first_layer(self, parameters: Parameters) -> Floats:
        layer = np.zeros((self.facts + VECTOR * self.zones, self.seats, _SEAT_UNITS), np.float32)
        for name, rows, inputs, seat, share in self.blocks:
            np.multiply(parameters[name][rows], share, out=layer[inputs, seat])
        return layer.reshape(len(layer), -1)


seating_of = lru_cache(maxsize=32)(Seating)


class Pass:
    """A batch's way through the network. Training goes back through the same steps."""

    def __init__(
        self, parameters: Parameters, seating: Seating, first_layer: Floats, vectors: Floats, batch: Batch
    ) -> None:
        size, rows = len(batch.facts), np.arange(len(batch.facts))
        # Only the cards that the batch holds get a column, so a huge set costs no more.
        cards = batch.entries[:, 1]
        is_held = np.bincount(cards, minlength=1) > 0
        self.held = is_held.nonzero()[0]
        zones = (rows * seating.zones).repeat(batch.entry_counts) + batch.entries[:, 0]
        counts = np.zeros(size * seating.zones * len(self.held), np.float32)
        np.add.at(counts, zones * len(self.held) + (is_held.cumsum() - 1).take(cards), batch.weights)
        self.counts = counts.reshape(size * seating.zones, -1)
        sums = self.counts @ vectors.take(self.held, axis=0)
        self.inputs = np.concatenate([batch.facts, sums.reshape(size, -1)], axis=1)

        self.seats = _active((self.inputs @ first_layer).reshape(-1, _SEAT_UNITS), parameters["seat_bias"])
        self.hidden = _active(self.seats @ parameters["hidden"], parameters["hidden_bias"])
        ratings = (self.hidden @ parameters["ratings"]).reshape(size, -1, 2)
        sides = ratings[:, :, 0] @ seating.to_sides
        odds = np.exp(sides - sides.max(axis=1, keepdims=True))
        self.chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        self.leads: Floats = np.tanh(ratings[:, :, 1] @ seating.to_leads)

        self.movers = rows * seating.seats + batch.movers
        query = self.hidden.take(self.movers, axis=0) @ parameters["query"] + parameters["query_bias"]
        self.firsts = firsts(batch.move_counts)
        self.gates = query[:, _MOVE_UNITS:].repeat(batch.move_counts, axis=0)
        named = vectors.take(batch.moves, axis=0).reshape(len(batch.moves), -1)
        self.move_inputs = np.concatenate([batch.move_facts, named], axis=1)
        context = query[:, :_MOVE_UNITS].repeat(batch.move_counts, axis=0)
        self.moves = _active(self.move_inputs @ parameters["move"], context)
        logits = np.einsum("ij,ij->i", self.moves, self.gates)
        odds = np.exp(logits - np.maximum.reduceat(logits, self.firsts).repeat(batch.move_counts))
        self.policy: Floats = odds / np.add.reduceat(odds, self.firsts).repeat(batch.move_counts)


def _active(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)
