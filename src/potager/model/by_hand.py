"""Plays the words after `manual:`, with plain controls that lie over a game's rules.

The rules only say when such a card is played, by `Board.offer_by_hand`. Once they have nothing half done,
its owner takes steps until Done, and the rules settle after each. Steps are legal moves, but they are not
among `State._moves`, from which bots and environments choose: for those there is only Done.
"""

from typing import Any, Final

from mypy_extensions import i64

from potager.model.board import NO_SEAT, Board
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import FACE_DOWN, Action, ByHand, Deed, HandStep, Place, Pointed
from potager.model.by_hand_steps import Steps, openings
from potager.model.stack import DECLINE
from potager.model.zones import EVERYONE

DONE: Final = DECLINE  # Every game already has an action for it.
ONLY_DONE: Final[list[int]] = [DONE]
FIRST_STEP: Final = 1 << 55  # A step's move is this, and its place among those on offer.


def holder(controls: Controls[Any] | None, board: Board) -> i64:
    """The seat that has the controls now, or `NO_SEAT`."""
    due = board.by_hand.due
    if due and controls is not None and not board.is_over and controls.is_calm(board):
        return due[0][0]
    return NO_SEAT


def steps(controls: Controls[Any], board: Board) -> list[HandStep]:
    if board.is_over or not board.by_hand.has_steps_left(board.turns_taken):
        return []
    seat = holder(controls, board)
    return openings(controls, board) if seat == NO_SEAT else Steps(controls, board, seat).all()


def finish(controls: Controls[Any], board: Board) -> None:
    held = _changed(board)
    seat, card = held.due[0]
    done = HandStep(Action.DONE, "", amount=int(held.has_acted))
    _tell(controls, board, Deed(done, seat, card, [], EVERYONE))
    held.due, held.has_acted, held.looking_at, held.looked = held.due[1:], False, "", 0
    controls.settle(board)


def take(controls: Controls[Any], board: Board, seat: int, step: HandStep) -> None:
    held = _changed(board)
    held.steps_in_turn = held.steps_in_turn + 1 if held.turn == board.turns_taken else 1
    held.turn = board.turns_taken
    held.steps += 1
    if step.action is Action.OPEN:
        held.due = [(seat, step.amount), *held.due]
        _tell(controls, board, Deed(step, seat, step.amount, [], EVERYONE))
        return
    held.has_acted = True
    key, looked = _still_looked_at(held, step)
    held.looking_at, held.looked = "", 0
    _tell(controls, board, _perform(controls, board, seat, held.due[0][1], step))
    place = step.source
    if place is None or place.key != key:
        controls.settle(board)
        return
    # If what the step set off has touched these cards, others may lie there now.
    cards = controls.cards(board, place).copy()
    controls.settle(board)
    if controls.cards(board, place) == cards and holder(controls, board) == seat:
        held = _changed(board)
        held.looked = len(cards) if looked < 0 else looked
        held.looking_at = key if held.looked else ""


def drop_stray_counters(controls: Controls[Any] | None, board: Board) -> None:
    """Counters go when no copy of their card is left in its place."""
    counters = board.by_hand.counters
    if not counters or controls is None:
        return
    out = {
        (place.key, card)
        for place in controls.places(board)
        if place.is_in_play
        for card in controls.cards(board, place)
    }
    if any(key not in out for key in counters):
        _changed(board).counters = {key: count for key, count in counters.items() if key in out}


def _changed(board: Board) -> ByHand:
    board.by_hand = board.by_hand.copy()
    return board.by_hand


def _tell(controls: Controls[Any], board: Board, deed: Deed) -> None:
    if board.listener is not None:
        deed.title = controls.title(board, deed.card)
        board.listener.played_by_hand(deed)


def _still_looked_at(held: ByHand, step: HandStep) -> tuple[str, int]:
    """A look lasts while its cards are being moved or shown. A count below 0 is all of them."""
    source, pointed = step.source, step.pointed
    if source is not None and step.action is Action.LOOK:
        return source.key, step.amount or -1
    if source is None or pointed is None or source.key != held.looking_at:
        return "", 0
    has_left = step.action is Action.MOVE and (step.target is not source or step.to_bottom)
    return source.key, held.looked - int(has_left)


def _perform(controls: Controls[Any], board: Board, seat: int, card: int, step: HandStep) -> Deed:
    source, pointed, target, number = step.source, step.pointed, step.target, step.number
    cards: list[int] = [] if pointed is None else [pointed.card]
    viewers: i64 = EVERYONE
    reveals = False
    if source is None:
        assert number is not None
        controls.change(board, step.seat, number, step.amount)
    elif pointed is None:
        reveals = True
        cards = _on_place(controls, board, source, step)
        viewers = 1 << seat if cards else EVERYONE
    elif target is not None:
        reveals = pointed.card == FACE_DOWN
        viewers = source.viewers | target.viewers | (0 if reveals else 1 << seat)
        if target is not source and controls.is_shown(source, target):
            viewers = EVERYONE
        cards = [_move(controls, board, pointed, target, step.to_bottom, viewers)]
    elif number is not None and number.is_counter and not controls.has_counters(source):
        held = board.by_hand
        counters = held.counters | {(source.key, pointed.card): number.value + step.amount}
        held.counters = {key: count for key, count in counters.items() if count}
    elif number is not None:
        controls.change_card(board, source, pointed.index, number, step.amount)
    elif step.action is Action.SHOW:
        reveals = True
    else:
        controls.set_tapped(board, source, pointed.index, step.action is Action.TAP)
    deed = Deed(step, seat, card, [controls.title(board, each) for each in cards], viewers)
    deed.reveals = reveals
    return deed


def _on_place(controls: Controls[Any], board: Board, place: Place, step: HandStep) -> list[int]:
    """Draw from it, shuffle it or look at it. Returns the cards that were seen."""
    cards = controls.cards(board, place).copy()
    if step.target is not None:
        controls.draw(board, place, step.target, step.amount)
    elif step.action is Action.SHUFFLE:
        board.chance.shuffle(cards)
        controls.arrange(board, place, cards)
    else:
        return cards[::-1][: step.amount or len(cards)] if place.is_deck else sorted(cards)
    return []


def _move(
    controls: Controls[Any], board: Board, pointed: Pointed, target: Place, to_bottom: bool, viewers: i64
) -> int:
    """Returns the card."""
    source, index = pointed.place, pointed.index
    cards = controls.cards(board, source)
    if pointed.card == FACE_DOWN and not source.is_deck:
        alike = [at for at, card in enumerate(cards) if controls.back(board, card) == pointed.back]
        index = alike[board.chance.below(len(alike))]
    card = cards[index]
    if source.is_deck and index != len(cards) - 1:
        controls.arrange(board, source, [*cards[:index], *cards[index + 1 :], card])
        index = len(cards) - 1
    size = len(controls.cards(board, target))
    if target is not source:
        controls.move(board, source, index, target, viewers)
    cards = controls.cards(board, target)
    if to_bottom and (target is source or len(cards) > size):  # A token never arrives.
        controls.arrange(board, target, cards[-1:] + cards[:-1])
    return card
