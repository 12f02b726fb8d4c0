"""Weeds, fungi, and plants that sting, poison or bite."""

from potager.art.botany import blossom, fan, leaf, mound, petal, sprig, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, cloud, oval, polar, rays, seedhead
from potager.art.marvin.parts import earth, flame, glance, rock
from potager.art.nabis.parts import BRUISE
from potager.art.palette import (
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    JADE,
    LILAC,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    PALE,
    PINE,
    PINK,
    PLUM,
    RED,
    SOOT,
    STRAW,
    TAN,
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
    join,
    line,
    marks,
    patch,
    put,
    recoloured,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import bee, drop, flytrap, lawn
from potager.art.vicious.herbs import nettle


def clover_patch(rng: Rng) -> str:
    leaflet = stamp(
        form("M0 0C-32-18-22-46 0-35C22-46 32-18 0 0Z", GREEN, line("M-11-22Q0-11 11-22", PALE, 3), depth=4)
    )
    head = form(
        cloud(rng, 0, 0, 21, 23, 14), PINK, marks(seedhead(0, 2, 15, 16, 14), "v-6", MAGENTA, 2.2), depth=4
    )
    return join(
        lawn(rng)
        + tube(
            "M96 178Q60 160 46 126M104 178Q140 164 154 130"
            "M100 178V84M90 178Q52 110 46 50M110 178Q150 110 156 56",
            LIME,
        ),
        put(stamp(head), (46, 44, -10, 1), (156, 50, 12, 1)),
        put(whorl(leaflet, 3), (44, 130, -20, 0.9), (156, 134, 24, 0.9), (100, 84, 0, 1.15)),
    )


def nurse_fern(rng: Rng) -> str:
    pinna = leaf(GREEN, 12, "wavy", veins=0)
    frond = stamp(sprig(Arc((0, 0), (22, -142), -26), pinna, 8, (0.62, 0.2), start=0.3, splay=72, stem=PINE))
    crozier = tube("M100 184C90 140 84 100 88 70C94 40 126 50 118 72C112 84 98 76 104 66", LIME, 7)
    return both(at(108, 186, frond, turn=17, size=1.08)) + crozier + mound(100, 191, 54)


def stubborn_dock(rng: Rng) -> str:
    taproot = form(
        "M86 100Q88 150 104 186Q104 146 116 100Z", GOLD, line("M88 122h12M98 140h10M94 154h8"), depth=4
    )
    seeds = stamp(sprig(Arc((0, 0), (0, -80), 4), bead(6, CLAY), 4, (1.2, 0.8), start=0.6, stem=CRIMSON))
    return join(
        earth(
            put(rock(), (56, 156, 10, 0.45), (142, 160, -10, 0.5)),
            tube("M94 130L62 128M106 138L140 130", GOLD),
            taproot,
        ),
        put(seeds, (100, 96, -12, 1), (100, 96, 12, 1.05)),
        fan(rng, 100, 102, leaf(GREEN, 12, "wavy", vein=CRIMSON), (-76, 76, -42, 42), 1.55),
    )


def stinging_nettle(rng: Rng) -> str:
    sting = stamp(shape("M0 0L-4-13 3-11 0-28 12-7 5-9Z", RED, 1.4))
    return nettle(rng) + put(
        sting, (40, 62, -50, 1.3), (156, 56, 30, 1.3), (52, 176, -120, 1.1), (150, 170, 104, 1.1)
    )


def dandelion_clock(rng: Rng) -> str:
    seed = stamp(line("M0 0V-16" + rays(0, -16, 0, 10, range(-75, 76, 30))), dots([(0, 0)], WOOD, 4))
    down = form(cloud(rng, 0, 0, 56, 56, 22, 0.4), WHITE, depth=4)
    tufts = (at(*polar(0, 0, 27, a), seed, turn=a) for a in range(0, 360, 30))
    return join(
        tube("M92 190Q76 150 80 100", LIME, 5)
        + fan(rng, 92, 188, leaf(GREEN, 11, "lobed", belly=0.65), (-68, 66, 36), 1.25),
        at(78, 72, down, tufts, line(rays(0, 0, 0, 27, range(0, 360, 30)), TAN), shape(oval(0, 0, 9), TAN)),
        put(
            stamp(shape("M-11-18A11 11 0 0 1 11-18L0-15Z", WHITE, 1), seed),
            (150, 54, 30, 1.4),
            (164, 100, 56, 1.2),
        ),
    )


def fireweed(rng: Rng) -> str:
    flower = blossom(mix(MAGENTA, PINK, 0.4), "round", 4, WHITE)
    tiers = ((50, 9, 0.28), (68, 15, 0.38), (92, 22, 0.46))
    return join(
        put(flame(), (44, 186, -8, 0.6), (156, 186, 8, 0.66)),
        tube("M100 186V14", CRIMSON, 4)
        + marks([(100, y) for y in (16, 26, 36)], "m-8-4l8 7 8-7", MAGENTA, 5),
        (fan(rng, 100, y, leaf(GREEN, 7), (-66, 66), 1) for y in (140, 160)),
        (put(flower, (100 - dx, y, 20, size), (100 + dx, y, 60, size)) for y, dx, size in tiers),
        at(100, 114, flower, size=0.5, turn=45) + mound(100, 191, 78),
    )


def barrel_cactus(rng: Rng) -> str:
    ribs = line(
        "M100 56V176M92 56Q44 110 76 176M108 56Q156 110 124 176M80 58Q-4 110 52 170M120 58Q204 110 148 170",
        PINE,
        2.4,
    )
    spines = stamp(line(rays(0, 0, 1, 8, range(0, 360, 60)), light(YELLOW), 1.8))
    areoles = [(100, y) for y in (80, 108, 136)] + [
        (100 + side * dx, y)
        for dx, y in ((24, 80), (33, 108), (32, 138), (50, 88), (60, 120))
        for side in (-1, 1)
    ]
    return join(
        dashes(oval(100, 116, 72, 62), INK, 20, 1.5, 11),
        form(oval(100, 116, 70, 60), JADE, ribs, scatter(spines, areoles), depth=10),
        form(
            "M36 156Q100 168 164 156L152 188Q100 196 48 188Z",
            CLAY,
            line("M44 172l14 8 14-6 14 8 14-7 14 7 14-8 14 6 14-8", CREAM, 2.4),
            depth=4,
        ),
        fan(rng, 100, 62, petal(RED, "pointed"), (-70, 70, -36, 36, 0), 1.15)
        + dots([(92, 54), (100, 50), (108, 54)], YELLOW, 7),
    )


def inkcap(rng: Rng) -> str:
    drips = patch("M-40-76Q-20-90 0-82T40-78V-40H-40Z", SOOT)
    cap = (
        "M-32-62C-34-110-24-150 0-150S34-110 32-62Q28-46 23-64"
        "Q16-70 12-56Q8-44 4-64Q-6-70-12-60Q-18-40-22-64Q-28-54-32-62Z"
    )
    one = stamp(
        form("M-7-70L-10 0H10L7-70Z", CREAM, depth=4),
        form(
            cap,
            WHITE,
            marks(seedhead(-3, -112, 19, 22, 11), "q3 6 7 0", WOOD, 1.6),
            patch(oval(0, -150, 15, 10), TAN),
            drips,
        ),
    )
    ink = recoloured(drop(62, 150, 1.1) + drop(116, 156, 0.9), lambda _: SOOT)
    return (
        put(one, (148, 184, 12, 0.7), (88, 184, -3, 1.14), (38, 186, -14, 0.42)) + ink + mound(100, 191, 76)
    )


def deadly_nightshade(rng: Rng) -> str:
    berry = stamp(at(0, 0, whorl(petal(LIME, "pointed"), 5), size=0.78), bead(18, mix(SOOT, NAVY, 0.3)))
    bell = stamp(
        form(
            "M-8 0C-20 10-14 30-24 42L-10 40 0 50 10 40 24 42C14 30 20 10 8 0Z",
            PLUM,
            line("M0 10V42M-8 12L-10 36", LILAC),
            depth=4,
        ),
        shape("M-13 12L-9-3H9L13 12 5 7 0 15-5 7Z", GREEN, 1.5),
    )
    return join(
        tube("M84 192C110 140 80 80 110 40Q140 20 158 56M96 130L52 122M98 150L142 150", OLIVE, 4),
        put(leaf(PINE, 17), (98, 84, -58, 1.4), (108, 44, -50, 0.85), (96, 120, 66, 0.9)),
        at(158, 54, bell, turn=-10, size=1.1) + put(berry, (48, 128, 0, 1.15), (144, 154, 30, 1.1)),
    )


def pitcher_plant(rng: Rng) -> str:
    veins = line(
        "M-12-110Q-8-50-2 0M12-110Q8-50 2 0M0-104V-30M-22-92l10 8 12-8 12 8 10-8M-18-66l9 8 9-8 9 8 9-8",
        CRIMSON,
        1.8,
    )
    pitcher = stamp(
        form(
            "M-10-116C-42-134-20-158 0-166C20-158 42-134 10-116Z",
            mix(CRIMSON, PLUM, 0.4),
            line(rays(0, -116, 0, 36, (-28, 0, 28)), PINK),
            depth=4,
        ),
        form("M-24-112C-26-70-10-50-5 0H5C10-50 26-70 24-112Z", LIME, veins, depth=6),
        shape(oval(0, -112, 23, 9), INK) + tube(oval(0, -112, 23, 9), RED, 3.4),
    )
    return put(pitcher, (82, 186, -22, 0.82), (118, 186, 22, 0.86), (100, 188, 0, 1.08)) + mound(100, 192, 52)


def venus_flytrap(rng: Rng) -> str:
    return join(
        tube("M100 184C110 140 50 120 74 74M104 184Q110 150 132 142", GREEN, 8),
        fan(rng, 100, 186, leaf(JADE, 14, "toothed"), (-74, 76, -44), 1.2),
        at(76, 76, flytrap(), turn=-6, size=1.15) + at(134, 142, flytrap(LIME), turn=-10, size=0.6),
        at(178, 62, bee(), squash=-1) + mound(100, 192, 44),
    )


def mandrake(rng: Rng) -> str:
    body = (
        "M100 62C140 62 146 100 134 130C128 150 140 170 152 188C124 182 112 166 100 152"
        "C90 168 76 184 50 188C62 170 72 150 66 130C54 100 60 62 100 62Z"
    )
    return join(
        fan(rng, 100, 68, leaf(PINE, 16, "wavy"), (-66, 66, -32, 32, 0), 1.02),
        both(tube("M68 122Q38 124 30 98M31 102L18 96M31 100L36 86", TAN, 5.5)),
        form(body, TAN, line("M72 144h14M116 150h14M68 168l10 3M124 170l10-2M84 72h20", WOOD, 1.8), depth=8),
        glance(100, 94, TAN, 1, "cross", 0)
        + shape(oval(100, 124, 13, 14), INK)
        + patch(oval(100, 131, 8, 5), PINK),
        at(100, 52, blossom(LILAC, "pointed"), size=0.4),
    )


def corpse_flower(rng: Rng) -> str:
    maroon = mix(CRIMSON, BRUISE, 0.5)
    pleats = line(rays(100, 210, 30, 130, range(-36, 37, 9)), shade(LIME, 2))
    return join(
        form(
            cloud(rng, 100, 104, 78, 26, 18, 0.4),
            maroon,
            line(rays(100, 128, 10, 80, range(-80, 81, 16)), MAGENTA),
            depth=3,
        ),
        form(
            "M80 130C80 90 92 50 104 6C112 50 122 90 120 130Z",
            mix(STRAW, OLIVE, 0.4),
            line("M98 30q-5 30-4 60", TAN),
        ),
        form(
            "M24 108Q100 140 176 108C150 136 134 140 130 164Q126 184 100 184T70 164C66 140 50 136 24 108Z",
            mix(LIME, PALE, 0.5),
            pleats,
            line("M24 110Q100 142 176 110", maroon, 16),
        ),
        both(line("M52 68q-10-10 0-20t0-20M28 74q-7-7 0-14t0-14", OLIVE, 3.4)) + mound(100, 192, 52),
    )


SUBJECTS: dict[Drawing, str] = {
    clover_patch: "clover shamrock trefoil",
    nurse_fern: "fern bracken frond",
    stubborn_dock: "dock weed taproot",
    stinging_nettle: "",
    dandelion_clock: "dandelion",
    fireweed: "fireweed willowherb",
    barrel_cactus: "cactus cacti succulent",
    inkcap: "inkcap mushroom toadstool fungus",
    deadly_nightshade: "nightshade belladonna",
    pitcher_plant: "pitcher",
    venus_flytrap: "flytrap sundew",
    mandrake: "mandrake ginseng",
    corpse_flower: "arum",
}
