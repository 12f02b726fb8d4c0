"""Flowers of the border and the pond."""

from potager.art.botany import blade, fan, leaf, mound, petal, whorl
from potager.art.chance import Rng
from potager.art.geometry import around, oval, rays, spread, star
from potager.art.marvin.parts import WATER, beady, puff
from potager.art.nabis.parts import lily_pad, pond
from potager.art.palette import (
    BLUE,
    BLUSH,
    CRIMSON,
    GOLD,
    GREEN,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PINK,
    RED,
    SAGE,
    SKY,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    dashes,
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
from potager.art.props import bow
from potager.art.vicious.flowers import sunflower_head


def towering_sunflower(rng: Rng) -> str:
    foliage = leaf(GREEN, 21, "toothed", belly=0.33)
    return join(
        tube("M100 188Q94 120 100 60", GREEN, 7),
        put(foliage, (98, 176, -66, 0.9), (98, 166, 68, 0.9), (98, 138, 74, 0.7)),
        put(puff(), (48, 122, 0, 0.46), (164, 96, 0, 0.34)),
        at(100, 60, sunflower_head(rng), size=0.85) + mound(100, 192, 40),
    )


def forget_me_not(rng: Rng) -> str:
    flower = stamp(
        whorl(petal(mix(SKY, BLUE, 0.5)), 5), patch(star(0, 0, 19, 5), WHITE), shape(oval(0, 0, 7), YELLOW)
    )
    return join(
        tube("M100 190Q96 130 50 92M100 190V50M100 190Q104 130 152 88", GREEN),
        fan(rng, 100, 186, leaf(GREEN, 13, belly=0.6), (-62, 62), 1.15),
        scatter(bead(6, PINK), [(54, 42), (44, 52), (146, 36), (157, 46)]),
        put(flower, (100, 42, 0, 0.8), (46, 92, 20, 0.76), (154, 88, 40, 0.76), (100, 108, 36, 0.8)),
        at(100, 160, bow(PINK), size=0.8),
    )


def blue_poppy(rng: Rng) -> str:
    bloom = join(
        at(0, 0, whorl(petal(BLUE, "frilled"), 5, rng), size=1.55, turn=36),
        at(0, 0, whorl(petal(mix(BLUE, SKY, 0.5)), 4, rng), size=1.15),
        line(rays(0, 0, 8, 19, range(0, 360, 24)), WHITE) + dots(around(0, 0, 19, 19, 15), GOLD, 6),
        shape(oval(0, 0, 9), PALE),
    )
    return join(
        tube("M104 190Q84 140 90 90M102 176C150 150 140 84 166 92Q176 96 174 112", SAGE, 4),
        fan(rng, 102, 186, leaf(SAGE, 13, "toothed"), (-64, 70), 1.15),
        form(oval(173, 124, 11, 15), SAGE, line("M173 116v24", BLUE, 5), depth=3) + at(84, 74, bloom),
    )


def snapdragon(rng: Rng) -> str:
    snap = stamp(
        form("M0 4C-34 4-30-32-8-24L0-18 8-24C30-32 34 4 0 4Z", CRIMSON, depth=3),
        form(
            "M-20 0Q0-10 20 0C30 14 18 22 10 18Q0 30-10 18C-18 22-30 14-20 0Z", mix(RED, PINK, 0.4), depth=3
        ),
        shape("M-12 0Q0-12 12 0Q0 10-12 0Z", YELLOW, 1.4),
    )
    return join(
        tube("M100 192V20", GREEN, 5) + fan(rng, 100, 188, leaf(GREEN, 9), (-70, 70, -42, 42), 1.2),
        scatter(bead(7, LIME), [(100, 14), (90, 25), (110, 25)]),
        put(snap, (100, 44, 0, 0.75), (76, 70, -26, 0.9), (124, 72, 26, 0.9)),
        put(snap, (62, 114, -34, 1.05), (138, 116, 34, 1.05), (100, 100, 0, 1), (100, 146, 0, 1.05)),
    )


def red_hot_poker(rng: Rng) -> str:
    tiers = (
        (62, 20, YELLOW),
        (48, 24, GOLD),
        (34, 25, ORANGE),
        (20, 22, mix(RED, ORANGE, 0.4)),
        (6, 16, RED),
    )
    torch = stamp(
        tube("M0 60V160", GREEN, 5),
        (
            tube(join(f"M{x * 0.6:.0f} {y}L{x:.0f} {y + 17}" for x in spread(-reach, reach, 5)), colour, 5.8)
            for y, reach, colour in tiers
        ),
        shape("M-11 10Q-10-8 0-8T11 10Q0 14-11 10Z", CRIMSON),
    )
    straps = ((14, 140, 26), (186, 136, -26), (56, 134, 10), (146, 132, -10))
    return put(torch, (38, 62, -22, 0.8), (162, 58, 22, 0.82), (100, 16, 0, 1.08)) + join(
        blade((100, 192), (x, y), bend, 7) for x, y, bend in straps
    )


def sea_holly(rng: Rng) -> str:
    steel = mix(SKY, BLUE, 0.3)
    bract = stamp(
        shape("M0 0L-13-22-6-22-13-38-4-35 0-56 4-35 13-38 6-22 13-22Z", steel, 1.6),
        line("M0-4V-42", WHITE, 1.5),
    )
    cone = "M-19 6C-24-40 24-40 19 6Q0 20-19 6Z"
    head = stamp(
        whorl(bract, 9),
        dashes(cone, NAVY, 9, 1.4, 4),
        form(cone, BLUE, stipple(0, -8, 14, 18, 20, SKY, 2.6), depth=4),
    )
    return join(
        tube("M100 192V80M100 176L46 140M100 172L156 136", steel, 5),
        put(head, (44, 140, -24, 0.68), (156, 136, 24, 0.68), (100, 72, 0, 1.2)),
    )


def water_lily(rng: Rng) -> str:
    return join(
        form(oval(100, 146, 92, 44), WATER, line("M60 178q40 9 80 0", WHITE, 2.4), depth=4),
        put(lily_pad(), (52, 152, 0, 0.95), (148, 158, 0, 0.85), (112, 134, 0, 1.5)),
        fan(rng, 100, 128, petal(BLUSH, "pointed"), (-72, 72, -44, 44, -15, 15), 2.1),
        tube(rays(100, 126, 10, 48, range(-30, 31, 12)), YELLOW, 3),
        fan(rng, 100, 134, petal(WHITE, "pointed"), (-94, 94, -60, 60), 1.65),
        fan(rng, 100, 136, petal(WHITE, "pointed"), (-26, 26), 1.05),
    )


def sacred_lotus(rng: Rng) -> str:
    def lobe(colour: str) -> str:
        return stamp(
            form(
                "M0 0C-34-16-24-52 0-72C24-52 34-16 0 0Z",
                colour,
                line("M0-6V-40", shade(colour, 1.6)),
                depth=4,
            )
        )

    pod = form("M-16 0Q-10 22 0 24Q10 22 16 0Z", LIME, depth=3) + shape(oval(0, 0, 16, 7), PALE)
    return join(
        patch(oval(100, 68, 62), light(YELLOW, 0.3), 0.75) + pond(),
        tube("M100 172V104M150 170Q164 156 166 140", GREEN, 5) + at(54, 164, lily_pad(), size=0.9),
        at(168, 128, pod, dots([(-8, 0), (0, -2), (8, 0), (0, 3)], None, 3), turn=12),
        put(
            lobe(mix(PINK, MAGENTA, 0.4)),
            (100, 112, -82, 1.05),
            (100, 112, 82, 1.05),
            (100, 108, -24, 1.2),
            (100, 108, 24, 1.2),
        ),
        put(lobe(PINK), (100, 114, -50, 1.1), (100, 114, 50, 1.1)) + at(100, 116, lobe(BLUSH), size=1.15),
    )


def bulrush(rng: Rng) -> str:
    head = form(
        "M-10-92V-138C-10-152 10-152 10-138V-92C10-78-10-78-10-92Z", WOOD, gleam("M-4-136v22", 3), depth=5
    )
    rush = stamp(tube("M0 0V-164", OLIVE, 3), head)
    straps = ((22, 76, 22), (180, 70, -22), (74, 60, 6), (130, 84, -6))
    return join(
        pond() + put(rush, (86, 172, -16, 0.92), (116, 172, 16, 0.95), (100, 174, 1, 1.02)),
        (blade((100, 178), (x, y), bend, 6) for x, y, bend in straps),
    )


def duckweed(rng: Rng) -> str:
    fronds = stamp(
        shape(oval(-8, 2, 10, 7), GREEN, 1.4),
        shape(oval(8, 4, 9, 7), PALE, 1.4),
        shape(oval(1, -6, 10, 7), LIME, 1.4),
    )
    duck = join(
        form("M70 124C62 66 80 40 106 42S140 80 128 124Z", YELLOW, depth=6),
        form("M124 72Q146 76 160 72Q158 94 122 92Z", ORANGE, depth=3) + beady((112, 68), size=9),
    )
    return join(
        form(oval(100, 138, 92, 52), WATER, line(oval(99, 124, 46, 13), WHITE, 2.4), depth=4) + duck,
        put(fronds, (98, 38, -8, 1.3), (72, 128, 0, 1.2), (104, 134, 20, 1.2), (134, 124, 0, 1)),
        scatter(
            fronds,
            [(34, 126), (166, 130), (44, 154), (78, 168), (116, 168), (152, 156), (46, 106), (160, 108)],
        ),
    )


SUBJECTS: dict[Drawing, str] = {
    towering_sunflower: "",
    forget_me_not: "speedwell",
    blue_poppy: "",
    snapdragon: "snapdragon",
    red_hot_poker: "poker aloe",
    sea_holly: "thistle teasel",
    water_lily: "waterlily",
    sacred_lotus: "lotus",
    bulrush: "bulrush rush reed cattail sedge grass",
    duckweed: "duckweed pondweed algae",
}
