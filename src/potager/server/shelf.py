"""The games that a server offers."""

from collections.abc import Sequence

from potager.engine.errors import BadInput
from potager.engine.kit import Kit
from potager.games import GAMES, kit


class Shelf:
    def __init__(self, names: Sequence[str] = GAMES) -> None:
        chosen = [kit(name).about.name for name in names]
        self.names = [name for name in GAMES if name in chosen]

    def kit(self, name: str) -> Kit:
        box = kit(name)
        if name not in self.names:
            raise BadInput(f"The host has left {box.about.title} off this server.")
        return box
