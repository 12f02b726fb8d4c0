"""What the ground does."""

from potager.art.chance import Rng
from potager.art.geometry import cloud, oval
from potager.art.marvin.folk import gnome
from potager.art.marvin.parts import FUR, WATER, crystal, earth, glance, glints, miniature, rock, seedling
from potager.art.palette import (
    BLUE,
    CREAM,
    GREEN,
    LIME,
    OLIVE,
    PINE,
    PINK,
    RED,
    SKY,
    SOIL,
    STONE,
    TAN,
    TEAL,
    WHITE,
    WOOD,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    clipped,
    dashes,
    dots,
    form,
    join,
    line,
    marks,
    patch,
    pivot,
    put,
    scatter,
    shape,
    tube,
)
from potager.art.props import drop


def earthquake(rng: Rng) -> str:
    rift = "L92 118 108 136 90 156 104 172 96 200"
    left = clipped(f"M0 0H102V98{rift}H0Z", earth()) + line(
        f"M102 100{rift.removesuffix(' 96 200')} 99 189", None, 2.4
    )
    right = clipped(f"M200 0H102V98{rift}H200Z", earth()) + line(
        f"M102 100{rift.removesuffix(' 96 200')} 99 189", None, 2.4
    )
    hut = (
        form("M32 100V62H76V100Z", CREAM, depth=4)
        + shape("M24 64L54 32 84 64Z", RED)
        + shape("M46 100V78h16v22Z", TEAL)
    )
    tree = tube("M146 98V66", WOOD, 8) + form(cloud(rng, 146, 52, 25, 23, 9), GREEN, depth=5)
    return join(
        pivot(100, 186, hut, left, turn=-11, size=0.86),
        pivot(100, 186, tree, right, turn=11, size=0.86),
        line(
            "M88 30l8 12-8 10 8 12M112 22l-8 12 8 10-8 12M14 162l8 4-2 8 10 6M186 162l-8 4 2 8-10 6", None, 3
        ),
        put(rock(), (100, 96, 20, 0.2)),
    )


def mudslide(rng: Rng) -> str:
    mud = (
        "M52 30C70 22 78 50 92 70S124 104 140 116C152 98 180 106 176 128C196 132 196 156 184 162"
        "C198 184 170 190 150 188H96C70 186 92 164 74 150C56 136 76 116 60 98C46 82 62 66 50 54Q42 40 52 30Z"
    )
    flow = line(
        "M62 44Q70 70 86 90M80 118Q100 132 102 156M112 120"
        "Q140 134 146 156M116 174q20 6 44 0M156 126q10-6 12 6",
        TAN,
        4,
    )
    shed = (
        form("M-20 10V-24H20V10Z", CREAM, depth=4)
        + shape("M-28-22L0-50 28-22Z", RED)
        + shape("M-7-16H7V-2H-7Z", SKY)
    )
    tufts = marks([(40, 124), (52, 168), (26, 166)], "l-3-6m3 6v-8m0 8l4-6", PINE, 1.6)
    return join(
        form("M8 186C22 130 24 30 56 26C84 30 120 130 170 186Z", GREEN, tufts),
        at(126, 92, shed, turn=40, size=1.1),
        form(mud, WOOD, flow, depth=8),
        put(rock(), (102, 118, 30, 0.34), (126, 164, -14, 0.32)),
        scatter(bead(5, WOOD), [(174, 92), (188, 108), (98, 40)]),
    )


def sinkhole(rng: Rng) -> str:
    pit = cloud(rng, 100, 134, 66, 34, 13, -0.08)
    lost = miniature(104, 112, gnome(RED, BLUE), 0.8, 16)
    return join(
        form(
            cloud(rng, 100, 134, 90, 54, 16, 0.15),
            LIME,
            line(
                "M38 124l-14-6-8 4M160 150l14 6 2 10M76 164l-8 10 4 10M150 112l14-10M124 166l8 14", None, 2.2
            ),
            depth=5,
        ),
        form(
            pit,
            WOOD,
            dashes("M30 116H170", SOIL, 40, 2, 11),
            patch(oval(100, 152, 64, 34), "#261a14"),
            depth=3,
        ),
        clipped("M0 0H200V120H160Q150 156 100 162T40 120H0Z", at(0, 16, lost)),
        line("M62 36v26M48 54v24M162 44v26", None, 2.6),
    )


def stony_ground(rng: Rng) -> str:
    buried = put(rock(), (52, 150, -14, 0.5), (102, 178, 8, 0.56), (146, 150, 20, 0.46), (98, 134, 0, 0.26))
    return (
        earth(buried, turf=TAN)
        + put(rock(FUR), (152, 104, 0, 0.72))
        + put(rock(), (82, 106, 0, 1.4))
        + glance(78, 74, STONE, 0.95, "cross")
        + line("M68 95q10-6 20 0", None, 2.4)
        + at(164, 68, seedling(OLIVE), size=0.5, turn=20)
    )


def mineral_spring(rng: Rng) -> str:
    jet = (
        "M88 160C92 110 88 74 72 70Q56 70 52 92C26 62 56 30 84 50C80 12 120 12 116 50"
        "C144 30 174 62 148 92Q144 70 128 70C112 74 108 110 112 160Z"
    )
    return join(
        put(crystal(), (30, 152, -14, 0.62), (48, 150, 10, 0.46), (168, 152, 12, 0.58)),
        form(oval(100, 160, 82, 25), WATER, line(oval(100, 160, 38, 10), WHITE, 2), depth=4),
        form(jet, SKY, line("M100 148V46M94 90Q86 54 62 58M106 90Q114 54 138 58", WHITE, 3), depth=4),
        shape(cloud(rng, 100, 158, 22, 7, 9), WHITE, 1.5),
        put(rock(), (28, 180, 8, 0.46), (66, 191, 0, 0.36), (136, 191, 0, 0.4), (172, 180, -8, 0.44)),
        drop(60, 112, 1.2) + drop(142, 114, 1.2) + glints((24, 30, 1.1), (178, 28, 1.1), colour=WHITE),
    )


def rich_loam(rng: Rng) -> str:
    roots = line(
        "M100 112V150M100 122Q80 126 72 142M100 128Q120 132 126 146M100 140l-12 16M84 128l-20-2M116 134l20-6",
        CREAM,
        2.6,
    )
    worm = tube("M76 172q10-12 20-2t20-2 22-8", PINK, 8) + dots([(138, 159)], None, 2.6)
    return (
        put(seedling(LIME), (38, 102, -8, 0.75), (164, 102, 8, 0.75))
        + at(100, 104, seedling(), size=1.65)
        + earth(roots, worm, colour=SOIL, turf=GREEN)
        + glints((26, 28, 1.1), (178, 30, 0.9))
    )


SUBJECTS: dict[Drawing, str] = {
    earthquake: "earthquake quake tremor",
    mudslide: "mudslide mud landslide",
    sinkhole: "sinkhole hole pit",
    stony_ground: "stony stone rock boulder",
    mineral_spring: "spring geyser fountain",
    rich_loam: "loam soil",
}
