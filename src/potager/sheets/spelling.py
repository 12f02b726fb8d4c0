"""One spelling for text that looks the same to whoever typed it."""

import re
import unicodedata

# The characters that make a spreadsheet take a cell for a formula, and their full-width twins.
FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")

_QUOTES = str.maketrans(dict.fromkeys("\u2018\u2019\u201b\u02bc", "'") | dict.fromkeys("\u201c\u201d", '"'))
# The last is a byte-order mark that some program took for text.
_INVISIBLE = re.compile("[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\xef\xbb\xbf")
# Joiners are part of the spelling in Persian, in Indic scripts and in emoji, so they stay between those.
_IDLE_JOINERS = re.compile("(?<![^\0-\u05ff])[\u200c\u200d]++|[\u200c\u200d](?![^\0-\u05ff])")


def tidy(cell: str, keep_lines: bool = False) -> str:
    text = _IDLE_JOINERS.sub("", _INVISIBLE.sub("", cell))
    text = unicodedata.normalize("NFC", text).translate(_QUOTES)
    lines = (" ".join(line.split()) for line in text.splitlines())
    text = ("\n" if keep_lines else " ").join(line for line in lines if line)
    # An apostrophe is how a sheet says that what follows is not a formula.
    bare = text.lstrip("'")
    return bare if bare.startswith(FORMULA_STARTS) else text


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or the kind of apostrophe."""
    if name.isascii() and name.isalnum():
        return name.lower()
    text = tidy(name).replace("`", "'").replace("\xb4", "'")
    return unicodedata.normalize("NFKC", text.casefold())


def heading_key(heading: str) -> str:
    """Equal for headings that differ only in letter case, spacing or punctuation."""
    return re.sub(r"[\W_]", "", name_key(heading[:100])).replace("colour", "color")
