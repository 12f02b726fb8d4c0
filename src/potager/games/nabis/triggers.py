"""Sets abilities off, and stacks them in the order in which they resolve."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis import cards as c
from potager.games.nabis import groups
from potager.games.nabis.board import NO_CARD, NOT_BEGUN, Board, Frame, Growth
from potager.games.nabis.cards import Card

MOST_IN_A_CHAIN: Final = 1000


def has_uses_left(growth: Growth, number: i64) -> bool:
    times = growth.card.abilities[number].times
    return times == 0 or growth.times_used(number) < times


def set_off(board: Board, growth: Growth, trigger: i64, it: i64 = 0) -> None:
    """A card's own abilities."""
    if growth.card.has(trigger):
        for number, ability in enumerate(growth.card.abilities):
            if ability.trigger == trigger and has_uses_left(growth, number):
                board.raised.append(Frame(growth.seat, growth.number, growth.serial, number, it))


def set_off_all(board: Board, seat: i64, trigger: i64) -> None:
    if board.player(seat).has(trigger):
        for growth in board.player(seat).actors:
            set_off(board, growth, trigger)


def alert(board: Board, trigger: i64, seat: i64, card: Card, serial: i64) -> None:
    """Tell the cards that watch for it what another card, of this seat, has done."""
    if board.active.has(trigger) or board.defender.has(trigger):
        for player in board.players:
            for growth in player.actors:
                if growth.card.has(trigger):
                    _alert(board, growth, trigger, seat, card, serial)


def _alert(board: Board, growth: Growth, trigger: i64, seat: i64, card: Card, serial: i64) -> None:
    side = c.YOURS if growth.seat == seat else c.ENEMY
    for number, ability in enumerate(growth.card.abilities):
        if (
            ability.trigger == trigger
            and (ability.group.side or c.YOURS) == side
            and groups.fits(card, ability.group)
            and (growth.serial != serial or trigger == c.WHEN_ONE_ATTACKS)
            and has_uses_left(growth, number)
        ):
            board.raised.append(Frame(growth.seat, growth.number, growth.serial, number, serial))


def stack(board: Board) -> None:
    """What was just set off resolves first. A chain that is at its limit takes no more (N17)."""
    raised = board.raised
    if len(raised) > 1:
        _put_in_order(raised, board.turn)
    room = MOST_IN_A_CHAIN - board.chain
    while raised and len(raised) > room:
        raised.pop()
    for frame in raised:
        board.chain += 1
        if frame.card not in board.chain_cards:
            board.chain_cards.append(frame.card)
        if board.chain == MOST_IN_A_CHAIN:
            sentence = "A chain of {amount} triggers was stopped. It ran through {chain}."
            board.tell(frame.seat, sentence, NO_CARD, board.chain)
    while raised:
        board.frames.append(raised.pop())


def _put_in_order(frames: list[Frame], turn: int) -> None:
    """The active player's first, and oldest card first."""
    frames.sort(key=lambda frame: (frame.seat != turn, frame.serial))


def spend_uses(board: Board, growth: Growth) -> None:
    """A card that leaves takes its count of uses along, so its waiting triggers are held to it now."""
    spent: set[Frame] = set()
    for frame in board.raised + board.frames[::-1]:
        if frame.serial == growth.serial and frame.step == NOT_BEGUN and board.ability(frame).times:
            if has_uses_left(growth, frame.ability):
                growth.use(frame.ability)
            else:
                spent.add(frame)
    if spent:
        board.raised = [frame for frame in board.raised if frame not in spent]
        board.frames = [frame for frame in board.frames if frame not in spent]
