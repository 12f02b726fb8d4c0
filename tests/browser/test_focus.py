"""Nothing that happens at a table takes the focus from someone who is typing."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, PHONE
from tests.browser.test_online import controls, invite, sit_down
from tests.server.client import connect_client

REST = "hush, is it us?"  # It has the table's shortcuts in it, and spaces to press a button with.


def message(screen):
    return screen.page.get_by_role("textbox", name="Message").last


def start_typing(screen):
    message(screen).click()
    screen.page.keyboard.type("Oh ")


def finish_typing(screen):
    screen.page.keyboard.type(REST)
    expect(message(screen)).to_have_value(f"Oh {REST}")


def play_turn(client):
    seat = client.now["to_move"]
    while client.now["to_move"] == seat:
        client.move(*next(choice["moves"] for choice in client.now["prompt"]["choices"] if choice["moves"]))


def test_the_turn_comes_in_the_middle_of_a_message(server, open_screen):
    table = server.online_table("Ada", "Bo", position={})
    bo = open_screen(f"/table/{table}#seat=Bo")
    start_typing(bo)
    bo.page.keyboard.press("ArrowRight")
    with connect_client(server, table, "Ada") as ada:
        play_turn(ada)
    bo.settle()
    finish_typing(bo)
    bo.page.keyboard.press("Escape")
    expect(bo.page.locator("[data-lit]:focus")).to_have_count(1)


def test_the_game_ends_in_the_middle_of_a_message(server, open_screen):
    table = server.online_table("Ada", "Bo", position={"token": 1})
    bo = open_screen(f"/table/{table}#seat=Bo")
    start_typing(bo)
    with connect_client(server, table, "Ada") as ada:
        play_turn(ada)
    expect(controls(bo)).to_contain_text("Score sheet")
    finish_typing(bo)


@pytest.mark.parametrize("device", [DESKTOP, PHONE])
@pytest.mark.slow("device0")
def test_a_message_outlasts_the_deal(open_screen, device):
    ada = open_screen("/")
    bo = open_screen(invite(ada, "Vicious Gardens"), device)
    sit_down(bo, "Bo")
    start_typing(bo)
    ada.button("Deal for 2 players").click()
    bo.page.wait_for_selector("[data-revision]")
    finish_typing(bo)
