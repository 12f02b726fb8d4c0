"""What each Specialist and Victory Card ability can act on. A card with no target can't be used (V12)."""

from potager.games.vicious.board import NO_SEAT, Board
from potager.games.vicious.cards import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    DUBIOUS_APPLE,
    GREENHOUSE,
    HAREMAN,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    WEEDLEDEE,
    WEEDLEDUM,
    WORMSWORTH,
    is_plant,
)
from potager.games.vicious.gardening import ban_of, can_place
from potager.games.vicious.moves import BAN, DRAW, GIVE, PUT, STEAL, SWAP, TAKE, move
from potager.games.vicious.places import (
    COMPOST,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    at,
    is_plot,
    seat_of,
    slot_of,
)


def targets(board: Board, card: int) -> list[int]:
    """The moves that choose what `card` does next."""
    if card <= BIRD_BATH:
        return destinations(board, card, NOWHERE)
    if card == BEEBEARD:
        return _beebeard(board)
    if card == BOTANIST:
        return _any_card_of(board, RETIRED)
    if card == WORMSWORTH:
        return _any_card_of(board, COMPOST)
    if card == CURMUDGEON:
        return _curmudgeon(board)
    if card == HAREMAN:
        return _hareman(board)
    if card == LANDSCAPER:
        return _landscaper(board)
    if card == MOTHER_NATURE:
        return _mother_nature(board)
    if card in (WEEDLEDEE, WEEDLEDUM):
        return [
            move(BAN, 0, seat) for seat in _others(board) if not board.gardens[seat].banned & ban_of(card)
        ]
    if card == MISTER_BUMBLES:
        return _mister_bumbles(board)
    if card == MANURE:
        return [move(TAKE, slot_of(place), place) for place in _unpollinated_victory_cards(board)]
    if card == GREENHOUSE:
        return [move(SWAP, at(board.turn, card), place) for place in _unpollinated_victory_cards(board)]
    if card == DUBIOUS_APPLE:
        return _dubious_apple(board)
    return []


def destinations(board: Board, card: int, origin: int) -> list[int]:
    """Where a card can go that was lifted from `origin`, or that comes from a hand if that is NOWHERE."""
    if is_plant(card):
        plots = [at(seat, card) for seat in range(board.options.seats)]
        return [move(PUT, card, plot) for plot in plots if plot != origin and board.is_open(plot)]
    moves = [
        move(PUT, card, spot) for spot in board.spots() if spot != origin and can_place(board, card, spot)
    ]
    if card != BIRD_BATH and origin != NOWHERE:
        moves.append(move(PUT, card, RETIRED))
    return moves


def _others(board: Board) -> list[int]:
    return [seat for seat in range(board.options.seats) if seat != board.turn]


def _any_card_of(board: Board, pile: int) -> list[int]:
    return [move(TAKE, card, pile) for card in sorted(set(board.pile(pile)))]


def _beebeard(board: Board) -> list[int]:
    moves: list[int] = []
    for place in board.spots():
        spot = board.spot(place)
        if spot.pollinators:
            moves.append(move(TAKE, POLLINATOR, place))
        if spot.pestilence:
            moves.append(move(TAKE, PESTILENCE, place))
    return moves


def _curmudgeon(board: Board) -> list[int]:
    decks = [PLANT_DECK, SPECIALIST_DECK]
    if board.options.solo:
        return [move(DRAW, deck) for deck in decks if board.can_draw(deck)]
    return [
        move(STEAL, deck, seat)
        for seat in _others(board)
        for deck in decks
        if board.gardens[seat].backs(deck)
    ]


def _hareman(board: Board) -> list[int]:
    cards = [place for place in board.spots() if not is_plot(place) and board.is_open(place)]
    moves = [move(SWAP, one, other) for one in cards for other in cards if seat_of(one) < seat_of(other)]
    for place in cards:
        if board.is_friendly(place):
            for seat in range(board.options.seats):
                if seat != seat_of(place) and board.options.friendly(seat, board.turn):
                    moves.append(move(GIVE, place, seat))
    return moves


def _landscaper(board: Board) -> list[int]:
    """After the first move, `board.origin` is the Plot that holds a Plant which can't move again."""
    moves: list[int] = []
    for place in board.spots():
        if not is_plot(place) or board.is_protected(place):
            continue
        plot = board.spot(place)
        if plot.plants > (1 if place == board.origin else 0) and destinations(board, plot.slot, place):
            moves.append(move(TAKE, plot.slot, place))
        if plot.bird_bath and board.origin == NOWHERE and destinations(board, BIRD_BATH, place):
            moves.append(move(TAKE, BIRD_BATH, place))
    return moves


def _mother_nature(board: Board) -> list[int]:
    plots = [place for place in board.spots() if is_plot(place) and board.is_open(place)]
    return [
        move(SWAP, one, other)
        for one in plots
        for other in plots
        if one < other and slot_of(one) == slot_of(other)
    ]


def _mister_bumbles(board: Board) -> list[int]:
    """A trade within one category would change nothing, so it is not offered."""
    moves: list[int] = []
    for mine in board.garden.plots:
        if not mine.plants or not board.garden.can_harvest(mine):
            continue
        for seat in _others(board):
            if not board.is_open(at(seat, mine.slot)):
                continue
            for category in range(CATEGORIES):
                theirs = at(seat, category)
                if category != mine.slot and board.spot(theirs).plants and not board.is_protected(theirs):
                    moves.append(move(SWAP, at(board.turn, mine.slot), theirs))
    return moves


def _unpollinated_victory_cards(board: Board) -> list[int]:
    return [
        at(seat, card.slot)
        for seat in _others(board)
        for card in board.gardens[seat].victory
        if not card.pollinated
    ]


def apple_owner(board: Board) -> int:
    """The other gardener whose Dubious Apple can be taken (V25), if any."""
    for seat in _others(board):
        if board.gardens[seat].has_unafflicted(DUBIOUS_APPLE) and board.is_open(at(seat, DUBIOUS_APPLE)):
            return seat
    return NO_SEAT


def _dubious_apple(board: Board) -> list[int]:
    owner = apple_owner(board)
    if owner == NO_SEAT:
        return []
    return [move(GIVE, at(board.turn, plot.slot), owner) for plot in board.garden.plots if plot.plants]
