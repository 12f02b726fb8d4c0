"""Decks for Tabletop Simulator: sheets of pictures, and a saved object that names their cells."""

import io
import json
from collections.abc import Container
from hashlib import sha256
from itertools import count

from PIL import Image

from potager.engine.game import Json
from potager.engine.kit import About, Pile
from potager.engine.presenter import CardFace
from potager.printing.sides import Cover
from potager.printing.typesetter import Typesetter

_MAX_COLUMNS, _MAX_ROWS, _MAX_PIXELS = 10, 7, 4096
# The last cell is the one that the simulator may show for a hidden card.
_MAX_FACES = _MAX_COLUMNS * _MAX_ROWS - 1
# A card is five units by seven, and this many pixels a unit make 300 an inch.
_MAX_UNIT = 150
# Above the low numbers that other decks have. A card's id, a hundred times as much, stays under 2**24.
_SHEET_NUMBERS = range(20_000, 160_000)
_THUMBNAIL = 256
_PILES_IN_A_ROW = 8
# The simulator reads [b] and its like as markup.
_NO_MARKUP = str.maketrans("[]", "()")


def tabletop_files(typesetter: Typesetter, about: About, piles: list[Pile], address: str) -> dict[str, bytes]:
    """Each file by its name, the saved object last. A picture's name is appended to `address`."""
    sides = typesetter.sides
    files: dict[str, bytes] = {}

    def picture(label: str, numbers: list[int], columns: int, rows: int) -> str:
        unit = _unit(columns, rows)
        data = _rgb(typesetter.png(numbers, columns, rows, (5 * unit, 7 * unit)))
        # The simulator caches by address, so a changed picture needs a new name.
        name = f"{about.name}-{label}-{sha256(data).hexdigest()[:8]}.png"
        files[name] = data
        return address + name

    # A sheet's cards share one back, or else each has its own on a second sheet.
    by_cover: dict[int | None, list[str]] = {}
    for name, back in sides.back.items():
        by_cover.setdefault(back if isinstance(sides.drawn[back], Cover) else None, []).append(name)
    sheets: dict[int, Json] = {}
    ids: dict[str, int] = {}
    for cover, names in by_cover.items():
        shared = None if cover is None else picture("back", [cover], 1, 1)
        for start in range(0, len(names), _MAX_FACES):
            batch, nth = names[start : start + _MAX_FACES], len(sheets) + 1
            grid = _grid(len(batch) + 1)
            sheet = {
                "FaceURL": picture(f"faces-{nth}", [sides.front[name] for name in batch], *grid),
                "BackURL": shared or picture(f"backs-{nth}", [sides.back[name] for name in batch], *grid),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": cover is None,
                "Type": 0,
            }
            number = _sheet_number(sheet, sheets)
            sheets[number] = sheet
            ids |= {name: 100 * number + cell for cell, name in enumerate(batch)}

    objects = [_pile(pile, at, ids, sheets, about) for at, pile in enumerate(piles)]
    saved = {"SaveName": about.title, "GameMode": "", "Note": about.credit, "ObjectStates": objects}
    unit = _THUMBNAIL // 7
    files[f"{about.name}.png"] = _rgb(typesetter.png([0], 1, 1, (5 * unit, 7 * unit)))
    files[f"{about.name}.json"] = json.dumps(saved, indent=2).encode()
    return files


def _sheet_number(sheet: Json, taken: Container[int]) -> int:
    """A pile knows a sheet by its number alone, and may be shuffled from several exports' cards."""
    at = int.from_bytes(sha256(json.dumps(sheet).encode()).digest())
    numbers = (_SHEET_NUMBERS[each % len(_SHEET_NUMBERS)] for each in count(at))
    return next(number for number in numbers if number not in taken)


def _unit(columns: int, rows: int) -> int:
    return min(_MAX_UNIT, _MAX_PIXELS // (5 * columns), _MAX_PIXELS // (7 * rows))


def _grid(cells: int) -> tuple[int, int]:
    """The sharpest that holds so many, and then the smallest. The simulator takes none under 2 by 2."""
    grids = [(columns, rows) for rows in range(2, _MAX_ROWS + 1) for columns in range(2, _MAX_COLUMNS + 1)]
    roomy = [grid for grid in grids if grid[0] * grid[1] >= cells]
    return min(roomy, key=lambda grid: (-_unit(*grid), grid[0] * grid[1]))


def _rgb(png: bytes) -> bytes:
    out = io.BytesIO()
    Image.open(io.BytesIO(png)).convert("RGB").save(out, "PNG", compress_level=4)
    return out.getvalue()


def _pile(pile: Pile, at: int, ids: dict[str, int], sheets: dict[int, Json], about: About) -> Json:
    row, column = divmod(at, _PILES_IN_A_ROW)
    face_down = {"posX": 3 * column, "posY": 1, "posZ": -4 * row, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}

    def card_object(card: CardFace) -> Json:
        number = ids[card.name] // 100
        return {
            "Name": "Card",
            "Nickname": card.name.translate(_NO_MARKUP),
            "Description": "\n".join([card.type_line, card.text, *(card.reminders or ())])
            .strip()
            .translate(_NO_MARKUP),
            "Transform": transform,
            "Hands": True,
            "HideWhenFaceDown": True,
            "CardID": ids[card.name],
            "CustomDeck": {str(number): sheets[number]},
        }

    cards = [card_object(card) for card, copies in pile.cards for _ in range(copies)]
    if len(cards) == 1:  # There is no deck of one.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": pile.name.translate(_NO_MARKUP),
        "Description": f"{about.title}, unofficial",
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
