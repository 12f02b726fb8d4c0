"""The ways in which a card moves."""

from potager.games.nabis import cards as c
from potager.games.nabis import triggers
from potager.games.nabis.board import COMPOST, DECK, GARDEN, HAND, Board, Growth


def draw(board: Board, seat: int, count: int) -> int:
    """Returns how many cards there were. Having to draw one more than that loses the game."""
    player = board.players[seat]
    for drawn in range(count):
        if not player.deck:
            player.ran_dry = True
            return drawn
        player.hand.append(player.deck.pop())
        board.moved(seat, player.hand[-1], DECK, HAND)
    return count


def mill(board: Board, seat: int, count: int) -> int:
    player = board.players[seat]
    count = min(count, len(player.deck))
    for _ in range(count):
        player.compost.append(player.deck.pop())
        board.moved(seat, player.compost[-1], DECK, COMPOST)
    return count


def take_from_hand(board: Board, seat: int, card: int) -> None:
    player = board.players[seat]
    player.hand.remove(card)
    if card in player.seen:
        player.seen.remove(card)


def discard(board: Board, seat: int, card: int) -> None:
    take_from_hand(board, seat, card)
    board.players[seat].compost.append(card)
    board.moved(seat, card, HAND, COMPOST)


def take_from_compost(board: Board, seat: int, card: int) -> None:
    compost = board.players[seat].compost
    index = len(compost) - 1
    while compost[index] != card:
        index -= 1
    compost.pop(index)


def give_to_hand(board: Board, seat: int, card: int, source: int) -> None:
    """In plain sight."""
    board.players[seat].hand.append(card)
    board.players[seat].seen.append(card)
    board.moved(seat, card, source, HAND)


def arrive(board: Board, seat: int, card: int, source: int) -> Growth:
    growth = board.new_growth(seat, card)
    growth.drowsy = growth.card.fights
    board.moved(seat, card, source, GARDEN)
    triggers.set_off(board, growth, c.ON_PLAY)
    return growth


def _lift(board: Board, leaving: list[Growth]) -> None:
    serials = {growth.serial for growth in leaving}
    for player in board.players:
        player.garden = [growth for growth in player.garden if growth.serial not in serials]
        for growth in player.garden:
            if growth.blocking in serials:
                growth.blocking = -1


def return_to_hand(board: Board, leaving: list[Growth]) -> None:
    _lift(board, leaving)
    for growth in leaving:
        give_to_hand(board, growth.seat, growth.number, GARDEN)


def compost(board: Board, dying: list[Growth]) -> None:
    """Cards that die together don't see one another die."""
    _lift(board, dying)
    watching = triggers.watchers(board, c.WHEN_ONE_DIES)
    for growth in dying:
        board.players[growth.seat].compost.append(growth.number)
        board.moved(growth.seat, growth.number, GARDEN, COMPOST)
        triggers.set_off(board, growth, c.ON_DEATH)
        triggers.alert(board, watching, c.WHEN_ONE_DIES, growth.seat, growth.card, growth.serial)
