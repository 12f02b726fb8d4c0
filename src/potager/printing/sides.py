"""Each side of each card, as the data that the templates draw."""

import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from potager.art import picture
from potager.art.frames import Back, Frame, frame
from potager.art.palette import mix
from potager.art.pen import recoloured
from potager.engine.kit import About, Pile
from potager.engine.presenter import CardFace

_LONGEST_LABEL = 20
_ROOMY_TEXT = 330  # Characters,
_A_LINE_BREAK = 20  # of which a new line wastes about so many.
_WITHHELD = "Its ability shows once it is bought."


class Face(Struct, tag="face"):
    name: str
    right_to_left: bool
    type_line: str
    lines: list[str]
    small_print: str
    picture: str
    frame: Frame


class Cover(Struct, tag="cover"):
    """A back that many cards share."""

    title: str
    back: Back


class Sides(Struct):
    """Every side that differs, and for each card's name the numbers of its two."""

    drawn: list[Face | Cover]
    front: dict[str, int]
    back: dict[str, int]


def sides_of(about: About, piles: list[Pile], ink_saving: bool) -> Sides:
    sides = Sides([], {}, {})
    covers: dict[tuple[str, str], int] = {}

    def add(side: Face | Cover) -> int:
        sides.drawn.append(side)
        return len(sides.drawn) - 1

    for card in {card.name: card for pile in piles for card, _ in pile.cards}.values():
        around, art = frame(about.name, card), picture(card.name, card.kind)
        face = Face(
            card.name,
            _reads_leftwards(card.name),
            card.type_line,
            _lines(card),
            _small_print(about, card),
            _pale(art) if ink_saving else art,
            replace(around, back=None),
        )
        sides.front[card.name] = add(face)
        if (back := around.back) is None:
            sides.back[card.name] = add(replace(face, lines=[_WITHHELD]))
            continue
        key = back.hue, back.emblem
        if key not in covers:
            covers[key] = add(Cover(about.title, _on_white(back) if ink_saving else back))
        sides.back[card.name] = covers[key]
    return sides


def _lines(card: CardFace) -> list[str]:
    """With as many reminders as leave the words at a size that is easy to read."""
    lines = [line for line in card.text.split("\n") if line]
    for reminder in card.reminders or ():
        if len("".join(lines) + reminder) + _A_LINE_BREAK * len(lines) <= _ROOMY_TEXT:
            lines.append(f"({reminder})")
    return lines


def _small_print(about: About, card: CardFace) -> str:
    label = card.stand_in
    whole = label == "all" or len(label) > _LONGEST_LABEL
    stand_in = label and ("stand-in card" if whole else f"stand-in {label}")
    return " · ".join(filter(None, [about.title, "unofficial", stand_in]))


def _reads_leftwards(text: str) -> bool:
    strong = (way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def _pale(art: str) -> str:
    return recoloured(art, lambda colour: mix(colour, "#ffffff", 0.72))


def _on_white(back: Back) -> Back:
    """Emblems are drawn light, for a dark ground."""
    return replace(back, emblem=recoloured(back.emblem, lambda colour: mix(colour, back.hue, 0.35)))
