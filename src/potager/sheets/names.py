"""A set's card names, and the numbers that the rules know them by."""

from collections.abc import Sequence

from potager.engine.errors import BadInput, nearest, quoted, suggestion_among
from potager.sheets.spelling import name_key


class Names:
    def __init__(self, names: Sequence[str]) -> None:
        self.spelt = list(names)
        self.exact = {name: number for number, name in enumerate(names)}
        self._loose = {name_key(name): number for number, name in enumerate(names)}
        self._folded = {name.casefold(): name for name in names}

    def find(self, name: str) -> int | None:
        """Whatever its letter case, spacing or kind of apostrophe."""
        number = self.exact.get(name)
        return self._loose.get(name_key(name)) if number is None else number

    def unknown(self, name: str) -> str:
        return f"there is no card called {quoted(name)}.{suggestion_among(name, self._folded)}"

    def resembles(self, text: str) -> bool:
        """Whether this could be a misspelling of one."""
        return nearest(text.casefold(), self._folded, 75) is not None

    def number(self, name: str, where: str) -> int:
        number = self.find(name)
        if number is None:
            raise BadInput(f"{where}: {self.unknown(name)}")
        return number

    def numbers(self, names: Sequence[str], where: str) -> list[int]:
        exact = self.exact
        return [exact[name] if name in exact else self.number(name, where) for name in names]

    def with_details(self, name: str, earlier: int, ability: int = 0, payment: str = "") -> str:
        """For the spelling of a move, which must not be that of another card's.

        `earlier` copies lie before this one. `ability` counts from 1, and is 0 if there is no choice.
        """
        details = [f"copy {earlier + 1}"] if earlier else []
        details += [f"ability {ability}"] if ability else []
        details += [payment] if payment else []
        spelt = f"{name} ({', '.join(details)})" if details else name
        while details and self.find(spelt) is not None:
            spelt += "."
        return spelt
