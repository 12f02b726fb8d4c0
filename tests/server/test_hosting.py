"""What a host relies on: other sites are kept out, backups restore, and flags and logs are as documented."""

import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from potager.server.app import create_app
from potager.server.http.addresses import own_addresses
from tests.server.client import connect_client
from tests.server.own_server import own_server
from tests.server.sheets import keep
from tests.server.test_table import POSITION

ELSEWHERE = ["http://elsewhere.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"]


def potager(*arguments):
    command = [sys.executable, "-m", "potager", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_every_route_that_writes_refuses_another_sites_page(server, tmp_path):
    writes = [
        (method.upper(), re.sub(r"{\w+}", "nabis", path.replace("{kind}", "set")))
        for path, methods in create_app(tmp_path).openapi()["paths"].items()
        for method in methods
        if method != "get"
    ]
    assert {("POST", "/api/tables"), ("DELETE", "/api/sets/nabis")} < set(writes)
    for method, path in writes:
        for origin in ELSEWHERE:
            refused = server.http.request(method, path, headers={"Origin": origin})
            assert (refused.status_code, "own page" in refused.text) == (403, True), path
        assert "own page" not in server.http.request(method, path, headers={"Origin": server.url}).text, path


@pytest.mark.parametrize(
    "name", ["other.example", "127.0.0.1.example", "localhost.example", "203.0.113.9", "["]
)
def test_a_name_that_is_not_ours_is_refused_even_with_a_matching_origin(server, name):
    table, address = server.table("Ada"), f"{name}:{server.port}"
    headers = {"Host": address, "Origin": f"http://{address}"}
    for method, path in ("GET", "/"), ("GET", f"/api/tables/{table}"), ("POST", "/api/tables"):
        refused = server.http.request(method, path, headers=headers)
        assert (refused.status_code, "--public-url" in refused.text) == (403, True)
        assert "set-cookie" not in refused.headers
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = "A" * 22 + "=="
    assert server.http.get(f"/api/tables/{table}/socket", headers=headers | upgrade).status_code == 403


def test_this_computers_own_names_and_addresses_are_answered(server):
    computer = socket.gethostname()
    names = ["localhost", "LOCALHOST.", "[::1]", computer, f"{computer.partition('.')[0]}.local"]
    for name in names + [f"[{each}]" if ":" in each else each for each in own_addresses()]:
        assert server.http.get("/api/lobby", headers={"Host": f"{name}:8080"}).status_code == 200, name


def test_only_our_page_opens_a_socket(server):
    table = server.table("Ada")
    for origin in ELSEWHERE:
        with pytest.raises(InvalidStatus, match="403"), connect_client(server, table, origin=origin):
            pass
    with connect_client(server, table, origin=server.url) as ada:
        assert ada.now["prompt"]


@pytest.mark.parametrize("path", ["/", "/table/any", "/replay/any", "/nowhere"])
def test_a_page_may_load_only_our_own_scripts_and_may_not_be_framed(server, path):
    headers = server.http.get(path, headers={"Accept": "text/html"}).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
    assert not {"script-src", "connect-src"} & set(policy)
    assert headers["Referrer-Policy"] == "same-origin"


def test_a_picture_may_run_nothing(server):
    assert server.http.get("/art/gardener/Ada.svg").headers["Content-Security-Policy"] == "default-src 'none'"


def test_a_backup_taken_during_play_restores_to_a_moment_of_it(server, tmp_path):
    table, mine = server.online_table("Ada", "Bo", position=POSITION), keep(server, "Mine")
    copy = tmp_path / "potager.sqlite3"
    with connect_client(server, table, "Ada") as ada, ThreadPoolExecutor(1) as thread:
        ada.do("say", text="Before the backup")
        seen = {0: ada.now["scene"], 1: ada.move("plant herb")["scene"]}
        backup = thread.submit(potager, "backup", copy, "--data", server.data)
        while not backup.done() and len(seen) < 900:
            update = ada.undo() if len(seen) % 2 else ada.move("plant fruit")
            seen[update["revision"]] = update["scene"]
    assert backup.result().stdout.startswith("Copied"), backup.result().stderr
    with own_server(tmp_path) as restored, connect_client(restored, table, "Ada") as ada:
        ada.catch_up()
        assert ada.now["revision"] >= 1
        assert (ada.now["scene"], ada.chat) == (seen[ada.now["revision"]], ["Before the backup"])
        assert ada.move("end turn")["type"] == "update"
        assert restored.http.get(f"/api/sets/{mine}/gallery").is_success


def test_a_backup_destroys_nothing(server, tmp_path):
    (tmp_path / "precious").write_text("Mine")
    for arguments, cause in [
        ((tmp_path / "precious", "--data", server.data), "exists already"),
        ((server.data / "potager.sqlite3", "--data", server.data, "--force"), "the database itself"),
        ((tmp_path / "copy", "--data", tmp_path), "There is no potager.sqlite3"),
        ((tmp_path / "no/such/folder", "--data", server.data), "No such file"),
    ]:
        ran = potager("backup", *arguments)
        assert (ran.returncode, cause in " ".join(ran.stderr.split())) == (2, True), ran.stderr
    assert [each.read_text() for each in tmp_path.iterdir()] == ["Mine"]


def test_invitations_use_the_public_url_and_a_quiet_log_stays_empty(server, tmp_path):
    lobby = server.http.get("/api/lobby").json()
    assert (lobby["public_url"], lobby["is_private"]) == (None, True)
    with own_server(
        tmp_path, ["--public-url", "https://cards.example.org/", "--log-level", "warning"]
    ) as own:
        lobby = own.http.get("/api/lobby").json()
        assert (lobby["public_url"], lobby["is_private"]) == ("https://cards.example.org", False)
        page = httpx.get(own.url, headers={"Host": "cards.example.org"}, trust_env=False)
        assert "; Secure" in page.headers["set-cookie"]
        own.table("Ada")
        assert own.log == ""


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--public-url", "cards.example.org"),
        ("--public-url", "https://example.org/cards"),
        ("--log-level", "loud"),
    ],
)
def test_a_bad_flag_is_refused(tmp_path, flag, value):
    ran = potager("serve", "--port", 0, "--data", tmp_path, flag, value)
    assert (ran.returncode, value in ran.stderr) == (2, True)


def test_the_fullest_log_follows_a_table_and_holds_nothing_private(tmp_path):
    request = {"game": "marvin", "seats": [{"name": "Adelaide"}, {"name": ""}], "invited": [1]}
    with own_server(tmp_path, ["--log-level", "debug"]) as server:
        created = server.http.post("/api/tables", json=request).json()
        with connect_client(
            server, created["id"], additional_headers={"X-Forwarded-For": "203.0.113.9"}
        ) as guest:
            guest.do("sit", name="Bonaventure")
            guest.do("start")
            guest.do("say", text="Marigolds")
            guest.do("resign", seat=1)
    for news in "waits for friends", "came", "is dealt", "resigned":
        assert re.search(rf"Table {re.escape(created['id'][:5])}.*{news}", server.log)
    for private in created["id"], created["token"], guest.token, "Adelaide", "Bonav", "Marigolds", "203.0":
        assert private not in server.log
