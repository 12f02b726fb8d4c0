"""What every bot does, and the bots that don't search."""

import copy
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from potager.engine.chance import checked_seed, seeded
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State

# Apart from the deal's stream, so that one seed can serve a game and its bots.
_BOT_STREAM: Final = 7


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Bot:
    """Chooses moves from a view."""

    def __init__(self, seed: object = None) -> None:
        self._chance = seeded(checked_seed(seed), _BOT_STREAM)
        self._turn_time = (-1, 0.0)  # A turn, and the seconds spent in it.

    def __reduce__(self) -> tuple[Any, ...]:
        return _uninitialised, (type(self),), self.__getstate__()

    def __getstate__(self) -> Json:
        """Compiled, its own attributes are outside `__dict__`, and mypyc's default omits a subclass's."""
        found: Any = object.__getstate__(self)
        in_dict, in_slots = found if isinstance(found, tuple) else (found, {})
        native = getattr(self, "__mypyc_attrs__", ())
        state = {name: getattr(self, name) for name in native if hasattr(self, name)}
        state |= (in_dict or {}) | in_slots
        if "_chance" in state:  # Even a shallow copy has chance of its own.
            state["_chance"] = copy.copy(self._chance)
        return state

    def __setstate__(self, state: Json) -> None:
        for name, value in state.items():
            setattr(self, name, value)

    def choose(self, game: Game, view: Json) -> int:
        """A legal move, given the view of the seat that is to move."""
        return self._pick(game, self._imagined(game, view))

    def _imagined(self, game: Game, view: Json) -> State:
        state = game.sample(view, self._chance.below(1 << 32))
        if state.is_over:
            raise BadInput("The game is over, so there is no move to choose.")
        if view["seat"] != state.to_move:
            raise BadInput(f"A bot needs the view of seat {state.to_move}, which is to move.")
        return state

    def _choose_at(self, game: Game, state: State) -> int:
        """As `choose` with the view of the seat to move, for simulations."""
        seed, moves = self._chance.below(1 << 32), state._moves()
        if len(moves) == 1:
            return moves[self._chance.below(1)]
        return self._pick(game, state if state._is_crowded else game._resample(state, state.to_move, seed))

    def _pick(self, game: Game, state: State) -> int:
        moves = state._moves()
        if len(moves) > 1:
            moves = self._shortlist(game, state)
        return moves[self._chance.below(len(moves))]

    def _shortlist(self, game: Game, state: State) -> list[int]:
        """The moves among which chance decides."""
        raise NotImplementedError


def _uninitialised(kind: Any) -> Any:
    return kind.__new__(kind)


@final
class RandomBot(Bot):
    def _shortlist(self, game: Game, state: State) -> list[int]:
        return state._moves()


@final
class GreedyBot(Bot):
    """Takes what looks best right now."""

    def _shortlist(self, game: Game, state: State) -> list[int]:
        return best_rated(state)


def best_rated(state: State) -> list[int]:
    moves, ratings = state._moves(), state._ratings()
    best = ratings[0]
    for rating in ratings:
        if rating > best:
            best = rating
    return [moves[index] for index, rating in enumerate(ratings) if rating == best]
