"""Ways to play a NABIS deck at the opponent's HP. Each is the greedy bot with some of its caution removed."""

from dataclasses import dataclass

import potager
from potager.engine.game import Game
from potager.games.nabis.bot import greedy, spending
from potager.games.nabis.bot.masking import masked_cards_for
from potager.games.nabis.bot.spending import Purchase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.game import NabisState
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.garden_verbs import Boost
from potager.games.nabis.rules.gardener_verbs import Draw
from potager.model.selectors import Scope

SEARCH_PLAYOUTS = 32


@dataclass(frozen=True)
class Style:
    all_at_face: bool = False  # Whatever can be aimed at the opponent is, as soon as it can be paid for.
    spends_rest: bool = False  # Canna that greedy would leave over goes on damage to the opponent.
    all_attack: bool = False
    blocks: bool = True
    searches: bool = False

    def choose(self, game: Game, state: NabisState) -> int:
        board, moves = state._board, state._moves()
        if len(moves) == 1:
            return moves[0]
        if self.searches:
            seed = board.seed + board.turns_taken
            return potager.bot("search", seed % 2**32, iterations=SEARCH_PLAYOUTS)._choose_at(game, state)
        if board.owed:
            return greedy.best_move(board, moves)
        if board.frames:
            return (self.all_at_face and _aim(board, moves)) or greedy.best_move(board, moves)
        if board.phase is b.DECLARING_BLOCKERS and not self.blocks:
            return m.NO_BLOCK
        if board.phase is b.AFTER_BLOCKERS and self.all_at_face and (pump := _pump(board, moves)):
            return pump
        if board.phase in (b.GARDEN_PHASE, b.DECLARING_ATTACKERS):
            return self._in_own_turn(board, moves)
        move = greedy.best_move(board, moves)
        if move == m.PASS and board.phase is b.BEFORE_DISCARD and self.spends_rest:
            return _purchase(board, moves, board.priority) or move
        return move

    def _in_own_turn(self, board: Board, moves: list[int]) -> int:
        can_add = any(m.type_of(move) == m.PLAY and _card(board, move).kind == c.CANNA for move in moves)
        if self.all_at_face and not can_add and (purchase := _purchase(board, moves, board.turn)):
            return purchase
        move = greedy.best_move(board, moves)
        if self.all_attack and m.type_of(move) in (m.ATTACK_WITH, m.ATTACK, m.END_TURN):
            return next((each for each in moves if m.type_of(each) == m.ATTACK_WITH), move)
        return move


GREEDY = Style()
STYLES = {
    "face": Style(all_at_face=True, spends_rest=True, all_attack=True, blocks=False),
    "race": Style(all_at_face=True, spends_rest=True),
    "rush": Style(spends_rest=True, all_attack=True),
    "mixed": Style(spends_rest=True),
    "greedy": GREEDY,
    "search": Style(searches=True),
}


def hurts_opponent(card: Card) -> bool:
    scopes = (Scope.OPPONENT, Scope.CHOSEN_TARGET, Scope.ALL_PLAYERS)
    return any(step.scope in scopes for ability in card.abilities for step in ability.steps)


def _card(board: Board, move: int) -> Card:
    return board.card(m.index_of(move))


def _purchase(board: Board, moves: list[int], seat: int) -> int | None:
    """The first of the best that the Canna can buy. Cards that stay go before the Treatments they watch."""
    player, traits, purchases = board.players[seat], masked_cards_for(board.options).traits, []
    for move in moves:
        if m.type_of(move) == m.PLAY:
            card, own = _card(board, move), traits[m.index_of(move)]
            if card.kind != c.TREATMENT or own.burn or own.is_study:
                gain = own.burn + own.does(Draw) + (0.0 if card.kind == c.TREATMENT else 2 * own.held)
                purchases += [Purchase(card.price, gain, move)] * player.hand.count(m.index_of(move))
        elif m.type_of(move) == m.USE and hurts_opponent(m.permanent_of(board, seat, move).card):
            return move
    buys = [purchase.move for purchase in spending.best_buys(purchases, player.ready)]
    return min(buys, key=lambda move: _place_in_line(_card(board, move)), default=None)


def _place_in_line(card: Card) -> int:
    return 0 if card.has(c.WHEN_PLAYING) else 2 if card.kind == c.TREATMENT else 1


def _is_through(board: Board, move: int) -> bool:
    permanent = m.permanent_of(board, board.turn, move)
    return permanent.attacking and not permanent.blocked


def _pump(board: Board, moves: list[int]) -> int | None:
    """A boost for an attacker that was not blocked."""
    if board.priority != board.turn or not any(g.attacking and not g.blocked for g in board.active.actors):
        return None
    traits = masked_cards_for(board.options).traits
    return next((each for each in moves[:-1] if traits[m.index_of(each)].does(Boost)), None)


def _aim(board: Board, moves: list[int]) -> int | None:
    if m.CHOOSE_OPPONENT in moves:
        return m.CHOOSE_OPPONENT
    if board.frames[-1].seat == board.turn and isinstance(board.frames[-1].step.verb, Boost):
        return next(
            (each for each in moves if m.type_of(each) == m.CHOOSE_OWN and _is_through(board, each)), None
        )
    return None
