"""Treatments that come from the sky."""

from potager.art.botany import blossom, leaf, mound, sprig
from potager.art.chance import Rng
from potager.art.geometry import Arc, oval
from potager.art.marvin.parts import DUSK, STORM, glints, heavens, puff, seedling, smiley
from potager.art.nabis.parts import BRUISE, crescent, flowerpot, foliage, sun
from potager.art.palette import (
    BLUE,
    GOLD,
    GREEN,
    JADE,
    LILAC,
    NAVY,
    ORANGE,
    PEACH,
    PINE,
    PINK,
    RED,
    SAGE,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import Drawing, at, bead, faded, form, inked, join, line, marks, put, shape, stamp, tube
from potager.art.props import drop


def midsummer_surge(rng: Rng) -> str:
    shoots = (Arc((70, 184), (34, 110), -8), Arc((130, 184), (166, 110), 8), Arc((100, 184), (100, 126), 4))
    return join(
        at(100, 70, sun(GOLD), size=1.42) + smiley(100, 66, 1.1),
        (sprig(arc, leaf(GREEN, 18, veins=2), 2, (0.7, 0.5), start=0.35) for arc in shoots),
        put(blossom(PINK), (34, 104, 0, 0.5), (166, 104, 30, 0.5)) + mound(100, 192, 66),
    )


def long_night(rng: Rng) -> str:
    bud = stamp(
        line("M0 0C-4-50 20-62 26-40", SAGE, 3.4),
        shape("M26-42C8-32 18-12 28-10C40-16 42-36 26-42Z", LILAC, 1.6),
    )
    return heavens(
        rng,
        mix(DUSK, BRUISE, 0.5),
        at(100, 72, crescent(), size=1.5) + glints((140, 52, 1.1), (42, 78, 0.8), colour=WHITE),
        put(bud, (40, 166, 0, 0.9), (84, 176, 0, 0.9), (132, 168, 0, 1.1)),
        shape("M0 166Q60 148 100 164T200 156V200H0Z", shade(PINE, 1.6)),
    )


def morning_mist(rng: Rng) -> str:
    hills = shape("M0 130Q50 86 110 124T200 110V200H0Z", SAGE) + shape("M0 164Q90 124 200 160V200H0Z", JADE)
    dawn = form(oval(100, 100, 88), light(PEACH, 0.4), at(116, 82, sun(GOLD)), hills, depth=0)
    tree = tube("M56 124V96", WOOD, 6) + at(56, 78, foliage(rng, TEAL, 24, 24))
    return (
        dawn
        + tree
        + faded(0.92, inked(STEEL, tube("M14 116H96M120 108h66M50 138H176M18 160H110M132 162h30", WHITE, 12)))
    )


def flash_flood(rng: Rng) -> str:
    swell = (
        "M10 184C8 110 40 30 110 28C150 28 170 60 156 84"
        "C140 64 108 72 108 104C110 146 160 150 190 134V184Q100 196 10 184Z"
    )
    foam = (
        "M52 58C70 16 140 8 164 50Q180 76 160 92Q148 96 148 80"
        "Q134 86 132 68Q116 74 114 58Q98 66 92 52Q76 66 70 56Q60 66 52 58Z"
    )
    return join(
        at(160, 144, at(0, -48, seedling()), flowerpot(), turn=22, size=0.5),
        form(
            swell,
            BLUE,
            line("M32 170C32 120 50 84 76 74M58 174C54 130 66 104 84 92M86 150Q110 180 170 166", SKY, 4),
            depth=9,
        ),
        form(foam, WHITE, depth=4) + drop(182, 36, 1.1) + drop(30, 40, 1.2),
    )


def heatwave(rng: Rng) -> str:
    shimmer = join(f"M{x} 176q-10-11 0-22t0-22" for x in (30, 62, 94))
    return join(
        at(72, 66, sun(RED), size=1.32) + tube(shimmer, ORANGE, 5.5),
        tube("M156 160V26", WHITE, 22) + at(156, 166, bead(21, RED)) + line("M156 152V36", RED, 9),
        marks([(163, y) for y in range(44, 140, 16)], "h5", None, 2),
    )


def summer_storm(rng: Rng) -> str:
    return join(
        at(148, 50, sun(), size=0.92) + form("M92 96L68 148H94L82 194 140 128H110L126 96Z", YELLOW, depth=4),
        (drop(x, y, 1.5) for x, y in ((30, 132), (50, 166), (160, 132), (146, 168))),
        at(92, 80, puff(mix(STORM, NAVY, 0.4))),
    )


SUBJECTS: dict[Drawing, str] = {
    midsummer_surge: "surge solstice",
    long_night: "night midnight dusk darkness",
    morning_mist: "mist fog dew dawn",
    flash_flood: "flood wave deluge tide",
    heatwave: "heatwave heat",
    summer_storm: "storm lightning thunder",
}
