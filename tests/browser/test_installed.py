"""Installed in a new venv outside the checkout, `potager serve` gives a playable game."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, Screen
from tests.hosting import Host

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("needs git and a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_potager_serves_a_game(source, tmp_path, browser):
    uv = next(ROOT.glob(".tools/uv-*/bin/uv"))
    run(uv, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run(uv, "pip", "install", "--python", "venv/bin/python", source(tmp_path), cwd=tmp_path)

    host = Host(tmp_path / "data", [tmp_path / "venv/bin/potager"])
    try:
        with browser.new_context(**DESKTOP) as context:
            screen = Screen(context, host.url, "/", pace=0)
            screen.page.get_by_role("link", name="Set up a game").first.click()
            screen.page.get_by_label("Seed").fill("2")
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
        host.kill()
