"""Who can run the lab, its queue, and what outlasts a restart. A stand-in plays the studies."""

import json
import os
import shutil
import stat
from pathlib import Path

import pytest

from potager.server.features.lab import limits
from potager.server.features.lab.running import workers
from tests.server.lab_server import STAND_IN, ask, host_key, lab_server, reaches, start, study, study_request
from tests.server.own_server import eventually, own_server
from tests.server.sheets import keep
from tests.server.test_deck_routes import SPROUTS

ROOT = Path(__file__).parents[2]
SPAN = {"number": "Pitchfork.cost", "low": 3, "high": 5}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """As behind a proxy. Its niceness is slight, so that a busy machine still gives it time."""
    flags = ["--public-url", "https://cards.example.org"]
    server = lab_server(
        tmp_path_factory.mktemp("lab"), flags, STAND_IN, MAX_WAITING=2, MAX_KEPT=5, NICENESS=1
    )
    yield server
    server.kill()


@pytest.fixture
def lab(shared):
    yield shared
    for each in ask(shared, "GET", "").json()["studies"]:
        ask(shared, "POST", f"/studies/{each['id']}/stop")
        reaches(shared, each["id"], "stopped", "done", "failed")
        assert ask(shared, "DELETE", f"/studies/{each['id']}").status_code == 200
        assert not (shared.data / "lab" / each["id"]).exists()


def runs(server, study_id, count=1):
    def read():
        path = server.data / "lab" / study_id / "runs"
        lines = path.read_text().splitlines() if path.exists() else []
        return len(lines) == count and [json.loads(line) for line in lines]

    return eventually(read)


def end(server, study_id, how="finish"):
    (server.data / "lab" / study_id / "ending").write_text(how)
    return reaches(server, study_id, "done", "failed")


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_only_the_key_makes_a_host_and_serve_prints_a_link_with_it(tmp_path):
    with own_server(tmp_path) as own:
        link = own.process.stdout.readline().split()[4]
        assert link == f"{own.url}/lab#key={host_key(own)}"
        assert own.http.get("/api/lab").json()["is_host"] is False
        assert own.http.post("/api/lab/studies", json=study_request()).status_code == 403
        assert ask(own, "GET", "").json()["is_host"] is True


def test_another_site_cannot_use_the_hosts_browser(server):
    response = server.http.post(
        "/api/lab/studies",
        json=study_request(),
        headers={"Origin": "https://example.org", "Potager-Host-Key": host_key(server)},
    )
    assert response.status_code == 403


def test_behind_a_proxy_a_guest_can_only_read_a_study_whose_address_they_have(lab):
    study_id = start(lab)
    end(lab, study_id)
    at = f"/api/lab/studies/{study_id}"
    writes = [("POST", f"/api/lab/{path}") for path in ("studies", "menus", "decks")]
    writes += [("POST", f"{at}/stop"), ("POST", f"{at}/resume"), ("DELETE", at)]
    for headers in {}, {"Potager-Host-Key": ""}, {"Potager-Host-Key": host_key(lab)[:-1]}:
        overview = lab.http.get("/api/lab", headers=headers).json()
        assert (overview["is_host"], overview["studies"]) == (False, [])
        assert {
            lab.http.request(*each, json=study_request(), headers=headers).status_code for each in writes
        } == {403}
    assert lab.http.get(at).json()["is_host"] is False
    assert lab.http.get(f"{at}/files/html").text == "<p>A report</p>"
    assert stat.S_IMODE((lab.data / "host-key.txt").stat().st_mode) == 0o600
    assert host_key(lab) not in lab.log
    assert study_id not in lab.log


def test_a_report_can_run_no_script_and_only_a_studys_results_are_served(lab):
    study_id = start(lab)
    end(lab, study_id)
    at = f"/api/lab/studies/{study_id}"
    for path in "report", "files/html":
        policy = lab.http.get(f"{at}/{path}").headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "sandbox" in policy
        assert "script" not in policy
    for path in "files/pdf", "files/study", "replays/%2E%2E", "replays/..%2Fstudy.json", "pictures/*.png":
        assert lab.http.get(f"{at}/{path}").status_code == 404, path


def test_studies_take_turns_in_a_short_queue_which_printing_passes(lab):
    first, second, third = start(lab), start(lab), start(lab)
    refused = ask(lab, "POST", "/studies", study_request())
    assert (refused.status_code, "at most 2 can wait" in refused.text) == (429, True)
    [run] = runs(lab, first)
    assert run["niceness"] == min(19, os.nice(0) + 1)
    assert f"--workers={workers()}" in run["arguments"]
    assert workers() == 1 or workers() < os.cpu_count()
    assert eventually(lambda: study(lab, first)["progress"])["seconds_left"] == 90
    views = [ask(lab, "GET", f"/studies/{each}").json() for each in (second, third)]
    assert [(view["study"]["state"], view["ahead"]) for view in views] == [("waiting", 1), ("waiting", 2)]
    runs(lab, start(lab, "print"))

    assert ask(lab, "DELETE", f"/studies/{first}").status_code == 409
    assert ask(lab, "POST", f"/studies/{second}/stop").json()["study"]["state"] == "stopped"
    assert end(lab, first)["outcome"]["too_strong"] == ["Pitchfork"]
    runs(lab, third)
    assert not (lab.data / "lab" / second / "runs").exists()
    start(lab)
    assert "at most 5 studies" in ask(lab, "POST", "/studies", study_request()).text


def test_a_stopped_study_resumes_with_the_same_command_and_its_own_sheet(lab):
    set_id = keep(lab, "../Mine, --seed=1")
    study_id = start(lab, game="vicious", cards=f"set/{set_id}", options={"players": 3})
    lab.http.delete(f"/api/sets/{set_id}")
    [run] = runs(lab, study_id)
    ask(lab, "POST", f"/studies/{study_id}/stop")
    reaches(lab, study_id, "stopped")
    assert is_gone(run["pid"])
    ask(lab, "POST", f"/studies/{study_id}/resume")
    assert runs(lab, study_id, 2)[1]["arguments"] == run["arguments"]
    [sheet] = (lab.data / "lab" / study_id / "cards").iterdir()
    assert f"--cards=cards/{sheet.name}" in run["arguments"]
    assert "Moon Melon" in sheet.read_text("utf-8")
    assert set_id not in json.dumps(end(lab, study_id))


def test_a_refusal_is_shown_and_a_crash_is_logged(lab):
    assert end(lab, start(lab), "refuse")["problem"] == "There is no 'Hoe'."
    crashed = end(lab, start(lab), "crash")
    assert (crashed["state"], "a bug" in crashed["problem"], "a bug" in lab.log) == ("failed", False, True)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (study_request(games=limits.MAX_GAMES + 1), "1 to 1,000,000 games"),
        (study_request(games=0), "1 to 1,000,000 games"),
        (study_request(bot="mine:Bot"), "plan.bot"),
        (study_request(game="chess"), "chess"),
        (study_request(cards="set/none"), "no card set"),
        (study_request(cards="study/../cards"), "no study"),
        (study_request(options={"players": 9}), "9"),
        (study_request(options={"cards": "mine.csv"}), "cards"),
        (study_request(game="nabis", options={"decks": ["mine.txt", "Hothouse"]}), "mine.txt"),
        (study_request("compare", new_options={"extra_cards": "mine.csv"}), "extra_cards"),
        (study_request("compare", other="built-in"), "nothing to compare"),
        (study_request("sweep", span=SPAN | {"high": 500}), "2 to 25 values"),
        (study_request("sweep", span=SPAN | {"number": "a\0b"}), "span.number"),
        (study_request("tune", spans=[SPAN], targets=[]), "1 to 8 targets"),
        (study_request("tune", spans=[SPAN], targets=[{"measure": "turns", "low": 9, "high": 8}]), "above 9"),
        (study_request("print", font="fonts/mine.ttf"), "font family"),
        (study_request("print", game="nabis", decks=["Hothose"]), "Hothouse"),
        (study_request("print", tabletop=True, pictures_url="pictures"), "https://"),
    ],
)
def test_a_bad_study_request_is_refused_with_its_cause(lab, asked, cause):
    response = ask(lab, "POST", "/studies", asked)
    assert response.status_code in (400, 404)
    assert cause in response.json()["message"]
    assert ask(lab, "GET", "").json()["studies"] == []


def test_studies_outlast_a_killed_server_and_an_upgrade(lab):
    running, waiting, key = start(lab), start(lab), host_key(lab)
    [run] = runs(lab, running)
    lab.kill()
    eventually(lambda: is_gone(run["pid"]))
    [stored] = (ROOT / "tests/fixtures/study-v1").iterdir()
    [with_deck] = (ROOT / "tests/fixtures/study-v2").iterdir()
    for each in stored, with_deck:
        shutil.copytree(each, lab.data / "lab" / each.name)
    newer = json.loads((stored / "study.json").read_text("utf-8")) | {"version": 99, "id": "newer"}
    for name, text in ("newer", json.dumps(newer)), ("damaged", "{"):
        (lab.data / "lab" / name).mkdir()
        (lab.data / "lab" / name / "study.json").write_text(text)
    lab.start()

    runs(lab, running, 2)
    assert (study(lab, waiting)["state"], host_key(lab)) == ("waiting", key)
    overview = ask(lab, "GET", "").json()
    assert (len(overview["studies"]), overview["unreadable"]) == (4, 2)
    assert study(lab, with_deck.name)["decks"] == [{"name": "Sprouts", "cards": SPROUTS}]
    [found] = ask(lab, "GET", f"/studies/{with_deck.name}/decks").json()["decks"]
    assert (found["cards"], found["wins"]["n"] > 0) == (SPROUTS, True)
    old = study(lab, stored.name)
    assert (old["state"], old["plan"]["tool"], old["cards"]["name"]) == ("done", "report", "Planted")
    assert [card["name"] for card in ask(lab, "GET", f"/studies/{stored.name}/faces").json()] == [
        "Golden Spade"
    ]
    assert "Golden Spade" in ask(lab, "GET", f"/studies/{stored.name}/files/csv").text
    start(lab, cards=f"study/{stored.name}/cards")


def test_saved_decks_go_into_a_study_under_names_of_their_own(lab):
    decks = [{"name": name, "cards": SPROUTS} for name in ("Hothouse", 'The "wall"', 'The "wall"')]
    request = study_request("test", "nabis", deck="Hothouse (2)") | {"decks": decks}
    started = ask(lab, "POST", "/studies", request).json()["study"]
    assert [deck["name"] for deck in started["decks"]] == ["Hothouse (2)", 'The "wall"', 'The "wall" (2)']
    [run] = runs(lab, started["id"])
    assert run["arguments"][-4:] == [
        "--add-deck=./decks/2.txt",
        "--add-deck=./decks/3.txt",
        "--",
        "./decks/1.txt",
    ]
    assert "38 Eager Seedling" in (lab.data / "lab" / started["id"] / "decks/1.txt").read_text("utf-8")

    unfinished = {"decks": [{"name": "Tiny", "cards": {"Sativa": 5}}]}
    refused = ask(lab, "POST", "/studies", study_request(game="nabis") | unfinished)
    assert (refused.status_code, refused.json()["message"][:20]) == (400, "Tiny can't be played")
    assert ask(lab, "POST", "/studies", study_request("print", "nabis") | unfinished).status_code == 201


def test_the_limits_are_in_the_docs():
    page = (ROOT / "docs/reference/lab-page.md").read_text("utf-8")
    for limit in (
        limits.MAX_GAMES,
        limits.MAX_WAITING,
        limits.MAX_KEPT,
        limits.MAX_VALUES,
        limits.MAX_TUNED,
        limits.MAX_DECKS,
    ):
        assert f"| {limit:,}" in page
    assert f"{limits.MIN_FREE_BYTES // 10**6} MB" in page
    assert f"niceness {limits.NICENESS}" in (ROOT / "docs/reference/hosting.md").read_text("utf-8")
