"""The Lost Glasshouse, and how the table shows and asks about its mechanics."""

import random

import pytest

import potager
from potager.engine.events import plain
from potager.printing.selection import select
from potager.sheets.built_in import read_rows
from tests.nabis.duel import KIT, NAMES
from tests.nabis.random_sets import CheckedGame, touched_moves

GAME = potager.load("nabis", expansion=True)
DECK = ["Sativa", "Moth Orchid", "Ghost Orchid", "Hybrid", "Moss Pole", "Spider Plant"]
CANNA = ["Sativa", "Hybrid"] * 3


def table(me, rival=None):
    players = [{"deck": DECK, **side} for side in (me, rival or {})]
    return KIT.presenter(GAME.from_position({"players": players}))


def touch(presenter, *picks):
    """Makes the one choice that these touches begin, and any payment as it is proposed."""
    (choice,) = [each for each in presenter.prompt(NAMES).choices if each.picks[: len(picks)] == list(picks)]
    for text in choice.moves:
        presenter.play(presenter.state.parse_move(text))
    if presenter.state._board.owed:
        touch(presenter, *presenter.prompt(NAMES).choices[0].picks)
    return presenter.prompt(NAMES)


def firsts(prompt):
    return [choice.picks[0] for choice in prompt.choices]


def test_its_two_decks_hold_every_card_and_print_with_their_tokens():
    rows = read_rows(KIT.expansion.sheet.read_text("utf-8"))
    piles = select(KIT, {"expansion": True, "decks": list(KIT.expansion.decks)}).piles
    assert [sum(copies for _, copies in pile.cards) for pile in piles[:2]] == [60, 60]
    printed = {card.name for pile in piles for card, _ in pile.cards}
    assert printed >= {row["name"] for row in rows if row["kind"] != "deck"}
    tokens = {card.name: copies for card, copies in piles[2].cards}
    assert tokens == {"Plantlet": 3, "Blue Morpho": 2, "Worker Ant": 6}


def test_cards_that_are_looked_at_show_to_their_owner_alone():
    presenter = table({"hand": ["Drifting Air Plant"], "garden": CANNA})
    prompt = touch(presenter, "hand/0:Drifting Air Plant")
    first, second = presenter.own_zones(0)["offer/0"]
    assert set(firsts(prompt)) == {f"offer/0:{first}", f"offer/0:{second}"}
    for viewer in (1, None):
        assert not any(
            cards for zone, cards in presenter.own_zones(viewer).items() if zone.startswith(("offer", "top"))
        )
    prompt = touch(presenter, f"offer/0:{first}", "button:On top")
    assert firsts(prompt) == ["button:On top", "button:At the bottom"]
    touch(presenter, "button:On top")
    assert presenter.own_zones(0)["top/0"] == [first, second]
    assert presenter.own_zones(1)["top/0"] == []


def test_a_search_shows_what_fits_and_nothing_of_the_decks_order():
    offers = []
    for deck in (DECK, DECK[::-1]):
        presenter = table({"hand": ["Passion Flower"], "garden": CANNA, "deck": deck})
        touch(presenter, "hand/0:Passion Flower")
        offers.append(presenter.own_zones(0)["offer/0"])
    assert offers == [["Moth Orchid", "Ghost Orchid"]] * 2


def test_a_changed_cost_is_shown_and_tells_nothing_of_the_hand():
    garden = ["Travelling Case", "Spider Plant"]
    held = table({"hand": ["Coconut Palm"], "deck": ["Sativa"], "garden": garden})
    undrawn = table({"hand": ["Sativa"], "deck": ["Coconut Palm"], "garden": garden})
    assert held.status().sides[0].costs == {"Coconut Palm": {"any": 4}}
    assert held.status() == undrawn.status()


def test_keywords_are_shown_as_gained_or_lost():
    garden = ["Swiss Cheese Plant", "Moss Pole", "Fumigating Bellows", "Sativa"]
    garden[2] = {"name": garden[2], "more": {"charges": 1}}
    presenter = table({"garden": garden}, {"garden": ["Crane Flower"]})
    for thing in ("garden/0/1", "garden/0/0", "garden/0/2", "garden/1/0"):
        touch(presenter, thing)
    (plant, pole, _), (crane,) = (side.garden for side in presenter.status().sides)
    assert (plant.keywords, plant.gained, pole.bearer) == (["reach", "vigilance"], ["reach"], [0, 0])
    assert (crane.keywords, crane.lost) == (["haste"], ["flying"])


@pytest.mark.parametrize(
    ("card", "label", "is_routine"),
    [
        ("Moth Orchid", "Pay with 1 green and Canopy Cross", True),
        ("Banana Palm", "Pay with 1 blue, Canopy Cross and Living Stones", False),
    ],
)
def test_a_payment_spares_fighters_and_taps_none_unasked(card, label, is_routine):
    garden = ["Living Stones", "Living Stones", "Canopy Cross", "Sativa", "Hybrid"]
    presenter = table({"hand": [card], "garden": garden})
    presenter.play(presenter.state.parse_move(f"play {card}"))
    prompt = presenter.prompt(NAMES)
    assert (prompt.choices[0].label, prompt.routine) == (label, is_routine)


def test_a_payment_is_asked_for_if_it_leads_to_cards_being_seen():
    presenter = table({"hand": ["Collector's Map"], "garden": CANNA})
    presenter.play(presenter.state.parse_move("play Collector's Map"))
    assert not presenter.prompt(NAMES).routine


def test_what_cant_be_done_says_why():
    garden = ["Hanging Chrysalis", "Living Stones", "Fumigating Bellows"]
    presenter = table({"hand": ["Flower Press"], "garden": garden}, {"garden": ["Bat Flower"]})
    reasons = presenter.prompt(NAMES).reasons
    assert reasons["hand/0:Flower Press"] == "It costs 1 blue, 2 any, and you have 1 green or blue untapped."
    assert reasons["garden/0/1"] == "It has defender, so it can’t attack."
    assert reasons["garden/0/2"] == "You can’t pay its cost: remove a charge from this."
    presenter = table({"hand": ["Flower Press"], "garden": CANNA}, {"garden": ["Ghost Orchid", "Bat Flower"]})
    reasons = touch(presenter, "hand/0:Flower Press").reasons
    assert reasons["garden/1/0"] == "It has hexproof, so Flower Press can’t choose it."


def test_the_log_names_the_cards_that_a_step_acted_on():
    presenter = table({"hand": ["Monsoon Growth"], "garden": ["Spider Plant", "Sativa", "Sativa", "Sativa"]})
    assert touch(presenter, "hand/0:Monsoon Growth", "option:X = 2").ask.startswith("Monsoon Growth: put 2 ")
    events = presenter.play(presenter.state.parse_move("choose own Spider Plant"))
    lines = [plain(event.public.words, NAMES, None) for event in events]
    assert "Monsoon Growth gave Ann’s Spider Plant trample this turn." in lines


def things_shown(presenter):
    status = presenter.status()
    zones = presenter.zones() | presenter.own_zones(presenter.state.to_move)
    found = {f"{zone}:{name}" for zone, names in zones.items() for name in names}
    for seat, side in enumerate(status.sides):
        found |= {f"gardener/{seat}", *(f"garden/{seat}/{each.index}" for each in side.garden)}
        found |= {f"canna/{seat}/{color}" for color, count in enumerate(side.canna) if count}
    return found


@pytest.mark.parametrize("seed", range(1, 5))
def test_whatever_a_choice_touches_is_on_the_table(seed):
    presenter = CheckedGame(seed).presenter if seed > 1 else KIT.presenter(GAME.new(seed))
    chooser = random.Random(seed)
    while not presenter.state.is_over:
        picks = {pick for choice in presenter.prompt(NAMES).choices for pick in choice.picks}
        assert {pick for pick in picks if not pick.startswith(("button:", "option:"))} <= things_shown(
            presenter
        )
        for text in touched_moves(presenter, chooser):
            presenter.play(presenter.state.parse_move(text))
