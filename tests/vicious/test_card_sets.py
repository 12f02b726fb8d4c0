"""Which sets a sheet may make, and that those can be played to the end."""

import random
import re

import pytest

import potager
from benchmarks import soak
from tests.sheets.making import VICIOUS, built_in, cards_of, look, only_fault

TOP = "name,kind,category,count,cost\n"
DISCOUNTS = ["Bumpkin", "Florist", "Herbalist", "Great Aunt Bev"]


def changed(**counts):
    """The built-in rows, with this count for each row of a kind or category."""
    return [
        row | {"count": str(counts.get(row["category"], counts.get(row["kind"], row["count"])))}
        for row in built_in()
    ]


def test_the_contracts_columns_are_enough():
    columns = ["name", "kind", "count", "cost"]
    report = look([columns, *([row[column] for column in columns] for row in built_in())], "whole")
    assert report.rows == [row | {"stand-in": ""} for row in built_in()]


def test_a_plant_named_after_a_category_is_of_it():
    assert cards_of(look("name,kind,count\nHerb,plant,9")) == [["Herb", "plant", "herb", "9", ""]]


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("3 Herbs; 2 ANY", "3 herb, 2 any"),
        ("3herb+2any", "3 herb, 2 any"),
        ("3 x herb and 2 any", "3 herb, 2 any"),
        ("3.0 herb 2,0 any,", "3 herb, 2 any"),
        ("0 herb, 2 any", "2 any"),
        ("0", "free"),
    ],
)
def test_a_cost_may_be_typed_loosely(typed, cost):
    assert cards_of(look([["name", "cost"], ["Manure", typed]]))[0][-1] == cost


def test_a_new_cost_is_what_is_paid():
    game = VICIOUS.load({}, look("name,cost\nManure,1 herb").rows)
    state = game.from_position(
        {"gardeners": [{"plots": {"herb": {"plants": 1}}}, {}], "victory_piles": [["Manure"]]}
    )
    for text in ["buy Manure", "pay herb"]:
        state.apply(state.parse_move(text))
    assert state.position()["gardeners"][0]["victory"][0]["name"] == "Manure"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Botanest,specialist,,1,1 any", "name: .* needs an effect. Did you mean 'Botanist'"),
        ("Manure,specialist,,1,1 any", "kind: 'Manure' is of the kind 'victory'"),
        ("Manure,victory,,2,1 any", "count: The rules allow one"),
        ("Manure,victory,herb,1,1 any", "category: Only a Plant"),
        ("Manure,victory,,1,", "cost: A Victory Card needs a cost"),
        ("Manure,victory,,1,13 any", "cost: .* at most 12"),
        ("Manure,victory,,1,3", "cost: '3' is not of the form"),
        ("Manure,victory,,1,2.5 herb", "cost: .* not of the form"),
        ("Manure,victory,,1,1 herb 2 herb", "cost: .* herb twice"),
        ("Manure,plant,herb,1,", "name: 'Manure' is a victory card"),
        ("Beebeard,specialist,,31,", "count: .* from 0 to 30"),
        ("Beebeard,specialist,,1,7 any", "cost: .* at most 6"),
        ("Botanist,specialist,,4,free", "cost: .* might never end"),
        ("Fig,plant,,1,", "category: A new Plant needs a category"),
        ("Fig,plant,froot,1,", "category: .* Did you mean 'fruit'"),
        ("Fig,plant,fruit,1,1 any", "cost: A Plant costs nothing"),
        ("Herb,plant,fruit,1,", "category: .* must be of the category herb"),
        ("?plant,plant,fruit,1,", "name: A name can't start"),
        (",plant,fruit,1,", "name: The cell is empty"),
        ("x" * 61 + ",plant,fruit,1,", "name: .* at most 60"),
    ],
)
def test_a_bad_row_is_one_fault(line, cause):
    assert re.match(f"Row 2, column {cause}", only_fault(look(TOP + line)))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (changed(victory=0), "at least 3 cards of the kind 'victory'"),
        (changed(plant=0, wild=50), "at least 18 Plants"),
        (changed(plant=20), "at most 1,000 Plants"),
        (changed(herb=0), "can never be paid: the set has 0 herb"),
        (built_in() * 2, "in the set twice"),
        ([{}], "empty"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused(rows, cause):
    with pytest.raises(potager.BadInput, match=cause):
        VICIOUS.load({}, rows)


def only(names, **cells):
    return [row | cells if row["name"] in names else row for row in changed(specialist=0, plant=5)]


SETS = {
    "no specialists": changed(specialist=0, wild=0),
    "crowded": changed(specialist=30, plant=10, wild=200),
    "botanists": only(["Botanist"], count="30"),
    "free discounts": only(DISCOUNTS, count="30", cost=""),
    "dear markers": only(["Pollinator", "Pestilence", "Bird Bath"], count="9", cost="1 herb, 1 any"),
    "free victories": [row | {"cost": "free"} if row["kind"] == "victory" else row for row in built_in()],
}


@pytest.mark.parametrize("players", [1, 2, 6])
@pytest.mark.parametrize("name", SETS)
def test_an_odd_set_is_played_to_the_end_with_every_card(name, players):
    game = VICIOUS.load({"players": players}, SETS[name])
    state, chooser, greedy = game.new(seed=1), random.Random(1), potager.bot("greedy", seed=1)
    box = soak.census(state.position())
    while not state.is_over:
        wise = chooser.random() < 0.3
        state.apply(
            greedy.choose(game, state.view(state.to_move)) if wise else chooser.choice(state.legal_moves())
        )
    soak.check_cards(state.position(), box)
    assert state.winners()


def test_fern_gets_through_a_long_pile_of_botanists():
    rows = only(["Botanist", "Pestilence"], count="30")
    rows = [row | {"cost": "3 flower"} if row["kind"] == "victory" else row for row in rows]
    fern = {"plots": {"herb": {"plants": 60}, "fruit": {"plants": 1, "pestilence": 1}}}
    position = {
        "turn": 1,
        "gardeners": [{}, fern],
        "retired": ["Botanist"] * 29,
        "specialist_deck": ["Botanist"],
    }
    game = VICIOUS.load({"players": 1}, rows)
    after = game.from_position(position | {"plant_deck": ["herb"] * 5}).position()
    # She lays one card face down, and pays for every Botanist but the last, which has nothing to fetch.
    assert after["gardeners"][1]["plots"]["herb"]["plants"] == 60 + 5 - 1 - 28
