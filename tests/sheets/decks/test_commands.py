"""`potager deck`, the game's flags, and decks in `potager.load` and in card sheets."""

import json

import pytest

import potager
from potager.games import kit
from potager.sheets.card_sets import FORMATS, examine, write_sheet
from tests.test_commands import potager as run

NABIS = kit("nabis")
SPROUTS = {"Sativa": 22, "Eager Seedling": 38}
NEW_CARDS = "name,kind,Colour,cost,power,toughness\nMoon Melon,plant,green,2 green,3,3\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "sprouts.txt": "22 Sativa\n38 Eager Seedling\nSideboard\n2 Wilt\n",
        "typos.txt": "22 Sativa\n30 Eager Sedling\n8 Wult\n",
        "melons.txt": "Name: Melons\n10 Sativa\n49 Moon Melon\nWilt",
        "new.csv": NEW_CARDS,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


def test_warnings_alone_pass_and_show_in_both_forms(folder):
    plain, as_json = (run("deck", "check", "sprouts.txt", *flags) for flags in ([], ["--json"]))
    found = json.loads(as_json.stdout)
    assert (plain.returncode, as_json.returncode, found["cards"], found["errors"]) == (0, 0, SPROUTS, [])
    [notice] = found["warnings"]
    assert notice.startswith("Line 4: The sideboard is left out")
    assert notice in plain.stdout


def test_errors_exit_with_2_and_the_json_is_still_printed(folder):
    done = run("deck", "check", "typos.txt", "--json")
    errors = json.loads(done.stdout)["errors"]
    assert done.returncode == 2
    assert [error[:7] for error in errors] == ["Line 2:", "Line 3:"]
    assert all(error in done.stderr for error in errors)


def test_the_check_takes_a_limit_on_copies_and_a_set(folder):
    done = run("deck", "check", "melons.txt", "--json", "--extra-cards", "new.csv", "--max-copies", 4)
    found = json.loads(done.stdout)
    assert found["errors"] == ["The deck has 49 copies of Moon Melon, and the limit is 4."]
    assert found["warnings"] == [
        "The deck has 10 Canna. For 60 cards, 18 to 24 is advised.",
        "With no black Canna, it can't pay for Wilt.",
    ]


@pytest.mark.slow
def test_a_built_in_deck_is_listed_checked_and_exported(folder):
    deck = json.loads(run("deck", "list", "--json").stdout)["decks"][-1]
    assert run("deck", "export", deck["name"].upper(), "--out", "out.txt").returncode == 0
    for given in ("out.txt", deck["name"]):
        found = json.loads(run("deck", "check", given, "--json").stdout)
        assert found == {"name": deck["name"], "cards": deck["cards"], "errors": [], "warnings": []}
    assert "exists already" in run("deck", "export", deck["name"], "--out", "out.txt").stderr
    assert "Did you mean 'Tall Order'" in run("deck", "export", "Tall Odrer").stderr


def test_the_flags_reach_the_game(folder):
    sim = ["sim", "nabis", "--games", 2, "--bots", "random,random", "--json", "--redraw", "--no-pests-block"]
    assert json.loads(run(*sim, "--decks", "sprouts.txt,Hothouse").stdout)["games"] == 2
    refused = run(*sim, "--decks", "Hothouse", "--decks", "sprouts.txt", "--max-copies", 4)
    assert (refused.returncode, "38 copies of Eager Seedling" in refused.stderr) == (2, True)


def test_load_takes_names_and_paths_and_keeps_no_path(folder):
    for path in ("sprouts.txt", folder / "sprouts.txt"):
        game = potager.load("nabis", decks=[path, "hothouse"])
        assert game.options["decks"] == [{"name": "sprouts", "cards": SPROUTS}, "Hothouse"]
    game = potager.load("nabis", decks=("melons.txt", "melons.txt"), extra_cards="new.csv")
    assert game.options["decks"][0]["name"] == "Melons"


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("typos.txt", "typos.txt has 2 faults:\n  Line 2: .* 'Eager Seedling'"),
        ("Hothose", "no deck called 'Hothose', and no such file. Did you mean 'Hothouse'"),
        ("gone.txt", "gone.txt: No such file"),
        (".", "a folder"),
        ("", "Give a deck's name or a file"),
        (3, "give a deck's name"),
    ],
)
def test_a_bad_deck_is_named(folder, deck, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("nabis", decks=["Hothouse", deck])


def test_the_load_that_the_server_uses_opens_no_file(folder):
    with pytest.raises(potager.BadInput, match="no deck called"):
        NABIS.load({"decks": ["sprouts.txt", "Hothouse"]})


def test_a_sheet_without_canna_or_decks_is_additions(folder):
    found = json.loads(run("cards", "check", "nabis", "new.csv", "--json").stdout)
    assert (found["use"], found["decks"]) == ("extra", [])
    assert [(card["name"], card["color"]) for card in found["cards"]] == [("Moon Melon", "green")]
    for more in ("Sunshine,canna,green", "Mine,deck,,,,,22 Sativa; 38 Moon Melon"):
        sheet = NEW_CARDS.replace("toughness", "toughness,deck list") + more
        assert examine(NABIS, sheet.encode(), "set.csv").use == "whole"


@pytest.mark.parametrize("format", FORMATS)
def test_a_sheet_keeps_a_long_deck_and_names_with_semicolons(format):
    rows = NABIS.card_rows(NABIS.load({}))
    odd = dict(rows[4], name="Wait; See", **{"stand-in": ""})
    names = [row["name"] for row in [*rows, odd] if row["kind"] != "deck"]
    rows = [*rows, odd, {"name": "One of each", "kind": "deck", "deck list": "\n".join(names)}]
    for _ in range(2):
        report = examine(NABIS, write_sheet(NABIS, rows, format), "set")
        assert (report.use, report.faults) == ("whole", [])
        rows = report.rows
        assert NABIS.deck_builder(rows).catalogue.decks[-1].cards == dict.fromkeys(names, 1)
