"""Turns a file's bytes into a record that is safe to show."""

import gzip
import io
import zlib

import msgspec

from potager.engine.errors import BadInput, quoted
from potager.engine.schemas import parse_json, read_form
from potager.games import kit
from potager.records.checks import check
from potager.records.schema import FORMAT, MAX_BYTES, MAX_STEPS, MAX_VALUES, VERSION, Record
from potager.records.shortening import values_in

_GZIP = b"\x1f\x8b"
_ZIP = b"PK\x03\x04"


def read_record(data: bytes, name: str) -> Record:
    """The record, or `BadInput` that starts with the file's `name` and gives cause and place."""
    found = parse_json(_unpacked(data, name), name)
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise BadInput(f'{name}: this is not a game record. A record has "format": "{FORMAT}".')
    version, steps = found.get("version"), found.get("steps")
    if type(version) is int and version > VERSION:
        raise BadInput(f"{name}: this record is of version {quoted(version)}, which takes a newer Potager.")
    if type(version) is not int or version < 1:
        raise BadInput(f"{name}, at version: expected 1 to {VERSION}, got {quoted(version)}.")
    if isinstance(steps, list) and len(steps) > MAX_STEPS:
        raise BadInput(f"{name}: a record may have at most {MAX_STEPS:,} steps.")
    try:
        msgspec.json.encode(found)
    except UnicodeError as error:
        text = error.object[max(0, error.start - 20) : error.end] if type(error) is UnicodeEncodeError else ""
        raise BadInput(f"{name}: the text {quoted(text)} is not valid Unicode.") from None
    except (RecursionError, OverflowError):
        raise BadInput(f"{name}: its values are too large, or nested too deeply.") from None
    record = read_form(found, Record, name)
    try:
        game_kit = kit(record.game)
    except BadInput as error:
        raise BadInput(f"{name}, at game: {error}") from None
    check(record, game_kit, name)
    return record


def _unpacked(data: bytes, name: str) -> bytes:
    """Content tells whether it is packed, as browsers and mail programs rename files."""
    if data.startswith(_GZIP) and len(data) <= MAX_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise BadInput(f"{name}: this gzip file is damaged or cut short. Fetch it again.") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name}: a record may be at most {MAX_BYTES // 10**6} MB, packed or unpacked.")
    if data.startswith(_ZIP):
        raise BadInput(f"{name}: this is a zip file, not a record. If a record is inside, take it out first.")
    if not data.strip():
        raise BadInput(f"{name}: the file is empty.")
    if values_in(data) > MAX_VALUES:
        raise BadInput(f"{name}: a record may hold at most {MAX_VALUES:,} values.")
    return data
