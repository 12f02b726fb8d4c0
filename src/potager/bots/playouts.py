"""Short playouts through a tree of what one seat could come to see."""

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
class Node:
    """A decision, in all the worlds that look the same to the seat that makes it."""

    def __init__(self, state: State) -> None:
        moves, ratings = state._moves(), state._ratings()
        self.choices: Final[i64] = len(moves)
        self.favourite: Final[i64] = ratings.index(max(ratings))
        # What came of it in the last world that reached it. Moves made in another order often meet again.
        self.world: State | None = None
        self.result = 0.0


@final
class Playouts:
    """Every seat makes the greedy bot's move, which is worked out once for each node."""

    def __init__(self, network: Network, side: int, horizon: int, deadline: float) -> None:
        self._network: Final = network
        self._side: Final = side
        self._horizon: Final = horizon  # The turn at whose start they stop.
        self._deadline: Final = deadline  # Or 0.0 for none.
        self._nodes: Final[dict[int, Node]] = {}
        self.count: i64 = 0

    def play(self, world: State, first: int) -> float:
        """The side's chance of winning after `first`."""
        self._mind_the_time()
        state = world.copy()
        state.apply(first)
        self.count += 1
        passed: list[Node] = []
        result = self._play_on(state, world, passed)
        for node in passed:
            node.world, node.result = world, result
        return result

    def _play_on(self, state: State, world: State, passed: list[Node]) -> float:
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
            if node.world is world:
                return node.result
            passed.append(node)
            state.apply(moves[node.favourite])
        return self._network.chances(state)[self._side]

    def _node(self, state: State, moves: list[int]) -> Node:
        digest = Digest()
        state._digest_view(digest)
        for move in moves:
            digest.add(move)
        digest.add(state.to_move)
        node = self._nodes.get(digest.key())
        if node is None or node.choices != len(moves):
            self._mind_the_time()
            node = self._nodes[digest.key()] = Node(state)
        return node

    def _mind_the_time(self) -> None:
        if self._deadline != 0.0 and time.monotonic() > self._deadline:
            raise OutOfTime


def share_of_win(state: State, side: int) -> float:
    """At the end of a game. Sides that tie split it."""
    sides = {state._side(seat) for seat in state.winners()}
    return 1 / len(sides) if side in sides else 0.0
