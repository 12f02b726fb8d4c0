"""Kills a server of its own while games are played on it, and counts what is missing afterwards.

    python benchmarks/crash.py --kills 100

Prints one line of JSON. docs/measurements.md says what each figure counts.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from websockets import WebSocketException

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.online.match import GAMES, Failed, Match, stops_by_game
from benchmarks.online.server import Server


class Crashes:
    def __init__(self, server: Server, seed: int) -> None:
        self._server = server
        self._chance = random.Random(seed)
        self._stops = stops_by_game(server)
        self._matches: list[Match] = []
        self._unresumable = 0

    async def measure(self, tables: int, kills: int) -> dict[str, int]:
        playing = await asyncio.gather(*map(self._dealt, range(tables)))
        for _ in range(kills):
            moving = asyncio.gather(*map(self._play_until_killed, playing))
            await asyncio.sleep(self._chance.uniform(0.02, 0.6))
            self._server.kill()
            await moving
            self._server.start()
            playing = await asyncio.gather(*map(self._resumed, range(tables), playing))
        self._server.kill()
        await asyncio.gather(*(match.leave() for match in playing))
        return {
            "kills": kills,
            "games": len(self._matches),
            "games_finished": sum(match.is_over for match in self._matches),
            "moves": sum(len(match.acknowledged) for match in self._matches),
            "lost": sum(match.lost() for match in self._matches),
            "unresumable": self._unresumable,
        }

    async def _dealt(self, number: int) -> Match:
        """Where there is room for one, every other table has a bot too."""
        game = GAMES[number % len(GAMES)]
        match = Match(self._server, game, self._chance, with_bot=game != "nabis" and number % 2 == 1)
        self._matches.append(match)
        await match.deal(self._stops[game])
        return match

    async def _play_until_killed(self, match: Match) -> None:
        with suppress(Failed):  # A table that failed before the kill is found out after it.
            while await match.move():
                pass
        await match.leave()

    async def _resumed(self, number: int, match: Match) -> Match:
        """A table must take another move, after any bot's. One that can't, or is over, makes way."""
        try:
            await match.resume()
            if await match.move():
                return match
        except (Failed, OSError, WebSocketException) as error:
            print(f"A table of {match.game} did not resume: {error}", file=sys.stderr)
            self._unresumable += 1
        await match.leave()
        return await self._dealt(number)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=30)
    parser.add_argument("--seed", type=int, default=2026, help="of the players; the server deals")
    arguments = parser.parse_args()
    if not (0 < arguments.kills <= 10_000 and 0 < arguments.tables <= 400):
        parser.error("give 1 to 10000 kills, and 1 to 400 tables")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            figures = asyncio.run(Crashes(server, arguments.seed).measure(arguments.tables, arguments.kills))
        finally:
            server.process.kill()
    print(json.dumps(figures))
    sys.exit(bool(figures["lost"] or figures["unresumable"]))


if __name__ == "__main__":
    main()
