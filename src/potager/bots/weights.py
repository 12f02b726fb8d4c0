"""The file that holds a value function's weights."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from potager.bots.network import Network, untrained
from potager.engine.errors import BadInput, quoted
from potager.engine.features import MAX_FEATURES
from potager.engine.game import Game
from potager.engine.schemas import read_form, read_json

VERSION = 1
MAX_BYTES = 2_000_000
_Row = Annotated[list[Annotated[float, Meta(ge=-1e6, le=1e6)]], Meta(min_length=1, max_length=256)]
_Rows = Annotated[list[_Row], Meta(max_length=MAX_FEATURES)]


class Weights(Struct):
    version: int
    game: str
    table: _Rows
    own: _Rows
    rivals: _Rows
    bias: _Row
    output: _Row

    def network(self) -> Network:
        return Network(self.table, self.own, self.rivals, self.bias, self.output)

    def as_bytes(self) -> bytes:
        return msgspec.json.encode(self).replace(b"],", b"],\n") + b"\n"


def read_weights(path: Path) -> Weights:
    data, name = read_json(path, MAX_BYTES, "a file of weights"), str(path)
    if isinstance(data, dict) and "output" in data and data.get("version", VERSION) != VERSION:
        raise BadInput(f"{name}: this Potager can't read weights of version {quoted(data['version'])}.")
    weights = read_form(data, Weights, f"{name} is not a file from potager train")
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


_SHIPPED: dict[str, Network] = {}


def shipped_network(game: Game) -> Network:
    """Missing weights are an error, as the bot would otherwise be weaker and nobody would know."""
    if game.name not in _SHIPPED:
        file = game._weights_file()
        _SHIPPED[game.name] = untrained() if file is None else read_weights(file).network()
    return _SHIPPED[game.name]


class OwnNetwork:
    """Gives a user's weights, to the game that they are for."""

    def __init__(self, weights: Weights) -> None:
        self._weights, self._network = weights, weights.network()

    def __reduce__(self) -> tuple[type["OwnNetwork"], tuple[Weights]]:
        return OwnNetwork, (self._weights,)

    def __call__(self, game: Game) -> Network:
        trained_for = self._weights.game
        if game.name != trained_for:
            raise BadInput(f"These weights were trained for {quoted(trained_for)}, not for {game.name}.")
        return self._network
