"""The mechanics that Marvin's Gardens has beyond its built-in set, through the real controls."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, containing
from tests.marvin.test_midnight_fair import position

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.fixture
def open_table(server, open_screen):
    def open_position(*hand, **settings):
        laid_out = position(*hand, **settings)
        seats = ["Ada", "Bo", "Cy", "Di", "Ed"][: len(laid_out["players"])]
        table = server.table(*seats, game="marvin", card_set="marvin-expansion", position=laid_out)
        screen = open_screen(f"/table/{table}", SMALL_PHONE)
        screen.settle()
        return screen

    return open_position


def test_five_play_with_the_stock_and_lasting_cards_on_a_small_phone(open_table):
    rivals = [{"lasting": ["Badger Bouncer", "Snail Carousel"], "earned_honey": -1}, {}, {}, {}]
    hand = ["Pitchfork", "Market Gnome", "Egg Money"]
    screen = open_table(*hand, lasting=["Tinker's Bench"], rivals=rivals, zone=["Sky Rocket"] * 6)
    page = screen.page
    for thing in page.locator("[data-thing^='zone/'], [data-thing^='stock:']").all():
        expect(thing).to_be_in_viewport(ratio=0.99)
    expect(screen.button("In force")).to_contain_text("Tools cost 1 less")
    expect(screen.thing("gardener/1")).to_have_accessible_name(containing("1 honey lost to abilities"))
    assert screen.serious_axe_findings() == []

    screen.thing("lasting/1/1").click()
    expect(page.get_by_role("dialog")).to_contain_text("A guard protects it.")
    expect(page.get_by_role("dialog")).to_contain_text("Defence: it stays out")
    page.keyboard.press("Escape")
    screen.touch("lasting/1/0")
    expect(screen.thing("lasting/1/0")).to_have_accessible_name(containing("Snail Carousel"))
    screen.touch("Undo")
    expect(screen.thing("lasting/1/0")).to_have_accessible_name(containing("Badger Bouncer"))

    mouse = screen.thing("stock:Clockwork Mouse")
    mouse.dblclick(delay=100)
    screen.settle()
    expect(mouse).to_have_accessible_name(containing("5 left in the stock"))


def test_a_mode_a_turned_up_card_and_a_rival_are_chosen_across_a_reload(open_table):
    rivals = [{}, {"hand": ["Old Hoe", "Egg Money"], "drew_early": True}]
    screen = open_table("Lucky Dip", "Glow-Worm Guide", "Pickpocket Weasel", rivals=rivals)
    screen.touch("Play your hand")
    screen.thing("option:Gain 2 combat").click()
    expect(screen.page.get_by_role("list", name="Your deck, from the top")).to_be_visible()
    screen.page.reload()
    screen.touch("top/0:Old Hoe")
    assert screen.lit_things() == ["gardener/1", "gardener/2"]
    screen.touch("gardener/2")
    expect(screen.page.get_by_text("Which will you discard, Cy?").first).to_be_visible()
    screen.touch("rival_hand/2:Egg Money")
    screen.thing("gardener/2").click()
    expect(screen.page.get_by_role("dialog")).to_contain_text("Hand for next turn 1 card 1 of Old Hoe")
