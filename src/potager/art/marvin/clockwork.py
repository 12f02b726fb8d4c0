"""Things that are wound up, and the bench where they are mended."""

from potager.art.botany import blossom, leaf
from potager.art.chance import Rng
from potager.art.geometry import around, coords, lattice, oval, polar, star
from potager.art.marvin.parts import beady, glance
from potager.art.palette import (
    CLAY,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PINK,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STRAW,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    light,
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
    marks,
    patch,
    put,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import drop, lawn


def _cog(colour: str) -> str:
    """A cog 24 in radius, about the origin."""
    tooth = ((18, -14), (24, -9), (24, 9), (18, 14))
    rim = [polar(0, 0, radius, angle + turn) for angle in range(0, 360, 45) for radius, turn in tooth]
    return stamp(
        form(f"M{coords(*rim, places=0)}Z", colour, line(oval(0, 0, 12), shade(colour, 2)), depth=3),
        shape(oval(0, 0, 5), SOIL),
    )


def _key() -> str:
    """A winding key 50 tall, standing on the origin."""
    wings = "M-4 0V-24C-14-14-32-18-32-34S-10-56 0-40C10-56 32-50 32-34S14-14 4-24V0Z"
    return stamp(form(wings + oval(-18, -34, 8) + oval(18, -34, 8), GOLD, depth=2))


def clockwork_mouse(rng: Rng) -> str:
    seams = line("M70 88Q58 124 68 160M110 90Q100 124 108 160", shade(STEEL, 2), 1.6)
    rivets = dots(
        [(76, 100), (72, 116), (71, 132), (116, 106), (113, 122), (113, 138)], shade(STEEL, 2.6), 3.4
    )
    return join(
        tube("M30 146C2 140 8 110 18 108C32 106 26 124 16 116C4 104 10 80 26 76", CLAY, 3),
        at(74, 92, _key(), turn=-12, size=1.2),
        shape(oval(146, 90, 17), shade(STEEL)),
        form(
            "M26 158C18 96 70 76 112 92C146 104 168 128 184 146Q170 160 140 158Z",
            STEEL,
            seams,
            rivets,
            gleam("M40 128q2-14 14-24"),
        ),
        form(oval(124, 92, 21), STEEL, shape(oval(124, 93, 12), PINK, 1.3), depth=3),
        beady((152, 128), size=10) + at(184, 145, bead(7, RED)),
        line("M168 144l-10 24M171 145l2 24M154 147q-6 1-10-3", None, 1.5),
        put(_cog(GOLD), (58, 162, 0, 0.95), (124, 166, 20, 0.78)),
        line("M8 172h20M14 182h18", WOOD, 2.4),
    )


def tin_watchman(rng: Rng) -> str:
    tin = light(STEEL, 0.25)
    return join(
        at(70, 126, _key(), turn=-90, size=0.95),
        both(form("M80 150H98V180H80Z", NAVY, depth=3), shape("M98 178V192H70Q68 180 80 178Z", SOOT)),
        tube("M158 190V44", WOOD, 4)
        + form(
            "M158 8L165 30 158 46 151 30ZM160 46Q172 48 180 38Q188 56 178 72Q172 60 160 62Z", STEEL, depth=2
        ),
        tube("M126 108L140 130 156 122M74 108L66 146", RED, 12)
        + shape(oval(158, 121, 8) + oval(65, 152, 8), tin),
        form(
            "M72 98H128L126 156H74Z",
            RED,
            line("M76 98L124 146M124 98L76 146", WHITE, 6),
            shape("M70 144h60v12H70Z", SOOT),
            depth=5,
        ),
        at(100, 122, _cog(YELLOW), size=0.48) + both(tube("M66 101H80", YELLOW, 6)),
        form("M76 52H124V86Q124 100 100 100T76 86Z", tin, dots([(83, 82), (117, 82)], PINK, 10), depth=4),
        beady((89, 70), (111, 70), size=7)
        + shape("M100 72l5 9H95Z", CLAY, 1.3)
        + shape("M90 86h20v7H90ZM97 86v7M103 86v7", WHITE, 1.3),
        at(100, 26, leaf(RED, 22, "toothed", veins=0), size=0.34),
        form("M76 56L72 22H128L124 56Z", NAVY, patch(star(100, 38, 12), YELLOW), depth=4)
        + tube("M72 58Q100 63 128 58", GOLD, 4),
    )


def winding_key(rng: Rng) -> str:
    works = put(_cog(GOLD), (72, 156, 0, 1.05), (140, 164, 12, 0.8)) + put(_cog(STEEL), (110, 142, 20, 0.74))
    return join(
        at(100, 112, _key(), size=1.9),
        gleam("M45 44q2-14 14-19", 2.6),
        tube("M84 106H116", YELLOW, 7),
        both(shape(oval(50, 187, 9, 6), GOLD)),
        form("M34 112H166V186H34Z", TEAL, depth=6),
        form("M46 124H154V176H46Z", shade(NAVY, 1.6), works, depth=2),
        dots([(40, 118), (160, 118), (40, 181), (160, 181)], YELLOW, 4),
        both(line("M26 26Q12 48 26 72M14 36q-6 12 0 26", ORANGE, 3)),
    )


def tinker_s_bench(rng: Rng) -> str:
    pegs = dots(lattice(40, 26, 8, 4, 16, 16), WOOD, 2)
    return join(
        form("M28 14H172V120H28Z", STRAW, pegs, depth=4),
        tube("M52 36V80", WOOD, 6) + form("M38 26H66V40H38Z", STEEL, depth=2),
        tube("M84 42V76", STEEL, 6) + shape("M79 24v10h10V24C102 32 94 46 84 46S66 32 79 24Z", STEEL),
        form("M108 34H164V42L108 58Z", light(STEEL), depth=2) + tube("M110 32H102V56H110Z", RED, 4),
        both(form("M28 128H44V190H28Z", WOOD, depth=4)),
        tube("M44 172H156", WOOD, 7),
        form(
            "M44 128H156V152H44Z", TAN, line("M100 128v24"), dots([(72, 142), (128, 142)], None, 6), depth=3
        ),
        put(_cog(GOLD), (140, 94, 0, 1), (106, 104, 20, 0.6)),
        tube("M66 104L90 84", CLAY, 3) + tube("M44 100C26 92 28 114 44 112", CLAY, 2.4),
        form("M40 118C40 92 72 92 72 118Z", TEAL, gleam("M47 110q2-5 6-7", 2.4), depth=3) + drop(93, 92, 0.6),
        form("M12 117H188V132H12Z", WOOD, line("M28 124h50M110 125h56", TAN), depth=3),
    )


def cuckoo_clock(rng: Rng) -> str:
    cone = stamp(
        form("M0 0C12 4 8 22 0 28C-8 22-12 4 0 0Z", WOOD, line("M-8 8l14 10M8 8L-6 18", TAN), depth=2)
    )
    bird = join(
        shape("M10-8L26-12 16-4 26 1 10 2Z", ORANGE, 1.4),
        form("M-24-8L-10-4C-10-22 16-20 14-2C12 16-16 18-24-8Z", YELLOW, line("M-10 2q6 7 11 0"), depth=3),
        beady((5, -7), size=5),
    )
    return join(
        dashes("M66 146V164M114 146V156", INK, 2.6, 3, 1.4) + scatter(cone, [(66, 164), (114, 156)]),
        tube("M90 146L92 176", GOLD, 3) + at(92, 182, bead(9, GOLD)),
        form("M46 58L90 20 134 58V146H46Z", TAN, depth=6),
        tube("M28 70L90 14 152 70", SOIL, 11) + tube("M40 146H140", SOIL, 7),
        shape("M78 72V54a12 12 0 0 1 24 0V72Z", INK) + shape("M78 72L64 76V54Q68 46 78 52Z", RED),
        shape(oval(90, 109, 29), WHITE) + dots(around(90, 109, 23, 23, 12), None, 2.8),
        line("M90 91V109L103 116", None, 3) + dots([(90, 109)], RED, 6),
        put(
            leaf(GREEN, 18, "lobed", veins=2),
            (46, 142, -40, 0.56),
            (134, 142, 40, 0.56),
            (90, 16, -86, 0.46),
            (90, 16, 86, 0.46),
        ),
        tube("M94 62l8-7 5 15 8-13 5 16 8-13 5 16 10-6", STEEL, 2),
        at(162, 70, bird, size=1.2),
        line("M184 44l6-8M172 40l1-10", ORANGE, 2.6),
    )


def runaway_mower(rng: Rng) -> str:
    wheel = stamp(shape(oval(0, 0, 21), SOOT), at(0, 0, _cog(STEEL), size=0.6))
    teeth = "M104 140l7 16 7-16 7 16 7-16 7 16 7-16 7 16 7-16 7 16 6-16Z"
    return join(
        lawn(rng),
        tube("M60 130L26 52M14 56L38 44", STEEL, 6) + tube("M10 58l8-4M34 46l8-4", RED, 8),
        at(92, 84, _key(), turn=-12),
        shape("M98 132H174L170 174H98Z", shade(CRIMSON, 2.4)),
        shape("M104 174l8-13 6 13 8-13 6 13 8-13 6 13 8-13 6 13 8-13 4 13Z" + teeth, WHITE, 1.4),
        form(
            "M40 162V122C40 90 70 80 112 80C156 80 178 104 182 142H104Q96 150 102 170H176V177H60Z",
            RED,
            line("M54 110h24M52 120h24", shade(RED, 2.4), 3),
            gleam("M66 98q10-8 24-9", 3),
        ),
        glance(134, 116, RED, 1.1, "cross", 4),
        at(64, 163, wheel),
        put(blossom(WHITE, "pointed", 7), (172, 56, 0, 0.4)) + tube("M166 70l-4 8", GREEN, 2),
        marks([(140, 54), (150, 36), (186, 88), (128, 66), (182, 30)], "l5-8", GREEN, 3),
        line("M6 112h22M2 128h26M10 144h18", WOOD, 2.4),
    )


SUBJECTS: dict[Drawing, str] = {
    clockwork_mouse: "mouse mice",
    tin_watchman: "watchman soldier",
    winding_key: "key",
    tinker_s_bench: "bench workbench workshop",
    cuckoo_clock: "clock cuckoo",
    runaway_mower: "mower lawnmower",
}
