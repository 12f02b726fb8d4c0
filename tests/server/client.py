import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Client:
    """A socket at a table. `now` is the last update, and `heard` is every byte received."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = ""
        self.first = self.read()
        if self.first["type"] == "welcome":
            self.read()

    def read(self):
        text = self.socket.recv(timeout=30)
        self.heard += text
        reply = json.loads(text)
        if reply["type"] == "update":
            self.now = reply
        return reply

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.read()

    def move(self, *moves, revision=None):
        revision = self.now["revision"] if revision is None else revision
        return self.send({"type": "move", "revision": revision, "moves": moves})

    def undo(self):
        return self.send({"type": "undo", "revision": self.now["revision"]})

    def ask(self, kind, **fields):
        """Send a request that names the revision."""
        return self.send({"type": kind, "revision": self.now["revision"], **fields})

    def until(self, wanted):
        while not wanted(self.now):
            assert self.read()["type"] != "refusal", self.heard[-300:]
        return self.now

    def question(self):
        return self.until(lambda now: now["prompt"])["prompt"]["ask"]

    def size(self, zone):
        return len(self.now["scene"]["zones"][zone])

    def play_to_the_end(self):
        while self.now["to_move"] is not None:
            choices = self.now["prompt"]["choices"] if self.now["prompt"] else []
            moves = next((choice["moves"] for choice in choices if choice["moves"]), None)
            reply = self.move(*moves) if moves else self.read()
            assert reply["type"] == "update", reply


@contextmanager
def sitting(host, table, **settings):
    with connect(f"ws://127.0.0.1:{host.port}/api/tables/{table}/socket", proxy=None, **settings) as socket:
        yield Client(socket)
