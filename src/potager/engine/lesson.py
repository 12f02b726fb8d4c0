"""A game's tutorial, as its `lesson.toml` states it. docs/reference/learning.md describes each key."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.schemas import read_form

LEARNER = 0
# Stands among a step's touches for the button that confirms the payment that the table proposes.
PAY = "button:Pay"
_COPIES = re.compile(r"(\d+) × (.+)")


class LessonStep(Struct, forbid_unknown_fields=True):
    title: str
    say: str
    position: Json | None = None  # The game jumps here as the step begins.
    show: list[str] = []  # Things or zones to point out.
    touch: list[tuple[str, str]] = []  # Each thing to touch, and the words that ask for it.
    rivals: list[str] = []  # The others' moves that follow, apart from their passes.
    stop: str = ""  # The window at which the learner is asked next. Any other is passed.
    facts: Json = {}  # What the words take for granted: `scores`, or fields of the status.


class Lesson(Struct, forbid_unknown_fields=True):
    names: list[str]
    steps: Annotated[list[LessonStep], Meta(min_length=1)]
    options: Json = {}
    cards: dict[str, dict[str, str]] = {}  # The cells of the card set that the words take for granted.


def read_lesson(path: Path) -> Lesson:
    try:
        found = tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path.name}: {error}.") from None
    return read_form(_spelt_out(found), Lesson, path.name)


def _spelt_out(value: Any) -> Any:
    """In a list, "3 × Sativa" is three cards."""
    if isinstance(value, dict):
        return {key: _spelt_out(each) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    items: list[Any] = []
    for each in value:
        copies = _COPIES.fullmatch(each) if isinstance(each, str) else None
        items += [copies[2]] * int(copies[1]) if copies else [_spelt_out(each)]
    return items
