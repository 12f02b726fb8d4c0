from tests.marvin.contest import (
    ABODES,
    CORNUCOPIA,
    DECAY,
    DROUGHT,
    FUNGUS,
    GNOME,
    SHEERS,
    ally,
    effect,
    health,
    marvin,
    tended,
    threat,
)

STUCK = ["Dragon", "Hive", "Palace", "Palace", "Palace", "Palace"]
SIEVE = ally("play: remove 1", name="Sieve")


def test_m3_each_kind_goes_to_its_own_pile():
    table = tended(*["Purse"] * 4, "Spade", zone=["Helper", "Rake", "Hive", "Mole", "Rain"])
    assert table.choices() == ["beat Mole", "buy Helper", "buy Hive", "buy Rake", "end turn"]
    table.play("buy Helper", "buy Rake", "buy Hive", "beat Mole")
    assert (table.me.discard, table.me.trophies) == (["Hive", "Rake", "Helper"], ["Mole"])
    assert table.play("end turn").garden_discard == ["Rain"]


def test_m3_one_pool_does_not_stand_in_for_the_other():
    assert tended("Purse", zone=["Mole"]).choices() == ["end turn"]
    assert tended("Spade", zone=["Helper"]).choices() == ["end turn"]


def test_m5_everyone_sees_the_same_and_nobody_the_order_of_a_deck():
    one = marvin("Purse", deck=["Coin", "Stick"], garden_deck=["Mole", "Hive"]).state
    other = marvin("Purse", deck=["Stick", "Coin"], garden_deck=["Rake", "Rain"], seed=2).state
    assert one.view(1) == other.view(1) == one.view(0) | {"seat": 1}
    assert (one.view(1)["players"][0]["hand"], one.view(1)["garden_deck"]) == (["Purse"], 2)


def test_m5_the_discard_pile_is_shuffled_only_when_a_draw_finds_the_deck_empty():
    five = marvin(rivals=[{"deck": ["Coin"] * 5, "discard": ["Stick"] * 4}]).idle().rival
    assert (five.hand, five.deck, five.discard) == (["Coin"] * 5, [], ["Stick"] * 4)
    three = marvin(rivals=[{"deck": ["Coin"] * 3, "discard": ["Stick"] * 4}]).idle().rival
    assert (three.hand, three.deck, three.discard) == (["Coin"] * 3 + ["Stick"] * 2, ["Stick"] * 2, [])


def test_m5_too_few_cards_make_a_short_hand_and_trophies_are_never_drawn():
    assert marvin(rivals=[{"deck": ["Coin"], "trophies": ["Mole"]}]).idle().rival.hand == ["Coin"]


def test_m6_pools_are_spent_in_any_order_and_cards_taken_are_not_replaced():
    table = tended("Purse", "Purse", "Spade", zone=["Helper", "Mole", "Rake", "Helper"])
    table.play("buy Rake", "beat Mole", "buy Helper")
    assert (table.zone, table.pools, table.choices()) == (["Helper"], (1, 0), ["end turn"])


def test_m6_what_is_left_is_lost():
    table = marvin("Purse", "Spade").idle(2).play("tend")
    assert (table.turn, table.pools) == (0, (0, 0))


def test_m6_each_copy_works_once():
    table = marvin(SHEERS, SHEERS, "Spade", zone=["Dragon"] * 3)
    assert table.outcomes(lambda end: end.zone.count("Dragon")) == {3, 2, 1}
    assert marvin(*["Purse"] * 6, zone=[DROUGHT, DROUGHT]).outcomes(health) == {6, 7, 8}


def test_m6_an_ability_works_again_next_turn():
    locusts = threat("once: gain 1 combat", strength=9)
    table = tended(zone=[locusts]).play("use It")
    assert table.choices("use") == []
    assert table.play("end turn", "tend").choices("use") == ["use It"]


def test_m6_discounts_stack_down_to_nothing_and_last_one_turn():
    table = tended(ABODES, ABODES, ABODES, "Spade", "Spade", "Spade", zone=["Hive"])
    table.play("use Humble Abodes", "use Humble Abodes (copy 2)")
    assert (table.prices(), table.choices()) == ([0], ["buy Hive", "end turn"])
    assert table.copy().play("buy Hive").purchase == 0
    assert table.play("end turn").prices()[0] == 8


def test_m7_the_zone_is_refilled_to_six_or_as_far_as_the_deck_goes():
    assert marvin(zone=["Mole"]).idle().zone == ["Mole"] + ["Palace"] * 5
    table = marvin(zone=["Mole", "Rain"], garden_deck=["Hive", "Rake"]).idle()
    assert (table.zone, table.garden_deck, table.garden_discard) == (["Mole", "Hive", "Rake"], [], ["Rain"])


def test_m7_the_next_players_inherit_a_zone_of_seven():
    table = marvin(zone=[CORNUCOPIA, *["Dragon"] * 5])
    assert len(table.idle().zone) == len(table.idle().zone) == 7


def test_m8_healing_is_offered_when_hurt_and_forced_at_nothing():
    assert marvin(health=10).choices() == ["tend"]
    assert marvin(health=9).choices() == marvin(health=1).choices() == ["heal", "tend"]
    assert marvin(health=0).choices() == ["heal"]


def test_m8_healing_skips_the_zones_changes_the_hands_abilities_and_removal():
    table = marvin(ABODES, SIEVE, zone=[DECAY, "Hive", CORNUCOPIA], health=5, discard=["Coin"]).play("heal")
    assert (table.turn, health(table), table.me.discard) == (1, 6, ["Sieve", ABODES, "Coin"])
    assert (table.zone, table.garden_discard) == (["Hive"] + ["Palace"] * 5, [CORNUCOPIA, DECAY])


def test_m8_effects_still_harm_and_heal_and_the_one_health_comes_last():
    def rested(start, *zone):
        return health(marvin("Purse", "Purse", zone=zone, health=start).play("heal"))

    assert rested(5, FUNGUS) == 4
    assert rested(5, "Rain") == 8
    assert rested(0, FUNGUS, DROUGHT) == rested(1, FUNGUS) == 1
    assert rested(9, "Rain") == 10


def test_m9_damage_and_healing_are_summed_before_they_are_clamped():
    def after(start, *zone):
        return health(marvin(ABODES, zone=zone, health=start).idle())

    assert after(10, FUNGUS) == 9
    assert after(10, "Rain", FUNGUS) == after(10) == 10
    assert after(1, FUNGUS, "Rain") == 2
    assert after(1, FUNGUS, DROUGHT, "Rain") == after(1, FUNGUS, DROUGHT) == 0


def test_m9_nothing_changes_before_step_six_and_only_for_the_player_whose_turn_it_is():
    table = tended(ABODES, zone=[FUNGUS], health=5)
    assert health(table) == 5
    assert table.play("end turn").idle().rival.health == 10


def test_m10_zone_changing_cards_resolve_from_left_to_right():
    deck = ["Hive", "Mole", "Palace"]
    assert tended(zone=[DECAY, CORNUCOPIA], garden_deck=deck).zone == [DECAY, CORNUCOPIA, "Hive", "Mole"]
    assert tended(zone=[CORNUCOPIA, DECAY], garden_deck=deck).zone == [CORNUCOPIA, DECAY, "Mole"]


def test_m10_those_brought_in_resolve_too_each_once_and_all_are_discarded():
    table = tended(zone=[CORNUCOPIA], garden_deck=[CORNUCOPIA, "Hive", DECAY, "Mole", "Rake", "Rake"])
    assert (table.zone, table.garden_deck) == ([CORNUCOPIA, CORNUCOPIA, DECAY, "Mole"], ["Rake", "Rake"])
    assert table.play("end turn").zone == ["Mole", "Rake", "Rake"]


def test_m10_one_drawn_later_resolves_at_once():
    table = tended(SHEERS, zone=["Dragon", "Hive"], garden_deck=[DECAY]).play("use Sheers", "choose Dragon")
    assert (table.zone, table.choices()) == ([DECAY], ["accept", "decline"])


def test_m10_one_discarded_before_its_turn_comes_does_nothing():
    table = tended(zone=[effect("zone: discard all effects"), CORNUCOPIA])
    assert (table.zone, len(table.garden_deck)) == ([], 20)


def test_m11_an_unbeaten_threat_stays_and_does_only_what_it_says():
    table = marvin(zone=["Mole", threat("end: damage 1", name="Wasps")]).idle().play("tend")
    assert (table.zone[:2], health(table)) == (["Mole", "Wasps"], 9)
    assert table.play("end turn").rival.health == 9
    assert health(tended("Stick", zone=[threat("end: damage 1")]).play("beat It", "end turn")) == 10


def test_m12_removing_needs_an_ability():
    assert marvin(discard=["Coin"]).idle().turn == 1


def test_m12_removing_is_optional_and_takes_from_the_pile_before_the_hand_joins_it():
    table = tended(SIEVE, "Purse", zone=["Helper"], discard=["Coin", "Coin"]).play("buy Helper", "end turn")
    assert table.choices() == ["remove Coin", "remove Helper", "stop removing"]
    assert table.copy().play("stop removing").me.removed == []
    table.play("remove Helper")
    assert (table.turn, table.me.removed, table.state.scores()) == (1, ["Helper"], [0, 0])


def test_m12_there_is_no_question_with_nothing_to_remove_and_the_gnome_cannot_go():
    assert marvin(SIEVE).idle().turn == marvin(SIEVE, discard=[GNOME]).idle().turn == 1


def test_m13_after_a_round_in_which_nothing_leaves_the_oldest_card_withers():
    table = marvin(zone=STUCK, rivals=[{}, {}])
    assert table.idle(2).garden_discard == []
    assert table.idle(1).garden_discard == table.idle(2).garden_discard == ["Dragon"]
    assert table.idle(1).garden_discard == ["Hive", "Dragon"]


def test_m13_any_card_leaving_starts_the_count_again():
    for leaver in ["Rain", GNOME]:
        assert "Dragon" in marvin(zone=[*STUCK, leaver]).idle(2).zone
    table = marvin(zone=[*STUCK, "Helper"], rivals=[{"deck": ["Purse"]}]).idle()
    assert "Dragon" in table.play("tend", "buy Helper", "end turn").idle().zone
    assert "Dragon" not in table.idle().zone


def test_m13_a_game_in_which_nobody_can_do_anything_ends():
    table = marvin(zone=STUCK, garden_deck=["Palace", GNOME, "Palace"])
    for _ in range(100):
        if not table.state.is_over:
            table.idle()
    assert table.state.is_over
