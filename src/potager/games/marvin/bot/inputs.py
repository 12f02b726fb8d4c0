"""A position and its legal moves, as the network reads them."""

import math
from typing import Final

from mypy_extensions import i64

from potager.engine.inputs import NOTHING, Inputs, Layout
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules import board as b
from potager.games.marvin.rules import health, legal, scoring
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.piles import HAND_SIZE
from potager.games.marvin.rules.slot import Slot
from potager.model import cards, stack
from potager.model.pending import PENDING_CARD, answered_step, write_option, write_pending

LAYOUT: Final = Layout(table=(71, 4), public=(55, 4), secret=(0, 0), move=39, margin=15.0)
_ZONE: Final = 2
_AFFORDABLE: Final = 3
# A seat's zones.
_OWNED: Final = 0
_OWNED_FOR_LONG: Final = 1  # The same, counting for more the more of the game is left.
_COMING: Final = 2  # What the next hand is drawn from.
_IN_PLAY: Final = 3
_TYPES: Final = 14


def figures(card: cards.Card) -> dict[str, int]:
    assert isinstance(card, c.Card)
    price = "strength" if card.kind == c.THREAT else "cost"
    found = {price: card.price, "purchase": card.purchase, "combat": card.combat, "honey": card.honey}
    return found | {c.KINDS[card.kind]: 3, card.family: bool(card.family), "lasts": min(card.lasts, 6)}


def write(board: Board, moves: list[int], inputs: Inputs) -> None:
    purchase, combat = board.ledger.purchase, board.ledger.combat
    if board.phase is b.OPENING:
        for slot in board.player.in_play():
            purchase, combat = purchase + slot.card.purchase, combat + slot.card.combat
    damage, healing, harm = (0, 0, 0) if board.phase is b.REMOVING else health.health_change(board)
    inputs.begin(board.to_move)
    _progress(board, inputs)
    _turn(board, purchase, combat, inputs)
    inputs.count(damage, 2)
    inputs.count(healing, 2)
    scores = scoring.scores(board)
    for seat in range(board.options.players):
        inputs.public(seat)
        _standing(board, seat, scores, inputs)
        if seat == board.turn:
            _health(board, seat, health.health_with(board, damage, healing), inputs)
        else:
            _health(board, seat, max(0, board.players[seat].health - harm), inputs)
        _deck(board, seat, inputs)
    move: i64
    for move in moves:
        _move(board, move, inputs)


def _undrawn(board: Board) -> i64:
    """What will be left of the Garden Deck once the Zone has been topped up."""
    staying: i64 = 0
    for slot in board.zone:
        staying += 0 if slot.card.kind == c.EFFECT else 1
    return len(board.garden_deck) - max(0, ZONE_SIZE - staying)


def _rounds_left(board: Board) -> float:
    return float(len(board.garden_deck)) / float(3 * board.options.players)


def _progress(board: Board, inputs: Inputs) -> None:
    write_pending(board, inputs)
    inputs.pick(board.phase.number, len(b.PHASES))
    inputs.note(_rounds_left(board) / 8)
    inputs.note(math.sqrt(_rounds_left(board)) / 2)
    inputs.flag(not board.garden_deck or board.ledger.gnome_bought)
    inputs.levels(10 - _undrawn(board), 10)
    inputs.pick(board.options.players - 2, 3)
    inputs.count(min(board.round, 20), 10)
    inputs.flag(board.quiet_turns > 0)
    top = scouted(board)
    if top is not None:
        inputs.card(PENDING_CARD, top.number)


def _turn(board: Board, purchase: i64, combat: i64, inputs: Inputs) -> None:
    """The pools, and what they can reach."""
    is_open = board.phase is not b.REMOVING
    has_gnome = affords_gnome = False
    threats: i64 = 0
    goods: i64 = 0
    for slot in board.zone:
        card = slot.card
        inputs.card(_ZONE, slot.number, 0.5)
        threats += 1 if card.kind == c.THREAT else 0
        goods += 1 if card.tags & c.FOR_SALE else 0
        is_met = card.kind != c.EFFECT and board.price(slot) <= (
            combat if card.kind == c.THREAT else purchase
        )
        if card.kind == c.GNOME:
            has_gnome, affords_gnome = True, is_met and legal.has_gnome_honey(board)
        elif is_met and is_open:
            inputs.card(_AFFORDABLE, slot.number, 0.5)
    inputs.flag(has_gnome)
    inputs.flag(affords_gnome)
    inputs.count(threats, 2)
    inputs.count(goods, 2)
    for pool in range(2):
        funds = combat if pool == c.COMBAT else purchase
        inputs.count(funds, 6)
        inputs.levels(funds, 10)
        for more in range(0, 4, 2):
            inputs.count(_most_honey(board, pool, funds + more, -1) if is_open else 0, 4)
        inputs.count(_most_honey(board, pool, 5, -1), 4)
        inputs.count(_most_honey(board, pool, 9, -1), 4)
    inputs.levels(board.ledger.removals, 3)
    inputs.count(board.ledger.shield, 2)
    inputs.count(board.ledger.actions)
    inputs.flag(board.ledger.extra_turn)


def _most_honey(board: Board, pool: i64, funds: i64, left_out: i64) -> i64:
    """That these funds can take from the Zone, at its printed prices. Only the oldest cards are tried."""
    return _basket(board.zone, pool, funds, left_out, min(len(board.zone), ZONE_SIZE + 2))


def _basket(zone: list[Slot], pool: i64, funds: i64, left_out: i64, end: i64) -> i64:
    most: i64 = 0
    for index in range(end):
        card = zone[index].card
        is_offered = card.kind == c.THREAT if pool == c.COMBAT else card.tags & c.FOR_SALE != 0
        if is_offered and card.price <= funds and index != left_out:
            most = max(most, card.honey + _basket(zone, pool, funds - card.price, left_out, index))
    return most


def _standing(board: Board, seat: i64, scores: list[int], inputs: Inputs) -> None:
    players, rounds = board.options.players, _rounds_left(board)
    best: i64 = -(1 << 30)
    for other in range(players):
        best = best if other == seat else max(best, i64(scores[other]))
    lead, wait = scores[seat] - best, (seat - board.turn + players) % players
    inputs.flag(wait == 0)
    inputs.flag(seat == board.to_move)
    inputs.flag(wait == 1)
    inputs.note(float(wait) / float(players))
    inputs.flag(wait > 0 and len(board.garden_deck) > 0 and _undrawn(board) > 3 * (wait - 2))
    inputs.count(lead, 12)
    inputs.note(float(lead) / (4 * math.sqrt(rounds + 0.5)))
    inputs.note(float(lead) / (3 * (rounds + 0.5)))
    inputs.levels(lead + 3 if rounds == 0 or board.ledger.gnome_bought else 0, 5)
    inputs.levels((lead + 12) // 3, 8)
    short = max(board.options.gnome_requires - board.honey(board.players[seat].trophies), 0)
    inputs.flag(short == 0)
    inputs.count(short, 10)
    inputs.note(1 / (1 + float(short) / 4))
    inputs.count(len(board.players[seat].trophies), 8)
    inputs.count(len(board.players[seat].removed), 4)


def _health(board: Board, seat: i64, coming: i64, inputs: Inputs) -> None:
    """As it is, and as it would be if the turn ended now."""
    inputs.count(board.players[seat].health, 5)
    inputs.flag(board.players[seat].health == 0)
    inputs.count(coming, 5)
    inputs.levels(coming, 10)
    inputs.note(float(coming) * math.sqrt(_rounds_left(board)) / 15)


def _deck(board: Board, seat: i64, inputs: Inputs) -> None:
    """What a usual hand brings, and what the next one will."""
    player, span = board.players[seat], math.sqrt(_rounds_left(board)) / 3
    size = len(player.hand) + len(player.deck) + len(player.discard)
    share = HAND_SIZE / float(max(size, HAND_SIZE))
    from_deck = HAND_SIZE / float(max(len(player.deck), HAND_SIZE))
    from_rest = float(max(0, HAND_SIZE - len(player.deck))) / float(max(size - len(player.deck), HAND_SIZE))
    purchase = combat = starters = honey = next_purchase = next_combat = 0.0
    for index in range(size):
        rest = index - len(player.deck)
        if rest < 0:
            card = board.card(player.deck[index])
        elif rest < len(player.discard):
            card = board.card(player.discard[rest])
        else:
            card = player.hand[rest - len(player.discard)].card
            inputs.card(_IN_PLAY, card.number, 0.5)
        soon = from_deck if rest < 0 else from_rest
        inputs.card(_OWNED, card.number, share / 2)
        inputs.card(_OWNED_FOR_LONG, card.number, share * span / 2)
        if soon > 0:
            inputs.card(_COMING, card.number, soon / 2)
        purchase, combat = purchase + float(card.purchase), combat + float(card.combat)
        next_purchase, next_combat = (
            next_purchase + soon * float(card.purchase),
            next_combat + soon * float(card.combat),
        )
        starters += 1.0 if card.kind == c.STARTER else 0.0
        honey += float(card.honey)
    for slot in player.lasting:
        inputs.card(_IN_PLAY, slot.number, 0.5)
        inputs.card(_OWNED_FOR_LONG, slot.number, span / 2)
    for total in (purchase, combat, starters):
        inputs.note(share * total / 2 - 2)
        inputs.note(span * (share * total / 2 - 2))
    inputs.note(next_purchase / 2 - 2)
    inputs.note(next_combat / 2 - 2)
    inputs.note(honey / 25)
    inputs.count(size, 15)
    inputs.note(share * span * 2)
    inputs.count(len(player.deck), 10)
    inputs.flag(len(player.deck) < HAND_SIZE)
    inputs.count(len(player.lasting), 2)
    inputs.count(player.saved_purchase + player.saved_combat + 2 * player.extra_cards, 3)


def _move(board: Board, move: i64, inputs: Inputs) -> None:
    kind = m.type_of(move)
    if kind < m.BUY or stack.is_option(move):
        top = scouted(board)
        inputs.move(NOTHING if top is None else top.number, answered_step(board, inputs, move))
        inputs.pick(kind, _TYPES)
        write_option(inputs, move)
        return
    slot, place, ledger = m.slot_of(board, move), m.place_of(move), board.ledger
    card, ability = slot.card, m.ability_used(board, move) if kind >= m.USE_IN_ZONE else None
    if ability is None:
        inputs.move(card.number, answered_step(board, inputs, move))
    else:
        inputs.move(card.number, inputs.step(card.number, ability.number, ability.cost_steps))
    inputs.pick(kind, _TYPES)
    write_option(inputs, move)
    inputs.pick(0 if place is b.ZONE else 1 if place is b.HAND else 2 if place is b.DISCARD else 3, 4)
    inputs.flag(m.owner_of(board, move) != board.to_move)
    inputs.count(card.honey, 3)
    inputs.note(float(card.honey) / (1 + _rounds_left(board)))
    inputs.count(health.damage_from(board, slot) if card.has(c.AT_END) and place is b.ZONE else 0, 2)
    price = board.price(slot) if place is b.ZONE and card.kind != c.EFFECT else card.price
    inputs.count(price, 4)
    inputs.count(card.price - price, 2)
    inputs.levels(ledger.pool(card.pool) - price + 3 if card.kind != c.EFFECT else 0, 4)
    index = m.index_of(move) if place is b.ZONE else -1
    for pool in range(2):
        paid = price if pool == card.pool and (kind == m.BUY or kind == m.BEAT) else 0
        if ability is not None:
            paid = ability.costs[m.cost_of(move)].of(pool)
        funds = ledger.pool(pool)
        inputs.count(paid, 3)
        if paid == 0:
            inputs.skip(3)
            continue
        rest = _most_honey(board, pool, funds - paid, -1 if ability is not None else index)
        lost = _most_honey(board, pool, funds, -1) - rest - (card.honey if ability is None else 0)
        inputs.count(funds - paid, 3)
        inputs.count(rest, 3)
        inputs.count(lost, 2)
