"""Installed in a new venv outside the checkout, `potager serve` gives a playable game."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, Screen
from tests.browser.test_whole_games import shorten
from tests.hosting import ServerProcess
from tests.installing import ROOT, install, run


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs git and a clone")
@pytest.mark.pictures
@pytest.mark.slow
def test_a_git_install_with_no_compiler_serves_a_game(tmp_path, browser):
    potager = install(f"git+{ROOT.as_uri()}", tmp_path, CC="false")
    assert "(plain Python)" in run(potager, "--version")

    server = ServerProcess(tmp_path / "data", [potager])
    try:
        with browser.new_context(**DESKTOP, reduced_motion="reduce") as context:
            screen = Screen(context, server.url, "/", pace=0)
            screen.page.get_by_role("link", name="Set up a game").first.click()
            screen.page.get_by_label("Seed").fill("2")
            shorten(screen.page, "1")
            screen.button("Deal the cards").click()
            screen.play_to_the_end(screen.click_lit)
            screen.page.keyboard.press("Escape")
            screen.touch("Rules")
            expect(screen.page.get_by_role("dialog")).to_contain_text("How to play")
            assert screen.page.evaluate(
                "[...document.images].every(image => !image.complete || image.naturalWidth)"
            )
            assert screen.faults == []
    finally:
        server.kill()
