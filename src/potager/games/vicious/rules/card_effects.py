"""Using a card, from its payment to the end of its effect."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    CURMUDGEON,
    DUBIOUS_APPLE,
    FIRST_VICTORY,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    MOTHER_NATURE,
    NO_CARD,
    TERRARIUM,
    WORMSWORTH,
    is_plant,
)
from potager.games.vicious.rules import memory
from potager.games.vicious.rules.board import BUYING, GARDENING, PAYING, PLACING, USING, Board
from potager.games.vicious.rules.fern_garden import lose_a_plant
from potager.games.vicious.rules.gardening import (
    ban,
    claim_token,
    displace_pestilence,
    swap_plots,
    swap_victory_cards,
    tidy,
    win_victory_card,
)
from potager.games.vicious.rules.moves import BAN, DRAW, GIVE, STEAL, SWAP, TAKE, where_of
from potager.games.vicious.rules.payment import cost_due, harvest
from potager.games.vicious.rules.places import (
    HAND,
    IN_PLAY,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    at,
    deck_of,
    in_garden,
    seat_of,
    slot_of,
)
from potager.games.vicious.rules.targets import destinations, has_target

TERRARIUM_DRAWS: Final = 3


def use(board: Board, card: i64) -> None:
    board.card = card
    if card < FIRST_VICTORY:
        board.carry(card, board.hand, IN_PLAY)
        # A marker is announced when it lands.
        board.tell("{who} played {cards}." if card > BIRD_BATH else "")
    else:
        board.done |= 1 << card
        board.tell("{who} used {card}.")
    if card < FIRST_VICTORY or card in (MANURE, TERRARIUM):
        board.step = PAYING
        settle_if_paid(board)
    else:
        board.step = USING


def settle_if_paid(board: Board) -> None:
    if len(board.paid) < cost_due(board).total:
        return
    harvest(board, board.paid)
    board.paid.clear()
    card = board.card
    if board.step == BUYING:
        win_victory_card(board, board.pile_of(card))
        finish(board)
    elif card == TERRARIUM:
        for _ in range(TERRARIUM_DRAWS):
            if board.can_draw(PLANT_DECK):
                board.draw(PLANT_DECK, board.hand)
        finish(board)
    elif card <= BIRD_BATH:
        board.step = PLACING
    else:
        board.step = USING
        board.left = 2 if card in (CURMUDGEON, LANDSCAPER, WORMSWORTH) else 1


def act(board: Board, verb: i64, what: i64, where: i64) -> None:
    """Carry out one of the moves from `targets`."""
    if verb == TAKE and in_garden(where) and board.card != MANURE:
        _lift(board, what, where)
        return
    if verb == TAKE and board.card == MANURE:
        board.hand_over(where, board.turn)
        board.tell("{who} took {cards} from {source}.")
        claim_token(board, board.turn)
    elif verb == TAKE:
        board.carry(what, where, board.hand)
        board.tell("{who} took {cards} from {source}.")
    elif verb == SWAP:
        _swap(board, what, where)
    elif verb == GIVE:
        _give(board, what, where)
    elif verb == STEAL:
        _steal(board, what, where)
    elif verb == DRAW:
        board.draw(what, board.hand)
    elif verb == BAN:
        ban(board, board.card, where)
    _go_on(board)


def put(board: Board, card: i64, place: i64) -> None:
    """Carry out one of the moves from `destinations`."""
    board.carry(card, IN_PLAY, place)
    if place == RETIRED:
        board.tell("{who} retired {cards} from {place}.", board.origin)
    elif board.origin == NOWHERE:
        board.tell("{who} put {cards} on {target}.")
    else:
        board.tell("{who} moved {cards} from {place} to {target}.", board.origin)
    board.origin = place
    if is_plant(card):
        _go_on(board)
    elif place == RETIRED or not displace_pestilence(board, card, place):
        finish(board)


def finish(board: Board) -> None:
    if board.card == CURMUDGEON and board.options.solo:
        lose_a_plant(board)
    tidy(board)
    in_play = board.pile(IN_PLAY)
    if in_play:
        while in_play:
            board.carry(in_play[0], IN_PLAY, RETIRED)
        board.tell("")
    board.step = GARDENING
    board.card = NO_CARD
    board.left = 0
    board.origin = NOWHERE


def _go_on(board: Board) -> None:
    board.left -= 1
    board.step = USING
    if board.left <= 0 or not has_target(board, board.card):
        finish(board)


def _lift(board: Board, card: i64, place: i64) -> None:
    board.carry(card, place, IN_PLAY)
    board.origin = place
    board.step = PLACING
    choices = destinations(board, card, place)
    if len(choices) == 1 and board.card == LANDSCAPER:
        put(board, card, where_of(choices[0]))
    else:
        board.tell("")


def _swap(board: Board, one: i64, other: i64) -> None:
    if board.card == MOTHER_NATURE:
        swap_plots(board, one, other)
    elif board.card == MISTER_BUMBLES:
        board.carry(slot_of(one), one, at(seat_of(other), slot_of(one)))
        board.carry(slot_of(other), other, at(seat_of(one), slot_of(other)))
        board.tell("{who} traded {first} for {last} from {place}.", other)
    else:
        swap_victory_cards(board, one, other)


def _give(board: Board, place: i64, seat: i64) -> None:
    if board.card != DUBIOUS_APPLE:
        board.hand_over(place, seat)
        board.tell("{who} moved {cards} from {source} to {target}.")
        claim_token(board, seat)
        return
    for card in board.spot(place).cards():
        if is_plant(card):
            board.carry(card, place, at(seat, slot_of(place)))
    board.tell("{who} gave {cards} to {target}.")
    board.hand_over(at(seat, DUBIOUS_APPLE), board.turn)
    board.tell("{who} took {cards} from {source}.")


def _steal(board: Board, deck: i64, seat: i64) -> None:
    victim = board.gardens[seat]
    cards = [card for card in victim.hand_cards() if deck_of(card) == deck]
    card = cards[board.chance.below(len(cards))]
    memory.note_theft(victim, board.garden, card, 1 << seat | 1 << board.turn)
    board.slip(card, at(seat, HAND), board.hand)
    board.tell("{who} stole {cards} from {source}.")
