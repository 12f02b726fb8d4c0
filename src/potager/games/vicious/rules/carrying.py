"""Moves a card for an ability, wherever it lies, with what each gardener then knows."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules import effects, finding
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.gardening import claim_token, share_piles
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.model import memory
from potager.model.events import Common
from potager.model.zones import EVERYONE, topmost


def hand_for(board: Board, seat: i64, card: i64) -> i64:
    """Fern has no hand: she plants what she can, and discards the rest."""
    if not board.gardens[seat].is_fern:
        return at(seat, p.HAND)
    return finding.plot_for(seat, card) if c.is_plant(card) and card != c.WILD else discards_for(card)


def discards_for(card: i64) -> i64:
    return p.discards_of(p.deck_of(card))


def draw_for(board: Board, seat: i64, deck: i64) -> None:
    if board.gardens[seat].is_fern:
        card = board.draw_as(seat, deck, p.IN_PLAY, Common.CARDS_MOVED)
        board.move_card(card, p.IN_PLAY, hand_for(board, seat, card))
        board.emit(ViciousEvent.PUT_AWAY, seat)
    else:
        board.draw_as(seat, deck, at(seat, p.HAND), ViciousEvent.DREW)


def carry(board: Board, card: i64, source: i64, target: i64) -> None:
    """A Victory Card takes its markers to another garden, and leaves them behind if it goes to a pile."""
    if p.is_face_down(source):
        _lift_from(board, card, source)
    if p.is_victory_card(source) and slot_of(source) == card:
        _carry_won(board, source, target)
    elif p.is_hand(source) and (p.is_hand(target) or p.is_face_down(target)):
        effects.pass_unseen(board, card, seat_of(source), target)
    elif p.is_face_down(source):
        board.move_unseen(card, source, target)
    else:
        board.move_card(card, source, target)
    if p.is_face_down(target):
        board.extras.forget(target)
    if p.FIRST_PILE <= source <= p.SECOND_PILE or p.FIRST_PILE <= target <= p.SECOND_PILE:
        share_piles(board)


def _lift_from(board: Board, card: i64, pile: i64) -> None:
    """Those who knew less of the pile than was looked at can't tell what is now where."""
    is_looked_at = board.extras.looking_at == pile
    depth = board.extras.beneath if is_looked_at else topmost(board.pile(pile), card)
    for each in board.extras.holdings:
        if each.unseen.get(pile, 0) > depth:
            del each.unseen[pile]


def _carry_won(board: Board, place: i64, target: i64) -> None:
    if p.in_garden(target):
        board.hand_over(place, seat_of(target))
        return
    spot = board.spot(place)
    for marker in spot.cards():
        board.move_card(marker, place, p.RETIRED)
    board.gardens[seat_of(place)].victory.remove(spot)
    board.land(spot.slot, at(seat_of(place), p.VICTORY_ROW), target)


def after_gaining(board: Board, card: i64, target: i64) -> None:
    """What follows a card's arrival, once that has been told."""
    if board.card(card).is_victory and p.in_garden(target):
        claim_token(board, seat_of(target))
    elif card == c.POLLINATOR and p.is_spot(target) and board.spot(target).pestilence:
        board.move_card(c.PESTILENCE, target, p.RETIRED)
        board.emit(ViciousEvent.DISPLACED, seat_of(target))


def show_hand(board: Board, seat: i64, viewers: i64 = EVERYONE) -> None:
    garden = board.gardens[seat]
    for card in garden.hand:
        memory.forget(garden.seen, card, viewers)
    for card in garden.hand:
        memory.remember(garden.seen, card, viewers)


def shuffle(board: Board, pile: i64) -> None:
    board.chance.shuffle(board.pile(pile))
    board.extras.forget(pile)
