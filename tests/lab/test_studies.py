"""Compare, sweep and tune, mostly on a game whose right answers are known."""

import csv
from pathlib import Path

import pytest

from potager.lab.rules import playtest_of, read_rules
from potager.lab.studies.guessing import candidates, guess
from potager.lab.studies.numbers import Variant, every_number, number_called
from tests.lab import sheets


def measure(result, name):
    return next(each for each in result["measures"] if each["name"] == name)


def test_a_head_start_shows_as_a_seats_edge(lab):
    report = lab.json(
        "report", *sheets.even_pebbles(), "--option", "head_start=5", "--games", 1500, "--only", "seats"
    )
    first, second = report["seats"][0]["wins"]
    assert first["low"] < 0.72 < first["high"]  # Five points, against six dice that spread by 8.5.
    assert first["value"] + second["value"] == pytest.approx(1)
    assert report["findings"][0]["level"] == "problem"
    assert "the first player wins" in report["findings"][0]["text"]
    assert report["length"][0]["turns"]["value"] == 3


def test_comparing_on_the_same_deals_finds_a_change_that_separate_deals_would_hide(lab):
    result = lab.json("compare", *sheets.even_pebbles(), "--set", "head_start=1", "--games", 800)
    wins = measure(result, "first player wins")
    assert wins["is_clear"]
    assert wins["new"]["low"] < wins["old"]["high"]
    assert measure(result, "turns")["change"]["value"] == 0
    assert result["changes"] == ["The option head_start goes from 0 to 1."]


def test_comparing_a_mended_sheet_clears_its_card(lab):
    old, new = sheets.pebbles("old.csv", Agate=30), sheets.pebbles("new.csv")
    result = lab.json(
        "compare", "pebbles", "--cards", old, "--new-cards", new, "--games", 1500, "--bot", "random"
    )
    [card] = result["cards"]
    assert (card["old"]["verdict"], card["new"]["verdict"]) == ("too strong", "not flagged")
    assert card["change"]["high"] < 0
    assert result["changes"] == ["Agate: worth from 30 to 10."]


def test_a_sweep_follows_a_card_from_weak_to_strong(lab):
    result = lab.json("sweep", *sheets.even_pebbles(), "--vary", "agate.worth=0..20:10", "--games", 3000)
    verdicts = {each["value"]: each["cards"][0]["verdict"] for each in result["values"]}
    assert verdicts == {0: "too weak", 10: "not flagged", 20: "too strong"}


def test_a_canna_sweep_changes_one_deck_and_not_its_rival(lab):
    result = lab.json("sweep", "nabis", "--cards", sheets.nabis(), "--vary", "canna=0,20", "--games", 120)
    none, usual = (each["measures"]["changed deck wins"]["value"] for each in result["values"])
    assert none == 0
    assert usual > 0.3


def test_tuning_makes_the_smallest_change_and_leaves_the_rest(lab):
    varied = ["--vary", "rounds=1..9", "--vary", "head_start=0..3"]
    result = lab.json("tune", *sheets.even_pebbles(), *varied, "--target", "turns=6.5..12", "--games", 600)
    assert result["values"] == {"rounds": 7, "head_start": 0}
    assert result["games"] <= 600


def test_tuning_writes_a_sheet_that_passed_on_fresh_deals(lab):
    cards = sheets.pebbles(Agate=30)
    aim = ["--vary", "Agate.worth=0..30:10", "--target", "Agate=-8..8", "--sheet", "tuned.csv"]
    result = lab.json("tune", "pebbles", "--cards", cards, *aim, "--games", 5000, "--bot", "random")
    assert result["met"]
    with Path("tuned.csv").open(encoding="utf-8-sig") as stream:
        assert {row["worth"] for row in csv.DictReader(stream)} == {"10"}
    assert "tuned.csv exists already" in lab.refusal("tune", "pebbles", "--cards", cards, *aim)


def test_tuning_that_meets_no_target_writes_no_sheet(lab):
    result = lab.json(
        "tune", "pebbles", "--vary", "rounds=1..5", "--target", "turns=8..9", "--games", 400, status=1
    )
    assert (result["met"], result["values"]) == (False, {"rounds": 5})
    assert list(Path().glob("*.csv")) == []


def test_guesses_add_up_each_numbers_line():
    guesses = guess([(0, 0), (4, 0), (0, -2)], [[10], [18], [11]], [(2, -2), (-1, 0)])
    assert guesses.ravel().tolist() == pytest.approx([15, 10], abs=0.05)
    assert candidates([range(2), range(-1, 1)]) == [(0, 0), (0, -1), (1, 0), (1, -1)]


@pytest.mark.parametrize(
    ("game", "number", "value", "row", "column", "cell"),
    [
        ("marvin", "pitchfork.COST", 6, "Pitchfork", "cost", "6"),
        ("marvin", "deck size", 70, "medium game", "2 players", "70"),
        ("marvin", "Hungry Goat.effect.2", 2, "Hungry Goat", "effect", "once: remove 2; damage 2"),
        ("nabis", "Uproot.cost", 4, "Uproot", "cost", "4 black"),
        ("nabis", "Truffle Oak.cost.black", 2, "Truffle Oak", "cost", "1 green, 2 black"),
        ("vicious", "Manure.cost.flower", 1, "Manure", "cost", "3 produce, 1 flower"),
    ],
)
def test_a_number_is_found_within_its_cell(game, number, value, row, column, cell):
    rules = read_rules(game, {})
    rows = number_called(number, playtest_of(rules)).applied(Variant("", rules), value).rules.rows
    changed = next(each for each in rows if each["name"] == row)
    assert sorted(changed[column].split(", ")) == sorted(cell.split(", "))


@pytest.mark.parametrize(
    ("number", "value", "canna", "size"), [("canna", 17, 17, 60), ("deck size", 90, 34, 90)]
)
def test_a_deck_keeps_its_other_proportions(number, value, canna, size):
    rules = read_rules("nabis", {})
    changed = number_called(f"Tall Order.{number}", playtest_of(rules)).applied(Variant("", rules), value)
    numbers = every_number(playtest_of(changed.rules))
    assert (numbers["Tall Order.canna"], numbers["Tall Order.deck size"]) == (canna, size)
    assert numbers["Hothouse.deck size"] == 60


def test_numbers_and_measures_are_listed(lab):
    assert lab.run("numbers", "pebbles")[1].count("worth") == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("report chess", "no game called 'chess'"),
        ("report pebbles --only seat", "Did you mean 'seats'?"),
        ("report pebbles --bot hard", "plays by the clock"),
        ("report pebbles --iterations 5", "for --bot search"),
        ("report pebbles --out report.pdf", "must end in .html"),
        ("report pebbles --out nowhere/report.html", "No such file"),
        ("report pebbles --option players", "takes a name, = and a value"),
        ("compare pebbles", "Say what is new"),
        ("compare marvin --set Pitchfork.cost=lots", "With Pitchfork.cost at 'lots'"),
        ("sweep pebbles --vary Agat.worth=1..3", "Did you mean 'Agate.worth'?"),
        ("sweep pebbles --vary rounds=1..999999", "from 1 to 50 values"),
        ("sweep pebbles --vary rounds=3", "at least two values"),
        ("sweep pebbles --vary players=2..4", "With players at 4"),
        ("sweep vicious --vary Manure.cost=1..3", "Name one, such as Manure.cost."),
        ("sweep nabis --vary canna=20,61", "With canna at 61"),
        ("tune pebbles --vary rounds=1..3 --target turn=1..2", "Did you mean 'turns'?"),
        ("tune pebbles --vary rounds=1..3 --target turns=2", "a range from low to high"),
        ("tune nabis --vary canna=18..24 --target decks=45..55", "name a deck"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_leaves_nothing(lab, arguments, cause):
    assert cause in lab.refusal(*arguments.split())
    assert list(Path().iterdir()) == []
