"""Each game as a PettingZoo AEC environment."""

import copy
from typing import Any

import numpy as np

from potager.engine.chance import checked_seed, seeded
from potager.engine.errors import BadInput, IllegalMove, quoted, suggestion
from potager.engine.game import Game, State
from potager.envs import extras
from potager.envs.episode import LARGEST, Episode, Observation, Setup
from potager.envs.outline import outline
from potager.games import load

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise extras.missing("pettingzoo", error) from error

__all__ = ["PotagerEnv", "env"]

_RENDER_MODES = ("ansi", "human")
_DEALS_STREAM = 11
_NOBODY = -1


def env(name: str, *, render_mode: str | None = None, **options: object) -> "PotagerEnv":
    """The environment of a game, with any options of `potager.load`."""
    return PotagerEnv(load(name, **options), render_mode)


class PotagerEnv(AECEnv):  # type: ignore[misc]
    """Seat n is the agent `player_n`. An observation is a dict of `observation` and `action_mask`."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise BadInput(
                f"render_mode can't be {quoted(render_mode)}.{suggestion(render_mode, _RENDER_MODES)}"
            )
        self.render_mode = render_mode
        self.metadata = {
            "name": f"potager_{game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self._setup = setup = Setup(game)
        self.action_names = tuple(setup.actions.names)
        self.observation_names = tuple(label for part in setup.observer.parts for label in part.labels())
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(self.action_names))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (setup.observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
            )
        # Until a seed is given each deal draws its own, so that copies don't all deal the same games.
        self._next_seed: int | None = None
        self._begin(game.new())

    def __copy__(self) -> "PotagerEnv":
        """A shallow copy would share the game in progress."""
        return copy.deepcopy(self)

    @property
    def game(self) -> Game:
        return self._setup.game

    @property
    def game_state(self) -> State:
        """A copy of the game in progress, hidden cards included."""
        return self._episode.state.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `game.new(seed)` does, or lay out `options["position"]`. A seed fixes later deals too."""
        seed = self._next_seed if seed is None else checked_seed(seed)
        position = (options or {}).get("position")
        self._begin(
            self.game.new(seed) if position is None else self._setup.check(self.game.from_position(position))
        )
        if seed is not None:
            self._next_seed = seeded(seed, _DEALS_STREAM).next() >> 11

    def _begin(self, state: State) -> None:
        self._episode = Episode(self._setup, state)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._go_on()

    def step(self, action: object) -> None:
        """An action that is not legal raises `potager.IllegalMove` and changes nothing."""
        if not self.agents:
            raise IllegalMove("The game is over. Call reset() to deal another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.play(action)
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def _go_on(self) -> None:
        state = self._episode.state
        self.agent_selection = self.possible_agents[state.to_move]
        if state.is_over:
            self.rewards = dict(zip(self.agents, self._setup.rewards(state), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        # Replay buffers stack infos in arrays, so every one has the same keys and lengths.
        scores, winners = state.scores(), state.winners()
        winners += [_NOBODY] * (self._setup.seats - len(winners))
        self.infos = {agent: {"scores": scores.copy(), "winners": winners.copy()} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episode = self._seat(agent), self._episode
        mask = np.zeros(len(self.action_names), np.int8)
        if seat == episode.state.to_move:
            for action in episode.moves:
                mask[action] = 1
        return {"observation": self._setup.observe(episode.state, seat), "action_mask": mask}

    def unpack(self, observation: Observation) -> dict[str, Observation]:
        """The named parts of an observation's array, each in its own shape."""
        return self._setup.unpack(observation)

    def action_for(self, move: object) -> int:
        """The action of a legal move, such as one that a bot chose."""
        wanted = self._episode.state._checked(move, list(self._episode.moves.values()))
        return next(action for action, each in self._episode.moves.items() if each == wanted)

    def render(self) -> str | None:
        """What the selected agent sees, and its legal actions."""
        if self.render_mode is None:
            raise BadInput('There is nothing to render to: make the environment with render_mode="ansi".')
        state = self._episode.state
        ending = f"winners: {state.winners()}" if state.is_over else f"actions: {self._episode.choices()}"
        text = f"{outline(state.view(self._seat(self.agent_selection)))}\nscores: {state.scores()}\n{ending}"
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadInput(f"There is no agent {quoted(agent)}.{suggestion(agent, self.possible_agents)}")
        return self.possible_agents.index(agent)
