"""Which drawing a Vicious Gardens card calls for, unless it is a Plant of the usual four categories."""

from collections.abc import Mapping
from functools import partial

from potager.art import invented
from potager.art.marvin.catalogue import BY_WORD, mention
from potager.art.marvin.variations import variation
from potager.art.pen import Drawing
from potager.art.vicious import (
    cacti,
    events,
    goals,
    helpers,
    markers,
    specialists,
    summer,
    vicious_victories,
    victories,
    woodland,
)

_PRIZES = victories.PICTURES | vicious_victories.PICTURES | summer.PRIZES
PICTURES: dict[str, dict[str, Drawing]] = {
    "specialist": specialists.PICTURES | markers.PICTURES | summer.SPECIALISTS,
    "victory": _PRIZES,
    "vicious": _PRIZES,
    "helper": helpers.PICTURES,
    "goal": goals.PICTURES,
    "event": events.PICTURES,
    "cactus": cacti.PICTURES,
}
_INVENTED: dict[str, Drawing] = {
    "victory": invented.new_victory,
    "helper": helpers.new_helper,
    "goal": goals.new_goal,
    "event": events.new_event,
}
KINDS = tuple(_INVENTED)

_CATEGORIES: dict[str, Drawing] = {
    "fruit": invented.new_fruit,
    "flower": invented.new_flower,
    "herb": invented.new_herb,
    **dict.fromkeys(("produce", "vegetable"), invented.new_produce),
}
_FURTHER_PLANTS: dict[str, Drawing] = {
    **dict.fromkeys(("cactus", "cacti", "succulent"), cacti.new_cactus),
    **dict.fromkeys(("tree", "shrub", "bush"), woodland.new_tree),
    **dict.fromkeys(("fungus", "fungi", "mushroom", "toadstool"), woodland.new_fungus),
}


def new_drawing(words: list[str], kind: str, species: Mapping[str, Drawing]) -> Drawing:
    """The last thing in the name that we have drawn, varied or on a goal's scroll, or else an invention."""
    found = mention(words, {**BY_WORD, **species, **_CATEGORIES, **_FURTHER_PLANTS})
    if found is None:
        return _INVENTED[kind]
    word, subject = found
    if kind == "goal":
        return partial(goals.new_goal, subject=subject)
    return partial(variation, drawing=subject, other_words=set(words) - {word})


def further_plant(words: list[str], category: str, species: Mapping[str, Drawing]) -> Drawing:
    """A Plant of a designer's own category: what the category names, or else what the card does."""
    if found := mention([category], _FURTHER_PLANTS) or mention(words, {**species, **_FURTHER_PLANTS}):
        return found[1]
    return invented.new_plant
