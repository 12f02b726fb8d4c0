"""Reads the XML decks of MTGO (.dek), Cockatrice (.cod) and OCTGN (.o8d)."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from potager.engine.decks import Counts
from potager.engine.errors import BadInput, quoted
from potager.sheets.cells import whole_number
from potager.sheets.decks.parts import part_named
from potager.sheets.limits import MAX_COPIES
from potager.sheets.spelling import tidy

_START = re.compile(r"\s*<(\?xml|!--|!doctype|(cockatrice_)?deck[\s>])", re.IGNORECASE)


class XmlDeck(NamedTuple):
    name: str
    main: Counts
    sideboard: Counts  # With every other part that is not played.


class _Entry(NamedTuple):
    name: str
    count_text: str
    is_main: bool


def is_xml(text: str) -> bool:
    return _START.match(text) is not None


def read_xml(text: str) -> XmlDeck:
    try:
        root: Element = fromstring(text.strip(), forbid_dtd=True)
    except DefusedXmlException:
        raise BadInput("This XML has a DOCTYPE, which no deck needs. Export the deck as text.") from None
    except ParseError as error:
        raise BadInput(f"The XML is damaged at line {error.position[0]}. Export the deck again.") from None
    if root.tag not in ("Deck", "deck", "cockatrice_deck"):
        raise BadInput("This XML is not a deck from MTGO, Cockatrice or OCTGN. Export the deck as text.")
    deck = XmlDeck(root.findtext("{*}deckname", ""), {}, {})
    for number, entry in enumerate(_entries(root), start=1):
        name, copies = tidy(entry.name), whole_number(entry.count_text.strip())
        if not name:
            raise BadInput(f"Card {number} of the file has no name. Export the deck as text.")
        if copies is None or not 0 <= copies <= MAX_COPIES:
            raise BadInput(
                f"{quoted(entry.count_text)} is not a count of {quoted(name)}, up to {MAX_COPIES}."
            )
        part = deck.main if entry.is_main else deck.sideboard
        part[name] = part.get(name, 0) + copies
    return deck


def _entries(root: Element) -> Iterator[_Entry]:
    for card in root.iterfind("Cards"):
        is_main = card.get("Sideboard", "").casefold() not in ("true", "1")
        yield _Entry(card.get("Name", ""), card.get("Quantity", ""), is_main)
    for zone in (*root.iterfind("zone"), *root.iterfind("section")):
        is_main = part_named(zone.get("name", "")) in (None, "main")
        for card in zone.iterfind("card"):
            yield _Entry(
                card.get("name") or card.text or "", card.get("number", card.get("qty", "")), is_main
            )
