"""Sets abilities off, and runs them until one needs a decision."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import lasting, looking, watchers
from potager.games.marvin.rules.board import CHOOSING, GARDENING, ZONE, Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, find
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Trigger

MAX_STEPS: Final = 1000  # From one decision to the next.


def _set_off(board: Board, slot: Slot, trigger: Trigger, cause: Card | None = None) -> None:
    board.cue_by_hand(board.turn, slot.card, trigger)
    stack.push_triggered(board, slot.card, slot, board.turn, trigger, cause)


def set_off_gain(board: Board, gained: Card, own_trigger: Trigger, watching: Trigger) -> None:
    """A card was bought or beaten. Its own abilities come first, then the hand's, then the Zone's."""
    for slot in reversed(board.zone):
        if not slot.card.is_played and slot.card.has(watching):
            _set_off(board, slot, watching, gained)
    for slot in reversed(board.player.hand):
        if slot.card.is_played and slot.card.has(watching):
            _set_off(board, slot, watching, gained)
    if gained.has(own_trigger):
        _set_off(board, Slot(gained, 0), own_trigger)


def resolve(board: Board) -> None:
    steps: i64 = 0
    if board.options.is_extended and not board.frames:
        _tidy(board)
    is_extended = board.options.is_extended
    while board.frames or board.waiting or (is_extended and watchers.set_off_bonus(board)):
        if board.waiting:
            _set_off_zone(board)
            if not board.frames:
                _set_off_hand(board)
            if not board.frames:
                continue
        frame = board.frames[-1]
        if steps == MAX_STEPS and not stack.is_asking(board):
            board.frames.clear()
            board.waiting.clear()
            _tidy(board)
            board.reach_limit(MAX_STEPS, "steps between two decisions")
            board.emit_for(frame, MarvinEvent.CHAIN_STOPPED, steps)
            break
        has_begun = frame.at != NOT_BEGUN
        if has_begun:
            steps += 1
        if not stack.advance(board):
            board.phase = CHOOSING
            if scouted(board) is not None:
                board.emit_for(frame, MarvinEvent.SCOUTED)
            return
        if is_extended and not board.frames:
            _tidy(board)
        elif is_extended and not has_begun and frame.at == 0:
            watchers.warn_rivals(board, frame)
    board.phase = GARDENING


def _tidy(board: Board) -> None:
    """With no ability under way, nobody is looking at cards or ignoring an attack."""
    looking.stop(board)
    for player in board.players:
        player.ignores = False


def _set_off_zone(board: Board) -> None:
    """Zone cards resolve from the left, one whole card at a time, and ahead of anything else."""
    for frame in board.frames:
        trigger = frame.ability.trigger
        if trigger is c.IN_ZONE or (trigger is c.ON_ARRIVE and not board.card(frame.card).is_played):
            return
    for index, slot in enumerate(board.waiting):
        if not slot.card.is_played:
            _set_off(board, board.waiting.pop(index), c.IN_ZONE)
            if slot.card.has(c.ON_ARRIVE) and slot.turns == 0:
                board.writable_slot(ZONE, find(board.zone, slot.serial)).turns = 1
                _set_off(board, slot, c.ON_ARRIVE)
            return


def _set_off_hand(board: Board) -> None:
    """Cards that draw go first, so that those that count the hand see all of it."""
    if board.options.is_extended:
        waiting = [slot for slot in board.player.in_play() if find(board.waiting, slot.serial) >= 0]
        if waiting:
            lasting.play_card(board, min(waiting, key=lambda slot: slot.card.order))
        return
    first = 0
    for index, slot in enumerate(board.waiting):
        if slot.card.order == c.DRAWING:
            first = index
            break
    _set_off(board, board.waiting.pop(first), c.ON_PLAY)
