"""The events that strike every garden."""

from potager.art.botany import leaf
from potager.art.chance import Rng
from potager.art.geometry import cloud, lattice, oval
from potager.art.marvin.parts import STORM, WATER, glance, puff, seedling, snarl
from potager.art.palette import (
    BRIGHTS,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LILAC,
    NAVY,
    RED,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STRAW,
    TAN,
    WHITE,
    WOOD,
    YELLOW,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    both,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    put,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import drop, lawn, pot
from potager.art.vicious.cacti import small_sun


def _bolt() -> str:
    return stamp(form("M-4 0H20L8 24H22L-12 70-2 36H-16Z", YELLOW, depth=3))


def bone_dry_drought(rng: Rng) -> str:
    cracks = line(
        (
            "M10 170l26-4 12 10 26-6 14 12 30-8 16 8 26-12 30 2M36 166l6-16M74 170l-4-18M118 174"
            "l6-22M160 170l-6-18M48 176l-4 14M134 182l2 10"
        ),
        SOIL,
        2,
    )
    return join(
        small_sun(148, 52, 1.5) + glance(148, 50, YELLOW, 0.62, "cross", -3) + snarl(148, 61, 0.42),
        form(cloud(rng, 100, 170, 90, 22, 12, 0.05), TAN, cracks, depth=4),
        line(
            (
                "M32 84L56 128M32 84L76 94M32 84L70 114M32 104q6 0 9-4q6 0 8-5q-1-4 3-7M32 122q10 0 18-6"
                "q8-2 12-9q0-9 5-15"
            ),
            SOOT,
            1,
        ),
        tube("M28 166V82Q28 68 42 68H56", STEEL, 11),
        tube("M58 60V44M46 42H70", RED, 5),
        form("M46 60H70Q90 60 90 84H76Q76 76 68 76H46Z", GOLD, depth=3) + tube("M74 86H92", GOLD, 3),
        drop(83, 99, 0.8),
        at(
            138,
            146,
            both(form("M-16-18C-36-14-46-26-44-42C-60-20-44 0-16-4Z", STRAW, depth=3), axis=0),
            form(
                "M-22-18Q0-30 22-18C30 2 16 12 12 36Q0 44-12 36C-16 12-30 2-22-18Z",
                WHITE,
                line("M2-24l-4 8 5 5"),
                depth=4,
            ),
            both(shape(oval(-11, 0, 6, 7), INK), line("M-4 26v6", None, 2.6), axis=0),
            turn=8,
        ),
    )


def sudden_cloudburst(rng: Rng) -> str:
    return join(
        form(
            "M46 80H154L164 172H36Z",
            WATER,
            dashes("M58 84L50 170M78 90L74 170M100 84V170M122 90l4 80M142 84l8 86", WHITE, 2.4, 16, 10),
            depth=4,
        ),
        shape(cloud(rng, 100, 174, 76, 11, 14), SKY),
        line("M50 178q8 5 16 0M92 182q8 5 16 0M134 177q8 5 16 0", WHITE, 2),
        at(160, 80, _bolt(), turn=-14),
        at(100, 62, puff(STORM), size=1.08),
        glance(100, 54, STORM, 1, "worried", 0),
        shape(oval(100, 80, 10, 9), NAVY),
        (
            at(x, y, drop(0, 0), turn=turn, size=1.1)
            for x, y, turn in ((18, 154, 140), (26, 124, 10), (184, 160, -140), (14, 104, 10))
        ),
    )


def dust_devil(rng: Rng) -> str:
    funnel = "M26 46C30 92 74 104 84 130C92 150 80 164 96 182C104 164 126 156 130 130C136 104 172 90 174 46Z"
    whirls = line(
        ("M30 66Q100 90 172 64M70 114Q108 126 144 106M84 134q24 8 46-4M86 152q16 6 36-2M88 168q10 3 20-2"),
        shade(TAN, 2),
        1.8,
    )
    return join(
        shape(cloud(rng, 98, 182, 48, 9, 10), STRAW),
        form(funnel, TAN, whirls),
        shape(oval(100, 46, 74, 16), STRAW)
        + line("M60 46C70 34 146 36 144 46S84 56 84 47q14-6 32-1", WOOD, 1.8),
        both(form("M46 54C26 46 22 26 30 10C34 26 46 34 62 38Z", RED, depth=3)),
        glance(102, 84, TAN, 1.05, "cross") + snarl(104, 102, 0.85),
        line("M26 98q10 20 34 24M150 132q20-4 28-22M132 162q14-2 20-12M56 146q6 10 16 12", WOOD, 2),
        put(leaf(GREEN, 17, veins=2), (178, 104, 20, 0.44), (160, 176, 60, 0.4)),
        at(28, 148, at(-100, -164, pot()), turn=-34, size=0.46),
    )


def wasp_season(rng: Rng) -> str:
    wasp = stamp(
        shape("M0-6C-30-34-8-46 4-10C8-46 32-36 6-6Z", GLASS, 1.4),
        line("M0 8l-4 12M8 8l4 12", None, 2),
        form(
            "M-4 0C-10-16-34-12-48 12C-28 20-8 16-4 0Z",
            YELLOW,
            line("M-16-12q-4 14 4 26M-28-8q-3 12 4 24M-40 2l3 14", INK, 4.4),
            depth=2,
        ),
        line("M-47 12l-8 6M20-12q2-12 12-12M24-10q6-8 14-5", None, 2),
        shape(oval(4, 0, 10, 9), SOOT) + shape(oval(21, -1, 11), YELLOW),
        dots([(23, -2)], None, 6) + line("M17-9l11 4M22 6l6-1", None, 2),
    )
    apple = (
        "M100 94C128 74 156 92 154 118Q138 116 138 130Q126 138 136 148Q134 162 146 162"
        "C134 190 114 192 100 186C64 198 44 156 46 126C48 92 76 78 100 94Z"
    )
    return join(
        tube("M100 96Q98 80 106 70", WOOD, 4) + at(100, 86, leaf(GREEN, 16), turn=-62, size=0.56),
        form(
            apple,
            RED,
            patch("M156 106Q130 108 128 126Q116 140 126 152Q126 170 144 172L170 150Z", CREAM),
            gleam("M60 126q2-18 16-24", 5),
            depth=8,
        ),
        dashes("M70 50C96 70 104 20 124 30M20 120C2 100 14 80 24 74", INK, 1.4, 4, 4),
        at(56, 44, wasp, turn=18, size=0.8),
        at(142, 58, wasp, turn=-34, size=0.92, squash=-1),
        at(162, 146, wasp, turn=12, size=0.6, squash=-1),
        at(32, 158, wasp, turn=-24, size=0.56),
    )


def new_event(rng: Rng) -> str:
    """Weather with a temper, over a row of seedlings."""
    colour = mix(rng.pick((STORM, WHITE, LILAC, STEEL)), rng.pick(BRIGHTS), rng.between(0, 0.2))
    places = [(x + rng.wobble(4), y + rng.wobble(4)) for x, y in lattice(44, 108, 4, 2, 32, 22)]
    falling = (
        join(drop(x, y, 1.1) for x, y in places),
        scatter(bead(6, WHITE), places),
        put(_bolt(), (68, 84, 8, 0.85), (128, 84, -8, 0.95)),
        join(at(x, y, leaf(GOLD, 17, veins=2), turn=rng.between(40, 130), size=0.36) for x, y in places),
    )
    return join(
        small_sun(156, 36, 1.1) if rng.chance(0.5) else "",
        lawn(rng),
        put(seedling(), *((x, 182, rng.wobble(20), 0.6) for x in (52, 100, 148))),
        rng.pick(falling),
        at(100, 62, puff(colour)),
        glance(100, 58, colour, 0.9, rng.pick(("cross", "sly", "worried"))),
        rng.pick((snarl(100, 76, 0.6), line("M90 82q10-8 20 0", None, 2.2))),
    )


PICTURES: dict[str, Drawing] = {
    "bone dry drought": bone_dry_drought,
    "sudden cloudburst": sudden_cloudburst,
    "dust devil": dust_devil,
    "wasp season": wasp_season,
}
