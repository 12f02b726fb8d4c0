"""Step 6: the damage and healing that are coming, and their settling."""

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.board import NOTHING, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import HealthChange, verb_of
from potager.model.cards import NO_CARD


def _at_end(board: Board, slot: Slot) -> HealthChange:
    """What a card would do if the turn ended now."""
    damage: i64 = 0
    healing: i64 = 0
    harm: i64 = 0
    for ability in slot.card.abilities:
        if ability.trigger is c.AT_END and board.holds(ability.condition):
            for step in ability.steps:
                more_damage, more_healing, more_harm = verb_of(step).health_change(board.amount(step))
                damage, healing, harm = damage + more_damage, healing + more_healing, harm + more_harm
    return max(NOTHING, damage - slot.modifier.of(c.DAMAGE_PREVENTED)), healing, harm


def damage_from(board: Board, slot: Slot) -> i64:
    return _at_end(board, slot)[0]


def damage_on_arrival(board: Board, card: c.Card) -> i64:
    """What a card would do if it came into the Zone, where it may count itself."""
    board.zone.append(Slot(card, 0))
    damage = damage_from(board, board.zone[-1])
    board.zone.pop()
    return damage


def health_change(board: Board) -> HealthChange:
    """What the turn would bring if it ended now."""
    ledger = board.ledger
    damage, healing, harm = ledger.damage, ledger.healing, ledger.rival_damage
    for is_hand in range(2):
        for slot in board.player.hand if is_hand else board.zone:
            if slot.card.has(c.AT_END) and slot.card.is_played == (is_hand == 1):
                more_damage, more_healing, more_harm = _at_end(board, slot)
                damage, healing, harm = damage + more_damage, healing + more_healing, harm + more_harm
    return max(NOTHING, damage - ledger.shield), healing, harm


def health_after(board: Board) -> i64:
    damage, healing, _ = health_change(board)
    return health_with(board, damage, healing)


def health_with(board: Board, damage: i64, healing: i64) -> i64:
    """Damage and healing are summed before the total is held within its bounds."""
    health = board.player.health - damage + healing
    return max(NOTHING, min(board.options.full_health, health))


def settle(board: Board) -> None:
    player, ledger = board.player, board.ledger
    damage, healing, harm = health_change(board)
    change = health_with(board, damage, healing) - player.health
    ledger.damage = ledger.healing = ledger.rival_damage = ledger.shield = 0
    player.health += change
    if change < 0:
        board.emit(MarvinEvent.HEALTH_LOST, board.turn, NO_CARD, -change)
    elif change > 0:
        board.emit(MarvinEvent.HEALTH_GAINED, board.turn, NO_CARD, change)
    if harm > 0:
        for rival in board.players:
            if rival is not player:
                rival.health = max(NOTHING, rival.health - harm)
        board.emit(MarvinEvent.RIVALS_DAMAGED, board.turn, NO_CARD, harm)
