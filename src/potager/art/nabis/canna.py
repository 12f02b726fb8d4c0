"""The four Canna, as botanical plates. They differ in habit as well as colour."""

import math

from potager.art.chance import Rng
from potager.art.geometry import Point, coords, spread
from potager.art.nabis.parts import BRUISE, flowerpot
from potager.art.palette import (
    BLUE,
    CLAY,
    GOLD,
    GREEN,
    JADE,
    LIME,
    OLIVE,
    PLUM,
    RED,
    SAGE,
    TAN,
    TEAL,
    VIOLET,
    light,
    mix,
    shade,
)
from potager.art.pen import Drawing, at, join, line, patch, put, stamp, tube

SATIVA = mix(GREEN, LIME, 0.25)
INDICA = mix(BRUISE, PLUM, 0.6)
HYBRID = mix(TEAL, BLUE, 0.45)
AUTO = mix(RED, CLAY, 0.35)


def _leaflet(colour: str, width: float, heart: str) -> str:
    """One saw-edged finger, 100 long."""

    def spot(t: float, out: float) -> Point:
        return out * width * abs(math.sin(math.pi * t**1.1)) ** 1.1, -100 * t

    teeth = (point for t in spread(0.2, 0.88, 9) for point in (spot(t, 1.14), spot(t + 0.008, 0.8)))
    edge = [*teeth, (0.0, -100.0)]
    right = f"M0 0L{coords(*edge)}"
    left = f"M0 0L{coords(*((-x, y) for x, y in edge))}"
    veins = join(
        f"M{coords(spot(t + 0.1, -0.7), spot(t, 0), spot(t + 0.1, 0.7))}" for t in spread(0.25, 0.68, 5)
    )
    return stamp(
        patch(left, colour) + patch(right, shade(colour, 0.9)),
        patch(f"M0 0Q{-width * 0.8:.0f}-34 0-62Q{width * 0.8:.0f}-34 0 0Z", heart) if heart else "",
        line(veins, light(colour, 0.3), 0.9) + line("M0 0V-88", light(colour, 0.5), 1.5),
        line(left + right, None, 1.7),
    )


def canna_leaf(colour: str, fingers: int = 7, width: float = 11, splay: float = 112, heart: str = "") -> str:
    """A palmate leaf that reaches 100 from the origin, where its fingers meet."""
    finger = _leaflet(colour, width, heart)
    outermost_first = sorted(spread(-1, 1, fingers), key=lambda side: -round(abs(side), 2))
    return stamp(
        at(0, 0, finger, turn=side * splay, size=1 - 0.54 * abs(side) ** 1.6) for side in outermost_first
    )


def slender_leaf() -> str:
    return canna_leaf(SATIVA, 9, 7, 116)


def broad_leaf() -> str:
    return canna_leaf(INDICA, 7, 16, 118)


def blue_leaf() -> str:
    return canna_leaf(HYBRID, 7, 11, 110)


def red_leaf() -> str:
    return canna_leaf(AUTO, 5, 14, 88, mix(OLIVE, GOLD, 0.3))


def sativa(rng: Rng) -> str:
    return join(
        tube("M100 194V112M100 186L64 166M100 186L136 166", LIME, 3),
        put(slender_leaf(), (64, 166, -68, 0.46), (136, 166, 68, 0.46), (100, 116, 0, 1.12)),
    )


def indica(rng: Rng) -> str:
    return tube("M100 128Q98 166 108 190", mix(PLUM, SAGE, 0.4), 5) + at(100, 130, broad_leaf(), size=1.2)


def hybrid(rng: Rng) -> str:
    parents = at(68, 166, canna_leaf(JADE, 7, 8), turn=-76, size=0.44) + at(
        132, 166, canna_leaf(mix(BLUE, VIOLET, 0.4), 5, 16, 92), turn=76, size=0.44
    )
    return join(
        tube("M100 194V112M100 178L68 166M100 178L132 166", SAGE, 3.6),
        parents + at(100, 116, blue_leaf(), size=1.1),
        tube("M94 178h12M94 183h12M94 188h12", TAN, 2.6),
    )


def auto(rng: Rng) -> str:
    return join(
        tube("M100 150V84M100 134L70 120M100 134L130 120", OLIVE, 4),
        put(red_leaf(), (70, 120, -66, 0.62), (130, 120, 66, 0.62), (100, 88, 0, 0.8)),
        at(100, 194, flowerpot(), size=0.92),
    )


PLATES: tuple[Drawing, ...] = (sativa, indica, hybrid, auto)
