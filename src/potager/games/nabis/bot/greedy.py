"""The greedy bot's ratings: 1 for the move that it would make, and 0 for the rest.

They rest on the mover's view alone, and on what cards do, never on their names.
"""

from typing import Final

from potager.games.nabis.bot import blocks, hands, large_boards, lineup, plays, spending, targeting
from potager.games.nabis.bot.attacks import Battle
from potager.games.nabis.bot.card_values import Traits
from potager.games.nabis.bot.lookahead import Trials
from potager.games.nabis.bot.masking import MaskedCards, masked_cards_for
from potager.games.nabis.bot.plays import NOTHING
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import legal, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.model.stack import DECLINE

_LOOP: Final = 60  # A chain of more triggers than this is a loop, and has given enough.


def ratings(board: Board, moves: list[int]) -> list[float]:
    best = best_move(board, moves)
    return [1.0 if move == best else 0.0 for move in moves]


def best_move(board: Board, moves: list[int]) -> int:
    if len(moves) == 1:
        return moves[0]
    masked_cards, phase = masked_cards_for(board.options), board.phase
    if board.owed:
        return spending.payment(board)
    if board.frames and board.chain > _LOOP and moves[-1] == DECLINE:
        return DECLINE
    if large_boards.is_crowded(board):
        return large_boards.best_move(board, moves, masked_cards.traits)
    if board.frames:
        return _choice(board, moves, masked_cards)
    if phase is b.GARDEN_PHASE:
        move = plays.in_garden_phase(board, moves, masked_cards)
        return _attacker(board, moves, masked_cards.traits) if move == NOTHING else move
    if phase is b.DECLARING_ATTACKERS:
        return _attacker(board, moves, masked_cards.traits)
    if phase is b.DECLARING_BLOCKERS:
        return _blocker(board, moves, masked_cards.traits)
    if phase is b.DISCARDING:
        return targeting.least_missed(board, board.turn, moves, masked_cards.traits)
    if phase is b.REDRAWING:
        return m.KEEP if hands.is_playable(board, board.priority) else m.REDRAW
    move = plays.in_window(board, moves, masked_cards)
    return m.PASS if move == NOTHING else move


def _choice(board: Board, moves: list[int], masked_cards: MaskedCards) -> int:
    likely = targeting.shortlist(board, moves, masked_cards.traits)
    if len(likely) == 1:
        return likely[0]
    trials = Trials(board, legal.to_move(board), masked_cards)
    outcomes = [round(trials.after(move), 6) for move in likely]
    return likely[outcomes.index(max(outcomes))]


def _attacker(board: Board, moves: list[int], traits: list[Traits]) -> int:
    """The next of the plan in the Garden's order, or else the last move: to attack, or to end the turn."""
    if len(moves) > 1 and m.type_of(moves[-2]) == m.ATTACK_WITH:
        battle = Battle(board, traits, spending.reach(board, board.turn, traits))
        battle.at_best(True)
        places = [fighter.place for fighter in battle.chosen if not fighter.permanent.attacking]
        if places:
            return _move_for(board, board.turn, m.ATTACK_WITH, min(places), moves)
    return moves[-1]


def _blocker(board: Board, moves: list[int], traits: list[Traits]) -> int:
    attackers = lineup.under_way(board, traits, board.cursor)
    if not board.combat_prevented:
        blocks.refine(attackers, lineup.blockers(board, 1 - board.turn, traits, False), board.defender.hp)
    for attacker in attackers:
        if attacker.place == board.cursor and attacker.partner is not None:
            return _move_for(board, 1 - board.turn, m.BLOCK_WITH, attacker.partner.place, moves)
    return m.NO_BLOCK


def _move_for(board: Board, seat: int, move_type: int, place: int, moves: list[int]) -> int:
    """Of cards that are just alike, only the first has a move."""
    if m.move(move_type, place) in moves:
        return m.move(move_type, place)
    wanted = twins.likeness(board, board.players[seat].garden[place])
    for move in moves:
        if (
            m.type_of(move) == move_type
            and twins.likeness(board, m.permanent_of(board, seat, move)) == wanted
        ):
            return move
    return moves[-1]
