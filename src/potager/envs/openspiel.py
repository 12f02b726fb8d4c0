"""Importing this registers each game with OpenSpiel, as `potager_vicious` and so on."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import msgspec
import numpy as np

import potager
from potager.engine.errors import BadInput, IllegalMove, quoted
from potager.engine.game import Game, Json, State, as_index, checked_seat
from potager.envs import extras, parameters
from potager.envs.episode import Episode, Observation, Setup
from potager.games import GAMES, kit

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise extras.missing("openspiel", error) from error

__all__ = ["SpielGame", "SpielState", "load"]

# All chance comes from a seed, so a game opens with chance nodes that pick its bytes.
_SEED_BYTES = 4
_BYTES = [(byte, 1 / 256) for byte in range(256)]
# OpenSpiel asks for a bound. This is a thousand times the length of a random game.
_MAX_DECISIONS = 1_000_000
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(name: str, **options: object) -> "SpielGame":
    """As `pyspiel.load_game`, with the names and options of `potager.load`."""
    return SpielGame.of(potager.load(name, **options))


def _game_type(name: str, is_solo: bool = False) -> Any:
    about, kinds = kit(name).about, pyspiel.GameType
    return pyspiel.GameType(
        short_name=f"potager_{name}",
        long_name=about.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if is_solo else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=about.most_players,
        min_num_players=about.least_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.defaults(name),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    _name: ClassVar[str]

    def __init__(self, params: Json | None = None, game: Game | None = None) -> None:
        if game is None:
            game = potager.load(self._name, **parameters.to_options(self._name, params or {}))
        self._setup = Setup(game)
        is_solo = game.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self._setup.actions.names),
            max_chance_outcomes=len(_BYTES),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if is_solo else 0.0,
            max_game_length=_MAX_DECISIONS,
        )
        super().__init__(_game_type(game.name, is_solo), info, parameters.from_options(game.options))

    @staticmethod
    def of(game: Game) -> "SpielGame":
        """For a game that `potager.load` gave."""
        return _registered(game.name)(game=game)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame.of, (self._setup.game,)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def wrap(self, state: State) -> "SpielState":
        """A copy of a Potager state of this game, with its history starting here."""
        return SpielState(self, Episode(self._setup, self._setup.check(state.copy())))

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "_Observer":
        if params:
            raise BadInput(f"An observer takes no parameters, not {quoted(params)}.")
        return _Observer(self._setup, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying its attributes, and serialises it by pickling them."""

    def __init__(self, game: SpielGame, episode: Episode | None = None, played: bytes = b"") -> None:
        super().__init__(game)
        self._episode = episode  # None until the seed is whole.
        self._seed = b""
        self._played = played  # The actions before `history()` begins, for a resampled state.

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle would load the game again by its parameters, and so its sheets from disk."""
        return _deserialize, (self.get_game(), self.serialize())

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    @property
    def game_state(self) -> State:
        """A copy of the Potager state, hidden cards included."""
        if self._episode is None:
            raise BadInput("The game has not been dealt: apply its opening chance outcomes first.")
        return self._episode.state.copy()

    def current_player(self) -> int:
        episode = self._episode
        return _CHANCE if episode is None else episode.state.to_move if episode.moves else _TERMINAL

    def is_terminal(self) -> bool:
        return self._episode is not None and not self._episode.moves

    # The base class would do for these two, but would take a rollout through C++ and back at each step.
    def is_chance_node(self) -> bool:
        return self._episode is None

    def legal_actions(self, player: int | None = None) -> list[int]:
        if player is not None and player != self.current_player():
            return []
        return list(range(len(_BYTES))) if self._episode is None else sorted(self._episode.moves)

    def _legal_actions(self, player: int) -> list[int]:
        return self.legal_actions(player)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _BYTES.copy() if self._episode is None else []

    def _apply_action(self, action: int) -> None:
        if self._episode is not None:
            self._episode.play(action)
            return
        if not 0 <= action < len(_BYTES):
            raise IllegalMove(f"{action} is not a chance outcome. They run from 0 to {len(_BYTES) - 1}.")
        self._seed += bytes([action])
        if len(self._seed) == _SEED_BYTES:
            setup = self.get_game()._setup
            self._episode = Episode(setup, setup.game.new(int.from_bytes(self._seed)))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed byte {action}" if player == _CHANCE else str(self.get_game()._setup.action_name(action))

    def returns(self) -> list[float]:
        if self._episode is None:
            return [0.0] * int(self.num_players())
        return self._episode.setup.rewards(self._episode.state)

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "SpielState":
        """Deal afresh all that this player has not seen, and all chance to come."""
        seat, episode = self._seat(player_id), self._episode
        if episode is None:
            resampled = SpielState(self.get_game())
            for _ in self._seed:
                resampled.apply_action(min(int(probability_sampler() * len(_BYTES)), len(_BYTES) - 1))
            return resampled
        state = episode.setup.game._resample(episode.state, seat, int(probability_sampler() * 2**53))
        return SpielState(self.get_game(), Episode(episode.setup, state), self._actions_so_far())

    def _seat(self, player: int) -> int:
        players = self.num_players()
        checked_seat(player, players)
        return as_index(player)

    def _actions_so_far(self) -> bytes:
        return self._played + "".join([f"{action} " for action in self.history()[len(self._seed) :]]).encode()

    def __str__(self) -> str:
        if self._episode is None:
            return f"Dealing from the seed bytes {list(self._seed)}"
        return msgspec.json.encode(self._episode.state.position()).decode()


def _deserialize(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    """A string is a view as JSON. For an information state, every action so far comes before it."""

    def __init__(self, setup: Setup, kind: Any) -> None:
        private = pyspiel.PrivateInfoType
        if not kind.public_info or kind.private_info not in (private.SINGLE_PLAYER, private.NONE):
            raise BadInput("An observer sees what is public, with one player's private cards or with none.")
        self._setup = setup
        self._recalls = kind.perfect_recall
        self._is_seated = kind.private_info == private.SINGLE_PLAYER
        self.tensor: Observation | None = None
        self.dict: dict[str, Observation] = {}
        if self._is_seated and not self._recalls:
            self.tensor = np.zeros(setup.observer.size, np.float32)
            self.dict = setup.unpack(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        seat, episode = state._seat(player), state._episode
        if self.tensor is not None:
            self.tensor[:] = 0 if episode is None else self._setup.observe(episode.state, seat)

    def string_from(self, state: SpielState, player: int) -> str:
        seat = state._seat(player)
        if state._episode is None:
            return f"Dealing, {len(state._seed)} of {_SEED_BYTES}"
        view = msgspec.json.encode(state._episode.state.view(seat if self._is_seated else None))
        return (state._actions_so_far() + view if self._recalls else view).decode()


@cache
def _registered(name: str) -> type[SpielGame]:
    """OpenSpiel drops a factory only after Python has shut down, which aborts unless it is a class."""
    factory: type[SpielGame] = type(f"SpielGame_{name}", (SpielGame,), {"_name": name})
    pyspiel.register_game(_game_type(name), factory)
    return factory


for _name in GAMES:
    _registered(_name)
