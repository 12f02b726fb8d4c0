"""Each card as the table shows it."""

from typing import NamedTuple

from potager.abilities.wording import card_text, reminders
from potager.engine.presenter import CardFace
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.card_types import PLANT_NAMES, PLANT_TITLES, WILD
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.triggers import SCORE
from potager.games.vicious.rules.gardener_verbs import BY_SIZE, Points
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.verb import verb_of
from potager.games.vicious.sheet.entries import plant_text

_PLURALS = ("Fruit", "Produce", "Flowers", "Herbs", "Wild Blooms")
_TYPE_LINES = {
    c.SPECIALIST: "Specialist",
    c.VICTORY: "Victory Card",
    c.VICIOUS: "Vicious Victory Card",
    c.HELPER: "Helper",
    c.GOAL: "Secret Goal",
    c.EVENT: "Event",
}
_REMINDERS = {
    c.PLANT: "Plant it in your {} Plot. It can’t pay a cost, and no marker goes there.",
    c.HELPER: "A helper is played like a Specialist, and stays in the garden.",
    c.GOAL: "Keep it secret until the End of the Season.",
    c.EVENT: "It strikes everyone as it is drawn, Pollinated or not. Then draw again.",
}


class Turning(NamedTuple):
    """A Plant's points `before` its Plot has this `size`, and `after`."""

    before: int
    size: int
    after: int


def turning_of(card: c.Card) -> Turning | None:
    """Only if that is all that the card says of its points."""
    steps = [(each, step) for each in card.abilities for step in each.steps if each.trigger is SCORE]
    if len(steps) != 1:
        return None
    ability, step = steps[0]
    if not isinstance(step.verb, Points) or step.verb.query.what != BY_SIZE:
        return None
    if ability.condition or step.condition or step.per:
        return None
    query = step.verb.query
    before, after, *_ = [part.sign * part.number for part in query.parts] + [card.points]
    return Turning(before, query.least, after)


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
    rows = {row["name"]: row for row in cards.rows}
    for plant, title in enumerate(PLANT_TITLES):
        category, type_line = PLANT_NAMES[plant], "Plant" if plant == WILD else title
        for name in dict.fromkeys([title, *cards.plant_names[plant]]):
            row = rows.get(name, {})
            text = plant_text(plant) + row.get("effect", "").replace("manual:", "\nBy hand:", 1)
            found.append(CardFace(name, category, category, type_line, text, [], row.get("stand-in", "")))
    for card in cards.of_kind(sum(c.KINDS)):
        if card.number > WILD:
            names = [card.title, *cards.plant_names[card.number]] if card.kind == c.PLANT else [card.name]
            found += [
                _face(card, name, options, rows.get(name, {}).get("stand-in", ""))
                for name in dict.fromkeys(names)
            ]
    return found


def _face(card: c.Card, name: str, options: Options, stand_in: str) -> CardFace:
    further = options.set.further
    icons = [PLANT_NAMES[category] for category, count in enumerate(card.cost.icons) for _ in range(count)]
    icons += ["any"] * card.cost.any_icons
    kind, type_line = (
        (further, further.title()) if card.kind == c.PLANT else (c.KINDS[card.kind], _TYPE_LINES[card.kind])
    )
    if card.kind == c.EVENT:
        type_line += f" in the {'Plant' if card.is_among_plants else 'Specialist'} deck"
    if card.tag_names:
        type_line += f" — {', '.join(tag.title() for tag in card.tag_names)}"
    face = CardFace(name, card.name, kind, type_line, text_of(card, options), icons, stand_in)
    if turning := turning_of(card):
        face.figures = {"points at first": turning.before, "turns at": turning.size, "points": turning.after}
    elif card.points != (c.VICTORY_POINTS if card.is_victory else 0):
        face.figures = {"points": card.points}
    of_kind = [_REMINDERS[card.kind].format(further.title())] if card.kind in _REMINDERS else []
    face.reminders = of_kind + reminders(card.effect)
    return face


def text_of(card: c.Card, options: Options) -> str:
    if card.is_typed:
        return card_text(card.effect)
    verb = verb_of(card)
    return verb.solo_text if options.solo and verb.solo_text else verb.text
