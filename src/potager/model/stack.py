"""The one stack that runs abilities, a step at a time, until a seat has a choice to make.

A game's own loop calls `advance`, and does between steps whatever its rulebook says. The pending choice is
not stored: it follows from the top frame, so it can't disagree with a position or a sample.
"""

from typing import Final

from mypy_extensions import i64

from potager.model.abilities import NO_ANSWER, NOT_BEGUN, Ability, Frame, Step, Trigger, holds_in
from potager.model.board import Board
from potager.model.cards import NO_CARD, Card, Instance
from potager.model.watch import AMOUNT_LIMIT

# The answers to "may". A game numbers its other moves from 2.
ACCEPT: Final = 0
DECLINE: Final = 1
# An option is an answer that a verb has its own words for. Its low bits are those of `ACCEPT`.
_OPTION: Final = 1 << 50
_OPTION_SHIFT: Final = 8


def option(number: i64) -> i64:
    return _OPTION | number << _OPTION_SHIFT


def is_option(move: i64) -> bool:
    return move & _OPTION != 0


def option_number(move: i64) -> i64:
    return (move ^ _OPTION) >> _OPTION_SHIFT


def option_spelling(move: i64) -> str:
    return f"option {option_number(move) + 1}"


def option_text(board: Board, move: i64) -> str:
    frame = board.frames[-1]
    return frame.step.verb.option_text(board, frame, option_number(move))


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
    step = frame.step
    amount = step.amount_in(board, frame)
    if amount == 0 and not (step.names_it and holds_in(step.condition, board, frame)):
        return False
    if step.is_cost and frame.picked == 0:
        return step.verb.can_pay(board, frame, amount)
    return step.verb.can_act(board, frame)


def can_pay_actions(board: Board, frame: Frame) -> bool:
    """Whether each cost before the colon could be paid as things stand."""
    probe = frame.copy()
    for at in range(frame.ability.cost_steps):
        probe.at = at
        if not can_act(board, probe):
            return False
    return True


def chooser(board: Board) -> i64:
    """The seat that has the pending choice. Whether to do a thing at all is for the ability's owner."""
    frame = board.frames[-1]
    step = frame.step
    return step.verb.chooser(board, frame) if frame.left or step.is_aimed else frame.seat


def choices(board: Board) -> list[int]:
    """The moves that answer the pending choice."""
    frame = board.frames[-1]
    step = frame.step
    if frame.left or step.is_aimed:
        moves = step.verb.choices(board, frame)
        may_decline = step.may_stop or (step.optional and frame.left == 0 and frame.picked == 0)
    else:
        moves, may_decline = [ACCEPT], step.optional
    if may_decline:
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
        if step.is_cost and not can_act(board, frame):
            _go_to(board, frame, step.if_skipped)
        else:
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
    if move == DECLINE and frame.left == 0 and frame.picked == 0:
        if step.is_aimed:
            frame.it, frame.it_card = 0, NO_CARD
        if step.verb.repeats:
            frame.amount = 0
        is_skipped = step.optional or step.is_cost or not holds_in(step.condition, board, frame)
        _go_to(board, frame, step.if_skipped if is_skipped or step.modes else step.after)
    elif move == DECLINE:
        frame.left = 0
        if frame.choosers:  # The other seats are still asked.
            frame.ask([seat for seat in frame.choosers if seat != frame.choosers[0]])
        _finish_step(board, frame)
    elif frame.left:
        frame.left -= 1
        if frame.ability.recalls:
            frame.amount += 1
        step.verb.repeat(board, frame, move)
        if frame.choosers:
            frame.ask(frame.choosers[1 : 1 + frame.left])
        _finish_step(board, frame)
    else:
        _perform(board, frame, step, move)


def _begin(board: Board, frame: Frame) -> None:
    """It resolves even if its card has left."""
    ability = frame.ability
    begins = holds_in(ability.condition, board, frame)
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
    if step.modes:
        _go_to(board, frame, step.modes[option_number(move)])
        return
    if step.if_skipped != step.after and not holds_in(step.condition, board, frame):
        _go_to(board, frame, step.if_skipped)
        return
    # An amount such as "its power" is about the card that an earlier step chose, if one did.
    is_its_own = step.is_aimed and step.recalls and frame.it_card == NO_CARD
    amount = 0 if is_its_own else step.amount_in(board, frame)
    if step.is_aimed:
        frame.it = step.verb.aim(board, frame, move)
        if frame.ability.recalls:
            frame.chosen = [*frame.chosen, frame.it]
            frame.picked += 1
    if is_its_own:
        amount = step.amount_in(board, frame)
    if step.verb.repeats:
        frame.amount = 0
    if amount:
        if board.watch is not None:
            board.watch.performs(board.turns_taken, frame)
            if amount == step.max_amount and amount != step.number:
                board.reach_limit(amount, AMOUNT_LIMIT, frame.card)
        step.verb.perform(board, frame, amount, move)
    if step.picks == 1 or frame.picked == step.picks:
        _finish_step(board, frame)


def _finish_step(board: Board, frame: Frame) -> None:
    """Unless there are answers still to come."""
    if frame.left == 0:
        _go_to(board, frame, frame.step.after)


def _go_to(board: Board, frame: Frame, at: i64) -> None:
    """A verb may have put other frames on top."""
    frame.at, frame.picked = at, 0
    if at == len(frame.ability.steps):
        if board.frames[-1] is frame:
            board.frames.pop()
        else:
            board.frames.remove(frame)
