"""Water, trees, bottles and beetles that turn up in many pictures."""

from potager.art.botany import mound
from potager.art.chance import Rng
from potager.art.geometry import around, cloud, oval, rays, scalloped, seedhead
from potager.art.marvin.parts import WATER, miniature
from potager.art.palette import (
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    JADE,
    LIME,
    ORANGE,
    SOIL,
    SOOT,
    STEEL,
    TAN,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Part,
    at,
    both,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    recoloured,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import drop, pot

BRUISE = "#5b3563"


def pond(colour: str = WATER) -> str:
    """Still water at the foot of the picture."""
    ripples = line("M26 172q10 4 22 3M70 184q20 3 40 0M146 178q14-1 24-6", light(colour, 0.65), 2.4)
    return form(oval(100, 170, 90, 22), colour, ripples, depth=4)


def flowerpot(colour: str = CLAY, *markings: Part) -> str:
    """A pot 76 across and 54 tall, standing on the origin."""
    return stamp(at(-100, -192, pot(colour, *markings)))


def bed() -> str:
    """Bare earth, right across the foot of the picture."""
    return at(100, 188, mound(0, 0, 48), size=1.8)


def heap(rng: Rng) -> str:
    """Compost, 76 deep, at the foot of the picture."""
    peelings = line("M46 170q8 8 18 2M124 150q8-6 16 2", ORANGE, 4) + line(
        "M78 150q6-8 16-4M138 176q10 4 18-4", LIME, 4
    )
    return form(
        "M12 186C22 150 56 114 100 114S178 150 188 186Q100 196 12 186Z",
        SOIL,
        stipple(100, 160, 70, 28, 30, light(SOIL, 0.3), 2.8),
        peelings + shape("M92 170l5 4 4-5 5 5 5-4Q110 184 101 184T92 170Z", WHITE, 1.4),
    )


def foliage(rng: Rng, colour: str, rx: float = 40, ry: float = 28, *markings: Part) -> str:
    """One mass of a tree's leaves, about the origin."""
    tufts = marks(seedhead(-3, -3, rx * 0.72, ry * 0.62, 9), "q3 5 7 0", light(colour, 0.35), 1.8)
    return stamp(form(cloud(rng, 0, 0, rx, ry, 11), colour, tufts, *markings))


def bole(colour: str = WOOD, *markings: Part) -> str:
    """A stout trunk that forks at the middle of the picture."""
    return form(
        "M54 186Q80 176 80 142Q78 116 44 92L56 80Q78 96 90 102L92 60H110L112 102"
        "Q130 94 144 78L156 90Q120 116 120 142Q120 176 148 186Q120 190 110 184Q100 194 88 184Q72 190 54 186Z",
        colour,
        line("M90 122q3 20-2 46M104 112v18M111 148q0 16 8 28", shade(colour, 2.2), 1.6),
        *markings,
    )


def heart_leaf(colour: str = GREEN) -> str:
    """A climber's leaf, 52 long."""
    veins = line("M0-2V-42M0-8L-14-18M0-8L14-18M0-22L-9-30M0-22L9-30", light(colour), 1.4)
    return stamp(form("M0-2C-24 14-38-24 0-52C38-24 24 14 0-2Z", colour, veins, depth=4))


def lily_pad(colour: str = JADE) -> str:
    """A floating leaf 88 across, about the origin."""
    veins = line("M0 0L-34-4M0 0L-14-11M0 0L16-11M0 0L36-2M0 0L-22 10", light(colour), 1.4)
    return stamp(form("M0 0L8 15C-56 20-58-15 0-15C50-15 56 6 26 13Z", colour, veins, depth=3))


def roots(colour: str = CREAM) -> str:
    """Bare roots, hanging 48 below the origin."""
    strands = (
        "M0 0Q-4 24 3 48M0 2Q-20 10-26 36M0 2Q20 12 24 38M-14 12L-34 16M15 14L34 17M-1 22L-12 42M0 22L13 42"
    )
    return stamp(tube(strands, colour, 2.6))


def bone() -> str:
    """A bone 90 long, lying across the origin."""
    outline = "M-28-7H28C32-24 54-14 43 0C54 14 32 24 28 7H-28C-32 24-54 14-43 0C-54-14-32-24-28-7Z"
    return stamp(form(outline, WHITE, depth=4))


def arrow(colour: str = YELLOW) -> str:
    """A fat arrow 50 tall, pointing up from the origin."""
    return stamp(form("M-8 0V-26H-19L0-50 19-26H8V0Z", colour, depth=3))


def crescent() -> str:
    """A moon 60 tall, about the origin."""
    return stamp(form("M6-30A30 30 0 1 0 28 12A25 25 0 0 1 6-30Z", light(YELLOW, 0.45), depth=3))


def sun(colour: str = ORANGE) -> str:
    """A sun 46 in radius, about the origin."""
    return stamp(
        shape(scalloped(around(0, 0, 46, 46, 12), -0.9), colour),
        form(oval(0, 0, 27), YELLOW, gleam("M-18-4q2-11 13-14", 3), depth=4),
    )


def spritz(x: float, y: float, colour: str, reach: float = 60) -> str:
    """Spray, fanning out to the right of a nozzle."""
    cone = patch(f"M0 0L{reach} {-reach / 2}q{reach / 6:.0f} {reach / 2} 0 {reach}Z", light(colour), 0.55)
    return at(x, y, cone, dashes(rays(0, 0, 10, reach, (68, 79, 90, 101, 112)), shade(colour), 3, 4, 6))


def trigger_spray(colour: str, head: str, badge: str) -> str:
    """A spray bottle, aimed right from (130, 34). The badge is drawn about the origin, 26 in radius."""
    body = "M62 68H92C92 96 122 100 122 130V176Q122 188 110 188H42Q30 188 30 176V130C30 100 62 96 62 68Z"
    return join(
        form("M96 44Q98 66 116 78Q110 60 112 44Z", head, depth=2),
        form(body, colour, gleam("M42 120q4-12 16-20"), depth=9),
        shape("M116 25h15v18h-15Z", GOLD) + form("M42 48Q42 20 70 20H118V46H90V58H62V46Z", head, depth=4),
        shape("M57 56h40v14H57Z", GOLD) + line("M67 58v10M77 58v10M87 58v10"),
        shape(oval(76, 146, 33), CREAM) + at(76, 146, badge),
    )


def flask(colour: str, badge: str, *, corked: bool = True) -> str:
    """A bottle, 160 tall, in the middle of the picture."""
    body = "M86 48H114V72Q148 80 148 110V176Q148 188 136 188H64Q52 188 52 176V110Q52 80 86 72Z"
    return join(
        form("M88 48L85 22H115L112 48Z", TAN, depth=3) if corked else "",
        form(body, GLASS, form("M40 94Q70 86 100 94T160 94V200H40Z", colour, depth=0), gleam("M60 108v62")),
        tube("M84 49H116", GLASS, 7) + shape(oval(102, 142, 33), CREAM) + at(102, 142, badge),
    )


def tin(colour: str, badge: str, inside: str = SOOT) -> str:
    """An open can with its rim at y 84, in the middle of the picture."""
    bands = line("M40 100Q100 122 160 100M40 170Q100 194 160 170", light(colour), 3)
    return join(
        form("M46 84V174C60 196 140 196 154 174V84Z", colour, bands, depth=9),
        shape(oval(100, 84, 54, 15), STEEL) + shape(oval(100, 85, 46, 10), inside),
        shape(oval(100, 146, 30), CREAM) + at(100, 146, badge, size=0.9),
    )


def _six_legs() -> str:
    """An insect's legs from above, about its middle."""
    side = "M-16-22L-44-34-50-56M-20 0L-54 0-68 18M-20 20L-48 42-50 70"
    return both(line(side, None, 3.6), axis=0)


def beetle(colour: str, *markings: Part, head: str = SOOT, thorax: str = "") -> str:
    """A beetle from above, 130 long about the origin, with its head at (0, -48)."""
    cases = "M0-18C26-20 38-12 37 18C36 48 18 66 0 66S-36 48-37 18C-38-12-26-20 0-18Z"
    return join(
        _six_legs(),
        form(oval(0, -48, 20, 15), head, depth=3),
        form(cases, colour, *markings, line("M0-18V66", None, 2), gleam("M-26 18q-2-16 6-24")),
        form(
            "M-26-16C-32-50 32-50 26-16Q0-10-26-16Z", thorax or colour, gleam("M-16-26q2-7 9-8", 3), depth=4
        ),
        scatter(stamp(shape(oval(0, 0, 6.5), WHITE, 1.4), dots([(0, -1)], None, 6)), [(-11, -52), (11, -52)]),
    )


def bitten_leaf(colour: str = GREEN, *markings: Part) -> str:
    """A leaf across the whole picture, with its edge eaten away."""
    outline = (
        "M20 182C4 130 18 92 44 66a11 11 0 0 0 17-14L72 44a11 11 0 0 0 19-9Q130 18 184 18Q188 60 176 94"
        "a12 12 0 0 0-10 22L158 130a12 12 0 0 0-16 17Q94 192 20 182Z"
    )
    veins = line("M20 182L166 36M66 136L50 90M66 136l54 16M116 86l-6-42M116 86l42 6", light(colour), 2.4)
    return form(outline, colour, veins, *markings)


def dosed(colour: str, badge: str, plant: str) -> str:
    """A bottle tipped over a plant that stands at the lower right."""
    bottle = miniature(70, 62, flask(colour, at(0, 0, badge, turn=-116), corked=False), 0.68, 116)
    drops = recoloured(drop(110, 100, 1.3) + drop(100, 130, 1.1), lambda tint: mix(tint, colour, 0.8))
    return plant + bottle + drops
