"""Sets abilities off, and runs them until one needs a decision."""

from potager.games.marvin import cards as c
from potager.games.marvin import verbs
from potager.games.marvin.board import CHOOSING, GARDENING, HAND, NOT_BEGUN, ZONE, Board, Frame, Slot
from potager.games.marvin.cards import Step
from potager.games.marvin.verbs import NO_TARGET


def set_off(board: Board, card: int, serial: int, trigger: int, tags: int = 0) -> None:
    """Stack a card's abilities of one trigger, to resolve before those already stacked."""
    abilities = board.card(card).abilities
    for number in range(len(abilities) - 1, -1, -1):
        ability = abilities[number]
        if ability.trigger == trigger and (ability.mask == 0 or ability.mask & tags):
            board.frames.append(Frame(card, serial, number, NOT_BEGUN, 0))


def set_off_gain(board: Board, gained: int, own_trigger: int, watching: int) -> None:
    """A card was bought or beaten. Its own abilities come first, then the hand's, then the Zone's."""
    for place in (ZONE, HAND):
        for slot in reversed(board.slots(place)):
            if board.card(slot.card).has(watching) and board.home(slot.card) == place:
                set_off(board, slot.card, slot.serial, watching, board.card(gained).tags)
    set_off(board, gained, 0, own_trigger)


def current_step(board: Board) -> Step:
    frame = board.frames[-1]
    return board.ability(frame).steps[frame.step]


def needs_decision(board: Board) -> bool:
    frame = board.frames[-1]
    if frame.step == NOT_BEGUN:
        return False
    if frame.left > 0:
        return verbs.can_turn_away(board)
    step = current_step(board)
    if not (step.optional or step.chosen) or not verbs.would_act(board, step, frame.card, frame.serial):
        return False
    return step.optional or len(verbs.targets(board, step)) > 1


def run(board: Board) -> None:
    while True:
        _set_off_zone(board)
        if not board.frames and not _set_off_hand(board):
            board.step = GARDENING
            return
        if needs_decision(board):
            board.step = CHOOSING
            if board.frames[-1].left > 0:
                board.tell("{card} turned up {scouted}.", board.frames[-1].card)
            return
        _go_on(board)


def _set_off_zone(board: Board) -> None:
    """Zone cards resolve from the left, one whole card at a time, and ahead of anything else."""
    for frame in board.frames:
        if board.ability(frame).trigger == c.IN_ZONE:
            return
    for slot in board.zone:
        if slot.waiting:
            slot.waiting = False
            set_off(board, slot.card, slot.serial, c.IN_ZONE)
            return


def _set_off_hand(board: Board) -> bool:
    """Cards that draw go first, so that those that count the hand see all of it."""
    first: Slot | None = None
    for slot in board.player.hand:
        if slot.waiting and (
            first is None or (board.card(slot.card).draws and not board.card(first.card).draws)
        ):
            first = slot
    if first is None:
        return False
    first.waiting = False
    set_off(board, first.card, first.serial, c.ON_PLAY)
    return True


def _go_on(board: Board) -> None:
    frame = board.frames[-1]
    if frame.step == NOT_BEGUN:
        _begin(board, frame)
    elif frame.left > 0:
        scout(board, True)
    elif current_step(board).optional:
        skip(board)
    else:
        found = verbs.targets(board, current_step(board)) if current_step(board).chosen else []
        perform(board, found[0] if found else NO_TARGET)


def _begin(board: Board, frame: Frame) -> None:
    ability = board.ability(frame)
    begins = board.holds(ability.condition)
    if begins and ability.times and ability.mask:
        index = board.index_of(frame.card, frame.serial)
        slots = board.slots(board.home(frame.card))
        begins = index >= 0 and slots[index].times_used(frame.ability) < ability.times
        if begins:
            slots[index].use(frame.ability)
    if begins:
        frame.step = 0
    else:
        board.frames.pop()


def perform(board: Board, target: int) -> None:
    frame = board.frames[-1]
    verbs.perform(board, frame, current_step(board), target)
    if frame.left == 0:
        skip(board)


def scout(board: Board, keep: bool) -> None:
    frame = board.frames[-1]
    verbs.scout(board, frame, keep)
    if frame.left == 0:
        skip(board)


def skip(board: Board) -> None:
    """Go on to the next step."""
    frame = board.frames[-1]
    frame.step += 1
    if frame.step == len(board.ability(frame).steps):
        board.frames.pop()
