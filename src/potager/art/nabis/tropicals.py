"""Palms, trees and leafy plants from hot countries."""

from potager.art.botany import blade, blossom, eye, leaf, petal, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, oval
from potager.art.marvin.parts import glance, glints, puff, smiley
from potager.art.nabis.parts import bole, flowerpot, foliage, roots
from potager.art.palette import (
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    JADE,
    LILAC,
    LIME,
    OLIVE,
    ORANGE,
    PALE,
    PINE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SOIL,
    SOOT,
    STONE,
    STRAW,
    TAN,
    VIOLET,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    both,
    dots,
    form,
    join,
    line,
    marks,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)


def _rosette(colour: str, stripe: str) -> str:
    """A tuft of striped leaves, 60 tall, on the origin."""
    strap = stamp(shape("M0 0Q-13-30 4-60Q12-28 0 0Z", colour, 1.7), line("M0-6Q-2-28 2-46", stripe, 3))
    return stamp(
        at(0, 0, strap, turn=turn, squash=1 if turn > 0 else -1) for turn in (-74, 74, -44, 44, -15, 15)
    )


def swiss_cheese_plant(rng: Rng) -> str:
    half = (
        "M0-50C12-88 52-88 70-58Q48-56 30-38Q54-48 77-43Q84-28 84-14Q56-26 32-14Q58-14 82 2Q80 18 73 30"
        "Q54 10 30 10Q52 20 63 44Q54 56 44 64Q38 42 22 34Q32 52 29 73Q14 80 0 92Z"
    )
    holes = oval(16, -26, 6, 5) + oval(16, -1, 6, 5) + oval(12, 24, 4, 5)
    veins = line("M0-40Q20-66 48-68M0-12Q40-40 72-30M0 12Q40-10 70 14M0 38Q24 10 50 44", light(JADE), 1.5)
    return at(
        100,
        100,
        tube("M0-48Q-2-72 6-92", LIME, 5),
        both(form(half + holes, mix(PINE, JADE, 0.5), veins, depth=4), axis=0),
        tube("M0-48V78", PALE, 2.6),
        turn=12,
    )


def spider_plant(rng: Rng) -> str:
    straps = [((8, 96), -40), ((192, 96), 40), ((22, 44), -26), ((178, 44), 26)]
    straps += [((54, 12), -14), ((146, 12), 14), ((104, 6), -6)]
    stalks = [Arc((100, 116), tip, -bend) for tip, bend in straps]
    return join(
        tube("M96 104C56 84 26 104 28 166M104 104C144 84 174 110 170 178", STRAW, 2),
        (
            blade(arc.root, arc.tip, arc.bend, 9)
            + line(Arc(arc.root, arc.point(0.8), arc.bend * 0.64).path, CREAM, 3)
            for arc in stalks
        ),
        at(100, 172, flowerpot(), size=1.1),
        put(_rosette(GREEN, CREAM), (30, 172, 0, 0.46), (168, 186, 0, 0.48)),
    )


def plantlet(rng: Rng) -> str:
    return join(
        at(100, 140, roots(), size=1.05),
        at(100, 112, _rosette(GREEN, CREAM), size=1.6),
        form(oval(100, 124, 32, 27), PALE, depth=5) + smiley(100, 121, 1.05),
    )


def coconut_palm(rng: Rng) -> str:
    outline = "M0 0C18-36 68-34 86 16L72 2 70 16 58-4 54 12 43-8 37 7 28-8 21 5 14-5Z"
    arch, dark = (
        stamp(form(outline, colour, line("M2-2Q44-36 80 6", light(colour), 1.6), depth=3))
        for colour in (GREEN, PINE)
    )
    crown_of_fronds = at(0, 0, dark, turn=-46, size=0.74) + at(0, 0, dark, turn=38, size=0.86) + arch
    trunk = "M72 184Q72 120 96 64H110Q94 124 102 184Z"
    rings = marks([(86, 98), (81, 114), (77, 130), (75, 146), (73, 162)], "q12 8 26 2", shade(TAN, 2.4), 1.8)
    nut = bead(12, WOOD, dots([(0, 4), (5, 2), (4, 7)], None, 2.4))
    return join(
        form("M24 190Q50 170 92 172T176 190Q100 196 24 190Z", STRAW, depth=3),
        form(trunk, TAN, rings, depth=5),
        at(102, 62, both(crown_of_fronds, axis=0)),
        scatter(nut, [(90, 74), (114, 74), (102, 86), (138, 174)]),
    )


def banana_palm(rng: Rng) -> str:
    paddle = leaf(GREEN, 13, belly=0.55, veins=6, vein=PALE)
    fruit = stamp(
        form("M0 0C20 10 44-4 42-36L36-38C30-20 18-12 0-10Z", YELLOW, line("M4-4Q32-4 38-32", GOLD), depth=3),
        dots([(39, -37)], SOIL, 6),
    )
    hands = join(at(0, y, fruit, size=size) for y, size in ((116, 1.15), (135, 1.05), (152, 0.9)))
    return join(
        put(paddle, (100, 70, -92, 1.5), (100, 70, 92, 1.5), (100, 72, -54, 1.5), (100, 72, 54, 1.5)),
        at(100, 72, paddle, size=1.12) + tube("M100 68V160", OLIVE, 8),
        at(100, 0, both(hands, axis=0)) + tube("M100 96V156", OLIVE, 7),
        form(
            "M100 152C124 152 116 180 100 194C84 180 76 152 100 152Z",
            PLUM,
            line("M90 158q16 8 12 32"),
            depth=4,
        ),
    )


def cannonball_tree(rng: Rng) -> str:
    ball = bead(17, SOOT)
    return join(
        bole(),
        put(foliage(rng, PINE), (48, 66, 0, 0.95), (152, 66, 0, 0.95)),
        at(100, 44, foliage(rng, GREEN, 50, 32)),
        tube("M56 86V104M148 86V104M100 72V96", TAN, 2.4),
        scatter(ball, [(56, 114), (148, 114), (100, 108), (138, 174), (172, 174), (155, 150)]),
        put(blossom(RED, centre=YELLOW), (42, 64, 0, 0.36), (104, 42, 20, 0.4), (158, 62, 0, 0.36)),
        tube("M32 158q0-12 10-16", TAN, 2.4) + at(30, 174, ball) + glints((20, 150, 0.7), (44, 141, 0.9)),
    )


def strangler_fig(rng: Rng) -> str:
    coils = "M126 52C60 70 56 84 100 98S150 128 100 144Q56 160 36 188"
    others = "M74 52C140 70 144 84 100 98S50 128 100 144Q144 160 164 188"
    bark = mix(STONE, TAN, 0.4)
    return join(
        form("M66 186Q76 120 72 40H128Q124 120 134 186Z", SOIL),
        tube("M66 56Q46 110 56 188M134 56Q156 110 144 188", bark, 3),
        tube("M100 144Q88 168 84 190M100 144Q114 168 114 190", bark, 6),
        tube(others, bark, 9) + tube(coils, bark, 9),
        put(foliage(rng, PINE), (50, 52, 0, 0.9), (150, 52, 0, 0.9), (100, 42, 0, 1.05)),
        scatter(bead(7, PLUM), [(36, 66), (56, 72), (150, 72), (168, 62)]),
        glance(100, 47, PINE, 0.95, "cross"),
    )


def drifting_air_plant(rng: Rng) -> str:
    silver = mix(SAGE, GLASS, 0.35)
    curl = stamp(form("M-7 0C-10-36 8-70 34-62Q44-58 42-48Q36-60 24-54C10-44 8-20 7 0Z", silver, depth=2))
    side = put(curl, (0, 0, 66, 1), (0, 0, 36, 1.15), (0, 0, 6, 1.3))
    return join(
        put(puff(), (52, 170, 0, 0.52), (154, 176, 0, 0.42)),
        at(
            102,
            126,
            line("M0 8q-8 14-2 28M4 8q10 10 6 22", WOOD, 2),
            tube("M0-50V-104M0-60L-11-98M0-60L11-98", VIOLET, 4),
            dots([(0, -109), (-12, -103), (12, -103)], GOLD, 5),
            both(side, axis=0),
            put(petal(PINK, "pointed"), (0, 0, -13, 1.6), (0, 0, 13, 1.6), (0, 0, 0, 2)),
            form("M0 12C-26 10-20-16-14-30L-6-16 0-36 6-16 14-30C20-16 26 10 0 12Z", silver, depth=3),
            turn=10,
        ),
    )


def living_stones(rng: Rng) -> str:
    def pair(colour: str) -> str:
        top = shape(oval(-18, -44, 14, 8), light(colour), 1.2) + stipple(
            -18, -44, 10, 5, 8, shade(colour, 2.4), 2.4
        )
        return stamp(both(form("M0 0C-30 2-44-40-32-52Q-18-62-3-52Q0-40 0 0Z", colour, top, depth=3), axis=0))

    return join(
        at(100, 62, whorl(petal(YELLOW, "strap"), 16), eye(9, ORANGE), size=1.15),
        at(100, 144, pair(SAGE), size=1.15),
        at(54, 160, pair(TAN), turn=-14, size=0.95) + at(148, 160, pair(LILAC), turn=14, size=0.9),
        scatter(bead(7, STONE), [(92, 150), (108, 152), (22, 152), (178, 152)]),
        form("M16 156H184L170 188H30Z", CLAY, depth=5) + tube("M16 157H184", CLAY, 8),
    )


SUBJECTS: dict[Drawing, str] = {
    swiss_cheese_plant: "monstera philodendron",
    spider_plant: "",
    plantlet: "plantlet offshoot",
    coconut_palm: "coconut palm",
    banana_palm: "banana plantain",
    cannonball_tree: "cannonball",
    strangler_fig: "strangler",
    drifting_air_plant: "tillandsia",
    living_stones: "lithops",
}
