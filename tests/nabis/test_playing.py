"""Paying for cards and playing them (N4 to N9)."""

import pytest

from tests.nabis.duel import card, growing, heirloom, nabis, plant, side, treatment

TAPPED_AUTO = growing("Auto", tapped=True)


@pytest.mark.parametrize(
    ("canna", "color"), [("Sativa", "green"), ("Indica", "black"), ("Hybrid", "blue"), ("Auto", "red")]
)
def test_each_canna_pays_for_its_own_colour_alone(canna, color):
    hand = [plant(name=each, cost=f"1 {each}") for each in ("green", "black", "blue", "red")]
    assert nabis(side(canna, hand=hand)).choices("play") == [f"play {color}"]


def test_a_cost_taps_just_what_it_asks_for():
    table = nabis(side("Sativa", "Indica", "Sativa", "Auto", hand=["Oak", "Oak", "Sprout"])).play("play Oak")
    assert (table.me.tapped, table.choices("play")) == (["Sativa", "Auto"], ["play Sprout"])


def test_a_canna_pays_in_the_turn_that_it_is_added():
    table = nabis(side(hand=["Sativa", "Sprout"]))
    assert table.choices("play") == ["play Sativa"]
    assert table.play("play Sativa", "play Sprout").me.garden == ["Sativa", "Sprout"]


def test_a_canna_of_another_name_pays_in_its_colour():
    wild = card("canna", "play: heal 1", "Wild", color="red")
    assert nabis(side(hand=[wild, "Scorch"])).play("play Wild", "play Scorch").hp == (26, 22)


def test_any_is_paid_from_what_the_colours_leave():
    dear = plant(cost="1 green, 2 any")
    assert nabis(side("Sativa", "Auto", hand=[dear])).choices("play") == []
    assert nabis(side("Auto", "Auto", "Auto", hand=[dear])).choices("play") == []
    table = nabis(side("Auto", "Sativa", "Hybrid", hand=[dear])).play("play It")
    assert (table.me.tapped, table.me.garden[-1]) == (["Auto", "Sativa", "Hybrid"], "It")


def test_each_way_to_pay_any_has_one_spelling_and_can_be_finished():
    table = nabis(side("Sativa", "Sativa", "Indica", "Auto", hand=[plant(cost="2 any")]))
    assert table.copy().play("play It").choices() == ["pay black", "pay green"]
    assert table.copy().play("play It", "pay green").choices() == ["pay black", "pay green", "pay red"]
    assert table.play("play It", "pay black").me.tapped == ["Indica", "Auto"]


def test_the_other_player_pays_any_for_a_treatment():
    rival = side("Sativa", "Auto", hand=[treatment("play: heal 1", cost="1 any")])
    table = nabis(side(), rival).play("end turn", "play It")
    assert (table.state.to_move, table.choices()) == (1, ["pay green", "pay red"])
    assert table.play("pay red").hp == (25, 26)


def test_only_the_active_player_untaps():
    table = nabis(side("Auto", hand=["Scorch", "Scorch"]), side(TAPPED_AUTO)).play("play Scorch", "end turn")
    assert (table.me.tapped, table.rival.tapped) == (["Auto"], [])
    assert table.play("end turn").me.tapped == []
    assert table.hp == (25, 22)


def test_a_window_is_for_treatments_alone():
    hand = ["Sativa", "Sprout", "Spade", "Aphid", "Spray", "Scorch"]
    garden = ["Sativa", "Indica", "Auto", "Oak", heirloom("once: heal 1")]
    assert nabis(side(*garden, hand=hand)).attack("Oak").choices() == ["pass", "play Scorch"]
    assert nabis(side(), side(*garden, hand=hand)).play("end turn").choices() == ["pass", "play Scorch"]


def test_the_windows_of_a_whole_turn():
    table = nabis(
        side("Auto", "Oak", hand=["Sativa"]), side("Auto", "Rock", hand=["Rock"]), position={"turn": 1}
    )
    table.play("end turn", "pass")
    asked = []
    moves = ["pass", "play Sativa", "pass", "attack with Oak", "attack", "pass", "pass", "no block"]
    for move in [*moves, "pass", "pass", "pass", "end turn", "pass"]:
        asked.append(table.asked)
        table.play(move)
    assert asked == [
        (1, "after_draw"),
        (0, "garden"),
        (1, "after_play"),
        (0, "garden"),
        (0, "attackers"),
        (0, "after_attackers"),
        (1, "after_attackers"),
        (1, "blockers"),
        (0, "after_blockers"),
        (1, "after_blockers"),
        (1, "after_damage"),
        (0, "garden"),
        (1, "before_discard"),
    ]


def test_windows_in_combat_alternate_until_both_pass_in_a_row():
    armed = {"hand": ["Scorch"] * 3}
    table = nabis(side("Oak", *["Auto"] * 3, **armed), side(*["Auto"] * 3, **armed)).attack("Oak")
    for seat, move in [(0, "pass"), (1, "play Scorch"), (0, "play Scorch"), (1, "pass"), (0, "pass")]:
        assert table.asked == (seat, "after_attackers")
        table.play(move)
    assert table.asked == (0, "after_blockers")


def test_one_window_is_enough_for_several_treatments():
    table = nabis(side(), side("Auto", "Auto", hand=["Scorch"] * 2))
    assert table.play("end turn", "play Scorch", "play Scorch").hp == (19, 25)


def test_a_treatment_cannot_be_answered_before_it_resolves():
    table = nabis(side("Auto", hand=["Snip"]), side("Sativa", "Sprout", hand=["Feed", "Rock"]))
    table.play("play Snip", "choose enemy Sprout")
    assert (table.asked, table.rival.compost, table.choices()) == ((1, "after_play"), ["Sprout"], ["pass"])


@pytest.mark.parametrize(
    ("garden", "hand", "has_free", "opens"),
    [
        (["Auto"], ["Rock"], False, True),
        (["Auto"], [], False, False),
        ([TAPPED_AUTO, "Oak"], ["Scorch"], False, False),
        ([], ["Rock"], True, True),
        (["Auto"], [], True, False),
    ],
)
def test_a_window_opens_on_public_facts_alone(garden, hand, has_free, opens):
    cards = [treatment("play: heal 1", cost="free") if has_free else plant(cost="free")]
    table = nabis(side(), side(*garden, hand=hand), cards=cards).play("end turn")
    assert (table.phase == "before_discard") == opens


@pytest.mark.parametrize(
    ("held", "theirs", "is_playable"),
    [
        (treatment("play: damage 1 to chosen plant"), ["Aphid", "Spade"], False),
        (treatment("play: damage 1 to chosen plant"), ["Oak"], True),
        (treatment("play: draw 1; destroy chosen your plant"), ["Oak"], False),
        (treatment("play: may destroy chosen plant"), [], True),
        (treatment("play: destroy all plants"), [], True),
        (treatment("play: damage 1 to chosen target"), [], True),
        (treatment("play: recover chosen card"), [], False),
        (treatment("play: destroy chosen plant if at most 5 hp"), [], True),
        (treatment("play if no cards in hand: destroy chosen plant"), [], False),
        (treatment("play if at least 1 card in hand: destroy chosen plant"), [], True),
        (plant("play: destroy chosen enemy plant"), [], False),
        (plant("play: counter 1 on chosen plant"), [], True),
        (plant("play: counter 1 on chosen other plant"), [], False),
        (plant("play: destroy chosen pest if at least 1 your plant"), [], False),
        (plant("play: destroy chosen pest if at least 2 your plants"), [], True),
        (plant("attack: destroy chosen pest"), [], True),
    ],
)
def test_a_card_that_needs_a_target_waits_for_one(held, theirs, is_playable):
    assert bool(nabis(side("Sativa", hand=[held]), side(*theirs)).choices("play")) == is_playable


def test_a_turn_with_nothing_to_do_still_opens_with_a_decision():
    table = nabis().play("end turn")
    assert (table.asked, table.choices()) == ((1, "garden"), ["end turn"])


def test_cards_that_are_just_alike_are_one_option():
    odd = [growing("Sprout", **{key: 1}) for key in ("counters", "damage")] + [growing("Sprout", tapped=True)]
    table = nabis(side("Auto", hand=["Snip", "Snip"]), side("Sprout", "Sprout", *odd))
    assert table.choices("play") == ["play Snip"]
    copies = ["", " (copy 3)", " (copy 4)", " (copy 5)"]
    assert table.play("play Snip").choices() == [f"choose enemy Sprout{copy}" for copy in copies]
