"""Flowers that need a glasshouse."""

from potager.art.botany import blade, floret, leaf, mound, palmate, petal, tendril, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, around, oval, polar, rays, scalloped, spread
from potager.art.marvin.parts import DUSK, beady, flame, glance, glints, heavens
from potager.art.nabis.parts import BRUISE, flowerpot
from potager.art.palette import (
    BLUE,
    BLUSH,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LIME,
    MAGENTA,
    OLIVE,
    ORANGE,
    PALE,
    PEACH,
    PINE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SOOT,
    TEAL,
    VIOLET,
    WHITE,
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
    join,
    line,
    patch,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)


def moth_orchid(rng: Rng) -> str:
    wing = form(
        "M0 0C-10-30-46-30-45-2C-44 22-12 18 0 0Z",
        BLUSH,
        line("M0 0L-32-14M0 0L-36-2M0 0L-28 9", PINK),
        depth=3,
    )
    bloom = stamp(
        whorl(petal(PINK, "pointed"), 3),
        both(wing, axis=0),
        shape("M0-6C14-12 18 8 6 10L10 22 0 18-10 22-6 10C-18 8-14-12 0-6Z", MAGENTA, 1.6),
        shape(oval(0, 0, 4.5), YELLOW, 1.2),
    )
    strap = leaf(PINE, 13, belly=0.6, veins=0)
    return join(
        tube("M62 156C44 70 70 10 130 24Q166 34 180 64", OLIVE, 3),
        put(strap, (64, 156, -62, 0.95), (64, 156, 74, 1.2)),
        at(64, 194, flowerpot(TEAL), size=0.8),
        scatter(bead(6, PALE), [(180, 66), (168, 44)]),
        put(bloom, (54, 62, -16, 0.86), (112, 36, 6, 0.68), (132, 100, 10, 1.1)),
    )


def ghost_orchid(rng: Rng) -> str:
    sepal = stamp(shape("M0 0Q-12-30 0-62Q12-30 0 0Z", PALE), line("M0-8V-46", LIME))
    lip = (
        "M0-22C22-22 26 0 20 16C44 22 54 44 46 66Q42 84 56 92C30 92 30 72 32 60Q32 42 12 42L0 54"
        "L-12 42Q-32 42-32 60C-30 72-30 92-56 92Q-42 84-46 66C-54 44-44 22-20 16C-26 0-22-22 0-22Z"
    )
    ghost = join(
        put(sepal, *((0, -12, turn, 1.05) for turn in (-104, 104, -54, 54, 0))),
        form(lip, WHITE, depth=4),
        patch(oval(-8, -2, 4, 6) + oval(8, -2, 4, 6) + oval(0, 18, 5, 8), INK),
    )
    return join(
        heavens(
            rng, DUSK, tube("M100 90Q150 90 168 132M196 96Q150 130 150 190M168 132Q182 150 176 170", SAGE, 4)
        ),
        at(96, 88, ghost, turn=-4),
    )


def passion_flower(rng: Rng) -> str:
    angles = spread(0, 351, 40)
    corona = join(
        line(rays(0, 0, 18, 60, angles), VIOLET, 3.4),
        line(rays(0, 0, 18, 42, angles), WHITE, 3.6),
        line(rays(0, 0, 18, 32, angles), PLUM, 4),
    )
    anther = stamp(tube("M0 0V-21", LIME, 3), shape(oval(0, -23, 8, 4), YELLOW, 1.3))
    stigma = stamp(tube("M0 0V-12", PLUM, 2.4), shape(oval(0, -14, 4), PLUM, 1.3))
    return join(
        put(palmate(PINE), (58, 142, -135, 1), (142, 58, 45, 1)),
        put(tendril(), (56, 62, -70, 1.4), (144, 138, 110, 1.4)),
        at(100, 100, whorl(petal(WHITE, "pointed"), 10), size=2.05),
        at(100, 100, corona, shape(oval(0, 0, 19), PALE), whorl(anther, 5), whorl(stigma, 3)),
    )


def bat_flower(rng: Rng) -> str:
    ribs = line("M98 74L28 24M98 74L26 74M98 74L52 92", light(BRUISE, 0.35), 1.6)
    wing = form(
        "M100 70Q76 22 28 22Q10 40 6 68Q22 60 28 80Q46 72 54 96Q74 84 100 100Z", BRUISE, ribs, depth=4
    )
    whiskers = line("M94 96C54 104 30 130 28 178M96 98C66 114 52 140 56 170M98 98Q74 130 78 160", PLUM, 2.2)
    return join(
        put(leaf(PINE, 14), (100, 192, -66, 1.05), (100, 192, 66, 1.05)),
        tube("M100 192V100", OLIVE, 5) + both(whiskers, wing),
        scatter(floret(MAGENTA, 11, YELLOW), [(82, 110), (118, 110), (100, 118)]),
        form("M78 66L76 34 94 54H106L124 34 122 66C134 112 66 112 78 66Z", PLUM, depth=4),
        glance(100, 73, PLUM, 0.72, "sly") + shape("M91 89l3 9 3-8ZM103 90l3 8 3-9Z", WHITE, 1.1),
    )


def glistening_sundew(rng: Rng) -> str:
    angles = spread(-140, 140, 11)
    paddle = stamp(
        line(rays(0, 0, 14, 31, angles), CRIMSON, 2),
        scatter(bead(4, BLUSH), [polar(0, 0, 32, angle) for angle in angles]),
        form(oval(0, 0, 20), LIME, stipple(0, 0, 14, 14, 14, CRIMSON, 3.4), depth=3),
    )
    return join(
        tube("M100 184Q96 120 100 56M100 184Q80 140 44 108M100 184Q124 140 156 108", LIME, 6),
        tube(
            "M96 184Q60 178 48 164C42 150 62 146 62 158M104 184Q140 178 152 164C158 150 138 146 138 158",
            LIME,
            4,
        ),
        put(paddle, (42, 106, -44, 0.95), (158, 106, 44, 0.95), (100, 50, 0, 1.15)),
        mound() + glints((36, 40, 1.2), (166, 34, 1.4), colour=WHITE),
    )


def reeking_rafflesia(rng: Rng) -> str:
    warts = patch(
        oval(-16, -60, 5, 4) + oval(6, -68, 5, 4) + oval(20, -54, 5, 4) + oval(0, -50, 4) + oval(-22, -44, 3),
        CREAM,
    )
    lobe = stamp(form("M0 0C-62-34-42-80 0-80S62-34 0 0Z", RED, warts, depth=4))
    return join(
        at(100, 118, whorl(lobe, 5), size=0.98),
        form(oval(100, 118, 36), CRIMSON, dots(around(100, 118, 29, 29, 12), PEACH, 4), depth=4),
        shape(oval(100, 118, 22), shade(BRUISE, 2)),
        shape(scalloped(around(100, 120, 15, 14, 9), -0.7), ORANGE, 1.2),
        tube(
            "M44 56q-10-10 0-20t0-20M24 70q-8-8 0-16t0-16M156 56q10-10 0-20t0-20M176 70q8-8 0-16t0-16",
            OLIVE,
            2.4,
        ),
    )


def crane_flower(rng: Rng) -> str:
    plume = stamp(form("M0 0Q-20-44 0-92Q16-44 0 0Z", ORANGE, line("M0-8Q-4-40 0-74", YELLOW, 3), depth=3))
    return join(
        tube("M60 194Q44 150 32 140M64 194Q90 176 108 168", GREEN, 3),
        put(leaf(PINE, 14, veins=5), (46, 168, -24, 1.1), (92, 176, 66, 1.35)),
        tube("M62 192Q66 140 62 108", GREEN, 8),
        put(plume, (80, 102, -38, 0.9), (84, 102, -12, 1.02), (90, 102, 16, 1), (96, 104, 60, 0.9)),
        at(92, 104, form("M-3 0L-4-44-11-42 0-88 11-42 4-44 3 0Z", BLUE, depth=2), turn=39),
        form(
            "M56 112C52 88 80 90 110 98Q150 106 192 102C150 130 96 134 68 124Z",
            TEAL,
            line("M54 102Q66 90 110 100T192 102", MAGENTA, 9),
            depth=5,
        ),
        beady((80, 110), size=8),
    )


def flaming_bromeliad(rng: Rng) -> str:
    straps = (
        ((8, 136), 26),
        ((192, 136), -26),
        ((16, 90), 18),
        ((184, 90), -18),
        ((46, 66), 8),
        ((154, 66), -8),
    )
    bract = stamp(
        form("M0 0Q-26-6-30-40Q-4-32 4-12Z", RED, line("M-8-12Q-20-20-26-34", YELLOW, 2.4), depth=2)
    )
    tiers = ((46, 0.6), (62, 0.78), (80, 0.92), (100, 1), (120, 0.9))
    return join(
        at(100, 62, flame(), size=0.58),
        (
            blade((100, 158), tip, bend, 12, PINE) + dashes(Arc((100, 158), tip, bend).path, PALE, 7, 3, 8)
            for tip, bend in straps
        ),
        tube("M100 156V110", CRIMSON, 6),
        (at(100, y + 14, both(bract, axis=0), size=size) for y, size in tiers),
        at(100, 195, flowerpot(SOOT), size=0.85),
    )


def torch_ginger(rng: Rng) -> str:
    scale = stamp(shape("M0 8C-15 4-12-10 0-18C12-10 15 4 0 8Z", RED, 1.5), line("M-6-7L0-13 6-7", BLUSH, 2))
    rows = ((48, 1), (58, 2), (70, 3), (84, 4), (98, 3))
    return join(
        put(leaf(GREEN, 10), (100, 190, -52, 1.4), (100, 190, 52, 1.4)),
        tube("M100 192V110", OLIVE, 9) + line("M95 150l10 6M95 170l10 6"),
        at(100, 104, flame(GOLD), squash=1.25),
        put(petal(CRIMSON, "pointed"), *((100, 104, turn, 1.45) for turn in (-78, 78, -108, 108))),
        put(petal(PINK, "pointed"), (100, 104, -142, 1.05), (100, 104, 142, 1.05)),
        scatter(scale, [(100 + (i - (count - 1) / 2) * 18, y) for y, count in rows for i in range(count)]),
        glints((36, 48, 1.2), (166, 38, 1), colour=ORANGE),
    )


SUBJECTS: dict[Drawing, str] = {
    moth_orchid: "orchid",
    ghost_orchid: "",
    passion_flower: "passion passionflower",
    bat_flower: "",
    glistening_sundew: "",
    reeking_rafflesia: "rafflesia",
    crane_flower: "strelitzia",
    flaming_bromeliad: "bromeliad",
    torch_ginger: "ginger",
}
