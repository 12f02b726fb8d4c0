"""What the bots think of particular cards, in points. A card needs no entry: they then go by trying it."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import MAX_NEW_CARDS
from potager.games.vicious.rules import discounts, markers
from potager.games.vicious.rules import specialists as s
from potager.games.vicious.rules import vicious_cards as x
from potager.games.vicious.rules import victory_cards as v
from potager.games.vicious.rules.all_cards import NAMES, number_of
from potager.games.vicious.rules.verb import CardVerb

_EVERY_NUMBER: Final = NAMES + [""] * MAX_NEW_CARDS

BEEBEARD: Final[i64] = number_of(s.Beebeard)
BOTANIST: Final[i64] = number_of(s.Botanist)
LANDSCAPER: Final[i64] = number_of(s.Landscaper)
MOTHER_NATURE: Final[i64] = number_of(s.MotherNature)
GREENHOUSE: Final[i64] = number_of(v.Greenhouse)
MANURE: Final[i64] = number_of(v.Manure)
TERRARIUM: Final[i64] = number_of(v.Terrarium)
DUBIOUS_APPLE: Final[i64] = number_of(x.DubiousApple)
GARDEN_DECOR: Final[i64] = number_of(x.GardenDecor)
ETERNAL_STRUGGLE: Final[i64] = number_of(x.EternalStruggle)

# In the order of the categories.
CATEGORY_BONUSES: Final[list[type[CardVerb]]] = [
    v.GardenGloves,
    v.ShearLuck,
    v.CarnivorousPlants,
    v.BalmyWeather,
]
DISCOUNTS: Final[list[type[CardVerb]]] = [
    discounts.GreatAuntBev, discounts.Bumpkin, discounts.Florist, discounts.Herbalist,
]  # fmt: skip
# The other cards that the bots were tuned with, in the order of the search's features.
SPECIALISTS: Final[list[type[CardVerb]]] = [
    markers.Pollinator, markers.Pestilence, markers.BirdBath, s.Beebeard, s.Botanist, s.Curmudgeon, s.Hareman,
    s.Landscaper, s.MotherNature, s.Wormsworth, s.Weedledee, s.Weedledum,
]  # fmt: skip
VICTORY_CARDS: Final[list[type[CardVerb]]] = [
    v.NefairyousPixies, v.OldDirtBag, v.SnailEatingDucks, v.MisterBumbles, v.GnudistGnomes, v.FabulousFungi,
    v.Greenhouse, v.Manure, v.EnchantedGarden, v.Terrarium, x.InvasiveYeti, x.BuriedCompetition,
    x.BarrowOfFun, x.TackyFlamboyance, x.MiserableCompany, x.DubiousApple, x.GardenDecor, x.EternalStruggle,
]  # fmt: skip


def _by_number(prices: dict[type[CardVerb], float]) -> list[float]:
    by_name = {card.name: price for card, price in prices.items()}
    return [by_name.get(name, 0.0) for name in _EVERY_NUMBER]


# What keeping a Specialist for a later turn gains over drawing another card.
KEEP: Final = _by_number({
    markers.Pollinator: 0.3, markers.Pestilence: 0.8, markers.BirdBath: 0.5, s.Beebeard: -0.4,
    s.Botanist: 0.2, s.Curmudgeon: 0.7, s.Hareman: -0.9, s.Landscaper: 0.5, s.MotherNature: -0.2,
    s.Wormsworth: 0.2, s.Weedledee: 0.1, s.Weedledum: -0.9, **dict.fromkeys(DISCOUNTS, -0.74),
})  # fmt: skip
# What a Victory Card adds for each turn to come, beyond the score as it stands.
ABILITY: Final = _by_number({
    v.EnchantedGarden: 1.2, v.Terrarium: 1.1, v.Manure: 0.4, v.MisterBumbles: 0.7, v.GnudistGnomes: 0.5,
    v.FabulousFungi: 0.6, v.SnailEatingDucks: 0.5, x.TackyFlamboyance: -1.2, x.BuriedCompetition: -1.4,
    x.InvasiveYeti: -0.4, x.MiserableCompany: -0.6, x.BarrowOfFun: -0.3, x.GardenDecor: -0.2,
    x.EternalStruggle: -2.5,
})  # fmt: skip
GROWTH: Final = 0.1  # What a turn adds to a Plot that scores double.
GROWING: Final = _by_number(dict.fromkeys(CATEGORY_BONUSES, GROWTH))
# What a card with a scoring bonus usually adds.
BONUS: Final = _by_number(
    dict.fromkeys([*CATEGORY_BONUSES, v.NefairyousPixies, v.OldDirtBag, v.SnailEatingDucks], 2.4)
)

# The Specialists that are worth fetching, best first.
FAVOURITES: Final = [
    number_of(card)
    for card in [
        markers.Pestilence, markers.BirdBath, markers.Pollinator, s.Landscaper, s.Curmudgeon, s.MotherNature,
        s.Weedledee, s.Beebeard, s.Hareman,
    ]
]  # fmt: skip


def columns(*groups: list[type[CardVerb]]) -> list[i64]:
    """For each card by number, the index of its group, or -1."""
    by_name = {card.name: index for index, group in enumerate(groups) for card in group}
    return [by_name.get(name, -1) for name in _EVERY_NUMBER]
