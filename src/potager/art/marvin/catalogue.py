"""Which drawing a Marvin's Gardens card calls for."""

from collections.abc import Mapping
from functools import partial

from potager.art.marvin import (
    beasts,
    birds,
    blights,
    boons,
    bugs,
    clockwork,
    fairground,
    folk,
    ground,
    invented,
    night,
    performers,
    shed,
    skies,
    tools,
)
from potager.art.marvin.variations import variation
from potager.art.pen import Drawing

_MODULES = (
    beasts,
    birds,
    blights,
    boons,
    bugs,
    clockwork,
    fairground,
    folk,
    ground,
    night,
    performers,
    shed,
    skies,
    tools,
)
# Each drawing is named after its card, and listed with the words for what it shows.
_SUBJECTS = {drawing: words for module in _MODULES for drawing, words in module.SUBJECTS.items()}
BY_WORD = {word: drawing for drawing, words in _SUBJECTS.items() for word in words.split()}
BY_WORD |= {"gnome": invented.new_gnome} | dict.fromkeys(("fairy", "pixie", "elf"), invented.new_fairy)

KINDS = tuple(invented.BY_KIND)
PICTURES = {drawing.__name__.replace("_", " "): drawing for drawing in _SUBJECTS}


def mention(words: list[str], subjects: Mapping[str, Drawing]) -> tuple[str, Drawing] | None:
    """The last word that names one of the subjects, in the singular or plural, and its drawing."""
    for word in reversed(words):
        for noun in (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"):
            if noun in subjects:
                return word, subjects[noun]
    return None


def new_drawing(words: list[str], kind: str, species: Mapping[str, Drawing]) -> Drawing:
    """A variation on the last thing in the name that we have drawn, or else an invention."""
    if found := mention(words, {**species, **BY_WORD}):
        word, subject = found
        return partial(variation, drawing=subject, other_words=set(words) - {word})
    return invented.BY_KIND[kind]
