"""Checks the shape of JSON-like input against a typed form."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from potager.engine.errors import BadInput

_Form = TypeVar("_Form")
_TYPE_WORDS = {
    "'null'": "null",
    "'int'": "a whole number",
    "'float'": "a fraction",
    "'str'": "text",
    "'bool'": "true or false",
    "'array'": "a list",
    "'object'": "keys and values in braces",
}


def read_form(value: object, form: type[_Form], what: str, within: str = "") -> _Form:
    """`value` as a `form`, or `BadInput` naming the key that does not fit. It stands at `within`."""
    try:
        return msgspec.convert(value, form, str_keys=True)
    except UnicodeError:
        raise BadInput(f"{what}: a key is not valid Unicode.") from None
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        path = (within + path).strip(".`")[:200]
        where = f", at {path}" if path else ""
        cause = re.sub(r"^Object contains unknown field", "there is no key", cause[:200]).replace("`", "'")
        for word, meaning in _TYPE_WORDS.items():
            cause = cause.replace(word, meaning)
        raise BadInput(f"{what}{where}: {cause[0].lower()}{cause[1:]}.") from None


def read_json(path: Path, most_bytes: int, what: str) -> object:
    try:
        with path.open("rb") as stream:
            raw = stream.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise BadInput(f"{path}: {what} is at most {most_bytes // 1_000_000} MB.")
    return parse_json(raw, str(path))


def parse_json(raw: bytes, name: str) -> object:
    """What a JSON file holds, or `BadInput` that starts with its `name`."""
    try:
        # Given bytes, the reader copes with byte-order marks, UTF-16 and UTF-32.
        return json.loads(raw, object_pairs_hook=_no_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadInput(f"{name}, line {error.lineno}, column {error.colno}: not JSON. {error.msg}.") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{name}: this is not a JSON text file.") from None


def _number(text: str) -> float | int:
    """Some programs write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"the key {key[:60]!r} is given twice in one object.")
        found[key] = value
    return found
