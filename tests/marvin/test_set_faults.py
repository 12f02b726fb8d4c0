"""What a designer is told about a set that can't be played."""

import pytest

import potager
from tests.marvin.contest import GNOME, KIT, PLAIN, SETTINGS, ally, card, effect, rows, setting, threat


def faults(card_rows):
    return [(fault.index, fault.column, fault.text) for fault in KIT.check_rows(card_rows).faults]


def only_fault(row):
    """The column and the cause, having checked that they are pinned on this row."""
    whole = rows(row)
    [(index, column, text)] = faults(whole)
    assert whole[index] is row
    return column, text


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        (ally(name=""), "name", "no name"),
        (ally(name="x" * 61), "name", "the limit is 60"),
        (ally(name="HELPER"), "name", "Another row is called 'HELPER'"),
        (card("alley"), "kind", "Did you mean 'ally'?"),
        (card(""), "kind", "empty"),
        (ally(cost=""), "cost", "An empty cell"),
        (ally(cost="2.5"), "cost", "not a whole number from 0 to 999"),
        (ally(honey=-1000), "honey", "not a whole number from -999 to 999"),
        (ally(count=1000), "count", "from 0 to 999"),
        (ally(strength=3), "strength", "has no strength"),
        (ally(family="disease"), "family", "Only effect cards"),
        (ally(**{"3 players": 4}), "3 players", "Only settings"),
        (threat(strength=""), "strength", "An empty cell"),
        (threat(combat=3), "combat", "Did you mean strength?"),
        (effect(honey=1), "honey", "has no honey"),
        (effect(family="desease"), "family", "Did you mean 'disease'?"),
        (card("gnome"), "kind", "one gnome, and 'Golden Gnome' is it"),
        (card("gnome", name=GNOME, count=2), "count", "one copy"),
        (setting("gnome prize", 5), "name", "Did you mean 'gnome price'?"),
        (setting("short game", 9, 9, 5, 9), "4 players", "from 6 to 5000"),
        (setting("garden health", 0, 9, 9, 9), "2 players", "from 1 to 99"),
        (setting("gnome price", 5) | {"cost": "5"}, "cost", "'2 players' to '5 players'"),
    ],
)
def test_a_bad_cell_is_named(row, column, cause):
    found, text = only_fault(row)
    assert (found, cause in text) == (column, True), text


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (ally("play: drwa 1"), "Did you mean 'draw'?"),
        (ally("zone: draw 1"), "'zone:' never happens on a card of kind ally. Did you mean 'play:'?"),
        (threat("play: draw 1"), "Did you mean 'beat:', 'zone:' or 'end:'?"),
        (effect("beat: draw 1"), "Did you mean 'zone:' or 'end:'?"),
        (card("starter", "buy: draw 1"), "never happens on a card of kind starter"),
        (card("gnome", "once: draw 1", GNOME), "Did you mean 'buy:'?"),
        (ally("play pay 1 combat: draw 1"), "can't have a price"),
        (ally("once play: draw 1"), "'once play:' happens by itself, once"),
        (threat("twice zone: draw 1"), "leave out how many times"),
        (ally("when you buy threat: draw 1"), "allies, tools and boons are what is bought"),
        (ally("when you beat ally: draw 1"), "threats are what is beaten"),
        (ally("end: draw 1"), "can't follow 'end:'"),
        (ally("end: may heal 1"), "no 'may'"),
        (effect("zone: damage 1"), "belongs after 'end:'"),
        (ally("play: put this on deck"), "only after 'buy:'"),
        (threat("beat: discard this"), "already left the Zone"),
        (effect("once: prevent 1"), "this card's own damage, and it has none"),
        (ally("play: discard this per trophy"), "no number for 'per'"),
        (ally("play: take chosen ally up to 2 per trophy"), "takes one card"),
        (ally("play: discount all threats by 1"), "works only on allies, tools and boons"),
        (ally("play: weaken chosen ally or threat by 1"), "works only on threats"),
        (ally("play: discard all starters"), "works only on Garden cards"),
        (ally("play: draw 1 per threat in hand"), "A hand holds no threats or effects"),
        (ally("play: draw 1 if no diseases in discard"), "A discard pile holds no threats or effects"),
        (ally("play if at least 1 starter in zone: draw 1"), "The Zone holds no starters"),
        (ally("play:" + "draw 1;" * 70), "In its standard spelling the effect is over 500"),
    ],
)
def test_an_ability_that_could_never_work_is_named(row, cause):
    column, text = only_fault(row)
    assert (column, cause in text) == ("effect", True), text


def test_every_fault_is_reported_at_once_and_the_set_is_refused():
    whole = rows(ally("play: drwa 1", cost="x"), card("beast", "zap", name="Other", count="many"))
    last = len(whole) - 1
    assert [fault[:2] for fault in faults(whole)] == [
        (last - 1, "cost"),
        (last - 1, "effect"),
        (last, "kind"),
        (last, "count"),
        (last, "effect"),
    ]
    with pytest.raises(potager.BadInput, match="can't be played"):
        KIT.load({}, whole)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([ally(count=6)], "0 starters"),
        ([card("starter", name="Blank", count=101), ally(count=6)], "101 starters"),
        ([card("starter", name="Blank", count=10), ally(count=5)], "5 allies, tools"),
        (
            [card("starter", name="Blank"), *[ally(name=str(n), count=999) for n in range(6)]],
            "5994 allies, tools",
        ),
    ],
)
def test_a_set_needs_enough_cards_and_not_too_many(cards, cause):
    [(index, _, text)] = faults([*SETTINGS, *cards])
    assert (index, cause in text) == (None, True)


def test_missing_settings_and_the_gnome_come_from_the_built_in_set():
    checked = KIT.check_rows([setting("garden health", 7), *PLAIN])
    assert (checked.faults, len(checked.rows)) == ([], len(SETTINGS) + len(PLAIN))
    assert "short game" in checked.notices[0].text
    assert "garden health" not in checked.notices[0].text
    assert KIT.load({}, checked.rows).new(seed=1).position()["players"][0]["health"] == 7


def test_a_card_cannot_take_the_name_of_a_missing_gnome():
    assert "a card has taken that name" in faults([*PLAIN, ally(name=GNOME)])[0][2]


def test_numbers_in_the_gnomes_own_row_hold_for_every_player_count():
    game = KIT.load({"players": 4}, rows(card("gnome", name=GNOME, cost="20.0", honey=0)))
    assert next(face for face in KIT.cards(game) if face.name == GNOME).figures == {"cost": 20}


def test_rows_are_kept_in_a_standard_spelling_that_reads_the_same_again():
    typed = card(
        "Disease", "END: Take 2 damage.\nPay four gardening: prevent 1", cost="-", honey="0", count="2,0"
    )
    checked = KIT.check_rows(rows(typed))
    assert {column: cell for column, cell in checked.rows[-1].items() if cell} == {
        "name": "It",
        "kind": "effect",
        "family": "disease",
        "count": "2",
        "effect": "end: damage 2 | once pay 4 combat: prevent 1",
    }
    assert KIT.check_rows(checked.rows) == checked


def test_a_family_of_ones_own_is_a_tag():
    typed = [
        ally("Draw a card for each other Gnome in your hand.", family="Gnome", tags="small"),
        effect("", "Glut", family="cornucopia"),
    ]
    checked = KIT.check_rows(rows(*typed))
    assert (checked.faults, checked.notices) == ([], [])
    assert [(row["family"], row["tags"]) for row in checked.rows[-2:]] == [
        ("", "small, gnome"),
        ("", "cornucopia"),
    ]
