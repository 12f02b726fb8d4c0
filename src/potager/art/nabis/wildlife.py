"""Creatures that came in with the plants from hot countries."""

from potager.art.botany import leaf, petal
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval
from potager.art.marvin.parts import beady, crown, glance, glints
from potager.art.palette import (
    BLUE,
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GREEN,
    INK,
    JADE,
    LILAC,
    LIME,
    NAVY,
    ORANGE,
    PINE,
    PINK,
    SKY,
    SOIL,
    SOOT,
    TAN,
    TEAL,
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
    patch,
    pivot,
    put,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import butterfly


def lurking_chameleon(rng: Rng) -> str:
    bands = line("M66 50q-10 34 4 70M90 44q-8 36 2 76M114 48q-6 34 0 70", TEAL, 9) + dots(
        [(56, 96), (76, 88), (100, 86), (78, 66), (102, 64)], YELLOW, 5
    )
    return join(
        put(leaf(PINE), (160, 136, 140, 0.8), (150, 136, 200, 0.65)),
        tube("M10 146Q100 132 190 136", WOOD, 9),
        tube("M50 100C14 116 14 182 54 182C84 182 84 150 62 150C46 150 46 168 60 167", JADE, 10),
        shape("M42 82l-2-14 11 1 1-14 11 4 5-14 9 8 9-12 7 11 11-8 4 12 12-4v30Z", ORANGE, 1.5),
        form("M38 108C36 40 120 34 138 82L130 110Q84 128 38 108Z", JADE, bands),
        tube("M66 106L82 120 72 138m-7 2l7-3 8 2M116 104L108 122 122 134m-8 1l8-2 8 1", LIME, 7),
        form("M120 92Q116 60 130 36Q176 56 190 94Q170 116 134 110Z", LIME, depth=5),
        line("M188 95Q164 104 146 96", None, 2),
        form(oval(151, 75, 15), JADE, depth=3)
        + shape(oval(154, 75, 8), YELLOW, 1.4)
        + beady((156, 75), size=8),
    )


def hanging_chrysalis(rng: Rng) -> str:
    case = "M100 48C126 52 138 84 136 104C144 140 128 184 100 188C72 184 56 140 64 104C62 84 74 52 100 48Z"
    wing = patch("M76 112Q122 116 124 146Q116 174 96 176Q74 150 76 112Z", BLUE, 0.75) + line(
        "M78 114L120 146M78 114L110 166M78 114L96 172", NAVY, 1.5
    )
    rings = line("M76 66q24 8 48 0M68 80q32 10 64 0", shade(JADE, 2), 1.5)
    band = line("M62 96Q100 110 138 96", None, 5) + dots(
        [(72, 99), (86, 102), (100, 103), (114, 102), (128, 99)], YELLOW, 6
    )
    return join(
        put(leaf(GREEN), (150, 26, 140, 0.95), (50, 32, -150, 0.8)),
        tube("M12 36Q100 18 188 24", WOOD, 8) + tube("M100 28V52", SOOT, 4),
        form(case, light(JADE, 0.2), wing, rings, band, gleam("M72 124q0 20 8 36")),
        line("M46 112q-6 18 0 36M34 120q-3 10 0 20M154 112q6 18 0 36M166 120q3 10 0 20", None, 2),
    )


def blue_morpho(rng: Rng) -> str:
    return at(102, 102, butterfly(mix(BLUE, SKY, 0.3), BLUE), turn=-10, size=0.92) + glints(
        (22, 132, 1), (112, 182, 0.9), colour=WHITE
    )


def orchid_mantis(rng: Rng) -> str:
    blade_arm = stamp(
        tube("M0 0L20 14", PINK, 5),
        shape("M26 12l8 4-1-9 8 3-2-9 8 1-4-12Z", WHITE, 1.2),
        form("M18 16Q18-14 46-28Q48 4 18 16Z", BLUSH, depth=3),
        form("M44-28Q68-22 66 8Q58-12 42-18Z", PINK, depth=2),
    )
    leg = tube("M96 140L52 138 38 184M98 150L70 166 72 190", PINK, 3) + put(
        petal(BLUSH), (92, 140, -78, 1.05), (96, 150, -126, 0.8)
    )
    return join(
        both(leg),
        form(
            "M100 116C126 130 120 168 100 182C80 168 74 130 100 116Z",
            WHITE,
            line("M84 142q16 8 32 0M86 156q14 8 28 0", PINK, 3),
            depth=4,
        ),
        both(at(106, 92, blade_arm, size=1.15)),
        form("M92 66H108L111 126Q100 134 89 126Z", WHITE, line("M88 120h24", LIME, 5), depth=3),
        both(line("M95 40Q90 14 70 8", None, 2)),
        form("M70 42Q100 28 130 42Q116 72 100 80Q84 72 70 42Z", BLUSH, depth=4),
        both(form("M64 26Q88 32 86 50Q82 60 72 54Q62 46 64 26Z", LILAC, depth=2)),
        beady((77, 46), (123, 46), size=8) + line("M94 66q6 5 12 0", None, 1.8),
    )


def dart_frog(rng: Rng) -> str:
    toes = stamp(
        tube("M0 0L-16 4M0 0L-6 13M0 0L9 11", BLUE, 3.4),
        scatter(bead(4, SKY), [(-17, 4), (-6, 14), (10, 12)]),
    )
    spots = patch(
        oval(74, 112, 7, 9)
        + oval(126, 112, 7, 9)
        + oval(100, 122, 8, 6)
        + oval(100, 52, 7, 5)
        + oval(98, 146, 6),
        INK,
    )
    haunch = form(
        "M74 150C60 100 20 92 22 120Q26 150 50 164Z",
        BLUE,
        dots([(36, 118), (48, 138), (34, 134)], None, 8),
        depth=4,
    )
    body = "M100 42C140 42 156 72 140 96C148 130 134 162 100 162S52 130 60 96C44 72 60 42 100 42Z"
    return join(
        at(8, 172, leaf(GREEN, 7, veins=5, bend=0), turn=90, size=3.05),
        both(at(40, 160, toes, turn=20), haunch),
        form(body, YELLOW, patch("M40 136Q100 120 160 136V170H40Z", BLUE), spots),
        both(
            tube("M68 122Q66 144 80 166", BLUE, 9), at(80, 166, toes), form(oval(70, 48, 18), YELLOW, depth=3)
        ),
        beady((71, 48), (129, 48), size=22),
        line("M64 80Q100 102 136 80", None, 2.4) + dots([(94, 70), (106, 70)], None, 3),
    )


def stowaway_tarantula(rng: Rng) -> str:
    hide = mix(SOOT, SOIL, 0.4)
    legs = "M84 84L56 36 30 52M80 92L36 66 12 100M80 100L42 98 28 138M86 108L62 122 66 156"
    knees = dots([(56, 36), (36, 66), (42, 98), (62, 122)], ORANGE, 10)
    return join(
        form("M26 128H174V190H26Z", TAN, line("M26 149H174M26 170H174"), depth=5),
        shape("M22 126h14v66H22ZM164 126h14v66h-14Z", WOOD),
        shape("M80 160Q104 176 122 156Q122 184 98 182Q82 178 80 160Z", YELLOW, 1.6),
        both(dashes(legs, INK, 17, 1.2, 4), tube(legs, hide, 8), knees),
        form(
            cloud(rng, 100, 54, 32, 34, 22, -0.35),
            hide,
            line("M84 42l16-8 16 8M82 56l18-8 18 8", ORANGE, 4),
            depth=5,
        ),
        both(shape("M86 116Q82 132 95 142L98 118Z", WHITE, 1.5)),
        form(cloud(rng, 100, 98, 31, 26, 18, -0.3), hide, depth=4),
        glance(100, 101, hide, 0.85) + dots([(84, 84), (94, 81), (106, 81), (116, 84)], WHITE, 4),
    )


def _ant(colour: str, belly: float) -> str:
    """An ant walking to the right, with its waist at the origin and its head at (48, -22)."""
    legs = "M2 4L-16 22-30 50h-8M10 6L8 28 2 52h8M18 2L34 24 40 50h8"
    stripes = line("M-26-40q-12 40 0 80M-44-40q-12 40 0 80M-62-40q-12 40 0 80", shade(colour, 2), 2)
    return join(
        line("M0 4L-28 28-46 46h-6M10 6L-4 28-14 48h-6M20 0L46 18 58 46h7", None, 3),
        tube(legs, shade(colour, 2), 2.6),
        form(
            oval(-belly - 4, 2, belly, belly * 0.76),
            colour,
            stripes,
            gleam(f"M{-belly * 1.5:.0f}-4q4-10 14-11", 3),
            depth=5,
        ),
        form(oval(12, -4, 20, 14), colour, depth=4),
        shape("M62-16Q82-18 78-2Q72-10 60-6Z", CREAM, 1.5),
        form(oval(48, -22, 23, 21), colour, depth=4),
        shape(oval(54, -26, 8, 9), WHITE, 1.4)
        + beady((56, -25), size=8)
        + line("M48-10q7 4 13-1", None, 1.6),
    )


def leafcutter_queen(rng: Rng) -> str:
    wing = stamp(
        shape("M0 0C-22-30-18-82 0-86C20-80 16-30 0 0Z", GLASS),
        line("M0-4V-72M0-30l-9-22M0-40l8-20", TEAL, 1),
    )
    return join(
        pivot(100, 100, at(4, 176, leaf(GREEN, 5, veins=5, bend=0), turn=90, size=3.2), size=0.98),
        put(wing, (116, 108, -62, 1.1), (118, 106, -32, 1.05)),
        line("M166 84q8-22 24-20M140 84q-12-14-10-34", None, 2.4),
        at(104, 118, _ant(CRIMSON, 42), size=1.08),
        at(154, 78, crown(), turn=4, size=0.82),
    )


def worker_ant(rng: Rng) -> str:
    cutting = "M150 104L72 76Q60 40 90 14Q130 2 168 22a12 12 0 0 0 6 22Q184 76 150 104Z"
    veins = line("M150 104L98 18M132 74L82 62M132 74L152 34M114 44L82 40M114 44L124 16", light(GREEN), 2)
    return join(
        form(cutting, GREEN, veins),
        tube("M108 124L124 112 112 92", shade(CLAY, 2), 2.6),
        line("M156 98q12-14 26-8M162 104q14-6 24 4", None, 2.4),
        at(90, 136, _ant(CLAY, 31), size=1.08),
    )


SUBJECTS: dict[Drawing, str] = {
    lurking_chameleon: "chameleon lizard gecko",
    hanging_chrysalis: "chrysalis cocoon pupa",
    blue_morpho: "morpho",
    orchid_mantis: "mantis",
    dart_frog: "",
    stowaway_tarantula: "tarantula",
    leafcutter_queen: "leafcutter",
    worker_ant: "",
}
