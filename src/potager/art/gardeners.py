"""Portraits for players. Every trait is a separate roll: nothing is read into a name."""

from potager.art.botany import blossom, leaf
from potager.art.chance import Rng
from potager.art.clothes import (
    HAIRCUTS,
    beret,
    bobble_hat,
    bucket_hat,
    checks,
    collar,
    dungarees,
    flat_cap,
    hair,
    neckerchief,
    shears,
    shirt,
    straw_hat,
)
from potager.art.faces import (
    JAWS,
    NOSES,
    SKINS,
    beard,
    brows,
    eyes,
    freckles,
    head,
    moustache,
    mouth,
    nose,
    spectacles,
)
from potager.art.geometry import cloud, oval
from potager.art.palette import (
    BLUE,
    CLAY,
    GOLD,
    GREEN,
    JADE,
    MAGENTA,
    NAVY,
    PALE,
    PINK,
    PLUM,
    RED,
    SOIL,
    SOOT,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    shade,
)
from potager.art.pen import Part, at, both, clipped, form, inked, join, line, pivot, shape

_HAIR = (SOOT, "#33282a", SOIL, WOOD, CLAY, GOLD, STONE, WHITE)
_CLOTH = (RED, TEAL, GOLD, BLUE, PLUM, GREEN, CLAY, MAGENTA)
_HATS = (straw_hat, straw_hat, flat_cap, bobble_hat, bucket_hat, beret, None, None, None)


def stranger(rng: Rng) -> tuple[str, str, str]:
    """Someone new, as three layers: back hair, body and head."""
    skin, colour, cloth = rng.pick(SKINS), rng.pick(_HAIR), rng.pick(_CLOTH)
    cut, hat = rng.pick(HAIRCUTS), rng.pick(_HATS)
    behind, fringe = hair(rng, "crop" if hat and cut == "bun" else cut, colour)
    whiskers = (
        rng.pick(("", "", "", moustache(colour), beard(colour) + moustache(colour)))
        if cut in ("crop", "curls")
        else ""
    )
    trim = rng.pick((collar(), dungarees(NAVY), neckerchief(rng.pick(_CLOTH))))
    face = join(
        head(skin, rng.pick(tuple(JAWS))),
        freckles(skin) if rng.chance(0.3) else "",
        eyes(skin, rng.pick((0.12, 0.3, 0.42)), rng.pick((-3, 0, 3)), wink=rng.chance(0.15)),
        mouth(rng.pick(("smirk", "smile", "grin"))),
        whiskers,
        nose(skin, rng.pick(tuple(NOSES))),
        both(shape("M60 70h11l-5 24h-6Z", colour)) if hat and cut == "crop" else fringe,
        brows(rng.pick(("sly", "mild"))),
        spectacles(rng.pick((GOLD, RED, TEAL))) if rng.chance(0.25) else "",
        hat(rng.pick(_CLOTH)) if hat else at(136, 66, blossom(rng.pick((WHITE, PINK, YELLOW))), size=0.4),
    )
    return behind, shirt(cloth, skin, checks(WHITE) if rng.chance(0.5) else "") + trim, face


def _close_up(*parts: Part) -> str:
    return clipped(oval(100, 100, 100), pivot(100, 72, *parts, size=1.2))


def gardener(rng: Rng) -> str:
    return _close_up(*stranger(rng))


def fern(rng: Rng) -> str:
    """The ghost of an old master gardener."""
    skin, mist = "#d5ead0", "#a9d1b2"
    shroud = (
        "M100 130C150 130 160 160 150 184Q138 170 128 188Q114 172 102 190"
        "Q88 172 74 186Q62 168 44 176C44 150 56 130 100 130Z"
    )
    ghost = join(
        form(cloud(rng, 100, 96, 50, 38, 12), "#f0f8ea", depth=4),
        form(shroud, mist),
        form(JAWS["pointed"], skin, depth=5),
        eyes(skin, 0.42, 3),
        line("M76 109q6 3 12 1M112 110q6 2 12-1M80 120q-3 6 0 11", shade(mist, 1.5)),
        mouth("smirk"),
        shape(NOSES["long"], skin),
        brows("sly", WHITE, 3.4),
        form("M28 72C40 46 160 42 173 66C162 82 140 68 100 68C62 68 44 88 28 72Z", mist, depth=3),
        form("M64 58C62 14 136 12 136 56Q100 64 64 58Z", mist, line("M60 53Q100 59 140 51", JADE, 9)),
        at(76, 58, leaf(JADE, 12, "lobed"), turn=-22, size=0.66),
        at(142, 136, shears(JADE, PALE), turn=8, size=0.44),
    )
    return pivot(100, 100, inked("#2f5a48", ghost), size=1.04)
