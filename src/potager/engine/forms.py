"""Checks the shape of JSON-like input against a typed form."""

import re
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


def read_form(value: object, form: type[_Form], what: str) -> _Form:
    """`value` as a `form`, or `BadInput` naming the key that does not fit."""
    try:
        return msgspec.convert(value, form)
    except UnicodeError:
        raise BadInput(f"{what}: a key is not valid Unicode.") from None
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        where = f", at {path.strip('.`')[:200]}" if path else ""
        cause = re.sub(r"^Object contains unknown field", "there is no key", cause[:200]).replace("`", "'")
        for word, meaning in _TYPE_WORDS.items():
            cause = cause.replace(word, meaning)
        raise BadInput(f"{what}{where}: {cause[0].lower()}{cause[1:]}.") from None
