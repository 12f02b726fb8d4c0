"""The Specialists that are paid for and then act."""

import pytest

from tests.vicious.table import afflicted, me, plot, pollinated, rival, vicious

HAREMAN = "Hareman of the Gourd"
PAID = ["Beebeard", "Botanist", "Curmudgeon", HAREMAN, "Landscaper", "Mother Nature", "Wormsworth"]
PAID += ["Weedledee", "Weedledum"]


def using(card, mine, *others, **position):
    """The table just after `card` has been played and paid for with one more Produce."""
    mine = mine | {"hand": [card, *mine["hand"]], "plots": mine["plots"] | {"produce": plot(1)}}
    return vicious(mine, *others, **position).play(f"use {card}", "pay produce")


@pytest.mark.parametrize("card", PAID)
def test_a_specialist_costs_any_one_plant_and_is_retired(card):  # V2
    table = vicious(
        me(hand=[card], won=["Manure"], fruit=2, flower=afflicted(1), herb=plot(1, wilds=1)),
        rival(hand=["fruit"], won=["Terrarium"], fruit=1),
        retired=["Florist"],
    )
    assert table.play(f"use {card}").choices() == ["pay fruit", "pay herb", "pay wild as herb"]
    table.play("pay wild as herb")
    assert (table.compost, table.choices("pay")) == (["wild"], [])
    while not table.can("end turn"):
        table.play(table.choices()[0])
    assert (table.retired[0], card in table.me.hand) == (card, False)


@pytest.mark.parametrize("card", [card for card in PAID if card != "Wormsworth"])
def test_a_specialist_needs_something_to_do_once_paid_for(card):  # V12
    table = vicious(me(hand=[card], herb=1), rival(banned=["plant", "harvest"]))
    assert table.choices("use") == []


# Botanist and Wormsworth


def test_botanist_takes_any_retired_specialist_to_play_at_once():
    table = using("Botanist", me(herb=1), rival(), retired=["Florist", "Weedledee", "Pollinator"])
    assert table.choices() == ["take Florist", "take Pollinator", "take Weedledee"]  # V16: not itself
    table.play("take Weedledee", "use Weedledee", "pay herb", "ban 2")
    assert table.retired == ["Weedledee", "Botanist", "Florist", "Pollinator"]


def test_botanist_may_take_another_botanist():  # V16
    assert using("Botanist", me(), rival(), retired=["Botanist"]).play("take Botanist").me.hand == [
        "Botanist"
    ]


def test_botanist_may_take_the_marker_that_its_own_payment_retired():  # V9, V12
    table = vicious(me(hand=["Botanist"], fruit=1, herb=pollinated(1)), rival())
    assert table.play("use Botanist").choices() == ["pay herb"]
    assert table.play("pay herb").choices() == ["take Pollinator"]


def test_wormsworth_takes_any_two_cards_from_the_compost():
    table = using("Wormsworth", me(), rival(), compost=["herb", "fruit", "wild"])
    assert table.choices() == ["take fruit", "take herb", "take produce", "take wild"]  # V16
    assert table.play("take wild").choices() == ["take fruit", "take herb", "take produce"]
    assert table.play("take fruit").me.hand == ["fruit", "wild"]
    assert (table.compost, table.choices("plant")) == (["produce", "herb"], ["plant fruit"])


def test_wormsworth_takes_one_card_if_that_is_all_there_is():  # V12, V16
    table = using("Wormsworth", me(), rival()).play("take produce")
    assert table.choices() == ["end turn", "plant produce"]


# Curmudgeon


def test_curmudgeon_chooses_a_gardener_and_a_back_for_each_card():  # V15
    table = using("Curmudgeon", me(), rival(hand=["fruit", "Botanist"]), rival(hand=["herb"]), rival())
    assert table.choices() == ["steal plant from 2", "steal plant from 3", "steal specialist from 2"]
    table.play("steal specialist from 2", "steal plant from 3")
    assert [table.seat(seat).hand for seat in range(3)] == [["Botanist", "herb"], ["fruit"], []]


def test_curmudgeon_takes_a_random_card_among_those_with_that_back():  # V15
    victim = rival(hand=["fruit", "herb", "wild", "Botanist"])
    tables = [using("Curmudgeon", me(), victim, seed=seed).play("steal plant from 2") for seed in range(20)]
    assert {table.me.hand[0] for table in tables} == {"fruit", "herb", "wild"}


def test_curmudgeon_takes_one_card_if_that_is_all_there_is():  # V12
    table = using("Curmudgeon", me(), rival(hand=["herb"])).play("steal plant from 2")
    assert table.choices() == ["end turn", "plant herb"]


def test_curmudgeons_victim_resupplies_only_after_their_next_turn():
    table = using("Curmudgeon", me(), rival(hand=["herb"] * 5))
    table.play("steal plant from 2", "steal plant from 2").end_turn()
    assert (table.turn, len(table.rival.hand)) == (1, 3)
    assert len(table.end_turn().rival.hand) == 5


# Hareman of the Gourd


def test_hareman_swaps_between_any_two_gardens_but_not_a_rivals_pollinated_card():  # V17
    table = using(
        HAREMAN,
        me(won=[pollinated("Manure")]),
        rival(won=[afflicted("Terrarium"), pollinated("Greenhouse")]),
        rival(won=["Shear Luck"]),
    )
    assert table.choices() == [
        "swap 1's Manure with 2's Terrarium",
        "swap 1's Manure with 3's Shear Luck",
        "swap 2's Terrarium with 3's Shear Luck",
    ]
    table.play("swap 1's Manure with 2's Terrarium")
    assert table.me.won == [afflicted("Terrarium")]
    assert table.rival.won == [pollinated("Greenhouse"), pollinated("Manure")]


def test_hareman_takes_nothing_without_giving():
    assert not vicious(me(hand=[HAREMAN], herb=1), rival(won=["Manure", "Terrarium"])).can(f"use {HAREMAN}")


# Landscaper


def test_landscaper_takes_from_any_plot_that_is_not_pollinated():  # V17
    table = using(
        "Landscaper", me(fruit=1, herb=pollinated(1)), rival(flower=pollinated(3), herb=afflicted(1))
    )
    assert table.choices() == ["take fruit from 1", "take herb from 2"]


def test_landscaper_moves_one_or_two_plants():  # V12
    table = using("Landscaper", me(), rival(fruit=3, herb=1)).play("take fruit from 2")
    assert table.choices() == ["stop", "take fruit from 2", "take herb from 2"]  # Never the same Plant twice.
    assert table.copy().play("stop").me.plots == {"fruit": 1}
    table.play("take herb from 2")
    assert (table.me.plots, table.rival.plots) == ({"fruit": 1, "herb": 1}, {"fruit": 2})
    assert table.can("end turn")


def test_a_moved_plant_keeps_its_category_and_avoids_a_rivals_pollinated_plot():  # V11
    table = using(
        "Landscaper", me(fruit=pollinated(1)), rival(fruit=1), rival(fruit=pollinated(1)),
        rival(fruit=afflicted(1)), rival(herb=1),
    )  # fmt: skip
    assert table.play("take fruit from 2").choices() == [
        "give fruit to 1",
        "give fruit to 4",
        "give fruit to 5",
    ]
    assert table.play("give fruit to 5").seat(4).plots == {"fruit": 1, "herb": 1}


def test_landscaper_cannot_move_a_wild_bloom_but_can_strand_one():  # V9, V10
    table = using("Landscaper", me(), rival(fruit=afflicted(1, wilds=2, bird_bath=True)))
    assert table.choices() == ["take fruit from 2"]
    table.play("take fruit from 2")
    assert (table.me.plots, table.rival.plots) == ({"fruit": 1}, {})
    assert table.compost == ["wild", "wild", "produce"]
    assert sorted(table.retired) == ["Bird Bath", "Landscaper", "Pestilence"]


def test_a_plot_that_landscaper_empties_and_refills_keeps_its_wild_bloom_and_marker():  # V9
    table = using("Landscaper", me(fruit=afflicted(1, wilds=1)), rival(), rival(fruit=1))
    table.play("take fruit from 1", "give fruit to 2", "take fruit from 3", "give fruit to 1")
    assert table.me.plots == {"fruit": afflicted(1, wilds=1)}


def test_landscaper_moves_the_bird_bath_instead_of_plants():
    table = using("Landscaper", me(fruit=1, herb=1), rival(fruit=plot(2, bird_bath=True), herb=pollinated(1)))
    assert not table.copy().play("take fruit from 2").choices("take Bird Bath")
    table.play("take Bird Bath from 2's fruit")
    assert table.choices() == ["put Bird Bath on 1's fruit", "put Bird Bath on 1's herb"]  # V11
    table.play("put Bird Bath on 1's herb")
    assert (table.me.plots["herb"], table.choices()) == (plot(1, bird_bath=True), ["end turn"])


def test_a_pollinator_protects_the_bird_bath():
    table = using("Landscaper", me(herb=1), rival(fruit=pollinated(2, bird_bath=True)))
    assert table.choices() == ["take herb from 1"]


# Mother Nature


def test_mother_nature_swaps_two_existing_plots_of_one_category():  # V17
    table = using(
        "Mother Nature",
        me(fruit=pollinated(1), flower=1, herb=1),
        rival(fruit=afflicted(2), flower=pollinated(2), produce=2),
        rival(produce=3),
    )
    assert table.choices() == ["swap 1's fruit with 2's fruit", "swap 2's produce with 3's produce"]


def test_mother_nature_moves_everything_on_the_plots():  # V10, V17
    mine, theirs = pollinated(1), afflicted(2, wilds=3, bird_bath=True)
    table = using("Mother Nature", me(fruit=mine), rival(fruit=theirs)).play("swap 1's fruit with 2's fruit")
    assert (table.me.plots, table.rival.plots) == ({"fruit": theirs}, {"fruit": mine})


def test_mother_nature_cannot_be_paid_with_the_only_plot_she_could_swap():  # V12
    table = vicious(me(hand=["Mother Nature"], fruit=1, herb=1), rival(fruit=5))
    assert table.play("use Mother Nature").choices() == ["pay herb"]


# Weedledee and Weedledum (V13)


@pytest.mark.parametrize(("card", "ban"), [("Weedledee", "plant"), ("Weedledum", "harvest")])
def test_a_weedle_bans_another_gardener_for_their_next_turn(card, ban):
    table = using(card, me(), rival(), rival(), rival(banned=[ban]))
    assert table.choices() == ["ban 2", "ban 3"]
    table.play("ban 3").end_turn().end_turn()
    assert (table.turn, table.seat(2).banned) == (2, [ban])
    assert table.end_turn().seat(2).banned == []


def test_both_bans_can_hold_at_once():
    assert using("Weedledum", me(), rival(banned=["plant"])).play("ban 2").rival.banned == [
        "plant",
        "harvest",
    ]


def test_no_planting_keeps_even_wormsworths_cards_in_the_hand():
    table = using("Wormsworth", me(hand=["wild"], banned=["plant"], herb=1), rival(), compost=["herb"])
    assert table.play("take herb", "take produce").choices() == ["end turn"]


def test_no_planting_still_lets_plants_be_moved_in():
    table = using("Landscaper", me(banned=["plant"]), rival(fruit=1)).play("take fruit from 2")
    assert table.me.plots == {"fruit": 1}


def test_no_harvesting_leaves_only_what_is_free():
    def choices(banned):
        mine = me(
            hand=["herb", "Pollinator", "Landscaper"], won=["Manure", "Terrarium", "Mister Bumbles"],
            banned=banned, fruit=plot(7, wilds=1),
        )  # fmt: skip
        table = vicious(mine, rival(won=["Shear Luck"], herb=1), piles=["Garden Gloves", "Old Dirt Bag"])
        return set(table.choices())

    assert choices([]) - choices(["harvest"]) == {
        "buy Garden Gloves", "use Landscaper", "use Manure", "use Terrarium",
    }  # fmt: skip
    assert {"plant herb", "use Pollinator", "use Mister Bumbles"} <= choices(["harvest"])
