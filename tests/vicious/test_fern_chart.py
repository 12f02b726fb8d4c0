"""Each line and priority of Fern's Specialist chart (V38)."""

import pytest

from tests.vicious.table import afflicted, fern, marked, me, plot, pollinated, solo

HAREMAN = "Hareman of the Gourd"
PIXIES = "Nefairyous Pixies"  # 3 herb, 3 flower
DIRT = "Old Dirt Bag"  # 3 fruit, 3 produce


def draws(card, you, her, then="Weedledum", **position):
    """Fern plants nothing, empties a one-Fruit Plot, and draws `card`. `then` is her second try."""
    her = her | {"banned": ["plant"], "plots": her["plots"] | {"fruit": plot(1)}}
    return solo(you, her, turn=1, specialist_deck=[card, then], **position)


def bath(plants, **rest):
    return plot(plants, bird_bath=True, **rest)


@pytest.mark.parametrize(
    ("card", "you", "her"),
    [
        ("Curmudgeon", me(), fern()),
        ("Landscaper", me(herb=pollinated(2, bird_bath=True)), fern(herb=2)),
        ("Mother Nature", me(herb=2), fern(herb=2)),
        ("Mother Nature", me(herb=5), fern(flower=2)),
        ("Mother Nature", me(herb=pollinated(5)), fern(herb=2)),
        ("Mother Nature", me(herb=afflicted(5)), fern(herb=2)),
        ("Mother Nature", me(herb=5), fern(herb=pollinated(2))),
        ("Mother Nature", me(herb=5), fern(herb=afflicted(2))),
        (HAREMAN, me(won=["Manure"]), fern()),
        (HAREMAN, me(won=[pollinated("Manure")]), fern(won=["Terrarium"])),
        ("Botanist", me(), fern(herb=2)),
        ("Herbalist", me(), fern(herb=4)),
        ("Bird Bath", me(herb=1), fern()),
        ("Weedledee", me(banned=["plant"]), fern()),
        ("Beebeard", me(herb=afflicted(1)), fern(herb=pollinated(2))),
        ("Pollinator", me(herb=1), fern(won=["Manure"], herb=pollinated(2))),
        ("Pestilence", me(won=["Manure"], flower=afflicted(1), herb=pollinated(1)), fern(herb=2)),
    ],
)
def test_a_specialist_that_she_cannot_use_is_retired_and_replaced(card, you, her):
    table, untouched = draws(card, you, her), solo(you, her)
    assert table.retired == ["Weedledum", card]
    assert (table.me.plots, table.fern.plots) == (untouched.me.plots, untouched.fern.plots)


def test_she_tries_twice_or_with_no_redraw_once():
    assert draws("Curmudgeon", me(), fern(), then=HAREMAN).retired == [HAREMAN, "Curmudgeon"]
    assert draws("Curmudgeon", me(), fern(), variations=["no_redraw"]).retired == ["Curmudgeon"]


@pytest.mark.parametrize(("card", "ban"), [("Weedledee", "plant"), ("Weedledum", "harvest")])
def test_her_weedles_ban_your_next_turn_and_cost_her_nothing(card, ban):  # V13
    table = draws(card, me(), fern(herb=2), then="Florist")
    assert (table.me.banned, table.retired, table.fern.plots) == ([ban], [card], {"herb": 2})


@pytest.mark.parametrize(
    ("hand", "plots", "compost", "retired"),
    [
        (["herb", "Florist"], {"herb": 1}, ["fruit"], ["Curmudgeon", "Florist"]),
        (["wild", "flower"], {"flower": 1}, ["wild", "fruit"], ["Curmudgeon"]),
        (["herb"], {"herb": 1}, ["fruit"], ["Curmudgeon"]),
    ],
)
def test_her_curmudgeon(hand, plots, compost, retired):
    table = draws("Curmudgeon", me(hand=hand), fern())
    assert (table.me.hand, table.fern.plots, table.compost, table.retired) == ([], plots, compost, retired)


def test_her_curmudgeon_takes_two_cards_at_random():
    you = me(hand=["herb", "flower", "Florist"])
    kept = {tuple(draws("Curmudgeon", you, fern(), seed=seed).me.hand) for seed in range(20)}
    assert kept == {("herb",), ("flower",), ("Florist",)}


def wormsworth(compost, **position):
    """She plants five Produce, harvests her one Fruit, and draws Wormsworth."""
    return solo(
        me(), fern(fruit=1, flower=3, herb=2), turn=1, compost=compost,
        plant_deck=["produce"] * 5, specialist_deck=["Wormsworth", "Weedledum"], **position,
    )  # fmt: skip


def test_her_wormsworth_plants_the_top_two_but_for_her_harvest_and_wild_blooms():
    table = wormsworth(["wild", "flower", "wild", "produce", "herb"])
    assert table.fern.plots == {"produce": 6, "flower": 4, "herb": 2}
    assert table.compost == ["fruit", "wild", "wild", "herb"]


def test_her_wormsworth_takes_as_many_as_there_are():  # V12
    assert wormsworth(["flower"]).fern.plots == {"produce": 5, "flower": 4, "herb": 2}
    assert wormsworth(["wild"]).retired == ["Weedledum", "Wormsworth"]


def test_your_weedledee_stops_her_wormsworth():  # V13
    assert draws("Wormsworth", me(), fern(), compost=["herb", "herb"]).retired == ["Weedledum", "Wormsworth"]


def test_smart_wormsworth_digs_for_a_victory_card():
    compost = ["produce", "produce", "flower", "herb"]
    assert wormsworth(compost, piles=[DIRT, PIXIES]).fern.won == []
    assert wormsworth(compost, piles=[DIRT, PIXIES], variations=["smart_wormsworth"]).fern.won == [PIXIES]


def test_her_landscaper_prefers_your_bird_bath():
    table = draws("Landscaper", me(flower=5, herb=bath(1)), fern(produce=3, herb=pollinated(2)))
    assert table.me.plots == {"flower": 5, "herb": 1}
    assert table.fern.plots == {"produce": 3, "herb": pollinated(2, bird_bath=True)}


@pytest.mark.parametrize(
    ("you", "taken", "left"),
    [
        (me(flower=3, herb=4), {"herb": 2}, {"flower": 3, "herb": 2}),
        (me(flower=3, herb=3), {"flower": 2}, {"flower": 1, "herb": 3}),  # V33
        (
            me(flower=afflicted(3), herb=pollinated(4)),
            {"flower": 2},
            {"flower": afflicted(1), "herb": pollinated(4)},
        ),
        (me(flower=2, herb=plot(1, wilds=2)), {"herb": 1}, {"flower": 2}),  # V10
        (me(herb=bath(3)), {"herb": 2}, {"herb": bath(1)}),  # She has no Plot for the Bird Bath.
        (me(won=["Miserable Company"], herb=pollinated(3)), {"herb": 2}, {"herb": pollinated(1)}),  # V24
    ],
)
def test_her_landscaper_otherwise_takes_two_from_your_largest_unpollinated_plot(you, taken, left):
    table = draws("Landscaper", you, fern())
    assert (table.fern.plots, table.me.plots) == (taken, left)


def test_she_buys_again_after_a_specialist():  # V35
    table = draws("Landscaper", me(herb=2), fern(flower=3, herb=1), piles=[PIXIES, DIRT])
    assert (table.fern.won, table.fern.plots) == ([PIXIES], {})


def test_her_mother_nature_takes_the_best_net_gain():
    table = draws(
        "Mother Nature", me(produce=7, flower=bath(3, wilds=2), herb=5), fern(produce=5, flower=2, herb=2)
    )
    assert table.fern.plots == {"produce": 5, "flower": bath(3, wilds=2), "herb": 2}
    assert table.me.plots == {"produce": 7, "flower": 2, "herb": 5}


def test_her_hareman_swaps_at_random_for_an_unpollinated_card():
    you = me(won=["Manure", "Greenhouse", pollinated("Shear Luck")])
    her = fern(won=["Terrarium", PIXIES])
    tables = [draws(HAREMAN, you, her, seed=seed) for seed in range(25)]
    assert {(table.me.won[-1], table.fern.won[-1]) for table in tables} == {
        (given, taken) for given in ("Terrarium", PIXIES) for taken in ("Manure", "Greenhouse")
    }


def test_her_botanist_pays_for_the_top_retired_card_from_her_smallest_plot():
    table = draws("Botanist", me(), fern(flower=3, herb=2), retired=["Weedledee", "Pollinator"])
    assert (table.me.banned, table.fern.plots) == (["plant"], {"flower": 3, "herb": 1})
    assert (table.retired, table.fern.face_down) == (["Botanist", "Weedledee", "Pollinator"], 0)


def test_her_botanist_sets_a_useless_card_aside_unpaid_and_tries_the_next():
    table = draws("Botanist", me(), fern(herb=2), retired=["Curmudgeon", "Pollinator"])
    assert (table.fern.plots, table.retired) == ({"herb": pollinated(2)}, ["Botanist", "Curmudgeon"])


@pytest.mark.parametrize(
    ("retired", "variations"),
    [(["Curmudgeon", HAREMAN, "Pollinator"], []), (["Curmudgeon", "Pollinator"], ["no_redraw"])],
)
def test_her_turn_is_done_when_her_botanist_runs_out_of_tries(retired, variations):
    table = draws("Botanist", me(), fern(herb=2), retired=retired, variations=variations)
    assert (table.fern.plots, table.retired) == ({"herb": 2}, ["Botanist", *retired])


def test_her_botanist_rejects_what_she_cannot_pay_for():
    assert draws("Botanist", me(), fern(herb=afflicted(2)), retired=["Weedledee"]).me.banned == []


def test_her_botanist_pays_for_a_discount_only_once():
    table = draws(
        "Botanist", me(), fern(produce=2, flower=2, herb=2), retired=["Bumpkin"], piles=[PIXIES, DIRT]
    )
    assert (table.fern.won, table.fern.plots) == ([PIXIES], {"produce": 1})


@pytest.mark.parametrize(
    ("card", "wanted", "before", "after"),
    [
        ("Bumpkin", PIXIES, {"produce": 2, "flower": 1, "herb": 3}, {"produce": 1}),
        ("Florist", PIXIES, {"flower": 2, "herb": 4}, {"herb": 1}),
        ("Herbalist", "Shear Luck", {"produce": 2, "flower": 4, "herb": 2}, {"flower": 2, "herb": 1}),
    ],
)
def test_her_discount_drops_icons_she_cannot_pay_and_then_any_icons(card, wanted, before, after):
    table = draws(card, me(), fern(**before), piles=[DIRT, wanted])
    assert (table.fern.won, table.fern.plots, table.retired) == ([wanted], after, [card])


def test_her_discount_needs_its_own_plant():
    def buys(fruit):
        her = fern(banned=["plant"], fruit=fruit, produce=1, flower=2, herb=2)
        return solo(
            me(), her, turn=1, specialist_deck=["Great Aunt Bev", "Weedledum"], piles=[PIXIES, DIRT]
        ).fern.won

    assert (buys(2), buys(afflicted(2))) == ([PIXIES], [])


@pytest.mark.parametrize(
    ("her", "category"),
    [
        (fern(produce=5, flower=pollinated(2), herb=pollinated(3)), "herb"),
        (fern(produce=2, flower=3, herb=3), "flower"),
    ],
)
def test_her_bird_bath_goes_on_her_largest_pollinated_plot_or_else_her_largest(her, category):
    plots = draws("Bird Bath", me(), her).gardeners[1]["plots"]
    assert [name for name in plots if plots[name]["bird_bath"]] == [category]


@pytest.mark.parametrize(
    ("her", "category", "after"),
    [
        (fern(produce=5, flower=afflicted(3), herb=bath(2)), "herb", pollinated(2, bird_bath=True)),
        (fern(produce=5, flower=afflicted(2), herb=afflicted(3)), "herb", pollinated(3)),
        (fern(flower=afflicted(2), herb=bath(3, pollinators=1)), "flower", pollinated(2)),
        (fern(produce=2, flower=3, herb=3), "flower", pollinated(3)),
        (fern(flower=pollinated(5), herb=2), "herb", pollinated(2)),
    ],
)
def test_her_pollinator_goes_on_her_bird_bath_then_pestilence_then_her_largest_plot(her, category, after):
    assert draws("Pollinator", me(), her).fern.plots[category] == after


def test_displaced_pestilence_comes_to_you_or_is_retired():
    assert draws("Pollinator", me(herb=1), fern(flower=afflicted(2))).me.plots == {"herb": afflicted(1)}
    assert draws("Pollinator", me(herb=pollinated(1)), fern(flower=afflicted(2))).retired == ["Pestilence"]


@pytest.mark.parametrize(
    ("you", "category", "after"),
    [
        (me(fruit=5, herb=bath(1)), "herb", afflicted(1, bird_bath=True)),
        (me(fruit=2, herb=bath(5, pollinators=1)), "fruit", afflicted(2)),
        (me(fruit=pollinated(5), produce=afflicted(4), flower=2, herb=3), "herb", afflicted(3)),
        (me(fruit=3, produce=3), "fruit", afflicted(3)),
    ],
)
def test_her_pestilence_goes_on_your_bird_bath_then_your_largest_unmarked_plot(you, category, after):
    assert draws("Pestilence", you, fern()).me.plots[category] == after


def test_her_pestilence_seeks_an_unmarked_plot_even_when_markers_stack():  # V31
    table = draws("Pestilence", me(fruit=afflicted(5), herb=1), fern(), options={"stacked_markers": True})
    assert table.me.plots == {"fruit": afflicted(5), "herb": afflicted(1)}


def test_she_harvests_from_a_neutral_plot():  # V31
    her = fern(banned=["plant"], herb=marked(3, 1, 1))
    table = solo(me(), her, turn=1, options={"stacked_markers": True})
    assert (table.fern.face_down, len(table.specialist_deck)) == (1, 45 - 2)


def test_her_beebeard_takes_from_your_largest_pollinated_plot():
    you = me(won=[pollinated("Manure")], fruit=pollinated(1), herb=pollinated(2))
    table = draws("Beebeard", you, fern(flower=2))
    assert (table.me.plots, table.fern.plots) == (
        {"fruit": pollinated(1), "herb": 2},
        {"flower": pollinated(2)},
    )


def test_her_beebeard_next_takes_from_your_oldest_pollinated_victory_card():
    table = draws("Beebeard", me(won=[pollinated("Terrarium"), pollinated("Manure")]), fern(flower=2))
    assert (table.me.won, table.fern.plots) == (
        ["Terrarium", pollinated("Manure")],
        {"flower": pollinated(2)},
    )


def test_her_beebeard_can_swap_your_pollinator_for_her_pestilence():
    table = draws("Beebeard", me(herb=pollinated(2)), fern(flower=afflicted(2)))
    assert (table.me.plots, table.fern.plots) == ({"herb": afflicted(2)}, {"flower": pollinated(2)})


def test_her_beebeard_otherwise_moves_pestilence_off_her_largest_afflicted_plot():
    her = fern(produce=5, flower=afflicted(2), herb=afflicted(3))
    table = draws("Beebeard", me(fruit=1), her)
    assert table.fern.plots == {"produce": 5, "flower": afflicted(2), "herb": 3}
    assert table.me.plots == {"fruit": afflicted(1)}
    assert draws("Beebeard", me(), her).retired == ["Beebeard", "Pestilence"]
