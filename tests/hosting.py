"""A real `potager serve` on a free port, and tables set up from positions."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx

from potager.games import kit


class Host:
    def __init__(self, data, command=(sys.executable, "-m", "potager"), flags=()):
        self.data = data
        self.command = command
        self.flags = flags
        self.port = 0
        self.start()

    def start(self):
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data), *self.flags]
        self.process = subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        assert self.http.get("/healthz").status_code == 200

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.communicate()

    def database(self):
        return closing(sqlite3.connect(self.data / "potager.sqlite3", isolation_level=None))

    def table(self, *seats, game="vicious", card_set=None, position=None, seed=1, stops=None, **options):
        """Seats are a person's name, or a name and a bot. Returns the table's id."""
        seats = [
            {"name": seat} if isinstance(seat, str) else {"name": seat[0], "bot": seat[1]} for seat in seats
        ]
        if len(seats) > 1:
            options.setdefault("first", 0)
        body = {"game": game, "seats": seats, "options": options, "seed": seed, "card_set": card_set}
        response = self.http.post("/api/tables", json=body | {"stops": stops or {}})
        assert response.status_code == 201, response.text
        table_id = response.json()["id"]
        if position is not None:
            with self.database() as db:
                (setup,) = db.execute("SELECT setup FROM tables WHERE id = ?", (table_id,)).fetchone()
                box, setup = kit(game), json.loads(setup)
                stage = box.stage(box.load(setup["options"], setup["cards"]).from_position(position))
                db.execute(
                    "UPDATE progress SET progress = json_set(progress, '$.snapshot', json(?)) "
                    "WHERE table_id = ?",
                    (json.dumps(stage.snapshot()), table_id),
                )
        return table_id
