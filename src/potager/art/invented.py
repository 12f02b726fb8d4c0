"""Pictures for cards nobody has drawn yet, so that a new card has one as soon as it has a name."""

from potager.art.botany import PETALS, Edge, blossom, eye, fan, floret, leaf, petal, sprig, whorl
from potager.art.chance import Rng
from potager.art.geometry import Arc, around, cloud, coords, lattice, oval, rays, scalloped, seedhead
from potager.art.palette import (
    BRIGHTS,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    GREENS,
    LIME,
    NAVY,
    PALE,
    PLUM,
    SOIL,
    SOOT,
    STEEL,
    WHITE,
    WOOD,
    light,
    shade,
)
from potager.art.pen import (
    at,
    bead,
    both,
    form,
    gleam,
    join,
    line,
    marks,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import bow, flytrap, pot

_EDGES: tuple[Edge, ...] = ("smooth", "toothed", "wavy", "lobed")


def _foliage(rng: Rng) -> str:
    return leaf(rng.pick(GREENS), rng.between(11, 19), rng.pick(_EDGES), belly=rng.between(0.35, 0.6))


def _body(rng: Rng, top: int, point: int) -> str:
    """A plump, marked body from `top` to the foot of the picture, drawn out by `point` at its tip."""
    colour = rng.pick(BRIGHTS)
    shoulder, hip, girth = rng.between(24, 56), rng.between(30, 56) - point, rng.between(44, 64)
    waist, base = (top + 188 - point) / 2, 186 - point
    nodes = (
        ((100 + shoulder, top - 12), (100 + girth, waist - 26), (100 + girth, waist)),
        ((100 + girth, waist + 32), (100 + hip, base), (100, 188)),
        ((100 - hip, base), (100 - girth, waist + 32), (100 - girth, waist)),
        ((100 - girth, waist - 26), (100 - shoulder, top - 12), (100, top)),
    )
    outline = f"M100 {top}" + join(f"C{coords(*node)}" for node in nodes) + "Z"
    markings = (
        stipple(100, waist, girth - 4, 46, 40, light(colour, 0.6), rng.between(2, 5)),
        line(
            join(f"M100 {top}Q{100 + dx} {waist:.0f} 100 190" for dx in (-80, -28, 28, 80)), light(colour), 4
        ),
        marks(lattice(40, top + 16, 7, 7, 18, 15), "q8 12 16 0", shade(colour, 1.8), 1.5),
    )
    return form(
        outline, colour, rng.pick(markings), at(112 - girth, waist, gleam("M0 0q0-16 12-26", 5)), depth=11
    )


def new_fruit(rng: Rng) -> str:
    leaves = fan(rng, 100, 46, _foliage(rng), (-74, 66), 1.1)
    if rng.chance(0.3):
        berries = scatter(bead(rng.between(18, 22), rng.pick(BRIGHTS)), seedhead(100, 122, 50, 48, 9))
        return leaves + tube("M100 100Q104 44 92 16", WOOD, 5) + berries
    return leaves + _body(rng, 62, 0) + tube("M100 66Q102 40 92 18", WOOD, 5)


def new_produce(rng: Rng) -> str:
    top = stamp(tube("M0 0V-18", PALE), at(0, -14, _foliage(rng)))
    return fan(rng, 100, 92, top, (-54, 54, -20, 18), 1.08) + _body(rng, 88, 26)


def new_flower(rng: Rng) -> str:
    cut = rng.pick(tuple(PETALS))
    count = rng.pick((5, 6, 7)) * (1 if cut in ("round", "frilled") else 2)
    outer, inner = (whorl(petal(rng.pick(BRIGHTS), cut), count, rng) for _ in range(2))
    return join(
        fan(rng, 100, 176, _foliage(rng), (-62, 62), 1.1),
        tube(Arc((100, 190), (100, 80), rng.wobble(12)).path, GREEN, 5),
        at(
            100,
            74,
            at(0, 0, outer, size=1.52),
            at(0, 0, inner, turn=180 / count, size=0.9),
            eye(13, rng.pick((GOLD, SOIL))),
        ),
    )


def new_herb(rng: Rng) -> str:
    foliage, bloom, nodes = _foliage(rng), floret(rng.pick(BRIGHTS), 8, WHITE), rng.pick((3, 4))
    stems = [Arc((100, 152), tip, (100 - tip[0]) / 4) for tip in ((48, 68), (152, 68), (100, 40))]
    tied = tube("M100 150L90 188M100 150V191M100 150L111 187", LIME) + at(100, 154, bow(rng.pick(BRIGHTS)))
    return join(
        (sprig(arc, foliage, nodes, (0.62, 0.42)) + at(*arc.tip, bloom) for arc in stems),
        rng.pick((tied, pot(), pot(rng.pick(BRIGHTS)))),
    )


def new_plant(rng: Rng) -> str:
    return rng.pick((new_fruit, new_produce, new_flower, new_herb))(rng)


def _prize(rng: Rng, ribbon: str, metal: str, badge: str) -> str:
    if rng.chance(0.5):
        tail = form(
            "M82 110L52 180 74 174 86 192 106 116Z", ribbon, line("M92 116L70 176", CREAM, 3), depth=4
        )
        pleats = form(
            scalloped(around(100, 78, 64, 64, rng.pick((16, 20, 24))), 0.5),
            ribbon,
            line(rays(100, 78, 40, 62, range(0, 360, 15)), shade(ribbon, 2)),
        )
        return (
            both(tail)
            + pleats
            + form(cloud(rng, 100, 78, 44, 44, 18), metal, depth=4)
            + shape(oval(100, 78, 34), CREAM)
            + at(100, 78, badge, size=0.7)
        )
    return join(
        fan(rng, 100, 56, _foliage(rng), (-48, 48, 0), 0.78),
        both(tube("M58 62C14 46 22 112 74 114", metal, 6)),
        form("M92 126Q96 152 76 166H124Q104 152 108 126Z", metal, depth=4),
        form(
            "M52 50H148C150 104 130 134 100 134C70 134 50 104 52 50Z",
            metal,
            gleam("M62 64q0 24 9 40"),
            depth=10,
        ),
        tube("M50 50H150", metal, 6) + at(100, 88, badge, size=0.6),
        form("M62 166H138L144 190H56Z", ribbon, shape("M84 173h32v10H84Z", CREAM, 1.2), depth=4),
    )


def new_victory(rng: Rng) -> str:
    return _prize(rng, rng.pick(BRIGHTS), GOLD, blossom(rng.pick(BRIGHTS), rng.pick(("round", "pointed"))))


def new_vicious(rng: Rng) -> str:
    return _prize(
        rng,
        rng.pick((PLUM, SOOT, CRIMSON, NAVY)),
        STEEL,
        at(-16, 6, flytrap(rng.pick(GREENS)), size=0.72),
    )
