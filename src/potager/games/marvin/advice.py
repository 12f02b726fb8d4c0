"""The greedy bot's ratings: each move is tried, and rated by the best finish to the turn that follows.

Abilities and the cards that set them off are played out by the rules. Plain cards are left to a knapsack.
"""

from typing import Final, final

from potager.games.marvin import cards as c
from potager.games.marvin import health, legal, piles, resolve, turn
from potager.games.marvin import moves as m
from potager.games.marvin.blindfold import blindfolded
from potager.games.marvin.board import CHOOSING, REMOVING, Board
from potager.games.marvin.judge import Judge, is_plain
from potager.games.marvin.prospects import Leaning, Prospects
from potager.games.marvin.worth import Appraiser

NO_LEANING: Final = Leaning()
_TRIALS: Final = 600  # For one decision, so that no set of cards makes the bot slow.
_EFFORT: Final = 0.001  # Doing nothing beats doing something for nothing.
_CURIOSITY: Final = 0.0005  # Of two orders, the one that shows cards sooner is better.


def ratings(board: Board, moves: list[int], leaning: Leaning = NO_LEANING) -> list[float]:
    appraiser = Appraiser(Prospects(board, leaning))
    if board.step == REMOVING:
        return [
            appraiser.removal(m.index_of(move)) - _EFFORT if m.verb_of(move) == m.REMOVE else 0.0
            for move in moves
        ]
    planner = _Planner(appraiser, blindfolded(board))
    return [round(planner.rating(move, _TRIALS // len(moves)), 6) for move in moves]


@final
class _Planner:
    def __init__(self, appraiser: Appraiser, blind: Board) -> None:
        self._prospects = appraiser.prospects
        self._judge = Judge(appraiser, blind)
        self._blind = blind

    def rating(self, move: int, trials: int) -> float:
        blind = self._blind
        if move == m.END_TURN:
            return self._judge.outcome(blind, False)
        if move == m.HEAL:
            rested = blind.copy()
            piles.discard_hand(rested)
            left = min(blind.options.full_health, health.health_after(rested) + 1)
            return self._judge.with_health(rested, False, left) - 2 * _EFFORT
        after = _after(blind, move)
        rating = self._best(after, 0, trials) - self._toll(blind, move)
        if _shows_cards(blind, move):
            rating += _CURIOSITY
        return rating

    def _best(self, board: Board, first: int, trials: int) -> float:
        """Tries moves in one order only, from rank `first` on, and shares the trials out among them."""
        if board.step == CHOOSING:
            if trials < 0:
                return self._judge.outcome(board, True)
            moves = legal.legal_moves(board)
            trials = trials // len(moves) - 1
            return max(
                [self._best(_after(board, move), first, trials) - self._toll(board, move) for move in moves]
            )
        best = self._judge.outcome(board, True)
        moves = [move for move in legal.legal_moves(board) if _rank(board, move) >= first]
        if len(moves) <= trials:
            for move in moves:
                found = self._best(_after(board, move), _rank(board, move), trials // len(moves) - 1)
                best = max(best, found - self._toll(board, move))
        return best

    def _toll(self, board: Board, move: int) -> float:
        """What a move costs that trying it does not show: a card drawn into the Zone may do harm."""
        steps = _steps(board, move)
        if not steps or _is_free_draw(board, move):
            return 0.0
        revealed = 0
        for step in steps:
            if step.verb == c.REVEAL and (move == m.ACCEPT or not step.optional):
                revealed += board.amount(step)
        return _EFFORT + revealed * self._prospects.climate.harm * self._prospects.health_rate


def _after(board: Board, move: int) -> Board:
    after = board.copy()
    turn.play(after, move)
    return after


def _rank(board: Board, move: int) -> int:
    """The hand's abilities, then beating, the Zone's abilities and buying. -1 is not worth trying."""
    verb = m.verb_of(move)
    if verb == m.END_TURN:
        return -1
    slot = board.slots(m.place_of(move))[m.index_of(move)]
    if verb in (m.BUY, m.BEAT) and is_plain(board.card(slot.card)):
        return -1
    group = 0 if verb == m.USE_IN_HAND else 1 if verb == m.BEAT else 2 if verb == m.USE_IN_ZONE else 3
    return group << 40 | slot.serial << 5 | m.ability_of(move) << 2 | m.payment_of(move)


def _steps(board: Board, move: int) -> list[c.Step]:
    """Those that the player asks for by this move."""
    if move == m.ACCEPT:
        return [resolve.current_step(board)]
    if m.verb_of(move) < m.USE_IN_ZONE:
        return []
    slot = board.slots(m.place_of(move))[m.index_of(move)]
    return board.card(slot.card).abilities[m.ability_of(move)].steps


def _is_free_draw(board: Board, move: int) -> bool:
    if m.verb_of(move) < m.USE_IN_ZONE:
        return False
    slot = board.slots(m.place_of(move))[m.index_of(move)]
    ability = board.card(slot.card).abilities[m.ability_of(move)]
    is_free = sum(ability.payments[m.payment_of(move)]) == 0
    return is_free and all(step.verb == c.DRAW for step in ability.steps)


def _shows_cards(board: Board, move: int) -> bool:
    steps = _steps(board, move)
    if m.verb_of(move) in (m.BUY, m.BEAT):
        for ability in board.card(board.zone[m.index_of(move)].card).abilities:
            if ability.trigger in (c.ON_BUY, c.ON_BEAT):
                steps = steps + ability.steps
    for step in steps:
        if step.verb in (c.DRAW, c.REVEAL, c.SCOUT):
            return True
    return False
