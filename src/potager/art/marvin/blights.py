"""Diseases, weeds and decay."""

from potager.art.botany import fan, leaf, mound, palmate, petal, tendril
from potager.art.chance import Rng
from potager.art.geometry import around, cloud, oval, rays, scalloped
from potager.art.marvin.parts import FUR, crown, earth, germ, glance, glints, snarl
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    INK,
    LILAC,
    LIME,
    OLIVE,
    PALE,
    PINE,
    PINK,
    PLUM,
    RED,
    SKY,
    SOIL,
    SOOT,
    STONE,
    TAN,
    VIOLET,
    WHITE,
    YELLOW,
    mix,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    both,
    dots,
    form,
    join,
    line,
    marks,
    patch,
    pivot,
    put,
    scatter,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.props import toadstool


def _queasy(x: float, y: float, skin: str, size: float = 1) -> str:
    return at(
        x, y, glance(0, 0, skin, 0.9, "worried", 0), line("M-12 22q4-6 8 0t8 0 8 0", None, 2.4), size=size
    )


def black_spot_fungus(rng: Rng) -> str:
    places = (
        (74, 96, 11),
        (124, 76, 12),
        (104, 126, 14),
        (140, 116, 8),
        (104, 48, 7),
        (66, 132, 7),
        (100, 90, 5),
    )
    spots = (
        patch(cloud(rng, x, y, r + 4, r + 4, 7), YELLOW, 0.6)
        + patch(cloud(rng, x, y, r, r, 8, 0.4), "#2a2024")
        for x, y, r in places
    )
    return join(
        tube("M84 160L74 190", OLIVE, 6),
        at(84, 166, leaf(GREEN, 20, "toothed"), turn=14, size=2.6),
        spots,
        at(160, 160, germ(rng, FUR), size=0.72),
    )


def powdery_mildew(rng: Rng) -> str:
    places = ((100, 52, 13), (56, 82, 16), (144, 84, 17), (98, 104, 20), (54, 140, 12), (142, 138, 13))
    dust = (
        patch(cloud(rng, x, y, r, r * 0.8, 9), WHITE, 0.9) + stipple(x, y, r + 8, r + 7, 16, WHITE, 2.4)
        for x, y, r in places
    )
    return join(
        tube("M100 140Q102 170 92 190", LIME, 6),
        at(100, 156, palmate(PINE), size=2.2),
        dust,
        _queasy(98, 98, WHITE, 0.72),
        put(germ(rng, CREAM), (34, 36, -10, 0.6), (168, 34, 10, 0.5)),
    )


def root_rot(rng: Rng) -> str:
    rotten = mix(SOOT, PLUM, 0.4)
    roots = tube(
        "M100 104V176M100 118Q70 120 56 146M100 124Q132 124 144 150M100 142"
        "Q82 150 80 170M100 146Q120 154 122 172M70 126l-28 2M130 132l28-4",
        rotten,
        6,
    )
    ooze = scatter(bead(6, LIME), [(56, 150), (144, 154), (102, 134), (80, 170)])
    return join(
        put(leaf(mix(YELLOW, OLIVE, 0.5), 15), (98, 50, -118, 0.85), (102, 62, 112, 0.8)),
        tube("M100 104C92 50 104 16 128 18Q140 20 142 30", OLIVE, 6)
        + at(142, 26, leaf(TAN, 17), turn=156, size=0.72),
        earth(roots, ooze, colour=TAN, turf=OLIVE),
    )


def potato_blight(rng: Rng) -> str:
    blotches = join(
        patch(cloud(rng, x, y, r, r * 0.8, 8, 0.4), mix(SOOT, PLUM, 0.3))
        for x, y, r in ((38, 122, 19), (150, 156, 24), (152, 96, 14), (72, 172, 13))
    )
    sick = stamp(leaf(OLIVE, 17), dots([(-5, -20), (6, -32), (-2, -42)], SOOT, 8))
    body = "M20 130C18 88 58 72 94 76C130 64 182 80 180 124C182 166 140 182 104 178C62 188 22 172 20 130Z"
    return join(
        tube("M100 80Q96 50 108 36", OLIVE, 5),
        put(sick, (98, 56, -74, 1), (106, 40, 92, 1), (106, 42, -28, 0.6)),
        form(body, TAN, blotches, marks([(62, 98), (58, 150), (160, 122)], "q4-4 9 0", SOIL, 1.8), depth=10),
        _queasy(102, 120, TAN, 1.3),
    )


def pest_pox(rng: Rng) -> str:
    pox = scatter(
        bead(5.5, RED),
        [(58, 132), (76, 160), (104, 150), (130, 164), (144, 132), (68, 90), (134, 92), (124, 138)],
    )
    return join(
        both(
            line(
                "M52 116L24 108 14 124M48 140L22 144 16 164M62 164L42 176 42 190M82 52Q66 18 44 40", None, 4.5
            ),
            dots([(44, 42)], None, 10),
        ),
        form(oval(100, 136, 56, 50), LIME, line("M100 120v66")) + form(oval(100, 84, 45, 38), PALE, depth=5),
        pox + _queasy(100, 80, PALE, 1.15),
        at(112, 106, tube("M0 0H54", WHITE, 7), line("M2 0H36", RED, 3), at(58, 0, bead(7, RED)), turn=-12),
        form(cloud(rng, 102, 42, 25, 11, 8, 0.25), SKY, depth=3) + shape("M95 31l-4-12h22l-4 12Z", BLUE),
    )


def noble_rot(rng: Rng) -> str:
    rows = ((174, 1), (153, 2), (131, 3), (108, 4), (84, 3))
    berries = [(100 + (i - (n - 1) / 2) * 29, y + rng.wobble(2)) for y, n in rows for i in range(n)]
    fuzz = (
        patch(cloud(rng, x, y, 11, 8, 9), STONE, 0.9) + stipple(x, y, 9, 6, 7, WHITE, 2.2)
        for x, y in ((56, 112), (132, 134), (88, 158), (140, 100))
    )
    return join(
        at(70, 86, palmate(GOLD), turn=-66, size=1) + at(136, 78, tendril(), turn=54, size=1.2),
        scatter(bead(17, mix(PLUM, LILAC, 0.35)), berries),
        fuzz,
        at(102, 68, crown(), size=1.4, turn=6) + glints((170, 150, 1.2), (30, 154, 1), (166, 24, 0.9)),
    )


def death_decay(rng: Rng) -> str:
    skull = "M96 56C146 56 160 100 148 130Q144 142 128 146V172H64V146Q48 142 44 130C32 100 46 56 96 56Z"
    return join(
        tube("M110 60C112 10 164 6 168 44", OLIVE, 4)
        + fan(rng, 168, 48, petal(PLUM, "pointed"), (140, 220, 180), 0.8)
        + shape("M158 50a10 9 0 0 1 20 0Z", OLIVE),
        put(toadstool(VIOLET), (66, 70, -22, 0.46)),
        form(skull, CREAM, line("M110 56l-6 14 9 8-5 10M80 154v18M96 154v18M112 154v18", None, 2), depth=8),
        shape(oval(73, 112, 15, 17) + oval(119, 112, 15, 17) + "M96 126l8 17H88Z", INK)
        + dots([(76, 114), (116, 114)], LIME, 6),
        pivot(100, 190, mound(100, 190, 62), size=1.4),
        put(leaf(CLAY, 16, "lobed"), (54, 182, -56, 0.7), (142, 184, 60, 0.7)),
    )


def bindweed_tangle(rng: Rng) -> str:
    vine = (
        "M96 190C20 176 20 128 92 132S186 108 130 92S14 100 38 62S150 60 140 22"
        "M110 190C190 172 176 140 116 152S50 110 96 84S110 30 84 20"
    )
    heart = stamp(
        form(
            "M0-4C-14 10-34-8-18-24Q-6-34 0-48Q6-34 18-24C34-8 14 10 0-4Z",
            GREEN,
            line("M0-4V-36", PALE),
            depth=3,
        )
    )
    trumpet = stamp(
        shape("M-14 10L0 48 14 10Z", PALE),
        form(
            scalloped(around(0, 0, 28, 24, 5), 0.32),
            WHITE,
            line(rays(0, 0, 4, 28, range(0, 360, 72)), PINK, 4),
            depth=3,
        ),
        dots([(0, 0)], YELLOW, 10),
    )
    return join(
        tube("M100 190V14", TAN, 9) + tube(vine, PINE, 6),
        put(
            heart,
            (44, 158, -104, 0.8),
            (158, 164, 112, 0.75),
            (150, 104, 84, 0.85),
            (44, 60, -40, 0.8),
            (88, 26, -76, 0.6),
        ),
        put(trumpet, (150, 46, 34, 1), (44, 104, -50, 1)),
        form(cloud(rng, 104, 126, 30, 26, 9, 0.4), GREEN, depth=4)
        + glance(104, 120, GREEN, 0.85, "cross")
        + snarl(104, 135, 0.6),
    )


SUBJECTS: dict[Drawing, str] = {
    black_spot_fungus: "fungus spot rust",
    powdery_mildew: "mildew mould mold",
    root_rot: "rot root wilt",
    potato_blight: "blight scab",
    pest_pox: "pox plague fever",
    noble_rot: "botrytis",
    death_decay: "death decay skull",
    bindweed_tangle: "bindweed weed vine ivy",
}
