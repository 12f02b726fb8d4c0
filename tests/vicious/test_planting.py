"""Planting, harvesting, and buying Victory Cards with or without discounts."""

import pytest

from tests.vicious.table import afflicted, me, payments, pays, plot, pollinated, rival, vicious

PIXIES = "Nefairyous Pixies"  # 3 herb, 3 flower
DIRT = "Old Dirt Bag"  # 3 fruit, 3 produce
GLOVES = "Garden Gloves"  # 3 fruit, 3 any


def shop(garden, piles=(PIXIES, DIRT), **position):
    return vicious(garden, rival(), piles=piles, **position)


def test_a_plant_goes_to_the_plot_of_its_category_in_your_own_garden():
    table = vicious(me(hand=["fruit", "herb", "herb"], herb=1), rival(fruit=1))
    assert table.choices() == ["end turn", "plant fruit", "plant herb"]
    table.play("plant herb", "plant fruit")
    assert (table.me.plots, table.me.hand) == ({"fruit": 1, "herb": 2}, ["herb"])


def test_a_wild_bloom_goes_in_any_plot_that_exists():
    assert vicious(me(hand=["wild"]), rival(fruit=1)).choices("plant") == []
    table = vicious(me(hand=["wild"], fruit=1, herb=1), rival())
    assert table.choices("plant") == ["plant wild as fruit", "plant wild as herb"]
    assert table.play("plant wild as herb").me.plots == {"fruit": 1, "herb": plot(1, wilds=1)}


def test_an_afflicted_plot_can_be_planted_in():  # V11
    table = vicious(me(hand=["herb", "wild"], herb=afflicted(1)), rival())
    assert table.play("plant herb", "plant wild as herb").me.plots == {"herb": afflicted(2, wilds=1)}


def test_buying_composts_the_cost_and_uncovers_the_next_card():
    table = shop(me(herb=4, flower=3), victory_piles=[[PIXIES, "Manure"], [DIRT]]).buy(PIXIES)
    assert (table.me.won, table.me.plots) == ([PIXIES], {"herb": 1})
    assert sorted(table.compost) == ["flower"] * 3 + ["herb"] * 3
    assert table.victory_piles[0][0] == "Manure"


def test_only_the_top_of_each_pile_is_for_sale():  # V4
    table = shop(me(fruit=6, produce=6, flower=6, herb=6), victory_piles=[[PIXIES, GLOVES], [DIRT]])
    assert table.choices("buy") == [f"buy {PIXIES}", f"buy {DIRT}"]


@pytest.mark.parametrize(
    "garden",
    [me(herb=2, flower=9), me(hand=["herb"], herb=2, flower=3), me(herb=afflicted(3), flower=3)],
    ids=["the wrong category", "a hand", "an Afflicted Plot"],
)
def test_what_cannot_pay(garden):
    assert shop(garden).choices("buy") == []


def test_planting_and_harvesting_go_in_any_order_as_often_as_you_like():
    table = shop(me(hand=["herb", "fruit"], fruit=2, produce=3, flower=3, herb=2))
    table.play("plant herb").buy(PIXIES).play("plant fruit").buy(DIRT)
    assert (table.me.won, table.turn) == ([PIXIES, DIRT], 0)


def test_the_buyer_chooses_between_plants_and_wild_blooms():  # V9
    table = shop(me(flower=3, herb=plot(3, wilds=1))).play(f"buy {PIXIES}", *pays(*["flower"] * 3))
    assert payments(table) == [pays("herb", "herb", "herb"), pays("herb", "herb", "wild as herb")]


def test_a_cost_is_paid_at_once_so_the_last_plant_does_not_strand_its_wild_blooms():  # V9
    table = shop(me(flower=3, herb=plot(1, wilds=2))).buy(PIXIES)
    assert (table.me.won, table.me.plots, table.compost.count("wild")) == ([PIXIES], {}, 2)


def test_lone_wild_blooms_are_composted_and_an_empty_plot_retires_what_was_on_it():  # V9
    table = shop(me(flower=3, herb=pollinated(3, wilds=2, bird_bath=True)))
    table.play(f"buy {PIXIES}", *pays("flower", "flower", "flower", "herb", "herb", "herb"))
    assert (table.me.plots, table.compost.count("wild")) == ({}, 2)
    assert sorted(table.retired) == ["Bird Bath", "Pollinator"]


@pytest.mark.parametrize(
    ("other", "after"),
    [
        (5, [["Terrarium", "Shear Luck"], [DIRT, "Manure", "Greenhouse"]]),
        (2, [["Manure"], [DIRT]]),
        (1, [[], [DIRT]]),
    ],
)
def test_an_emptied_pile_takes_the_bottom_half_of_the_other(other, after):  # V4
    cards = [DIRT, "Manure", "Greenhouse", "Terrarium", "Shear Luck"]
    gone = [*cards[other:], GLOVES, "Carnivorous Plants", "Balmy Weather", "Snail-Eating Ducks"]
    gone += ["Mister Bumbles", "Gnudist Gnomes", "Fabulous Fungi", "Enchanted Garden"]
    table = vicious(
        me(flower=3, herb=3),
        rival(won=gone),
        victory_piles=[[PIXIES], cards[:other]],
        options={"vicious_victories": False, "victories_to_end": 14},
    )
    assert table.buy(PIXIES).victory_piles == after


@pytest.mark.parametrize(
    ("card", "category"),
    [("Bumpkin", "produce"), ("Great Aunt Bev", "fruit"), ("Florist", "flower"), ("Herbalist", "herb")],
)
def test_each_discount_costs_one_plant_of_its_category(card, category):  # V2, V14
    wanted, *needed = (
        (DIRT, "fruit", "produce") if category in ("flower", "herb") else (PIXIES, "flower", "herb")
    )
    four = dict.fromkeys(needed, 2)
    table = shop(me(hand=[card], **four, **{category: 1}))
    table.play(f"buy {wanted}", f"use {card}")
    [way] = payments(table)
    table.play(*way)
    assert (table.me.won, table.me.plots, table.retired) == ([wanted], {}, [card])
    assert shop(me(hand=[card], **four, **{category: afflicted(1)})).choices("buy") == []


def test_the_rulebooks_three_ways_to_pay_a_discounted_cost():
    table = shop(me(hand=["Bumpkin"], produce=1, flower=4, herb=4)).play(f"buy {PIXIES}", "use Bumpkin")
    ways = [(way.count("pay herb"), way.count("pay flower")) for way in payments(table)]
    assert sorted(ways) == [(1, 3), (2, 2), (3, 1)]


def test_a_discount_needs_a_purchase():  # V14
    assert shop(me(hand=["Herbalist"], herb=2)).choices() == ["discard Herbalist", "end turn"]


def test_a_discounts_own_cost_is_extra():  # V14
    assert shop(me(hand=["Herbalist"], herb=2, flower=2)).choices("buy") == []
    assert shop(me(hand=["Herbalist"], herb=2, flower=3)).choices("buy") == [f"buy {PIXIES}"]


def test_a_discount_is_optional_and_lasts_for_one_card():  # V14
    table = shop(me(hand=["Herbalist"], fruit=2, produce=2, flower=3, herb=3))
    assert table.copy().buy(PIXIES).me.hand == ["Herbalist"]
    table.play(f"buy {PIXIES}", "use Herbalist", *pays("flower", "flower", "herb", "herb", "herb"))
    assert not table.can(f"buy {DIRT}")


def test_discounts_add_up_and_the_cost_stops_at_zero():  # V14
    table = shop(
        me(hand=["Great Aunt Bev", "Bumpkin", "Florist"], fruit=2, produce=1, flower=1), ["Garden Decor"]
    )
    table.play("buy Garden Decor", "use Great Aunt Bev", "use Bumpkin", "use Florist")
    assert payments(table) == [pays("fruit", "produce", "flower")]
