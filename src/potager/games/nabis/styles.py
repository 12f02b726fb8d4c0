"""Blunt ways to play a deck, for the lab. They put no price on a card, so no card looks useless to them.

Each overrules a bot in its own turn, and leaves it the blocks and whatever else it has no rule for.
"""

from collections.abc import Callable

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.game import NabisState
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.limits import HAND_LIMIT
from potager.model.stack import ACCEPT

STYLES = {
    "eager": "plays every card and ability that it can pay for",
    "burn": "plays all that it can, and aims it at the opponent",
    "rush": "plays all that it can at the opponent, and attacks with everything",
    "hoard": "holds its Treatments until playing them all would win",
}
_MAX_REHEARSED = 150  # Moves.
_MAX_USES = 40  # In a turn. A loop that has not won by then is going nowhere.


def move_in(style: str, state: NabisState, usual: Callable[[], int]) -> int:
    board, moves = state._board, state._moves()
    if board.owed or state.to_move != board.turn:
        return usual()
    if board.frames:
        if style != "eager" and m.CHOOSE_OPPONENT in moves:
            return m.CHOOSE_OPPONENT
        return ACCEPT if moves[0] == ACCEPT else usual()
    if board.phase is b.GARDEN_PHASE:
        if style == "hoard" and (winning := _winning_start(state)) is not None:
            return winning
        if (move := _spending(style, board, moves, usual)) is not None:
            return move
    if style == "rush" and board.phase in (b.GARDEN_PHASE, b.DECLARING_ATTACKERS):
        return _attacker(moves)
    return usual()


def _spending(style: str, board: Board, moves: list[int], usual: Callable[[], int]) -> int | None:
    """Canna, then a first copy of each card that stays, then the rest, and abilities last."""
    plays = _plays(board, moves)
    canna = [move for move in plays if _card(board, move).kind == c.CANNA]
    if canna:
        return canna[0] if len(canna) == 1 or (move := usual()) not in canna else move
    if style == "hoard" and len(board.active.hand) <= HAND_LIMIT:
        kept = [move for move in plays if _card(board, move).kind == c.TREATMENT]
        plays = [move for move in plays if move not in kept]
        if kept and not plays:
            return moves[-1] if (move := usual()) in kept else move
    if plays and style == "eager" and not _is_first_engine(board, plays[0]) and (move := usual()) in plays:
        return move
    if plays:
        return plays[0]
    uses = _uses(board, moves)
    if uses:
        return (
            move
            if style == "eager" and (move := usual()) in uses
            else uses[board.active.abilities_used % len(uses)]
        )
    return None


def _card(board: Board, move: int) -> c.Card:
    return board.card(m.index_of(move))


def _is_first_engine(board: Board, move: int) -> bool:
    """Whether it is the first copy of a card that stays in the Garden and can act from there."""
    card = _card(board, move)
    acts = any(ability.trigger not in (c.ON_PLAY, c.TO_PLAY, c.ON_DEATH) for ability in card.abilities)
    return (
        acts and card.kind != c.TREATMENT and all(each.number != card.number for each in board.active.actors)
    )


def _plays(board: Board, moves: list[int]) -> list[int]:
    def rank(move: int) -> tuple[bool, bool, bool, int]:
        card = _card(board, move)
        cost = card.total_cost + m.x_of(move)
        return card.kind != c.CANNA, not _is_first_engine(board, move), card.kind == c.TREATMENT, -cost

    return sorted((move for move in moves if m.type_of(move) == m.PLAY), key=rank)


def _uses(board: Board, moves: list[int]) -> list[int]:
    if board.active.abilities_used >= _MAX_USES:
        return []
    return [move for move in moves if m.type_of(move) in (m.USE, m.USE_IN_COMPOST)]


def _attacker(moves: list[int]) -> int:
    """Or else the last move, which is to attack or to end the turn."""
    return next((move for move in moves if m.type_of(move) == m.ATTACK_WITH), moves[-1])


def _winning_start(state: NabisState) -> int | None:
    """The first move of playing out the hand, if that wins on the spot. It tries two orders of the cards."""
    board = state._board
    if not any(board.card(number).kind == c.TREATMENT for number in board.active.hand):
        return None
    for is_reversed in (False, True):
        trial, first = state._game._resample(state, board.turn, 0), None
        assert isinstance(trial, NabisState)
        for _ in range(_MAX_REHEARSED):
            if trial.is_over or (move := _all_out(trial, board.turn, is_reversed)) == m.END_TURN:
                break
            first = move if first is None else first
            trial.apply(move)
        if trial.winners() == [board.turn]:
            return first
    return None


def _all_out(state: NabisState, seat: int, is_reversed: bool) -> int:
    """The opponent blocks when it can, and does nothing else."""
    board, moves = state._board, state._moves()
    if board.owed or board.frames or board.phase is b.DECLARING_BLOCKERS:
        return m.CHOOSE_OPPONENT if m.CHOOSE_OPPONENT in moves else moves[0]
    if state.to_move != seat or board.phase.is_window:
        return moves[-1]
    plays = _plays(board, moves)
    if plays:
        return plays[-1 if is_reversed and _card(board, plays[0]).kind == c.TREATMENT else 0]
    uses = _uses(board, moves)
    return uses[board.active.abilities_used % len(uses)] if uses else _attacker(moves)
