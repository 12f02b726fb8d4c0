"""A picture of the right kind for a name that suggests nothing we have drawn."""

from potager.art.botany import fan, leaf
from potager.art.chance import Dice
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


def new_canna(dice: Dice, dye: str | None = None) -> str:
    colour = mix(dye or dice.pick((SATIVA, INDICA, HYBRID, AUTO)), dice.pick(GREENS), dice.between(0, 0.25))
    blade = canna_leaf(colour, dice.pick((5, 7, 9)), dice.between(8, 14), dice.between(96, 116))
    if dice.chance(0.5):
        return (
            tube("M100 150V104", SAGE, 4)
            + at(100, 108, blade)
            + at(100, 194, flowerpot(paint(dice)), size=0.85)
        )
    return join(
        tube("M100 194V112M100 184L68 166M100 184L132 166", SAGE, 3.6),
        put(blade, (68, 166, -72, 0.42), (132, 166, 72, 0.42), (100, 116, dice.wobble(5), 1.08)),
    )


def new_heirloom(dice: Dice) -> str:
    colour = paint(dice, (TEAL, CLAY, BLUE, GOLD, PLUM))
    urn = join(
        fan(dice, 100, 70, leaf(dice.pick(GREENS), 14), (-58, 58, -24, 24, 0), 0.95),
        both(tube("M58 84C20 70 28 128 66 124", GOLD, 6)),
        form("M88 144Q92 168 68 176V188H132V176Q108 168 112 144Z", colour, depth=4),
        form("M54 68H146C150 120 132 152 100 152S50 120 54 68Z", colour, gleam("M64 84q0 24 8 38"), depth=9),
        tube("M50 68H150", GOLD, 8) + at(100, 110, badge(dice), size=0.62),
    )
    tool = at(
        100, 100, implement(dice), at(0, 30, bow(colour), size=1.2), turn=dice.between(28, 42), size=0.92
    )
    return dice.pick((urn, tool)) + glints((24, 36 + dice.wobble(12), 1.3), (176, 160 + dice.wobble(12), 1.1))


def new_treatment(dice: Dice) -> str:
    plant = at(136, 152, seedling(dice.pick(GREENS)), size=1.15) + at(
        136, 192, flowerpot(paint(dice)), size=0.8
    )
    return dosed(paint(dice), at(0, 0, badge(dice), size=0.66), plant) + glints(
        (170, 44 + dice.wobble(14), 1.4), (50, 156, 1.2)
    )


def new_pest(dice: Dice) -> str:
    colour = paint(dice)
    markings = (
        dots(seedhead(0, 24, 28, 34, dice.pick((6, 9, 12))), None, 10),
        line("M-22-16Q-28 30-14 64M22-16Q28 30 14 64M-10-16V64M10-16V64", shade(colour, 2.6), 4),
        line(
            "M-40 4l14 8 12-8 14 8 14-8 12 8 14-8M-40 32l14 8 12-8 14 8 14-8 12 8 14-8", light(colour, 0.7), 6
        ),
    )
    feelers = dice.pick(("M-6-60Q-12-84-36-82", "M-6-60L-22-72-14-88", "M-6-60C-20-100-56-84-62-66"))
    bug = both(line(feelers, None, 3), axis=0) + beetle(colour, dice.pick(markings))
    return bitten_leaf(dice.pick(GREENS)) + at(100, 108, bug, turn=dice.wobble(36), size=0.95)


def new_pesticide(dice: Dice, target: Drawing | None = None, *, spray: bool = False) -> str:
    """A bottle or can whose label shows what the name mentions, or else a beetle struck out."""
    colour = paint(dice)
    if target:
        label = miniature(0, 0, target(dice), 0.28)
    else:
        label = at(0, 0, beetle(paint(dice)), size=0.32) + line(oval(0, 0, 27) + "M-19-19L19 19", RED, 4.5)
    sprayer = spritz(132, 34, colour) + trigger_spray(colour, dice.pick((WHITE, STEEL, SOOT)), label)
    if spray:
        return sprayer
    return dice.pick((sprayer, flask(colour, label), at(0, -14, tin(colour, label, light(colour)))))


BY_KIND: dict[str, Drawing] = {
    "nabis-canna": new_canna,
    "nabis-plant": new_plant,
    "nabis-heirloom": new_heirloom,
    "nabis-treatment": new_treatment,
    "nabis-pest": new_pest,
    "nabis-pesticide": new_pesticide,
}
