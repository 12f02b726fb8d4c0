"""The course of a game: the deal, what is legal at each step, and passing the turn."""

from typing import Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.games.vicious.cards.card_types import (
    CARDS,
    CATEGORIES,
    DUBIOUS_APPLE,
    FIRST_DISCOUNT,
    FIRST_SPECIALIST,
    FIRST_VICTORY,
    GREENHOUSE,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    TERRARIUM,
    WILD,
)
from potager.games.vicious.rules import card_effects, fern, payment, resupply
from potager.games.vicious.rules.board import (
    BUYING,
    GARDENING,
    NO_SEAT,
    OVER,
    PAYING,
    PLACING,
    RESUPPLYING,
    USING,
    Board,
    empty_board,
)
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.gardening import may, share_piles
from potager.games.vicious.rules.moves import (
    BUY,
    COMPOST_WILDS,
    DISCARD,
    DISCOUNT_WITH,
    END_TURN,
    PAY,
    PLANT,
    PUT,
    STOP,
    USE,
    move,
    verb_of,
    what_of,
    where_of,
)
from potager.games.vicious.rules.options import MAX_SEATS, Options
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    HAND,
    IN_PLAY,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    at,
)
from potager.games.vicious.rules.spendable import Spendable, pick_of
from potager.games.vicious.rules.targets import destinations, has_target, targets

MAX_ROUNDS: Final = 60


def _plantings(seat: i64, held: i64) -> list[i64]:
    return [move(PLANT, card, at(seat, card)) for card in range(CATEGORIES) if held >> card & 1]


# The commonest moves are listed once: for each seat and mix of categories in hand, and for each Specialist.
_MIXES: Final = 1 << CATEGORIES
_PLANTINGS: Final = [_plantings(seat, held) for seat in range(MAX_SEATS) for held in range(_MIXES)]
_DISCARDS: Final = [[move(DISCARD, card)] for card in range(FIRST_VICTORY)]


def deal(options: Options, seed: int) -> Board:
    board = empty_board(options, seed, seeded(seed))
    shuffle_in(board, options.counts)
    for seat in range(options.players):
        for deck in [PLANT_DECK] * 3 + [SPECIALIST_DECK] * 2:
            if board.can_draw(deck):
                board.draw(deck, at(seat, HAND))
    board.give_turn(board.chance.below(options.players) if options.first is None else options.first)
    if "head_start" in options.fern:
        fern.take_head_start(board)
    return board


def shuffle_in(board: Board, counts: list[i64]) -> None:
    """Shuffle this many of each card, and put them beneath their decks and the Victory piles."""
    # Victory Cards go first, so that the face-up ones don't depend on how many cards the hands hold.
    first, second = board.pile(FIRST_PILE), board.pile(FIRST_PILE + 1)
    for card in board.shuffled(counts, FIRST_VICTORY, CARDS):
        (first if len(first) <= len(second) else second).insert(0, card)
    share_piles(board)
    board.pile(PLANT_DECK)[:0] = board.shuffled(counts, 0, FIRST_SPECIALIST)
    board.pile(SPECIALIST_DECK)[:0] = board.shuffled(counts, FIRST_SPECIALIST, FIRST_VICTORY)


def legal_moves(board: Board) -> list[i64]:
    """The list may be shared, so it is not to be changed."""
    step = board.step
    if step == GARDENING:
        return _gardening_moves(board)
    if step == RESUPPLYING:
        return resupply.resupply_moves(board)
    if step in (BUYING, PAYING):
        return payment.payment_moves(board)
    if step == PLACING:
        return destinations(board, board.pile(IN_PLAY)[-1], board.origin)
    if step == USING:
        moves = targets(board, board.card)
        if board.card == LANDSCAPER and board.left == 1:
            moves.append(move(STOP))
        return moves
    return []


def _gardening_moves(board: Board) -> list[i64]:
    moves: list[i64] = []
    spendable = payment.spendable_now(board)
    _add_plantings(board, moves)
    _add_purchases(board, spendable, moves)
    _add_uses(board, spendable, moves)
    _add_endings(board, moves)
    return moves


def _add_plantings(board: Board, moves: list[i64]) -> None:
    if not board.garden.plants_held or not may(board, PLANTING):
        return
    _add_plantings_for(board, board.turn, moves)
    options = board.options
    if options.teams:
        for offset in range(options.teams, options.seats, options.teams):
            _add_plantings_for(board, (board.turn + offset) % options.seats, moves)


def _add_plantings_for(board: Board, seat: i64, moves: list[i64]) -> None:
    garden = board.garden
    moves.extend(_PLANTINGS[seat * _MIXES + garden.held % _MIXES])
    if garden.holds(WILD):
        for plot in board.gardens[seat].plots:
            if plot.plants:
                moves.append(move(PLANT, WILD, at(seat, plot.slot)))


def _add_purchases(board: Board, spendable: Spendable, moves: list[i64]) -> None:
    for place in range(FIRST_PILE, FIRST_PILE + 2):
        pile = board.pile(place)
        if pile and payment.can_buy(board, pile[-1], spendable):
            moves.append(move(BUY, pile[-1], place))


def _add_uses(board: Board, spendable: Spendable, moves: list[i64]) -> None:
    garden = board.garden
    card = garden.next_held(FIRST_SPECIALIST)
    while card < FIRST_DISCOUNT:
        if payment.can_use(board, card, spendable):
            moves.append(move(USE, card))
        card = garden.next_held(card + 1)
    for spot in garden.victory:
        if not spot.afflicted and _ability_is_ready(board, spot.slot, spendable):
            moves.append(move(USE, spot.slot))
    if _ability_is_ready(board, DUBIOUS_APPLE, spendable):
        moves.append(move(USE, DUBIOUS_APPLE))


def _ability_is_ready(board: Board, card: i64, spendable: Spendable) -> bool:
    if card == MANURE:
        return payment.can_use(board, card, spendable)
    if board.done >> card & 1:
        return False
    if card == TERRARIUM:
        return payment.can_use(board, card, spendable)
    if card in (GREENHOUSE, DUBIOUS_APPLE):
        return board.token != NO_SEAT and has_target(board, card)
    return card == MISTER_BUMBLES and has_target(board, card)


def _add_endings(board: Board, moves: list[i64]) -> None:
    garden = board.garden
    moves.append(move(END_TURN))
    card = garden.next_held(FIRST_SPECIALIST)
    while card < FIRST_VICTORY:
        moves.extend(_DISCARDS[card])
        card = garden.next_held(card + 1)
    if garden.held == 1 << WILD and not garden.plant_count():
        moves.append(move(COMPOST_WILDS))


def play(board: Board, packed: i64) -> None:
    """Make a move that is known to be legal."""
    verb, what, where = verb_of(packed), what_of(packed), where_of(packed)
    if board.step == RESUPPLYING:
        if verb == STOP:
            board.left = 0
        else:
            resupply.draw(board, what)
        _pass_turn_if_supplied(board)
    elif verb == PLANT:
        board.carry(what, board.hand, where)
        board.done |= PLANTING
        board.tell("{who} planted {cards}{in_target}.")
    elif verb == USE:
        card_effects.use(board, what)
    elif verb == BUY:
        board.step = BUYING
        board.card = what
        card_effects.settle_if_paid(board)
    elif verb == DISCOUNT_WITH:
        board.carry(what, board.hand, IN_PLAY)
        board.tell("{who} played {cards}.")
        card_effects.settle_if_paid(board)
    elif verb == PAY:
        board.paid.append(pick_of(what, where))
        card_effects.settle_if_paid(board)
    elif verb == PUT:
        card_effects.put(board, what, where)
    elif verb == STOP:
        card_effects.finish(board)
    elif board.step == USING:
        card_effects.act(board, verb, what, where)
    else:
        _end_gardening(board, verb, what)


def _end_gardening(board: Board, verb: i64, card: i64) -> None:
    if verb == DISCARD:
        board.carry(card, board.hand, RETIRED)
        board.tell("{who} discarded {cards}.")
    elif verb == COMPOST_WILDS:
        while board.garden.hand[WILD]:
            board.carry(WILD, board.hand, COMPOST)
        board.tell("{who} composted {cards}.")
    board.step = RESUPPLYING
    board.left = resupply.draws_due(board)
    _pass_turn_if_supplied(board)


def _pass_turn_if_supplied(board: Board) -> None:
    if not resupply.resupply_moves(board):
        _pass_turn(board)
        let_fern_play(board)


def let_fern_play(board: Board) -> None:
    """Fern decides nothing, so her turn never waits for a move."""
    if board.step != OVER and board.garden.is_fern:
        fern.take_turn(board)
        _pass_turn(board)


def _pass_turn(board: Board) -> None:
    board.garden.banned = 0
    board.done = 0
    board.left = 0
    board.origin = NOWHERE
    following = board.turn + 1 if board.turn + 1 < board.options.seats else 0
    out_of_time = board.token == NO_SEAT and board.turns_taken + 1 >= MAX_ROUNDS * board.options.seats
    if following == board.ends_at or out_of_time:
        board.step = OVER
        board.tell("The season is over.")
        return
    board.step = GARDENING
    board.give_turn(following)
    board.turns_taken += 1
    board.tell("{whose} turn")
