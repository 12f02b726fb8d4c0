"""Whole games, from the home page to the rematch, through the real controls."""

import pytest
from playwright.sync_api import expect

from potager.games import GAMES
from tests.browser.screen import PHONE, containing


def set_up(screen, players, seed):
    page = screen.page
    page.get_by_role("region", name="Vicious Gardens").get_by_role("link", name="Set up a game").click()
    page.get_by_role("group", name="Players").get_by_label(players, exact=True).check()
    page.get_by_label("Seed").fill(str(seed))
    return page


def shorten(page, victories):
    page.get_by_role("group", name="Victory Cards to end it").get_by_label(victories, exact=True).check()


def test_a_game_against_bots_and_a_rematch(open_screen):
    screen = open_screen("/", reduced_motion="no-preference")
    page = set_up(screen, "3", seed=11)
    page.get_by_label("Name in seat 1").fill("Ada")
    page.get_by_label("Who plays seat 3").select_option("easy")
    page.get_by_text("Cheaper Victory Cards").click()
    screen.button("Choose all").click()
    screen.button("Deal the cards").click()

    screen.play_to_the_end(screen.click_lit)

    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("heading")).to_have_text(containing("won"))
    expect(sheet.get_by_role("row", name="End of Season Token")).to_be_visible()
    rows = sheet.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(c => c.textContent))"
    )
    sums = [sum(int(row[seat]) for row in rows if row[seat].strip() != "–") for seat in (1, 2, 3)]
    assert [int(total) for total in sheet.locator("tfoot td").all_inner_texts()] == sums
    assert screen.serious_axe_findings() == []

    finished = page.url
    screen.button("Rematch").click()
    expect(page).not_to_have_url(finished)
    expect(page.get_by_role("region", name="Ada’s garden")).to_be_visible()
    expect(page.get_by_text("Round 1 ")).to_be_visible()
    page.get_by_role("link", name="Potager home").click()
    expect(page.get_by_role("link", name="Finished")).to_have_count(1)
    expect(page.get_by_role("link", name="Your move")).to_have_count(1)


def test_a_game_against_fern_on_a_phone(open_screen):
    screen = open_screen("/", PHONE)
    page = set_up(screen, "Solo", seed=5)
    page.get_by_label("Harder: head start").check()
    shorten(page, "2")
    screen.button("Deal the cards").click()
    screen.settle()
    expect(screen.thing("gardener/1")).to_have_accessible_name("Fern, 5 points")

    screen.play_to_the_end(screen.click_lit)

    total = page.get_by_role("dialog").get_by_role("row", name="Total").get_by_role("cell").last
    expect(screen.thing("gardener/1")).to_contain_text(f"Fern, {total.inner_text().strip()} points")


@pytest.mark.slow
def test_a_team_game_by_keyboard_alone(server, open_screen):
    table = server.table("Ada", ("Bo", "greedy"), "Cy", ("Di", "greedy"), teams=2, victories_to_end=2, seed=3)
    screen = open_screen(f"/table/{table}")

    screen.play_to_the_end(screen.key_lit)

    expect(screen.page.get_by_text("Team 1: Ada, Cy")).to_be_visible()
    expect(screen.page.get_by_role("log", include_hidden=True)).to_contain_text("The season is over.")


def test_the_home_page_starts_a_game_in_one_click(open_screen):
    screen = open_screen("/")
    expect(screen.page.get_by_role("button", name="Play a bot now")).to_have_count(len(GAMES))
    screen.page.get_by_role("region", name="Vicious Gardens").get_by_role("button", name="Play a bot").click()
    screen.settle()
    expect(screen.page.get_by_role("list", name="Your hand").get_by_role("button").first).to_be_visible()
    expect(screen.page.get_by_role("region", name="How to play")).to_be_visible()
    screen.touch("Got it")
    expect(screen.page.get_by_role("region", name="How to play")).to_have_count(0)
