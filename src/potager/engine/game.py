"""The interface that every game offers, and all that bots, commands and the server know of one."""

import operator
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

from potager.engine.chance import Chance
from potager.engine.errors import BadInput, IllegalMove, quoted, suggestion
from potager.engine.features import Digest, Features
from potager.engine.inputs import Descriptions, Inputs, Layout

Json = dict[str, Any]


def as_index(value: Any) -> int:
    """`value` if it is a whole number, NumPy's included, and otherwise -1."""
    try:
        return -1 if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return -1


def checked_seat(seat: object, seats: int) -> int | None:
    """None is a spectator."""
    if seat is not None and not 0 <= as_index(seat) < seats:
        raise BadInput(f"There is no seat {quoted(seat)}; seats run from 0 to {seats - 1}.")
    return None if seat is None else as_index(seat)


# A game that is added from a folder of its own is plain Python, even in a compiled build.
@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """One game in progress, standing at a decision."""

    def __repr__(self) -> str:
        standing = f"won by {self.winners()}" if self.is_over else f"seat {self.to_move} to move"
        return f"<State: {standing}, scores {self.scores()}>"

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    @property
    def to_move(self) -> int:
        """The seat that decides now, from 0."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def legal_moves(self) -> list[int]:
        """Opaque hashable values in a stable order; empty only when the game is over."""
        return self._moves().copy()

    def apply(self, move: object) -> None:
        """Make a move and run to the next decision, or raise `IllegalMove` and change nothing."""
        raise NotImplementedError

    def move_text(self, move: object) -> str:
        """A short spelling of a legal move, unique among the legal moves."""
        raise NotImplementedError

    def parse_move(self, text: object) -> int:
        """The legal move with this spelling, whatever its letter case and spacing."""
        if self.is_over:
            raise IllegalMove("The game is over.")
        spellings: dict[str, int] = {}
        for move in self.legal_moves():
            spelling = self.move_text(move)
            if isinstance(text, str) and spelling == text:
                return move
            spellings[spelling] = move
        if isinstance(text, str):
            wanted = " ".join(text.split()).casefold()
            for spelling, move in spellings.items():
                if spelling.casefold() == wanted:
                    return move
        raise IllegalMove(f"{quoted(text)} is not a legal move now.{suggestion(text, spellings)}")

    def copy(self) -> "State":
        """An independent state that plays on identically."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """One number a seat, as if the game ended now."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """The winning seats, teammates and ties included; empty until the game is over."""
        raise NotImplementedError

    def view(self, seat: object) -> Json:
        """All that this seat knows and nothing else, ready for JSON. `None` is a spectator."""
        raise NotImplementedError

    def position(self) -> Json:
        """The whole state, hidden cards included, ready for JSON."""
        raise NotImplementedError

    @property
    def _turn(self) -> int:
        """How many turns have been taken."""
        raise NotImplementedError

    @property
    def _search_horizon(self) -> int:
        """How many turns a playout lasts, this one included, before the value function takes over."""
        return 2

    @property
    def _is_crowded(self) -> bool:
        """Whether so many cards are out that bots neither sample nor search, and go by `_ratings` alone.

        This and the ratings must then follow from the view of the seat to move.
        """
        return False

    def _moves(self) -> list[int]:
        """As `legal_moves`, but the list is not to be changed."""
        raise NotImplementedError

    def _side(self, seat: int) -> int:
        """The number of this seat's team, from 0. Without teams, each seat is a side alone."""
        return seat

    def _is_out(self, side: int) -> bool:
        """Whether this side has been knocked out of a game that goes on."""
        return False

    def _descriptions(self) -> Descriptions:
        """Of its set's cards, for the network."""
        raise NotImplementedError

    def _write(self, inputs: Inputs) -> None:
        """Add this position and its `_moves` to the network's inputs. The game is not over."""
        raise NotImplementedError

    def _features(self) -> list[Features]:
        """For weights of version 1: of the table, and then of each side, as a turn begins."""
        raise NotImplementedError

    def _digest_view(self, digest: Digest) -> None:
        """Add what the seat to move can see, and nothing more. What has no bearing may be left out."""
        raise NotImplementedError

    @property
    def _is_by_hand(self) -> bool:
        """Whether the rules wait while a card is played by hand."""
        return False

    def _ratings(self) -> list[float]:
        """How good each legal move looks by the game's rules of thumb, for the greedy bot."""
        raise NotImplementedError

    def _play_at_random(self, chance: Chance, most: int) -> int:
        """Make up to `most` decisions, each the legal move that `chance.below` picks. Returns how many.

        A compiled game writes this loop again over its own board, which saves three calls a decision.
        """
        made = 0
        while made < most and not self.is_over:
            moves = self._moves()
            self.apply(moves[chance.below(len(moves))])
            made += 1
        return made

    def _checked(self, move: object, legal: list[int]) -> int:
        wanted = as_index(move)
        for each in legal:
            if each == wanted:
                return each
        if self.is_over:
            raise IllegalMove("The game is over.")
        if isinstance(move, str):
            raise IllegalMove(f"{quoted(move)} is text, not a move: pass it through parse_move first.")
        choices = ", ".join([self.move_text(each) for each in legal[:8]]) + (
            ", ..." if len(legal) > 8 else ""
        )
        raise IllegalMove(f"{quoted(move)} is not a legal move now. Legal: {choices}.")


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game with its options and cards chosen. It deals states and never changes."""

    name: ClassVar[str] = ""
    # The options that name card sheets. `potager.load` opens those, so the rules never see them.
    _sheets: Json | None = None

    def __repr__(self) -> str:
        return f"<Game: {self.name}, {self.options}>"

    def __copy__(self) -> "Game":
        return self

    def __deepcopy__(self, memo: object) -> "Game":
        return self

    @property
    def players(self) -> int:
        """How many seats make decisions. They are the first seats."""
        raise NotImplementedError

    @property
    def options(self) -> Json:
        """Every option, defaults included, as `potager.load` takes them."""
        return self._rule_options() | (self._sheets or {})

    def _rule_options(self) -> Json:
        """Every option but the card sheets, as the game's kit takes them."""
        raise NotImplementedError

    def _with_options(self, options: Json) -> "Game":
        """The same cards at another table, without the cost of reading them again."""
        raise NotImplementedError

    def _layout(self) -> Layout:
        """Of what its states `_write`."""
        raise NotImplementedError

    def _weights_file(self) -> Path | None:
        """What the search bot has learnt of this game. With None, it judges by the scores."""
        return Path(str(files(f"potager.games.{self.name}")), "bot", "weights.json")

    def new(self, seed: object = None) -> State:
        """Deal a game. Without a seed, one is chosen and kept in the position."""
        raise NotImplementedError

    def from_position(self, position: object) -> State:
        """The state that a position describes, or `BadInput` naming why there is none."""
        raise NotImplementedError

    def sample(self, view: object, seed: object) -> State:
        """A random full state that gives this view."""
        raise NotImplementedError

    def _resample(self, state: State, seat: int, seed: int) -> State:
        """The very state that `sample` gives for this seat's view, without the cost of writing the view."""
        return self.sample(state.view(seat), seed)
