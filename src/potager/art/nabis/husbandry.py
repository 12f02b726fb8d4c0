"""Treatments: what a gardener does to a plant, and what the plant does next."""

from potager.art.botany import blossom, fan, leaf, mound, petal, sprig, umbel, whorl
from potager.art.chance import Rng
from potager.art.clothes import shears
from potager.art.geometry import Arc, around, cloud, oval, scalloped
from potager.art.marvin.parts import FUR, WATER, flame, glints, miniature, sack, seedling
from potager.art.marvin.shed import watering_can
from potager.art.marvin.tools import fork_head, hafted, spade_head
from potager.art.nabis.parts import arrow, bed, beetle, bitten_leaf, bone, dosed, flowerpot, heap, pond, roots
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LILAC,
    LIME,
    OLIVE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    both,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    pivot,
    put,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import bee, pot


def _potted(x: float, y: float, size: float, colour: str = CLAY) -> str:
    return at(x, y, at(0, -48, seedling(), size=1.3), flowerpot(colour), size=size)


def _root_ball(rng: Rng) -> str:
    """A plant out of its pot, with the top of its soil at the origin."""
    threads = line("M-14 4q-6 16 4 30M2 4q6 14-2 32M16 4q4 14-4 26M-24 16q24 10 48 0", CREAM, 1.8)
    return fan(rng, 0, 2, leaf(GREEN, 16), (-62, 62, -24, 24), 0.85) + form(
        "M-27 0Q0-6 27 0L20 38Q0 44-20 38Z", SOIL, threads, depth=4
    )


def growth_spurt(rng: Rng) -> str:
    shoot = sprig(Arc((100, 150), (100, 52), 12), leaf(GREEN, 18), 3, (0.9, 0.72), start=0.25)
    return (
        shoot
        + pot(CLAY, line("M104 154l-8 12 10 8-6 16", None, 2.4))
        + put(arrow(), (26, 150, 0, 1.1), (174, 110, 0, 1.1))
    )


def liquid_feed(rng: Rng) -> str:
    return dosed(LIME, at(0, 20, seedling(), size=0.7), _potted(136, 192, 0.8)) + glints(
        (174, 50, 1.5), (60, 156, 1.3)
    )


def break_new_ground(rng: Rng) -> str:
    clod = stamp(form(cloud(rng, 0, 0, 12, 9, 7), WOOD, depth=3))
    turf = shape("M112 140H200V162Q180 170 164 162T132 162L116 164Z", LIME)
    bank = "M10 186Q14 160 44 156Q60 140 80 154Q98 160 116 150H186L190 186Q100 196 10 186Z"
    return join(
        at(102, 94, hafted(spade_head(), grip=RED), turn=192, size=0.82),
        form(bank, WOOD, stipple(100, 172, 80, 14, 26, TAN, 2.6), turf),
        put(clod, (40, 126, 0, 1.3), (26, 92, 50, 0.9), (58, 78, 90, 0.8)) + at(156, 154, seedling()),
    )


def strangling_roots(rng: Rng) -> str:
    front = "M44 150C80 170 150 150 146 126M52 108C80 126 144 110 140 88C138 70 164 70 168 50"
    return join(
        tube("M70 184Q30 170 44 150M146 126L52 108M136 184Q184 170 176 130M54 106Q22 90 34 56", WOOD, 11),
        at(98, 92, both(line("M-6-60L-22-72-14-84", None, 3), axis=0), beetle(VIOLET), size=1.02),
        tube(front, WOOD, 12)
        + put(leaf(GREEN, 18, veins=2), (168, 52, 16, 0.55), (34, 58, -10, 0.55), (176, 132, 0, 0.45)),
        mound(100, 191, 70),
    )


def potting_on(rng: Rng) -> str:
    return join(
        at(36, 188, flowerpot(), size=0.62) + _potted(126, 190, 1.35),
        tube("M32 138Q28 104 52 98", YELLOW, 7) + at(52, 98, shape("M-14 0L0-20 14 0Z", YELLOW), turn=80),
    )


def repot(rng: Rng) -> str:
    return join(
        shape(oval(100, 138, 38, 8), INK)
        + at(100, 193, flowerpot(BLUE, dots([(86, 172), (100, 178), (114, 172)], WHITE, 6))),
        at(100, 66, _root_ball(rng), size=1.2, turn=6) + put(arrow(SKY), (34, 140, 0, 1), (166, 140, 0, 1)),
        dots([(88, 124), (108, 122), (120, 126)], SOIL, 5),
    )


def wilt(rng: Rng) -> str:
    limp = leaf(OLIVE, 13, "wavy", bend=12)
    head = fan(rng, 0, 0, petal(LILAC, "pointed"), (136, 224, 160, 200, 180), 1.15) + form(
        "M-15 8C-16-12 16-12 15 8Z", OLIVE, depth=3
    )
    return join(
        tube("M80 146C70 80 70 20 112 20Q146 22 146 62", OLIVE, 5),
        put(limp, (76, 96, -146, 0.9), (74, 58, -140, 0.85), (78, 92, 140, 0.75)),
        at(146, 64, head) + at(80, 192, flowerpot(), size=0.95),
        put(petal(LILAC, "pointed"), (160, 130, 150, 0.6), (138, 184, 82, 0.7)),
    )


def uproot(rng: Rng) -> str:
    weed = fan(rng, 0, 0, leaf(OLIVE, 13, "lobed", belly=0.6), (-70, 70, -34, 34, 0), 1.15) + at(
        0, 0, roots(), size=1.35
    )
    return join(
        bed() + shape(oval(96, 178, 34, 8), INK),
        at(104, 82, weed, shape(oval(0, 2, 10, 8), CREAM), turn=14)
        + put(arrow(RED), (26, 154, 6, 0.95), (170, 162, 6, 0.95)),
        dots([(70, 154), (112, 158), (126, 146)], SOIL, 7),
    )


def turn_the_heap(rng: Rng) -> str:
    return join(
        at(126, 80, hafted(fork_head(), grip=PLUM), turn=208, size=0.76) + heap(rng),
        tube("M26 104C12 60 44 34 72 42", YELLOW, 7)
        + at(72, 42, shape("M-14 0L0-22 14 0Z", YELLOW), turn=108),
        put(leaf(ORANGE, 17, "lobed"), (58, 106, -10, 0.6), (160, 118, 30, 0.55)),
    )


def second_sowing(rng: Rng) -> str:
    packet = form(
        "M-34-46H34V46H-34Z",
        CREAM,
        shape("M-34-46H34V-28H-34Z", PLUM),
        line("M-14-4C-12-24 18-22 12-2Q8 8-14 26H16", PLUM, 8),
        depth=4,
    )
    pip = stamp(shape("M0-8C7-1 6 7 0 7S-7-1 0-8Z", STRAW, 1.5))
    return join(
        at(66, 64, packet, turn=-24)
        + put(
            pip, (124, 92, 40, 1), (116, 118, 0, 1), (138, 112, 70, 1), (104, 144, 30, 1), (126, 144, 110, 1)
        ),
        put(seedling(), (44, 178, -6, 0.8), (164, 178, 4, 1)) + bed(),
    )


def bone_meal(rng: Rng) -> str:
    label = at(-2, -40, bone(), turn=-24, size=0.8)
    return (
        at(90, 186, sack(mix(PLUM, STONE, 0.35), label), size=1.4)
        + form("M116 188Q136 152 154 152T190 188Z", TAN, stipple(154, 174, 20, 10, 12, CREAM, 2.2), depth=4)
        + at(156, 154, seedling(), size=0.62)
    )


def chop_and_drop(rng: Rng) -> str:
    fallen = leaf(GREEN, 16)
    return join(
        mound(100, 191, 82) + put(fallen, (84, 178, -82, 1), (110, 178, 84, 1)),
        put(leaf(OLIVE, 16), (70, 172, 76, 1), (162, 104, 170, 0.8))
        + at(30, 106, fallen, turn=160, size=0.75),
        at(96, 78, shears(PLUM), turn=70, size=0.88),
    )


def take_cuttings(rng: Rng) -> str:
    jar = "M-26-64H26V-56Q34-52 34-42V-10Q34 0 24 0H-24Q-34 0-34-10V-42Q-34-52-26-56Z"
    cutting = stamp(
        form(
            jar,
            GLASS,
            patch("M-40-42H40V4H-40Z", WATER),
            at(0, -32, roots(WHITE), size=0.55),
            gleam("M-26-36v24", 3),
            depth=3,
        ),
        sprig(Arc((0, -30), (0, -122), 5), leaf(GREEN, 18, veins=2), 2, (0.66, 0.55), start=0.58),
        tube("M-27-64H27", GLASS, 5),
    )
    return put(cutting, (146, 184, 0, 0.92), (60, 188, 0, 1.1))


def cross_pollinate(rng: Rng) -> str:
    return join(
        tube("M50 130Q48 170 66 190M152 134Q152 170 134 190", GREEN, 5),
        put(leaf(GREEN, 15), (62, 186, 56, 0.7), (138, 186, -56, 0.7)),
        at(50, 124, blossom(BLUE)) + at(152, 128, blossom(PINK, "frilled"), size=0.95),
        dashes("M40 78C30 50 44 36 62 40M138 44Q166 52 160 84", GOLD, 5, 5, 6)
        + at(100, 58, bee(), size=2.2, turn=8),
    )


def overwater(rng: Rng) -> str:
    spill = form(
        "M92 134Q130 122 168 134Q176 160 166 160T156 148"
        "Q146 170 136 148Q126 142 118 152Q106 174 102 150Q88 156 92 134Z",
        WATER,
        depth=3,
    )
    return join(
        pond()
        + at(130, 184, flowerpot(), size=0.9)
        + at(130, 132, seedling(OLIVE), turn=34, size=0.9)
        + spill,
        tube("M114 74Q126 96 122 132", WATER, 13) + gleam("M116 86q6 16 4 34", 3),
        miniature(66, 60, watering_can(rng), 0.7, 18),
    )


def flame_weeder(rng: Rng) -> str:
    return join(
        mound(130, 191, 58)
        + fan(rng, 140, 182, leaf(mix(OLIVE, SOOT, 0.3), 12, "lobed"), (-72, 70, 30), 0.85),
        at(104, 92, flame(), turn=148, size=0.85),
        tube("M40 100V50Q42 18 62 28L98 82", STEEL, 6) + tube("M92 74L104 94", GOLD, 17),
        form(
            "M14 182V124C14 92 66 92 66 124V182Q40 190 14 182Z",
            RED,
            line("M14 146Q40 154 66 146", CREAM, 16),
            gleam("M24 128q0-12 8-16"),
        ),
        tube("M30 96H50", GOLD, 7),
    )


def forced_bloom(rng: Rng) -> str:
    burst = patch(scalloped(around(100, 82, 80, 78, 14), -0.8), YELLOW, 0.9)
    flower = at(0, 0, whorl(petal(RED, "frilled"), 7), size=1.25) + at(
        0, 0, blossom(ORANGE, "frilled"), size=0.8
    )
    spring = "M100 160L82 150 118 142 82 134 118 126 100 116"
    return burst + tube(spring, GREEN, 5) + at(100, 72, flower) + at(100, 194, flowerpot(), size=0.7)


def ash_dressing(rng: Rng) -> str:
    pail = tube("M-30-24C-30-62 30-62 30-24", SOOT) + form(
        "M-32-26H32L24 32Q0 38-24 32Z", STEEL, line("M-30 0H30", shade(STEEL, 2), 2)
    )
    embers = dots([(70, 174), (100, 180), (146, 176), (122, 166), (88, 162)], RED, 6)
    return join(
        form(
            "M26 188C50 170 76 136 108 136S160 170 186 188Z",
            STONE,
            stipple(106, 168, 46, 16, 22, SOOT, 2.2),
            embers,
        ),
        at(128, 146, seedling(), size=1.35, turn=8),
        at(54, 56, pail, shape(oval(0, -26, 32, 8), SOOT), turn=128),
        stipple(82, 112, 10, 30, 22, FUR, 4),
    )


def bolt_to_seed(rng: Rng) -> str:
    bolt = form("M22-56L-20 6H2L-12 58 36-12H12L40-56Z", YELLOW, depth=4)
    return join(
        tube("M84 150V62M84 120L46 90", LIME, 5) + put(umbel(STRAW), (84, 66, 0, 1.45), (46, 92, -40, 0.85)),
        fan(rng, 84, 186, leaf(LIME, 21, "wavy", belly=0.6), (-70, 70, -34, 34, 0), 1),
        at(148, 92, bolt, size=1.1),
    )


def leaf_scorch(rng: Rng) -> str:
    burns = (
        patch(cloud(rng, 164, 44, 76, 72), GOLD)
        + patch(cloud(rng, 170, 36, 62, 58), CLAY)
        + patch(cloud(rng, 176, 28, 44, 42), SOOT)
    )
    holes = shape(oval(62, 112, 9) + oval(104, 150, 7), SOOT) + line(
        oval(62, 112, 11) + oval(104, 150, 9), GOLD, 3
    )
    return pivot(20, 190, bitten_leaf(GREEN, burns, holes), size=0.9) + put(
        flame(RED), (152, 72, 8, 0.62), (110, 58, -6, 0.4)
    )


SUBJECTS: dict[Drawing, str] = {
    growth_spurt: "growth spurt",
    liquid_feed: "feed tonic fertiliser fertilizer nutrient",
    break_new_ground: "dig digging till",
    strangling_roots: "strangle snare tangle",
    potting_on: "potting pot",
    repot: "repot transplant",
    wilt: "wilt wither droop",
    uproot: "uproot weeding pull",
    turn_the_heap: "heap compost mulch manure",
    second_sowing: "sowing sow",
    bone_meal: "bone",
    chop_and_drop: "chop prune pruning trim",
    take_cuttings: "cutting clone",
    cross_pollinate: "pollinate pollen pollination",
    overwater: "overwater drench soak",
    flame_weeder: "flame torch weeder",
    forced_bloom: "bloom blossom",
    ash_dressing: "ash potash",
    bolt_to_seed: "bolt",
    leaf_scorch: "scorch burn",
}
