"""The table of NABIS, through the real controls."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE, containing
from tests.server.sheets import send

CARDS = Path(__file__).parents[1] / "nabis" / "table_cards.csv"


@pytest.fixture
def open_table(server, open_screen):
    """Opens a position on the test cards, with Ada against a bot."""
    card_set = send(server, "sets", CARDS.read_bytes(), game="nabis", use="whole").json()["id"]

    def open_position(ada, bo, device=DESKTOP, **position):
        position["players"] = [{"deck": ["Sativa"] * 9, **side} for side in (ada, bo)]
        table = server.table("Ada", ("Bo", "greedy"), game="nabis", card_set=card_set, position=position)
        screen = open_screen(f"/table/{table}", device)
        screen.settle()
        return screen

    return open_position


def announcements(screen):
    """A phone keeps the log in a dialog."""
    return screen.page.get_by_role("log", name="Announcements")


def expect_label(screen, thing, words):
    expect(screen.thing(thing)).to_have_accessible_name(containing(words))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.slow("desktop")
def test_a_treatment_is_played_in_the_opponents_combat(open_table, device):
    screen = open_table(
        {"hp": 3, "hand": ["Spurt"], "garden": ["Sprout", "Sativa"]}, {"garden": ["Oak"], "hp": 99}, device
    )
    screen.touch("End turn")
    while not screen.button("No block").count():
        screen.page.get_by_role("button", name="Pass", exact=True).click()
        screen.settle()
    expect(announcements(screen)).to_contain_text("Bo attacked you with Oak.")
    screen.touch("garden/0/0")
    expect_label(screen, "garden/0/0", "blocking, about to die")
    screen.touch("Block with 1", "hand/0:Spurt")
    if device is PHONE:
        expect(screen.page.get_by_role("dialog").get_by_text("+3/+3")).to_be_visible()
        screen.touch("Not now", "hand/0:Spurt", "Play Spurt")
    screen.touch("garden/0/0")

    expect(announcements(screen)).to_contain_text("Spurt gave your Sprout +3/+3 for the turn.")
    expect(announcements(screen)).to_contain_text("Bo’s Oak died.")
    expect_label(screen, "garden/0/0", "Sprout, 2/2")
    expect_label(screen, "gardener/0", "3 HP")
    expect_label(screen, "compost/0", "1 card")
    assert screen.serious_axe_findings() == []


def test_a_phone_opens_a_card_only_until_one_like_it_has_been_played(open_table):
    screen = open_table({"hand": ["Bench"] * 2, "garden": ["Sativa"] * 6}, {}, PHONE)
    screen.touch("hand/0:Bench", "Play Bench", "hand/0:Bench")
    expect_label(screen, "garden/0/6", "Bench, 2 of them")


def test_canna_taps_by_itself_and_a_plant_arrives_drowsy(open_table):
    screen = open_table({"hand": ["Oak", "Salt"], "garden": ["Sativa"] * 3 + ["Bench"]}, {})
    screen.touch("hand/0:Oak")
    expect_label(screen, "canna/0/0", "1 of 3 green Canna untapped")
    screen.touch("garden/0/3", "garden/0/4")
    expect_label(screen, "garden/0/4", "Oak, 4/5, 1 counter, drowsy")
    expect_label(screen, "garden/0/3", "Bench, tapped")
    screen.thing("hand/0:Salt").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text(
        "It costs 2 red, and you have 1 green untapped."
    )


def test_a_target_is_a_card_the_opponent_or_a_canna_and_can_be_cancelled(open_table):
    screen = open_table({"hand": ["Scorch", "Salt"], "garden": ["Auto"] * 3}, {"garden": ["Oak", "Sativa"]})
    screen.touch("hand/0:Scorch")
    assert screen.lit_things() == ["garden/1/0", "gardener/1"]
    screen.touch("Cancel", "hand/0:Scorch", "gardener/1", "hand/0:Salt", "garden/1/1")
    expect_label(screen, "gardener/1", "23 HP")
    expect(announcements(screen)).to_contain_text("Salt destroyed Bo’s Sativa.")


def test_the_compost_opens_to_be_chosen_from(open_table):
    screen = open_table({"hand": ["Dig"], "garden": ["Sativa"], "compost": ["Oak", "Scorch", "Sprout"]}, {})
    screen.touch("hand/0:Dig")
    offered = screen.page.get_by_role("dialog").get_by_role("button", name="Take")
    expect(offered).to_have_count(2)
    offered.first.click()
    expect(screen.thing("hand/0:Oak")).to_be_visible()


def test_thirty_fighters_a_side_fit_a_phone_and_can_block(open_table):
    def crowd(**rest):
        return [{"name": ("Sprout", "Oak", "Poker")[n % 3], "counters": n % 7, **rest} for n in range(30)]

    attackers = {"garden": crowd(attacking=True, tapped=True)}
    screen = open_table(
        {"hp": 500, "garden": crowd()}, attackers, PHONE, turn=1, pending={"phase": "blockers"}
    )
    for token in screen.page.locator('[data-thing^="garden/"]').all():
        expect(token).to_be_in_viewport(ratio=0.9)
    screen.touch("garden/0/13", "garden/1/0", "garden/1/2", "garden/0/20", "Block with 2")
    expect(announcements(screen)).to_contain_text("You blocked Sprout with Oak and Poker with Poker.")


@pytest.mark.parametrize("first", [0, 1])
def test_a_newcomer_is_primed_until_their_first_move_and_reminded_of_canna(server, open_screen, first):
    screen = open_screen("/")
    table = server.table("Ada", ("Bo", "greedy"), game="nabis", first=first)
    screen.page.goto(server.link(table))
    screen.touch("End turn")
    expect(announcements(screen)).to_contain_text("You haven’t added a Canna this turn.")
    screen.touch("Cancel")
    primer = screen.page.get_by_role("region", name="How to play")
    expect(primer).to_be_visible()
    screen.touch("hand/0:Sativa")
    expect(primer).to_have_count(0)


def test_the_opponents_card_waits_to_be_read_until_one_is_played(open_table):
    screen = open_table(
        {"hand": ["Sprout"], "garden": ["Sativa"] * 3},
        {"hand": ["Bench"], "garden": ["Sativa"] * 4 + ["Oak"], "deck": ["Auto"] * 9, "hp": 99},
        PHONE,
        turn=1,
    )
    card = screen.button("Read Bench")
    expect(card.get_by_text("counter")).to_be_visible()
    screen.touch("hand/0:Sprout")
    expect(card).to_have_count(0)


def test_cards_from_the_deck_are_chosen_in_a_tray_that_outlasts_a_reload(server, open_screen):
    ada = {"hand": ["Collector's Map"], "garden": ["Hybrid"] * 4 + ["Hanging Chrysalis"]}
    deck = ["Moss Pole", "Ghost Orchid", "Sativa", "Hybrid", "Sativa"]
    position = {"players": [ada | {"deck": deck}, {"deck": deck, "garden": ["Bat Flower"]}]}
    table = server.table("Ada", ("Bo", "greedy"), game="nabis", card_set="nabis-expansion", position=position)
    screen = open_screen(f"/table/{table}", PHONE)
    screen.touch("hand/0:Collector's Map", "Play Collector's Map")
    screen.page.reload()
    screen.settle()
    assert screen.serious_axe_findings() == []
    screen.thing("offer/0:Ghost Orchid").dblclick()
    expect(screen.thing("hand/0:Ghost Orchid")).to_be_visible()

    # A sacrifice is read out first, and a double tap doesn't agree to it.
    screen.settle()
    screen.thing("garden/0/4").dblclick(position={"x": 20, "y": 70})
    expect_label(screen, "garden/0/4", "Hanging Chrysalis")
    if not screen.button("Cancel").count():
        screen.touch("garden/0/4")
    screen.touch("Tap this, pay 2")
    expect_label(screen, "garden/0/4", "Blue Morpho, 3/3, drowsy, flying, token")
    screen.thing("garden/1/0").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text("Lifelink: its Gardener gains")
