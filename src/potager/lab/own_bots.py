"""A user's own bot, named as `module:Class` or `file.py:Class`. Only the command line loads one."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from potager.bots import Bot
from potager.engine.errors import BadInput, IllegalMove, quoted, suggestion
from potager.engine.game import Game, State


def is_own(name: str) -> bool:
    return ":" in name


class OwnBot(Bot):
    """Is given views alone, and each of its moves is checked."""

    def __init__(self, name: str, seed: int) -> None:
        super().__init__(seed)
        self._name = name
        made_by = _class_called(name)
        with _blaming(name):
            self._bot = made_by(seed=seed) if _takes_seed(made_by) else made_by()

    def _choose_at(self, game: Game, state: State) -> int:
        view = state.view(state.to_move)
        with _blaming(self._name):
            move = self._bot.choose(game, view)
        try:
            return state._checked(move, state.legal_moves())
        except IllegalMove as error:
            raise BadInput(f"The bot {self._name} chose badly: {error}") from None


def _takes_seed(made_by: Any) -> bool:
    return made_by.__init__ is Bot.__init__ or "seed" in inspect.signature(made_by.__init__).parameters


def source_of(name: str) -> Path:
    """The bot's file, or the folder of its package. None of its code is run."""
    folder, module = _located(name)
    top = module.partition(".")[0]
    spec = PathFinder.find_spec(top, [str(folder)]) or find_spec(top)
    if spec is not None and spec.submodule_search_locations:
        return Path(next(iter(spec.submodule_search_locations)))
    if spec is None or spec.origin is None:
        raise BadInput(f"The bot {name} can't be loaded: there is no module {top}.")
    return Path(spec.origin)


def _located(name: str) -> tuple[Path, str]:
    """The folder in which to look first, and the module."""
    where, _, title = name.rpartition(":")
    if not where or not title:
        raise BadInput(f"Name your own bot as module:Class or file.py:Class, not as {quoted(name)}.")
    folder, module = Path.cwd(), where
    if where.endswith(".py"):
        folder, module = Path(where).absolute().parent, Path(where).stem
        if not Path(where).is_file():
            raise BadInput(f"The bot {name} can't be loaded: there is no file {where}.")
    return folder, module


@cache
def _class_called(name: str) -> Any:
    where, _, title = name.rpartition(":")
    folder, module = _located(name)
    sys.path.insert(0, str(folder))
    with _blaming(name):
        members = vars(importlib.import_module(module))
    classes = {key: value for key, value in members.items() if inspect.isclass(value)}
    if title not in classes:
        raise BadInput(f"{where} has no class {quoted(title)}.{suggestion(title, classes)}")
    if getattr(classes[title], "choose", Bot.choose) is Bot.choose:
        raise BadInput(f"The bot {name} needs a method choose(self, game, view).")
    return classes[title]


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """Names the last line of the user's own code in a failure."""
    try:
        yield
    except Exception as error:
        ours = (str(Path(__file__).parents[1]), str(Path(inspect.__file__).parent), "potager/", "<")
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(ours)
        ]
        place = f" at {frames[-1].filename}, line {frames[-1].lineno}" if frames else ""
        raise BadInput(f"The bot {name} failed{place}: {type(error).__name__}: {error}") from None
