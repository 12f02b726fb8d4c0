"""Drawing at the end of a turn, and the house rule that stashes cards."""

import pytest

from tests.vicious.box import SPECIALISTS
from tests.vicious.table import afflicted, me, plot, rival, vicious

ENCHANTED = "Enchanted Garden"
TACKY = "Tacky Flamboyance"
YETI = "Invasive Yeti"
STASHING = {"stashing": True}


def hoarder(herb):
    """A rival who holds every Plant but some Herbs."""
    return rival(fruit=plot(18, wilds=8), produce=18, flower=18, herb=18 - herb)


def test_cards_are_drawn_one_at_a_time_from_either_deck():  # V22
    table = vicious(me(hand=["fruit"] * 3), rival(), plant_deck=["wild"], specialist_deck=["Florist"])
    assert table.play("end turn").choices() == ["draw plant", "draw specialist"]
    assert table.play("draw plant").known(0, to=0) == ["fruit", "fruit", "fruit", "wild"]
    table.play("draw specialist")
    assert (table.me.hand[0], table.turn) == ("Florist", 1)


@pytest.mark.parametrize(
    ("won", "held", "after"),
    [
        ([], 0, 5),
        ([], 5, 5),
        ([], 7, 7),
        ([ENCHANTED], 2, 6),
        ([ENCHANTED], 6, 6),
        ([TACKY], 0, 4),
        ([TACKY], 5, 5),
        ([ENCHANTED, TACKY], 0, 5),
        ([afflicted(ENCHANTED)], 0, 5),
        ([afflicted(TACKY)], 0, 5),
    ],
)
def test_the_size_of_a_resupplied_hand(won, held, after):  # V19, V22
    assert len(vicious(me(hand=["fruit"] * held, won=won), rival()).end_turn().me.hand) == after


def test_one_specialist_may_be_discarded_and_that_ends_all_other_actions():  # V22
    table = vicious(me(hand=["Botanist", "Florist", "fruit", "fruit", "fruit"]), rival())
    assert table.choices("discard") == ["discard Botanist", "discard Florist"]
    assert table.play("discard Florist").choices() == ["draw plant", "draw specialist"]
    assert table.retired == ["Florist"]


def test_a_gardener_stuck_with_wild_blooms_may_compost_them():  # V22
    table = vicious(me(hand=["wild"] * 5), rival()).play("compost wilds")
    assert (table.compost, table.choices()) == (["wild"] * 5, ["draw plant", "draw specialist"])
    assert not vicious(me(hand=["wild"], herb=1), rival()).can("compost wilds")
    assert not vicious(me(hand=["wild", "Florist"]), rival()).can("compost wilds")


@pytest.mark.parametrize("deck", ["plant", "specialist"])
def test_invasive_yeti_binds_a_resupply_to_one_deck(deck):  # V22
    table = vicious(me(hand=["fruit"] * 3, won=[YETI]), rival()).play("end turn", f"draw {deck}")
    assert table.choices() == [f"draw {deck}"]


def test_invasive_yeti_binds_only_its_owner_for_one_resupply():
    table = vicious(me(hand=["fruit"] * 4, won=[YETI]), rival()).play("end turn", "draw plant")
    assert table.copy().play("end turn", "draw plant").choices() == ["draw plant", "draw specialist"]
    assert table.end_turn().play("plant fruit", "end turn").choices() == ["draw plant", "draw specialist"]


def test_invasive_yeti_leaves_a_hand_short_when_its_deck_runs_out():  # V6
    table = vicious(me(won=[YETI]), hoarder(herb=1)).play("end turn", "draw plant")
    assert (table.me.hand, table.turn) == (["herb"], 1)


def test_the_compost_becomes_the_deck_the_moment_the_last_plant_is_drawn():  # V6
    table = vicious(me(), hoarder(herb=3), compost=["herb"] * 2).play("end turn", "draw plant")
    assert (table.plant_deck, table.compost) == (["herb"] * 2, [])


def test_the_retired_pile_is_shuffled_to_make_the_specialist_deck():  # V6
    retired = [name for name, count in SPECIALISTS.items() for _ in range(count)][1:]
    table = vicious(me(), rival(), retired=retired).play("end turn", "draw specialist")
    assert (sorted(table.specialist_deck), table.retired) == (sorted(retired), [])
    assert table.specialist_deck not in (retired, retired[::-1])


def test_a_deck_that_ran_out_with_no_discards_is_replaced_at_the_next_draw():  # V6
    table = vicious(me(hand=["Weedledee"], herb=1), hoarder(herb=1)).play(
        "use Weedledee", "pay herb", "ban 2"
    )
    assert (table.plant_deck, table.compost) == ([], ["herb"])
    assert table.play("end turn", "draw plant").me.hand == ["herb"]
    assert table.choices() == ["draw specialist"]


def test_with_nothing_to_draw_the_hand_stays_short():  # V6
    everything = hoarder(herb=0) | {
        "hand": [name for name, count in SPECIALISTS.items() for _ in range(count)]
    }
    table = vicious(me(), everything).play("end turn")
    assert (table.me.hand, table.turn) == ([], 1)


@pytest.mark.parametrize(
    ("won", "held", "after"),
    [
        ([], 0, 4),
        ([], 3, 7),
        ([], 5, 7),
        ([], 8, 8),
        ([ENCHANTED], 0, 5),
        ([ENCHANTED], 4, 7),
        ([TACKY], 0, 3),
        ([TACKY], 4, 7),
        ([ENCHANTED, TACKY], 0, 4),
    ],
)
def test_stashing_draws_up_to_four_and_never_past_seven(won, held, after):  # V32
    table = vicious(me(hand=["fruit"] * held, won=won), rival(), options=STASHING)
    assert len(table.end_turn().me.hand) == after


@pytest.mark.parametrize("draws", [0, 2])
def test_a_stashing_gardener_may_stop_drawing(draws):  # V32
    table = vicious(me(), rival(), options=STASHING).play("end turn", *["draw plant"] * draws, "stop")
    assert (len(table.me.hand), table.turn) == (draws, 1)
