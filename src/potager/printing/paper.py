"""The print-and-play PDF."""

from potager.engine.kit import About, Pile
from potager.printing.imposition import CARD_HEIGHT, CARD_WIDTH, Layout
from potager.printing.typesetter import Typesetter


def print_and_play(
    typesetter: Typesetter, about: About, piles: list[Pile], layout: Layout, flip: str | None
) -> tuple[bytes, int]:
    """The document, and how many pages it has."""
    sides = typesetter.sides
    cards = [
        (sides.front[card.name], sides.back[card.name])
        for pile in piles
        for card, copies in pile.cards
        for _ in range(copies)
    ]
    pages = layout.pages(cards, flip)
    advice = f"Print at actual size: a card is {CARD_WIDTH} × {CARD_HEIGHT} mm"
    job = {
        "title": f"{about.title}: unofficial playtest cards",
        "credit": about.credit,
        "advice": advice + (f" · Flip on the {flip} edge" if flip else ""),
        "width": layout.width,
        "height": layout.height,
        "margins": layout.margins,
        "bleed": layout.bleed,
        "pages": pages,
    }
    return typesetter.pdf(job, layout.bleed), len(pages)
