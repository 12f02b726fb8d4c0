"""Birds, friendly and otherwise."""

from potager.art.botany import leaf
from potager.art.chance import Rng
from potager.art.geometry import oval
from potager.art.marvin.parts import FUR, STORM, beady, coin, glints
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PEACH,
    PINE,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    Part,
    at,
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
    stipple,
    tube,
)
from potager.art.props import lawn


def _legs(x: float, y: float, colour: str = SOOT) -> str:
    return at(x, y, tube("M-8-30L-10 0m-8 2l8-2 11 2M12-30L14 0m-7 2l7-2 12 2", colour, 2.6))


def _wing(colour: str, *markings: Part) -> str:
    """Folded, with its shoulder at the origin."""
    feathers = line("M-18 10L-54 30M-10 20L-40 35", light(colour, 0.35), 1.6)
    return form("M0-6C20 4 12 34-14 38Q-44 42-70 32C-46 16-26-14 0-6Z", colour, *markings, feathers, depth=4)


def _bough(y: float) -> str:
    return at(
        0,
        y,
        put(leaf(GREEN, 17, veins=2), (160, 0, 40, 0.55), (40, 4, -120, 0.5)),
        tube("M18 6Q100-4 182 2", WOOD, 9),
    )


def wren_lookout(rng: Rng) -> str:
    brown = mix(WOOD, CLAY, 0.45)
    spyglass = shape("M0-5H20V5H0Z", GOLD) + shape("M18-8H40V8H18Z", TEAL) + shape("M38-11H50V11H38Z", GOLD)
    return join(
        _bough(172) + _legs(90, 168, TAN),
        form(
            "M42 116L12 48Q26 30 44 34L70 98Z",
            brown,
            line("M16 58l30-14M22 72l30-14M28 86l30-14", SOIL, 2.4),
            depth=4,
        ),
        form(
            "M38 110Q58 92 80 88C80 48 140 48 142 88C152 160 56 176 38 110Z",
            brown,
            patch(oval(124, 132, 36, 38), CREAM),
        ),
        at(96, 104, _wing(shade(brown), dots([(-4, 6), (-14, 2), (0, 16)], CREAM, 3.4)), size=0.8),
        shape("M138 88l22 7-22 5Z", GOLD) + line("M100 72q12-9 24-4", CREAM, 4) + beady((118, 80), size=10),
        at(132, 76, spyglass, turn=-20, size=1.1),
    )


def magpie_trader(rng: Rng) -> str:
    black = mix(SOOT, NAVY, 0.3)
    return join(
        scatter(coin(), [(132, 172), (166, 170)]) + _legs(92, 176),
        form("M72 112L8 156Q8 172 24 174L88 132Z", TEAL, line("M74 124L18 164", BLUE, 5), depth=3),
        form(
            "M58 128Q80 92 98 72C92 22 154 24 150 62C150 84 148 100 138 118C122 154 78 156 58 128Z",
            black,
            patch("M84 104Q120 92 148 104L130 160H70Z", WHITE),
            depth=4,
        ),
        at(108, 86, _wing(BLUE, patch(oval(-4, 0, 24, 13), WHITE)), turn=-16, size=0.92),
        tube(oval(170, 76, 11), GOLD, 4) + shape("M170 86l10 9-10 13-10-13Z", RED),
        shape("M144 46Q166 48 180 62L146 64Z", FUR) + dots([(130, 50)], WHITE, 13) + beady((131, 50), size=8),
        glints((180, 124, 1), (54, 60, 1.2)),
    )


def thieving_crow(rng: Rng) -> str:
    black = mix(SOOT, INK, 0.3)
    return join(
        _legs(88, 186, GOLD),
        form("M60 120L10 140 22 148 14 160 30 162 30 174 76 146Z", black, depth=3),
        form(
            "M44 136Q58 96 80 78L72 44 84 48 82 28 96 36C124 14 152 40 142 72C152 130 110 178 44 136Z",
            black,
            gleam("M98 44q10-8 20-6", 3, STORM),
            depth=5,
        ),
        at(102, 96, _wing(mix(black, NAVY, 0.6)), turn=-10),
        at(168, 96, coin()),
        form("M134 50Q172 46 190 76L136 70Z", STEEL, depth=3) + shape("M136 70L174 80Q152 90 134 82Z", STEEL),
        shape(oval(119, 58, 10), WHITE) + beady((122, 59), size=9) + line("M106 46l26 9", STORM, 5),
        tube("M80 84Q108 106 142 94", RED, 8) + shape("M82 84L54 72 60 90 50 100Z", RED),
    )


def barn_owl(rng: Rng) -> str:
    buff = mix(TAN, GOLD, 0.4)
    disc = "M100 46C78 18 50 40 56 70C60 94 84 104 100 112C116 104 140 94 144 70C150 40 122 18 100 46Z"
    return join(
        _bough(172),
        form(
            "M100 14C146 14 156 50 152 84C166 140 136 170 100 170S34 140 48 84C44 50 54 14 100 14Z",
            buff,
            patch(oval(100, 138, 34, 42), WHITE),
            stipple(100, 138, 22, 20, 12, WOOD, 3),
        ),
        both(
            form(
                "M50 88C24 116 34 156 52 176C76 152 76 112 50 88Z",
                mix(buff, WOOD, 0.5),
                dots([(48, 114), (56, 128), (46, 136), (54, 150)], WHITE, 4),
                depth=4,
            ),
            tube("M80 166v10M87 166v11", GOLD, 4),
        ),
        form(disc, WHITE, line("M100 46V76", TAN), depth=3),
        beady((80, 64), (120, 64), size=18) + shape("M100 72l7 8-7 16-7-16Z", PEACH),
    )


def runner_ducks(rng: Rng) -> str:
    def duck(colour: str, hood: str) -> str:
        body = (
            "M-34-30Q-22-52-12-78C-2-98-4-116-4-138C-4-164 26-162 24-140"
            "C22-126 14-124 15-108C18-84 28-70 18-46C8-24-16-20-34-30Z"
        )
        return join(
            tube("M-8-30L-24-12l6 9M2-30L14-4l13-4", ORANGE, 4),
            shape("M20-149Q34-142 46-140Q42-130 20-135Z", ORANGE),
            form(body, colour, patch("M-20-170H40V-112H-20Z", hood), depth=5),
            shape("M6-82C18-62 0-42-22-38Q-10-60 6-82Z", shade(colour)),
            dots([(12, -146)], WHITE, 8) + beady((13, -146), size=5.5),
        )

    return (
        lawn(rng)
        + at(40, 176, duck(TAN, WOOD), size=0.82, turn=4)
        + at(138, 178, duck(STONE, PINE), size=0.94, turn=4)
        + at(84, 186, duck(WHITE, WHITE), size=1.08, turn=3)
    )


SUBJECTS: dict[Drawing, str] = {
    wren_lookout: "wren bird sparrow robin",
    magpie_trader: "magpie jay",
    thieving_crow: "crow raven rook blackbird",
    barn_owl: "owl",
    runner_ducks: "duck goose geese",
}
