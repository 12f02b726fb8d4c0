"""Tells how a text file is encoded."""

import codecs
import re
from contextlib import suppress

from potager.engine.errors import BadInput, quoted

_SAVE_AGAIN = "Save it as xlsx, or as 'CSV UTF-8'."
_NOT_TEXT = "This is not a CSV, TSV, xlsx or ods file."
# UTF-32 is first, as one of its marks starts with one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
# Any bytes read as Windows-1252, but those of another encoding make words that no Western language has.
_NOT_WESTERN = re.compile(
    "[\x81\x8d\x8f\x90\x9d]"  # It has no such characters.
    "|[\xc0-\xff]{4}|(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3}(?![A-Za-z])"  # Cyrillic, Greek, Hebrew
    "|[A-Za-z\xc0-\xff][\x83\x86-\x89\xa1-\xac\xaf\xb1-\xb3\xb5\xb6\xb8\xb9\xbc-\xbf][a-z\xc0-\xff]"  # Polish
    "|[a-z][\x8a\x8c\x8e\x9f\xc0-\xd6\xd8-\xde]"  # Mac Roman
    "|\x83[A-Za-z\x80-\x96]\x83|[\xa1-\xbf][\xc0-\xff][\xa1-\xff]{2}"  # Japanese, Chinese, Korean
    "|\xc3[\x80-\xbf]|\xe2\x80"  # Partly UTF-8
)


def decode(data: bytes, advice: str = _SAVE_AGAIN, not_text: str = _NOT_TEXT) -> tuple[str, str]:
    """The text, and a notice if it is worth checking."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "")
    narrow = data.rstrip(b"\0\x1a")  # Old programs pad the end of a file.
    if not encoding and b"\0" in narrow:
        return _unmarked_utf16(data, not_text), ""
    try:
        text = (data if encoding in ("UTF-16", "UTF-32") else narrow).decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise BadInput(
                f"The file starts as {encoding}, but is damaged at byte {error.start:,}. {advice}"
            ) from None
        return _western(narrow, error.start, advice, not_text)
    return text.lstrip("\ufeff"), ""


def ungarbled(cell: str) -> str:
    """What a cell said before a program opened its UTF-8 as Windows-1252; empty if that never happened."""
    if re.search("[\xc3\xd0\xd1]|\xe2\u20ac", cell):
        with suppress(UnicodeError):
            return cell.encode("cp1252").decode("utf-8")
    return ""


def _unmarked_utf16(data: bytes, not_text: str) -> str:
    """Headings and separators are ASCII, whose other byte is zero."""
    little = data[1::2].count(0) > data[::2].count(0)
    try:
        text = data.decode("utf-16-le" if little else "utf-16-be").rstrip("\0")
    except UnicodeDecodeError:
        raise BadInput(not_text) from None
    if _CONTROLS.search(text) or not re.search("[A-Za-z]{3}", text):
        raise BadInput(not_text)
    return text


def _western(data: bytes, first: int, advice: str, not_text: str) -> tuple[str, str]:
    raw = data.decode("latin-1")
    if _CONTROLS.search(raw):
        raise BadInput(not_text)
    text = data.decode("cp1252", "replace")
    if odd := _NOT_WESTERN.search(raw):
        raise BadInput(
            f"The file's encoding can't be told: it is not UTF-8, and as Windows-1252 "
            f"{_sample(text, odd.start())}. {advice}"
        )
    return (
        text,
        f"The file was read as Windows-1252, so {_sample(text, first)}. Is that wrong? {advice}",
    )


def _sample(text: str, at: int) -> str:
    line = len(re.findall("\r\n|\r|\n", text[:at])) + 1
    before = re.split('[\r\n\t,;"]', text[max(0, at - 20) : at])[-1]
    after = re.split('[\r\n\t,;"]', text[at : at + 20])[0]
    return f"line {line} has {quoted(before + after)}"
