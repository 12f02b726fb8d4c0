"""Opens card sheets for `potager.load` and the commands. The server never comes here."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path

from potager.engine.decks import Note
from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Kit, Row
from potager.sheets.card_sets import combine
from potager.sheets.examples import built_in_rows
from potager.sheets.grid import Finding
from potager.sheets.limits import MAX_FILE_BYTES
from potager.sheets.reading import Sheet, read_sheet, unreadable


def as_path(option: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not os.fspath(value):
        raise BadInput(f"The option {option} must be the path of a card sheet, not {quoted(value)}.")
    # A shell leaves the ~ in --cards=~/set.csv, and Path.expanduser can fail.
    return Path(os.path.expanduser(os.fsdecode(value)))  # noqa: PTH111


def read_file(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    """Enough of the file to read it, or to tell that it is too large."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as stream:
                return stream.read(most + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "This is not a file's name"
        raise BadInput(f"{cause}.") from None
    # Opening a pipe can wait for ever.
    raise BadInput(f"This is {'a folder' if stat.S_ISDIR(mode) else 'a pipe or a device'}, not a file.")


def read_set(kit: Kit, whole: Path | None, extra: Path | None, expansion: bool = False) -> list[Row]:
    """The rows of a playable set, or `BadInput` with every fault of both files."""
    if expansion and kit.expansion is None:
        raise BadInput(f"{kit.about.title} has no expansion.")
    ours = kit.expansion.sheet if expansion and kit.expansion else None
    paths = [path for path in (whole, ours, extra) if path is not None]
    if not paths:
        return built_in_rows(kit)
    reports = combine(kit, [_sheet(kit, path) for path in paths], "whole" if whole else "extra")
    lists = [fault_list(path, report.faults) for path, report in zip(paths, reports, strict=True)]
    if any(lists):
        raise BadInput("\n".join(filter(None, lists)))
    return reports[-1].rows


def fault_list(path: Path | str, faults: Sequence[Finding | Note]) -> str:
    if len(faults) < 2:
        return "".join(f"{path}: {fault}" for fault in faults)
    return f"{path} has {len(faults)} faults:" + "".join(f"\n  {fault}" for fault in faults)


def _sheet(kit: Kit, path: Path) -> Sheet:
    try:
        return read_sheet(read_file(path), kit)
    except BadInput as error:
        return unreadable(str(error))
