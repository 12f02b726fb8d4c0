import json
from pathlib import Path

import pytest

import potager
from tests.marvin.contest import FUNGUS, GNOME, KIT, SHEERS, Table, ally, load, marvin, tended

STORED = Path(__file__).parents[1] / "fixtures" / "marvin-position-v1.json"
GAME = load(ally("play: draw 1", name="Bee"))


def midway(step="gardening", **pending):
    return {"players": [{"hand": [SHEERS, "Bee"]}], "zone": ["Mole"], "pending": {"step": step} | pending}


def mark(**keys):
    return midway(marks=[{"place": "hand", "index": 0} | keys])


def under_way(**keys):
    return midway("choosing", abilities=[{"card": SHEERS} | keys])


def test_any_key_may_be_left_out_and_names_may_be_in_any_case_and_number():
    table = Table(GAME, GAME.from_position({"zone": ["golden GNOME"] * 9}))
    assert (table.zone, table.turn, table.rival.health, table.me.hand) == ([GNOME] * 9, 0, 10, [])


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (None, "Position: expected keys and values"),
        ({"version": 3}, "at version"),
        ({"zones": []}, "there is no key 'zones'"),
        ({"seed": "1"}, "at seed"),
        ({"chance": "xyz"}, "at chance"),
        ({"turn": 2}, "no seat 2"),
        ({"turn": -(10**99)}, "no seat"),
        ({"players": [{}] * 3}, "there are 3, but this game has 2"),
        ({"players": [{"health": 11}]}, "players[0].health: 11 is above the maximum, 10"),
        ({"players": [{"health": -1}]}, "players[0].health"),
        (
            {"players": [{}, {"deck": ["Shears"]}]},
            "players[1].deck: there is no card called 'Shears'. Did you mean 'Sheers'",
        ),
        ({"players": [{"tie_break": "Mole"}]}, "only once the game is over"),
        ({"zone": "Mole"}, "at zone: expected a list"),
        ({"garden_deck": ["Mole"] * 6001}, "at garden_deck"),
        ({"garden_deck": ["short game"]}, "no card called 'short game'"),
        ({"pending": {"combat": 3}}, "nothing is under way at the opening"),
        (midway("resting"), "at pending.step"),
        (midway("removing"), "no removals"),
        (midway("choosing"), "no ability has a choice"),
        (midway(put_down=["Coin"]), "Coin is not in the discard pile"),
        (midway(shifts={"gnome": -1}), "at pending.shifts"),
        (midway(abilities=[{"card": SHEERS}]), "the step must be 'choosing'"),
        (mark(index=2), "the hand has no card at index 2"),
        (mark(uses=[2]), "can't have been used so often"),
        (mark(uses=[0, 0]), "can't have been used so often"),
        (mark(waiting=True), "no ability to wait for"),
        (mark(index=1, waiting=True), "only while the step is 'choosing'"),
        (under_way(ability=1), "no such ability or step"),
        (under_way(step=3), "no such ability or step"),
        (under_way(step=0, left=1), "asks for no cards one by one"),
        (under_way(step=2, index=1), "Sheers is not at index 1"),
        (under_way(step=0), "no ability has a choice"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(potager.BadInput) as error:
        GAME.from_position(position)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"garden_deck": ["Mole"]}, "View, at garden_deck"),
        ({"garden_deck": 10**9}, "View, at garden_deck"),
        ({"gnomes_in_deck": 21}, "too small"),
        ({"scouted": "Shears"}, "no card called 'Shears'"),
        ({"seed": 1}, "no key 'seed'"),
    ],
)
def test_an_impossible_view_is_refused(change, cause):
    with pytest.raises(potager.BadInput, match=cause):
        GAME.sample(marvin().state.view(0) | change, 1)


@pytest.mark.parametrize("seat", [2, -1, "0", True])
def test_only_seats_and_spectators_have_views(seat):
    with pytest.raises(potager.BadInput, match="seats run from 0 to 1"):
        marvin().state.view(seat)


def test_a_sample_deals_only_unseen_cards_and_keeps_the_gnome_and_the_scouted_card():
    table = tended(SHEERS, zone=["Dragon"], trophies=["Mole"] * 4, garden_deck=[FUNGUS, GNOME, *["Hive"] * 9])
    view = table.play("use Sheers").state.view(1)
    decks = [table.game.sample(view, seed).position()["garden_deck"] for seed in range(20)]
    assert {(deck[0], len(deck), deck.count(GNOME), deck.count("Mole")) for deck in decks} == {
        (FUNGUS, 11, 1, 0)
    }
    assert len({tuple(deck) for deck in decks}) == 20


def test_the_stored_position_opens_whole_and_plays_on():
    """The file holds its own cards, so that no edit to a set can strand it."""
    stored = json.loads(STORED.read_text("utf-8"))
    game = KIT.load({"players": 3}, stored["cards"])
    table = Table(game, game.from_position(stored["position"]))
    assert table.state.position() == stored["position"]
    assert table.choices() == ["keep", "turn away"]
    table.play("keep", "decline", "end turn", "remove Coin")
    assert ([player["health"] for player in table.players], table.state.scores()) == ([4, 9, 9], [7, 3, 0])
    assert (table.turn, table.me.deck[0]) == (1, "Squirrel")


def test_a_stored_position_of_an_extended_set_opens_in_a_rivals_choice_and_plays_on():
    sheets = {
        "cards": STORED.with_name("marvin-cards-v1.csv"),
        "extra_cards": STORED.with_name("marvin-cards-v2.csv"),
    }
    stored = json.loads(STORED.with_name("marvin-position-v2.json").read_text("utf-8"))
    game = potager.load("marvin", length="short", **sheets)
    table = Table(game, game.from_position(stored))
    assert (table.state.position(), table.version, table.state.to_move) == (stored, 2, 1)
    assert "Egg Money" in table.play("choose Egg Money from hand").rival.discard
    while not table.state.is_over:
        table.state.apply(table.state.legal_moves()[0])
