"""How long a bot is seen to think. A pause that came only when it had a choice would tell on its hand."""

import time
from typing import NamedTuple

from potager.bots import Bot
from potager.bots.searcher import SearchBot
from potager.engine.game import Game
from potager.engine.kit import About
from potager.engine.presenter import Presenter

WINDOW_SECONDS = 0.15
_WINDOW_SEARCH_SECONDS = 0.07  # The rest is for a playout that runs over.


class TimeSpent(NamedTuple):
    """What a seat's next bot needs to know of the last one's time."""

    turn_time: tuple[int, float] = (-1, 0.0)
    last_choice: float = 0.0  # The seconds that it took to choose an action, when it last had a choice.


class PacedBot:
    def __init__(self, bot: Bot, about: About, time_spent: TimeSpent | None = None) -> None:
        self._bot = bot
        self._about = about
        bot._turn_time, self._last_choice = time_spent or TimeSpent()

    @property
    def searches(self) -> bool:
        return isinstance(self._bot, SearchBot)

    @property
    def time_spent(self) -> TimeSpent:
        return TimeSpent(self._bot._turn_time, self._last_choice)

    def decide(self, game: Game, presenter: Presenter) -> tuple[int, float]:
        """A move, and the seconds to wait before it is shown."""
        bot, state = self._bot, presenter.state
        view = state.view(state.to_move)
        if not isinstance(bot, SearchBot) or self._about.open_hands or presenter.mid_action:
            return bot.choose(game, view), 0.0
        bot._evaluator(game, state)  # Loaded now, or only a search would pay for it.
        start = time.monotonic()
        if presenter.window() is not None:
            # It is kept out of the turn's time spent, which shows in later pauses.
            usual = bot._seconds, bot._turn_time
            bot._seconds, bot._turn_time = _WINDOW_SEARCH_SECONDS, TimeSpent().turn_time
            move = bot.choose(game, view)
            bot._seconds, bot._turn_time = usual
            return move, max(0.0, start + WINDOW_SECONDS - time.monotonic())
        move = bot.choose(game, view)
        if len(state._moves()) == 1:
            return move, self._last_choice
        self._last_choice = time.monotonic() - start
        return move, 0.0
