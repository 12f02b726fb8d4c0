"""The Vicious Victory Cards: prizes nobody should want."""

from potager.art.botany import fan, floret, leaf, whorl
from potager.art.chance import Rng
from potager.art.faces import brows, eyes
from potager.art.geometry import cloud, oval, rays
from potager.art.palette import (
    BLUE,
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    JADE,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PINE,
    PINK,
    RED,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    TEAL,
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
    stipple,
    tube,
)
from potager.art.props import bow, drop, lawn, sparkle


def invasive_yeti(rng: Rng) -> str:
    fur, skin = "#eef3ee", mix(SKY, BLUE, 0.3)
    shag = marks(
        [(54, 132), (74, 150), (100, 146), (126, 152), (146, 130), (86, 38), (110, 36)], "l3 8 4-6 3 7", STEEL
    )
    picket = stamp(form("M-13 192V156L0 142 13 156V192Z", TAN, line("M-4 164v20M4 172v16", WOOD, 1), depth=3))
    paw = form(cloud(rng, 42, 144, 19, 14, 9, -0.3), fur, depth=3) + shape(
        "M30 152l3 12 5-10 4 12 5-12 5 10 2-13", SOOT, 1.2
    )
    return join(
        both(
            form("M68 50C46 50 36 32 44 14C50 28 62 28 76 32Z", STRAW, line("M48 38l8-8M58 46l6-14"), depth=3)
        ),
        form(cloud(rng, 100, 142, 80, 48, 24, -0.35), fur, depth=5),
        form(cloud(rng, 100, 80, 58, 60, 22, -0.35), fur, shag, depth=6),
        form("M100 60C130 42 144 66 138 90C146 130 54 130 62 90C56 66 70 42 100 60Z", skin, depth=4),
        at(0, -20, eyes(skin, 0.3, 3), brows("cross", WHITE, 5), shape("M92 106h16l-8 8Z", NAVY)),
        shape("M74 98Q100 108 126 98C120 124 80 124 74 98Z", shade(CRIMSON, 2))
        + shape("M81 109l3-14 7 19ZM119 109l-3-14-7 19Z", WHITE, 1.3),
        at(134, 104, leaf(GREEN, 14, "lobed"), turn=68, size=0.75)
        + shape("M98 108L134 97Q142 104 136 113Z", ORANGE),
        shape("M12 168H188V180H12Z", WOOD) + scatter(picket, [(x, 0) for x in range(28, 180, 29)]),
        both(paw),
    )


def buried_competition(rng: Rng) -> str:
    boot = stamp(
        tube("M0 0V-34", BLUE, 20),
        form("M-14-28L-12-82H32C38-68 24-62 12-60L15-28Z", YELLOW, gleam("M-7-36V-66", 3), depth=5),
        shape("M-14-81V-90H0V-86H6V-90H33V-81Z", SOOT),
    )
    return join(
        lawn(rng, OLIVE),
        form(
            "M18 166L16 76C16 36 78 34 80 74L82 166Z",
            STONE,
            line("M64 44l-6 14 8 6-4 10M32 128h32M36 138h24", None, 1.5),
        ),
        at(48, 106, bow(BLUE), size=0.6)
        + shape(cloud(rng, 48, 90, 14, 14, 12), BLUE)
        + shape(oval(48, 90, 7), GOLD),
        at(104, 154, boot, turn=-2, size=1.1) + at(138, 160, boot, turn=16, size=1),
        form(
            "M44 182C52 150 86 138 118 140C150 140 176 156 184 180Q110 196 44 182Z",
            SOIL,
            stipple(114, 166, 50, 16, 30, TAN, 2.2),
        ),
        tube("M68 166V146", GREEN, 2) + at(68, 144, floret(WHITE, 11)),
        line("M108 40l-2-10M122 38l3-10M182 70l7-7", None, 2),
    )


def barrow_of_fun(rng: Rng) -> str:
    tongue = (
        "M52 100C30 76 52 64 48 44Q66 52 68 68C76 46 98 40 90 10"
        "C120 26 124 48 120 62Q136 56 138 36C164 60 164 84 148 100Z"
    )
    return join(
        lawn(rng, OLIVE),
        form(tongue, mix(RED, ORANGE, 0.4), depth=5),
        patch("M64 100Q60 84 66 78L76 88Q98 66 100 42Q116 64 110 84Q130 80 138 64Q148 86 136 100Z", YELLOW),
        put(leaf(SOIL, 13, "lobed"), (70, 104, -56, 0.8), (136, 102, 48, 0.7)),
        tube("M12 104L64 138 150 152M64 138L56 178M98 142L58 174", WOOD, 6),
        form(
            "M36 98L174 92 140 142 62 136Z",
            TEAL,
            patch(cloud(rng, 126, 122, 13, 8, 7) + cloud(rng, 66, 112, 8, 5, 6), CLAY),
            dots([(70, 128), (90, 130), (110, 132)], None, 3),
        ),
        tube("M34 98L176 92", STEEL, 5),
        shape(oval(150, 156, 26), SOOT)
        + shape(oval(150, 156, 18), CREAM)
        + line(rays(150, 156, 0, 18, range(0, 360, 45)), None, 2)
        + at(150, 156, bead(5, RED)),
        put(sparkle(ORANGE), (30, 40, 0, 0.8), (170, 28, 0, 0.9), (64, 20, 0, 0.6)),
    )


def tacky_flamboyance(rng: Rng) -> str:
    pink = mix(PINK, MAGENTA, 0.25)
    body = (
        "M-52-92Q-30-92-20-104C0-116 14-104 22-106C32-112 6-128 8-148C10-172 44-170 44-148"
        "L30-142Q24-152 21-146C22-132 46-118 38-96C30-66-30-58-52-92Z"
    )
    bird = stamp(
        line("M-6 0V-74M6-74L22-46-4-40", None, 3),
        form(body, pink, gleam("M14-152q3-8 10-9", 2.5), depth=5),
        shape("M16-94C6-72-24-76-38-94Q-10-90-2-100", light(pink, 0.3)) + line("M-18-87q14 3 24-5"),
        shape("M42-154Q60-148 52-126Q46-140 33-142Z", CREAM) + patch("M55-142L52-126 45-137Z", INK),
        shape("M20-159H46Q46-148 38-149L34-155Q30-144 23-151Z", INK) + line("M25-156l2 3", WHITE),
    )
    return (
        lawn(rng)
        + at(144, 178, bird, size=0.78, squash=-1, turn=4)
        + at(66, 184, bird, size=1.05)
        + put(sparkle(), (24, 42, 0, 1.2), (174, 34, 0, 1))
    )


def miserable_company(rng: Rng) -> str:
    def slug(colour: str) -> str:
        body = "M-56 0C-30-8-26-20-24-42C-22-72 22-72 22-42C22-20 26-8 30 0Q-10 6-56 0Z"
        stalk = (
            tube("M-8-60Q-12-76-17-76", colour, 4)
            + shape(oval(-17, -74, 8), WHITE)
            + dots([(-16, -71)], None, 6)
            + shape("M-25-72A8 8 0 0 1-10-78Z", shade(colour), 1.5)
        )
        return (
            both(stalk, axis=0)
            + form(body, colour, stipple(-18, -10, 20, 7, 12, shade(colour, 2), 2.6))
            + line("M-11-36Q0-50 12-36", None, 2.4)
        )

    rain = marks(
        [
            (44, 70),
            (70, 78),
            (100, 72),
            (130, 80),
            (156, 70),
            (26, 104),
            (178, 106),
            (102, 104),
            (22, 138),
            (182, 140),
        ],
        "l-3 10",
        BLUE,
        2.6,
    )
    return join(
        shape(cloud(rng, 100, 180, 86, 11, 12, 0.2), SKY),
        rain,
        form(
            cloud(rng, 100, 42, 70, 22, 11),
            mix(STEEL, NAVY, 0.35),
            line("M60 40q10-14 22-2M108 32q12-10 22 4"),
        ),
        at(70, 182, slug(GOLD), size=1.02) + at(132, 182, slug(OLIVE), squash=-1, size=0.88),
        drop(54, 124, 0.7),
    )


def dubious_apple(rng: Rng) -> str:
    body = (
        "M100 62C130 40 172 56 170 108C168 154 142 190 116 184Q101 178 88 184"
        "C58 190 26 152 24 108C23 58 70 40 100 62Z"
    )
    ooze = shape(
        "M20 50H176V92Q166 88 164 104Q156 116 152 98Q146 76 130 80Q100 90 70 78"
        "Q50 76 48 100Q42 120 36 100Q32 88 20 94Z",
        LIME,
        1.6,
    )
    worm = "M144 146C172 152 184 134 176 116"
    return join(
        form(body, shade(CRIMSON, 0.5), ooze, gleam("M48 70q8-8 20-9"), depth=12),
        tube("M100 68Q102 40 90 20", SOIL, 5)
        + at(100, 44, leaf(OLIVE, 15, "lobed", bend=14), turn=62, size=1),
        pivot(
            100,
            104,
            at(
                -4,
                10,
                eyes(CRIMSON, 0.5, 4),
                brows("sly"),
                shape("M76 124Q100 134 124 118C118 148 86 148 76 124Z", WHITE),
                line("M88 128v11M99 129v13M110 126v12"),
            ),
            size=1.15,
        ),
        shape(oval(145, 146, 8, 10), INK)
        + tube(worm, BLUSH, 9)
        + dashes(worm, PINK, 9, 1.3, 6)
        + dots([(173, 117), (179, 116)], None, 2.6),
    )


def garden_decor(rng: Rng) -> str:
    """A concrete toad who thinks he is royalty, and a plastic windmill."""
    sails = join(
        at(0, 0, shape("M0 0V-32Q24-26 16-12Z", colour), turn=i * 90)
        for i, colour in enumerate((RED, YELLOW, BLUE, MAGENTA))
    )
    toad = mix(LIME, JADE, 0.5)
    return join(
        tube("M156 176L160 44", WHITE) + at(160, 44, sails, bead(4, GOLD), turn=20),
        form("M22 170H164V190H22Z", STONE, line("M50 170l6 9-5 11M128 178h24"), depth=4),
        both(form("M56 124C20 108 18 156 42 164L26 172H66Z", toad, depth=4), axis=92),
        form(
            "M52 84C44 52 80 48 82 72H102C104 48 140 52 132 84C154 100 140 170 92 170C44 170 30 100 52 84Z",
            toad,
            patch(oval(92, 146, 28, 28), CREAM),
            dots([(52, 122), (56, 134), (128, 124), (92, 82), (132, 112)], PINE, 5),
        ),
        both(
            tube("M66 136L70 166M70 166l-10 5M70 166l9 5", toad, 7),
            shape(oval(66, 74, 11), YELLOW),
            line("M61 76h10", None, 4),
            shape("M55 72a11 11 0 0 1 22 0Z", VIOLET),
            patch(oval(54, 98, 7, 5), PINK),
            axis=92,
        ),
        tube("M58 104Q92 118 126 104", RED, 5) + line("M58 104Q92 118 126 104"),
        shape("M76 58L68 26 82 38 90 20 100 37 112 24 108 57Z", GOLD)
        + dots([(82, 50), (92, 49), (102, 50)], CRIMSON, 4.5),
    )


def eternal_struggle(rng: Rng) -> str:
    """A gardener's fist, and a dandelion whose root has hold of a rock."""
    return join(
        form(
            "M14 122Q100 110 186 122C184 170 150 192 100 192C50 192 16 170 14 122Z",
            SOIL,
            stipple(100, 154, 72, 30, 44, WOOD, 2.6),
        ),
        shape(cloud(rng, 100, 120, 86, 6, 22, 0.4), LIME),
        form(cloud(rng, 100, 168, 27, 15, 7, 0.2), STONE, depth=4),
        tube(
            "M92 120C84 138 104 140 100 152C82 156 82 180 94 184M100 152"
            "C116 154 120 174 110 182M91 134Q66 134 54 154M96 140Q130 130 148 150",
            CREAM,
            4.5,
        ),
        fan(rng, 92, 120, leaf(GREEN, 12, "lobed"), (-80, 80, -52), 1.05),
        tube("M92 120L110 72Q108 40 70 48", LIME, 5),
        at(
            54,
            50,
            whorl(stamp(shape("M-3-10L-7-37 0-40 7-37 3-10Z", YELLOW)), 14),
            shape(oval(0, 0, 21), light(YELLOW)),
            line("M-13-10l10 5M13-10L3-5", None, 2.4),
            dots([(-7, -1), (7, -1)], None, 4.5),
            shape("M-10 7H10V14H-10ZM-3 7v7M3 7v7", WHITE, 1.3),
        ),
        form("M132 56L170 16Q186 24 190 44L148 80Z", BLUE, depth=5),
        form(
            "M126 54L150 82C136 102 112 102 98 94C86 86 92 62 104 60Z",
            CLAY,
            line("M94 72l18 5M93 83l17 5M112 64q16 6 10 20", None, 1.7),
            depth=4,
        ),
        tube("M128 52L153 81", CREAM, 7),
        drop(156, 102, 0.7) + drop(124, 34, 0.7),
    )


PICTURES: dict[str, Drawing] = {
    "invasive yeti": invasive_yeti,
    "buried competition": buried_competition,
    "barrow of fun": barrow_of_fun,
    "tacky flamboyance": tacky_flamboyance,
    "miserable company": miserable_company,
    "dubious apple": dubious_apple,
    "garden decor": garden_decor,
    "the eternal struggle": eternal_struggle,
}
