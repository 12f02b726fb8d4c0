"""A move is one integer: its type, and what it acts on."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board, Permanent
from potager.model import costs, stack
from potager.model.abilities import Ability
from potager.model.stack import ACCEPT, DECLINE
from potager.sheets.names import Names

END_TURN: Final = 2
PASS: Final = 3
ATTACK: Final = 4  # With those declared.
NO_BLOCK: Final = 5
KEEP: Final = 6
REDRAW: Final = 7
CHOOSE_OPPONENT: Final = 8
PAY: Final = 9  # A colour.
PLAY: Final = 10  # These three act on a card.
COMPOST: Final = 11
TAKE: Final = 12
ATTACK_WITH: Final = 13  # The rest act on a place in a Garden: the mover's own, but for the last.
BLOCK_WITH: Final = 14
USE: Final = 15
CHOOSE_OWN: Final = 16
CHOOSE_ENEMY: Final = 17
# Only some sets have these.
PAY_WITH: Final = 18  # A place in the mover's Garden.
TAKE_ENEMY: Final = 19  # These act on a card: in the opponent's Compost or hand,
PUT_BACK: Final = 20  # or among those looked at.
PUT_AWAY: Final = 21
USE_IN_HAND: Final = 22  # These act on a card too.
USE_IN_COMPOST: Final = 23
_X_SHIFT: Final = 36

# In the order in which learning programs number them.
SPELLINGS: Final = {
    END_TURN: "end turn",
    PASS: "pass",
    ATTACK: "attack",
    NO_BLOCK: "no block",
    ACCEPT: "accept",
    DECLINE: "decline",
    KEEP: "keep",
    REDRAW: "redraw",
    CHOOSE_OPPONENT: "choose opponent",
    PAY: "pay",
    PLAY: "play",
    COMPOST: "compost",
    TAKE: "take",
    ATTACK_WITH: "attack with",
    BLOCK_WITH: "block with",
    USE: "use",
    CHOOSE_OWN: "choose own",
    CHOOSE_ENEMY: "choose enemy",
    PAY_WITH: "pay with",
    TAKE_ENEMY: "pick enemy",
    PUT_BACK: "put back",
    PUT_AWAY: "put away",
    USE_IN_HAND: "discard and use",
    USE_IN_COMPOST: "unearth",
}


def move(move_type: i64, index: i64, ability: i64 = 0, payment: i64 = 0) -> i64:
    return move_type | payment << 5 | ability << 7 | index << 10


def type_of(move: i64) -> i64:
    return move & 31


def payment_of(move: i64) -> i64:
    return move >> 5 & 3


def ability_of(move: i64) -> i64:
    return move >> 7 & 7


def index_of(move: i64) -> i64:
    return move >> 10 & (1 << _X_SHIFT - 10) - 1


def with_x(move: i64, x: i64) -> i64:
    return move | x << _X_SHIFT


def x_of(move: i64) -> i64:
    return move >> _X_SHIFT


def kicked(card: i64) -> i64:
    """The move that plays a card and pays its kicker."""
    return with_x(move(PLAY, card, 0, 1), 1)


def is_kicked(move: i64) -> bool:
    return type_of(move) == PLAY and payment_of(move) == 1


def ability_used(board: Board, seat: i64, move: i64) -> Ability | None:
    """If it is a move that uses one."""
    if type_of(move) == USE:
        return permanent_of(board, seat, move).card.abilities[ability_of(move)]
    if type_of(move) == USE_IN_HAND:
        return board.card(index_of(move)).from_hand
    return board.card(index_of(move)).from_compost if type_of(move) == USE_IN_COMPOST else None


def x_words(move: i64) -> str:
    """To begin its spelling."""
    if is_kicked(move):
        return "kick and "
    return f"X={x_of(move)} " if x_of(move) else ""


def permanent_of(board: Board, seat: i64, move: i64) -> Permanent:
    return board.player(1 - seat if type_of(move) == CHOOSE_ENEMY else seat).garden[index_of(move)]


def by_card(move_type: i64, cards: list[int]) -> list[int]:
    """One move for each of these cards, however many copies there are."""
    moves: list[int] = []
    for card in cards:
        add_in_order(moves, move(move_type, card))
    return moves


def add_in_order(moves: list[int], new: i64) -> None:
    """Unless it is there already."""
    at: i64 = len(moves)
    while at > 0:
        earlier: i64 = moves[at - 1]
        if earlier == new:
            return
        if earlier < new:
            break
        at -= 1
    if at == len(moves):
        moves.append(new)  # Compiled, this is much the quicker.
    else:
        moves.insert(at, new)


def cost_words(cost: list[int]) -> str:
    return costs.cost_words(cost, c.COLORS)


def spell(board: Board, seat: i64, move: i64) -> str:
    move_type, index = type_of(move), index_of(move)
    if move_type < PAY:
        return stack.option_spelling(move) if stack.is_option(move) else SPELLINGS[move_type]
    if move_type <= TAKE or move_type >= TAKE_ENEMY:
        what = c.COLORS[index] if move_type == PAY else board.card(index).name
        return f"{x_words(move)}{SPELLINGS[move_type]} {what}"
    permanent = permanent_of(board, seat, move)
    earlier = len(
        [each for each in board.players[permanent.seat].garden[:index] if each.number == permanent.number]
    )
    return spell_on(board.options.set.names, permanent.card, earlier, move)


def spell_on(names: Names, card: c.Card, earlier: int, move: i64) -> str:
    """A move on a card that grows after so many of its copies."""
    which, payment = 0, ""
    if type_of(move) == USE:
        usable, ability = card.used_abilities, card.abilities[ability_of(move)]
        which = usable.index(ability) + 1 if len(usable) > 1 else 0
        payment = cost_words(ability.costs[payment_of(move)].as_list()) if len(ability.costs) > 1 else ""
    return (
        f"{x_words(move)}{SPELLINGS[type_of(move)]} {names.with_details(card.name, earlier, which, payment)}"
    )
