"""The seven questions at the end of the rules summary, in its order."""

from tests.nabis.duel import growing, nabis, side


def test_only_one_canna_is_added_in_a_turn():
    table = nabis(side(hand=["Sativa", "Auto", "Auto"])).play("play Auto")
    assert table.choices() == ["end turn"]
    assert table.idle(2).choices("play") == ["play Auto", "play Sativa"]


def test_a_drowsy_plant_blocks_but_does_not_attack():
    table = nabis(side("Sativa", hand=["Sprout"]), side("Oak")).play("play Sprout")
    assert table.choices() == ["end turn"]
    table.play("end turn").attack("Oak")
    assert table.me.cards["Sprout"]["drowsy"]
    assert table.choices() == ["block with Sprout", "no block"]


def test_an_attacker_is_still_tapped_when_it_would_block():
    table = nabis(side("Sprout"), side("Oak")).attack("Sprout").play("no block", "end turn")
    assert table.attack("Oak").hp == (22, 23)
    assert nabis(side("Oak"), side(growing("Sprout", tapped=True))).attack("Oak").hp == (25, 22)


def test_damage_does_not_outlast_the_turn():
    table = nabis(side("Sprout"), side("Oak")).attack("Sprout").play("block with Oak")
    assert table.rival.cards["Oak"]["damage"] == 2
    assert "damage" not in table.idle().rival.cards["Oak"]
    assert table.rival.figures == {"Oak": "3/4"}


def test_a_treatment_is_played_in_the_middle_of_the_other_turn_and_composted():
    table = nabis(side("Sprout"), side("Auto", hand=["Snip"])).attack("Sprout")
    table.play("play Snip", "choose enemy Sprout")
    assert (table.hp, table.me.compost, table.rival.compost) == ((25, 25), ["Sprout"], ["Snip"])


def test_pesticides_and_pests_without_figures_stay_and_never_fight():
    table = nabis(side("Sativa", "Indica", hand=["Spray", "Mould"]), side("Oak"))
    table.play("play Spray", "play Mould", "end turn").attack("Oak")
    assert table.hp == (22, 25)
    assert table.idle().me.garden == ["Sativa", "Indica", "Spray", "Mould"]
    assert table.choices() == ["end turn"]


def test_the_hand_is_composted_down_to_seven_by_choice():
    table = nabis(side(hand=["Oak"] * 7 + ["Snip", "Rock"]), side(hand=["Rock"] * 9)).play("end turn")
    assert table.choices() == ["compost Oak", "compost Rock", "compost Snip"]
    table.play("compost Rock", "compost Oak")
    assert (table.turn, table.me.hand, table.me.compost) == (1, ["Oak"] * 6 + ["Snip"], ["Oak", "Rock"])
    assert len(table.rival.hand) == 10
