"""A game's options as OpenSpiel parameters, each of which is a number, a flag or text of one fixed type."""

import json
from functools import cache
from urllib.parse import quote, unquote

from potager.engine.errors import BadInput, quoted
from potager.engine.game import Json
from potager.games import load

_UNSET = -1
_SHEETS = {"cards": "", "extra_cards": "", "expansion": False}


@cache
def _default_options(name: str) -> Json:
    return load(name).options


def defaults(name: str) -> Json:
    """An empty list stands for the game's own choice, which can depend on the card set."""
    options = _default_options(name)
    return {
        key: "" if isinstance(value, list) else _written(value) for key, value in options.items()
    } | _SHEETS


def from_options(options: Json) -> Json:
    return {key: _written(value) for key, value in options.items()}


def to_options(name: str, parameters: Json) -> Json:
    lists = {key for key, value in _default_options(name).items() if isinstance(value, list)}
    unset = defaults(name)
    given = {key: value for key, value in parameters.items() if value != unset.get(key)}
    for key, value in given.items():
        if key in lists:
            given[key] = True if value == "all" else [_item(key, each.strip()) for each in value.split(";")]
        elif isinstance(value, str):
            given[key] = unquote(value)
    return given


def _written(value: object) -> object:
    if isinstance(value, list):
        return ";".join(_escaped(each if isinstance(each, str) else json.dumps(each)) for each in value)
    return _UNSET if value is None else _escaped(value) if isinstance(value, str) else value


def _escaped(text: str) -> str:
    """Commas, brackets and the like would break the game's string, from which it is deserialised."""
    return quote(text, safe=" /:")


def _item(key: str, text: str) -> object:
    if not unquote(text).startswith("{"):
        return unquote(text)
    try:
        return json.loads(unquote(text))
    except ValueError as error:
        raise BadInput(
            f"The parameter {key} has {quoted(unquote(text))}, which is not JSON: {error}."
        ) from None
