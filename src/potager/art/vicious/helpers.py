"""The helpers: animals who settle on a Plot."""

from potager.art.botany import blossom
from potager.art.chance import Rng
from potager.art.clothes import shears
from potager.art.faces import SKINS
from potager.art.geometry import cloud, oval
from potager.art.marvin.folk import gnome
from potager.art.marvin.parts import WATER, beady, seedling
from potager.art.palette import (
    BLUE,
    BLUSH,
    BRIGHTS,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    GREENS,
    INK,
    JADE,
    LILAC,
    LIME,
    ORANGE,
    PALE,
    PINK,
    RED,
    SOIL,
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
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    pivot,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import drop, lawn, pot
from potager.art.vicious.cacti import sand, small_sun


def parasol_tortoise(rng: Rng) -> str:
    hide = mix(LIME, STRAW, 0.35)
    plates = line(
        (
            "M66 118L78 138H104L116 116M78 138L68 164M104 138L114 164M58 140l-26 4M58 140l8-22"
            "M122 138l22 2M122 138l-6-22"
        ),
        shade(WOOD, 2),
        2,
    )
    canopy = "M-74 0C-66-58 66-58 74 0Q56-12 38 0Q19-12 0 0Q-19-12-38 0Q-56-12-74 0Z"
    panels = shape("M0-44Q-34-34-38 2H0ZM0-44Q34-34 38 2H80V-50Z", WHITE, 1.3)
    return join(
        lawn(rng),
        at(102, 62, tube("M0-52V60", TAN, 4), form(canopy, RED, panels, depth=5), turn=10),
        shape("M30 158L12 164 32 168Z", hide),
        tube("M134 156Q160 154 162 128", hide, 17),
        scatter(
            stamp(form("M-11 0H11L14 24H-13Z", hide, line("M-4 24v-5M5 24v-5"), depth=3)),
            [(52, 160), (120, 160)],
        ),
        form("M28 160C28 88 146 88 146 160Z", mix(WOOD, GOLD, 0.4), plates, gleam("M46 134q6-12 16-17", 3)),
        tube("M28 161Q88 170 146 161", TAN, 8),
        form(oval(168, 120, 22, 18), hide, patch(oval(162, 127, 5, 3), RED, 0.3), depth=4),
        beady((170, 114), size=8) + line("M170 128q9 4 17-3", None, 2),
    )


def watering_elephant(rng: Rng) -> str:
    hide = mix(STEEL, LILAC, 0.35)
    nails = "m0 0a4 4 0 0 1 8 0a4 4 0 0 1 8 0"
    cloth = shape("M36 84H80V122Q58 134 36 122Z", RED) + dashes("M38 118Q58 129 78 118", YELLOW, 3, 3, 3)
    return join(
        lawn(rng),
        tube("M20 122Q8 132 10 150", hide, 3) + dots([(10, 152)], None, 7),
        shape("M44 150h18v28H44ZM94 130H108Q116 156 116 178H94Z", shade(hide)),
        form(
            "M24 184V154C4 116 28 88 66 88C112 88 116 130 102 156V184H76V160Q62 163 50 160V184Z",
            hide,
            cloth,
            marks([(28, 184), (80, 184)], nails, WHITE, 2),
        ),
        form(
            (
                "M76 80C76 48 124 44 132 76C148 78 146 56 144 42C142 26 154 18 166 22L164 36"
                "Q158 35 159 44C166 84 154 104 130 108C116 130 76 120 76 80Z"
            ),
            hide,
            line("M146 50l14-2M147 62l15 1M145 74l14 6", shade(hide, 2)),
            patch(oval(112, 98, 7, 5), RED, 0.3),
            depth=5,
        ),
        form(
            "M92 64C66 38 40 62 50 92C56 116 84 122 94 100Z",
            hide,
            patch("M86 70C68 54 54 68 60 90C64 104 80 110 87 97Z", BLUSH),
            depth=4,
        ),
        shape("M122 106Q136 122 148 112Q136 112 130 102Z", WHITE),
        beady((114, 80), size=8) + line("M108 70q6-4 12 0M108 108q6 4 12 0", None, 1.8),
        tube("M168 28Q190 30 188 62M168 30Q178 38 176 60", WATER, 3),
        (drop(x, y) for x, y in ((188, 80), (174, 78), (180, 102), (164, 114), (188, 122))),
        at(166, 182, seedling(), size=0.7) + at(166, 142, blossom(PINK), size=0.36),
    )


def basking_lizard(rng: Rng) -> str:
    hide = JADE
    body = (
        "M150 92C130 84 122 98 100 98C72 98 60 112 44 110C24 106 24 84 38 82Q48 82 46 92"
        "C60 82 48 66 34 70C6 78 10 126 46 128C70 130 84 134 106 132C130 130 138 118 152 116Z"
    )
    spots = dots([(66, 114), (80, 109), (94, 107), (108, 107), (122, 103), (50, 118)], YELLOW, 5)
    return join(
        small_sun(92, 34, 1.05),
        sand(rng),
        form(
            "M22 180L16 154 40 134 150 130 182 150 178 180Q100 190 22 180Z",
            CLAY,
            patch("M16 154L40 134 150 130 182 150 120 158Z", light(CLAY, 0.3)),
            line("M16 154L120 158 182 150M120 158l6 26M56 156l-6 14", shade(CLAY, 2)),
        ),
        dashes("M62 107C74 100 84 97 100 97S126 88 140 89", ORANGE, 11, 5, 3),
        form(body, hide, line("M56 129Q110 140 150 116", PALE, 9), spots, depth=4),
        tube(
            "M78 122L90 134 76 144m-9-1l9 1-6 7m6-7l3 8M124 118L120 134 136 142m9-4l-9 4 9 5m-9-5l1 8",
            hide,
            5,
        ),
        form(
            "M134 100C130 72 158 68 172 78Q192 84 192 96C184 114 142 126 134 100Z",
            hide,
            line("M142 116Q172 118 192 98", PALE, 9),
            depth=4,
        ),
        line("M152 102Q170 108 188 96", None, 2),
        shape("M146 82H182Q184 94 175 94Q168 94 167 86Q165 97 156 96Q147 95 146 82Z", INK)
        + line("M146 83l-10 4", None, 2.4)
        + gleam("M152 87l3 4M172 86l2 3", 2),
    )


def thirsty_camel(rng: Rng) -> str:
    coat = mix(TAN, STRAW, 0.35)
    cloth = shape("M56 60H82V122H56Z", TEAL) + line("M56 112H82", YELLOW, 3) + line("M56 104H82", RED, 3)
    return join(
        sand(rng),
        tube("M44 130L48 156 44 178M98 130L104 156 102 178", shade(coat), 8),
        tube("M20 108Q8 118 10 138", coat, 3) + dots([(10, 140)], SOIL, 7),
        tube("M32 124L26 154 30 182h5M86 126L86 156 84 182h5", coat, 9),
        form(
            (
                "M18 112C18 96 26 98 30 80C36 58 54 62 60 84Q68 94 76 82C84 58 102 64 106 88"
                "Q112 102 118 88L122 50H148C146 100 138 136 96 138Q60 146 36 138Q18 132 18 112Z"
            ),
            coat,
            cloth,
        ),
        shape("M124 36Q108 32 110 20Q124 20 130 30Z", coat),
        tube("M168 62L160 152", WHITE, 4) + dashes("M168 62L160 152", RED, 4, 5, 5),
        form(
            ("M118 46C116 20 150 18 160 32C186 30 192 50 184 58C182 72 160 72 148 66C130 70 120 60 118 46Z"),
            coat,
            patch(oval(174, 52, 18, 20), CREAM),
            depth=4,
        ),
        shape(cloud(rng, 138, 23, 11, 6, 7), WOOD),
        shape(oval(142, 42, 8, 7), WHITE, 1.4)
        + dots([(144, 45)], None, 6)
        + shape("M134 42a8 8 0 0 1 16 0Z", shade(coat), 1.8),
        line("M158 56q12 8 26 1M174 41l5 3", None, 2),
        form(
            "M136 150H184L178 186Q160 191 142 186Z",
            STEEL,
            line("M136 162q24 7 48 0", shade(STEEL, 2)),
            depth=5,
        ),
        shape(oval(160, 150, 24, 6), WATER) + tube("M161 142L160 151", WHITE, 4),
        drop(104, 44, 0.9),
    )


def new_helper(rng: Rng) -> str:
    """A gnome with something useful in hand."""
    cloth = mix(rng.pick(BRIGHTS), rng.pick(BRIGHTS), rng.between(0, 0.3))
    flower = tube("M157 150V60", GREEN, 4) + at(158, 54, blossom(rng.pick(BRIGHTS)), size=0.62)
    tool = at(160, 88, shears(rng.pick((WOOD, RED, TEAL))), size=0.52)
    sprout = at(36, 150, seedling(), size=0.7) + at(-14, 72, pot(), size=0.52)
    figure = gnome(
        cloth,
        rng.pick((*GREENS, BLUE, TEAL)),
        rng.pick((flower, tool)),
        sprout,
        skin=rng.pick(SKINS),
        whiskers=rng.pick((WHITE, CLAY, STONE, SOIL)),
    )
    return lawn(rng) + pivot(100, 60, figure, size=0.94)


PICTURES: dict[str, Drawing] = {
    "parasol tortoise": parasol_tortoise,
    "watering elephant": watering_elephant,
    "basking lizard": basking_lizard,
    "thirsty camel": thirsty_camel,
}
