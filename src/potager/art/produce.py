"""The vegetables."""

from potager.art.botany import blade, blossom, fan, leaf, palmate, tendril
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval, rays, spread
from potager.art.palette import (
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    JADE,
    LILAC,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PINE,
    PLUM,
    RED,
    SAGE,
    SOIL,
    TAN,
    VIOLET,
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
    form,
    gleam,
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
from potager.art.props import drop


def carrot(rng: Rng) -> str:
    body = "M100 70C122 68 128 80 125 96C120 136 108 176 98 204C90 172 76 134 74 96C72 78 82 70 100 70Z"
    rings = line(
        "M74 98q12 5 22 3M124 112q-10 5-20 3M80 130q8 4 17 2M116 148q-7 3-13 2M88 166l9 1",
        shade(ORANGE, 2.4),
        1.6,
    )
    top = stamp(tube("M0 0V-20", LIME), at(0, -14, leaf(GREEN, 15, "lobed")))
    root = form(body, ORANGE, rings, gleam("M83 88Q83 104 88 120"), depth=9)
    return pivot(100, 100, fan(rng, 100, 74, top, (-54, 54, -27, 27, 0), 1.02), root, turn=36, size=0.97)


def radish(rng: Rng) -> str:
    body = "M0-30C22-32 34-16 32 2C30 22 10 30 4 42Q0 54 6 64Q-4 56-4 42C-10 30-32 22-32 0C-32-18-20-30 0-30Z"
    top = stamp(tube("M0 0V-22", LIME), at(0, -14, leaf(GREEN, 16, "wavy", belly=0.6)))
    tip = patch("M-30 24Q0 14 30 24V70H-30Z", WHITE) + line("M-8 28l9 1M-3 36h5", shade(CREAM, 2))
    one = stamp(
        fan(rng, 0, -28, top, (-24, 22, 0)),
        form(body, mix(RED, MAGENTA, 0.45), tip, gleam("M-22-2q0-14 12-19")),
    )
    return put(one, (134, 122, -4, 0.98), (66, 124, 10, 1.08))


def beetroot(rng: Rng) -> str:
    colour = mix(PLUM, CRIMSON, 0.5)
    body = (
        "M100 92C130 90 148 110 144 134C140 160 112 166 106 178Q104 188 120 192"
        "Q96 194 95 178C86 166 58 160 56 132C54 108 72 92 100 92Z"
    )
    top = stamp(tube("M0 0V-24", MAGENTA, 3.6), at(0, -20, leaf(PINE, 17, "wavy", vein=MAGENTA)))
    rings = line(
        "M62 140q16 12 34 11M108 156q14-2 24-10M84 104q16 5 34 0M104 132q16 0 30-8", light(colour, 0.25)
    )
    return fan(rng, 100, 98, top, (-54, 54, -20, 18), 1.14) + form(
        body, colour, rings, gleam("M67 128q1-14 12-22"), depth=10
    )


def turnip(rng: Rng) -> str:
    body = (
        "M100 78C138 74 162 98 158 126C154 158 116 162 106 176Q102 188 90 193"
        "Q96 184 94 176C82 162 46 158 42 126C40 96 64 76 100 78Z"
    )
    cap = patch(
        "M30 70H170V120Q150 136 136 124Q120 138 102 126Q82 138 68 124Q50 132 30 116Z",
        mix(MAGENTA, VIOLET, 0.5),
        0.9,
    )
    top = stamp(tube("M0 0V-16", PALE, 4), at(0, -12, leaf(GREEN, 14, "lobed", belly=0.6, vein=PALE)))
    rings = line("M60 142q14 8 26 8M108 154q12-1 22-7M84 90q16 5 32 0")
    return fan(rng, 100, 84, top, (-52, 52, -20, 16), 1.05) + form(
        body, WHITE, cap, rings, gleam("M55 112q4-14 18-20"), depth=11
    )


def _rootlets(x: float, y: float) -> str:
    return at(x, y, tube("M-8 0q-4 8-14 9M-4 0q0 8-6 14M1 0q3 8 0 15M5 0q3 8 10 12M9 0q6 5 14 4", CREAM, 1.4))


def onion(rng: Rng) -> str:
    colour = mix(GOLD, CLAY, 0.4)
    body = (
        "M90 46L99 52 110 44C110 76 162 82 162 128C162 162 128 178 100 178"
        "C70 178 38 162 38 128C38 84 90 76 90 46Z"
    )
    skins = line(
        "M95 60C88 90 30 120 80 174M99 64C94 100 70 130 94 176M103 64"
        "C112 100 130 130 108 176M106 62C118 92 172 120 122 174",
        shade(colour, 2),
    )
    return join(
        (
            blade((100, 62), (x + rng.wobble(4), y), bend, 6)
            for x, y, bend in ((56, 20, 18), (146, 16, -16), (98, 6, 4))
        ),
        _rootlets(100, 176),
        form(body, colour, skins, gleam("M51 126q2-20 20-32", 5), depth=12),
        drop(172, 84, 1.2) + drop(26, 96),
    )


def garlic(rng: Rng) -> str:
    body = (
        "M84 20L94 24 104 16C100 70 164 72 164 124C164 158 134 170 118 166"
        "Q94 176 72 166C52 170 24 154 24 122C24 74 90 72 84 20Z"
    )
    cloves = line("M90 62C80 92 34 110 72 166M98 62C112 94 150 112 118 166M94 84Q84 130 95 170", None, 1.7)
    streaks = line("M66 92Q36 116 46 148M82 106q-12 24-4 48M106 108q10 22 4 46M124 92q26 22 22 50", LILAC, 3)
    clove = form(
        "M8-36C12-16 30 0 20 18C12 30-14 28-24 16C-4 8 2-12 8-36Z",
        mix(BLUSH, LILAC, 0.35),
        line("M9-16Q14 8-2 22"),
        depth=5,
    )
    return (
        _rootlets(94, 170)
        + form(body, WHITE, streaks, cloves, depth=11)
        + at(162, 162, clove, turn=rng.wobble(10))
    )


def leek(rng: Rng) -> str:
    colour = mix(PINE, JADE, 0.4)
    tips = ((42, 34, 30), (158, 34, -30), (66, 4, 14), (134, 4, -14), (100, -8, 0))
    shank = "M84 92L100 104 116 88C113 130 114 160 118 178Q118 192 100 192Q82 192 82 178C86 160 87 130 84 92Z"
    greening = patch("M80 80h40v58q-20 8-40 0Z", PALE, 0.8) + patch("M80 80h40v36q-20 8-40 0Z", LIME, 0.8)
    return pivot(
        100,
        100,
        (blade((100, 136), (x + rng.wobble(3), y), bend, 13, colour) for x, y, bend in tips),
        _rootlets(100, 190),
        form(shank, WHITE, greening, line("M100 104L87 122M95 126v56M105 118v64", shade(PALE)), depth=6),
        turn=32,
        size=0.96,
    )


def cabbage(rng: Rng) -> str:
    outer = leaf(mix(PINE, JADE, 0.55), 27, "wavy", belly=0.62, vein=PALE, bend=0)
    veins = line("M96 156Q66 132 56 88M76 136L52 128M66 118L80 106M62 104L48 100", WHITE, 1.8)
    return join(
        fan(rng, 100, 106, outer, (-30, 30, -84, 84, -142, 142), 1.46),
        form(
            oval(100, 100, 50, 52),
            PALE,
            line("M74 62Q112 60 128 100M92 50Q126 56 140 80M104 72l-6 16M114 82l-4 14", OLIVE, 1.6),
        ),
        form(
            "M96 156C84 120 104 84 146 74C164 112 146 158 96 156Z",
            light(LIME, 0.2),
            line("M104 152Q132 128 142 86M122 134l-6-22M130 120l18-4M134 110l-6-12", WHITE, 1.8),
        ),
        form("M116 156C116 116 90 84 52 76C34 116 60 166 116 156Z", LIME, veins),
    )


def pumpkin(rng: Rng) -> str:
    return join(
        at(92, 64, palmate(GREEN), turn=-52 + rng.wobble(6), size=1),
        at(112, 56, tendril(), turn=32, size=1.2),
        form(
            "M100 68C60 44 12 70 12 122C12 166 52 186 100 174C148 186 188 166 188 122C188 70 140 44 100 68Z",
            shade(ORANGE, 0.3),
            depth=9,
        ),
        form(
            "M100 70C66 52 38 84 38 124C38 168 68 190 100 178C132 190 162 168 162 124C162 84 134 52 100 70Z",
            ORANGE,
            gleam("M50 118q1-22 14-35"),
            depth=9,
        ),
        form(
            "M100 68C60 76 60 182 100 184C140 182 140 76 100 68Z",
            light(ORANGE, 0.1),
            gleam("M83 122q0-18 7-31"),
        ),
        form(
            "M84 72Q96 54 94 32L110 26Q108 54 118 72L107 70 101 77 94 70Z",
            OLIVE,
            line("M101 36q2 18-1 32"),
            depth=4,
        ),
    )


def tomato(rng: Rng) -> str:
    body = (
        "M100 62C120 48 146 54 156 68C186 84 186 134 162 160"
        "C134 190 66 190 38 160C14 132 16 86 46 68C58 54 82 50 100 62Z"
    )
    return join(
        put(leaf(PINE, 14, "lobed"), (108, 40, 76, 1.15), (98, 46, -68, 0.95)),
        form(
            body,
            RED,
            line("M70 76Q54 86 52 100M132 76q16 10 18 26M104 92q4 8 3 18", shade(RED, 1.6), 1.8),
            gleam("M36 122q-2-14 4-25M42 136v1", 7),
            depth=14,
        ),
        fan(rng, 100, 68, leaf(GREEN, 8, veins=0, bend=10), (-70, 58, -112, 100, -166, 146), 0.68),
        tube("M100 68Q98 40 112 22", GREEN, 7),
    )


def aubergine(rng: Rng) -> str:
    body = "M118 44C140 34 162 50 160 76C158 130 128 188 76 188C36 188 20 148 42 122C62 100 104 96 118 44Z"
    cap = "M106 74Q108 40 132 34Q164 34 168 82L152 68 146 92 132 68 118 84 120 64Z"
    return join(
        at(130, 36, leaf(SAGE, 18, "wavy", vein=PLUM), turn=-98 + rng.wobble(5), size=1.35),
        form(
            body,
            mix(PLUM, NAVY, 0.3),
            gleam("M46 146Q48 130 70 120Q88 112 98 100M48 158v1", 6, BLUSH),
            depth=13,
        ),
        tube("M138 40Q140 20 156 14", GREEN, 7),
        form(cap, GREEN, line("M134 42l-2 22M144 44l6 20"), depth=4),
        at(46, 80, blossom(LILAC, "pointed"), size=0.55),
    )


def chilli(rng: Rng) -> str:
    body = "M-18 0C-22 50-14 96-66 132C-6 124 26 66 19 0Q0-12-18 0Z"
    cap = tube("M0-8Q-2-26 12-34", GREEN, 5) + form(
        "M-21 6Q-20-14 0-14Q20-14 22 6L11 1 2 8-8 1Z", GREEN, depth=3
    )
    pods = [join(form(body, colour, gleam("M-9 18Q-8 56-16 80"), depth=8), cap) for colour in (ORANGE, RED)]
    return join(
        put(leaf(PINE, 13), (112, 24, -104 + rng.wobble(6), 1.25)),
        at(132, 56, pods[0], turn=-36, size=0.86),
        at(102, 50, pods[1], turn=2, size=1.06),
    )


def pea(rng: Rng) -> str:
    pod = "M-86-8C-60-34 50-42 90-20C74 36-52 48-86-8Z"
    peas = scatter(bead(14, LIME), [(-52, -4), (52, -10), (-27, -1), (27, -4), (0, -1)])
    return join(
        put(leaf(JADE, 21), (46, 48, 48, 0.78), (44, 50, 194, 0.9)),
        tube("M14 30Q44 40 48 60M40 44Q100 20 140 42", LIME),
        at(136, 42, tendril(), turn=76 + rng.wobble(8), size=1.2),
        at(120, 84, form(pod, GREEN, line("M-76-8Q0-10 82-18", PALE)), turn=22, size=0.72),
        at(
            104,
            126,
            form(pod, GREEN, shape("M-78-8C-50-26 44-32 82-18C56 20-46 28-78-8Z", shade(PINE)), peas),
            turn=48,
        ),
        put(leaf(LIME, 14, veins=0), (46, 56, 100, 0.42), (46, 56, 172, 0.42), (46, 56, 136, 0.4)),
    )


def corn(rng: Rng) -> str:
    cob = "M100 12C122 12 130 60 130 104C130 150 118 172 100 172C82 172 70 150 70 104C70 60 78 12 100 12Z"
    rows = (
        join(f"M66 {y}q34 9 68 0" for y in range(20, 160, 10))
        + "M96 12Q70 80 84 170M99 12Q90 80 95 170M102 12Q110 80 107 170M105 12Q130 80 118 170"
    )
    return pivot(
        100,
        100,
        tube("M100 14q-4-12-16-12M100 14q2-14 14-14M100 14V0", TAN, 1.4) + tube("M100 176v20", LIME, 11),
        blade((100, 180), (140, 44), 22, 14, PINE),
        form(
            cob,
            YELLOW,
            line(rows, shade(GOLD, 1.6)),
            dashes("M88 40Q82 70 84 110", WHITE, 3.5, 5, 5),
            depth=9,
        ),
        blade((98, 184), (160 + rng.wobble(4), 84), -14, 19, GREEN),
        blade((104, 184), (42 + rng.wobble(4), 62), -8, 22, LIME),
        turn=24,
    )


def potato(rng: Rng) -> str:
    body = "M-54-6C-54-32-26-38-4-34C16-40 52-34 55-4C58 24 30 36 4 34C-24 40-54 24-54-6Z"
    eyes = marks([(-32, -6), (0, -18), (24, 4), (-12, 16)], "q4-4 9 0m-5 3h.1", SOIL, 1.8)
    one = stamp(
        form(body, TAN, eyes, stipple(4, 2, 44, 26, 30, WOOD, 1.4), gleam("M-43-12q5-12 18-14"), depth=9)
    )
    return join(
        fan(rng, 92, 92, leaf(GREEN, 17), (-62, 50, -24), 1.15),
        tube("M94 90Q96 56 114 34", LIME),
        at(116, 32, blossom(LILAC, "frilled"), size=0.52),
        put(one, (134, 112, 22, 0.95), (58, 118, -34, 0.8), (98, 152, -6, 1.08)),
    )


def artichoke(rng: Rng) -> str:
    scale = "M0 10C-28 6-24-26-3-38L0-43 3-38C24-26 28 6 0 10Z"
    bract = stamp(
        form(
            scale,
            mix(SAGE, GREEN, 0.5),
            patch("M-16-24L-6-27 0-18 6-27 16-24 0-48Z", PLUM, 0.75),
            line("M0-12V4", PALE),
            depth=5,
        )
    )
    rows = ((54, 1, 0), (64, 2, 16), (84, 3, 34), (106, 4, 46), (126, 3, 38), (142, 2, 18))
    art = fan(rng, 100, 180, leaf(SAGE, 13, "lobed"), (-72, 72), 1.25) + tube(
        "M100 140Q98 170 102 184", SAGE, 17
    )
    for y, count, reach in rows:
        for dx in sorted(spread(-reach, reach, count), key=abs, reverse=True):
            art += at(100 + dx, y, bract, turn=dx * (y - 70) / 110)
    return art


def cucumber(rng: Rng) -> str:
    body = "M30 170C10 154 30 112 66 78C100 46 146 20 166 38C182 58 148 78 114 108C80 138 56 186 30 170Z"
    stripes = line("M32 160C52 110 110 60 160 42M44 162C72 116 118 80 162 52", LIME, 2)
    seeds = line(rays(0, 0, 7, 14, range(0, 360, 45)), WHITE, 3.4)
    cut = stamp(
        shape(oval(0, 0, 28), PINE), patch(oval(0, 0, 24), light(PALE)), patch(oval(0, 0, 17), PALE), seeds
    )
    return join(
        at(84, 78, palmate(GREEN, 0.8, 0.1), turn=-42 + rng.wobble(6), size=1.15),
        tube("M164 38l12-14", LIME, 5),
        form(
            body,
            PINE,
            stripes,
            marks(
                [(44, 128), (62, 130), (70, 94), (92, 108), (102, 68), (124, 82), (134, 48)],
                "q2-4 5-2",
                PALE,
                2,
            ),
            depth=9,
        ),
        scatter(cut, [(156, 128), (122, 158)]),
    )


def broccoli(rng: Rng) -> str:
    stalk = (
        "M80 186Q86 148 46 104L68 98 88 124 88 90H112L112 124 134 98 154 106Q114 148 122 184Q100 194 80 186Z"
    )
    tuft = stamp(
        form(cloud(rng, 0, 0, 28, 23, 11), mix(PINE, GREEN, 0.4), stipple(-3, -3, 22, 17, 26, LIME, 2.2))
    )
    return join(
        form(stalk, light(LIME, 0.25), line("M94 136q4 24-1 44M110 138q-3 14-1 24", OLIVE)),
        put(
            tuft,
            (70, 48, 0, 1.05),
            (132, 50, 10, 1.05),
            (100, 38, 0, 1),
            (42, 84, -10, 1),
            (158, 86, 0, 1),
            (78, 84, 0, 1),
            (122, 82, 10, 1.05),
        ),
        put(leaf(JADE, 13, "wavy"), (84, 160, -66, 0.65), (118, 166, 60, 0.6)),
    )


SPECIES: dict[str, Drawing] = {
    "carrot": carrot,
    "radish": radish,
    "beetroot": beetroot,
    "turnip": turnip,
    "onion": onion,
    "garlic": garlic,
    "leek": leek,
    "cabbage": cabbage,
    "pumpkin": pumpkin,
    "tomato": tomato,
    "aubergine": aubergine,
    "chilli": chilli,
    "pea": pea,
    "corn": corn,
    "potato": potato,
    "artichoke": artichoke,
    "cucumber": cucumber,
    "broccoli": broccoli,
}
