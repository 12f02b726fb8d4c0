"""Invented plants for the further categories that a designer is likeliest to add, after cacti."""

from potager.art.botany import floret
from potager.art.chance import Rng
from potager.art.geometry import cloud, seedhead
from potager.art.palette import BRIGHTS, GREEN, GREENS, SOIL, TAN, WOOD, mix, shade
from potager.art.pen import bead, form, join, line, marks, put, scatter
from potager.art.props import lawn, toadstool


def new_tree(rng: Rng) -> str:
    colour, wide, tall = rng.pick(GREENS), rng.between(58, 80), rng.between(48, 58)
    crop = rng.pick((bead(7, rng.pick(BRIGHTS)), floret(rng.pick(BRIGHTS), 9)))
    leaves = marks(seedhead(96, 70, wide - 12, tall - 10, 16), "q4 6 8 0", shade(colour, 2))
    return join(
        lawn(rng),
        form(
            "M76 182Q94 160 88 110H112Q106 160 124 182Q100 188 76 182Z",
            rng.pick((WOOD, TAN, SOIL)),
            line("M98 140v18M104 160l2 14"),
            depth=5,
        ),
        form(cloud(rng, 100, 72, wide, tall, rng.pick((9, 11, 13))), colour, leaves, depth=9),
        scatter(crop, seedhead(100, 72, wide - 16, tall - 14, rng.pick((5, 7, 9)))),
    )


def new_fungus(rng: Rng) -> str:
    cap, side = toadstool(mix(rng.pick(BRIGHTS), TAN, rng.between(0, 0.5))), rng.pick((1, -1))
    return lawn(rng, GREEN) + put(
        cap,
        (100 - 10 * side, 180, rng.wobble(7), rng.between(1.4, 1.6)),
        (100 + 48 * side, 184, 12 * side, rng.between(0.65, 0.85)),
        (100 - 56 * side, 184, -14 * side, rng.between(0.4, 0.55)),
    )
