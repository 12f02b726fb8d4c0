"""Words that hold while a card is in the Zone, damage by its source, and players by a superlative."""

import json

import pytest

from potager.sheets.card_sets import examine
from tests.marvin.contest import GNOME, KIT, ally, effect, health, tended, threat, tool

WEED = threat("Gets +1 strength for each other Weed in the Garden Zone.", name="Vine", tags="weed")
TROLL = threat("Can only be fought if you have an ally in play.", name="Troll")
HAIL = effect("Take 2 damage.", name="Hail", family="meteorological")
GALE = effect("Each player takes 1 damage.", name="Gale", family="meteorological")
WASPS = threat("Take 1 damage.", name="Wasps")


def test_a_strength_follows_what_it_counts():
    table = tended("Spade", zone=[WEED] * 3)
    assert table.prices() == [3, 3, 3]
    assert table.play(table.choices("beat")[0]).prices() == [2, 2]


def test_a_price_falls_as_the_threat_is_beaten():
    table = tended("Spade", zone=[threat("All cards cost 1 more."), "Helper", "Mole"])
    assert table.prices() == [1, 5, 4]
    assert table.play("beat It").prices() == [4, 4]


def test_a_threat_with_a_condition_is_beaten_only_while_it_holds():
    rocket = tool("once: beat 1 threat for free")
    assert tended("Spade", rocket, zone=[TROLL]).choices() == ["end turn"]
    assert tended("Spade", "Helper", zone=[TROLL]).choices("beat") == ["beat Troll"]


def test_a_ban_on_buying_leaves_threats_alone():
    table = tended("Spade", "Purse", zone=[effect("You can't buy cards this turn."), "Helper", "Mole"])
    assert table.choices() == ["beat Mole", "end turn"]


def test_the_gnome_can_be_discounted_by_name():
    assert tended(ally("The Golden Gnome costs 2 less."), zone=[GNOME, "Helper"]).prices() == [6, 4]


@pytest.mark.parametrize(("amount", "left"), [("all", 9), ("2", 8), ("9", 9)])
def test_damage_is_prevented_by_its_source(amount, left):
    table = tended(tool(f"Prevent {amount} damage from Meteorological cards."), zone=[HAIL, GALE, WASPS])
    table.state = table.game.from_position(json.loads(json.dumps(table.state.position())))
    assert health(table.play("end turn")) == left


@pytest.mark.parametrize(("mine", "healths"), [(0, [10, 9, 10]), (1, [9, 9, 10]), (2, [9, 10, 10])])
def test_all_who_have_the_most_are_hit(mine, healths):
    tax = effect("The player with the most honey takes 1 damage.")
    table = tended(zone=[tax], trophies=["Mole"] * mine, rivals=[{"trophies": ["Mole"]}, {}])
    assert [player["health"] for player in table.play("end turn").players] == healths


@pytest.mark.parametrize(("starters", "use"), [(3, "extra"), (10, "whole")])
def test_a_few_starters_among_new_cards_are_additions(starters, use):
    sheet = f"name,kind,count,cost\nPenny,starter,{starters},\nDrone,ally,60,2\n"
    assert examine(KIT, sheet.encode(), "cards.csv").use == use


@pytest.mark.parametrize(("hand", "left"), [("Helper", 9), ("Rake", 8)])
def test_damage_can_take_the_place_of_other_damage(hand, left):
    frost = effect("Take 2 damage. If you have an ally in play, take 1 instead.")
    assert health(tended(hand, zone=[frost]).play("end turn")) == left
