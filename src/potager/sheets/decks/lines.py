"""The ways in which one line of a deck list can be read as copies of a card."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from potager.sheets.names import Names

# Anything that was meant for a count, so that a bad one is refused as a count and not as a name.
_NUMBER = r"(?P<count>[-−+]?\d+(?:[.,/–-]\d+)*)"
_NAME = r"(?P<name>.+?)"
_JOINT = r"(?: ?[,;|:=] ?| [-–—] )"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER} {_NAME}",
        rf"{_NUMBER} ?[x×*] ?{_NAME}",
        rf"{_NUMBER} (?:copies|copy) (?:of )?{_NAME}",
        rf"[x×] ?{_NUMBER} {_NAME}",
        rf"[(\[][x×]?{_NUMBER}[x×]?[)\]] ?{_NAME}",
        rf"{_NUMBER}{_JOINT}{_NAME}",
        rf"{_NAME}(?:{_JOINT}?×| [x×*]|{_JOINT}x) ?{_NUMBER}",
        rf"{_NAME}(?:{_JOINT}| ){_NUMBER} ?[x×]",
        rf"{_NAME} ?[(\[][x×]?{_NUMBER}[x×]?[)\]]",
        rf"{_NAME}{_JOINT}{_NUMBER}",
    )
]
# Only straight after a card's name, as after "(SET)" a number is a collector's.
_BARE_COUNT_LAST = re.compile(rf"{_NAME} {_NUMBER}")
_COLLECTOR_NUMBER = r"(?![x×]\d)(?=\S*\d)[\w★†*/-]{1,16}"
# What other programs and people put around a card. Each keeps its first group.
_TRIMMINGS = [
    re.compile(pattern)
    for pattern in (
        r"(.+?) (?://|#).*",
        r"(.+?) ?\*[A-Z]{1,4}\*",
        r"(.+?) ?\^[^^]*\^",
        r"(.+?) `[^`]*`",
        r"(.+?) ?\[[A-Z\d]*[A-Z][A-Z\d]*\] " + _COLLECTOR_NUMBER,
        r"(.+?) - \d+/\d+",
        r"(.+?) ?\[(?![x×]?\d+[x×]?\])[^\[\]]*\]",
        r"(.+?) ?<[^<>]*>",
        r"(.+?) ?\((?![x×]?\d+[x×]?\))\w{0,8}\)(?: " + _COLLECTOR_NUMBER + ")?",
        r"(.+?) \((?:[A-Z][\w'-]*(?: [A-Z][\w'-]*){0,4}|(?:side|maybe)board|commander|companion|0\d\d+)\)",
        r"(.+?) ?\(\d{2,}\) \d+",
        r"(.+?)\|[A-Za-z]\w{1,5}(?:\|\d+)?",
        r"(.+?)[ ,;.]*[,;.]",
        r"(?:[-*+>–—] |[-–—](?=[^\W\d])|[•◦▪●○■□☐·‣∙\uf0b7] ?|[,;][ ,;]*)(.+)",
        r"\[(?![x×]?\d+[x×]?\])(?: |[^\[\]\s]{0,20})\] ?(.+)",
        r'"(.+)"',
        r"\*\*(.+)\*\*",
    )
]
_NUMBERED = re.compile(r"(\d{1,4})[.)] (.+)")
_MAX_TRIMMINGS = 6
_MAX_TRIES = 60
# A card, its count and its trimmings fit in this. Only a comment can run on.
_LONGEST = 200


class Reading(NamedTuple):
    name: str
    count_text: str  # As typed; empty if the line has none.


def readings(text: str, names: Names) -> list[Reading]:
    """All those that drop least of the line, so a name that looks like a count or a comment survives."""
    if re.search(" (//|#)", text[:_LONGEST]):
        text = text[:_LONGEST].rstrip()
    if len(text) > _LONGEST:
        return []
    for layer in _layers(text):
        found = [
            Reading(names.spelt[number], count)
            for name, count in [*layer, *_with_bare_count(layer)]
            if (number := names.find(name)) is not None
        ]
        if found:
            return list(dict.fromkeys(found))
    if numbered := _NUMBERED.fullmatch(text):
        # With no other count, the list's number might be one.
        rest = [] if _NUMBERED.fullmatch(numbered[2]) else readings(numbered[2], names)
        return rest + [Reading(each.name, numbered[1]) for each in rest if not each.count_text]
    return []


def likeliest(text: str) -> Reading:
    """For a line with no known card: what was probably meant as its name and count."""
    tries = [each for layer in _layers(text[:_LONGEST]) for each in layer]
    return min(tries, key=lambda each: (len(each.name), not each.count_text))


def _layers(text: str) -> Iterator[list[Reading]]:
    """The line with no trimming dropped, then with one, and so on."""
    seen: set[Reading] = set()
    layer = [Reading(text, "")]
    for _ in range(_MAX_TRIMMINGS + 1):
        layer += [
            Reading(match["name"], match["count"])
            for name, count in layer
            for pattern in _COUNTED
            if not count and (match := pattern.fullmatch(name))
        ]
        layer = [each for each in dict.fromkeys(layer) if each not in seen]
        if not layer or len(seen) > _MAX_TRIES:
            return
        seen.update(layer)
        yield layer
        layer = [
            Reading(match[1].strip(), count)
            for name, count in layer
            for pattern in _TRIMMINGS
            if (match := pattern.fullmatch(name))
        ]


def _with_bare_count(layer: list[Reading]) -> list[Reading]:
    matches = (_BARE_COUNT_LAST.fullmatch(name) for name, count in layer if not count)
    return [Reading(match["name"], match["count"]) for match in matches if match]
