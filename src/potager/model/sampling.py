"""Hides what a viewer can't see in some piles, and deals it again at random.

A sample depends on the view and the seed alone, since the hidden cards are sorted before they are shuffled.
"""

from potager.model.fields import UNKNOWN, Context, Pile


def unseen(piles: list[Pile], owner: object, context: Context) -> list[int]:
    """The cards in these piles that the viewer can't place, in no telling order."""
    found: list[int] = []
    for pile in piles:
        if not context.sees(pile.zone):
            cards = pile.get(owner, context).copy()
            for card in pile.known(owner, context):
                cards.remove(card)
            found += cards
    found.sort()
    return found


def conceal(piles: list[Pile], owner: object, context: Context) -> list[int]:
    """Take out the unseen cards, and leave the piles as reading the viewer's view would."""
    cards = unseen(piles, owner, context)
    for pile in piles:
        if not context.sees(pile.zone):
            known = pile.known(owner, context)
            pile.set(owner, known + [UNKNOWN] * (len(pile.get(owner, context)) - len(known)), context)
    return cards


def unknown_count(piles: list[Pile], owner: object, context: Context) -> int:
    return sum([pile.get(owner, context).count(UNKNOWN) for pile in piles])


def deal(piles: list[Pile], owner: object, context: Context, cards: list[int]) -> None:
    """Put these cards, in their order, in the places of those that are unknown."""
    dealt = 0
    for pile in piles:
        held = pile.get(owner, context)
        count = held.count(UNKNOWN)
        if count:
            pile.set(owner, held[: len(held) - count] + cards[dealt : dealt + count], context)
            dealt += count


def redeal(piles: list[Pile], owner: object, context: Context) -> None:
    """Shuffle together what the viewer can't see in these piles, which keep their sizes."""
    cards = conceal(piles, owner, context)
    context.board.chance.shuffle(cards)
    deal(piles, owner, context, cards)
