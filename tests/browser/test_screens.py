"""Resuming, sharing a screen, fitting a phone, and accessibility."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE

BOTS = [(name, "greedy") for name in ["Bo", "Cy", "Di", "Ed", "Flo"]]
WON = ["Manure", "Terrarium", "Greenhouse", "Old Dirt Bag", "Shear Luck", "Garden Gloves"]
LANDSCAPING = {
    "gardeners": [
        {"hand": ["Landscaper"], "plots": {"herb": {"plants": 2}}},
        {"plots": {"fruit": {"plants": 3}}},
    ]
}


def six_gardens():
    gardeners = [
        {
            "hand": ["fruit", "herb", "produce", "Beebeard" if seat < 5 else "Florist"],
            "plots": {name: {"plants": 2} for name in ("fruit", "produce", "flower", "herb")},
            "victory": [WON[seat]],
        }
        for seat in range(6)
    ]
    gardeners[1]["plots"]["herb"] |= {"pestilence": 1, "wilds": 2, "bird_bath": True}
    return {"gardeners": gardeners}


def test_a_refresh_and_a_restart_resume_in_the_middle_of_a_choice(server, open_screen):
    screen = open_screen(f"/table/{server.table('Ada', BOTS[0], position=LANDSCAPING)}")
    screen.touch("hand/0:Landscaper", "plot/1/fruit")
    screen.page.reload()
    expect(screen.button("Stop at one")).to_be_visible()

    server.kill()
    expect(screen.page.get_by_text("reconnecting")).to_be_visible()
    server.start()
    screen.touch("plot/1/fruit")
    screen.expect_plot(0, "fruit", "2")
    screen.touch("Undo")
    screen.expect_plot(1, "fruit", "3")


def test_hands_are_hidden_between_turns_on_a_shared_screen(server, open_screen):
    position = {"gardeners": [{"hand": ["Botanist"] * 4 + ["Florist"]}, {"hand": ["Wormsworth"]}]}
    screen = open_screen(f"/table/{server.table('Ada', 'Bo', position=position)}")
    table = screen.page.get_by_role("main")
    expect(table).to_contain_text("Pass the screen to Ada.")
    expect(table).not_to_contain_text("Florist")
    screen.touch("Show my hand")
    expect(table).to_contain_text("Florist")
    screen.touch("End turn")
    expect(screen.page.locator("[data-hand]")).to_contain_text("Pass the screen to Bo.")
    expect(table).not_to_contain_text("Florist")
    expect(table).not_to_contain_text("Wormsworth")
    screen.touch("Show my hand")
    expect(table).to_contain_text("Wormsworth")
    screen.touch("End turn", "specialist_deck", "+3 Plants", "Show my hand")
    expect(screen.log).to_contain_text("Bo drew 3 Plants and a Specialist.")
    expect(screen.page.get_by_role("log")).not_to_contain_text("Bo drew")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.pictures
@pytest.mark.slow("desktop")
def test_six_gardens_fit_without_scrolling_even_while_paying(server, open_screen, device):
    screen = open_screen(f"/table/{server.table('Ada', *BOTS, teams=2, position=six_gardens())}", device)
    screen.touch("hand/0:Beebeard", "Pay another way")
    hidden_or_small = screen.page.eval_on_selector_all(
        "[data-thing]",
        """all => all.filter(each => {
            const box = each.getBoundingClientRect();
            const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
            return !each.contains(top) || Math.min(box.width, box.height) < 24 || box.right > innerWidth;
        }).map(each => each.dataset.thing)""",
    )
    assert screen.page.locator('[data-thing^="plot/"]').count() == 24
    assert hidden_or_small == []


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
@pytest.mark.pictures
@pytest.mark.slow("desktop")
def test_axe_finds_nothing_serious(server, open_screen, device, scheme):
    findings = {}
    for path, shown in [("/", "Play a bot now"), ("/new/vicious", "Stashing"), ("/rules/vicious", "Fern")]:
        screen = open_screen(path, device, color_scheme=scheme)
        expect(screen.page.get_by_text(shown).first).to_be_visible()
        findings[path] = screen.serious_axe_findings()
    table = server.table("Ada", *BOTS, teams=3, position=six_gardens())
    screen = open_screen(f"/table/{table}", device, color_scheme=scheme)
    findings["table"] = screen.serious_axe_findings()
    screen.touch("hand/0:Beebeard", "Pay another way")
    findings["payment"] = screen.serious_axe_findings()
    for control in ["plot/1/herb", "Scores", "Settings"]:
        screen.touch(control)
        expect(screen.page.get_by_role("dialog")).to_be_visible()
        findings[control] = screen.serious_axe_findings()
        screen.page.keyboard.press("Escape")
    assert {where: found for where, found in findings.items() if found} == {}


@pytest.mark.pictures
def test_the_first_page_loads_under_300_kb(open_screen):
    page = open_screen("/").page
    expect(page.get_by_text("Play a bot now").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(each => [each.name, each.transferSize ?? 0])")
    assert any(name.endswith(".js") and size for name, size in sizes)
    assert sum(size for _, size in sizes) < 300_000, sizes


def test_moves_are_announced(server, open_screen):
    screen = open_screen(f"/table/{server.table('Ada', BOTS[0], position=LANDSCAPING)}")
    screen.touch("hand/0:Landscaper")
    announcements = screen.page.get_by_role("log").get_by_role("paragraph")
    expect(announcements).to_contain_text(
        ["You played Landscaper.", "You harvested", "Choose a Plot to take from."]
    )


def test_names_stay_text(server, open_screen):
    name = "<img src=x>{who}</b>"
    screen = open_screen(f"/table/{server.table('Ada', (name, 'greedy'), first=1)}")
    screen.settle()
    expect(screen.log).to_contain_text(f"{name} planted")


def test_a_wrong_form_says_why_and_keeps_what_was_typed(open_screen):
    screen = open_screen("/new/vicious")
    screen.page.get_by_label("Name in seat 1").fill("hazel")
    screen.button("Deal the cards").click()
    expect(screen.page.get_by_role("alert")).to_contain_text("Two seats are called hazel")
    expect(screen.page.get_by_label("Name in seat 1")).to_have_value("hazel")


def test_an_unknown_table_says_so(open_screen):
    expect(
        open_screen("/table/nothing").page.get_by_text("There is no table at this address.")
    ).to_be_visible()


def test_what_a_browser_stored_in_version_1_is_still_used(server, open_screen):
    stored = (Path(__file__).parents[1] / "fixtures/browser-v1.json").read_text("utf-8")
    screen = open_screen("/new/vicious")
    page = screen.page
    table = server.table("Al")
    with server.database() as db:  # As a table of version 1 is once it is upgraded.
        db.execute(
            "UPDATE tables SET setup = json_set(setup, '$.keys', json('[]'), '$.host', '') WHERE id = ?",
            (table,),
        )
    page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", stored.replace("TABLE", table))
    page.reload()
    expect(page.get_by_label("Name in seat 1")).to_have_value("Ada")
    page.get_by_role("link", name="Potager").click()
    page.get_by_role("link", name="Your move").click()
    screen.touch("Settings")
    expect(page.get_by_label("Fast")).to_be_checked()
    expect(page.get_by_text("Got it")).to_have_count(0)
