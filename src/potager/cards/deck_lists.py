"""Reads a deck list."""

from msgspec import Struct

from potager.cards.names import Names


class Note(Struct):
    line: int | None
    text: str


class DeckList(Struct):
    counts: dict[int, int]  # By card number, in the order of the list.
    faults: list[Note]
    notices: list[Note]


def read_deck_list(text: str, names: Names) -> DeckList:
    found = DeckList({}, [], [])
    for line, typed in enumerate(text.splitlines(), start=1):
        count, _, name = typed.strip().partition(" ")
        if not count.isdecimal():
            count, name = "1", typed.strip()
        number = names.find(name)
        if number is not None:
            found.counts[number] = found.counts.get(number, 0) + int(count)
        elif name:
            found.faults.append(Note(line, names.unknown(name)))
    return found
