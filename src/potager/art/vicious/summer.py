"""The Specialists and Victory Cards of a hot summer."""

from potager.art.botany import fan, floret, leaf, petal, whorl
from potager.art.chance import Rng
from potager.art.clothes import collar, dungarees, hair, shirt, straw_hat
from potager.art.faces import SKINS, beard, brows, closed_eyes, eyes, freckles, head, moustache, mouth, nose
from potager.art.geometry import Arc, Point, cloud, lattice, oval, rays, seedhead
from potager.art.marvin.parts import WATER, rock, snores
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    INK,
    JADE,
    LIME,
    MAGENTA,
    NAVY,
    PINE,
    PINK,
    RED,
    SAGE,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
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
from potager.art.props import drop, lawn
from potager.art.vicious.cacti import _FLESH, column, globe, sand, small_sun
from potager.art.vicious.specialists import cameo


def _palm(root: Point, tip: Point, bend: float, size: float = 1) -> str:
    trunk = Arc(root, tip, bend).path
    frond = stamp(
        form(
            "M0 0C10-22 40-24 54 4L43-3 41 5 32-5 28 3 20-5 15 2Z",
            GREEN,
            line("M2-2Q26-20 48-3", LIME),
            depth=3,
        )
    )
    crown = both(put(frond, (0, 0, -50, 0.8), (0, 0, 40, 0.8), (0, 0, -6, 1)), axis=0)
    nuts = scatter(bead(6, WOOD), [(-6, 6), (6, 7)])
    return tube(trunk, TAN, 10) + dashes(trunk, WOOD, 10, 1.6, 8) + at(*tip, crown, nuts, size=size)


def water_diviner(rng: Rng) -> str:
    skin = SKINS[3]
    return cameo(
        TEAL,
        shirt(CREAM, skin),
        head(skin, "pointed"),
        beard(STONE, 154),
        moustache(STONE),
        closed_eyes() + nose(skin, "long") + brows("worried", STONE, 4),
        straw_hat(BLUE),
        at(132, 50, leaf(SKY, 9), turn=30, size=0.7),
        tilt=-5,
    ) + join(
        tube("M24 128L40 144Q70 172 100 170Q130 172 160 144L176 128M100 170V194", WOOD, 7),
        put(leaf(LIME, 18, veins=2), (174, 130, 20, 0.4), (26, 130, -24, 0.34)),
        both(form(oval(46, 150, 13, 12), skin, line("M42 141l-3 10M50 142l-3 11"), depth=3)),
        tube("M88 194Q80 180 68 184M112 194Q120 180 132 184", WATER, 4),
        drop(54, 184, 1.1) + drop(146, 186, 1.1),
    )


def lemonade_seller(rng: Rng) -> str:
    skin = SKINS[0]
    behind, fringe = hair(rng, "plaits", CLAY)
    slice_ = stamp(
        shape(oval(0, 0, 14), YELLOW), line(oval(0, 0, 10) + rays(0, 0, 0, 10, range(0, 360, 60)), WHITE, 1.5)
    )
    drink = patch("M130 138H190V196H130Z", YELLOW) + shape(
        "M146 146l11-3 3 11-11 3ZM160 160l10 3-3 10-10-3Z", WHITE, 1
    )
    return cameo(
        PINK,
        shirt(WHITE, skin, dashes("M20 180H180", YELLOW, 64, 9, 9)) + dungarees(TEAL),
        head(skin, "plump"),
        freckles(skin) + eyes(skin, 0.15, 3, wink=True) + mouth("grin") + nose(skin),
        fringe + brows("sly", shade(CLAY, 1.5)),
        form(
            "M62 62L68 28Q100 14 132 28L138 62Q100 50 62 62Z",
            WHITE,
            dashes("M58 42H142", YELLOW, 52, 9, 9),
            depth=4,
        ),
        at(100, 40, slice_, size=0.9),
        behind=behind,
        tilt=-6,
    ) + join(
        tube("M162 136L168 104 182 98", RED, 4),
        at(140, 126, slice_),
        form("M136 126H182L176 188Q159 193 142 188Z", GLASS, drink, gleam("M144 140l3 40", 3), depth=3),
        form(
            "M14 172Q20 152 42 156Q56 160 60 174L65 180 58 183C44 198 20 192 16 179L9 175Z",
            YELLOW,
            gleam("M24 168q6-7 14-6", 3),
            depth=4,
        ),
    )


def hosepipe_inspector(rng: Rng) -> str:
    skin = SKINS[1]
    return cameo(
        SKY,
        shirt(NAVY, skin) + collar() + shape("M95 164h10l4 30H91Z", RED),
        head(skin, "square"),
        eyes(skin, 0.5, 4) + at(0, 4, mouth("frown")),
        moustache(CLAY) + nose(skin, "bulb") + brows("cross", CLAY, 4),
        form("M62 60L48 38Q100 6 152 38L138 60Z", NAVY, depth=5),
        shape("M61 54Q100 44 139 54V68H61Z", SKY),
        form("M58 68Q100 54 142 68Q130 80 100 78T58 68Z", SOOT, gleam("M76 68q12-4 24-3", 2), depth=2),
        shape(oval(100, 38, 11), YELLOW) + drop(100, 38, 0.9),
    ) + join(
        tube(
            (
                "M10 178C30 198 60 170 90 184S150 196 164 170C176 148 150 142 146 158"
                "C143 174 178 172 176 140V126"
            ),
            GREEN,
            8,
        ),
        form("M168 128L172 102H180L184 128Z", GOLD, line("M168 120h16"), depth=3),
        drop(176, 88, 1.2),
        at(
            34,
            146,
            form("M-20-26H20V26H-20Z", WOOD, depth=2),
            shape("M-15-20H15V21H-15Z", WHITE, 1.2),
            line("M-8-10l16 16M8-10l-16 16", RED, 3.4),
            line("M-9 14H9"),
            shape("M-8-30H8v9H-8Z", STEEL),
            turn=-10,
        ),
    )


def siesta_sloth(rng: Rng) -> str:
    fur = mix(TAN, WOOD, 0.45)
    mask = both(
        patch("M92 92C86 80 66 88 56 112Q66 118 80 110Q94 104 92 92Z", SOIL),
        line("M72 98q7 7 15-1", CREAM, 2.4),
    )
    return cameo(
        LIME,
        shirt(fur, fur, marks(lattice(40, 168, 7, 2, 20, 12), "l-2 7", shade(fur, 2))),
        form(cloud(rng, 100, 100, 54, 50, 18, 0.2), fur, depth=6),
        form(
            "M100 74C124 60 146 80 144 104C142 130 120 138 100 138S58 130 56 104C54 80 76 60 100 74Z",
            CREAM,
            mask,
            depth=4,
        ),
        shape("M89 108Q100 100 111 108Q110 118 100 118T89 108Z", INK) + gleam("M95 107h5", 2),
        line("M82 122Q100 136 118 122", None, 2.2),
        at(14, -2, straw_hat(MAGENTA), size=0.86),
        tilt=-12,
    ) + join(
        form(
            "M20 168Q100 152 180 168Q186 182 178 194Q100 184 22 194Q14 182 20 168Z",
            WHITE,
            dashes("M16 178H184", SKY, 44, 9, 9),
            depth=4,
        ),
        both(
            tube("M46 156Q54 166 68 168", fur, 17),
            tube("M74 162q10 1 13 7M74 168q10 1 12 7M72 174q8 1 10 6", CREAM, 2.6),
        ),
        snores(152, 62),
    )


def secret_oasis(rng: Rng) -> str:
    ripples = line("M66 166q8 4 16 0t16 0M104 176q8 4 16 0t16 0", WHITE, 2)
    return join(
        small_sun(172, 28, 0.8),
        form(
            "M8 160Q40 112 84 138Q140 100 192 156C196 204 4 204 8 160Z",
            STRAW,
            line("M84 138q14 6 20 14", shade(STRAW, 2)),
            depth=5,
        ),
        _palm((150, 154), (146, 88), 8, 0.74),
        _palm((48, 156), (70, 48), -16, 1.1),
        form(
            "M40 168C44 150 80 156 104 152C150 146 172 164 156 176C130 190 36 190 40 168Z",
            WATER,
            ripples,
            depth=4,
        ),
        fan(rng, 34, 170, leaf(PINE, 9, veins=0), (-46, 30, -8), 0.5),
        fan(rng, 166, 172, leaf(GREEN, 9, veins=0), (-24, 50, 12), 0.44),
        at(168, 170, floret(PINK, 9)),
    )


def shady_hammock(rng: Rng) -> str:
    stripes = line("M40 116Q100 170 160 116M44 128Q100 184 156 128", WHITE, 5)
    return join(
        lawn(rng),
        patch(oval(100, 176, 48, 6), GREEN),
        both(form("M12 180Q22 130 18 50H36Q30 130 40 180Z", WOOD, line("M24 130v24"), depth=4)),
        form(
            cloud(rng, 148, 42, 40, 28, 10),
            PINE,
            marks(seedhead(146, 40, 30, 18, 7), "q4 6 8 0", JADE),
            depth=5,
        ),
        form(
            cloud(rng, 60, 42, 48, 29, 11),
            GREEN,
            marks(seedhead(56, 42, 38, 22, 9), "q4 6 8 0", LIME),
            depth=5,
        ),
        both(tube("M17 98H33L48 116M33 98L42 122", CREAM, 2)),
        tube("M110 134L132 112 146 104", BLUE, 11) + shape("M138 100l1-14q9-4 10 4l3 16-9 4Z", RED),
        form("M66 130Q86 100 118 126V144H70Z", YELLOW, depth=3),
        shape(oval(64, 116, 13), SKINS[2]),
        at(66, 110, at(-100, -64, straw_hat()), size=0.36, turn=14),
        form("M40 110Q100 154 160 110C150 174 50 174 40 110Z", RED, stripes, depth=4),
        at(96, 102, snores(0, 0), size=0.52),
    )


def desert_rockery(rng: Rng) -> str:
    rosette = stamp(
        whorl(petal(SAGE, "pointed"), 9), at(0, 0, whorl(petal(light(TEAL), "pointed"), 6), size=0.6)
    )
    return join(
        sand(rng),
        at(44, 4, column(_FLESH, 116, 136), size=0.66),
        fan(rng, 44, 138, leaf(TEAL, 7, "toothed", belly=0.3, veins=0), (-62, 50, -34, 22, -6), 0.74),
        put(rock(CLAY), (110, 160, 0, 0.95)),
        at(160, 150, globe(LIME), size=0.34) + at(160, 110, floret(MAGENTA, 11)),
        put(rock(), (50, 180, 0, 0.86), (152, 184, 0, 0.8)),
        at(102, 168, rosette, size=0.6),
    )


SPECIALISTS: dict[str, Drawing] = {
    "water diviner": water_diviner,
    "lemonade seller": lemonade_seller,
    "hosepipe inspector": hosepipe_inspector,
    "siesta sloth": siesta_sloth,
}
PRIZES: dict[str, Drawing] = {
    "secret oasis": secret_oasis,
    "shady hammock": shady_hammock,
    "desert rockery": desert_rockery,
}
