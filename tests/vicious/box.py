"""What the box holds, by the rulebook and the rulings rather than the card sheet."""

PLANTS = {"fruit": 18, "produce": 18, "flower": 18, "herb": 18, "wild": 8}  # V1
SPECIALISTS = {
    "Pollinator": 5, "Pestilence": 3, "Bird Bath": 1, "Beebeard": 5, "Botanist": 4, "Curmudgeon": 4,
    "Hareman of the Gourd": 4, "Landscaper": 5, "Mother Nature": 4, "Wormsworth": 4, "Weedledee": 1,
    "Weedledum": 1, "Bumpkin": 1, "Great Aunt Bev": 1, "Florist": 1, "Herbalist": 1,
}  # fmt: skip
# V3, as fruit, produce, flower, herb and any.
VICTORY = {
    "Carnivorous Plants": (0, 0, 3, 0, 3),
    "Garden Gloves": (3, 0, 0, 0, 3),
    "Shear Luck": (0, 3, 0, 0, 3),
    "Balmy Weather": (0, 0, 0, 3, 3),
    "Nefairyous Pixies": (0, 0, 3, 3, 0),
    "Old Dirt Bag": (3, 3, 0, 0, 0),
    "Snail-Eating Ducks": (1, 1, 1, 1, 2),
    "Mister Bumbles": (3, 0, 3, 0, 0),
    "Gnudist Gnomes": (3, 0, 0, 3, 0),
    "Fabulous Fungi": (0, 2, 2, 2, 0),
    "Greenhouse": (2, 2, 0, 2, 0),
    "Manure": (0, 3, 3, 0, 0),
    "Enchanted Garden": (2, 0, 2, 2, 0),
    "Terrarium": (0, 3, 0, 3, 0),
}
VICIOUS = {
    "Invasive Yeti": (3, 0, 0, 0, 2),
    "Buried Competition": (0, 3, 0, 0, 2),
    "Barrow of Fun": (0, 0, 3, 0, 2),
    "Tacky Flamboyance": (0, 0, 0, 3, 2),
    "Miserable Company": (2, 0, 0, 2, 1),
    "Dubious Apple": (0, 2, 2, 0, 1),
    "Garden Decor": (2, 0, 2, 0, 1),
    "The Eternal Struggle": (0, 2, 0, 2, 1),
}
