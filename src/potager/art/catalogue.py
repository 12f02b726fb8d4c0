"""Which drawing a name and kind call for."""

import re

from potager.art import fruit, gardeners, invented, produce
from potager.art.chance import Rng
from potager.art.marvin import catalogue as marvin
from potager.art.marvin import emblems as marvin_emblems
from potager.art.marvin import signs as marvin_signs
from potager.art.marvin.cover import marvins_gardens
from potager.art.nabis import catalogue as nabis
from potager.art.nabis import emblems as nabis_emblems
from potager.art.nabis import signs
from potager.art.nabis.cover import nabis_the_gardening
from potager.art.pen import Drawing, document
from potager.art.vicious import catalogue as vicious
from potager.art.vicious import cover, emblems, flowers, herbs, specialists

_SPECIES = {
    "fruit": fruit.SPECIES,
    "produce": produce.SPECIES,
    "flower": flowers.SPECIES,
    "herb": herbs.SPECIES,
}
_ALL_SPECIES = {word: drawing for table in _SPECIES.values() for word, drawing in table.items()}
_NAMED: dict[str, dict[str, Drawing]] = {
    **vicious.PICTURES,
    "gardener": {"fern": gardeners.fern},
    "emblem": {
        **emblems.PICTURES,
        **marvin_emblems.PICTURES,
        **marvin_signs.PICTURES,
        **nabis_emblems.PICTURES,
        **signs.PICTURES,
    },
    "wild": {"wild bloom": flowers.wild_bloom},
    "cover": {
        "vicious gardens": cover.vicious_gardens,
        "marvin s gardens": marvins_gardens,
        "nabis the gardening": nabis_the_gardening,
        "nabis": nabis_the_gardening,
    },
    **dict.fromkeys(marvin.KINDS, marvin.PICTURES),
    **dict.fromkeys(nabis.KINDS, nabis.PICTURES),
}
_INVENTED: dict[str, Drawing] = {
    "fruit": invented.new_fruit,
    "produce": invented.new_produce,
    "flower": invented.new_flower,
    "herb": invented.new_herb,
    "wild": flowers.wild_bloom,
    "specialist": specialists.newcomer,
    "vicious": invented.new_vicious,
    "gardener": gardeners.gardener,
    "cover": cover.new_cover,
}


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())


def own_drawing(name: str, kind: str) -> Drawing | None:
    """The drawing made for this name, if there is one."""
    words = _words(name)
    if kind not in _SPECIES:
        return _NAMED.get(kind, {}).get(" ".join(words))
    # A species of the card's own kind comes first, then the last word: a Cherry Plum is a plum.
    for table in (_SPECIES[kind], _ALL_SPECIES):
        for word in reversed(words):
            if word in table:
                return table[word]
    return None


def _new_drawing(name: str, kind: str) -> Drawing:
    if kind in marvin.KINDS:
        return marvin.new_drawing(_words(name), kind, _ALL_SPECIES)
    if kind == "pest":  # In a prototype.
        return nabis.new_drawing(_words(name), "nabis-pest", _ALL_SPECIES)
    if kind in nabis.KINDS:
        return nabis.new_drawing(_words(name), kind, _ALL_SPECIES)
    if kind in vicious.KINDS:
        return vicious.new_drawing(_words(name), kind, _ALL_SPECIES)
    return _INVENTED.get(kind) or vicious.further_plant(_words(name), kind, _ALL_SPECIES)


def picture(name: str, kind: str) -> str:
    """A standalone SVG document: 200 by 200 and transparent, or 800 by 360 for a cover."""
    drawing = own_drawing(name, kind) or _new_drawing(name, kind)
    art = drawing(Rng(name))
    return document(art, 800, 360) if kind == "cover" else document(art)
