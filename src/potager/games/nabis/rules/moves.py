"""A move is one integer: a verb, and what it acts on."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board, Permanent
from potager.sheets.names import Names

END_TURN: Final = 0
PASS: Final = 1
ATTACK: Final = 2  # With those declared.
NO_BLOCK: Final = 3
ACCEPT: Final = 4
DECLINE: Final = 5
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

_SPELLINGS: Final = (
    "end turn",
    "pass",
    "attack",
    "no block",
    "accept",
    "decline",
    "keep",
    "redraw",
    "choose opponent",
    "pay",
    "play",
    "compost",
    "take",
    "attack with",
    "block with",
    "use",
    "choose own",
    "choose enemy",
)


def move(verb: i64, index: i64, ability: i64 = 0, payment: i64 = 0) -> i64:
    return verb | payment << 5 | ability << 7 | index << 10


def verb_of(move: i64) -> i64:
    return move & 31


def payment_of(move: i64) -> i64:
    return move >> 5 & 3


def ability_of(move: i64) -> i64:
    return move >> 7 & 7


def index_of(move: i64) -> i64:
    return move >> 10


def permanent_of(board: Board, seat: i64, move: i64) -> Permanent:
    return board.player(1 - seat if verb_of(move) == CHOOSE_ENEMY else seat).garden[index_of(move)]


def cost_words(cost: list[int]) -> str:
    names = [*c.COLORS, "any"]
    return ", ".join([f"{amount} {names[color]}" for color, amount in enumerate(cost) if amount])


def used_abilities(card: c.Card) -> list[int]:
    return [number for number, ability in enumerate(card.abilities) if ability.is_used]


def spell(board: Board, seat: i64, move: i64) -> str:
    verb, index = verb_of(move), index_of(move)
    if verb < PAY:
        return _SPELLINGS[verb]
    if verb <= TAKE:
        return f"{_SPELLINGS[verb]} {c.COLORS[index] if verb == PAY else board.card(index).name}"
    permanent = permanent_of(board, seat, move)
    earlier = len(
        [each for each in board.players[permanent.seat].garden[:index] if each.number == permanent.number]
    )
    return spell_on(board.options.set.names, permanent.card, earlier, move)


def spell_on(names: Names, card: c.Card, earlier: int, move: i64) -> str:
    """A move on a card that grows after so many of its copies."""
    which, payment = 0, ""
    if verb_of(move) == USE:
        usable = used_abilities(card)
        payments = card.abilities[ability_of(move)].payments
        which = usable.index(ability_of(move)) + 1 if len(usable) > 1 else 0
        payment = cost_words(payments[payment_of(move)]) if len(payments) > 1 else ""
    return f"{_SPELLINGS[verb_of(move)]} {names.with_details(card.name, earlier, which, payment)}"
