"""Choosing the Plants that pay a cost.

A pick is offered only if the payment can be finished from it. Nothing is harvested until the last pick (V9).
"""

from mypy_extensions import i64

from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import NO_BUYING, Card
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.plant_counts import PlantCounts, total_of
from potager.games.vicious.rules import lasting
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import BUYING, Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.extras import Happening
from potager.games.vicious.rules.garden import HARVESTING
from potager.games.vicious.rules.gardening import clear_empty_plots, may
from potager.games.vicious.rules.places import COMPOST, IN_PLAY
from potager.games.vicious.rules.spendable import PICKS, Spendable, card_of, plot_of, spendable_of
from potager.games.vicious.rules.verb import CardVerb, verb_of


def price(board: Board, card: Card) -> Cost:
    """Of a Victory Card, for the gardener to move."""
    return lasting.cost_of(board, card) if board.has_effects else card.cost


def cost_to_use(board: Board, card: Card) -> Cost:
    return lasting.cost_of(board, card) if board.has_effects and not card.is_victory else card.cost_to_use


def cost_due(board: Board) -> Cost:
    """What the payment under way comes to."""
    if board.phase is not BUYING:
        return cost_to_use(board, board.card(board.pending_card))
    cost = price(board, board.card(board.buying))
    for played in board.pile(IN_PLAY):
        specialist = board.card(played)
        cost = cost.discounted(specialist.cost, specialist.discount)
    return cost


def spendable_now(board: Board) -> Spendable:
    """What the gardener to move could begin to pay with."""
    return spendable_of(board.garden) if may(board, HARVESTING) else Spendable(0, 0, False)


def spendable_left(board: Board) -> Spendable:
    """What is left for the payment under way. Nothing, if its picks so far are not there to be made."""
    spendable = spendable_of(board.garden)
    if board.phase is not BUYING:
        spendable = verb_of(board.card(board.pending_card)).payable(board, spendable)
    for pick in board.paid:
        if not spendable.has(pick):
            return Spendable(0, 0, False)
        spendable = spendable.after(pick)
    return spendable


def can_buy(board: Board, card: i64, spendable: Spendable) -> bool:
    if board.garden.granted & NO_BUYING:
        return False
    cost = price(board, board.card(card))
    return _can_afford(board, cost, spendable.spare, board.garden.plants_held) and may(board, HARVESTING)


def can_pay_for(board: Board, card: Card) -> bool:
    """Whether some payment for using `card` is possible, whatever the card then does."""
    return verb_of(card).payable(board, spendable_now(board)).can_meet(cost_to_use(board, card))


def can_use(board: Board, card: Card, spendable: Spendable) -> bool:
    verb = verb_of(card)
    payable = verb.payable(board, spendable)
    cost = cost_to_use(board, card)
    if not payable.can_meet(cost):
        return False
    if board.has_effects and not card.is_victory and not lasting.may_play(board, card.number):
        return False
    has_target = verb.will_have_target(board, card.number, 0)
    if has_target and not payable.one_plot and cost.can_be_met(0, payable.surplus):
        return True  # No Plot need be cleared, which is the usual case.
    return has_target if card.is_typed else _can_finish(board, card, verb, payable, has_target)


def payment_moves(board: Board) -> list[i64]:
    cost, spendable, card = cost_due(board), spendable_left(board), board.card(board.pending_card)
    is_buying, verb = board.phase is BUYING, verb_of(card)
    moves: list[i64] = []
    if is_buying and not board.paid:
        _add_discounts(board, cost, spendable.spare, moves)
    has_target = is_buying or card.is_typed or verb.will_have_target(board, card.number, spendable.emptied)
    for pick in range(PICKS):
        if not spendable.has(pick):
            continue
        rest = spendable.after(pick)
        if rest.can_meet(cost) and (
            is_buying or card.is_typed or _can_finish_after(board, card, verb, spendable, rest, has_target)
        ):
            moves.append(pay_move(board, pick))
    return moves


def pay_move(board: Board, pick: i64) -> i64:
    return m.move(m.PAY, card_of(pick), plot_of(pick, board.turn))


def harvest(board: Board, paid: list[i64]) -> None:
    if not paid:
        return
    for pick in paid:
        board.move_card(card_of(pick), plot_of(pick, board.turn), COMPOST)
    board.done |= HARVESTING
    board.emit_own(ViciousEvent.HARVESTED)
    if board.has_effects:
        cards, plots = [card_of(pick) for pick in paid], [plot_of(pick, board.turn) for pick in paid]
        board.extras.happenings.append(Happening(t.ON_HARVEST, board.turn, cards, plots))
    clear_empty_plots(board)


def _add_discounts(board: Board, cost: Cost, have: PlantCounts, moves: list[i64]) -> None:
    """They are played in the order of their numbers, so that each mix has one spelling."""
    garden, played = board.garden, board.pile(IN_PLAY)
    for index in range(garden.plants_held, len(garden.hand)):
        card = board.card(garden.hand[index])
        if not card.discount or not garden.is_first_copy(index) or (played and card.number < played[-1]):
            continue
        if _may_discount(board, card, cost) and _can_afford(
            board, cost.discounted(card.cost, card.discount), have, index + 1
        ):
            moves.append(m.move(m.DISCOUNT_WITH, card.number))


def _may_discount(board: Board, card: Card, cost: Cost) -> bool:
    return not board.has_effects or lasting.may_play(board, card.number, cost.discounts)


def _can_afford(board: Board, cost: Cost, have: PlantCounts, first: i64) -> bool:
    """With or without more discounts, from this index of the hand on."""
    garden = board.garden
    held: i64 = len(garden.hand)
    if cost.total - board.options.set.max_discount * (held - first) > total_of(have):
        return False  # Not even with a hand of discounts.
    if cost.can_be_met(0, have):
        return True
    for index in range(first, held):
        card = board.card(garden.hand[index])
        if not card.discount or (index > first and not garden.is_first_copy(index)):
            continue
        if _may_discount(board, card, cost) and _can_afford(
            board, cost.discounted(card.cost, card.discount), have, index + 1
        ):
            return True
    return False


def _can_finish(board: Board, card: Card, verb: CardVerb, spendable: Spendable, has_target: bool) -> bool:
    """Whether the payment can be finished so that the card has something to do (V12).

    `has_target` says whether it has after the picks so far.
    """
    cost = cost_to_use(board, card)
    if total_of(spendable.paid) >= cost.total or has_target == verb.gains_targets_by_paying():
        return has_target
    for pick in range(PICKS):
        if spendable.has(pick):
            rest = spendable.after(pick)
            if rest.can_meet(cost) and _can_finish_after(board, card, verb, spendable, rest, has_target):
                return True
    return False


def _can_finish_after(
    board: Board, card: Card, verb: CardVerb, before: Spendable, after: Spendable, has_target: bool
) -> bool:
    """The same, after one more pick. Only clearing a Plot changes a card's targets."""
    if after.emptied != before.emptied:
        has_target = verb.will_have_target(board, card.number, after.emptied)
    return _can_finish(board, card, verb, after, has_target)
