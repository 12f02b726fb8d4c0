"""A picture of the right kind for a name that suggests nothing we have drawn."""

from potager.art.botany import blossom, fan, leaf
from potager.art.chance import Rng
from potager.art.faces import SKINS
from potager.art.geometry import cloud, lattice, oval, polar, rays
from potager.art.marvin.folk import fairy, gnome
from potager.art.marvin.parts import (
    DUSK,
    FUR,
    STORM,
    coin,
    crystal,
    earth,
    germ,
    glance,
    glints,
    heavens,
    puff,
    sack,
    seedling,
    smiley,
    snarl,
)
from potager.art.marvin.tools import fork_head, hafted, hoe_head, pick_head, rake_head, spade_head
from potager.art.palette import (
    BLUE,
    BRIGHTS,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    GREENS,
    JADE,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SKY,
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
    dots,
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
    tube,
)
from potager.art.props import bow, drop, lawn, pot

_METALS = (STEEL, GOLD, CLAY, FUR, SKY)
_HIDES = (OLIVE, PLUM, CLAY, TEAL, VIOLET, FUR, CRIMSON, JADE)


def paint(rng: Rng, colours: tuple[str, ...] = BRIGHTS) -> str:
    return mix(rng.pick(colours), rng.pick(colours), rng.between(0, 0.25))


def implement(rng: Rng) -> str:
    metal = paint(rng, _METALS)
    heads = (
        spade_head(metal),
        fork_head(metal, rng.pick((3, 4))),
        rake_head(metal, rng.pick((5, 6, 8))),
        hoe_head(metal),
        pick_head(metal),
    )
    return hafted(rng.pick(heads), rng.pick((TAN, WOOD, TEAL, RED)), grip=rng.pick(("", paint(rng))))


def badge(rng: Rng) -> str:
    return blossom(paint(rng), rng.pick(("round", "pointed", "frilled")), rng.pick((5, 6)))


def new_starter(rng: Rng) -> str:
    sprout = at(100, 142, seedling(paint(rng, GREENS)), size=rng.between(1.7, 2))
    bag = at(
        100,
        186,
        sack(paint(rng, (TAN, STRAW, CREAM, SAGE)), at(0, -36, badge(rng), size=0.62)),
        size=1.38,
    )
    return rng.pick((sprout + pot(paint(rng)), bag))


def new_gnome(rng: Rng) -> str:
    held = rng.pick(
        (
            at(157, 104, implement(rng), turn=6, size=0.62),
            tube("M156 130L162 70", GREEN) + at(162, 66, badge(rng), size=0.65),
        )
    )
    return gnome(
        paint(rng),
        paint(rng, _HIDES),
        held,
        skin=rng.pick(SKINS),
        whiskers=rng.pick((WHITE, STONE, ORANGE, WOOD)),
    )


def new_fairy(rng: Rng) -> str:
    wand = tube("M142 116L162 70", WOOD) + glints((164, 64, 1.8))
    figure = fairy(
        paint(rng),
        rng.pick((GOLD, CLAY, SOOT, PINK)),
        wand,
        skin=rng.pick(SKINS),
        wings=light(paint(rng), 0.65),
    )
    return pivot(100, 100, figure, at(84, 40, badge(rng), size=0.42), turn=rng.wobble(8))


def new_ally(rng: Rng) -> str:
    return rng.pick((new_gnome, new_fairy))(rng)


def new_tool(rng: Rng) -> str:
    return lawn(rng) + at(
        100, 104, implement(rng), turn=rng.between(24, 40), size=0.84, squash=rng.pick((1, -1))
    )


def new_boon(rng: Rng) -> str:
    colour = paint(rng)
    flask = "M86 50V78C30 98 34 186 100 186S170 98 114 78V50Z"
    potion = (
        form(
            flask, GLASS, shape("M30 112Q66 100 100 112T170 112V200H30Z", colour), gleam("M60 124q-4 18 6 34")
        )
        + form("M86 50L83 24H117L114 50Z", TAN, depth=3)
        + tube("M82 52H118", GLASS, 7)
        + at(102, 146, badge(rng), size=0.6)
    )
    chest = join(
        form("M40 100L32 56Q100 22 168 56L160 100Z", shade(colour, 1.5)),
        scatter(coin(), [(62, 104), (138, 104), (86, 92), (114, 96)]),
        form("M30 108H170L162 184H38Z", colour, tube("M56 104l3 84M144 104l-3 84", GOLD, 9)),
        at(100, 146, badge(rng), size=0.6),
    )
    gift = (
        form("M42 96H158V184H42Z", colour)
        + form("M34 72H166V100H34Z", light(colour, 0.2), depth=4)
        + shape("M88 72h24V184H88Z", CREAM)
        + at(100, 64, bow(paint(rng)), size=2)
    )
    return rng.pick((potion, chest, gift)) + glints(
        (24, 40 + rng.wobble(14), 1.3), (178, 34 + rng.wobble(12), 1.1)
    )


def new_threat(rng: Rng) -> str:
    hide, girth = paint(rng, _HIDES), rng.between(52, 68)
    tops = (
        form("M66 74C40 66 32 40 42 16C50 40 66 44 84 52Z", CREAM, depth=4),
        tube("M82 60Q76 30 54 26", hide, 4) + at(52, 26, bead(9, paint(rng))),
        form(
            "M60 92Q18 80 14 40Q58 42 80 62Z", hide, patch("M56 78Q34 70 28 52Q54 56 64 68Z", PINK), depth=4
        ),
    )
    limbs = (
        tube("M56 120Q26 124 22 100", hide, 10) + shape("M14 98l-2-14 9 9 5-13 4 15Z", WHITE, 1.5),
        line("M52 108L24 100 12 118M48 128L22 130 14 152M56 148L34 158 30 180", None, 5),
        form("M56 104Q30 84 8 98Q20 110 14 128Q30 124 32 144Q44 134 56 142Z", shade(hide, 1.6), depth=3),
    )
    body = cloud(rng, 100, 112, girth, 60, rng.pick((12, 18, 24)), rng.pick((-0.35, 0.15, 0.5)))
    return join(
        both(
            rng.pick(tops), rng.pick(limbs), form("M70 156V176Q50 178 52 190H90V156Z", shade(hide), depth=3)
        ),
        form(body, hide, patch(oval(100, 164, 38, 26), light(hide)), depth=9),
        glance(100, 98, hide, 1.35, rng.pick(("cross", "sly")), rng.wobble(3)),
        snarl(100, 124, rng.between(1, 1.5)),
    )


def new_effect(rng: Rng) -> str:
    colour = paint(rng, (TEAL, VIOLET, BLUE, JADE, MAGENTA))
    swirl = (
        "M104 104C88 112 80 90 98 80C124 68 144 100 126 124"
        "C102 154 54 132 56 94C58 44 126 26 158 68C186 106 164 160 118 170"
    )
    blown = put(
        leaf(paint(rng, (*GREENS, ORANGE)), 17, veins=2),
        *((x, y, rng.wobble(180), 0.5) for x, y in ((40, 44), (56, 160), (164, 36))),
    )
    return (
        pivot(100, 100, tube(swirl, light(colour, 0.2), 14), turn=rng.wobble(180))
        + blown
        + glints((22, 108, 1.3), (172, 170, 1.4))
    )


def new_astronomical(rng: Rng) -> str:
    colour, radius = paint(rng), rng.between(38, 48)
    belts = line("M-50-20Q0-8 50-20M-50 16Q0 30 50 16", light(colour), rng.between(5, 11))
    pits = patch(oval(-16, -14, 10) + oval(18, 4, 7) + oval(-6, 22, 6), shade(colour, 1.4))
    planet = form(oval(0, 0, radius), colour, rng.pick((belts, pits)), depth=9)
    if rng.chance(0.65):
        planet = tube(oval(0, 0, 74, 18), STRAW, 5) + planet + tube("M-74 0a74 18 0 0 0 148 0", STRAW, 5)
    moon = at(*polar(100, 100, 68, rng.wobble(40)), bead(10, CREAM))
    return heavens(rng, paint(rng, (DUSK, NAVY, PLUM))) + moon + at(100, 104, planet, turn=rng.wobble(30))


def new_geological(rng: Rng) -> str:
    colour = paint(rng)
    peak = rng.between(84, 116)
    mountain = form(
        f"M24 102L58 44 72 60 {peak:.0f} 12 176 102Z",
        paint(rng, (FUR, STONE, CLAY)),
        shape("M0 0H200V44L128 52 114 42 102 56 88 44 0 40Z", WHITE),
    )
    above = rng.pick((fan(rng, 100, 108, crystal(colour), (-50, 48, -22, 24, 0), 1.08), mountain))
    return above + earth(
        put(crystal(colour), (70, 166, -30, 0.42), (122, 170, 36, 0.5)),
        colour=paint(rng, (WOOD, CLAY, TAN)),
    )


def new_meteorological(rng: Rng) -> str:
    colour = mix(WHITE, STORM, rng.between(0.1, 1))
    spots = [(x, y + rng.wobble(6)) for x, y in lattice(44, 132, 4, 2, 33, 36)]
    rain = join(drop(x, y, 1.6) for x, y in spots)
    snow = scatter(stamp(tube(rays(0, 0, 0, 11, range(0, 360, 60)), WHITE, 2.4)), spots)
    bolt = (
        form("M92 96L70 146H96L84 192 136 128H108L124 96Z", YELLOW, depth=4)
        + drop(46, 140, 1.5)
        + drop(156, 146, 1.5)
    )
    face = rng.pick(
        (smiley(100, 74, 1.3), glance(100, 70, colour, 0.9, "cross") + line("M90 94q10-8 20 0", None, 2.4))
    )
    return (
        rng.pick(("", at(148, 42, bead(30, YELLOW))))
        + rng.pick((rain, snow, bolt))
        + at(100, 74, puff(colour), size=1.08)
        + face
    )


def new_disease(rng: Rng) -> str:
    blotch = paint(rng, _HIDES)
    spots = dots([(rng.wobble(9), y) for y in (-14, -24, -35, -45)], blotch, 5.5)
    sick = at(
        50,
        182,
        leaf(paint(rng, (OLIVE, LIME, STRAW)), 18, rng.pick(("smooth", "wavy", "toothed"))),
        spots,
        size=2.6,
        turn=rng.between(4, 16),
    )
    return sick + put(germ(rng, blotch), (138, 134, rng.wobble(14), 1.15), (152, 46, rng.wobble(20), 0.65))


BY_KIND: dict[str, Drawing] = {
    "starter": new_starter,
    "ally": new_ally,
    "tool": new_tool,
    "boon": new_boon,
    "threat": new_threat,
    "gnome": new_gnome,
    "effect": new_effect,
    "astronomical": new_astronomical,
    "geological": new_geological,
    "meteorological": new_meteorological,
    "disease": new_disease,
}
