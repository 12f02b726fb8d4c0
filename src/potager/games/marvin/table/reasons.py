"""Why a card can't be touched now."""

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import legal
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import CHOOSING, HAND, OPENING, ZONE, Board
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import ChoosesCards
from potager.games.marvin.table import touches
from potager.games.marvin.table.row import Row
from potager.model.zones import Zone


def reasons(board: Board, row: Row) -> dict[str, str]:
    """The client shows a reason only for a card that is in no choice."""
    found = {
        touches.face_up(place, index, row): _why(board, slot, place)
        for place in (ZONE, HAND)
        for index, slot in enumerate(board.slots(place))
    }
    moves = legal.legal_moves(board) if board.phase is CHOOSING else []
    for place, owner in {(m.place_of(move), m.owner_of(board, move)) for move in moves}:
        if place is not ZONE and (place is not HAND or owner != board.turn):  # A pile is laid out.
            for card in map(board.card, set(board.cards_in(place, owner))):
                found[f"{touches.pile(board, place, owner)}:{card.name}"] = _not_offered(board, card)
    return {thing: reason for thing, reason in found.items() if reason}


def _why(board: Board, slot: Slot, place: Zone) -> str:
    card = slot.card
    if board.phase is OPENING:
        return "Play your hand first."
    if board.phase is CHOOSING:
        verb = board.frames[-1].step.verb
        is_in_question = place is ZONE or (isinstance(verb, ChoosesCards) and HAND in verb.places)
        return _not_offered(board, card) if is_in_question else ""
    if place is ZONE and card.kind not in (c.EFFECT, c.STARTER):
        return _out_of_reach(board, slot)
    if card.used_abilities and board.home(slot.number) is place:
        return _unusable(board, slot)
    return "It acts by itself, and leaves when the turn ends." if place is ZONE else "It is already counted."


def _not_offered(board: Board, card: c.Card) -> str:
    """To the ability that is asking for a card."""
    if card.kind == c.GNOME:
        return "No ability touches the Gnome."
    return f"{board.card(board.frames[-1].card).name} can’t act on this."


def _out_of_reach(board: Board, slot: Slot) -> str:
    kind = slot.card.kind
    purchase, combat = board.ledger.purchase, board.ledger.combat
    if kind == c.THREAT:
        return f"It takes {board.price(slot)} combat to beat, and you have {combat}."
    if kind == c.GNOME and not legal.has_gnome_honey(board):
        honey = board.honey(board.player.trophies)
        return f"The Gnome needs {board.options.gnome_requires} honey in your trophies, and you have {honey}."
    return f"It costs {board.price(slot)} purchase, and you have {purchase}."


def _unusable(board: Board, slot: Slot) -> str:
    purchase, combat = board.ledger.purchase, board.ledger.combat
    for ability in slot.card.used_abilities:
        if slot.has_uses_left(ability):
            if not board.holds(ability.condition):
                return "Its condition is not met."
            if any(board.ledger.covers(cost) for cost in ability.costs):
                return "Using it would do nothing now."
            prices = " or ".join(m.price_words(cost) for cost in ability.costs)
            return f"It takes {prices}, and you have {purchase} purchase and {combat} combat."
    return "It has been used all it can be this turn."
