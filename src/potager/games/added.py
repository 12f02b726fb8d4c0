"""Games from folders outside the package. The environment names them, so that workers have them too."""

import os
import re
import sys
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import NamedTuple

VARIABLE = "POTAGER_GAMES"
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Added(NamedTuple):
    names: tuple[str, ...]
    fault: str  # Of the first folder that can't be a game's. Importing Potager is no time to raise it.


def added_games(taken: tuple[str, ...]) -> Added:
    """Each becomes the package `potager.games.NAME`. None of its code is run yet."""
    return _added(os.environ.get(VARIABLE, ""), taken)


@cache
def _added(listed: str, taken: tuple[str, ...]) -> Added:
    folders = [Path(os.path.expanduser(each)).resolve() for each in listed.split(os.pathsep) if each]  # noqa: PTH111
    if folders:  # A worker may start in another folder.
        os.environ[VARIABLE] = os.pathsep.join(map(str, folders))
    names: list[str] = []
    for folder in dict.fromkeys(folders):
        if cause := _fault(folder, [*taken, *names, "added"]):
            return Added(tuple(names), f"{VARIABLE} names {folder}, but {cause}.")
        package = ModuleSpec(f"potager.games.{folder.name}", None, is_package=True)
        package.submodule_search_locations = [str(folder)]
        sys.modules.setdefault(package.name, module_from_spec(package))
        names.append(folder.name)
    return Added(tuple(names), "")


def _fault(folder: Path, taken: list[str]) -> str:
    if not os.path.isfile(folder / "kit.py"):  # noqa: PTH113 (Path.is_file can raise)
        return "that is not a folder with a kit.py in it"
    if not _NAME.fullmatch(folder.name):
        return "a game is called after its folder, so that needs a name of small letters, digits and _"
    return f"the name {folder.name} is taken" if folder.name in taken else ""
