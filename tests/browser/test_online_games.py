"""Two friends and a spectator, each in a browser of their own, from the invitation to the rematch."""

import random
import time

import pytest
from playwright.sync_api import expect

from potager.games import kit
from tests.browser.screen import PHONE, containing
from tests.server.sheets import send

# What makes each game short: an option, and rows to add to its set.
SHORT = {"vicious": ("Victory Cards to end it", "1"), "marvin": ("Length", "Short"), "nabis": None}
ROWS = {
    "marvin": "name,kind,2 players\nshort game,setting,30\n",
    "nabis": "name,kind,deck list\n"
    "Tall Order,deck,24 Auto; 30 Wild Rocket; 6 Leaf Scorch\n"
    "Rot and Return,deck,40 Auto; 10 Wild Rocket; 10 Leaf Scorch\n",
}
NEVER = {stop.key: "never" for stop in kit("nabis").about.stops}
_KEEP_STOPS = "stops => (localStorage['potager.v1.stops.nabis'] = JSON.stringify(stops))"
_REVISION = "() => Number(document.querySelector('[data-revision]')?.dataset.revision ?? -1)"


def play_until(players, is_done):
    chooser, last_move = random.Random(1), time.monotonic()
    while not is_done():
        if any(player.play_one(chooser) for player in players):
            last_move = time.monotonic()
        else:
            time.sleep(0.02)  # Asking without a pause would slow the pages down.
        assert time.monotonic() - last_move < 60, "Nobody has anything to play"


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.slow("marvin", "nabis")
def test_friends_finish_a_game_through_a_lost_connection_and_a_restart(server, open_screen, game):
    card_set = send(server, "sets", ROWS[game], game=game, use="extra").json()["id"] if game in ROWS else ""
    ada = open_screen(f"/new/{game}/{card_set}", PHONE)
    ada.page.evaluate(_KEEP_STOPS, NEVER)
    ada.page.get_by_label("Name in seat 1").fill("Ada")
    ada.page.get_by_label("Who plays seat 2").select_option("friend")
    expect(ada.page.get_by_label("Seed")).to_have_count(0)
    if SHORT[game]:
        ada.page.get_by_role("group", name=SHORT[game][0]).get_by_label(SHORT[game][1], exact=True).check()
    ada.button("Invite friends").click()
    path = ada.page.get_by_role("textbox", name="Invite link").input_value().removeprefix(server.url)

    bo = open_screen(path, PHONE)
    bo.page.evaluate(_KEEP_STOPS, NEVER)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Sit down").click()
    cy = open_screen(path, PHONE)
    expect(ada.page.get_by_text("1 watching")).to_be_visible()
    ada.button("Deal the cards").click()

    def past(revision):
        return lambda: ada.page.evaluate(_REVISION) > revision

    play_until([ada, bo], past(4))
    bo.cut_socket(now=False)
    play_until([ada, bo], past(12))
    server.kill()
    try:
        for screen in ada, bo, cy:
            expect(screen.page.get_by_text("reconnecting")).to_be_visible()
    finally:
        server.start()
    # The spectator comes back for the end, and spares the machine a third table to draw meanwhile.
    expect(cy.page.get_by_text("reconnecting")).to_have_count(0)
    cy.page.goto(f"{server.url}/healthz")
    play_until([ada, bo], ada.page.get_by_role("link", name="Watch the replay").count)
    cy.page.goto(server.url + path)

    summary = server.http.get(f"/api{path.replace('table', 'tables')}").json()
    for screen in ada, bo, cy:
        sheet = screen.page.get_by_role("dialog")
        expect(sheet.get_by_role("link", name="Watch the replay")).to_be_visible()
        expect(sheet.locator("tfoot td")).to_have_text([str(score) for score in summary["scores"]])
    expect(cy.button("Rematch")).to_have_count(0)

    bo.button("Rematch").click()
    ada.button("Join the rematch").click()
    cy.page.get_by_role("link", name="Watch the rematch").click()
    expect(cy.page.get_by_role("list", name="Seats").get_by_text("Connected", exact=True)).to_have_count(2)
    ada.button("Deal the cards").click()
    expect(cy.thing("gardener/1")).to_have_accessible_name(containing("Bo"))
    assert ada.page.url == bo.page.url != server.url + path
