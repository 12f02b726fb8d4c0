"""`potager lab decks`"""

import random
from collections import Counter
from pathlib import Path

import pytest

import potager
from potager.lab.arms import Player
from potager.lab.executors import new_executor
from potager.lab.new_cards import new_cards
from potager.lab.rules import Rules, playtest_of, read_rules
from potager.lab.runner import Runner
from potager.lab.studies.strongest import deck_search, searchers
from potager.lab.studies.strongest.deck_space import DeckSpace
from potager.lab.studies.strongest.refining import Draft, refine
from potager.lab.studies.study import Study
from tests.lab import sheets

LOCK = "Lock,heirloom,1 green,,,static: no hand limit for you"
KEY = 'Key,pesticide,1 green,,,"play if at least 1 your card named ""Lock"": win"'


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr(searchers, "_JUDGE", Player("search", 1))
    monkeypatch.setattr(deck_search, "SCOUT", Player("search", 1))


def sheet_of(*planted):
    """Its one deck wins in about seven turns."""
    rows = [
        "name,kind,cost,power,toughness,effect,deck list",
        "Spark,treatment,1 green,,,play: damage 3 to opponent",
        "Plain,deck,,,,,20 Sativa; 40 Spark",
    ]
    Path("set.csv").write_text("\n".join([*rows, *planted]), encoding="utf-8")
    return "set.csv"


def test_it_finds_two_cards_that_win_only_together(lab):
    sheet = sheet_of(LOCK, KEY)
    report = lab.json("decks", "nabis", "--cards", sheet, "--games", 200, "--check-games", 22)
    best = report["decks"][0]
    assert min(best["cards"]["Lock"], best["cards"]["Key"]) >= 8
    assert best["wins"]["n"] >= 20
    assert best["wins"]["value"] > 0.7
    assert report["games"] <= 200
    assert any(best["name"] in finding["text"] for finding in report["findings"])
    Path("best.txt").write_text(best["list"], encoding="utf-8")
    game = potager.load("nabis", cards=sheet, decks=["best.txt", "Plain"])
    assert game.options["decks"][0]["cards"] == best["cards"]


def test_refining_drops_a_useless_card_for_a_good_one(lab):
    rules = read_rules(
        "nabis", {"cards": sheet_of(LOCK, "Blaze,treatment,1 green,,,play: damage 9 to opponent")}
    )
    draft = Draft({"Sativa": 20, "Lock": 20, "Blaze": 20}, "")
    with new_executor(1, None, "nabis", "greedy") as executor:
        study = Study("decks", rules, Player("greedy"), 0, 0.05, Runner(executor, 0))
        refine(study, DeckSpace(study.playtest), study.player, [draft], rounds=2, games=144)
    assert draft.copies["Blaze"] > 2 * draft.copies["Lock"]
    assert study.runner.games == 144


@pytest.mark.parametrize("limit", [None, 4])
def test_every_deck_that_is_tried_is_legal(limit):
    playtest = playtest_of(read_rules("nabis", {"expansion": True, "max_copies": limit}))
    space, chance = DeckSpace(playtest), random.Random(1)
    for mix in space.color_mixes:
        cards = space.suiting(mix)
        shown = space.showcase(chance.sample(cards, 2))
        copies = space.scaled(shown | {card: 30 * chance.random() ** 8 + 0.01 for card in cards})
        for deck in (
            shown,
            space.rounded(copies, chance),
            space.focused(copies, 3),
            space.without(shown, cards[0]),
        ):
            assert sum(deck.values()) == 60
            playtest.with_options({"decks": [deck, "Hothouse"]})


def test_rounding_a_draft_keeps_its_counts_on_average():
    space, chance = DeckSpace(playtest_of(read_rules("nabis", {}))), random.Random(1)
    copies = {"Auto": 22.5, "Fireweed": 37.25, "Heatwave": 0.25}
    total = sum((Counter(space.rounded(copies, chance)) for _ in range(400)), Counter())
    assert {card: count / 400 for card, count in total.items()} == pytest.approx(copies, abs=0.08)


def test_a_card_with_a_new_name_is_not_lost_among_changed_and_renamed_ones():
    rows = read_rules("nabis", {}).rows
    plants = [row for row in rows if row["kind"] == "plant"]
    added = [plants[0] | {"name": "Renamed"}, plants[0] | {"name": "New", "power": "19"}]

    def new_with(changed):
        edited = [row | {"toughness": "18"} if row in changed else row for row in rows]
        return new_cards(Rules("nabis", {}, edited + added))

    assert new_with(plants[1:2]) == ["New", plants[1]["name"]]
    assert new_with(plants[1:]) == ["New"]


@pytest.mark.slow
def test_it_finds_a_pair_and_a_plan_in_a_game_without_decks(lab):
    rows = [
        "name,kind,count,cost,purchase,honey,tags,effect,2 players,3 players,4 players,5 players",
        "medium game,setting,,,,,,,12,12,12,12",
        "Penny,starter,10,,1,0",
        "Agate,ally,8,3,1,3",
        "Basalt,ally,8,3,1,3",
        "Bee,ally,1,1,1,0,bee",
        "Hive,tool,1,1,1,0,,score: worth 9 honey per bee you own",
    ]
    sheet = Path("bees.csv")
    sheet.write_text("\n".join(rows), encoding="utf-8")
    report = lab.json("decks", "marvin", "--cards", sheet, "--games", 250)
    assert set(report["pairs"][0]["cards"]) == {"Bee", "Hive"}
    assert report["plans"][0]["takes"] or report["plans"][0]["avoids"]
    assert all(finding["level"] != "problem" for finding in report["findings"] if finding["topic"] == "pairs")


@pytest.mark.parametrize("game", ["nabis", "marvin"])
def test_too_few_games_give_no_verdict(lab, game):
    sheet = sheet_of() if game == "nabis" else sheets.marvin()
    report = lab.json("decks", game, "--cards", sheet, "--games", 3, "--out", "few.html")
    assert {each["level"] for each in report["findings"] if each["topic"] in ("decks", "plans", "pairs")} == {
        "unsure"
    }
    assert report["games"] <= 3
