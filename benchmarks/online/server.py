"""A `potager serve` on 127.0.0.1, what it uses as Linux counts it, and what it has stored."""

import http.client
import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any


class Server:
    def __init__(self, data: Path) -> None:
        self._data = data
        self.start()

    def start(self) -> None:
        flags = ["--port", "0", "--data", str(self._data), "--log-level", "warning"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "potager", "serve", *flags], stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout is not None
        address = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        if address is None:
            raise SystemExit("The server did not start.")
        self.port = int(address[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def ask(self, path: str, body: object = None) -> Any:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST" if body else "GET", path, json.dumps(body) if body else None)
            response = connection.getresponse()
            answer = json.load(response)
        if response.status >= 400:
            raise RuntimeError(answer["message"])
        return answer

    def cpu_seconds(self) -> float:
        """User and system time of all its processes, those that have ended included."""
        ticks = sum(int(field) for stat in self._stats() for field in stat[11:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    def rss_mb(self) -> float:
        return sum(int(stat[21]) for stat in self._stats()) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def stored_moves(self, table_id: str) -> list[tuple[int, list[str]]]:
        """Each step's seat and moves, straight from the file."""
        address = f"{(self._data / 'potager.sqlite3').as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as db:
            rows = db.execute("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", (table_id,))
            return [(step["seat"], step["moves"]) for step in (json.loads(text) for (text,) in rows)]

    def _stats(self) -> list[list[str]]:
        stats = []
        for pid in family(self.process.pid):
            with suppress(OSError):
                stats.append(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split())
        return stats


def family(pid: int) -> list[int]:
    """A process, and then those that it started, but for a study's, which leaves its group."""
    found = [pid]
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if stat.read_text().rpartition(")")[2].split()[1:3] == [str(pid), str(os.getpgid(pid))]:
                found.append(int(stat.parent.name))
    return found
