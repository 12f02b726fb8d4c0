"""What comes out, or is lit, after dark."""

from potager.art.botany import blade, floret, leaf
from potager.art.chance import Rng
from potager.art.geometry import around, cloud, oval, rays
from potager.art.marvin.fairground import crescent
from potager.art.marvin.parts import DUSK, STORM, flame, glance, hard_hat, heavens, smiley, snores
from potager.art.palette import (
    BLUE,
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
    OLIVE,
    PALE,
    PEACH,
    PINE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOOT,
    STEEL,
    STRAW,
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
    both,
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
    tube,
)
from potager.art.props import butterfly


def _glow(x: float, y: float, radius: float, colour: str = YELLOW) -> str:
    return patch(oval(x, y, radius), colour, 0.22) + patch(oval(x, y, radius * 0.7), colour, 0.3)


def moon_moth(rng: Rng) -> str:
    wing = mix(PALE, JADE, 0.25)
    return join(
        heavens(rng),
        crescent(100, 34, 0.5),
        both(
            form(
                (
                    "M97 104C70 100 44 112 48 134C51 150 68 152 70 164Q70 180 56 192C82 192 86 168 88 150"
                    "Q97 130 97 104Z"
                ),
                wing,
                line("M94 112Q80 140 76 176", shade(wing, 2)),
                depth=4,
            ),
            form(
                "M97 84C76 60 36 46 8 58C12 86 40 118 66 118Q88 116 97 104Z",
                wing,
                line("M92 96L26 74M92 100L46 104", shade(wing, 2)),
                depth=5,
            ),
            tube("M96 84C76 60 36 46 9 58", PLUM, 4),
            shape(oval(56, 86, 9) + oval(68, 132, 7), YELLOW, 1.5) + dots([(57, 86), (68, 132)], PLUM, 7),
            at(96, 74, leaf(STRAW, 10, "toothed", veins=0), turn=-34, size=0.52),
        ),
        form(
            "M100 86C120 92 112 132 100 144C88 132 80 92 100 86Z",
            WHITE,
            line("M88 110q12 5 24 0M90 122q10 5 20 0", shade(WHITE, 2)),
            depth=3,
        ),
        shape(cloud(rng, 100, 84, 15, 13, 10, 0.4), WHITE),
        smiley(100, 82, 0.56),
    )


def belfry_bat(rng: Rng) -> str:
    fur = mix(SOOT, VIOLET, 0.45)
    return join(
        form(oval(100, 82, 66), light(YELLOW), patch(oval(142, 44, 8) + oval(60, 40, 5), STRAW), depth=4),
        both(
            form(
                "M86 84C70 66 48 48 30 44C14 58 5 82 6 108Q20 92 32 112Q46 96 58 118Q72 104 88 122Z",
                PLUM,
                line("M30 46L32 110M30 46Q52 76 58 116", shade(PLUM, 2.4), 1.8),
                depth=4,
            ),
            tube("M86 86C70 66 48 48 30 44l-3-7", fur, 4),
            form(
                "M78 64Q64 40 72 18Q92 28 97 52Z",
                fur,
                patch("M81 54Q74 40 76 29Q87 38 90 52Z", PINK),
                depth=2,
            ),
        ),
        at(
            100,
            134,
            shape(oval(0, 52, 7), WOOD),
            tube(oval(0, 3, 6), GOLD),
            form(
                "M0 8C24 8 16 36 32 48Q0 55-32 48C-16 36-24 8 0 8Z",
                GOLD,
                line("M-26 40Q0 46 26 40", shade(GOLD, 2)),
                gleam("M-10 18l-4 14", 3),
                depth=5,
            ),
            turn=-10,
        ),
        both(tube("M92 120L96 135", fur, 4)),
        form(oval(100, 104, 21, 24), fur, patch(oval(100, 108, 12, 15), LILAC), depth=4),
        form(oval(100, 70, 28, 23), fur, depth=4),
        glance(100, 65, fur, 0.8) + shape("M95 73h10l-5 5Z", PINK, 1.2),
        both(shape("M89 81l3 8 3-6Z", WHITE, 1)) + line("M86 79Q100 88 114 79", None, 2),
        line("M58 160q-6 10-2 20M146 152q8 8 8 20", GOLD, 2.6),
    )


def glow_worm_guide(rng: Rng) -> str:
    segment = stamp(form(oval(0, 0, 17), CLAY, dots([(-4, -7)], PEACH, 5), depth=4))
    blades = blade((0, 176), (200, 160), -26, 12, GREEN)
    return join(
        heavens(rng, DUSK, _glow(52, 70, 52), blades),
        line("M76 144l-4 14M96 146v13M116 142l4 14", INK, 3),
        scatter(segment, [(46, 106), (54, 128), (74, 138), (96, 138), (118, 132), (130, 112)]),
        form(oval(52, 74, 23, 25), light(YELLOW, 0.3), gleam("M39 72q1-10 9-14"), depth=3),
        line(rays(52, 74, 31, 39, (-70, -35, 0, 35, 70)), YELLOW, 2.6),
        tube("M174 140L180 60", TAN, 3)
        + shape("M180 60l16 12-18 9Z", RED)
        + tube("M140 118L174 114", CLAY, 4),
        form(oval(132, 82, 26, 24), PEACH, depth=4),
        smiley(133, 83, 0.9),
        at(132, 64, hard_hat(STRAW), line("M-20-4H20", TEAL, 4), turn=6, size=1.05),
    )


def dozing_dormouse(rng: Rng) -> str:
    fur = mix(GOLD, CLAY, 0.4)
    return join(
        form(oval(96, 180, 72, 11), WHITE, depth=3),
        tube("M150 128C190 112 186 164 138 162", WHITE, 8),
        shape(oval(94, 116, 62, 11), shade(CREAM, 2)),
        shape(oval(130, 62, 17), fur) + patch(oval(130, 63, 10), PINK),
        form(
            "M48 112C44 46 144 46 140 112Q94 134 48 112Z", fur, patch(oval(94, 114, 34, 20), CREAM), depth=5
        ),
        both(line("M66 90q9 9 18 0", None, 2.6), line("M76 106l-34-6M76 110l-36 2"), axis=94),
        shape(oval(94, 103, 6, 4.4), PINK),
        form(
            "M52 82C30 78 26 90 24 100C4 60 40 30 76 38Q102 42 112 58Z",
            BLUE,
            line("M36 42L48 84M62 34L74 74M88 36l8 28M14 66l22 18", WHITE, 6),
            depth=4,
        ),
        tube("M52 82Q76 60 112 58", WHITE, 7) + shape(cloud(rng, 23, 104, 9, 9, 8), WHITE),
        form(
            "M32 116Q94 136 156 116C156 160 130 180 94 180S32 160 32 116Z",
            WHITE,
            line("M30 125Q94 145 158 125", TEAL, 7),
            scatter(floret(PINK, 10), [(62, 152), (94, 158), (126, 152)]),
        ),
        both(shape(oval(68, 124, 9, 7), PEACH), line("M65 125v5M71 125v5"), axis=94),
        snores(152, 56),
    )


def butterfly_net(rng: Rng) -> str:
    bag = "M62 48C14 60 22 110 12 148C52 156 96 138 124 112Z"
    mesh = join(f"M{x} 40l-70 120M{x - 110} 40l90 120" for x in range(50, 200, 14))
    inner = join(f"M-40 {y}l80 50m0-50l-80 50" for y in range(-80, 50, 14))
    return join(
        form(bag, WHITE, line(mesh, STEEL, 1), depth=4),
        tube("M122 112L176 186", TAN, 8) + tube("M160 164L176 186", RED, 10),
        at(
            94,
            78,
            form(oval(0, 0, 30, 46), GLASS, line(inner, STEEL, 1), depth=4),
            tube(oval(0, 0, 30, 46), WOOD, 5),
            turn=-38,
        ),
        tube("M121 111l7 9", GOLD, 10),
        at(152, 50, butterfly(VIOLET, PINK), turn=20, size=0.4),
    )


def midnight_oil(rng: Rng) -> str:
    return join(
        heavens(rng, DUSK, _glow(96, 76, 62), shape("M0 164H200V200H0Z", WOOD)),
        crescent(154, 56, 0.5),
        tube("M122 134C158 116 160 160 122 154", GOLD, 5),
        form("M72 172Q86 166 86 156H106Q106 166 120 172Z", GOLD, depth=3),
        form(oval(96, 140, 36, 21), CRIMSON, gleam("M70 138q3-8 14-10", 3), depth=5),
        shape("M82 112C56 88 80 66 84 52V24H108V52C112 66 136 88 110 112Z", light(YELLOW, 0.7)),
        at(96, 110, flame(), size=0.46, squash=0.8) + gleam("M78 90q0-10 6-18", 3),
        form("M78 110H114L110 123H82Z", GOLD, dots([(88, 116), (96, 116), (104, 116)], None, 2.4), depth=2),
    )


def paper_lanterns(rng: Rng) -> str:
    def lantern(colour: str) -> str:
        ribs = line("M0-32V32M0-32C-24-24-24 24 0 32C24 24 24-24 0-32", shade(colour, 1.8))
        return stamp(
            line("M0-52V44", CREAM, 1.6),
            shape("M-2 42H2L6 60H-6Z", GOLD, 1.4),
            shape("M-12-37h24v74h-24Z", GOLD),
            form(oval(0, 0, 35, 31), colour, patch(oval(-2, 0, 18, 20), light(YELLOW), 0.7), ribs, depth=4),
        )

    return join(
        heavens(rng, DUSK, _glow(100, 116, 66)),
        at(40, 84, lantern(JADE), size=0.76, turn=6) + at(160, 84, lantern(MAGENTA), size=0.76, turn=-6),
        line("M100 54V68", CREAM, 1.6) + at(100, 116, lantern(RED), size=1.08),
        tube("M10 32Q100 76 190 32", TAN, 2.4),
    )


def will_o_the_wisp(rng: Rng) -> str:
    fire = mix(SKY, JADE, 0.3)
    marsh = shape("M0 156Q100 144 200 156V200H0Z", shade(TEAL, 2)) + line("M74 168h52M86 178h28", fire, 3)
    reed = stamp(
        tube("M0 0V-76", OLIVE, 2), tube("M0-44V-66", WOOD, 8), blade((0, 0), (16, -46), -5, 3, PINE)
    )
    return join(
        heavens(rng, shade(DUSK, 1.4), marsh, _glow(100, 98, 68, fire)),
        at(100, 146, flame(fire, WHITE), size=1.24),
        glance(99, 112, WHITE, 0.8, "sly", -3) + line("M86 128Q100 140 114 126", None, 2.4),
        put(flame(fire, WHITE), (44, 78, -10, 0.26), (156, 70, 12, 0.22)),
        put(reed, (40, 170, -10, 0.95), (56, 178, -6, 0.6), (160, 168, 8, 0.9)),
    )


def witching_hour(rng: Rng) -> str:
    cat = (
        "M116 172C106 150 116 134 122 128C112 122 114 112 114 98L124 106H136L146 98"
        "C146 112 148 122 140 128C152 138 156 156 150 172Z"
    )
    return join(
        heavens(
            rng,
            PLUM,
            form(oval(136, 100, 44), light(YELLOW), depth=3),
            shape("M0 172Q100 156 200 172V200H0Z", SOOT),
        ),
        form(
            "M40 176V66H98V176Z",
            STORM,
            marks([(46, 128), (72, 136), (50, 148), (76, 158)], "h14", shade(STORM, 2), 1.6),
            depth=6,
        ),
        form("M30 68Q58 50 62 16Q70 2 86 10Q76 14 78 24Q84 52 108 68Z", SOOT, depth=4),
        shape(oval(69, 96, 24), CREAM) + dots(around(69, 96, 19, 19, 12), None, 2.4),
        line("M69 97V84", None, 4) + line("M69 97L66 78", None, 2) + dots([(69, 97)], None, 6),
        line("M150 168C176 168 158 144 170 136", INK, 6) + shape(cat, INK),
        both(patch("M119 114q6-4 9 3q-6 3-9-3Z", LIME), axis=130),
        patch("M118 40q8-8 14 1l3-5 3 5q6-9 14-1q-6 0-7 6q-6-2-10 5q-4-7-10-5q-1-6-7-6Z", INK),
    )


SUBJECTS: dict[Drawing, str] = {
    moon_moth: "moth",
    belfry_bat: "bat",
    glow_worm_guide: "glowworm firefly",
    dozing_dormouse: "dormouse",
    butterfly_net: "net",
    midnight_oil: "oil",
    paper_lanterns: "",
    will_o_the_wisp: "wisp",
    witching_hour: "midnight",
}
