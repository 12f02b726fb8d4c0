"""What a study has done so far, in a file from which it resumes."""

from pathlib import Path

import msgspec
from msgspec import Struct

from potager.engine.errors import BadInput
from potager.lab.tally import Tally

FORMAT = "potager-study"
VERSION = 1


class Progress(Struct):
    """Of one arm. Batches finish nearly in order, so few are ever `ahead`."""

    tallies: list[Tally]
    done: int = 0  # Every batch before this one is.
    ahead: set[int] = set()

    def add(self, batch: int, tallies: list[Tally]) -> None:
        for mine, theirs in zip(self.tallies, tallies, strict=True):
            mine.add(theirs)
        self.ahead.add(batch)
        while self.done in self.ahead:
            self.ahead.remove(self.done)
            self.done += 1


class Checkpoint(Struct):
    format: str = FORMAT
    version: int = VERSION
    arms: dict[
        str, Progress
    ] = {}  # By the digest of each, so that no other arm's games can be taken for its.


def load_checkpoint(path: Path) -> Checkpoint:
    try:
        checkpoint = msgspec.json.decode(path.read_bytes(), type=Checkpoint)
    except FileNotFoundError:
        return Checkpoint()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except msgspec.DecodeError:
        checkpoint = Checkpoint(version=0)
    if (checkpoint.format, checkpoint.version) != (FORMAT, VERSION):
        raise BadInput(f"The study can't resume from {path}. Delete that file to start afresh.")
    return checkpoint
