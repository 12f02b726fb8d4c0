"""Tells a list's main deck from its sideboard and the other parts that deck tools export with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import Literal

from potager.engine.decks import Note
from potager.engine.errors import quoted
from potager.sheets.limits import MAX_FAULTS, MAX_SIDEBOARD_CARDS
from potager.sheets.spelling import heading_key

Part = Literal["main", "sideboard", "companion", "commander", "token section"]

# With Arena's headings in its other Western languages.
_WORDS: dict[Part, str] = {
    "main": "deck decklist main mainboard maindeck mazo mazzo",
    "sideboard": "sideboard sideboarded side sidedeck sb maybeboard maybe considering wishlist acquire "
    "acquireboard planesschemes réserve reserva banquillo",
    "companion": "companion companions compagnon compañero companheiro compagno gefährte",
    "commander": "commander commanders commandzone cmdr commandant comandante kommandeur",
    "token section": "tokens tokensextras",
}
_PARTS = {word: part for part, words in _WORDS.items() for word in words.split()}
# Some tools count these towards a deck's size, so they are played if it is short without them.
_FILLERS: tuple[Part, ...] = ("commander", "token section")
_MARK = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)|\*(\w+)\*|`([^`]*)`|# ?!?(\w+)$|# ?!(\w+)")


@dataclass
class Line:
    """`unsure` is a line with no known card, which its neighbours may show to be a heading or a title.

    A `part` heads one, and a `group` heads some cards within one. A `fault` with no cause is an unknown card.
    """

    number: int
    text: str
    role: Literal["card", "unsure", "fault", "part", "group", "comment", "name"]
    name: str = ""
    copies: int = 0
    is_counted: bool = False
    part: Part | None = None
    cause: str = ""
    gap: int = 0  # The blank lines straight above it.

    @property
    def is_entry(self) -> bool:
        """Whether it was meant as copies of a card."""
        return self.role in ("card", "fault") and bool(self.text or self.name)


def part_named(words: str) -> Part | None:
    return _PARTS.get(heading_key(words))


def part_of_categories(categories: str) -> Part | None:
    """Of a list such as Archidekt's `Cut{noDeck},Ramp`, where the first says if a card is in the deck."""
    listed = categories.split(",")
    if "{nodeck}" in listed[0].casefold():
        return "sideboard"
    parts = (part_named(category.partition("{")[0]) for category in listed)
    # As a category, "Tokens" is for the cards that make them.
    return next((part for part in parts if part and part != "token section"), None)


def marked_part(text: str) -> Part | None:
    """The part that a card's own line gives, as with `[Sideboard]`, `*CMDR*` or `# !Commander`."""
    parts = (part_of_categories("".join(mark)) for mark in _MARK.findall(text))
    return next((part for part in parts if part and part != "main"), None)


def main_deck(lines: Sequence[Line], least_cards: int) -> tuple[list[Line], list[Note]]:
    """The lines without those of cards that are left out, and a notice for each part that is."""
    notices = _follow_headings(lines, least_cards)
    entries = [line for line in lines if line.is_entry]
    for part in _FILLERS:
        size, more = _copies(entries, "main"), _copies(entries, part)
        if size < least_cards <= size + more:
            fillers = [line for line in entries if line.part == part]
            for line in fillers:
                line.part = "main"
            notices.append(Note(fillers[0].number, f"The {part} is played, as the deck is short without it."))
    unmarked = _unmarked_sideboard(lines, least_cards)
    for line in unmarked:
        line.part = "sideboard"
    for part in _WORDS:
        if part != "main" and (first := next((line for line in entries if line.part == part), None)):
            copies = _copies(entries, part)
            why = "It is no part of the deck."
            if part == "sideboard" and unmarked:
                why = "It follows a full deck and a blank line. To play it, delete that line."
            cause = f"The {part} is left out: {copies} card{'s' * (copies != 1)}. {why}"
            notices.append(Note(first.number, cause))
    return [line for line in lines if not line.is_entry or line.part == "main"], notices


def _copies(entries: Sequence[Line], part: Part) -> int:
    return sum(line.copies for line in entries if line.part == part)


def _follow_headings(lines: Sequence[Line], least_cards: int) -> list[Note]:
    """Gives each card that names no part that of the heading above it."""
    notices: list[Note] = []
    part: Part = "main"
    stated = held = main = 0  # The size that the heading gives, the copies beneath it, and the deck's.
    has_groups = False
    for line in lines:
        is_label = line.role in ("group", "comment")
        if line.role == "part" and line.part:
            part, stated, held, has_groups = line.part, line.copies, 0, False
        elif part != "sideboard":
            if held and (line.gap or is_label or part == "companion"):
                part = "main"
        elif is_label:
            has_groups |= not held and line.role == "group"
            # Tools that sort by category put the maybeboard among the rest.
            is_next_category = held and line.gap and not has_groups and main < least_cards
            if 0 < stated == held or is_next_category:
                part = "main"
            elif line.role == "group" and len(notices) < MAX_FAULTS:
                cause = f"{quoted(line.text)} is taken as part of the sideboard. If not, put 'Deck' above it."
                notices.append(Note(line.number, cause))
        if line.is_entry:
            line.part = line.part or part
            held += line.copies
            main += line.copies * (line.part == "main")
    return notices


def _unmarked_sideboard(lines: Sequence[Line], least_cards: int) -> list[Line]:
    """A last small block, after a full deck and a wider gap than the list has between its cards."""
    if any(line.part == "sideboard" for line in lines):
        return []
    entries = [line for line in lines if line.is_entry and line.part == "main"]
    usual = median_low([0, *(line.gap for line in entries[1:])])
    start = max((at for at in range(1, len(entries)) if entries[at].gap > usual), default=0)
    block, total = entries[start:], _copies(entries, "main")
    size = _copies(block, "main")
    if not start or size > MAX_SIDEBOARD_CARDS or total - size < least_cards:
        return []
    has_heading = any(low.number - low.gap > high.number + 1 for high, low in pairwise(block))
    is_in_total = any(line.copies == total for line in lines if not line.is_entry)
    return [] if has_heading or is_in_total else block
