"""What is printed on each card."""

from potager.abilities.wording import reminders
from potager.engine.presenter import CardFace
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.mana_verbs import AddMana
from potager.games.nabis.sheet.wording import card_lines
from potager.games.nabis.table.touches import BACK

_X = "X: you choose a number, and pay that much more Canna of any colour."


def faces(cards: list[c.Card]) -> list[CardFace]:
    return [*map(face, cards), CardFace(BACK, BACK, "back", "", "")]


def face(card: c.Card) -> CardFace:
    kind = c.KINDS[card.kind]
    colors = [word for color, word in enumerate(c.COLORS) if card.colors >> color & 1]
    says_so = any(isinstance(step.verb, AddMana) for ability in card.abilities for step in ability.steps)
    has_own_mana = card.kind == c.CANNA and (card.pile >= 0 or not says_so)
    lines = [f"Tap for 1 {' or '.join(colors) or 'colourless'}."] if has_own_mana else []
    lines += card_lines(card)
    line = f"{'-'.join(colors).capitalize()} {'Token ' * card.is_token}{kind.capitalize()}".strip()
    figures = {word: amount for word, amount in zip([*c.COLORS, "any"], card.cost, strict=True) if amount}
    figures |= {"X": 1} if card.costs_x else {}
    return CardFace(
        name=card.name,
        group=card.name,
        kind="nabis-token" if card.is_token else f"nabis-{kind}",
        type_line=f"{line} — {', '.join(card.tag_names).title()}" if card.tag_names else line,
        text="\n".join(lines),
        stand_in=card.stand_in,
        figures=figures | ({"power": card.power, "toughness": card.toughness} if card.fights else {}),
        colors=colors,
        reminders=[_X] * card.costs_x + reminders(card.effect),
    )
