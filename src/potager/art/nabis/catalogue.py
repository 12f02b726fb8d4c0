"""Which drawing a NABIS card calls for."""

from collections.abc import Mapping
from functools import partial

from potager.art.marvin import beasts, birds, blights, bugs
from potager.art.marvin.catalogue import BY_WORD, mention
from potager.art.marvin.variations import named_dye, variation
from potager.art.nabis import (
    blooms,
    canna,
    climbers,
    crops,
    crosses,
    exotics,
    fittings,
    heirlooms,
    husbandry,
    invented,
    pesticides,
    pests,
    trees,
    tropicals,
    upkeep,
    weather,
    wildlife,
    wildlings,
)
from potager.art.pen import Drawing


def _by_word(subjects: Mapping[Drawing, str]) -> dict[str, Drawing]:
    return {word: drawing for drawing, words in subjects.items() for word in words.split()}


# Each drawing is named after its card, and listed with the words for what it shows.
_PLANTS = blooms.SUBJECTS | climbers.SUBJECTS | crops.SUBJECTS | trees.SUBJECTS | wildlings.SUBJECTS
_PLANTS |= exotics.SUBJECTS | tropicals.SUBJECTS
_THINGS = heirlooms.SUBJECTS | husbandry.SUBJECTS | weather.SUBJECTS | pesticides.SUBJECTS
_THINGS |= fittings.SUBJECTS | upkeep.SUBJECTS
_PESTS = pests.SUBJECTS | wildlife.SUBJECTS

KINDS = tuple(invented.BY_KIND)
PICTURES = {
    drawing.__name__.replace("_", " "): drawing
    for drawing in (*canna.PLATES, *crosses.PLATES, *_PLANTS, *_THINGS, *_PESTS)
}

_CREATURES = _by_word(beasts.SUBJECTS | birds.SUBJECTS | blights.SUBJECTS | bugs.SUBJECTS | _PESTS)


def new_drawing(words: list[str], kind: str, species: Mapping[str, Drawing]) -> Drawing:
    """A variation on the last thing in the name that suits the kind, or else an invention.

    So a Tiger Lily is a lily, but a Lily Bane is a bottle with a lily on its label.
    """
    if kind == "nabis-canna":
        return partial(invented.new_canna, dye=named_dye(words))
    plants = {**species, **_by_word(_PLANTS)}
    suitable = {
        "nabis-plant": plants,
        "nabis-pest": _CREATURES,
        "nabis-token": BY_WORD | plants | _CREATURES,
        "nabis-pesticide": _by_word(pesticides.SUBJECTS),
    }.get(kind, BY_WORD | _by_word(_THINGS))
    if found := mention(words, suitable):
        word, subject = found
        return partial(variation, drawing=subject, other_words=set(words) - {word})
    if kind == "nabis-pesticide":
        found = mention(words, plants | _CREATURES)
        return partial(invented.new_pesticide, target=found[1] if found else None, spray="spray" in words)
    return invented.BY_KIND[kind]
