"""Team play. Teammates sit a team count apart."""

import pytest

from tests.vicious.table import gardener, mate, me, pays, plot, pollinated, rival, teams

HAREMAN = "Hareman of the Gourd"
GLOVES = "Garden Gloves"


def two_a_side(mine, mates, rivals=None, **position):
    return teams(2, mine, rivals or rival(), mates, rival(), **position)


@pytest.mark.parametrize(
    ("players", "count", "turn", "mates"),
    [(4, 2, 0, [3]), (4, 2, 3, [2]), (6, 2, 0, [3, 5]), (6, 2, 3, [2, 6]), (6, 3, 0, [4]), (6, 3, 5, [3])],
)
def test_you_plant_in_your_own_and_your_teammates_gardens(players, count, turn, mates):
    table = teams(count, *[gardener(hand=["herb"])] * players, turn=turn)
    assert table.choices("plant") == ["plant herb", *(f"plant herb for {number}" for number in mates)]


def test_a_teammates_pollinated_plot_takes_plants_and_wild_blooms():
    table = two_a_side(me(hand=["herb", "wild"]), mate(herb=pollinated(1)))
    table.play("plant wild as herb for 3", "plant herb for 3")
    assert table.mate.plots == {"herb": pollinated(2, wilds=1)}


def test_a_ban_binds_the_planter_and_not_the_garden():  # V13
    assert two_a_side(me(hand=["herb"]), mate(banned=["plant"])).can("plant herb for 3")
    assert two_a_side(me(hand=["herb"], banned=["plant"]), mate()).choices("plant") == []


def test_a_teammates_plants_and_abilities_are_not_yours():
    table = two_a_side(me(hand=["Weedledee"]), mate(won=["Enchanted Garden"], fruit=6), piles=[GLOVES])
    assert table.choices() == ["discard Weedledee", "end turn"]
    assert len(table.end_turn().me.hand) == 5


def test_teammates_do_not_see_each_others_hands():  # V5
    assert two_a_side(me(), mate(hand=["herb", "Florist"])).known(2, to=0) == []


def test_hareman_moves_cards_one_way_within_your_own_team():  # V17
    table = two_a_side(me(hand=[HAREMAN], herb=1), mate(won=[pollinated("Manure")]), rival(won=[GLOVES]))
    table.play(f"use {HAREMAN}", "pay herb")
    assert table.choices() == ["give Manure to 1", f"swap 2's {GLOVES} with 3's Manure"]
    table.play("give Manure to 1")
    assert (table.me.won, table.mate.won) == ([pollinated("Manure")], [])


def test_mother_nature_swaps_a_teammates_pollinated_plot():  # V17
    table = two_a_side(me(hand=["Mother Nature"], herb=1), mate(fruit=pollinated(1)), rival(fruit=4))
    table.play("use Mother Nature", "pay herb", "swap 2's fruit with 3's fruit")
    assert (table.mate.plots, table.rival.plots) == ({"fruit": 4}, {"fruit": pollinated(1)})


def test_landscaper_gives_to_a_teammates_pollinated_plot_but_never_takes_from_it():  # V11, V17
    table = two_a_side(me(hand=["Landscaper"], herb=1), mate(fruit=pollinated(1)), rival(fruit=1))
    assert table.play("use Landscaper", "pay herb").choices() == ["take fruit from 2"]
    assert table.play("take fruit from 2", "give fruit to 3").mate.plots == {"fruit": pollinated(2)}


def test_bird_bath_goes_on_a_teammates_pollinated_plot():  # V11
    table = two_a_side(me(hand=["Bird Bath"]), mate(fruit=pollinated(1)), rival(fruit=pollinated(1)))
    assert table.play("use Bird Bath").choices() == ["put Bird Bath on 3's fruit"]


def test_abilities_respect_even_a_teammates_pollinators():  # V20
    mine = me(won=["Mister Bumbles", "Manure", "Greenhouse"], fruit=7)
    assert two_a_side(mine, mate(won=[pollinated(GLOVES)], herb=pollinated(1)), token=1).choices("use") == []
    assert len(two_a_side(mine, mate(won=[GLOVES], herb=1), token=1).choices("use")) == 3


def test_a_teammates_pollinated_dubious_apple_can_be_taken():  # V25
    table = two_a_side(me(herb=1), mate(won=[pollinated("Dubious Apple")]), token=1)
    assert table.play("use Dubious Apple", "give herb to 3").me.won == [pollinated("Dubious Apple")]


@pytest.mark.parametrize(
    ("players", "count", "holders", "needed", "token"),
    [
        (4, 2, [2, 2], 3, 0),
        (4, 2, [1, 2], 3, None),
        (6, 2, [2, 4], 3, 0),
        (6, 3, [2, 4], 3, None),
        (6, 3, [3, 3], 3, 0),
        (4, 2, [0, 2, 2], 5, None),
        (4, 2, [0, 0, 2, 2], 5, 0),
    ],
)
def test_the_token_goes_to_whoever_gets_the_teams_deciding_card(
    players, count, holders, needed, token
):  # V26
    gardens = [me(fruit=6), *(gardener() for _ in range(players - 1))]
    for seat, card in zip(holders, ["Manure", "Terrarium", "Shear Luck", "Greenhouse"], strict=False):
        gardens[seat]["victory"].append(card)
    table = teams(count, *gardens, piles=[GLOVES], options={"victories_to_end": needed})
    assert table.buy(GLOVES).token == token


def test_taking_a_teammates_card_brings_the_end_no_closer():  # V26
    table = two_a_side(me(won=["Manure"], fruit=7), mate(won=[GLOVES]))
    assert table.play("use Manure", *pays(*["fruit"] * 7), f"take {GLOVES} from 3").token is None


def test_teammates_get_a_last_turn_too():
    table = two_a_side(me(fruit=6), mate(won=["Manure", "Terrarium"]), piles=[GLOVES]).buy(GLOVES)
    assert [table.end_turn().state.is_over for _ in range(4)] == [False, False, False, True]
    assert (table.state.scores(), table.state.winners()) == ([8 + 4, 0, 16, 0], [0, 2])


@pytest.mark.parametrize(
    ("count", "herbs", "winners"),
    [
        (2, [3, 5, 3, 0], [0, 2]),
        (2, [3, 5, 3, 1], [0, 1, 2, 3]),
        (2, [plot(3, bird_bath=True), 5, 0, 1], [1, 3]),
        (2, [5, 2, 0, 2, 0, 2], [1, 3, 5]),
        (3, [4, 1, 3, 0, 1, 2], [2, 5]),
    ],
)
def test_a_team_scores_the_sum_of_its_gardens(count, herbs, winners):  # V30
    table = teams(count, *(gardener(herb=size) for size in herbs), turns_taken=60 * len(herbs) - 1)
    assert table.end_turn().state.winners() == winners
