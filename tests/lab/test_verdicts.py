"""What a card is measured against, where its flag lies, and the search bot's check."""

import pytest
from msgspec.structs import replace

from potager.engine.playtest import Pool
from potager.lab.arms import Player
from potager.lab.figures import Figure
from potager.lab.hands import hands_for
from potager.lab.new_cards import Original, novelty_of
from potager.lab.rules import read_rules
from potager.lab.studies import checks
from potager.lab.studies.baseline import Baseline
from potager.lab.studies.card_trials import first_in_line
from potager.lab.studies.card_verdicts import Evidence
from potager.lab.tally import WHOLE, Sum
from tests.lab import sheets
from tests.lab.sheets import NAMES


def edited(game, changes, *added):
    rules = read_rules(game, {})
    rows = {row["name"]: row for row in rules.rows}
    new = [rows[like] | cells for like, cells in added]
    return replace(rules, rows=[row | changes.get(name, {}) for name, row in rows.items()] + new)


def test_a_changed_card_has_an_original_and_a_copy_needs_none():
    rules = edited(
        "marvin",
        {"Pitchfork": {"cost": "4"}, "Scythe": {"combat": "5"}, "Almanac": {"count": "5"}},
        ("Barn Owl", {"name": "Twin Owl"}),
        ("Barn Owl", {"name": "Cheap Owl", "cost": "4"}),
        ("Barn Owl", {"name": "Other Owl", "purchase": "3"}),
    )
    novelty = novelty_of(rules)
    assert {*novelty.new} == {"Pitchfork", "Scythe", "Twin Owl", "Cheap Owl", "Other Owl"}
    assert novelty.proven & {*novelty.new} == {"Twin Owl"}
    originals = {name: (each.row["cost"], each.is_dearer) for name, each in novelty.originals.items()}
    assert originals == {"Pitchfork": ("5", True), "Scythe": ("6", False), "Cheap Owl": ("5", True)}


def test_the_cheap_one_of_equal_cards_goes_first_and_a_dear_one_makes_none_cheap(lab):
    cards = sheets.marvin("Cheap,ally,3,2,1,3", "Dear,ally,3,4,1,3")
    assert first_in_line(Baseline(read_rules("marvin", {"cards": cards}), [])) == ["Cheap"]


def test_a_card_meets_the_same_cards_whatever_else_is_new():
    def peers(rules, names):
        return Baseline(rules, names).against_peers(["Pitchfork"])[0].peers

    grown = edited("marvin", {"Pitchfork": {"cost": "1"}}, ("Scythe", {"name": "Gross", "honey": "30"}))
    assert peers(grown, ["Pitchfork", "Gross"]) == peers(read_rules("marvin", {}), ["Pitchfork"])


def test_a_seat_has_as_many_gifts_however_few_are_tried():
    for tried in (1, 2, 3):
        hands = hands_for(Pool("", NAMES[:tried], "", NAMES, at_once=3), 1, 0)
        one, other = hands.given(False)
        assert (len(one), len(other), len({*one, *other}), len(hands.tried)) == (3, 3, 6, tried)


def sums(points, n=1000):
    """Gains that spread by 10 points."""
    return Sum(n, round(n * WHOLE * points / 100), round(n * WHOLE**2 * (points**2 + 100) / 100**2))


@pytest.mark.parametrize(
    ("is_proven", "effect", "gain", "verdict", "reason"),
    [
        (True, 4, None, "not flagged", None),
        (True, 7, None, "too strong", "effect"),
        (False, 3, None, "too strong", "new card"),
        (False, 1.5, None, "not flagged", None),
        (False, 1, 2, "too strong", "gain"),
        (False, 3, 0.5, "not flagged", None),  # It was nearly as strong before.
        (False, 0, 6, "not flagged", None),  # It was too weak.
        (False, 3, 9, "too strong", "new card"),
        (False, -4, -4, "too weak", "effect"),
    ],
)
def test_where_a_flag_lies(is_proven, effect, gain, verdict, reason):
    original = None if gain is None else Original({}, "", False)
    card = Evidence("Agate", Pool("", [], ""), (-0.025, 0.05), not is_proven, is_proven, original)
    card.effects, card.gains = sums(effect), Sum() if gain is None else sums(gain)
    result = card.result(Figure(), False)
    assert (result.verdict, result.reason) == (verdict, reason)


def test_a_card_that_bots_ignore_is_weak_only_if_it_does_no_good_when_bought():
    def verdict(copies_bought):
        card = Evidence("Agate", Pool("", [], ""), (-0.025, 0.05), True, False, None)
        card.effects, card.bought = sums(2.5), Sum(100, 100 * WHOLE * copies_bought)
        return card.result(Figure(), True).verdict

    assert (verdict(0), verdict(1)) == ("too weak", "too strong")


def test_report_and_sweep_agree_on_a_card_beside_a_gross_one(lab):
    study = ["pebbles", "--cards", sheets.pebbles(Agate=40, Flint=14), "--bot", "random"]
    report = lab.json("report", *study, "--only", "cards", "--games", 1500)
    sweep = lab.json("sweep", *study, "--vary", "Flint.worth=10,14", "--games", 2000)
    [reported] = [card["effect"] for card in report["cards"] if card["name"] == "Flint"]
    plain, swept = (each["cards"][0]["effect"] for each in sweep["values"])
    assert reported["low"] < swept["value"] < reported["high"]
    assert plain["low"] < 0 < plain["high"]
    assert report["too_weak"] == []


@pytest.mark.slow
def test_a_card_that_is_too_weak_stays_so_when_nobody_can_pay_for_it(lab):
    cards = sheets.marvin("Leaky Bucket,tool,1,4,0,0")
    result = lab.json("sweep", "marvin", "--cards", cards, "--vary", "Leaky Bucket.cost=3,40", "--games", 400)
    cheap, dear = (each["cards"][0] for each in result["values"])
    assert cheap["effect"]["high"] < dear["effect"]["low"]
    assert [(card["verdict"], card["is_worth_its_price"]) for card in (cheap, dear)] == [
        ("too weak", "no")
    ] * 2


def test_the_search_bot_confirms_a_seats_edge_and_a_gross_card(lab, monkeypatch):
    monkeypatch.setattr(checks, "CHECKER", replace(checks.CHECKER, iterations=2))
    flags = [
        "--cards",
        sheets.pebbles(Agate=40),
        "--option",
        "head_start=8",
        "--players",
        2,
        "--bot",
        "random",
    ]
    report = lab.json(
        "report", "pebbles", *flags, "--only", "seats,cards", "--games", 500, "--check-games", 100
    )
    outcomes = {check["about"]: check["outcome"] for check in report["checks"]}
    assert outcomes == {"the effect of Agate": "agrees", "seats with 2 players": "agrees"}
    assert all("The search bot agrees" in finding["text"] for finding in report["findings"][:2])
    assert (report["games"], report["check_games"] <= 100) == (500, True)


def test_a_flag_that_the_other_bot_contradicts_is_withdrawn(lab, monkeypatch):
    """The random bot poisons itself. The greedy bot stands in for the search bot, and doesn't."""
    monkeypatch.setattr(checks, "CHECKER", Player("greedy"))
    cards = sheets.nabis("Poison,treatment,1 green,,,play: damage 99 to you")
    flags = ["--cards", cards, "--only", "cards", "--bot", "random", "--margin", 25, "--check-games", 60]
    report = lab.json("report", "nabis", *flags, "--games", 140)
    [card] = [each for each in report["cards"] if each["name"] == "Poison"]
    [finding] = [each for each in report["findings"] if each["card"] == "Poison"]
    assert (card["verdict"], report["too_weak"], finding["level"]) == ("disputed", [], "unsure")
    assert "looks too weak to the random bot" in finding["text"]
    assert "The search bot disagrees" in finding["text"]
