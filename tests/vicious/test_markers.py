"""Pollinator, Pestilence, Bird Bath and Beebeard, and the house rule that stacks markers."""

import pytest

from tests.vicious.table import afflicted, marked, me, plot, pollinated, rival, vicious


def stacked(*gardeners, **position):
    return vicious(*gardeners, options={"stacked_markers": True}, **position)


@pytest.mark.parametrize(
    ("card", "after"),
    [("Pollinator", pollinated(1)), ("Pestilence", afflicted(1)), ("Bird Bath", plot(1, bird_bath=True))],
)
def test_they_are_free_and_stay_in_the_garden(card, after):  # V2
    table = vicious(me(hand=[card]), rival(herb=1)).play(f"use {card}", f"put {card} on 2's herb")
    assert (table.rival.plots, table.me.hand, table.retired) == ({"herb": after}, [], [])


@pytest.mark.parametrize("card", ["Pollinator", "Pestilence", "Bird Bath"])
def test_they_need_somewhere_to_go(card):  # V12
    assert vicious(me(hand=[card]), rival()).choices("use") == []


def test_a_pollinator_goes_on_any_plot_or_victory_card_without_one():  # V18
    table = vicious(
        me(hand=["Pollinator"], won=["Manure"], fruit=pollinated(1), herb=afflicted(1)),
        rival(won=[pollinated("Terrarium")], flower=1),
    )
    assert table.play("use Pollinator").choices() == [
        "put Pollinator on 1's Manure",
        "put Pollinator on 1's herb",
        "put Pollinator on 2's flower",
    ]


def test_pestilence_goes_only_where_there_is_no_marker():
    table = vicious(
        me(hand=["Pestilence"], fruit=1),
        rival(won=["Manure", pollinated("Terrarium")], flower=pollinated(1), herb=afflicted(1)),
    )
    assert table.play("use Pestilence").choices() == [
        "put Pestilence on 1's fruit",
        "put Pestilence on 2's Manure",
    ]


def test_displaced_pestilence_is_moved_on_or_retired():  # V18
    table = vicious(
        me(hand=["Pollinator"], won=[afflicted("Manure")]), rival(fruit=1, flower=pollinated(1))
    ).play("use Pollinator", "put Pollinator on 1's Manure")
    assert table.choices() == ["put Pestilence on 2's fruit", "retire Pestilence"]
    assert table.copy().play("retire Pestilence").retired == ["Pestilence"]
    table.play("put Pestilence on 2's fruit")
    assert (table.me.won, table.rival.plots["fruit"]) == ([pollinated("Manure")], afflicted(1))


def test_bird_bath_goes_on_any_plot_but_a_rivals_pollinated_one():  # V11
    table = vicious(
        me(hand=["Bird Bath"], won=["Manure"], fruit=pollinated(1)),
        rival(flower=pollinated(1), herb=afflicted(1)),
    )
    assert table.play("use Bird Bath").choices() == [
        "put Bird Bath on 1's fruit",
        "put Bird Bath on 2's herb",
    ]


def test_beebeard_lifts_any_marker_in_any_garden():  # V18
    table = vicious(
        me(hand=["Beebeard"], fruit=afflicted(1), herb=1),
        rival(won=[pollinated("Manure")], flower=pollinated(1), herb=plot(1, bird_bath=True)),
    )
    assert table.play("use Beebeard", "pay herb").choices() == [
        "take Pestilence from 1's fruit",
        "take Pollinator from 2's Manure",
        "take Pollinator from 2's flower",
    ]


def test_beebeard_moves_a_marker_somewhere_new_or_retires_it():
    table = vicious(me(hand=["Beebeard"], fruit=afflicted(1), herb=1), rival(flower=pollinated(1), herb=1))
    table.play("use Beebeard", "pay herb", "take Pestilence from 1's fruit")
    assert table.choices() == ["put Pestilence on 2's herb", "retire Pestilence"]
    table.play("retire Pestilence")
    assert (table.me.plots, sorted(table.retired)) == ({"fruit": 1}, ["Beebeard", "Pestilence"])


def test_beebeard_trades_your_pestilence_for_a_rivals_pollinator():
    table = vicious(me(hand=["Beebeard"], fruit=afflicted(1), herb=1), rival(flower=pollinated(1)))
    table.play("use Beebeard", "pay herb", "take Pollinator from 2's flower", "put Pollinator on 1's fruit")
    table.play("put Pestilence on 2's flower")
    assert (table.me.plots, table.rival.plots) == ({"fruit": pollinated(1)}, {"flower": afflicted(1)})


def test_beebeard_cannot_be_paid_with_the_plot_that_holds_the_only_marker():  # V12
    assert vicious(me(hand=["Beebeard"], herb=pollinated(1)), rival()).choices("use") == []
    table = vicious(me(hand=["Beebeard"], fruit=1, herb=pollinated(1, wilds=1)), rival())
    assert table.play("use Beebeard").choices() == ["pay fruit", "pay wild as herb"]


# Stacked markers (V31)


@pytest.mark.parametrize(
    ("pollinators", "pestilence", "protected", "points"),
    [(2, 0, True, 3), (2, 1, True, 3), (1, 1, False, 3), (1, 2, False, 0), (0, 2, False, 0)],
)
def test_the_majority_of_markers_decides(pollinators, pestilence, protected, points):
    herb = marked(3, pollinators, pestilence)
    table = stacked(me(hand=["Landscaper"], fruit=1), rival(herb=herb))
    assert (table.can("use Landscaper"), table.state.scores()[1]) == (not protected, points)
    assert stacked(me(hand=["Weedledee"], herb=herb), rival()).can("use Weedledee") == (points > 0)


def test_a_neutral_victory_card_works_and_can_be_taken():
    table = stacked(me(won=["Manure"], fruit=7), rival(won=[marked("Old Dirt Bag", 1, 1)]))
    assert table.state.scores()[1] == 10
    assert table.can("use Manure")


def test_pestilence_stacks_but_never_where_there_is_a_pollinator():
    table = stacked(
        me(hand=["Pestilence"]), rival(fruit=afflicted(1), flower=marked(1, 1, 1), herb=pollinated(1))
    )
    assert table.play("use Pestilence").choices() == ["put Pestilence on 2's fruit"]
    assert table.play("put Pestilence on 2's fruit").rival.plots["fruit"] == marked(1, pestilence=2)


def test_each_pollinator_displaces_one_pestilence():
    table = stacked(me(hand=["Pollinator"] * 2, herb=marked(1, pestilence=3)), rival())
    moves = ["use Pollinator", "put Pollinator on 1's herb", "retire Pestilence"]
    assert table.play(*moves).me.plots == {"herb": marked(1, 1, 2)}
    assert table.play(*moves).me.plots == {"herb": marked(1, 2, 1)}


def test_a_pollinator_may_join_a_rivals():
    table = stacked(me(hand=["Pollinator"]), rival(herb=pollinated(1)))
    assert table.play("use Pollinator", "put Pollinator on 2's herb").rival.plots == {"herb": marked(1, 2)}


def test_beebeard_moves_one_marker_of_a_stack():
    table = stacked(me(hand=["Beebeard"], fruit=1), rival(herb=marked(1, 2, 1)))
    table.play("use Beebeard", "pay fruit", "take Pollinator from 2's herb", "retire Pollinator")
    assert table.rival.plots == {"herb": marked(1, 1, 1)}


def test_an_emptied_plot_retires_its_whole_stack():
    table = stacked(me(hand=["Weedledee"], herb=marked(1, 2, 1)), rival()).play(
        "use Weedledee", "pay herb", "ban 2"
    )
    assert sorted(table.retired) == ["Pestilence", "Pollinator", "Pollinator", "Weedledee"]
