"""The box lid: a kitchen garden at sundown, 800 by 360."""

from potager.art import invented, produce
from potager.art.botany import fan, leaf, mound, tendril
from potager.art.chance import Rng
from potager.art.clothes import shears
from potager.art.geometry import Arc, cloud, oval, seedhead, spread
from potager.art.palette import (
    BLUE,
    CREAM,
    CRIMSON,
    GREEN,
    INK,
    JADE,
    LIME,
    OLIVE,
    PEACH,
    PINE,
    PLUM,
    RED,
    SAGE,
    SKY,
    SOIL,
    TAN,
    WHITE,
    WOOD,
    mix,
    shade,
)
from potager.art.pen import (
    at,
    both,
    clipped,
    dashes,
    faded,
    form,
    join,
    line,
    marks,
    patch,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import bee, butterfly, drop, flytrap, planted, snail, toadstool
from potager.art.spires import foxglove_spire, hollyhock_spire, lupin_spire
from potager.art.vicious import flowers
from potager.art.vicious.victories import glasshouse


def _distance(rng: Rng) -> str:
    bands = ("#e9a877", "#f1bd83", "#f6d196", "#f9e2ad")
    haze = mix(SAGE, PEACH, 0.3)
    trees = join(
        cloud(rng, x, 176 + rng.wobble(14), 46, 42, 11) for x in (20, 96, 170, 250, 560, 640, 720, 790)
    )
    wisps = ((150, 54, 70), (230, 74, 44), (590, 44, 62), (680, 66, 50))
    return join(
        patch("M0 0H800V360H0Z", "#dd9276"),
        (patch(oval(400, 190, 470 - i * 85, 300 - i * 42), colour) for i, colour in enumerate(bands)),
        faded(0.2, dashes(oval(400, 190, 280), WHITE, 400, 36, 52)),
        patch(oval(400, 160, 112), "#fdf0c6"),
        (patch(cloud(rng, x, y, reach, 9, 10, 0.4), "#fbe6c0", 0.85) for x, y, reach in wisps),
        marks([(512, 46), (536, 34), (262, 40)], "q6-6 10 1q4-7 10-3", SOIL, 1.8),
        patch(trees, haze),
        patch("M0 200Q180 160 400 204Q620 168 800 196V360H0Z", mix(SAGE, OLIVE, 0.5)),
    )


def _fence(rng: Rng) -> str:
    picket = stamp(form("M-10 0V-66L0-80 10-66V0Z", CREAM, line("M-3-56v22M3-30v20", TAN, 1), depth=3))
    pickets = (at(x, 262 + rng.wobble(4), picket, turn=rng.wobble(4)) for x in range(8, 530, 28))
    return shape("M-4 204H520V213H-4ZM-4 236H520V245H-4Z", TAN) + join(pickets)


def _monster(rng: Rng) -> str:
    stem = "M400 330C440 250 330 220 352 128"
    necks = "M396 326C340 300 330 230 286 216M408 326C440 290 450 240 478 224"
    return join(
        put(tendril(GREEN), (360, 290, -66, 2.2), (440, 296, 40, 2)),
        tube(necks, GREEN, 9) + dashes(stem, INK, 30, 2, 14) + tube(stem, GREEN, 17),
        fan(rng, 402, 330, leaf(JADE, 14, "toothed"), (-52, 50, -80, 78), 1.9),
        at(284, 212, flytrap(LIME), turn=14, size=0.82, squash=-1),
        at(478, 222, flytrap(LIME), turn=-16, size=0.74),
        at(358, 126, flytrap(), turn=-8, size=1.75),
        drop(498, 128, 1),
    )


def _bramble(rng: Rng) -> str:
    """Thorns that creep in from a top corner."""
    cane = Arc((-10, 84), (190, -6), -44)
    thorn = stamp(shape("M-5 0L2-15 5 0Z", CRIMSON, 1.4))
    thorns = (
        at(*cane.point(t), thorn, turn=cane.heading(t) + 90 * (-1) ** i)
        for i, t in enumerate(spread(0.1, 0.9, 10))
    )
    foliage = leaf(shade(PINE, 0.6), 17, "toothed")
    return join(
        fan(rng, -4, -4, foliage, (104, 166, 136), 1.45),
        thorns,
        tube(cane.path, mix(PLUM, SOIL, 0.5), 6),
        (
            at(*cane.point(t), foliage, turn=turn, size=0.7)
            for t, turn in ((0.2, 150), (0.55, 128), (0.78, 112))
        ),
        at(*cane.point(0.38), flowers.rose_head(), size=0.4),
    )


def new_cover(rng: Rng) -> str:
    """A bed of invented plants, for a game that has no cover of its own."""
    kinds = (invented.new_herb, invented.new_flower, invented.new_produce, invented.new_flower)
    return clipped(
        "M0 0H800V360H0Z",
        _distance(rng),
        _fence(rng),
        shape("M-4 294Q200 272 400 288Q600 272 804 294V364H-4Z", SOIL),
        stipple(400, 326, 400, 32, 170, WOOD, 3),
        (
            planted(x, 330 + rng.wobble(8), kinds[i % len(kinds)](rng), 0.9, rng.wobble(5))
            for i, x in enumerate(range(90, 800, 155))
        ),
        at(250, 100, butterfly(BLUE, SKY), turn=20, size=0.24),
        put(bee(), (560, 96, -14, 0.8)),
    )


def vicious_gardens(rng: Rng) -> str:
    hedge = stamp(
        form(cloud(rng, 0, 0, 56, 26, 13), PINE, marks(seedhead(0, -4, 44, 16, 12), "q3 5 7 0", GREEN))
    )
    verge = stamp(fan(rng, 0, 0, leaf(shade(PINE), 12), (-60, 58, -26, 28, 0), 0.7))
    cabbage = stamp(produce.cabbage(rng))
    return clipped(
        "M0 0H800V360H0Z",
        _distance(rng),
        planted(618, 268, glasshouse(rng), 1.08),
        _fence(rng),
        scatter(hedge, [(x, 274 + rng.wobble(5)) for x in range(10, 820, 86)]),
        shape("M-4 294Q200 272 400 288Q600 272 804 294V364H-4Z", SOIL),
        stipple(400, 326, 400, 32, 170, WOOD, 3),
        put(hollyhock_spire(), (36, 300, -4, 1.3)),
        planted(112, 300, flowers.sunflower(rng), 1.02, -5),
        put(foxglove_spire(), (752, 312, 3, 1.4), (190, 306, 4, 1)),
        put(lupin_spire(), (708, 318, -6, 1), (788, 322, 6, 0.95)),
        _monster(rng),
        planted(226, 346, cabbage, 0.46) + planted(552, 338, cabbage, 0.42),
        at(292, 330, shears(RED), turn=196, size=0.42) + mound(296, 358, 34),
        planted(140, 358, produce.pumpkin(rng), 0.6),
        planted(52, 366, flowers.poppy(rng), 0.56, -6),
        planted(612, 366, produce.beetroot(rng), 0.5) + planted(656, 368, produce.turnip(rng), 0.46),
        mound(634, 362, 56),
        planted(736, 372, flowers.daffodil(rng), 0.52, 6),
        put(toadstool(), (698, 354, -8, 0.34), (350, 356, -6, 0.32)),
        at(486, 350, snail(), size=0.9),
        scatter(verge, [(x, 374) for x in (4, 90, 204, 410, 560, 796)]),
        both(_bramble(rng), axis=400),
        dashes("M600 56C586 104 574 64 552 100", SOIL, 1.4, 3, 5),
        at(530, 104, butterfly(), turn=-28, size=0.28),
        at(226, 116, butterfly(BLUE, SKY), turn=20, size=0.2),
        put(bee(), (172, 98, 10, 0.8), (700, 132, -14, 0.8)),
    )
