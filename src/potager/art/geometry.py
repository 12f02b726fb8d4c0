"""Points and path data. Angles are in degrees, clockwise from straight up, the way plants grow."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from potager.art.chance import Rng

Point = tuple[float, float]


def num(value: float, places: int = 1) -> str:
    # Rounding twice hides the last-bit differences between maths libraries; adding zero drops "-0".
    return f"{round(round(value, 6), places) + 0.0:g}"


def coords(*points: Point, places: int = 1) -> str:
    return " ".join(f"{num(x, places)} {num(y, places)}" for x, y in points).replace(" -", "-")


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included."""
    return [first + (last - first) * i / max(count - 1, 1) for i in range(count)]


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{num(rx)} {num(ry or rx)} 0 1 0 "
    return f"M{coords((x - rx, y))}{arc}{num(2 * rx)} 0{arc}{num(-2 * rx)} 0Z"


def around(x: float, y: float, rx: float, ry: float, count: int, rng: Rng | None = None) -> list[Point]:
    """Points round an ellipse, a little astray when `rng` is given."""
    points = []
    for i in range(count):
        slip = rng.wobble(0.2) if rng else 0
        dx, dy = polar(0, 0, 1 + (rng.wobble(0.05) if rng else 0), (i + slip) * 360 / count)
        points.append((x + dx * rx, y + dy * ry))
    return points


def scalloped(points: Sequence[Point], bulge: float) -> str:
    """A closed, clockwise outline whose sides bow out, or in when the bulge is negative."""
    path = f"M{coords(points[0])}"
    for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]], strict=True):
        control = (x0 + x1) / 2 + (y1 - y0) * bulge, (y0 + y1) / 2 - (x1 - x0) * bulge
        path += f"Q{coords(control, (x1, y1), places=0)}"
    return path + "Z"


def cloud(rng: Rng, x: float, y: float, rx: float, ry: float, bumps: int = 12, bulge: float = 0.6) -> str:
    return scalloped(around(x, y, rx, ry, bumps, rng), bulge)


def star(x: float, y: float, radius: float, points: int = 4) -> str:
    return scalloped(around(x, y, radius, radius, points), -0.42)


def rays(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(f"M{coords(polar(x, y, inner, a), polar(x, y, outer, a))}" for a in angles)


def seedhead(x: float, y: float, rx: float, ry: float, count: int) -> list[Point]:
    """Points packed as a sunflower packs its seeds, outermost first."""
    spiral = (polar(0, 0, math.sqrt(i / count), i * 137.5) for i in range(count, 0, -1))
    return [(x + dx * rx, y + dy * ry) for dx, dy in spiral]


def lattice(left: float, top: float, across: int, down: int, dx: float, dy: float) -> list[Point]:
    """Staggered rows, laid like bricks."""
    return [(left + (i + j % 2 / 2) * dx, top + j * dy) for j in range(down) for i in range(across)]


@dataclass(frozen=True)
class Arc:
    """A stalk's line from root to tip, bowed sideways by `bend`."""

    root: Point
    tip: Point
    bend: float = 0

    @property
    def control(self) -> Point:
        (x0, y0), (x1, y1) = self.root, self.tip
        bow = self.bend / math.hypot(x1 - x0, y1 - y0)
        return (x0 + x1) / 2 - (y1 - y0) * bow, (y0 + y1) / 2 + (x1 - x0) * bow

    @property
    def path(self) -> str:
        return f"M{coords(self.root, places=0)}Q{coords(self.control, self.tip, places=0)}"

    def point(self, t: float) -> Point:
        (x0, y0), (cx, cy), (x1, y1) = self.root, self.control, self.tip
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        return a * x0 + b * cx + c * x1, a * y0 + b * cy + c * y1

    def heading(self, t: float) -> float:
        (x0, y0), (x1, y1) = self.point(t - 0.01), self.point(t + 0.01)
        return math.degrees(math.atan2(x1 - x0, y0 - y1))
