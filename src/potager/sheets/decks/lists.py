"""Reads and writes deck lists. docs/reference/decks.md has the forms."""

import re
from collections.abc import Iterator, Sequence
from itertools import count as counting
from itertools import takewhile

from potager.engine.decks import MAX_DECK_NAME_LENGTH, Counts, DeckList, Note
from potager.engine.errors import quoted
from potager.sheets.cells import whole_number
from potager.sheets.decks import rows
from potager.sheets.decks.lines import Reading, likeliest, readings
from potager.sheets.decks.parts import Line, Part, main_deck, marked_part, part_named
from potager.sheets.limits import MAX_COPIES, MAX_FAULTS, MAX_LINE_LENGTH, MAX_LINES, MAX_LIST_BYTES
from potager.sheets.names import Names
from potager.sheets.spelling import heading_key, name_key, tidy

TOO_LARGE = f"A deck list may be at most {MAX_LIST_BYTES // 10**6} MB, and this is larger."

_GROUPS = (
    "card", "total", "totalcard", "spell", "otherspell", "other", "about", "name",
    "creature", "land", "instant", "sorcery", "sorceries", "artifact", "enchantment", "planeswalker",
)  # fmt: skip
_COMMENT = re.compile("//|#")
_NAME_LINE = re.compile(r"(?://+|#+)? ?(?:(?:deck ?)?name|deck|title) ?[:=] ?(.+)", re.IGNORECASE)
# What a tool says of a deck, beside its cards.
_METADATA = re.compile(
    r"sep=.?$|\[metadata]$|(?:layout \w+|author|creator|format|description|comments?|tags|deck type) ?[:=]",
    re.IGNORECASE,
)
_PART_PREFIX = re.compile(r"(\w+) ?: ?(.+)")
# Decorated as a heading, whatever its words.
_DECORATED = re.compile(r"[^\d:]+(?:\(\d+\))?:|\[[^\[\]]+\]|([-=*_~])\1+[^\d].*\1\1")
_SIZE = re.compile(r"(\d{1,5})(?: cards?)?", re.IGNORECASE)
# Of a quoted cell with line breaks in it.
_MAX_CELL_LINES = 20


def deck_name(typed: str) -> str:
    """As much of any text as can name a deck."""
    return tidy(re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", typed))[:MAX_DECK_NAME_LENGTH].strip()


class DeckLists:
    """For one set of cards. `groups` are the game's words that can head some cards of a list.

    A deck is full with `least_cards`, which is how a sideboard with no heading is told.
    """

    def __init__(self, names: Names, groups: Sequence[str], least_cards: int) -> None:
        self._names = names
        self._least_cards = least_cards
        self._has_comment_names = any(name_key(name)[:1] in "/#" for name in names.spelt)
        self._groups = {heading_key(word) + ending for word in (*_GROUPS, *groups) for ending in ("", "s")}

    def read(self, text: str) -> DeckList:
        if len(text) > MAX_LIST_BYTES:
            return DeckList(faults=[Note(None, TOO_LARGE)])
        typed = text.replace("\r\r\n", "\n").rstrip().splitlines()
        if len(typed) > MAX_LINES:
            cause = f"A deck list may have at most {MAX_LINES:,} lines, and this has {len(typed):,}."
            return DeckList(faults=[Note(None, cause)])
        lines: list[Line] = []
        doubts = 0
        for line in self._lines(typed):
            doubts += line.role in ("unsure", "fault")
            if doubts > MAX_FAULTS or len(lines) == MAX_LINES:
                limit = f"{MAX_FAULTS} bad lines" if doubts > MAX_FAULTS else f"{MAX_LINES:,} entries"
                cause = f"The reading stopped here, after {limit}."
                lines.append(Line(line.number, "", "fault", cause=cause))
                break
            lines.append(line)
        found = DeckList()
        self._settle([line for line in lines if line.role != "comment"], found)
        self._gather(lines, found)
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

    def _lines(self, typed: list[str]) -> Iterator[Line]:
        columns = rows.headless([line[:MAX_LINE_LENGTH] for line in typed], self._names)
        before = ""
        last = 0  # The number of the last line that was not blank.
        for number, raw in enumerate(typed, start=1):
            text = tidy(raw.strip()[:MAX_LINE_LENGTH])
            if not text or number <= last:
                continue
            gap, last = number - last - 1, number
            if columns and columns.runs_on(raw):
                rest = typed[number : number + _MAX_CELL_LINES]
                last += next((at for at, line in enumerate(rest, start=1) if line.count('"') % 2), 0)
                raw = " ".join(typed[number - 1 : last])
            lines: Sequence[Line] = []
            if len(raw.strip()) > MAX_LINE_LENGTH:
                if not _COMMENT.match(text) and not _METADATA.match(text):
                    cause = f"A line may have at most {MAX_LINE_LENGTH:,} characters."
                    lines = [Line(number, "", "fault", cause=cause)]
            elif columns and (row := self._under_header(number, text, *columns.pick(raw))):
                lines = [row]
            elif (self._has_comment_names or not _COMMENT.match(text)) and (
                found := readings(text, self._names)
            ):
                lines = [_card(number, text, found)]
            elif not _COMMENT.match(text.replace("#", "", 1) if text[1:2] != " " else text) and (
                header := rows.header(raw)
            ):
                columns = header
            elif before == "about" and text.startswith("Name "):
                lines = [Line(number, text, "name", text.removeprefix("Name "))]
            else:
                lines = self._without_plain_card(number, raw, text)
            if lines:
                lines[0].gap = gap
            yield from lines
            before = text.casefold()

    def _under_header(self, number: int, text: str, name: str, count: str, part: Part | None) -> Line | None:
        """None for a line that is no row of cards."""
        card = self._card_in_cell(name)
        if card is not None and count:
            line = _card(number, "", [Reading(card, count.strip("xX× "))])
        elif card is not None:
            line = Line(number, text, "fault", cause=f"{quoted(name)} has no count.")
        elif name and whole_number(count) and not _COMMENT.match(text) and not self._is_heading(name):
            line = Line(number, text, "fault", name, whole_number(count) or 0)
        else:
            return None
        line.part = part
        return line

    def _card_in_cell(self, cell: str) -> str | None:
        """A shop's export has the printing after the name."""
        card = self._names.find(cell)
        if card is not None:
            return self._names.spelt[card]
        found = [name for name, count in readings(cell, self._names) if not count or count.startswith("0")]
        return found[0] if len(set(found)) == 1 else None

    def _without_plain_card(self, number: int, raw: str, text: str) -> list[Line]:
        bare = text.strip(',;"|')
        named = _NAME_LINE.fullmatch(bare if text.lstrip(",;|").startswith('"') else text.strip(",;|"))
        if named and not (_SIZE.fullmatch(named[1]) and "name" not in named[0].lower()):
            return [Line(number, text, "name", named[1])]
        if _COMMENT.match(bare):
            part = part_named(_SIZE.sub("", bare))
            return [Line(number, text, "part" if part else "comment", copies=_size(bare), part=part)]
        if not re.search(r"[^\W_]", text) or _METADATA.match(bare):
            return []
        if not bare[0].isdigit() and self._is_heading(bare):
            return [_as_heading(Line(number, bare, "group", copies=_size(bare)), bare)]
        if (prefix := _PART_PREFIX.fullmatch(bare)) and (part := part_named(prefix[1])):
            found = readings(prefix[2], self._names)
            line = (
                _card(number, prefix[2], found) if found else self._unknown_card(_unsure(number, prefix[2]))
            )
            line.part = line.part or part
            return [line]
        return self._several(number, text) or self._row(number, raw, text) or [_unsure(number, bare)]

    def _several(self, number: int, text: str) -> list[Line]:
        """Cards one after another on a line."""
        for separator in (";", ",", "||"):
            parts = [part.strip() for part in text.split(separator) if part.strip()]
            found = [readings(part, self._names) for part in parts] if len(parts) > 1 else []
            if sum(map(bool, found)) > 1 and not any(_is_number(part) for part in parts):
                return [
                    _card(number, part, each) if each else self._unknown_card(_unsure(number, part))
                    for part, each in zip(parts, found, strict=True)
                ]
        return []

    def _row(self, number: int, raw: str, text: str) -> list[Line]:
        """Cells with no header above them."""
        for row in rows.rows(raw):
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
                line.part = next(filter(None, (part_named(cell) for cell in row if cell != line.name)), None)
                return [line]
            return [Line(number, text, "fault", cause=cause)]
        return []

    def _is_heading(self, text: str) -> bool:
        words = [heading_key(word) for word in re.findall(r"[^\W\d]+", text) if word.casefold() != "and"]
        if words and (self._is_heading_word(_SIZE.sub("", text)) or set(words) <= self._groups):
            return True
        # A number, but for a size in brackets, is more likely a count.
        return bool(_DECORATED.fullmatch(text)) and not re.search(r"\d(?!\d*\))", text)

    def _settle(self, lines: list[Line], found: DeckList) -> None:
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
        return part_named(name) is not None or heading_key(name) in self._groups

    def _settle_unsure(self, lines: list[Line], at: int, total: int, counted: bool, found: DeckList) -> None:
        line = lines[at]
        below, above = _run(lines, range(at + 1, len(lines))), _run(lines, range(at - 1, -1, -1))
        is_title = at == 0 and (not line.is_counted or (line.copies == total and not line.text[0].isdigit()))
        # A word of one's own heads the block of cards straight beneath it.
        opens_block = below and line.gap and not lines[at + 1].gap and not line.is_counted
        is_group = opens_block or (below and line.text.endswith(f"({below})"))
        if self._is_heading(line.name) and line.is_counted and line.copies in (below, above, total):
            _as_heading(line, line.name)
        elif not (counted and total and (is_title or is_group) and self._could_be_a_label(line.name)):
            self._unknown_card(line)
        elif is_title:
            line.role = "name"
            found.notices.append(Note(line.number, f"{quoted(line.name)} is taken for the deck's name."))
        else:
            line.role = "group"
            found.notices.append(Note(line.number, f"{quoted(line.text)} is taken for a heading."))

    def _could_be_a_label(self, text: str) -> bool:
        return len(text) <= 2 * MAX_DECK_NAME_LENGTH and not self._names.resembles(text)

    def _unknown_card(self, line: Line) -> Line:
        line.role = "fault"
        if line.is_counted and any(each.count_text for each in readings(line.name, self._names)):
            line.cause = f"{quoted(line.text)} has two counts. Keep one."
        return line

    def _gather(self, lines: list[Line], found: DeckList) -> None:
        played, notices = main_deck(lines, self._least_cards)
        for line in played:
            if line.role == "name":
                name = deck_name(line.name)
                if found.name and name != found.name and found.cards:
                    cause = f"A second deck, {quoted(name)}, starts here. Keep one deck to a list."
                    found.faults.append(Note(line.number, cause))
                found.name = found.name or name
            elif line.role == "fault":
                cause = line.cause or self._names.unknown(line.name)
                found.faults.append(Note(line.number, cause[0].upper() + cause[1:]))
                found.unread += line.copies
            elif line.role == "card" and line.copies:
                found.cards[line.name] = found.cards.get(line.name, 0) + line.copies
        found.notices = sorted(found.notices + notices, key=lambda note: note.line or 0)
        if not found.cards and not found.faults:
            found.faults.append(Note(None, "The list has no cards. Give each a line, such as '4 Name'."))


def _as_heading(line: Line, words: str) -> Line:
    line.part = part_named(_SIZE.sub("", words))
    line.role = "part" if line.part else "group"
    return line


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+]?\d[\d.,]*", cell) is not None


def _copies(count: str) -> int | None:
    copies = whole_number(count.lstrip("0") if count.isdecimal() and count.strip("0") else count or "1")
    return copies if copies is not None and 0 <= copies <= MAX_COPIES else None


def _size(heading: str) -> int:
    size = _SIZE.search(heading)
    return int(size[1]) if size else 0


def _card(number: int, text: str, found: list[Reading]) -> Line:
    meanings = list(dict.fromkeys((_copies(count), name) for name, count in found))
    sound = [(copies, name) for copies, name in meanings if copies is not None]
    if len(sound) == 1:
        copies, name = sound[0]
        part = marked_part(text.replace(name, "card"))
        return Line(number, text, "card", name, copies, bool(found[-1].count_text), part)
    if sound:
        both = " or ".join(f"{copies} of {quoted(name)}" for copies, name in sound[:2])
        cause = f"{quoted(text)} could be {both}. Write it as '{sound[0][0]}x {sound[0][1]}', or the like."
    else:
        cause = f"{quoted(found[0].count_text)} is not a count. Use digits alone, from 0 to {MAX_COPIES}."
    return Line(number, text, "fault", cause=cause)


def _unsure(number: int, text: str) -> Line:
    name, count = likeliest(text)
    return Line(number, text, "unsure", name, _copies(count) or 0, bool(count), marked_part(text))


def _run(lines: list[Line], places: range) -> int:
    """The copies on the unbroken run of cards at these places."""
    return sum(lines[at].copies for at in takewhile(lambda at: lines[at].role == "card", places[:200]))
