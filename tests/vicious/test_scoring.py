"""Points, the End of Season Token, and who wins."""

import pytest

from tests.vicious.table import afflicted, gardener, marked, me, pays, plot, pollinated, rival, vicious

BARROW = "Barrow of Fun"
STRUGGLE = "The Eternal Struggle"
DUCKS = "Snail-Eating Ducks"
GNOMES = "Gnudist Gnomes"
FUNGI = "Fabulous Fungi"
DECOR = "Garden Decor"
GLOVES = "Garden Gloves"
TWO_CARDS = ["Terrarium", "Enchanted Garden"]
ALL_FOUR = {"fruit": 1, "produce": 1, "flower": 1, "herb": 1}


def points(garden, **position):
    return vicious(garden, rival(), **position).state.scores()[0]


def test_the_rulebooks_example():
    garden = me(
        won=["Carnivorous Plants", "Manure"],
        fruit=3,
        produce=plot(1, bird_bath=True),
        flower=3,
        herb=afflicted(2),
    )
    assert points(garden) == 27


@pytest.mark.parametrize(
    ("card", "category"),
    [
        (GLOVES, "fruit"),
        ("Shear Luck", "produce"),
        ("Carnivorous Plants", "flower"),
        ("Balmy Weather", "herb"),
    ],
)
def test_category_bonuses(card, category):
    assert points(me(won=[card], **ALL_FOUR | {category: plot(2, wilds=1)})) == 8 + 6 + 3
    assert points(me(won=[card], **{category: afflicted(2, wilds=1)})) == 8 + 3
    assert points(me(won=[card], **{category: plot(3, bird_bath=True)})) == 8 + 6 + 3  # V27
    assert points(me(won=[afflicted(card)], **{category: 3})) == 8 + 3


@pytest.mark.parametrize(
    ("garden", "expected"),
    [
        (me(hand=["fruit", "Bird Bath"]), 0),
        (me(herb=plot(2, wilds=1)), 3),
        (me(herb=plot(2, wilds=1, bird_bath=True)), 6),
        (me(herb=afflicted(2, wilds=1, bird_bath=True)), 0),
        (me(won=["Nefairyous Pixies"]), 10),
        (me(won=["Old Dirt Bag"]), 10),
        (me(won=[afflicted("Old Dirt Bag")]), 8),
        (me(won=[DUCKS], **ALL_FOUR), 8 + 4 + 4),
        (me(won=[DUCKS], **ALL_FOUR | {"herb": afflicted(1)}), 8 + 3 + 4),
        (me(won=[DUCKS], fruit=1, produce=1, flower=1), 8 + 3),
        (me(won=[GNOMES], herb=afflicted(3)), 8 + 3),
        (me(won=[GNOMES], herb=afflicted(3, bird_bath=True)), 8 + 3),  # V21
        (me(won=[GNOMES, afflicted("Old Dirt Bag")]), 16),
        (me(won=[afflicted(GNOMES)], herb=afflicted(3)), 8),
        (me(won=[pollinated(FUNGI)], fruit=pollinated(1), herb=afflicted(1)), 8 + 1 + 4),  # V29
        (
            me(won=[pollinated(DECOR), afflicted("Manure")], fruit=pollinated(1), herb=afflicted(1)),
            16 + 1 - 8,
        ),  # V29
        (me(won=[DECOR], fruit=plot(1, bird_bath=True)), 8 + 2),
        (me(won=[afflicted(DECOR)], fruit=pollinated(1)), 8 + 1),
        (me(won=[DECOR, FUNGI], fruit=pollinated(1)), 16 + 1),
        (me(won=[STRUGGLE], fruit=plot(3, wilds=1, bird_bath=True)), 8),
        (me(won=[STRUGGLE, GLOVES, DUCKS], **ALL_FOUR), 24 + 1 + 4),
        (me(won=[STRUGGLE, GNOMES], herb=afflicted(3)), 16),  # V21
        (me(won=[afflicted(STRUGGLE)], fruit=3), 8 + 3),
        (me(won=[BARROW, GLOVES, "Old Dirt Bag", "Nefairyous Pixies", DUCKS], **ALL_FOUR), 40 + 4),  # V28
        (me(won=[BARROW, FUNGI, GNOMES], fruit=pollinated(1), herb=afflicted(3)), 24 + 1),  # V28
        (me(won=[BARROW, DECOR, STRUGGLE], fruit=pollinated(3)), 24 - 2),  # V28
        (me(won=[BARROW], fruit=plot(2, bird_bath=True)), 8 + 4),
        (me(won=[afflicted(BARROW), "Old Dirt Bag"]), 18),
    ],
)
def test_points(garden, expected):
    assert points(garden) == expected


@pytest.mark.parametrize(("card", "expected"), [(FUNGI, 8 + 1 + 4), (DECOR, 8 + 1 - 6)])
def test_every_stacked_marker_counts(card, expected):  # V29, V31
    assert points(me(won=[card], herb=marked(1, 2, 1)), options={"stacked_markers": True}) == expected


def test_a_card_scores_only_for_its_own_garden():
    table = vicious(me(won=[GLOVES, STRUGGLE, FUNGI]), rival(fruit=pollinated(3)))
    assert table.state.scores() == [24, 3]


def test_barrow_of_fun_leaves_abilities_in_play_alone():  # V28
    assert vicious(me(hand=["Weedledee"], won=[BARROW, GNOMES], herb=afflicted(1)), rival()).can(
        "use Weedledee"
    )


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_token_is_worth_a_point_a_gardener(players):
    assert vicious(*[gardener()] * players, token=1).state.scores()[:2] == [0, players]


def test_a_third_card_takes_the_token_and_everyone_else_has_one_more_turn():  # V26
    table = vicious(rival(), me(hand=["herb"], won=TWO_CARDS, fruit=6), rival(), turn=1, piles=[GLOVES])
    assert table.token is None
    assert table.buy(GLOVES).token == 1
    table.play("plant herb")
    assert [table.end_turn().turn, table.end_turn().turn] == [2, 0]
    assert (table.state.is_over, table.state.winners()) == (False, [])
    assert (table.end_turn().state.is_over, table.state.winners()) == (True, [1])


@pytest.mark.parametrize(("needed", "token"), [(1, 0), (2, None)])
def test_the_table_sets_how_many_cards_end_the_season(needed, token):  # V26
    assert (
        vicious(me(fruit=6), rival(), piles=[GLOVES], options={"victories_to_end": needed}).buy(GLOVES).token
        == token
    )


def test_manure_can_win_the_token_and_the_end_is_never_undone():  # V26
    def raid(table):
        return table.play("use Manure", *pays(*["fruit"] * 7))

    table = vicious(me(won=["Manure", GLOVES], fruit=7), rival(won=["Terrarium"]))
    assert raid(table).play("take Terrarium from 2").token == 0
    table = vicious(me(won=["Manure", GLOVES], fruit=7), rival(won=[*TWO_CARDS, DUCKS]), token=1)
    assert raid(table).play("take Terrarium from 2").token == 1
    assert table.end_turn().state.is_over


def test_a_token_won_on_someone_elses_turn_gives_all_the_others_one_more_turn():  # V26
    table = vicious(
        me(hand=["Hareman of the Gourd"], won=[GLOVES], herb=1), rival(won=[*TWO_CARDS, DUCKS]), rival()
    )
    table.play("use Hareman of the Gourd", "pay herb", f"swap 1's {GLOVES} with 2's {DUCKS}")
    assert table.token == 1
    table.state = table.game.from_position(table.state.position())
    assert [table.end_turn().state.is_over for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("mine", "theirs", "winners"),
    [
        (me(won=["Manure"]), rival(fruit=7), [0]),
        (me(won=["Manure"]), rival(fruit=8), [1]),
        (me(fruit=2, herb=afflicted(1)), rival(fruit=2), [0]),
        (me(fruit=plot(2, bird_bath=True), herb=1), rival(fruit=plot(1, wilds=4)), [1]),
        (me(hand=["herb"], fruit=2), rival(herb=2), [0, 1]),
    ],
    ids=["points", "Plants", "Afflicted Plants", "Wild Blooms", "shared"],
)
def test_a_tie_goes_to_more_plants_and_then_is_shared(mine, theirs, winners):  # V30
    assert vicious(mine, theirs, turns_taken=119).end_turn().state.winners() == winners


@pytest.mark.parametrize("players", [2, 5])
def test_the_season_ends_after_60_rounds_with_no_token(players):  # V8
    table = vicious(me(fruit=1), *[rival()] * (players - 1), turn=1)
    for _ in range(60 * players):
        table.end_turn()
    assert (table.state.is_over, table.token, table.state.winners()) == (True, None, [0])


def test_a_token_taken_in_round_60_still_gets_its_last_round():  # V8
    table = vicious(me(won=TWO_CARDS, fruit=6), rival(), turns_taken=119, piles=[GLOVES]).buy(GLOVES)
    assert [table.end_turn().state.is_over for _ in range(2)] == [False, True]
