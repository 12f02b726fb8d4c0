"""The pages on the protocol and on hosting say what the server does."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from potager.games import GAMES
from potager.server import limits, protocol
from tests.server.own_server import summary

DOCS = Path(__file__).parents[2] / "docs/reference"
PROTOCOL = (DOCS / "protocol.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_bot_takes_an_invitation_and_finishes_the_game(server, game):
    [code] = re.findall(r"```py\n(.*?)```", PROTOCOL, re.DOTALL)
    request = {"game": game, "seats": [{"name": "Al", "bot": "greedy"}, {"name": ""}], "invited": [1]}
    table = server.http.post("/api/tables", json=request).json()["id"]
    command = [sys.executable, "-c", code, f"{server.url}/table/{table}"]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert (summary(server, table)["over"], summary(server, table)["names"]) == (True, ["Al", "Robot"])


def test_every_message_and_field_is_on_the_page():
    named = set(re.findall(r"`(\w+)`", PROTOCOL))
    for form in *get_args(protocol.Request), *get_args(protocol.Reply), protocol.NewTable, protocol.Created:
        assert {form.__struct_config__.tag, *form.__struct_fields__} - named - {None} == set(), form


def test_every_rate_is_on_the_page():
    rows = re.findall(
        r"\| ([\w ]+) \| \w+ \| ([\d,]+) \| ([\d,]+) \|", (DOCS / "hosting.md").read_text("utf-8")
    )
    listed = {(what.lower(), *(int(each.replace(",", "")) for each in figures)) for what, *figures in rows}
    assert listed == {each for each in vars(limits).values() if isinstance(each, limits.Rate)}
