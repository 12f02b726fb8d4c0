"""Drafts, stops and countdowns, at a table of NABIS."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE
from tests.duels import BOT, CABBAGE, SEEDLING, TREATMENT, duel, unanswerable, under_attack

# All in one task, so that no reply can come between them.
_AT_ONCE = (
    """selectors => selectors.map(each => document.querySelector(each)).forEach(each => each.click())"""
)


@pytest.fixture
def open_table(server, open_screen):
    def at(position, rival=BOT, device=DESKTOP, pace=0, **stops):
        table = server.table("Ada", rival, game="nabis", position=position, stops=stops)
        return open_screen(f"/table/{table}", device, pace)

    return at


def words(screen):
    return screen.page.locator(".controls .words")


def fighter(index):
    return f'[data-thing="garden/0/{index}"]'


def stop(screen, label, when):
    return screen.page.get_by_role("group", name=label).get_by_role("radio", name=when)


def test_a_draft_is_changed_by_touch_and_dropped_by_cancel_or_escape(open_table):
    screen = open_table(duel(mine=[SEEDLING, CABBAGE]))
    screen.touch("garden/0/0")
    expect(words(screen)).to_contain_text("24 HP")
    screen.touch("garden/0/1")
    expect(words(screen)).to_contain_text("22 HP")
    screen.touch("Cancel")
    expect(screen.button("End turn")).to_be_visible()
    screen.touch("All attack")
    expect(screen.button("Attack with 2")).to_be_visible()
    screen.page.keyboard.press("Escape")
    expect(screen.button("End turn")).to_be_visible()


@pytest.mark.slow
def test_touches_that_outrun_the_server_all_count(open_table):
    screen = open_table(duel(mine=[SEEDLING, CABBAGE, "Prickly Artichoke"]))
    screen.touch("garden/0/0")
    expect(screen.button("Attack with 1")).to_be_visible()
    screen.page.evaluate(_AT_ONCE, [fighter(1), fighter(2), fighter(0), ".controls .primary"])
    expect(screen.log).to_contain_text(f"with {CABBAGE} and Prickly Artichoke")
    expect(screen.log).not_to_contain_text(SEEDLING)


@pytest.mark.slow
def test_a_draft_outlives_a_restart(open_table, server):
    screen = open_table(duel(mine=[SEEDLING, CABBAGE]))
    screen.touch("garden/0/1")
    expect(screen.button("Attack with 1")).to_be_visible()
    server.kill()
    try:
        expect(words(screen)).to_contain_text("reconnecting")
    finally:
        server.start()
    screen.touch("Attack with 1")
    expect(screen.log).to_contain_text(f"with {CABBAGE}")


def test_a_bots_pass_is_not_watched_and_the_card_can_be_taken_back(open_table):
    screen = open_table(duel([SEEDLING]), pace=1)
    screen.page.evaluate(
        """() => new MutationObserver(() => window.skips ||= document.body.textContent.includes('Skip'))
            .observe(document.body, { childList: true, subtree: true })"""
    )
    screen.touch(f"hand/0:{SEEDLING}")
    expect(screen.log).to_contain_text(f"You played {SEEDLING}")
    screen.touch("Undo")
    expect(screen.thing(f"hand/0:{SEEDLING}")).to_be_visible()
    assert screen.page.evaluate("window.skips") is False


def test_passing_until_my_turn_stops_for_blocks_and_can_be_cancelled(open_table):
    screen = open_table(under_attack(), device=PHONE)
    screen.touch("Pass until my turn", "Stop passing", "No block")
    expect(words(screen)).to_contain_text("Damage comes next")
    screen.touch("Pass until my turn")
    expect(screen.button("End turn")).to_be_visible()


def test_stops_are_set_in_settings_and_remembered_for_a_new_table(open_table):
    screen = open_table(duel())
    screen.touch("Settings")
    stop(screen, "At the end of their turn", "Always").check()
    assert screen.serious_axe_findings() == []
    screen.page.keyboard.press("Escape")
    screen.touch("End turn")
    expect(words(screen)).to_contain_text("Bo is ending the turn")

    screen.page.get_by_role("link", name="Potager home").click()
    box = screen.page.get_by_role("region", name="NABIS")
    expect(box.get_by_role("note")).to_contain_text("21+")
    box.get_by_role("link", name="Set up a game").click()
    expect(screen.page.locator("form").get_by_role("note")).to_contain_text("21+")
    screen.page.locator("form .primary").click()
    screen.button("Settings").click()
    expect(stop(screen, "At the end of their turn", "Always")).to_be_checked()
    expect(stop(screen, "After they draw", "When I can play")).to_be_checked()


def test_the_stops_that_a_browser_stored_in_version_1_are_still_used(open_screen):
    stored = (Path(__file__).parents[1] / "fixtures/browser-stops-v1.json").read_text("utf-8")
    screen = open_screen("/")
    screen.page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", stored)
    screen.page.get_by_role("region", name="NABIS").get_by_role("button", name="Play a bot").click()
    screen.button("Settings").click()
    expect(stop(screen, "After each card they play", "Never")).to_be_checked()
    expect(stop(screen, "After their blocks", "Always")).to_be_checked()


def test_a_shared_screen_counts_down_with_the_hand_up_and_then_passes(open_table):
    screen = open_table(duel([SEEDLING], [TREATMENT]), "Bo")
    screen.pause_countdowns()
    screen.touch("Show my hand")
    screen.thing(f"hand/0:{SEEDLING}").click()
    expect(screen.page.locator(".countdown")).to_contain_text("Bo may step in")
    assert screen.thing("hand/0:Towering Sunflower").is_visible()
    screen.run_countdowns()
    expect(screen.button("End turn")).to_be_visible()


def test_stepping_in_hands_the_screen_over_and_back(open_table):
    screen = open_table(unanswerable(), "Bo")
    screen.pause_countdowns()
    screen.touch("Show my hand")
    screen.thing(f"hand/0:{SEEDLING}").click()
    screen.button("Step in").click()
    expect(screen.page.locator(".curtain")).to_contain_text("Pass the screen to Bo")
    screen.touch("Show my hand", f"hand/1:{TREATMENT}", "garden/0/1", "Pass")
    expect(screen.page.locator(".curtain")).to_contain_text("Pass the screen to Ada")
    expect(screen.log).to_contain_text(f"Bo played {TREATMENT}")
