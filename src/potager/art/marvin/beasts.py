"""Animals with four legs, and the dragon."""

from potager.art.botany import blossom, fan, leaf, sprig
from potager.art.chance import Rng
from potager.art.geometry import Arc, cloud, oval, scalloped, seedhead
from potager.art.marvin.parts import FUR, beady, coin, flame, glance, glints, hard_hat, rock, sack
from potager.art.palette import (
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LIME,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PEACH,
    PINE,
    PINK,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STONE,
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
    join,
    line,
    marks,
    patch,
    put,
    shape,
    stipple,
    tube,
)
from potager.art.props import bow, lawn


def hedgehog_sentry(rng: Rng) -> str:
    spines = marks(seedhead(92, 112, 60, 62, 34), "l-4-9", TAN, 2)
    return join(
        form(cloud(rng, 92, 112, 78, 76, 24, -0.7), SOIL, spines, depth=4),
        both(shape(oval(72, 184, 15, 7), PEACH), shape(oval(58, 74, 10), PEACH), axis=92),
        form(oval(92, 146, 38, 38), CREAM),
        form(
            "M92 70C112 56 138 72 134 98C130 118 108 128 92 128S54 118 50 98C46 72 72 56 92 70Z",
            CREAM,
            patch(oval(66, 106, 8, 5) + oval(118, 106, 8, 5), RED, 0.3),
            depth=4,
        ),
        beady((76, 94), (108, 94), size=9)
        + beady((92, 106), size=13)
        + line("M82 116q6 6 10 0q4 6 10 0", None, 1.8),
        at(92, 66, hard_hat(STEEL), size=1.3, turn=-6),
        tube("M168 190V50", TAN, 6) + form("M168 8Q186 38 168 54Q150 38 168 8Z", STEEL, depth=3),
        tube("M124 138L164 134", CREAM, 11),
        form(
            "M36 130H82C84 156 74 168 59 176C44 168 34 156 36 130Z",
            RED,
            at(59, 168, leaf(CREAM, 17, veins=2), size=0.54),
            depth=3,
        ),
    )


def toad_warden(rng: Rng) -> str:
    hide = mix(OLIVE, TAN, 0.3)
    warts = dots([(50, 108), (44, 124), (58, 128), (150, 108), (156, 126), (142, 128)], shade(hide, 2), 5)
    return join(
        both(form("M56 128C10 112 6 166 36 178L14 188H70Z", hide, depth=5)),
        form(
            "M100 62C150 62 166 90 162 120C164 166 140 184 100 184S36 166 38 120C34 90 50 62 100 62Z",
            hide,
            patch(oval(100, 156, 40, 40), CREAM),
            warts,
        ),
        at(
            100,
            56,
            form("M-22 6C-26-50 26-50 22 6Z", NAVY, depth=4),
            tube("M-26 6H26", NAVY, 5),
            glints((0, -14, 1.2)),
        ),
        both(
            shape(oval(64, 70, 19), hide),
            shape(oval(64, 70, 12), YELLOW),
            line("M59 72h10", None, 7),
            shape("M51 67a13 13 0 0 1 26 0Z", shade(hide)),
            tube("M60 140Q56 164 68 182m-12 4l12-4v7m0-7l12 4", hide, 7),
        ),
        line("M54 100Q100 126 146 100", None, 3) + dots([(93, 88), (107, 88)], None, 3.4),
        line("M78 120L100 140 122 120", RED, 2.4)
        + tube(oval(100, 146, 7) + "M100 153v22h9m-9-8h7", GOLD, 3.4),
    )


def hungry_goat(rng: Rng) -> str:
    return join(
        form(
            "M52 192C52 150 70 124 100 124S148 150 148 192Z", CREAM, line("M54 156Q100 184 146 156", RED, 9)
        ),
        both(
            form(
                "M80 56C78 34 62 24 42 30C54 2 96 10 96 52Z",
                TAN,
                line("M60 26l4-12M72 32l10-12M78 44l14-6"),
                depth=3,
            ),
            form(
                "M72 62C50 54 22 66 14 88C40 94 62 86 74 78Z",
                WHITE,
                patch("M68 70Q44 68 28 83Q52 84 68 74Z", PINK),
                depth=3,
            ),
        ),
        shape("M86 136Q84 162 100 180Q102 168 108 170Q118 152 114 136Z", WHITE),
        form(
            "M100 44C130 44 138 70 132 94C128 110 126 144 100 144S72 110 68 94C62 70 70 44 100 44Z",
            WHITE,
            patch(oval(120, 76, 20, 26), TAN),
            depth=5,
        ),
        shape("M86 48L92 34 100 44 108 34 114 48 104 60 100 52 94 60Z", WHITE, 1.6),
        glance(100, 84, CREAM, 1.1, "sly"),
        tube("M104 130L154 124", GREEN, 4)
        + at(136, 126, leaf(GREEN, 17, veins=2), turn=140, size=0.5)
        + at(166, 122, blossom(RED), size=0.56),
        shape("M90 110H110L100 121Z", PINK) + line("M100 121v7M86 126q14 9 28 0", None, 2),
    )


def squirrel_banker(rng: Rng) -> str:
    fur = mix(CLAY, ORANGE, 0.4)
    return join(
        form(
            "M84 184C20 186 18 130 34 96C42 78 30 72 14 80C-2 30 54 0 82 34C104 62 66 104 90 140Z",
            shade(fur, 0.5),
            line("M34 44C70 30 68 74 56 106Q46 144 66 166", light(fur), 5),
        ),
        form(
            "M104 96C70 126 66 186 104 186H136C156 160 150 116 134 96Z",
            fur,
            patch(oval(132, 148, 18, 34), CREAM),
        ),
        shape(oval(104, 185, 19, 6) + oval(143, 185, 14, 6), fur),
        both(shape("M96 60Q88 38 94 22Q112 34 114 50Z", fur), axis=122),
        form(oval(122, 78, 35, 30), fur, patch(oval(126, 98, 24, 16), CREAM), depth=4),
        beady((110, 74), (138, 74), size=9)
        + tube(oval(138, 74, 10), YELLOW, 1.6)
        + dots([(126, 86)], None, 8),
        shape("M122 95h9v8h-9Z", WHITE, 1.3) + line("M116 92q6 5 10-1q5 6 10 1", None, 1.7),
        at(
            123,
            50,
            form("M-13 0L-16-30H16L13 0Z", SOOT, line("M-16-6H16", RED, 5), depth=3),
            tube("M-20 0H20", SOOT, 4),
        ),
        at(122, 112, bow(TEAL), size=0.56)
        + at(160, 136, coin(), size=1.2)
        + tube("M104 126Q116 146 138 140", fur, 11),
    )


def tunnelling_mole(rng: Rng) -> str:
    fur = mix(SOOT, FUR, 0.35)
    paw = shape("M36 142l-8 18 14-10-1 18 11-15 5 16 7-18 10 10-2-20Z", WHITE, 1.5) + form(
        oval(54, 138, 20, 14), PINK, depth=3
    )
    return join(
        form("M50 170C42 100 56 40 100 40S158 100 150 170Z", fur, patch(oval(100, 150, 28, 28), FUR)),
        form(
            scalloped(
                [(10, 188), (26, 160), (56, 146), (100, 154), (144, 146), (174, 160), (190, 188), (100, 190)],
                0.14,
            ),
            WOOD,
            stipple(100, 174, 70, 12, 26, SOIL, 3.4),
            depth=4,
        ),
        both(paw, line("M82 104L54 98M82 110L56 114", CREAM, 1.4), line("M72 80l16 6-14 4", WHITE, 3)),
        shape("M93 116h14v12H93Z", WHITE, 1.4)
        + line("M100 118v10")
        + shape(oval(100, 107, 20, 13), FUR)
        + at(100, 101, bead(11, PINK)),
        at(100, 62, hard_hat(), size=1.65) + at(100, 44, bead(10, WHITE)),
        put(rock(WOOD), (22, 110, 20, 0.22), (180, 96, -30, 0.26), (168, 58, 10, 0.17)),
    )


def bold_rabbit(rng: Rng) -> str:
    fur = mix(STONE, TAN, 0.4)
    inner = patch("M82 66Q66 42 70 20Q86 38 86 66Z", PINK)
    return join(
        shape(cloud(rng, 48, 162, 15, 15, 8), WHITE),
        form("M76 70C54 44 56 10 68 6C88 10 98 44 94 68Z", fur, inner, depth=3),
        form(
            "M104 66C102 36 114 12 132 14Q156 22 160 50Q140 48 130 36Q128 56 120 72Z",
            fur,
            patch("M110 66Q110 40 124 28Q122 52 116 66Z", PINK),
            depth=3,
        ),
        form(
            "M76 116C48 144 50 186 76 186H122C146 186 148 144 120 116Z",
            fur,
            patch(oval(98, 160, 24, 28), WHITE),
        ),
        shape(oval(68, 184, 22, 8) + oval(128, 184, 22, 8), WHITE),
        form("M98 58C126 58 132 80 138 100C140 136 56 136 58 100C64 80 70 58 98 58Z", fur, depth=5),
        glance(98, 88, fur, 1, "sly") + shape("M91 112h14v14H91ZM98 114v12", WHITE, 1.4),
        both(shape(oval(89, 110, 10, 7), WHITE, 1.4), line("M78 108L46 102M78 113L48 118"), axis=98)
        + shape("M91 101h14l-7 7Z", PINK, 1.4),
        fan(rng, 160, 112, leaf(GREEN, 14, "lobed"), (-6, 42, 18), 0.66),
        form(
            "M146 110Q164 100 174 118Q160 156 134 178Q134 140 146 110Z",
            ORANGE,
            line("M144 126l12 4M142 144l10 3"),
            depth=4,
        ),
        tube("M118 136Q128 148 142 144M76 136Q70 150 86 154", fur, 10),
    )


def raccoon_bandit(rng: Rng) -> str:
    tail = "M72 174C30 182 18 150 24 120"
    return join(
        tube(tail, STONE, 24) + dashes(tail, SOOT, 24, 10, 11),
        at(156, 186, sack(TAN, at(4, -40, coin(), size=1.1)), size=0.66),
        form(
            "M74 112C52 140 54 184 74 186H116C136 184 138 140 118 112Z",
            WHITE,
            line("M50 134H140M50 152H140M50 170H140", SOOT, 9),
            depth=5,
        ),
        shape(oval(74, 186, 15, 6) + oval(114, 186, 15, 6), SOOT) + tube("M120 132L148 128", FUR, 11),
        both(
            form(
                "M52 58C38 36 42 16 52 14Q74 18 84 38Z",
                FUR,
                patch("M56 48Q48 32 54 24Q68 28 72 40Z", SOOT),
                depth=3,
            ),
            axis=96,
        ),
        form(
            "M96 32C130 32 144 56 162 90L148 92 152 102Q122 122 96 122T40 102L44 92 30 90C48 56 62 32 96 32Z",
            FUR,
            patch(oval(68, 80, 34, 27) + oval(124, 80, 34, 27), WHITE),
            patch("M96 72Q60 48 40 90Q70 102 96 84Q122 102 152 90Q132 48 96 72Z", INK),
            depth=4,
        ),
        glance(96, 78, FUR, 1.2, "cross"),
        shape(oval(96, 104, 21, 15), WHITE) + beady((96, 97), size=13) + line("M85 108q12 8 24-3", None, 2),
    )


def browsing_deer(rng: Rng) -> str:
    fur = mix(TAN, CLAY, 0.45)
    return join(
        both(tube("M88 70C70 56 52 46 48 12M74 58Q82 40 78 24M58 44Q38 44 26 28M52 32L62 16", CREAM, 6)),
        form(
            "M56 192C66 170 76 150 78 120H122C124 150 134 170 144 192Z",
            fur,
            patch(oval(100, 182, 16, 34), CREAM),
            dots([(74, 174), (68, 186), (126, 174), (132, 186)], WHITE, 5),
        ),
        both(
            form(
                "M76 84C60 64 36 62 22 68C30 96 56 102 74 98Z",
                fur,
                patch("M68 90Q52 72 34 74Q46 94 68 92Z", BLUSH),
                depth=3,
            )
        ),
        form(
            "M100 62C128 62 136 86 130 108C124 124 118 154 100 154S76 124 70 108C64 86 72 62 100 62Z",
            fur,
            patch(oval(100, 146, 22, 20), CREAM),
            dots([(92, 74), (108, 74), (100, 82)], CREAM, 4),
            depth=5,
        ),
        glance(100, 102, fur, 1.05, "sly", -2),
        sprig(Arc((104, 146), (164, 142), 8), leaf(GREEN, 20, veins=2), 2, (0.42, 0.4), start=0.55),
        shape("M89 128Q100 123 111 128Q108 139 100 139T89 128Z", INK)
        + line("M100 139v5M91 145q9 4 18-1", None, 1.8),
    )


def wild_boar(rng: Rng) -> str:
    hide = mix(WOOD, SOOT, 0.35)
    return join(
        lawn(rng),
        tube("M56 140L58 174M128 140L132 174", shade(hide), 14) + line("M20 104c-14-4-10-20-2-14", None, 3),
        shape("M28 86L28 62 44 68 48 46 64 56 72 34 86 48 98 28 108 46 124 34 128 60Z", SOOT),
        form(
            "M18 112C18 60 100 42 136 62C160 150 110 152 106 152"
            "L104 182H84L82 154H52L44 182H26Q30 146 18 112Z",
            hide,
            marks(seedhead(62, 106, 34, 30, 12), "l-7 5", TAN, 1.6),
            patch("M20 174H110V190H20Z", INK),
        ),
        both(
            form("M104 76Q88 58 92 40Q114 44 122 62Z", hide, patch("M106 66L99 50 114 60Z", PINK), depth=3),
            axis=134,
        ),
        form("M134 58C170 58 180 88 180 112C180 160 90 160 88 112C88 88 98 58 134 58Z", light(hide, 0.12)),
        glance(136, 94, hide, 1.1, "cross"),
        both(form("M120 142C96 142 92 118 100 102Q104 124 122 128Z", WHITE, depth=3), axis=138),
        form(oval(138, 126, 22, 17), mix(PINK, TAN, 0.4), depth=3) + line("M130 123v6M146 123v6", None, 6),
    )


def hedge_dragon(rng: Rng) -> str:
    def foliage(x: float, y: float, rx: float, ry: float) -> str:
        return marks(seedhead(x, y, rx, ry, 12), "q3 6 8 0", PALE, 1.6)

    wing = form(
        "M88 116L74 30Q40 30 10 70Q30 68 34 88Q50 82 54 106Q68 100 72 124Z",
        LIME,
        line("M74 30L34 88M74 30L54 106", PINE, 2),
        depth=4,
    )
    return join(
        wing,
        tube("M64 168C34 188 14 166 24 140", GREEN, 13)
        + at(22, 146, leaf(LIME, 20, veins=2), size=0.6, turn=4),
        put(leaf(CRIMSON, 16, veins=1), (104, 66, -70, 0.42), (102, 88, -76, 0.42), (96, 108, -56, 0.42)),
        tube("M100 136Q122 104 112 60", GREEN, 28),
        form(
            cloud(rng, 94, 146, 46, 38, 14),
            GREEN,
            patch(oval(126, 146, 20, 32), PALE),
            line("M108 134h30M106 146h34M108 158h30", OLIVE),
            foliage(80, 146, 24, 24),
        ),
        shape("M60 190q0-16 16-16t18 16ZM106 190q0-16 14-16t18 16Z", PINE),
        shape("M106 38Q92 26 92 8Q108 16 118 32ZM120 32Q114 20 118 6Q130 16 132 32Z", TAN),
        at(150, 74, flame(), turn=150, size=0.66),
        form(
            "M98 54C96 24 136 20 146 42Q160 42 166 36"
            "C184 36 186 62 174 66L132 66 160 78C140 92 100 86 98 54Z",
            GREEN,
            foliage(112, 62, 8, 12),
            depth=5,
        ),
        shape("M140 66l4 8 4-8M154 66l4 8 4-8", WHITE, 1.3) + dots([(171, 47)], None, 5),
        shape(oval(128, 48, 9), YELLOW) + line("M130 45v7", None, 4) + line("M116 36l23 9", None, 4),
    )


SUBJECTS: dict[Drawing, str] = {
    hedgehog_sentry: "hedgehog porcupine",
    toad_warden: "toad frog",
    hungry_goat: "goat",
    squirrel_banker: "squirrel chipmunk",
    tunnelling_mole: "mole gopher vole",
    bold_rabbit: "rabbit hare bunny",
    raccoon_bandit: "raccoon",
    browsing_deer: "deer stag",
    wild_boar: "boar pig hog",
    hedge_dragon: "dragon wyrm drake",
}
