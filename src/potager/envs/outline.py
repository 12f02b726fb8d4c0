"""A view as indented text, leaving out what is empty."""

from collections.abc import Iterator
from itertools import groupby

from potager.engine.game import Json


def outline(view: Json) -> str:
    return "\n".join(_lines(view, ""))


def _lines(entries: Json, indent: str) -> Iterator[str]:
    for key, value in _shown(entries).items():
        if isinstance(value, list) and isinstance(value[0], dict):
            yield from _lines({f"{key} {index}": each for index, each in enumerate(value)}, indent)
        elif isinstance(value, dict) and any(
            isinstance(each, dict | list) for each in _shown(value).values()
        ):
            yield f"{indent}{key}:"
            yield from _lines(value, indent + "  ")
        else:
            yield f"{indent}{key}: {_words(value)}"


def _shown(entries: Json) -> Json:
    return {key: value for key, value in entries.items() if value or type(value) is int}


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(key if each is True else f"{key} {each}" for key, each in _shown(value).items())
    if isinstance(value, list) and isinstance(value[0], str):
        runs = [(name, len(list(run))) for name, run in groupby(value)]
        return ", ".join(name if count == 1 else f"{count} × {name}" for name, count in runs)
    return "yes" if value is True else str(value)
