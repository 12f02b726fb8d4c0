"""Digests of the code that plays a study's games, so that games by different code are never mixed."""

import hashlib
from functools import cache
from importlib import import_module
from pathlib import Path

import potager
from potager.games import BUILT_IN, kit
from potager.lab.own_bots import is_own, source_of

_PLAYING = ("engine", "abilities", "sheets", "model", "prototype", "games", "bots", "lab")


def code_stamps(game: str, bot: str) -> dict[str, str]:
    """By what each is of: Potager, and any added game or user's own bot."""
    root = Path(potager.__file__).parent
    stamps = {"Potager": "".join(_stamp(root / folder, (".py", ".json")) for folder in _PLAYING)}
    if game not in BUILT_IN:
        kit(game)
        # A study's reports and records may lie in the game's folder too, and its cards travel as rows.
        folder = Path(import_module(f"potager.games.{game}").__path__[0])
        stamps[f"the game {game}"] = _stamp(folder, (".py",))
    if is_own(bot):
        stamps[f"the bot {bot}"] = _stamp(source_of(bot), (".py",))
    return stamps


@cache
def _stamp(source: Path, suffixes: tuple[str, ...]) -> str:
    """It is kept, as the code is that a process has imported."""
    paths = [source] if source.is_file() else [path for path in source.rglob("*") if path.suffix in suffixes]
    stamp = hashlib.sha256()
    for name, path in sorted((path.relative_to(source).as_posix(), path) for path in paths):
        if name == "." or not any(part.startswith(".") for part in name.split("/")):
            stamp.update(
                b"%s\0%s\0" % (name.encode(errors="replace"), path.read_bytes().replace(b"\r\n", b"\n"))
            )
    return stamp.hexdigest()
