"""Trees, and what grows in them."""

from potager.art.botany import fan, floret, leaf, mound, sprig
from potager.art.chance import Rng
from potager.art.fruit import pear
from potager.art.geometry import Arc, cloud, oval
from potager.art.marvin.parts import earth, flame, miniature
from potager.art.nabis.parts import bole, crescent, foliage, pond, roots
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    JADE,
    LIME,
    OLIVE,
    PINE,
    PLUM,
    RED,
    SAGE,
    SOOT,
    STONE,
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
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import bow, lawn


def apple_sapling(rng: Rng) -> str:
    shoot = leaf(GREEN, 17, veins=2)
    boughs = (Arc((100, 118), (40, 66), -14), Arc((100, 104), (160, 58), 14), Arc((100, 110), (100, 34), 4))
    fruit = stamp(
        line("M0-12v-9", None, 2.6), form(oval(0, 0, 16, 15), RED, gleam("M-10-2q0-6 5-8", 3), depth=4)
    )
    return join(
        tube("M122 184V126", TAN, 6)
        + tube("M98 184Q104 140 100 100", WOOD, 8)
        + tube("M96 142h30", CREAM, 3),
        (sprig(arc, shoot, 2, (0.55, 0.46), start=0.55, stem=WOOD) for arc in boughs),
        scatter(fruit, [(58, 116), (146, 106), (84, 70)]),
        mound(104, 190, 56),
    )


def mother_willow(rng: Rng) -> str:
    tress = stamp(
        form(
            "M0 0C-20 14-18 70-12 104L-6 94 0 114 6 94 12 102C18 70 20 14 0 0Z",
            LIME,
            dashes("M-7 22Q-10 60-7 96M5 16Q8 60 5 96", GREEN, 2.4, 9, 5),
            depth=4,
        )
    )
    return join(
        lawn(rng, JADE),
        form("M24 140C10 50 50 14 100 14S190 50 176 140Q100 100 24 140Z", PINE, depth=0),
        at(100, 188, at(-100, -188, bole()), squash=0.75),
        put(tress, (34, 50, 8, 1), (166, 50, -8, 1), (58, 26, 7, 1.1), (142, 26, -7, 1.1)),
        put(tress, (82, 14, 6, 0.9), (118, 14, -6, 0.9), (100, 10, 0, 0.72)),
    )


def acorn() -> str:
    cup = form("M-18 0C-20-24 20-24 18 0Q0 5-18 0Z", WOOD, stipple(0, -8, 13, 6, 9, TAN, 2.4), depth=3)
    nut = form("M-15-2C-18 20-8 28 0 33C8 28 18 20 15-2Z", GOLD, gleam("M-8 8q0 8 4 13", 3), depth=4)
    return stamp(tube("M0-16q0-7 5-10", WOOD), nut, cup)


def ancient_oak(rng: Rng) -> str:
    return join(
        lawn(rng),
        scatter(foliage(rng, PINE), [(46, 64), (154, 64), (100, 42)]),
        at(100, 188, at(-100, -188, bole(WOOD, shape(oval(100, 146, 7, 12), INK))), squash=1.25),
        put(foliage(rng, GREEN), (38, 92, 0, 0.8), (162, 92, 0, 0.8), (70, 48, 0, 1), (132, 48, 0, 1)),
        at(100, 74, foliage(rng, mix(GREEN, LIME, 0.6)), size=0.95)
        + at(168, 158, acorn(), turn=-16, size=0.85),
    )


def truffle_oak(rng: Rng) -> str:
    warts = stipple(-1, -1, 15, 13, 14, STONE, 2.6)
    truffle = stamp(form(cloud(rng, 0, 0, 21, 18, 12, 0.4), SOOT, warts, depth=4))
    oak_leaf = leaf(mix(GREEN, OLIVE, 0.4), 17, "lobed", belly=0.6)
    return join(
        tube("M100 110V72", WOOD, 10) + fan(rng, 100, 80, oak_leaf, (-76, 76, -38, 38, 0), 1.25),
        earth(at(100, 112, roots(), size=1.4), colour=TAN),
        put(truffle, (56, 144, 0, 1), (140, 146, 0, 1.1), (98, 168, 0, 0.8)),
        at(104, 78, acorn(), size=0.8, turn=-10),
    )


def churchyard_yew(rng: Rng) -> str:
    arils = scatter(bead(4, RED), [(-20, 2), (4, -10), (20, 8)])
    bough = foliage(rng, shade(PINE, 0.5), 40, 26, arils)
    headstone = form("M-20 0V-38C-20-64 20-64 20-38V0Z", STONE, line("M0-44v26M-9-35H9", SOOT, 3), depth=5)
    return join(
        lawn(rng, SAGE) + at(170, 30, crescent(), size=0.7),
        at(88, 188, at(-100, -188, bole(mix(CLAY, PLUM, 0.4))), squash=0.85),
        put(bough, (48, 106, 0, 1), (128, 104, 0, 1), (62, 70, 0, 1), (114, 68, 0, 1), (88, 36, 0, 0.95)),
        at(88, 92, bough, size=0.9) + at(156, 184, headstone, turn=6, size=0.95),
    )


def great_mangrove(rng: Rng) -> str:
    stilts = "M96 104Q36 104 26 168M96 116Q58 122 56 176M98 124Q82 144 84 180M54 120Q40 144 42 162"
    return join(
        pond() + both(tube(stilts, WOOD, 6)),
        tube("M100 126V70M100 100L58 66M100 100L142 66", WOOD, 12),
        scatter(foliage(rng, PINE), [(46, 62), (154, 62)]),
        put(foliage(rng, JADE), (70, 42, 0, 1), (130, 42, 0, 1), (100, 58, 0, 0.85)),
    )


def flame_tree(rng: Rng) -> str:
    flowers = dots([(-24, 0), (-6, -12), (16, -8), (4, 8), (26, 4)], YELLOW, 4.5)
    return join(
        lawn(rng, STRAW) + at(100, 188, at(-100, -188, bole(mix(WOOD, SOOT, 0.4))), squash=0.8),
        put(flame(), (52, 78, -24, 0.55), (148, 78, 24, 0.55), (100, 62, 0, 0.58)),
        scatter(foliage(rng, CRIMSON, 38, 22, flowers), [(44, 92), (156, 92)]),
        scatter(foliage(rng, RED, 40, 24, flowers), [(70, 70), (130, 70), (100, 88)]),
        scatter(floret(RED, 8, YELLOW), [(40, 138), (160, 146), (52, 174)]),
    )


def grafted_pear(rng: Rng) -> str:
    return join(
        tube("M52 184V126", WOOD, 20),
        sprig(Arc((52, 124), (40, 44), -8), leaf(GREEN, 17, veins=2), 2, (0.6, 0.55), start=0.5, stem=TAN),
        tube("M54 124Q70 44 142 40", TAN, 7) + miniature(136, 108, pear(rng), 0.8),
        form("M38 116H66V148H38Z", WHITE, line("M38 126l28-7M38 136l28-7M38 146l28-7"), depth=3),
        at(54, 132, bow(BLUE), size=0.8) + mound(56, 190, 44),
    )


def bamboo_thicket(rng: Rng) -> str:
    def cane(colour: str) -> str:
        nodes = join(f"M-9 {y}h18" for y in (-34, -72, -110, -146))
        return stamp(form("M-8 0V-166L8-172V0Z", colour, gleam("M-3-6V-160", 2), depth=4), tube(nodes, STRAW))

    spray = stamp(fan(rng, 0, 0, leaf(GREEN, 7, veins=0), (-36, 34, 0), 0.85))
    return join(
        put(cane(JADE), (76, 184, -4, 0.92), (128, 184, 5, 0.95)),
        put(cane(LIME), (54, 186, -9, 0.85), (102, 186, 0, 1.04), (150, 186, 10, 0.8)),
        put(spray, (56, 90, -64, 1), (140, 60, 58, 1), (152, 124, 74, 0.8), (98, 44, -66, 0.9)),
        mound(100, 191, 72),
    )


def mistletoe(rng: Rng) -> str:
    pair = stamp(fan(rng, 0, 0, leaf(mix(LIME, SAGE, 0.4), 12, belly=0.7, veins=0), (-30, 30), 0.95))
    berries = stamp(scatter(bead(9, WHITE, dots([(2, 2)], None, 2.4)), [(-9, -3), (9, -3), (0, 11)]))
    return join(
        tube("M100 12V64L58 92M100 64L142 92M100 64V128", OLIVE, 5),
        put(pair, (100, 128, 180, 1.1), (58, 92, -126, 1), (142, 92, 126, 1)),
        scatter(berries, [(58, 92), (142, 92), (100, 130)]) + at(100, 38, bow(CRIMSON), size=1.4),
    )


SUBJECTS: dict[Drawing, str] = {
    apple_sapling: "sapling",
    mother_willow: "willow birch",
    ancient_oak: "oak tree elm beech maple chestnut acorn",
    truffle_oak: "truffle",
    churchyard_yew: "yew pine fir cedar cypress",
    great_mangrove: "mangrove banyan",
    flame_tree: "",
    grafted_pear: "graft",
    bamboo_thicket: "bamboo thicket cane",
    mistletoe: "mistletoe",
}
