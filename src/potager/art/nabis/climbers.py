"""Plants that twine up poles and hang from beams."""

from potager.art.botany import leaf, mound, palmate, sprig, tendril
from potager.art.chance import Rng
from potager.art.geometry import Arc, around, rays, scalloped, spread, star
from potager.art.marvin.parts import glints
from potager.art.nabis.parts import heart_leaf
from potager.art.palette import (
    BLUE,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    LILAC,
    LIME,
    ORANGE,
    PINE,
    RED,
    TAN,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
)
from potager.art.pen import Drawing, at, dots, form, join, line, patch, put, shape, stamp, tube


def _twining(colour: str = GREEN) -> str:
    return tube("M96 186C130 160 70 150 98 124S76 86 100 64S84 34 104 20", colour, 4)


def _pod(colour: str) -> str:
    """A bean pod, hanging 90 below the origin."""
    beans = dots([(4, 24), (6, 40), (5, 56), (2, 70)], light(colour, 0.35), 7)
    return stamp(form("M0 0C-12 20 0 56-10 92C18 74 20 22 0 0Z", colour, beans, depth=3))


def runner_bean(rng: Rng) -> str:
    return join(
        tube("M100 186V10", TAN, 7) + _twining(),
        tube("M98 70Q70 56 52 72M100 76Q130 62 150 84", GREEN),
        put(_pod(LIME), (52, 72, 18, 1.1), (60, 70, -6, 1.15), (148, 84, -16, 1.05), (140, 78, 6, 1)),
        put(heart_leaf(), (94, 56, -58, 1.05), (104, 50, 56, 1.1), (100, 132, 10, 0.8)),
        mound(),
    )


def scarlet_runner(rng: Rng) -> str:
    flower = stamp(
        form("M0 2C-24-2-18-26 0-20C18-26 24-2 0 2Z", RED, depth=3),
        form("M0-6C-14 0-10 14 0 14S14 0 0-6Z", mix(RED, ORANGE, 0.6), depth=2),
    )
    return join(
        tube("M42 186L112 10M158 186L88 10M100 186V10", TAN, 5) + tube("M90 38h20M90 44h20", CREAM),
        tube("M46 182Q150 160 132 124Q60 120 74 88Q130 80 106 56", GREEN),
        put(heart_leaf(), (62, 166, -60, 1), (138, 166, 62, 1), (100, 130, 170, 0.9), (78, 90, -50, 0.85)),
        put(flower, (54, 118, -30, 1.15), (148, 112, 28, 1.15), (102, 104, 0, 1.2), (128, 70, 24, 1.1)),
        put(flower, (84, 60, -20, 0.9), (78, 148, -10, 0.9)) + mound(100, 192, 72),
    )


def morning_glory(rng: Rng) -> str:
    face = form(
        scalloped(around(0, 0, 40, 40, 10), 0.22),
        mix(BLUE, VIOLET, 0.2),
        line(rays(0, 0, 10, 40, range(0, 360, 72)), LILAC, 4),
        patch(star(0, 0, 25, 5), WHITE) + dots([(0, 0)], YELLOW, 13),
        depth=4,
    )
    return join(
        tube("M96 190C130 160 70 150 90 100M100 160Q140 160 146 130", GREEN, 4),
        at(128, 70, tendril(), turn=20, size=1.5),
        put(heart_leaf(), (92, 150, -96, 1.3), (106, 172, 108, 0.9), (110, 90, 66, 1.2)),
        put(stamp(face), (70, 64, 0, 1.35), (148, 126, 20, 0.95)),
    )


def climbing_wisteria(rng: Rng) -> str:
    def flower(colour: str) -> str:
        banner = shape("M0 2C-18 4-14-14 0-9C14-14 18 4 0 2Z", light(colour, 0.55), 1.3)
        return stamp(
            banner, shape("M-5-1Q0-4 5-1Q6 8 0 12Q-6 8-5-1Z", colour, 1.3), dots([(0, -5)], YELLOW, 3)
        )

    raceme = stamp(
        line("M0-10V108", PINE, 2),
        dots([(0, 112), (-4, 104), (4, 97), (-4, 90)], VIOLET, 8),
        put(flower(VIOLET), (4, 80, -10, 0.7), (-6, 68, 14, 0.8), (8, 56, -18, 0.85), (-9, 46, 20, 0.9)),
        put(
            flower(mix(VIOLET, BLUE, 0.4)),
            (11, 34, -24, 1),
            (-12, 26, 24, 1),
            (13, 14, -26, 1),
            (-8, 10, 14, 1),
        ),
    )
    frond = stamp(sprig(Arc((0, 0), (0, -36), 4), leaf(GREEN, 14, veins=0), 2, (0.4, 0.36)))
    return join(
        put(raceme, (42, 50, 2, 1), (158, 44, -2, 1.05), (100, 48, 0, 1.2)),
        tube("M10 48C50 24 70 50 100 38S160 22 190 38", WOOD, 9),
        put(frond, (66, 38, -66, 1), (130, 34, 70, 1), (92, 38, 30, 0.7)),
    )


def firecracker_vine(rng: Rng) -> str:
    def cracker(colour: str) -> str:
        return stamp(form("M0 0C-14-8-12-30-2-48L4-46C12-28 12-8 0 0Z", colour, depth=3))

    stalk = Arc((56, 170), (138, 44), -26)
    colours = (CREAM, YELLOW, GOLD, ORANGE, RED, CRIMSON)
    return join(
        tube("M50 192L56 170", GREEN, 4) + tube(stalk.path, CRIMSON, 4),
        put(palmate(), (56, 168, -46, 0.85), (58, 172, 84, 0.7)),
        (
            at(*stalk.point(t), cracker(colour), turn=turn, size=size)
            for colour, t, turn, size in zip(
                colours, spread(0.28, 1, 6), spread(104, 50, 6), spread(1.75, 0.9, 6), strict=True
            )
        ),
        at(72, 96, tendril(), turn=-56, size=1.4) + glints((88, 26, 1.6), (182, 132, 1.2), (26, 44, 1.1)),
    )


SUBJECTS: dict[Drawing, str] = {
    runner_bean: "bean beanstalk",
    scarlet_runner: "runner",
    morning_glory: "glory bindweed clematis ivy",
    climbing_wisteria: "wisteria laburnum lilac",
    firecracker_vine: "vine creeper honeysuckle",
}
