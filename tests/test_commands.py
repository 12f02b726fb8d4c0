"""The `potager` command, run as a user runs it."""

import csv
import json
import os
import re
import socket
import subprocess
import sys

import pytest

from potager.games import GAMES

EXAMPLE = {
    "gardeners": [
        {
            "plots": {
                "fruit": {"plants": 3},
                "produce": {"plants": 1, "bird_bath": True},
                "flower": {"plants": 3},
                "herb": {"plants": 2, "pestilence": 1},
            },
            "victory": [{"name": "Carnivorous Plants"}, {"name": "Terrarium"}],
        },
        {},
        {"victory": ["Garden Decor"]},
    ]
}


def potager(*arguments, typed="", cwd=None, **environment):
    command = [sys.executable, "-m", "potager", *map(str, arguments)]
    return subprocess.run(
        command,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | environment,
        timeout=120,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.slow("utf-8", "utf-8-sig")
def test_score_reads_a_position_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(EXAMPLE, indent=2).replace(": 3", ": 3.0"), encoding, newline="\r\n")
    assert json.loads(potager("score", "vicious", file, "--json").stdout)["scores"] == [27, 0, 8]


def test_score_is_itemised(tmp_path):
    (tmp_path / "position.json").write_text(json.dumps(EXAMPLE))
    lines = [
        line.split() for line in potager("score", "vicious", tmp_path / "position.json").stdout.splitlines()
    ]
    assert ["Carnivorous", "Plants", "3", "-", "-"] in lines
    assert ["Total", "27", "0", "8"] in lines


@pytest.mark.slow
def test_sim_gives_the_same_result_with_any_number_of_workers():
    match = ["sim", "vicious", "--games", 14, "--bots", "random,greedy", "--seed", 3, "--json"]
    result = json.loads(potager(*match).stdout)
    assert result == json.loads(potager(*match, "--workers", 2).stdout)
    assert result["games"] == sum(result["wins"]) == 14
    assert result["wins"][1] > result["wins"][0]


def test_sim_takes_the_games_options():
    flags = [
        "--teams",
        2,
        "--vicious-cards",
        "Garden Decor, Dubious Apple",
        "--stashing",
        "--victories-to-end",
        1,
    ]
    result = json.loads(potager("sim", "vicious", "--games", 1, "--players", 4, *flags, "--json").stdout)
    assert sorted(result["wins"]) == [0, 0, 0.5, 0.5]


@pytest.mark.parametrize(
    "flags", [["--players", 1, "--fern", "four_plants"], ["--seats", "person,person,greedy"]]
)
def test_a_game_can_be_played_to_its_end_by_typing(flags):
    result = potager("play", "vicious", "--seed", 2, "--victories-to-end", 2, *flags, typed="1\n" * 3000)
    assert "End of Season Token" in result.stdout
    assert result.stdout.strip().endswith(" won.")


def test_play_gives_a_hint_and_plays_it_when_told_to():
    result = potager(
        "play", "nabis", "--seed", 3, "--first", 0, "--level", "hard", typed="h\nn\nhint\ny\nquit\n"
    )
    [hint, again] = re.findall(r"Expert suggests: .*?Chance of winning: .*?%", result.stdout, re.DOTALL)
    assert (hint, "Player 1, Bot 2 (Hard)" in result.stdout) == (again, True)
    assert "\n  1. " in result.stdout.rpartition("Play it?")[2]  # The next question.


def test_play_answers_mistakes_and_undoes():
    typed = "plant frut\n99\nundo\ncard bumbles\nEND  TURN\nundo\nquit\n"
    result = potager("play", "vicious", "--seed", 3, "--first", 0, typed=typed)
    text = " ".join(result.stdout.split())
    for answer in [
        "Did you mean 'plant fruit'?",
        "Choose a number from 1",
        "nothing to undo",
        "Once a turn, trade",
    ]:
        assert answer in text
    assert text.count("or end your turn.") == 2
    assert result.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play viscous", "Did you mean 'vicious'?"),
        ("play vicious --level hart", "Did you mean 'hard'?"),
        ("play vicious --players 1 --level hard", "--fern"),
        ("play vicious --players 7", "from 1 to 6"),
        ("play vicious --fern head_start", "solo"),
        ("sim vicious --bots greedy,randm", "Did you mean 'random'?"),
        ("sim vicious --bots greedy,random --players 3", "one bot a player"),
        ("sim vicious --games 0", "--games"),
        ("score vicious missing.json", "missing.json: No such file"),
        ("score vicious broken.json", "broken.json, line 2, column 1"),
        ("score vicious twice.json", "'turn' is given twice"),
        ("score vicious typo.json", "gardeners[0].hand: there is no card called 'Botanest'"),
        ("cards check vicious missing.csv", "missing.csv: No such file"),
        (
            "cards check vicious typo.csv",
            "Row 2, column name: The set has no 'Manur'. Did you mean 'Manure'?",
        ),
        ("cards check vicious typo.csv --whole --extra", "not both"),
        ("cards export vicious --out cards.xls", "must end in"),
        ("cards export vicious --out nowhere/cards.csv", "No such file"),
        ("play vicious --extra-cards typo.csv", "typo.csv: Row 2"),
        ("score vicious typo.json --cards .", "a folder"),
        ("sim vicious --length short", "no option 'length'"),
        ("serve --port 0 --data broken.json", "can't be kept in"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(tmp_path, arguments, cause):
    (tmp_path / "broken.json").write_text('{"turn":\n}')
    (tmp_path / "typo.csv").write_text("name,count\nManur,0")
    (tmp_path / "twice.json").write_text('{"turn": 0, "turn": 1}')
    (tmp_path / "typo.json").write_text('{"gardeners": [{"hand": ["Botanest"]}]}')
    result = potager(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious", "marvin")
def test_an_exported_sheet_checks_as_a_whole_set(tmp_path, game):
    assert potager("cards", "export", game, "--out", tmp_path / "set.XLSX").returncode == 0
    report = json.loads(potager("cards", "check", game, tmp_path / "set.XLSX", "--json").stdout)
    assert (report["use"], report["faults"]) == ("whole", [])
    assert all(card["type"] for card in report["cards"])
    printed = potager("cards", "export", game).stdout
    rows = report["cards"] + report["settings"] + report.get("decks", [])
    assert len(list(csv.reader(printed.splitlines()))) == 1 + len(rows)


def test_check_ends_with_what_a_sheet_changes(tmp_path):
    file = tmp_path / "extra.csv"
    file.write_text("name,kind,count\nLandscaper,specialist,2\nBotanist,specialist,0\nBeebeard,specialist,5")
    printed = potager("cards", "check", "vicious", file).stdout.splitlines()
    assert printed[-3:-1] == ["Changed from the built-in set: Landscaper.", "Left out: Botanist."]


def test_export_replaces_a_file_only_when_forced(tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("my work")
    refused = potager("cards", "export", "vicious", "--out", file)
    assert (refused.returncode, file.read_text()) == (2, "my work")
    assert "--force" in refused.stderr
    potager("cards", "export", "vicious", "--out", file, "--force")
    assert "Manure" in file.read_text("utf-8")


def test_check_prints_a_partial_sheets_cards_as_typed(tmp_path):
    file = tmp_path / "extra.csv"
    file.write_text("name,kind,category,count\n[red]Лук :smile:,plant,herb,2", "utf-8")
    printed = " ".join(potager("cards", "check", "vicious", file).stdout.split())
    for part in ["[red]Лук :smile:", "Plant it in your Herb Plot.", "read as additions", "--extra-cards"]:
        assert part in printed
    assert "[red]???" in potager("cards", "check", "vicious", file, PYTHONIOENCODING="ascii").stdout
    result = potager("cards", "check", "vicious", file, "--whole", "--json")
    assert (result.returncode, json.loads(result.stdout)["cards"]) == (2, [])
    assert json.loads(result.stdout)["faults"][0]["cause"] in result.stderr


def test_no_escape_code_reaches_the_terminal(tmp_path):
    (tmp_path / "cards.csv").write_text("name,count,\x1b[2J\n\x1b[31mFig,1,x")
    for file in ["cards.csv", "\x1b[2J.csv"]:
        result = potager("cards", "check", "vicious", file, cwd=tmp_path)
        assert "\\x1b" in result.stderr
        assert "\x1b" not in result.stdout + result.stderr


@pytest.mark.slow
def test_sim_workers_play_with_the_sheets_cards(tmp_path):
    (tmp_path / "extra.csv").write_text("name,count\nWild Bloom,100\nPollinator,0")
    match = ["sim", "vicious", "--games", 12, "--bots", "random,random", "--json"]
    edited = [*match, "--extra-cards", tmp_path / "extra.csv"]
    assert potager(*edited, "--workers", 2).stdout == potager(*edited).stdout != potager(*match).stdout


def test_serve_says_when_its_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = potager("serve", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert result.returncode == 2
    assert "already in use" in result.stderr
