"""What the rivals have gained or lost during the active player's turn, each by their own lights."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.bot import holdings
from potager.games.marvin.bot.card_values import CardValues
from potager.games.marvin.bot.forecast import Forecast
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.player import NOTHING, Player


def _has_changed(was: Player, now: Player) -> bool:
    return (
        now.health != was.health
        or now.honey != was.honey
        or now.harm != was.harm
        or not now.has_same_cards(was)
    )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Rivals:
    """It compares boards, and so can judge a verb that it has never met."""

    def __init__(self, forecast: Forecast, before: Board) -> None:
        self._forecast: Final = forecast
        self._before: Final = before
        self._values: dict[int, CardValues] | None = None  # Most turns never need them.

    def total_gain(self, board: Board) -> float:
        total = 0.0
        for seat, now in enumerate(board.players):
            if now is not board.player and _has_changed(self._before.players[seat], now):
                total += self.gain(board, seat)
        return total

    def gain(self, board: Board, seat: i64) -> float:
        was, now = self._before.players[seat], board.players[seat]
        values = self._card_values(seat)
        left = max(NOTHING, now.health - (0 if now.is_guarded() else max(NOTHING, now.harm)))
        had = max(NOTHING, was.health - (0 if was.is_guarded() else max(NOTHING, was.harm)))
        return (
            values.forecast.health(left)
            - values.forecast.health(had)
            + holdings.gain(values, self._before, board, seat)
        )

    def _card_values(self, seat: int) -> CardValues:
        if self._values is None:
            self._values = {}
        if seat not in self._values:
            own = self._forecast.board.copy()
            own.give_turn(seat)
            self._values[seat] = CardValues(Forecast(own, self._forecast.style))
        return self._values[seat]
