"""What the heavens and the weather do."""

from potager.art.botany import fan, leaf, mound, petal, whorl
from potager.art.chance import Rng
from potager.art.faces import closed_eyes, mouth
from potager.art.geometry import around, cloud, coords, oval, polar, scalloped, star
from potager.art.marvin.parts import (
    DUSK,
    FUR,
    HONEY,
    STORM,
    beady,
    flame,
    glance,
    glints,
    heavens,
    puff,
    seedling,
    smiley,
    snarl,
    wheat,
)
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GREEN,
    INK,
    JADE,
    LILAC,
    OLIVE,
    ORANGE,
    PEACH,
    PINE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
    SOOT,
    STRAW,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import Drawing, at, both, dashes, form, gleam, join, line, patch, put, shape, stamp, tube
from potager.art.props import drop


def _five_points(radius: float) -> str:
    return f"M{coords(*(polar(0, 0, radius * (0.52 if i % 2 else 1), i * 36) for i in range(10)))}Z"


def _snowflake() -> str:
    arm = "M0 0V-22M-6-19L0-13 6-19"
    return stamp(whorl(stamp(line(arm, BLUE, 5.5)), 6), whorl(stamp(line(arm, WHITE, 2.4)), 6))


def harvest_moon(rng: Rng) -> str:
    colour = mix(HONEY, PEACH, 0.5)
    craters = patch(oval(70, 56, 9) + oval(130, 54, 6) + oval(142, 98, 8) + oval(58, 100, 5), shade(colour))
    return heavens(
        rng,
        DUSK,
        form(oval(100, 86, 58), colour, craters, depth=8) + at(0, -18, closed_eyes(), mouth("smile")),
        shape("M0 160Q60 134 110 154T200 146V200H0Z", PINE),
        put(wheat(50), (48, 180, -12, 0.8), (70, 196, -4, 0.8), (132, 196, 6, 0.8), (152, 180, 14, 0.8)),
    )


def shooting_star(rng: Rng) -> str:
    trail = join(
        shape(
            f"M{104 + d} {66 + d}Q{48 + d} {80 + d} {14 + d} {160 + d // 2}"
            f"Q{70 + d} {104 + d} {116 + d} {80 + d}Z",
            colour,
            1.4,
        )
        for d, colour in ((-6, PINK), (7, WHITE), (20, SKY))
    )
    return (
        heavens(rng, DUSK, trail)
        + at(130, 72, form(_five_points(56), YELLOW), smiley(0, 0), turn=14)
        + glints((124, 156, 1), (54, 54, 0.9), colour=WHITE)
    )


def midsummer_sun(rng: Rng) -> str:
    ray = stamp(form("M-15-50L0-92 15-50Z", ORANGE, depth=3))
    shades = both(shape("M58 84H96C98 116 60 116 58 84Z", SOOT), gleam("M67 91l3 8", 3)) + line(
        "M48 84H152", None, 4
    )
    return (
        at(100, 100, at(0, 0, whorl(ray, 12), turn=15, size=0.86), whorl(ray, 12))
        + form(oval(100, 100, 57), YELLOW)
        + shades
        + at(0, -4, mouth("grin"))
    )


def solar_eclipse(rng: Rng) -> str:
    corona = (
        shape(cloud(rng, 100, 100, 80, 80, 18, -0.7), ORANGE, 1.2)
        + patch(oval(100, 100, 60), YELLOW)
        + patch(oval(100, 100, 54), WHITE)
    )
    return heavens(
        rng,
        shade(DUSK),
        corona,
        shape(oval(95, 104, 51), "#26243a"),
        glance(95, 100, DUSK, 1.1, "sly"),
        line("M84 124q14 7 26-4", STORM, 2.4),
        patch(star(138, 64, 30), WHITE),
    )


def meteor_shower(rng: Rng) -> str:
    pits = patch(oval(-6, -3, 5) + oval(7, 6, 4), SOOT)
    meteor = stamp(
        at(0, 24, at(0, 0, flame(), squash=0.72)),
        form(cloud(rng, 0, 0, 18, 18, 8, 0.15), FUR, pits, depth=4),
    )
    return heavens(rng, mix(PLUM, DUSK, 0.5)) + put(
        meteor, (56, 78, 40, 0.7), (138, 146, 40, 0.66), (128, 62, 40, 0.55), (72, 140, 40, 1.15)
    )


def wandering_comet(rng: Rng) -> str:
    tail = form(
        "M44 112C70 50 130 24 188 22L158 46 190 52 152 76 176 86C140 98 112 118 92 154Z",
        SKY,
        line("M66 110Q104 56 160 38M84 124Q110 86 150 68", WHITE, 5),
        depth=4,
    )
    return (
        heavens(rng, shade(TEAL, 2), dashes("M50 150C60 196 150 176 140 146S180 120 190 130", CREAM, 2, 4, 5))
        + tail
        + form(oval(66, 132, 32), WHITE, depth=5)
        + smiley(64, 132)
    )


def dangerous_drought(rng: Rng) -> str:
    cracks = line(
        "M40 148l14 12-12 14M54 160l28 2 8-16M82 162l10 14-8 14"
        "M92 176l32-4 8-12-10-14M132 160l28 4 8-12M124 172l14 16",
        SOIL,
        3,
    )
    return join(
        at(
            136,
            60,
            form(scalloped(around(0, 0, 54, 54, 14), -0.7), RED, depth=3),
            form(oval(0, 0, 33), ORANGE, depth=4),
            glance(0, -4, ORANGE, 0.8, "cross"),
            snarl(0, 12, 0.6),
        ),
        form(cloud(rng, 100, 166, 88, 23, 12, 0.1), STRAW, cracks, depth=5),
        put(leaf(TAN, 14, veins=2), (72, 124, 130, 0.55), (70, 132, -130, 0.5))
        + tube("M70 158C78 100 72 56 48 60Q32 64 34 86", OLIVE, 5),
        fan(rng, 34, 90, petal(CLAY, "pointed"), (130, 230, 160, 200), 0.7)
        + shape("M22 92a12 11 0 0 1 24 0Z", OLIVE),
    )


def late_frost(rng: Rng) -> str:
    icicles = shape(
        "M58 70C54 40 146 40 142 70L136 96 128 72 120 86 112 70 100 82 90 70 80 88 72 72 64 98Z", WHITE
    )
    shiver = beady((88, 98), (112, 98)) + line("M86 115l5-4 5 4 4-4 5 4 5-4 4 4", None, 2)
    return join(
        patch(oval(100, 100, 86), SKY, 0.7),
        put(leaf(mix(JADE, SKY, 0.5), 14, vein=WHITE), (100, 180, -54, 1), (100, 180, 54, 1))
        + tube("M100 180V126", JADE, 6),
        form("M64 60H136C148 150 52 150 64 60Z", mix(PINK, LILAC, 0.6)) + icicles + shiver,
        form(cloud(rng, 100, 180, 62, 11, 10, 0.3), WHITE, depth=3),
        put(
            _snowflake(),
            (32, 44, 10, 1.15),
            (168, 50, 0, 1.05),
            (26, 116, 0, 0.7),
            (174, 116, 20, 0.7),
            (104, 22, 0, 0.66),
        ),
    )


def hailstorm(rng: Rng) -> str:
    stone = stamp(
        line("M4-14l6-16M12-9l4-10", BLUE, 2.4), form(cloud(rng, 0, 0, 12, 12, 7, 0.15), WHITE, depth=3)
    )
    colour = shade(STORM)
    return (
        put(
            stone,
            (34, 136, 0, 1),
            (78, 132, 0, 0.8),
            (120, 140, 0, 1.1),
            (166, 132, 0, 0.85),
            (54, 176, 0, 0.9),
            (96, 176, 0, 1.15),
            (148, 176, 0, 1),
        )
        + at(100, 68, puff(colour), size=1.15)
        + glance(100, 60, colour, 1.1, "cross")
        + snarl(100, 80, 0.8)
    )


def howling_gale(rng: Rng) -> str:
    gusts = tube(
        "M106 104H160C190 104 188 68 166 70Q154 74 162 84M106 116Q140 122 172 122"
        "C196 126 188 156 170 150M102 126Q116 146 132 152C156 164 138 188 122 178",
        WHITE,
        6,
    )
    colour = light(STORM, 0.35)
    return join(
        gusts + form(cloud(rng, 62, 94, 50, 52, 10), colour),
        glance(72, 82, colour, 1.05, "cross")
        + patch(oval(58, 112, 14, 11), RED, 0.25)
        + line("M66 100q14 12 0 24", None, 1.8),
        shape(oval(96, 114, 10, 12), colour) + shape(oval(97, 114, 4.5, 6), INK),
        put(leaf(ORANGE, 18, veins=2), (130, 50, 60, 0.6), (62, 180, 70, 0.5))
        + put(leaf(GREEN, 18, veins=2), (158, 184, 70, 0.45)),
    )


def gentle_rain(rng: Rng) -> str:
    return join(
        (drop(x, y, 1.45) for x, y in ((36, 122), (68, 132), (132, 130), (164, 120), (46, 162), (156, 160))),
        at(100, 66, puff(), size=1.12)
        + at(0, -36, closed_eyes())
        + line("M92 76q8 8 16 0", None, 2.2)
        + patch(oval(70, 74, 8, 5) + oval(130, 74, 8, 5), PINK, 0.6),
        at(100, 182, seedling(), size=0.95) + mound(100, 191, 40),
    )


def double_rainbow(rng: Rng) -> str:
    def arch(radius: int, width: int, colours: tuple[str, ...]) -> str:
        arcs = [f"M{100 - r} 150V116a{r} {r} 0 0 1 {2 * r} 0V150" for r in range(radius, 0, -width)]
        return line(arcs[2], None, 5 * width + 4.2) + join(
            line(arc, colour, width + 0.4) for arc, colour in zip(arcs, colours, strict=False)
        )

    colours = (RED, ORANGE, YELLOW, JADE, BLUE)
    return (
        arch(86, 5, colours[::-1])
        + arch(50, 6, colours)
        + put(puff(), (50, 160, 0, 0.56), (150, 160, 0, 0.56))
        + glints((20, 28, 1.1), (180, 26, 1.1))
    )


SUBJECTS: dict[Drawing, str] = {
    harvest_moon: "moon moonlight",
    shooting_star: "star",
    midsummer_sun: "sun sunshine summer",
    solar_eclipse: "eclipse",
    meteor_shower: "meteor meteorite asteroid",
    wandering_comet: "comet",
    dangerous_drought: "drought heatwave",
    late_frost: "frost snow winter blizzard freeze",
    hailstorm: "hailstorm hail storm thunderstorm",
    howling_gale: "gale wind breeze hurricane",
    gentle_rain: "rain drizzle",
    double_rainbow: "rainbow",
}
