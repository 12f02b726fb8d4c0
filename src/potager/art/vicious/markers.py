"""The Specialists that stay in a garden. They double as tiny markers, so their silhouettes are bold."""

from potager.art.botany import leaf
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval
from potager.art.palette import (
    BLUE,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LIME,
    OLIVE,
    ORANGE,
    RED,
    SKY,
    SOOT,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    light,
    mix,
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
    patch,
    put,
    shape,
    stipple,
)
from potager.art.props import butterfly, drop


def pollinator(rng: Rng) -> str:
    return at(100, 100, butterfly(), turn=-6, size=0.95)


def pestilence(rng: Rng) -> str:
    veins = line("M84 84L20 44M64 71L18 70M60 69L42 34", STEEL)
    facets = stipple(76, 84, 17, 18, 26, shade(RED, 2), 2)
    abdomen = "M100 100C148 104 142 170 100 190C58 170 52 104 100 100Z"
    return join(
        both(
            line("M76 120L44 112 26 132l-9-2M74 140L46 146 38 172l-10 3M82 160L68 174 68 190h-9", None, 5),
            form("M90 88C74 36 28 12 13 36C0 62 26 104 90 96Z", GLASS, veins, depth=5),
            line("M94 62Q92 40 80 30", None, 3.4) + dots([(80, 30)], None, 8),
        ),
        dashes(abdomen, INK, 14, 1.4, 7),
        form(abdomen, mix(OLIVE, LIME, 0.6), line("M62 142q38 22 76 0M70 162q30 18 60 0", SOOT, 8)),
        form(cloud(rng, 100, 98, 38, 36, 18, -0.35), SOOT, depth=5),
        both(
            form(oval(76, 84, 22, 23), RED, facets, gleam("M61 88q0 8 6 12", 3), depth=4),
            dots([(83, 87)], None, 10),
            shape("M54 60L100 80 96 64 70 54Z", SOOT),
        ),
        shape("M78 111Q100 120 122 110C116 134 86 134 78 111Z", WHITE),
        line("M82 114l5 10 5-8 6 11 5-11 6 9 4-11 4 5", None, 1.6),
    )


def bird_bath(rng: Rng) -> str:
    robin = "M62 40L88 48C96 44 96 18 118 18C138 18 140 38 138 52C134 84 84 88 62 40Z"
    return join(
        form(
            "M84 116C96 136 76 150 84 172H116C124 150 104 136 116 116Z",
            STONE,
            line("M95 132q-4 20-2 38M106 132q4 20 1 38"),
        ),
        form("M60 190Q60 174 80 170H120Q140 174 140 190Q100 196 60 190Z", STONE, depth=5),
        form(
            "M16 86C22 136 178 136 184 86Z",
            STONE,
            line("M44 98q6 14 16 20M76 102l6 20M124 102l-6 20M156 98q-6 14-16 20"),
            depth=8,
        ),
        shape(oval(100, 86, 85, 18), light(STONE)),
        shape(oval(100, 86, 74, 12), mix(SKY, BLUE, 0.5), 1.5),
        line("M44 86q12 4 26 4M132 90q14-1 22-5", WHITE, 2) + line("M106 72v14M117 72v14", None, 2.6),
        shape("M134 28l16 5-14 6Z", GOLD),
        form(robin, WOOD, patch("M140 24C112 24 108 50 116 80H144Z", mix(RED, ORANGE, 0.5)), depth=4),
        shape("M108 46Q110 68 80 56Z", shade(WOOD)) + dots([(126, 31)], None, 5),
        drop(44, 52, 1.2) + drop(162, 54, 1.1),
        put(leaf(GREEN, 20, veins=2), (80, 178, -56, 0.48), (84, 172, -14, 0.42), (120, 180, 58, 0.4)),
    )


PICTURES: dict[str, Drawing] = {
    "pollinator": pollinator,
    "pestilence": pestilence,
    "bird bath": bird_bath,
}
