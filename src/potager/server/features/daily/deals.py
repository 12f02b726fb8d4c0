"""The daily deal. It follows from the date and the game alone, so that every server has the same."""

import hashlib
from datetime import UTC, date, datetime, time, timedelta

from potager.engine.game import Json
from potager.server.registry import GameRegistry, LoadedGame

# It never searches, so no clock and no processor has a say in its moves.
LEVEL = "normal"
RIVALS = ("Hazel", "Rowan", "Ivy", "Basil", "Olive", "Reed")


def now() -> datetime:
    return datetime.now(UTC)


def seconds_left(moment: datetime) -> float:
    return (datetime.combine(moment.date() + timedelta(1), time(), UTC) - moment).total_seconds()


def seed_of(day: date, game: str) -> int:
    return _drawn(day, game, "seed")


def daily_game(registry: GameRegistry, day: date, game: str) -> LoadedGame:
    """For the fewest players: alone against the rules' own rival, if the game has one."""
    about = registry.kit(game).about
    options: Json = {"players": about.least_players}
    if about.has_decks:
        decks = [deck.name for deck in registry.load(game, options, None).decks]
        decks.sort(key=lambda name: _drawn(day, game, name))
        options["decks"] = [decks[seat % len(decks)] for seat in range(about.least_players)]
    return registry.load(game, options, None)


def _drawn(day: date, game: str, purpose: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{day.isoformat()} {game} {purpose}".encode()).digest()[:6])
