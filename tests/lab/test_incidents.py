"""Loops, limits and the fastest wins."""

from pathlib import Path

import pytest

from potager.engine.playtest import Pool
from potager.lab.arms import Arm, Edition, GameId, Player, Seating
from potager.lab.playing import GameRun
from potager.lab.rules import playtest_of, read_rules
from potager.records.files import load_record
from potager.records.turns import turns
from tests.lab import sheets

BED = "Grub Bed,heirloom,1 green,,,when your pest dies: replant chosen pest costing up to 1"
MOTHS = {
    "Rash Moth": "Rash Moth,pest,1 green,1,1,play: damage 2 to opponent; destroy this",
    # Its own ability waits beneath the loop until that is over.
    "Brief Moth": "Brief Moth,pest,1 green,1,0,dies: damage 2 to opponent",
}


def watched(game, options, deals, bot="greedy", pool=None):
    """The loops and limits of some games, by their cards."""
    rules = read_rules(game, options)
    arm = Arm("", deals, 1, [Edition(rules, [Seating()])], Player(bot), pool=pool)
    loops, limits = set(), {}
    for deal in range(deals):
        run = GameRun(arm, playtest_of(rules), GameId(deal))
        run.play()
        loops |= run.lookout.loops.keys()
        limits |= run.lookout.limits
    return loops, limits


def nabis_deck(cards, *rows):
    return {"cards": sheets.nabis(*rows, f"Mine,deck,,,,,{cards}"), "decks": ["Mine", "Mine"]}


@pytest.mark.parametrize("moth", MOTHS)
def test_a_loop_is_named_with_both_its_cards(lab, moth):
    deck = nabis_deck(f"20 Sativa; 30 Grub Bed; 10 {moth}", BED, MOTHS[moth])
    assert watched("nabis", deck, 1, "random")[0] == {tuple(sorted(["Grub Bed", moth]))}


def test_cards_that_are_played_one_after_another_are_no_loop(lab):
    deck = nabis_deck(
        "25 Sativa; 35 Trinket", "Trinket,heirloom,1 green,,,play: draw 1; damage 1 to opponent"
    )
    assert watched("nabis", deck, 3) == (set(), {})


def test_a_loop_in_marvins_gardens(lab):
    rows = [
        "name,kind,count,cost,purchase,honey,effect,2 players,3 players,4 players,5 players",
        "medium game,setting,,,,,,8,8,8,8",
        "Cutting,ally,12,1,0,1,when gained: remove 1 card from discard",
        'Heap,starter,10,,1,0,"when you remove card: gain 1 ""Cutting"""',
    ]
    Path("mine.csv").write_text("\n".join(rows))
    assert watched("marvin", {"cards": "mine.csv"}, 1, "random")[0] == {("Cutting", "Heap")}


def test_a_loop_in_vicious_gardens_meets_a_limit(lab):
    rows = [
        "name,kind,count,cost,points,effect",
        "Sickle,victory,1,1 any,5,when you plant 1 plant: harvest 1 plant",
        "Dibber,victory,1,1 any,5,when you harvest 1 plant: plant 1 plant from the compost",
    ]
    Path("mine.csv").write_text("\n".join(rows))
    pool = Pool("", ["Sickle", "Dibber"], "", ["Manure", "Terrarium"], at_once=2)
    loops, limits = watched("vicious", {"extra_cards": "mine.csv"}, 3, pool=pool)
    assert loops == {("Dibber", "Sickle")}
    assert "Dibber" in limits["40 abilities set off in a turn"]


def test_a_comparison_says_which_side_loops_and_its_replay_shows_the_loop(lab):
    deck = "Mine,deck,,,,,20 Sativa; 20 Grub Bed; 20 Rash Moth"
    cards = sheets.nabis(BED, MOTHS["Rash Moth"].replace("1 green", "2 green"), deck)
    flags = ["--cards", cards, "--decks", "Mine,Mine", "--set", "Rash Moth.cost=1", "--bot", "random"]
    result = lab.json("compare", "nabis", *flags, "--games", 24, "--out", "out.html")
    [loop] = result["loops"]
    assert (loop["cards"], loop["sides"]) == (["Grub Bed", "Rash Moth"], ["the new version"])
    [finding] = [each for each in result["findings"] if each["replay"] == loop["replay"]]
    assert finding["level"] == "problem"
    last_turn = turns(load_record(Path("out-replays", loop["replay"])), None)[-1]
    assert sum("Rash Moth" in line for line in last_turn.lines) > 10


def test_the_fastest_wins_come_with_replays_of_that_length(lab):
    flags = ["--cards", sheets.nabis(), "--only", "seats", "--games", 100, "--out", "out.html"]
    report = lab.json("report", "nabis", *flags)
    wins = report["fastest_wins"]
    assert (report["loops"], report["limits"], len(wins)) == ([], [], 3)
    for win in wins:
        assert set() < {*win["cards"]} <= {*sheets.NAMES}
        record = load_record(Path("out-replays", win["replay"]))
        assert sum("urn" in turn.title for turn in turns(record, None)) - 2 * win["turns"] in (-1, 0)
