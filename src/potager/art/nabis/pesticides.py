"""Sprays, washes and traps."""

from potager.art.botany import leaf, mound, sprig
from potager.art.chance import Rng
from potager.art.geometry import Arc, cloud, oval
from potager.art.marvin.parts import flame, miniature, seedling
from potager.art.nabis.parts import flask, spritz, tin, trigger_spray
from potager.art.palette import (
    BLUE,
    CLAY,
    GOLD,
    GREEN,
    JADE,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOOT,
    STEEL,
    TAN,
    TEAL,
    WHITE,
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
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    put,
    recoloured,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.produce import chilli, garlic
from potager.art.props import drop


def neem_oil(rng: Rng) -> str:
    branch = sprig(Arc((146, 186), (160, 70), 16), leaf(GREEN, 10, "toothed", bend=9), 4, (0.66, 0.55))
    return join(
        branch + at(-24, 0, flask(GOLD, at(-12, 20, leaf(GREEN, 15, "toothed"), turn=28, size=0.78))),
        scatter(bead(10, LIME), [(136, 180), (158, 182)]),
    )


def garlic_spray(rng: Rng) -> str:
    return join(
        spritz(132, 34, LIME) + trigger_spray(JADE, WHITE, at(0, 18, seedling(), size=0.7)),
        miniature(146, 146, garlic(rng), 0.52),
    )


def soap_spray(rng: Rng) -> str:
    bubble = stamp(
        patch(oval(0, 0, 16), WHITE, 0.7),
        line("M-10-2q1-7 8-8", BLUE, 2.4),
        line("M3 10q6-2 7-7", PINK, 2.4),
        shape(oval(0, 0, 16)),
    )
    bar = form(
        "M-20-12H20Q26-12 26-6V6Q26 12 20 12H-20Q-26 12-26 6V-6Q-26-12-20-12Z",
        PINK,
        line("M-14 0H14", WHITE, 3),
        depth=3,
    )
    return trigger_spray(BLUE, WHITE, at(0, 0, bar, turn=-16)) + put(
        bubble, (146, 36, 0, 0.6), (174, 26, 0, 0.95), (164, 76, 0, 1.4), (150, 126, 0, 0.8), (174, 152, 0, 1)
    )


def pepper_spray(rng: Rng) -> str:
    return join(
        spritz(132, 34, RED) + trigger_spray(RED, SOOT, at(0, 23, flame(), size=0.46)),
        miniature(152, 138, chilli(rng), 0.56),
    )


def tar_wash(rng: Rng) -> str:
    tar = shade(SOOT, 1.2)
    drips = shape(
        "M46 84Q100 112 154 84V112Q146 126 140 108Q134 100 128 108"
        "Q120 122 114 106H84Q78 116 72 104Q66 102 64 124Q56 140 54 112Q46 108 46 84Z",
        tar,
    )
    brush = (
        tube("M0-20V-68", TAN, 12)
        + form("M-19-22H19V-6H-19Z", GOLD, depth=3)
        + shape("M-19-6H19L21 18H-21Z", tar)
    )
    return join(
        shape(oval(100, 184, 80, 9), tar)
        + tin(mix(STEEL, PLUM, 0.3), at(0, 0, recoloured(drop(0, 0, 2.6), lambda _: tar)), tar),
        at(112, 76, brush, turn=24) + drips + gleam("M58 98v14", 2.4),
    )


def slug_pellets(rng: Rng) -> str:
    pellet = stamp(form(cloud(rng, 0, 0, 8, 7, 6, 0.2), TEAL, depth=3))
    slug = at(
        0,
        10,
        shape("M-26 4Q-14-10 4-10C4-24 22-22 20-8L22 4Z", ORANGE),
        line("M10-18L6-28M16-18L20-28", None, 2.4),
    )
    carton = join(
        form("M-44-66H44V66H-44Z", YELLOW, shape("M-44-66H44V-44H-44ZM-44 52H44V66H-44Z", NAVY)),
        shape(oval(0, 4, 33), WHITE) + at(0, 4, slug, line(oval(0, 0, 30) + "M-21-21L21 21", RED, 5)),
    )
    spots = ((138, 66), (160, 90), (146, 116), (170, 136), (148, 158), (176, 180), (146, 184), (118, 182))
    return at(72, 102, carton, turn=10, size=1.12) + join(
        at(x, y, pellet, turn=rng.wobble(80)) for x, y in spots
    )


def sticky_trap(rng: Rng) -> str:
    fly = stamp(
        shape("M0-2C-26-14-22 14 0 2C22 14 26-14 0-2Z", WHITE, 1.4),
        line("M0-2V8", None, 8),
        dots([(0, -9)], None, 9),
    )
    grid = line("M72 20V150M100 20V150M128 20V150M40 56H160M40 86H160M40 116H160", GOLD, 1.6)
    card = "M44 26H156V140Q150 162 144 142H120Q114 154 108 142H70Q62 170 56 142L44 140Z"
    return join(
        tube("M100 186V14", WOOD, 6)
        + mound(100, 192, 46)
        + form(card, YELLOW, grid, gleam("M54 70l26-32M54 88l12-14")),
        tube("M100 14V36", STEEL, 6)
        + put(fly, (126, 62, 30, 1.1), (76, 100, -30, 1.25), (128, 116, 150, 0.9), (176, 30, -60, 0.8)),
    )


def sulphur_candle(rng: Rng) -> str:
    wax = shape(
        "M60 90H140V108Q134 126 128 108Q120 100 114 114Q108 136 102 112Q90 102 82 110Q72 126 68 106L60 104Z",
        light(YELLOW, 0.55),
    )
    return join(
        patch(oval(100, 56, 48), light(YELLOW), 0.6) + tube("M164 166C198 150 184 124 166 140", CLAY, 5),
        form(oval(100, 172, 76, 18), CLAY, depth=4)
        + form("M62 90V166Q100 184 138 166V90Z", YELLOW, wax, depth=9),
        shape(oval(100, 90, 39, 10), light(YELLOW, 0.6))
        + at(100, 84, flame(BLUE, SKY), size=0.72)
        + line("M100 92V74", None, 3.4),
        line("M100 130l12 19H88ZM100 149v19M92 159h16", CLAY, 3),
    )


SUBJECTS: dict[Drawing, str] = {
    neem_oil: "neem",
    garlic_spray: "",
    soap_spray: "soap",
    pepper_spray: "",
    tar_wash: "tar creosote",
    slug_pellets: "pellet bait",
    sticky_trap: "trap flypaper",
    sulphur_candle: "candle sulphur sulfur",
}
