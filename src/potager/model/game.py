"""A `Game` and its `State`, made from a board and the rules that play on it."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance, checked_seed, seeded
from potager.engine.game import Game, Json, State, as_index, checked_seat
from potager.engine.inputs import Descriptions, Inputs
from potager.model import by_hand
from potager.model.board import NO_SEAT, Board
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_fields import fault_in
from potager.model.by_hand_state import BLANK, UNUSED, HandStep
from potager.model.cards import Card
from potager.model.descriptions import describe
from potager.model.positions import Format, position_error

B = TypeVar("B", bound=Board)


class BoardState(State, Generic[B]):
    """A game fills in the methods that take a board, and those of `State` that are left."""

    def __init__(self, game: "BoardGame[B]", board: B) -> None:
        self._game: Final = game
        self._face_up: Final = board  # Only what the sample's viewer sees may be read from it. Use `_board`.
        self._sample_seed: int | None = None
        self._sampled_for = 0
        self._legal: list[int] | None = None
        self._steps: list[HandStep] | None = None
        if board.by_hand is BLANK:
            board.by_hand = UNUSED

    def _legal_moves(self, board: B) -> list[int]:
        """The list may be shared, and is never changed."""
        raise NotImplementedError

    def _play(self, board: B, move: i64) -> None:
        """Make a legal move, and run on to the next decision."""
        raise NotImplementedError

    def _spell(self, board: B, move: i64) -> str:
        raise NotImplementedError

    def _decider(self) -> int:
        """The seat that the rules wait for."""
        raise NotImplementedError

    def _rate(self) -> list[float]:
        """As `_ratings`, of the rules' own moves."""
        raise NotImplementedError

    def _write_board(self, board: B, moves: list[int], into: Inputs) -> None:
        raise NotImplementedError

    def _figures(self, card: Card) -> dict[str, int]:
        """What the network reads of a card beside its abilities."""
        raise NotImplementedError

    def _controls(self) -> Controls[B] | None:
        """For playing cards by hand, if the game has them."""
        return None

    def _holder(self) -> i64:
        """The seat that has those controls, or `NO_SEAT`. That comes before whoever the rules wait for."""
        board = self._face_up
        return by_hand.holder(self._controls(), board) if board.by_hand.due else NO_SEAT

    @property
    def to_move(self) -> int:
        seat = self._holder()
        return self._decider() if seat == NO_SEAT else seat

    def _descriptions(self) -> Descriptions:
        described, board = self._game._described, self._face_up
        if described is None:
            cards = tuple([board.card(number) for number in range(len(board.names.spelt))])
            described = self._game._described = describe(cards, self._figures)
        return described

    def _write(self, inputs: Inputs) -> None:
        self._write_board(self._board, [] if self._is_by_hand else self._moves(), inputs)
        if self._is_by_hand:
            inputs.move()

    def _ratings(self) -> list[float]:
        return [0.0] if self._is_by_hand else self._rate()

    @property
    def _is_by_hand(self) -> bool:
        return self._holder() != NO_SEAT

    def _hand_steps(self) -> list[HandStep]:
        steps = self._steps
        if steps is None:
            controls = self._controls()
            steps = []
            if controls is not None and self._game._has_manual_cards(self._face_up):
                steps = by_hand.steps(controls, self._board)
            self._steps = steps
        return steps

    def _hand_step(self, move: object) -> HandStep | None:
        place = as_index(move) - by_hand.FIRST_STEP
        return self._hand_steps()[place] if 0 <= place < len(self._hand_steps()) else None

    @property
    def _board(self) -> B:
        """A resampled state is dealt only when needed: the greedy bot, which makes most, seldom looks."""
        seed = self._sample_seed
        if seed is not None:
            self._sample_seed = None
            self._face_up.seed, self._face_up.chance = seed, seeded(seed)
            self._game._redeal(self._face_up, self._sampled_for)
        return self._face_up

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.from_position, (self.position(),)

    @property
    def is_over(self) -> bool:
        return self._face_up.is_over

    @property
    def _turn(self) -> int:
        return self._face_up.turns_taken

    def _moves(self) -> list[int]:
        moves = self._legal
        if moves is None:
            moves = self._legal = by_hand.ONLY_DONE if self._is_by_hand else self._legal_moves(self._board)
        return moves

    def legal_moves(self) -> list[int]:
        moves = self._moves().copy()
        if self._game._has_manual_cards(self._face_up):
            moves += [by_hand.FIRST_STEP + place for place in range(len(self._hand_steps()))]
        return moves

    def apply(self, move: object) -> None:
        moves = self._moves()
        if type(move) is int and move in moves:
            self._make(self._board, move)
        elif (step := self._hand_step(move)) is not None:
            self._play_by_hand(step)
        else:
            self._make(self._board, self._checked(move, moves))
        self._legal = None
        self._steps = None

    def _make(self, board: B, move: i64) -> None:
        if board.by_hand is UNUSED:
            self._play(board, move)
        elif self._is_by_hand:
            self._play_by_hand(None)
        else:
            self._play(board, move)
            by_hand.drop_stray_counters(self._controls(), board)

    def _play_by_hand(self, step: HandStep | None) -> None:
        """With no step, it is Done."""
        board, controls = self._board, self._controls()
        assert controls is not None
        if step is None:
            by_hand.finish(controls, board)
        else:
            by_hand.take(controls, board, self.to_move, step)
        by_hand.drop_stray_counters(controls, board)

    def move_text(self, move: object) -> str:
        step = self._hand_step(move)
        if step is not None:
            return step.spelling
        checked = self._checked(move, self._moves())
        return "done" if self._is_by_hand else self._spell(self._board, checked)

    def copy(self) -> "BoardState[B]":
        board: Any = self._board.copy()
        board.by_hand = self._face_up.by_hand
        twin = self._game._state(board)
        twin._legal = self._legal
        return twin

    def view(self, seat: object) -> Json:
        board = self._board
        return self._game._format.view(board, checked_seat(seat, board.seats))

    def position(self) -> Json:
        return self._game._format.position(self._board)

    def _play_at_random(self, chance: Chance, most: int) -> int:
        board, made = self._board, 0
        self._legal = None
        self._steps = None
        while made < most and (moves := by_hand.ONLY_DONE if self._is_by_hand else self._legal_moves(board)):
            self._make(board, moves[chance.below(len(moves))])
            made += 1
        return made


@mypyc_attr(allow_interpreted_subclasses=True)
class BoardGame(Game, Generic[B]):
    def __init__(self, format: Format) -> None:
        self._format = format
        self._manual_cards: i64 = -1  # How many the set has, once they have been counted.
        self._described: Descriptions | None = None

    def _has_manual_cards(self, board: B) -> bool:
        if self._manual_cards < 0:
            self._manual_cards = len([at for at in range(len(board.names.spelt)) if board.card(at).manual])
        return self._manual_cards > 0

    def _checked_state(self, board: B, what: str) -> State:
        state = self._state(board)
        if fault := fault_in(state._controls(), board, self.players):
            raise position_error("by_hand", fault, what)
        return state

    def _state(self, board: B) -> BoardState[B]:
        raise NotImplementedError

    def _deal(self, seed: int) -> B:
        raise NotImplementedError

    def _read_position(self, position: object) -> B:
        raise NotImplementedError

    def _read_view(self, view: object, seed: int) -> B:
        """With the hidden cards dealt by the chance of this seed."""
        raise NotImplementedError

    def _redeal(self, board: B, seat: int) -> None:
        """Deal again, by the board's chance, all that this seat can't see, just as `_read_view` would."""
        raise NotImplementedError

    def new(self, seed: object = None) -> State:
        return self._state(self._deal(checked_seed(seed)))

    def from_position(self, position: object) -> State:
        return self._checked_state(self._read_position(position), "Position")

    def sample(self, view: object, seed: object) -> State:
        return self._checked_state(self._read_view(view, checked_seed(seed)), "View")

    def _resample(self, state: State, seat: int, seed: int) -> State:
        assert isinstance(state, BoardState)
        twin = state.copy()
        twin._sample_seed, twin._sampled_for = seed, seat
        if seat != state.to_move:
            twin._legal = None
        return twin
