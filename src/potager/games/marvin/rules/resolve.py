"""Sets abilities off, and runs them until one needs a decision."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card, Step
from potager.games.marvin.rules import verbs
from potager.games.marvin.rules.board import CHOOSING, GARDENING, NOT_BEGUN, Board, Frame
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verbs import NO_TARGET

MAX_STEPS: Final = 1000  # From one decision to the next.
STOPPED: Final = "Abilities took {amount} steps in a row, so the rest were dropped. The last was {card}’s."


def set_off(board: Board, slot: Slot, trigger: i64, tags: i64 = 0) -> None:
    """Stack a card's abilities of one trigger, to resolve before those already stacked."""
    card = slot.face
    number: i64
    for number in range(len(card.abilities) - 1, -1, -1):
        ability = card.abilities[number]
        if (
            ability.trigger == trigger
            and (ability.mask == 0 or ability.mask & tags)
            and (ability.times == 0 or slot.times_used(number) < ability.times)
        ):
            board.frames.append(Frame(card, slot.serial, number, NOT_BEGUN, 0))


def set_off_gain(board: Board, gained: Card, own_trigger: i64, watching: i64) -> None:
    """A card was bought or beaten. Its own abilities come first, then the hand's, then the Zone's."""
    for slot in reversed(board.zone):
        if slot.face.has(watching) and not slot.face.is_played:
            set_off(board, slot, watching, gained.tags)
    for slot in reversed(board.player.hand):
        if slot.face.has(watching) and slot.face.is_played:
            set_off(board, slot, watching, gained.tags)
    if gained.has(own_trigger):
        set_off(board, Slot(gained, 0), own_trigger)


def current_step(board: Board) -> Step:
    frame = board.frames[-1]
    return frame.rule.steps[frame.step]


def needs_decision(board: Board, frame: Frame) -> bool:
    if frame.step == NOT_BEGUN:
        return False
    if frame.left > 0:
        return verbs.can_turn_away(board)
    step = frame.rule.steps[frame.step]
    if not (step.optional or step.chosen) or not verbs.would_act(board, step, frame.card, frame.serial):
        return False
    return step.optional or len(verbs.targets(board, step)) > 1


def run(board: Board) -> None:
    steps: i64 = 0
    while board.frames or board.waiting:
        if board.waiting:
            _set_off_zone(board)
            if not board.frames:
                _set_off_hand(board)
        frame = board.frames[-1]
        if needs_decision(board, frame):
            board.step = CHOOSING
            if frame.left > 0:
                board.tell("{card} turned up {scouted}.", frame.card)
            return
        if steps == MAX_STEPS:
            board.frames.clear()
            board.waiting.clear()
            board.tell(STOPPED, frame.card, steps)
            break
        if frame.step != NOT_BEGUN:
            steps += 1
        _go_on(board, frame)
    board.step = GARDENING


def _set_off_zone(board: Board) -> None:
    """Zone cards resolve from the left, one whole card at a time, and ahead of anything else."""
    for frame in board.frames:
        if frame.rule.trigger == c.IN_ZONE:
            return
    for index, slot in enumerate(board.waiting):
        if not slot.face.is_played:
            board.waiting.pop(index)
            set_off(board, slot, c.IN_ZONE)
            return


def _set_off_hand(board: Board) -> None:
    """Cards that draw go first, so that those that count the hand see all of it."""
    first = 0
    for index, slot in enumerate(board.waiting):
        if slot.face.draws:
            first = index
            break
    slot = board.waiting.pop(first)
    set_off(board, slot, c.ON_PLAY)


def _go_on(board: Board, frame: Frame) -> None:
    if frame.step == NOT_BEGUN:
        _begin(board, frame)
    elif frame.left > 0:
        scout(board, frame, True)
    else:
        step = frame.rule.steps[frame.step]
        if step.optional:
            skip(board, frame)
        elif step.chosen and (found := verbs.targets(board, step)):
            perform(board, frame, found[0])
        else:
            perform(board, frame, NO_TARGET)


def _begin(board: Board, frame: Frame) -> None:
    ability = frame.rule
    begins = board.holds(ability.condition)
    if begins and ability.times and ability.mask:
        home, index = board.home(frame.card), board.index_of(frame.card, frame.serial)
        if index >= 0:  # If its card has left, it resolves all the same (M19).
            begins = board.slots(home)[index].times_used(frame.ability) < ability.times
            if begins:
                board.mark(home, index).use(frame.ability)
    if begins:
        frame.step = 0
    else:
        board.frames.pop()


def perform(board: Board, frame: Frame, target: i64) -> None:
    verbs.perform(board, frame, frame.rule.steps[frame.step], target)
    if frame.left == 0:
        skip(board, frame)


def scout(board: Board, frame: Frame, keep: bool) -> None:
    verbs.scout(board, frame, keep)
    if frame.left == 0:
        skip(board, frame)


def skip(board: Board, frame: Frame) -> None:
    """Go on to the next step."""
    frame.step += 1
    if frame.step == len(frame.rule.steps):
        board.frames.pop()
