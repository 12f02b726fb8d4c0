"""Attacking, blocking and dying (N10 to N14)."""

import pytest

from tests.nabis.duel import cast, growing, heirloom, nabis, pesticide, plant, side, treatment


def dead(table):
    return tuple(sorted(table.me.compost)), tuple(sorted(table.rival.compost))


def test_there_is_one_attack_a_turn_with_cards_before_and_after():
    table = nabis(side("Sprout", "Oak", "Auto", hand=["Scorch", "Sativa"])).play("play Scorch").attack("Oak")
    assert (table.hp, table.me.tapped) == ((25, 19), ["Oak", "Auto"])
    assert table.choices() == ["end turn", "play Sativa"]
    assert table.idle(2).choices("attack") == ["attack with Oak", "attack with Sprout"]


def test_any_set_of_fighters_can_attack():
    table = nabis(side("Sprout", "Oak", "Sprout", "Spade", "Sativa"))
    assert table.outcomes(lambda end: 25 - end.hp[1]) == {0, 2, 3, 4, 5, 7}


def test_an_attack_that_has_begun_cannot_be_called_off():
    table = nabis(side("Sprout", "Oak", hand=["Sativa"])).play("attack with Sprout")
    assert table.choices() == ["attack", "attack with Oak"]


@pytest.mark.parametrize(
    ("attacker", "blocker", "lost"),
    [
        ("Sprout", "Sprout", (("Sprout",), ("Sprout",))),
        ("Oak", "Sprout", ((), ("Sprout",))),
        ("Sprout", "Oak", (("Sprout",), ())),
        ("Oak", "Oak", ((), ())),
        ("Aphid", "Aphid", (("Aphid",), ("Aphid",))),
    ],
)
def test_both_strike_at_once_and_nothing_spills_over(attacker, blocker, lost):
    table = nabis(side(attacker), side(blocker)).attack(attacker).play(f"block with {blocker}")
    assert (dead(table), table.hp, table.rival.tapped) == (lost, (25, 25), [])


def test_an_attacker_has_one_blocker_and_a_blocker_one_attacker():
    assert nabis(side("Oak"), side("Sprout", "Sprout")).outcomes(dead) == {((), ()), ((), ("Sprout",))}
    assert nabis(side("Oak", "Oak"), side("Rock")).attack("Oak", "Oak (copy 2)").outcomes(
        lambda end: end.hp[1]
    ) == {19, 22}


def test_each_attacker_is_met_by_the_blocker_chosen_for_it():
    table = nabis(side("Sprout", "Aphid", "Oak"), side("Sprout", "Oak")).attack("Sprout", "Aphid", "Oak")
    table.play("block with Oak", "no block", "block with Sprout")
    assert (dead(table), table.hp) == ((("Sprout",), ("Sprout",)), (25, 23))


def test_an_attacker_stays_blocked_when_its_blocker_leaves():
    table = nabis(side("Oak", "Auto", hand=["Snip"]), side("Sprout")).attack("Oak")
    table.play("pass", "block with Sprout", "play Snip", "choose enemy Sprout")
    assert (table.asked, table.hp) == ((0, "garden"), (25, 25))
    assert "damage" not in table.me.cards["Oak"]


def test_a_blocker_is_unhurt_when_its_attacker_leaves():
    table = nabis(side("Sprout"), side("Sprout", "Auto", hand=["Snip"])).attack("Sprout")
    table.play("pass", "block with Sprout", "play Snip", "choose enemy Sprout")
    assert dead(table) == (("Sprout",), ("Snip",))


def test_a_fighter_killed_before_blocks_does_not_block():
    table = nabis(side("Oak", "Auto", hand=["Snip"]), side("Sprout")).attack("Oak")
    assert table.play("play Snip", "choose enemy Sprout").hp == (25, 22)


def test_damage_adds_up_within_a_turn_but_not_across_turns():
    me = side("Auto", "Auto", hand=["Snip", "Snip"])
    snip = ["play Snip", "choose enemy Oak"]
    assert nabis(me, side("Oak")).play(*snip, *snip).rival.compost == ["Oak"]
    assert nabis(me, side("Oak")).play(*snip, "end turn", *snip).rival.garden == ["Oak"]


def test_combat_damage_and_a_treatment_add_up():
    table = nabis(side("Sprout", "Auto", hand=["Snip"]), side("Oak")).attack("Sprout")
    table.play("pass", "block with Oak", "pass", "play Snip", "choose enemy Oak")
    assert table.rival.compost == ["Oak"]


def test_a_boost_and_the_damage_that_it_withstood_end_together():
    table = nabis(side("Oak"), side("Sprout", "Sativa", hand=["Feed"])).attack("Oak")
    table.play("pass", "block with Sprout", "play Feed", "choose own Sprout")
    assert (table.me.compost, table.rival.figures) == (["Oak"], {"Sprout": "4/4"})
    assert table.idle().rival.figures == {"Sprout": "2/2"}


def test_toughness_given_for_blocking_saves_the_blocker():
    shield = pesticide("static: boost all your blocking fighters power 1 toughness 2")
    table = nabis(side("Oak"), side("Sprout", shield)).attack("Oak").play("block with Sprout")
    assert (table.me.cards["Oak"]["damage"], table.rival.figures) == (3, {"Sprout": "2/4"})
    assert table.idle().rival.figures == {"Sprout": "2/2"}


def test_no_toughness_is_death_and_no_power_is_no_damage():
    assert cast("weaken all plants toughness 2", side(), side("Sprout", "Oak")).rival.compost == ["Sprout"]
    table = cast("weaken all your plants power 5", side("Oak", "Sprout"), side("Rock"))
    table.attack("Oak", "Sprout").play("block with Rock")
    assert (table.hp, "damage" in table.rival.cards["Rock"]) == ((25, 25), False)
    table = cast("weaken all enemy plants power 5", side("Oak"), side("Rock"))
    assert "damage" not in table.attack("Oak").play("block with Rock").me.cards["Oak"]


def test_losing_a_lasting_boost_can_kill():
    prop = plant("static: boost all your other plants toughness 1", "Prop")
    table = cast("damage 2 to all enemy plants", side(), side(prop, "Sprout"))
    assert table.rival.compost == ["Sprout", "Prop"]


def test_drowsiness_ends_as_its_controllers_turn_starts():
    table = nabis(side(growing("Sprout", drowsy=True)), side(growing("Oak", drowsy=True))).idle()
    assert (table.me.cards["Sprout"]["drowsy"], table.rival.cards["Oak"]["drowsy"]) == (True, False)
    assert table.idle().choices("attack") == ["attack with Sprout"]


def test_counters_outlast_the_turn_and_their_heirloom_but_not_the_garden():
    bench = heirloom("once: counter 2 on chosen plant; destroy this")
    repot = treatment("play: return all plants to hand", "Repot")
    table = nabis(side("Sprout", bench, "Sativa", "Sativa", hand=[repot])).play("use It", "choose own Sprout")
    assert (table.idle(2).me.figures, table.me.compost) == ({"Sprout": "4/4"}, ["It"])
    assert table.play("play Repot", "play Sprout").me.figures == {"Sprout": "2/2"}


def test_a_fighting_pest_is_drowsy_and_is_no_plant():
    table = nabis(side("Indica", "Auto", hand=["Aphid", "Snip"])).play("play Aphid")
    assert table.choices() == ["end turn"]
    assert table.idle(2).attack("Aphid").play("pass", "pass").hp == (25, 23)


def test_pests_can_be_kept_from_blocking_and_still_attack_and_die():
    table = nabis(side("Aphid"), side("Aphid", "Oak"), pests_block=False).attack("Aphid")
    assert table.choices() == ["block with Oak", "no block"]
    assert table.play("block with Oak").me.compost == ["Aphid"]


def test_a_crowded_turn_has_few_states():
    table = nabis(side(*["Sprout"] * 5, "Auto", hand=["Snip"]), side(*["Sprout"] * 5))
    assert len(list(table.explore())) < 3000
