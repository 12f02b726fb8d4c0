"""Sets abilities off, and stacks them in the order in which they resolve."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import NO_CARD, NOT_BEGUN, Board, Frame, Permanent

MAX_IN_A_CHAIN: Final = 1000


def has_uses_left(permanent: Permanent, number: i64) -> bool:
    times = permanent.card.abilities[number].times
    return times == 0 or permanent.times_used(number) < times


def _raise(board: Board, permanent: Permanent, number: i64, it: i64) -> None:
    """A chain that is at its limit sets off no more (N17)."""
    if board.chain + len(board.raised) < MAX_IN_A_CHAIN:
        board.raised.append(Frame(permanent.seat, permanent.number, permanent.serial, number, it))


def set_off(board: Board, permanent: Permanent, trigger: i64, it: i64 = 0) -> None:
    """A card's own abilities."""
    if permanent.card.has(trigger):
        for number, ability in enumerate(permanent.card.abilities):
            if ability.trigger == trigger and has_uses_left(permanent, number):
                _raise(board, permanent, number, it)


def set_off_all(board: Board, seat: i64, trigger: i64) -> None:
    if board.player(seat).has(trigger):
        for permanent in board.player(seat).actors:
            set_off(board, permanent, trigger)


def set_off_each(board: Board, permanents: list[Permanent], own_trigger: i64, watching: i64) -> None:
    """These cards attack or die together. Watchers go by side and kind, so each such is looked up once."""
    if not _is_watched(board, watching):
        for permanent in permanents:
            set_off(board, permanent, own_trigger)
        return
    found: dict[int, list[tuple[Permanent, int]]] = {}
    for permanent in permanents:
        if board.chain + len(board.raised) >= MAX_IN_A_CHAIN:
            return
        set_off(board, permanent, own_trigger)
        key = 2 * permanent.card.tags + permanent.seat
        if key not in found:
            found[key] = _watchers(board, watching, permanent.seat, permanent.card)
        for watcher, number in found[key]:
            _raise(board, watcher, number, permanent.serial)


def announce(board: Board, seat: i64, card: Card, serial: i64) -> None:
    """Tell the other cards that this one has been played."""
    if _is_watched(board, c.WHEN_PLAYING):
        for watcher, number in _watchers(board, c.WHEN_PLAYING, seat, card):
            if watcher.serial != serial:
                _raise(board, watcher, number, serial)


def _is_watched(board: Board, trigger: i64) -> bool:
    return board.active.has(trigger) or board.defender.has(trigger)


def _watchers(board: Board, trigger: i64, seat: i64, card: Card) -> list[tuple[Permanent, int]]:
    """Each card, with the number of its ability, that watches for this seat's card."""
    found: list[tuple[Permanent, int]] = []
    for permanent in board.active.actors + board.defender.actors:
        if permanent.card.has(trigger):
            side = c.YOURS if permanent.seat == seat else c.ENEMY
            for number, ability in enumerate(permanent.card.abilities):
                if (
                    ability.trigger == trigger
                    and (ability.group.side or c.YOURS) == side
                    and selectors.fits(card, ability.group)
                    and has_uses_left(permanent, number)
                ):
                    found.append((permanent, number))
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


def spend_uses(board: Board, leaving: list[Permanent]) -> None:
    """A card that leaves takes its count of uses along, so its waiting triggers are held to it now."""
    by_serial = {permanent.serial: permanent for permanent in leaving}
    spent: set[Frame] = set()
    for frame in board.raised + board.frames[::-1]:
        permanent = by_serial.get(frame.serial)
        if permanent is not None and frame.step == NOT_BEGUN and board.ability(frame).times:
            if has_uses_left(permanent, frame.ability):
                permanent.use(frame.ability)
            else:
                spent.add(frame)
    if spent:
        board.raised = [frame for frame in board.raised if frame not in spent]
        board.frames = [frame for frame in board.frames if frame not in spent]
