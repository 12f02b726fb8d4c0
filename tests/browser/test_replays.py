"""The replay viewer, used as a person does."""

import json
import re

import pytest
from playwright.sync_api import expect

from potager.engine.steps import SPECTATOR
from potager.games import GAMES
from potager.records.files import load_record
from potager.records.turns import turns
from tests.browser.screen import DESKTOP, PHONE
from tests.records.making import fixture, fixture_json


@pytest.fixture
def watch(server, open_screen):
    def open_replay(game, query="", device=DESKTOP, record=None, **settings):
        data = json.dumps(record) if record else fixture(game).read_bytes()
        record_id = server.http.post("/api/records", content=data).json()["id"]
        screen = open_screen(f"/replay/{record_id}{query}", device, **settings)
        screen.page.wait_for_selector("[data-revision]")
        return screen

    return open_replay


def expect_line(screen, number):
    expect(screen.page.locator("[data-revision]")).to_have_attribute("data-revision", str(number - 1))


def held(screen, seat):
    cards = screen.page.locator(f'[data-hand] [data-zone="hand/{seat}"] [data-card]')
    return sorted(cards.evaluate_all("all => all.map(each => each.dataset.card)"))


def log_of(game, viewer):
    told = turns(load_record(fixture(game)), viewer)
    return [line for turn in told for line in [turn.title, *turn.lines] if line]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious", "nabis")
def test_a_replay_plays_to_its_score_sheet(watch, game):
    screen, log = watch(game), log_of(game, None)
    expect(screen.log.get_by_role("listitem")).to_have_text(log)
    assert screen.serious_axe_findings() == []
    screen.page.get_by_role("slider").fill(str(len(log) - 40))
    screen.page.get_by_role("button", name="Play", exact=True).click()
    expect(screen.button("Score sheet")).to_be_visible(timeout=60_000)
    expect_line(screen, len(log))
    expect(screen.page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(screen.page.get_by_role("alert")).to_have_count(0)
    screen.button("Score sheet").click()
    totals = fixture_json(game)["sheet"]["totals"]
    expect(screen.page.locator("tfoot td")).to_have_text([str(total) for total in totals])


@pytest.mark.parametrize("game", ["vicious", "nabis"])
@pytest.mark.slow
def test_each_side_shows_its_own_cards(watch, game):
    screen = watch(game)
    seen_by = screen.page.get_by_label("Seen by")
    told = [turn for turn in turns(load_record(fixture(game)), None) if turn.title]
    for index, turn in enumerate(told[:6]):
        screen.log.locator(".turn button").nth(index).click()
        for side in ("all", str(turn.seat)):
            seen_by.select_option(side)
            assert held(screen, turn.seat) == sorted(turn.hand)
        assert held(screen, 1 - turn.seat) == []
    for side, viewer in ("1", 1), ("spectator", SPECTATOR):
        seen_by.select_option(side)
        expect(screen.log.get_by_role("listitem")).to_have_text(log_of(game, viewer))
    assert held(screen, 0) == held(screen, 1) == []


def test_keys_and_the_slider_move_through_the_game(watch):
    screen, log = watch("vicious", pace=1), log_of("vicious", None)
    opens = [number for number, line in enumerate(log, start=1) if line.endswith("’s turn")]
    for keys, line in [
        (["ArrowRight"] * 3, 4),
        (["ArrowLeft"], 3),
        (["ArrowDown"] * 2, opens[2]),
        (["ArrowUp"], opens[1]),
        (["End", "ArrowRight"], len(log)),
        (["Home", "ArrowLeft"], 1),
        (["Space"], 2),
    ]:
        for key in keys:
            screen.page.keyboard.press(key)
        expect_line(screen, line)
    screen.page.keyboard.press("Space")
    expect(screen.page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    screen.page.get_by_role("slider").fill("30")
    expect(screen.log.locator("[aria-current]")).to_have_text(log[29])
    expect(screen.log.locator("[aria-current]")).to_be_in_viewport()
    screen.page.keyboard.press("ArrowRight")
    expect_line(screen, 31)


def test_a_link_keeps_the_moment_and_side_even_without_the_clipboard_api(watch, open_screen, server):
    screen = watch("nabis", "?line=nonsense&side=7", PHONE, permissions=["clipboard-read"])
    page = screen.page
    expect_line(screen, 1)
    page.get_by_label("Seen by").select_option("1")
    screen.button("Log").tap()
    page.get_by_role("dialog").get_by_role("listitem").nth(11).tap()
    expect(page).to_have_url(re.compile(r"\?line=12&side=1$"))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.evaluate("window.kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    screen.button("Share").tap()
    screen.button("Copy").tap()
    expect(screen.button("Copied")).to_be_visible()
    assert screen.serious_axe_findings() == []
    friend = open_screen(page.evaluate("kept.readText()").removeprefix(server.url))
    expect_line(friend, 12)
    assert held(friend, 1) == held(screen, 1) != []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").tap()
    assert json.loads(download.value.path().read_bytes()) == fixture_json("nabis")


def test_a_records_text_stays_text(watch):
    markup = "<img src=x onerror=alert(1)>"
    record = json.loads(json.dumps(fixture_json("nabis")).replace("Sativa", markup))
    record["names"][0] = record["set_name"] = record["notice"] = markup
    screen = watch("nabis", "?line=9999", record=record)
    expect(screen.log).to_contain_text(f"{markup} added {markup}.")
    screen.button("Score sheet").click()
    expect(screen.page.get_by_role("dialog")).to_have_accessible_name(f"{markup} won.")
    expect(screen.page.locator('img[src="x"]')).to_have_count(0)


def test_a_moment_that_cannot_be_drawn_spoils_no_other(watch):
    record = fixture_json("vicious")
    record["steps"][0]["changes"]["zones"]["victory/0"] = ["Manure", "Manure"]
    record["steps"][1]["changes"].setdefault("zones", {})["victory/0"] = []
    screen = watch("vicious", "?line=9", record=record)
    screen.page.keyboard.press("Home")
    expect(screen.page.get_by_role("alert")).to_contain_text("can’t be drawn")
    screen.page.keyboard.press("End")
    expect(screen.thing("plant_deck")).to_be_visible()


def test_a_replay_that_is_not_there_says_so(open_screen):
    expect(
        open_screen("/replay/nothing").page.get_by_text("There is no replay at this address.")
    ).to_be_visible()
