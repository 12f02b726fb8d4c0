"""The file from which a stopped run goes on."""

import hashlib
from pathlib import Path

import msgspec
import numpy as np

from potager import files
from potager.bots.network import Network, shapes
from potager.engine.errors import BadInput
from potager.engine.inputs import Layout
from potager.lab.training.loop import Progress, begin

VERSION = 1
_NUMBER = np.dtype("<f4")


class _Stored(msgspec.Struct):
    version: int
    run: str
    rounds: int
    game: str
    traits: list[str]
    arrays: dict[str, list[bytes]]  # Each parameter, and then its moments.


class Checkpoint:
    def __init__(self, out: Path, layout: Layout, *settings: object) -> None:
        """`settings` are all that decide the run's result."""
        self.path = out.with_name(f"{out.name}.checkpoint")
        self._layout = layout
        self._run = hashlib.sha256(msgspec.msgpack.encode(settings)).hexdigest()

    def save(self, progress: Progress) -> None:
        game, traits, parameters = progress.network
        arrays = {
            name: [each.astype(_NUMBER).tobytes() for each in (weights, *progress.moments[name])]
            for name, weights in parameters.items()
        }
        stored = _Stored(VERSION, self._run, progress.rounds, game, traits, arrays)
        files.write_whole(self.path, msgspec.msgpack.encode(stored), replace=True)

    def load(self) -> Progress | None:
        if not self.path.exists():
            return None
        try:
            stored = msgspec.msgpack.decode(self.path.read_bytes(), type=_Stored)
            if stored.version != VERSION:
                raise self._refusal(f"is of version {stored.version}, which this Potager can't read")
            if stored.run != self._run:
                raise self._refusal("is from a run with other cards or flags. Give the same ones to go on")
            wanted = shapes(self._layout, len(stored.traits))
            progress = begin(
                Network(stored.game, stored.traits, {k: np.zeros(wanted[k], np.float32) for k in wanted})
            )
            for name, weights in progress.network.parameters.items():
                for each, packed in zip((weights, *progress.moments[name]), stored.arrays[name], strict=True):
                    each[:] = np.frombuffer(packed, _NUMBER).reshape(each.shape)
        except BadInput:
            raise
        except (msgspec.DecodeError, KeyError, ValueError):
            raise self._refusal("is not a whole checkpoint of this game") from None
        progress.rounds = stored.rounds
        return progress

    def _refusal(self, cause: str) -> BadInput:
        return BadInput(f"{self.path} {cause}. To start again, delete it.")
