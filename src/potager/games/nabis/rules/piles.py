"""The ways in which a card moves."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import triggers
from potager.games.nabis.rules.board import COMPOST, DECK, GARDEN, HAND, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.model import memory
from potager.model.zones import Zone, topmost


def draw(board: Board, seat: i64, count: i64) -> i64:
    """Returns how many cards there were. Having to draw one more than that loses the game."""
    player = board.player(seat)
    for drawn in range(count):
        if not player.deck:
            player.ran_dry = True
            return drawn
        card = player.deck.pop()
        player.hand.append(card)
        board.moved(seat, card, DECK, HAND)
    return count


def mill(board: Board, seat: i64, count: i64) -> i64:
    player = board.player(seat)
    count = min(count, len(player.deck))
    for _ in range(count):
        to_compost(board, seat, player.deck.pop(), DECK)
    return count


def to_compost(board: Board, seat: i64, card: i64, source: Zone) -> None:
    board.player(seat).compost.append(card)
    board.changed |= c.COMPOSTS
    board.moved(seat, card, source, COMPOST)


def take_from_hand(board: Board, seat: i64, card: i64) -> None:
    player = board.player(seat)
    index: i64 = 0
    while player.hand[index] != card:  # Compiled, this is quicker than `remove`.
        index += 1
    player.hand.pop(index)
    if player.seen:
        memory.forget(player.seen, card)


def discard(board: Board, seat: i64, card: i64) -> None:
    take_from_hand(board, seat, card)
    to_compost(board, seat, card, HAND)
    board.emit(NabisEvent.COMPOSTED, seat)


def take_from_compost(board: Board, seat: i64, card: i64) -> None:
    compost = board.player(seat).compost
    compost.pop(topmost(compost, card))
    board.changed |= c.COMPOSTS


def give_to_hand(board: Board, seat: i64, card: i64, source: Zone) -> None:
    """In plain sight."""
    board.player(seat).hand.append(card)
    memory.remember(board.player(seat).seen, card)
    board.moved(seat, card, source, HAND)


def recover(board: Board, seat: i64, card: i64) -> None:
    take_from_compost(board, seat, card)
    give_to_hand(board, seat, card, COMPOST)


def arrive(board: Board, seat: i64, card: i64, source: Zone) -> Permanent:
    permanent = board.new_permanent(seat, card)
    permanent.drowsy = permanent.card.fights
    board.player(seat).plant(permanent)
    _note_change(board, permanent)
    if permanent.card.fights and permanent.toughness <= 0:
        board.is_settled = False
    board.moved(seat, card, source, GARDEN)
    triggers.set_off(board, permanent, c.ON_PLAY)
    return permanent


def _note_change(board: Board, permanent: Permanent) -> None:
    """It has come or gone."""
    if permanent.card.has(c.STATIC):
        board.changed |= c.FIGURES
    elif permanent.card.kind != c.CANNA:
        board.changed |= c.GARDENS


def _lift(board: Board, leaving: list[Permanent]) -> None:
    board.active.uproot(leaving)
    board.defender.uproot(leaving)
    if board.frames or board.raised:
        triggers.spend_uses(board, leaving)
    has_blocker = False
    for permanent in leaving:
        _note_change(board, permanent)
        has_blocker = has_blocker or permanent.blocked
    if has_blocker:
        gone = {permanent.serial for permanent in leaving}
        for blocker in board.defender.actors:
            if blocker.blocking in gone:
                blocker.blocking = -1


def return_to_hand(board: Board, leaving: list[Permanent]) -> None:
    _lift(board, leaving)
    for permanent in leaving:
        give_to_hand(board, permanent.seat, permanent.number, GARDEN)


def compost(board: Board, dying: list[Permanent]) -> None:
    """Cards that die together don't see one another die."""
    _lift(board, dying)
    for permanent in dying:
        to_compost(board, permanent.seat, permanent.number, GARDEN)
    triggers.set_off_each(board, dying, c.ON_DEATH, c.WHEN_ONE_DIES)
