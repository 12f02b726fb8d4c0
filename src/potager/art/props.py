"""Pots, ribbons and small creatures that turn up in many pictures."""

from potager.art.chance import Rng
from potager.art.geometry import cloud, oval, star
from potager.art.palette import (
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SKY,
    TAN,
    WHITE,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Part,
    at,
    both,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    shape,
    stamp,
    stipple,
    tube,
)


def pot(colour: str = CLAY, *markings: Part) -> str:
    """A flowerpot at the foot of the picture."""
    return join(
        form(
            "M68 150L76 188Q100 195 124 188L132 150Z",
            colour,
            *markings,
            line("M66 156Q100 164 134 156", shade(colour), 7),
        ),
        form(
            "M62 138Q100 143 138 138L137 153Q100 161 63 153Z",
            light(colour, 0.12),
            gleam("M69 145l16 2", 3),
            depth=4,
        ),
    )


def bow(colour: str = RED) -> str:
    half = join(
        shape("M0 0Q-6 16-20 24L-12 25-10 32Q0 18 2 0Z", shade(colour)),
        shape("M0 0C-10-16-30-16-27-2C-25 10-10 8 0 0Z", colour),
        line("M-4-1Q-12-5-18-3"),
    )
    return stamp(both(half, axis=0), shape(oval(0, 0, 5, 6), colour))


def twine() -> str:
    return stamp(tube("M-8-4h16M-8 0h16M-8 4h16M6 0C24-18 34 2 6 0Q20 8 18 24M6 0Q24 4 30 15", TAN, 2))


def sparkle(colour: str = YELLOW) -> str:
    return stamp(shape(star(0, 0, 10), colour, 1.2))


def bee() -> str:
    return stamp(
        shape("M0-5C-14-20 0-25 2-7C8-24 19-14 3-4Z", WHITE, 1.3),
        patch(oval(0, 0, 12, 8), YELLOW),
        line("M-6-5q-2 5 0 10M1-6q-2 6 0 12", INK, 3.2),
        shape(oval(0, 0, 12, 8) + "M-12 0h-4", width=1.5),
        dots([(7, -1)], INK, 2.6),
    )


def butterfly(colour: str = ORANGE, hind: str = GOLD) -> str:
    """A butterfly 180 across, about the origin."""
    wings = join(
        shape("M-3 2C-40-4-76 10-72 42C-70 56-60 60-54 64Q-56 80-46 80Q-42 74-40 68C-16 70-4 40-3 2Z", INK),
        form(
            "M-8 8C-36 3-66 14-63 40C-60 56-44 62-32 57C-18 50-10 32-8 8Z",
            hind,
            line("M-8 8L-60 30M-8 8L-28 58"),
            depth=5,
        ),
        shape(oval(-42, 40, 9), SKY) + dots([(-42, 40)], INK, 7),
        shape("M-3-10C-18-48-56-78-84-72C-98-66-88-44-84-32C-82-4-56 12-3 6Z", INK),
        form(
            "M-8-6C-20-36-44-58-66-62C-76-52-74-38-73-28C-70-6-46 4-8 1Z",
            colour,
            line("M-8-3Q-36-26-68-56M-30-22Q-52-32-74-34M-8-3Q-40-14-68-14", None, 2),
            gleam("M-28-28Q-40-44-54-52", 3),
        ),
        dots([(-80, -63), (-82, -51), (-80, -39), (-78, -25), (-72, -12)], WHITE, 5),
        dots([(-67, 44), (-61, 55), (-49, 66), (-34, 63)], WHITE, 3.4),
        line("M-3-32Q-8-58-22-66", None, 3) + dots([(-23, -66)], None, 8),
    )
    return stamp(
        both(wings, axis=0),
        form(
            "M0-20C14-16 10 30 0 52C-10 30-14-16 0-20Z",
            TAN,
            line("M-9 6q9 5 18 0M-9 17q9 5 18 0M-9 28q9 5 18 0"),
            depth=4,
        ),
        shape(oval(0, -25, 10), TAN),
        dots([(-4, -27), (4, -27)], None, 3.4),
        line("M-3-21q3 3 6 0"),
    )


def snail(shell: str = CLAY) -> str:
    return stamp(
        shape("M-30 0Q-14-6 8-8L12-24Q20-32 26-22C28-8 22 1 10 1Z", CREAM),
        line("M16-27l-3-10M22-27l5-9M20-17q3 2 6-1", None, 1.6) + dots([(13, -38), (27, -37)], None, 4.5),
        form(
            oval(-6, -19, 17, 16),
            shell,
            line("M4-6C12-24-6-34-14-24C-20-14-6-8-3-16Q-3-22-8-20", None, 1.6),
            depth=4,
        ),
    )


def toadstool(colour: str = RED) -> str:
    """A toadstool 100 tall, standing on the origin."""
    spots = (
        oval(-24, -76, 8, 6)
        + oval(4, -89, 8, 5)
        + oval(24, -72, 7, 6)
        + oval(-2, -69, 5, 4)
        + oval(-41, -63, 4)
    )
    return stamp(
        shape(oval(0, -56, 44, 10), BLUSH),
        line("M0-58L-36-52M0-58L-22-49M0-58L22-49M0-58L36-52", shade(BLUSH, 2)),
        form("M-8-58C-6-36-20-12-13-2Q0 4 14-2C18-14 8-34 9-58Z", CREAM, depth=5),
        shape("M-8-42L-15-31Q-8-27-4-31Q2-25 6-31Q12-28 16-32L9-42Z", WHITE),
        form("M-48-56C-46-82-20-100 2-99C26-98 46-80 48-56Q0-68-48-56Z", colour, patch(spots, WHITE)),
    )


def drop(x: float, y: float, size: float = 1) -> str:
    return at(
        x,
        y,
        stamp(shape("M0-9C4-2 7 1 5 5Q0 10-5 5C-7 1-4-2 0-9Z", SKY, 1.4), dots([(-2, 3)], GLASS)),
        size=size,
    )


def flytrap(colour: str = GREEN) -> str:
    """A leering head 110 across, facing right, with its stalk at the origin."""
    upper = "M-18 2C-36-30 0-62 36-54Q60-50 74-36C52-18 24-28 2-6Z"
    lower = "M-18-2C-22 34 30 50 66 16C44 16 18 16 2-6Z"
    fangs = join(
        (
            f"M{x - 4} {y}q2 8 0 {n}q8-6 8-{n + 2}Z"
            for x, y, n in ((16, -16, 11), (28, -21, 15), (41, -24, 18), (54, -26, 19), (66, -31, 20))
        ),
        (
            f"M{x - 4} {y}q3-6 2-{n}q7 6 6 {n + 1}Z"
            for x, y, n in ((23, 10, 10), (36, 14, 14), (48, 16, 16), (60, 16, 17))
        ),
    )
    ribs = "M-16-4Q-8-40 22-52M-14-2Q8-40 48-46M-12-2Q20-34 62-38M-16 2Q0 32 26 34M-14 0Q14 30 48 25"
    markings = line(ribs, light(colour, 0.45), 1.4) + stipple(24, -40, 26, 9, 14, shade(colour, 1.6), 2.2)
    sepal = stamp(shape("M0 0Q-12-14-2-30Q10-16 0 0Z", PINE))
    return stamp(
        (at(-10, 0, sepal, turn=turn) for turn in (-34, -140, -62, -112, -88)),
        shape("M-2-4L58-32Q42-8 54 20L14 16Z", shade(CRIMSON, 2)),
        tube("M12-2C34-8 46 8 64 0Q76-6 80 2", PINK, 4),
        shape(fangs, WHITE, 1.2),
        form(lower, colour, markings, depth=5),
        form(upper, colour, markings, depth=5),
        tube("M74-36C52-18 24-28 2-6C18 16 44 16 66 16", mix(CRIMSON, PINK, 0.3), 3),
        line("M4-15Q-6-8-1 3", None, 1.5),
    )


def lawn(rng: Rng, colour: str = LIME) -> str:
    """A patch of grass for a scene to stand on."""
    tufts = marks([(34, 180), (70, 187), (126, 187), (160, 181)], "l-3-5m3 5v-7m0 7l4-5", shade(colour, 2))
    return form(cloud(rng, 100, 177, 86, 14, 16, 0.2), colour, tufts, depth=4)


def planted(x: float, y: float, art: str, size: float, turn: float = 0) -> str:
    """A card's picture, stood with its foot at a point."""
    return at(x, y, at(-100, -190, art), size=size, turn=turn)


def gilt_leaf(colour: str) -> str:
    # The midrib is cut out rather than painted, so the card's own colour shows through.
    return stamp(patch("M-.8 0C-16-10-12-28-.8-40ZM.8 0C16-10 12-28 .8-40Z", colour))
