"""Step 6: the damage and healing that are coming, and their settling."""

from potager.games.marvin import cards as c
from potager.games.marvin.board import HAND, NO_CARD, ZONE, Board, Slot


def at_end(board: Board, number: int, verb: int) -> int:
    """How much of this verb a card would do if the turn ended now."""
    card = board.card(number)
    total = 0
    if card.has(c.AT_END):
        for ability in card.abilities:
            if ability.trigger == c.AT_END and board.holds(ability.condition):
                for step in ability.steps:
                    if step.verb == verb:
                        total += board.amount(step)
    return total


def damage_from(board: Board, slot: Slot) -> int:
    return max(0, at_end(board, slot.card, c.DAMAGE) - slot.prevented)


def _from_cards(board: Board, verb: int) -> int:
    total, cards = 0, board.options.cards
    for place in (ZONE, HAND):
        for slot in board.slots(place):
            card = cards[slot.card]
            if card.abilities and card.has(c.AT_END) and board.home(slot.card) == place:
                total += damage_from(board, slot) if verb == c.DAMAGE else at_end(board, slot.card, verb)
    return total


def damage_due(board: Board) -> int:
    return max(0, _from_cards(board, c.DAMAGE) + board.ledger.damage - board.ledger.shield)


def healing_due(board: Board) -> int:
    return _from_cards(board, c.HEAL) + board.ledger.healing


def rival_damage_due(board: Board) -> int:
    return _from_cards(board, c.DAMAGE_RIVALS) + board.ledger.rival_damage


def health_after(board: Board) -> int:
    return health_with(board, damage_due(board), healing_due(board))


def health_with(board: Board, damage: int, healing: int) -> int:
    """Damage and healing are summed before the total is held within its bounds."""
    return max(0, min(board.options.full_health, board.player.health - damage + healing))


def settle(board: Board) -> None:
    player, ledger = board.player, board.ledger
    change, harm = health_after(board) - player.health, rival_damage_due(board)
    ledger.damage = ledger.healing = ledger.rival_damage = ledger.shield = 0
    player.health += change
    if change < 0:
        board.tell("{whose} garden lost {amount} health, and has {health}.", NO_CARD, -change)
    elif change > 0:
        board.tell("{whose} garden gained {amount} health, and has {health}.", NO_CARD, change)
    if harm > 0:
        for rival in board.players:
            if rival is not player:
                rival.health = max(0, rival.health - harm)
        board.tell("{who} dealt {amount} damage to {rivals}.", NO_CARD, harm)
