from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from potager.server.app import PAGE
from potager.server.http.player_cookie import COOKIE
from tests.browser.screen import DESKTOP, Screen
from tools.chromium import launch

# With no memory for tiles, pages are laid out but never rasterised, which halves the browser's work.
# No test reads pixels. For screenshots, launch without the flag.
# At its limit of processes, Chromium starts no spare one, which the next context could not use.
_FLAGS = ["--force-gpu-mem-available-mb=0", "--renderer-process-limit=1"]
# Each card's picture is a document of its own, and together they are a fifth of what work is left.
# The flag replaces Playwright's own, which gives a headless browser its mouse.
_MOUSE = "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
_NO_PICTURES = [f"--blink-settings={_MOUSE},imagesEnabled=false"]


@pytest.fixture(scope="session")
def launch_once():
    assert (PAGE / "index.html").exists(), "The page is not built: run make test"
    with sync_playwright() as playwright:
        yield cache(lambda *flags: launch(playwright, *_FLAGS, *flags))


@pytest.fixture
def browser(launch_once, request):
    return launch_once() if request.node.get_closest_marker("pictures") else launch_once(*_NO_PICTURES)


@pytest.fixture
def open_screen(browser, server):
    """Opens a path in a fresh browser, and fails the test if the page throws or leaves the server.

    With `is_owner`, the browser is the same player as `server.http`.
    """
    screens = []

    def open_path(path, device=DESKTOP, pace=0, server=server, is_owner=False, **settings):
        # Drawing transitions is two fifths of a browser's work.
        settings.setdefault("reduced_motion", "no-preference" if pace else "reduce")
        if token := server.tokens.get(path.removeprefix("/table/")):
            path += f"#seat={token}"
        context = browser.new_context(**device, **settings)
        if is_owner:
            context.add_cookies([{"name": COOKIE, "value": server.http.cookies[COOKIE], "url": server.url}])
        screens.append(Screen(context, server.url, path, pace))
        return screens[-1]

    yield open_path
    for screen in screens:
        screen.page.context.close()
        assert screen.faults == []
