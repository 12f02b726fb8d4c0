"""What a review says. Chances run from 0 to 1, and `line` counts the log's lines from 1."""

from typing import Literal

from msgspec import Struct

Grade = Literal["slip", "mistake", "blunder"]


class Standing(Struct):
    """Each side's chance as a turn begins or the game ends, with all hands known."""

    line: int
    turn: int
    chances: list[float]


class ChoiceMade(Struct):
    """One choice at the table, in its words."""

    label: str
    moves: list[str]
    picks: list[str]  # The things on the table that it touches.


class Mistake(Struct):
    seat: int
    line: int  # The last before the decision.
    turn: int
    grade: Grade
    played: list[ChoiceMade]
    better: list[ChoiceMade]
    # What comes of each that does not come of the other. One of the two may be empty.
    played_outcome: str
    better_outcome: str
    # The side's chance after each, as far as the seat could tell.
    played_chance: float
    better_chance: float
    cost: float
    error: float  # The standard error of the cost.


class LuckSwing(Struct):
    """Cards that fell much better for one side than was to be expected."""

    line: int
    turn: int
    words: str
    gains: list[float]  # One a side.


class Side(Struct):
    name: str
    seats: list[int]
    luck: float  # All that the fall of the cards added to its chance.


class PlayerSummary(Struct):
    """How one player played."""

    decisions: int  # Those with more than one way to go.
    slips: int
    mistakes: int
    blunders: int
    cost: float


class GameReview(Struct):
    sides: list[Side]
    players: list[PlayerSummary]
    chart: list[Standing]
    mistakes: list[Mistake]  # Each player's worst few, the costliest first.
    strokes: list[LuckSwing]  # The largest first.
