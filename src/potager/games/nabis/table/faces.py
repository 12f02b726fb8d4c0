"""What is printed on each card."""

from potager.engine.presenter import CardFace
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.sheet.wording import ability_text
from potager.games.nabis.table.touches import BACK


def faces(cards: list[c.Card]) -> list[CardFace]:
    return [*map(face, cards), CardFace(BACK, BACK, "back", "", "")]


def face(card: c.Card) -> CardFace:
    kind = c.KINDS[card.kind]
    colors = [word for color, word in enumerate(c.COLORS) if card.colors >> color & 1]
    lines = [f"Tap for 1 {colors[0]}."] if card.kind == c.CANNA else []
    lines += [ability_text(card, ability) for ability in card.abilities]
    figures = {word: amount for word, amount in zip([*c.COLORS, "any"], card.cost, strict=True) if amount}
    return CardFace(
        name=card.name,
        group=card.name,
        kind=f"nabis-{kind}",
        type_line=f"{'-'.join(colors).capitalize()} {kind.capitalize()}".strip(),
        text="\n".join(lines),
        stand_in=card.stand_in,
        figures=figures | ({"power": card.power, "toughness": card.toughness} if card.fights else {}),
        colors=colors,
    )
