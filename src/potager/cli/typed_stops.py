"""The terminal's `stops` command."""

from potager.engine.errors import IllegalMove
from potager.engine.kit import Stop
from potager.engine.passing import Passing, When

_WORDS: dict[When, str] = {"able": "when I can play", "always": "always", "never": "never"}
_USAGE = "To change one, type stops, its number or all, and always, never or able (when I can play)."


def stop_lines(stops: list[Stop], passing: Passing) -> list[str]:
    return [
        *(
            f"{number:>3}. {stop.label}: {_WORDS[passing.stops.get(stop.key, 'able')]}"
            for number, stop in enumerate(stops, start=1)
        ),
        _USAGE,
    ]


def changed_stops(stops: list[Stop], typed: str) -> dict[str, When]:
    which, _, said = typed.partition(" ")
    keys = [stop.key for number, stop in enumerate(stops, start=1) if which in ("all", str(number))]
    if not keys:
        raise IllegalMove(f"The stops are numbered from 1 to {len(stops)}. {_USAGE}")
    for when, words in _WORDS.items():
        if said in (when, words.casefold()):
            return dict.fromkeys(keys, when)
    raise IllegalMove(_USAGE)
