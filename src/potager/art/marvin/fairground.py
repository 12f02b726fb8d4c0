"""The fair's rides, stalls and prizes."""

from potager.art.chance import Rng
from potager.art.geometry import around, cloud, oval, rays, seedhead, star
from potager.art.marvin.parts import DUSK, HONEY, beady, coin, crown, flame, glints, smiley, snarl
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    LILAC,
    LIME,
    MAGENTA,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
    STRAW,
    TAN,
    TEAL,
    VIOLET,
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
    put,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import bow, lawn, snail


def crescent(x: float, y: float, size: float = 1) -> str:
    return at(x, y, form("M4-30A30 30 0 1 0 29 8A24 24 0 0 1 4-30Z", YELLOW, depth=3), size=size)


def _canopy(colour: str) -> str:
    """A striped, pointed roof with a scalloped hem at y 74."""
    gores = patch("M100 20L44 64H66ZM100 20L89 64H111ZM100 20L134 64H156Z", WHITE)
    flaps = (
        shape(f"M{22 + 22.3 * i:.0f} 62v6a11 10 0 0 0 22 0v-6Z", WHITE if i % 2 else colour, 1.6)
        for i in range(7)
    )
    return join(
        line("M100 22V4", None, 2.4) + shape("M100 4l22 6-22 6Z", YELLOW, 1.6),
        flaps,
        form("M100 20Q70 48 22 62H178Q130 48 100 20Z", colour, gores, depth=3),
        tube("M22 62H178", GOLD, 3),
    )


def sky_rocket(rng: Rng) -> str:
    def burst(colour: str) -> str:
        return stamp(
            tube(rays(0, 0, 9, 22, range(0, 360, 45)), colour, 3), dots(around(0, 0, 30, 30, 8), colour, 5)
        )

    bands = line("M-24-14L24-32M-24 12L24-6M-24 38L24 20", WHITE, 10)
    return join(
        put(burst(MAGENTA), (42, 42, 0, 1.05)) + put(burst(BLUE), (160, 152, 20, 0.95)),
        at(
            116,
            84,
            tube("M22-10V122", TAN, 4),
            at(-2, 34, flame(), turn=180, size=0.7, squash=0.8),
            form("M-20-40H20V38H-20Z", RED, bands, depth=5),
            form("M-29-38L0-88 29-38Q0-30-29-38Z", BLUE, patch(star(-1, -52, 11), YELLOW), depth=5),
            turn=38,
        ),
        glints((24, 150, 1.1), (22, 108, 0.7), (96, 178, 0.8), (100, 20, 0.8)),
    )


def magic_mirror(rng: Rng) -> str:
    glass = mix(SKY, LILAC, 0.4)
    return join(
        both(
            tube("M34 100V168Q34 184 18 186M34 168Q36 184 52 186", WOOD, 7),
            tube("M34 100H50", GOLD, 5),
            at(34, 96, bead(8, GOLD)),
        ),
        tube("M34 170H166", WOOD, 6),
        form(
            cloud(rng, 100, 94, 56, 68, 18, 0.4), GOLD, dots(around(100, 94, 52, 64, 18), CREAM, 3.4), depth=4
        ),
        form(oval(100, 94, 44, 56), glass, gleam("M64 82L92 48M66 96L106 46", 5), depth=5),
        faded(
            0.85,
            form(
                "M74 128C70 66 130 66 126 128Q118 120 112 132Q104 122 98 134Q90 122 86 132Q80 122 74 128Z",
                WHITE,
                depth=3,
            ),
        ),
        smiley(100, 102, 0.8),
        at(100, 28, crown(), size=0.56),
        glints((174, 42, 1.4), (24, 46, 1.1), (182, 128, 0.8), colour=LILAC),
    )


def coconut_shy(rng: Rng) -> str:
    husk = marks(seedhead(0, 4, 18, 19, 12), "l2 6", TAN, 1.2)
    nut = stamp(form(oval(0, 0, 22, 25), WOOD, husk, depth=5), dots([(-7, -9), (5, -11), (0, 0)], None, 5.4))

    def post(x: int, y: int, colour: str) -> str:
        pole = f"M{x} {y}V178"
        return (
            tube(pole, WHITE, 7)
            + dashes(pole, colour, 7, 9, 9)
            + shape(f"M{x - 18} {y - 8}h36q-2 14-18 14t-18-14Z", GOLD)
        )

    flags = (
        at(x, y, shape("M-11 0H11L0 22Z", colour, 1.6), turn=turn)
        for x, y, turn, colour in (
            (26, 15, 16, RED),
            (54, 22, 10, YELLOW),
            (84, 26, 3, TEAL),
            (116, 26, -3, RED),
            (146, 22, -10, YELLOW),
            (174, 15, -16, TEAL),
        )
    )
    return join(
        line("M8 10Q100 42 192 10", None, 2),
        flags,
        lawn(rng),
        scatter(nut, [(40, 106), (96, 88)]),
        at(166, 80, nut, turn=44),
        post(40, 130, RED) + post(96, 112, BLUE) + post(152, 130, RED),
        line(rays(148, 100, 12, 22, (-80, -40, 110, 150)), ORANGE, 2.6),
        at(136, 108, bead(11, RED)) + scatter(bead(11, YELLOW), [(68, 176), (124, 178)]),
    )


def toffee_apple(rng: Rng) -> str:
    apple = "M100 84C132 62 166 86 160 126C156 160 134 182 100 180C66 182 44 160 40 126C34 86 68 62 100 84Z"
    toffee = shape(
        "M30 104Q44 96 54 106T78 108Q86 98 100 108T126 106Q136 96 146 104T170 100V190H30Z",
        mix(CLAY, HONEY, 0.4),
    )
    sprinkles = marks(seedhead(100, 152, 46, 20, 16), "l4-2", CREAM, 3) + marks(
        seedhead(104, 146, 40, 20, 7), "l2 4", CRIMSON, 3
    )
    return join(
        form(
            cloud(rng, 100, 178, 68, 12, 9, 0.25),
            mix(CLAY, HONEY, 0.4),
            gleam("M44 178q8 5 20 5", 3),
            depth=3,
        ),
        form(apple, RED, toffee, sprinkles, gleam("M54 122q0 14 7 24M60 94q6-8 14-8", 5), depth=8),
        tube("M100 88L108 12", STRAW, 8),
        at(105, 44, bow(TEAL), turn=6, size=1.15),
        glints((170, 64, 1.3), (28, 70, 1)),
    )


def lucky_dip(rng: Rng) -> str:
    def parcel(paper: str, ribbon: str) -> str:
        return stamp(
            form("M-20-18H20V20H-20Z", paper, line("M0-18V20M-20 0H20", ribbon, 6), depth=4),
            at(0, -20, both(shape("M0 0C-8-18-24-10-16-2Q-10 2 0 0Z", ribbon, 1.6), axis=0)),
        )

    return join(
        shape(oval(100, 102, 62, 13), SOIL),
        at(62, 88, parcel(MAGENTA, YELLOW), turn=-22) + at(140, 88, parcel(GREEN, WHITE), turn=18),
        shape(cloud(rng, 100, 102, 56, 9, 12), STRAW),
        at(102, 48, parcel(RED, WHITE), turn=10, size=1.15),
        line("M92 80v10M104 82v10", ORANGE, 2.4),
        form(
            "M38 104Q100 124 162 104C166 136 158 166 148 186Q100 198 52 186C42 166 34 136 38 104Z",
            BLUE,
            line("M62 110Q60 150 70 192M138 110Q140 150 130 192", shade(BLUE, 2)),
            tube("M34 114Q100 134 166 114M44 174Q100 190 156 174", GOLD, 5),
        ),
        tube("M89 144C88 128 114 130 111 144C110 151 100 150 100 159", WHITE, 5)
        + shape(oval(100, 170, 4.4), WHITE),
        glints((40, 40, 1.3), (162, 36, 1.1), (182, 70, 0.7)),
    )


def snail_carousel(rng: Rng) -> str:
    poles = "M52 70V170M100 70V170M148 70V170"
    return join(
        form("M78 66H122V168H78Z", TEAL, depth=5),
        tube(poles, GOLD, 4) + dashes(poles, WHITE, 4, 4, 7),
        at(46, 132, snail(VIOLET), size=0.98, turn=-8),
        at(152, 126, snail(PINK), size=0.98, turn=-8),
        at(100, 160, snail(), size=1.2),
        form(
            "M18 168H182V182Q100 198 18 182Z",
            RED,
            dots([(x, 182 - abs(x - 100) / 14) for x in range(34, 170, 22)], YELLOW, 6),
            depth=3,
        ),
        tube("M16 168H184", GOLD, 4),
        _canopy(RED),
    )


def prize_booth(rng: Rng) -> str:
    teddy = join(
        both(shape(oval(-16, -36, 8), TAN), tube("M-12 2L-26 10", TAN, 10), axis=0),
        form(oval(0, 12, 19, 21), TAN, patch(oval(0, 15, 11, 12), CREAM), depth=3),
        both(shape(oval(-17, 29, 10, 8), TAN), axis=0),
        form(oval(0, -20, 21, 18), TAN, patch(oval(0, -13, 9, 7), CREAM), depth=3),
        beady((-9, -23), (9, -23), (0, -16), size=5.4) + line("M-4-10q4 3 8 0"),
        at(0, -1, bow(), size=0.4),
    )
    cup = join(
        tube("M-12-30C-28-34-24-14-8-14M12-30C28-34 24-14 8-14", GOLD, 2.4),
        form("M-14-36H14Q14-12 3-10L10 0H-10L-3-10Q-14-12-14-36Z", YELLOW, depth=3),
    )
    bowl = form("M-10-32C-26-20-20 0-8 0H8C20 0 26-20 10-32Z", SKY, depth=2) + shape(
        "M9-15Q0-25-6-16L-12-20V-10L-6-14Q0-6 9-15Z", ORANGE, 1.2
    )
    return join(
        patch("M28 62H172V150H28Z", DUSK),
        both(tube("M27 64V150", CREAM, 5)),
        at(100, 114, teddy, size=0.92) + at(54, 144, cup) + at(148, 144, bowl),
        glints((52, 92, 0.8), (148, 94, 0.8)),
        form("M26 148H174V190H26Z", WHITE, dashes("M23 170H200", VIOLET, 44, 14, 14), depth=4),
        tube("M20 148H180", GOLD, 6),
        _canopy(VIOLET),
    )


def pedlar_s_bargain(rng: Rng) -> str:
    """A case of gold, with something living in it."""
    return join(
        form("M36 112L28 34Q100 18 172 34L164 112Z", WOOD, depth=5),
        shape("M46 108L40 43Q100 30 160 43L154 108Z", shade(PLUM, 2)),
        both(shape("M66 54L92 66Q72 78 66 54Z", LIME, 1.4), line("M79 61v7", None, 3)),
        snarl(100, 80, 0.8),
        scatter(
            stamp(at(0, 0, coin(), size=0.72)), [(54, 108), (146, 106), (78, 112), (124, 112), (101, 116)]
        ),
        form("M26 118H174L168 180H32Z", WOOD, both(shape("M52 112h14v74H52Z", TAN)), depth=6),
        tube("M24 118H176", SOIL, 6) + shape("M90 120h20v18H90Z", GOLD) + dots([(100, 129)], None, 5),
        line("M102 132Q116 152 132 150", CREAM, 2),
        at(
            130,
            150,
            form(
                "M0 0L14-14H54V14H14Z",
                CREAM,
                dots([(12, 0)], None, 4),
                line("M24 7L44-7", RED, 3),
                dots([(26, -5), (42, 5)], RED, 6),
                depth=2,
            ),
            turn=26,
        ),
        at(30, 176, coin(), size=0.7),
        glints((14, 84, 1), (186, 78, 1)),
    )


SUBJECTS: dict[Drawing, str] = {
    sky_rocket: "rocket firework",
    magic_mirror: "mirror",
    coconut_shy: "coconut",
    toffee_apple: "toffee",
    lucky_dip: "gift parcel present",
    snail_carousel: "carousel roundabout",
    prize_booth: "booth",
    pedlar_s_bargain: "bargain chest treasure",
}
