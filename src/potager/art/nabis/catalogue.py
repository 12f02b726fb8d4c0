"""Which drawing a NABIS card calls for."""

from collections.abc import Mapping
from functools import partial

from ..marvin.catalogue import BY_WORD, mention
from ..marvin.variations import named_dye, variation
from ..pen import Drawing
from . import canna, invented

# Each drawing is named after its card, and listed with the words for what it shows.
_SUBJECTS = {drawing: words for module in (canna,) for drawing, words in module.SUBJECTS.items()}
_BY_WORD = {word: drawing for drawing, words in _SUBJECTS.items() for word in words.split()}

KINDS = tuple(invented.BY_KIND)
PICTURES = {drawing.__name__.replace("_", " "): drawing for drawing in _SUBJECTS}


def new_drawing(words: list[str], kind: str, species: Mapping[str, Drawing]) -> Drawing:
    """A variation on the last thing in the name that we have drawn, or else an invention."""
    if kind == "nabis-canna":
        return partial(invented.new_canna, dye=named_dye(words))
    found = mention(words, {**species, **BY_WORD, **_BY_WORD})
    if not found:
        return invented.BY_KIND[kind]
    word, subject = found
    return partial(variation, drawing=subject, other_words=set(words) - {word})
