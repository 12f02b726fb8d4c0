"""Fern's turn, her score and her variations. A solo table set at turn 1 plays her turn at once."""

import pytest

import potager
from tests.vicious.table import Table, afflicted, fern, me, plot, pollinated, solo

DIRT = "Old Dirt Bag"  # 3 fruit, 3 produce
PIXIES = "Nefairyous Pixies"  # 3 herb, 3 flower
GLOVES = "Garden Gloves"  # 3 fruit, 3 any
IDLE = ["plant"]  # With this ban her turn starts at buying.
RESTING = ["harvest"]  # With this one it stops after planting.


def her_turn(her, you=None, **position):
    """If she draws a Specialist it is Weedledum, so `table.me.banned` tells whether she did."""
    position.setdefault("specialist_deck", ["Weedledum"])
    return solo(you or me(), her, turn=1, **position)


def new_game(seed, *variations):
    game = potager.load("vicious", players=1, fern=list(variations))
    return Table(game, game.new(seed=seed))


def test_you_go_first_and_fern_has_no_hand():  # V33
    for seed in range(5):
        table = new_game(seed)
        assert (table.turn, len(table.me.hand), table.fern.hand, table.fern.plots) == (0, 5, [], {})


def test_her_turn_runs_between_two_of_your_decisions():
    table = solo(me(), fern(), plant_deck=["fruit", "herb", "fruit", "herb", "herb"]).end_turn()
    assert (table.state.to_move, table.turn) == (0, 0)
    assert (table.fern.plots, table.fern.face_down, table.fern.hand) == ({"fruit": 1, "herb": 3}, 1, [])


def test_a_wild_bloom_is_replaced_and_composted():  # V34
    table = her_turn(fern(banned=RESTING), plant_deck=["wild", "herb", "wild", *["herb"] * 4, "fruit"])
    assert (table.fern.plots, table.compost, table.plant_deck[0]) == ({"herb": 5}, ["wild", "wild"], "fruit")


def test_she_stops_drawing_when_only_wild_blooms_are_left():  # V34
    table = her_turn(
        fern(banned=RESTING), me(fruit=18, produce=18, flower=18, herb=16),
        plant_deck=["wild", "herb"], compost=["herb", "wild"],
    )  # fmt: skip
    assert (table.fern.plots, table.compost, table.plant_deck) == ({"herb": 2}, ["wild"] * 8, [])


# Buying (V35)


def test_she_buys_after_planting():
    table = her_turn(fern(fruit=1), plant_deck=["fruit", "fruit", "produce", "produce", "produce"])
    assert (table.fern.won, table.fern.plots, table.fern.face_down, table.me.banned) == ([DIRT], {}, 0, [])


@pytest.mark.parametrize("piles", [[DIRT, GLOVES], [GLOVES, DIRT]])
def test_she_prefers_the_first_pile(piles):  # V33
    assert her_turn(fern(banned=IDLE, fruit=3, produce=3), piles=piles).fern.won == piles[:1]


def test_she_buys_every_card_she_can():
    her = fern(banned=IDLE, fruit=6, produce=6, flower=3, herb=3)
    table = her_turn(her, victory_piles=[[DIRT, PIXIES], [GLOVES]])
    assert (table.fern.won, table.token) == ([DIRT, PIXIES, GLOVES], 1)


def test_she_pays_any_icons_one_at_a_time_from_her_largest_plot():
    table = her_turn(fern(banned=IDLE, fruit=5, flower=4, herb=4), piles=[GLOVES, DIRT])
    assert table.compost == ["flower", "herb", "flower", "fruit", "fruit", "fruit"]


def test_she_never_pays_from_an_afflicted_plot():
    assert her_turn(fern(banned=IDLE, fruit=afflicted(3), produce=3)).fern.won == []
    table = her_turn(fern(banned=IDLE, fruit=6, herb=afflicted(9)), piles=[GLOVES, DIRT])
    assert (table.fern.won, table.fern.plots) == ([GLOVES], {"herb": afflicted(9)})


def test_she_spends_wild_blooms_before_plants():
    table = her_turn(fern(banned=IDLE, fruit=plot(3, wilds=2), produce=3, herb=1))
    assert (table.fern.plots, table.compost.count("wild")) == ({"fruit": 2}, 2)


def test_her_cards_give_her_no_ability_and_no_penalty():
    options = {"victories_to_end": 9}
    table = her_turn(fern(won=["Gnudist Gnomes"], banned=IDLE, fruit=afflicted(3), produce=3))
    assert table.fern.won == ["Gnudist Gnomes"]
    table = her_turn(fern(won=["Buried Competition", "Tacky Flamboyance"]), plant_deck=["herb"] * 5)
    assert (table.fern.plots, table.fern.face_down) == ({"herb": 4}, 1)
    table = her_turn(fern(won=["Manure"], banned=IDLE, herb=9), me(won=[PIXIES]), options=options)
    assert table.me.won == [PIXIES]
    table = solo(me(hand=["Landscaper"], herb=1), fern(won=["Miserable Company"], fruit=pollinated(2)))
    assert not table.can("use Landscaper")


def test_you_may_take_her_dubious_apple_but_she_never_takes_yours():
    table = solo(me(herb=1), fern(won=["Dubious Apple"]), token=1).play("use Dubious Apple", "give herb to 2")
    assert (table.me.won, table.fern.plots) == (["Dubious Apple"], {"herb": 1})
    assert her_turn(fern(herb=3), me(won=["Dubious Apple"]), token=0).me.won == ["Dubious Apple"]


# Her harvest (V36)


@pytest.mark.parametrize(
    ("before", "after", "face_down", "compost", "specialist"),
    [
        ({"flower": 3, "herb": 2}, {"flower": 3, "herb": 1}, 1, [], False),
        ({"produce": 2, "flower": 2, "herb": 2}, {"produce": 1, "flower": 2, "herb": 2}, 1, [], False),  # V33
        ({"flower": 2, "herb": 2}, {"flower": 1, "herb": 2}, 1, [], False),  # V33
        ({"flower": 3, "herb": 1}, {"flower": 3}, 0, ["herb"], True),
        ({"flower": 3, "herb": afflicted(1)}, {"flower": 2, "herb": afflicted(1)}, 1, [], True),
        ({"herb": afflicted(2)}, {"herb": afflicted(2)}, 0, [], True),
        ({"herb": plot(1, wilds=1)}, {"herb": 1}, 1, [], False),
        ({}, {}, 0, [], False),
    ],
)
def test_she_harvests_from_her_smallest_unafflicted_plot(before, after, face_down, compost, specialist):
    table = her_turn(fern(banned=IDLE, **before))
    assert (table.fern.plots, table.fern.face_down, table.compost) == (after, face_down, compost)
    assert table.me.banned == (["harvest"] if specialist else [])


def test_the_plot_that_she_empties_retires_its_marker():  # V9
    assert her_turn(fern(banned=IDLE, herb=pollinated(1))).retired == ["Weedledum", "Pollinator"]


def test_an_afflicted_victory_card_draws_her_no_specialist():
    assert her_turn(fern(won=[afflicted(PIXIES)], banned=IDLE, herb=3)).me.banned == []


# What your Specialists do to her (V37)


def test_your_weedledee_skips_her_planting_for_one_turn():
    table = solo(me(hand=["Weedledee"], herb=1), fern(flower=3), plant_deck=["flower"] * 5)
    assert table.play("use Weedledee", "pay herb", "ban 2").end_turn().fern.plots == {"flower": 2}
    assert table.end_turn().fern.plots == {"flower": 6}


def test_your_weedledum_skips_her_buying_harvest_and_specialist():
    her = fern(fruit=3, produce=3, herb=afflicted(1))
    table = solo(me(hand=["Weedledum", *["herb"] * 5], herb=1), her, plant_deck=["flower"] * 5)
    table.play("use Weedledum", "pay herb", "ban 2").end_turn()
    assert table.fern.plots == {"fruit": 3, "produce": 3, "flower": 5, "herb": afflicted(1)}
    assert (table.fern.won, len(table.specialist_deck), table.fern.banned) == ([], 45 - 1 - 1, [])


def test_your_curmudgeon_draws_two_cards_and_costs_her_one_plant():
    her = fern(fruit=pollinated(5), produce=2, flower=afflicted(3), herb=3)
    table = solo(me(hand=["Curmudgeon"], herb=1), her, plant_deck=["wild"], specialist_deck=["Florist"])
    assert table.play("use Curmudgeon", "pay herb").choices() == ["draw plant", "draw specialist"]
    table.play("draw plant", "draw specialist")
    assert (table.me.hand, table.compost) == (["Florist", "wild"], ["flower", "herb"])
    assert table.fern.plots["flower"] == afflicted(2)


def test_your_curmudgeon_still_draws_when_she_has_nothing_to_lose():
    table = solo(me(hand=["Curmudgeon"], herb=1), fern(fruit=pollinated(1)))
    table.play("use Curmudgeon", "pay herb", "draw plant", "draw plant")
    assert (len(table.me.hand), table.fern.plots) == (2, {"fruit": pollinated(1)})


# The end (V33)


def test_she_can_end_the_season_and_you_have_one_more_turn():
    table = her_turn(fern(won=["Manure", "Terrarium"], banned=IDLE, fruit=3, produce=3))
    assert (table.token, table.state.is_over) == (1, False)
    assert (table.end_turn().state.scores(), table.state.winners()) == ([0, 24 + 2], [1])


def test_she_has_one_more_turn_when_you_end_the_season():
    table = solo(me(won=["Manure", "Terrarium"], fruit=3, produce=3), fern(), plant_deck=["herb"] * 5)
    table.buy(DIRT).end_turn()
    assert (table.state.scores(), table.state.winners()) == ([24 + 2 + 2, 4 + 2], [0])


def test_face_down_cards_score_two_but_break_no_tie():  # V30, V36
    table = solo(me(herb=afflicted(1), fruit=6), fern(face_down=2, herb=afflicted(5)), token=1).end_turn()
    assert (table.state.scores(), table.state.winners()) == ([6, 6], [0])


def test_a_solo_season_ends_after_60_rounds():  # V8
    assert not solo(me(), fern(), turns_taken=116).end_turn().state.is_over
    assert solo(me(), fern(), turns_taken=118).end_turn().state.is_over


# Variations. no_redraw and smart_wormsworth are with her chart.


@pytest.mark.parametrize(
    ("variations", "herb", "compost"),
    [
        ([], 5, ["wild"]),
        (["wilds_count"], 4, ["wild"]),
        (["four_plants"], 4, ["wild"]),
        (["four_plants", "wilds_count"], 3, ["wild"]),
        (["plants_wilds"], plot(4, wilds=1), []),
        (["plants_wilds", "wilds_count"], plot(4, wilds=1), []),
    ],
)
def test_variations_in_her_planting(variations, herb, compost):
    table = her_turn(fern(banned=RESTING), variations=variations, plant_deck=["wild", *["herb"] * 5])
    assert (table.fern.plots, table.compost) == ({"herb": herb}, compost)


def test_plants_wilds_puts_them_where_they_bring_a_victory_card_closer():
    table = her_turn(
        fern(produce=5, herb=1), variations=["plants_wilds"], piles=[DIRT, PIXIES],
        plant_deck=["wild", "flower", "flower", "flower", "herb"],
    )  # fmt: skip
    assert table.fern.won == [PIXIES]


def test_plants_wilds_composts_those_with_no_plot_to_go_in():
    table = her_turn(fern(), variations=["plants_wilds"], plant_deck=["wild"] * 5)
    assert (table.fern.plots, table.compost) == ({}, ["wild"] * 5)


def test_head_start_plants_five_and_shuffles_wild_blooms_back():  # V34
    for seed in range(15):
        table = new_game(seed, "head_start")
        assert (sum(table.fern.plots.values()), table.compost, table.turn) == (5, [], 0)
        assert (table.plant_deck + table.me.hand).count("wild") == 8


@pytest.mark.parametrize(
    ("card", "change"),
    [(GLOVES, 2), (PIXIES, 2), ("Gnudist Gnomes", 3), ("Garden Decor", -2), ("The Eternal Struggle", -2)],
)
def test_scores_bonuses_turns_on_her_scoring_effects(card, change):  # V35
    her = fern(won=[card], fruit=2, herb=afflicted(3))
    assert solo(me(), her).state.scores()[1] == 8 + 2
    assert solo(me(), her, variations=["scores_bonuses"]).state.scores()[1] == 8 + 2 + change


def test_scores_bonuses_gives_her_no_ability_in_play():  # V35
    her = fern(won=["Gnudist Gnomes"], banned=IDLE, fruit=afflicted(3), produce=3)
    assert her_turn(her, variations=["scores_bonuses"]).fern.won == ["Gnudist Gnomes"]


def test_ferns_face_down_cards_need_no_count_beside_their_names():
    position = {"gardeners": [{}, {"face_down_cards": ["fruit", "herb"]}]}
    state = potager.load("vicious", players=1).from_position(position)
    assert state.position()["gardeners"][1]["face_down_cards"] == ["fruit", "herb"]
    assert state.scores()[1] == 4
