"""The public facts that the table shows, which here are nearly all of them."""

from collections import Counter
from dataclasses import replace
from typing import Final

from potager.abilities.grammar import Step
from potager.abilities.wording import step_text
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions.fields import PLAYER
from potager.games.marvin.rules import health, taking
from potager.games.marvin.rules.board import HAND, LASTING, OPENING, OVER, REMOVING, TOP, ZONE, Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.player import Player
from potager.games.marvin.rules.scoring import scores
from potager.games.marvin.rules.slot import Slot, numbers
from potager.games.marvin.rules.standing import Standing
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.status_schema import (
    MarvinStatus,
    PlayerStatus,
    SlotStatus,
    StandingStatus,
    StockStatus,
)
from potager.games.marvin.table.turn_preview import quietly_tended
from potager.model.fields import Context
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR, Zone

_PLAYER: Final = Summary(PlayerStatus, PLAYER)


def status(board: Board, row: Row) -> MarvinStatus:
    board = quietly_tended(board) or board
    zone: list[SlotStatus | None] = [_slot(board, slot, ZONE) for slot in board.zone]
    for gap in row.gaps:
        zone.insert(gap, None)
    purchase, combat = pools(board)
    settled = board.phase in (REMOVING, OVER)
    damage, healing, _ = (0, 0, 0) if settled else health.health_change(board)
    totals, top = scores(board), scouted(board)
    found = MarvinStatus(
        turn=None if board.phase is OVER else board.turn,
        round=board.round,
        last_turn=board.ledger.gnome_bought or not board.garden_deck,
        full_health=board.options.full_health,
        gnome_requires=board.options.gnome_requires,
        garden_deck=len(board.garden_deck),
        garden_discard=len(board.garden_discard),
        garden_discard_top=_top(board, board.garden_discard),
        zone=zone,
        scouted=None if top is None else top.name,
        hand=[_slot(board, slot, HAND) for slot in board.player.hand],
        players=[_player(board, player, totals[seat]) for seat, player in enumerate(board.players)],
        purchase=purchase,
        combat=combat,
        damage=damage,
        healing=healing,
        health_after=board.player.health if settled else health.health_with(board, damage, healing),
        removals=board.ledger.removals,
    )
    if board.options.is_extended:
        _add_extras(board, found)
    return found


def _add_extras(board: Board, found: MarvinStatus) -> None:
    options = board.options
    left = Counter(board.stock)
    for slot in [options.slots[card] for card in dict.fromkeys(options.set.stock)]:
        for_sale = slot.card.marks & c.STOCKED != 0
        found.stock.append(StockStatus(slot.card.name, board.price(slot), left[slot.number], for_sale))
    found.garden_top = board.named(board.garden_deck[len(board.garden_deck) - board.garden_known :])[::-1]
    for each in board.standing:
        source = board.card(each.frame.card).name
        found.standing.append(StandingStatus(source, each.frame.seat, _standing_text(each), each.amount))
    found.actions = board.ledger.actions if options.set.has_actions else None
    found.buys = taking.buys_left(board) if options.buys else None
    found.extra_turn = board.ledger.extra_turn
    harm = 0 if board.phase in (REMOVING, OVER) else health.health_change(board)[2]
    for seat, (player, shown) in enumerate(zip(board.players, found.players, strict=True)):
        shown.out = [_slot(board, slot, LASTING) for slot in player.lasting]
        shown.turned_up = board.named(board.cards_in(TOP, seat))[::-1]
        if seat != board.turn:
            shown.early_hand = board.named(numbers(player.hand))
            shown.damage_due = health.harm_to(player, harm)


def _standing_text(standing: Standing) -> str:
    """With its amount as it is now, since copies add up and what is earmarked gets spent."""
    step = standing.step.source
    parts = tuple(standing.amount if isinstance(part, int) else part for part in step.verb.parts)
    return step_text(Step(replace(step.verb, parts=parts), duration=step.duration))


def pools(board: Board) -> tuple[int, int]:
    """Before the hand is laid out, what is printed on it."""
    if board.phase is not OPENING:
        return board.ledger.purchase, board.ledger.combat
    hand = [slot.card for slot in board.player.hand]
    hand += [slot.card for slot in board.player.lasting if slot.card.marks & c.LASTING]
    return sum(card.purchase for card in hand), sum(card.combat for card in hand)


def _top(board: Board, pile: list[int]) -> str | None:
    return board.card(pile[-1]).name if pile else None


def _slot(board: Board, slot: Slot, place: Zone) -> SlotStatus:
    card = slot.card
    damage, uses_left = 0, None
    if card.abilities and (place is LASTING or board.home(slot.number) is place):
        if card.has(c.AT_END):
            damage = health.damage_from(board, slot)
        if card.used_abilities:
            uses_left = sum(ability.times - slot.times_used(ability) for ability in card.used_abilities)
    shown = SlotStatus(board.card(slot.own).name, board.price(slot), damage, uses_left)
    if board.options.is_extended:
        shown.copy_of = None if slot.own == slot.number else card.name
        shown.spent = place is HAND and slot.is_changed()
        shown.turns_left = (
            card.lasts - slot.turns - 1 if place is LASTING and card.lasts < c.FOR_EVER else None
        )
    return shown


def _player(board: Board, player: Player, score: int) -> PlayerStatus:
    others = {
        "score": score,
        "trophy_honey": board.honey(player.trophies),
        "discard_top": _top(board, player.discard),
    }
    return _PLAYER.of(player, Context(board, SPECTATOR), others)
