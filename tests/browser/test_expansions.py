"""A whole game with each expansion, switched on in the new-game form."""

import csv

import pytest
from playwright.sync_api import expect

from potager.games import kit
from tests.browser.screen import containing

# For each game, a seed for a short one, and the choices on its form that shorten it: a group and a label.
GAMES = {
    "nabis": (3, {}),
    "marvin": (3, {"Length": "Short"}),
    "vicious": (3, {"Victory Cards to end it": "2"}),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("marvin", "nabis")
def test_a_game_with_the_expansion_is_played_to_its_end(open_screen, game):
    (seed, choices), expansion = GAMES[game], kit(game).expansion
    screen = open_screen(f"/new/{game}")
    page = screen.page
    page.get_by_label(f"Add the expansion, {expansion.name}").check()
    page.get_by_label("Who plays seat 2").select_option("easy")
    for group, label in choices.items():
        page.get_by_role("group", name=group).get_by_label(label, exact=True).check()
    page.get_by_label("Seed").fill(str(seed))
    screen.button("Deal the cards").click()
    screen.button("Got it").click()

    screen.play_to_the_end(screen.click_lit)

    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(containing("won"))
    expect(page.get_by_role("banner").first).to_contain_text(expansion.name)
    log = screen.log.text_content()
    rows = csv.DictReader(expansion.sheet.read_text("utf-8").splitlines())
    assert len([row for row in rows if row["name"] in log]) >= 3
