"""The daily deal, its streak, and the history against bots."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.server.client import connect_client
from tests.server.own_server import own_server
from tests.server.test_daily import DAY, Stopped

STORED = Path(__file__).parents[1] / "fixtures/browser-results-v1.json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with own_server(tmp_path_factory.mktemp("daily"), deals={"now": Stopped(f"{DAY}T12:00")}) as running:
        yield running


def with_a_history(open_screen, path, *device, **settings):
    screen = open_screen(path, *device, locale="en-US", **settings)
    screen.page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", STORED.read_text("utf-8"))
    screen.page.reload()
    return screen


def finish(server, page):
    """Plays the table on the page to its end, from a second screen, which is quicker."""
    page.wait_for_url("**/table/*")
    table = page.url.split("/")[-1]
    page.goto(f"{server.url}/healthz")
    cookie = "{name}={value}".format(**page.context.cookies()[0])
    with connect_client(server, table, additional_headers={"Cookie": cookie}) as ada:
        ada.play_to_the_end()
    page.goto(f"{server.url}/table/{table}")
    return ada.now["sheet"]["totals"]


def test_a_deal_is_resumed_finished_and_shared_and_a_second_try_is_practice(server, open_screen):
    screen = with_a_history(open_screen, "/daily", PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = screen.page
    card = page.get_by_role("region", name="Vicious Gardens")
    expect(page.get_by_role("region", name="Streak")).to_contain_text("2 days in a row")
    card.get_by_role("button", name="Play today’s deal").tap()
    page.wait_for_url("**/table/*")
    page.go_back()
    card.get_by_role("link", name="Resume").tap()
    ours, ferns = finish(server, page)

    screen.button("Share the result").tap()
    expect(page.get_by_text("Copied, ready to paste.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Potager daily deal, Mar 14, 2026",
        "Vicious Gardens",
        f"🥀 Lost {ours} to {ferns} against Fern",
        page.get_by_text("turns · no hints · no undos").first.inner_text(),
        "🔥 3 days in a row",
        f"{server.url}/daily",
    ]
    assert screen.serious_axe_findings() == []

    page.get_by_role("link", name="Daily deal, March 14").tap()
    expect(card).to_contain_text(f"Lost {ours} to {ferns}")
    assert screen.serious_axe_findings() == []
    card.get_by_role("button", name="Again, for practice").tap()
    finish(server, page)
    expect(page.get_by_text("This was practice.")).to_be_visible()
    page.goto(f"{server.url}/history")
    expect(page.get_by_role("row", name="Fern").get_by_role("cell")).to_have_text(["1", "0", "1", "50%"])


def test_a_version_1_history_takes_a_new_game_once_and_outlives_a_damaged_entry(server, open_screen):
    table = server.table("Ada", ("Bo", "easy"))
    with connect_client(server, table) as ada:
        ada.do("resign", seat=0)
        ada.until(lambda now: now["to_move"] is None)
    screen = with_a_history(open_screen, f"/table/{table}", color_scheme="dark")
    page = screen.page
    expect(screen.button("Rematch")).to_be_visible()
    page.evaluate("localStorage['potager.v1.result.torn'] = '{\"game\":'")
    page.goto(f"{server.url}/history")
    for game, level, cells in [
        ("Vicious", "Easy", ["0", "0", "1", "0%"]),
        ("Marvin", "Hard", ["1", "1", "1", "33%"]),
    ]:
        row = page.get_by_role("region", name=game).get_by_role("row", name=level)
        expect(row.get_by_role("cell")).to_have_text(cells)
    expect(page.get_by_role("region", name="NABIS")).to_contain_text("Lost −2 to 9 against the Normal bot")
    assert screen.serious_axe_findings() == []
