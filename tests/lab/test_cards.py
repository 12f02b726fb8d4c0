"""The report names the cards that were planted, and no others."""

import pytest

from potager.engine.chance import seeded
from potager.engine.playtest import Pool
from potager.lab.hands import hands_for
from potager.lab.rules import playtest_of, read_rules
from tests.lab import sheets
from tests.lab.sheets import NAMES


def flags(report):
    return report["too_strong"], report["too_weak"]


@pytest.mark.slow
def test_planted_marvin_cards_are_named(lab):
    cards = sheets.marvin("Golden Goose,ally,2,2,1,12", "Leaky Bucket,tool,2,4,0,0")
    report = lab.json("report", "marvin", "--cards", cards, "--games", 400, "--only", "cards")
    assert flags(report) == (["Golden Goose"], ["Leaky Bucket"])


def test_marvin_cards_that_are_all_alike_are_not(lab):
    report = lab.json("report", "marvin", "--cards", sheets.marvin(), "--games", 300, "--only", "cards")
    assert flags(report) == ([], [])
    assert [card["verdict"] for card in report["cards"]] == ["not flagged"] * 5


def test_planted_nabis_cards_are_named_though_no_deck_has_them(lab):
    cards = sheets.nabis("Thunder,treatment,1 green,,,play: damage 25 to opponent", "Dud,plant,9 green,0,1")
    report = lab.json("report", "nabis", "--cards", cards, "--games", 300, "--only", "cards")
    assert flags(report) == (["Thunder"], ["Dud"])


def test_a_fourth_game_has_its_planted_cards_named_with_no_word_of_the_lab(lab):
    cards = sheets.pebbles(Agate=30, Flint=0)
    report = lab.json("report", "pebbles", "--cards", cards, "--games", 1200, "--only", "seats,cards")
    assert flags(report) == (["Agate"], ["Flint"])
    assert [table["players"] for table in report["seats"]] == [2, 3]
    assert [finding["card"] for finding in report["findings"][:2]] == ["Agate", "Flint"]


@pytest.mark.slow
def test_false_alarms_are_rare_even_with_no_margin(lab):
    """Unallowed for, eight cards would raise one in a third of reports."""
    study = ["report", *sheets.even_pebbles(), "--games", 500, "--only", "cards", "--margin", 0]
    reports = [lab.json(*study, "--seed", seed) for seed in range(20)]
    assert "not enough games" not in {card["verdict"] for report in reports for card in report["cards"]}
    assert sum(any(flags(report)) for report in reports) <= 2


def test_a_card_that_is_taken_away_for_a_trial_is_forgotten(lab):
    """Or else a bot would look for it in the hand that it saw it go to."""
    rules = read_rules(
        "nabis", {"cards": sheets.nabis("Rake,treatment,1 green,,,play: opponent reveals hand")}
    )
    playtest = playtest_of(rules)
    state = playtest.game.new(1)
    for seat in (0, 1):
        playtest.stack_deck(state, seat, ["Sativa", "Rake", "Agate", *["Sativa"] * 57])
    seat = state.to_move
    for move in ("play Sativa", "play Rake"):
        state.apply(state.parse_move(move))
    while not playtest.withhold(state, 1 - seat, "Agate"):
        state.apply(state.parse_move("pass"))
    assert "Agate" not in str(
        playtest.game.sample(state.view(seat), 1).view(1 - seat)["players"][1 - seat]["hand"]
    )


def test_a_specialist_that_is_taken_away_for_a_trial_stays_in_the_game():
    playtest = playtest_of(read_rules("vicious", {}))
    state = playtest.game.new(1)
    seat = state.to_move
    playtest.deal_in(state, seat, ["Botanist"], seeded(1))
    assert playtest.withhold(state, seat, "Botanist")
    assert playtest.game.sample(state.view(seat), 1).view(seat) == state.view(seat)


def test_too_few_games_are_called_that(lab):
    report = lab.json(
        "report", "pebbles", "--cards", sheets.pebbles(Agate=30), "--games", 20, "--only", "seats,cards"
    )
    assert {card["verdict"] for card in report["cards"]} == {"not enough games"}
    assert report["seats"][0]["wins"][0] == {"value": None, "low": None, "high": None, "n": 5}
    assert all("not enough games" in finding["text"] for finding in report["findings"])


@pytest.mark.parametrize("peers", [[], ["Peer 1", "Peer 2", "Peer 3"]])
def test_each_card_is_tried_equally_often_and_from_both_sides(peers):
    deals = [hands_for(Pool("Pebbles", NAMES, "", peers, at_once=2), 1, deal)[:2] for deal in range(200)]
    assert all(len({*one, *other}) == 4 for one, other in deals)
    for name in NAMES:
        sides = [sum(name in hands[side] for hands in deals) for side in (0, 1)]
        assert sum(sides) == (50 if peers else 100)
        assert min(sides) > sum(sides) / 4
