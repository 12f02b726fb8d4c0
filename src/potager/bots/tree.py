"""Simulations through a tree of what each seat could come to see. Many run at once, to share the network."""

import math
import time
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from potager.bots.evaluator import LEAD_WEIGHT, MAX_DECISIONS, Evaluator, final_leads, share_of_win
from potager.engine.features import Digest
from potager.engine.game import State

_SOONER: Final = 0.02  # What a win is worth more for coming in this very turn, and a loss less.
WON: Final = 1 + LEAD_WEIGHT + _SOONER
LOST: Final = -LEAD_WEIGHT - _SOONER
# What a move must gain for each factor of e by which the policy doubts it. The values err most on such moves.
TRUST: Final = 0.004
_CAUTION: Final = 0.06  # In one result.
_EXPLORATION: Final = 0.12
_SOFTENING: Final = 0.5  # The power of the policy that guides exploration.
_WORLDS_BEFORE_EXPLORING: Final = 3
_TRACE: Final = 0.9  # Each turn's start is judged, and so much of the result is left to later ones.
_TURNS_KEPT: Final = 2  # Later decisions are seldom met twice.


class OutOfTime(Exception):
    pass


def key_of(state: State) -> int:
    """The same in all the worlds that look the same to the seat to move."""
    digest = Digest()
    state._digest_view(digest)
    for move in state._moves():
        digest.add(move)
    digest.add(state.to_move)
    return digest.key()


@final
class Node:
    """A decision. The searching side chooses by PUCT, and the others by the policy."""

    def __init__(self, policy: list[float]) -> None:
        self.policy: Final = policy
        self.best: i64 = policy.index(max(policy))
        self.is_settled = False  # Its best move is known to win.
        self._worlds: i64 = 0
        self._last_world: i64 = -1
        self._last_choice: i64 = 0
        # Of each move, once there is need.
        self._priors = vec[float]()
        self._chosen = vec[float]()
        self._counts = vec[float]()
        self._totals = vec[float]()

    def choose(self, world: i64) -> i64:
        """Alike for all of one world's simulations, so that it adds no noise to their differences."""
        if world != self._last_world:
            self._last_world, self._last_choice = world, self._next()
            self._worlds += 1
        return self._last_choice

    def _next(self) -> i64:
        if self._worlds == 0 or self.is_settled:
            return self.best
        if len(self._priors) == 0:
            odds = [math.pow(each + 1e-4, _SOFTENING) for each in self.policy]
            whole, blank = sum(odds, 0.0), [0.0] * len(odds)
            self._priors = vec[float]([each / whole for each in odds])
            self._chosen, self._counts, self._totals = vec[float](blank), vec[float](blank), vec[float](blank)
        choice, highest = self.best, -math.inf
        if self._worlds >= _WORLDS_BEFORE_EXPLORING and self._counts[self.best] > 0:
            reach, usual = _EXPLORATION * math.sqrt(float(self._worlds)), self._mean(self.best)
            for at in range(len(self._priors)):
                score = (self._totals[at] + usual) / (self._counts[at] + 1)
                score += reach * self._priors[at] / (1 + self._chosen[at])
                if score > highest:
                    choice, highest = at, score
        self._chosen[choice] += 1
        return choice

    def _mean(self, at: i64) -> float:
        return self._totals[at] / self._counts[at]

    def learn(self, at: i64, result: float) -> float:
        """Returns the result as it would have been with the best move, so exploring costs nothing above."""
        if len(self._priors) == 0:
            return result
        self._counts[at] += 1
        self._totals[at] += result
        if at == self.best or self._counts[self.best] == 0:
            return result
        if self._standing(at) > self._standing(self.best):
            self.best = at
            return result
        return result + self._mean(self.best) - self._mean(at)

    def _standing(self, at: i64) -> float:
        count = self._counts[at]
        return self._mean(at) + TRUST * math.log(self.policy[at] + 1e-4) - _CAUTION / math.sqrt(count)


@final
class Simulation:
    """One world, played on from a move."""

    def __init__(self, state: State, world: i64, turn: i64) -> None:
        self.state: Final = state
        self.world: Final = world
        self.turn = turn  # The latest that has been judged.
        self.nodes: Final[list[Node]] = []
        self.choices: Final[list[int]] = []
        self.decisions: i64 = 0
        self.key = -1  # Of the node that it waits for.
        self.weight = 1.0  # What is left for later turns to decide. At 0 it is done.
        self.chance = 0.0
        self.result = 0.0  # The chance, with the lead.

    def note(self, share: float, chance: float, result: float) -> None:
        self.chance += self.weight * share * chance
        self.result += self.weight * share * result
        self.weight *= 1 - share

    def back_up(self, luck: float) -> None:
        """`luck` is what its world brought to every move."""
        result = self.result - luck
        for at in range(len(self.nodes) - 1, -1, -1):
            result = self.nodes[at].learn(self.choices[at], result)
        self.chance += result + luck - self.result
        self.result = result + luck


@final
class Tree:
    def __init__(self, evaluator: Evaluator, root: State, turns: i64, margin: float, deadline: float) -> None:
        """Each simulation is judged as a turn begins, so many `turns` on. A `deadline` of 0.0 is none."""
        self._evaluator: Final = evaluator
        self._plays_out: Final = evaluator.plays_out()
        self._side: Final = root._side(root.to_move)
        self._turn: Final[i64] = root._turn
        self._horizon: Final[i64] = root._turn + (root._search_horizon if self._plays_out else turns)
        self._margin: Final = margin
        self._deadline: Final = deadline
        self._nodes: Final[dict[int, Node]] = {}

    def settle(self, key: int, choices: i64, best: i64) -> None:
        node = self._nodes[key] = Node([1.0 if at == best else 0.0 for at in range(choices)])
        node.is_settled = True

    def begin(self, world: State, number: i64, move: int) -> Simulation:
        simulation = Simulation(world.copy(), number, self._turn)
        simulation.state.apply(move)
        return simulation

    def run(self, simulations: list[Simulation]) -> None:
        while True:
            self.mind_the_time()
            waiting = [each for each in simulations if self._advance(each)]
            if not waiting:
                return
            self._judge(waiting)
            simulations = [each for each in waiting if each.weight > 0]

    def mind_the_time(self) -> None:
        if self._deadline != 0.0 and time.monotonic() > self._deadline:
            raise OutOfTime

    def _advance(self, simulation: Simulation) -> bool:
        """As far as the tree knows the way. Returns whether it then waits for the evaluator."""
        state = simulation.state
        while not state.is_over:
            moves = state._moves()
            simulation.key = -1
            simulation.decisions += 1
            if simulation.decisions > MAX_DECISIONS or (self._plays_out and state._turn >= self._horizon):
                simulation.turn = -1
                return True
            if len(moves) == 1:
                state.apply(moves[0])
                continue
            if state._turn >= min(self._turn + _TURNS_KEPT, self._horizon):
                return True
            simulation.key = key_of(state)
            node = self._nodes.get(simulation.key)
            is_new_turn = state._turn != simulation.turn and not self._plays_out
            if node is None or len(node.policy) != len(moves) or is_new_turn:
                return True
            self._follow(simulation, node)
        chance = share_of_win(state, self._side)
        result = chance + LEAD_WEIGHT * final_leads(state, self._margin)[self._side]
        if state._turn == self._turn and chance in (0.0, 1.0):
            result = WON if chance else LOST
        simulation.note(1.0, chance, result)
        return False

    def _follow(self, simulation: Simulation, node: Node) -> None:
        state, choice = simulation.state, node.best
        if state._side(state.to_move) == self._side:
            choice = node.choose(simulation.world)
            simulation.nodes.append(node)
            simulation.choices.append(choice)
        state.apply(state._moves()[choice])

    def _judge(self, waiting: list[Simulation]) -> None:
        if self._plays_out and len(waiting) > 1:  # Each takes long, and there is nothing to share.
            for each in waiting:
                self.mind_the_time()
                self._judge([each])
            return
        found = self._evaluator.evaluate([each.state for each in waiting], self._horizon)
        sides, first = len(found.chances) // len(waiting), 0
        for index, simulation in enumerate(waiting):
            state, at = simulation.state, index * sides + self._side
            policy = found.policy[first : first + len(state._moves())]
            first += len(policy)
            node = self._nodes.get(simulation.key)
            if node is None or len(node.policy) != len(policy):
                node = Node(policy)
                if simulation.key >= 0:
                    self._nodes[simulation.key] = node
            is_last = self._plays_out or simulation.turn < 0 or state._turn >= self._horizon
            if is_last or state._turn != simulation.turn:
                chance = found.chances[at]
                simulation.note(
                    1.0 if is_last else 1 - _TRACE, chance, chance + LEAD_WEIGHT * found.leads[at]
                )
                simulation.turn, simulation.decisions = state._turn, 0
            if not is_last:
                self._follow(simulation, node)
