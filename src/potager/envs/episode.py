"""A game played by numbered actions. Both interfaces are built on it."""

from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from potager.engine.errors import BadInput, IllegalMove, quoted
from potager.engine.game import Game, Json, State, as_index
from potager.games import kit
from potager.sheets.by_hand import by_hand_cards

Observation = NDArray[np.float32]
LARGEST = 9999  # In an observation, so that its space has bounds.
_ZERO = array("f", [0])


class Setup:
    """A game with its options chosen, and its encoding."""

    def __init__(self, game: Game) -> None:
        game_kit = kit(game.name)
        self.game = game
        self.actions, self.observer = game_kit.encoding(game)
        self._by_hand = self.observer._part("by_hand", by_hand_cards(game_kit.card_rows(game)))
        self.seats = game.players + len(game_kit.automata(game))
        self._sides = len(game_kit.teams(game)) or self.seats

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.game,)

    def __deepcopy__(self, memo: object) -> "Setup":
        return self

    def action_name(self, action: object) -> str:
        names = self.actions.names
        if not 0 <= as_index(action) < len(names):
            raise IllegalMove(f"{quoted(action)} is not an action. They run from 0 to {len(names) - 1}.")
        return names[as_index(action)]

    def check(self, state: State) -> State:
        """For a state that was not dealt."""
        surplus = self.actions.surplus(state)
        if surplus:
            names = ", ".join(surplus[:8]) + (", ..." if len(surplus) > 8 else "")
            raise BadInput(f"Position: it has more copies than this game has actions for, of {names}.")
        return state

    def observe(self, state: State, seat: int) -> Observation:
        out = _ZERO * self.observer.size
        self.observer.fill(out, state, seat)
        if state._is_by_hand:
            card = state.view(seat)["by_hand"]["due"][0]["card"]
            self._by_hand.count(out, [at for at, name in enumerate(self._by_hand.axes[0]) if name == card])
        numbers = np.frombuffer(out, np.float32)
        return numbers.clip(-LARGEST, LARGEST)

    def unpack(self, observation: Observation) -> dict[str, Observation]:
        if np.shape(observation) != (self.observer.size,):
            raise BadInput(f"An observation of this game is an array of {self.observer.size} numbers.")
        return {
            part.name: observation[part.start : part.end].reshape(part.shape) for part in self.observer.parts
        }

    def rewards(self, state: State) -> list[float]:
        """A side's share of the win, scaled so that a sole win is 1 and all sides' rewards add up to 0."""
        winners = state.winners()
        if not winners:
            return [0.0] * self.game.players
        if self._sides == 1:  # A prototype for one.
            return [1.0]
        share = self.seats / self._sides / len(winners)
        return [
            (self._sides * share * (seat in winners) - 1) / (self._sides - 1)
            for seat in range(self.game.players)
        ]


class Episode:
    """A state that can be deep-copied and pickled, and its legal moves by action."""

    __slots__ = ("moves", "setup", "state")

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.state = state
        self.moves = setup.actions.moves(state)  # Empty when the game is over.

    def __reduce__(self) -> tuple[Any, ...]:
        return _resume, (self.setup, self.state.position())

    def __deepcopy__(self, memo: object) -> "Episode":
        return Episode(self.setup, self.state.copy())

    def play(self, action: object) -> None:
        move = self.moves.get(action if type(action) is int else as_index(action))
        if move is None:
            if not self.moves:
                raise IllegalMove("The game is over.")
            name = self.setup.action_name(action)
            raise IllegalMove(f"Action {action}, {quoted(name)}, is not legal now. Legal: {self.choices(8)}.")
        self.state.apply(move)
        self.moves = self.setup.actions.moves(self.state)

    def choices(self, most: int | None = None) -> str:
        named = [f"{action} ({self.setup.actions.names[action]})" for action in sorted(self.moves)]
        return ", ".join(named[:most]) + (", ..." if most is not None and len(named) > most else "")


def _resume(setup: Setup, position: Json) -> Episode:
    return Episode(setup, setup.game.from_position(position))
