"""Getting the most out of Canna: which cards to pay for, which Canna to add, and which to tap."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.abilities.grammar import MAX_TIMES
from potager.games.nabis.bot.card_values import Traits, sure_burn
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import canna, legal
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Player
from potager.model.abilities import USED
from potager.model.costs import Resources

_MAX_PURCHASES: Final = 9  # Every combination of these is tried.


@final
@mypyc_attr(acyclic=True)
class Purchase:
    """Something to spend Canna on."""

    def __init__(self, cost: Resources, gain: float, move: int) -> None:
        self.cost = cost
        self.gain = gain
        self.move = move


def best_buys(purchases: list[Purchase], ready: Resources) -> list[Purchase]:
    """The combination that gains most."""
    if len(purchases) > _MAX_PURCHASES:
        purchases = sorted(purchases, key=lambda purchase: -purchase.gain / (1 + int(purchase.cost.total)))[
            :_MAX_PURCHASES
        ]
    return _buys_from(purchases, 0, ready)


def total_gain(purchases: list[Purchase]) -> float:
    total = 0.0
    for purchase in purchases:
        total += purchase.gain
    return total


def _buys_from(purchases: list[Purchase], first: i64, ready: Resources) -> list[Purchase]:
    best: list[Purchase] = []
    most = 0.0
    for index in range(first, len(purchases)):
        purchase = purchases[index]
        if ready.covers(purchase.cost):
            buys = _buys_from(purchases, index + 1, ready.less(purchase.cost))
            buys.append(purchase)
            gain = total_gain(buys)
            if gain > most + 1e-9:
                best, most = buys, gain
    return best


def reach(board: Board, seat: int, traits: list[Traits]) -> int:
    """The damage that a seat could deal its opponent this turn without attacking."""
    player, is_active, purchases = board.players[seat], seat == board.turn, []
    for number in player.hand:
        if traits[number].burn:
            card = board.card(number)
            if (is_active or card.kind == c.TREATMENT) and legal.has_targets(board, card, seat):
                purchases.append(Purchase(card.price, traits[number].burn, 0))
    if is_active:
        for permanent in player.actors:
            if permanent.card.has(USED) or (permanent.card.has(c.TAPPED_TO_USE) and not permanent.fights):
                for ability in permanent.card.used_abilities:
                    burn = sum([sure_burn(ability, step) for step in ability.steps])
                    if (
                        burn
                        and legal.is_ready(permanent, ability)
                        and legal.would_act(board, permanent, ability)
                    ):
                        times = (
                            (ability.times or MAX_TIMES) - permanent.times_used(ability)
                            if ability.trigger is USED
                            else 1
                        )
                        purchases += [Purchase(ability.costs[0], burn, 0)] * times
    return int(total_gain(best_buys(purchases, canna.spendable(board, player)))) if purchases else 0


def canna_owned(player: Player) -> list[int]:
    """In the Garden, tapped or not."""
    owned = [0, 0, 0, 0]
    for permanent in player.garden:
        if permanent.card.pile >= 0:
            owned[permanent.card.pile] += 1
        elif permanent.card.mana:
            for color in range(c.ANY_COLOR):
                owned[color] += int(permanent.card.makes(color))
    return owned


def use_of_adding(board: Board, color: int, traits: list[Traits]) -> float:
    """What one more Canna of a colour pays for now, and then how much nearer it brings the rest."""
    player = board.active
    ready, owned = player.ready.copy(), canna_owned(player)
    ready.add(color if color >= 0 else c.ANY_COLOR, 1)
    purchases, later = [], 0.0
    for number in player.hand:
        card = board.card(number)
        if card.kind != c.CANNA:
            is_for_now = card.kind != c.TREATMENT or not (traits[number].is_trick or traits[number].is_ambush)
            if is_for_now and legal.has_targets(board, card, board.turn):
                purchases.append(Purchase(card.price, traits[number].held, 0))
            if color >= 0 and card.cost[color] > owned[color]:
                later += traits[number].held / (card.cost[color] - owned[color])
    return total_gain(best_buys(purchases, ready)) + 0.2 * later - 0.01 * owned[color]


def payment(board: Board) -> int:
    """With other sources, plain Canna goes first and the strongest fighters last."""
    if not board.extras.due:
        return m.move(m.PAY, color_to_pay(board))
    ranked: list[tuple[int, int]] = []
    for move in canna.payments(board):
        permanent = None if m.type_of(move) == m.PAY else m.permanent_of(board, board.payer, move)
        ranked.append((0 if permanent is None else 2 + abs(permanent.power) if permanent.fights else 1, move))
    return min(ranked)[1]


def color_to_pay(board: Board) -> int:
    """Of the colours that the hand can best spare, the one that the rules take first."""
    player = board.players[board.payer]
    ready, needs = canna.untapped(player), [0, 0, 0, 0]
    for number in player.hand:
        if board.card(number).total_cost <= sum(ready) - board.owed:
            for color in range(c.ANY_COLOR):
                needs[color] += board.card(number).cost[color]
    first = c.ANY_COLOR
    for _ in range(board.owed):
        best = -1
        for color in range(board.pay_from, c.ANY_COLOR):
            if ready[color] and (best < 0 or ready[color] - needs[color] > ready[best] - needs[best]):
                best = color
        ready[best] -= 1
        first = min(first, best)
    return first
