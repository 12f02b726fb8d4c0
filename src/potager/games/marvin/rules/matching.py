"""Whether a card is one that some words pick out."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_types import Card
from potager.model.selectors import Selectable, Selector


def is_by_kind(selector: Selector) -> bool:
    """Whether kinds and families are all that it asks about."""
    return (
        selector.details is None
        and selector.required == 0
        and selector.state & (f.OF_A_CARD | f.OF_SEVERAL) == 0
        and not selector.limits
    )


@final
class Candidate(Selectable):
    """A card as it stands: at its price now, and with any tags that it has been lent."""

    def __init__(self, card: Card, price: i64, it: Card | None = None) -> None:
        self.card: Final = card
        self.price: Final = price
        self.it: Final = it
        self.lent: Final[list[str]] = []
        self.has_every_tag = card.has_every_tag

    def figure(self, figure: i64) -> i64:
        if figure == c.PRICE or figure == c.STRENGTH:
            return self.price
        if figure == c.PRICE_OVER_IT or figure == c.PRICE_UNDER_IT:
            over: i64 = 0 if self.it is None else self.price - self.it.price
            return over if figure == c.PRICE_OVER_IT else -over
        return self.card.figure(figure)

    def has_tag(self, tag: str) -> bool:
        return self.has_every_tag or tag in self.card.tag_names or tag in self.lent

    def is_named(self, name: str) -> bool:
        return self.card.name == name

    def has_marks(self, marks: i64) -> bool:
        return self.card.has_marks(marks)

    def shares_a_tag(self, other: "Candidate") -> bool:
        if other.has_every_tag:
            return self.has_every_tag or len(self.card.tag_names + self.lent) > 0
        return any(self.has_tag(tag) for tag in other.card.tag_names + other.lent)

    def fits(self, selector: Selector) -> bool:
        state, it = selector.state, self.it
        if state & f.BESIDE_IT and (
            it is None
            or (state & f.SAME_PRICE != 0 and self.price != it.price)
            or (state & f.NO_DEARER != 0 and self.price > it.price)
            or (state & f.SAME_NAME != 0 and self.card.number != it.number)
        ):
            return False
        return selector.admits(self.card.tags, self)
