"""Looks for a way to win within the turn, whatever the rivals answer, by trying every move."""

from typing import Final, final

from mypy_extensions import i64

from potager.bots.evaluator import play_on, share_of_win
from potager.bots.tree import Tree, key_of
from potager.engine.game import State

_DEEPEST: Final = 300  # Decisions.
_NO_WIN: Final = -1


@final
class Solver:
    """The tree is told of each winning move, and the search then finds out whether it wins in every world."""

    def __init__(self, tree: Tree, root: State, budget: i64) -> None:
        self._tree: Final = tree
        self._side: Final = root._side(root.to_move)
        self._turn: Final = root._turn
        self._left = budget  # Positions.
        self._lengths: dict[int, int] = {}
        self._plan: dict[int, tuple[int, int]] = {}  # How many moves a decision has, and which of them wins.

    def winning_move(self, world: State) -> i64:
        """Its place among the legal moves, or -1. It begins the shortest win that was found."""
        key, best, most = key_of(world), i64(_NO_WIN), i64(_DEEPEST)
        while most > 0:
            self._lengths, self._plan = {}, {}
            length = self._length(world, most)
            if length == _NO_WIN or key not in self._plan:
                break
            for each, (choices, choice) in self._plan.items():
                self._tree.settle(each, choices, choice)
            best, most = self._plan[key][1], length - 1
        return best

    def _length(self, state: State, most: i64) -> i64:
        """Of the win, in the side's own decisions."""
        if state.is_over:
            return 0 if share_of_win(state, self._side) == 1.0 else _NO_WIN
        if state._turn != self._turn or self._left <= 0:
            return _NO_WIN
        key, is_ours = key_of(state), state._side(state.to_move) == self._side
        known = self._lengths.get(key)
        if known is not None or (is_ours and most == 0):
            return _NO_WIN if known is None or known > most else known
        self._lengths[key] = _NO_WIN  # So a loop leads nowhere.
        moves, found = state._moves(), i64(_NO_WIN)
        for at, move in enumerate(moves):
            self._left -= 1
            if self._left & 63 == 0:
                self._tree.mind_the_time()
            after = state.copy()
            after.apply(move)
            if after._turn == self._turn:
                play_on(after)
            length = self._length(after, most - 1 if is_ours else most)
            if is_ours and length != _NO_WIN:
                self._plan[key], found = (len(moves), at), length + 1
                break
            if self._left <= 0 or (not is_ours and length == _NO_WIN):
                return _NO_WIN
            found = max(found, length)
        self._lengths[key] = found
        return found
