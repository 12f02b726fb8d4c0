"""Reviews of short games. benchmarks/review.py measures whole ones."""

import json
import random
import re

import msgspec
import pytest
from typer.testing import CliRunner

import potager
from benchmarks.review import place_of, planted
from potager.bots.evaluator import Estimates
from potager.bots.network_evaluator import NetworkEvaluator
from potager.cli import app
from potager.games import GAMES, kit
from potager.records.files import load_record
from potager.records.review import mistakes
from potager.records.review.luck import draws, luck_of
from potager.records.review.replaying import Outdated, Replayer, game_of
from potager.records.review.reviewing import review
from potager.records.schema import packed
from tests.hidden_cards import SECRETS
from tests.records.making import fixture
from tests.records.review.planting import TABLES, blunder_at, record_from, review_at
from tests.test_commands import potager as command


def decisions_in(record):
    game = game_of(kit(record.game), record)
    return game, list(Replayer(kit(record.game), game, record).decisions())


def worst_decision(table):
    mistake = review_at(table).mistakes[0]
    game, decisions = decisions_in(blunder_at(table).record)
    wanted = (mistake.seat, mistake.line, mistake.played[0].moves[0])
    return game, next(e for e in decisions if (e.seat, e.line, e.before.move_text(e.moves[0])) == wanted)


@pytest.mark.parametrize("table", TABLES)
def test_a_planted_blunder_comes_first_with_a_better_move(table):
    blunder, found = blunder_at(table), review_at(table)
    assert place_of(blunder, found) == 1
    first = found.mistakes[0]
    assert (first.grade, found.players[blunder.seat].blunders) == ("blunder", 1)
    assert first.cost == pytest.approx(first.better_chance - first.played_chance)
    assert [choice.label for choice in first.better] != [choice.label for choice in first.played]
    state = worst_decision(table)[1].before.copy()
    for text in [text for choice in first.better for text in choice.moves]:
        assert state.to_move == blunder.seat
        state.apply(state.parse_move(text))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seed"), [("vicious", 3), ("nabis", 43)])
def test_the_benchmarks_blunder_comes_first(name, seed):
    blunder = planted(name, {"players": 2}, seed, last_turns=1)
    assert place_of(blunder, review(blunder.record)) == 1


@pytest.mark.parametrize(("played", "is_missed"), [("end turn", True), ("plant fruit", False)])
def test_a_certain_win_is_missed_only_once_it_is_gone_whatever_the_network_sees(
    monkeypatch, played, is_missed
):
    game = potager.load("vicious", players=2)
    state = game.from_position(TABLES["vicious"].position)

    def ends_the_turn(_, states, horizon=0):
        policy = [float(each.move_text(move) == "end turn") for each in states for move in each._moves()]
        return Estimates([0.5, 0.5] * len(states), [0.0, 0.0] * len(states), policy)

    monkeypatch.setattr(NetworkEvaluator, "evaluate", ends_the_turn)
    found = mistakes.assess(game, state.view(0), [state.parse_move(played)], [], 1)
    assert (found and (found.played_chance, found.better_chance)) == ((0, 1) if is_missed else None)


@pytest.mark.parametrize(
    ("table", "played", "better"),
    [
        ("vicious", "Bo wins at once", "win"),
        ("marvin", "Bo wins", "You gain 2 honey and win"),
        ("nabis", "Bo wins at once", "You lose Eager Seedling"),
        ("teams", "Bo and Di win at once", "win"),
        ("solo", "Your Fruit goes to Fern’s Fruit Plot", "Fern’s Flower.* to your Flower Plot"),
    ],
)
def test_a_mistake_says_what_came_of_it_and_of_the_better_move(table, played, better):
    mistake = review_at(table).mistakes[0]
    assert re.search(played, mistake.played_outcome, re.IGNORECASE)
    assert re.search(better, mistake.better_outcome)


def test_a_stand_ins_blunder_is_not_held_against_the_person():
    blunder = blunder_at("nabis")
    steps = [
        msgspec.structs.replace(step, stand_in="normal") if step.seat == blunder.seat else step
        for step in blunder.record.steps
    ]
    found = review(msgspec.structs.replace(blunder.record, steps=steps))
    assert found.players[blunder.seat].decisions == 0
    assert blunder.seat not in [each.seat for each in found.mistakes]
    assert found.players[1 - blunder.seat] == review_at("nabis").players[1 - blunder.seat]


@pytest.mark.parametrize("table", TABLES)
def test_the_chart_shares_out_the_win_and_ends_with_the_result(table):
    found, winners = review_at(table), blunder_at(table).record.sheet.winners
    assert all(sum(point.chances) == pytest.approx(1, abs=0.01) for point in found.chart)
    assert [chance > 0 for chance in found.chart[-1].chances] == [s.seats[0] in winners for s in found.sides]


def test_a_team_is_one_side_and_so_is_fern():
    teams, solo = review_at("teams"), review_at("solo")
    assert [(side.name, side.seats) for side in teams.sides] == [
        ("Ada and Cy", [0, 2]),
        ("Bo and Di", [1, 3]),
    ]
    assert ([side.name for side in solo.sides], len(solo.players)) == (["Ada", "Fern"], 1)


@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_do_not_alter_a_verdict(name):
    game, decisions = decisions_in(blunder_at(name).record)
    start = decisions[0].before
    real, other = start.position(), start.position()
    SECRETS[name].redeal(other, start.view(0), random.Random(1))
    assert SECRETS[name].hidden(real) != SECRETS[name].hidden(other)
    one, two = (review(record_from(game, each, TABLES[name].moves)).mistakes for each in (real, other))
    assert one == two != []


def test_a_way_that_only_had_lucky_worlds_is_not_reported(monkeypatch):
    """Every move is a toss of a coin here, so the best of many always looks good at first."""
    coin, confirmed, confirm = random.Random(1), [], mistakes._confirmed

    def toss(_, results, worlds):
        for found in results.values():
            found += [float(coin.random() < 0.5) for _ in range(worlds)]

    monkeypatch.setattr(mistakes, "_play", toss)
    monkeypatch.setattr(mistakes, "_confirmed", lambda *given: confirmed.append(1) or confirm(*given))
    monkeypatch.setattr(mistakes.QuickPlayer, "find_win", lambda _: None)
    monkeypatch.setattr(mistakes, "_MIN_ODDS", 0)
    game = potager.load("vicious", players=2)
    state = game.new(1)
    view, played = state.view(state.to_move), state.legal_moves()[:1]
    assert [mistakes.assess(game, view, played, [], seed) for seed in range(100)] == [None] * 100
    assert len(confirmed) > 50


def test_the_same_move_is_lucky_or_not_by_the_card_that_came():
    game, decisions = decisions_in(load_record(fixture("vicious")))
    draw, gains = next(draws(decisions)), []
    for seed in range(8):
        before = game.sample(draw.before.view(draw.seat), seed)
        after = before.copy()
        for move in draw.moves:
            after.apply(move)
        luck = luck_of(game, draw._replace(before=before, after=after), 1)
        assert sum(luck.gains) == pytest.approx(0)
        gains.append(luck.gains[draw.seat])
    assert min(gains) < 0 < max(gains)


def test_a_record_that_plays_differently_today_is_refused():
    record = msgspec.structs.replace(load_record(fixture("marvin")), seed=12345)
    with pytest.raises(Outdated, match="can be watched, but no longer played again"):
        review(record)


def test_the_terminal_tells_the_review(tmp_path):
    file, found = tmp_path / "game.json.gz", review_at("solo")
    file.write_bytes(packed(blunder_at("solo").record))
    told = CliRunner().invoke(app, ["review", str(file), "--seat", "ada"]).stdout
    assert "1. Ada, turn 1: a blunder" in told
    assert found.mistakes[0].better[0].label in told
    assert "Your Fruit goes to Fern’s Fruit Plot" in told
    assert json.loads(CliRunner().invoke(app, ["review", str(file), "--json"]).stdout) == msgspec.to_builtins(
        found
    )
    refused = command("review", file, "--seat", "Fern")
    assert (refused.returncode, "Choose from: 0 (Ada)." in refused.stderr) == (2, True)
