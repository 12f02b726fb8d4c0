"""Paper and screen look alike, and a game with no frames of its own still prints."""

import re
from pathlib import Path

import pypdfium2
from msgspec.structs import replace

from potager.art.symbols import PATHS
from potager.engine.kit import Kit
from potager.games import kit
from potager.printing.imposition import Layout
from potager.printing.paper import print_and_play
from potager.printing.sides import sides_of
from potager.printing.typesetter import Typesetter
from tests.printing.proofs import Page

WEB = Path(__file__).parents[2] / "web/src/games"


def test_the_symbols_are_the_pages():
    drawn = dict(re.findall(r'(\w+):\s+"(M[^"]+)"', (WEB / "vicious/Icon.svelte").read_text()))
    del drawn["guarded"], drawn["restricted"]  # Signs of the table, which no printed card has.
    assert drawn == PATHS


def test_a_new_game_gets_plain_cards(tmp_path):
    game_kit = kit("marvin")
    about = replace(game_kit.about, name="orchard", title="Orchard")
    rows = [
        {"name": "Pip", "kind": "starter", "count": "2"},
        {"name": "Bee", "kind": "ally", "count": "6", "cost": "4", "effect": "play: draw 1"},
    ]
    piles = Kit.piles(game_kit, rows, None)
    typesetter = Typesetter(tmp_path, sides_of(about, piles, False), [], False)
    document, _ = print_and_play(typesetter, about, piles, Layout("a4", 0), "long")
    faces, backs = (Page(page).cards() for page in pypdfium2.PdfDocument(document))
    assert len(faces) == len(backs) == 8
    assert faces[-1].text == "4 cost Bee Draw a card. Ally Orchard · unofficial"
