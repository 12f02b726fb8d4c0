import json

import pytest

from potager.games import GAMES
from potager.records.files import load_record
from tests.records.making import fixture, fixture_json
from tests.test_commands import potager


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_the_terminal_is_recorded_and_replayed(game, tmp_path):
    file = tmp_path / "game.json"
    played = potager("play", game, "--seats", "greedy,greedy", "--record", file).stdout.splitlines()
    replayed = potager("replay", file, "--seat", "spectator").stdout.splitlines()
    start = next(index for index, line in enumerate(played) if line.endswith("’s turn"))
    assert "".join("".join(replayed).split()).endswith("".join("".join(played[start:-1]).split()))
    assert played[-1].startswith("The record is in")


def test_a_game_that_is_left_is_kept_without_what_was_undone(tmp_path):
    file = tmp_path / "left.json.gz"
    flags = ["play", "vicious", "--seed", 1, "--first", 0, "--record", file]
    assert potager(*flags, typed="1\nundo\n2\nquit\n").returncode == 0
    kept = file.read_bytes()
    assert kept.startswith(b"\x1f\x8b")
    assert [step.seat for step in load_record(file).steps] == [None, 0]
    assert potager("replay", file).stdout.endswith("The game was not finished.\n")
    again = potager(*flags)
    assert (again.returncode, again.stdout, file.read_bytes()) == (2, "", kept)
    assert "is already there" in again.stderr


def test_a_record_that_could_not_be_saved_is_refused_before_the_game(tmp_path):
    refused = potager("play", "marvin", "--record", tmp_path / "missing" / "game.json")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "No such file or directory" in refused.stderr


def test_sim_saves_every_game_and_plays_the_same_ones(tmp_path):
    flags = ["sim", "vicious", "--games", 4, "--bots", "greedy,random", "--json"]
    totals = potager(*flags, "--records", tmp_path / "games", "--workers", 2).stdout
    assert totals == potager(*flags).stdout
    records = [load_record(file) for file in (tmp_path / "games").iterdir()]
    points = sum(record.sheet.totals[record.bots.index("greedy")] for record in records)
    assert (len(records), points / 4) == (4, json.loads(totals)["mean_scores"][0])
    assert "already has records" in potager(*flags, "--records", tmp_path / "games").stderr


def test_a_seat_is_chosen_by_number_or_name():
    file, names = fixture("nabis"), fixture_json("nabis")["names"]
    told = json.loads(potager("replay", file, "--seat", 1, "--json").stdout)
    assert told == json.loads(potager("replay", file, "--seat", names[1].upper(), "--json").stdout)
    assert {turn["seat"] for turn in told["turns"] if turn["hand"]} == {1}
    assert told["scores"] == fixture_json("nabis")["sheet"]["totals"]
    refused = potager("replay", file, "--seat", 2)
    assert refused.returncode == 2
    assert f"Choose from: 0 ({names[0]}), 1 ({names[1]}), spectator." in refused.stderr


def test_step_waits_after_each_turn():
    shown = potager("replay", fixture("vicious"), "--step", typed="\n\nq\n").stdout
    assert (shown.count("’s turn"), "Total" in shown) == (3, False)


def test_a_records_text_cannot_steer_the_terminal(tmp_path):
    record = fixture_json("vicious")
    record["names"][0] = record["notice"] = record["set_name"] = "[red]A\x1b[2J\nB"
    record["sheet"]["notes"] = ["\x07"]
    record["sheet"]["rows"][0]["label"] = "\x9b"
    (tmp_path / "odd.json").write_text(json.dumps(record))
    shown = potager("replay", tmp_path / "odd.json").stdout
    assert "[red]A\\x1b[2J\\nB’s turn" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_bad_file_exits_with_2(tmp_path):
    for file, cause in (tmp_path / "none.json", "No such file"), (tmp_path, "a folder"):
        refused = potager("replay", file)
        assert (refused.returncode, cause in refused.stderr) == (2, True)
