"""The `potager` command, run as a user runs it."""

import json
import socket
import subprocess
import sys

import pytest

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


def potager(*arguments, typed="", cwd=None):
    command = [sys.executable, "-m", "potager", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, timeout=120)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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
        ("play vicious --players 7", "from 1 to 6"),
        ("play vicious --fern head_start", "solo"),
        ("sim vicious --bots greedy,randm", "Did you mean 'random'?"),
        ("sim vicious --bots greedy,random --players 3", "one bot a player"),
        ("sim vicious --games 0", "--games"),
        ("score vicious missing.json", "missing.json: No such file"),
        ("score vicious broken.json", "broken.json, line 2, column 1"),
        ("score vicious twice.json", "'turn' is given twice"),
        ("score vicious typo.json", "gardeners[0].hand: there is no card called 'Botanest'"),
        ("serve --port 0 --data broken.json", "can't be kept in"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(tmp_path, arguments, cause):
    (tmp_path / "broken.json").write_text('{"turn":\n}')
    (tmp_path / "twice.json").write_text('{"turn": 0, "turn": 1}')
    (tmp_path / "typo.json").write_text('{"gardeners": [{"hand": ["Botanest"]}]}')
    result = potager(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_serve_says_when_its_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = potager("serve", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert result.returncode == 2
    assert "already in use" in result.stderr
