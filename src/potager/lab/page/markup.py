"""HTML in which text stays text: only what is already `Html` goes in unescaped."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def joined(content: Content) -> Html:
    if isinstance(content, str):
        return content if isinstance(content, Html) else Html(escape(content, quote=False))
    return Html("".join(map(joined, content or ())))


def tag(name: str, *content: Content, **attributes: object) -> Html:
    """`name` may carry classes, as in "p.note". Attributes that are None are left out."""
    name, *classes = name.split(".")
    pairs = {"class": " ".join(filter(None, classes)) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in pairs.items()
        if value is not None
    )
    return Html(f"<{name}{written}>{joined(content)}</{name}>")
