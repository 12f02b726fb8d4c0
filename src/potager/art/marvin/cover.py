"""The box lid: a gnome holds the garden at dusk, 800 by 360."""

from potager.art.botany import fan, leaf
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval, seedhead
from potager.art.marvin.beasts import bold_rabbit, hedge_dragon, hedgehog_sentry, tunnelling_mole
from potager.art.marvin.boons import humble_abodes
from potager.art.marvin.folk import fairy, gnome, turnip_goblin
from potager.art.marvin.parts import HONEY, glints, miniature, skep
from potager.art.marvin.shed import brass_lantern
from potager.art.marvin.tools import hafted, spade_head
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    JADE,
    PINE,
    RED,
    STRAW,
    TAN,
    TEAL,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import at, clipped, dots, form, join, marks, patch, put, scatter, shape, stamp, tube
from potager.art.produce import cabbage, pumpkin
from potager.art.props import bee, planted


def _nightfall(rng: Rng) -> str:
    bands = ("#22555f", "#2d6a70", "#4a8580", "#8aa585", "#d3b672", "#f2c160")
    stars = [(rng.between(0, 800), rng.between(0, 130)) for _ in range(60)]
    wood = join(
        cloud(rng, x, 214 + rng.wobble(14), 48, 44, 11) for x in (10, 84, 160, 236, 570, 646, 720, 796)
    )
    return join(
        patch("M0 0H800V360H0Z", "#283c5c"),
        (patch(oval(400, 250, 560 - i * 72, 290 - i * 28), colour) for i, colour in enumerate(bands)),
        dots(stars, CREAM, 2.2) + patch(oval(400, 170, 104), "#fbdf8e"),
        patch("M138 22A26 26 0 1 0 164 58A22 22 0 0 1 138 22Z", CREAM),
        patch(wood, "#24535a") + patch("M0 244Q200 204 400 238Q600 206 800 240V360H0Z", "#33706a"),
    )


def marvins_gardens(rng: Rng) -> str:
    hedge = stamp(
        form(
            cloud(rng, 0, 0, 56, 26, 13),
            shade(TEAL, 1.5),
            marks(seedhead(0, -4, 44, 16, 12), "q3 5 7 0", JADE),
        )
    )
    verge = stamp(fan(rng, 0, 0, leaf(shade(TEAL, 2), 12), (-60, 58, -26, 28, 0), 0.7))
    firefly = stamp(patch(oval(0, 0, 8), YELLOW, 0.3), dots([(0, 0)], light(YELLOW), 5))
    marvin = gnome(
        RED,
        BLUE,
        at(157, 96, hafted(spade_head(), grip=GOLD), turn=4, size=0.72),
        miniature(40, 167, brass_lantern(rng), 0.3),
    )
    greens = stamp(cabbage(rng))
    return clipped(
        "M0 0H800V360H0Z",
        _nightfall(rng),
        at(690, 172, at(-100, -100, hedge_dragon(rng)), size=1.3, squash=-1),
        scatter(hedge, [(x, 280 + rng.wobble(5)) for x in range(10, 820, 86)]),
        shape("M-4 300Q200 282 400 284T804 300V364H-4Z", mix(PINE, TEAL, 0.3)),
        patch("M360 286H440Q470 330 540 364H260Q330 330 360 286Z", STRAW, 0.55),
        planted(104, 312, humble_abodes(rng), 1.15),
        at(246, 312, skep(), size=0.62),
        planted(398, 326, marvin, 1.42),
        planted(268, 176, fairy(HONEY, CLAY, tube("M142 116L162 70", TAN), glints((164, 64, 2))), 0.6, 10),
        planted(560, 346, tunnelling_mole(rng), 0.52),
        planted(654, 352, turnip_goblin(rng), 0.5, 6) + planted(748, 358, bold_rabbit(rng), 0.52),
        planted(190, 358, hedgehog_sentry(rng), 0.5),
        planted(104, 364, pumpkin(rng), 0.4)
        + planted(290, 362, greens, 0.32)
        + planted(40, 362, greens, 0.34),
        scatter(verge, [(x, 378) for x in (0, 144, 244, 490, 610, 702, 800)]),
        put(bee(), (222, 220, -10, 0.9), (278, 208, 12, 0.8)),
        scatter(firefly, [(40, 110), (150, 84), (190, 150), (540, 70), (560, 196), (590, 40), (770, 60)]),
    )
