"""Hair, hats and clothes, cut to fit the heads in `faces`."""

from potager.art.chance import Rng
from potager.art.geometry import around, cloud, oval
from potager.art.palette import (
    BLUE,
    CREAM,
    CRIMSON,
    GOLD,
    OLIVE,
    RED,
    STEEL,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    light,
    shade,
)
from potager.art.pen import (
    Part,
    bead,
    both,
    dashes,
    dots,
    faded,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    scatter,
    shape,
    stamp,
    tube,
)

HAIRCUTS = ("crop", "bob", "bun", "curls", "plaits", "long")


def hair(rng: Rng, cut: str, colour: str) -> tuple[str, str]:
    """The part behind the head, and the part in front."""
    strand = light(colour, 0.3)
    parted = form(
        "M59 100C48 56 76 40 100 42C126 40 152 56 141 100C134 82 114 78 104 60C92 78 68 80 59 100Z",
        colour,
        line("M96 52Q76 58 66 76M94 62Q86 70 76 75M112 52q16 8 22 24", strand),
        depth=4,
    )
    if cut == "crop":
        quiff = (
            "M60 96C50 72 58 56 68 52C72 34 100 32 122 38L118 44"
            "C144 48 148 72 140 96L131 70Q100 78 74 66Q66 76 60 96Z"
        )
        return "", form(quiff, colour, line("M78 56q12-14 30-12M90 62q16-10 34-6", strand), depth=4)
    if cut == "curls":
        coils = marks(around(100, 80, 47, 42, 14), "a4 4 0 1 1 5 4", strand)
        fringe = (
            "M60 92Q56 52 100 44Q144 52 140 92Q130 88 131 76Q118 78 114 67"
            "Q102 75 92 66Q84 78 71 74Q71 88 60 92Z"
        )
        return form(cloud(rng, 100, 80, 55, 51, 15), colour, coils, depth=5), patch(fringe, colour)
    if cut == "bun":
        return form(
            oval(100, 36, 21, 17), colour, line("M88 40q0-14 16-14M98 40q2-8 12-7", strand), depth=4
        ), parted
    if cut == "plaits":
        knot = stamp(shape(oval(0, 0, 10, 9), colour), line("M-5-3q4 5 10 3", strand))
        return both(
            scatter(knot, [(48, 152), (50, 138), (54, 124), (58, 110)]), tube("M42 162h11", RED, 4)
        ), parted
    low = 140 if cut == "bob" else 172
    fall = (
        f"M100 42C48 40 50 96 44 {low - 14}Q46 {low + 4} 72 {low}"
        f"H128Q154 {low + 4} 156 {low - 14}C150 96 152 40 100 42Z"
    )
    return form(fall, colour, line(f"M55 108L53 {low - 10}M145 108L147 {low - 10}", strand), depth=4), parted


def straw_hat(band: str = RED) -> str:
    brim = "M24 72C36 46 164 42 177 66C166 82 140 68 100 68C62 68 40 88 24 72Z"
    weave = dashes("M34 70C60 52 140 50 168 65", shade(STRAW, 1.7), 5, 1, 4)
    crown = dashes("M68 34q32-8 64 0M68 42q32-7 64 0", shade(STRAW, 1.7), 1.4, 4, 3)
    return join(
        form(brim, STRAW, weave, depth=3),
        form(
            "M64 58C62 10 136 8 136 56Q100 64 64 58Z",
            STRAW,
            crown,
            shape("M58 46Q100 52 142 44V70H58Z", band, 1.4),
        ),
    )


def flat_cap(colour: str = OLIVE) -> str:
    tweed = dashes("M60 44h84M54 53h96M54 62h96", light(colour), 1.6, 3, 4)
    return join(
        form("M57 76C36 52 70 32 104 33C146 32 162 56 143 76Q100 58 57 76Z", colour, tweed, depth=5),
        shape("M57 76C74 54 128 54 143 76C122 72 84 70 57 76Z", shade(colour, 1.3)),
        shape(oval(102, 33, 6, 3), colour),
    )


def bobble_hat(colour: str = RED) -> str:
    cuff = "M57 62Q100 46 143 62L143 79Q100 63 57 79Z"
    return join(
        form("M60 66C58 14 142 14 140 66Z", colour, line("M64 48l9-8 9 6 9-8 9 7 9-7 9 8 9-6 9 8", CREAM, 3)),
        form(cuff, light(colour, 0.25), dashes("M57 70Q100 54 143 70", shade(colour), 16, 1.5, 5), depth=3),
        shape(cloud(Rng("bobble"), 100, 24, 10, 9, 9), CREAM),
    )


def bucket_hat(colour: str = TEAL) -> str:
    return join(
        form("M64 60L71 31Q100 20 129 31L136 60Z", colour, line("M62 54Q100 44 138 54", CREAM, 5)),
        form(
            "M63 58Q100 47 137 58L154 82Q100 60 46 82Z",
            colour,
            dashes("M56 72Q100 54 144 72", CREAM, 1.2, 3, 3),
            depth=3,
        ),
    )


def beret(colour: str = CRIMSON) -> str:
    felt = "M59 72C44 42 96 26 130 36C164 46 160 72 141 74Q102 52 59 72Z"
    return line("M112 34l3-9", None, 4) + form(felt, colour, depth=5)


def shirt(colour: str, skin: str, *markings: Part) -> str:
    return join(
        form("M20 204C22 164 58 154 84 150H116C142 154 178 164 180 204Z", colour, *markings, depth=6),
        shape("M86 136V153Q100 170 114 153V136Z", shade(skin, 0.7)),
    )


def collar(colour: str = WHITE) -> str:
    return both(shape("M85 146L100 164 84 174 74 153Z", colour))


def dungarees(colour: str = BLUE) -> str:
    return join(
        shape("M68 178H132V204H68Z", colour),
        both(shape("M60 155L72 152 82 184 69 186Z", colour), shape(oval(76, 182, 3.5), GOLD, 1.2)),
    )


def neckerchief(colour: str = RED) -> str:
    return shape("M80 146Q100 160 120 146L124 155Q112 166 100 182Q88 166 76 155Z", colour) + dots(
        [(88, 160), (100, 165), (112, 160), (100, 174)], WHITE, 3
    )


def checks(colour: str) -> str:
    return faded(
        0.4, dashes("M20 180H180", colour, 64, 6, 9), line("M20 166H180M20 182H180M20 198H180", colour, 6)
    )


def shears(handle: str = WOOD, brass: str = GOLD) -> str:
    """Open garden shears, 180 long, about their pivot."""
    half = join(
        tube("M0 0L-14 30", STEEL, 6),
        tube("M-14 30L-34 76", handle, 13) + tube("M-14 30l-3 7", brass, 13),
        form(
            "M-8 10C-14-20 14-66 42-88C36-56 22-18 8 8Z", light(STEEL), gleam("M2-16Q10-46 28-68", 3), depth=4
        ),
    )
    return stamp(both(half, axis=0), bead(7, brass))
