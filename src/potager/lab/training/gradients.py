"""The way back through `bots/network.py`."""

import numpy as np

from potager.bots.batch import Batch, Floats
from potager.bots.network import VECTOR, Parameters, Pass, Seating, card_vectors


class Learner:
    """The network, made ready for games of one card set and seating."""

    def __init__(self, parameters: Parameters, seating: Seating, traits: Floats) -> None:
        """`traits` has a column for each row of `parameters["traits"]`."""
        self.parameters, self.seating, self._traits = parameters, seating, traits
        self._first_layer = seating.first_layer(parameters)
        self._card_units, self._vectors = card_vectors(parameters, traits @ parameters["traits"])

    def forward(self, batch: Batch) -> Pass:
        return Pass(self.parameters, self.seating, self._first_layer, self._vectors, batch)

    def gradients(
        self, batch: Batch, made: Pass, at_sides: Floats, at_leads: Floats, at_moves: Floats
    ) -> Parameters:
        """Given those at the sums that make the chances, the leads and the policy."""
        weights, seating, found = self.parameters, self.seating, {}
        at_units = made.gates * at_moves[:, None]
        at_units *= made.moves > 0
        found["move"] = made.move_inputs.T @ at_units
        at_named = at_units @ weights["move"][-2 * VECTOR :].T
        at_query = np.add.reduceat(
            np.concatenate([at_units, made.moves * at_moves[:, None]], axis=1), made.firsts
        )
        found["query"] = made.hidden.take(made.movers, axis=0).T @ at_query
        found["query_bias"] = at_query.sum(axis=0)

        at_ratings = np.stack([at_sides @ seating.to_sides.T, at_leads @ seating.to_leads.T], axis=2).reshape(
            -1, 2
        )
        found["ratings"] = made.hidden.T @ at_ratings
        at_hidden = at_ratings @ weights["ratings"].T
        at_hidden[made.movers] += at_query @ weights["query"].T
        at_hidden *= made.hidden > 0
        found["hidden"], found["hidden_bias"] = made.seats.T @ at_hidden, at_hidden.sum(axis=0)
        at_seats = at_hidden @ weights["hidden"].T
        at_seats *= made.seats > 0
        found["seat_bias"] = at_seats.sum(axis=0)

        at_seats = at_seats.reshape(len(batch.facts), -1)
        at_layer = (made.inputs.T @ at_seats).reshape(made.inputs.shape[1], seating.seats, -1)
        for name, rows, inputs, seat, share in seating.blocks:
            if name not in found:
                found[name] = np.zeros_like(weights[name])
            found[name][rows] += share * at_layer[inputs, seat]

        at_vectors = np.zeros_like(self._vectors)
        at_sums = (at_seats @ self._first_layer[seating.facts :].T).reshape(-1, VECTOR)
        at_vectors[made.held] = made.counts.T @ at_sums
        cards = batch.moves.ravel()
        named = (cards >= 0).nonzero()[0]
        places = cards[named, None] * VECTOR + np.arange(VECTOR)
        np.add.at(
            at_vectors.ravel(), places.ravel(), at_named.reshape(-1, VECTOR).take(named, axis=0).ravel()
        )
        found["card"] = self._card_units.T @ at_vectors[:-1]
        at_cards = at_vectors[:-1] @ weights["card"].T * (self._card_units > 0)
        found["traits"], found["traits_bias"] = self._traits.T @ at_cards, at_cards.sum(axis=0)
        return found
