"""Which drawing a Marvin's Gardens card calls for."""

from collections.abc import Mapping
from functools import partial

from ..pen import Drawing
from . import beasts, birds, blights, boons, bugs, folk, ground, invented, shed, skies, tools
from .variations import variation

# Each drawing is named after its card, and listed with the words for what it shows.
_SUBJECTS = {
    drawing: words
    for module in (beasts, birds, blights, boons, bugs, folk, ground, shed, skies, tools)
    for drawing, words in module.SUBJECTS.items()
}
_BY_WORD = {word: drawing for drawing, words in _SUBJECTS.items() for word in words.split()}
_BY_WORD |= {"gnome": invented.new_gnome} | dict.fromkeys(("fairy", "pixie", "elf"), invented.new_fairy)

KINDS = tuple(invented.BY_KIND)
PICTURES = {drawing.__name__.replace("_", " "): drawing for drawing in _SUBJECTS}


def new_drawing(words: list[str], kind: str, species: Mapping[str, Drawing]) -> Drawing:
    """A variation on the last thing in the name that we have drawn, or else an invention."""
    for word in reversed(words):
        for noun in (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"):
            if subject := _BY_WORD.get(noun) or species.get(noun):
                return partial(variation, drawing=subject, other_words=set(words) - {word})
    return invented.BY_KIND[kind]
