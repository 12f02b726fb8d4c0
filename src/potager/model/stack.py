"""The one stack that runs abilities, a step at a time, until a seat has a choice to make.

A game's own loop calls `advance`, and does between steps whatever its rulebook says. The pending choice is
not stored: it follows from the top frame, so it can't disagree with a position or a sample.
"""

from typing import Final

from mypy_extensions import i64

from potager.model.abilities import NO_ANSWER, NOT_BEGUN, Ability, Frame, Step, Trigger, holds
from potager.model.board import Board
from potager.model.cards import Card, Instance

# The answers to "may". A game numbers its other moves from 2.
ACCEPT: Final = 0
DECLINE: Final = 1


def triggered(
    card: Card, instance: Instance, seat: i64, trigger: Trigger, cause: Card | None = None
) -> list[Frame]:
    """A frame for each of a card's abilities that this sets off. `cause` is the card that it is about."""
    return [
        Frame(seat, card.number, instance.serial, ability, NOT_BEGUN)
        for ability in card.abilities
        if ability.trigger is trigger and _is_due(ability, instance, cause)
    ]


def push_triggered(
    board: Board, card: Card, instance: Instance, seat: i64, trigger: Trigger, cause: Card | None
) -> None:
    """`push` what `triggered` gives, without making the list."""
    for ability in reversed(card.abilities):
        if ability.trigger is trigger and _is_due(ability, instance, cause):
            board.frames.append(Frame(seat, card.number, instance.serial, ability, NOT_BEGUN))


def _is_due(ability: Ability, instance: Instance, cause: Card | None) -> bool:
    return (cause is None or cause.fits(ability.watched)) and instance.has_uses_left(ability)


def push(board: Board, frames: list[Frame]) -> None:
    """They resolve in this order, ahead of those that are waiting."""
    for frame in reversed(frames):
        board.frames.append(frame)


def can_act(board: Board, frame: Frame) -> bool:
    step, seat, serial = frame.step, frame.seat, frame.serial
    is_due = step.amount(board, seat, serial) > 0 or (
        step.names_it and holds(step.condition, board, seat, serial)
    )
    return is_due and step.verb.can_act(board, frame)


def chooser(board: Board) -> i64:
    """The seat that has the pending choice. Whether to do a thing at all is for the ability's owner."""
    frame = board.frames[-1]
    step = frame.step
    return step.verb.chooser(board, frame) if frame.left or step.is_aimed else frame.seat


def choices(board: Board) -> list[int]:
    """The moves that answer the pending choice."""
    frame = board.frames[-1]
    step = frame.step
    if frame.left:
        return step.verb.choices(board, frame)
    moves = step.verb.choices(board, frame) if step.is_aimed else [ACCEPT]
    if step.optional:
        moves.append(DECLINE)
    return moves


def is_asking(board: Board) -> bool:
    """Whether the top frame waits for an answer."""
    frame = board.frames[-1]
    if frame.at == NOT_BEGUN or not (frame.left or frame.step.asks):
        return False
    if frame.left == 0 and not can_act(board, frame):
        return False
    if board.asks_when_forced:
        return frame.left == 0 or frame.step.verb.has_choices(board, frame)
    return len(choices(board)) > 1


def advance(board: Board) -> bool:
    """Take the top frame one step on. Returns False, having changed nothing, if it waits for an answer."""
    frame = board.frames[-1]
    if frame.at == NOT_BEGUN:
        _begin(board, frame)
        return True
    step = frame.step
    if not (frame.left or step.asks):
        _perform(board, frame, step, NO_ANSWER)
    elif is_asking(board):
        return False
    else:
        moves = choices(board) if frame.left or can_act(board, frame) else None
        answer(board, moves[0] if moves else DECLINE)
    return True


def answer(board: Board, move: i64) -> None:
    frame = board.frames[-1]
    step = frame.step
    if move == DECLINE:
        frame.left = 0
        if frame.choosers:  # The other seats are still asked.
            frame.ask([seat for seat in frame.choosers if seat != frame.choosers[0]])
        if step.is_aimed:
            frame.it = 0
        _finish_step(board, frame)
    elif frame.left:
        frame.left -= 1
        step.verb.repeat(board, frame, move)
        if frame.choosers:
            frame.ask(frame.choosers[1 : 1 + frame.left])
        _finish_step(board, frame)
    else:
        _perform(board, frame, step, move)


def _begin(board: Board, frame: Frame) -> None:
    """It resolves even if its card has left."""
    ability = frame.ability
    begins = holds(ability.condition, board, frame.seat, frame.serial)
    source = board.source_of(frame) if begins and ability.times else None
    if source is not None:
        begins = source.has_uses_left(ability)
        if begins:
            source.use(ability)
    if begins:
        frame.at = 0
    else:
        board.frames.pop()


def _perform(board: Board, frame: Frame, step: Step, move: i64) -> None:
    amount = step.amount(board, frame.seat, frame.serial)
    if step.is_aimed:
        frame.it = step.verb.aim(board, frame, move)
    if amount:
        step.verb.perform(board, frame, amount, move)
    _finish_step(board, frame)


def _finish_step(board: Board, frame: Frame) -> None:
    """Unless there are answers still to come."""
    if frame.left == 0:
        frame.at += 1
        if frame.at == len(frame.ability.steps):
            board.frames.pop()
