"""The animals who work the fair, honestly or not."""

from potager.art.chance import Rng
from potager.art.geometry import cloud, lattice, oval
from potager.art.marvin.parts import FUR, beady, coin, glance, glints
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    JADE,
    LILAC,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PALE,
    PINK,
    PLUM,
    RED,
    SOIL,
    SOOT,
    STEEL,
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
    patch,
    put,
    scatter,
    shape,
    stamp,
    tube,
)


def badger_bouncer(rng: Rng) -> str:
    bands = both(patch("M74 22C66 50 66 78 90 106L95 96C86 70 88 44 92 20Z", SOOT))
    return join(
        form(
            "M24 190C10 130 34 96 72 92H128C166 96 190 130 176 190Z",
            NAVY,
            shape("M76 92H124L100 150Z", WHITE),
            line("M66 96l10 26-6 4 22 26M134 96l-10 26 6 4-22 26", shade(NAVY, 2.4), 1.6),
        ),
        tube("M160 136Q170 168 136 168L72 152", NAVY, 25) + shape(oval(62, 146, 12), FUR),
        tube("M40 136Q30 172 66 170L126 154", NAVY, 25),
        shape(oval(138, 149, 13, 12), FUR) + tube("M144 141l9-2M147 148l9-1M146 155l8 1", CREAM, 2),
        both(shape(oval(62, 32, 14), WHITE), patch(oval(63, 34, 8), SOOT)),
        at(100, 118, both(shape("M0 0L-18-8V10Z", RED), axis=0), shape(oval(0, 1, 4.4), RED)),
        form(
            "M100 20C134 20 150 46 154 76C140 92 120 112 100 112S60 92 46 76C50 46 66 20 100 20Z",
            WHITE,
            bands,
            depth=5,
        ),
        both(
            shape("M70 58L91 65C88 78 70 76 70 58Z", WHITE, 1.5),
            beady((82, 67), size=7.5),
            tube("M68 53L92 61", FUR, 3),
        ),
        shape("M88 88Q100 82 112 88Q110 99 100 99T88 88Z", INK)
        + gleam("M95 88h5", 2)
        + line("M92 106q8-5 16 0", None, 2),
    )


def juggling_frog(rng: Rng) -> str:
    hide = mix(LIME, GREEN, 0.4)
    balls = ((24, 66, RED), (54, 26, YELLOW), (100, 15, BLUE), (146, 26, MAGENTA), (176, 66, ORANGE))
    return join(
        dashes("M22 96C20-12 180-12 178 96", INK, 1.2, 3, 5),
        (at(x, y, bead(11, colour)) for x, y, colour in balls),
        both(
            tube("M86 158L54 152 72 184m-18 3l18-3-8 8", hide, 9),
            tube("M78 126Q44 138 32 110m-11-4l11 4-3-12m3 12l9-9", hide, 6),
        ),
        form(
            oval(100, 142, 29, 32),
            hide,
            patch(oval(100, 148, 18, 22), PALE),
            dots([(100, 142), (100, 156)], RED, 7),
            depth=5,
        ),
        shape(cloud(rng, 100, 116, 33, 10, 12), WHITE),
        both(shape(oval(76, 62, 16), hide)),
        form(oval(100, 88, 44, 27), hide, patch(oval(66, 92, 7, 5) + oval(134, 92, 7, 5), RED, 0.3), depth=5),
        both(shape(oval(76, 61, 10), WHITE, 1.5)) + beady((78, 58), (122, 58), size=9),
        shape("M76 88Q100 96 124 88C118 112 82 112 76 88Z", CRIMSON) + patch(oval(100, 101, 10, 3.4), PINK),
        dots([(95, 79), (105, 79)], None, 3),
    )


def fortune_teller(rng: Rng) -> str:
    """A cat, and a crystal ball."""
    fur = FUR
    return join(
        form(
            "M34 176C34 116 62 96 100 96S166 116 166 176Z",
            TEAL,
            dots(lattice(44, 118, 7, 3, 18, 18), YELLOW, 4),
        ),
        both(
            form("M62 54L54 12Q78 16 90 36Z", fur, patch("M66 44L61 21Q74 26 80 36Z", PINK), depth=2),
            tube(oval(54, 86, 9), GOLD, 2.4),
        ),
        form(
            "M100 30C132 30 144 54 146 78C134 102 116 106 100 106S66 102 54 78C56 54 68 30 100 30Z",
            fur,
            patch(oval(100, 92, 19, 13), CREAM),
            depth=5,
        ),
        form(
            "M56 64C58 16 142 16 144 64Q100 40 56 64Z",
            MAGENTA,
            line("M72 44Q100 30 128 44", PINK, 2),
            depth=4,
        ),
        scatter(stamp(shape(oval(0, 0, 3.6), YELLOW, 1.2)), [(66, 60), (82, 55), (118, 55), (134, 60)])
        + at(100, 48, bead(7, JADE)),
        both(
            shape("M70 72Q82 62 92 76Q78 84 70 72Z", YELLOW, 1.8),
            line("M82 69v8", None, 3.4),
            line("M82 90l-24 2M83 94l-20 8", WHITE),
        ),
        shape("M95 83h10l-5 6Z", PINK, 1.3) + line("M90 94q6 4 10-4q4 8 10 4", None, 1.6),
        form("M20 172H180L186 192H14Z", PLUM, dashes("M14 189H186", GOLD, 6, 2, 3), depth=3),
        form("M80 162H120L128 180H72Z", GOLD, depth=3),
        form(
            oval(100, 138, 31),
            light(LILAC, 0.35),
            line("M84 150C100 164 124 146 114 132S92 134 100 142", VIOLET, 2.4),
            gleam("M79 134q2-12 13-18"),
            depth=5,
        ),
        both(shape(oval(58, 140, 11, 14), fur), line("M62 134l6-1M62 142h7")),
        glints((22, 110, 1.2), (178, 106, 1.2), (176, 40, 0.8)),
    )


def ringmaster_fox(rng: Rng) -> str:
    cheeks = both(patch("M44 92Q80 84 100 120V134H44Z", WHITE))
    return join(
        form(
            "M128 184C186 192 198 140 180 104C170 130 144 128 132 150Z",
            ORANGE,
            patch("M160 126l10 12 5-8 9 10 10-6V100H170Z", WHITE),
            depth=5,
        ),
        tube("M70 142Q42 156 32 132", RED, 14),
        tube("M34 150L22 76", SOOT, 4) + at(21, 72, bead(7, GOLD)) + shape(oval(30, 126, 9), WHITE),
        form(
            "M56 192C54 146 68 124 100 124S146 146 144 192Z",
            RED,
            shape("M84 122H116L100 152Z", WHITE),
            line("M82 162h36M82 173h36M82 184h36", YELLOW, 3),
            dots([(x, y) for x in (81, 119) for y in (162, 173, 184)], YELLOW, 7),
        ),
        both(
            tube("M62 138L78 130", YELLOW, 7),
            form("M60 78L48 28Q76 34 88 60Z", ORANGE, patch("M63 66L56 39Q70 46 76 60Z", SOOT), depth=2),
        ),
        form(
            (
                "M100 52C128 52 140 70 142 84L154 98C134 106 116 130 100 130S66 106 46 98L58 84"
                "C60 70 72 52 100 52Z"
            ),
            ORANGE,
            cheeks,
            depth=4,
        ),
        glance(100, 86, ORANGE, 1, "sly"),
        beady((100, 112), size=13) + line("M86 116q14 12 30-3", None, 1.8),
        at(
            100,
            56,
            form(
                "M-20 0L-25-46Q0-52 25-46L20 0Z",
                SOOT,
                line("M-24-9H24", YELLOW, 9),
                gleam("M-16-38l2 18", 3),
                depth=4,
            ),
            tube("M-32-3Q0 8 32-3", SOOT, 6),
            turn=5,
        ),
    )


def pickpocket_weasel(rng: Rng) -> str:
    fur = mix(WOOD, CLAY, 0.45)
    purse = join(
        form("M-16 0C-34 30-16 36 0 36S34 30 16 0Z", MAGENTA, depth=4),
        tube("M-17 0H17", GOLD, 4) + shape(oval(-3, -6, 3.4) + oval(4, -6, 3.4), GOLD, 1.2),
    )
    return join(
        form(
            "M66 172C20 180 6 146 14 112C26 140 42 150 66 148Z",
            fur,
            patch("M0 100H30V138L0 144Z", SOOT),
            depth=4,
        ),
        tube("M92 164L116 168 120 184h14M72 164L62 184H76", fur, 10),
        form(
            "M72 72C84 106 50 128 56 158C60 184 106 184 110 156C112 130 118 104 110 72Z",
            fur,
            patch("M96 76C104 110 78 140 88 180H120V76Z", CREAM),
            line("M60 104q28 10 60 2M54 120q30 10 62 4M50 136q30 10 64 4", SOOT, 7),
            depth=5,
        ),
        tube("M102 108Q132 122 154 100", fur, 9)
        + at(162, 106, purse, turn=-8)
        + shape(oval(157, 99, 7), fur),
        shape(oval(60, 40, 11), fur) + patch(oval(60, 41, 6), PINK),
        form(
            "M58 58C56 26 104 24 120 44Q134 54 146 58C140 80 112 88 92 88C72 88 58 78 58 58Z",
            fur,
            patch("M60 76Q104 62 150 62V94H60Z", CREAM),
            shape("M52 48Q90 36 128 46V62Q90 68 52 64Z", SOOT),
            depth=4,
        ),
        glance(98, 54, SOOT, 0.8, look=-4) + beady((145, 59), size=10),
        shape("M92 72Q110 77 130 70Q112 88 92 72Z", WHITE, 1.6),
        form("M62 38C58 14 100 10 114 30L130 38Q96 32 62 38Z", OLIVE, depth=3),
        put(coin(), (176, 162, 20, 0.5), (158, 182, 0, 0.44)),
    )


def strongman_stag_beetle(rng: Rng) -> str:
    shell, jaw = mix(SOIL, PLUM, 0.4), mix(CLAY, CRIMSON, 0.4)
    leotard = patch("M60 128Q100 140 140 128V190H60Z", WHITE) + line(
        "M60 138q40 12 80 0M60 153q40 12 80 0M60 168q40 12 80 0", RED, 7
    )
    return join(
        both(
            tube("M86 166L66 176 70 190H56", shell, 7),
            tube("M72 136L46 146 66 158", shell, 6),
            tube("M76 116L44 100 50 30", shell, 8)
            + at(56, 103, form(oval(0, 0, 14, 11), shell, depth=3), turn=24),
        ),
        tube("M20 28Q100 16 180 28", STEEL, 5),
        both(
            form(oval(24, 30, 20), SOOT, gleam("M12 26q2-8 10-10", 3), depth=5), shape(oval(51, 25, 7), shell)
        ),
        form(
            "M68 108H132C144 150 126 180 100 180S56 150 68 108Z",
            shell,
            leotard,
            line("M82 108v26M118 108v26", RED, 6),
            depth=5,
        ),
        both(form("M78 80C58 62 66 38 92 32L82 44 92 48 81 54 92 62 84 64 92 76Z", jaw, depth=3)),
        form("M70 80Q100 66 130 80C138 106 122 120 100 120S62 106 70 80Z", shell, depth=4),
        glance(100, 90, shell, 0.85, "cross", 0),
        both(shape("M100 102C88 96 84 110 72 100C72 116 92 116 100 108Z", CREAM, 1.5)),
    )


SUBJECTS: dict[Drawing, str] = {
    badger_bouncer: "badger",
    juggling_frog: "juggler",
    fortune_teller: "cat seer oracle",
    ringmaster_fox: "fox",
    pickpocket_weasel: "weasel stoat ferret pickpocket",
    strongman_stag_beetle: "strongman",
}
