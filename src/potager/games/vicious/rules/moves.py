"""A move is one integer: its type, and two things that it acts on. `spell` gives its text."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import back_name, in_garden, seat_of, slot_of
from potager.model.stack import ACCEPT, DECLINE, is_option, option_spelling

STOP: Final = DECLINE
END_TURN: Final = 2
COMPOST_WILDS: Final = 3
PLANT: Final = 4  # card, Plot
BUY: Final = 5  # Victory Card, pile
USE: Final = 6  # card
DISCARD: Final = 7  # Specialist
DISCOUNT_WITH: Final = 8  # Specialist
PAY: Final = 9  # card, Plot
# The rest answer what a card asks. effects.py says what each does.
TAKE: Final = 10  # card, place
PUT: Final = 11  # card, place
SWAP: Final = 12  # place, place
GIVE: Final = 13  # Plot or Victory Card, seat
STEAL: Final = 14  # deck, seat
BAN: Final = 15  # nothing, seat
DRAW: Final = 16  # deck
# These are for a sheet's cards.
USE_ABILITY: Final = 17  # card, and which ability of the copy that lies where
PICK: Final = 18  # card, place
CHOOSE: Final = 19  # Plot, Victory Card, garden or pile
NAME: Final = 20  # nothing, seat
_ABILITY_BITS: Final = 3

# In the order in which learning programs number them.
PLAIN: Final = {END_TURN: "end turn", STOP: "stop", COMPOST_WILDS: "compost wilds"}
ON_A_CARD: Final = {BUY: "buy", USE: "use", DISCOUNT_WITH: "use", DISCARD: "discard"}

_TYPE_BITS: Final = 5
_WHAT_BITS: Final = 16  # Room for the places of more cards than a sheet may have.


def move(move_type: i64, what: i64 = 0, where: i64 = 0) -> i64:
    return move_type | what << _TYPE_BITS | where << _TYPE_BITS + _WHAT_BITS


def type_of(move: i64) -> i64:
    return move & (1 << _TYPE_BITS) - 1


def what_of(move: i64) -> i64:
    return move >> _TYPE_BITS & (1 << _WHAT_BITS) - 1


def where_of(move: i64) -> i64:
    return move >> _TYPE_BITS + _WHAT_BITS


def ability_move(card: i64, ability: i64, host_slot: i64) -> i64:
    return move(USE_ABILITY, card, host_slot + 1 << _ABILITY_BITS | ability)


def ability_of(move: i64) -> i64:
    return where_of(move) & (1 << _ABILITY_BITS) - 1


def host_slot_of(move: i64) -> i64:
    return (where_of(move) >> _ABILITY_BITS) - 1


def spell(board: Board, move: i64) -> str:
    """Gardeners are numbered from 1 here, as people count them."""
    move_type, what, where, names = type_of(move), what_of(move), where_of(move), board.names.spelt
    if move_type == ACCEPT:
        return option_spelling(move) if is_option(move) else "yes"
    if move_type == USE_ABILITY:
        return ability_spelling(board.options, move)
    if move_type == PICK:
        return f"pick {names[what]} from {_place(board, where)}"
    if move_type in (CHOOSE, NAME):
        return f"choose {_place(board, what)}" if move_type == CHOOSE else f"choose {where + 1}"
    if move_type in (PLANT, PAY):
        card = f"wild as {names[slot_of(where)]}" if what == WILD else names[what]
        teammate = "" if seat_of(where) == board.turn else f" for {seat_of(where) + 1}"
        return f"{'plant' if move_type == PLANT else 'pay'} {card}{teammate}"
    if move_type in (TAKE, PUT):
        if not in_garden(where):
            return f"{'take' if move_type == TAKE else 'retire'} {names[what]}"
        if what == slot_of(where):  # A Plant and its own Plot, or a Victory Card itself.
            gardener = seat_of(where) + 1
            return (
                f"take {names[what]} from {gardener}"
                if move_type == TAKE
                else f"give {names[what]} to {gardener}"
            )
        spot = _spot(names, where)
        return f"take {names[what]} from {spot}" if move_type == TAKE else f"put {names[what]} on {spot}"
    if move_type == SWAP:
        return f"swap {_spot(names, what)} with {_spot(names, where)}"
    if move_type == GIVE:
        return f"give {names[slot_of(what)]} to {where + 1}"
    if move_type == STEAL:
        return f"steal {back_name(what)} from {where + 1}"
    if move_type == BAN:
        return f"ban {where + 1}"
    if move_type == DRAW:
        return f"draw {back_name(what)}"
    return PLAIN[move_type] if move_type in PLAIN else f"{ON_A_CARD[move_type]} {names[what]}"


def _spot(names: list[str], place: i64) -> str:
    return f"{seat_of(place) + 1}'s {names[slot_of(place)]}"


def ability_spelling(options: Options, move: i64) -> str:
    card, names, slot = options.cards[what_of(move)], options.set.names, host_slot_of(move)
    ability = ability_of(move) + 1 if len(card.used_abilities) > 1 else 0
    host = f"on {names.spelt[slot]}" if slot >= 0 else ""
    # A helper in the hand is played with "use".
    return f"{'use' if card.is_victory else 'work'} {names.with_details(card.name, 0, ability, host)}"


def _place(board: Board, place: i64) -> str:
    if p.is_spot(place):
        return _spot(board.names.spelt, place)
    if not in_garden(place):
        return (
            f"pile {place - p.FIRST_PILE + 1}"
            if place >= p.FIRST_PILE
            else board.path(place).replace("_", " ")
        )
    slot = slot_of(place)
    name = "garden" if slot == p.VICTORY_ROW else p.zone_of(place).name
    return (
        f"{seat_of(place) + 1}'s {board.options.set.further.casefold() if slot == p.FURTHER_PLOT else name}"
    )
