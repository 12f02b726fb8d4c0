"""Tokens, card backs, piles and the logo."""

from potager.art.botany import leaf, palmate, whorl
from potager.art.chance import Rng
from potager.art.clothes import straw_hat
from potager.art.geometry import around, oval, polar, scalloped, star
from potager.art.palette import (
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    LIME,
    OLIVE,
    ORANGE,
    PEACH,
    PINE,
    PINK,
    RED,
    SOIL,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    light,
)
from potager.art.pen import (
    Drawing,
    at,
    both,
    clipped,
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
from potager.art.props import gilt_leaf, lawn


def end_of_season_token(rng: Rng) -> str:
    scene = join(
        patch(oval(100, 100, 70), PEACH),
        dashes(oval(100, 116, 62), light(YELLOW), 60, 16, 16.5),
        form(oval(100, 112, 32), RED, depth=5),
        shape("M24 124Q64 100 112 126Q150 108 176 116V180H24Z", OLIVE),
        shape("M24 146Q100 116 176 144V180H24Z", SOIL),
        line("M92 134L58 168M100 134V174M110 134L144 168M82 135L40 154M120 135L162 152", TAN, 2),
    )
    return join(
        form(
            oval(100, 100, 90),
            TAN,
            dashes(oval(100, 100, 80), WOOD, 1.4, 34, 12),
            dashes(oval(100, 100, 75), WOOD, 1, 18, 26),
            depth=6,
        ),
        clipped(oval(100, 100, 68), scene),
        shape(oval(100, 100, 68), width=3),
        at(138, 168, tube("M0 8V-6", WOOD, 2), palmate(ORANGE, 0.5, -0.1), turn=32, size=0.78),
    )


def plant_deck(rng: Rng) -> str:
    gold, cream = gilt_leaf(GOLD), gilt_leaf(CREAM)
    wreath = whorl(stamp(put(gold, (0, -80, 58, 0.42), (0, -80, 112, 0.42))), 22)
    half = join(
        line("M100 146C96 120 60 128 56 106C54 92 72 90 71 102", GOLD, 2.4),
        put(cream, (98, 150, -78, 0.95), (98, 122, -36, 0.7)),
        patch("M97 94C76 92 72 72 74 54C88 60 98 74 97 94Z", CREAM),
        dots([(60, 80), (54, 72), (64, 70), (88, 158)], GOLD, 4.5),
    )
    return join(
        at(100, 100, wreath),
        line(oval(100, 100, 80) + oval(100, 100, 67), GOLD, 1.5),
        both(half),
        line("M100 160V92", CREAM, 3),
        patch("M100 40Q114 52 110 60Q102 68 100 76Q98 68 90 60Q86 52 100 40Z", GOLD),
    )


def specialist_deck(rng: Rng) -> str:
    trowel = patch("M-1-14L-14-20Q-14-48-1-62ZM1-14L14-20Q14-48 1-62Z", CREAM) + line("M0-14V18", CREAM, 3.4)
    fork = line("M0-58V18M-12-56V-32Q-12-20 0-20Q12-20 12-32V-56", CREAM, 4.4)
    handle = line("M0 24V54", GOLD, 10)
    return join(
        line(scalloped(around(100, 100, 86, 86, 20), 0.45), GOLD, 2),
        dots(around(100, 100, 78, 78, 40), CREAM, 3),
        line(oval(100, 100, 70), GOLD, 1.5),
        at(100, 102, trowel, handle, turn=-38) + at(100, 102, fork, handle, turn=38),
        patch(star(100, 52, 14) + star(48, 106, 9) + star(152, 106, 9), GOLD),
        put(gilt_leaf(CREAM), (100, 162, 0, 0.7), (98, 163, -52, 0.45), (102, 163, 52, 0.45)),
    )


def goal_deck(rng: Rng) -> str:
    """A keyhole, since goals are secret, in a victor's wreath."""
    laurel = join(
        at(*polar(100, 100, 56, angle), gilt_leaf(GOLD), turn=angle + turn, size=0.45)
        for angle in range(194, 330, 22)
        for turn in (62, 128)
    )
    return join(
        line(oval(100, 100, 86), GOLD, 2),
        dots(around(100, 100, 79, 79, 40), CREAM, 3),
        both(laurel),
        patch("M92 100a18 18 0 1 1 16 0L116 134H84Z", CREAM),
        patch(star(100, 42, 13), GOLD),
    )


def compost(rng: Rng) -> str:
    slat = stamp(
        form(
            "M24 0H176V21H24Z",
            TAN,
            line("M48 8h44M80 14h58", WOOD, 1),
            dots([(36, 10), (164, 10)], None, 3),
            depth=4,
        )
    )
    return join(
        tube("M74 44c-10-12 8-16 0-30M104 36c-8-10 8-14 2-26", CREAM, 3),
        put(leaf(GOLD, 16), (60, 92, -50, 0.85)) + put(leaf(GREEN, 14, "lobed"), (138, 88, 42, 0.9)),
        form(
            "M32 180V106C40 70 74 54 100 54S160 70 168 106V180Z", SOIL, stipple(100, 88, 52, 24, 30, TAN, 2.4)
        ),
        tube("M118 84C116 60 136 64 132 44", PINK, 7) + dots([(130, 44), (135, 44)], None, 2),
        shape("M58 86l7 5 5-8 6 7 7-5C86 108 56 108 58 86Z", WHITE)
        + shape("M94 100L108 72Q120 76 120 84Z", ORANGE),
        both(shape("M29 98H43V191H29Z", WOOD)),
        scatter(slat, [(0, 108), (0, 135), (0, 162)]),
    )


def retired(rng: Rng) -> str:
    canvas = "M30 36L84 28C92 90 112 118 172 120L124 138C60 136 40 96 30 36Z"
    stripes = line(
        "M39 34C48 96 70 132 132 134M57 32C66 94 86 127 148 128M75 29C84 92 104 121 164 122", RED, 9
    )
    return join(
        lawn(rng),
        tube("M84 28L150 170M172 120L86 166M102 70L78 166", WOOD, 5),
        form(canvas, WHITE, stripes, depth=4),
        tube("M30 36L104 184M124 138L32 180M50 78L32 180M28 36L86 28M122 139L174 120", TAN, 6),
        at(22, 30, straw_hat(TEAL), turn=-14, size=0.6),
    )


def potager(rng: Rng) -> str:
    """The logo. Few shapes and a thick line, for a 16 pixel favicon."""
    left, right = (
        "M98 118C48 126 14 96 14 52C66 44 100 70 98 118Z",
        "M102 98C94 44 130 14 186 16C190 72 156 104 102 98Z",
    )
    return join(
        line("M100 170V112Q102 92 120 76", None, 24),
        shape(left, GREEN, 9) + shape(right, LIME, 9),
        line("M100 170V112Q102 88 150 48M100 122Q80 96 50 78", PINE, 9),
        shape("M40 186C50 142 150 142 160 186Z", CLAY, 9),
    )


PICTURES: dict[str, Drawing] = {
    "end of season token": end_of_season_token,
    "plant deck": plant_deck,
    "specialist deck": specialist_deck,
    "goal deck": goal_deck,
    "compost": compost,
    "retired": retired,
    "potager": potager,
}
