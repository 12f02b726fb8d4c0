"""What surrounds a card's picture on paper: colours, symbols and the back. It follows the page's faces."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from potager.art.catalogue import picture
from potager.art.palette import BACKS, KINDS, PLAIN_ON_PAPER
from potager.art.symbols import category_symbol
from potager.engine.presenter import CardFace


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


def frame(game: str, card: CardFace) -> Frame:
    return {"vicious": _vicious, "marvin": _marvin, "nabis": _nabis}.get(game, _plain)(card)


def _emblem(name: str) -> str:
    return picture(name, "emblem")


def _back(emblem: str) -> Back:
    return Back(BACKS[emblem], _emblem(emblem))


def _plain(card: CardFace) -> Frame:
    amounts = [*Counter(card.cost).items(), *card.figures.items()]
    return Frame(
        *PLAIN_ON_PAPER,
        _back("Potager"),
        corner=[Badge(f"{amount} {word}") for word, amount in amounts],
    )


def _vicious(card: CardFace) -> Frame:
    palette = KINDS["vicious"]
    hue, wash = palette.get(card.kind, palette[""])
    points = str(card.figures.get("points", ""))
    cost = [Badge(str(count), category_symbol(category)) for category, count in Counter(card.cost).items()]
    if card.kind in ("specialist", "helper"):
        return Frame(hue, wash, _back("Specialist Deck"), corner=cost, points=points)
    if card.kind in ("victory", "vicious"):
        trim: Literal["", "thorns"] = "thorns" if card.kind == "vicious" else ""
        return Frame(hue, wash, None, trim=trim, points=points or "8", price=cost or [Badge("Free")])
    # An event has the back of the deck that it is shuffled into.
    deck = "Goal Deck" if card.kind == "goal" else "Plant Deck"
    deck = "Specialist Deck" if card.kind == "event" and "Specialist deck" in card.type_line else deck
    return Frame(hue, wash, _back(deck), corner=[Badge("", category_symbol(card.kind))], points=points)


def _marvin(card: CardFace) -> Frame:
    palette, figures = KINDS["marvin"], card.figures

    def badges(sign: str, **emblems: str) -> list[Badge]:
        return [Badge(f"{sign}{figures[key]}", _emblem(of)) for key, of in emblems.items() if key in figures]

    return Frame(
        *palette.get(card.kind, palette[""]),
        # Bought cards are shuffled in with starters, so all must have one back.
        _back("Garden Deck"),
        pattern="rings",
        corner=badges("", cost="Purchase", strength="Combat"),
        points=str(figures.get("honey", "")).replace("-", "−"),
        points_shape="cell",
        gives=badges("+", purchase="Purchase", combat="Combat"),
        fights=badges("", defence="Defence"),
    )


def _nabis(card: CardFace) -> Frame:
    palette, figures = KINDS["nabis"], card.figures
    cost = [Badge(str(figures[key]), _emblem(key)) for key in (*palette, "any") if key in figures]
    cost += [Badge("X", _emblem("any"))] if "X" in figures else []
    return Frame(
        *palette[card.colors[0] if card.colors else ""],
        _back("nabis back"),
        other_hue=palette[card.colors[1]][0] if len(card.colors) > 1 else "",
        trim="stripes" if card.kind == "nabis-treatment" else "",
        corner=[Badge("", _emblem(color)) for color in card.colors] if card.kind == "nabis-canna" else cost,
        fights=[Badge(f"{figures['power']}/{figures['toughness']}")] if "power" in figures else [],
    )
