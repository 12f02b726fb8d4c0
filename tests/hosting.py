"""A real `potager serve` on a free port, and tables set up from positions."""

import asyncio
import json
import re
import secrets
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

import httpx

from potager.games import kit
from potager.server.registry import GameRegistry
from potager.server.store import Store
from potager.server.store.credentials import grant
from potager.server.store.waiting_rooms import SeatSlot, UndealtTable
from potager.server.tables.dealing import deal
from potager.server.tokens import hashed


def run_in_thread(coroutine):
    """The browser tests leave an event loop running on this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class ServerProcess:
    def __init__(self, data, command=(sys.executable, "-m", "potager"), flags=()):
        self.data = data
        self.command = command
        self.flags = flags
        self.port = 0
        self.tokens = {}  # Of the tables at one screen, by id.
        self.start()

    def start(self):
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data), *self.flags]
        self.data.mkdir(parents=True, exist_ok=True)
        with (self.data / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        assert self.http.get("/healthz").status_code == 200

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.communicate()

    @property
    def log(self):
        return (self.data / "log").read_text()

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
        self.tokens[table_id] = response.json()["token"]
        if position is not None:
            self.lay_out(table_id, position)
        return table_id

    def link(self, table_id):
        """A private link to a table at one screen."""
        return f"{self.url}/table/{table_id}#seat={self.tokens[table_id]}"

    def lay_out(self, table_id, position):
        """The server must not have the table in memory."""
        with self.database() as db:
            (setup,) = db.execute("SELECT setup FROM tables WHERE id = ?", (table_id,)).fetchone()
            setup = json.loads(setup)
            game_kit = kit(setup["game"])
            presenter = game_kit.presenter(
                game_kit.load(setup["options"], setup["cards"]).from_position(position)
            )
            db.execute(
                "UPDATE progress SET progress = json_set(progress, '$.snapshot', json(?)) WHERE table_id = ?",
                (json.dumps(presenter.snapshot()), table_id),
            )

    def online_table(
        self,
        *names,
        game="vicious",
        position=None,
        timer=None,
        seconds_left=None,
        stops=None,
        cards=None,
        hints=False,
        **options,
    ):
        """A dealt table whose people each have a token, which is their name. A bot is a name and a bot."""
        table_id, store = secrets.token_urlsafe(12), Store(self.data)
        slots = [
            SeatSlot(name, None, hashed(table_id + name), stops=stops or {})
            if isinstance(name, str)
            else SeatSlot(*name)
            for name in names
        ]
        loaded = GameRegistry().load(game, {"players": len(names), "first": 0, **options}, cards)
        undealt = UndealtTable(
            game, loaded.game.options, loaded.rows, None, slots, slots[0].key, timer, hints
        )
        # The server would find a table that is due before its position had been laid out.
        with patch("potager.server.store.tables.time.time", return_value=time.time() + 3600):
            run_in_thread(deal(store, loaded, table_id, undealt, 1))
        store.close()
        if position is not None:
            self.lay_out(table_id, position)
        with self.database() as db:
            for slot in slots:
                grant(db, slot.key, slot.key and hashed(slot.name))
            db.execute(
                "UPDATE progress SET due = 0, progress = json_set(progress, '$.deadline', ?) "
                "WHERE table_id = ?",
                (timer and time.time() + (seconds_left or timer), table_id),
            )
        return table_id
