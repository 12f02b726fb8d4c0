"""Gnomes, fairies and their less friendly neighbours."""

from potager.art.botany import blossom, fan, floret, leaf, petal
from potager.art.chance import Rng
from potager.art.clothes import dungarees, shirt, straw_hat
from potager.art.faces import JAWS, SKINS, beard, brows, eyes, head, moustache, mouth, nose, spectacles
from potager.art.geometry import cloud, oval
from potager.art.marvin.parts import WATER, beady, coin, glance, glints, sack, seedling, skep, smiley, snarl
from potager.art.marvin.tools import fork_head, hafted, spade_head
from potager.art.palette import (
    BLUE,
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PINE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SKY,
    SOIL,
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
    Part,
    at,
    bead,
    both,
    clipped,
    dashes,
    dots,
    faded,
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
    stipple,
    tube,
)
from potager.art.props import bee, drop, toadstool


def gnome(
    hat: str, coat: str, *held: Part, skin: str = SKINS[0], whiskers: str = WHITE, boots: str = SOIL
) -> str:
    """A gnome who fills the picture. What he holds goes under his hands, at (44, 142) and (157, 112)."""
    belt = shape("M50 154Q100 166 150 154V164Q100 176 50 164Z", boots) + shape("M92 158h16v14H92Z", YELLOW)
    strands = line("M80 110q2 12 8 20M100 120v22M120 110q-2 12-8 20", shade(whiskers, 2))
    return join(
        both(form("M97 170V191H64C60 176 78 176 80 170Z", boots, depth=3)),
        tube("M74 116Q54 124 46 139M126 116Q146 128 155 115", coat, 14),
        form("M72 104C56 126 56 156 62 174Q100 184 138 174C144 156 144 126 128 104Z", coat, belt),
        *held,
        shape(oval(44, 142, 8) + oval(157, 112, 8), skin),
        both(shape("M74 78L58 73Q58 94 74 95Z", skin)),
        shape(oval(100, 84, 30, 26), skin),
        patch(oval(80, 91, 6, 5) + oval(120, 91, 6, 5), RED, 0.3),
        form(
            "M70 88Q78 102 100 97Q122 102 130 88C140 120 118 142 100 154C82 142 60 120 70 88Z",
            whiskers,
            strands,
            depth=4,
        ),
        shape("M92 106q8 13 16 0Z", CRIMSON, 1.5),
        both(shape("M100 96Q86 93 78 106Q94 111 100 102Z", whiskers, 1.6)),
        shape(oval(100, 93, 8, 7), mix(skin, RED, 0.22), 1.7),
        beady((87, 82), (113, 82), size=6.5),
        form(
            "M65 77C72 50 84 22 104 9Q120 3 129 18Q114 14 114 25C120 42 130 58 135 77Q100 62 65 77Z",
            hat,
            gleam("M80 58q5-18 14-30", 3),
        ),
    )


def fairy(dress: str, locks: str, *held: Part, skin: str = SKINS[1], wings: str = GLASS) -> str:
    """A fairy in flight. What she holds goes under her hands, at (62, 128) and (146, 104)."""
    veins = line("M90 104Q56 76 32 56M88 114Q62 126 48 146", shade(wings, 1.6))
    wing = form(
        "M94 108C76 52 22 24 16 52C12 82 46 106 76 112C30 118 26 164 50 162Q80 156 94 112Z",
        wings,
        veins,
        depth=4,
    )
    return join(
        both(wing),
        tube("M92 150L90 182l-8 5M108 150l6 20-8 13", skin, 5),
        tube("M90 102Q76 122 63 127M110 102Q130 118 145 105", skin, 5),
        form(
            "M88 94H112L114 116Q134 134 138 156L120 150 112 164 100 153 87 164 80 150 62 156Q66 134 86 116Z",
            dress,
            line("M94 120L80 150M100 120v32M106 120l14 30", shade(dress, 2)),
            depth=5,
        ),
        tube("M87 117H113", YELLOW),
        *held,
        shape(oval(62, 128, 5) + oval(146, 104, 5), skin),
        form("M100 34C62 34 66 70 62 90Q76 100 100 90Q124 100 138 90C134 70 138 34 100 34Z", locks, depth=4),
        both(shape("M78 64L58 56Q62 78 78 78Z", skin)),
        shape(oval(100, 70, 26, 25), skin),
        shape("M72 68C68 30 132 30 128 68Q112 62 106 50Q94 64 72 68Z", locks),
        smiley(100, 72),
    )


def golden_gnome(rng: Rng) -> str:
    spade = at(157, 108, hafted(spade_head(YELLOW), GOLD), turn=4, size=0.62)
    statue = gnome(
        YELLOW, GOLD, spade, skin=light(YELLOW, 0.2), whiskers=light(YELLOW, 0.55), boots=shade(GOLD)
    )
    return join(
        faded(0.55, dashes(oval(100, 96, 58), YELLOW, 68, 13, 13)),
        form("M52 170H148L156 193H44Z", TEAL, shape("M82 178h36v9H82Z", YELLOW, 1.2), depth=4),
        pivot(100, 6, statue, size=0.9),
        glints((32, 44, 1.6), (24, 112, 1), (176, 136, 1.3), (166, 24, 1), colour=WHITE),
    )


def market_gnome(rng: Rng) -> str:
    wares = at(40, 182, sack(TAN, at(0, -38, coin(), size=1.2)), size=0.5)
    return gnome(RED, BLUE, at(160, 86, coin(), size=1.25)) + wares + glints((180, 48, 1.1))


def head_gardener(rng: Rng) -> str:
    skin = SKINS[2]
    return join(
        tube("M172 190L174 80", WOOD, 7) + at(174, 80, fork_head(), size=0.5),
        clipped("M0 0H200V190H0Z", shirt(PINE, skin), dungarees(TAN)) + line("M22 190H178", None, 2.1),
        head(skin, "plump") + eyes(skin, 0.2, 0) + beard(WHITE, 174) + moustache(WHITE) + nose(skin, "bulb"),
        brows("mild", WHITE, 4) + straw_hat(TEAL),
        at(126, 46, blossom(RED), size=0.42),
        at(
            50,
            166,
            shape("M-8 4L-14 26-4 22 0 8 4 22 14 26 8 4Z", RED),
            shape(cloud(rng, 0, 0, 14, 14, 10), YELLOW),
            shape(oval(0, 0, 7), RED),
        ),
    )


def fairy_beekeeper(rng: Rng) -> str:
    veil = patch("M60 50H140L134 96Q100 108 66 96Z", WHITE, 0.3) + line(
        "M60 50L66 96Q100 108 134 96L140 50", STEEL
    )
    hat = form(oval(100, 48, 46, 10), STRAW, depth=3) + form(
        "M78 46C76 12 124 12 122 46Q100 52 78 46Z", STRAW, line("M74 42Q100 49 126 42", RED, 6), depth=4
    )
    return (
        fairy(YELLOW, CLAY, at(160, 164, skep(), size=0.44), tube("M146 104L160 112", WOOD))
        + veil
        + hat
        + put(bee(), (30, 176, -10, 1.1), (156, 20, 14, 0.9))
    )


def pond_sprite(rng: Rng) -> str:
    pad = form("M100 170L150 180C120 192 40 188 40 170C40 150 160 150 164 170Z", GREEN, depth=3)
    sprite = fairy(TEAL, BLUE, drop(150, 86, 1.8), skin="#c5e6d8", wings=light(SKY))
    return join(
        form(oval(100, 172, 90, 20), WATER, line("M20 172q8 6 18 7M160 184q12-3 18-9", WHITE, 2), depth=3),
        pad,
        at(0, -14, sprite, fan(rng, 100, 44, petal(PINK, "pointed"), (-60, 60, -30, 30, 0), 0.56)),
        fan(rng, 156, 174, petal(BLUSH, "pointed"), (-64, 64, -32, 32, 0), 0.66),
    )


def mushroom_sage(rng: Rng) -> str:
    spots = oval(54, 52, 12, 9) + oval(98, 28, 14, 8) + oval(142, 48, 12, 9) + oval(102, 56, 8, 5)
    return join(
        tube("M166 190L162 116C180 112 178 92 164 96", WOOD, 6),
        form("M70 70C72 120 48 160 56 184Q100 196 144 184C152 160 128 120 130 70Z", CREAM),
        tube("M134 138L162 140", CREAM, 11),
        form(
            "M74 112Q100 124 126 112C134 150 110 160 104 186C86 166 66 150 74 112Z",
            WHITE,
            line("M88 134q0 14 8 26M110 134q0 12-4 22", STEEL),
            depth=4,
        ),
        at(0, -4, moustache(WHITE))
        + beady((84, 96), (116, 96))
        + spectacles()
        + shape(oval(100, 111, 7, 6), BLUSH),
        form(
            "M16 76C18 34 62 10 100 10S182 34 184 76Q180 86 160 82Q100 68 40 82Q20 86 16 76Z",
            VIOLET,
            patch(spots, WHITE),
            depth=8,
        ),
        put(toadstool(), (32, 190, -8, 0.42)),
    )


def scarecrow_captain(rng: Rng) -> str:
    straw = shape("M30 108L8 100 16 112 6 120 17 124 10 136 32 128Z", YELLOW, 1.6)
    coat = (
        "M28 104L82 102H118L172 104V132"
        "L130 134 136 172 118 166 110 176 100 166 88 176 80 166 64 172 70 134 28 132Z"
    )
    return join(
        tube("M100 160V190", WOOD, 11) + both(straw),
        form(coat, NAVY, line("M72 106L130 160", RED, 11), shape("M76 144h15v15H76Z", CLAY, 1.3), depth=5),
        dots([(100, 118), (100, 148), (100, 160)], YELLOW, 6),
        both(
            shape("M52 100H80V110H52Z", YELLOW) + line("M55 110v8M62 110v8M69 110v8", YELLOW, 3),
            shape("M72 58L52 82 64 79 60 94 76 84Z", YELLOW),
        ),
        form(oval(100, 76, 32, 30), STRAW, depth=5),
        beady((88, 72), (112, 72), size=9) + shape("M100 76l7 10H93Z", ORANGE, 1.4),
        line("M82 89Q100 103 118 89M87 89l-3 6M96 93l-1 6M105 93l1 6M113 89l3 6", None, 1.7),
        form(
            "M40 58C64 50 66 12 100 12S136 50 160 58Q100 68 40 58Z",
            SOOT,
            line("M44 56Q100 65 156 56", GOLD, 4),
            depth=4,
        ),
        at(100, 36, floret(YELLOW, 13, SOIL)),
    )


def turnip_goblin(rng: Rng) -> str:
    body = (
        "M100 68C142 64 162 90 158 120C154 152 116 156 106 170Q104 182 96 188"
        "Q98 178 94 170C82 156 46 152 42 120C40 90 60 66 100 68Z"
    )
    cap = patch("M30 60H170V108Q150 124 136 112Q120 126 102 114Q82 126 68 112Q50 120 30 104Z", MAGENTA)
    return join(
        fan(rng, 100, 74, leaf(GREEN, 15, "lobed", belly=0.6, vein=PALE), (-48, 48, -18, 16), 1.08),
        both(
            tube("M78 150L66 170 72 186H54M50 134L28 146 20 130", LIME, 7),
            form("M50 94L8 70Q14 116 48 120Z", LIME, patch("M46 100L22 86Q28 106 46 112Z", PINK), depth=3),
        ),
        form(body, WHITE, cap, depth=9),
        glance(100, 98, MAGENTA, 1.35, "cross") + snarl(100, 128, 1.3),
        shape("M96 106Q118 108 122 120Q104 122 94 116Z", LIME),
    )


def bramble_witch(rng: Rng) -> str:
    skin, cane = mix(LIME, SAGE, 0.5), "M60 76C16 90 50 130 18 150M62 100C40 130 64 160 36 184"
    berries = stamp(scatter(bead(5, PLUM), [(-5, -4), (5, -4), (0, 8), (-6, 4), (6, 4), (0, 0)]))
    return join(
        form("M34 192C40 160 70 148 100 148S160 160 166 192Z", PLUM),
        both(
            dashes(cane, INK, 20, 2.4, 11),
            tube(cane, PINE, 7),
            at(22, 158, berries, size=1.2),
            at(38, 112, leaf(GREEN, 18, "toothed", veins=2), turn=-70, size=0.5),
        ),
        at(
            0,
            14,
            form(JAWS["pointed"], skin, depth=5),
            eyes(skin, 0.36),
            brows("cross"),
            mouth("grin"),
            shape("M98 98Q124 104 130 122Q112 116 94 118", skin),
            dots([(113, 109)], PINE, 5),
        ),
        form("M18 82C40 58 160 56 182 78C160 94 130 84 100 84S44 98 18 82Z", SOOT, depth=3),
        form(
            "M64 72C76 48 82 22 102 8L146 20 120 28C124 44 130 58 136 72Q100 80 64 72Z",
            SOOT,
            line("M60 64Q100 73 140 64", VIOLET, 11),
        ),
        at(116, 66, berries),
    )


def compost_troll(rng: Rng) -> str:
    hide = mix(OLIVE, SOIL, 0.35)
    return join(
        both(form("M62 160V176Q40 178 42 191H92V160Z", hide, depth=3)),
        form(
            "M40 164C20 110 44 44 100 44S180 110 160 164Q100 184 40 164Z",
            hide,
            stipple(100, 150, 50, 20, 20, SOIL, 3.4),
            depth=10,
        ),
        both(
            form(
                "M48 92C14 104 6 150 12 172C20 188 50 182 48 162Q40 140 54 122",
                hide,
                line("M22 168v12M34 168v14"),
                depth=5,
            ),
            shape("M52 70C26 56 26 94 50 92Z", hide),
        ),
        tube("M126 48C126 26 144 32 142 14", PINK, 6) + at(92, 44, seedling(LIME), size=0.66),
        form(
            "M50 70C46 30 154 30 150 70Q138 58 128 64Q114 52 100 60Q84 52 72 64Q60 58 50 70Z",
            SOIL,
            stipple(100, 48, 36, 8, 12, TAN, 2.6),
            depth=3,
        ),
        shape("M68 34Q52 44 44 62Q60 58 66 46Q66 60 76 66Q82 48 74 36L74 26 68 26Z", YELLOW),
        glance(100, 84, hide, 1.15, "cross"),
        shape("M64 118Q100 106 136 118C134 146 66 146 64 118Z", shade(CRIMSON, 2.4)),
        both(shape("M70 132Q66 116 72 104Q82 118 84 137Z", WHITE))
        + shape("M92 139v-9h8v9h8v-9h-8", WHITE, 1.3),
        form(oval(100, 102, 16, 13), mix(hide, CLAY, 0.6), depth=3),
    )


SUBJECTS: dict[Drawing, str] = {
    golden_gnome: "statue idol",
    market_gnome: "merchant pedlar",
    head_gardener: "gardener farmer marvin",
    fairy_beekeeper: "beekeeper",
    pond_sprite: "sprite pond nymph",
    mushroom_sage: "mushroom wizard",
    scarecrow_captain: "scarecrow",
    turnip_goblin: "goblin imp gremlin",
    bramble_witch: "witch hag",
    compost_troll: "troll ogre",
}
