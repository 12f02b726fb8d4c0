"""What abilities allow a Gardener or forbid one, for the turn or after `static:`."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.verb_base import verb_of
from potager.model.abilities import holds
from potager.model.selectors import Scope


def from_statics(board: Board, seat: i64, rule: i64) -> i64:
    """The sum of the numbers of the static abilities that put this rule on a seat."""
    found: i64 = 0
    for player in board.players:
        for source in player.actors if player.has(c.RULES_GARDENERS) else []:
            if not source.card.has(c.RULES_GARDENERS) or source.marks & c.SILENCED:
                continue
            for ability in source.card.abilities:
                if ability.trigger is c.STATIC and holds(
                    ability.condition, board, source.seat, source.serial
                ):
                    for step in ability.steps:
                        is_named = (step.scope is Scope.OPPONENT) == (seat != source.seat)
                        if verb_of(step).rule == rule and (is_named or step.scope is Scope.ALL_PLAYERS):
                            found += step.amount(board, source.seat, source.serial)
    return found


def is_under(board: Board, seat: i64, rule: i64) -> bool:
    return board.player(seat).extras.rules & rule != 0 or from_statics(board, seat, rule) > 0


def may_add_another_canna(board: Board, seat: i64) -> bool:
    return board.player(seat).extras.spare_canna + from_statics(board, seat, c.MORE_CANNA) > 0
