"""Each card as the table shows it."""

from potager.engine.presenter import CardFace
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.card_types import PLANT_NAMES, PLANT_TITLES, WILD
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.verb import verb_of

_PLURALS = ("Fruit", "Produce", "Flowers", "Herbs", "Wild Blooms")
_TYPE_LINES = {c.SPECIALIST: "Specialist", c.VICTORY: "Victory Card", c.VICIOUS: "Vicious Victory Card"}


def counted(plant: int, count: int) -> str:
    return f"{count} {(PLANT_TITLES if count == 1 else _PLURALS)[plant]}"


def back_face(deck_name: str) -> str:
    return f"?{deck_name}"


def cost_words(cost: Cost) -> str:
    parts = [counted(category, count) for category, count in enumerate(cost.icons) if count]
    if cost.any_icons:
        parts.append("any Plant" if cost.any_icons == 1 else f"any {cost.any_icons} Plants")
    return " + ".join(parts) or "nothing"


def faces(options: Options) -> list[CardFace]:
    cards = options.set
    found = [
        CardFace(back_face("plant"), "plant", "back", "Plant", "A card from the Plant deck."),
        CardFace(
            back_face("specialist"), "specialist", "back", "Specialist", "A card from the Specialist deck."
        ),
    ]
    stand_ins = {row["name"]: row.get("stand-in", "") for row in cards.rows}
    for plant, title in enumerate(PLANT_TITLES):
        if plant == WILD:
            text = "Plant it in any Plot you have, where it counts as one of them. It can’t stand alone."
        else:
            text = f"Plant it in your {title} Plot. It scores 1, or can be harvested to pay a cost."
        category, type_line = PLANT_NAMES[plant], "Plant" if plant == WILD else title
        for name in dict.fromkeys([title, *cards.plant_names[plant]]):
            found.append(CardFace(name, category, category, type_line, text, [], stand_ins.get(name, "")))
    for card in cards.of_kind(c.SPECIALIST | c.ANY_VICTORY):
        name, cost, text = card.name, card.cost, text_of(card, options)
        icons = [PLANT_NAMES[category] for category, count in enumerate(cost.icons) for _ in range(count)]
        icons += ["any"] * cost.any_icons
        found.append(
            CardFace(
                name, name, c.KINDS[card.kind], _TYPE_LINES[card.kind], text, icons, stand_ins.get(name, "")
            )
        )
    return found


def text_of(card: c.Card, options: Options) -> str:
    verb = verb_of(card)
    return verb.solo_text if options.solo and verb.solo_text else verb.text
