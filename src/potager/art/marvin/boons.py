"""The good things a garden gains."""

from potager.art.botany import fan, floret, leaf, sprig, whorl
from potager.art.chance import Rng
from potager.art.fruit import apple, grape
from potager.art.geometry import Arc, around, cloud, coords, lattice, oval, rays, seedhead, spread
from potager.art.marvin.folk import fairy
from potager.art.marvin.parts import FUR, HONEY, coin, glints, hexagon, miniature, seedling, skep, wheat
from potager.art.marvin.shed import wares
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LIME,
    MAGENTA,
    OLIVE,
    ORANGE,
    PALE,
    PINE,
    PINK,
    RED,
    SOIL,
    STONE,
    STRAW,
    TAN,
    TEAL,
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
    both,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    pivot,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.produce import pumpkin
from potager.art.props import bee, lawn, snail, toadstool


def _awning(colour: str) -> str:
    scallops = "M34 22H166L186 62" + "a14.3 14 0 0 1-28.6 0" * 6 + "Z"
    stripes = patch("M56 20H78L71 62V80H43V62ZM100 20H122L129 62V80H100ZM144 20H170L190 62V80H157V62Z", WHITE)
    return form(scallops, colour, stripes, line("M14 62H186"), depth=3)


def humble_abodes(rng: Rng) -> str:
    def cottage(colour: str) -> str:
        spots = oval(-30, -92, 9, 7) + oval(2, -112, 10, 6) + oval(30, -90, 8, 7) + oval(-2, -86, 6, 4)
        return join(
            shape("M24-108v-24h13v34Z", CLAY),
            form("M-30-76C-36-40-44-14-36 0H36C44-14 36-40 30-76Z", CREAM, depth=5),
            shape("M-22 0V-26a13 13 0 0 1 26 0V0Z", TEAL) + dots([(-2, -16)], YELLOW, 4),
            shape(oval(19, -46, 10), YELLOW) + line("M9-46h20M19-56v20", None, 1.6),
            form("M-58-68C-54-104-24-126 0-126S54-104 58-68Q0-58-58-68Z", colour, patch(spots, WHITE)),
        )

    return (
        lawn(rng)
        + at(150, 174, cottage(GOLD), size=0.74, turn=4)
        + at(74, 180, cottage(RED), size=1.14)
        + tube("M110 22q-4-10 8-10t12-4", WHITE, 4)
    )


def honey_pot(rng: Rng) -> str:
    drips = shape(
        "M40 60H160V84Q146 80 144 100Q136 114 128 98Q124 84 114 88"
        "Q106 92 106 112Q96 126 88 110Q88 88 76 88Q70 104 60 96L40 84Z",
        YELLOW,
    )
    return join(
        form(
            "M60 68C18 100 24 170 64 186H136C176 170 182 100 140 68Z",
            mix(HONEY, CLAY, 0.4),
            drips,
            gleam("M46 118q-4 20 4 36", 5),
            depth=10,
        ),
        form("M52 56H148Q156 66 146 76Q100 86 54 76Q44 66 52 56Z", CREAM, depth=3)
        + shape(oval(100, 56, 48, 10), YELLOW),
        tube("M108 54L148 14", TAN, 7) + at(114, 48, tube("M-10-10h20M-14-2h28M-12 6h24", HONEY, 6), turn=44),
        shape(hexagon(100, 152, 25), CREAM)
        + at(100, 156, bee(), size=1.1)
        + at(36, 34, bee(), turn=14, size=1.3),
    )


def four_leaf_clover(rng: Rng) -> str:
    heart = stamp(
        form(
            "M0 0C-54-30-38-78 0-58C38-78 54-30 0 0Z",
            GREEN,
            line("M0-4V-50", PALE, 1.6),
            line("M-18-36Q0-18 18-36", PALE, 4),
            depth=5,
        )
    )
    return (
        tube("M100 92Q96 160 122 188", LIME, 7)
        + at(100, 88, whorl(heart, 4), turn=42, size=1.16)
        + glints((22, 160, 1.3), (178, 158, 1), (180, 20, 1))
    )


def sundial(rng: Rng) -> str:
    hours = join(
        f"M{coords(a, b)}"
        for a, b in zip(around(100, 84, 50, 18, 12), around(100, 84, 62, 24, 12), strict=True)
    )
    return join(
        at(34, 32, line(rays(0, 0, 20, 27, range(0, 360, 36)), ORANGE, 3.4), bead(15, YELLOW)),
        form("M80 110Q92 140 76 172H124Q108 140 120 110Z", STONE, line("M95 126v42M106 126v42")),
        form("M62 170H138L146 190H54Z", STONE, depth=4)
        + form("M24 84V96C24 136 176 136 176 96V84Z", STONE, depth=4),
        shape(oval(100, 84, 76, 31), YELLOW)
        + line(hours, None, 2.6)
        + patch("M76 90L150 100 128 80Z", INK, 0.35),
        form("M74 90L134 26Q120 58 128 82Z", TEAL, depth=4),
        put(leaf(GREEN, 20, veins=2), (70, 176, -50, 0.55), (80, 168, -14, 0.45), (132, 180, 56, 0.45)),
    )


def stone_wall(rng: Rng) -> str:
    def stone(x: float, y: float, rx: float, ry: float) -> str:
        colour = rng.pick((STONE, light(STONE), mix(STONE, FUR, 0.6), mix(STONE, TAN, 0.5)))
        return form(
            f"M{x - rx} {y}q-1-{ry} 9-{ry}h{2 * rx - 18}q10-1 9 {ry}t-9 {ry}h-{2 * rx - 18}q-9 1-9-{ry}Z",
            colour,
            depth=4,
        )

    courses = ((162, (44, 38, 50, 36)), (134, (26, 50, 40, 52)), (106, (46, 40, 52, 30)), (74, (24,) * 7))
    stones = (
        stone(16 + sum(row[:i]) + width // 2, y, width // 2, 18 if y < 100 else 14)
        for y, row in courses
        for i, width in enumerate(row)
    )
    return join(
        lawn(rng),
        stones,
        sprig(Arc((156, 182), (166, 108), -10), leaf(GREEN, 22, veins=1), 3, (0.42, 0.32)),
        at(66, 56, snail(), size=1.05),
        scatter(floret(PINK, 9), [(30, 174), (50, 180)]),
    )


def market_stall(rng: Rng) -> str:
    counter = form("M22 138H178V188H22Z", TAN, line("M22 155H178M22 172H178", WOOD), depth=5)
    return (
        both(tube("M30 60V140", WOOD, 7))
        + pivot(100, 136, wares(rng, 102, 116), size=0.9)
        + _awning(RED)
        + counter
        + tube("M16 138H184", WOOD, 7)
        + at(100, 165, coin(), size=0.85)
    )


def black_gold(rng: Rng) -> str:
    loam = mix(SOIL, INK, 0.75)
    return join(
        at(100, 62, seedling(LIME), size=0.9),
        form(cloud(rng, 100, 86, 52, 30, 12, 0.3), loam, stipple(100, 76, 40, 16, 14, YELLOW, 3.4), depth=3),
        form(
            "M48 100C30 140 30 176 44 186H156C170 176 170 140 152 100Z",
            TAN,
            dashes("M50 120Q40 160 50 180", WOOD, 1.6, 4, 4),
        ),
        tube("M46 98Q100 112 154 98", STRAW, 15) + at(100, 148, coin(), size=1.25),
        form(cloud(rng, 160, 180, 28, 10, 8, 0.3), loam, stipple(160, 178, 18, 5, 6, YELLOW, 3), depth=2),
        glints((28, 56, 1.6), (170, 44, 1.4), (182, 116, 1), (16, 124, 0.8)),
    )


def wishing_well(rng: Rng) -> str:
    joints = line("M36 148Q100 164 164 148M36 168Q100 184 164 168", FUR, 1.8) + marks(
        [(62, 136), (100, 140), (138, 136), (80, 156), (120, 156), (62, 174), (100, 177), (138, 174)],
        "v18",
        FUR,
        1.8,
    )
    return join(
        form("M40 124V178Q100 202 160 178V124Z", STONE, joints)
        + shape(oval(100, 124, 60, 16), light(STONE))
        + shape(oval(100, 124, 46, 9), BLUE),
        both(tube("M48 124V56", WOOD, 8))
        + tube("M48 76H168v14h12", WOOD, 5)
        + tube("M94 70v12M100 70v26M106 70v12", STRAW),
        form("M84 96H116L112 120H88Z", TAN, line("M84 104h32M84 113h32", SOIL, 2), depth=3),
        form(
            "M22 60L58 12H142L178 60Z",
            TEAL,
            marks(lattice(22, 24, 8, 3, 20, 13), "q10 12 20 0", shade(TEAL, 2), 1.6),
            depth=5,
        ),
        at(20, 108, coin(), size=0.66) + glints((182, 128, 1.1), (18, 150, 0.8), (178, 20, 0.9)),
    )


def busy_beehive(rng: Rng) -> str:
    return join(
        both(tube("M54 170L46 188", WOOD, 9))
        + at(100, 162, skep(), size=1.1)
        + tube("M24 168H176", WOOD, 10),
        put(bee(), (30, 50, -20, 1.4), (126, 122, -10, 1.2), (150, 24, 10, 1.1))
        + at(176, 74, bee(), size=1.25, squash=-1),
    )


def fairy_ring(rng: Rng) -> str:
    ring = sorted(around(100, 150, 72, 34, 9), key=lambda point: point[1])
    return join(
        form(oval(100, 150, 90, 40), GREEN, patch(oval(100, 150, 52, 20), light(YELLOW)), depth=4),
        patch(oval(100, 54, 50), WHITE, 0.6),
        (at(x, y, toadstool(), size=0.3 + (y - 116) / 460) for x, y in ring),
        miniature(100, 50, fairy(MAGENTA, GOLD), 0.52),
        glints((34, 60, 1.2), (166, 52, 1.3), (150, 86, 0.7)),
    )


def prize_marrow(rng: Rng) -> str:
    stripes = line("M-88-4Q0-50 88-8M-88 0Q0-12 88-2M-88 4Q0 28 88 2M-80 14Q0 58 80 14", PALE, 6)
    marrow = tube("M80-4q14 0 16-12", OLIVE, 9) + form(
        "M-86 2C-86-56 84-52 84-4C84 46-86 58-86 2Z", PINE, stripes, gleam("M-62-16q14-12 34-14"), depth=10
    )
    rosette = join(
        both(shape("M-14 10L-24 56-10 50-2 60 4 12Z", RED), axis=0),
        form(cloud(rng, 0, 0, 28, 28, 14), RED, depth=3),
        shape(oval(0, 0, 18), YELLOW),
        line("M-5-6l6-4V10M-5 10H7", None, 3.4),
    )
    return (
        lawn(rng)
        + at(100, 112, marrow, turn=-30)
        + at(132, 128, rosette, turn=-8)
        + glints((40, 46, 1.4), (86, 24, 0.9))
    )


def old_orchard(rng: Rng) -> str:
    tree = stamp(
        form(
            "M-24 0Q-6-20-12-50L-34-84-18-88 0-64 16-90 30-82 12-48Q8-18 26 0Z",
            WOOD,
            line("M-3-10q4-16-1-34", SOIL),
            depth=4,
        ),
        form(
            cloud(rng, 0, -112, 62, 46, 13),
            GREEN,
            marks(seedhead(0, -112, 48, 32, 10), "q4 6 9 0", PINE, 1.6),
        ),
        scatter(bead(8.5, RED), [(-40, -106), (-18, -134), (-8, -98), (18, -126), (42, -110), (22, -88)]),
    )
    return (
        lawn(rng)
        + put(tree, (42, 172, -3, 0.54), (160, 172, 3, 0.52), (100, 182, 0, 1.04))
        + scatter(bead(7, RED), [(62, 180), (140, 182)])
    )


def harvest_festival(rng: Rng) -> str:
    string = Arc((12, 22), (188, 22), 34)
    flags = (
        at(*string.point(t), shape("M-13 0H13L0 30Z", colour), turn=string.heading(t) - 90)
        for t, colour in zip(spread(0.1, 0.9, 6), (RED, YELLOW, TEAL) * 2, strict=True)
    )
    return join(
        both(tube("M12 186V16", WOOD, 5)) + line(string.path, None, 2),
        flags,
        fan(rng, 100, 168, wheat(), (-44, 44, -22, 22, 0)),
        miniature(100, 138, pumpkin(rng), 0.6),
        miniature(42, 159, apple(rng), 0.33) + miniature(160, 158, grape(rng), 0.38),
    )


def cornucopia(rng: Rng) -> str:
    bands = line("M14 62l24 2M16 92l32-12M30 126l32-30M54 154l26-54M84 170l10-70", WOOD, 2.4)
    return join(
        form("M118 78C70 104 30 88 44 46Q50 30 36 26C-8 60 4 178 118 176Z", STRAW, bands, depth=9),
        shape(oval(118, 127, 30, 50), SOIL) + tube(oval(118, 127, 30, 50), TAN, 7),
        (
            miniature(x, y - 6, crop(rng), size, turn)
            for crop, x, y, size, turn in (
                (grape, 146, 98, 0.44, -36),
                (pumpkin, 128, 150, 0.44, 0),
                (apple, 170, 166, 0.3, 10),
            )
        ),
        glints((96, 40, 1.3), (172, 40, 1)),
    )


SUBJECTS: dict[Drawing, str] = {
    humble_abodes: "abode house home cottage toadstool",
    honey_pot: "honey jar",
    four_leaf_clover: "clover shamrock luck",
    sundial: "sundial",
    stone_wall: "wall",
    market_stall: "stall market shop",
    black_gold: "mulch manure fertiliser fertilizer",
    wishing_well: "well",
    busy_beehive: "beehive hive",
    fairy_ring: "ring",
    prize_marrow: "marrow courgette zucchini",
    old_orchard: "orchard tree oak grove",
    harvest_festival: "festival fair feast",
    cornucopia: "cornucopia horn bounty",
}
