"""The herbs. All are green leaves, so each has its own pot, tie or flower to be known by."""

from potager.art.botany import blade, fan, floret, frond, leaf, mound, palmate, petal, sprig, umbel, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, Point, cloud, oval, seedhead, star
from potager.art.palette import (
    BLUE,
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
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
    SAGE,
    SKY,
    STEEL,
    STONE,
    TAN,
    TEAL,
    VIOLET,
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
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import bow, pot, twine


def _stems(rng: Rng, root: Point, *tips: Point) -> list[Arc]:
    """Stalks that lean away from one another."""
    return [Arc(root, (x + rng.wobble(3), y + rng.wobble(2)), (root[0] - x) * 0.25) for x, y in tips]


def _cut_ends(colour: str = LIME) -> str:
    return tube("M100 152L86 188M100 152L96 191M100 152L106 190M100 152L115 186", colour, 3)


def basil(rng: Rng) -> str:
    glossy = stamp(leaf(mix(GREEN, LIME, 0.3), 21, veins=3), gleam("M-13-20q-2 -10 4-20", 2.5))
    return join(
        tube("M100 146V50", LIME, 5),
        fan(rng, 100, 100, leaf(PINE, 21, veins=3), (-44, 44), 1.3),
        pot(),
        fan(rng, 100, 120, glossy, (-84, 80), 1.3),
        fan(rng, 100, 64, glossy, (-2,), 0.9),
        fan(rng, 100, 72, glossy, (-62, 58), 0.8),
        fan(rng, 100, 80, glossy, (-140, 136), 0.66),
    )


def mint(rng: Rng) -> str:
    crinkled = leaf(mix(JADE, LIME, 0.2), 19, "toothed")
    cup = form(
        "M56 136Q100 144 144 136C144 166 130 184 100 184C70 184 56 166 56 136Z",
        WHITE,
        line("M56 146Q100 155 144 146", BLUE, 4),
        scatter(floret(BLUE, 7), [(78, 164), (100, 169), (122, 164)]),
    )
    return join(
        (
            sprig(arc, crinkled, 2, (0.62, 0.5), start=0.55, splay=62)
            for arc in _stems(rng, (100, 146), (46, 78), (154, 78))
        ),
        sprig(Arc((100, 146), (100, 42), 4), crinkled, 3, (0.8, 0.55), start=0.3, splay=60),
        shape("M50 181Q100 176 150 181Q140 193 100 193Q60 193 50 181Z", SKY),
        tube("M140 146C170 136 168 170 132 170", WHITE, 5),
        cup,
    )


def sage(rng: Rng) -> str:
    def felted(colour: str) -> str:
        return stamp(
            tube("M0 0V-22", SAGE, 2),
            at(
                0,
                -16,
                leaf(colour, 12, belly=0.52, veins=5),
                stipple(1, -30, 8, 20, 16, light(colour, 0.6), 1.2),
            ),
        )

    return join(
        _cut_ends(SAGE),
        fan(rng, 100, 150, felted(mix(SAGE, VIOLET, 0.4)), (-30, 28), 1.75),
        fan(rng, 100, 150, felted(SAGE), (-2,), 1.85),
        fan(rng, 100, 152, felted(light(SAGE, 0.15)), (-58, 56, -18, 18), 1.28),
        at(100, 156, twine()),
    )


def thyme(rng: Rng) -> str:
    tiny = stamp(shape("M0 0C-7-4-5-12 0-15C5-12 7-4 0 0Z", GREEN, 1.3))
    shoot = stamp(
        sprig(Arc((0, 0), (4, -92), -8), tiny, 6, (1, 0.8), stem=WOOD),
        scatter(floret(PINK, 5, WHITE), [(-1, -100), (9, -101), (4, -108)]),
    )
    bowl = form(
        "M44 148Q100 156 156 148Q152 180 126 184L128 190H72L74 184Q48 180 44 148Z",
        STONE,
        line("M50 162l10 8 10-6 10 8 10-6 10 7 10-7 10 6 10-8 10 6 10-8", TEAL, 3),
    )
    return join(
        (
            at(100 + a * 0.3, 156, shoot, turn=a + rng.wobble(3), size=1.26 - abs(a) / 120)
            for a in (-58, 54, -38, 35, -19, 16, -2)
        ),
        bowl,
    )


def rosemary(rng: Rng) -> str:
    needle = stamp(shape("M0 0Q-6-14 0-28Q5-14 0 0Z", mix(PINE, TEAL, 0.35), 1.3), line("M-1-6V-20", SAGE, 1))
    flowers = scatter(floret(mix(SKY, BLUE, 0.4), 7, WHITE), [(-8, -104), (8, -78), (-7, -56)])
    shoot = stamp(
        sprig(Arc((0, 0), (2, -122), -8), needle, 10, (1.05, 0.75), start=0.2, splay=42, stem=WOOD), flowers
    )
    return join(
        _cut_ends(WOOD),
        fan(rng, 100, 158, shoot, (-32, 32), 0.95),
        at(100, 158, shoot, size=1.04),
        at(100, 160, twine()),
    )


def parsley(rng: Rng) -> str:
    def curl(colour: str) -> str:
        frill = stamp(
            form(
                cloud(rng, 0, 0, 12, 11, 9, 0.9),
                colour,
                line("M0 8V-5M0 4l-6-6M0 4l6-6", shade(colour, 2), 1),
                depth=3,
            )
        )
        return stamp(scatter(frill, [(0, -14), (-15, 2), (15, 2)]))

    back, front = (
        [(40, 84), (62, 46), (100, 32), (138, 46), (160, 84)],
        [(80, 72), (122, 74), (62, 110), (138, 110), (100, 102)],
    )
    return join(
        _cut_ends(),
        tube(join(arc.path for arc in _stems(rng, (100, 156), *back, *front)), LIME, 2.4),
        scatter(curl(mix(PINE, GREEN, 0.5)), back),
        scatter(curl(mix(GREEN, LIME, 0.5)), front),
        at(100, 154, bow(RED), size=0.9),
    )


def dill(rng: Rng) -> str:
    stems = _stems(rng, (100, 190), (54, 96), (148, 92), (100, 58))
    return join(
        fan(rng, 100, 186, frond(JADE), (-62, 62, -30, 30), 1.3),
        tube(join(arc.path for arc in stems), LIME, 3),
        (
            at(*arc.tip, umbel(YELLOW), turn=arc.heading(1) * 0.6, size=size)
            for arc, size in zip(stems, (0.95, 0.95, 1.18), strict=True)
        ),
    )


def chives(rng: Rng) -> str:
    puff = stamp(
        form(
            cloud(rng, 0, 0, 16, 15, 14, 0.8),
            mix(LILAC, MAGENTA, 0.35),
            marks(seedhead(0, 2, 12, 11, 12), "l1-4", PLUM),
            depth=4,
        )
    )
    heads = _stems(rng, (100, 150), (52, 52), (148, 46), (98, 28), (122, 76))
    return join(
        (
            blade(
                (100 + dx * 0.3, 150),
                (100 + dx, 30 + abs(dx) * 0.7 + rng.wobble(10)),
                -dx * 0.3,
                3.6,
                rng.pick((GREEN, JADE)),
            )
            for dx in range(-78, 79, 13)
        ),
        tube(join(arc.path for arc in heads), LIME, 2.6),
        scatter(puff, [arc.tip for arc in heads]),
        pot(BLUE, dots([(84, 170), (100, 180), (116, 170)], WHITE, 6)),
    )


def lavender(rng: Rng) -> str:
    bud = stamp(shape("M0 0C-7-4-5-12 0-14C5-12 7-4 0 0Z", VIOLET, 1.2))
    tier = stamp(put(bud, (0, 0, -48, 1), (0, 0, 48, 1)), shape(oval(0, -4, 3.6, 5), LILAC, 1.1))
    spike = stamp(
        tube("M0 0V-120", SAGE, 1.8),
        at(0, -128, bud),
        (
            at(0, y, tier, size=size)
            for y, size in ((-124, 0.75), (-114, 0.9), (-103, 1), (-92, 1), (-78, 0.9))
        ),
    )
    return join(
        _cut_ends(SAGE),
        fan(rng, 100, 154, leaf(SAGE, 5, veins=0), (-66, 66, -48, 48), 1),
        fan(rng, 100, 154, spike, (-35, 35, -18, 18, 0), 1),
        fan(rng, 100, 154, spike, (-10, 10), 0.74),
        at(100, 154, bow(GOLD), size=0.95),
    )


def oregano(rng: Rng) -> str:
    rounded = leaf(mix(OLIVE, LIME, 0.5), 23, veins=2)
    flowers = stamp(scatter(floret(MAGENTA, 6, BLUSH), seedhead(0, -10, 13, 8, 7)))
    stems = _stems(rng, (100, 146), (40, 62), (160, 62), (100, 34))
    label = (
        patch("M60 150h80v28H60Z", RED)
        + shape(oval(100, 165, 15, 9), CREAM, 1.2)
        + at(91, 168, rounded, turn=70, size=0.3)
    )
    return join(
        (sprig(arc, rounded, 4, (0.48, 0.3), splay=70, stem=CLAY) + at(*arc.tip, flowers) for arc in stems),
        form(
            "M70 138Q100 144 130 138V187Q100 195 70 187Z",
            STEEL,
            label,
            line("M70 144q30 6 60 0M70 182q30 7 60 0"),
            gleam("M77 148v32", 3),
        ),
    )


def coriander(rng: Rng) -> str:
    stems = _stems(rng, (100, 180), (60, 108), (140, 108), (70, 66), (132, 64), (100, 54), (100, 108))
    lobed = palmate(mix(GREEN, JADE, 0.4), 0.42, 0.55)
    jar = "M80 130H120V138Q134 144 132 160V182Q132 191 100 191Q68 191 68 182V160Q66 144 80 138Z"
    return join(
        patch(jar, GLASS) + patch("M68 156H132V184Q100 196 68 184Z", SKY),
        tube(join(arc.path for arc in stems), LIME, 2),
        (at(*arc.tip, lobed, turn=arc.heading(1) * 1.3, size=0.76) for arc in stems),
        shape(jar) + gleam("M76 154v24") + tube("M79 132H121", GLASS, 4),
        scatter(bead(5, TAN), [(146, 186), (158, 183), (54, 186)]),
    )


def fennel(rng: Rng) -> str:
    tips = ((62, 76, -34), (138, 76, 34), (86, 66, -10), (114, 66, 12))
    return join(
        (fan(rng, x, y, frond(GREEN), (turn - 22, turn + 18), 0.9) for x, y, turn in tips),
        (tube(f"M{(x + 100) / 2:g} 140Q{(x + 100) / 2:g} 104 {x} {y}", LIME, 9) for x, y, _ in tips),
        form("M80 112H120C150 160 130 186 100 186C70 186 50 160 80 112Z", light(PALE), depth=4),
        form(
            "M130 106C130 128 150 140 146 164C140 196 84 194 72 178C96 160 114 140 118 104Z",
            light(PALE, 0.6),
            line("M125 118C130 150 130 170 110 186", LIME),
        ),
        form(
            "M70 106C70 128 50 140 54 164C60 194 104 194 120 186C106 156 86 140 82 104Z",
            WHITE,
            line("M76 116C70 150 66 168 84 186M80 134q4 30 20 52", LIME),
        ),
    )


def chamomile(rng: Rng) -> str:
    skirt = join(
        at(0, 0, petal(WHITE, "strap"), turn=a, size=0.68) for a in (-88, 88, -114, 114, -140, 140, -166, 166)
    )
    head = stamp(
        skirt, form("M-12 2C-14-18 14-18 12 2Q0 8-12 2Z", YELLOW, stipple(0, -4, 8, 6, 9, CLAY, 1.4), depth=3)
    )
    stems = _stems(rng, (100, 156), (56, 46), (146, 48), (100, 24), (38, 94), (162, 96), (100, 80))
    return join(
        _cut_ends(),
        fan(rng, 100, 156, frond(LIME), (-66, 66, -24, 24), 0.95),
        tube(join(arc.path for arc in stems), GREEN, 2),
        (at(*arc.tip, head, turn=arc.heading(1) * 0.5) for arc in stems),
        at(100, 156, bow(BLUE), size=0.8),
    )


def borage(rng: Rng) -> str:
    flower = stamp(
        at(0, 0, whorl(leaf(mix(WOOD, PLUM, 0.5), 7, veins=0), 5), turn=36, size=0.52),
        whorl(petal(BLUE, "pointed"), 5),
        shape(oval(0, 0, 9), WHITE, 1.2) + shape(star(0, 0, 8, 5), INK),
    )
    stems = "M100 190Q92 120 62 66M98 160Q110 100 142 104M96 140Q96 30 136 24Q156 24 160 40"
    stalk = mix(SAGE, LIME, 0.4)
    return join(
        fan(
            rng,
            100,
            186,
            stamp(leaf(mix(SAGE, GREEN, 0.5), 19, "wavy"), stipple(0, -28, 13, 20, 18, WHITE, 1.2)),
            (-58, 58, -26),
            1.25,
        ),
        dashes(stems, stalk, 13, 0.9, 4) + tube(stems, stalk, 4),
        put(leaf(PINK, 19, veins=0), (160, 38, 170, 0.42), (138, 26, 186, 0.42)),
        put(flower, (58, 60, rng.wobble(20), 1.1), (144, 104, 24, 0.92)),
    )


def bay(rng: Rng) -> str:
    glossy = leaf(mix(PINE, OLIVE, 0.2), 14, vein=LIME, veins=3)
    bough = sprig(
        Arc((100, 172), (64, 50), -78 + rng.wobble(3)),
        glossy,
        5,
        (0.72, 0.6),
        start=0.16,
        splay=32,
        stem=WOOD,
    )
    return both(bough, scatter(bead(6, NAVY), [(52, 134), (40, 96), (72, 156)])) + at(
        100, 166, bow(CRIMSON), size=0.85
    )


def tarragon(rng: Rng) -> str:
    narrow = leaf(LIME, 6, veins=0, bend=12)
    bottle = "M91 116H109V134C132 142 136 160 132 184Q100 196 68 184C64 160 68 142 91 134Z"
    return join(
        (
            sprig(arc, narrow, 6, (0.8, 0.6), start=0.25, splay=40, paired=False, stem=OLIVE)
            for arc in _stems(rng, (100, 126), (52, 62), (146, 58), (100, 44))
        ),
        form(
            bottle,
            mix(GOLD, CLAY, 0.4),
            shape(oval(100, 165, 18, 13), CREAM, 1.2),
            at(88, 170, narrow, turn=58, size=0.42),
            gleam("M74 164q0-14 12-21", 3),
        ),
        tube("M90 117H110", GOLD, 4),
    )


def sorrel(rng: Rng) -> str:
    def spear(colour: str) -> str:
        return stamp(tube("M0 0V-26", CRIMSON, 2), at(0, -22, leaf(colour, 15, belly=0.3, vein=CRIMSON)))

    seeds = stamp(
        tube("M0 0V-160", CLAY, 1.6), scatter(bead(4, RED), [((-1) ** i * 4, -164 + i * 6) for i in range(8)])
    )
    return join(
        fan(rng, 100, 184, seeds, (-17, 18)),
        fan(rng, 100, 184, spear(mix(GREEN, LIME, 0.5)), (-32, 30, -2), 1.7),
        fan(rng, 100, 184, spear(light(LIME, 0.2)), (-62, 60, -16, 20), 1.12),
        mound(reach=42),
    )


def nettle(rng: Rng) -> str:
    jagged = leaf(shade(GREEN, 0.5), 18, "toothed", belly=0.3, bend=12, vein=PALE)
    stem = Arc((84, 190), (116, 44), -26)
    catkins = stamp(
        tube("M0 0q-14 6-14 30M0 0q16 6 18 28", OLIVE, 1),
        dashes("M0 0q-14 6-14 30M0 0q16 6 18 28", LIME, 6, 3, 2),
    )
    pair = stamp(tube("M-12-5L0 0 12-5", OLIVE, 2), both(at(10, -5, jagged, turn=72), axis=0), catkins)
    return join(
        dashes(stem.path, INK, 16, 0.8, 6) + tube(stem.path, OLIVE, 5),
        (
            at(*stem.point(t), pair, turn=stem.heading(t) + rng.wobble(5), size=size)
            for t, size in ((0.28, 1.1), (0.62, 1.05), (0.92, 0.7))
        ),
        at(*stem.tip, jagged, turn=14, size=0.6),
    )


SPECIES: dict[str, Drawing] = {
    "basil": basil,
    "mint": mint,
    "sage": sage,
    "thyme": thyme,
    "rosemary": rosemary,
    "parsley": parsley,
    "dill": dill,
    "chives": chives,
    "lavender": lavender,
    "oregano": oregano,
    "coriander": coriander,
    "fennel": fennel,
    "chamomile": chamomile,
    "borage": borage,
    "bay": bay,
    "tarragon": tarragon,
    "sorrel": sorrel,
    "nettle": nettle,
}
