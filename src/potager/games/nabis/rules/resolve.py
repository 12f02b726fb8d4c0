"""Runs the abilities under way, until one needs a decision."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Step
from potager.games.nabis.rules import selectors, triggers, verbs
from potager.games.nabis.rules.board import NOT_BEGUN, Board, Frame


def current_step(board: Board) -> Step:
    frame = board.frames[-1]
    return board.ability(frame).steps[frame.step]


def needs_decision(board: Board) -> bool:
    frame = board.frames[-1]
    if frame.step == NOT_BEGUN:
        return False
    step = current_step(board)
    if frame.left > 0:
        return len(board.players[verbs.discarder(frame, step)].hand) > 0
    if step.optional and step.scope in (c.THIS, c.IT) and not verbs.struck(board, frame, step):
        return False
    return (step.optional or step.is_aimed) and verbs.can_act(board, step, frame.seat, frame.serial)


def go_on(board: Board) -> None:
    """Take the next step, which needs no decision."""
    frame = board.frames[-1]
    if frame.step == NOT_BEGUN:
        _begin(board, frame)
        return
    step = current_step(board)
    if frame.left > 0 or step.optional or step.is_aimed:
        decline(board)
    else:
        verbs.perform(board, frame, step)
        finish_step(board)


def _begin(board: Board, frame: Frame) -> None:
    """It resolves even if its card has left (N18)."""
    ability = board.ability(frame)
    begins = selectors.holds(board, ability.condition, frame.seat, frame.serial)
    permanent = board.find(frame.serial) if begins and ability.times else None
    if permanent is not None:
        begins = triggers.has_uses_left(permanent, frame.ability)
        if begins:
            permanent.use(frame.ability)
    if begins:
        frame.step = 0
    else:
        board.frames.pop()


def decline(board: Board) -> None:
    frame = board.frames[-1]
    frame.left = 0
    if current_step(board).is_aimed:
        frame.it = 0
    finish_step(board)


def finish_step(board: Board) -> None:
    """Unless there are still cards to discard."""
    frame = board.frames[-1]
    if frame.left == 0:
        frame.step += 1
        if frame.step == len(board.ability(frame).steps):
            board.frames.pop()
