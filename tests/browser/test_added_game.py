from playwright.sync_api import expect

from tests.browser.screen import PHONE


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
