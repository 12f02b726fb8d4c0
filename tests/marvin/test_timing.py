"""What still resolves, and what is offered (M19)."""

import pytest

from tests.marvin.contest import ally, tended, threat


@pytest.mark.parametrize("limit", ["", "once "])
def test_a_trigger_outlives_its_card(limit):
    wasp = threat(f"{limit}when you buy card: damage 1", "Wasp")
    table = tended("Purse", zone=[ally("buy: discard all threats"), wasp]).play("buy It")
    assert (table.zone, table.damage) == ([], 1)


def test_a_limit_that_is_used_up_stays_so_when_its_card_leaves():
    zone = ["Rake", ally("buy: discard all threats"), threat("once when you buy card: damage 1", "Wasp")]
    assert tended("Purse", zone=zone).play("buy Rake", "buy It").damage == 1


@pytest.mark.parametrize("health", [0, 1])
def test_harm_is_offered_only_while_a_rival_has_health_to_lose(health):
    table = tended(ally("once: damage 1 to rivals; draw 1"))
    position = table.state.position()
    position["players"][1]["health"] = health
    table.state = table.game.from_position(position)
    assert bool(table.choices("use")) == bool(health)
