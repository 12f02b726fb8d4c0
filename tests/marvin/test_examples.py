"""The rulebook's four worked examples and its two Zone-changing cards, as the built-in set has them (M4)."""

import pytest

from tests.marvin.contest import (
    ABODES,
    CORNUCOPIA,
    DECAY,
    DROUGHT,
    FUNGUS,
    GNOME,
    SHEERS,
    health,
    marvin,
    tended,
    threat,
)


def test_sheers_discards_a_card_for_two_combat_and_draws_another():
    table = tended(SHEERS, zone=["Dragon", "Hive"], garden_deck=["Helper", "Palace"])
    assert table.pools == (0, 2)
    table.play("use Sheers", "choose Dragon")
    assert (table.zone, table.garden_discard, table.pools) == (["Hive", "Helper"], ["Dragon"], (0, 0))


def test_sheers_may_then_go_to_the_discard_pile():
    table = tended(SHEERS, zone=["Dragon"]).play("use Sheers")
    assert table.choices() == ["accept", "decline"]
    assert table.copy().play("accept").me.discard == [SHEERS]
    assert table.play("decline").me.hand == [SHEERS]


def test_sheers_combat_can_be_spent_on_a_threat_instead():
    table = tended(SHEERS, zone=[threat(name="Aphid", strength=2), "Hive"]).play("beat Aphid")
    assert (table.me.trophies, table.choices()) == (["Aphid"], ["end turn"])


def test_sheers_does_not_work_again_for_two_more_combat():
    table = marvin(SHEERS, "Spade", zone=["Dragon"] * 3)
    assert table.outcomes(lambda end: end.zone.count("Dragon")) == {3, 2}


def test_sheers_leaves_effects_and_the_gnome_alone():
    assert tended(SHEERS, zone=[DROUGHT, "Rain", GNOME]).choices() == ["end turn"]
    table = tended(SHEERS, zone=[DROUGHT, GNOME, "Helper", "Rake", "Hive", "Mole"]).play("use Sheers")
    assert table.choices() == ["choose Helper", "choose Hive", "choose Mole", "choose Rake"]


def test_a_damaging_card_drawn_by_sheers_may_be_discarded_and_is_not_replaced():
    table = tended(SHEERS, zone=["Dragon"], garden_deck=[FUNGUS, "Hive", "Palace"]).play("use Sheers")
    assert (table.choices(), table.state.view(1)["scouted"]) == (["keep", "turn away"], FUNGUS)
    assert health(table.copy().play("keep", "decline", "end turn")) == 8
    table.play("turn away", "decline")
    assert (table.zone, table.garden_discard) == ([], [FUNGUS, "Dragon"])
    assert health(table.play("end turn")) == 10


@pytest.mark.parametrize("drawn", ["Rain", "Mole", GNOME, threat("end: damage 1", name="Wasps")])
def test_any_other_card_drawn_by_sheers_comes_in(drawn):
    table = tended(SHEERS, zone=["Dragon"], garden_deck=[drawn]).play("use Sheers")
    assert (len(table.zone), table.garden_deck, table.choices()) == (1, [], ["accept", "decline"])


def test_sheers_works_with_nothing_left_to_draw():
    table = tended(SHEERS, zone=["Dragon"], garden_deck=[]).play("use Sheers", "decline")
    assert (table.zone, table.garden_discard) == ([], ["Dragon"])


def test_humble_abodes_restores_one_health_and_fills_no_pool():
    table = tended(ABODES, health=5)
    assert table.pools == (0, 0)
    assert health(table.play("end turn")) == 6


def test_humble_abodes_takes_five_off_one_boon_for_three_combat():
    table = tended(ABODES, "Spade", "Stick", "Stick", "Purse", zone=["Hive", "Hive", "Helper"])
    table.play("use Humble Abodes")
    assert table.choices() == ["choose Hive", "choose Hive (copy 2)"]
    table.play("choose Hive (copy 2)")
    assert (table.prices(), table.pools) == ([8, 3, 4], (4, 3))
    assert table.choices("use") == []  # Neither ten off this boon, nor five off the other.


def test_what_is_left_after_humble_abodes_can_still_be_spent():
    zone = ["Hive", threat(name="Slug", strength=3), "Helper"]
    table = tended(ABODES, "Spade", "Stick", "Stick", "Purse", "Purse", zone=zone)
    table.play("use Humble Abodes", "buy Hive", "beat Slug", "buy Helper")
    assert (table.me.discard, table.me.trophies, table.pools) == (["Helper", "Hive"], ["Slug"], (1, 0))


@pytest.mark.parametrize(
    ("purses", "spades", "healths"),
    [(0, 0, {8}), (1, 1, {8}), (2, 0, {8, 9}), (0, 2, {8, 9}), (2, 2, {8, 9}), (4, 0, {8, 9})],
)
def test_dangerous_drought_is_eased_once_for_eight_of_one_pool(purses, spades, healths):
    assert marvin(*["Purse"] * purses, *["Spade"] * spades, zone=[DROUGHT]).outcomes(health) == healths


@pytest.mark.parametrize(
    ("purses", "spades", "healths"),
    [(0, 0, {8}), (1, 0, {8, 9}), (0, 1, {8, 9}), (2, 0, {8, 9, 10}), (0, 2, {8, 9, 10}), (1, 1, {8, 9, 10})],
)
def test_black_spot_fungus_is_eased_for_four_of_either_pool_a_point(purses, spades, healths):
    assert marvin(*["Purse"] * purses, *["Spade"] * spades, zone=[FUNGUS]).outcomes(health) == healths


def test_black_spot_fungus_takes_no_mixed_point_and_eases_no_other_card():
    assert marvin("Coin", "Coin", "Stick", "Stick", zone=[FUNGUS]).outcomes(health) == {8}
    table = tended("Purse", "Purse", "Purse", zone=[FUNGUS, DROUGHT])
    table.play(*["use Black Spot Fungus (4 purchase)"] * 2)
    assert table.choices() == ["end turn"]
    assert health(table.play("end turn")) == 8


def test_death_and_decay_discards_allies_tools_and_boons():
    table = tended(zone=["Helper", DECAY, "Rake", "Hive", "Mole", GNOME, "Rain"])
    assert table.zone == [DECAY, "Mole", GNOME, "Rain"]


def test_cornucopia_draws_two_more_cards():
    table = tended(zone=[CORNUCOPIA], garden_deck=["Hive", "Mole", "Rake"])
    assert (table.zone, table.garden_deck) == ([CORNUCOPIA, "Hive", "Mole"], ["Rake"])
