"""The gardeners, Plots and cards that a query means, as things stand."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import NO_EVENTS, NO_TAKING
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.model.abilities import Frame
from potager.model.board import NO_SEAT
from potager.model.cards import NO_CARD

Found = list[tuple[int, int]]  # Cards, each with its place.


def gardeners(board: Board, frame: Frame, who: i64, actor: i64) -> list[int]:
    """Without those whom an event passes by."""
    seats = _named(board, frame, who, actor)
    if board.card(frame.card).kind != c.EVENT:
        return seats
    return [seat for seat in seats if not board.gardens[seat].granted & c.IGNORES_EVENTS]


def _named(board: Board, frame: Frame, who: i64, actor: i64) -> list[int]:
    """In turn order from the ability's owner. "Other", "left" and the like are as `actor` sees them."""
    side, seats = who & q.SIDE, board.options.seats
    if who & q.CHOSEN or side == q.THAT:
        return [] if frame.player == NO_SEAT else [frame.player]
    if side == q.YOU:
        return [frame.seat]
    if side == q.THEIR or side == q.UNSAID:
        return [actor]
    left, right = (actor + 1) % seats, (actor + seats - 1) % seats
    found: list[int] = []
    for offset in range(seats):
        seat = (frame.seat + offset) % seats
        if side == q.OTHER:
            is_meant = seat != actor
        elif side == q.RIVAL or side == q.FRIEND:
            is_meant = board.options.friendly(actor, seat) == (side == q.FRIEND)
        elif side == q.TEAMMATE:
            is_meant = seat != actor and board.options.friendly(actor, seat)
        elif q.LEFT <= side <= q.NEIGHBORS:
            is_meant = (seat == left and side != q.RIGHT) or (seat == right and side != q.LEFT)
        else:
            is_meant = True
        if is_meant:
            found.append(seat)
    return found


def size_of(board: Board, plot: i64) -> i64:
    if slot_of(plot) == p.FURTHER_PLOT:
        return len(board.holdings(seat_of(plot)).further)
    return board.spot(plot).size


def exists(board: Board, place: i64) -> bool:
    """Of a Plot or a Victory Card."""
    if p.is_victory_card(place):
        return any(won.slot == slot_of(place) for won in board.gardens[seat_of(place)].victory)
    return is_any_plot(place) and size_of(board, place) > 0


def is_any_plot(place: i64) -> bool:
    return p.is_plot(place) or slot_of(place) == p.FURTHER_PLOT


def plot_for(seat: i64, plant: i64) -> i64:
    return at(seat, plant if plant < CATEGORIES else p.FURTHER_PLOT)


def plots_of(seat: i64) -> list[int]:
    """Whether they exist or not, from left to right."""
    return [*[at(seat, category) for category in range(CATEGORIES)], at(seat, p.FURTHER_PLOT)]


def place_of_won(board: Board, card: i64) -> i64:
    for garden in board.gardens:
        for won in garden.victory:
            if won.slot == card:
                return at(garden.seat, card)
    return p.NOWHERE


def named_spot(board: Board, frame: Frame, query: Query) -> i64:
    """The one that "this" or "that" stands for. A Victory Card is followed to where it now is."""
    if query.pick == q.ITSELF:
        return place_of_won(board, frame.card) if board.card(frame.card).is_victory else frame.serial
    place = frame.serial if query.pick == q.HOST else frame.it
    return place_of_won(board, slot_of(place)) if p.is_victory_card(place) else place


def names_one(query: Query) -> bool:
    return q.IT <= query.pick <= q.ITSELF


def spots(board: Board, frame: Frame, query: Query, seats: list[int]) -> list[int]:
    """The Plots and Victory Cards of these gardeners that fit. Of equal Plots, the leftmost is largest."""
    if names_one(query):
        place = named_spot(board, frame, query)
        return [place] if exists(board, place) else []
    found: list[int] = []
    for seat in seats:
        own = plots_of(seat) if query.grounds != q.WON else []
        if query.grounds & q.WON:
            own += [at(seat, won.slot) for won in board.gardens[seat].victory]
        own = [place for place in own if exists(board, place) and spot_fits(board, frame, query, place)]
        if own and query.states & (q.LARGEST | q.SMALLEST):
            sign = -1 if query.states & q.LARGEST else 1
            sizes = [sign * size_of(board, place) for place in own]
            own = [own[sizes.index(min(sizes))]]
        found += own
    return found


def spot_fits(board: Board, frame: Frame, query: Query, place: i64) -> bool:
    slot = slot_of(place)
    is_further = slot == p.FURTHER_PLOT
    states = q.POLLINATED if not is_further and board.spot(place).pollinated else q.UNPOLLINATED
    states |= q.AFFLICTED if not is_further and board.spot(place).afflicted else q.UNAFFLICTED
    if is_any_plot(place):
        size = size_of(board, place)
        states |= q.ODD if size % 2 else q.EVEN
        if not query.least <= size <= query.most:
            return False
        if query.categories and not query.categories & (q.FURTHER if is_further else 1 << slot):
            return False
    elif query.is_other and slot == frame.card:
        return False
    return query.states & ~(states | q.LARGEST | q.SMALLEST) == 0


def fits(board: Board, query: Query, number: i64, place: i64, about: i64) -> bool:
    """In a Plot, a Wild Bloom is of its category. `about` is the card that gives "that category"."""
    card = board.card(number)
    sorts = card.sorts | (1 << slot_of(place) if number == c.WILD and p.is_plot(place) else 0)
    if query.of_that_category and (about == NO_CARD or not sorts & board.card(about).sorts & q.PLANTS):
        return False
    if query.is_it and number != about:
        return False
    if (query.tag and not card.has_tag(query.tag)) or (query.name and not card.is_named(query.name)):
        return False
    return sorts & query.sorts != 0 if query.sorts else card.kind != c.EVENT


def fitting(board: Board, frame: Frame, query: Query, cards: list[int], place: i64) -> Found:
    return [(card, place) for card in cards if fits(board, query, card, place, frame.it_card)]


def lying_on(board: Board, place: i64) -> list[int]:
    """The cards in a Plot, or a Victory Card with its markers."""
    if slot_of(place) == p.FURTHER_PLOT:
        return board.holdings(seat_of(place)).further.copy()
    cards = board.spot(place).cards()
    return [slot_of(place), *cards] if p.is_victory_card(place) else cards


def is_about_spots(query: Query) -> bool:
    return query.grounds != 0 or query.pick != q.UNSAID


def in_spot(board: Board, frame: Frame, query: Query, place: i64) -> Found:
    found = fitting(board, frame, query, lying_on(board, place), place)
    if not query.is_other or (frame.card, place) not in found:
        return found
    has_left = frame.ability.trigger is t.ON_COMPOSTED or frame.ability.trigger is t.ON_LOST
    if not c.is_plant(frame.card) or (place == frame.serial and not has_left):  # Its copies are others.
        found.remove((frame.card, place))
    return found


def in_gardens(board: Board, frame: Frame, query: Query, seats: list[int]) -> Found:
    found: Found = []
    if is_about_spots(query):
        for place in spots(board, frame, query, seats):
            found += in_spot(board, frame, query, place)
        return found
    for seat in seats:
        for place in plots_of(seat) + [at(seat, won.slot) for won in board.gardens[seat].victory]:
            if spot_fits(board, frame, query, place) or slot_of(place) == frame.card:
                found += in_spot(board, frame, query, place)
        helpers = [helper.card for helper in board.holdings(seat).helpers]
        if query.is_other and seat == frame.seat and frame.card in helpers:
            helpers.remove(frame.card)
        found += [] if query.states else fitting(board, frame, query, helpers, at(seat, p.HELPERS))
    return found


def pile_of(board: Board, zone: i64) -> i64:
    if zone == q.SEEN:
        return board.extras.looking_at
    if zone == q.COMPOST or zone == q.RETIRED:
        return p.COMPOST if zone == q.COMPOST else p.RETIRED
    return p.PLANT_DECK if zone == q.PLANT_DECK else p.SPECIALIST_DECK


def seen(board: Board) -> list[int]:
    """The cards that are being looked at, with the top one last."""
    extras = board.extras
    return [] if extras.looking_at == p.NOWHERE else board.pile(extras.looking_at)[extras.beneath :]


def cards_meant(board: Board, frame: Frame, query: Query, seats: list[int]) -> Found:
    if query.zone == q.GARDEN:
        return in_gardens(board, frame, query, seats)
    if query.zone == q.HAND:
        found: Found = []
        for seat in seats:
            found += fitting(board, frame, query, board.gardens[seat].hand, at(seat, p.HAND))
        return found
    pile = pile_of(board, query.zone)
    return fitting(board, frame, query, seen(board) if query.zone == q.SEEN else board.pile(pile), pile)


def is_open(board: Board, frame: Frame, place: i64, guard: i64) -> bool:
    """Whether this ability may do to a Plot or Victory Card what `guard` forbids."""
    seat = seat_of(place)
    is_spot = is_any_plot(place) or p.is_victory_card(place)
    if board.card(frame.card).kind == c.EVENT:
        return not (is_spot and board.guards(place) & NO_EVENTS)
    if board.options.friendly(frame.seat, seat):
        return True
    if not is_spot:
        return not (
            p.is_hand(place) and guard == NO_TAKING and board.gardens[seat].granted & c.HAND_PROTECTED
        )
    is_pollinated = slot_of(place) != p.FURTHER_PLOT and board.is_protected(place)
    return not is_pollinated and not board.guards(place) & guard
