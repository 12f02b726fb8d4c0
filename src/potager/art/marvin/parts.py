"""Eyes, coins, clouds and ground that turn up in many pictures."""

from potager.art.botany import leaf, sprig
from potager.art.chance import Rng
from potager.art.faces import brows, eyes
from potager.art.geometry import Arc, Point, around, coords, oval, polar, rays, seedhead, spread
from potager.art.palette import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    LILAC,
    LIME,
    NAVY,
    ORANGE,
    RED,
    STONE,
    STRAW,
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
    clipped,
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import sparkle

HONEY = "#f0a92b"
DUSK = "#39456f"
STORM = "#8792a8"
WATER = "#7fb5d2"
FUR = "#8d8a92"


def glance(x: float, y: float, skin: str, size: float = 1, mood: str = "", look: float = 2) -> str:
    """A pair of eyes about a point, under brows if they have a mood."""
    lid = {"cross": 0.36, "sly": 0.42}.get(mood, 0.06)
    return at(x, y, at(-100, -96, eyes(skin, lid, look), brows(mood) if mood else ""), size=size)


def beady(*points: Point, size: float = 7) -> str:
    glints = [(x - size / 7, y - size / 6) for x, y in points]
    return dots(points, None, size) + dots(glints, WHITE, size / 3)


def smiley(x: float, y: float, size: float = 1) -> str:
    """Two eyes, two cheeks and a smile, 44 across."""
    cheeks = patch(oval(-17, 8, 6, 4) + oval(17, 8, 6, 4), RED, 0.3)
    return at(x, y, cheeks, beady((-11, 0), (11, 0), size=6.5), line("M-6 9q6 7 12 0", None, 2), size=size)


def snarl(x: float, y: float, size: float = 1) -> str:
    """A toothy grin, 48 across."""
    teeth = line("M-19 3l5 9 5-7 5 10 5-10 5 9 5-10 4 6 4-8", None, 1.5)
    return at(x, y, shape("M-24-2Q0 10 24-3C18 22-18 22-24-2Z", WHITE), teeth, size=size)


def glints(*places: tuple[float, float, float], colour: str = YELLOW) -> str:
    """Sparkles, each at its (x, y, size)."""
    return put(sparkle(colour), *((x, y, 0, size) for x, y, size in places))


def snores(x: float, y: float, colour: str = NAVY) -> str:
    """Three letters z, rising to the right from a point."""
    return at(x, y, line("M0 0h8l-8 9h8M10-20h11l-11 12h11M20-46h15l-15 17h15", colour, 3))


def coin() -> str:
    """A coin 20 in radius, struck with a leaf."""
    device = shape("M-7 8C-11-4-2-9 8-8C9 2 4 11-7 8ZL3-3", GOLD, 1.3)
    return stamp(form(oval(0, 0, 20), YELLOW, line(oval(0, 0, 15), shade(GOLD), 1.3), device, depth=3))


def hexagon(x: float, y: float, radius: float) -> str:
    return f"M{coords(*around(x, y, radius, radius, 6))}Z"


def crown(colour: str = YELLOW) -> str:
    """A crown 56 across, standing on the origin."""
    points = form("M-22 0L-28-32-13-18 0-38 13-18 28-32 22 0Q0 5-22 0Z", colour, depth=4)
    return stamp(points, dots([(-12, -7), (0, -6), (12, -7)], RED, 5))


def flame(outer: str = ORANGE, inner: str = YELLOW) -> str:
    """A fire 100 tall, standing on the origin."""
    tongues = stamp(
        form(
            "M0 0C-44 0-50-36-34-62Q-32-48-22-46C-26-72-8-84 0-102"
            "C6-82 24-76 22-54Q32-56 34-70C52-38 44 0 0 0Z",
            outer,
            depth=4,
        )
    )
    return stamp(
        tongues, patch("M0-3C-26-3-28-24-19-38L-11-28Q-10-48 1-62Q4-42 12-32L20-42C28-22 24-3 0-3Z", inner)
    )


def puff(colour: str = WHITE) -> str:
    """A cloud 160 across, about the origin."""
    outline = "M-54 32C-88 34-88-12-58-12C-60-38-32-44-20-32C-8-60 40-54 42-22C84-30 94 32 54 32Z"
    return stamp(form(outline, colour, line("M-58-12q8 0 12 5M42-22q0 7-4 11", shade(colour, 2), 1.6)))


def heavens(rng: Rng, colour: str = DUSK, *parts: Part) -> str:
    """A round window on the night sky."""
    stars = [(x + rng.wobble(9), y + rng.wobble(9)) for x, y in seedhead(100, 100, 80, 80, 22)]
    disc = oval(100, 100, 88)
    return patch(disc, colour) + clipped(disc, dots(stars, CREAM, 2.6), *parts) + shape(disc)


def earth(*markings: Part, colour: str = WOOD, turf: str = LIME) -> str:
    """A bowl of ground, cut open, with its surface at y 100."""
    strata = patch("M0 140Q50 126 100 142T200 138V200H0Z", shade(colour, 1.2))
    grit = stipple(100, 148, 72, 34, 22, light(colour), 2.6)
    grass = shape("M0 90H200V110Q184 120 168 111Q150 121 134 111T100 112T66 111T32 112T0 110Z", turf)
    return form("M12 100H188C188 158 150 190 100 190S12 158 12 100Z", colour, strata, grit, grass, *markings)


def rock(colour: str = STONE) -> str:
    """A boulder 80 across, standing on the origin."""
    facets = patch("M-26-40L-4-54 22-48 8-32Z", light(colour)) + line(
        "M-26-40L8-32 22-48M8-32L16-6", shade(colour, 2)
    )
    return stamp(form("M-36 0L-41-18-26-42-4-54 24-48 41-20 36 0Q0 5-36 0Z", colour, facets, depth=6))


def seedling(colour: str = GREEN) -> str:
    """Two leaves on a stalk, 60 tall."""
    pair = put(leaf(colour, 19, veins=2), (0, -28, -58, 0.58), (0, -32, 48, 0.66))
    return stamp(tube("M0 0Q-3-16 0-32", LIME, 4), pair)


def germ(rng: Rng, colour: str) -> str:
    """A scowling spore, 40 in radius."""
    angles = spread(0, 360, rng.pick((9, 10, 12)))[1:]
    knobs = scatter(stamp(shape(oval(0, 0, 5), light(colour))), [polar(0, 0, 39, a) for a in angles])
    body = form(oval(0, 0, 29), colour, depth=5)
    return stamp(
        tube(rays(0, 0, 24, 38, angles), colour),
        knobs,
        body,
        glance(0, -4, colour, 0.7, "cross"),
        snarl(0, 10, 0.55),
    )


def sack(colour: str = TAN, *markings: Part) -> str:
    """A tied bag 120 tall, standing on the origin."""
    return join(
        form("M-14-88L-30-116Q-16-122-8-114Q2-124 12-114Q22-122 32-114L14-88Z", colour, depth=4),
        form(
            "M-14-90C-60-66-70 2-32 2H32C70 2 60-66 14-90Z",
            colour,
            line("M-8-86l-12 18M8-86l10 16"),
            *markings,
        ),
        tube("M-17-90H17M10-90l14 16M10-90l22 6", RED, 3),
    )


def skep() -> str:
    """A straw beehive 120 tall, standing on the origin."""
    coils = ((-12, 62), (-33, 62), (-54, 57), (-74, 47), (-93, 32), (-108, 14))
    return stamp(
        (
            form(
                f"M{-w + 8} {y - 12}H{w - 8}a12 12 0 0 1 0 24H{-w + 8}a12 12 0 0 1 0-24Z",
                mix(STRAW, HONEY, 0.5),
                depth=5,
            )
            for y, w in coils
        ),
        shape("M-15 0V-16a15 15 0 0 1 30 0V0Z", INK),
    )


def egg(colour: str = WHITE) -> str:
    return stamp(
        form(
            "M0-30C16-30 23-4 23 6C23 34-23 34-23 6C-23-4-16-30 0-30Z",
            colour,
            gleam("M-13-4q1-10 7-16", 3),
            depth=5,
        )
    )


def hard_hat(colour: str = YELLOW) -> str:
    """A helmet 56 across, with its brim at the origin."""
    dome = form("M-21 0C-22-30 22-30 21 0Z", colour, gleam("M-13-8q2-7 8-9", 2.4), depth=3)
    return stamp(dome, tube("M-26 1H26", colour, 4))


def wheat(height: float = 78) -> str:
    grain = stamp(shape("M0 0Q-9-10 0-22Q9-10 0 0Z", STRAW, 1.4))
    return stamp(
        sprig(Arc((0, 0), (0, -height), 3), grain, 3, (0.9, 0.8), start=1 - 26 / height, splay=32, stem=GOLD)
    )


def crystal(colour: str = LILAC) -> str:
    """A crystal 84 tall, standing on the origin."""
    return stamp(
        form("M-11 0L-17-62 0-84 17-62 11 0Z", colour, patch("M-17-62L0-84V0H-11Z", light(colour)), depth=3)
    )


def miniature(x: float, y: float, art: str, size: float, turn: float = 0) -> str:
    """A card's picture, with its middle at a point."""
    return at(x, y, at(-100, -100, art), size=size, turn=turn)
