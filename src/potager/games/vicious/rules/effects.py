"""What each type of move does for a card, unless the card's class says otherwise. Fern uses these too."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import PLACING, USING, Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.gardening import claim_token
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.model import memory
from potager.model.abilities import Frame
from potager.model.events import Common
from potager.model.zones import EVERYONE, SPECTATOR


def take(board: Board, frame: Frame, card: i64, place: i64) -> None:
    """From a pile to the hand, or a Victory Card to the garden. Anything else is lifted, to be put down."""
    if not p.in_garden(place):
        board.move_card(card, place, board.hand)
        board.emit_own(ViciousEvent.TOOK)
    elif board.card(card).is_victory:
        take_victory_card(board, place)
    else:
        lift(board, frame, card, place)
        board.emit_own(Common.CARDS_MOVED)


def take_victory_card(board: Board, place: i64) -> None:
    board.note(t.ON_STEAL, board.turn, slot_of(place), place)
    board.hand_over(place, board.turn)
    board.emit_own(ViciousEvent.TOOK)
    claim_token(board, board.turn)


def lift(board: Board, frame: Frame, card: i64, place: i64) -> None:
    board.move_card(card, place, p.IN_PLAY)
    frame.it = place
    ask_where(board, frame)


def ask_where(board: Board, frame: Frame) -> None:
    """The last card in play is to go. That takes one more answer."""
    board.phase = PLACING
    frame.left += 1


def put(board: Board, frame: Frame, card: i64, place: i64) -> None:
    board.move_card(card, p.IN_PLAY, place)
    if frame.it == p.NOWHERE:
        board.emit_own(ViciousEvent.PLACED)
    else:
        board.emit_own(ViciousEvent.RETIRED if place == p.RETIRED else ViciousEvent.SET_DOWN, frame.it)
    if c.is_marker(card) and place != p.RETIRED:
        board.note(t.ON_MARK, board.turn, card, place)
    elif c.is_plant(card) and seat_of(place) == board.turn != seat_of(frame.it):
        board.note(t.ON_STEAL, board.turn, card, frame.it)
    frame.it = place
    board.phase = USING
    if place != p.RETIRED and displace_pestilence(board, card, place):
        ask_where(board, frame)


def displace_pestilence(board: Board, card: i64, place: i64) -> bool:
    """If `card` is a Pollinator that has just met Pestilence, put that Pestilence in play (V18)."""
    if card != c.POLLINATOR or not board.spot(place).pestilence:
        return False
    board.move_card(c.PESTILENCE, place, p.IN_PLAY)
    board.emit_own(ViciousEvent.DISPLACED)
    return True


def swap(board: Board, one: i64, other: i64) -> None:
    swap_as(board, board.turn, one, other)


def swap_as(board: Board, seat: i64, one: i64, other: i64) -> None:
    """Two Victory Cards, two whole Plots of one category, or a Plant each from Plots of different ones."""
    if p.is_victory_card(one):
        board.hand_over(one, seat_of(other))
        board.hand_over(other, seat_of(one))
        board.emit(ViciousEvent.SWAPPED_VICTORY_CARDS, seat)
        claim_token(board, seat_of(one))
        claim_token(board, seat_of(other))
    elif slot_of(one) == slot_of(other):
        going, coming = board.spot(one).cards(), board.spot(other).cards()
        for card in going:
            board.move_card(card, one, p.IN_PLAY)
        for card in coming:
            board.move_card(card, other, one)
        for card in going:
            board.move_card(card, p.IN_PLAY, other)
        board.point_at(other)
        board.emit(ViciousEvent.SWAPPED_PLOTS, seat)
    else:
        board.move_card(slot_of(one), one, at(seat_of(other), slot_of(one)))
        board.move_card(slot_of(other), other, at(seat_of(one), slot_of(other)))
        board.point_at(other)
        board.emit(ViciousEvent.TRADED_PLANTS, seat)


def give(board: Board, place: i64, seat: i64) -> None:
    """A Victory Card, or all the Plants of a Plot."""
    if p.is_victory_card(place):
        board.hand_over(place, seat)
        board.emit_own(ViciousEvent.MOVED)
        claim_token(board, seat)
        return
    for card in board.spot(place).cards():
        if c.is_plant(card):
            board.move_card(card, place, at(seat, slot_of(place)))
    board.emit_own(ViciousEvent.GAVE)


def steal(board: Board, deck: i64, seat: i64) -> None:
    """A card at random from those with this back. The other gardeners see only the back (V15)."""
    cards = [card for card in board.gardens[seat].hand if p.deck_of(card) == deck]
    card = cards[board.chance.below(len(cards))]
    pass_unseen(board, card, seat, board.hand)
    board.emit_own(ViciousEvent.STOLE)
    board.note(t.ON_STEAL, board.turn, card, at(seat, p.HAND))


def pass_unseen(board: Board, card: i64, seat: i64, target: i64) -> None:
    """From a hand to another, or to a deck."""
    victim = board.gardens[seat]
    cards = [each for each in victim.hand if p.deck_of(each) == p.deck_of(card)]
    witnesses: i64 = 1 << seat | (1 << seat_of(target) if p.is_hand(target) else 0)
    if victim.seen:
        for viewer in [*range(board.options.seats), SPECTATOR]:
            if memory.known(victim.seen, viewer).count(card) == len(cards):
                witnesses |= 1 << viewer  # They knew that no other card had this back.
        memory.forget(victim.seen, card, witnesses)
        for other in dict.fromkeys(cards):
            memory.forget(victim.seen, other, EVERYONE ^ witnesses)
    if p.is_hand(target):
        memory.remember(board.gardens[seat_of(target)].seen, card, witnesses)
    board.move_unseen(card, at(seat, p.HAND), target)


def ban(board: Board, card: i64, action: i64, seat: i64) -> None:
    board.gardens[seat].banned |= action
    event = ViciousEvent.PLANTING_BANNED if action == PLANTING else ViciousEvent.HARVESTING_BANNED
    board.emit_own(event, at(seat, p.HAND), card)
