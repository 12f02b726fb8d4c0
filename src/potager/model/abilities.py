"""Abilities in the form that the rules run, and the verbs, counts and triggers that they are made of."""

from typing import Any, ClassVar, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from potager.abilities import grammar
from potager.model.costs import Resources
from potager.model.modifiers import UNMODIFIED, Modifier
from potager.model.selectors import NO_LIMIT, Scope, Selector

B = TypeVar("B")  # A game's board.

MAX_TRIGGERS: Final = 63  # Each is a bit.
NOT_BEGUN: Final = -1
NO_ANSWER: Final = -1
_NO_SEATS: Final[list[int]] = []


@final
class Trigger:
    """When an ability happens. A game numbers its own from 1."""

    def __init__(self, number: i64, is_used: bool = False, times: i64 = 0) -> None:
        self.number: Final = number
        self.bit: Final[i64] = 1 << number
        self.is_used: Final = is_used  # Its player chooses when.
        self.times: Final = times  # A turn, unless the card says. 0 is no limit.


USED: Final = Trigger(0, is_used=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Generic[B]):
    """Something that `if` and `per` can count."""

    def of(self, board: B, selector: Selector, seat: i64, serial: i64) -> i64:
        """For the ability of the card with this `serial`, which is `seat`'s."""
        raise NotImplementedError


@final
class Measure:
    """A count, and the number that a condition compares it with or that `per` divides it by."""

    def __init__(self, count: Count[Any], selector: Selector, number: i64, at_most: bool) -> None:
        self.count: Final = count
        self.selector: Final = selector
        self.number: Final = number
        self.at_most: Final = at_most

    def found(self, board: object, seat: i64, serial: i64) -> i64:
        return self.count.of(board, self.selector, seat, serial)

    def is_met_by(self, found: i64) -> bool:
        return found <= self.number if self.at_most else found >= self.number


def holds(condition: Measure | None, board: object, seat: i64, serial: i64) -> bool:
    return condition is None or condition.is_met_by(condition.found(board, seat, serial))


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Generic[B]):
    """One thing that an ability can do. `stack.py` calls these methods, with the step in `frame.step`.

    A verb can ask in two ways. One that `aims`, or whose words choose a card, is performed with the answer.
    One that `repeats` sets `frame.left` as it is performed, and then gets that many answers. To get them from
    several seats in turn, it calls `frame.ask` instead.
    """

    spelling: ClassVar[str]  # As it is typed, and
    wording: ClassVar[str]  # as it is printed. `grammar.py` explains the slots.
    also: ClassVar[tuple[str, ...]] = ()  # Other spellings.
    plural: ClassVar[bool | None] = None  # As a `Phrase` has it.
    aims: ClassVar[bool] = False
    repeats: ClassVar[bool] = False

    def prepare(self, step: "Step") -> None:
        """Add what the verb implies to what its words say, once, as the set is read."""

    def can_act(self, board: B, frame: "Frame") -> bool:
        """Whether there is anything to do. If not, nothing is asked."""
        return not frame.step.is_aimed or self.has_choices(board, frame)

    def chooser(self, board: B, frame: "Frame") -> i64:
        """The seat that is asked."""
        return frame.choosers[0] if frame.choosers else frame.seat

    def choices(self, board: B, frame: "Frame") -> list[int]:
        """The moves that answer it, in a new list. With none, the seat is passed over."""
        return []

    def has_choices(self, board: B, frame: "Frame") -> bool:
        """A verb may have a quicker way to tell."""
        return len(self.choices(board, frame)) > 0

    def aim(self, board: B, frame: "Frame", move: i64) -> i64:
        """The serial of the card that this answer makes "it", or 0."""
        return 0

    def perform(self, board: B, frame: "Frame", amount: i64, move: i64) -> None:
        """`amount` is at least 1. `move` is the answer, or `NO_ANSWER`."""
        raise NotImplementedError

    def repeat(self, board: B, frame: "Frame", move: i64) -> None:
        """Take one of the answers. `frame.left` has been counted down."""
        raise NotImplementedError


@final
class Step:
    def __init__(self, source: grammar.Step, verb: Verb[Any], selector: Selector) -> None:
        self.source: Final = source
        self.verb: Final = verb
        self.selector = selector
        self.number: i64 = source.verb.numbers[0] if source.verb.numbers else 1
        self.max_amount: i64 = NO_LIMIT
        self.resource: i64 = 0
        self.modifier: Modifier = UNMODIFIED
        self.condition: Measure | None = None
        self.per: Measure | None = None
        self.optional: Final = source.optional
        self.scope: Final = selector.scope
        self.is_aimed: Final = verb.aims or selector.scope in (Scope.CHOSEN, Scope.CHOSEN_TARGET)
        self.asks: Final = self.optional or self.is_aimed
        self.names_it = False  # The next step's "it" is chosen here, even if `per` comes to nothing.

    def amount(self, board: object, seat: i64, serial: i64) -> i64:
        """Its number as things stand: 0 if its condition fails."""
        if not holds(self.condition, board, seat, serial):
            return 0
        per = self.per
        if per is None:
            return self.number
        times = min(per.found(board, seat, serial) // per.number, self.max_amount)
        return min(self.number * times, self.max_amount)

    def measures(self) -> list[Measure]:
        return [each for each in (self.condition, self.per) if each is not None]


@final
class Ability:
    def __init__(
        self, source: grammar.Ability, number: i64, trigger: Trigger, watched: Selector, steps: list[Step]
    ) -> None:
        self.source: Final = source
        self.number: Final = number  # Its place on its card.
        self.trigger: Final = trigger
        self.watched: Final = watched  # The cards whose doings set it off.
        self.steps: Final = steps
        self.times: Final[i64] = source.times or trigger.times
        self.costs: Final[list[Resources]] = []  # Any one of these. A free ability has one of nothing.
        self.condition: Measure | None = None


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """An ability under way."""

    def __init__(self, seat: i64, card: i64, serial: i64, ability: Ability, at: i64) -> None:
        self.seat = seat
        self.card: Final = card
        self.serial = serial  # Its card's, or 0 if that is not in play.
        self.ability: Final = ability
        self.at = at  # The place of the step in hand, or NOT_BEGUN.
        self.it: i64 = 0  # What "it" stands for: a serial, or a place where cards are counts.
        self.left: i64 = 0  # Answers that a repeating verb has still to get.
        self.choosers = _NO_SEATS  # Who gives each, if the verb has said. Copies share it.

    def copy(self) -> "Frame":
        twin = Frame(self.seat, self.card, self.serial, self.ability, self.at)
        twin.it = self.it
        twin.left = self.left
        twin.choosers = self.choosers
        return twin

    def ask(self, seats: list[int]) -> None:
        """Get an answer from each of these in turn. A seat is listed once for each of its answers."""
        self.choosers = seats
        self.left = len(seats)

    @property
    def step(self) -> Step:
        return self.ability.steps[self.at]
