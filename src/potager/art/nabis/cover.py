"""The box lid: the four Canna before a lit glasshouse at dusk, 800 by 360."""

from potager.art.botany import fan, leaf
from potager.art.chance import Rng
from potager.art.geometry import cloud, lattice, oval, rays, seedhead
from potager.art.marvin.parts import glints, miniature
from potager.art.nabis.blooms import forget_me_not
from potager.art.nabis.canna import blue_leaf, broad_leaf, red_leaf, slender_leaf
from potager.art.nabis.emblems import black, blue, green, red
from potager.art.nabis.parts import crescent, flowerpot
from potager.art.palette import (
    CLAY,
    CREAM,
    GOLD,
    LILAC,
    OLIVE,
    PINE,
    SAGE,
    STRAW,
    TEAL,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    at,
    bead,
    both,
    clipped,
    dots,
    form,
    inked,
    join,
    line,
    marks,
    patch,
    put,
    scatter,
    shape,
    stamp,
    tube,
)
from potager.art.props import butterfly, planted, snail

_IRON = "#2f3b48"


def _dusk(rng: Rng) -> str:
    bands = ("#46305f", "#633a6e", "#8b4875", "#b95f75", "#e08a70", "#f3b877")
    stars = [(rng.between(0, 800), rng.between(0, 120)) for _ in range(60)]
    wood = join(cloud(rng, x, 236 + rng.wobble(14), 48, 44, 11) for x in (10, 84, 160, 640, 720, 796))
    return join(
        patch("M0 0H800V360H0Z", "#2f2850"),
        (patch(oval(400, 280, 680 - i * 62, 310 - i * 34), colour) for i, colour in enumerate(bands)),
        dots(stars, CREAM, 2.2)
        + at(598, 50, crescent())
        + glints((196, 34, 1), (752, 40, 0.7), colour=CREAM),
        patch(wood, "#4a3560"),
    )


def _glasshouse(rng: Rng) -> str:
    """Half is drawn, and mirrored."""
    wing = "M176 262V190Q180 138 250 134H312V262Z"
    nave = "M300 262V130C300 76 350 52 400 52V262Z"
    palm = stamp(fan(rng, 0, 0, leaf(mix(GOLD, OLIVE, 0.6), 9, veins=0), range(-75, 76, 25)))
    bars = (
        "M204 262V190Q208 146 250 134M232 262V190Q234 152 262 134"
        "M260 262V190Q260 156 278 134M284 262V134M176 226H300M184 162H300"
        "M326 262V130C326 84 366 56 400 52M352 262V130"
        "C352 90 380 60 400 52M377 170V130Q378 84 400 52M400 52V160"
        "M312 92Q356 84 400 84M300 168H400M300 216H360"
    )
    return both(
        patch(wing, "#f8cf74") + patch(nave, "#fde29a"),
        inked("#c79a3c", put(palm, (222, 258, 0, 1), (276, 258, 0, 1.2), (340, 250, 0, 1.4))),
        line(bars, _IRON, 2.4)
        + line(
            "M176 262V190Q180 138 250 134H300M176 190H300M300 262V130C300 76 350 52 400 52M296 130H400",
            _IRON,
            6,
        ),
        line("M250 126H298", _IRON, 2) + marks([(x, 134) for x in range(250, 298, 9)], "v-13", _IRON, 2.4),
        shape("M380 54V38H400V54Z", "#fde29a", 3) + shape("M374 38Q394 32 400 16V38Z", _IRON),
        form(
            "M170 256H402V292H170Z",
            shade(CLAY, 1.4),
            line("M170 268H400M170 280H400"),
            marks(lattice(184, 256, 8, 3, 26, 12), "v12", None),
            depth=0,
        ),
        axis=400,
    ) + join(
        shape("M364 292V192C364 144 436 144 436 192V292Z", "#fff3c8"),
        line("M364 292V192C364 144 436 144 436 192V292M364 194H436", _IRON, 6),
        line("M400 194V292M364 240H436" + rays(400, 194, 0, 36, (-50, 0, 50)), _IRON, 2.6),
        dots([(393, 248), (407, 248)], GOLD, 6) + at(400, 14, bead(5, GOLD)),
    )


def _canna(blade: str, height: float, size: float, symbol: str) -> str:
    """A plant in a pot that bears its colour's symbol, standing on the origin."""
    tiers = ((-height * 0.58, 38, 74, 0.7), (-height * 0.82, 28, 46, 0.66))
    side = join(
        tube(f"M0 {y + 18:.0f}L{x} {y:.0f}", SAGE) + at(x, y, blade, turn=turn, size=size * part)
        for y, x, turn, part in tiers
    )
    return join(
        tube(f"M0-50V{-height}", SAGE, 5) + both(side, axis=0) + at(0, -height, blade, size=size),
        at(0, 0, flowerpot(), size=1.15) + shape(oval(0, -21, 16), CREAM) + miniature(0, -21, symbol, 0.12),
    )


def nabis_the_gardening(rng: Rng) -> str:
    hedge = stamp(
        form(cloud(rng, 0, 0, 56, 26, 13), "#2f5553", marks(seedhead(0, -4, 44, 16, 12), "q3 5 7 0", TEAL))
    )
    verge = stamp(fan(rng, 0, 0, leaf(shade(PINE, 1.4), 12), (-60, 58, -26, 28, 0), 0.7))
    firefly = stamp(patch(oval(0, 0, 8), YELLOW, 0.3), dots([(0, 0)], light(YELLOW), 5))
    return clipped(
        "M0 0H800V360H0Z",
        _dusk(rng),
        scatter(hedge, [(x, 278 + rng.wobble(5)) for x in (10, 90, 160, 640, 710, 790)]),
        _glasshouse(rng),
        shape("M-4 294Q400 286 804 294V364H-4Z", "#3b6150"),
        patch("M364 291H436L520 364H280Z", STRAW, 0.7),
        patch(join(oval(x, 349, 46, 8) for x in (98, 262, 542, 702)), shade(PINE, 2), 0.7),
        shape(oval(400, 301, 30, 4) + oval(396, 319, 38, 7) + oval(404, 344, 48, 10), light(STRAW, 0.3), 1.4),
        at(98, 348, _canna(slender_leaf(), 196, 1.05, green(rng))),
        at(262, 352, _canna(broad_leaf(), 130, 0.86, black(rng))),
        at(702, 348, _canna(blue_leaf(), 168, 1, blue(rng))),
        at(542, 352, _canna(red_leaf(), 122, 0.8, red(rng))),
        at(622, 354, snail(), size=0.85),
        planted(180, 356, forget_me_not(rng), 0.36) + at(178, 76, butterfly(LILAC, CREAM), turn=18, size=0.2),
        scatter(verge, [(x, 380) for x in (10, 150, 324, 480, 790)]),
        scatter(firefly, [(30, 96), (244, 62), (560, 84), (626, 118), (776, 128)]),
    )
