"""Canna that have been crossed or grown from cuttings."""

from potager.art.chance import Rng
from potager.art.marvin.parts import flame
from potager.art.nabis.canna import HYBRID, INDICA, SATIVA, canna_leaf
from potager.art.palette import GLASS, GOLD, LIME, OLIVE, ORANGE, PINE, RED, SAGE, SKY, SOOT, WHITE, WOOD
from potager.art.pen import Drawing, at, bead, both, form, gleam, join, line, patch, put, tube
from potager.art.props import bow


def canopy_cross(rng: Rng) -> str:
    return join(
        tube("M124 192Q100 160 68 96", LIME, 4) + tube("M76 192Q100 160 132 96", SAGE, 4),
        at(68, 98, canna_leaf(SATIVA, 7, 9, 104), turn=-20, size=0.8),
        at(132, 98, canna_leaf(HYBRID, 7, 11, 104), turn=20, size=0.8),
        at(100, 156, bow(GOLD), size=1.05),
    )


def furnace_cross(rng: Rng) -> str:
    bars = line("M72 152l6 26M91 152l2 28M109 152l-2 28M128 152l-6 26", SOOT, 6)
    return join(
        put(flame(), (66, 152, -24, 0.42), (134, 152, 24, 0.42)),
        tube("M100 150V104", OLIVE, 4) + at(100, 106, canna_leaf(INDICA, 7, 14, 100, RED)),
        both(tube("M76 176L64 191", SOOT, 5)),
        form("M54 148H146Q142 182 116 182H84Q58 182 54 148Z", ORANGE, bars, depth=4),
        tube("M52 148H148", SOOT, 8),
    )


def bell_jar_cutting(rng: Rng) -> str:
    jar = "M42 172V84C42 8 158 8 158 84V172Z"
    vial = "M92 122H108V134C128 142 124 170 100 170S72 142 92 134Z"
    return join(
        at(100, 19, bead(10, GLASS)) + form(jar, GLASS, depth=4),
        form(vial, WHITE, patch("M70 144h60v30H70Z", SKY), depth=3),
        line("M100 100V150M100 150q-8 4-10 12M100 150q8 4 10 12M100 150v15", PINE, 2.4),
        tube("M100 128V100", LIME, 3) + at(100, 102, canna_leaf(SATIVA, 7, 12, 108), size=0.64),
        gleam("M52 156V116M53 76Q56 50 76 41", 5),
        form("M34 170H166V178H174V190H26V178H34Z", WOOD, line("M34 178H166"), depth=3),
    )


PLATES: tuple[Drawing, ...] = (canopy_cross, furnace_cross, bell_jar_cutting)
