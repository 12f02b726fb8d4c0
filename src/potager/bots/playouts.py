"""Short playouts through a tree of what one seat could come to see."""

import math
import time
from typing import Final, final

from mypy_extensions import i64

from potager.bots.network import Network
from potager.engine.features import Digest
from potager.engine.game import State

_LONGEST: Final = 400  # Decisions. A designer's cards can make a turn all but endless.


class OutOfTime(Exception):
    pass


@final
class Tally:
    """Differences between two moves' results, each pair in one world."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, gain: float) -> None:
        self.count += 1
        self.total += gain
        self.squares += gain * gain

    def mean(self) -> float:
        return self.total / float(self.count)

    def error(self) -> float:
        """Of the mean."""
        count = float(self.count)
        return math.sqrt(max(0.0, self.squares - self.total * self.total / count) / count / (count - 1))


@final
class Node:
    """A decision, in all the worlds that look the same to the seat that makes it."""

    def __init__(self, state: State) -> None:
        self.seat: Final = state.to_move
        self.moves: Final = state._moves()
        self.ratings: Final = state._ratings()
        self.favourite: i64 = self.ratings.index(max(self.ratings))
        self.visits: i64 = 0
        self.gains: list[Tally] = []  # Of each move over the favourite.
        # What came of it in the last world that reached it. Moves made in another order often meet again.
        self.world: State | None = None
        self.result = 0.0


@final
class Playouts:
    """Every seat makes its favourite move at each node, which is the greedy bot's until one proves better."""

    def __init__(self, network: Network, seat: int, side: int, horizon: int, deadline: float) -> None:
        self._network: Final = network
        self._seat: Final = seat
        self._side: Final = side
        self._horizon: Final = horizon  # The turn at whose start they stop.
        self._deadline: Final = deadline  # Or 0.0 for none.
        self._nodes: Final[dict[int, Node]] = {}
        self.count: i64 = 0
        self.trail: list[Node] = []  # The seat's own decisions in the last one.

    def play(self, world: State, first: int, turning: Node | None = None, instead: i64 = 0) -> float:
        """The seat's chance of winning after `first`. At `turning`, the move of index `instead` is made."""
        self._mind_the_time()
        state = world.copy()
        state.apply(first)
        self.count += 1
        self.trail = []
        passed: list[Node] = []  # Since the turning.
        result = self._play_on(state, world, passed, turning, instead)
        for node in passed:
            node.world, node.result = world, result
        return result

    def _play_on(
        self, state: State, world: State, passed: list[Node], turning: Node | None, instead: i64
    ) -> float:
        for _ in range(_LONGEST):
            if state.is_over:
                return share_of_win(state, self._side)
            if state._turn >= self._horizon:
                break
            moves = state._moves()
            if len(moves) == 1:
                state.apply(moves[0])
                continue
            node = self._node(state, moves)
            if node is turning:
                turning = None
                state.apply(moves[instead])
                continue
            if turning is None:
                if node.world is world:
                    return node.result
                passed.append(node)
            if node.seat == self._seat:
                self.trail.append(node)
            state.apply(moves[node.favourite])
        return self._network.chances(state)[self._side]

    def _node(self, state: State, moves: list[int]) -> Node:
        digest = Digest()
        state._sight(digest)
        for move in moves:
            digest.add(move)
        digest.add(state.to_move)
        node = self._nodes.get(digest.key())
        if node is None or len(node.moves) != len(moves):
            self._mind_the_time()
            node = self._nodes[digest.key()] = Node(state)
        node.visits += 1
        return node

    def _mind_the_time(self) -> None:
        if self._deadline != 0.0 and time.monotonic() > self._deadline:
            raise OutOfTime


def share_of_win(state: State, side: int) -> float:
    """At the end of a game. Sides that tie split it."""
    sides = {state._side(seat) for seat in state.winners()}
    return 1 / len(sides) if side in sides else 0.0
