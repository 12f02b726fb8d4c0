"""What is done in a glasshouse, and what goes wrong in one."""

from potager.art.botany import blossom, fan, leaf, mound
from potager.art.chance import Rng
from potager.art.geometry import oval
from potager.art.marvin.parts import STORM, glints, hexagon, puff, seedling
from potager.art.nabis.parts import spritz
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    JADE,
    LIME,
    MAGENTA,
    ORANGE,
    PINE,
    RED,
    SKY,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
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
    shape,
    stamp,
    tube,
)
from potager.art.props import drop


def monsoon_growth(rng: Rng) -> str:
    rain = marks(
        [(26, 70), (46, 76), (18, 104), (160, 72), (182, 66), (184, 108), (28, 146), (176, 152)],
        "l-6 18",
        BLUE,
        3.4,
    )
    return join(
        rain + tube("M100 184C80 140 120 110 100 50", LIME, 11),
        put(
            leaf(GREEN, 20),
            (96, 168, -66, 1.05),
            (100, 150, 68, 1.15),
            (100, 124, -56, 1.05),
            (106, 104, 50, 0.85),
        ),
        put(puff(STORM), (62, 48, 0, 0.66), (140, 46, 0, 0.64)),
        at(100, 54, seedling(), size=0.85),
        mound(),
    )


def collector_s_map(rng: Rng) -> str:
    island = "M44 96C36 64 70 50 92 62S150 44 160 76S140 110 146 130S100 156 82 142S50 130 44 96Z"
    chart = join(
        shape(island, LIME, 1.5),
        shape("M56 96l14-24 10 16 8-12 12 20Z", STONE, 1.5),
        dashes("M62 118C80 140 100 130 104 114S120 108 126 98", CRIMSON, 3, 5, 4),
        marks([(36, 56), (150, 148), (48, 150)], "q4-5 8 0q4 5 8 0", BLUE, 1.6),
    )
    return pivot(
        100,
        100,
        form("M24 36Q62 28 100 36T176 36V166Q138 174 100 166T24 166Z", CREAM, chart, depth=4),
        both(form("M12 30Q22 22 32 30V172Q22 180 12 172Z", STRAW, depth=4)),
        at(134, 80, blossom(MAGENTA, "pointed", centre=YELLOW), size=0.55),
        form(oval(134, 162, 25), GOLD, depth=3) + shape(oval(134, 162, 18), WHITE),
        shape("M128 160l12 4 0-17Z", RED, 1.2) + shape("M128 160l12 4-12 13Z", STEEL, 1.2),
        turn=-6,
        size=0.94,
    )


def fine_misting(rng: Rng) -> str:
    ribs = line("M50 112q-14 40 2 76M70 108v82M90 112q14 40-2 76", shade(GOLD, 2), 1.5)
    return join(
        spritz(126, 66, BLUE, 62),
        fan(rng, 160, 192, leaf(JADE, 15), (-26, 26, 0), 1.05) + drop(150, 116) + drop(176, 112, 0.8),
        tube("M54 88C4 70 6 140 36 140", GOLD, 6),
        tube("M70 76V44", STEEL, 4) + tube(oval(70, 30, 13), GOLD, 4),
        tube("M80 88L120 68", GOLD, 6) + at(122, 67, shape("M-6-6L5-9V9L-6 6Z", GOLD), turn=-20),
        form(
            "M56 104C14 124 22 176 46 184H94C118 176 126 124 84 104Z", GOLD, ribs, gleam("M38 150q0-16 10-26")
        ),
        form("M56 74H84V106H56Z", GOLD, line("M56 82H84M56 98H84"), depth=3) + tube("M44 186H96", GOLD, 6),
    )


def burst_pipe(rng: Rng) -> str:
    jet = (
        "M90 164C84 110 56 84 22 86Q14 62 44 60Q30 30 62 32Q72 34 78 48Q78 10 102 10Q126 12 122 48"
        "Q134 24 154 34Q166 44 156 60Q186 60 180 86C144 84 116 110 110 164Z"
    )
    streaks = line("M96 128Q82 84 54 68M100 116V34M104 128Q118 84 146 68M88 82L66 46M112 82L138 48", WHITE, 3)
    pipe = "M8 146H72L82 132 86 150 94 146 100 162 108 146 114 152 120 132 128 146H192V178H8Z"
    flange = form("M28 138H44V186H28Z", GOLD, dots([(36, 146), (36, 162), (36, 178)], None, 4), depth=3)
    return join(
        form(jet, SKY, streaks, depth=5),
        form(pipe, CLAY, gleam("M14 154H70M134 154h46"), depth=5),
        both(flange, drop(20, 40, 1.2), drop(44, 112, 1.2)),
        put(
            stamp(shape(hexagon(0, 0, 8), GOLD, 1.6), dots([(0, 0)], None, 5)),
            (178, 116, 20, 1),
            (16, 118, 0, 0.8),
        ),
    )


def tempting_mango(rng: Rng) -> str:
    blush = patch(oval(66, 66, 62, 58), ORANGE) + patch(oval(60, 56, 50, 44), RED)
    cubes = line(
        "M118 140L168 186M132 126L182 170M148 118L188 152M118 166L166 120M130 180L182 132M150 186L188 150",
        ORANGE,
        2.4,
    )
    return join(
        tube("M84 48Q84 24 96 10", WOOD, 4),
        put(leaf(PINE, 10), (90, 22, 96, 1.4), (88, 24, -104, 1.1)),
        form(
            "M84 42C134 38 150 92 128 134C112 166 76 186 56 174C42 164 50 148 38 126C20 88 40 44 84 42Z",
            YELLOW,
            blush,
            gleam("M46 92q2-24 22-34", 5),
        ),
        shape(oval(152, 155, 38, 33), RED) + form(oval(151, 150, 35, 30), YELLOW, cubes, depth=3),
        glints((168, 74, 1.5), (20, 160, 1.1), colour=WHITE),
    )


def falling_pane(rng: Rng) -> str:
    frame = "M14 84V50L100 10 186 50V84Z"
    pane = form(
        "M-40-44H16L22-26 40-20V44H-40Z",
        GLASS,
        gleam("M-30-10l24-26M-30 8l36-38", 5),
        line("M22-26L4 0 12 16 0 44M4 0L-22 16M12 16L40 20"),
        depth=4,
    )
    shard = stamp(shape("M0-14L10 10-9 6Z", GLASS, 1.6))
    return join(
        patch("M14 84V50L70 24V84ZM130 84V24L186 50V84Z", SKY) + gleam("M22 74l12-18M140 72l12-22", 3),
        shape("M70 24L100 10 130 24V50L118 34 108 42 98 26 84 44 70 38Z", SKY, 1.4),
        tube(frame + "M70 84V24M130 84V24M42 84V38M158 84V38", WHITE, 4),
        line("M52 98v22M40 104v30M152 96v16", None, 2),
        at(102, 138, pane, turn=22),
        put(shard, (166, 134, 30, 1.1), (32, 166, -40, 1.2), (164, 176, 110, 0.9)),
    )


SUBJECTS: dict[Drawing, str] = {
    monsoon_growth: "monsoon",
    collector_s_map: "map chart expedition",
    fine_misting: "misting mister",
    burst_pipe: "pipe leak",
    tempting_mango: "mango",
    falling_pane: "pane window",
}
