"""A server whose lab has other limits, or another command."""

import sys
from pathlib import Path

from tests.hosting import ServerProcess
from tests.server.own_server import eventually

STAND_IN = str(Path(__file__).with_name("lab_stand_in.py"))


def lab_server(data, flags=(), command=None, deck_test_games=None, **limits):
    lines = ["from potager.server.features.lab import limits, running"]
    lines += [f"limits.{name} = {value!r}" for name, value in limits.items()]
    lines += [f"running.PROGRAM = {command!r}"] if command else []
    if deck_test_games:
        lines += [
            "from potager.server.limits import DECK_TEST_GAMES as games",
            f"games['test'] = {deck_test_games}",
        ]
    code = "\n".join([*lines, "from potager.cli import main", "main()"])
    return ServerProcess(data, (sys.executable, "-c", code), flags)


def host_key(server):
    return (server.data / "host-key.txt").read_text().strip()


def ask(server, method, path, body=None):
    return server.http.request(
        method, f"/api/lab{path}", json=body, headers={"Potager-Host-Key": host_key(server)}
    )


def study_request(tool="report", game="marvin", cards="built-in", other=None, options=None, **plan):
    plan = {"tool": tool} | ({} if tool == "print" else {"games": 100}) | plan
    return {"game": game, "cards": cards, "other": other, "options": options or {}, "plan": plan}


def start(server, *terms, **more):
    response = ask(server, "POST", "/studies", study_request(*terms, **more))
    assert response.status_code == 201, response.text
    return response.json()["study"]["id"]


def study(server, study_id):
    return ask(server, "GET", f"/studies/{study_id}").json()["study"]


def reaches(server, study_id, *states):
    return eventually(lambda: (found := study(server, study_id))["state"] in states and found, 120)
