"""Every whole payment that can be made now, the thriftiest first."""

from collections import Counter
from collections.abc import Iterator

from potager.engine.stage import Choice
from potager.games.vicious import payment
from potager.games.vicious.board import BUYING, Board
from potager.games.vicious.cards import WILD
from potager.games.vicious.garden import Spot
from potager.games.vicious.moves import DISCOUNT_WITH, spell, verb_of, what_of, where_of
from potager.games.vicious.places import IN_PLAY, slot_of
from potager.games.vicious.purse import card_of, pick_of
from potager.games.vicious.stage.faces import counted, title
from potager.games.vicious.stage.things import card_in
from potager.games.vicious.worth import advantage


def payment_choices(board: Board) -> list[Choice]:
    rated = sorted(_payments(board.copy(), []), key=lambda found: -found[0])
    return [
        Choice([spell(board, move) for move in moves], _label(moves), [_pick(board, move) for move in moves])
        for _, moves in rated
    ]


def _payments(board: Board, moves: list[int]) -> Iterator[tuple[float, list[int]]]:
    if len(board.paid) >= payment.cost_due(board).total:
        yield _rate(board.copy()), moves
        return
    for move in payment.payment_moves(board):
        card = what_of(move)
        if verb_of(move) == DISCOUNT_WITH:
            after = board.copy()
            after.carry(card, after.hand, IN_PLAY)
            yield from _payments(after, [*moves, move])
        else:
            board.paid.append(pick_of(card, where_of(move)))
            yield from _payments(board, [*moves, move])
            board.paid.pop()


def _rate(board: Board) -> float:
    plots = sum(plot.size > 0 for plot in board.garden.plots)
    payment.harvest(board, board.paid)
    emptied = plots - sum(plot.size > 0 for plot in board.garden.plots)
    if board.step == BUYING:
        board.garden.victory.append(Spot(board.card))
        # The proposal must not hint at the card beneath.
        board.pile(board.pile_of(board.card)).clear()
    wilds = sum(card_of(pick) == WILD for pick in board.paid)
    # Wild Blooms are better spent than stranded, and an emptied Plot can't be swapped or marked.
    return advantage(board) - 0.3 * emptied + 0.01 * wilds


def _pick(board: Board, move: int) -> str:
    return card_in(board.hand if verb_of(move) == DISCOUNT_WITH else where_of(move), what_of(move))


def _label(moves: list[int]) -> str:
    discounts, plants = [], []
    for move, count in Counter(moves).items():
        card = what_of(move)
        if verb_of(move) == DISCOUNT_WITH:
            discounts += [title(card)] * count
        else:
            plants.append(
                counted(card, count) + (f" as {title(slot_of(where_of(move)))}" if card == WILD else "")
            )
    return f"Harvest {', '.join(plants) or 'nothing'}" + (
        f", with {' and '.join(discounts)}" if discounts else ""
    )
