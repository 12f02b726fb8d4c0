"""Keeps what users wrote from steering the terminal."""

import re

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    """Nor can it pass for another line of ours."""
    return printable(text).replace("\n", "\\n")
