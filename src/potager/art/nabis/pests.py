"""Pests, from beetles to mould."""

from potager.art.botany import leaf, petal, whorl
from potager.art.chance import Rng
from potager.art.fruit import strawberry
from potager.art.geometry import around, cloud, lattice, oval, polar, rays, scalloped
from potager.art.marvin.parts import (
    FUR,
    beady,
    earth,
    flame,
    glance,
    miniature,
    rock,
    seedling,
    smiley,
    snarl,
)
from potager.art.nabis.parts import beetle, bitten_leaf, foliage, lily_pad, pond, roots
from potager.art.palette import (
    BLUSH,
    CLAY,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    LIME,
    OLIVE,
    ORANGE,
    PINK,
    RED,
    SAGE,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    TEAL,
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
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    pivot,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import toadstool


def _feelers(path: str) -> str:
    return both(line(path, None, 3), axis=0)


def hungry_caterpillar(rng: Rng) -> str:
    segment = stamp(
        line("M-6 16v9M6 16v9", None, 4),
        form(oval(0, 0, 20), YELLOW, line("M-3-22Q-12 0-3 22", SOOT, 7), depth=4),
    )
    return join(
        pivot(100, 100, bitten_leaf(), size=0.98),
        scatter(segment, [(30, 156), (46, 136), (58, 112), (80, 100), (104, 106), (124, 96)]),
        line("M130 48Q126 30 114 26M154 48Q160 30 172 28", None, 3) + dots([(114, 26), (172, 28)], RED, 10),
        form(oval(142, 74, 31, 29), ORANGE, depth=5)
        + glance(143, 66, ORANGE, 0.85, "sly")
        + snarl(144, 84, 0.72),
    )


def stag_beetle(rng: Rng) -> str:
    antler = form("M-6-58L-20-54C-46-74-40-104-10-116L-18-102-8-98-22-92-24-84-10-82-20-74Z", CLAY, depth=3)
    return at(
        94,
        116,
        both(antler, axis=0),
        _feelers("M-18-48L-34-54-38-64"),
        beetle(mix(WOOD, CRIMSON, 0.3), thorax=SOOT),
        turn=14,
        size=0.96,
    )


def lily_beetle(rng: Rng) -> str:
    pits = dots(lattice(-26, -4, 5, 5, 12, 13), shade(RED, 2), 2.4)
    return join(
        at(78, 78, whorl(petal(WHITE, "pointed"), 6), size=1.75)
        + at(78, 78, whorl(petal(PINK, "strap"), 6), size=0.9),
        at(122, 121, _feelers("M-6-60Q-14-84-40-86"), beetle(RED, pits), turn=-38, size=0.86),
    )


def vine_weevil(rng: Rng) -> str:
    hide = mix(SOOT, STONE, 0.2)
    grooves = line("M20 122Q60 66 124 90M24 132Q70 92 124 108M40 138Q80 116 124 124", shade(hide, 2.2), 1.8)
    return join(
        at(12, 168, leaf(GREEN, 8, "lobed", bend=0), turn=90, size=2.95),
        line(
            "M56 130L38 148 30 168M88 134L84 152 94 168M122 126"
            "L136 146 134 168M166 112L178 84 164 60M160 108L150 70 130 52",
            None,
            4.5,
        ),
        tube("M152 104Q176 112 180 144", hide, 10) + form(oval(146, 102, 20, 18), hide, depth=3),
        form(
            "M18 128C14 56 110 44 130 88Q138 110 128 128Q70 146 18 128Z",
            hide,
            grooves,
            stipple(72, 100, 42, 24, 18, GOLD, 4),
            gleam("M38 96q12-18 34-20"),
        ),
        shape(oval(152, 98, 8), WHITE) + dots([(154, 99)], None, 7) + line("M142 87l19 7", None, 3.4),
    )


def fungus_gnat(rng: Rng) -> str:
    wing = form(
        "M0 0C-26-24-20-70 0-72C20-70 20-24 0 0Z", GLASS, line("M0-4V-40L-8-62M0-40L8-62", STEEL), depth=3
    )
    return join(
        at(104, 194, toadstool(TAN), size=0.86, squash=1.3),
        line(
            "M100 80L74 92 66 122M108 82L100 98 102 112M118 80"
            "L142 94 146 122M140 50Q148 24 170 18M146 54Q164 38 186 42",
            None,
            2.8,
        ),
        put(wing, (106, 64, -62, 1.05), (110, 62, -24, 0.85)),
        form(
            "M102 62C76 56 46 70 30 92C60 96 92 90 104 78Z",
            SOOT,
            line("M56 68l6 26M76 62l5 28", STONE, 3),
            depth=3,
        ),
        form(oval(112, 68, 18, 16), SOOT, depth=3)
        + shape(oval(138, 64, 15), SOOT)
        + shape(oval(142, 62, 8), RED)
        + beady((144, 62), size=6),
    )


def whitefly(rng: Rng) -> str:
    wing = form(
        "M-2-14C-40-10-58 46-36 58C-14 66 2 30-2-14Z", WHITE, line("M-6-6Q-26 20-32 46", STONE), depth=4
    )
    fly = stamp(
        both(line("M-8-18L-30-26-36-40M-5-38Q-8-54-20-58", None, 2.6), axis=0),
        shape(oval(0, 8, 10, 32), YELLOW) + both(wing, axis=0) + shape(oval(0, -26, 16, 14), YELLOW),
        beady((-7, -28), (7, -28), size=8),
    )
    return bitten_leaf(TEAL) + put(fly, (46, 52, -24, 0.56), (160, 150, 30, 0.56), (104, 96, 12, 1.1))


def pond_snail(rng: Rng) -> str:
    whorls = line("M-44-8Q-6 10 42-26M-30-46Q0-36 26-56M-18-74Q0-68 14-80", None, 2)
    shell = form(
        "M0-108Q14-92 14-80Q28-70 26-56Q50-30 40 4C26 40-36 38-42 0Q-44-28-30-46Q-30-64-18-74Q-14-94 0-108Z",
        TAN,
        whorls,
        line("M-24 14Q4 22 30-2", CLAY, 5),
        gleam("M-26-20q2-10 8-16"),
    )
    return join(
        pond() + at(100, 166, lily_pad(), size=1.5),
        shape("M150 106L140 70 160 98ZM166 100L184 72 176 110Z", SAGE),
        form("M34 164Q90 140 136 132C132 88 186 88 182 124Q178 168 140 168Z", SAGE, depth=5)
        + smiley(160, 118, 0.7),
        at(98, 120, shell, turn=-48),
    )


def spider_mite(rng: Rng) -> str:
    spokes = range(0, 360, 45)
    web = rays(100, 100, 0, 94, spokes) + join(scalloped(around(100, 100, r, r, 8), -0.14) for r in (62, 84))
    legs = tube("M80 78L56 56 58 32M72 94L40 82 26 60M70 114L38 120 24 142M78 134L56 152 58 174", ORANGE, 5)
    return join(
        line(web, STONE, 4) + line(web, WHITE, 2.2) + both(legs),
        form(
            oval(100, 114, 36, 42),
            RED,
            patch(oval(80, 122, 10, 15) + oval(120, 122, 10, 15), shade(CRIMSON, 2)),
            stipple(100, 112, 26, 32, 12, BLUSH, 2.4),
        ),
        both(shape("M88 62Q86 46 96 42L97 60Z", WHITE, 1.5))
        + shape(oval(100, 76, 25, 19), ORANGE)
        + glance(100, 76, ORANGE, 0.75, "cross", 0),
    )


def fire_ant_nest(rng: Rng) -> str:
    ant = stamp(
        line("M-4 2L-18 14-22 26M0 2L0 16-4 27M4 2L16 14 22 26M22-14l4-16 12-2M18-14l-2-16 8-8", None, 2.8),
        form(oval(-26, -2, 18, 13), RED, line("M-30-14v26M-20-14v26", CRIMSON, 2), depth=3),
        shape(oval(0, 0, 11, 8), RED)
        + shape(oval(21, -6, 13, 12), RED)
        + shape(oval(24, -8, 5), WHITE, 1)
        + dots([(25, -8)], None, 5),
    )
    return join(
        at(100, 84, flame(), size=0.74),
        form(
            "M12 186C50 160 60 100 78 78Q100 86 122 78C140 100 150 160 188 186Q100 196 12 186Z",
            TAN,
            stipple(100, 146, 52, 38, 36, WOOD, 2.6),
        ),
        put(ant, (44, 112, -56, 0.72), (98, 156, -4, 1.15))
        + at(156, 112, ant, turn=56, size=0.72, squash=-1),
    )


def root_nematodes(rng: Rng) -> str:
    eel = stamp(tube("M-28 8q8-20 18-6t18-2t16-8", BLUSH, 7), dots([(24, -9)], None, 4))
    galls = scatter(bead(7, STRAW), [(76, 128), (124, 130), (100, 150)])
    return join(
        at(100, 102, seedling(mix(OLIVE, YELLOW, 0.4)), size=1.5),
        earth(at(100, 108, roots(STRAW), size=1.3), galls, colour=SOIL),
        put(eel, (48, 136, 20, 0.95), (92, 172, 6, 1)) + at(148, 144, eel, squash=-1, turn=-24),
    )


def grey_mould(rng: Rng) -> str:
    fuzz = cloud(rng, 120, 126, 46, 46, 16)
    pins = line(rays(120, 126, 40, 62, range(30, 200, 24)), None, 1.6) + scatter(
        bead(5, FUR), [polar(120, 126, 62, a) for a in range(30, 200, 24)]
    )
    return join(
        miniature(88, 94, strawberry(rng), 0.9) + pins,
        form(fuzz, mix(STONE, STEEL, 0.6), stipple(120, 126, 40, 40, 40, FUR, 2.6)),
        glance(120, 118, STONE, 0.95, "sly") + snarl(120, 138, 0.75),
    )


def creeping_moss(rng: Rng) -> str:
    capsule = stamp(line("M0 0Q-3-20 4-28", CLAY, 2.4), shape(oval(8, -29, 6, 4), GOLD, 1.4))
    return join(
        at(96, 178, rock(), size=2)
        + put(capsule, (60, 70, -14, 1.2), (90, 58, 0, 1.3), (118, 62, 10, 1.1), (164, 140, 14, 1)),
        put(foliage(rng, GREEN, 30, 18), (146, 126, 50, 1), (160, 166, 0, 1), (40, 174, 0, 0.85)),
        form(cloud(rng, 90, 90, 58, 32, 18), LIME, stipple(90, 90, 52, 26, 44, GREEN, 2.6))
        + glance(90, 92, LIME, 1, "sly"),
    )


SUBJECTS: dict[Drawing, str] = {
    hungry_caterpillar: "caterpillar cutworm grub larva",
    stag_beetle: "beetle scarab chafer earwig",
    lily_beetle: "",
    vine_weevil: "weevil borer",
    fungus_gnat: "gnat midge fly mosquito sawfly",
    whitefly: "whitefly moth thrip mealybug",
    pond_snail: "",
    spider_mite: "mite spider tick",
    fire_ant_nest: "ant termite anthill",
    root_nematodes: "nematode eelworm",
    grey_mould: "mould mold botrytis",
    creeping_moss: "moss lichen liverwort",
}
