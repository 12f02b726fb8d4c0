"""A set's cards and settings, each compared with the built-in set's, and its decks."""

from functools import cache
from typing import Literal

from msgspec.structs import replace

from potager.engine.kit import Kit, Row
from potager.engine.presenter import CardFace
from potager.server.features.sets.messages import Cell, Gallery, GalleryRow
from potager.sheets.spelling import name_key

_UNCOMPARED = ("name", "stand-in")


def built_in_rows(kit: Kit) -> list[Row]:
    return kit.card_rows(kit.load({}))


def gallery(kit: Kit, rows: list[Row]) -> Gallery:
    faces = _faces(kit, rows)
    usual_rows, usual_faces = _built_in(kit)
    found = Gallery([], [], [], kit.deck_builder(rows).catalogue.decks if kit.about.has_decks else [])
    for row in rows:
        key = _key(row)
        usual = usual_rows.get(key)
        if _is_setting(row):
            found.settings.append(_gallery_row(kit, row, None, usual, None))
        elif _copies(row):
            found.cards.append(_gallery_row(kit, row, faces[key], usual, usual_faces.get(key)))
    present = {name_key(card.name) for card in found.cards}
    found.left_out = [row["name"] for key, row in usual_rows.items() if _is_card(row) and key not in present]
    return found


@cache
def _built_in(kit: Kit) -> tuple[dict[str, Row], dict[str, CardFace]]:
    # Reviewed as an upload is, so that spelling alone makes no difference.
    rows = kit.check_rows(built_in_rows(kit)).rows
    return {_key(row): row for row in rows}, _faces(kit, rows)


def _faces(kit: Kit, rows: list[Row]) -> dict[str, CardFace]:
    return {name_key(card.name): card for card in kit.cards(kit.load({}, rows)) if card.kind != "back"}


def _key(row: Row) -> str:
    return name_key(row["name"])


def _is_setting(row: Row) -> bool:
    return row.get("kind") == "setting"


def _is_card(row: Row) -> bool:
    return row.get("kind") not in ("setting", "deck")


def _copies(row: Row) -> int:
    return int(row.get("count") or 1) if _is_card(row) else 0


def _meaning(row: Row, column: str) -> str:
    """An empty cell and a nought are the same, but for a count."""
    return str(_copies(row)) if column == "count" else row.get(column) or "0"


def _gallery_row(
    kit: Kit, row: Row, face: CardFace | None, usual: Row | None, usual_face: CardFace | None
) -> GalleryRow:
    cells = []
    for column in kit.columns:
        was = None
        if usual and _meaning(usual, column) != _meaning(row, column):
            was = usual.get(column, "")
        if column not in _UNCOMPARED and (row.get(column) or was is not None):
            cells.append(Cell(column, row.get(column, ""), was))
    change: Literal["new", "changed"] | None = None
    if usual is None:
        change = "new"
    elif any(cell.was is not None for cell in cells):
        change = "changed"
    elif face and usual_face and replace(face, stand_in="") != replace(usual_face, stand_in=""):
        change = "changed"  # A setting can change what a card says.
    return GalleryRow(row["name"], face, _copies(row), cells, change)
