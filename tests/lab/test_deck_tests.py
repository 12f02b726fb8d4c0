"""`potager lab test`, `suggest` and `--add-deck`."""

from pathlib import Path

import pytest

from potager.games import kit
from potager.lab.figures import Figure
from potager.lab.rules import playtest_of, read_rules
from potager.lab.studies import deck_test
from potager.lab.studies.strongest.field import Result
from potager.lab.studies.swaps import Swaps

SPROUTS = {"Sativa": 22, "Eager Seedling": 38}
BOLT = "name,kind,cost,effect\nBolt,treatment,1 green,play: damage 20 to opponent\n"


def written(name, text):
    Path(name).write_text(text, "utf-8")
    return name


@pytest.mark.parametrize(
    ("checked", "level", "words"),
    [
        (
            Figure(0.9, 0.8, 0.95, 120),
            "note",
            "Hothouse wins 90% (80 to 95%) against the 6 decks, with search",
        ),
        (Figure(0.12, 0.07, 0.19, 120), "note", "in both seats, it wins 12% (7 to 19%)"),
        (Figure(None, 0, 1, 0), "unsure", "The search bot played too few games to check that."),
    ],
)
def test_a_deck_is_called_weak_only_if_the_search_bot_agrees(lab, monkeypatch, checked, level, words):
    def result_of(arm, _):
        wins = checked if arm.player.bot == "search" else Figure(0.09, 0.08, 0.1, 2000)
        return Result(wins, {}, wins)

    monkeypatch.setattr(deck_test, "result_of", result_of)
    found = lab.json("test", "nabis", "Hothouse", "--games", 1)
    assert (found["findings"][0]["level"], found["disagree"]) == (level, checked.value == 0.9)
    assert words in found["findings"][0]["text"]
    if found["disagree"]:
        assert lab.json("suggest", "nabis", "Hothouse", "--games", 1)["swaps_bot"].startswith("search")


def test_a_list_that_cannot_be_played_is_refused(lab):
    assert "needs at least 60" in lab.refusal("test", "nabis", written("tiny.txt", "5 Sativa"))
    assert "Line 1" in lab.refusal("report", "nabis", "--add-deck", written("odd.txt", "60 Sativer"))
    assert "bring no decks" in lab.refusal("suggest", "marvin", "tiny.txt")


@pytest.mark.parametrize(("name", "known_as"), [("Hothouse", "Hothouse (2)"), ('A "b"', 'A "b"'), ("2", "2")])
def test_an_added_list_joins_the_sets_decks_and_replaces_none(lab, name, known_as):
    listed = written("mine.txt", kit("nabis").deck_builder(None).write(name, SPROUTS))
    decks = playtest_of(read_rules("nabis", {"added_decks": [listed]})).decks()
    assert (len(decks), decks[known_as]) == (7, SPROUTS)


def test_every_swap_leaves_a_legal_deck_of_the_same_size():
    builder = kit("nabis").deck_builder(None)
    for deck in builder.catalogue.decks:
        most = max(count for count in deck.cards.values() if count < 8)
        swaps = Swaps(builder, deck.cards, most)
        tried = swaps.worth_trying(swaps.playable)
        assert {swaps.resource_change(swap) for swap in tried} >= {-2, 0, 2}
        for swap in tried:
            cards = swap.applied(deck.cards)
            assert (sum(cards.values()), builder.legality(cards, most).errors) == (60, [])


@pytest.mark.slow
def test_a_broken_card_is_suggested(lab):
    deck = written("mine.txt", "22 Sativa\n38 Eager Seedling")
    found = lab.json("suggest", "nabis", deck, "--extra-cards", written("bolt.csv", BOLT), "--games", 1000)
    assert "Bolt" in found["swaps"][0]["add"]
    assert found["swaps"][0]["gain"]["low"] > 0
