"""Vicious Gardens' expansion on a phone: at a table of two people, and on the score pad."""

from playwright.sync_api import expect

from potager.server.store.expansions import rows_of
from tests.browser.screen import PHONE, containing
from tests.browser.test_real_table import STORED, count, open_stored


def test_two_people_choose_in_the_tray_and_see_only_their_own_goals(server, open_screen):
    plots = {"fruit": {"plants": 2}, "herb": {"plants": 3}}
    ada = {"hand": ["Water Diviner", "Hosepipe Inspector"], "plots": plots, "goals": ["Jam Champion"]}
    bo = {"plots": plots, "further": ["Surly Saguaro"], "goals": ["Perfect Picnic"]}
    position = {"gardeners": [ada, bo], "plant_deck": ["fruit", "fruit", "flower", "wild", "produce"]}
    table = server.online_table("Ada", "Bo", position=position, cards=rows_of("vicious"))
    ada, bo = (open_screen(f"/table/{table}#seat={name}", PHONE) for name in ("Ada", "Bo"))

    ada.touch("hand/0:Water Diviner")
    ada.thing("seen:fruit").dblclick()
    expect(ada.thing("hand/0:fruit")).to_be_visible()
    ada.page.reload()
    expect(ada.thing("seen:fruit")).to_be_visible()
    assert ada.serious_axe_findings() == []
    expect(bo.page.locator("[data-tray]")).to_have_count(0)
    for card in ("fruit", "wild", "produce"):
        ada.thing(f"seen:{card}").tap()
    expect(ada.button("See the 3 cards that you know")).to_be_visible()

    ada.thing("hand/0:Hosepipe Inspector").tap()
    expect(bo.thing("further/1")).to_have_accessible_name(containing("worth −2 points until it has 3 cards"))
    bo.touch("further/1")
    expect(bo.thing("further/1")).to_have_accessible_name(containing("Cactus Plot: empty"))

    expect(bo.thing("goals/1:Perfect Picnic")).to_be_visible()
    expect(bo.thing("goals/0")).to_have_accessible_name("Ada has 1 secret goal")
    assert "Jam Champion" not in bo.page.content()


def test_the_pad_counts_the_expansion_and_keeps_its_cards_under_another_set(open_screen):
    screen = open_stored(open_screen, STORED)
    page = screen.page
    page.get_by_text("Teams, solo, house rules and card set").tap()
    page.get_by_label("Card set").select_option(label="Scorching Summer")
    count(page, "Surly Saguaro", 3)
    for control in ("Shady Hammock", "Parasol Tortoise", "Butterfly Ball", "Take off 1"):
        screen.button(control).tap()
    count(page, "Counters on Shady Hammock", 2)
    expanded = screen.button(f"Ada {13 + 9 + 7 + 2 + 2 - 1 + 2} points")
    expect(expanded).to_be_visible()
    assert screen.serious_axe_findings() == []

    page.get_by_label("Card set").select_option(label="Built-in set")
    expect(screen.button("Ada 13 points")).to_be_visible()
    screen.button("Undo").tap()
    page.reload()
    expect(expanded).to_be_visible()
