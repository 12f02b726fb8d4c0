"""No bot or deck gains by where it sits."""

import json
from collections import Counter
from itertools import chain, islice, permutations
from math import factorial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from potager.cli import app
from potager.engine.chance import seeded
from potager.lab.figures import wilson_interval
from potager.lab.matches import Match, play_match
from potager.lab.rules import playtest_of, read_rules
from potager.lab.seat_orders import seat_orders
from potager.lab.studies.seatings import with_changed_deck
from potager.records.files import load_record
from tests.lab import sheets

DUD = "Dud,deck,,,,,60 Sativa"


def orders(players, games, seed=0, teams=()):
    return list(islice(chain.from_iterable(seat_orders(players, list(teams), seeded(seed))), games))


def sim(*arguments):
    return CliRunner().invoke(app, ["sim", *map(str, arguments)], catch_exceptions=False).stdout


@pytest.mark.parametrize("players", range(1, 7))
def test_every_order_comes_once_before_any_comes_again(players):
    count = factorial(players)
    played = orders(players, 2 * count)
    assert sorted(played[:count]) == sorted(played[count:]) == list(permutations(range(players)))


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 12])
def test_any_number_of_games_shares_out_seats_and_neighbours(players):
    seats, follows = Counter(), Counter()
    for order in orders(players, 150):
        seats.update(enumerate(order))
        follows.update((order[seat - 1], order[seat]) for seat in range(players))
        held = [seats[seat, bot] for seat in range(players) for bot in range(players)]
        assert max(held) - min(held) <= 1
        assert all(abs(times - follows[other, one]) <= players for (one, other), times in follows.items())
        met = [follows[pair] for pair in permutations(range(players), 2)]
        assert max(met) - min(met) <= 3 * players


def test_the_games_left_over_favour_nobody():
    assert {orders(3, 1, seed)[0] for seed in range(60)} == set(permutations(range(3)))


@pytest.mark.parametrize(("teams", "count"), [([[0, 2], [1, 3]], 8), ([[0, 3], [1, 4], [2, 5]], 48)])
def test_teammates_stay_together(teams, count):
    played = orders(2 * len(teams), count, teams=teams)
    assert len(set(played)) == count
    assert all(sorted(order[seat] for seat in team) in teams for order in played for team in teams)


def test_sim_plays_a_deal_of_three_in_all_six_orders(lab):
    sim("pebbles", "--bots", "greedy,greedy,random", "--games", 6, "--records", "games")
    records = [load_record(path) for path in Path("games").iterdir()]
    assert len({tuple(record.names) for record in records}) == 6
    assert len({record.seed for record in records}) == 1


def test_sim_tells_wins_by_deck_from_wins_by_seat(lab):
    flags = ["nabis", "--cards", sheets.nabis(DUD), "--decks", "Dud,Plain", "--first", 0, "--games", 8]
    result = json.loads(sim(*flags, "--json"))
    assert (result["decks"], result["wins_by_deck"]) == (["Dud", "Plain"], [0, 8])
    assert result["wins"] == result["wins_by_seat"] == [4, 4]
    lines = [line.split()[:4] for line in sim(*flags).splitlines()]
    assert ["Plain", "8", "100.0%", "51.0%"] in lines
    assert ["Goes", "first", "4", "50.0%"] in lines


def test_wins_by_seat_are_in_turn_order_and_a_repeated_deal_narrows_no_interval(lab):
    tally = play_match(Match("pebbles", {"head_start": 8, "rounds": 1}, ["random"] * 2, 1), 200, 1)
    assert tally.by_seat.wins[0] > 140
    assert tally.by_seat.interval(0) == wilson_interval(float(tally.by_seat.wins[0] / 2), 100)


def test_a_changed_deck_plays_from_both_seats(lab):
    playtest = playtest_of(read_rules("nabis", {"cards": sheets.nabis()}))
    seatings = with_changed_deck(playtest, "canna", 30, ["Plain"])
    assert [seating.hero for seating in seatings] == [0, 1] * 4
    assert {each.options["decks"][each.hero]["cards"]["Sativa"] for each in seatings} == {30}


def test_a_deck_against_itself_has_each_card_once(lab):
    flags = ["--cards", sheets.nabis(), "--decks", "Plain,Plain", "--only", "cards", "--games", 4]
    assert sorted(card["name"] for card in lab.json("report", "nabis", *flags)["cards"]) == sheets.NAMES[:4]


def test_two_decks_of_one_name_are_told_apart():
    playtest = playtest_of(read_rules("nabis", {}))
    decks = [{"name": "Mine", "cards": cards} for cards in list(playtest.decks().values())[:2]]
    pools = playtest.with_options({"decks": decks}).pools()
    assert [pool.name for pool in pools] == ["In Mine", "In Mine (2)"]
