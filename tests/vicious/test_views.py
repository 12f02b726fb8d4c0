"""What each seat sees and remembers (V5, V15), and the states sampled from that."""

import json

import pytest

from tests.vicious.table import afflicted, me, pollinated, rival, vicious

SPECTATOR = None


def after_wormsworth(*hand):
    """Everyone has seen seat 0 take a Fruit and a Herb."""
    table = vicious(
        me(hand=["Wormsworth", *hand], herb=1), rival(hand=["Curmudgeon"], herb=1), rival(), compost=["fruit"]
    )
    return table.play("use Wormsworth", "pay herb", "take fruit", "take herb")


def robbed(table):
    """Seat 1 takes one Plant from seat 0 and one Specialist."""
    return table.end_turn().play(
        "use Curmudgeon", "pay herb", "steal plant from 1", "steal specialist from 1"
    )


@pytest.mark.parametrize("seat", [0, 1, SPECTATOR])
def test_gardens_discards_and_backs_are_public(seat):  # V5
    table = vicious(
        me(hand=["herb", "wild", "Florist"], won=[pollinated("Manure")], fruit=afflicted(2)), rival(),
        compost=["wild", "herb"], retired=["Bumpkin"],
    )  # fmt: skip
    view = table.state.view(seat)
    mine = view["gardeners"][0]
    assert (mine["plots"], mine["victory"]) == ({"fruit": afflicted(2)}, [pollinated("Manure")])
    assert mine["backs"] == {"plant": 2, "specialist": 1}
    assert (view["compost"], view["retired"]) == (["wild", "herb"], ["Bumpkin"])
    assert table.known(0, to=seat) == (["Florist", "herb", "wild"] if seat == 0 else [])


def test_a_view_shows_only_the_top_victory_cards_and_holds_no_seed():  # V4
    table = vicious(
        me(), rival(), victory_piles=[["Manure", "Terrarium"]], specialist_deck=["Florist"], seed=987654
    )
    text = json.dumps(table.state.view(0))
    assert "Manure" in text
    assert [secret for secret in ("Terrarium", "Florist", "987654", table.chance) if secret in text] == []


def test_drawn_cards_are_private():
    table = vicious(me(), rival()).end_turn()
    assert (len(table.known(0, to=0)), table.known(0, to=1), table.known(0, to=SPECTATOR)) == (5, [], [])


def test_cards_taken_in_the_open_are_remembered():
    table = after_wormsworth("wild")
    assert table.known(0, to=1) == table.known(0, to=SPECTATOR) == ["fruit", "herb"]
    table = vicious(me(hand=["Botanist"], herb=1), rival(), retired=["Florist"])
    assert table.play("use Botanist", "pay herb", "take Florist").known(0, to=1) == ["Florist"]
    assert table.play("discard Florist").known(0, to=1) == []


def test_a_played_card_may_have_been_the_remembered_copy():
    table = after_wormsworth("fruit").play("plant fruit")
    assert (table.me.hand, table.known(0, to=1)) == (["fruit", "herb"], ["herb"])


def test_only_thief_and_victim_see_a_stolen_card():  # V15
    table = vicious(me(hand=["Curmudgeon"], herb=1), rival(hand=["fruit", "Florist"]), rival())
    table.play("use Curmudgeon", "pay herb", "steal plant from 2", "steal specialist from 2")
    assert table.known(0, to=1) == ["Florist", "fruit"]
    assert table.known(0, to=2) == table.known(0, to=SPECTATOR) == []


def test_a_theft_makes_onlookers_unsure_of_what_is_left():  # V15
    table = robbed(after_wormsworth())
    assert table.known(0, to=1) == [card for card in table.me.hand if card in ("fruit", "herb")]
    assert table.known(0, to=2) == table.known(1, to=2) == []


def test_onlookers_follow_a_theft_when_they_knew_the_only_card_with_that_back():
    table = after_wormsworth().play("plant herb")
    assert robbed(table).known(1, to=2) == ["fruit"]


def test_a_sample_keeps_remembered_cards_and_redeals_the_rest():
    table = after_wormsworth("wild")
    hands = [
        table.game.sample(table.state.view(1), seed).position()["gardeners"][0]["hand"] for seed in range(10)
    ]
    assert all({"fruit", "herb"} <= set(hand) and len(hand) == 3 for hand in hands)
    assert len(set(map(tuple, hands))) > 1


@pytest.mark.parametrize("seat", [1, SPECTATOR])
@pytest.mark.parametrize(
    "buyer",
    [
        me(hand=["Herbalist"], flower=3, herb=2),
        me(hand=["Bumpkin", "Great Aunt Bev"], fruit=1, produce=1, herb=2),
    ],
)
def test_an_onlookers_sample_gives_a_buyer_the_discounts_they_must_hold(buyer, seat):
    table = vicious(buyer, rival(), piles=["Nefairyous Pixies"]).play("buy Nefairyous Pixies")
    view = table.state.view(seat)
    for seed in range(5):
        sample = table.game.sample(view, seed)
        assert sample.view(seat) == view
        assert sample.legal_moves()


def test_changing_a_view_or_position_leaves_the_game_alone():
    table = after_wormsworth()
    before = json.dumps(table.state.position())
    for data in (table.state.view(0), table.state.position()):
        data["gardeners"][0]["hand"].clear()
        data["retired"].clear()
    table.state.legal_moves().clear()
    assert json.dumps(table.state.position()) == before
    assert table.can("end turn")
