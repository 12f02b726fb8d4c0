"""Furniture, glassware and tools that are handed down."""

from potager.art.botany import blossom, leaf, mound, sprig
from potager.art.chance import Rng
from potager.art.clothes import straw_hat
from potager.art.geometry import Arc, oval, rays
from potager.art.marvin.parts import WATER, earth, flame, glints, miniature, puff, seedling, smiley
from potager.art.marvin.shed import cold_frame
from potager.art.marvin.tools import fork_head, hafted
from potager.art.nabis.parts import bed, bone, flowerpot, sun
from potager.art.palette import (
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STRAW,
    TAN,
    TEAL,
    VIOLET,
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
    clipped,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    put,
    shape,
    stamp,
    tube,
)
from potager.art.props import drop, lawn, toadstool, twine
from potager.art.vicious.flowers import rose_head


def grandad_s_trellis(rng: Rng) -> str:
    frame = "M36 170V70C36 8 164 8 164 70V170Z"
    laths = join(f"M{x} 10l170 170M{x + 170} 10l-170 170" for x in range(-97, 160, 37))
    return join(
        lawn(rng) + clipped(frame, tube(laths, CREAM, 4)) + tube(frame + "M36 170v12M164 170v12", TAN, 8),
        tube("M60 182C20 140 110 140 120 110S170 90 150 56", GREEN, 4),
        put(
            leaf(GREEN, 19, "toothed"),
            (54, 150, -50, 0.7),
            (96, 130, 150, 0.65),
            (140, 96, 110, 0.7),
            (116, 114, -30, 0.65),
        ),
        put(rose_head(), (62, 146, 0, 0.4), (148, 66, 30, 0.46)),
        at(58, 40, at(-100, -56, straw_hat()), turn=-26, size=0.62),
    )


def potting_bench(rng: Rng) -> str:
    return join(
        tube("M30 186V30M170 186V30M30 170H170", WOOD, 9) + form("M20 26H180V46H20Z", TEAL, depth=4),
        at(148, 62, hafted(fork_head(STEEL, 3)), turn=180, size=0.3) + at(54, 88, seedling(), size=0.75),
        at(102, 86, tube("M0 0V-20", GREEN), at(0, -24, blossom(PINK), size=0.5)),
        put(flowerpot(), (54, 114, 0, 0.58), (102, 114, 0, 0.62), (140, 165, 0, 0.5), (140, 156, 0, 0.5)),
        at(
            70,
            151,
            bead(15, STRAW, line("M-12-6Q0-2 8 12M-6-13Q6-6 13 6", WOOD)),
            line("M12 10q14 6 24 0", WOOD, 2),
        ),
        form("M12 112H188V130H12Z", TAN, line("M30 120h50M110 122h50", WOOD), depth=4),
    )


def glass_cloche(rng: Rng) -> str:
    bell = "M28 172C44 160 38 130 42 100C48 26 152 26 158 100C162 130 156 160 172 172Q100 190 28 172Z"
    return join(
        bed() + patch(bell, GLASS, 0.85),
        at(100, 172, seedling(), size=1.6) + mound(100, 178, 34),
        gleam("M56 132C54 90 62 70 80 60", 7) + gleam("M144 124v22", 4) + shape(bell, width=2.8),
        tube("M28 172Q100 190 172 172M100 42V32", GLASS, 5.5) + at(100, 24, bead(13, GLASS)),
    )


def old_wormery(rng: Rng) -> str:
    def worm(path: str) -> str:
        return tube(path, PINK, 11) + dashes(path, shade(PINK, 1.7), 10, 1.2, 6)

    beds = line("M20 104Q60 92 100 104T180 102M20 150Q60 160 100 148T180 152", STRAW, 11)
    return join(
        worm("M118 76C104 56 134 52 124 32") + shape(oval(124, 28, 14), PINK) + smiley(124, 27, 0.55),
        at(66, 72, leaf(ORANGE, 17, "lobed"), turn=-24, size=0.8),
        form(
            "M30 72H170V176H30Z",
            SOIL,
            beds,
            worm("M50 130q12-22 26-4t28-2"),
            worm("M116 160q16 0 14-16t20-20"),
        ),
        gleam("M44 106l20-20M46 120l32-32", 3) + tube("M30 72H170V176H30ZM44 178v10M156 178v10", WOOD, 10),
    )


def bone_dibber(rng: Rng) -> str:
    carving = line("M-24 0l8 9 8-9 8 9 8-9 8 9 8-9M-24-10H24M-24 19H24", PLUM, 2.6)
    spike = form(
        "M-9-60H9C8-36 22-26 22 0C22 34 12 62 0 84C-12 62-22 34-22 0C-22-26-8-36-9-60Z", CREAM, carving
    )
    return join(
        at(88, 100, spike, at(0, -62, bone(), size=1.2), turn=14),
        bed() + shape(oval(116, 178, 13, 5), INK),
        at(152, 176, seedling(), size=1.05),
    )


def seed_vault(rng: Rng) -> str:
    wheel = tube(rays(0, 0, 0, 32, range(30, 390, 60)) + oval(0, 0, 22), GOLD, 5)
    pip = stamp(form("M0-13C12-2 10 11 0 11S-12-2 0-13Z", STRAW, depth=3))
    return join(
        at(100, 52, seedling(), size=0.75) + tube("M52 176v8M148 176v8", SOOT, 14),
        form(
            "M42 50H158Q170 50 170 62V164Q170 176 158 176H42Q30 176 30 164V62Q30 50 42 50Z",
            mix(NAVY, STEEL, 0.3),
        ),
        dots([(42, 62), (158, 62), (42, 164), (158, 164)], GOLD, 7),
        form(oval(100, 113, 50), STEEL, line(oval(100, 113, 42), shade(STEEL, 2)), depth=5),
        tube("M44 96h14M44 130h14", GOLD, 8) + at(100, 113, wheel, bead(9, YELLOW)),
        put(pip, (18, 180, -40, 1), (178, 180, 50, 1), (100, 184, 80, 0.9)),
    )


def mycelium_web(rng: Rng) -> str:
    threads = (
        "M52 108Q56 136 100 146Q146 138 150 108M100 108V184M52 108"
        "L30 130 56 140 62 168 100 146 140 168 146 140 172 128 150 108"
        "M56 140L78 124 100 132 124 122 146 140M62 168L82 176 100 166 120 178 140 168"
    )
    knots = dots([(100, 146), (56, 140), (146, 140), (62, 168), (140, 168), (78, 124), (124, 122)], YELLOW, 8)
    return put(toadstool(VIOLET), (48, 104, -10, 0.6), (152, 104, 10, 0.66), (98, 104, 0, 0.92)) + earth(
        line(threads, WHITE, 2.6), knots, colour=SOIL
    )


def grafting_knife(rng: Rng) -> str:
    steel = form(
        "M-12 0V-56Q-14-88 22-100Q10-76 14-50V0Z", light(STEEL, 0.3), gleam("M-5-10V-58", 3), depth=4
    )
    handle = form(
        "M-13 0H15Q12 40 20 70C22 94-12 96-13 72Z", WOOD, dots([(0, 30), (2, 70)], YELLOW, 6), depth=5
    )
    scion = sprig(
        Arc((146, 170), (160, 80), 8), leaf(GREEN, 17, veins=2), 2, (0.55, 0.5), start=0.5, stem=TAN
    )
    return join(
        scion + tube("M142 186L147 150", WOOD, 13) + at(146, 158, twine(), size=1.1),
        at(68, 104, steel, handle, form("M-14-4H16V13H-14Z", GOLD, depth=3), turn=20)
        + glints((50, 40, 1.5), colour=WHITE),
    )


def rain_barrel(rng: Rng) -> str:
    staves = line("M70 76Q58 130 72 190M100 76V192M130 76Q142 130 128 190", shade(WOOD, 2), 1.6)
    hoops = tube("M30 98Q100 120 170 98M30 156Q100 180 170 156", STEEL, 7)
    return join(
        form(
            "M48 72C32 110 36 150 50 180Q100 196 150 180C164 150 168 110 152 72Z",
            WOOD,
            staves,
            hoops,
            depth=9,
        ),
        shape(oval(100, 72, 52, 15), TAN) + shape(oval(100, 73, 44, 10), WATER),
        tube("M78 42V70", SKY, 8) + tube("M18 16H56Q78 16 78 38", TEAL, 15),
        tube("M156 140h20v10M170 138v-9m-6 0h12", GOLD, 5.5) + drop(176, 172, 1.2),
        drop(122, 40, 1.4) + drop(152, 26, 1.3) + drop(172, 56, 1.2),
    )


def drip_line(rng: Rng) -> str:
    stations = (42, 100, 158)
    return join(
        tube("M14 20C14 46 20 44 42 44H186", NAVY, 11) + tube("M72 40V24m-11 0h22", RED, 6),
        tube(join(f"M{x} 42v16" for x in stations), GOLD, 9),
        (drop(x, y, 1.5) for x, y in zip(stations, (86, 80, 94), strict=True)),
        put(seedling(), (42, 174, 0, 0.95), (100, 174, 0, 1.15), (158, 174, 0, 0.9)),
        form("M10 168H190L184 190H16Z", CLAY, depth=4),
    )


def steam_propagator(rng: Rng) -> str:
    lid = "M24 148L36 96Q38 86 50 86H150Q162 86 164 96L176 148Z"
    return join(
        put(puff(), (66, 34, -6, 0.52), (140, 42, 8, 0.42))
        + tube("M74 72q-6-8 0-16M128 72q6-6 2-12", WHITE, 5),
        tube("M74 84v-6M128 84v-6", GOLD, 12) + patch(lid, GLASS, 0.9),
        put(seedling(), (58, 152, 0, 0.8), (100, 152, 0, 0.95), (142, 152, 0, 0.8)),
        gleam("M38 132l7-32", 5) + shape(lid, width=2.6),
        form(
            "M16 146H184L178 186H22Z",
            CLAY,
            line("M36 168l8-8 8 14 8-14 8 14 8-14 8 14 8-8", YELLOW, 3.4),
            depth=5,
        ),
        shape(oval(146, 166, 14), WHITE) + line("M146 168l7-9", RED, 3),
    )


def grow_lamp(rng: Rng) -> str:
    return join(
        patch("M66 66H150L190 186H34Z", light(YELLOW, 0.4), 0.8),
        tube("M22 184V60Q22 14 70 14Q108 14 108 30", STEEL, 6) + tube("M12 186h28", SOOT, 8),
        shape(oval(108, 68, 17), WHITE) + line(rays(108, 68, 25, 38, (120, 150, 180, 210, 240)), ORANGE, 3.4),
        form("M60 68C62 14 154 14 156 68Z", RED, gleam("M76 56q4-12 16-17")) + tube("M58 68H158", GOLD, 5),
        at(110, 160, seedling(), size=0.9) + at(110, 191, flowerpot(), size=0.66),
    )


def hotbed(rng: Rng) -> str:
    return miniature(100, 76, cold_frame(rng), 0.84) + join(
        form(
            "M22 146H178V190H22Z",
            CLAY,
            line("M22 160H178M22 175H178M44 146v14M156 146v14M36 175v15M164 175v15"),
            depth=4,
        ),
        shape("M54 190V172Q54 154 76 154H124Q146 154 146 172V190Z", INK),
        put(flame(), (74, 190, 0, 0.32), (126, 190, 0, 0.32), (100, 190, 0, 0.42)),
    )


def burning_glass(rng: Rng) -> str:
    lens = join(
        tube("M0 46V60", GOLD, 9) + tube("M0 64V104", WOOD, 15),
        shape(oval(0, 0, 42), GLASS) + gleam("M-28 4q0-26 24-32", 6) + tube(oval(0, 0, 43), GOLD, 8),
    )
    return join(
        at(110, 178, leaf(GREEN, 14), turn=84, size=1.3)
        + patch("M28 48L58 112 150 176 130 54 50 22Z", YELLOW, 0.75),
        at(36, 36, sun(), size=0.7) + at(94, 86, lens, turn=42) + at(152, 174, flame(RED), size=0.52),
    )


SUBJECTS: dict[Drawing, str] = {
    grandad_s_trellis: "trellis arbour pergola arch",
    potting_bench: "bench table shed",
    glass_cloche: "cloche jar dome",
    old_wormery: "wormery",
    bone_dibber: "dibber dibble",
    seed_vault: "vault safe bank",
    mycelium_web: "mycelium web spore",
    grafting_knife: "knife blade",
    rain_barrel: "barrel butt cistern",
    drip_line: "drip hose irrigation sprinkler",
    steam_propagator: "propagator steam greenhouse glasshouse",
    grow_lamp: "lamp light",
    hotbed: "hotbed heater",
    burning_glass: "lens magnifier loupe",
}
