"""From users' sheets to a set that a game can play, or to all that is wrong with them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from potager.cards.grid import Finding
from potager.cards.limits import MOST_FILE_BYTES
from potager.cards.reading import Sheet, read_sheet
from potager.cards.spelling import name_key
from potager.cards.writing import FORMATS, write_sheet
from potager.engine.errors import quoted, suggestion
from potager.engine.kit import Kit, Remark, Row

__all__ = ["FORMATS", "MOST_FILE_BYTES", "Finding", "Report", "Use", "combine", "examine", "write_sheet"]

Use = Literal["whole", "extra"]
# Looking for the nearest name is slow, and a sheet with more strangers than this is not misspelt.
_MOST_SUGGESTIONS = 100


class Report(Struct):
    """With faults, `rows` is empty."""

    use: Use
    rows: list[Row]  # The whole set, as `Kit.load` takes it.
    names: list[str]  # Of the rows that the file has, as the set spells them.
    faults: list[Finding]
    notices: list[Finding]


def examine(kit: Kit, data: bytes, file_name: str, use: Use | None = None) -> Report:
    """Never raises for a bad file. Without `use`, what is no whole set is taken for additions."""
    sheet = read_sheet(data, kit.columns)
    if use is not None or not sheet.rows:
        return combine(kit, [sheet], use or "whole")[0]
    whole = combine(kit, [sheet], "whole")[0]
    if not whole.faults and not kit.suits_additions(list(sheet.rows.values())):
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


def combine(kit: Kit, sheets: Sequence[Sheet], use: Use) -> list[Report]:
    """Lay each sheet over the last, and report on each. `use` says whether the built-in set is beneath."""
    reports = [Report(use, [], [], list(sheet.faults), list(sheet.notices)) for sheet in sheets]
    if not all(sheet.rows for sheet in sheets):
        return reports
    rows = [dict(row) for row in _built_in(kit)] if use == "extra" else []
    # For each sheet, the number of its row that went into each of the set's.
    numbers = [_lay_over(rows, sheet, report) for sheet, report in zip(sheets, reports, strict=True)]
    review = kit.review(rows)

    def place(remark: Remark) -> tuple[int, Finding]:
        having = [at for at in range(len(sheets)) if remark.index in numbers[at]]
        if remark.index is None or not having:
            about = "" if remark.index is None else f"{rows[remark.index]['name']}: "
            return len(sheets) - 1, Finding(None, remark.column, about + remark.text)
        at = max(having, key=lambda at: (remark.column in sheets[at].columns, at))
        return at, Finding(numbers[at][remark.index], remark.column, remark.text)

    spoilt = [{(fault.row, fault.column) for fault in report.faults if fault.row} for report in reports]
    for at, fault in map(place, review.faults):
        if (fault.row, fault.column) not in spoilt[at]:
            reports[at].faults.append(fault)
    for remark in review.notices:
        if remark.index is None or any(remark.index in each for each in numbers):
            at, notice = place(remark)
            reports[at].notices.append(notice)
    playable = not any(report.faults for report in reports)
    if playable:
        _drop_outdated_stand_ins(kit, review.rows)
    for sheet, report, indexes in zip(sheets, reports, numbers, strict=True):
        report.faults = sorted(_fold(report.faults, sheet), key=lambda fault: (fault.row is None, fault.row))
        report.rows = review.rows if playable else []
        report.names = [review.rows[index]["name"] for index in indexes]
    return reports


def _meant_whole(kit: Kit, sheet: Sheet, whole: Report, extra: Report) -> bool:
    """When neither reading works, the one whose faults are shown."""
    if "kind" not in sheet.columns:
        return False
    if _is_edited_export(kit, sheet, extra):
        return True
    if len(whole.faults) == len(extra.faults):
        return 2 * len(sheet.rows) > len(_built_in(kit))
    return len(whole.faults) < len(extra.faults)


def _is_edited_export(kit: Kit, sheet: Sheet, extra: Report) -> bool:
    usual = {row["name"] for row in _built_in(kit)}
    return "kind" in sheet.columns and 2 * len(usual & set(extra.names)) > len(usual)


def _built_in(kit: Kit) -> list[Row]:
    return kit.card_rows(kit.load({}))


def _drop_outdated_stand_ins(kit: Kit, rows: list[Row]) -> None:
    """Our label stays in a row that is edited or copied, but what that card says is no longer ours."""

    def face(row: Row) -> tuple[str, ...]:
        return tuple(row.get(column) or "0" for column in kit.columns if column not in ("count", "stand-in"))

    usual = kit.review(_built_in(kit)).rows
    faces, labels = set(map(face, usual)), {row.get("stand-in", "") for row in usual}
    for row in rows:
        if row.get("stand-in") in labels and face(row) not in faces:
            row["stand-in"] = ""


def _lay_over(rows: list[Row], sheet: Sheet, report: Report) -> dict[int, int]:
    names = [row["name"] for row in rows]
    indexes = {name_key(name): index for index, name in enumerate(names) if name}
    numbers = {}
    for number, row in sheet.rows.items():
        index = indexes.get(name_key(row["name"]))
        if index is not None:
            rows[index] |= row | {"name": names[index]}
        elif names and row["name"] and not row.get("kind"):
            near = suggestion(row["name"], names) if len(report.faults) < _MOST_SUGGESTIONS else ""
            cause = f"The set has no {quoted(row['name'])}.{near} To add it as a new card, give its kind."
            report.faults.append(Finding(number, "name", cause))
            continue
        else:
            index = len(rows)
            rows.append(dict(row))
        numbers[index] = number
    return numbers


def _fold(faults: list[Finding], sheet: Sheet) -> list[Finding]:
    """A column that the sheet lacks is one fault, not one in every row."""
    kept: list[Finding] = []
    lacking: dict[str, list[Finding]] = {}
    for fault in faults:
        if fault.row in sheet.rows and fault.column and fault.column not in sheet.columns:
            lacking.setdefault(fault.column, []).append(fault)
        else:
            kept.append(fault)
    for column, (first, *rest) in lacking.items():
        who = f"this row and {len(rest)} more need" if rest else "this row needs"
        why = "" if "empty" in first.cause else f" {first.cause}"
        kept.append(Finding(first.row, column, f"The sheet has no such column, and {who} it.{why}"))
    return kept
