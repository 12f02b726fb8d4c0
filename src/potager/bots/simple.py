"""The bots that don't search."""

from typing import Final, final

from potager.engine.chance import seeded
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State

# Apart from the deal's stream, so that one seed can serve a game and its bots.
_BOT_STREAM: Final = 7


class Bot:
    """Chooses moves from a view."""

    def __init__(self, seed: int) -> None:
        self._chance = seeded(seed, _BOT_STREAM)

    def choose(self, game: Game, view: Json) -> int:
        """A legal move, given the view of the seat that is to move."""
        state = game.sample(view, self._chance.below(1 << 32))
        if state.is_over:
            raise BadInput("The game is over, so there is no move to choose.")
        if view["seat"] != state.to_move:
            raise BadInput(f"A bot needs the view of seat {state.to_move}, which is to move.")
        return self._pick(state)

    def _choose_at(self, game: Game, state: State) -> int:
        """As `choose` with the view of the seat to move, for simulations."""
        seed, moves = self._chance.below(1 << 32), state.legal_moves()
        if len(moves) == 1:
            return moves[self._chance.below(1)]
        return self._pick(game._resample(state, state.to_move, seed))

    def _pick(self, state: State) -> int:
        moves = state.legal_moves()
        if len(moves) > 1:
            moves = self._shortlist(state)
        return moves[self._chance.below(len(moves))]

    def _shortlist(self, state: State) -> list[int]:
        """The moves among which chance decides."""
        raise NotImplementedError


@final
class RandomBot(Bot):
    def _shortlist(self, state: State) -> list[int]:
        return state.legal_moves()


@final
class GreedyBot(Bot):
    """Takes what looks best right now."""

    def _shortlist(self, state: State) -> list[int]:
        ratings = state._ratings()
        best = max(ratings)
        return [move for move, rating in zip(state.legal_moves(), ratings, strict=True) if rating == best]
