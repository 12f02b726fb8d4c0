"""Marks on the page. Each function returns a piece of SVG, and pieces are joined back to front.

A piece carries its own <defs>, named after their content, and `document` gathers them once each.
So nothing here keeps state, and two pictures inlined in one page cannot disagree about an id.
"""

import re
from base64 import b32encode
from collections.abc import Callable, Iterable
from hashlib import sha256

from potager.art.chance import Rng
from potager.art.geometry import Point, coords, num, oval, seedhead
from potager.art.palette import INK, WHITE, light, shade

Part = str | Iterable[str]
Drawing = Callable[[Rng], str]

OUTLINE = 2.1
_DEFS = re.compile(r"<defs>(.*?)</defs>")


def join(*parts: Part) -> str:
    return "".join(part if isinstance(part, str) else "".join(part) for part in parts)


def document(art: str, width: int = 200, height: int = 200) -> str:
    defs = "".join(dict.fromkeys(_DEFS.findall(art)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" stroke="{INK}" '
        f'stroke-width="{OUTLINE}" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{defs}</defs>{_DEFS.sub('', art)}</svg>"
    )


def _id(content: str) -> str:
    return "_" + b32encode(sha256(content.encode()).digest())[:5].decode()


def stamp(*parts: Part) -> str:
    """A piece that is stored once, however often it is placed."""
    art = join(*parts)
    defs = join(f"<defs>{found}</defs>" for found in dict.fromkeys(_DEFS.findall(art)))
    body = _DEFS.sub("", art)
    return f'{defs}<defs><g id="{_id(body)}">{body}</g></defs><use href="#{_id(body)}"/>'


def at(x: float, y: float, *parts: Part, turn: float = 0, size: float = 1, squash: float = 1) -> str:
    """Place a piece drawn about the origin. `squash` scales its width alone; -1 flips it."""
    moves = f"translate({coords((x, y), places=0)})" if x or y else ""
    if num(turn, 0) != "0":
        moves += f"rotate({num(turn, 0)})"
    if size != 1 or squash != 1:
        moves += f"scale({num(size * squash, 2)}{'' if squash == 1 else ' ' + num(size, 2)})"
    attributes = f' transform="{moves}"' if moves else ""
    if not 0.7 <= size <= 1.2:
        # Small things get a finer line, but not in proportion: it is all drawn with one pen.
        attributes += f' stroke-width="{num(OUTLINE * size**-0.55)}"'
    art = join(*parts)
    body = _DEFS.sub("", art)
    if body.count("<") == 1 and "transform" not in body and "stroke-width" not in body:
        return art.removesuffix(body) + body[:-2] + attributes + "/>"
    return f"<g{attributes}>{art}</g>"


def put(piece: str, *places: tuple[float, float, float, float]) -> str:
    """Copies of a piece, each at its (x, y, turn, size)."""
    return join(at(x, y, piece, turn=turn, size=size) for x, y, turn, size in places)


def pivot(x: float, y: float, *parts: Part, turn: float = 0, size: float = 1) -> str:
    """Turn or resize a piece where it stands."""
    return at(x, y, at(-x, -y, *parts), turn=turn, size=size)


def both(*parts: Part, axis: float = 100) -> str:
    """A piece and its mirror image."""
    half = stamp(*parts)
    return half + at(2 * axis, 0, half, squash=-1)


def inked(colour: str, *parts: Part) -> str:
    return f'<g stroke="{colour}">{join(*parts)}</g>'


def faded(opacity: float, *parts: Part) -> str:
    return f'<g opacity="{opacity:g}">{join(*parts)}</g>'


def recoloured(art: str, change: Callable[[str], str]) -> str:
    """A piece with every colour but the ink changed, and new ids to go with its new content."""
    art = re.sub(r"#[0-9a-f]{6}", lambda found: INK if found[0] == INK else change(found[0]), art)
    edition = _id(art)
    return re.sub(r"_[A-Z2-7]{5}", lambda found: _id(edition + found[0]), art)


def clipped(path: str, *parts: Part) -> str:
    name = _id("clip" + path)
    return (
        f'<defs><clipPath id="{name}"><path d="{path}"/></clipPath></defs>'
        f'<g clip-path="url(#{name})">{join(*parts)}</g>'
    )


def shape(path: str, fill: str = "none", width: float | None = None) -> str:
    """Flat colour inside an ink outline."""
    weight = f' stroke-width="{num(width)}"' if width else ""
    return f'<path d="{path}" fill="{fill}"{weight}/>'


def patch(path: str, fill: str, opacity: float = 1) -> str:
    """Flat colour with no outline."""
    veil = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{fill}" stroke="none"{veil}/>'


def line(path: str, colour: str | None = None, width: float = 1.3) -> str:
    stroke = f' stroke="{colour}"' if colour else ""
    return f'<path d="{path}"{stroke} stroke-width="{num(width)}"/>'


def dashes(path: str, colour: str, width: float, dash: float, gap: float) -> str:
    """Stitches when the line is thin; ribs, bristles or hatching when it is wide."""
    pattern = f' stroke-linecap="butt" stroke-dasharray="{dash:g} {gap:g}"/>'
    return line(path, colour, width).replace("/>", pattern)


def tube(path: str, colour: str, width: float = 3) -> str:
    """An outlined stroke: a stem, a handle, a limb."""
    art = line(path, None, width + (3.8 if width > 3 else 2.6))
    if width < 6:
        return art + line(path, colour, width)
    lit = at(-1, -1, line(path, colour, width - 3))
    return art + line(path, shade(colour), width) + lit


def form(path: str, colour: str, *markings: Part, depth: float = 7) -> str:
    """A solid body lit from the upper left, with hatching in its shadow and markings kept inside it."""
    name, clip = _id(path), _id("form" + path)
    use = f'<use href="#{name}"'
    # A wide, finely dashed outline makes hatching that follows the contour, as an engraver's does.
    hatching = (
        f'{use} fill="{shade(colour)}" stroke="{shade(colour, 2.3)}" stroke-width="{num(depth * 1.8)}" '
        'stroke-dasharray=".8 2.8" stroke-linecap="butt"/>'
        if depth >= 5
        else f'{use} fill="{shade(colour)}"/>'
    )
    return (
        f'<defs><path id="{name}" d="{path}"/><clipPath id="{clip}">{use}/></clipPath></defs>'
        f'<g clip-path="url(#{clip})">{hatching}'
        f'{use} x="{num(-depth)}" y="{num(-depth * 0.7)}" fill="{colour}" stroke="none"/>'
        f"{join(*markings)}</g>{use}/>"
    )


def gleam(path: str, width: float = 4, colour: str = WHITE) -> str:
    return line(path, colour, width).replace("/>", ' opacity=".7"/>')


def marks(points: Iterable[Point], mark: str, colour: str | None, width: float = 1.2) -> str:
    """The same small stroke, given in relative path commands, at each point."""
    return line(join(f"M{coords(point, places=0)}{mark}" for point in points), colour, width)


def dots(points: Iterable[Point], colour: str | None, size: float = 2) -> str:
    return marks(points, "h.1", colour, size)


def stipple(x: float, y: float, rx: float, ry: float, count: int, colour: str, size: float = 1.7) -> str:
    return dots(seedhead(x, y, rx, ry, count), colour, size)


def bead(radius: float, colour: str, *markings: Part) -> str:
    """A small shiny ball about the origin."""
    r = radius
    return stamp(
        patch(oval(0, 0, r), shade(colour, 1.2)),
        patch(oval(-r * 0.16, -r * 0.14, r * 0.78), colour),
        patch(oval(-r * 0.36, -r * 0.4, r * 0.24, r * 0.2), light(colour, 0.75)),
        *markings,
        shape(oval(0, 0, r), width=1.4 if r < 10 else None),
    )


def scatter(piece: str, points: Iterable[Point]) -> str:
    """Copies of a stamp, neither turned nor resized."""
    use = _DEFS.sub("", piece)
    copies = (f'{use[:-2]} x="{num(x, 0)}" y="{num(y, 0)}"/>' for x, y in points)
    return piece.removesuffix(use) + join(copies)
