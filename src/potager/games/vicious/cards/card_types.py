"""The cards as the rules know them. Plants of one category are interchangeable, so they share a number."""

from typing import Final

from mypy_extensions import i64

FRUIT: Final = 0
PRODUCE: Final = 1
FLOWER: Final = 2
HERB: Final = 3
WILD: Final = 4

POLLINATOR: Final = 5
PESTILENCE: Final = 6
BIRD_BATH: Final = 7
BEEBEARD: Final = 8
BOTANIST: Final = 9
CURMUDGEON: Final = 10
HAREMAN: Final = 11
LANDSCAPER: Final = 12
MOTHER_NATURE: Final = 13
WORMSWORTH: Final = 14
WEEDLEDEE: Final = 15
WEEDLEDUM: Final = 16
GREAT_AUNT_BEV: Final = 17
BUMPKIN: Final = 18
FLORIST: Final = 19
HERBALIST: Final = 20

# The first four are in category order, so `GARDEN_GLOVES + category` is that category's bonus.
GARDEN_GLOVES: Final = 21
SHEAR_LUCK: Final = 22
CARNIVOROUS_PLANTS: Final = 23
BALMY_WEATHER: Final = 24
NEFAIRYOUS_PIXIES: Final = 25
OLD_DIRT_BAG: Final = 26
SNAIL_EATING_DUCKS: Final = 27
MISTER_BUMBLES: Final = 28
GNUDIST_GNOMES: Final = 29
FABULOUS_FUNGI: Final = 30
GREENHOUSE: Final = 31
MANURE: Final = 32
ENCHANTED_GARDEN: Final = 33
TERRARIUM: Final = 34

INVASIVE_YETI: Final = 35
BURIED_COMPETITION: Final = 36
BARROW_OF_FUN: Final = 37
TACKY_FLAMBOYANCE: Final = 38
MISERABLE_COMPANY: Final = 39
DUBIOUS_APPLE: Final = 40
GARDEN_DECOR: Final = 41
ETERNAL_STRUGGLE: Final = 42

NO_CARD: Final = -1
CATEGORIES: Final = 4
FIRST_SPECIALIST: Final = 5
FIRST_DISCOUNT: Final = 17
FIRST_VICTORY: Final = 21
FIRST_VICIOUS: Final = 35
CARDS: Final = 43

NAMES: Final[tuple[str, ...]] = (
    "fruit", "produce", "flower", "herb", "wild",
    "Pollinator", "Pestilence", "Bird Bath", "Beebeard", "Botanist", "Curmudgeon", "Hareman of the Gourd",
    "Landscaper", "Mother Nature", "Wormsworth", "Weedledee", "Weedledum",
    "Great Aunt Bev", "Bumpkin", "Florist", "Herbalist",
    "Garden Gloves", "Shear Luck", "Carnivorous Plants", "Balmy Weather", "Nefairyous Pixies", "Old Dirt Bag",
    "Snail-Eating Ducks", "Mister Bumbles", "Gnudist Gnomes", "Fabulous Fungi", "Greenhouse", "Manure",
    "Enchanted Garden", "Terrarium",
    "Invasive Yeti", "Buried Competition", "Barrow of Fun", "Tacky Flamboyance", "Miserable Company",
    "Dubious Apple", "Garden Decor", "The Eternal Struggle",
)  # fmt: skip
NUMBERS: Final = {name: card for card, name in enumerate(NAMES)}


def is_plant(card: i64) -> bool:
    """Whether it comes from the Plant deck, as Wild Blooms do."""
    return card <= WILD


def kind_of(card: i64) -> str:
    """The card's `kind` in a card sheet."""
    if is_plant(card):
        return "plant"
    if card < FIRST_VICTORY:
        return "specialist"
    return "victory" if card < FIRST_VICIOUS else "vicious"


def named(cards: list[i64]) -> list[str]:
    return [NAMES[card] for card in cards]
