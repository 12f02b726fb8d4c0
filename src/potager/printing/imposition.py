"""Where cards and cut lines go on sheets of paper. Lengths are in millimetres, from the top left."""

from collections.abc import Sequence

from msgspec import Struct

CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MAX_BLEED = 5.0
# Few home printers reach nearer the edge.
_MARGIN = 5.0
_MARK_GAP = 0.5

Line = tuple[float, float, float, float]


class Place(Struct):
    side: int
    x: float  # Of the card's centre.
    y: float
    turn: int  # Degrees clockwise.


class Page(Struct):
    places: list[Place]
    caption: str
    lines_under: list[Line] = []
    lines_over: list[Line] = []


class Layout:
    """The grid that holds most cards. The paper stays upright, and cards lie sideways if more then fit."""

    def __init__(self, paper: str, bleed: float) -> None:
        self.width, self.height = PAPERS[paper]
        self.bleed = bleed
        upright, sideways = (CARD_WIDTH, CARD_HEIGHT), (CARD_HEIGHT, CARD_WIDTH)
        self._card = max(upright, sideways, key=lambda card: len(self._centres(card)))
        self._turn = 0 if self._card == upright else 90
        self._slots = self._centres(self._card)
        # The blank paper beside and beneath the grid.
        self.margins = [
            centre - size / 2 - bleed for centre, size in zip(self._slots[0], self._card, strict=True)
        ]

    def pages(self, cards: Sequence[tuple[int, int]], flip: str | None) -> list[Page]:
        """Each card is its front and its back. With `flip`, the edge that a sheet turns on, backs follow."""
        pages = []
        starts = range(0, len(cards), len(self._slots))
        for number, start in enumerate(starts, 1):
            placed = list(zip(cards[start : start + len(self._slots)], self._slots, strict=False))
            fronts = [Place(front, x, y, self._turn) for (front, _), (x, y) in placed]
            caption = f"Sheet {number} of {len(starts)}"
            pages.append(Page(fronts, caption, self._guides(fronts), self._marks(fronts)))
            if flip:
                # Backs have no lines: printers drift, and a line off its mark would mislead.
                backs = [self._behind(back, x, y, flip) for (_, back), (x, y) in placed]
                pages.append(Page(backs, f"{caption}, backs"))
        return pages

    def _behind(self, side: int, x: float, y: float, flip: str) -> Place:
        if flip == "long":
            return Place(side, self.width - x, y, -self._turn % 360)
        return Place(side, x, self.height - y, (180 - self._turn) % 360)

    def _centres(self, card: tuple[float, float]) -> list[tuple[float, float]]:
        def along(paper: float, size: float) -> list[float]:
            step = size + 2 * self.bleed
            count = int((paper - 2 * _MARGIN) // step)
            return [paper / 2 + step * (at - (count - 1) / 2) for at in range(count)]

        return [(x, y) for y in along(self.height, card[1]) for x in along(self.width, card[0])]

    def _edges(self, place: Place) -> tuple[float, float, float, float]:
        across, down = self._card[0] / 2, self._card[1] / 2
        left, top, right, bottom = place.x - across, place.y - down, place.x + across, place.y + down
        return round(left, 3), round(top, 3), round(right, 3), round(bottom, 3)

    def _guides(self, places: list[Place]) -> list[Line]:
        """Each cut, run out into the margins for a ruler or a guillotine."""
        edges = [self._edges(place) for place in places]
        xs = sorted({x for left, _, right, _ in edges for x in (left, right)})
        ys = sorted({y for _, top, _, bottom in edges for y in (top, bottom)})
        reach = self.bleed + 3
        return [(x, ys[0] - reach, x, ys[-1] + reach) for x in xs] + [
            (xs[0] - reach, y, xs[-1] + reach, y) for y in ys
        ]

    def _marks(self, places: list[Place]) -> list[Line]:
        """Cards that touch have a line between them. With bleed, marks stay outside the card."""
        if not self.bleed:
            return self._guides(places)
        lines: list[Line] = []
        gap = min(_MARK_GAP, self.bleed / 2)
        for left, top, right, bottom in map(self._edges, places):
            for x, across in ((left, -1), (right, 1)):
                for y, down in ((top, -1), (bottom, 1)):
                    lines.append((x + across * gap, y, x + across * self.bleed, y))
                    lines.append((x, y + down * gap, x, y + down * self.bleed))
        return lines
