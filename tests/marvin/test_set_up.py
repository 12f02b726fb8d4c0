from collections import Counter

import pytest

import potager
from potager.games.marvin.rules.turn import draw_for_first
from tests.marvin.contest import GNOME, KIT, SETTINGS, Table, ally, card, load, setting


def dealt(*cards, seed=1, **options):
    game = load(*cards, **options)
    return Table(game, game.new(seed=seed))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_m1_everyone_starts_with_ten_starters_and_ten_health(players):
    game = potager.load("marvin", players=players)
    starters = Counter(
        {row["name"]: int(row["count"]) for row in KIT.card_rows(game) if row["kind"] == "starter"}
    )
    assert starters.total() == 10
    seats = game.new(seed=1).position()["players"]
    assert [(Counter(seat["hand"] + seat["deck"]), seat["health"]) for seat in seats] == [
        (starters, 10)
    ] * players


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "from 2 to 5"),
        ({"players": 6}, "from 2 to 5"),
        ({"players": "3"}, "from 2 to 5"),
        ({"length": "shrot"}, "Did you mean 'short'"),
        ({"length": ["short"]}, "short, medium, long"),
        ({"first": 2}, "from 0 to 1"),
        ({"teams": 2}, "no option 'teams'"),
    ],
)
def test_m1_other_options_are_refused(options, cause):
    with pytest.raises(potager.BadInput, match=cause):
        potager.load("marvin", **options)


@pytest.mark.parametrize(
    ("length", "players", "size"), [("short", 2, 10), ("medium", 3, 21), ("long", 5, 33)]
)
def test_m2_the_chart_sizes_the_garden_deck_and_the_gnome_is_added(length, players, size):
    table = dealt(length=length, players=players)
    garden = table.zone + table.garden_deck
    assert (len(table.zone), len(garden), garden.count(GNOME)) == (6, size + 1, 1)
    assert not {"Blank", "Coin", "Stick"} & set(garden)


def test_m2_a_chart_that_asks_for_too_many_cards_gets_them_all():
    table = dealt(setting("medium game", 500))
    counts = {
        row["name"]: int(row["count"] or 1)
        for row in KIT.card_rows(table.game)
        if row["kind"] not in ("setting", "starter")
    }
    assert Counter(table.zone + table.garden_deck) == counts


@pytest.mark.parametrize(("players", "cost", "honey", "needs"), [(2, 8, 6, 4), (5, 5, 3, 1)])
def test_m2_the_gnomes_numbers_follow_the_player_count(players, cost, honey, needs):
    face = next(face for face in KIT.cards(load(players=players)) if face.name == GNOME)
    assert face.figures == {"cost": cost, "honey": honey}
    assert f"Needs {needs} honey" in face.text


def test_the_gnome_can_be_anywhere_in_the_deck():
    game = load(length="short")
    positions = [game.new(seed=seed).position() for seed in range(100)]
    assert {(each["zone"] + each["garden_deck"]).index(GNOME) for each in positions} == set(range(11))


def test_m18_the_most_honey_goes_first_and_only_those_who_tie_draw_again():
    game, firsts, redraws = load(players=4), set(), 0
    options = game._options
    for seed in range(60):
        first, draws = draw_for_first(options, seed)
        seats = [0, 1, 2, 3]
        for drawn in draws:
            assert list(drawn) == seats
            assert not {options.cards[each].name for each in drawn.values()} & {
                GNOME,
                "Blank",
                "Coin",
                "Stick",
            }
            most = max(options.honey[each] for each in drawn.values())
            seats = [seat for seat in seats if options.honey[drawn[seat]] == most]
        assert seats == [first] == [game.new(seed=seed).to_move]
        firsts.add(first)
        redraws += len(draws) - 1
    assert (firsts, redraws > 0) == ({0, 1, 2, 3}, True)


def test_m18_the_cards_drawn_go_back_before_the_deck_is_built():
    drawn = dealt(seed=3)
    assert dealt(seed=3, first=drawn.turn).state.position() == drawn.state.position()


def test_m18_someone_starts_even_if_every_card_has_the_same_honey():
    game = KIT.load({}, [*SETTINGS, card("starter", name="Blank", count=10), ally(count=9)])
    assert {game.new(seed=seed).to_move for seed in range(10)} == {0, 1}


def test_play_passes_from_seat_to_seat():
    table, seats = dealt(players=3, first=1, length="long"), []
    for _ in range(4):
        seats.append(table.state.to_move)
        table.idle()
    assert seats == [1, 2, 0, 1]
