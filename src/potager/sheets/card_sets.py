"""From users' sheets to a set that a game can play, or to all that is wrong with them."""

import os
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from potager.engine.errors import quoted, suggestion
from potager.engine.kit import CellNote, Kit, Row
from potager.sheets.cells import MAX_NAME_LENGTH, blocking
from potager.sheets.examples import built_in_rows
from potager.sheets.grid import Finding, Place
from potager.sheets.limits import MAX_FAULTS, MAX_FILE_BYTES
from potager.sheets.reading import Fault, Sheet, read_sheet
from potager.sheets.spelling import name_key
from potager.sheets.writing import FORMATS, write_sheet

__all__ = ["FORMATS", "MAX_FILE_BYTES", "Finding", "Report", "Use", "combine", "examine", "write_sheet"]

# Set for the commands that the Lab page runs, whose sheets are copies of sets that the server has kept.
STORED_SHEETS = "POTAGER_STORED_SHEETS"
Use = Literal["whole", "extra"]
_NOWHERE = Place("", None)


class Report(Struct):
    """With faults, `rows` is empty."""

    use: Use
    rows: list[Row]  # The whole set, as `Kit.load` takes it.
    names: list[str]  # Of the rows that the file has, as the set spells them.
    faults: list[Finding]
    notices: list[Finding]


def examine(kit: Kit, data: bytes, file_name: str, use: Use | None = None, is_stored: bool = False) -> Report:
    """Never raises for a bad file. Without `use`, what is no whole set is taken for additions."""
    sheet = read_sheet(data, kit)
    if use is not None or not sheet.rows:
        return combine(kit, [sheet], use or "whole", is_stored)[0]
    whole = combine(kit, [sheet], "whole")[0]
    if not whole.faults and not kit.suits_additions([_as_new(sheet, at) for at in sheet.rows]):
        return whole
    extra = combine(kit, [sheet], "extra")[0]
    if not whole.faults:
        return whole if extra.faults or _is_edited_export(kit, sheet, extra) else extra
    if extra.faults:
        return whole if _meant_whole(kit, sheet, whole, extra) else extra
    if _is_edited_export(kit, sheet, extra):  # Rows deleted from it come back, which its author must hear.
        reason = whole.faults[0] if whole.faults[0].row else whole.faults[0].cause
        cause = (
            f"{quoted(file_name)} is read as additions, so the built-in cards that it lacks stay in. "
            f"To make it a whole set, mend this: {reason}"
        )
        extra.notices.insert(0, Finding(None, "", cause))
    return extra


def combine(kit: Kit, sheets: Sequence[Sheet], use: Use, is_stored: bool = False) -> list[Report]:
    """Lay each sheet over the last, and report on each. `use` says whether the built-in set is beneath."""
    if not all(sheet.rows for sheet in sheets):
        return [Report(use, [], [], _listed(sheet.faults, sheet), list(sheet.notices)) for sheet in sheets]
    faults = [list(sheet.faults) for sheet in sheets]
    notices = [list(sheet.notices) for sheet in sheets]
    rows = [dict(row) for row in built_in_rows(kit)] if use == "extra" else []
    # For each sheet, the place of its row that went into each of the set's.
    places = [_lay_over(rows, sheet, found) for sheet, found in zip(sheets, faults, strict=True)]
    checked = kit.check_rows(rows)
    if is_stored or os.environ.get(STORED_SHEETS):
        checked.faults = blocking(checked.faults)

    def trace(note: CellNote) -> tuple[int, Fault]:
        index = note.index
        having = [at for at in range(len(sheets)) if index in places[at]]
        if index is None or not having:
            about = "" if index is None else f"{rows[index]['name']}: "
            return len(sheets) - 1, Fault(_NOWHERE, note.column, about + note.text)
        at = max(having, key=lambda at: (note.column in sheets[at].rows[places[at][index]], at))
        return at, Fault(places[at][index], note.column, note.text)

    spoilt = [{(fault.place, fault.column) for fault in found if fault.place.row} for found in faults]
    for at, fault in map(trace, checked.faults):
        if (fault.place, fault.column) not in spoilt[at]:
            faults[at].append(fault)
    for note in checked.notices:
        if note.index is None or any(note.index in each for each in places):
            at, (place, column, cause) = trace(note)
            notices[at].append(place.finding(column, cause))
    playable = not any(faults)
    if playable:
        _drop_outdated_stand_ins(kit, checked.rows)
    return [
        Report(
            use,
            checked.rows if playable else [],
            [checked.rows[index]["name"] for index in places[at]],
            _listed(faults[at], sheet),
            notices[at],
        )
        for at, sheet in enumerate(sheets)
    ]


def _meant_whole(kit: Kit, sheet: Sheet, whole: Report, extra: Report) -> bool:
    """When neither reading works, the one whose faults are shown."""
    if not _has_kinds(sheet):
        return False
    if _is_edited_export(kit, sheet, extra):
        return True
    if len(whole.faults) == len(extra.faults):
        return 2 * len(sheet.rows) > len(built_in_rows(kit))
    return len(whole.faults) < len(extra.faults)


def _is_edited_export(kit: Kit, sheet: Sheet, extra: Report) -> bool:
    usual = {row["name"] for row in built_in_rows(kit)}
    return _has_kinds(sheet) and 2 * len(usual & set(extra.names)) > len(usual)


def _has_kinds(sheet: Sheet) -> bool:
    return any("kind" in _as_new(sheet, place) for place in sheet.rows)


def _as_new(sheet: Sheet, place: Place) -> Row:
    """The row, with what its worksheet's title says of it. A title changes no card that the set has."""
    row = sheet.rows[place]
    implied = sheet.implied[place.worksheet]
    if row.get("kind") and name_key(row["kind"]) != implied.get("kind"):
        return dict(row)
    return row | {column: cell for column, cell in implied.items() if not row.get(column)}


def _drop_outdated_stand_ins(kit: Kit, rows: list[Row]) -> None:
    """Our label stays in a row that is edited or copied, but what that card says is no longer ours."""

    def face(row: Row) -> tuple[str, ...]:
        return tuple(row.get(column) or "0" for column in kit.columns if column not in ("count", "stand-in"))

    usual = kit.check_rows(built_in_rows(kit)).rows
    faces, labels = set(map(face, usual)), {row.get("stand-in", "") for row in usual}
    for row in rows:
        if row.get("stand-in") in labels and face(row) not in faces:
            row["stand-in"] = ""


def _lay_over(rows: list[Row], sheet: Sheet, faults: list[Fault]) -> dict[int, Place]:
    names = [row["name"] for row in rows]
    indexes = {name_key(name): index for index, name in enumerate(names) if name}
    places = {}
    for place, row in sheet.rows.items():
        index = indexes.get(name_key(row["name"]))
        if index is not None:
            rows[index] |= row | {"name": names[index]}
        elif names and row["name"] and not _as_new(sheet, place).get("kind"):
            # Each is compared with every name, and a sheet with more strangers than this is not misspelt.
            near = suggestion(row["name"], names) if len(faults) < MAX_FAULTS else ""
            cause = f"The set has no {quoted(row['name'])}.{near} To add it as a new card, give its kind."
            faults.append(Fault(place, "name", cause))
            continue
        else:
            index = len(rows)
            rows.append(_as_new(sheet, place))
        places[index] = place
    return places


def _listed(faults: list[Fault], sheet: Sheet) -> list[Finding]:
    """In the file's order. A column that a worksheet lacks is one fault, not one in every row."""
    kept: list[Fault] = []
    lacking: dict[tuple[str, str], list[Fault]] = {}
    for fault in faults:
        if fault.place in sheet.rows and fault.column and fault.column not in sheet.rows[fault.place]:
            lacking.setdefault((fault.place.worksheet, fault.column), []).append(fault)
        else:
            kept.append(fault)
    for first, *rest in lacking.values():
        who = f"this row and {len(rest)} more need" if rest else "this row needs"
        why = "" if "empty" in first.cause else f" {first.cause}"
        kept.append(first._replace(cause=f"The sheet has no such column, and {who} it.{why}"))
    order = {worksheet: at for at, worksheet in enumerate(sheet.implied)}
    kept.sort(key=lambda each: (not each.place.row, order.get(each.place.worksheet, 0), each.place.row or 0))
    names = {place: row.get("name", "")[:MAX_NAME_LENGTH] for place, row in sheet.rows.items()}
    return [place.finding(column, cause, names.get(place, "")) for place, column, cause in kept]
