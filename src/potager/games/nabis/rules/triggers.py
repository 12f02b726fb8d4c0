"""Sets abilities off, and stacks them in the order in which they resolve."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import NO_CARD, NOT_BEGUN, Board, Frame, Growth

MAX_IN_A_CHAIN: Final = 1000


def has_uses_left(growth: Growth, number: i64) -> bool:
    times = growth.card.abilities[number].times
    return times == 0 or growth.times_used(number) < times


def _raise(board: Board, growth: Growth, number: i64, it: i64) -> None:
    """A chain that is at its limit sets off no more (N17)."""
    if board.chain + len(board.raised) < MAX_IN_A_CHAIN:
        board.raised.append(Frame(growth.seat, growth.number, growth.serial, number, it))


def set_off(board: Board, growth: Growth, trigger: i64, it: i64 = 0) -> None:
    """A card's own abilities."""
    if growth.card.has(trigger):
        for number, ability in enumerate(growth.card.abilities):
            if ability.trigger == trigger and has_uses_left(growth, number):
                _raise(board, growth, number, it)


def set_off_all(board: Board, seat: i64, trigger: i64) -> None:
    if board.player(seat).has(trigger):
        for growth in board.player(seat).actors:
            set_off(board, growth, trigger)


def set_off_each(board: Board, growths: list[Growth], own_trigger: i64, watching: i64) -> None:
    """These cards attack or die together. Watchers go by side and kind, so each such is looked up once."""
    if not _is_watched(board, watching):
        for growth in growths:
            set_off(board, growth, own_trigger)
        return
    found: dict[int, list[tuple[Growth, int]]] = {}
    for growth in growths:
        if board.chain + len(board.raised) >= MAX_IN_A_CHAIN:
            return
        set_off(board, growth, own_trigger)
        key = 2 * growth.card.tags + growth.seat
        if key not in found:
            found[key] = _watchers(board, watching, growth.seat, growth.card)
        for watcher, number in found[key]:
            _raise(board, watcher, number, growth.serial)


def announce(board: Board, seat: i64, card: Card, serial: i64) -> None:
    """Tell the other cards that this one has been played."""
    if _is_watched(board, c.WHEN_PLAYING):
        for watcher, number in _watchers(board, c.WHEN_PLAYING, seat, card):
            if watcher.serial != serial:
                _raise(board, watcher, number, serial)


def _is_watched(board: Board, trigger: i64) -> bool:
    return board.active.has(trigger) or board.defender.has(trigger)


def _watchers(board: Board, trigger: i64, seat: i64, card: Card) -> list[tuple[Growth, int]]:
    """Each card, with the number of its ability, that watches for this seat's card."""
    found: list[tuple[Growth, int]] = []
    for growth in board.active.actors + board.defender.actors:
        if growth.card.has(trigger):
            side = c.YOURS if growth.seat == seat else c.ENEMY
            for number, ability in enumerate(growth.card.abilities):
                if (
                    ability.trigger == trigger
                    and (ability.group.side or c.YOURS) == side
                    and selectors.fits(card, ability.group)
                    and has_uses_left(growth, number)
                ):
                    found.append((growth, number))
    return found


def stack(board: Board) -> None:
    """What was just set off resolves first."""
    raised = board.raised
    if len(raised) > 1:
        _put_in_order(raised, board.turn)
    for frame in raised:
        board.chain += 1
        if frame.card not in board.chain_cards:
            board.chain_cards.append(frame.card)
        if board.chain == MAX_IN_A_CHAIN:
            sentence = "A chain of {amount} triggers was stopped. It ran through {chain}."
            board.tell(frame.seat, sentence, NO_CARD, board.chain)
    while raised:
        board.frames.append(raised.pop())


def _put_in_order(frames: list[Frame], turn: int) -> None:
    """The active player's first, and oldest card first."""
    frames.sort(key=lambda frame: (frame.seat != turn, frame.serial))


def spend_uses(board: Board, leaving: list[Growth]) -> None:
    """A card that leaves takes its count of uses along, so its waiting triggers are held to it now."""
    by_serial = {growth.serial: growth for growth in leaving}
    spent: set[Frame] = set()
    for frame in board.raised + board.frames[::-1]:
        growth = by_serial.get(frame.serial)
        if growth is not None and frame.step == NOT_BEGUN and board.ability(frame).times:
            if has_uses_left(growth, frame.ability):
                growth.use(frame.ability)
            else:
                spent.add(frame)
    if spent:
        board.raised = [frame for frame in board.raised if frame not in spent]
        board.frames = [frame for frame in board.frames if frame not in spent]
