"""A sheet's faults are named by row and column, and what people really type is understood."""

import pytest

import potager
from tests.nabis.duel import KIT, PLAIN, card, deck, heirloom, load, pest, plant, rows, treatment


def only_fault(row):
    sheet = rows(row)
    (fault,) = KIT.check_rows(sheet).faults
    assert sheet[fault.index]["name"] == row["name"]
    return fault


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        (card("plnat"), "kind", "'plant'"),
        (plant(cost="2 gren"), "cost", "'green'"),
        (plant(cost="G+"), "cost", "not of the form"),
        (plant(power=""), "power", "whole number"),
        (plant(toughness=1000), "toughness", "0 to 999"),
        (plant(color="purple"), "color", "not a colour"),
        (pest(power=2), "toughness", "whole number"),
        (heirloom(power=2), "power", "Only Plants and Pests"),
        (card("canna"), "color", "taps for a colour"),
        (card("canna", color="red", cost="1 red"), "cost", "for nothing"),
        (plant() | {"deck list": "4 Oak"}, "deck list", "Only a row of kind deck"),
        (deck("Mine", "59 Oak"), "deck list", "at least 60"),
        (deck("Mine", "60 Oka"), "deck list", "'Oak'"),
        (deck("Mine", "22 Sativa; 38 Sprout") | {"cost": "1 red"}, "cost", "only a name"),
    ],
)
def test_a_bad_cell(row, column, cause):
    fault = only_fault(row)
    assert fault.column == column
    assert cause in fault.text


@pytest.mark.parametrize(
    ("make", "effect", "cause"),
    [
        (plant, "play: damge 2 to opponent", "Did you mean 'damage'"),
        (plant, "draw 1", "does not say when"),
        (plant, "play: draw 1 heal 2", "play: draw 1; heal 2"),
        (treatment, "once: draw 1", "never in the Garden"),
        (heirloom, "attack: draw 1", "no power and toughness"),
        (heirloom, "blocked: draw 1", "no power and toughness"),
        (plant, "play pay 1 red: draw 1", "can't have a price"),
        (plant, "twice start: draw 1", "no number of times"),
        (plant, "when your heirloom attacks: draw 1", "only fighters attack"),
        (plant, "when your treatment dies: draw 1", "never in a Garden"),
        (plant, "static: draw 1", "takes only what can last"),
        (plant, "static: may sneak this", "no 'may'"),
        (plant, "static: sneak chosen plant", "'this' or on 'all'"),
        (plant, "static: boost all plants with power up to 2 power 1", "can't go by power"),
        (plant, "static if no enemy plants with power at least 2: boost this power 1", "can't go by power"),
        (plant, "play: recover this", "only after 'dies:'"),
        (plant, "play: destroy chosen plant per hp", "no number for 'per'"),
        (plant, "play: recover chosen tapped plant", "do nothing"),
        (plant, "play: find attacking plant", "do nothing"),
        (plant, "play: replant chosen card", "Name one of those"),
        (plant, "play: destroy opponent", "not on a Gardener"),
        (treatment, "play: tap it", "has no 'it'"),
        (plant, "play: recover chosen plant; tap it", "has no 'it'"),
        (plant, "dies: counter 1 on this", "not in the Garden"),
        (treatment, "play: tap this", "not in the Garden"),
        (heirloom, "play: counter 1 on this", "only on a fighter"),
        (plant, "play: damage 1 to chosen heirloom", "only on fighters"),
        (plant, "play: destroy all attacking heirlooms", "only on fighters"),
        (plant, "play: destroy chosen treatment", "never in one"),
        (heirloom, "start: heal 1 if no counters on this", "counts counters"),
    ],
)
def test_an_ability_that_could_never_work(make, effect, cause):
    fault = only_fault(make(effect))
    assert fault.column == "effect"
    assert cause in fault.text


def test_a_set_with_faults_is_not_loaded():
    with pytest.raises(potager.BadInput, match="can't be played"):
        load(plant("play: fly"))


@pytest.mark.parametrize(
    ("column", "typed", "standard"),
    [
        ("kind", "PLANT", "plant"),
        ("color", "Sativa / Auto", "green, red"),
        ("color", "Colourless", ""),
        ("cost", "2 Green + 1 any", "2 green, 1 any"),
        ("power", "3.0", "3"),
        ("effect", "Play: deal two damage to any target.", "play: damage 2 to chosen target"),
        ("effect", "play: put a counter on each plant and pest", "play: counter 1 on all plants or pests"),
        ("effect", "When you play a Pest: gain 2 HP", "when you play pest: heal 2"),
        ("effect", "play: find plant costing 2 or less", "play: find plant costing up to 2"),
    ],
)
def test_a_cell_is_kept_in_standard_spelling(column, typed, standard):
    assert KIT.card_rows(load(plant() | {column: typed}))[-1][column] == standard


def test_a_sheet_of_bare_cards_is_given_canna_and_decks():
    game = KIT.load({}, PLAIN[4:])
    assert [row["name"] for row in KIT.card_rows(game)[-4:]] == ["Sativa", "Indica", "Hybrid", "Auto"]
    players = game.new(1).position()["players"]
    assert [len(each["hand"] + each["deck"]) for each in players] == [60, 60]
    assert "no cards but Canna" in KIT.check_rows(PLAIN[:4]).faults[0].text


def test_extra_cards_come_from_a_file(tmp_path):
    sheet = tmp_path / "more.csv"
    sheet.write_text("name,kind,cost,power,toughness\nTest Giant,plant,1 red,30,1\n")
    state = potager.load("nabis", extra_cards=sheet).from_position({"players": [{"garden": ["test giant"]}]})
    for text in ["attack with Test Giant", "attack"]:
        state.apply(state.parse_move(text))
    assert state.winners() == [0]
