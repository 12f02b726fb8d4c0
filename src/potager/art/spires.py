"""Tall flower spikes, 150 high from the origin, for their own cards and for the cover."""

from potager.art.botany import eye, leaf, petal, whorl
from potager.art.geometry import Arc, oval, star
from potager.art.palette import (
    BLUSH,
    CRIMSON,
    GREEN,
    LIME,
    MAGENTA,
    PALE,
    PINK,
    PLUM,
    VIOLET,
    YELLOW,
    light,
    shade,
)
from potager.art.pen import at, bead, dots, form, gleam, patch, put, scatter, shape, stamp, tube


def foxglove_spire(colour: str = MAGENTA) -> str:
    glove = stamp(
        form(
            "M-3 0C-14 8-14 24-12 36H12C14 24 14 8 3 0Z",
            light(colour, 0.2),
            gleam("M-7 12q-2 6-1 12", 2.4),
            depth=4,
        ),
        shape("M-14 35Q0 25 14 35Q14 42 7 44Q0 52-7 44Q-14 42-14 35Z", BLUSH),
        patch(oval(0, 34, 8, 3), shade(colour)),
        dots([(-6, 39), (0, 40), (6, 39), (0, 45)], PLUM, 2.6),
        shape("M-7 6L0-4 7 6 0 3Z", GREEN, 1.3),
    )
    stalk = Arc((0, 0), (12, -146), -22)
    art = tube(stalk.path, GREEN, 4)
    for i, (t, size) in enumerate(((0.42, 0.86), (0.56, 0.78), (0.69, 0.66), (0.8, 0.52), (0.89, 0.38))):
        x, y = stalk.point(t)
        sway = 12 * (-1) ** i
        art += put(
            glove,
            (x - 3, y + sway / 3, 44, size),
            (x + 3, y - sway / 3, -54, size),
            (x, y + 3, sway - 6, size),
        )
    return stamp(
        art, put(leaf(PALE, 17, veins=0), (9, -134, -40, 0.2), (9, -134, 76, 0.2), (11, -140, 22, 0.2))
    )


def lupin_spire(colour: str = VIOLET) -> str:
    pip = stamp(
        shape(oval(0, -5, 6), light(colour, 0.65), 1.3),
        form("M-9 0Q0-6 9 0Q8 11 0 11Q-8 11-9 0Z", colour, depth=3),
    )
    tier = stamp(put(pip, (-20, -3, 40, 0.9), (20, -3, -40, 0.9), (-8, 2, 10, 1), (8, 2, -10, 1)))
    tiers = (
        (-147, 0.25),
        (-140, 0.4),
        (-131, 0.55),
        (-119, 0.7),
        (-105, 0.82),
        (-89, 0.93),
        (-72, 1),
        (-54, 1),
    )
    return stamp(tube("M0 0V-146", GREEN, 4), (at(0, y, tier, size=size) for y, size in tiers))


def hollyhock_spire(colour: str = PINK) -> str:
    bloom = stamp(
        whorl(petal(colour, "frilled"), 5), patch(star(0, 0, 22, 5), CRIMSON), eye(6, light(YELLOW))
    )
    return stamp(
        tube("M0 0Q-3-80 2-148", GREEN, 5),
        scatter(bead(6, LIME), [(2, -148), (-6, -138), (9, -135)]),
        put(bloom, (-6, -120, 0, 0.38), (14, -102, 20, 0.5), (-16, -80, 40, 0.64), (16, -48, 0, 0.74)),
    )
