"""Plays practice games, and notes each position at which a turn begins."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from potager.bots.playouts import share_of_win
from potager.bots.searcher import SearchBot
from potager.bots.simple import Bot, GreedyBot
from potager.bots.weights import Weights
from potager.engine.chance import Chance, seeded
from potager.engine.game import Game, Json, State
from potager.engine.kit import Row
from potager.games import kit
from potager.lab.training.table_sampler import TableSampler

Floats = NDArray[np.float32]

_STREAM = 11  # Apart from the seeds of matches, so that no bot is measured on a deal that it learned from.
_GAMES_A_TABLE = 10
_ITERATIONS = 16
# In so many turns out of a hundred, one move is random, so that the results of poor moves are seen too.
_STRAY_TURNS = 25
_LATEST_STRAY = 6  # Decisions into the turn.


@dataclass(frozen=True)
class SelfPlaySetup:
    game: str
    cards: list[Row] | None
    options: Json
    seed: int
    weights: Weights | None = None
    searching: int = 0  # In so many turns out of a hundred. The rest are the greedy bot's.


@dataclass
class Positions:
    """From whole games with the same number of sides, in the order of play."""

    table: Floats
    sides: Floats  # By position, side and feature.
    to_go: NDArray[np.int32]  # How many of its game's positions follow each.
    strayed: NDArray[np.bool_]  # Whether a random move was made before the next.
    wins: Floats  # Each side's share, at the end of its game.


def joined(parts: list[Positions]) -> Positions:
    return Positions(
        *(np.concatenate(each) for each in zip(*(vars(part).values() for part in parts), strict=True))
    )


def play_games(setup: SelfPlaySetup, numbers: range) -> list[Positions]:
    sampler = TableSampler(kit(setup.game), setup.cards, setup.options)
    chance = seeded(seeded(setup.seed, _STREAM).next() + numbers.start)
    greedy: Bot = GreedyBot(chance.next())
    searcher = greedy
    if setup.weights is not None:
        network = setup.weights.network()
        searcher = SearchBot(chance.next(), lambda _: network, _ITERATIONS)
    by_sides: dict[int, list[Positions]] = {}
    for start in range(0, len(numbers), _GAMES_A_TABLE):
        game = sampler.game(chance)
        for _ in numbers[start : start + _GAMES_A_TABLE]:
            played = _play(game, [searcher] * setup.searching + [greedy] * (100 - setup.searching), chance)
            by_sides.setdefault(played.sides.shape[1], []).append(played)
    return [joined(games) for games in by_sides.values()]


def _play(game: Game, bots: list[Bot], chance: Chance) -> Positions:
    state = game.new(chance.next())
    noted, strayed = [], []
    while not state.is_over:
        noted.append(state._features())
        stray_at = chance.below(_LATEST_STRAY) if chance.below(100) < _STRAY_TURNS else -1
        strayed.append(_play_turn(game, state, bots[chance.below(len(bots))], stray_at, chance))
    sizes = [features.size for features in noted[0]]
    rows = b"".join([bytes(features.values) for position in noted for features in position])
    values = np.frombuffer(rows).reshape(len(noted), len(sizes), -1)
    wins = [share_of_win(state, side) for side in range(len(sizes) - 1)]
    return Positions(
        values[:, 0, : sizes[0]].astype(np.float32),
        values[:, 1:, : sizes[1]].astype(np.float32),
        np.arange(len(noted) - 1, -1, -1, dtype=np.int32),
        np.array(strayed),
        np.array([wins] * len(noted), np.float32),
    )


def _play_turn(game: Game, state: State, bot: Bot, stray_at: int, chance: Chance) -> bool:
    """Returns whether it strayed. Our bots read no hidden card, so here they are spared the resampling."""
    turn, decisions = state._turn, 0
    while not state.is_over and state._turn == turn:
        moves = state._moves()
        if len(moves) == 1:
            state.apply(moves[0])
            continue
        state.apply(moves[chance.below(len(moves))] if decisions == stray_at else bot._pick(game, state))
        decisions += 1
    return 0 <= stray_at < decisions
