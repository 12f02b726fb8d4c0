"""Records on this machine's disk, for the commands and the lab. The server never comes here."""

import os
from pathlib import Path

from potager.engine.errors import BadInput
from potager.files import check_writable, write_whole
from potager.records.reading import read_record
from potager.records.schema import MAX_BYTES, Record, encoded, packed
from potager.sheets.files import read_file


def load_record(path: Path) -> Record:
    try:
        data = read_file(path, MAX_BYTES)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return read_record(data, str(path))


def save_record(record: Record, path: Path) -> None:
    """Packed if the name ends in .gz."""
    try:
        write_whole(path, packed(record) if path.suffix.lower() == ".gz" else encoded(record))
    except OSError as error:
        raise _unwritable(path, error) from None


def check_free(path: Path) -> None:
    """Asked before a game, so that its record is not lost after it and takes the place of no other."""
    if os.path.lexists(path):
        raise BadInput(f"{path} is already there. Choose another name for the record.")
    try:
        check_writable(path)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"The record can't be written to {path}: {error.strerror}.")


def make_folder(folder: Path) -> None:
    """For the records of one match, which must not mix with those of another."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("*.json.gz")):
            raise BadInput(f"{folder} already has records in it. Choose another folder.")
    except OSError as error:
        raise BadInput(f"Records can't be kept in {folder}: {error.strerror}.") from None
