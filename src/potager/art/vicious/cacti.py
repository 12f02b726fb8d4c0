"""The cacti, and the sand and sun that go with them."""

from potager.art.botany import blossom
from potager.art.chance import Rng
from potager.art.geometry import Point, around, cloud, oval, scalloped
from potager.art.marvin.parts import glance, rock, snarl
from potager.art.palette import (
    BLUE,
    BRIGHTS,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    GREENS,
    INK,
    JADE,
    LIME,
    MAGENTA,
    ORANGE,
    PINK,
    RED,
    STRAW,
    TEAL,
    WHITE,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    put,
    shape,
    stamp,
    stipple,
)
from potager.art.props import pot

_FLESH = mix(JADE, GREEN, 0.5)


def sand(rng: Rng) -> str:
    """A patch of dry ground for a scene to stand on."""
    grit = stipple(100, 180, 76, 9, 16, shade(STRAW, 2), 1.8)
    return form(cloud(rng, 100, 179, 86, 13, 12, 0.08), STRAW, grit, depth=4)


def small_sun(x: float, y: float, size: float = 1) -> str:
    flames = shape(scalloped(around(0, 0, 28, 28, 12), -0.55), ORANGE, 1.6)
    return at(x, y, flames, form(oval(0, 0, 15), YELLOW, depth=3), size=size)


def _spines(points: list[Point]) -> str:
    return marks(points, "l-4-4m4 4v-6m0 6l4-4", WHITE, 1.3)


def column(colour: str, left: float, right: float) -> str:
    """A tall cactus, with each arm leaving the trunk at its own height."""

    def arm(y: float) -> str:
        ribs = line("M90-12H62Q44-12 44-32V-68", shade(colour, 1.8)) + _spines(
            [(39, -52), (49, -38), (42, -22), (62, -12)]
        )
        limb = "M90 0H60Q30 0 30-32V-60C30-80 58-80 58-60V-36Q58-25 70-25H90Z"
        return at(0, y, form(limb, colour, ribs, depth=4))

    ribs = line("M96 20Q85 30 86 60V184M100 20V184M104 20Q115 30 114 60V184", shade(colour, 1.8))
    return join(
        arm(left),
        at(200, 0, arm(right), squash=-1),
        form(
            "M75 180V50C75 10 125 10 125 50V180Q100 188 75 180Z",
            colour,
            ribs,
            _spines([(x, y + x % 3 * 5) for x in (86, 100, 114) for y in (42, 112, 136, 162)]),
            depth=6,
        ),
    )


def paddle(colour: str) -> str:
    """One joint of a prickly pear, 80 tall, growing from the origin."""
    outline = "M-7 0C-22-14-34-34-31-54C-26-88 26-88 31-54C34-34 22-14 7 0Z"
    tufts = _spines([(-14, -60), (4, -66), (18, -52), (0, -44), (-18, -38), (12, -28), (-4, -18)])
    return stamp(form(outline, colour, tufts, depth=5))


def globe(colour: str, bristles: str = CREAM) -> str:
    """A barrel cactus 130 across, standing on the origin."""
    outline = "M-40 0C-84-34-70-112 0-112S84-34 40 0Z"
    ribs = join(f"M0-112C{x * 1.1:.0f}-100 {x * 1.2:.0f}-36 {x * 0.6:.0f} 0" for x in (-52, -28, 0, 28, 52))
    return stamp(
        dashes("M-46-6C-84-40-68-112 0-112S84-40 46-6", INK, 18, 1.3, 8),
        form(
            outline, colour, line(ribs, shade(colour, 1.8), 1.8), dashes(ribs, bristles, 8, 1.3, 9), depth=8
        ),
    )


def surly_saguaro(rng: Rng) -> str:
    return join(
        small_sun(166, 32, 0.9),
        sand(rng),
        column(_FLESH, 124, 146),
        patch(oval(98, 80, 19, 25), _FLESH),
        glance(100, 72, _FLESH, 0.8, "cross"),
        line("M88 98Q100 87 112 98", None, 2.4),
        at(44, 48, blossom(WHITE, "pointed", 7), size=0.36),
        put(rock(CLAY), (52, 186, 0, 0.4), (146, 186, 0, 0.26)),
    )


def touchy_prickly_pear(rng: Rng) -> str:
    fig = stamp(
        form(
            "M0 0C-15-6-13-24-6-26H6C13-24 15-6 0 0Z",
            MAGENTA,
            dots([(-4, -17), (4, -12), (3, -21)], CREAM),
            depth=3,
        )
    )
    return join(
        sand(rng),
        put(
            fig,
            (26, 68, -52, 0.9),
            (46, 54, -10, 0.95),
            (156, 42, 22, 1),
            (174, 60, 60, 0.85),
            (132, 40, -16, 0.85),
        ),
        put(paddle(GREEN), (78, 110, -38, 0.88), (118, 104, 26, 0.92)),
        put(paddle(JADE), (124, 164, 66, 0.72), (78, 168, -70, 0.56)),
        at(100, 184, paddle(LIME), size=1.36),
        patch(oval(98, 128, 28, 24), LIME),
        glance(99, 118, LIME, 0.9, "cross", -3),
        patch(oval(76, 134, 6, 4) + oval(122, 134, 6, 4), RED, 0.35),
        line("M90 143q5-7 10-2t10-1", None, 2.2),
        at(92, 78, blossom(YELLOW, "round", 6, ORANGE), size=0.42),
    )


def bristling_barrel(rng: Rng) -> str:
    return join(
        at(100, 150, globe(GREEN, YELLOW), size=1.06),
        patch(oval(98, 98, 32, 26), GREEN),
        glance(99, 88, GREEN, 1, "cross", 0),
        snarl(99, 108, 0.75),
        put(blossom(PINK, "pointed", 8), (76, 36, 0, 0.42), (124, 36, 10, 0.42), (100, 28, 20, 0.56)),
        form(
            "M48 150L60 188Q100 197 140 188L152 150Z",
            CLAY,
            line("M50 176l12-8 12 11 13-10 13 11 13-11 13 10 12-11 12 8", CREAM, 3),
        ),
        form(
            "M42 140Q100 148 158 140L157 156Q100 166 43 156Z",
            light(CLAY, 0.12),
            gleam("M50 148l20 2", 3),
            depth=4,
        ),
    )


def new_cactus(rng: Rng) -> str:
    colour, bloom = mix(rng.pick(GREENS), JADE, rng.between(0, 0.5)), blossom(rng.pick(BRIGHTS), "pointed", 8)
    tall = column(colour, rng.between(104, 150), rng.between(104, 150)) + at(108, 24, bloom, size=0.45)
    round_ = at(100, 146, globe(colour), size=0.86) + at(100, 46, bloom, size=0.7)
    jointed = put(
        paddle(colour),
        (88, 90, -40 + rng.wobble(8), 0.76),
        (110, 86, 32 + rng.wobble(8), 0.84),
        (100, 158, 0, 1.1),
    )
    potted = pot(rng.pick((CLAY, TEAL, BLUE, GOLD)))
    return rng.pick((sand(rng) + tall, round_ + potted, jointed + at(148, 30, bloom, size=0.5) + potted))


PICTURES: dict[str, Drawing] = {
    "surly saguaro": surly_saguaro,
    "touchy prickly pear": touchy_prickly_pear,
    "bristling barrel": bristling_barrel,
}
