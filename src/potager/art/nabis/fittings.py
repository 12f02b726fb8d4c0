"""What an old glasshouse is fitted out with."""

from potager.art.botany import blossom, fan, floret, leaf
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval, rays, scalloped, spread
from potager.art.marvin.parts import flame, puff
from potager.art.nabis.parts import beetle, flowerpot, heart_leaf
from potager.art.palette import (
    BLUE,
    CLAY,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    JADE,
    LIME,
    OLIVE,
    PALE,
    PEACH,
    PINK,
    PLUM,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    WHITE,
    WOOD,
    light,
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
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)


def moss_pole(rng: Rng) -> str:
    moss = stipple(100, 86, 15, 70, 46, PALE, 2.6)
    outline = [(84, y) for y in spread(150, 22, 9)] + [(100, 12)] + [(116, y) for y in spread(22, 150, 9)]
    return join(
        form(scalloped(outline, 0.3), OLIVE, moss, depth=5),
        line("M83 40l34 8M83 76l34 8M83 112l34 8", STRAW, 2.4),
        tube("M84 150Q122 140 118 122M82 108Q120 98 118 78M82 64Q116 56 118 38", LIME, 4),
        put(
            heart_leaf(JADE),
            (120, 124, 84, 1),
            (80, 108, -96, 1.1),
            (120, 80, 70, 0.95),
            (80, 64, -70, 0.9),
            (120, 38, 58, 0.66),
        ),
        at(100, 195, flowerpot(), size=0.9),
    )


def travelling_case(rng: Rng) -> str:
    house = "M28 156V86L62 40H138L172 86V156Z"
    return join(
        tube("M82 40C80 12 120 12 118 40", GOLD, 5),
        form(house, GLASS, depth=4),
        fan(rng, 100, 160, leaf(GREEN, 11, "lobed"), (-52, 52, -26, 26, 0), 1.3),
        at(100, 104, blossom(PINK), size=0.46),
        gleam("M38 120l18-22M38 136l22-28M92 70l16-20", 3.4),
        tube("M28 86H172M70 156V86L80 40M130 156V86L120 40", WOOD, 3) + tube(house, WOOD, 6),
        form("M20 152H180V188H20Z", WOOD, line("M20 170H180"), depth=5),
        both(shape("M42 152h12v36H42Z", GOLD))
        + shape("M90 158h20v20H90Z", GOLD)
        + line("M100 165v7", None, 3.4),
    )


def flower_press(rng: Rng) -> str:
    board = stamp(form("M14 0L50-56H150L186 0V12H14Z", TAN, depth=3), line("M14 0H186", None, 1.8))
    nut = stamp(
        tube("M0 0V-24", STEEL, 4),
        shape("M-6 0C-22-6-22-26-12-22L-4-10H4L12-22C22-26 22-6 6 0Z", GOLD, 1.7),
    )
    return join(
        at(0, 162, board),
        shape("M24 112H176V162H24Z", WHITE)
        + line("M24 130H176M24 152H176", PEACH, 5)
        + line("M24 122H176M24 142H176"),
        tube("M38 116V162M162 116V162", STEEL, 5),
        form("M14 106L46 40H154L186 106V118H14Z", TAN, line("M14 106H186", None, 1.8), depth=3),
        put(leaf(GREEN), (100, 76, -96, 0.72), (100, 76, 96, 0.72)) + at(100, 74, blossom(BLUE), size=0.6),
        put(nut, (56, 50, 0, 0.85), (144, 50, 0, 0.85), (38, 100, 0, 1), (162, 100, 0, 1)),
        tube("M86 142Q94 150 106 164", GREEN, 3) + at(110, 168, blossom(PINK, "strap", 10), size=0.6),
    )


def old_boiler(rng: Rng) -> str:
    iron = mix(SOOT, STEEL, 0.25)
    rivets = dots([(x, y) for y in (84, 172) for x in range(54, 140, 14)], GOLD, 4)
    return join(
        put(puff(STONE), (152, 28, 0, 0.42)),
        tube("M104 60V34Q104 24 116 24", SOOT, 15) + tube("M140 112H166Q174 112 174 122V186", CLAY, 9),
        line("M174 146h-14", None, 4) + tube("M158 134v24", RED, 4),
        shape("M52 178l-6 14h18l6-14ZM140 178l6 14h-18l-6-14Z", SOOT),
        form(
            "M44 180V84C44 40 148 40 148 84V180Z",
            iron,
            line("M44 77H148M44 91H148M44 165H148"),
            rivets,
            gleam("M54 104v46"),
            depth=9,
        ),
        form(
            "M68 158V126C68 96 124 96 124 126V158Z",
            shade(CRIMSON, 2),
            at(96, 164, flame(), size=0.6),
            line("M82 100v60M96 100v60M110 100v60", None, 2.6),
            depth=0,
        ),
        shape(oval(46, 60, 22), GOLD) + shape(oval(46, 60, 16), WHITE),
        line(rays(46, 60, 11, 14, spread(-110, 110, 6))) + line("M46 60l10-6", RED, 3),
    )


def rusty_machete(rng: Rng) -> str:
    rust = patch(cloud(rng, -6, -62, 13, 16, 7) + cloud(rng, -8, 6, 9, 18, 7), CLAY) + stipple(
        0, -30, 10, 18, 10, CLAY, 3
    )
    steel = "M-12 44L-16-70Q-16-94-26-112C10-104 28-76 24-48l-7 4 6 5Q18 0 12 44Z"
    machete = join(
        form(steel, STEEL, line("M-14-104C20-84 22-60 8 44", WHITE, 4), rust, depth=3),
        form(
            "M-11 46H11Q8 76 18 94Q4 110-12 100Z", WOOD, dots([(0, 60), (0, 76), (2, 92)], GOLD, 5), depth=4
        ),
        tube("M-16 45H16", GOLD, 5),
    )
    return join(
        tube("M26 10Q34 50 66 66M126 126Q156 140 164 190", GREEN, 6),
        put(
            heart_leaf(),
            (32, 34, 74, 0.75),
            (48, 56, -130, 0.75),
            (150, 146, 60, 0.78),
            (158, 168, -100, 0.7),
        ),
        at(100, 104, machete, turn=42, size=0.96),
    )


def fumigating_bellows(rng: Rng) -> str:
    board = "M34-9C10-14 2-38-26-38C-50-38-56-16-58-8H-82Q-92 0-82 8H-58C-56 16-50 38-26 38C2 38 10 14 34 9Z"
    pleats = line("M34 4C0 36-30 62-60 30M34 4C0 44-30 72-62 38", light(PLUM), 1.5)
    studs = [(14, -11), (-4, -24), (-26, -31), (-44, -22), (-44, 22), (-26, 31), (-4, 24), (14, 11)]
    bellows = join(
        tube("M-54 42L-78 52", WOOD, 11),
        form("M34 0V10C10 26 0 60-30 60Q-52 58-62 42L-54 30-58 10Z", PLUM, pleats, depth=3),
        form(board, TAN, dots(studs, SOIL, 4), depth=5),
        at(-22, 0, floret(CRIMSON, 17)),
        form("M28-12H42V-8L76-4V4L42 8V12H28Z", GOLD, line("M42-8V8"), depth=3),
    )
    return join(
        form(
            cloud(rng, 152, 46, 36, 32, 9),
            PALE,
            line("M124 44q0-14 12-16M160 70q12 0 16-10", OLIVE, 2),
            depth=5,
        ),
        at(155, 44, beetle(OLIVE), turn=150, size=0.3),
        scatter(bead(6, PALE), [(92, 30), (182, 102), (164, 112)]),
        at(82, 108, bellows, turn=-36, size=0.9),
    )


SUBJECTS: dict[Drawing, str] = {
    moss_pole: "pole",
    travelling_case: "case terrarium",
    flower_press: "press",
    old_boiler: "boiler furnace stove",
    rusty_machete: "machete",
    fumigating_bellows: "bellows",
}
