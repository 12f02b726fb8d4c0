"""The hint button, and bots' levels."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, containing
from tests.duels import CABBAGE, SEEDLING, duel
from tests.records.review.planting import TABLES


def hint(screen):
    return screen.page.get_by_role("region", name="Hint")


def announcements(screen):
    return screen.page.get_by_role("log", name="Announcements")


def test_a_winning_attack_is_hinted_and_played_by_keyboard(server, open_screen):
    position = duel(mine=[SEEDLING, CABBAGE])
    position["players"][0]["hp"] = position["players"][1]["hp"] = 1
    ada = open_screen(f"/table/{server.table('Ada', ('Bo', 'easy'), game='nabis', position=position)}")
    expect(ada.thing("gardener/1")).to_have_accessible_name(containing("Easy bot"))
    ada.page.keyboard.press("h")
    expect(hint(ada)).to_contain_text("Attack with")
    expect(hint(ada)).to_contain_text("Nothing can block")
    expect(hint(ada)).to_contain_text("win at once")
    expect(announcements(ada)).to_contain_text("Chance of winning: over 99%")
    expect(ada.page.locator("[data-hinted]").first).to_have_accessible_name(containing("In the hint"))
    assert ada.serious_axe_findings() == []
    ada.page.keyboard.press("Escape")
    expect(ada.button("End turn")).to_be_visible()
    ada.page.keyboard.press("h")
    expect(ada.button("Play it")).to_be_focused()
    ada.page.keyboard.press("Enter")
    ada.page.get_by_role("radio", name="Hard").check()
    ada.button("Rematch").click()
    expect(ada.thing("gardener/1")).to_have_accessible_name(containing("Hard bot"))


@pytest.mark.parametrize("allowed", [False, True])
def test_friends_have_the_button_only_if_the_host_allows_hints(server, open_screen, allowed):
    ada = open_screen(f"/table/{server.online_table('Ada', 'Bo', hints=allowed)}#seat=Ada", PHONE)
    ada.settle()
    expect(ada.button("Hint")).to_have_count(int(allowed))


def test_the_turn_timer_stays_in_sight_beside_a_hint(server, open_screen):
    table = server.online_table("Ada", "Bo", hints=True, timer=300, position=TABLES["vicious"].position)
    ada = open_screen(f"/table/{table}#seat=Ada", PHONE)
    ada.button("Hint").click()
    expect(hint(ada).get_by_role("timer")).to_be_visible()
