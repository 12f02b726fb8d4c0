"""The public facts that the table shows, which here are nearly all of them."""

from typing import Final

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions.fields import PLAYER
from potager.games.marvin.rules import health
from potager.games.marvin.rules.board import HAND, OPENING, OVER, REMOVING, ZONE, Board
from potager.games.marvin.rules.player import Player
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.scoring import scores
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.status_schema import MarvinStatus, PlayerStatus, SlotStatus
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
    return MarvinStatus(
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


def pools(board: Board) -> tuple[int, int]:
    """Before the hand is laid out, what is printed on it."""
    if board.phase is not OPENING:
        return board.ledger.purchase, board.ledger.combat
    hand = [slot.card for slot in board.player.hand]
    return sum(card.purchase for card in hand), sum(card.combat for card in hand)


def _top(board: Board, pile: list[int]) -> str | None:
    return board.card(pile[-1]).name if pile else None


def _slot(board: Board, slot: Slot, place: Zone) -> SlotStatus:
    card = slot.card
    damage, uses_left = 0, None
    if card.abilities and board.home(slot.number) is place:
        if card.has(c.AT_END):
            damage = health.damage_from(board, slot)
        if card.used_abilities:
            uses_left = sum(ability.times - slot.times_used(ability) for ability in card.used_abilities)
    return SlotStatus(card.name, board.price(slot), damage, uses_left)


def _player(board: Board, player: Player, score: int) -> PlayerStatus:
    others = {
        "score": score,
        "trophy_honey": board.honey(player.trophies),
        "discard_top": _top(board, player.discard),
    }
    return _PLAYER.of(player, Context(board, SPECTATOR), others)
