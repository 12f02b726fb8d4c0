"""A server whose lab has other limits, or another command."""

import sys
from pathlib import Path

from tests.hosting import Host
from tests.server.own_server import eventually

STAND_IN = [sys.executable, "-S", str(Path(__file__).with_name("lab_stand_in.py"))]


def lab_server(data, flags=(), command=None, **limits):
    lines = ["from potager.server.features.lab import limits, running"]
    lines += [f"limits.{name} = {value!r}" for name, value in limits.items()]
    lines += [f"running.COMMAND = {command!r}"] if command else []
    code = "\n".join([*lines, "from potager.cli import main", "main()"])
    return Host(data, (sys.executable, "-c", code), flags)


def host_key(host):
    return (host.data / "host-key.txt").read_text().strip()


def ask(host, method, path, body=None):
    return host.http.request(
        method, f"/api/lab{path}", json=body, headers={"Potager-Host-Key": host_key(host)}
    )


def study_request(tool="report", game="marvin", cards="built-in", other=None, options=None, **plan):
    plan = {"tool": tool} | ({} if tool == "print" else {"games": 100}) | plan
    return {"game": game, "cards": cards, "other": other, "options": options or {}, "plan": plan}


def start(host, *terms, **more):
    response = ask(host, "POST", "/studies", study_request(*terms, **more))
    assert response.status_code == 201, response.text
    return response.json()["study"]["id"]


def study(host, study_id):
    return ask(host, "GET", f"/studies/{study_id}").json()["study"]


def reaches(host, study_id, *states):
    return eventually(lambda: (found := study(host, study_id))["state"] in states and found, 120)
