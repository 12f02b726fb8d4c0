"""Rough worth, in points, of what only a sheet's own cards bring. Scores are counted elsewhere."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import lasting, scoring
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import Rule
from potager.games.vicious.rules.finding import size_of
from potager.games.vicious.rules.places import is_plot

_ABILITY: Final = 1.1  # For each turn to come.
_SPECIALIST: Final = 0.6
_TURN: Final = 4.0
_RULE: Final = 0.9  # For each turn under it.
_BAN: Final = 2.5
_SEEDLING: Final = 0.8  # A Plant of the further category may yet pay.
_PEEK: Final = 0.3
_KINDLY_GUARDS: Final = g.PROTECTED | g.NO_AFFLICTING | g.NO_EVENTS


def sheet_value(board: Board, seat: i64, turns: float, knows_goals: bool) -> float:
    garden, holdings = board.gardens[seat], board.holdings(seat)
    value = _SPECIALIST * float(garden.specialists_held) if turns or seat == board.turn else 0.0
    value += float(scoring.goal_points(board, seat)) if knows_goals and not board.is_over else 0.0
    value += _SEEDLING * min(turns, 3.0) * float(len(holdings.further))
    value += _PEEK * float(len(holdings.unseen)) - (_TURN * float(holdings.skips) if turns else 0.0)
    value += _TURN if seat == board.turn and board.extras.extra_turn else 0.0
    for number, host in lasting.working(board, seat):
        card = board.card(number)
        lasts = [each for each in card.abilities if each.trigger not in (t.SCORE, t.ON_ENTER, t.STATIC)]
        value += (-_ABILITY if card.kind == c.VICIOUS else _ABILITY) * turns * float(len(lasts))
        value += 0.1 * turns * float(size_of(board, host)) if is_plot(host) else 0.0
    for rule in board.extras.rules:
        if rule.seat == seat and not rule.last:
            value += _rule_value(board, rule) * turns
    for rule in board.extras.timed:
        if rule.seat == seat and (turns or seat == board.turn):
            rounds = float((rule.last - max(rule.first, board.turns_taken)) // board.options.seats + 1)
            value += _rule_value(board, rule) * min(rounds, max(turns, 1.0))
    return value


def _rule_value(board: Board, rule: Rule) -> float:
    query = lasting.query_of(board, rule)
    if query.what == lasting.RESUPPLY:
        return _RULE * float(query.sign * rule.amount if query.sign else rule.amount - 5)
    if query.what == lasting.COST:
        return -_RULE * float(max(-4, min(query.sign * rule.amount, 4)))
    if query.what == lasting.GUARD:
        size = float(size_of(board, rule.place)) if is_plot(rule.place) else 3.0
        return (0.2 if query.which & _KINDLY_GUARDS else -0.3) * (1.0 + size)
    if query.what == lasting.MARK and query.which & c.BOONS:
        return _RULE
    return -_BAN if query.what in (lasting.NO_PLANTING, lasting.MARK) else -_RULE
