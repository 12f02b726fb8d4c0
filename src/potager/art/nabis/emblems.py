"""The colour symbols, the marks on a card, the deck and its back. No two symbols share a silhouette."""

from potager.art.chance import Rng
from potager.art.geometry import coords, oval, polar, star
from potager.art.nabis.parts import BRUISE
from potager.art.palette import (
    BLUE,
    BLUSH,
    CREAM,
    GOLD,
    GREEN,
    LILAC,
    LIME,
    ORANGE,
    PALE,
    PINE,
    RED,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    light,
)
from potager.art.pen import Drawing, at, dots, join, line, patch, put, shape, stamp
from potager.art.props import gilt_leaf

THICK = 12
SHIELD = "M100 8Q136 28 178 26C184 110 160 164 100 192C40 164 16 110 22 26Q64 28 100 8Z"
HEART = "M100 186C60 152 10 120 10 70C10 14 80 4 100 52C120 4 190 14 190 70C190 120 140 152 100 186Z"


def green(rng: Rng) -> str:
    outline = "M46 152C8 76 76 16 188 12C188 120 126 190 46 152Z"
    return join(
        line("M14 186L60 140", None, 22),
        shape(outline, GREEN, THICK),
        line("M62 138L146 54", PALE, 12),
    )


def black(rng: Rng) -> str:
    return shape("M126 12A90 90 0 1 0 186 138C110 168 48 78 126 12Z", BRUISE, THICK) + line(
        "M38 84Q30 126 64 154", LILAC, 10
    )


def blue(rng: Rng) -> str:
    outline = "M100 8C116 52 162 86 162 130C162 212 38 212 38 130C38 86 84 52 100 8Z"
    return shape(outline, BLUE, THICK) + line("M66 128Q66 156 90 164", WHITE, 12)


def red(rng: Rng) -> str:
    points = (polar(100, 100, 56 if i % 2 else 94, i * 22.5) for i in range(16))
    return shape(f"M{coords(*points)}Z", RED, 10) + patch(oval(100, 100, 32), YELLOW)


def any_colour(rng: Rng) -> str:
    """A ring of all four, with room for a number inside."""
    quarters = (
        at(100, 100, patch("M0 0V-88A88 88 0 0 1 88 0Z", colour), turn=i * 90 - 45)
        for i, colour in enumerate((GREEN, BRUISE, BLUE, RED))
    )
    return join(quarters, patch(oval(100, 100, 60), CREAM), line(oval(100, 100, 88), None, THICK))


def power(rng: Rng) -> str:
    """A sword with a leaf for a blade."""
    sword = join(
        line("M0 50V102", None, 30) + line("M0 50V102", WOOD, 10),
        shape("M-16 52C-52-10-30-70 0-118C30-70 52-10 16 52Z", ORANGE, THICK) + line("M0 40V-66", CREAM, 10),
        line("M-42 56H42", None, 32) + line("M-42 56H42", YELLOW, 12),
    )
    return at(100, 100, sword, turn=45)


def toughness(rng: Rng) -> str:
    return shape(SHIELD, TEAL, THICK) + line(
        "M100 48V156M62 70L100 100 138 70M70 110L100 134 130 110", CREAM, 12
    )


def hp(rng: Rng) -> str:
    return shape(HEART, RED, THICK) + line("M38 76Q36 50 60 46", BLUSH, 13)


def drowsy(rng: Rng) -> str:
    letters = "M22 92H100L22 178H100M124 22H178L124 84H178"
    return line(letters, None, 38) + line(letters, light(SKY, 0.3), 17)


def counter(rng: Rng) -> str:
    return shape(oval(100, 100, 88), LIME, THICK) + shape(
        "M82 42h36v40h40v36h-40v40H82v-40H42V82h40Z", WHITE, 9
    )


def deck(rng: Rng) -> str:
    card = "M-48-78H48Q60-78 60-66V66Q60 78 48 78H-48Q-60 78-60 66V-66Q-60-78-48-78Z"
    return join(
        at(112, 110, shape(card, CREAM, 10)),
        at(88, 90, shape(card, PINE, 10), at(0, 30, _gilt_canna(YELLOW, 1.6), size=0.8)),
    )


def _gilt_canna(colour: str, girth: float = 1) -> str:
    finger = stamp(patch(f"M0 0Q{-17 * girth:.0f}-50 0-100Q{17 * girth:.0f}-50 0 0Z", colour))
    fingers = ((0, 1), (-34, 0.86), (34, 0.86), (-70, 0.66), (70, 0.66), (-108, 0.42), (108, 0.42))
    return put(finger, *((0, 0, turn, size) for turn, size in fingers)) + line("M0 0V30", colour, 4 * girth)


def nabis_back(rng: Rng) -> str:
    symbols = (
        at(-6, 6, gilt_leaf(GOLD), turn=45, size=0.5),
        patch("M3-9A9 9 0 1 0 9 4A8 8 0 0 1 3-9Z", GOLD),
        patch("M0-10C3-4 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-4 0-10Z", GOLD),
        patch(star(0, 0, 11, 8), GOLD),
    )
    return join(
        line(oval(100, 100, 97) + oval(100, 100, 71), GOLD, 2),
        (at(*polar(100, 100, 84, i * 90), symbol) for i, symbol in enumerate(symbols)),
        dots((polar(100, 100, 84, a + b) for a in range(0, 360, 90) for b in (21, 33, 45, 57, 69)), CREAM, 4),
        at(100, 124, _gilt_canna(CREAM), size=0.86),
    )


PICTURES: dict[str, Drawing] = {
    "green": green,
    "black": black,
    "blue": blue,
    "red": red,
    "any": any_colour,
    "power": power,
    "toughness": toughness,
    "hp": hp,
    "drowsy": drowsy,
    "counter": counter,
    "deck": deck,
    "nabis back": nabis_back,
}
