"""The flowers."""

from potager.art.botany import blade, eye, fan, leaf, mound, palmate, petal, tendril, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, around, cloud, oval, polar, rays, star
from potager.art.palette import (
    BLUE,
    CLAY,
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
    PINE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SOIL,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    both,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    put,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import sparkle
from potager.art.spires import foxglove_spire, hollyhock_spire, lupin_spire


def _stalk(rng: Rng, foliage: str, size: float = 1) -> str:
    """A curving stem with leaves, for a single large bloom."""
    side = rng.pick((-1, 1))
    stem = Arc((100 + side * 12, 191), (100, 90), -side * 20)
    return join(
        at(*stem.point(0.12), foliage, turn=side * (62 + rng.wobble(5)), size=size),
        at(*stem.point(0.3), foliage, turn=-side * (76 + rng.wobble(5)), size=size * 0.95),
        tube(stem.path, GREEN, 5),
    )


def _nodding(rng: Rng, bloom: str) -> str:
    """A round bloom turned a little aside, as it would grow."""
    return at(100, 74, bloom, turn=rng.pick((68, 112)), size=1.08, squash=0.86)


def _straps(rng: Rng, colour: str, top: float, width: float = 8) -> str:
    tips = ((30, top + 24, 24), (172, top + 18, -24), (58, top, 10), (146, top - 4, -10))
    return join(blade((100, 190), (x + rng.wobble(5), y), bend, width, colour) for x, y, bend in tips)


def rose_head(colour: str = CRIMSON) -> str:
    lit = light(colour, 0.14)
    curled = stamp(
        form("M0 0C-36-14-40-44-24-55Q-12-62-2-58Q10-66 24-56C40-44 34-12 0 0Z", colour, depth=4),
        line("M-24-47Q-12-55-2-51Q10-58 22-49", light(colour, 0.35), 2),
    )
    return stamp(
        at(0, 2, whorl(curled, 5), turn=12),
        form("M-36-14C-40-44-6-50 8-42C34-48 46-20 36 0C30 40-34 40-36-14Z", colour, depth=4),
        shape(oval(0, -16, 24, 17), shade(colour, 1.6)),
        shape("M-15-20C-10-34 16-32 16-18C12-2-14-2-15-20Z", lit),
        line("M-15-20C-6-10 10-14 7-21Q0-27-4-20", None, 1.7),
        form("M38-18C44 16 22 38-8 34C-14 6 10-4 38-18Z", lit, depth=5),
        form("M-38-20C-20-6 8-6 20 28C-10 46-44 22-38-20Z", lit, gleam("M-31-6q2 16 12 24", 3), depth=5),
    )


def rose(rng: Rng) -> str:
    thorns = shape("M100 138l-19 4 19 8ZM100 146l19 2-19 9Z", CRIMSON, 1.5)
    return (
        thorns
        + _stalk(rng, leaf(PINE, 18, "toothed"), 1.15)
        + at(100, 72, rose_head(mix(CRIMSON, RED, 0.6)), turn=rng.wobble(10))
    )


def tulip(rng: Rng) -> str:
    flames = line("M84 104Q66 80 68 50M90 100Q82 80 80 66", YELLOW, 3)
    return join(
        tube("M100 100Q94 150 100 190", LIME, 6),
        blade((100, 191), (170, 84 + rng.wobble(6)), 24, 18, JADE),
        blade((100, 191), (28, 96 + rng.wobble(6)), -22, 18, JADE),
        form("M72 60Q78 24 100 10Q124 24 130 60L100 104Z", shade(RED, 0.7), depth=4),
        form(
            "M92 112C82 70 108 34 140 22C152 66 148 116 92 112Z",
            RED,
            line("M116 102Q134 80 134 48M112 88q8-14 10-28", YELLOW, 3),
        ),
        form("M104 113C124 76 94 36 60 22C46 66 52 116 104 113Z", light(RED, 0.1), flames),
    )


def sunflower_head(rng: Rng) -> str:
    return stamp(
        at(0, 0, whorl(stamp(at(0, -24, petal(GOLD, "pointed"))), 14), turn=13),
        whorl(stamp(at(0, -22, petal(YELLOW, "pointed"))), 14, rng),
        form(
            oval(0, 0, 32),
            SOIL,
            stipple(0, 0, 29, 29, 70, GOLD, 2.2),
            patch(oval(0, 0, 11), INK, 0.5),
            depth=5,
        ),
    )


def sunflower(rng: Rng) -> str:
    return _stalk(rng, leaf(GREEN, 21, "toothed", belly=0.33), 1.2) + at(
        100, 76, sunflower_head(rng), size=1.06
    )


def poppy(rng: Rng) -> str:
    pod = form(oval(0, 0, 13, 15), SAGE, line("M-5-12q-4 12 0 24M5-12q4 12 0 24"), depth=3) + shape(
        "M-6-14l-5-7 7 2 4-4 4 4 7-2-5 7Z", OLIVE, 1.5
    )
    stamens = line(rays(0, 0, 10, 22, range(0, 360, 20))) + dots(around(0, 0, 23, 23, 18), INK, 3.6)
    return join(
        tube("M98 168Q160 160 168 104", SAGE) + at(168, 100, pod, turn=8),
        _stalk(rng, leaf(SAGE, 13, "lobed"), 1.15),
        at(
            88,
            74,
            at(0, 0, whorl(petal(RED), 5, rng), size=1.55),
            patch(star(0, 0, 30, 5), INK, 0.6),
            stamens,
            shape(oval(0, 0, 10), SAGE),
            line(rays(0, 0, 0, 8, range(0, 360, 45))),
            turn=rng.wobble(20),
        ),
    )


def daisy(rng: Rng) -> str:
    head = stamp(
        at(0, 0, whorl(stamp(at(0, -4, petal(WHITE, "strap"), squash=0.85)), 17, rng), size=1.45),
        eye(18, YELLOW),
    )
    return _stalk(rng, leaf(GREEN, 13, "wavy", belly=0.68), 1.15) + _nodding(rng, head)


def iris(rng: Rng) -> str:
    veins = line("M96 80L54 96M96 80L48 116M96 80L66 116", LILAC) + line("M94 80Q76 82 66 94", YELLOW, 5)
    colour = mix(VIOLET, BLUE, 0.4)
    return join(
        _straps(rng, JADE, 112),
        tube("M100 100V190", GREEN, 5),
        both(
            form("M100 78C70 78 48 56 58 32Q70 22 82 34Q98 50 100 78Z", LILAC, depth=4),
            form(
                "M100 76C64 62 32 84 34 116Q38 132 52 126Q66 130 72 116Q82 92 100 86Z", colour, veins, depth=5
            ),
        ),
        form(
            "M100 80C72 62 72 26 90 16Q100 4 110 16C128 26 128 62 100 80Z",
            light(LILAC, 0.25),
            line("M100 76V26M100 64L88 38M100 64l12-26", VIOLET),
            depth=5,
        ),
        form(
            "M100 78C78 86 68 118 82 134Q90 136 100 144Q110 136 118 134C132 118 122 86 100 78Z",
            colour,
            patch(oval(100, 98, 11, 18), WHITE),
            line("M100 90L86 124M100 90v44M100 90l14 34", LILAC),
            line("M100 84v20", GOLD, 5),
        ),
    )


def dahlia(rng: Rng) -> str:
    colour = mix(MAGENTA, RED, 0.25)
    layers = ((1.62, 0, 0), (1.3, 14, 0.16), (0.98, 0, 0.32), (0.66, 14, 0.48))
    rings = (
        at(100, 76, whorl(petal(light(colour, tint), "pointed"), 13), size=size, turn=turn)
        for size, turn, tint in layers
    )
    return join(_stalk(rng, leaf(PINE, 17, "toothed"), 1.15), rings, at(100, 76, eye(8)))


def foxglove(rng: Rng) -> str:
    leaves = fan(rng, 100, 184, leaf(GREEN, 13, "wavy"), (-70, 68, -42, 42), 1.3)
    return leaves + at(100, 188, foxglove_spire(), size=1.17)


def lily(rng: Rng) -> str:
    outline = "M0 0C-22-20-20-48 6-70C6-52 26-26 0 0Z"
    tepal = stamp(
        form(
            outline,
            WHITE,
            patch("M0 0Q-14-28 0-56Q12-26 0 0Z", PINK),
            stipple(0, -28, 7, 12, 8, CRIMSON, 2),
            depth=4,
        )
    )
    angles = (-70, -35, 5, 40, 80)
    return join(
        _stalk(rng, leaf(PINE, 9, veins=0, bend=10), 1.3),
        at(
            100,
            80,
            whorl(tepal, 6, rng),
            shape(star(0, 0, 13, 6), LIME, 1),
            tube(rays(0, 0, 0, 30, angles), PALE, 1),
            marks([polar(-3, 0, 32, a) for a in angles], "l7-2", CLAY, 5),
            turn=26,
        ),
    )


def daffodil(rng: Rng) -> str:
    broad = stamp(at(0, 0, petal(light(YELLOW, 0.35), "pointed"), squash=1.35))
    return join(
        _straps(rng, JADE, 104, 7),
        tube("M96 90Q104 150 100 190", GREEN, 5),
        at(96, 74, whorl(broad, 6, rng), size=1.6),
        form("M82 62Q96 50 122 56L112 106Q84 96 78 80Z", GOLD, depth=4),
        form(
            cloud(rng, 116, 82, 21, 25, 12),
            ORANGE,
            patch(oval(113, 81, 12, 15), shade(ORANGE, 1.5)),
            depth=3,
        ),
        tube("M108 80l9-5M108 80l11 3M108 80l6 9", YELLOW, 2),
    )


def pansy(rng: Rng) -> str:
    whiskers = line(rays(100, 88, 8, 34, (-100, -80, -60, 60, 80, 100, 160, 180, 200)))
    return join(
        _stalk(rng, leaf(GREEN, 17, "wavy"), 1.15),
        form("M100 88C70 50 90 8 128 12C166 18 168 66 100 88Z", PLUM),
        form("M100 88C130 44 104 6 68 14C32 24 36 70 100 88Z", VIOLET),
        both(
            form(
                "M100 88C88 44 36 44 30 80C26 116 70 122 100 88Z",
                LILAC,
                patch(cloud(rng, 80, 84, 17, 13, 8), PLUM),
                depth=5,
            )
        ),
        form(
            "M100 86C60 92 46 132 72 146Q88 152 100 145Q114 152 130 145C154 130 140 92 100 86Z",
            YELLOW,
            patch(cloud(rng, 100, 106, 20, 16, 9), PLUM),
        ),
        whiskers,
        shape(oval(100, 88, 6), ORANGE),
    )


def bluebell(rng: Rng) -> str:
    outline = (
        "M0 0C-14 2-11 22-13 28Q-16 34-21 32Q-14 42-7 34Q0 46 7 34Q14 42 21 32Q16 34 13 28C11 22 14 2 0 0Z"
    )
    bell = stamp(
        tube("M0-8V2", PINE, 1.5),
        form(
            outline,
            mix(BLUE, VIOLET, 0.35),
            line("M-4 10L-6 32M4 10L6 32", NAVY, 1),
            gleam("M-7 9l-1 10", 2),
            depth=4,
        ),
    )
    return join(
        at(
            -24,
            0,
            blade((100, 190), (36, 90), 14, 8),
            blade((100, 190), (186, 140 + rng.wobble(6)), -26, 8),
            blade((100, 190), (150, 128), -10, 7, PINE),
        ),
        tube("M76 190C58 110 56 20 114 16Q152 14 168 44", GREEN, 4),
        put(
            bell,
            (62, 92, 32, 1),
            (66, 52, 52, 0.95),
            (168, 50, -8, 0.85),
            (141, 30, 2, 1),
            (108, 24, 4, 1.05),
            (84, 70, -40, 1.1),
            (80, 106, -36, 0.95),
        ),
    )


def lupin(rng: Rng) -> str:
    hand = stamp(fan(rng, 0, 0, leaf(GREEN, 9, belly=0.6, veins=0), range(-135, 136, 45), 0.55))
    return join(
        put(lupin_spire(PINK), (102, 188, 23, 0.92)),
        put(lupin_spire(mix(VIOLET, BLUE, 0.3)), (100, 190, -7, 1.17)),
        tube("M100 190L48 160M100 190L152 164", GREEN),
        put(hand, (46, 160, -30, 1), (152, 164, 30, 0.9)),
    )


def marigold(rng: Rng) -> str:
    ruff = stamp(at(0, 0, petal(ORANGE, "frilled"), squash=0.72))
    inner = stamp(at(0, 0, petal(mix(ORANGE, YELLOW, 0.6), "frilled"), squash=0.8))
    head = stamp(
        put(whorl(ruff, 11, rng), (0, 0, 0, 1.45), (0, -2, 16, 1.15)),
        put(whorl(inner, 8), (0, -4, 0, 0.85), (0, -5, 22, 0.52)),
        at(0, -5, eye(6, CLAY)),
    )
    return _stalk(rng, leaf(PINE, 14, "lobed"), 1.25) + at(100, 74, head, squash=1.08)


def crocus(rng: Rng) -> str:
    cup = stamp(
        tube("M0 0V-46", light(LILAC, 0.6), 7),
        shape("M0-44C-30-64-20-100 0-110C20-100 30-64 0-44Z", shade(VIOLET)),
        tube("M0-70V-96M0-76L-8-94M0-76L8-94", ORANGE, 3),
        both(form("M0-40C-34-46-40-80-32-102C-12-94 4-70 0-40Z", VIOLET, depth=4), axis=0),
        form(
            "M0-38C-24-50-18-76 0-86C18-76 24-50 0-38Z",
            LILAC,
            line("M0-42V-76M0-44L-8-68M0-44L8-68", VIOLET),
            depth=4,
        ),
    )
    return join(
        _straps(rng, PINE, 110, 4),
        put(cup, (92, 186, -30, 0.98), (108, 186, 31, 0.94), (100, 186, 0, 1.56)),
        mound(),
    )


def snowdrop(rng: Rng) -> str:
    wing = form("M0 8C-22 12-34 38-28 60C-10 52 0 32 0 8Z", WHITE, depth=4)
    flower = stamp(
        shape("M-8 16L-12 46-4 44 0 47 4 44 12 46 8 16Z", LIME),
        both(wing, axis=0),
        form("M0 8C-12 18-10 34 0 40C10 34 12 18 0 8Z", WHITE, depth=3),
        form("M-8 12C-10-6 10-6 8 12Z", GREEN, depth=3),
    )
    return join(
        _straps(rng, mix(SAGE, JADE, 0.5), 118, 6),
        tube(
            "M98 186C104 110 110 14 78 14Q56 14 56 38M104 186C108 130 112 52 136 52Q152 52 152 72", GREEN, 3.4
        ),
        put(flower, (56, 38, 4, 1.3), (152, 72, -4, 1.05)),
        mound(),
    )


def cornflower(rng: Rng) -> str:
    head = stamp(
        at(0, 0, whorl(petal(BLUE, "fringed"), 10, rng), size=1.35),
        at(0, 0, whorl(petal(light(BLUE, 0.25), "fringed"), 8), size=0.8, turn=18),
        shape(oval(0, 0, 10), PLUM) + line(rays(0, 0, 4, 16, range(0, 360, 36)), shade(NAVY), 2),
    )
    return join(
        tube("M100 190Q108 130 82 80M102 180Q130 160 152 116", SAGE, 3.6),
        put(leaf(SAGE, 6, veins=0), (100, 184, -58, 1.25), (101, 160, -50, 0.9), (102, 188, 70, 1.05)),
        put(head, (152, 116, 10, 0.66), (78, 68, 0, 1.04)),
    )


def hollyhock(rng: Rng) -> str:
    leaves = put(
        palmate(GREEN, 0.85, 0.4),
        (94, 164, -72 + rng.wobble(6), 1.05),
        (110, 168, 84, 0.95),
        (108, 96, 62, 0.75),
        (94, 66, -56, 0.55),
    )
    return leaves + at(100, 190, hollyhock_spire(), size=1.17)


def wild_bloom(rng: Rng) -> str:
    """Every petal its own colour, since it stands in for any plant."""
    colours = (RED, ORANGE, YELLOW, LIME, TEAL, BLUE, VIOLET, MAGENTA)
    flame = "M0 0C-26-20-24-48-4-58Q6-64 4-72C26-54 26-22 0 0Z"
    petals = (
        at(
            0,
            0,
            form(flame, colour, shape(oval(2, -45, 5, 7), light(colour, 0.7), 1.2), depth=4),
            turn=i * 45,
        )
        for i, colour in enumerate(colours)
    )
    return join(
        put(tendril(), (96, 176, -84, 1.5)),
        _stalk(rng, leaf(TEAL, 15, "wavy", vein=YELLOW), 1.1),
        at(100, 80, petals, at(0, 0, whorl(petal(WHITE, "pointed"), 8), size=0.78, turn=22), eye(12)),
        put(sparkle(), (24, 30, 0, 1.2), (178, 36, 0, 0.9), (180, 124, 0, 1.1), (18, 112, 0, 0.7)),
    )


SPECIES: dict[str, Drawing] = {
    "rose": rose,
    "tulip": tulip,
    "sunflower": sunflower,
    "poppy": poppy,
    "daisy": daisy,
    "iris": iris,
    "dahlia": dahlia,
    "foxglove": foxglove,
    "lily": lily,
    "daffodil": daffodil,
    "pansy": pansy,
    "bluebell": bluebell,
    "lupin": lupin,
    "marigold": marigold,
    "crocus": crocus,
    "snowdrop": snowdrop,
    "cornflower": cornflower,
    "hollyhock": hollyhock,
}
