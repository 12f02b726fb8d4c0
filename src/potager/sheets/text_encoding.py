"""Turns a text file's bytes into text."""

import math
import re

from charset_normalizer import from_bytes

from potager.engine.errors import BadInput, quoted

# In order of preference. The library's own ranking misreads short files, even valid UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
_PADDING = "\0\x1a"  # Some programs end a file with these.


def decode(data: bytes, not_text: str, advice: str) -> tuple[str, str]:
    """The text, and a notice if it is not Unicode, by which a person can tell another code page."""
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    possible = {encoding for match in matches for encoding in match.could_be_from_charset}
    for encoding in sorted(possible, key=_ENCODINGS.index):
        text = data.decode(encoding).lstrip("\ufeff").rstrip(_PADDING)
        # Nearly any bytes pass for UTF-16 that has no byte-order mark, but they then spell nothing in ASCII.
        if "\0" not in text and (not encoding.startswith("utf_16_") or re.search("[ -~]{2}", text)):
            return text, _notice(text, advice) if encoding == "cp1252" else ""
    raise BadInput(f"{not_text} {advice}")


def _notice(text: str, advice: str) -> str:
    at = next(index for index, character in enumerate(text) if not character.isascii())
    line = len(re.findall("\r\n|\r|\n", text[:at])) + 1
    before = re.split('[\r\n\t,;"]', text[max(0, at - 20) : at])[-1]
    after = re.split('[\r\n\t,;"]', text[at : at + 20])[0]
    sample = quoted(before + after)
    return f"The file was read as Windows-1252, so line {line} has {sample}. Is that wrong? {advice}"
