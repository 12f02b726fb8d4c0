"""How hints and reviews play on from a move: the network's choices, or the solver's where it sees a win."""

from potager.bots.evaluator import MAX_DECISIONS, play_on, share_of_win
from potager.bots.simple import best_rated
from potager.bots.solver import Solver
from potager.bots.tree import Tree, key_of
from potager.bots.weights import evaluator_for
from potager.engine.chance import seeded
from potager.engine.game import Game, Json, State

Line = tuple[int, ...]  # Moves of one seat, after which the quick player takes over every seat.

_TURNS = 2
_SOLVER_REACH = 600  # Positions.
_SOLVED_WORLDS = 8


class QuickPlayer:
    """It starts from a view, so no hidden card can sway it."""

    def __init__(self, game: Game, view: Json, seed: int) -> None:
        self.start = game.sample(view, seed)
        self.seat = self.start.to_move
        self._game = game
        self._chance = seeded(seed)
        self._evaluator = evaluator_for(game, self.start)
        self._choices: dict[int, int] = {}  # By a decision's key, the place of its move.
        self.tree = self._new_tree()

    def world(self) -> State:
        """Another deal that agrees with the view."""
        return self._game._resample(self.start, self.seat, self._chance.below(1 << 32))

    def departures(self, line: Line) -> dict[Line, float]:
        """Each way to leave the line at one of its steps, with the network's odds on it against the line.

        Greedy's move has at least even odds, since it covers the network's blind spots.
        """
        state, odds = self.start.copy(), dict[Line, float]()
        for step, made in enumerate(line):
            if made not in (moves := state._moves()):
                break
            if len(moves) > 1:
                policy = dict(zip(moves, self._evaluator.evaluate([state]).policy, strict=True))
                usual = best_rated(state)
                for move in [move for move in moves if move != made]:
                    least = 1.0 if move == usual[0] and made not in usual else 0.0
                    odds[(*line[:step], move)] = max(least, policy[move] / (policy[made] + 1e-9))
            state.apply(made)
        return odds

    def move(self, state: State) -> int:
        return self.moves([state])[0]

    def moves(self, states: list[State]) -> list[int]:
        keys = [key_of(state) if len(state._moves()) > 1 else None for state in states]
        pairs = list(zip(keys, states, strict=True))
        new = {key: state for key, state in pairs if key is not None and key not in self._choices}
        self._choices.update(zip(new, self._evaluator.choices(list(new.values())), strict=True))
        return [state._moves()[0 if key is None else self._choices[key]] for key, state in pairs]

    def can_make(self, state: State, move: int) -> bool:
        """Whether a line can go on with this move, which a hidden card may decide."""
        return state.to_move == self.seat and state._turn == self.start._turn and move in state._moves()

    def is_waiting(self, state: State, move: int) -> bool:
        """Whether a line must wait with this move for a rival's answer, or for a forced move."""
        if state.is_over or state._turn != self.start._turn or self.can_make(state, move):
            return False
        return state.to_move != self.seat or len(state._moves()) == 1

    def ready_for(self, state: State, move: int) -> bool:
        """Plays on while the move must wait. Returns whether it can then be made."""
        for _ in range(MAX_DECISIONS):
            if not self.is_waiting(state, move):
                break
            state.apply(self.move(state))
        return self.can_make(state, move)

    def followed(self, world: State, line: Line) -> tuple[State, int]:
        """The state after as many of its moves as can be made, and how many those are."""
        state = world.copy()
        for count, move in enumerate(line):
            if not self.ready_for(state, move):
                return state, count
            state.apply(move)
        return state, len(line)

    def find_win(self, after: Line = ()) -> int | None:
        """The seat's next move towards a win within the turn, whatever the rivals answer.

        From then on, it and its tree play that way.
        """
        plans, move = self._new_tree(), None
        for _ in range(_SOLVED_WORLDS):
            state = self._at_next_choice(self.followed(self.world(), after)[0])
            if state is None:
                return None
            if move is not None and _wins_unopposed(plans, state.copy()):
                continue
            if (at := Solver(plans, state, _SOLVER_REACH).winning_move(state)) < 0:
                return None
            move = state._moves()[at]
        for key, node in plans._nodes.items():
            self.tree.settle(key, len(node.policy), node.best)
            self._choices[key] = node.best
        return move

    def _at_next_choice(self, state: State) -> State | None:
        for _ in range(MAX_DECISIONS):
            if state.is_over or state._turn != self.start._turn:
                break
            if state.to_move == self.seat:
                return state
            state.apply(self.move(state))
        return None

    def _new_tree(self) -> Tree:
        return Tree(self._evaluator, self.start, _TURNS, self._game._layout().margin, 0.0)


def _wins_unopposed(plans: Tree, state: State) -> bool:
    """Whether a win that was found in another world serves here, which saves solving this one."""
    side = state._side(state.to_move)
    for _ in range(MAX_DECISIONS):
        if not play_on(state) or (node := plans._nodes.get(key_of(state))) is None:
            break
        state.apply(state._moves()[node.best])
    return state.is_over and share_of_win(state, side) == 1.0
