"""A move is one integer: a verb, and what it acts on."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.sheets.names import Names

TEND: Final = 0
HEAL: Final = 1
END_TURN: Final = 2
ACCEPT: Final = 3
DECLINE: Final = 4
KEEP: Final = 5
TURN_AWAY: Final = 6
STOP_REMOVING: Final = 7
BUY: Final = 8  # These three act on a place in the Zone.
BEAT: Final = 9
CHOOSE: Final = 10
REMOVE: Final = 11  # On a card.
USE_IN_ZONE: Final = 12  # These two on a place, an ability and a way to pay.
USE_IN_HAND: Final = 13

_SPELLINGS: Final = (
    "tend",
    "heal",
    "end turn",
    "accept",
    "decline",
    "keep",
    "turn away",
    "stop removing",
    "buy",
    "beat",
    "choose",
    "remove",
    "use",
    "use",
)


def move(verb: i64, index: i64, ability: i64 = 0, payment: i64 = 0) -> int:
    # Most moves come out below 257, and Python keeps those numbers ready made.
    return verb | index << 4 | payment << 27 | ability << 29


def verb_of(move: i64) -> i64:
    return move & 15


def payment_of(move: i64) -> i64:
    return move >> 27 & 3


def ability_of(move: i64) -> i64:
    return move >> 29


def index_of(move: i64) -> i64:
    return move >> 4 & 0x7F_FFFF


def place_of(move: i64) -> i64:
    return HAND if verb_of(move) == USE_IN_HAND else ZONE


def payment_words(payment: tuple[int, int]) -> str:
    amounts = [payment[0], payment[1]]
    return " and ".join([f"{amount} {c.POOLS[pool]}" for pool, amount in enumerate(amounts) if amount])


def used_abilities(card: c.Card) -> list[int]:
    return [number for number, ability in enumerate(card.abilities) if ability.trigger == c.USED]


def spell(board: Board, move: int) -> str:
    verb, index = verb_of(move), index_of(move)
    if verb < BUY:
        return _SPELLINGS[verb]
    if verb == REMOVE:
        return f"remove {board.card(index).name}"
    slots = board.slots(place_of(move))
    earlier = len([slot for slot in slots[:index] if slot.card == slots[index].card])
    return spell_on(board.options.set.names, board.card(slots[index].card), earlier, move)


def spell_on(names: Names, card: c.Card, earlier: int, move: int) -> str:
    """A move on a card that lies after so many of its copies."""
    which, payment = 0, ""
    if verb_of(move) >= USE_IN_ZONE:
        usable = used_abilities(card)
        payments = card.abilities[ability_of(move)].payments
        which = usable.index(ability_of(move)) + 1 if len(usable) > 1 else 0
        payment = payment_words(payments[payment_of(move)]) if len(payments) > 1 else ""
    return f"{_SPELLINGS[verb_of(move)]} {names.with_details(card.name, earlier, which, payment)}"
