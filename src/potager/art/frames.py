"""What surrounds a card's picture on paper: colours, symbols and the back. It follows the page's faces."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from potager.art.catalogue import picture
from potager.art.symbols import category_symbol
from potager.engine.presenter import Card

# Each kind's hue, dark enough for white lettering, and the wash behind its picture.
PALETTES = {
    "vicious": {
        "fruit": ("#b5352f", "#fbe1d3"),
        "produce": ("#a85a0c", "#fdeac4"),
        "flower": ("#8347a3", "#f1e1f0"),
        "herb": ("#3a7535", "#e6f0cf"),
        "wild": ("#17727f", "#d9f0ec"),
        "specialist": ("#5b3553", "#f6ecd9"),
        "victory": ("#24506e", "#fdf0bd"),
        "vicious": ("#46201a", "#f9c592"),
    },
    "marvin": {
        "": ("#12666d", "#d5eeea"),
        "starter": ("#77603c", "#f7edd0"),
        "ally": ("#3a7535", "#e6f0cf"),
        "tool": ("#a4481f", "#fbe3cf"),
        "boon": ("#8f6400", "#fdf0bd"),
        "threat": ("#62295a", "#f1dfec"),
        "gnome": ("#2b2456", "#ffdf7e"),
    },
    "nabis": {
        "": ("#6b5b45", "#f3ead2"),
        "green": ("#35712f", "#e3f0c9"),
        "black": ("#3d2a47", "#e4d8ea"),
        "blue": ("#1f5f94", "#d6ebf5"),
        "red": ("#ab3a20", "#fde0cc"),
    },
}


class Badge(Struct):
    text: str = ""
    symbol: str = ""  # As SVG.


class Back(Struct):
    hue: str
    emblem: str  # As SVG.


class Frame(Struct):
    hue: str
    wash: str
    back: Back | None  # Without one, the back is the face with its text withheld.
    other_hue: str = ""
    pattern: Literal["rays", "rings"] = "rays"
    trim: Literal["", "stripes", "thorns"] = ""
    corner: list[Badge] = []  # Top left, where a fanned hand shows it.
    points: str = ""
    points_shape: Literal["disc", "cell"] = "disc"
    gives: list[Badge] = []  # At the picture's foot, on the left.
    fights: list[Badge] = []  # And on the right.
    price: list[Badge] = []  # In a strip beneath the name.


def frame(game: str, card: Card) -> Frame:
    return {"vicious": _vicious, "marvin": _marvin, "nabis": _nabis}.get(game, _plain)(card)


def _emblem(name: str) -> str:
    return picture(name, "emblem")


def _plain(card: Card) -> Frame:
    amounts = [*Counter(card.cost).items(), *card.figures.items()]
    return Frame(
        "#35573a",
        "#f1e4c3",
        Back("#35573a", _emblem("Potager")),
        corner=[Badge(f"{amount} {word}") for word, amount in amounts],
    )


def _vicious(card: Card) -> Frame:
    palette = PALETTES["vicious"]
    hue, wash = palette[card.kind]

    def symbol(category: str) -> str:
        return category_symbol(category, {kind: colours[0] for kind, colours in palette.items()})

    cost = [Badge(str(count), symbol(category)) for category, count in Counter(card.cost).items()]
    if card.kind == "specialist":
        return Frame(hue, wash, Back(hue, _emblem("Specialist Deck")), corner=cost)
    if card.kind in ("victory", "vicious"):
        trim: Literal["", "thorns"] = "thorns" if card.kind == "vicious" else ""
        return Frame(hue, wash, None, trim=trim, points="8", price=cost or [Badge("Free")])
    return Frame(hue, wash, Back("#35573a", _emblem("Plant Deck")), corner=[Badge("", symbol(card.kind))])


def _marvin(card: Card) -> Frame:
    palette, figures = PALETTES["marvin"], card.figures

    def badges(sign: str, **emblems: str) -> list[Badge]:
        return [Badge(f"{sign}{figures[key]}", _emblem(of)) for key, of in emblems.items() if key in figures]

    return Frame(
        *palette.get(card.kind, palette[""]),
        # Bought cards are shuffled in with starters, so all must have one back.
        Back("#17484f", _emblem("Garden Deck")),
        pattern="rings",
        corner=badges("", cost="Purchase", strength="Combat"),
        points=str(figures.get("honey", "")),
        points_shape="cell",
        gives=badges("+", purchase="Purchase", combat="Combat"),
    )


def _nabis(card: Card) -> Frame:
    palette, figures = PALETTES["nabis"], card.figures
    cost = [Badge(str(figures[key]), _emblem(key)) for key in (*palette, "any") if key in figures]
    return Frame(
        *palette[card.colors[0] if card.colors else ""],
        Back("#1d3b33", _emblem("nabis back")),
        other_hue=palette[card.colors[1]][0] if len(card.colors) > 1 else "",
        trim="stripes" if card.kind == "nabis-treatment" else "",
        corner=[Badge("", _emblem(card.colors[0]))] if card.kind == "nabis-canna" else cost,
        fights=[Badge(f"{figures['power']}/{figures['toughness']}")] if "power" in figures else [],
    )
