"""The moments at which a card's words after `manual:` are offered, to be played by hand."""

from typing import Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import Happening
from potager.games.vicious.rules.lasting import working
from potager.model.by_hand_state import BLANK

_WHEN_YOU: Final = r"\b(when|whenever|each time|after|if) you "
_WHILE_OUT: Final = {
    t.TURN_START: r"\b(start|beginning) of (your|each of your|each|every) turn",
    t.TURN_END: r"\bat (the )?end of (your|each of your|each|every) turn",
    t.ON_PLANT: _WHEN_YOU + r"plant\b",
    t.ON_HARVEST: _WHEN_YOU + r"harvest\b",
}
_SCORING: Final = r"\b(scores?|worth|end of (the )?(season|game)|(season|game)['’]s end)\b"


def hear(board: Board, happening: Happening) -> None:
    """Fern treats the words as blank, but the gardener who plays her carries out an event that she draws."""
    if board.by_hand is BLANK:
        return
    trigger, seat = happening.trigger, happening.seat
    is_fern = board.gardens[seat].is_fern
    if trigger is t.ON_DRAWN:
        board.offer_by_hand(0 if is_fern else seat, board.card(happening.cards[0]))
    if is_fern:
        return
    if trigger in (t.ON_SPECIALIST, t.ON_WIN, t.ON_PLANT) and happening.cards[0] > c.WILD:
        board.offer_by_hand(seat, board.card(happening.cards[0]))
    if trigger in _WHILE_OUT:
        for number, _ in working(board, seat):
            if board.card(number).speaks_of(_WHILE_OUT[trigger]):
                board.offer_by_hand(seat, board.card(number))


def in_garden(board: Board, seat: int) -> list[int]:
    """One of each card whose words may be at work for this gardener."""
    holdings, garden = board.holdings(seat), board.gardens[seat]
    plants = [card for plot in garden.plots for card in plot.cards() if c.is_plant(card)] + holdings.further
    return sorted({*[number for number, _ in working(board, seat)], *plants, *holdings.goals})


def offer_scoring(board: Board) -> bool:
    """The season is ending. Returns whether anybody has points to add by hand first."""
    for seat in range(board.options.players) if board.has_effects else range(0):
        for card in [board.card(number) for number in in_garden(board, seat)]:
            if card.kind == c.GOAL or card.speaks_of(_SCORING):
                board.offer_by_hand(seat, card)
    return len(board.by_hand.due) > 0
