"""The parts plants share. Each grows upward from the origin; a leaf is 60 long."""

import math
from collections.abc import Iterable
from typing import Literal

from potager.art.chance import Rng
from potager.art.geometry import Arc, Point, cloud, coords, oval, polar, rays, scalloped, spread
from potager.art.palette import GOLD, GREEN, LIME, SOIL, WHITE, light, shade
from potager.art.pen import at, dots, form, join, line, patch, scatter, shape, stamp, stipple, tube

Edge = Literal["smooth", "toothed", "wavy", "lobed"]

# For each edge: segments a side, how deep the notches cut, and how far each segment swells.
_EDGES: dict[Edge, tuple[int, float, float]] = {
    "toothed": (8, 0.84, 1.2),
    "wavy": (5, 0.88, 1.3),
    "lobed": (4, 0.42, 1.9),
}


def leaf(
    colour: str = GREEN,
    width: float = 15,
    edge: Edge = "smooth",
    *,
    belly: float = 0.42,
    bend: float = 5,
    veins: int = 4,
    vein: str | None = None,
) -> str:
    """A leaf with one half in shade. `belly` says how far along it is widest."""

    def spot(t: float, out: float) -> Point:
        girth = math.sin(math.pi * t ** (math.log(0.5) / math.log(belly))) if 0 < t < 1 else 0
        return bend * t * t + out * width * girth**0.8, -60 * t

    def margin(side: int) -> str:
        if edge == "smooth":
            low, high = (
                (side * width * 1.5, 12 - 50 * belly),
                (side * width * 1.15 + bend / 2, -18 - 55 * belly),
            )
            return f"M0 0C{coords(low, high, (bend, -60))}"
        count, notch, swell = _EDGES[edge]
        path = "M0 0"
        for i in range(count):
            crest = spot((i + (0.5 if edge == "wavy" else 0.85)) / count, side * swell)
            if edge == "toothed":
                path += (
                    f"L{coords(spot((i + 0.95) / count, side * 1.1), spot((i + 1) / count, side * notch))}"
                )
            else:
                path += f"Q{coords(crest, spot((i + 1) / count, side * notch))}"
        return path

    rib = f"Q0-30 {coords(spot(0.88, 0))}"
    ribs = join(
        f"M{coords(spot(t, 0), places=0)}Q{coords(spot(t + 0.06, side * 0.45), spot(t + 0.2, side * 0.72))}"
        for t in spread(0.12, 0.64, veins)
        for side in (-1, 1)
    )
    return stamp(
        patch(margin(-1) + "Q0-30 0 0", colour),
        patch(margin(1) + "Q0-30 0 0", shade(colour, 0.85)),
        line(f"M0 0{rib}{ribs}", vein or shade(colour, 2), 1.2 if vein else 1),
        shape(margin(-1) + margin(1)),
    )


def palmate(colour: str = GREEN, cut: float = 0.62, bulge: float = 0.3) -> str:
    """A hand-shaped leaf, as on a vine. `cut` is how much is left between the fingers."""
    fingers = [(-112, 27), (-54, 38), (0, 45), (54, 38), (112, 27)]
    points: list[Point] = [(0, -6)]
    for angle, reach in fingers:
        points += [polar(0, -15, reach * r, angle + a) for a, r in ((-17, 0.84), (0, 1), (17, 0.84))]
        if angle < 100:
            points.append(polar(0, -15, reach * cut, angle + 28))
    ribs = join(rays(0, -15, 0, reach * 0.8, [angle]) for angle, reach in fingers)
    return stamp(form(scalloped(points, bulge), colour, line(ribs + "M0-15V0", light(colour), 1.5), depth=4))


def blade(root: Point, tip: Point, bend: float, width: float, colour: str = GREEN) -> str:
    """A long strap leaf, drawn in place."""
    left, middle, right = (Arc(root, tip, bend + offset).control for offset in (-width * 2, 0, width * 2))
    out = f"M{coords(root)}Q{coords(right, tip, places=0)}"
    outline = f"{out}Q{coords(left, root, places=0)}Z"
    return (
        patch(outline, colour)
        + patch(f"{out}Q{coords(middle, root, places=0)}", shade(colour))
        + shape(outline)
    )


def fan(rng: Rng, x: float, y: float, piece: str, angles: Iterable[float], size: float = 1) -> str:
    return join(at(x, y, piece, turn=a + rng.wobble(4), size=size + rng.wobble(0.04)) for a in angles)


def sprig(
    arc: Arc,
    piece: str,
    nodes: int,
    sizes: tuple[float, float],
    *,
    start: float = 0.3,
    splay: float = 55,
    paired: bool = True,
    stem: str = LIME,
) -> str:
    """A stalk with leaves or florets along it, shrinking from the first size to the second."""
    art = tube(arc.path, stem, 2.4) + at(*arc.tip, piece, turn=arc.heading(1), size=sizes[1])
    steps = list(zip(spread(start, 0.96, nodes), spread(*sizes, nodes), strict=True))
    for i, (t, size) in reversed(list(enumerate(steps))):
        for side in (-1, 1) if paired else ((-1) ** i,):
            art += at(*arc.point(t), piece, turn=arc.heading(t) + side * splay, size=size)
    return art


PETALS = {
    "round": "M0 0C-30-14-26-42-6-40Q0-43 6-40C26-42 30-14 0 0Z",
    "pointed": "M0 0C-16-12-12-28 0-41C11-29 17-12 0 0Z",
    "strap": "M0 0C-7-14-9-39 0-40C9-39 7-14 0 0Z",
    "fringed": "M0 0L-4-18-13-35-6-33-5-42 0-35 6-42 7-33 13-35 4-18Z",
    "frilled": "M0 0C-12-8-24-22-21-31Q-19-39-11-37Q-6-44 0-39Q7-44 12-37Q20-38 21-30C23-21 12-8 0 0Z",
}


def petal(colour: str, cut: str = "round") -> str:
    """A petal 40 long, deeper in colour at its base."""
    broad = cut in ("round", "frilled")
    throat = "M0 0L-12-17-5-15-5-25 0-18 5-25 5-15 12-17Z" if broad else "M0 0Q-5-12 0-30Q6-12 0 0Z"
    return stamp(patch(PETALS[cut], colour), patch(throat, shade(colour, 0.8)), shape(PETALS[cut]))


def whorl(piece: str, count: int, rng: Rng | None = None) -> str:
    """A ring of petals. Alternate ones go behind, so that the ring doesn't look like a turbine."""
    order = [*range(0, count, 2), *range(1, count, 2)]
    return stamp(at(0, 0, piece, turn=i * 360 / count + (rng.wobble(3) if rng else 0)) for i in order)


def eye(radius: float, colour: str = GOLD) -> str:
    seeds = stipple(0, 0, radius * 0.75, radius * 0.75, int(radius), shade(colour, 2))
    return form(oval(0, 0, radius), colour, seeds, depth=3)


def blossom(colour: str = WHITE, cut: str = "round", count: int = 5, centre: str = GOLD) -> str:
    """A simple open flower, 40 in radius."""
    return stamp(whorl(petal(colour, cut), count), eye(10, centre))


def floret(colour: str, radius: float = 6, centre: str = GOLD) -> str:
    """A flower too small for separate petals."""
    points = [polar(0, 0, radius * 0.62, a) for a in range(0, 360, 72)]
    return stamp(shape(scalloped(points, 1.25), colour, 1.1), dots([(0, 0)], centre, radius * 0.5))


def umbel(colour: str) -> str:
    """An umbrella of tiny flowers."""
    angles = spread(-68, 68, 7)
    tuft = stamp(
        shape(cloud(Rng("tuft"), 0, 0, 7, 5, 7), colour, 1.2), stipple(0, 0, 5, 3, 5, shade(colour, 2))
    )
    ends = [polar(0, 0, 36, a) for a in angles] + [polar(0, 0, 24, a) for a in (-36, 0, 36)]
    return stamp(tube(rays(0, 0, 0, 34, angles), LIME, 0.8), scatter(tuft, ends))


def frond(colour: str = GREEN) -> str:
    """A feathery leaf of threads."""
    threads = "M0 0Q-2-30 2-60"
    for y, reach in ((-14, 20), (-26, 18), (-37, 14), (-47, 9)):
        for dx in (-reach, reach):
            threads += f"M0 {y}q{dx * 0.7:g}-4 {dx}-15m{-dx * 0.45:g} 10l{dx * 0.05:.0f}-9"
    return stamp(line(threads, shade(colour, 2.4), 3.4), line(threads, colour, 1.6))


def tendril(colour: str = LIME) -> str:
    return stamp(
        tube("M0 0C2-14 18-14 16-24C14-32 4-26 10-21C18-16 30-28 24-37C20-42 13-37 18-34", colour, 1.4)
    )


def mound(x: float = 100, y: float = 188, reach: float = 50) -> str:
    """A little heap of earth to stand in."""
    crest = [
        (x + reach * dx, y - dy) for dx, dy in ((-1, 0), (-0.7, 8), (-0.25, 13), (0.25, 13), (0.7, 8), (1, 0))
    ]
    crumbs = stipple(x, y - 4, reach * 0.7, 5, 12, light(SOIL, 0.3), 2.2)
    return shape(scalloped([*crest, (x + reach / 3, y + 2), (x - reach / 3, y + 2)], 0.12), SOIL) + crumbs
