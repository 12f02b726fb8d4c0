import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Client:
    """A socket at a table. `now` is the last update, and `heard` is every byte received."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = ""
        self.attendance, self.chat, self.log, self.token = None, [], [], None
        self.first = self.read()
        if self.first["type"] == "welcome":
            self.read()

    def read(self):
        """The next reply, past any attendance and chat messages."""
        while (reply := self.read_any())["type"] in ("company", "chat"):
            pass
        return reply

    def read_any(self):
        text = self.socket.recv(timeout=30)
        self.heard += text
        reply = json.loads(text)
        match reply["type"]:
            case "update":
                self.now = reply
                self.log = (reply["log"] or self.log) + [beat["line"] for beat in reply["beats"]]
            case "waiting":
                self.now = reply
            case "company":
                self.attendance = reply
            case "chat":
                self.chat = ([] if reply["is_whole"] else self.chat) + [
                    each["text"] for each in reply["remarks"]
                ]
            case "seated":
                self.token = reply["token"]
        return reply

    def do(self, kind, **fields):
        """Send a request, and read all that comes of it. Returns the refusal's message, if there is one."""
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self.catch_up()

    def catch_up(self):
        self.socket.send('{"type": "ping"}')
        refusal = None
        while (reply := self.read_any())["type"] != "pong":
            refusal = reply["message"] if reply["type"] == "refusal" else refusal
        return refusal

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
def connect_client(server, table, token=None, **settings):
    if token := server.tokens.get(table) if token is None else token:
        settings["subprotocols"] = ["potager.1", f"token.{token}"]
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
    with connect(url, proxy=None, max_queue=None, **settings) as socket:
        yield Client(socket)
