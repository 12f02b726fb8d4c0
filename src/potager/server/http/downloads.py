"""The headers of a file to download."""

import re
from urllib.parse import quote

# By ending. `mimetypes` would answer from the host's own tables, which often lack the spreadsheets.
MEDIA_TYPES = {
    "csv": "text/csv",
    "html": "text/html",
    "json": "application/json",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
    "pdf": "application/pdf",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def attachment(name: str, ending: str) -> str:
    """The Content-Disposition that saves a download under this name, as far as a file system allows."""
    stem = re.sub(r'[/\\:*?"<>|\u202a-\u202e\u2066-\u2069]', "_", name).strip(". ") or "cards"
    plain = re.sub(r"[^A-Za-z0-9 .-]", "_", stem)
    return f"attachment; filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem, safe='')}.{ending}"
