"""The file that holds a network's weights. NumPy is slow to import, so it waits until it is needed."""

import math
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta, Struct

from potager.bots.evaluator import Evaluator, RulesOfThumb, sides_of
from potager.bots.turn_value import TurnValue, by_scores
from potager.engine.errors import BadInput, quoted
from potager.engine.features import MAX_FEATURES
from potager.engine.game import Game, State
from potager.engine.inputs import Descriptions, Layout
from potager.engine.schemas import read_form, read_json

if TYPE_CHECKING:
    from potager.bots.network import Network

VERSION = 2
MAX_BYTES = 20_000_000
_NUMBER, _BYTES_EACH = "<f2", 2
_Row = Annotated[list[Annotated[float, Meta(ge=-1e6, le=1e6)]], Meta(min_length=1, max_length=256)]
_Rows = Annotated[list[_Row], Meta(max_length=MAX_FEATURES)]


class Weights(Struct, eq=False):
    version: int
    game: str
    games: int  # That it has learned from.
    traits: list[str]
    parameters: dict[str, bytes]

    def network(self, layout: Layout) -> "Network":
        import numpy as np

        from potager.bots.network import Network, shapes

        parameters = {}
        for name, shape in shapes(layout, len(self.traits)).items():
            packed = self.parameters.get(name, b"")
            if len(packed) != _BYTES_EACH * math.prod(shape):
                raise BadInput(
                    f"These weights don't fit {self.game}, at parameters.{name}. "
                    "If its zones, counters or figures have changed, train it again."
                )
            parameters[name] = np.frombuffer(packed, _NUMBER).astype(np.float32).reshape(shape)
        return Network(self.game, self.traits, parameters)

    def as_bytes(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class FirstWeights(Struct, eq=False):
    """Version 1, which has values and no policy."""

    version: int
    game: str
    table: _Rows
    own: _Rows
    rivals: _Rows
    bias: _Row
    output: _Row

    def value(self) -> TurnValue:
        return TurnValue(self.table, self.own, self.rivals, self.bias, self.output)


def weights_of(network: "Network", games: int) -> Weights:
    packed = {name: each.astype(_NUMBER).tobytes() for name, each in network.parameters.items()}
    return Weights(VERSION, network.game, games, network.traits, packed)


def read_weights(path: Path) -> Weights | FirstWeights:
    import numpy as np

    data, name = read_json(path, MAX_BYTES, "a file of weights"), str(path)
    version = (
        data.get("version") if isinstance(data, dict) and ({"output", "parameters"} & set(data)) else VERSION
    )
    if version == 1:
        return _checked_first(read_form(data, FirstWeights, f"{name} is not a file from potager train"), name)
    if version != VERSION:
        raise BadInput(f"{name}: this Potager can't read weights of version {quoted(version)}.")
    weights = read_form(data, Weights, f"{name} is not a file from potager train")
    for key, packed in weights.parameters.items():
        if len(packed) % _BYTES_EACH or not np.isfinite(np.frombuffer(packed, _NUMBER)).all():
            raise BadInput(f"{name}, at parameters.{key}: these are not all numbers.")
    return weights


def _checked_first(weights: FirstWeights, name: str) -> FirstWeights:
    units = len(weights.bias)
    blocks = {
        "table": weights.table,
        "own": weights.own,
        "rivals": weights.rivals,
        "output": [weights.output],
    }
    for key, rows in blocks.items():
        if any(len(row) != units for row in rows):
            raise BadInput(f"{name}, at {key}: each row needs {units} weights, as bias has.")
    if len(weights.own) != len(weights.rivals):
        raise BadInput(f"{name}: own and rivals need the same number of rows.")
    return weights


_SHIPPED: dict[str, Weights | FirstWeights | None] = {}


def shipped_weights(game: Game) -> Weights | FirstWeights | None:
    """Missing weights are an error, as the bot would otherwise be weaker and nobody would know."""
    if game.name not in _SHIPPED:
        file = game._weights_file()
        _SHIPPED[game.name] = None if file is None else read_weights(file)
    return _SHIPPED[game.name]


def check_game(weights: Weights | FirstWeights, game: Game) -> None:
    if game.name != weights.game:
        raise BadInput(f"These weights were trained for {quoted(weights.game)}, not for {game.name}.")


def evaluator_for(game: Game, state: State, own: Weights | FirstWeights | None = None) -> Evaluator:
    """With a user's own weights, or else the game's."""
    weights = own or shipped_weights(game)
    if weights is not None:
        check_game(weights, game)
    if isinstance(weights, Weights):
        return _network_evaluator(weights, game._layout(), state._descriptions(), sides_of(state))
    return _rules_of_thumb(weights)


@lru_cache(maxsize=8)
def _network_evaluator(
    weights: Weights, layout: Layout, descriptions: Descriptions, sides: tuple[int, ...]
) -> Evaluator:
    from potager.bots.network_evaluator import NetworkEvaluator

    return NetworkEvaluator(weights.network(layout), layout, descriptions, sides)


@lru_cache(maxsize=8)
def _rules_of_thumb(weights: FirstWeights | None) -> Evaluator:
    return RulesOfThumb(by_scores() if weights is None else weights.value())
