"""What each card says, in our own words."""

from potager.engine.presenter import Card
from potager.games.vicious.cards.card_types import (
    CARDS,
    CATEGORIES,
    CURMUDGEON,
    FIRST_DISCOUNT,
    FIRST_SPECIALIST,
    FIRST_VICTORY,
    NAMES,
    WILD,
    kind_of,
)
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.rules.options import Options

# How a Plant is spoken of when its own name isn't known or doesn't matter.
PLANT_TITLES = ("Fruit", "Produce", "Flower", "Herb", "Wild Bloom")
_PLURALS = ("Fruit", "Produce", "Flowers", "Herbs", "Wild Blooms")

_TYPE_LINES = {"specialist": "Specialist", "victory": "Victory Card", "vicious": "Vicious Victory Card"}
_DISCOUNT_TEXT = "Play while you buy a Victory Card: it costs any two Plants fewer."
TEXTS = {
    "Pollinator": "Shields a Plot or Victory Card from rivals, and lets you send its Pestilence elsewhere.",
    "Pestilence": "Stops a Plot from scoring or being harvested, or switches off a Victory Card.",
    "Bird Bath": "Put it on a Plot. The Plants there score double, unless Afflicted.",
    "Beebeard": "Move any Pollinator or Pestilence somewhere new, or retire it.",
    "Botanist": "Take a Specialist from the Retired Pile into your hand.",
    "Curmudgeon": "Steal two cards from other hands, seeing only their backs.",
    "Hareman of the Gourd": "Swap two Victory Cards between gardens, or pass one within your team.",
    "Landscaper": "Move one or two Plants between gardens, or move the Bird Bath. Pollinated Plots are safe.",
    "Mother Nature": "Swap two whole Plots of one category. A rival’s Pollinated Plot is safe.",
    "Wormsworth": "Take two cards from the Compost, to keep or to plant.",
    "Weedledee": "A gardener of your choice can’t plant next turn.",
    "Weedledum": "A gardener of your choice can’t harvest next turn.",
    "Garden Gloves": "Score 1 more for each card in your Fruit Plot, even if it is Afflicted.",
    "Shear Luck": "Score 1 more for each card in your Produce Plot, even if it is Afflicted.",
    "Carnivorous Plants": "Score 1 more for each card in your Flower Plot, even if it is Afflicted.",
    "Balmy Weather": "Score 1 more for each card in your Herb Plot, even if it is Afflicted.",
    "Nefairyous Pixies": "Score 2 more.",
    "Old Dirt Bag": "Score 2 more.",
    "Snail-Eating Ducks": "Score 4 more if you end with all four Plots, Afflicted or not.",
    "Mister Bumbles": "Once a turn, trade one of your Plants for one from another garden.",
    "Gnudist Gnomes": "Your Afflicted Plots can still be harvested, and still score.",
    "Fabulous Fungi": "Score 2 for each Pollinator in your garden.",
    "Greenhouse": "In your last turn, you may swap this for another garden’s unpollinated Victory Card.",
    "Manure": "Harvest seven cards from one Plot to take another gardener’s unpollinated Victory Card.",
    "Enchanted Garden": "Your resupply is one card larger.",
    "Terrarium": "Once a turn, harvest a Wild Bloom to draw three Plants.",
    "Invasive Yeti": "Each resupply must come from a single deck.",
    "Buried Competition": "In a turn you may plant or harvest, never both.",
    "Barrow of Fun": "Your other Victory Cards add no bonus to your score.",
    "Tacky Flamboyance": "Your resupply is one card smaller.",
    "Miserable Company": "Pollinators on your Plots keep out Pestilence, and nothing else.",
    "Dubious Apple": "In their last turn, another gardener may take this card by giving you one whole Plot.",
    "Garden Decor": "Lose 2 points for each Pollinator and Pestilence in your garden.",
    "The Eternal Struggle": "Your Plants score nothing, though bonuses for them still count.",
}


def title(card: int) -> str:
    return PLANT_TITLES[card] if card <= WILD else NAMES[card]


def counted(card: int, count: int) -> str:
    return f"{count} {_PLURALS[card] if card <= WILD and count != 1 else title(card)}"


def back_face(deck_name: str) -> str:
    return f"?{deck_name}"


def cost_words(cost: Cost) -> str:
    parts = [counted(category, count) for category, count in enumerate(cost.icons) if count]
    if cost.any_icons:
        parts.append("any Plant" if cost.any_icons == 1 else f"any {cost.any_icons} Plants")
    return " + ".join(parts) or "nothing"


def faces(options: Options) -> list[Card]:
    cards = options.cards
    found = [
        Card(back_face("plant"), "plant", "back", "Plant", "A card from the Plant deck."),
        Card(back_face("specialist"), "specialist", "back", "Specialist", "A card from the Specialist deck."),
    ]
    stand_ins = {row["name"]: row.get("stand-in", "") for row in cards.rows}
    for card in range(FIRST_SPECIALIST):
        if card == WILD:
            text = "Plant it in any Plot you have, where it counts as one of them. It can’t stand alone."
        else:
            text = f"Plant it in your {title(card)} Plot. It scores 1, or can be harvested to pay a cost."
        for name in dict.fromkeys([title(card), *cards.plant_names[card]]):
            type_line = "Plant" if card == WILD else title(card)
            found.append(Card(name, NAMES[card], NAMES[card], type_line, text, [], stand_ins.get(name, "")))
    for card in range(FIRST_SPECIALIST, CARDS):
        name, cost = NAMES[card], cards.costs[card]
        icons = [NAMES[category] for category in range(CATEGORIES) for _ in range(cost.icons[category])]
        icons += ["any"] * cost.any_icons
        kind = kind_of(card)
        found.append(
            Card(name, name, kind, _TYPE_LINES[kind], text_of(card, options), icons, stand_ins.get(name, ""))
        )
    return found


def text_of(card: int, options: Options) -> str:
    if card == CURMUDGEON and options.solo:
        return "Draw two cards, and compost one from the biggest Plot that Fern has left unguarded."
    return _DISCOUNT_TEXT if FIRST_DISCOUNT <= card < FIRST_VICTORY else TEXTS[NAMES[card]]
