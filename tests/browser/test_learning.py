"""The tutorials, and the search of rules and cards."""

import pytest
from playwright.sync_api import expect

from potager.engine.lesson import read_lesson
from potager.games import kit
from tests.browser.learner import FINISH, follow
from tests.browser.screen import DESKTOP, PHONE
from tests.records.making import fixture

LEARN = "Learn in five minutes"
RINGS = "() => document.querySelectorAll('[data-pointed]').length"


def tap(page, wanted):
    page.touchscreen.tap(wanted["x"], wanted["y"])


def press_enter(page, wanted):
    page.wait_for_function("() => document.activeElement.matches('[data-lit]')")
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("game", "path", "device", "press"),
    [
        ("vicious", "/", PHONE, tap),
        ("marvin", "/rules/marvin", DESKTOP, press_enter),
        ("nabis", "/new/nabis", PHONE, tap),
    ],
)
def test_a_tutorial_is_finished_and_leads_to_a_real_game(open_screen, game, path, device, press):
    screen = open_screen(path, device)
    page = screen.page
    page.get_by_role("link", name=LEARN).first.press("Enter")
    steps, ringed = read_lesson(kit(game).lesson).steps, {}

    def look_and_press(wanted):
        if wanted["step"] not in ringed and steps[wanted["step"] - 1].show:
            ringed[wanted["step"]] = page.wait_for_function(RINGS).json_value()
        press(page, wanted)

    assert follow(page, look_and_press) == list(range(1, len(steps) + 1))
    assert ringed == {number: len(step.show) for number, step in enumerate(steps, 1) if step.show}
    expect(page.get_by_role("dialog")).to_contain_text("You won")
    screen.button(FINISH).click()
    page.wait_for_url("**/table/*")
    expect(page.get_by_role("main")).to_contain_text("Easy")


def test_the_coach_turns_a_wrong_move_aside_and_outlasts_a_reload(open_screen):
    screen = open_screen("/learn/vicious?step=2", PHONE, color_scheme="dark")
    page, coach = screen.page, screen.page.get_by_role("region", name="Coach", exact=True)
    screen.touch("hand/0:herb")
    expect(coach).to_contain_text("You could do that in a real game")
    screen.expect_plot(0, "herb", "2")
    screen.touch("hand/0:fruit", "hand/0:wild")
    page.wait_for_url("**step=3")
    page.reload()
    expect(coach).to_contain_text("Step 3 of")
    screen.expect_plot(0, "fruit", "1")
    assert screen.lit_things() == ["hand/0:wild"]
    assert screen.serious_axe_findings() == []
    screen.touch("Back")
    assert screen.lit_things() == ["hand/0:fruit"]


def test_rules_and_cards_are_searched_from_a_table_on_a_phone(server, open_screen):
    screen = open_screen(f"/table/{server.table('Ada', ('Bo', 'greedy'))}", PHONE)
    screen.touch("Rules")
    dialog = screen.page.get_by_role("dialog")
    box = dialog.get_by_role("searchbox")
    box.fill("BIRD baths")
    expect(dialog.get_by_role("list", name="Cards found").get_by_role("heading").first).to_have_text(
        "Bird Bath"
    )
    assert screen.serious_axe_findings() == []
    box.fill("<zz>(zzz")
    expect(dialog.get_by_role("status")).to_contain_text("No card or rule")
    box.fill("beebeard zzz")
    expect(dialog.get_by_role("status")).to_contain_text("all but one word")
    box.fill("when are ties shared?")
    dialog.get_by_role("list", name="Rules found").get_by_role("button").click()
    expect(dialog.locator("p", has_text="A tie goes to the garden")).to_be_in_viewport()


def test_a_replay_searches_its_own_cards(server, open_screen):
    record = server.http.post("/api/records", content=fixture("marvin").read_bytes()).json()["id"]
    screen = open_screen(f"/replay/{record}")
    screen.button("Rules").click()
    expect(screen.page.get_by_role("searchbox")).to_be_focused()
    screen.page.keyboard.type("sheers")
    expect(screen.page.get_by_role("list", name="Cards found")).to_contain_text("Once a turn")
