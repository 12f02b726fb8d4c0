"""The score pad and the form for printed costs, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from potager.engine.lesson import read_lesson
from potager.games import kit
from tests.browser.learner import FINISH
from tests.browser.screen import PHONE
from tests.server.sheets import keep

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = FIXTURES / "browser-real-table-v1.json"
# Presses each control twice. Returns those whose first press did nothing, or whose second did not undo it.
TAP_TWICE = """async () => {
    const tick = () => new Promise(done => setTimeout(done));
    const controls = () => [...document.querySelectorAll('.garden [aria-pressed], .garden [type=checkbox]')];
    const label = each => each.ariaLabel ?? each.title + each.type;
    async function look() {
        const seen = [], tabs = [...document.querySelectorAll('nav[aria-label=Gardens] [aria-current]')];
        for (const tab of [...tabs, tabs.find(each => each.ariaCurrent === 'true')]) {
            tab.click();
            await tick();
            const on = document.querySelectorAll('.garden [aria-pressed=true], .garden input:checked');
            seen.push([...on].map(each => label(each) + (each.closest('label')?.textContent ?? '')));
        }
        return JSON.stringify(seen);
    }
    const faults = [];
    for (const name of controls().map(label)) {
        const looks = [await look()];
        for (const _ of [1, 2]) {
            controls().find(each => label(each) === name)?.click();
            await tick();
            looks.push(await look());
        }
        if (looks[0] !== looks[2] || looks[0] === looks[1]) faults.push(name);
    }
    return faults;
}"""


def count(page, label, number):
    page.get_by_role("radiogroup", name=label).get_by_text(str(number), exact=True).tap()


@pytest.mark.slow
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


def open_stored(open_screen, stored):
    screen = open_screen("/score/vicious", PHONE)
    screen.page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", stored.read_text("utf-8"))
    screen.page.reload()
    return screen


@pytest.mark.slow
def test_any_tap_and_a_second_leave_the_pad_as_it_was(open_screen):
    screen = open_stored(open_screen, STORED)
    page = screen.page
    page.get_by_label("End of Season Token").check()
    for garden in "Bo 9 points", "Ada 15 points":
        screen.button(garden).tap()
        assert page.evaluate(TAP_TWICE) == []
    count(page, "Fruit", 0)
    expect(screen.button("Ada 11 points")).to_be_visible()
    count(page, "Fruit", 2)
    screen.button("Add a player").tap()
    screen.button("Manure").tap()
    screen.button("Remove this player").tap()
    expect(screen.button("Ada 15 points")).to_be_visible()
    expect(screen.button("Bo 9 points")).to_be_visible()


def test_a_pad_stored_in_version_2_knows_what_its_taps_displaced(open_screen):
    screen = open_stored(open_screen, FIXTURES / "browser-score-pad-v2.json")
    screen.button("Pollinator on Fruit").tap()
    screen.button("Bo 8 points").tap()
    screen.button("Manure").tap()
    screen.button("Ada 8 points").tap()
    expect(screen.button("Pestilence on Manure")).to_have_attribute("aria-pressed", "true")


def test_a_card_is_free_only_if_someone_says_so(server, open_screen):
    screen = open_screen("/costs/vicious", PHONE)
    page = screen.page
    screen.button("Greenhouse").tap()
    count(page, "Herb", 0)
    screen.button("Manure").tap()
    count(page, "Herb", 2)
    count(page, "Herb", 0)
    expect(screen.button("Save my set")).to_be_disabled()
    screen.button("Terrarium").tap()
    screen.button("Free").tap()
    screen.button("Save my set").tap()
    expect(page.get_by_role("dialog")).to_contain_text("My box has 1 of the")
    address = page.get_by_role("link", name="Download").get_attribute("href")
    rows = server.http.get(address.replace("xlsx", "csv")).text.splitlines()
    assert [row.split(",")[0] for row in rows if ",victory,,1,free" in row] == ["Terrarium"]


@pytest.mark.slow
def test_costs_that_are_typed_once_are_played_with(server, open_screen):
    screen = open_screen("/costs/vicious", PHONE, color_scheme="dark")
    page = screen.page
    screen.button("Manure").tap()
    count(page, "Herb", 2)
    count(page, "Any", 1)
    assert screen.serious_axe_findings() == []
    screen.button("Save my set").tap()
    expect(page.get_by_role("dialog")).to_contain_text("My box has 1 of the")
    sheet = server.http.get(
        page.get_by_role("link", name="Download").get_attribute("href").replace("xlsx", "csv")
    )
    assert 'Manure,victory,,1,"2 herb, 1 any",' in sheet.text

    tutorials_end = f"/learn/vicious?step={len(read_lesson(kit('vicious').lesson).steps)}"
    for path, button in ("/", "Play a bot now"), (tutorials_end, FINISH):
        page.goto(server.url + path)
        screen.button(button).tap()
        page.wait_for_url("**/table/*")
        expect(page.get_by_role("heading", level=1)).to_contain_text("My box")


def test_what_a_browser_stored_in_version_1_is_still_used(server, open_screen):
    screen, mine = open_screen("/rules/vicious", PHONE), keep(server, "Mine")
    page = screen.page
    stored = STORED.read_text("utf-8").replace("SET", mine)
    page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", stored)
    page.goto(f"{server.url}/score/vicious")
    expect(screen.button("Ada 13 points")).to_be_visible()
    expect(screen.button("Bo 9 points")).to_be_visible()
    expect(page.get_by_label("Card set")).to_have_value(mine)
    page.get_by_role("link", name="type them in once", include_hidden=True).dispatch_event("click")
    expect(page.get_by_role("form", name="Manure")).to_contain_text("Printed")
    expect(page.get_by_role("radiogroup", name="Herb").get_by_label("2", exact=True)).to_be_checked()
