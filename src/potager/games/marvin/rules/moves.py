"""A move is one integer: its type, and what it acts on."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.board import DISCARD, HAND, PLACES, ZONE, Board, has_slots
from potager.games.marvin.rules.slot import Slot
from potager.model import stack
from potager.model.abilities import Ability
from potager.model.costs import Resources, cost_words
from potager.model.zones import Zone
from potager.sheets.names import Names

ACCEPT: Final = stack.ACCEPT
DECLINE: Final = stack.DECLINE
TEND: Final = 2
HEAL: Final = 3
END_TURN: Final = 4
KEEP: Final = 5
TURN_AWAY: Final = 6
STOP_REMOVING: Final = 7
BUY: Final = 8  # These two act on an index in the Zone.
BEAT: Final = 9
CHOOSE: Final = 10  # See `choice`.
REMOVE: Final = 11  # On a card.
USE_IN_ZONE: Final = 12  # These two on an index, an ability and one of its costs.
USE_IN_HAND: Final = 13

# The moves that act on nothing, in the order of their actions.
PLAIN: Final = {
    TEND: "tend",
    HEAL: "heal",
    END_TURN: "end turn",
    ACCEPT: "accept",
    DECLINE: "decline",
    KEEP: "keep",
    TURN_AWAY: "turn away",
    STOP_REMOVING: "stop removing",
}
_ON_A_CARD: Final = {BUY: "buy", BEAT: "beat", CHOOSE: "choose", USE_IN_ZONE: "use", USE_IN_HAND: "use"}
_FIRST_PLACES: Final = 4  # A choice names these in the bits of a cost.


def move(type: i64, index: i64, ability: i64 = 0, cost: i64 = 0) -> int:
    # Most moves come out below 257, and Python keeps those numbers ready made.
    return type | index << 4 | cost << 27 | ability << 29


def choice(place: Zone, owner: i64, index: i64) -> int:
    """Of a face-up card by its index, or of one in a pile, where copies are alike, by its number."""
    code = PLACES.index(place)
    if code >= _FIRST_PLACES:
        return there(place, move(CHOOSE, index, 0 if place.is_shared else owner))
    return move(CHOOSE, index) if place is ZONE else move(CHOOSE, index, owner, code)


def there(place: Zone, move: i64) -> int:
    """The same move on a card in a further place. Unless it is a use, its ability is that place's owner."""
    return move | PLACES.index(place) << 32


def is_elsewhere(move: i64) -> bool:
    return move >> 32 & 15 != 0


def with_index(move: i64, index: i64) -> int:
    return move + (index - index_of(move) << 4)


def type_of(move: i64) -> i64:
    return move & 15


def index_of(move: i64) -> i64:
    return move >> 4 & 0x7F_FFFF


def cost_of(move: i64) -> i64:
    return move >> 27 & 3


def ability_of(move: i64) -> i64:
    return move >> 29 & 7


def place_of(move: i64) -> Zone:
    """Where the card lies that it acts on."""
    if is_elsewhere(move):
        return PLACES[move >> 32 & 15]
    if type_of(move) == CHOOSE:
        return PLACES[cost_of(move)]
    return HAND if type_of(move) == USE_IN_HAND else DISCARD if type_of(move) == REMOVE else ZONE


def owner_of(board: Board, move: i64) -> i64:
    """Of that place. The Zone counts as the active player's."""
    is_stated = type_of(move) in (CHOOSE, BEAT) and not place_of(move).is_shared
    return ability_of(move) if is_stated else board.turn


def is_on_a_slot(move: i64) -> bool:
    return type_of(move) >= BUY and has_slots(place_of(move))


def slots_of(board: Board, move: i64) -> list[Slot]:
    return board.slots_in(place_of(move), owner_of(board, move))


def slot_of(board: Board, move: i64) -> Slot:
    """For a card in a pile, the one that all its copies share."""
    return (
        slots_of(board, move)[index_of(move)] if is_on_a_slot(move) else board.options.slots[index_of(move)]
    )


def card_of(board: Board, move: i64) -> c.Card:
    return slot_of(board, move).card


def ability_used(board: Board, move: i64) -> Ability:
    return board.slots(place_of(move))[index_of(move)].card.abilities[ability_of(move)]


def earlier_copies(board: Board, move: i64) -> int:
    """Of its card, in the Zone or the hand."""
    if not is_on_a_slot(move):
        return 0
    slots, index = slots_of(board, move), index_of(move)
    return len([slot for slot in slots[:index] if slot.number == slots[index].number])


def price_words(cost: Resources) -> str:
    return cost_words(cost.as_list(), (*c.POOLS, "action" if cost.third == 1 else "actions"), " and ")


def spell(board: Board, move: int) -> str:
    if move in PLAIN:
        return PLAIN[move]
    if stack.is_option(move):
        return stack.option_spelling(move)
    owner = owner_of(board, move)
    whose = "" if owner == board.to_move or place_of(move).is_shared else str(owner + 1)
    return spell_on(board.names, card_of(board, move), earlier_copies(board, move), move, whose)


def spell_on(names: Names, card: c.Card, earlier: int, move: int, whose: str = "") -> str:
    """A move on a card that lies after so many of its copies. `whose` is its owner, unless that is moving."""
    type, which, price = type_of(move), 0, ""
    if type == REMOVE:
        return f"remove {card.name}"
    if type >= USE_IN_ZONE:
        ability = card.abilities[ability_of(move)]
        which = card.used_abilities.index(ability) + 1 if len(card.used_abilities) > 1 else 0
        price = price_words(ability.costs[cost_of(move)]) if len(ability.costs) > 1 else ""
    spelt = f"{_ON_A_CARD[type]} {names.with_details(card.name, earlier, which, price)}"
    if is_elsewhere(move) or (type == CHOOSE and place_of(move) is not ZONE):
        return f"{spelt} from {place_of(move).name}{whose and ' of '}{whose}"
    return spelt
