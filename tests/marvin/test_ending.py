from tests.marvin.contest import (
    ABODES,
    CORNUCOPIA,
    FUNGUS,
    GNOME,
    KIT,
    SETTINGS,
    Table,
    ally,
    card,
    health,
    marvin,
    tended,
)

# With two players the Gnome costs 8, needs 4 honey and is worth 6.
PRICE, HONEY = ["Purse", "Purse"], ["Mole", "Mole"]


def test_m14_the_gnome_takes_its_price_and_honey_from_trophies_alone():
    assert tended(*PRICE, zone=[GNOME], trophies=HONEY).choices("buy") == ["buy Golden Gnome"]
    assert tended("Purse", "Spade", "Spade", zone=[GNOME], trophies=HONEY).choices() == ["end turn"]
    assert tended(*PRICE, "Hive", zone=[GNOME], trophies=["Mole"], discard=["Hive"]).choices() == ["end turn"]


def test_m14_honey_won_this_turn_counts_and_is_not_spent():
    table = tended(*PRICE, "Spade", zone=[GNOME, "Mole"], trophies=["Mole"])
    table.play("beat Mole", "buy Golden Gnome")
    assert (table.me.discard, table.me.trophies, table.state.scores()) == ([GNOME], HONEY, [10, 0])


def test_m14_the_buyer_finishes_the_turn_and_nobody_gets_another():
    table = tended(*PRICE, "Purse", zone=[GNOME, "Helper", FUNGUS], trophies=HONEY).play("buy Golden Gnome")
    assert (table.state.is_over, table.state.winners()) == (False, [])
    table.play("buy Helper", "end turn")
    assert (table.state.is_over, health(table), table.state.winners(), table.choices()) == (True, 8, [0], [])


def test_m14_no_ability_discards_discounts_or_takes_the_gnome():
    sweeper = ally(
        "play: discount all cards by 9; discount chosen card by 9; mark up all cards by 1; "
        "take chosen card up to 99; discard chosen card; discard all cards"
    )
    table = tended(sweeper, ABODES, "Spade", zone=[GNOME], trophies=HONEY)
    assert (table.zone, table.prices(), table.choices()) == ([GNOME], [8], ["end turn"])


def test_m14_the_buyer_need_not_win():
    table = tended(*PRICE, zone=[GNOME], trophies=HONEY, rivals=[{"trophies": ["Dragon"] * 2}])
    assert table.play("buy Golden Gnome", "end turn").state.winners() == [1]


def test_m15_an_unbought_gnome_is_shuffled_back():
    def depth(seed):
        table = marvin(zone=[GNOME, *["Dragon"] * 6], garden_deck=["Hive"] * 3, seed=seed).idle()
        return table.garden_deck.index(GNOME)

    assert {depth(seed) for seed in range(30)} == {0, 1, 2, 3}
    assert GNOME in marvin(zone=[GNOME, *["Dragon"] * 6], health=5).play("heal").garden_deck


def test_m15_one_other_card_keeps_the_game_going():
    table = marvin(zone=[GNOME], garden_deck=["Hive"]).idle()
    assert (table.state.is_over, sorted(table.zone), table.garden_deck) == (False, [GNOME, "Hive"], [])
    assert table.idle().state.is_over


def test_m15_a_turn_that_leaves_the_deck_empty_is_the_last():
    assert marvin(zone=[GNOME], garden_deck=[]).idle().state.is_over
    assert marvin(zone=[GNOME], garden_deck=[], health=0).play("heal").state.is_over
    assert marvin(zone=[CORNUCOPIA], garden_deck=["Hive"]).idle().state.is_over
    assert not marvin(garden_deck=[GNOME]).idle().state.is_over


def test_m16_the_score_is_the_honey_on_every_card_owned():
    table = marvin("Helper", deck=["Hive"], discard=["Rake"], trophies=["Dragon"], removed=["Hive"], health=0)
    assert table.state.scores() == [14, 0]


def test_m17_the_gnome_breaks_a_tie_for_its_buyer():
    table = tended(*PRICE, zone=[GNOME], trophies=HONEY, rivals=[{"trophies": ["Mole"] * 5}])
    table.play("buy Golden Gnome", "end turn")
    assert (table.state.scores(), table.state.winners(), table.me.tie_break) == ([10, 10], [0], None)


def test_m17_otherwise_those_who_tie_each_add_a_card_from_a_fan():
    honey = {face.name: face.figures.get("honey", 0) for face in KIT.cards(marvin().game)}
    results = set()
    for seed in range(40):
        table = tended(
            *PRICE, zone=[GNOME], trophies=HONEY, rivals=[{"trophies": ["Dragon"] * 2}] * 2, seed=seed
        )
        table.play("buy Golden Gnome", "end turn")
        drawn = [table.seat(seat).tie_break for seat in (1, 2)]
        assert not {GNOME, "Blank", "Coin", "Stick"} & set(drawn)
        scores = table.state.scores()
        assert scores == [9, 18 + honey[drawn[0]], 18 + honey[drawn[1]]]
        assert table.state.winners() == [seat for seat in (1, 2) if scores[seat] == max(scores)]
        results.add(tuple(table.state.winners()))
    assert results == {(1,), (2,), (1, 2)}


def test_m17_a_second_tie_is_a_draw_with_a_smoothie():
    game = KIT.load({}, [*SETTINGS, card("starter", name="Blank", count=10), ally(count=9, honey=2)])
    table = Table(game, game.from_position({})).idle()
    assert (table.state.scores(), table.state.winners()) == ([2, 2], [0, 1])
    assert "smoothie" in KIT.presenter(table.state).score_sheet().notes[0]
