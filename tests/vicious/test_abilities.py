"""Victory Cards and Vicious Victory Cards that act during play."""

import pytest

from tests.vicious.table import afflicted, me, payments, pays, plot, pollinated, rival, vicious

BUMBLES = "Mister Bumbles"
GNOMES = "Gnudist Gnomes"
BURIED = "Buried Competition"
MISERABLE = "Miserable Company"
APPLE = "Dubious Apple"
HAREMAN = "Hareman of the Gourd"
SEVEN_FRUIT = pays(*["fruit"] * 7)


@pytest.mark.parametrize("card", [BUMBLES, "Manure", "Terrarium", "Greenhouse"])
def test_an_ability_works_only_for_its_owner_and_not_while_afflicted(card):  # V19
    def usable(mine, theirs):
        table = vicious(
            me(won=mine, fruit=plot(7, wilds=1)), rival(won=["Shear Luck", *theirs], herb=1), token=1
        )
        return table.can(f"use {card}")

    assert usable([card], [])
    assert not usable([afflicted(card)], [])
    assert not usable([], [card])


def test_an_ability_works_as_soon_as_it_is_bought_or_cured():  # V19
    table = vicious(me(fruit=4, flower=3), rival(herb=1), piles=[BUMBLES]).buy(BUMBLES)
    assert table.can(f"use {BUMBLES}")
    table = vicious(me(hand=["Pollinator"], won=[afflicted(BUMBLES)], fruit=1), rival(herb=1))
    table.play("use Pollinator", f"put Pollinator on 1's {BUMBLES}", "retire Pestilence")
    assert table.can(f"use {BUMBLES}")


# Mister Bumbles


def test_mister_bumbles_trades_one_plant_for_another_once_a_turn():  # V20
    table = vicious(me(won=[BUMBLES], fruit=2), rival(herb=2)).play(
        f"use {BUMBLES}", "swap 1's fruit with 2's herb"
    )
    assert table.me.plots == table.rival.plots == {"fruit": 1, "herb": 1}
    assert not table.can(f"use {BUMBLES}")
    assert table.end_turn().end_turn().can(f"use {BUMBLES}")


def test_mister_bumbles_avoids_your_afflicted_plots_and_their_pollinated_ones():  # V11, V20
    table = vicious(
        me(won=[BUMBLES], fruit=pollinated(1), flower=afflicted(1), herb=1),
        rival(fruit=1, produce=afflicted(1), herb=pollinated(1)),
    )
    assert table.play(f"use {BUMBLES}").choices() == ["swap 1's fruit with 2's produce"]


def test_mister_bumbles_leaves_wild_blooms_behind():  # V9, V10
    table = vicious(me(won=[BUMBLES], fruit=plot(1, wilds=1)), rival(herb=plot(1, wilds=1)))
    assert table.play(f"use {BUMBLES}").choices() == ["swap 1's fruit with 2's herb"]
    table.play("swap 1's fruit with 2's herb")
    assert (table.me.plots, table.rival.plots, table.compost) == ({"herb": 1}, {"fruit": 1}, ["wild", "wild"])


# Gnudist Gnomes


@pytest.mark.parametrize(
    "move", ["buy Garden Gloves", "use Weedledee", "use Terrarium", "use Manure", f"use {BUMBLES}"]
)
def test_gnudist_gnomes_open_your_afflicted_plots(move):  # V21
    def can(gnomes):
        mine = me(
            hand=["Weedledee"], won=[gnomes, "Terrarium", "Manure", BUMBLES], fruit=afflicted(6, wilds=1)
        )
        return vicious(mine, rival(won=["Shear Luck"], herb=1), piles=["Garden Gloves"]).can(move)

    assert can(GNOMES)
    assert not can(afflicted(GNOMES))


# Manure


def test_manure_takes_an_unpollinated_card_markers_and_all():  # V17
    table = vicious(
        me(won=["Manure"], fruit=8), rival(won=[afflicted("Terrarium"), pollinated("Shear Luck")])
    )
    assert table.play("use Manure", *SEVEN_FRUIT).choices() == ["take Terrarium from 2"]
    table.play("take Terrarium from 2")
    assert (table.me.won, table.me.plots) == (["Manure", afflicted("Terrarium")], {"fruit": 1})
    assert table.rival.won == [pollinated("Shear Luck")]


def test_manure_takes_seven_from_one_plot_wild_blooms_included():  # V20
    table = vicious(me(won=["Manure"], fruit=6, herb=plot(5, wilds=2)), rival(won=["Terrarium"]))
    assert payments(table.play("use Manure")) == [pays(*["herb"] * 5, *["wild as herb"] * 2)]


def test_manure_never_mixes_two_plots():
    table = vicious(me(won=["Manure"], fruit=7, herb=7), rival(won=["Terrarium"]))
    assert payments(table.play("use Manure")) == [SEVEN_FRUIT, pays(*["herb"] * 7)]


def test_manure_takes_no_discount_and_needs_a_card_to_take():  # V20
    assert not vicious(me(hand=["Herbalist"], won=["Manure"], fruit=6, herb=1), rival(won=["Terrarium"])).can(
        "use Manure"
    )
    assert not vicious(me(won=["Manure"], fruit=7), rival(won=[pollinated("Terrarium")])).can("use Manure")


def test_manure_works_again_in_the_same_turn():
    table = vicious(me(won=["Manure"], fruit=14), rival(won=["Terrarium", "Shear Luck"]))
    table.play("use Manure", *SEVEN_FRUIT, "take Terrarium from 2")
    assert table.play("use Manure", *SEVEN_FRUIT, "take Shear Luck from 2").rival.won == []


# Terrarium


def test_terrarium_turns_a_wild_bloom_into_three_plants_once_a_turn():
    table = vicious(
        me(won=["Terrarium"], fruit=afflicted(1, wilds=1), flower=1, herb=plot(1, wilds=2)),
        rival(),
        plant_deck=["fruit", "wild", "produce"],
    )
    assert table.play("use Terrarium").choices() == ["pay wild as herb"]
    table.play("pay wild as herb")
    assert (table.me.hand, table.compost) == (["fruit", "produce", "wild"], ["wild"])
    assert not table.can("use Terrarium")
    assert table.end_turn().end_turn().can("use Terrarium")


def test_terrarium_draws_what_there_is():  # V6
    hoard = rival(fruit=plot(18, wilds=7), produce=18, flower=18, herb=17)
    table = vicious(me(won=["Terrarium"], herb=plot(1, wilds=1)), hoard)
    assert table.play("use Terrarium", "pay wild as herb").me.hand == ["wild"]


# Greenhouse


def test_greenhouse_waits_for_the_last_turn():  # V25
    table = vicious(
        me(won=["Greenhouse", "Manure"], fruit=6), rival(won=["Terrarium"]), piles=["Garden Gloves"]
    )
    assert not table.can("use Greenhouse")
    assert table.buy("Garden Gloves").choices() == ["end turn", "use Greenhouse"]


def test_greenhouse_swaps_itself_for_an_unpollinated_card():  # V17
    theirs = rival(won=[afflicted("Terrarium"), pollinated("Manure")])
    table = vicious(me(won=[pollinated("Greenhouse"), "Shear Luck"]), theirs, token=1).play("use Greenhouse")
    assert table.choices() == ["swap 1's Greenhouse with 2's Terrarium"]
    table.play("swap 1's Greenhouse with 2's Terrarium")
    assert table.me.won == ["Shear Luck", afflicted("Terrarium")]
    assert table.rival.won == [pollinated("Manure"), pollinated("Greenhouse")]


def test_greenhouse_works_once_in_a_turn_and_again_for_its_next_owner():  # V25
    table = vicious(
        me(won=["Greenhouse", "Manure"], fruit=7), rival(won=["Terrarium", "Shear Luck"]), token=0
    )
    table.play("use Greenhouse", "swap 1's Greenhouse with 2's Terrarium")
    assert table.copy().end_turn().can("use Greenhouse")
    assert table.play("use Manure", *SEVEN_FRUIT, "take Greenhouse from 2").choices() == ["end turn"]


# Buried Competition (V23)


def test_buried_competition_allows_planting_or_harvesting_each_turn():
    table = vicious(
        me(hand=["herb", "herb", "Wormsworth"], won=[BURIED], fruit=6),
        rival(),
        piles=["Garden Gloves", "Manure"],
    )
    planted = table.copy().play("plant herb")
    assert planted.choices() == ["discard Wormsworth", "end turn", "plant herb"]
    assert planted.end_turn().end_turn().can("use Wormsworth")
    assert table.play("use Wormsworth", "pay fruit", "take fruit").choices() == ["end turn"]


def test_buying_buried_competition_is_already_a_harvest():
    table = vicious(me(hand=["herb"], produce=5), rival(), piles=[BURIED]).buy(BURIED)
    assert table.choices() == ["end turn"]


def test_free_specialists_are_neither_and_pestilence_lifts_buried_competition():  # V13, V19
    table = vicious(me(hand=["herb", "Pestilence", "Bird Bath", "Weedledee"], won=[BURIED], fruit=1), rival())
    table.play("use Bird Bath", "put Bird Bath on 1's fruit", "plant herb")
    assert not table.can("use Weedledee")
    assert table.play("use Pestilence", f"put Pestilence on 1's {BURIED}").can("use Weedledee")


# Miserable Company (V24)


@pytest.mark.parametrize("card", ["Landscaper", "Mother Nature", BUMBLES, "Bird Bath"])
def test_miserable_company_opens_your_pollinated_plots(card):
    def reaches(company):
        mine = me(won=[card], fruit=2, herb=2) if card == BUMBLES else me(hand=[card], fruit=2, herb=2)
        table = vicious(mine, rival(won=[company], herb=pollinated(2)))
        if not table.can(f"use {card}"):
            return False
        table.play(f"use {card}")
        table.play(*table.choices("pay fruit"))
        return any(move.endswith(("2's herb", "herb from 2")) for move in table.choices())

    assert reaches(MISERABLE)
    assert not reaches(afflicted(MISERABLE))


def test_miserable_company_lets_landscaper_take_from_your_own_pollinated_plot():  # V17
    table = vicious(me(hand=["Landscaper"], won=[MISERABLE], herb=pollinated(2)), rival())
    assert table.play("use Landscaper", "pay herb").choices() == ["take herb from 1"]


def test_miserable_company_does_not_admit_pestilence_or_expose_victory_cards():
    table = vicious(
        me(hand=["Pestilence", HAREMAN], won=[pollinated("Manure")], fruit=pollinated(1)),
        rival(won=[pollinated(MISERABLE)], herb=pollinated(2)),
    )
    assert table.choices("use") == []


# Dubious Apple (V25)


def test_dubious_apple_is_taken_for_a_whole_plot():  # V9, V10, V11
    table = vicious(
        me(fruit=1, herb=afflicted(2, wilds=1, bird_bath=True)),
        rival(won=[APPLE], herb=pollinated(1)),
        token=1,
    )
    assert table.play(f"use {APPLE}").choices() == ["give fruit to 2", "give herb to 2"]
    table.play("give herb to 2")
    assert (table.me.won, table.me.plots) == ([APPLE], {"fruit": 1})
    assert (table.rival.won, table.rival.plots) == ([], {"herb": pollinated(3, wilds=1)})
    assert sorted(table.retired) == ["Bird Bath", "Pestilence"]


@pytest.mark.parametrize(
    ("mine", "theirs", "token"),
    [
        (me(fruit=1), rival(won=[APPLE]), None),
        (me(fruit=1), rival(won=[afflicted(APPLE)]), 1),
        (me(fruit=1), rival(won=[pollinated(APPLE)]), 1),
        (me(), rival(won=[APPLE]), 1),
        (me(won=[APPLE], fruit=1), rival(herb=1), 1),
    ],
    ids=["before the last turn", "Afflicted", "Pollinated", "with no Plot", "by its owner"],
)
def test_when_dubious_apple_cannot_be_taken(mine, theirs, token):
    assert vicious(mine, theirs, token=token).choices() == ["end turn"]


def test_dubious_apple_is_taken_once_in_a_turn_but_can_be_taken_back():
    table = vicious(
        me(hand=[HAREMAN], fruit=1, herb=2), rival(won=[APPLE]), rival(won=["Manure"]), token=2
    ).play(f"use {APPLE}", "give fruit to 2")
    table.play(f"use {HAREMAN}", "pay herb", f"swap 1's {APPLE} with 3's Manure")
    assert not table.can(f"use {APPLE}")
    assert table.end_turn().can(f"use {APPLE}")
