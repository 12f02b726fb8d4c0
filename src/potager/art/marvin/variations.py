"""One of our pictures, altered to suit a new name: a Silver Spade is our spade, in silver."""

from collections.abc import Collection

from potager.art.chance import Rng
from potager.art.geometry import cloud
from potager.art.marvin.parts import FUR
from potager.art.palette import (
    BLUE,
    BRIGHTS,
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    RED,
    SKY,
    SOOT,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
)
from potager.art.pen import Drawing, at, patch, recoloured

_DYES = {
    word: colour
    for colour, words in {
        "#b9c2cc": "silver steel",
        FUR: "iron grey gray stone",
        GOLD: "gold golden gilded brass",
        CLAY: "copper bronze rusty",
        RED: "red ruby scarlet crimson fire",
        ORANGE: "orange amber",
        YELLOW: "yellow",
        GREEN: "green emerald jade mossy",
        BLUE: "blue sapphire",
        SKY: "ice icy frost frozen crystal ghost",
        VIOLET: "purple violet",
        PINK: "pink",
        WOOD: "brown wooden",
        SOOT: "black dark shadow",
        CREAM: "white",
    }.items()
    for word in words.split()
}
_SMALL = {"baby", "little", "mini", "small", "tiny", "wee", "young"}
_LARGE = {"big", "giant", "great", "huge", "mighty"}


def named_dye(words: Collection[str]) -> str | None:
    return next((colour for word, colour in _DYES.items() if word in words), None)


def _dyed(colour: str, dye: str) -> str:
    """The dye, made as light or dark as the colour it replaces."""
    brightness = (
        sum(int(colour[i : i + 2], 16) * share for i, share in ((1, 0.3), (3, 0.59), (5, 0.11))) / 255
    )
    if brightness < 0.55:
        return mix(dye, INK, (0.55 - brightness) * 1.5)
    return mix(dye, WHITE, (brightness - 0.55) * 1.9)


def variation(rng: Rng, drawing: Drawing, other_words: set[str]) -> str:
    """The drawing on a rosette, turned a little, in the colour and size that the other words ask for."""
    dye = named_dye(other_words)
    wash = rng.pick(BRIGHTS)
    art = recoloured(drawing(rng), lambda colour: _dyed(colour, dye) if dye else mix(colour, wash, 0.14))
    size = 0.7 if other_words & _SMALL else 1 if other_words & _LARGE else 0.88
    rosette = cloud(rng, 100, 100, 84, 84, rng.pick((12, 16, 20)), rng.pick((-0.3, 0.4)))
    placed = at(100, 100, at(-100, -100, art), turn=rng.wobble(5), size=size, squash=rng.pick((1, -1)))
    return patch(rosette, light(wash, 0.3), 0.55) + placed
