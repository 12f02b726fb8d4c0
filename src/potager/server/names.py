"""What people type: the names of seats and card sets, and chat."""

import re
import unicodedata
from collections.abc import Iterable

from potager.engine.errors import BadInput
from potager.server.limits import MAX_CHAT_LENGTH

# Unicode's default ignorable code points. Many scripts and emoji need some of them, so names keep them.
_IGNORABLE = (
    r"\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# These draw nothing either, though a font may leave a gap for them.
_BLANK = r"\u115f\u1160\u2800\u3164\uffa0\ufff9-\ufffc\U00013430-\U00013442\U00016fe4\U0001d159"
_INVISIBLE = re.compile(f"[{_IGNORABLE}{_BLANK}]")
_GAP = re.compile(f"[{_BLANK}]")
# These would turn the letters of a name, and of the sentence around it, back to front.
_DIRECTION_CONTROLS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_STAND_IN = re.compile(r"^your bot$|['’]s bot$", re.IGNORECASE)
# The flags of England, Scotland and Wales are one black flag, each with its region in invisible tags.
_FLAGS = {
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f"): f"\U0001f3f4{region}"
    for region in ("gbeng", "gbsct", "gbwls")
}


def checked_name(typed: str, owner: str, most: int) -> str:
    name = " ".join(_DIRECTION_CONTROLS.sub("", typed).split())
    if not 0 < len(name) <= most:
        raise BadInput(f"{owner} needs a name of 1 to {most} characters.")
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise BadInput(f"{owner}’s name has a control character in it.")
    require_visible(name, f"{owner}’s name")
    return name


def checked_player_name(typed: str, owner: str, most: int) -> str:
    name = checked_name(typed, owner, most)
    if look_alike(name, "You"):
        raise BadInput("“You” is what the log calls whoever reads it. Choose another name.")
    if _STAND_IN.search(name):
        raise BadInput("That is what the log calls a bot that plays for someone. Choose another name.")
    return name


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ at most by case, width or invisible characters."""
    return not _readings(one).isdisjoint(_readings(other))


def is_taken(name: str, others: Iterable[str]) -> bool:
    return any(look_alike(name, other) for other in others)


def require_visible(text: str, what: str) -> None:
    """An accent counts only with a letter to sit on."""
    if all(
        unicodedata.category(each) in ("Cf", "Me", "Mn") or each.isspace()
        for each in _INVISIBLE.sub("", text)
    ):
        raise BadInput(f"{what} has no character that can be seen. Type a letter, a digit or an emoji.")


def _readings(name: str) -> set[str]:
    for flag, spelt in _FLAGS.items():
        name = name.replace(flag, spelt)
    shown = {_INVISIBLE.sub("", each) for each in (name, _GAP.sub(" ", name))}
    return {" ".join(_folded(each).split()) for each in shown}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())


def checked_chat_text(typed: str) -> str:
    text = " ".join("".join(" " if unicodedata.category(each) == "Cc" else each for each in typed).split())
    if not 0 < len(text) <= MAX_CHAT_LENGTH:
        raise BadInput(f"A chat message has 1 to {MAX_CHAT_LENGTH} characters, and this has {len(text)}.")
    require_visible(text, "That message")
    return text
