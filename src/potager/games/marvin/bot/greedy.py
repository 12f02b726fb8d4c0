"""The greedy bot's ratings: each move is tried, and rated by the best finish to the turn that follows.

Abilities and the cards that set them off are played out by the rules. Plain cards are left to a knapsack.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.bot.card_values import CardValues
from potager.games.marvin.bot.evaluation import Evaluator, is_plain
from potager.games.marvin.bot.forecast import Forecast, PlayStyle
from potager.games.marvin.bot.masking import mask_hidden
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import legal, turn
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import CHOOSING, LASTING, OPENING, REMOVING, Board
from potager.games.marvin.rules.card_verbs import FillsZone, Reveal
from potager.games.marvin.rules.gardener_verbs import Draw
from potager.games.marvin.rules.slot import Slot
from potager.model.abilities import Step, Trigger

EVEN_STYLE: Final = PlayStyle()
_TRIALS: Final = 60  # For one decision. More make the bot slower, and no stronger.
_EFFORT: Final = 0.001  # Doing nothing beats doing something for nothing.
_REVEAL_BONUS: Final = 0.0005  # Of two orders, the one that shows cards sooner is better.
_GRAIN: Final = 1e6  # Ratings are rounded, so that two orders of the same moves tie.
_EASY_ANSWERS: Final = 12
_NOT_TRIED: Final = -1


def ratings(board: Board, moves: list[int], style: PlayStyle = EVEN_STYLE) -> list[float]:
    card_values = CardValues(Forecast(board, style))
    if board.phase is REMOVING:
        return [
            card_values.removal(m.index_of(move)) - _EFFORT if m.type_of(move) == m.REMOVE else 0.0
            for move in moves
        ]
    planner = _Planner(card_values, mask_hidden(board))
    trials = _TRIALS // max(1, len(moves))
    return [math.floor(planner.rating(move, trials) * _GRAIN + 0.5) / _GRAIN for move in moves]


@final
class _Planner:
    def __init__(self, card_values: CardValues, masked: Board) -> None:
        self._forecast: Final = card_values.forecast
        self._evaluator: Final = Evaluator(card_values, masked)
        self._masked: Final = masked
        self._chooser: Final = masked.to_move
        self._rested: Final = self._evaluator.rested() - 2 * _EFFORT if masked.phase is OPENING else 0.0

    def rating(self, move: i64, trials: i64) -> float:
        masked = self._masked
        if self._chooser != masked.turn:
            return self._evaluator.for_rival(_finished(_after(masked, move)), self._chooser)
        if move == m.END_TURN:
            return self._evaluator.standing()
        if move == m.HEAL:
            return self._rested
        if move == m.TEND:  # It need only beat healing, which it mostly does without any thought.
            after = _after(masked, move)
            rating = self._best(after, 0, 0)
            return rating if rating > self._rested + _EFFORT else self._best(after, 0, trials)
        if _shows_cards(masked, move):
            return self._trial(masked, move, 0, trials) + _REVEAL_BONUS
        if masked.phase is CHOOSING or masked.options.is_extended or _is_watched(masked, move):
            return self._trial(masked, move, 0, trials)
        # The order of the other moves hardly matters, so each leads only to those that rank after it.
        rank = _rank(masked, move)
        if rank != _NOT_TRIED:
            return self._trial(masked, move, rank, trials)
        if self._evaluator.is_near_the_end():
            return self._trial(masked, move, 0, trials)
        return self._evaluator.taking(m.index_of(move))

    def _trial(self, board: Board, move: i64, first: i64, trials: i64) -> float:
        return self._best(_after(board, move), first, trials) - self._move_cost(board, move)

    def _best(self, board: Board, first: i64, trials: i64) -> float:
        """Tries moves in one order only, from rank `first` on, and shares the trials out among them."""
        if board.phase is CHOOSING and trials >= 0:
            if board.to_move != board.turn:
                return self._best(self._after_rival(board), first, trials - 1)
            return self._best_choice(board, first, trials)
        best = self._evaluator.outcome(_finished(board), True)
        if trials <= 0:
            return best
        moves = [move for move in legal.legal_moves(board) if _rank(board, move) >= first]
        if len(moves) <= trials:
            for move in moves:
                best = max(best, self._trial(board, move, _rank(board, move), trials // len(moves) - 1))
        return best

    def _best_choice(self, board: Board, first: i64, trials: i64) -> float:
        moves, best = legal.legal_moves(board), -math.inf
        for move in moves:
            best = max(best, self._trial(board, move, first, trials // len(moves) - 1))
        return best

    def _after_rival(self, board: Board) -> Board:
        """Once the rival who is asked has given the answer that suits them."""
        afters = [_after(board, move) for move in legal.legal_moves(board)]
        rated = [self._evaluator.for_rival(after, board.to_move) for after in afters]
        return afters[rated.index(max(rated))]

    def _move_cost(self, board: Board, move: i64) -> float:
        """What a move costs that trying it does not show: a card drawn into the Zone may do harm."""
        revealed: i64 = 0
        if move == m.ACCEPT:
            if isinstance(board.frames[-1].step.verb, Reveal):
                revealed = board.amount(board.frames[-1].step)
        elif m.type_of(move) < m.USE_IN_ZONE or _is_free_draw(board, move):
            return 0.0
        else:
            for step in m.ability_used(board, move).steps:
                if isinstance(step.verb, Reveal) and not step.optional:
                    revealed += board.amount(step)
        return _EFFORT + float(revealed) * self._forecast.averages.harm * self._forecast.health_rate


def _after(board: Board, move: i64) -> Board:
    after = board.copy()
    turn.play(after, move)
    return after


def _finished(board: Board) -> Board:
    """An ability is not judged half done: once the trials are used up, its questions get easy answers."""
    if board.phase is not CHOOSING or not board.options.is_extended:
        return board
    board = board.copy()
    for _ in range(_EASY_ANSWERS):
        if board.phase is not CHOOSING:
            break
        moves = legal.legal_moves(board)
        turn.play(board, m.DECLINE if m.DECLINE in moves else moves[0])
    return board


def _rank(board: Board, move: i64) -> i64:
    """The hand's abilities, then beating, the Zone's abilities and buying. Plain cards are not tried."""
    type = m.type_of(move)
    if type == m.END_TURN:
        return _NOT_TRIED
    slot = m.slot_of(board, move)
    if type in (m.BUY, m.BEAT) and is_plain(slot.card) and m.place_of(move) is not LASTING:
        return _NOT_TRIED
    group: i64 = 0 if type == m.USE_IN_HAND else 1 if type == m.BEAT else 2 if type == m.USE_IN_ZONE else 3
    return group << 40 | (slot.serial + 1) << 5 | m.ability_of(move) << 2 | m.cost_of(move)


def _is_watched(board: Board, move: i64) -> bool:
    """Whether it buys or beats a card, with another waiting for that."""
    type = m.type_of(move)
    if type not in (m.BUY, m.BEAT):
        return False
    trigger = c.WHEN_BUYING if type == m.BUY else c.WHEN_BEATING
    return _any_has(board.player.hand, trigger) or _any_has(board.zone, trigger)


def _any_has(slots: list[Slot], trigger: Trigger) -> bool:
    return any(slot.card.has(trigger) for slot in slots)


def _is_free_draw(board: Board, move: i64) -> bool:
    ability = m.ability_used(board, move)
    return ability.costs[m.cost_of(move)].total == 0 and all(
        isinstance(step.verb, Draw) for step in ability.steps
    )


def _shows_cards(board: Board, move: i64) -> bool:
    type = m.type_of(move)
    if type == m.ACCEPT:
        return _shows(board.frames[-1].step)
    if type >= m.USE_IN_ZONE:
        return any(_shows(step) for step in m.ability_used(board, move).steps)
    if type in (m.BUY, m.BEAT):
        for ability in m.card_of(board, move).abilities:
            if c.is_gain(ability.trigger) and any(_shows(step) for step in ability.steps):
                return True
    return False


def _shows(step: Step) -> bool:
    return isinstance(step.verb, (Draw, FillsZone))
