"""What a bot's worker does: a bot's next step, or a hint."""

import time

from msgspec import Struct

import potager
from potager.bots.hints import Hint, hint
from potager.bots.pauses import PacedBot, TimeSpent
from potager.engine.abridging import MAX_EVENTS, MAX_TOLD
from potager.engine.steps import Step
from potager.server.registry import GameSpec, load_game
from potager.server.tables.steps import is_finished, play_into


class BotRequest(Struct):
    spec: GameSpec
    snapshot: bytes
    bot: str
    seed: int
    time_spent: TimeSpent | None = None


class HintRequest(Struct):
    spec: GameSpec
    snapshot: bytes
    names: list[str]


class BotStep(Struct):
    moves: list[str]
    wait: float  # Seconds, before the moves are shown.
    time_spent: TimeSpent


_MAX_EVENTS = MAX_EVENTS - MAX_TOLD
_MAX_SECONDS = 0.1


def think(request: BotRequest) -> BotStep:
    """The next step of the seat to move.

    At a window that is one move, as somebody's own move is waiting to be shown. A bot that searches stops
    after each action, so that the table can show it while the next is thought out. Any bot stops once the
    step is long, as the server must play it again in one go.
    """
    loaded = load_game(request.spec)
    bot = PacedBot(potager.bot(request.bot, seed=request.seed), loaded.kit.about, request.time_spent)
    presenter = loaded.restore(request.snapshot)
    step, waits, is_window = Step(presenter.state.to_move, [], []), 0.0, presenter.window() is not None
    spent = 0.0
    while not is_finished(presenter, step) and len(step.events) < _MAX_EVENTS and spent < _MAX_SECONDS:
        move, wait = bot.decide(loaded.game, presenter)
        began = time.thread_time()
        play_into(presenter, step, move)
        spent += time.thread_time() - began
        waits += wait
        if is_window or (bot.searches and not presenter.mid_action):
            break
    return BotStep(step.moves, waits, bot.time_spent)


def find_hint(request: HintRequest) -> Hint | None:
    loaded = load_game(request.spec)
    return hint(loaded.kit, loaded.game, loaded.restore(request.snapshot), request.names)
