"""What is printed on each card."""

import re
from dataclasses import replace

from potager.abilities.grammar import Ability
from potager.abilities.wording import card_text, reminders
from potager.engine.presenter import CardFace
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import MAX_PLAYERS, MIN_PLAYERS, CardSet
from potager.games.marvin.rules.options import Options


def faces(options: Options) -> list[CardFace]:
    return [face(options, number) for number in range(len(options.cards))]


def face(options: Options, number: int) -> CardFace:
    card = options.cards[number]
    kind = c.KINDS[card.kind]
    tags = ", ".join(tag.capitalize() for tag in card.tag_names)
    lines = [with_articles(card_text(tuple(map(_as_printed, card.effect))))]
    if card.kind == c.GNOME:
        lines.insert(0, f"Needs {options.gnome_requires} honey in your trophies. Buying it ends the game.")
    return CardFace(
        name=card.name,
        group=card.name,
        kind=card.family or kind,
        type_line=" — ".join(filter(None, [f"{card.family} {kind}".strip().capitalize(), tags])),
        text="\n".join(filter(None, lines)),
        stand_in=card.stand_in,
        figures=_figures(options, number),
        reminders=reminders(card.effect),
    )


def with_articles(text: str) -> str:
    return re.sub(r"\ba(?= (?:dearest|cheapest)\b)", "the", text)


def _as_printed(ability: Ability) -> Ability:
    """What holds while a card is in the Zone doesn't last "this turn"."""
    if ability.trigger is None or ability.trigger.phrase.meaning is not c.WHILE_IN_ZONE:
        return ability
    steps = [
        replace(step, verb=replace(step.verb, phrase=replace(step.verb.phrase, lasts="")))
        for step in ability.steps
    ]
    return replace(ability, steps=tuple(steps))


def printed_gnome(cards: CardSet) -> CardFace:
    """One piece of card serves every count of players, so figures that vary are listed on it."""
    tables = [Options({"players": players}, cards) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    gnome = face(tables[0], cards.gnome)
    if all(face(table, cards.gnome) == gnome for table in tables):
        return gnome
    chart = [
        f"{table.players} players: costs {table.cards[cards.gnome].price}, needs {table.gnome_requires}, "
        f"scores {table.honey[cards.gnome]}."
        for table in tables
    ]
    abilities = gnome.text.split("\n")[1:]
    gnome.text = "\n".join(["Needs honey in your trophies. Buying it ends the game.", *chart, *abilities])
    gnome.figures = {}
    return gnome


def _figures(options: Options, number: int) -> dict[str, int]:
    card = options.cards[number]
    price = {"strength" if card.kind == c.THREAT else "cost": card.price}
    given = {
        "purchase": card.purchase,
        "combat": card.combat,
        "honey": options.honey[number],
        "defence": card.defence,
    }
    return ({} if card.kind in (c.STARTER, c.EFFECT) else price) | {key: n for key, n in given.items() if n}
