"""A bot that errs as a beginner does: it takes a move that looks plausible, and never an absurd one."""

from typing import Final, final

from potager.bots.simple import Bot, best_rated
from potager.bots.weights import evaluator_for
from potager.engine.game import Game, State

_PLAUSIBLE: Final = 0.0002  # By the network's policy.


@final
class BeginnerBot(Bot):
    """Plays as greedy, but passes over its move in so many `slips` in a hundred decisions."""

    def __init__(self, seed: object, slips: int) -> None:
        super().__init__(seed)
        self._slips = slips

    def _shortlist(self, game: Game, state: State) -> list[int]:
        best = best_rated(state)
        if state._is_crowded or self._chance.below(100) >= self._slips:
            return best
        policy = evaluator_for(game, state).evaluate([state]).policy
        first = max(policy)  # The network's own choice is often better than greedy's, so it is no slip.
        others = [move for at, move in enumerate(state._moves()) if _PLAUSIBLE <= policy[at] < first]
        return [move for move in others if move not in best] or best
