"""Why a face-up card can't be touched now."""

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import legal
from potager.games.marvin.rules.board import CHOOSING, HAND, OPENING, ZONE, Board
from potager.games.marvin.rules.moves import payment_words
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.table import touches
from potager.games.marvin.table.row import Row


def reasons(board: Board, row: Row) -> dict[str, str]:
    """The client shows a reason only for a card that is in no choice."""
    found = {
        touches.in_zone(row.spot(index)): _why(board, slot, ZONE) for index, slot in enumerate(board.zone)
    }
    found |= {touches.in_hand(index): _why(board, slot, HAND) for index, slot in enumerate(board.player.hand)}
    return {thing: reason for thing, reason in found.items() if reason}


def _why(board: Board, slot: Slot, place: int) -> str:
    card = board.card(slot.card)
    if board.step == OPENING:
        return "Play your hand first."
    if board.step == CHOOSING:
        if place == ZONE and card.kind == c.GNOME:
            return "No ability touches the Gnome."
        return f"{board.card(board.frames[-1].card).name} can’t act on this." if place == ZONE else ""
    if place == ZONE and card.kind not in (c.EFFECT, c.STARTER):
        return _out_of_reach(board, slot)
    if card.has(c.USED) and board.home(slot.card) == place:
        return _unusable(board, slot)
    return "It acts by itself, and leaves when the turn ends." if place == ZONE else "It is already counted."


def _out_of_reach(board: Board, slot: Slot) -> str:
    kind = board.card(slot.card).kind
    purchase, combat = board.ledger.pools
    if kind == c.THREAT:
        return f"It takes {board.price(slot)} combat to beat, and you have {combat}."
    if kind == c.GNOME and not legal.has_gnome_honey(board):
        honey = board.honey(board.player.trophies)
        return f"The Gnome needs {board.options.gnome_requires} honey in your trophies, and you have {honey}."
    return f"It costs {board.price(slot)} purchase, and you have {purchase}."


def _unusable(board: Board, slot: Slot) -> str:
    purchase, combat = board.ledger.pools
    for number, ability in enumerate(board.card(slot.card).abilities):
        if ability.trigger == c.USED and slot.times_used(number) < ability.times:
            if not board.holds(ability.condition):
                return "Its condition is not met."
            if any(price[0] <= purchase and price[1] <= combat for price in ability.payments):
                return "Using it would do nothing now."
            prices = " or ".join(payment_words(price) for price in ability.payments)
            return f"It takes {prices}, and you have {purchase} purchase and {combat} combat."
    return "It has been used all it can be this turn."
