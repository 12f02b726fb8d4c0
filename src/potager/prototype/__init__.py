"""A whole game from its rules alone: docs/reference/add-a-game.md says how.

The rules move cards between zones and keep count of numbers. Views, positions, the bots' features, the log,
prompts and the checking of sheets all follow from that.
"""

from potager.prototype.board import Board, Zone
from potager.prototype.card_set import Number
from potager.prototype.game import Prototype
from potager.prototype.kit import PrototypeKit
from potager.prototype.state import Move

__all__ = ["Board", "Move", "Number", "Prototype", "PrototypeKit", "Zone"]
