"""What a player's cards have gained in worth, by comparing two boards, so that any verb is judged."""

from collections import Counter

from mypy_extensions import i64

from potager.games.marvin.bot.card_values import CardValues
from potager.games.marvin.bot.rough_rates import turns_out
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.piles import HAND_SIZE


def gain(values: CardValues, before: Board, board: Board, seat: i64) -> float:
    was, now = before.players[seat], board.players[seat]
    total, change = 0.0, Counter(now.owned())
    change.subtract(was.owned())
    for card, copies in sorted(change.items()):
        if copies > 0 or not board.card(card).is_played:
            total += copies * values.value(card)
        elif copies < 0:
            total -= copies * values.removal(card)
    if board.options.is_extended:
        total += _prospects(values, board, seat) - _prospects(values, before, seat)
    return total


def _prospects(values: CardValues, board: Board, seat: i64) -> float:
    """Earned honey, and what is in store for the turns to come."""
    player, forecast = board.players[seat], values.forecast
    usual = values.hand_value() / HAND_SIZE
    coming = usual * float(player.extra_cards)
    coming += (
        float(player.saved_purchase) * forecast.purchase_rate
        + float(player.saved_combat) * forecast.combat_rate
    )
    for slot in player.lasting:
        coming += values.power_in_a_turn(slot.card) * turns_out(slot.card, forecast) + usual / 4
    for card in player.deck[len(player.deck) - player.known :][-HAND_SIZE:]:
        coming += (values.power_of(board.card(card)) - usual) / 2
    if seat != board.turn:
        for slot in player.hand:
            coming += max(0.0, values.power_of(slot.card)) + (usual / 2 if slot.card.triggers else 0.0)
    elif board.ledger.extra_turn:
        coming += values.hand_value()
    return float(player.honey) + coming * min(1.0, forecast.turns)
