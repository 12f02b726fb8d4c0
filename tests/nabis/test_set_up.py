"""Decks, the deal and the options (N1, N2), and what each seat may know (N5)."""

import pytest

import potager
from tests.nabis.duel import KIT, Table, cast, deck, load, nabis, rows, side


def dealt(seed=1, **options):
    game = load(**options)
    return Table(game, game.new(seed))


@pytest.mark.parametrize("first", [0, 1])
def test_each_draws_seven_and_the_first_player_draws_as_in_any_turn(first):
    table = dealt(first=first)
    assert (table.asked, table.hp) == ((first, "garden"), (25, 25))
    sizes = [(len(each.hand), len(each.deck), each.garden) for each in map(table.seat, (first, 1 - first))]
    assert sizes == [(8, 52, []), (7, 53, [])]


def test_chance_picks_the_first_player_and_shuffles():
    tables = [dealt(seed) for seed in range(8)]
    assert {table.turn for table in tables} == {0, 1}
    assert len({tuple(table.me.deck) for table in tables}) == 8


def test_each_may_redraw_once_if_the_table_allows_it():
    table = dealt(redraw=True, first=1)
    before = table.me, table.rival
    assert (table.asked, table.choices()) == ((1, "redraw"), ["keep", "redraw"])
    assert table.play("redraw").asked == (0, "redraw")
    assert len(table.rival.hand) == 7
    assert table.rival.hand != before[1].hand
    assert sorted(table.rival.hand + table.rival.deck) == sorted(before[1].hand + before[1].deck)
    assert table.play("keep").asked == (1, "garden")
    assert (table.me.hand, len(table.rival.hand)) == (before[0].hand, 8)


def test_copies_are_unlimited_unless_the_table_says_and_canna_always_is():
    assert load(decks=[{"Sprout": 60}, "Sparks"]).new(1).position()["players"][0]["deck"][0] == "Sprout"
    assert load(decks=[{"Sativa": 56, "Sprout": 4}] * 2, max_copies=4).options["max_copies"] == 4


@pytest.mark.parametrize(
    ("listed", "warning"),
    [
        ("17 Sativa; 43 Sprout", "The deck has 17 Canna. For 60 cards, 18 to 24 is advised."),
        ("18 Sativa; 42 Sprout", None),
        ("24 Sativa; 36 Sprout", None),
        ("25 Sativa; 35 Sprout", "The deck has 25 Canna. For 60 cards, 18 to 24 is advised."),
        ("40 Sativa; 80 Sprout", None),
        ("20 Sativa; 40 Oak", "With no red Canna, it can't pay for Oak."),
    ],
)
def test_a_doubtful_deck_is_only_warned_of(listed, warning):
    checked = KIT.check_rows(rows(deck("Mine", listed)))
    assert (checked.faults, [each.text for each in checked.notices]) == ([], [warning] if warning else [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 3}, "players"),
        ({"first": 2}, "first"),
        ({"redraw": "perhaps"}, "redraw"),
        ({"pests_block": []}, "pests_block"),
        ({"max_copies": 0}, "max_copies"),
        ({"max_copies": 4}, "38 copies of Sprout"),
        ({"mulligan": True}, "mulligan"),
        ({"decks": ["Sprouts"]}, "two decks"),
        ({"decks": ["Sprouts", "Sprakz"]}, "Sprakz"),
        ({"decks": ["Sprouts", {"Sprout": 59}]}, "59 cards"),
        ({"decks": ["Sprouts", {"Sprot": 60}]}, "Sprout"),
        ({"decks": ["Sprouts", {"Sprout": -1}]}, "count"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(potager.BadInput, match=cause):
        load(**options)


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_cannot_tell_a_hand_from_a_deck(seat):
    one = nabis(side(), side("Auto", hand=["Snip"], deck=["Oak", "Rock"])).play("end turn")
    other = nabis(side(), side("Auto", hand=["Rock"], deck=["Snip", "Oak"])).play("end turn")
    assert one.state.view(seat) == other.state.view(seat)
    assert one.state.view(1) != other.state.view(1)
    shown = one.state.view(seat)["players"][1]
    assert (shown["hand"], shown["hand_size"], shown["deck"]) == ([], 1, 2)
    assert shown["unseen"] == ["Oak", "Rock", "Snip"]


def test_a_card_seen_going_to_a_hand_is_remembered_until_one_like_it_leaves():
    table = cast("recover chosen plant", side("Sativa", hand=["Sprout", "Rock"], compost=["Sprout"]))
    table.play("take Sprout")
    assert table.state.view(1)["players"][0]["hand"] == ["Sprout"]
    assert table.play("play Sprout").state.view(1)["players"][0]["hand"] == []
