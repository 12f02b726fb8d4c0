"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_CANDIDATES = [
    "chromium-headless-shell",  # It opens a page in two thirds of the whole browser's time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
# Tests talk to 127.0.0.1 alone, so the browser has no need to call home.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_MISSING = "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."


def find(playwright: Playwright) -> str | None:
    chosen = os.environ.get("CHROMIUM")
    for name in [chosen] if chosen else [*_CANDIDATES, playwright.chromium.executable_path]:
        if path := shutil.which(name):
            return path
    return None


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = find(playwright)
    if path is None:
        raise RuntimeError(_MISSING)
    return playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])


def _installers() -> list[list[str]]:
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        install = "apt-get update -qq && apt-get install -y -qq --no-install-recommends {} fonts-liberation"
        return [*(["sh", "-c", install.format(name)] for name in _CANDIDATES[:2]), download]
    return [download]


def main() -> None:
    with sync_playwright() as playwright:
        for command in [] if os.environ.get("CHROMIUM") else _installers():
            if find(playwright) is None:
                print("Installing Chromium for the browser tests.", flush=True)
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
        if find(playwright) is None:
            sys.exit(_MISSING)


if __name__ == "__main__":
    main()
