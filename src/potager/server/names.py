"""What people type: the names of seats and card sets, and chat."""

import re
import unicodedata
from urllib.parse import quote

from potager.engine.errors import BadInput
from potager.server.protocol import MOST_REMARK_LENGTH


def checked_name(typed: str, owner: str, most: int) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= most:
        raise BadInput(f"{owner} needs a name of 1 to {most} characters.")
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise BadInput(f"{owner}’s name has a control character in it.")
    return name


def checked_remark(typed: str) -> str:
    text = " ".join("".join(" " if unicodedata.category(each) == "Cc" else each for each in typed).split())
    if not 0 < len(text) <= MOST_REMARK_LENGTH:
        raise BadInput(f"A chat message has 1 to {MOST_REMARK_LENGTH} characters, and this has {len(text)}.")
    return text


def attachment(name: str, ending: str) -> str:
    """The Content-Disposition that saves a download under this name, as far as a file system allows."""
    stem = re.sub(r'[/\\:*?"<>|\u202a-\u202e\u2066-\u2069]', "_", name).strip(". ") or "cards"
    plain = re.sub(r"[^A-Za-z0-9 .-]", "_", stem)
    return f"attachment; filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
