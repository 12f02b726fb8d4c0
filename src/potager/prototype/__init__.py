"""A whole game from its rules alone: docs/reference/add-a-game.md says how.

The rules move cards by name and keep count of numbers, on a board of the model that all games share. Views,
positions, the bots' features, the log, prompts and the checking of sheets all follow from that.
"""

from potager.engine.events import Mention as Seat
from potager.prototype.board import Board
from potager.prototype.card_set import Number
from potager.prototype.effects import EffectLanguage
from potager.prototype.game import Prototype
from potager.prototype.kit import PrototypeKit
from potager.prototype.moves import Move
from potager.prototype.verb import Step, Verb
from potager.prototype.zones import Zone

__all__ = [
    "Board",
    "EffectLanguage",
    "Move",
    "Number",
    "Prototype",
    "PrototypeKit",
    "Seat",
    "Step",
    "Verb",
    "Zone",
]
