"""The network, made ready for one game's cards and seating."""

from potager.bots.batch import batch_of
from potager.bots.evaluator import Estimates, Evaluator
from potager.bots.network import Network, Pass, card_vectors, seating_of, trait_table
from potager.bots.threads import one_thread
from potager.engine.game import State
from potager.engine.inputs import Descriptions, Inputs, Layout


class NetworkEvaluator(Evaluator):
    def __init__(
        self, network: Network, layout: Layout, descriptions: Descriptions, sides: tuple[int, ...]
    ) -> None:
        self._parameters, self._seating = network.parameters, seating_of(layout, sides)
        self._first_layer = self._seating.first_layer(self._parameters)
        rows, table = trait_table(descriptions, network.traits)
        with one_thread():
            self._vectors = card_vectors(self._parameters, table @ self._parameters["traits"][rows])[1]
        self._shape = layout, descriptions, len(sides)

    def evaluate(self, states: list[State], horizon: int = 0) -> Estimates:
        inputs = Inputs(*self._shape)
        for state in states:
            state._write(inputs)
        with one_thread():
            made = Pass(self._parameters, self._seating, self._first_layer, self._vectors, batch_of(inputs))
        return Estimates(made.chances.ravel().tolist(), made.leads.ravel().tolist(), made.policy.tolist())
