"""Step 6: the damage and healing that are coming, and their settling."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import standing
from potager.games.marvin.rules.board import Board, amounts
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.player import NO_CARDS, NOTHING, Player
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import HealthChange, verb_of
from potager.model.abilities import Frame, Trigger
from potager.model.cards import NO_CARD

MAX_TRACED: Final = 1000  # Points of damage in a turn, which is far more than any garden has.


def _at_end(board: Board, slot: Slot) -> HealthChange:
    """What a card would do if the turn ended now."""
    damage: i64 = 0
    healing: i64 = 0
    harm: i64 = 0
    for ability in slot.card.abilities:
        if ability.trigger is not c.AT_END:
            continue
        if board.options.is_extended:
            for step, amount in amounts(board, Frame(board.turn, slot.number, slot.serial, ability, 0)):
                more_damage, more_healing, more_harm = verb_of(step).health_change(amount)
                damage, healing, harm = damage + more_damage, healing + more_healing, harm + more_harm
        elif board.holds(ability.condition):
            for step in ability.steps:
                more_damage, more_healing, more_harm = verb_of(step).health_change(board.amount(step))
                damage, healing, harm = damage + more_damage, healing + more_healing, harm + more_harm
    return max(NOTHING, damage - slot.modifier.of(c.DAMAGE_PREVENTED)), healing, harm


def honey_from(board: Board, seat: i64, slot: Slot, trigger: Trigger) -> i64:
    total: i64 = 0
    for ability in slot.card.abilities:
        if ability.trigger is trigger:
            for step, amount in amounts(board, Frame(seat, slot.number, slot.serial, ability, 0)):
                total += verb_of(step).honey_sign * amount
    return total


def honey_at_end(board: Board) -> list[tuple[int, int]]:
    """Each card that would give or take some if the turn ended now, and how much."""
    slots = [slot for slot in board.zone if not slot.card.is_played] + board.player.in_play()
    found = [
        (slot.number, honey_from(board, board.turn, slot, c.AT_END))
        for slot in slots
        if slot.card.has(c.AT_END)
    ]
    return [(card, honey) for card, honey in found if honey]


def earn(board: Board, seat: i64, card: i64, honey: i64) -> None:
    board.players[seat].honey += honey
    board.emit(
        MarvinEvent.HONEY_GAINED if honey > 0 else MarvinEvent.HONEY_LOST, seat, card, max(honey, -honey)
    )


def heal(board: Board, frame: Frame, seat: i64, amount: i64) -> None:
    """The active player heals at step 6, and any other at once."""
    player = board.players[seat]
    if seat == board.turn:
        board.ledger.healing += amount
        board.emit_for(frame, MarvinEvent.HEALING_DUE, amount)
    elif player.health < board.options.full_health:
        amount = min(amount, board.options.full_health - player.health)
        player.health += amount
        board.emit(MarvinEvent.HEALTH_GAINED, seat, NO_CARD, amount)


def hurt(board: Board, frame: Frame, amount: i64) -> None:
    """The active player takes it at step 6."""
    ledger = board.ledger
    ledger.damage += amount
    if board.options.set.has_wards:
        ledger.hurt_by = ledger.hurt_by + [frame.card] * min(int(amount), MAX_TRACED - len(ledger.hurt_by))


def _warded(board: Board) -> list[tuple[Slot, int]]:
    """Each source of damage, and how much of it "prevent … from" stops."""
    wards = [each for each in board.standing if each.what == standing.WARDED]
    if not wards:
        return []
    left = [int(each.amount) for each in wards]
    slots = [slot for slot in board.zone if not slot.card.is_played] + board.player.in_play()
    sources = [(board.options.slots[card], 1) for card in board.ledger.hurt_by]
    sources += [(slot, int(_at_end(board, slot)[0])) for slot in slots if slot.card.has(c.AT_END)]
    found: list[tuple[Slot, int]] = []
    for slot, damage in sources:
        for at in sorted(range(len(wards)), key=lambda at: -left[at]):  # A ward with no limit goes first.
            if board.fits(slot, wards[at].step.selector, wards[at].frame.serial):
                stopped = min(damage, left[at])
                damage -= stopped
                left[at] -= stopped
                found.append((slot, stopped))
    return found


def harm_to(rival: Player, harm: i64) -> i64:
    """What a rival takes at step 6, when there is so much damage to each."""
    return 0 if rival.is_guarded() else max(NOTHING, harm + rival.harm)


def damage_from(board: Board, slot: Slot) -> i64:
    damage = _at_end(board, slot)[0]
    if board.options.set.has_wards:
        damage -= sum([stopped for source, stopped in _warded(board) if source is slot])
    return damage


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
        for slot in board.player.in_play() if is_hand else board.zone:
            if slot.card.has(c.AT_END) and slot.card.is_played == (is_hand == 1):
                more_damage, more_healing, more_harm = _at_end(board, slot)
                damage, healing, harm = damage + more_damage, healing + more_healing, harm + more_harm
    if board.options.set.has_wards:
        damage -= sum([stopped for _, stopped in _warded(board)])
    return max(NOTHING, damage - ledger.shield) + ledger.health_paid, healing, harm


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
    if board.options.is_extended:
        for card, honey in honey_at_end(board):
            earn(board, board.turn, card, honey)
        player.last_damage = damage
        ledger.hurt_by = NO_CARDS
    ledger.damage = ledger.healing = ledger.rival_damage = ledger.shield = ledger.health_paid = 0
    player.health += change
    if change < 0:
        board.emit(MarvinEvent.HEALTH_LOST, board.turn, NO_CARD, -change)
    elif change > 0:
        board.emit(MarvinEvent.HEALTH_GAINED, board.turn, NO_CARD, change)
    if board.options.is_extended:
        for seat in board.rivals():
            rival = board.players[seat]
            taken, rival.harm = harm_to(rival, harm), 0
            if taken:
                rival.health = max(NOTHING, rival.health - taken)
                rival.last_damage += taken
                board.emit(MarvinEvent.RIVAL_HARMED, seat, NO_CARD, taken)
    elif harm > 0:
        for rival in board.players:
            if rival is not player:
                rival.health = max(NOTHING, rival.health - harm)
        board.emit(MarvinEvent.RIVALS_DAMAGED, board.turn, NO_CARD, harm)
