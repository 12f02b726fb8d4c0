"""Moves, as a verb and two small numbers packed into one, and their spellings."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import NAMES, WILD, is_plant
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.places import (
    RETIRED,
    back_name,
    in_garden,
    is_plot,
    is_victory_card,
    seat_of,
    slot_of,
)

PLANT: Final = 1  # card, Plot
BUY: Final = 2  # Victory Card, pile
USE: Final = 3  # card
END_TURN: Final = 4
DISCARD: Final = 5  # Specialist
COMPOST_WILDS: Final = 6
DISCOUNT_WITH: Final = 7  # Specialist
PAY: Final = 8  # card, Plot
TAKE: Final = 9  # card, place
PUT: Final = 10  # card, place
SWAP: Final = 11  # place, place
GIVE: Final = 12  # Plot or Victory Card, seat
STEAL: Final = 13  # deck, seat
BAN: Final = 14  # nothing, seat
DRAW: Final = 15  # deck
STOP: Final = 16


def move(verb: i64, what: i64 = 0, where: i64 = 0) -> i64:
    return verb << 20 | what << 10 | where


def verb_of(packed: i64) -> i64:
    return packed >> 20


def what_of(packed: i64) -> i64:
    return packed >> 10 & 1023


def where_of(packed: i64) -> i64:
    return packed & 1023


def spell(board: Board, packed: i64) -> str:
    """Gardeners are numbered from 1 here, as people count them."""
    verb, what, where = verb_of(packed), what_of(packed), where_of(packed)
    if verb == PLANT:
        teammate = "" if seat_of(where) == board.turn else f" for {seat_of(where) + 1}"
        return f"plant {_plant(what, where)}{teammate}"
    if verb == PAY:
        return f"pay {_plant(what, where)}"
    if verb == BUY:
        return f"buy {NAMES[what]}"
    if verb in (USE, DISCOUNT_WITH):
        return f"use {NAMES[what]}"
    if verb == DISCARD:
        return f"discard {NAMES[what]}"
    if verb == TAKE:
        if not in_garden(where):
            return f"take {NAMES[what]}"
        itself = what == slot_of(where)
        return f"take {NAMES[what]} from {seat_of(where) + 1 if itself else _spot(where)}"
    if verb == PUT:
        if where == RETIRED:
            return f"retire {NAMES[what]}"
        if is_plant(what):
            return f"give {NAMES[what]} to {seat_of(where) + 1}"
        return f"put {NAMES[what]} on {_spot(where)}"
    if verb == SWAP:
        return f"swap {_spot(what)} with {_spot(where)}"
    if verb == GIVE:
        return f"give {NAMES[slot_of(what)]} to {where + 1}"
    if verb == STEAL:
        return f"steal {back_name(what)} from {where + 1}"
    if verb == BAN:
        return f"ban {where + 1}"
    if verb == DRAW:
        return f"draw {back_name(what)}"
    if verb == COMPOST_WILDS:
        return "compost wilds"
    return "end turn" if verb == END_TURN else "stop"


def _plant(card: i64, plot: i64) -> str:
    return f"wild as {NAMES[slot_of(plot)]}" if card == WILD else NAMES[card]


def _spot(place: i64) -> str:
    assert is_plot(place) or is_victory_card(place)
    return f"{seat_of(place) + 1}'s {NAMES[slot_of(place)]}"
