"""The export to Tabletop Simulator, read as the simulator reads it."""

import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from potager.engine.errors import BadInput
from tests.printing.proofs import run, sheet

HEADER = "name,kind,category,count,cost"
HUES = {"fruit": (0xB5, 0x35, 0x2F), "herb": (0x3A, 0x75, 0x35), "flower": (0x83, 0x47, 0xA3)}


def export(folder, rows, *flags):
    mine = sheet(folder / "mine.csv", HEADER, *rows)
    assert run("vicious", "--extra-cards", mine, "--tts", folder / "my decks", *flags).exit_code == 0
    return json.loads((folder / "my decks/vicious.json").read_text())["ObjectStates"]


def test_every_card_is_in_the_cell_that_its_id_names(tmp_path):
    categories = {f"Plant {number}": list(HUES)[number % 3] for number in range(71)}
    (deck,) = export(tmp_path, [[name, "plant", category, 2, ""] for name, category in categories.items()])
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert Counter(card["Nickname"] for card in deck["ContainedObjects"]) == dict.fromkeys(categories, 2)
    sheets = deck["CustomDeck"]
    assert [(each["NumWidth"], each["NumHeight"]) for each in sheets.values()] == [(10, 7), (2, 2)]
    images = {key: Image.open(Path(each["FaceURL"].removeprefix("file://"))) for key, each in sheets.items()}
    assert all(image.mode == "RGB" and max(image.size) <= 4096 for image in images.values())
    for card in deck["ContainedObjects"]:
        key, cell = str(card["CardID"] // 100), card["CardID"] % 100
        assert card["CustomDeck"] == {key: sheets[key]}
        columns, rows = sheets[key]["NumWidth"], sheets[key]["NumHeight"]
        assert cell < columns * rows - 1
        width, height = images[key].width // columns, images[key].height // rows
        assert (columns * width, rows * height, 7 * width) == (*images[key].size, 5 * height)
        left, top = cell % columns * width, cell // columns * height
        for corner in ((left, top), (left + width - 1, top + height - 1)):
            assert images[key].getpixel(corner) == HUES[categories[card["Nickname"]]]


def test_a_lone_card_backs_of_their_own_and_hosted_pictures(tmp_path):
    rows = [
        ["[b]Melon", "plant", "fruit", 1, ""],
        ["Manure", "victory", "", 1, "1 herb"],
        ["Terrarium", "victory", "", 1, "2 herb"],
    ]
    melon, prizes = export(tmp_path, rows, "--tts-url", "https://example.org/cards")
    assert (melon["Name"], melon["Nickname"]) == ("Card", "(b)Melon")
    (shared,), (own,) = melon["CustomDeck"].values(), prizes["CustomDeck"].values()
    assert (shared["UniqueBack"], own["UniqueBack"]) == (False, True)

    def size(address):
        with Image.open(tmp_path / "my decks" / address.removeprefix("https://example.org/cards/")) as image:
            return image.size

    assert size(shared["BackURL"]) == (750, 1050)
    assert size(own["BackURL"]) == size(own["FaceURL"]) == (1500, 2100)
    assert own["BackURL"] != own["FaceURL"]


def test_different_sheets_of_two_exports_have_different_numbers(tmp_path):
    def sheets(name):
        (card,) = export(tmp_path, [[name, "plant", "fruit", 1, ""]], "--force")
        assert card["CardID"] < 2**24
        return card["CustomDeck"].keys()

    assert sheets("Melon") == sheets("Melon") != sheets("Quince")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
def test_an_export_that_fails_at_its_last_file_leaves_the_old_one_whole(tmp_path):
    export(tmp_path, [["Melon", "plant", "fruit", 1, ""]])
    before = {path: path.read_bytes() for path in (tmp_path / "my decks").iterdir()}
    (tmp_path / "full.pdf").symlink_to("/dev/full")
    with pytest.raises(BadInput, match=r"full\.pdf can't be written: No space"):
        export(tmp_path, [["Quince", "plant", "fruit", 1, ""]], "--force", "--out", tmp_path / "full.pdf")
    assert {path: path.read_bytes() for path in (tmp_path / "my decks").iterdir()} == before
