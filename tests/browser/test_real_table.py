"""The score pad and the form for printed costs, on a phone."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.server.sheets import keep

STORED = Path(__file__).parents[1] / "fixtures/browser-real-table-v1.json"


def count(page, label, number):
    page.get_by_role("radiogroup", name=label).get_by_text(str(number), exact=True).tap()


def test_the_rulebooks_example_scores_27(open_screen):
    screen = open_screen("/", PHONE)
    page = screen.page
    page.get_by_role("link", name="score pad").tap()
    for plot, cards in {"Fruit": 3, "Produce": 1, "Flower": 3, "Herb": 2}.items():
        count(page, plot, cards)
    for control in "Bird Bath on Produce", "Pestilence on Herb", "Carnivorous Plants", "Manure":
        screen.button(control).tap()
    expect(screen.button("Player 1 27 points")).to_be_visible()
    assert screen.serious_axe_findings() == []

    screen.button("Next garden").tap()
    screen.button("Manure").tap()
    expect(screen.button("Player 2 8 points")).to_be_visible()
    screen.button("Undo").tap()
    screen.button("See the result").tap()
    result = page.get_by_role("region", name="Result")
    expect(result.get_by_role("heading")).to_contain_text("Player 1")
    expect(result.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(["27", "0"])
    expect(result).to_contain_text("Bird Bath")
    assert screen.serious_axe_findings() == []
    page.reload()
    expect(screen.button("Player 1 27 points")).to_be_visible()


def test_costs_that_are_typed_once_are_played_with(host, open_screen):
    screen = open_screen("/costs/vicious", PHONE, color_scheme="dark")
    page = screen.page
    screen.button("Manure").tap()
    count(page, "Herb", 2)
    count(page, "Any", 1)
    assert screen.serious_axe_findings() == []
    screen.button("Save my set").tap()
    expect(page.get_by_role("dialog")).to_contain_text("My box has 1 of the")
    sheet = host.http.get(
        page.get_by_role("link", name="Download").get_attribute("href").replace("xlsx", "csv")
    )
    assert 'Manure,victory,,1,"2 herb, 1 any",' in sheet.text

    page.goto(host.url)
    screen.button("Play a bot now").tap()
    page.wait_for_url("**/table/*")
    assert host.http.get(page.url.replace("/table/", "/api/tables/")).json()["set_name"] == "My box"


def test_what_a_browser_stored_in_version_1_is_still_used(host, open_screen):
    screen, mine = open_screen("/rules/vicious", PHONE), keep(host, "Mine")
    page = screen.page
    stored = STORED.read_text("utf-8").replace("SET", mine)
    page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", stored)
    page.goto(f"{host.url}/score/vicious")
    expect(screen.button("Ada 13 points")).to_be_visible()
    expect(screen.button("Bo 9 points")).to_be_visible()
    expect(page.get_by_label("Card set")).to_have_value(mine)
    page.get_by_role("link", name="type them in once", include_hidden=True).dispatch_event("click")
    expect(page.get_by_role("form", name="Manure")).to_contain_text("Printed")
    expect(page.get_by_role("radiogroup", name="Herb").get_by_label("2", exact=True)).to_be_checked()
