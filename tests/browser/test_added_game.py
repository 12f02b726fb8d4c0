import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE, containing
from tests.browser.test_online_games import play_until


def test_an_added_game_is_played_and_replayed_on_the_plain_board(open_screen, pebbles_server):
    screen = open_screen("/", PHONE, server=pebbles_server)
    page = screen.page
    page.get_by_role("region", name="Pebbles").get_by_role("button", name="Play a bot").click()
    screen.touch("Got it", "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Three plants stand on the stall")
    page.keyboard.press("Escape")
    expect(page.get_by_role("list", name="Your hand").get_by_role("button")).to_have_count(1)
    expect(page.get_by_role("group", name="Stall").get_by_role("button")).to_have_count(3)
    assert screen.serious_axe_findings() == []

    screen.play_to_the_end(screen.click_lit)

    totals = page.locator("tfoot td").all_inner_texts()
    page.get_by_role("link", name="Watch the replay").click()
    slider = page.get_by_role("slider")
    slider.fill(slider.get_attribute("max"))
    expect(page.locator('[data-zone^="rockery/"] [data-card]')).to_have_count(6)
    screen.button("Score sheet").click()
    expect(page.locator("tfoot td")).to_have_text(totals)


@pytest.mark.slow
def test_two_people_and_a_bot_finish_a_deduction_game(open_screen, nibblers_server):
    server = nibblers_server
    zones = {"hand/0": ["Trowel", "Rake"], "hand/1": ["Trug"], "burrow/0": ["Slug"], "burrow/1": ["Mole"]}
    position = {"zones": zones | {"burrow/2": ["Crow"], "bench": ["Sieve"]}, "counters": {"nerve": [1, 1, 1]}}
    table = server.online_table("Ada", "Bo", ("Cy", "greedy"), game="nibblers", position=position, rounds=2)
    ada, bo = (
        open_screen(f"/table/{table}#seat={name}", device, server=server)
        for name, device in (("Ada", DESKTOP), ("Bo", PHONE))
    )
    ada.touch("hand/0:Trowel", "Use")
    ada.thing("gardener/1").click()
    expect(ada.thing("burrow/1")).to_have_accessible_name(containing("with Mole on top"))
    expect(bo.thing("burrow/0")).to_have_accessible_name("Ada’s burrow, 1 card")
    bo.touch("Accuse", "gardener/0")
    assert bo.serious_axe_findings() == ada.serious_axe_findings() == []
    bo.button("Wasp").click()
    expect(ada.page.get_by_text("You are accused.").first).to_be_visible()
    ada.button("Stand firm").click()
    expect(ada.log).to_contain_text("You stood firm, and had no Wasp.")

    play_until([ada, bo], lambda: all(each.button("Rematch").is_visible() for each in (ada, bo)))
    assert ada.page.locator("tfoot td").all_inner_texts() == bo.page.locator("tfoot td").all_inner_texts()
