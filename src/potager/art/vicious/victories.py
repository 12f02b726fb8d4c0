"""The Victory Cards."""

from potager.art.botany import blossom, fan, floret, leaf, palmate, whorl
from potager.art.chance import Rng
from potager.art.clothes import shears
from potager.art.faces import JAWS, SKINS, brows, closed_eyes, eyes, moustache, mouth, nose
from potager.art.geometry import cloud, lattice, oval, star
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
    ORANGE,
    PALE,
    PINE,
    PINK,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STONE,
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
    bead,
    both,
    dashes,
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
    stipple,
    tube,
)
from potager.art.props import bee, bow, drop, flytrap, lawn, pot, snail, sparkle, toadstool


def carnivorous_plants(rng: Rng) -> str:
    return join(
        tube("M98 146C112 110 60 104 76 62", GREEN, 7)
        + tube("M106 146Q116 118 142 122M92 146Q76 122 52 126", GREEN, 4),
        put(leaf(PINE, 15, "toothed"), (96, 144, -102, 0.9), (106, 144, 104, 0.9)),
        pot(),
        at(142, 120, flytrap(LIME), turn=-14, size=0.56),
        at(50, 122, flytrap(LIME), turn=24, size=0.5, squash=-1),
        at(76, 64, flytrap(), turn=-4, size=0.98),
        at(176, 44, bee(), turn=-24, size=0.9),
    )


def garden_gloves(rng: Rng) -> str:
    hand = (
        "M-24 40C-28 24-46 10-54-8C-56-20-44-22-38-12L-28 0-32-52"
        "C-32-64-18-64-17-52L-13-22-12-64C-11-76 3-76 3-64"
        "L4-22 10-58C12-68 25-66 24-55L19-18 29-40C34-49 44-44 40-34C30-8 34 16 24 40Z"
    )

    def glove(colour: str) -> str:
        flowers = scatter(floret(WHITE, 6, RED), [(-12, 0), (14, 4), (-2, 22), (-36, 4)])
        muck = patch(cloud(rng, 0, -72, 50, 22, 14), SOIL, 0.45)
        cuff = form(
            "M-26 36Q0 42 26 36L32 68Q0 78-32 68Z",
            TEAL,
            dashes("M-30 62Q0 71 30 62", CREAM, 1.4, 4, 3),
            depth=5,
        )
        return form(hand, colour, flowers, muck, depth=5) + cuff

    return at(72, 104, glove(GOLD), turn=-18, squash=-1, size=1.08) + at(
        130, 108, glove(YELLOW), turn=16, size=1.08
    )


def shear_luck(rng: Rng) -> str:
    heart = stamp(
        form(
            "M0 0C-30-16-20-40 0-29C20-40 30-16 0 0Z", GREEN, line("M0-3V-24M-9-20L0-14 9-20", PALE), depth=4
        )
    )
    return join(
        tube("M100 50Q106 72 99 92", LIME),
        at(100, 44, whorl(heart, 4), turn=38, size=0.95),
        at(100, 116, at(0, 0, shears(RED), squash=1.4), size=0.9),
        put(sparkle(), (26, 86, 0, 1.3), (174, 96, 0, 1.1), (162, 20, 0, 0.8)),
    )


def balmy_weather(rng: Rng) -> str:
    flame = stamp(shape("M-12-48Q-14-64-2-72Q4-78 2-86Q18-68 12-48Z", ORANGE))
    spike = stamp(shape("M-9-48L0-76 9-48Z", GOLD))
    face = at(-100, -108, closed_eyes(), brows("mild", CLAY), nose(YELLOW), mouth("smile"))
    cheeks = patch(oval(-30, 10, 10, 8) + oval(30, 10, 10, 8), RED, 0.3)
    return join(
        at(
            100,
            94,
            at(0, 0, whorl(spike, 10), turn=18),
            whorl(flame, 10),
            form(oval(0, 0, 53), YELLOW, cheeks),
            face,
            turn=-8,
        ),
        form(cloud(rng, 148, 160, 38, 17, 9), WHITE, line("M134 162q8-12 16-2q0 7-7 5", STEEL), depth=5),
        form(cloud(rng, 48, 166, 34, 15, 8), WHITE, depth=5),
    )


def nefairyous_pixies(rng: Rng) -> str:
    def pixie(skin: str, cap: str) -> str:
        wing = shape("M92 164C50 110 14 116 20 142Q28 166 70 170C30 178 44 212 92 174Z", GLASS) + line(
            "M88 166Q56 138 32 134", STEEL
        )
        return join(
            both(
                wing,
                tube("M92 196L82 220 92 236l-12 6", skin, 5),
                tube("M90 158L68 178 86 186", skin, 5),
                shape("M66 90L32 76Q40 110 66 114Z", skin),
            ),
            shape("M88 146L72 206 88 198 100 212 112 198 128 206 112 146Z", GREEN),
            shape(JAWS["pointed"], skin),
            eyes(skin, 0.35, 3) + brows("cross") + mouth("grin") + line("M98 112q4 4 8-1", None, 2),
            form("M52 84C60 40 84 16 132 14Q118 30 148 84L126 70 114 78 100 66 86 78 74 70Z", cap, depth=5),
        )

    return join(
        at(86, 8, pixie(PALE, MAGENTA), turn=8, size=0.6),
        at(-6, 44, pixie(SKINS[1], VIOLET), turn=-8, size=0.66),
        put(sparkle(), (22, 36, 0, 1), (96, 18, 0, 0.8), (160, 178, 0, 1.2), (182, 154, 0, 0.7)),
    )


def old_dirt_bag(rng: Rng) -> str:
    sack = "M68 56C40 84 26 140 34 176L24 188Q100 198 176 188L166 176C174 140 160 84 132 56Z"
    weave = marks(lattice(44, 82, 5, 5, 26, 24), "h7m-3-3v7", shade(TAN, 1.3), 1)
    mend = shape("M124 152l28-4 3 26-28 4Z", CLAY) + dashes("M124 152l28-4 3 26-28 4Z", INK, 6, 1.2, 6)
    return join(
        put(leaf(LIME, 20, veins=2), (98, 28, -56, 0.42), (98, 28, 48, 0.46)),
        form(cloud(rng, 100, 40, 36, 14, 10), SOIL, stipple(100, 36, 28, 8, 14, TAN), depth=3),
        form(sack, TAN, weave, mend, depth=11),
        form("M70 62L52 36Q66 46 78 40Q100 52 120 40Q134 46 148 34L130 62Z", TAN, depth=4),
        tube("M68 62Q100 70 132 62q16 4 16 22", CREAM, 4),
        at(
            -2,
            12,
            eyes(TAN, 0.5, -3),
            brows("cross", STONE, 5),
            stipple(100, 140, 26, 10, 26, SOIL),
            line("M80 134Q100 120 122 130", None, 2.6),
            shape("M106 126l1-8 7 1v9", WHITE, 1.4),
            nose(TAN, "bulb"),
        ),
    )


def snail_eating_ducks(rng: Rng) -> str:
    def duck(colour: str, hood: str) -> str:
        body = (
            "M-6-112C-6-136 26-136 26-114C26-102 18-98 20-84C40-50 22-20-10-20"
            "C-34-20-48-36-54-58Q-26-50-8-70C2-82-4-98-6-112Z"
        )
        return join(
            tube("M-10-22V-2M6-22V-4", ORANGE, 3) + shape("M-13-3l20 3-20 3ZM3-6l20 2-20 4Z", ORANGE, 1.5),
            shape("M22-120Q32-114 48-114Q46-104 22-104Z", ORANGE) + line("M24-110h18"),
            form(body, colour, patch("M-10-140H30V-90H-10Z", hood), line("M-6-89H26", WHITE, 4), depth=5),
            shape("M8-62C12-36-18-28-36-48Q-12-48-2-66", shade(colour, 0.4)) + line("M-20-43q12 2 20-8"),
            shape(oval(13, -117, 6), WHITE, 1.2)
            + dots([(15, -115)], None, 5)
            + line("M6-124l14 4", None, 2.4),
        )

    return (
        lawn(rng)
        + at(70, 174, duck(TAN, PINE), turn=0, size=1.14)
        + at(104, 180, duck(WHITE, WHITE), turn=14, size=0.98)
        + at(158, 182, snail(), size=0.92)
        + drop(186, 130, 0.6)
    )


def mister_bumbles(rng: Rng) -> str:
    stripes = line("M62 76Q42 120 66 166M96 76Q78 122 100 170", SOOT, 16)
    face = at(-100, -104, eyes(YELLOW, 0.35, 0), brows("sly"), mouth("smile"), at(0, -5, moustache(SOOT)))
    return join(
        form(
            "M88 88C40 84 16 40 36 26C60 14 90 50 88 88Z",
            GLASS,
            line("M86 84L42 36M64 60L38 56", STEEL),
            depth=4,
        ),
        form("M92 86C66 56 66 14 86 14C106 16 108 56 92 86Z", GLASS, line("M92 80L86 28", STEEL), depth=4),
        shape("M30 122L8 134 32 140Z", SOOT)
        + line("M66 158l-6 20h9M92 162l-2 22h9M118 154L134 168 156 158", None, 4),
        tube("M160 190L156 154q2-12 12-6", WOOD, 3.4),
        form(cloud(rng, 80, 124, 54, 42, 22, 0.4), YELLOW, stripes, depth=9),
        at(136, 102, form(cloud(rng, 0, 0, 41, 40, 20, 0.4), YELLOW, depth=5), face, turn=8, size=0.98),
        at(134, 146, bow(RED), size=0.65),
        line("M118 56Q112 40 116 30M166 62Q176 48 184 48", None, 2.4) + dots([(116, 30), (184, 48)], None, 7),
        form(
            "M120 60C118 22 172 28 164 68Z",
            SOOT,
            line("M118 55L166 62", RED, 6),
            gleam("M130 44q4-6 11-6", 3),
            depth=4,
        )
        + tube("M110 60Q140 70 174 70", SOOT, 4),
    )


def gnudist_gnomes(rng: Rng) -> str:
    def gnome(skin: str, cap: str, whiskers: str) -> str:
        return join(
            both(
                tube("M-12-34V-12", skin, 11),
                shape("M-4-16V0H-28Q-30-9-20-10V-16Z", SOIL),
                tube("M-20-76L-36-58-24-48", skin, 7),
                axis=0,
            ),
            form(oval(0, -56, 27, 29), skin, line("M-2-50q2 3 4 0"), depth=5),
            at(0, -46, palmate(GREEN, 0.45), turn=180, size=0.45),
            shape(oval(0, -98, 22, 18), skin),
            form(
                "M-22-98Q0-86 22-98C28-76 10-66 0-58C-10-66-28-76-22-98Z",
                whiskers,
                line("M-7-83q7 7 14 0", None, 1.8),
                depth=3,
            ),
            shape(oval(0, -94, 7, 6), mix(skin, RED, 0.35)) + dots([(-10, -101), (10, -101)], None, 4),
            form("M-24-104C-18-130-8-152 14-160Q10-136 24-104Q0-113-24-104Z", cap, depth=5),
        )

    return (
        lawn(rng)
        + at(142, 178, gnome(SKINS[3], BLUE, STONE), turn=4, size=0.92)
        + at(62, 182, gnome(SKINS[0], RED, WHITE), turn=-3, size=1.07)
    )


def fabulous_fungi(rng: Rng) -> str:
    return join(
        lawn(rng, GREEN),
        at(94, 180, toadstool(), turn=2, size=1.6),
        at(146, 184, toadstool(VIOLET), turn=12, size=0.76),
        at(52, 184, toadstool(GOLD), turn=-14, size=0.62),
        put(sparkle(), (22, 40, 0, 1.2), (176, 34, 0, 1.3), (158, 14, 0, 0.6), (18, 112, 0, 0.7)),
    )


def glasshouse(rng: Rng) -> str:
    walls = "M22 176V98L64 68V52L100 24 136 52V68L178 98V176Z"
    bars = (
        "M22 98H178M64 68V150M136 68V150M43 84V150M157 84V150M22 124H82M118 124H178"
        "M64 56H136M100 26V98M82 40V98M118 40V98M64 76H136"
    )
    bush = stamp(shape(cloud(rng, 0, 0, 22, 26, 9), JADE, 1.2), dots([(-8, -10), (9, -4), (-4, 8)], RED, 7))
    bricks = line("M22 159H178M22 168H178") + marks(lattice(32, 150, 9, 3, 17, 9), "v9", None, 1)
    return join(
        form(
            walls,
            GLASS,
            fan(rng, 100, 108, leaf(JADE, 10, veins=0), (-70, -35, 0, 35, 70), 0.9),
            scatter(bush, [(50, 134), (150, 132)]),
            gleam("M30 116l18-14M72 70l18-22M142 116l16-14", 3),
        ),
        tube(bars, WHITE, 2) + tube(walls, WHITE, 3.4),
        form("M20 150H180V178H20Z", CLAY, bricks, depth=3),
        shape("M82 178V120a18 18 0 0 1 36 0V178Z", TEAL)
        + shape("M89 146V121a11 11 0 0 1 22 0V146ZM100 110v36M89 128h22", GLASS, 1.4),
        dots([(112, 155)], GOLD, 4) + line("M100 22V12", None, 2.4) + at(100, 12, bead(4, GOLD)),
    )


def greenhouse(rng: Rng) -> str:
    return lawn(rng) + glasshouse(rng)


def manure(rng: Rng) -> str:
    heap = (
        "M18 182C12 160 30 150 42 148C36 126 56 116 68 116C68 96 90 92 100 84"
        "C116 90 130 100 130 116C148 118 158 132 154 146C176 150 188 166 180 182Q100 196 18 182Z"
    )
    straws = marks(
        [(44, 168), (84, 134), (120, 170), (104, 108), (148, 162), (76, 176)], "l12-5m-8-2l8 8", STRAW, 1.6
    )
    return join(
        tube("M34 124c-14-16 12-22 0-40s2-22 2-26M58 96c-12-14 10-20 0-34", PALE, 3.4),
        tube("M144 84L164 28M155 24l6-14 18 7-5 13Z", WOOD, 5)
        + tube("M116 120L126 88Q146 78 162 100L152 134M144 86L132 126", STEEL, 3.6),
        tube("M100 90Q94 66 98 48", GREEN) + at(98, 78, leaf(GREEN, 18, veins=2), turn=52, size=0.45),
        at(98, 40, blossom(PINK), size=0.62),
        form(
            heap,
            light(SOIL, 0.08),
            line("M42 148Q80 162 124 148M68 116Q90 128 114 120", None, 1.8),
            straws,
            depth=11,
        ),
        scatter(
            stamp(shape("M0 0C-14-10-2-16 0-2C4-16 14-8 0 0Z", GLASS, 1.1), line("M-3 1h6", None, 6)),
            [(180, 110), (26, 42)],
        ),
    )


def enchanted_garden(rng: Rng) -> str:
    arch = "M44 178V88C44 14 156 14 156 88V178"
    vine = [
        (42, 150),
        (44, 116),
        (44, 82),
        (58, 50),
        (84, 32),
        (116, 32),
        (142, 50),
        (156, 82),
        (156, 116),
        (158, 150),
    ]
    pair = stamp(put(leaf(GREEN, 19, veins=2), (0, 0, -50, 0.42), (0, 0, 70, 0.42), (0, 0, 180, 0.38)))
    gate = "M62 176V136Q82 138 99 118V176M74 176V134M87 176V128M62 166H99M62 146H99"
    return join(
        shape(arch, NAVY),
        patch("M104 54A22 22 0 1 0 124 88A19 19 0 0 1 104 54Z", light(YELLOW)),
        patch(star(128, 66, 6) + star(70, 92, 5) + star(126, 110, 5) + star(78, 112, 3), WHITE),
        patch("M44 150Q80 122 156 144V178H44Z", TEAL),
        lawn(rng, JADE),
        both(tube(gate, GOLD, 2)),
        tube(arch, PINE, 17),
        (at(x, y, pair, turn=rng.wobble(180)) for x, y in vine),
        (at(x, y, blossom(PINK), size=0.33) for x, y in vine[1::2]),
        scatter(floret(WHITE, 7), vine[::2]),
        put(sparkle(), (18, 50, 0, 1.1), (180, 36, 0, 1.2), (186, 108, 0, 0.7), (16, 128, 0, 0.7)),
    )


def terrarium(rng: Rng) -> str:
    dome = "M40 174V88C40 10 160 10 160 88V174Z"
    return join(
        shape(oval(100, 20, 10), GLASS) + patch(dome, GLASS),
        fan(rng, 88, 152, leaf(LIME, 10, "lobed"), (-24, 28, 0), 1.55),
        form(cloud(rng, 100, 158, 54, 14, 12), LIME, stipple(100, 152, 46, 7, 24, PINE), depth=3),
        at(128, 154, toadstool(), turn=6, size=0.52),
        at(68, 154, snail(), size=0.6),
        patch("M40 162Q100 156 160 162V176H40Z", SOIL) + stipple(100, 168, 54, 3, 16, STONE, 4),
        shape(dome) + gleam("M51 124V88Q52 56 76 44", 6),
        form(
            "M32 174H168Q178 182 170 191H30Q22 182 32 174Z", WOOD, line("M40 181h50M104 184h44", TAN), depth=4
        ),
    )


PICTURES: dict[str, Drawing] = {
    "carnivorous plants": carnivorous_plants,
    "garden gloves": garden_gloves,
    "shear luck": shear_luck,
    "balmy weather": balmy_weather,
    "nefairyous pixies": nefairyous_pixies,
    "old dirt bag": old_dirt_bag,
    "snail eating ducks": snail_eating_ducks,
    "mister bumbles": mister_bumbles,
    "gnudist gnomes": gnudist_gnomes,
    "fabulous fungi": fabulous_fungi,
    "greenhouse": greenhouse,
    "manure": manure,
    "enchanted garden": enchanted_garden,
    "terrarium": terrarium,
}
