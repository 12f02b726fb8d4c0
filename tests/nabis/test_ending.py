"""Losing, drawing, and the limits that make every game end (N15, N17)."""

import pytest

from tests.nabis.duel import cast, heirloom, nabis, plant, side, treatment


def result(table):
    return table.state.is_over, table.state.winners()


@pytest.mark.parametrize(("hp", "ending"), [(4, (False, [])), (3, (True, [0])), (2, (True, [0]))])
def test_a_gardener_loses_at_no_hp(hp, ending):
    table = nabis(side("Oak"), side(hp=hp)).attack("Oak")
    assert (result(table), table.hp) == (ending, (25, hp - 3))


def test_the_log_ends_with_the_loss():
    assert nabis(side("Oak"), side(hp=3)).attack("Oak").log[-1] == "Bob ran out of HP."


def test_the_active_player_can_lose_to_a_treatment_before_damage():
    table = nabis(side("Oak", hp=3), side("Auto", hand=["Scorch"], hp=3)).attack("Oak").play("play Scorch")
    assert (result(table), table.choices(), table.rival.compost) == ((True, [1]), [], ["Scorch"])


def test_the_loss_comes_before_the_next_step():
    assert result(cast("damage 3 to you; heal 9", side(hp=3))) == (True, [1])


def test_an_empty_deck_loses_only_when_a_card_must_be_drawn():
    table = nabis(side(deck=[]), side(deck=["Rock"])).play("end turn")
    assert (result(table), table.rival.deck) == ((False, []), [])
    assert result(table.play("end turn")) == (True, [1])
    assert table.log[-1] == "Ann had no card to draw."


@pytest.mark.parametrize(
    ("effect", "winners"), [("draw 5", []), ("draw 6", [1]), ("opponent draws 6", [0]), ("mill 9", [])]
)
def test_a_card_can_draw_a_deck_dry(effect, winners):
    assert cast(effect).state.winners() == winners


def test_losing_together_is_a_draw():
    assert result(cast("damage 2 to both gardeners", side(hp=2), side(hp=1))) == (True, [0, 1])


def test_hp_can_rise_above_its_start():
    assert cast("heal 4").hp == (29, 25)


def test_a_player_plays_at_most_a_hundred_cards_a_turn():
    yoyo = plant("play: return this to hand", cost="free")
    table = nabis(side(hand=[yoyo])).play(*["play It"] * 100)
    assert table.choices() == ["end turn"]
    assert table.idle(2).choices("play") == ["play It"]


def test_the_other_player_has_the_same_limit():
    rival = side(hand=[treatment("play: heal 1", cost="free")] * 2, cards_played=99)
    assert nabis(side(), rival).play("end turn", "play It").choices() == ["pass"]


def test_a_card_that_keeps_coming_back_is_used_at_most_a_hundred_times():
    phoenix = plant("once: destroy this | dies: replant chosen plant")
    table = nabis(side(phoenix)).play(*["use It", "take It"] * 100)
    assert table.choices() == ["end turn"]
    assert table.idle(2).choices("use") == ["use It"]


def test_a_chain_stops_at_a_thousand_and_the_log_names_its_cards():
    table = cast("heal 1; draw 1 | play: draw 1", side(heirloom("when you heal: heal 1", "Echo")))
    assert (table.hp, table.me.hand, table.asked) == ((25 + 1 + 1000, 25), ["Rock"] * 2, (0, "garden"))
    assert table.log.count("A chain of 1000 triggers was stopped. It ran through Echo.") == 1


def test_a_chain_that_branches_stops_too_and_the_next_starts_afresh():
    echoes = [heirloom("when you heal: heal 1 | once: heal 1", name) for name in ("Echo", "Reply")]
    table = nabis(side(*echoes)).play("use Echo")
    assert table.hp[0] == 25 + 1001
    assert table.play("use Reply").hp[0] == 25 + 2002


@pytest.mark.parametrize(("size", "limit"), [(60, 200), (100, 200), (101, 202)])
def test_a_long_game_is_drawn(size, limit):
    rival = side("Oak", hand=["Rock"], compost=["Rock"] * (size - 7), hp=1)
    table = nabis(side(), rival, position={"turns_taken": limit - 2}).play("end turn")
    assert result(table) == (False, [])
    assert result(table.play("end turn")) == (True, [0, 1])
    assert table.log[-1] == f"The game is drawn after {limit} turns."
