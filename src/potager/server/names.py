"""The names that people give to seats and card sets."""

import re
import unicodedata
from urllib.parse import quote

from potager.engine.errors import BadInput


def checked_name(typed: str, owner: str, most: int) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= most:
        raise BadInput(f"{owner} needs a name of 1 to {most} characters.")
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise BadInput(f"{owner}’s name has a control character in it.")
    return name


def attachment(name: str, ending: str) -> str:
    """The Content-Disposition that saves a download under this name, as far as a file system allows."""
    stem = re.sub(r'[/\\:*?"<>|\u202a-\u202e\u2066-\u2069]', "_", name).strip(". ") or "cards"
    plain = re.sub(r"[^A-Za-z0-9 .-]", "_", stem)
    return f"attachment; filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
