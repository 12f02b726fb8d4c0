"""Tries a move by the rules, on a masked board, and judges what comes of it."""

from typing import Final, final

from potager.games.nabis.bot import evaluation, spending, targeting
from potager.games.nabis.bot.masking import MaskedCards, mask_hidden
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import combat, legal, turn
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.limits import MAX_IN_A_CHAIN

_FORKS: Final = 2  # Choices in one move for which several answers are tried.
_LINKS: Final = 100  # A trial follows a chain of triggers this far, so that no loop makes the bot slow.
_ANSWERS: Final = 2000


@final
class Trials:
    def __init__(self, board: Board, seat: int, masked_cards: MaskedCards) -> None:
        self._seat = seat
        self._phase = board.phase
        self._traits = masked_cards.traits
        self._masked = mask_hidden(board, seat, masked_cards)

    def as_it_stands(self) -> float:
        return self._finish(self._masked.copy() if self._phase is b.AFTER_BLOCKERS else self._masked, 0)

    def after(self, move: int) -> float:
        return self._after(self._masked, move, _FORKS - int(len(self._masked.frames) > 0))

    def _after(self, board: Board, move: int, forks: int) -> float:
        after = board.copy()
        _shorten_chain(after)
        turn.play(after, move)
        return self._finish(after, forks)

    def _finish(self, board: Board, forks: int) -> float:
        """Answer every choice, and deal the combat damage if that is next."""
        damage_is_due = self._phase is b.AFTER_BLOCKERS
        answers = 0
        while board.phase is not b.OVER and answers < _ANSWERS:
            answers += 1
            if board.owed:
                turn.play(board, spending.payment(board))
            elif board.frames:
                moves = targeting.shortlist(board, legal.legal_moves(board), self._traits)
                if forks and len(moves) > 1 and legal.to_move(board) == self._seat:
                    return max([self._after(board, move, forks - 1) for move in moves])
                turn.play(board, moves[0])
            elif damage_is_due:
                damage_is_due, forks = False, 0
                _shorten_chain(board)
                combat.deal_damage(board)
                turn.run(board)
            else:
                break
        return evaluation.evaluate(board, self._seat, self._phase, self._traits)


def _shorten_chain(board: Board) -> None:
    board.chain = max(board.chain, MAX_IN_A_CHAIN - _LINKS)
