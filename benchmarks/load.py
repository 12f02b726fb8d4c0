"""Plays real games on a server of its own, at a steady pace. It runs on Linux.

    python benchmarks/load.py --tables 500 --seconds 60

Prints one line of JSON. docs/measurements.md says what each figure counts.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.online.match import GAMES, Failed, Match, stops_by_game
from benchmarks.online.server import Server
from potager.engine.build import build_name

_DEALT_AT_ONCE = 20
_LONG_STUDY = {"game": "marvin", "plan": {"tool": "report", "games": 1_000_000}}


class Load:
    def __init__(self, server: Server, arguments: argparse.Namespace) -> None:
        self.matches: list[Match] = []
        self._server = server
        self._arguments = arguments
        self._stops = stops_by_game(server)
        self._dealing = asyncio.Semaphore(_DEALT_AT_ONCE)
        self._latencies: list[float] = []
        self._errors = 0

    async def measure(self) -> dict[str, float]:
        arguments, server = self._arguments, self._server
        chances = [random.Random(f"{arguments.seed} {number}") for number in range(arguments.tables)]
        games = [arguments.game or GAMES[number % len(GAMES)] for number in range(arguments.tables)]
        matches = await asyncio.gather(*map(self._under_way, games, chances))
        gc.freeze()  # A pause of the players' own would be taken for the server's.
        rss, cpu, own_cpu = server.rss_mb(), server.cpu_seconds(), time.process_time()
        start = time.perf_counter()
        playing = asyncio.gather(*map(self._keep_pace, matches, chances, [start] * len(matches)))
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            rss = max(rss, await asyncio.to_thread(server.rss_mb))
        playing.result()
        seconds, cpu = time.perf_counter() - start, server.cpu_seconds() - cpu
        own_cpu, latencies = time.process_time() - own_cpu, sorted(self._latencies)
        if not latencies:
            raise SystemExit("No move was made. Give more --seconds.")
        studied = sum(
            each["progress"]["done"] for each in server.ask("/api/lab")["studies"] if each["progress"]
        )
        server.kill()
        await asyncio.gather(*(match.leave() for match in self.matches))
        return {
            "tables": arguments.tables,
            "moves": len(latencies),
            "moves_per_s": round(len(latencies) / seconds),
            "moves_per_cpu_s": round(len(latencies) / max(cpu, 0.01)),
            "p50_ms": round(1000 * latencies[len(latencies) // 2], 1),
            "p99_ms": round(1000 * latencies[len(latencies) * 99 // 100], 1),
            "max_ms": round(1000 * latencies[-1], 1),
            "rss_mb": round(rss),
            "server_cores": round(cpu / seconds, 2),
            "player_cores": round(own_cpu / seconds, 2),
            "games_finished": sum(match.is_over for match in self.matches),
            **({"study_games": studied} if arguments.study else {}),
            "errors": self._errors,
            "lost": sum(match.lost() for match in self.matches),
        }

    async def _dealt(self, game: str, chance: random.Random) -> Match:
        match = Match(self._server, game, chance)
        self.matches.append(match)
        await match.deal(self._stops[game])
        return match

    async def _under_way(self, game: str, chance: random.Random) -> Match:
        """Openings are cheap, so the clock starts with each game at a point of its own."""
        async with self._dealing:
            match = await self._dealt(game, chance)
            for _ in range(chance.randint(0, self._arguments.head_start)):
                if not await match.move():
                    await match.leave()
                    match = await self._dealt(game, chance)
        return match

    async def _keep_pace(self, match: Match, chance: random.Random, start: float) -> None:
        """A move is timed from when it was due, so a stall counts against every move that it delays."""
        gap, end = 1 / self._arguments.rate, start + self._arguments.seconds
        due = start + chance.uniform(0, gap)
        while due < end and time.perf_counter() < end + 30:
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())
            try:
                if await match.move():
                    self._latencies.append(match.answered_at - began)
                else:
                    await match.leave()
                    match = await self._dealt(match.game, chance)
            except Failed as error:
                print(f"A table of {match.game} failed: {error}", file=sys.stderr)
                self._errors += 1
                return
            due += gap * chance.uniform(0.5, 1.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--rate", type=float, default=1, help="moves a second at each table")
    parser.add_argument("--game", choices=GAMES, help="normally a third of the tables play each")
    parser.add_argument("--head-start", type=int, default=120, help="the most moves made before the clock")
    parser.add_argument("--seed", type=int, default=2026, help="of the players; the server deals")
    parser.add_argument("--study", action="store_true", help="keep the Lab page's queue busy meanwhile")
    arguments = parser.parse_args()
    if not (0 < arguments.tables <= 4000 and 0 < arguments.seconds <= 3600 and arguments.rate > 0):
        parser.error("give 1 to 4000 tables, up to 3600 seconds, and a rate above 0")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A study may still be saving its work as the folder goes.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=arguments.study) as folder:
        server = Server(Path(folder))
        try:
            if arguments.study:
                server.ask("/api/lab/studies", _LONG_STUDY)
            figures = uvloop.run(Load(server, arguments).measure())
        finally:
            server.process.kill()
    print(json.dumps({"build": build_name(), **figures}))
    sys.exit(bool(figures["lost"] or figures["errors"]))


if __name__ == "__main__":
    main()
