"""The review, and playing on from it, used as a person does."""

import re

import pytest
from playwright.sync_api import expect

from potager.records.schema import packed
from tests.browser.screen import PHONE
from tests.records.review.planting import blunder_at, review_at

SLOWLY = 120_000  # A review yields the processor to everything else.


@pytest.mark.slow
def test_a_blunder_is_shown_on_a_phone_then_played_again_and_reviewed(server, open_screen):
    mistake = review_at("solo").mistakes[0]
    record_id = server.http.post("/api/records", content=packed(blunder_at("solo").record)).json()["id"]
    screen = open_screen(f"/replay/{record_id}", PHONE, color_scheme="dark")
    page = screen.page
    screen.button("Review").click()
    first = page.get_by_role("list", name="Costliest decisions").get_by_role("button").first
    expect(first).to_contain_text(mistake.better[0].label, timeout=SLOWLY)
    expect(page.get_by_role("img", name=re.compile("^Chance of winning. Ada: .* Fern: "))).to_be_visible()
    assert screen.serious_axe_findings() == []

    first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-revision]")).to_have_attribute("data-revision", str(mistake.line - 1))
    expect(page.get_by_role("region", name="This decision")).to_contain_text("Blunder")
    expect(page.get_by_role("region", name="This decision")).to_contain_text(mistake.played_outcome)
    expect(page.locator("[data-hinted]").first).to_be_visible()

    screen.button("Play on from here").click()
    screen.button("Start the table").click()
    page.wait_for_url(re.compile("/table/"))
    screen.play_to_the_end(screen.click_lit)
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("heading", name="Costliest decisions")).to_be_visible(timeout=SLOWLY)


@pytest.mark.slow
def test_the_chart_beside_a_wide_table_moves_the_replay(server, open_screen):
    blunder, mistake = blunder_at("teams"), review_at("teams").mistakes[0]
    record_id = server.http.post("/api/records", content=packed(blunder.record)).json()["id"]
    screen = open_screen(f"/replay/{record_id}?review")
    page = screen.page
    chart = page.get_by_role("img", name=re.compile("^Chance of winning. Ada and Cy: "))
    expect(chart).to_be_visible(timeout=SLOWLY)
    chart.click(position={"x": chart.bounding_box()["width"] - 4, "y": 70})
    expect(screen.button("Score sheet")).to_be_visible()
    expect(screen.button("Play on from here")).to_be_disabled()

    screen.button("Blunder").click()
    expect(page.get_by_label("Seen by")).to_have_value(str(mistake.seat))
    expect(page).to_have_url(re.compile(f"line={mistake.line}&side={mistake.seat}&review$"))
    assert screen.serious_axe_findings() == []
    screen.button("Try it again").click()
    expect(page.get_by_role("radio", name=blunder.record.names[mistake.seat])).to_be_checked()
    screen.button("Cancel").click()
    page.get_by_label("Whose decisions").select_option(label=blunder.record.names[mistake.seat - 1])
    expect(page.get_by_text("was clearly a mistake")).to_be_visible()
