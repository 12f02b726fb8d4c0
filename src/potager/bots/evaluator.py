"""What the search asks of a position, and the answer for a game that has no network."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.bots.turn_value import TurnValue
from potager.engine.game import State

# Of the final lead, from -1 to 1, beside the chance of winning. So a decided game is still played well.
LEAD_WEIGHT: Final = 0.06
MAX_DECISIONS: Final = 400  # In a row. A designer's cards can make a turn all but endless.
_ABSURD: Final = -500.0  # A move that is rated below this is one that the rules of thumb rule out.


@final
class Estimates:
    """Of some positions, end to end."""

    def __init__(self, chances: list[float], leads: list[float], policy: list[float]) -> None:
        self.chances: Final = chances  # One a side,
        self.leads: Final = leads
        self.policy: Final = policy  # and one a legal move.


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Of one game's positions."""

    def evaluate(self, states: list[State], horizon: int = 0) -> Estimates:
        """None of them is over. If it `plays_out`, that is until the turn `horizon` begins."""
        raise NotImplementedError

    def plays_out(self) -> bool:
        """Whether it plays each position on, so that the search need not."""
        return False

    def choices(self, states: list[State]) -> list[int]:
        """The place of the policy's first choice among each one's legal moves."""
        policy, first = self.evaluate(states).policy if states else [], 0
        places: list[int] = []
        for state in states:
            own = policy[first : first + len(state._moves())]
            first += len(own)
            places.append(own.index(max(own)))
        return places

    def chances(self, states: list[State]) -> list[list[float]]:
        """Of each side, in each of these."""
        states = [state.copy() for state in states]
        if not self.plays_out():  # The network learns only where there is a choice.
            for state in states:
                play_on(state)
        live = [state for state in states if not state.is_over]
        found, first = self.evaluate(live).chances if live else [], 0
        chances: list[list[float]] = []
        for state in states:
            own = final_shares(state)
            if not state.is_over:
                own = [0.0 if state._is_out(side) else found[first + side] for side in range(len(own))]
                first += len(own)
            total = sum(own, 0.0) or 1.0
            chances.append([chance / total for chance in own])
        return chances


@final
class RulesOfThumb(Evaluator):
    """Greedy plays on until a turn begins, which is when a `TurnValue` can judge."""

    def __init__(self, value: TurnValue) -> None:
        self._value: Final = value

    def plays_out(self) -> bool:
        return True

    def evaluate(self, states: list[State], horizon: int = 0) -> Estimates:
        found = Estimates([], [], [])
        for state in states:
            found.policy.extend(_ranked(state._ratings()))
            chances = self._played_out(state.copy(), horizon)
            found.chances.extend(chances)
            found.leads.extend([2 * chance - 1 for chance in chances])
        return found

    def _played_out(self, state: State, horizon: int) -> list[float]:
        for _ in range(MAX_DECISIONS):
            if state.is_over or state._turn >= horizon:
                break
            moves = state._moves()
            ratings = state._ratings() if len(moves) > 1 else [0.0]
            state.apply(moves[ratings.index(max(ratings))])
        return final_shares(state) if state.is_over else self._value.chances(state)


def _ranked(ratings: list[float]) -> list[float]:
    order = sorted(ratings, reverse=True)
    odds = [(0.001 if rating < _ABSURD else 1.0) / (1 + 2 * order.index(rating)) for rating in ratings]
    total = sum(odds, 0.0)
    return [each / total for each in odds]


def play_on(state: State) -> bool:
    """Make forced moves. Returns whether there is then a choice."""
    for _ in range(MAX_DECISIONS):
        moves = state._moves()
        if len(moves) != 1:
            return len(moves) > 0
        state.apply(moves[0])
    return False


def sides_of(state: State) -> tuple[int, ...]:
    """Of each seat."""
    return tuple([state._side(seat) for seat in range(len(state.scores()))])


def side_count(state: State) -> i64:
    return 1 + max(sides_of(state))


def share_of_win(state: State, side: int) -> float:
    """At the end of a game. Sides that tie split it."""
    sides = {state._side(seat) for seat in state.winners()}
    return 1 / len(sides) if side in sides else 0.0


def final_shares(state: State) -> list[float]:
    return [share_of_win(state, side) for side in range(side_count(state))]


def final_leads(state: State, margin: float) -> list[float]:
    """Of each side over the mean of the others, from -1 to 1."""
    totals = [0.0] * side_count(state)
    for seat, score in enumerate(state.scores()):
        totals[state._side(seat)] += float(score)
    whole, others = sum(totals, 0.0), float(len(totals) - 1)
    return [math.tanh((total - (whole - total) / others) / margin) for total in totals]
