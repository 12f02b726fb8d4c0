"""Plants of the kitchen garden."""

from potager.art.botany import blossom, fan, leaf, mound, palmate
from potager.art.chance import Rng
from potager.art.geometry import around, oval, rays, scalloped, seedhead
from potager.art.marvin.parts import FUR, flame, miniature, seedling
from potager.art.nabis.parts import bed, heap
from potager.art.palette import (
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LIME,
    MAGENTA,
    OLIVE,
    ORANGE,
    PALE,
    PINE,
    RED,
    SAGE,
    SOIL,
    SOOT,
    STONE,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
    light,
    mix,
)
from potager.art.pen import (
    Drawing,
    at,
    dashes,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    pivot,
    put,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.produce import artichoke, cabbage, chilli, potato, pumpkin, radish
from potager.art.props import drop, lawn, twine


def eager_seedling(rng: Rng) -> str:
    husk = form("M-12 6C-16-14 6-22 14-4L6 0 4 8-3 2Z", TAN, depth=3)
    return join(
        at(100, 176, seedling(mix(GREEN, LIME, 0.4)), size=2.35),
        at(164, 38, husk, turn=30, size=1.2) + line(rays(96, 78, 30, 52, (-36, -10, 16)), GOLD, 5),
        pivot(100, 190, mound(100, 190, 48), size=1.5),
    )


def stout_cabbage(rng: Rng) -> str:
    return tube("M100 180V150", PALE, 22) + mound(100, 191, 62) + miniature(100, 90, cabbage(rng), 0.94)


def prickly_artichoke(rng: Rng) -> str:
    thorns = shape(scalloped(around(100, 92, 86, 86, 16), -0.85), STRAW)
    return thorns + miniature(100, 102, artichoke(rng), 0.98)


def giant_pumpkin(rng: Rng) -> str:
    ladder = tube("M0 0V-92M16 0V-92" + join(f"M0 {y}h16" for y in range(-12, -90, -16)), CREAM, 2.6)
    return lawn(rng) + miniature(104, 92, pumpkin(rng), 1.02) + at(16, 184, ladder, turn=20)


def black_radish(rng: Rng) -> str:
    top = stamp(tube("M0 0V-20", PALE), at(0, -12, leaf(GREEN, 15, "lobed", belly=0.62)))
    root = form(
        "M0-42C34-44 48-20 44 4C40 30 12 36 5 50Q2 62 8 72Q-4 64-5 50C-12 36-42 30-44 4C-48-20-32-42 0-42Z",
        SOOT,
        marks(seedhead(0, 0, 32, 28, 12), "h7", FUR, 1.5),
        gleam("M-33-6q0-18 16-25", 4, STONE),
    )
    cut = (
        shape(oval(0, 0, 32), SOOT)
        + shape(oval(0, 0, 26), WHITE, 1)
        + line(rays(0, 0, 6, 20, range(0, 360, 30)), STONE)
    )
    return fan(rng, 82, 82, top, (-46, 44, -16, 14), 1.05) + at(82, 118, root) + at(150, 156, cut)


def quick_radish(rng: Rng) -> str:
    return line("M10 92h40M22 116h26M6 140h30", CRIMSON, 5) + miniature(112, 102, radish(rng), 0.88, -24)


def volunteer_potato(rng: Rng) -> str:
    return miniature(100, 92, potato(rng), 0.9) + bed()


def heap_marrow(rng: Rng) -> str:
    stripes = line("M-70-4Q0-40 70-6M-70 0Q0-8 70-2M-70 4Q0 26 70 2", PALE, 6)
    marrow = tube("M64-4q12 0 14-12", OLIVE, 8) + form(
        "M-70 2C-70-46 68-44 68-4C68 38-70 48-70 2Z", PINE, stripes, gleam("M-50-14q12-9 28-11"), depth=9
    )
    return join(
        put(palmate(), (84, 92, -40, 1.3), (112, 80, 14, 1.2)) + heap(rng),
        at(98, 106, marrow, turn=-12, size=1.08)
        + at(162, 54, blossom(YELLOW, "pointed", 5, ORANGE), size=0.65),
    )


def chilli_pepper(rng: Rng) -> str:
    return at(102, 188, flame(light(YELLOW, 0.3), WHITE), size=1.75) + miniature(100, 108, chilli(rng), 0.9)


def wild_rocket(rng: Rng) -> str:
    rocket = join(
        at(0, 44, flame(), turn=180, size=0.62),
        put(leaf(PINE, 12, "lobed", belly=0.6), (0, 50, -34, 1.5), (0, 50, 34, 1.5)),
        at(0, 52, leaf(GREEN, 11, "lobed", belly=0.62, bend=0), size=2.6),
        at(0, 48, twine()),
    )
    flower = blossom(YELLOW, "round", 4, LIME)
    return at(102, 100, rocket, turn=38) + put(flower, (40, 40, 10, 0.5), (164, 160, 30, 0.55))


def squirting_cucumber(rng: Rng) -> str:
    gourd = dashes(oval(0, 0, 34, 54), INK, 10, 1.4, 9) + form(
        oval(0, 0, 32, 52), LIME, stipple(0, 0, 24, 44, 26, GREEN, 3.4), gleam("M-20-8q0-16 8-26"), depth=8
    )
    jet = shape("M0 0L-26-62Q-22-78-12-64Q-10-92 2-88Q12-88 10-64Q24-80 26-62Z", GLASS, 1.6)
    seeds = marks([(-12, -50), (1, -72), (12, -52), (0, -36)], "v-5", SOIL, 5)
    return join(
        put(palmate(SAGE), (72, 124, -36, 1.3), (84, 146, 92, 1.25)),
        at(112, 92, jet, seeds, turn=42, size=1.1) + at(78, 130, gourd, turn=42),
        drop(184, 76, 1.1) + drop(116, 22, 1.1),
    )


def dragon_fruit(rng: Rng) -> str:
    pink = mix(MAGENTA, RED, 0.35)
    scale = stamp(shape("M-11 0Q-12-18 2-36Q4-16 11 0", pink), patch("M-6-22L2-35 4-19Z", LIME))
    flesh = shape(oval(0, 0, 34, 39), WHITE, 1) + stipple(0, 0, 28, 33, 44, INK, 2.8)
    return join(
        put(scale, (80, 54, 0, 1.25), (58, 62, -30, 1.2), (102, 62, 30, 1.2), (40, 96, -40, 1.1)),
        put(scale, (120, 96, 40, 1.1), (40, 132, -50, 1)),
        form(oval(80, 108, 48, 62), pink, gleam("M44 100q2-20 14-32"), depth=10),
        put(scale, (80, 96, 0, 1), (60, 128, -16, 1), (100, 124, 16, 1), (78, 158, -4, 0.9)),
        at(144, 144, form(oval(0, 0, 42, 47), pink, depth=3), flesh, turn=18),
    )


SUBJECTS: dict[Drawing, str] = {
    eager_seedling: "seedling sprout shoot",
    stout_cabbage: "",
    prickly_artichoke: "",
    giant_pumpkin: "",
    black_radish: "",
    quick_radish: "",
    volunteer_potato: "",
    heap_marrow: "marrow courgette",
    chilli_pepper: "",
    wild_rocket: "rocket",
    squirting_cucumber: "",
    dragon_fruit: "pitaya",
}
