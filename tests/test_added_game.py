"""A game that is only a folder gets all that docs/reference/add-a-game.md promises."""

import json
import os
import re
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import potager
from potager.cli import main
from potager.engine.events import plain
from potager.games import kit
from potager.records.reading import read_record
from tests.server.client import Client, connect_client

PAGE = (Path(__file__).parents[1] / "docs/reference/add-a-game.md").read_text("utf-8")
LISTINGS = re.findall(r'```\w+ title="(.*?)"\n(.*?)```', PAGE, re.DOTALL)


@pytest.fixture
def command(pebbles, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        with pytest.raises(SystemExit) as ending:
            main()
        out, errors = capsys.readouterr()
        assert ending.value.code == status, errors
        return errors if status else out

    return run


def test_the_page_shows_the_whole_game(pebbles):
    assert LISTINGS[:2] == [(name, (pebbles / name).read_text("utf-8")) for name in ("cards.csv", "kit.py")]


def test_the_page_quotes_the_deduction_game_truly(nibblers):
    def unindented(text):
        return re.sub(r"^ +|  # noqa.*", "", text, flags=re.MULTILINE)

    *excerpts, (_, research) = LISTINGS[2:]
    rules = unindented((nibblers / "kit.py").read_text("utf-8"))
    assert [text for _, text in excerpts if unindented(text) not in rules] == []
    exec(research)
    cells = dict(re.findall(r"^\| `(\w+.*?: .*?)` \| (.*) \|$", PAGE, re.MULTILINE))
    rows = [{"name": f"Tool {number}", "effect": cell} for number, cell in enumerate(cells)]
    faces = kit("nibblers").cards(kit("nibblers").load({}, rows))
    assert [face.text for face in faces[:-1]] == list(cells.values())
    assert len(cells) == 9


def test_the_lab_counts_a_team_as_one(command, nibblers):
    command("potager lab report nibblers --players 4 --games 10 --only seats --bot random --workers 1")
    (table,) = json.loads(Path("nibblers-report.json").read_text("utf-8"))["seats"]
    assert (table["players"], len(table["wins"])) == (4, 2)


def test_a_sheet_can_have_both_an_effect_and_a_text(command, nibblers):
    Path("more.csv").write_text("name,kind,effect,text\nHoe,tool,play: draw 1,It needs oil.\n")
    game = potager.load("nibblers", extra_cards="more.csv")
    assert kit("nibblers").cards(game)[-2].text == "Draw 1 card.\nIt needs oil."


def test_the_package_knows_nothing_of_it():
    sources = Path(potager.__file__).parent.rglob("*.py")
    assert [path for path in sources if "pebbles" in path.read_text("utf-8").lower()] == []


def test_the_commands_on_the_page_run(command):
    sim, report, printing = re.findall(r"^potager .*", PAGE, re.MULTILINE)
    greedy, random = json.loads(command(f"{sim} --seed 1 --workers 1 --json"))["wins"]
    assert greedy > 2 * random
    command(f"{report} --workers 1")
    assert "Haematite" in Path("pebbles-report.html").read_text("utf-8")
    command(printing)
    assert Path("pebbles.pdf").read_bytes().startswith(b"%PDF")


def test_the_search_bot_plays_it_with_no_weights(command):
    match = "potager sim pebbles --games 20 --bots search,random --iterations 30 --seed 1 --workers 1 --json"
    search, random = json.loads(command(match))["wins"]
    assert search > 2 * random


def test_its_record_is_replayed_and_reviewed_in_the_terminal(command):
    command("potager sim pebbles --games 1 --records games")
    assert command("potager replay games/pebbles-000001.json.gz").count(" picked ") == 6
    assert "Chance of winning" in command("potager review games/pebbles-000001.json.gz")


@pytest.mark.parametrize("players", [2, 3])
def test_views_and_positions_keep_the_contract(pebbles, players):
    game, bot = potager.load("pebbles", players=players), potager.bot("random", seed=1)
    state = game.new(seed=players)
    while not state.is_over:
        seat, view = state.to_move, state.view(state.to_move)
        seen = {zone for zone, cards in view["zones"].items() if isinstance(cards, list)}
        assert seen == {"stall", f"hand/{seat}", *(f"rockery/{each}" for each in range(players))}
        sample = game.sample(view, 7)
        assert (sample.view(seat), sample.legal_moves()) == (view, state.legal_moves())
        assert sample.position() == game._resample(state, seat, 7).position() != state.position()
        twins = [state.copy(), game.from_position(json.loads(json.dumps(state.position())))]
        text = state.move_text(bot.choose(game, view))
        for each in state, *twins:
            each.apply(each.parse_move(text))
        assert [twin.position() for twin in twins] == [state.position()] * 2


def test_a_card_drawn_in_secret_is_named_only_to_its_holder(pebbles):
    zones = {"bag": ["Granite"], "hand/0": ["Agate"], "stall": ["Chalk"]}
    presenter = kit("pebbles").presenter(potager.load("pebbles").from_position({"zones": zones}))
    drawing = presenter.play(presenter.state.parse_move("pick Agate"))[1]
    assert plain(drawing.told_to(0).words, ["Ada", "Bo"], 0) == "You drew Granite in its place."
    assert plain(drawing.told_to(1).words, ["Ada", "Bo"], 1) == "Ada drew a card in its place."
    assert "Granite" not in repr([drawing.public, drawing.status, presenter.scene(1), presenter.scene(None)])


def test_a_version_1_position_is_read(pebbles):
    position = json.loads(
        Path(__file__).with_name("fixtures").joinpath("prototype-position-v1.json").read_text()
    )
    state = potager.load("pebbles").from_position(position)
    assert (state.to_move, state.scores()) == (position["turn"], position["counters"]["points"])
    assert state.position()["zones"] == position["zones"]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"zones": {"stal": []}}, "Did you mean 'stall'?"),
        ({"zones": {"stall": ["Agate"] * 3}}, "no more copies of 'Agate'"),
        ({"counters": {"points": [1]}}, "expected 2 numbers"),
        ({"turn": 2}, "no seat 2"),
    ],
)
def test_an_impossible_position_is_refused(pebbles, position, cause):
    with pytest.raises(potager.BadInput, match=re.escape(cause)):
        potager.load("pebbles").from_position(position)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "not a folder with a kit.py"), ("My Game", "small letters"), ("nabis", "nabis is taken")],
)
def test_a_folder_that_is_no_game_is_refused(command, pebbles, monkeypatch, name, cause):
    if name != "absent":
        shutil.copytree(pebbles, name)
    monkeypatch.setenv("POTAGER_GAMES", f"{pebbles}{os.pathsep}{name}")
    assert cause in command("potager sim pebbles", status=2)


def test_friends_play_it_in_a_room_and_get_its_record(pebbles_server):
    server, seats = pebbles_server, [{"name": "Ada"}, {"name": ""}, {"name": "Cy", "bot": "normal"}]
    made = server.http.post("/api/tables", json={"game": "pebbles", "seats": seats, "invited": [1]}).json()
    with connect_client(server, made["id"], made["token"]) as ada, connect_client(server, made["id"]) as bo:
        bo.do("sit", name="Bo")
        ada.do("start")
        for client in ada, bo:
            client.catch_up()
        with ThreadPoolExecutor() as threads:
            list(threads.map(Client.play_to_the_end, [ada, bo]))
        assert [zone for zone in bo.now["scene"]["zones"] if zone.startswith("hand/")] == ["hand/1"]
    record = read_record(server.http.get(f"/api/records/{made['id']}").content, "download")
    assert (record.names, record.sheet.totals) == (["Ada", "Bo", "Cy"], ada.now["sheet"]["totals"])
    assert min(record.sheet.totals) > 0
