"""Insects, worms and slugs."""

from potager.art.botany import leaf, mound
from potager.art.chance import Rng
from potager.art.geometry import cloud, oval, seedhead
from potager.art.marvin.parts import FUR, STORM, glance, hard_hat, miniature, smiley, snarl
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GLASS,
    GOLD,
    GREEN,
    INK,
    JADE,
    LIME,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PINK,
    RED,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    TAN,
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
    both,
    dashes,
    dots,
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
    tube,
)
from potager.art.produce import cabbage
from potager.art.props import lawn, snail


def ladybird_patrol(rng: Rng) -> str:
    spots = patch(
        join(
            oval(x, y, r)
            for x, y, r in ((-24, -8, 10), (24, -8, 10), (-30, 22, 8), (30, 22, 8), (-12, 38, 7), (12, 38, 7))
        ),
        INK,
    )
    ladybird = stamp(
        both(
            line("M-40-16L-58-26M-46 10L-64 12M-38 34L-54 48M-12-64Q-16-80-28-82", None, 4.5),
            dots([(-28, -82)], None, 9),
            axis=0,
        ),
        form(oval(0, 8, 50, 48), RED, spots, line("M0-40V58", None, 2.6), gleam("M-40 0q2-16 12-24")),
        shape(oval(0, -42, 29, 23), SOOT),
        glance(0, -44, SOOT, 0.8, look=0) + line("M-7-31q7 6 14 0", WHITE, 2),
    )
    cap = (
        form("M-22-58L-27-74Q0-86 27-74L22-58Z", BLUE, depth=3)
        + tube("M-22-58Q0-53 22-58", NAVY, 4)
        + dots([(0, -69)], YELLOW, 8)
    )
    return (
        at(30, 186, leaf(GREEN, 17), turn=50, size=3)
        + at(82, 104, ladybird, cap, turn=-10, size=1.05)
        + at(158, 160, ladybird, turn=14, size=0.52)
    )


def earthworm_crew(rng: Rng) -> str:
    def worm(path: str, x: float, y: float) -> str:
        body = tube(path, PINK, 24) + dashes(path, shade(PINK, 1.7), 22, 1.3, 9)
        return (
            body
            + shape(oval(x, y, 18, 19), PINK)
            + smiley(x, y + 1, 0.72)
            + at(x, y - 11, hard_hat(), size=0.85, turn=rng.wobble(10))
        )

    return join(
        worm("M54 180C66 146 30 136 36 96", 36, 92),
        worm("M146 180C134 154 170 146 164 114", 164, 108),
        worm("M100 180C76 130 124 110 100 54", 100, 48),
        pivot(100, 190, mound(100, 190, 74), size=1.2),
    )


def bumblebee_courier(rng: Rng) -> str:
    wing = form("M0 0C-34-24-28-66-4-66C22-64 20-24 0 0Z", GLASS, line("M0-4Q-6-30-4-52", STEEL), depth=4)
    letter = form("M-36-23H36V23H-36Z", WHITE, line("M-36-23L0 5 36-23", None, 1.8), depth=3) + at(
        0, 4, bead(7, RED)
    )
    return join(
        put(wing, (84, 74, -36, 1), (98, 72, 6, 0.96)) + shape("M30 98L8 110 32 116Z", INK),
        form(
            cloud(rng, 82, 100, 56, 42, 20, 0.3),
            YELLOW,
            line("M58 54Q44 100 62 146M96 54Q82 100 98 146", SOOT, 17),
        ),
        line("M140 62Q138 38 126 32M158 64Q166 42 178 40M84 138l4 14M122 126l8 18", None, 3.4)
        + dots([(126, 32), (178, 40)], None, 8),
        form(oval(148, 94, 34), YELLOW, depth=5) + smiley(152, 96, 1.1),
        form("M122 72L120 52Q146 42 168 56L170 72Z", BLUE, depth=3) + tube("M122 72Q154 64 182 76", NAVY, 4),
        at(112, 164, letter, turn=-8),
    )


def aphid_swarm(rng: Rng) -> str:
    aphid = stamp(
        both(
            line(
                "M-18-6L-36-12-42 0M-24 10L-40 12-44 26M-20 24L-30 34-30 44M-8-32Q-14-54-34-50M-12 34l-4 10",
                None,
                2.6,
            ),
            axis=0,
        ),
        form(
            "M0-22C22-22 38 38 0 40C-38 38-22-22 0-22Z",
            mix(PALE, YELLOW, 0.3),
            line("M-22 10q22 8 44 0M-22 22q22 8 44 0", GREEN),
            depth=5,
        ),
        shape(oval(0, -18, 21, 17), PALE),
        glance(0, -20, LIME, 0.62, "cross") + line("M-5-8q5-3 10 0", None, 1.6),
    )
    return form(
        "M22 182C0 80 70 20 182 20C190 120 130 196 22 182Z",
        JADE,
        line("M22 182L164 38M70 134L56 84M70 134l60 14M118 86l-8-42M118 86l44 8", light(JADE), 2.4),
    ) + put(
        aphid,
        (52, 62, -18, 0.85),
        (146, 58, 16, 0.85),
        (38, 156, -24, 0.6),
        (164, 154, 24, 0.6),
        (102, 134, 0, 1.15),
    )


def slug_gang(rng: Rng) -> str:
    def slug(colour: str) -> str:
        body = "M-84 0C-60-12-40-34-14-38C-14-84 40-86 38-46C38-26 34-14 44 0Z"
        return join(
            tube("M2-66L-6-92M24-66L32-92", colour, 6),
            form(
                body,
                colour,
                dots([(-42, -18), (-28, -24), (-26, -12), (-54, -10)], shade(colour, 2), 5),
                line("M-84-2H44", light(colour), 7),
            ),
            glance(13, -94, colour, 1.15, "cross"),
            snarl(14, -54, 0.7),
            tube("M-13-32Q12-22 36-32", RED, 6) + shape("M4-26L16-8 28-27Z", RED),
        )

    return join(
        form(
            cloud(rng, 100, 154, 92, 36, 13, 0.2),
            PALE,
            gleam("M22 166q10 14 40 18M150 176q20-4 28-14"),
            depth=4,
        ),
        at(40, 138, slug(OLIVE), size=0.78, squash=-1) + at(154, 136, slug(FUR), size=0.86),
        at(94, 180, slug(mix(ORANGE, TAN, 0.4)), size=0.98),
    )


def cabbage_caterpillar(rng: Rng) -> str:
    segment = stamp(
        line("M-12-12l-7-7M-3-17l-2-9", None, 3),
        form(oval(0, 0, 18), YELLOW, dots([(-4, -5), (5, 3)], SOOT, 6), depth=4),
    )
    rings = [(24, 132), (30, 108), (44, 86), (64, 72), (88, 68), (112, 72)]
    return join(
        miniature(108, 129, cabbage(rng), 0.7),
        scatter(segment, rings),
        line("M134 40Q130 22 120 18M156 40Q162 22 174 20", None, 3) + dots([(120, 18), (174, 20)], RED, 9),
        form(oval(144, 64, 30, 28), LIME, depth=5)
        + glance(145, 58, LIME, 0.85, "sly", -2)
        + snarl(146, 74, 0.66),
    )


def wasp_nest(rng: Rng) -> str:
    wasp = stamp(
        shape("M4-6C-24-36-4-48 8-10C14-44 34-34 10-6Z", GLASS, 1.6),
        line("M4 6l-4 14M12 6l4 13M26-10q4-12 14-12", None, 2),
        form(
            "M-2 0C-8-18-34-10-48 16C-24 20-4 16-2 0Z",
            YELLOW,
            line("M-16-12L-10 16M-30-6L-23 18", INK, 6),
            depth=2,
        ),
        shape(oval(7, 0, 10, 8), SOOT)
        + shape(oval(24, -2, 11), YELLOW)
        + dots([(27, -1)], None, 6)
        + line("M20-9l12 4", None, 2.6),
    )
    layers = line(
        "M40 56Q90 76 144 52M30 78Q90 100 150 74M30 100Q90 122 150 96M40 124Q90 144 140 118",
        shade(STONE, 2.4),
        1.8,
    )
    return join(
        tube("M12 24Q90 10 170 22", WOOD, 9) + put(leaf(GREEN, 17, veins=2), (156, 20, 122, 0.55)),
        form(
            "M82 20H98C100 36 146 42 146 90C146 130 110 162 90 164C70 162 34 130 34 90C34 42 80 36 82 20Z",
            STONE,
            layers,
            depth=10,
        ),
        shape(oval(90, 134, 13, 14), INK),
        at(150, 150, wasp, turn=-10, size=1.1)
        + at(36, 166, wasp, turn=10, size=0.7, squash=-1)
        + at(168, 84, wasp, turn=-24, size=0.66),
    )


def locust_cloud(rng: Rng) -> str:
    hide = mix(GOLD, OLIVE, 0.55)
    locust = stamp(
        line("M20 14L14 36h-8M38 12L48 34h9M52-26Q50-56 24-62M60-26Q70-50 60-66", None, 3),
        form(
            "M-76 10C-50-14 10-20 40-14V16C0 26-50 26-76 10Z",
            hide,
            line("M-50 4v18M-36 4v20M-22 4v20M18-18V22", shade(hide, 2)),
            depth=5,
        ),
        shape("M22-16C-10-34-56-26-82-8C-50 2-4 2 22-16Z", CREAM) + line("M12-16L-64-10", TAN),
        tube("M-42-42L-56 36h-12", hide, 4)
        + form("M8 12C10-8-26-44-44-46C-44-26-14 22 8 12Z", CLAY, depth=3),
        form("M36-16C40-38 72-34 74-8C76 10 70 22 60 22C44 18 34 4 36-16Z", hide, depth=4),
        shape(oval(57, -10, 9), RED) + dots([(59, -9)], None, 6) + line("M46-23l22 9M60 12h11", None, 3),
    )
    far = marks(seedhead(96, 62, 76, 42, 30), "l5 3 6-4", SOIL, 2.6)
    return (
        patch(cloud(rng, 100, 66, 86, 50, 11), STORM, 0.4)
        + far
        + put(locust, (56, 72, -14, 0.44), (140, 52, -10, 0.42), (104, 146, -4, 1.1))
    )


def garden_snail(rng: Rng) -> str:
    """No card's own, but any garden game will soon want one."""
    return lawn(rng) + at(104, 174, snail(), size=2.8)


SUBJECTS: dict[Drawing, str] = {
    ladybird_patrol: "ladybird ladybug beetle",
    earthworm_crew: "earthworm worm",
    bumblebee_courier: "bumblebee bee honeybee",
    aphid_swarm: "aphid greenfly mite weevil",
    slug_gang: "slug",
    garden_snail: "snail",
    cabbage_caterpillar: "caterpillar grub larva",
    wasp_nest: "wasp hornet",
    locust_cloud: "locust grasshopper cricket",
}
