"""Reads and writes deck lists. docs/decks.md has the forms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count as counting
from itertools import takewhile
from typing import Literal

from potager.cards import deck_rows
from potager.cards.cells import whole_number
from potager.cards.deck_lines import Reading, likeliest, readings
from potager.cards.header import heading_key
from potager.cards.limits import MOST_COPIES, MOST_FAULTS, MOST_LINE_LENGTH, MOST_LINES, MOST_LIST_BYTES
from potager.cards.names import Names
from potager.cards.spelling import name_key, tidy
from potager.engine.decks import MOST_DECK_NAME_LENGTH, Counts, DeckList, Note
from potager.engine.errors import quoted

TOO_LARGE = f"A deck list may be at most {MOST_LIST_BYTES // 10**6} MB, and this is larger."

_MAIN = {"deck", "decklist", "main", "mainboard", "maindeck"}
_ASIDE = {"sideboard", "side", "sidedeck", "sb", "maybeboard", "maybe", "considering", "wishlist"}
_GROUPS = ("card", "total", "totalcard", "spell", "otherspell", "creature", "land", "other", "about", "name")
_COMMENT = re.compile("//|#")
_NAME_LINE = re.compile(r"(?://+|#+)? ?(?:(?:deck ?)?name|deck|title) ?[:=] ?(.+)", re.IGNORECASE)
_ASIDE_PREFIX = re.compile(r"(?:sb|sideboard|maybeboard) ?: ?(.+)", re.IGNORECASE)
_ASIDE_TAG = re.compile(r".+\[(?:[^\]]*, ?)?(?:side|maybe)board\b", re.IGNORECASE)
# Dressed as a heading, whatever its words.
_DRESSED = re.compile(r"[^\d:]+(?:\(\d+\))?:|\[[^\[\]]+\]|([-=*_~])\1+[^\d].*\1\1")
_SIZE = re.compile(r"(\d{1,5})(?: cards?)?", re.IGNORECASE)


@dataclass
class _Line:
    """`unsure` is a line with no known card, which its neighbours may show to be a heading or a title."""

    number: int
    text: str
    role: Literal["card", "unsure", "fault", "main", "aside", "group", "name"]
    name: str = ""
    copies: int = 0
    is_counted: bool = False
    is_aside: bool = False
    cause: str = ""


def deck_name(typed: str) -> str:
    """As much of any text as can name a deck."""
    return tidy(re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", typed))[:MOST_DECK_NAME_LENGTH].strip()


class DeckLists:
    """For one set of cards. `groups` are the game's words that can head a part of a list."""

    def __init__(self, names: Names, groups: Sequence[str] = ()) -> None:
        self._names = names
        self._has_comment_names = any(name_key(name)[:1] in "/#" for name in names.spelt)
        self._groups = {heading_key(word) + ending for word in (*_GROUPS, *groups) for ending in ("", "s")}

    def read(self, text: str) -> DeckList:
        if len(text) > MOST_LIST_BYTES:
            return DeckList(faults=[Note(None, TOO_LARGE)])
        typed = text.replace("\r\r\n", "\n").rstrip().splitlines()
        if len(typed) > MOST_LINES:
            cause = f"A deck list may have at most {MOST_LINES:,} lines, and this has {len(typed):,}."
            return DeckList(faults=[Note(None, cause)])
        lines: list[_Line] = []
        doubts = 0
        for line in self._lines(typed):
            doubts += line.role in ("unsure", "fault")
            if doubts > MOST_FAULTS or len(lines) == MOST_LINES:
                limit = f"{MOST_FAULTS} bad lines" if doubts > MOST_FAULTS else f"{MOST_LINES:,} entries"
                cause = f"The reading stopped here, after {limit}."
                lines.append(_Line(line.number, "", "fault", cause=cause))
                break
            lines.append(line)
        found = DeckList()
        self._settle(lines, found)
        _gather(lines, found)
        return found

    def write(self, name: str, cards: Counts) -> str:
        lines = [self._spell(card, copies) for card, copies in cards.items() if copies]
        if name:
            titles = (f"{'/' * slashes} Name: {deck_name(name)}" for slashes in counting(2))
            lines.insert(0, next(title for title in titles if not readings(title, self._names)))
        return "".join(f"{line}\n" for line in lines)

    def _spell(self, card: str, copies: int) -> str:
        """The plainest line that can be no other card's. Noughts in front outlast any set's names."""
        plain = f"{copies} {card}"
        if card not in self._names.exact or len(readings(plain, self._names)) == 1:
            return plain
        lines = (f"{'0' * noughts}{copies}x {card}" for noughts in counting())
        return next(line for line in lines if len(readings(line, self._names)) <= 1)

    def _lines(self, typed: list[str]) -> Iterator[_Line]:
        columns = None
        before = ""
        for number, raw in enumerate(typed, start=1):
            if len(raw.strip()) > MOST_LINE_LENGTH:
                if not _COMMENT.match(raw.lstrip()):
                    cause = f"A line may have at most {MOST_LINE_LENGTH:,} characters."
                    yield _Line(number, "", "fault", cause=cause)
                continue
            text = tidy(raw)
            if not text:
                continue
            if columns and (row := self._under_header(number, text, *columns.pick(raw))):
                yield row
            elif (self._has_comment_names or not _COMMENT.match(text)) and (
                found := readings(text, self._names)
            ):
                yield _card(number, text, found)
            elif not _COMMENT.match(text.replace("#", "", 1) if text[1:2] != " " else text) and (
                header := deck_rows.header(raw)
            ):
                columns = header
            elif before == "about" and text.startswith("Name "):
                yield _Line(number, text, "name", text.removeprefix("Name "))
            else:
                yield from self._without_plain_card(number, raw, text)
            before = text.casefold()

    def _under_header(self, number: int, text: str, name: str, count: str, part: str) -> _Line | None:
        """None for a line that is no row of cards."""
        card = self._names.find(name)
        if card is not None and count:
            line = _card(number, "", [Reading(self._names.spelt[card], count.strip("xX× "))])
        elif card is not None:
            line = _Line(number, text, "fault", cause=f"{quoted(name)} has no count.")
        elif name and whole_number(count) and not _COMMENT.match(text) and not self._heading(name):
            line = _Line(number, text, "fault", name, whole_number(count) or 0, cause=self._unknown(name))
        else:
            return None
        line.is_aside = heading_key(part) in _ASIDE
        return line

    def _without_plain_card(self, number: int, raw: str, text: str) -> Iterator[_Line]:
        bare = text.strip(',;"|')
        named = _NAME_LINE.fullmatch(bare)
        if named and not _SIZE.fullmatch(named[1]):
            yield _Line(number, text, "name", named[1])
        elif _COMMENT.match(bare):
            if (role := self._heading(bare)) in ("main", "aside"):
                yield _Line(number, text, role or "group", copies=_size(bare))
        elif not re.search(r"[^\W_]", text) or re.fullmatch("sep=.?|\\[metadata]", bare):
            return
        elif not bare[0].isdigit() and (role := self._heading(bare)):
            yield _Line(number, bare, role, copies=_size(bare))
        elif aside := _ASIDE_PREFIX.fullmatch(bare):
            name, count = (readings(aside[1], self._names) or [likeliest(aside[1])])[0]
            yield _Line(number, text, "card", name, _copies(count) or 0, bool(count), is_aside=True)
        else:
            yield from self._several(number, text) or self._row(number, raw, text) or [_unsure(number, bare)]

    def _several(self, number: int, text: str) -> list[_Line]:
        """Cards one after another on a line."""
        for separator in ";,":
            parts = [part.strip() for part in text.split(separator) if part.strip()]
            found = [readings(part, self._names) for part in parts] if len(parts) > 1 else []
            if sum(map(bool, found)) > 1 and not any(_is_number(part) for part in parts):
                return [
                    _card(number, part, each) if each else self._stranger(_unsure(number, part))
                    for part, each in zip(parts, found, strict=True)
                ]
        return []

    def _row(self, number: int, raw: str, text: str) -> list[_Line]:
        """Cells with no header above them."""
        for row in deck_rows.rows(raw):
            counts = [cell for cell in row if _is_number(cell)]
            cards = [found for cell in row if cell not in counts and (found := readings(cell, self._names))]
            if not cards or not counts:
                continue
            if len(cards) > 1:
                cause = f"{quoted(text)} has more than one card. Give each a line of its own."
            elif len(counts) > 1 or cards[0][0].count_text:
                cause = (
                    f"{quoted(text)} has more than one number. Put a header above it, such as 'count,name'."
                )
            else:
                line = _card(number, "", [Reading(cards[0][0].name, counts[0])])
                line.is_aside = any(heading_key(cell) in _ASIDE for cell in row if cell != line.name)
                return [line]
            return [_Line(number, text, "fault", cause=cause)]
        return []

    def _heading(self, text: str) -> Literal["main", "aside", "group"] | None:
        key = heading_key(_SIZE.sub("", text))
        if key in _MAIN or key in _ASIDE:
            return "main" if key in _MAIN else "aside"
        words = [heading_key(word) for word in re.findall(r"[^\W\d]+", text) if word.casefold() != "and"]
        is_known = key in self._groups or all(word in self._groups for word in words)
        if words and is_known:
            return "group"
        # A number, but for a size in brackets, is more likely a count.
        return "group" if _DRESSED.fullmatch(text) and not re.search(r"\d(?!\d*\))", text) else None

    def _settle(self, lines: list[_Line], found: DeckList) -> None:
        """Decides the lines whose meaning depends on those around them."""
        bare = [line for line in lines if line.role == "card" and not line.is_counted]
        total = sum(line.copies for line in lines if line.role == "card")
        for at, line in enumerate(lines):
            if line.role == "card" and line.text.startswith(line.name) and self._is_heading_word(line.name):
                below = _run(lines, range(at + 1, len(lines)))
                heads = line.copies == below and "(" in line.text if line.is_counted else len(bare) < 3
                if heads and below:
                    line.role = "fault"
                    line.cause = (
                        f"{quoted(line.text)} could be a card or a heading. For the card, write "
                        f"'{line.copies} {line.name}'. For a heading, put // in front."
                    )
            elif line.role == "unsure":
                self._settle_unsure(lines, at, total, not bare, found)

    def _is_heading_word(self, name: str) -> bool:
        key = heading_key(name)
        return key in _MAIN or key in _ASIDE or key in self._groups

    def _settle_unsure(self, lines: list[_Line], at: int, total: int, counted: bool, found: DeckList) -> None:
        line = lines[at]
        below, above = _run(lines, range(at + 1, len(lines))), _run(lines, range(at - 1, -1, -1))
        role = self._heading(line.name)
        if role and line.is_counted and line.copies in (below, above, total):
            line.role = role
        elif not counted or not total or not self._could_be_a_label(line.name):
            self._stranger(line)
        elif at == 0 and (not line.is_counted or (line.copies == total and not line.text[0].isdigit())):
            line.role = "name"
            found.notices.append(Note(line.number, f"{quoted(line.name)} is taken for the deck's name."))
        elif line.text.endswith(f"({below})") and below:
            line.role = "group"
            found.notices.append(Note(line.number, f"{quoted(line.text)} is taken for a heading."))
        else:
            self._stranger(line)

    def _could_be_a_label(self, text: str) -> bool:
        """Short enough, and no misspelling of a card."""
        known = map(str.casefold, self._names.exact)
        return len(text) <= 2 * MOST_DECK_NAME_LENGTH and not get_close_matches(
            text.casefold(), known, 1, 0.75
        )

    def _stranger(self, line: _Line) -> _Line:
        line.role = "fault"
        if line.is_counted and any(each.count_text for each in readings(line.name, self._names)):
            line.cause = f"{quoted(line.text)} has two counts. Keep one."
        else:
            line.cause = self._unknown(line.name)
        return line

    def _unknown(self, name: str) -> str:
        cause = self._names.unknown(name)
        return cause[0].upper() + cause[1:]


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+]?\d[\d.,]*", cell) is not None


def _copies(count: str) -> int | None:
    copies = whole_number(count.lstrip("0") if count.isdecimal() and count.strip("0") else count or "1")
    return copies if copies is not None and 0 <= copies <= MOST_COPIES else None


def _size(heading: str) -> int:
    size = _SIZE.search(heading)
    return int(size[1]) if size else 0


def _card(number: int, text: str, found: list[Reading]) -> _Line:
    meanings = list(dict.fromkeys((_copies(count), name) for name, count in found))
    sound = [(copies, name) for copies, name in meanings if copies is not None]
    if len(sound) == 1:
        copies, name = sound[0]
        is_aside = bool(_ASIDE_TAG.match(text.replace(name, "card")))
        return _Line(number, text, "card", name, copies, bool(found[-1].count_text), is_aside)
    if sound:
        both = " or ".join(f"{copies} of {quoted(name)}" for copies, name in sound[:2])
        cause = f"{quoted(text)} could be {both}. Write it as '{sound[0][0]}x {sound[0][1]}', or the like."
    else:
        cause = f"{quoted(found[0].count_text)} is not a count. Use digits alone, from 0 to {MOST_COPIES}."
    return _Line(number, text, "fault", cause=cause)


def _unsure(number: int, text: str) -> _Line:
    name, count = likeliest(text)
    return _Line(number, text, "unsure", name, _copies(count) or 0, bool(count), bool(_ASIDE_TAG.match(text)))


def _run(lines: list[_Line], places: range) -> int:
    """The copies on the unbroken run of cards at these places."""
    return sum(lines[at].copies for at in takewhile(lambda at: lines[at].role == "card", places[:200]))


def _gather(lines: list[_Line], found: DeckList) -> None:
    heading: _Line | None = None  # Of the sideboard under way.
    left_out: list[_Line] = []
    for line in lines:
        if line.role == "name":
            name = deck_name(line.name)
            if found.name and name != found.name and found.cards:
                cause = f"A second deck, {quoted(name)}, starts here. Keep one deck to a list."
                found.faults.append(Note(line.number, cause))
            found.name = found.name or name
        elif line.role in ("main", "aside"):
            heading = line if line.role == "aside" else None
        elif line.role == "group" and heading:
            if 0 < heading.copies == sum(each.copies for each in left_out if each.number > heading.number):
                heading = None
            elif len(found.notices) < MOST_FAULTS:
                cause = f"{quoted(line.text)} is taken as part of the sideboard. If not, put 'Deck' above it."
                found.notices.append(Note(line.number, cause))
        elif line.role != "group" and (heading or line.is_aside) and line.text + line.name:
            left_out.append(line)
        elif line.role == "fault":
            found.faults.append(Note(line.number, line.cause))
            found.unread += line.copies
        elif line.role == "card" and line.copies:
            found.cards[line.name] = found.cards.get(line.name, 0) + line.copies
    if left_out:
        copies = sum(line.copies for line in left_out)
        cause = f"The sideboard is left out: {copies} card{'s' * (copies != 1)}. It is no part of the deck."
        found.notices.append(Note(left_out[0].number, cause))
    found.notices.sort(key=lambda note: note.line or 0)
    if not found.cards and not found.faults:
        found.faults.append(Note(None, "The list has no cards. Give each a line, such as '4 Name'."))
