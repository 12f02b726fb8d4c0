"""The secret goals."""

from potager.art.botany import blossom, floret, leaf, mound, tendril
from potager.art.chance import Rng
from potager.art.geometry import around, oval, scalloped, star
from potager.art.invented import new_plant
from potager.art.marvin.parts import glints, miniature, puff
from potager.art.palette import (
    BLUE,
    BRIGHTS,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    INK,
    JADE,
    LIME,
    NAVY,
    ORANGE,
    PINE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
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
    faded,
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
from potager.art.props import butterfly
from potager.art.vicious.cacti import small_sun


def _rosette(colour: str) -> str:
    """A prize rosette 48 across, about the origin."""
    return stamp(
        both(shape("M-10 10L-20 44-10 40-4 47 2 14Z", shade(colour)), axis=0),
        shape(scalloped(around(0, 0, 21, 21, 12), 0.5), colour),
        shape(oval(0, 0, 13), YELLOW, 1.5) + patch(star(0, 0, 10, 5), shade(GOLD)),
    )


def _gingham(y: float, depth: float) -> str:
    rows = join(f"M0 {y + dy}H200" for dy in range(int(-depth / 2), int(depth / 2), 18))
    return faded(0.5, dashes(f"M0 {y}H200", RED, depth, 9, 9)) + faded(0.5, line(rows, RED, 8))


def jam_champion(rng: Rng) -> str:
    berry = stamp(
        form("M0-14C24-22 22 8 0 22C-22 8-24-22 0-14Z", RED, stipple(0, 0, 11, 13, 10, YELLOW), depth=3),
        shape("M0-22L4-17 14-17 7-11 8-5 0-10-8-5-7-11-14-17-4-17Z", GREEN, 1.4),
    )
    return join(
        form(
            "M56 58C34 70 36 84 36 100V168Q36 188 56 188H128Q148 188 148 168V100C148 84 150 70 128 58Z",
            CRIMSON,
            gleam("M47 98v66", 5),
            depth=9,
        ),
        shape(oval(92, 134, 34, 32), CREAM) + at(92, 134, berry),
        form(
            "M52 26Q92 12 132 26L134 50 154 78Q138 88 124 78Q108 92 92 80Q76 92 60 78Q46 88 30 78L50 50Z",
            WHITE,
            _gingham(54, 76),
            depth=4,
        ),
        tube("M50 50Q92 60 134 50", TAN, 3),
        at(156, 112, _rosette(BLUE), size=1.2, turn=-8),
        at(24, 172, berry, turn=-24, size=0.8),
        glints((170, 40, 1.2), (18, 36, 0.9)),
    )


def perfect_picnic(rng: Rng) -> str:
    weave = dashes("M40 106H160M40 126H160", WOOD, 6, 10, 8) + dashes(
        "M49 116H160M49 136H160", WOOD, 6, 10, 8
    )
    return join(
        form("M38 122H162L196 184H4Z", WHITE, _gingham(156, 72), depth=3),
        at(
            74,
            94,
            form(
                "M-11 0V-52C-11-78 11-78 11-52V0Z",
                GOLD,
                line("M-6-54l11-6M-6-40l11-6M-6-26l11-6", CREAM, 3),
                depth=3,
            ),
            turn=-24,
        ),
        at(
            128,
            96,
            form("M-12 0V-34Q-12-42-5-48V-66H5V-48Q12-42 12-34V0Z", JADE, gleam("M-6-34v20", 3), depth=3),
            shape("M-4-74h8v8h-8Z", TAN),
            turn=18,
        ),
        scatter(bead(12, RED), [(92, 84)]) + scatter(bead(12, LIME), [(112, 86)]),
        tube("M56 94C52 14 148 14 144 94", TAN, 6),
        form("M44 94H156L146 146Q100 154 54 146Z", TAN, weave),
        tube("M42 94H158", STRAW, 8),
        shape(oval(58, 170, 34, 10), WHITE),
        form("M34 168L58 140 84 166Z", CREAM, depth=3)
        + tube("M35 169L83 167", GREEN, 3)
        + tube("M36 174L83 172", CREAM, 3),
        form(
            "M116 154H176C174 190 118 190 116 154Z",
            RED,
            line("M116 154C118 190 174 190 176 154", GREEN, 12),
            dots([(134, 161), (146, 166), (158, 161)], None, 3.4),
            depth=2,
        ),
    )


def midsummer_crown(rng: Rng) -> str:
    ring = around(100, 92, 72, 42, 10)
    foliage = leaf(GREEN, 17, veins=2)
    blooms = [
        blossom(WHITE, "strap", 12),
        blossom(RED, centre=SOOT),
        blossom(BLUE, "fringed", 7, NAVY),
        blossom(YELLOW, centre=ORANGE),
    ]
    return join(
        small_sun(100, 86, 0.72),
        tube("M86 130C64 156 92 168 70 192", PINK, 7)
        + tube("M114 130C136 152 112 170 136 190", SKY, 7)
        + tube("M100 130C94 156 108 168 102 192", YELLOW, 7),
        tube(oval(100, 92, 72, 42), WOOD, 7),
        (
            at(x, y, foliage, turn=i * 36 + turn, size=0.46)
            for i, (x, y) in enumerate(ring)
            for turn in (52, 128)
        ),
        scatter(floret(PINK, 11), [(58, 58), (142, 58), (86, 52), (114, 52)]),
        (
            at(x, y, blooms[i], size=size)
            for x, y, i, size in (
                (30, 80, 3, 0.42),
                (170, 80, 3, 0.42),
                (36, 110, 2, 0.52),
                (164, 110, 2, 0.52),
                (64, 128, 1, 0.56),
                (136, 128, 1, 0.56),
                (100, 134, 0, 0.7),
            )
        ),
    )


def towering_beanstalk(rng: Rng) -> str:
    foliage = leaf(GREEN, 23, belly=0.34, veins=3)
    pod = stamp(
        form(
            "M0 0C12 10 10 34-2 46C-4 30-10 14 0 0Z",
            LIME,
            dots([(2, 13), (2, 22), (1, 31)], GREEN, 4),
            depth=2,
        )
    )
    return join(
        at(134, 48, puff(), size=0.7),
        put(foliage, (94, 150, -74, 0.95), (108, 124, 68, 0.95), (92, 92, -62, 0.8), (100, 30, -44, 0.5)),
        tube("M112 184C76 150 128 128 100 96S116 50 100 22", PINE, 9),
        tube("M88 184C130 156 74 130 104 98S84 52 104 16", LIME, 10),
        at(104, 18, tendril(), turn=70, size=0.8),
        at(76, 62, puff(), size=0.46, squash=-1),
        put(pod, (114, 132, -24, 0.9), (86, 100, 30, 0.8)),
        scatter(floret(RED, 8), [(116, 84), (86, 160)]),
        mound(100, 190, 64),
        form("M152 188V168H180V188Z", CREAM, shape("M162 176h8v12h-8Z", TEAL, 1.2), depth=2)
        + shape("M147 169L166 152 185 169Z", RED),
    )


def spotless_record(rng: Rng) -> str:
    rows = (62, 90, 118, 146)
    return join(
        pivot(
            92,
            100,
            form("M34 26H146V186H34Z", WOOD, depth=5),
            form("M44 40H136V176H44Z", WHITE, depth=3),
            form("M66 44V26H78C78 6 102 6 102 26H114V44Z", STEEL, dots([(90, 22)], None, 6), depth=3),
            marks([(54, y) for y in rows], "h14v14h-14Z", None, 1.6),
            marks([(56, y + 5) for y in rows], "l5 7 12-17", GREEN, 4),
            marks([(80, y + 4) for y in rows], "h44m-44 8h28", STONE, 2.4),
            turn=-7,
        ),
        tube("M162 152L186 184", CRIMSON, 9),
        shape(oval(142, 126, 32), GLASS),
        at(130, 146, leaf(GREEN, 19), turn=32, size=0.78),
        gleam("M120 120q3-12 14-16", 3) + tube(oval(142, 126, 32), GOLD, 5),
        glints((168, 40, 1.5), (182, 74, 0.9), (16, 130, 1)),
    )


def butterfly_ball(rng: Rng) -> str:
    facets = line("M70 38H130M70 52H130M70 66H130M100 24V80M100 24Q72 52 100 80Q128 52 100 24", shade(SKY, 2))
    note = stamp(line("M4 0V-18l8 5", None, 2.4), shape(oval(0, 0, 4, 3), INK))
    return join(
        patch("M100 52L6 150 40 186ZM100 52L194 150 160 186ZM100 52L78 194H122Z", YELLOW, 0.4),
        line("M100 4V26", None, 2.4),
        form(oval(100, 52, 27), SKY, patch("M86 38h14v14H86ZM100 52h14v14h-14Z", WHITE), facets, depth=4),
        at(54, 134, butterfly(), turn=22, size=0.54),
        at(146, 134, butterfly(BLUE, PINK), turn=-22, size=0.54),
        put(note, (26, 62, -12, 1.1), (166, 58, 12, 1.1)),
        glints((56, 30, 1), (146, 26, 1.1), (100, 184, 0.9)),
    )


def new_goal(rng: Rng, subject: Drawing = new_plant) -> str:
    """A sealed scroll that shows what is wished for."""
    wax = mix(rng.pick((RED, CRIMSON, BLUE, TEAL, PLUM)), rng.pick(BRIGHTS), rng.between(0, 0.25))
    roll = stamp(
        form("M30 0H170C180 0 180 20 170 20H30C20 20 20 0 30 0Z", STRAW, line("M30 0c9 0 9 20 0 20"), depth=4)
    )
    return join(
        form("M34 24H166Q160 100 166 170H34Q40 100 34 24Z", CREAM, depth=5),
        miniature(98, 96, subject(rng), 0.58),
        scatter(roll, [(0, 12), (0, 162)]),
        at(156, 150, _rosette(wax), turn=-10, size=0.95),
    )


PICTURES: dict[str, Drawing] = {
    "jam champion": jam_champion,
    "perfect picnic": perfect_picnic,
    "midsummer crown": midsummer_crown,
    "towering beanstalk": towering_beanstalk,
    "spotless record": spotless_record,
    "butterfly ball": butterfly_ball,
}
