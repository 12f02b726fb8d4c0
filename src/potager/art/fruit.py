"""The fruit."""

from potager.art.botany import blade, blossom, fan, leaf, palmate, tendril
from potager.art.chance import Rng
from potager.art.geometry import Arc, lattice, oval, rays, seedhead, spread, star
from potager.art.palette import (
    BLUE,
    BLUSH,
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
    ORANGE,
    PALE,
    PEACH,
    PINE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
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


def strawberry(rng: Rng) -> str:
    body = "M100 66C128 52 164 66 160 102C157 136 124 180 102 189C78 181 44 138 42 102C40 68 74 52 100 66Z"
    seeds = marks(lattice(46, 88, 7, 7, 19, 15), "v3.5", light(YELLOW), 2.8)
    return join(
        fan(rng, 130, 62, leaf(PINE, 19, "toothed", belly=0.55), (-22, 88, 34), 0.92),
        tube("M100 66Q98 34 80 16M92 38Q66 26 46 42", LIME, 4),
        form(body, RED, seeds, gleam("M54 98Q54 116 66 134", 5), depth=12),
        fan(rng, 100, 62, leaf(GREEN, 12, veins=0), (-88, 88, -128, 128, 178), 0.66),
        at(38, 46, blossom(), size=0.66, turn=rng.wobble(30)),
    )


def apple(rng: Rng) -> str:
    body = (
        "M100 66C130 44 176 60 174 112C172 156 142 192 116 186Q101 180 88 186"
        "C58 192 28 154 26 110C25 62 70 44 100 66Z"
    )
    streaks = line(
        "M70 72Q50 100 60 140M84 80Q72 106 76 130M124 78Q140 98 138 126M108 86q5 14 4 28", ORANGE, 2
    )
    return join(
        form(
            body,
            RED,
            patch(oval(98, 58, 34, 20), GOLD, 0.7),
            streaks,
            stipple(104, 146, 40, 22, 18, PEACH),
            gleam("M42 110Q42 84 60 73", 7),
            depth=14,
        ),
        line("M82 68Q100 80 118 68", None, 1.8),
        put(leaf(GREEN, 17, "toothed"), (100, 46, 62 + rng.wobble(6), 1.15), (96, 42, -70, 0.75)),
        tube("M100 72Q102 42 90 20", WOOD, 5),
    )


def pear(rng: Rng) -> str:
    body = "M102 42C128 42 124 74 138 98C170 136 156 188 102 189C46 190 34 138 64 100C80 78 76 42 102 42Z"
    cheek = patch(oval(128, 146, 30, 34), ORANGE, 0.4)
    return join(
        put(leaf(PINE, 16), (106, 26, 98 + rng.wobble(6), 1.15), (104, 28, -94, 0.9)),
        form(
            body,
            mix(LIME, YELLOW, 0.55),
            cheek,
            stipple(104, 146, 44, 34, 46, WOOD),
            gleam("M60 142Q60 122 74 106M88 70q1-10 6-15", 5),
            depth=13,
        ),
        tube("M102 48Q100 28 112 12", WOOD, 5),
        line("M93 49q9 6 18 0M98 180l4 3 5-3"),
    )


def cherry(rng: Rng) -> str:
    body = "M0-28C18-42 40-28 39 0C38 24 18 36 0 36C-20 36-39 22-39-2C-39-28-18-42 0-28Z"
    one = stamp(
        form(body, CRIMSON, gleam("M-28-2Q-28-18-16-23M-26 8v1", 6), depth=9), line("M-9-24q9 7 18 0")
    )
    return join(
        put(leaf(GREEN, 15, "toothed"), (108, 26, 104 + rng.wobble(6), 1.35), (106, 26, -102, 1.15)),
        put(one, (144, 138, -10, 1), (58, 150, 10, 1.05)),
        tube("M62 126Q72 62 108 26Q132 62 140 114", LIME, 3.6),
        tube("M96 20Q110 26 122 14", WOOD, 7),
    )


def _citrus_slice(colour: str) -> str:
    return join(
        shape(oval(0, 0, 38), colour),
        patch(oval(0, 0, 33), WHITE),
        patch(oval(0, 0, 29), light(colour, 0.15)),
        line(rays(0, 0, 15, 24, range(20, 360, 40)), shade(colour), 1.6),
        line(rays(0, 0, 0, 30, range(0, 360, 40)), WHITE, 2.6),
    )


def lemon(rng: Rng) -> str:
    body = (
        "M18 104Q20 96 30 92C48 46 140 42 166 92Q180 96 181 105"
        "Q178 114 166 118C142 166 50 164 30 118Q19 114 18 104Z"
    )
    peel = form(
        body,
        YELLOW,
        stipple(108, 116, 52, 28, 50, shade(YELLOW, 1.4)),
        gleam("M48 94Q62 72 92 69", 6),
        depth=12,
    )
    return join(
        fan(rng, 140, 54, leaf(PINE, 15), (-62, 48), 1) + at(138, 52, leaf(GREEN, 13), turn=-98, size=1.5),
        pivot(100, 105, peel, turn=-32, size=0.98),
        at(146, 151, _citrus_slice(YELLOW), turn=rng.wobble(20)),
    )


def orange(rng: Rng) -> str:
    body = "M96 44C138 42 166 74 164 114C162 154 132 180 94 180C52 180 24 150 25 110C26 72 56 45 96 44Z"
    return join(
        form(
            body,
            ORANGE,
            stipple(100, 120, 58, 52, 70, shade(ORANGE, 1.3)),
            gleam("M42 106Q44 78 68 65", 7),
            depth=13,
        ),
        fan(rng, 98, 46, leaf(PINE, 16), (100, 56, -66), 1.08),
        shape(star(96, 56, 11, 5), GREEN),
        tube("M96 55Q94 36 102 20", OLIVE, 4),
        at(150, 154, _citrus_slice(ORANGE), size=0.94),
        at(36, 160, blossom(WHITE, "pointed"), size=0.62),
    )


def peach(rng: Rng) -> str:
    body = "M98 58C134 36 178 66 174 116C170 160 130 176 106 190C76 180 28 166 26 116C24 68 66 42 98 58Z"
    blush = patch(oval(136, 108, 48, 58), RED, 0.35) + patch(oval(146, 104, 30, 40), RED, 0.3)
    return join(
        form(
            body,
            PEACH,
            blush,
            stipple(84, 124, 36, 42, 44, mix(PEACH, RED, 0.5)),
            gleam("M42 112Q42 86 62 73", 6),
            depth=12,
        ),
        line("M98 58C126 84 128 146 107 186", None, 1.8),
        put(leaf(GREEN, 10, bend=12), (98, 46, 62 + rng.wobble(5), 1.3), (98, 44, -92, 1.3)),
        tube("M99 60Q98 40 90 22", WOOD, 5),
    )


def plum(rng: Rng) -> str:
    body = "M0-48C26-60 48-30 46 4C44 36 22 56 0 56C-26 56-46 32-46 0C-46-32-24-58 0-48Z"
    bloom = patch(oval(-18, -10, 20, 32), LILAC, 0.35) + gleam("M-33-6Q-32-26-20-36", 5)
    one = stamp(form(body, PLUM, bloom, depth=10), line("M0-48C18-24 18 24 4 54", None, 1.6))
    return join(
        put(leaf(GREEN, 17, "toothed"), (110, 30, 88 + rng.wobble(6), 1.15), (72, 32, -118, 1)),
        put(one, (144, 118, -14, 0.9), (72, 132, 8, 1.05)),
        tube("M79 82Q82 52 98 30Q124 44 133 75", OLIVE, 3),
        tube("M36 20Q80 40 138 16", WOOD, 7),
    )


def grape(rng: Rng) -> str:
    rows = ((174, 1), (153, 2), (131, 3), (108, 4), (85, 5), (66, 3))
    berries = [
        (100 + (i - (n - 1) / 2) * 26 + rng.wobble(3), y + rng.wobble(3)) for y, n in rows for i in range(n)
    ]
    return join(
        at(88, 62, palmate(GREEN), turn=-62, size=1.15),
        at(128, 42, tendril(), turn=48, size=1.25),
        tube("M100 60Q102 40 108 28M86 18Q108 32 134 24", WOOD, 5),
        scatter(bead(15.5, mix(PLUM, VIOLET, 0.55)), berries),
    )


def fig(rng: Rng) -> str:
    body = "M-6-62Q0-66 7-62C8-30 48-20 48 16C48 44 22 54 0 54C-24 54-48 42-48 14C-48-20-8-30-6-62Z"
    ribs = line("M-2-50C-8-20-40 0-26 44M1-40Q-8 10-2 50M4-46C12-16 36 0 26 42", light(PLUM, 0.25), 1.6)
    flesh = shape("M0-34C8-14 36-8 36 16C36 50-36 50-36 16C-36-8-8-14 0-34Z", mix(CRIMSON, PINK, 0.35), 1)
    pips = line(rays(0, 15, 8, 22, range(0, 360, 30)), BLUSH) + stipple(0, 15, 28, 24, 32, YELLOW, 2.4)
    return join(
        at(108, 112, palmate(GREEN, 0.36, 0.25), turn=14 + rng.wobble(5), size=1.7),
        at(
            62,
            126,
            form(body, PLUM, ribs, patch(oval(0, -62, 18, 22), OLIVE), gleam("M-36 10q2-14 14-24"), depth=10),
            turn=-8,
        ),
        at(
            138,
            142,
            shape(body, PLUM),
            at(0, 2, patch(body, CREAM), size=0.9),
            flesh,
            pips,
            turn=14,
            size=0.88,
        ),
    )


def _drupelets(colour: str, rows: tuple[int, ...]) -> str:
    cells = [
        ((i - (n - 1) / 2) * 15, 8 + j * 13 - abs(i - (n - 1) / 2) ** 2)
        for j, n in enumerate(rows)
        for i in range(n)
    ]
    sepals = (at(0, 0, leaf(LIME, 12, veins=0), turn=a, size=0.42) for a in (-85, 85, -135, 135))
    return stamp(scatter(bead(9.5, colour), reversed(cells)), sepals)


def raspberry(rng: Rng) -> str:
    berry = _drupelets(mix(RED, MAGENTA, 0.55), (4, 5, 4, 3, 2))
    return join(
        fan(rng, 108, 64, leaf(GREEN, 18, "toothed"), (-70, 74, 4), 0.98),
        tube("M22 30Q70 30 108 62Q136 66 146 88M100 56Q76 66 70 96", OLIVE, 3.6),
        put(berry, (146, 88, -14, 1), (70, 98, 8, 1.3)),
    )


def blackberry(rng: Rng) -> str:
    rows = (3, 4, 5, 4, 3, 2)
    cane = "M14 52Q90 4 186 40"
    return join(
        fan(rng, 128, 36, leaf(PINE, 17, "toothed"), (112, 168), 0.95),
        shape("M40 38l-4-14 14 9M76 27l2-14 9 12M150 28l9-11 2 14M56 36l8 10 2-14", CRIMSON, 1.5),
        tube(cane + "M96 28Q72 56 72 88M104 28Q134 70 142 104", mix(WOOD, PLUM, 0.4), 4),
        put(_drupelets(mix(NAVY, "#41213f", 0.7), rows), (142, 104, -12, 0.92), (72, 88, 8, 1.2)),
        at(36, 66, blossom(BLUSH), size=0.6),
    )


def blueberry(rng: Rng) -> str:
    colour = mix(BLUE, NAVY, 0.4)
    bloom = patch(oval(-8, -8, 18, 16), SKY, 0.3) + gleam("M-22-4q1-12 12-17")
    berry = stamp(
        form(oval(0, 0, 31, 28), colour, bloom),
        shape(oval(4, 4, 9, 8), light(colour, 0.2), 1),
        shape(star(4, 4, 11, 5), shade(NAVY, 2), 1.4),
    )
    return join(
        put(leaf(GREEN, 16), (96, 58, -74, 1.2), (108, 50, 84 + rng.wobble(6), 1.2), (100, 60, -24, 0.85)),
        tube("M126 14Q96 44 100 90M100 70L60 104M100 70L146 104", WOOD, 4),
        put(berry, (100, 94, 0, 0.85), (50, 116, 20, 1.08), (150, 116, -10, 1.05), (98, 154, 0, 1.2)),
    )


def gooseberry(rng: Rng) -> str:
    body = oval(0, 0, 38, 44)
    veins = line(
        "M0-44C-40-26-40 26 0 44C-16 20-16-20 0-44C14-20 14 20 0 44C38 26 38-26 0-44", light(LIME, 0.65), 2
    )
    berry = stamp(
        dashes(body, INK, 9, 0.8, 9),
        form(body, LIME, veins, gleam("M-26-8q2-14 10-21"), depth=9),
        shape("M-3 43l-3 10 6-3 6 3-3-10Z", WOOD, 1.4),
    )
    return join(
        put(palmate(PINE, 0.66, 0.5), (72, 62, -52 + rng.wobble(6), 0.95), (126, 58, 42, 0.9)),
        shape("M92 48l4-20 5 20M150 58l20 14-12-18", CREAM, 1.5),
        tube("M24 70Q90 34 178 60", WOOD, 6),
        tube("M84 52Q70 64 68 86M124 52Q140 66 142 88", OLIVE),
        put(berry, (146, 122, -8, 0.9), (64, 130, 6, 1.1)),
    )


def watermelon(rng: Rng) -> str:
    stripes = (
        "M16 84C50 22 140 22 172 84M16 84C60 54 130 54 172 84M16 84"
        "C60 92 130 92 172 84M16 84C50 134 140 134 172 84"
    )
    pips = marks([(-36, 13), (-22, 26), (-14, 11), (0, 32), (8, 14), (22, 26), (36, 12)], "v4", INK, 4)
    return join(
        at(158, 60, tendril(), turn=rng.wobble(8)),
        form(
            oval(94, 84, 78, 58),
            LIME,
            line(stripes, PINE, 9),
            dashes(stripes, PINE, 14, 4, 5),
            gleam("M36 66Q48 44 76 39", 5),
            depth=10,
        ),
        at(
            112,
            122,
            shape("M-72 0A72 66 0 0 0 72 0Z", PINE),
            patch("M-66 0A66 60 0 0 0 66 0Z", PALE),
            patch("M-59 0A59 53 0 0 0 59 0Z", mix(RED, PINK, 0.3)),
            stipple(0, 22, 44, 18, 24, PINK),
            pips,
            shape("M-72 0H72"),
            turn=-14,
        ),
    )


def pineapple(rng: Rng) -> str:
    body = "M100 78C136 78 148 108 147 138C146 172 128 190 100 190C72 190 54 172 53 138C52 108 64 78 100 78Z"
    grid = join(f"M{x} 70q44 50 110 120M{200 - x} 70q-44 50-110 120" for x in range(-44, 140, 24))
    tips = (
        (40, 62),
        (160, 62),
        (52, 32),
        (148, 32),
        (76, 14),
        (124, 14),
        (100, 7),
        (76, 48),
        (124, 48),
        (100, 42),
    )
    return join(
        (
            blade((100, 92), (x + rng.wobble(3), y), (100 - x) * 0.35, 9, PINE if i < 7 else JADE)
            for i, (x, y) in enumerate(tips)
        ),
        form(
            body,
            GOLD,
            line(grid, SOIL, 1.7),
            marks(lattice(49, 98, 5, 7, 24, 13.5), "l3-4 3 4", WOOD, 1.8),
            gleam("M64 128q0-20 12-34"),
            depth=12,
        ),
    )


def pomegranate(rng: Rng) -> str:
    body = (
        "M76 50L68 24 82 32 90 16 98 32 112 24 104 50C140 56 160 82 158 114"
        "C156 150 126 172 90 172C50 172 20 148 20 112C20 80 42 56 76 50Z"
    )
    return join(
        fan(rng, 130, 76, leaf(GREEN, 11), (18, 58), 1),
        form(
            body,
            CRIMSON,
            patch(oval(64, 92, 34, 30), ORANGE, 0.3),
            stipple(70, 130, 34, 26, 24, PINK),
            gleam("M35 108Q36 80 60 68", 6),
            depth=12,
        ),
        line("M78 53q12 5 24 0"),
        shape(oval(138, 144, 46, 44), CRIMSON) + patch(oval(138, 144, 40, 38), CREAM),
        scatter(bead(6, RED), seedhead(138, 144, 33, 31, 28)),
        scatter(bead(6, RED), [(74, 184), (58, 180)]),
    )


def redcurrant(rng: Rng) -> str:
    berry = bead(13, RED, dots([(2, 8)], INK, 3))
    art = put(palmate(GREEN), (98, 62, -52, 1.08), (108, 56, 52, 0.95))
    for arc, count in ((Arc((104, 40), (146, 158), -22), 6), (Arc((98, 40), (68, 176), 14), 8)):
        spots = [arc.point(t) for t in spread(0.36, 1, count)]
        art += tube(arc.path, LIME, 2)
        art += scatter(berry, [(x + (-1) ** i * 13 + rng.wobble(2), y) for i, (x, y) in enumerate(spots)])
    return art + tube("M100 44Q98 26 108 12", WOOD, 5)


SPECIES: dict[str, Drawing] = {
    "strawberry": strawberry,
    "apple": apple,
    "pear": pear,
    "cherry": cherry,
    "lemon": lemon,
    "orange": orange,
    "peach": peach,
    "plum": plum,
    "grape": grape,
    "fig": fig,
    "raspberry": raspberry,
    "blackberry": blackberry,
    "blueberry": blueberry,
    "gooseberry": gooseberry,
    "watermelon": watermelon,
    "pineapple": pineapple,
    "pomegranate": pomegranate,
    "redcurrant": redcurrant,
}
