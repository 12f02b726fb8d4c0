"""Sets off the abilities of an extended set: those about a card that has moved, bonuses and reactions."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import piles
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import HAND, LASTING, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, find
from potager.games.marvin.rules.verb import is_attack
from potager.model.abilities import NOT_BEGUN, Ability, Frame, Trigger, holds_in
from potager.model.cards import NO_CARD

MAX_SET_OFF: Final = 300  # In a turn, so that abilities which feed each other can't make it endless.

# For each of `player.DEEDS`: the card's own trigger, and that of the cards which watch for it.
_OWN: Final = [None, c.ON_BUY, c.ON_GAIN, c.ON_BEAT, c.ON_DISCARD, c.ON_REMOVE, c.ON_FORCED_DISCARD]
_WATCHING: Final = [
    *(c.WHEN_PLAYING, c.WHEN_BUYING, c.WHEN_GAINING, c.WHEN_BEATING, c.WHEN_DISCARDING, c.WHEN_REMOVING),
    None,
]


def count_one(board: Board) -> None:
    board.ledger.set_off += 1
    if board.ledger.set_off == MAX_SET_OFF:
        board.reach_limit(MAX_SET_OFF, "abilities in a turn")
        board.emit(MarvinEvent.TURN_EXHAUSTED, board.turn, NO_CARD, MAX_SET_OFF)


def push(board: Board, seat: i64, slot: Slot, ability: Ability) -> Frame | None:
    """A card whose ability is going to happen is spent."""
    if board.ledger.set_off >= MAX_SET_OFF:
        return None
    count_one(board)
    frame = Frame(seat, slot.number, slot.serial, ability, NOT_BEGUN)
    board.frames.append(frame)
    if seat == board.turn and holds_in(ability.condition, board, frame):
        spend(board, slot)
    return frame


def spend(board: Board, slot: Slot) -> None:
    index = find(board.player.hand, slot.serial)
    if index >= 0 and not board.player.hand[index].is_spent:
        board.writable_slot(HAND, index).is_spent = True


def set_off(board: Board, slot: Slot, trigger: Trigger, cause: Slot | None = None, it: i64 = 0) -> bool:
    """Returns whether it has any such ability. `it` says where `cause` lies, as a frame does."""
    found = False
    board.cue_by_hand(board.turn, slot.card, trigger)
    for ability in reversed(slot.card.abilities):
        if ability.trigger.number != trigger.number or not slot.has_uses_left(ability):
            continue
        if cause is None or trigger.bit & c.AFTER_A_MOVE or board.fits(cause, ability.watched, slot.serial):
            frame, found = push(board, board.turn, slot, ability), True
            if frame is not None and cause is not None and ability.recalls:
                frame.it, frame.it_card = it, cause.number
    return found


def announce(board: Board, what: i64, slot: Slot, it: i64) -> bool:
    """The player did this with a card. Its abilities come first, then those in play, then the Zone's."""
    own, watching, found = _OWN[what], _WATCHING[what], False
    if watching is not None and board.options.triggers & watching.bit:
        in_zone = [each for each in board.zone if not each.card.is_played]
        for each in reversed([each for each in board.player.in_play() if each.card.is_played] + in_zone):
            if each.card.has(watching):
                found = set_off(board, each, watching, slot, it) or found
    if own is not None and slot.card.has(own):
        set_off(board, Slot(slot.card, 0), own, slot, it)
    return found


def done(board: Board, seat: i64, what: i64, card: i64, it: i64) -> None:
    """A card has been bought, gained, beaten, discarded or removed."""
    if not board.options.is_extended:
        return
    if seat == board.turn:
        board.record(what, card)
        announce(board, what, board.options.slots[card], it)
    else:
        defer(board, seat, what, card)
        if what == p.DISCARDED and board.frames[-1].seat != seat:
            defer(board, seat, p.FORCED, card)


def defer(board: Board, seat: i64, what: i64, card: i64) -> None:
    """No ability can resolve for this seat now, so any waits until they next play their hand."""
    own, player = _OWN[what], board.players[seat]
    is_watched = seat == board.turn and board.options.triggers & c.WHEN_REMOVING.bit != 0
    if (is_watched or (own is not None and board.card(card).has(own))) and len(player.due) < MAX_SET_OFF:
        player.due = [*player.due, p.deed(what, card)]
        if len(player.due) == MAX_SET_OFF:
            board.reach_limit(MAX_SET_OFF, "abilities waiting for a player’s turn", card)


def set_off_due(board: Board) -> None:
    due, board.player.due = board.player.due, p.NO_CARDS
    for each in reversed(due):
        announce(board, each & 7, board.options.slots[each >> 3], 0)


def has_company(board: Board, slot: Slot, ability: Ability) -> bool:
    """Whether a bonus is earned."""
    frame = Frame(board.turn, slot.number, slot.serial, ability, NOT_BEGUN)
    return holds_in(ability.condition, board, frame) and any(
        board.fits(each, ability.watched, slot.serial) for each in board.player.in_play()
    )


def set_off_bonus(board: Board) -> bool:
    """The first that is earned and has yet to work, if there is one."""
    if board.options.triggers & c.BONUS.bit:
        for slot in board.player.in_play():
            for ability in slot.card.abilities:
                if (
                    ability.trigger is c.BONUS
                    and slot.has_uses_left(ability)
                    and has_company(board, slot, ability)
                ):
                    return slot.card.is_played and push(board, board.turn, slot, ability) is not None
    return False


def warn_rivals(board: Board, frame: Frame) -> None:
    """An ability is beginning. If it is an attack, reactions resolve first, in the order of play."""
    if not board.options.triggers & c.ATTACKED.bit or not is_attack(frame.ability):
        return
    if not (board.card(frame.card).is_played or frame.ability.trigger is c.ON_BEAT):
        return
    for seat in board.rivals():
        rival = board.players[seat]
        rival.ignores = False
        if any(board.card(card).has(c.ATTACKED) for card in rival.owned()):
            piles.draw_early(board, seat)
    for seat in reversed(board.rivals()):
        for place in (HAND, LASTING):
            for slot in reversed(board.slots_in(place, seat)):
                for ability in reversed(slot.card.abilities):
                    if ability.trigger is c.ATTACKED and (place is LASTING or not slot.card.lasts):
                        push(board, seat, slot, ability)
