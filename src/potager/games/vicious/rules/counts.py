"""What `if`, `per` and X can count."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import finding
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import PERIODS
from potager.model.abilities import Count, Frame
from potager.model.board import NO_SEAT
from potager.model.cards import NO_CARD
from potager.model.selectors import Selector

# A count's `what`.
CARDS: Final = 1
SPOTS: Final = 2
SETS: Final = 3
DEEDS: Final = 4  # `which` is the trigger, and `sign` the period.
GARDENERS: Final = 5
THAT_MUCH: Final = 6
COUNTERS: Final = 7
HAS_TOKEN: Final = 8
IS_LAST_ROUND: Final = 9
IT_FITS: Final = 10
ARE_LEVEL: Final = 11
LARGEST_SIZE: Final = 12
CATEGORIES_HELD: Final = 13
IN_EVERY_PLOT: Final = 14
SCORE: Final = 15
MAJORITIES: Final = 16
# These have another count as their part.
TESTED: Final = 17  # Against `at_least` and `at_most`.
HAS_EXACTLY: Final = 18
HAS_PARITY: Final = 19
CAPPED: Final = 20
HAS_MOST: Final = 21
HAS_FEWEST: Final = 22
HAS_SECOND_MOST: Final = 23
HAS_MORE: Final = 24  # Than `to`, or than a second part.
HAS_FEWER: Final = 25
HAS_AS_MANY: Final = 26


@final
class Tally(Count[Board]):
    recalls = True

    def __init__(self, query: Query) -> None:
        self.query: Final = query

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 1

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return count(board, frame, self.query, frame.seat)


def count(board: Board, frame: Frame, query: Query, seat: i64) -> i64:
    """For `seat`, whose things it counts unless the words say whose."""
    if query.what >= TESTED:
        found = _compared(board, frame, query, seat)
    else:
        whose = q.THEIR if query.whose == q.YOU else query.whose & q.SIDE
        seats = gardeners_meant(board, frame, query, "whose", whose, seat)
        if query.pooling == q.SUM or not query.whose & (q.CHOSEN | q.EACH):
            found = _counted(board, frame, query, seat, seats)
        else:
            found = _pooled(query, [_counted(board, frame, query, seat, [each]) for each in seats])
    return int(found == 0) if query.is_negated else found


def _pooled(query: Query, counts: list[int]) -> i64:
    if not counts:
        return 0
    return max(counts) if query.pooling == q.HIGHEST else min(counts)


def _counted(board: Board, frame: Frame, query: Query, seat: i64, seats: list[int]) -> i64:
    what = query.what
    if what == CARDS and query.pooling != q.SUM and query.pick & (q.CHOSEN | q.EACH):
        spots = finding.spots(board, frame, query, seats)
        return _pooled(query, [len(finding.in_spot(board, frame, query, place)) for place in spots])
    if what == CARDS:
        return len(finding.cards_meant(board, frame, query, seats))
    if what == SPOTS:
        return len(finding.spots(board, frame, query, seats))
    if what == SETS:
        return min([count(board, frame, part, seat) // part.number for part in query.parts])
    if what == DEEDS:
        return board.holdings(seat).deeds.get(PERIODS * query.which + query.sign, 0)
    if what == GARDENERS:
        return len(seats)
    if what == THAT_MUCH:
        return frame.amount
    if what == COUNTERS:
        return board.extras.counters.get(frame.card, 0)
    if what in (HAS_TOKEN, IS_LAST_ROUND):
        return int(board.token == seat if what == HAS_TOKEN else board.ends_at != NO_SEAT)
    if what == IT_FITS:
        card = frame.it_card
        return int(card != NO_CARD and finding.fits(board, query, card, p.NOWHERE, card))
    if what == CATEGORIES_HELD:
        return len({min(card, c.FURTHER) for card in board.gardens[seat].hand if c.is_plant(card)} - {c.WILD})
    if query.score is not None:
        return query.score(board, seat)
    sizes = [finding.size_of(board, plot) for plot in finding.plots_of(seat)]
    if what == MAJORITIES:
        gardens = [
            [finding.size_of(board, plot) for plot in finding.plots_of(each)] for each in range(board.seats)
        ]
        return len(
            [at for at, size in enumerate(sizes) if size and size == max([each[at] for each in gardens])]
        )
    if what == IN_EVERY_PLOT:
        return min(sizes[:CATEGORIES])
    return max(sizes) if what == LARGEST_SIZE else int(len({size for size in sizes if size}) == 1)


def _compared(board: Board, frame: Frame, query: Query, seat: i64) -> i64:
    what, part = query.what, query.parts[0]
    own = count(board, frame, part, seat)
    if what == TESTED:
        return int(query.at_least <= max(own, 0) <= query.at_most)
    if what in (HAS_EXACTLY, HAS_PARITY):
        return int((own if what == HAS_EXACTLY else own % 2) == query.number)
    if what == CAPPED:
        return min(own, query.number)
    if len(query.parts) > 1:
        others: list[int] = [count(board, frame, query.parts[1], seat)]
    else:
        seats = gardeners_meant(board, frame, query, "to", query.to & q.SIDE or q.OTHER, seat)
        others = [count(board, frame, part, each) for each in seats]
    if not others:
        return 0
    if what == HAS_AS_MANY:
        return int(own == others[0])
    if what == HAS_SECOND_MOST:
        return int(own > 0 and len({each for each in others if each > own}) == 1)
    if query.to & q.CHOSEN:  # Any one of them will do.
        return int(own > min(others) if what == HAS_MORE else own < max(others))
    if what in (HAS_MOST, HAS_MORE):
        return int(own > max(others) or (what == HAS_MOST and own == max(others) and own > 0))
    return int(own < min(others) or (what == HAS_FEWEST and own == min(others)))


def subjects(board: Board, frame: Frame, query: Query) -> list[int]:
    """Those who do what a step says."""
    return gardeners_meant(board, frame, query, "who", query.who, frame.seat)


def gardeners_meant(board: Board, frame: Frame, query: Query, role: str, who: i64, actor: i64) -> list[int]:
    """With the query's test or ranking, if that is about this role. All who tie are meant."""
    seats = finding.gardeners(board, frame, who, actor)
    test, rank = query.test, query.rank
    if query.narrowed != role:
        return seats
    if rank is not None:
        seats = _ranked(board, frame, query, rank, who & q.SIDE, seats)
    return seats if test is None else [seat for seat in seats if count(board, frame, test, seat)]


def _ranked(board: Board, frame: Frame, query: Query, rank: Query, side: i64, seats: list[int]) -> list[int]:
    if query.among_rivals:
        seats = [seat for seat in seats if not board.options.friendly(frame.seat, seat)]
    found: list[int] = [count(board, frame, rank, seat) for seat in seats]
    if side == q.MOST or side == q.FEWEST:
        best = max([1, *found]) if side == q.MOST else min(found, default=0)
        return [seat for seat, has in zip(seats, found, strict=True) if has == best]
    sign, yours = 1 if side == q.MORE else -1, count(board, frame, rank, frame.seat)
    return [seat for seat, has in zip(seats, found, strict=True) if sign * (has - yours) > 0]


def reads_hands(query: Query) -> bool:
    """Whether it counts what only a hand's holder can see."""
    return any(
        (each.zone == q.HAND and each.is_narrow) or each.what == CATEGORIES_HELD for each in query.inner()
    )


def host_of(seat: i64, slot: i64) -> i64:
    """A frame's `serial` is the place that its helper lies on, if any."""
    return p.NOWHERE if slot < 0 else p.at(seat, slot)
