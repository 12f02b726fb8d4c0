"""A picture of the right kind for a name that suggests nothing we have drawn."""

from potager.art.botany import fan, leaf
from potager.art.chance import Rng
from potager.art.geometry import oval, seedhead
from potager.art.invented import new_plant
from potager.art.marvin.invented import badge, implement, paint
from potager.art.marvin.parts import glints, miniature, seedling
from potager.art.nabis.canna import AUTO, HYBRID, INDICA, SATIVA, canna_leaf
from potager.art.nabis.parts import beetle, bitten_leaf, dosed, flask, flowerpot, spritz, tin, trigger_spray
from potager.art.palette import (
    BLUE,
    CLAY,
    GOLD,
    GREENS,
    PLUM,
    RED,
    SAGE,
    SOOT,
    STEEL,
    TEAL,
    WHITE,
    light,
    mix,
    shade,
)
from potager.art.pen import Drawing, at, both, dots, form, gleam, join, line, put, tube
from potager.art.props import bow


def new_canna(rng: Rng, dye: str | None = None) -> str:
    colour = mix(dye or rng.pick((SATIVA, INDICA, HYBRID, AUTO)), rng.pick(GREENS), rng.between(0, 0.25))
    blade = canna_leaf(colour, rng.pick((5, 7, 9)), rng.between(8, 14), rng.between(96, 116))
    if rng.chance(0.5):
        return (
            tube("M100 150V104", SAGE, 4)
            + at(100, 108, blade)
            + at(100, 194, flowerpot(paint(rng)), size=0.85)
        )
    return join(
        tube("M100 194V112M100 184L68 166M100 184L132 166", SAGE, 3.6),
        put(blade, (68, 166, -72, 0.42), (132, 166, 72, 0.42), (100, 116, rng.wobble(5), 1.08)),
    )


def new_heirloom(rng: Rng) -> str:
    colour = paint(rng, (TEAL, CLAY, BLUE, GOLD, PLUM))
    urn = join(
        fan(rng, 100, 70, leaf(rng.pick(GREENS), 14), (-58, 58, -24, 24, 0), 0.95),
        both(tube("M58 84C20 70 28 128 66 124", GOLD, 6)),
        form("M88 144Q92 168 68 176V188H132V176Q108 168 112 144Z", colour, depth=4),
        form("M54 68H146C150 120 132 152 100 152S50 120 54 68Z", colour, gleam("M64 84q0 24 8 38"), depth=9),
        tube("M50 68H150", GOLD, 8) + at(100, 110, badge(rng), size=0.62),
    )
    tool = at(100, 100, implement(rng), at(0, 30, bow(colour), size=1.2), turn=rng.between(28, 42), size=0.92)
    return rng.pick((urn, tool)) + glints((24, 36 + rng.wobble(12), 1.3), (176, 160 + rng.wobble(12), 1.1))


def new_treatment(rng: Rng) -> str:
    plant = at(136, 152, seedling(rng.pick(GREENS)), size=1.15) + at(
        136, 192, flowerpot(paint(rng)), size=0.8
    )
    return dosed(paint(rng), at(0, 0, badge(rng), size=0.66), plant) + glints(
        (170, 44 + rng.wobble(14), 1.4), (50, 156, 1.2)
    )


def new_pest(rng: Rng) -> str:
    colour = paint(rng)
    markings = (
        dots(seedhead(0, 24, 28, 34, rng.pick((6, 9, 12))), None, 10),
        line("M-22-16Q-28 30-14 64M22-16Q28 30 14 64M-10-16V64M10-16V64", shade(colour, 2.6), 4),
        line(
            "M-40 4l14 8 12-8 14 8 14-8 12 8 14-8M-40 32l14 8 12-8 14 8 14-8 12 8 14-8", light(colour, 0.7), 6
        ),
    )
    feelers = rng.pick(("M-6-60Q-12-84-36-82", "M-6-60L-22-72-14-88", "M-6-60C-20-100-56-84-62-66"))
    bug = both(line(feelers, None, 3), axis=0) + beetle(colour, rng.pick(markings))
    return bitten_leaf(rng.pick(GREENS)) + at(100, 108, bug, turn=rng.wobble(36), size=0.95)


def new_pesticide(rng: Rng, target: Drawing | None = None, *, spray: bool = False) -> str:
    """A bottle or can whose label shows what the name mentions, or else a beetle struck out."""
    colour = paint(rng)
    if target:
        label = miniature(0, 0, target(rng), 0.28)
    else:
        label = at(0, 0, beetle(paint(rng)), size=0.32) + line(oval(0, 0, 27) + "M-19-19L19 19", RED, 4.5)
    sprayer = spritz(132, 34, colour) + trigger_spray(colour, rng.pick((WHITE, STEEL, SOOT)), label)
    if spray:
        return sprayer
    return rng.pick((sprayer, flask(colour, label), at(0, -14, tin(colour, label, light(colour)))))


BY_KIND: dict[str, Drawing] = {
    "nabis-canna": new_canna,
    "nabis-plant": new_plant,
    "nabis-heirloom": new_heirloom,
    "nabis-treatment": new_treatment,
    "nabis-pest": new_pest,
    "nabis-pesticide": new_pesticide,
    "nabis-token": new_plant,
}
