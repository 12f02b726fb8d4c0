"""Every whole payment that can be made now, the thriftiest first."""

from typing import Final

from potager.engine.presenter import Choice
from potager.games.vicious.bot.card_values import advantage
from potager.games.vicious.cards.card_types import PLANT_TITLES, WILD
from potager.games.vicious.rules import payment
from potager.games.vicious.rules.board import BUYING, Board
from potager.games.vicious.rules.moves import DISCOUNT_WITH, spell, type_of, what_of, where_of
from potager.games.vicious.rules.places import IN_PLAY, slot_of
from potager.games.vicious.rules.spendable import card_of, pick_of
from potager.games.vicious.table.faces import counted
from potager.games.vicious.table.touches import card_in

# A sheet's own costs can be met in tens of thousands of ways, and other tables wait while those are listed.
_MAX_LISTED: Final = 1000


def whole_payments(board: Board) -> list[Choice] | None:
    """None if there are too many."""
    found: list[tuple[Board, list[int], list[int]]] = []
    if not _find(board.copy(), [], found):
        return None
    rated = sorted([(-_rate(base, paid), index) for index, (base, paid, _) in enumerate(found)])
    steps = {move for _, _, moves in found for move in moves}
    texts = {move: spell(board, move) for move in steps}
    picks = {move: _pick(board, move) for move in steps}
    choices = []
    for _, index in rated:
        moves = found[index][2]
        choices.append(
            Choice([texts[move] for move in moves], _label(board, moves), [picks[move] for move in moves])
        )
    return choices


def next_picks(board: Board) -> list[Choice]:
    """For a payment that is made a card at a time, until the ways to finish it are few enough to list."""
    choices = []
    for move in payment.payment_moves(board):
        card = what_of(move)
        label = f"Play {board.card(card).name}" if type_of(move) == DISCOUNT_WITH else _label(board, [move])
        choices.append(Choice([spell(board, move)], label, [_pick(board, move)]))
    return choices


def picked_so_far(board: Board) -> str:
    return _plants([payment.pay_move(board, pick) for pick in board.paid])


def _find(board: Board, moves: list[int], found: list[tuple[Board, list[int], list[int]]]) -> bool:
    """Adds each way to finish: the board with its discounts played, the picks, and the moves."""
    if len(board.paid) >= payment.cost_due(board).total:
        found.append((board, board.paid.copy(), moves))
        return len(found) <= _MAX_LISTED
    for move in payment.payment_moves(board):
        card = what_of(move)
        if type_of(move) == DISCOUNT_WITH:
            after = board.copy()
            after.move_card(card, after.hand, IN_PLAY)
            is_few = _find(after, [*moves, move], found)
        else:
            board.paid.append(pick_of(card, where_of(move)))
            is_few = _find(board, [*moves, move], found)
            board.paid.pop()
        if not is_few:
            return False
    return True


def _rate(before: Board, paid: list[int]) -> float:
    board = before.copy()
    board.paid = paid
    plots = sum(plot.size > 0 for plot in board.garden.plots)
    payment.harvest(board, board.paid)
    emptied = plots - sum(plot.size > 0 for plot in board.garden.plots)
    if board.phase is BUYING:
        board.garden.win(board.card(board.buying))
        # The proposal must not hint at the card beneath.
        board.pile(board.pile_of(board.buying)).clear()
    wilds = sum(card_of(pick) == WILD for pick in board.paid)
    # Wild Blooms are better spent than stranded, and an emptied Plot can't be swapped or marked.
    return advantage(board) - 0.3 * emptied + 0.01 * wilds


def _pick(board: Board, move: int) -> str:
    return card_in(board, board.hand if type_of(move) == DISCOUNT_WITH else where_of(move), what_of(move))


def _label(board: Board, moves: list[int]) -> str:
    discounts = [board.card(what_of(move)).name for move in moves if type_of(move) == DISCOUNT_WITH]
    label = f"Harvest {_plants(moves[len(discounts) :]) or 'nothing'}"
    return f"{label}, with {' and '.join(discounts)}" if discounts else label


def _plants(moves: list[int]) -> str:
    plants = []
    for index, move in enumerate(moves):
        if index == 0 or move != moves[index - 1]:
            card = what_of(move)
            plot = f" as {PLANT_TITLES[slot_of(where_of(move))]}" if card == WILD else ""
            plants.append(counted(card, moves.count(move)) + plot)
    return ", ".join(plants)
