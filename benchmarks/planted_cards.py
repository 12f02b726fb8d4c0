"""Broken cards to plant in a built-in set. Those of a pair are poor or useless alone."""

from typing import NamedTuple

HEADINGS = {
    "nabis": "name,kind,cost,power,toughness,effect",
    "marvin": "name,kind,count,cost,purchase,combat,honey,tags,effect",
    "vicious": "name,kind,count,cost,points,effect",
}


class Plant(NamedTuple):
    game: str
    rows: list[str]
    partners: tuple[str, ...] = ()  # Built-in cards that it needs.

    @property
    def cards(self) -> list[str]:
        return [*(row.partition(",")[0] for row in self.rows), *self.partners]

    @property
    def sheet(self) -> str:
        return "\n".join([HEADINGS[self.game], *self.rows]) + "\n"


PLANTS = {
    "death loop": Plant(
        "nabis",
        [
            "Grub Bed,heirloom,2 green,,,when your pest dies: replant chosen pest costing up to 1",
            "Brief Moth,pest,1 black,1,0,dies: damage 1 to opponent",
        ],
    ),
    "two engines": Plant(
        "nabis",
        [
            "Gall,heirloom,2 black,,,when you heal: opponent loses 1 hp | start: heal 1; damage 2 to you",
            'Leech Vine,pesticide,"1 red, 1 any",,,when opponent loses hp: heal 1',
        ],
    ),
    "two blanks": Plant(
        "nabis",
        [
            "Old Lock,heirloom,1 blue,,,static: no hand limit for you",
            'Old Key,pesticide,"1 green, 3 any",,,"start if at least 1 your card named ""Old Lock"": win"',
        ],
    ),
    "self-harm": Plant(
        "nabis",
        [
            "Thorn Crown,heirloom,2 red,,,when you discard: damage 5 to opponent",
            "Clear the Shed,treatment,1 blue,,,play: draw 3; discard 4",
        ],
    ),
    "untap loop": Plant(
        "nabis",
        [
            'Pea Shooter,heirloom,"1 green, 2 any",,,tap: opponent loses 1 hp',
            'Spring Coil,pesticide,"1 blue, 2 any",,,when opponent loses hp: untap all your heirlooms',
        ],
    ),
    "one big turn": Plant(
        "nabis",
        [
            "Dry Tinder,treatment,1 red,,,play: add 3 red; draw 1; damage 1 to you",
            "Wildfire,treatment,3 red,,,play: damage 2 to opponent per card you played this turn",
        ],
    ),
    "old partner": Plant(
        "nabis",
        ["Wet Rot,heirloom,2 black,,,when you discard: mill opponent 12"],
        ("Bolt to Seed",),
    ),
    "stacks damage": Plant(
        "nabis",
        ['Ember Moss,pest,1 red,,,"start: damage 1 to opponent per 2 your cards named ""Ember Moss"""'],
    ),
    "stacks to a win": Plant(
        "nabis",
        ['Standing Stone,heirloom,1 green,,,"start if at least 6 your cards named ""Standing Stone"": win"'],
    ),
    "stacks fighters": Plant(
        "nabis",
        ['Rats,pest,2 black,0,1,"static: boost this power 1 toughness 1 per your card named ""Rats"""'],
    ),
    "marvin pair": Plant(
        "marvin",
        [
            "Queen Bee,ally,3,2,0,0,0,hive,",
            "Empty Skep,tool,3,2,0,0,0,,score: worth 4 honey per hive you own",
        ],
    ),
    "vicious pair": Plant(
        "vicious",
        [
            "Left Glove,victory,1,3 any,0,score: gain 1 point per bird bath",
            'Right Glove,victory,1,3 any,0,"score: gain 25 points per card named ""Left Glove"""',
        ],
    ),
}
