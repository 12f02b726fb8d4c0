"""Sets abilities off, and stacks them in the order in which they resolve."""

from typing import Final

from potager.games.nabis import cards as c
from potager.games.nabis import groups
from potager.games.nabis.board import NOT_BEGUN, Board, Frame, Growth
from potager.games.nabis.cards import Card

MOST_IN_A_CHAIN: Final = 1000


def set_off(board: Board, growth: Growth, trigger: int, it: int = 0) -> None:
    """A card's own abilities."""
    if growth.card.has(trigger):
        for number, ability in enumerate(growth.card.abilities):
            if ability.trigger == trigger:
                board.raised.append(Frame(growth.seat, growth.number, growth.serial, number, it))


def set_off_all(board: Board, seat: int, trigger: int) -> None:
    for growth in board.players[seat].garden:
        set_off(board, growth, trigger)


def watchers(board: Board, trigger: int) -> list[Growth]:
    return [growth for player in board.players for growth in player.garden if growth.card.has(trigger)]


def alert(board: Board, watching: list[Growth], trigger: int, seat: int, card: Card, serial: int) -> None:
    """Tell these cards what another card, of this seat, has done."""
    for growth in watching:
        side = c.YOURS if growth.seat == seat else c.ENEMY
        for number, ability in enumerate(growth.card.abilities):
            if (
                ability.trigger == trigger
                and (ability.group.side or c.YOURS) == side
                and groups.fits(card, ability.group)
                and (growth.serial != serial or trigger == c.WHEN_ONE_ATTACKS)
            ):
                board.raised.append(Frame(growth.seat, growth.number, growth.serial, number, serial))


def stack(board: Board) -> None:
    """What was just set off resolves first: the active player's, and oldest card first."""
    if board.raised:
        turn = board.turn
        ordered = sorted(board.raised, key=lambda frame: (frame.seat != turn, frame.serial))
        if board.chain < MOST_IN_A_CHAIN:
            board.frames += ordered[::-1]
        board.raised = []


def count_link(board: Board, frame: Frame) -> None:
    """One more trigger begins. At the limit, those still waiting are dropped."""
    board.chain += 1
    if frame.card not in board.chain_cards:
        board.chain_cards.append(frame.card)
    if board.chain == MOST_IN_A_CHAIN:
        board.frames = [
            each
            for each in board.frames
            if each.step != NOT_BEGUN or board.card(each.card).kind == c.TREATMENT
        ]
        board.tell(
            frame.seat, "A chain of {amount} triggers was stopped. It ran through {chain}.", -1, board.chain
        )
