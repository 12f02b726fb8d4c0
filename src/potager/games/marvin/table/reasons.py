"""Why a card can't be touched now."""

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import legal, taking
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import CHOOSING, HAND, LASTING, OPENING, STOCK, ZONE, Board
from potager.games.marvin.rules.picking import PicksCards, can_give_up
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import ChoosesCards
from potager.games.marvin.rules.watchers import MAX_SET_OFF
from potager.games.marvin.table import touches
from potager.games.marvin.table.row import Row
from potager.model.abilities import Frame, holds_in
from potager.model.zones import Zone


def reasons(board: Board, row: Row) -> dict[str, str]:
    """The client shows a reason only for a card that is in no choice."""
    found = {
        touches.face_up(place, board.turn, index, row): _why(board, slot, place)
        for place in (ZONE, HAND, LASTING)
        for index, slot in enumerate(board.slots(place))
    }
    for slot in taking.stock_for_sale(board):
        found[f"{STOCK.name}:{slot.card.name}"] = _why(board, slot, ZONE)
    for seat in board.rivals():
        for index, slot in enumerate(board.players[seat].lasting):
            found[touches.face_up(LASTING, seat, index, row)] = _why_safe(board, seat, slot)
    moves = legal.legal_moves(board) if board.phase is CHOOSING else []
    for place, owner in {(m.place_of(move), m.owner_of(board, move)) for move in moves}:
        if not touches.is_laid_out(board, place, owner):  # A pile is opened.
            for card in map(board.card, set(board.cards_in(place, owner))):
                found[f"{touches.pile(board, place, owner)}:{card.name}"] = _not_offered(board, card)
    return {thing: reason for thing, reason in found.items() if reason}


def _why(board: Board, slot: Slot, place: Zone) -> str:
    card = slot.card
    if board.phase is OPENING:
        return "Play your hand first."
    if board.phase is CHOOSING:
        verb = board.frames[-1].step.verb
        is_from_hand = isinstance(verb, PicksCards) and board.frames[-1].step.selector.state & f.IN_HAND != 0
        if place is HAND and is_from_hand and board.to_move == board.turn:
            return _why_kept(board, slot)
        is_in_question = place is ZONE or (isinstance(verb, ChoosesCards) and HAND in verb.places)
        return _not_offered(board, card) if is_in_question else ""
    if place is ZONE and card.kind not in (c.EFFECT, c.STARTER):
        return _out_of_reach(board, slot)
    if card.used_abilities and (place is LASTING or board.home(slot.number) is place):
        return _unusable(board, slot)
    return "It acts by itself, and leaves when the turn ends." if place is ZONE else "It is already counted."


def _why_kept(board: Board, slot: Slot) -> str:
    frame = board.frames[-1]
    if slot.card.kind == c.GNOME or can_give_up(board, frame, slot):
        return _not_offered(board, slot.card)
    if slot.is_changed() or slot.serial == frame.serial:
        return "It has already done something this turn."
    return "What it gave to your pools has been spent."


def _why_safe(board: Board, seat: int, slot: Slot) -> str:
    """Of a rival's lasting card."""
    if not taking.is_exposed(board.players[seat], slot):
        return "A guard protects it."
    if board.phase is OPENING or board.phase is CHOOSING:
        return _why(board, slot, ZONE)
    if slot.card.defence == 0:
        return "It has no defence, so combat can’t knock it out."
    return f"It takes {slot.card.defence} combat to knock out, and you have {board.ledger.combat}."


def _not_offered(board: Board, card: c.Card) -> str:
    """To the ability that is asking for a card."""
    if card.kind == c.GNOME:
        return "No ability touches the Gnome."
    return f"{board.card(board.frames[-1].card).name} can’t act on this."


def _out_of_reach(board: Board, slot: Slot) -> str:
    kind = slot.card.kind
    purchase = combat = taking.funds(board, slot)
    if barred := taking.why_barred(board, slot):
        return barred
    if kind == c.THREAT:
        return f"It takes {board.price(slot)} combat to beat, and you have {combat}."
    if kind == c.GNOME and not legal.has_gnome_honey(board):
        honey = board.honey(board.player.trophies)
        return f"The Gnome needs {board.options.gnome_requires} honey in your trophies, and you have {honey}."
    return f"It costs {board.price(slot)} purchase, and you have {purchase}."


def _unusable(board: Board, slot: Slot) -> str:
    purchase, combat = board.ledger.purchase, board.ledger.combat
    if board.ledger.set_off >= MAX_SET_OFF:
        return f"A turn can have only {MAX_SET_OFF} abilities."
    for ability in slot.card.used_abilities:
        if slot.has_uses_left(ability):
            if not holds_in(
                ability.condition, board, Frame(board.turn, slot.number, slot.serial, ability, 0)
            ):
                return "Its condition is not met."
            if any(board.ledger.covers(cost) for cost in ability.costs):
                return "You can’t pay its cost." if ability.cost_steps else "Using it would do nothing now."
            if all(cost.third > board.ledger.actions for cost in ability.costs):
                return "You have too few actions left."
            prices = " or ".join(m.price_words(cost) for cost in ability.costs)
            return f"It takes {prices}, and you have {purchase} purchase and {combat} combat."
    return "It has been used all it can be this turn."
