"""What card layout tools and data libraries put in a cell beside its words."""

import re

# As Squib and CardMaker, nanDECK, and the tools that take HTML write one.
_BREAK = r"(?:\\r)?\\n|\\13\\|<br ?/?>"
# CardMaker's comma and quotation mark.
_ESCAPES = {"\\c": ",", "\\q": '"'}
_CODE = re.compile(rf"{_BREAK}|\\[cq]", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:b|i|u|em|strong|span|font)(?: [^<>]{0,200})?>|\*+", re.IGNORECASE)
_PARAGRAPH = re.compile(r"</?(?:p|div)>", re.IGNORECASE)
# How pandas, R and databases write an empty cell.
_MISSING = ("nan", "<na>", "na", "n/a", "null")
_TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×]", re.IGNORECASE)


def plain(column: str, cell: str) -> str:
    text = _CODE.sub(lambda code: _ESCAPES.get(code[0].lower(), "\n"), cell)
    if column in ("name", "stand-in"):
        return text
    word = text.strip().casefold()
    if word in _MISSING or (column == "effect" and word == "none"):
        return ""
    if column == "effect":
        return _STYLE.sub("", _PARAGRAPH.sub("\n", text))
    if column == "count" and (times := _TIMES.fullmatch(word)):
        return times[1] or times[2]
    return text


def escaped(cell: str) -> str:
    """For a stored name that has such a code in it. Reading drops the invisible joiner that splits it."""
    return _CODE.sub(lambda code: re.sub(r"(?<=[\\<])", "\u2060", code[0]), cell)
