"""Cards that stay out, tags, prices, honey and turns."""

import pytest

import potager
from tests.marvin.contest import KIT, ally, boon, effect, marvin, setting, tended, threat, tool

MARKET = ["Helper", "Rake", "Hive", "Mole"]  # At 4, 3, 8 and 4.
BEE = ally(name="Bee", tags="bee")


def out(table, seat=0):
    return [each["card"] for each in table.players[seat].get("lasting", [])]


def next_turn(table):
    return table.play("end turn").idle().play("tend")


def test_a_lasting_card_gives_its_pools_and_works_in_each_turn():
    table = tended(tool("lasting | play: gain 1 honey | when put out: gain 5 purchase", combat=2))
    assert (out(table), table.me.hand, table.pools) == (["It"], [], (5, 2))
    assert (next_turn(table).pools, table.me.earned_honey) == ((0, 2), 2)


def test_a_lasting_card_rests_in_a_turn_spent_healing():
    row = tool("lasting | play: gain 1 honey")
    table = marvin(row, lasting=[row], health=5).play("heal")
    assert (out(table), table.me.discard, table.state.scores()[0]) == (["It"], ["It"], 0)


def test_a_card_that_lasts_so_many_turns_is_then_discarded():
    table = next_turn(tended(tool("lasts 2 turns", combat=1)))
    assert (table.combat, out(table.play("end turn")), "It" in table.me.discard) == (1, [], True)


def test_next_turn_keeps_a_card_out_without_its_pools():
    table = next_turn(tended(tool("next turn: gain 3 purchase", combat=1)))
    assert (table.pools, out(table.play("end turn"))) == ((3, 0), [])


def test_a_lasting_cards_uses_come_back_each_turn():
    table = tended(tool("lasting | once: gain 1 honey")).play("use It from lasting")
    assert (table.choices("use"), next_turn(table).choices("use")) == ([], ["use It from lasting"])


def test_combat_knocks_out_a_rivals_card_and_a_guard_comes_first():
    rival = {
        "lasting": [tool("defence 1", "Shed"), tool("guard | defence 3", "Gate"), tool("lasting", "Pond")]
    }
    table = tended("Spade", rivals=[rival])
    assert table.choices("beat") == ["beat Gate from lasting of 2"]
    table.play("beat Gate from lasting of 2", "beat Shed from lasting of 2")
    assert (out(table, 1), table.rival.discard, table.combat, table.me.trophies) == (
        ["Pond"],
        ["Shed", "Gate"],
        0,
        [],
    )


def test_a_guard_stops_damage_and_is_destroyed_first():
    rivals = [{"lasting": [tool("guard", "Gate"), tool("lasting", "Pond")]}, {}]
    table = tended(ally("play: damage 2 to rivals"), rivals=rivals).play("end turn")
    assert [seat["health"] for seat in table.players] == [10, 10, 8]
    assert out(tended(ally("play: destroy 1 card"), rivals=rivals), 1) == ["Pond"]


@pytest.mark.parametrize("head", ["with kin", "with another bee card"])
def test_a_bonus_works_once_as_soon_as_it_has_company(head):
    row = ally(f"{head}: gain 2 combat | once: draw 2", tags="bee")
    table = tended(row, deck=[BEE, BEE])
    assert (table.combat, table.play("use It").combat) == (0, 2)
    assert tended(row, lasting=[tool("lasting | every tag", "Hub")]).combat == 2
    assert tended(row, tool("play: starters count as bee", "Paint"), "Blank").combat == 2


@pytest.mark.parametrize(
    ("count", "found"),
    [
        ("bee card in hand", 2),
        ("other bee card in hand", 1),
        ("other card sharing a tag in play", 1),
        ("non bee card in play", 3),
        ("differently named card in hand", 3),
        ('"Coin" in hand', 2),
        ("card out", 1),
        ("card rivals have out", 2),
        ("card in draw pile", 10),
        ("other card you own", 16),
        ("card costing at least 4 in zone", 3),
        ("other card played this turn", 3),
        ("tool bought this turn", 1),
        ("threat beaten last turn", 1),
        ("tag among cards", 2),
        ("missing health", 3),
        ("recent damage", 2),
        ("earned honey", 4),
        ("honey you have", 7),
        ("rival ahead", 1),
        ("rival with more threats", 0),
        ("unspent purchase", 2),
        ("player", 2),
        ("card in garden deck", 20),
    ],
)
def test_counts(count, found):
    pond = tool("lasting", "Pond", purchase=3, tags="water")
    table = tended(
        *(ally(f"once: gain 1 combat per {count}", tags="bee"), BEE, "Coin", "Coin"),
        zone=MARKET,
        lasting=[pond],
        trophies=["Mole"],
        rivals=[{"lasting": [pond, pond], "earned_honey": 9}],
        **{"health": 7, "recent_damage": 2, "earned_honey": 4},
        **{"last_turn": ["beaten Mole"]},
    ).play("buy Rake")
    assert table.play(*table.choices("use")).combat == found


@pytest.mark.parametrize(
    ("words", "prices"),
    [
        ("tools cost 1 less", [4, 2, 8, 4]),
        ("cards costing at least 4 cost 2 more", [6, 3, 10, 4]),
        ("threats have 1 less strength", [4, 3, 8, 3]),
        ("discount all dearest cards by 3", [4, 3, 5, 4]),
        ("discount 2 different allies or tools by 1", [3, 2, 8, 4]),
    ],
)
def test_prices(words, prices):
    table = tended(ally(f"play: {words}"), zone=MARKET)
    assert table.play(*table.choices("choose")[:1]).prices() == prices


def test_up_to_picks_different_cards_and_may_stop():
    table = tended(ally("play: discount up to 3 chosen cards by 1"), zone=MARKET).play("choose Rake")
    assert table.choices() == ["choose Helper", "choose Hive", "decline"]


@pytest.mark.parametrize(
    ("lasts", "prices"), [("", [3, 3]), ("until your next turn", [5, 3]), ("for good", [5, 5])]
)
def test_durations(lasts, prices):
    table = tended(ally(f"play: tools cost 2 more {lasts}"), zone=["Rake", *["Palace"] * 4, "Rain"]).play(
        "end turn"
    )
    assert [table.prices()[0], table.idle().prices()[0]] == prices


def test_the_next_purchase_alone_is_cheaper():
    table = tended(ally("play: next card costs 2 less"), "Purse", zone=MARKET).play("buy Rake")
    assert (table.purchase, table.choices("buy")) == (3, [])


def test_a_price_can_follow_a_count():
    assert tended(
        "Rake", "Rake", zone=[boon("price: this costs 2 less per tool in hand", cost=5)]
    ).prices() == [1]


def test_an_earmarked_pool_is_spent_first_and_only_there():
    table = tended(ally("play: gain 4 purchase only for tools"), "Coin", zone=MARKET)
    assert (table.choices("buy"), table.play("buy Rake").purchase) == (["buy Rake"], 1)


def test_one_pool_can_pay_for_the_other():
    assert tended(ally("play: purchase pays for either"), "Purse", zone=MARKET).play("beat Mole").pools == (
        0,
        0,
    )
    assert tended("Purse", "Stick", zone=[threat("either pool", strength=3)]).play("beat It").pools == (2, 0)


def test_forbidding_boosting_and_doubling():
    assert tended("Purse", zone=[effect("zone: forbid tools"), *MARKET]).choices("buy") == ["buy Helper"]
    row = ally("play: other allies give 1 more combat | once: draw 1")
    assert tended(row, row, deck=["Helper"]).play("use It").combat == 4
    assert tended(ally("play: double combat"), tool("play: gain 2 combat", "Doer"), "Stick").combat == 6


def test_actions_and_buys_can_be_made_scarce():
    smith, mill = (
        ally("once pay 1 action: draw 1"),
        ally("once pay 1 action: gain 2 actions; gain 1 buy", "Mill"),
    )
    table = tended(smith, mill, *["Purse"] * 4, zone=MARKET, cards=[setting("buys a turn", 1)])
    assert table.copy().play("use It", "buy Rake").choices() == ["end turn"]
    assert table.play("use Mill", "use It", "buy Rake", "buy Helper").choices() == ["end turn"]


def test_choose_one_offers_only_what_could_be_done():
    table = tended(ally("play: choose one: gain 2 combat; or destroy 1 card; or heal 1"))
    assert (table.choices(), table.play("option 1").combat) == (["option 1", "option 3"], 2)


def test_honey_is_earned_computed_or_negative():
    grove = boon("score: worth 2 honey per 5 cards you own", "Grove")
    table = tended(
        ally("play: gain 3 honey | end: lose 1 honey"), discard=[grove, grove, boon(name="Weed", honey=-4)]
    )
    assert table.play("end turn").state.scores()[0] == 3 - 1 + 2 * 4 - 4
    sheet = KIT.final_score(table.game, table.state.position())
    assert {row.label: row.points[0] for row in sheet.rows if row.points[0]} == {
        "Boons": -4,
        "End-of-game abilities": 8,
        "Earned honey": 2,
    }


def test_an_extra_turn_cannot_earn_another():
    table = tended(tool("lasting | play: extra turn")).play("end turn")
    assert [table.turn, table.idle().turn] == [0, 1]


def test_what_is_kept_for_the_next_turn():
    table = next_turn(tended(ally("play: save 2 combat; draw 2 more next turn")))
    assert (table.combat, len(table.me.hand)) == (2, 7)


def test_a_threat_acts_once_as_it_arrives():
    table = tended(zone=[threat("when put out: lose 2 honey")]).play("end turn").idle()
    assert table.state.scores() == [-2, 0]


def test_a_die_gives_each_of_its_faces():
    row = ally("play: roll 3; gain X combat where X is that amount")
    assert {tended(row, seed=seed).combat for seed in range(12)} == {1, 2, 3}


def test_a_position_cannot_have_what_its_set_has_no_use_for():
    with pytest.raises(potager.BadInput, match=r"players\[0\].earned_honey: no card of this set"):
        marvin(earned_honey=3)
