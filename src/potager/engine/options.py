"""Checks on the options that a game is loaded with."""

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json, as_index


def with_defaults(given: Json, defaults: Json, title: str) -> Json:
    for key in given:
        if key not in defaults:
            raise BadInput(f"{title} has no option {quoted(key)}.{suggestion(key, defaults)}")
    return defaults | {key: value for key, value in given.items() if value is not None}


def whole(values: Json, key: str, least: int, most: int) -> int:
    value = values[key]
    if not least <= as_index(value) <= most:
        allowed = f"a whole number from {least} to {most}" if least < most else f"{least} in this game"
        raise BadInput(f"The option {key} must be {allowed}, not {quoted(value)}.")
    return as_index(value)


def flag(values: Json, key: str) -> bool:
    value = values[key]
    if not isinstance(value, bool):
        raise BadInput(f"The option {key} must be true or false, not {quoted(value)}.")
    return value
