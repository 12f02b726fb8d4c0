"""Potager: play, learn and playtest garden card games.

The names in `__all__` are the public API, with those of `potager.envs.pettingzoo` and
`potager.envs.openspiel`. Every other submodule is private and may change.
"""

from potager.bots import Bot, bot
from potager.engine.errors import BadInput, IllegalMove
from potager.engine.game import Game, State
from potager.games import load

__all__ = ["BadInput", "Bot", "Game", "IllegalMove", "State", "bot", "load"]
