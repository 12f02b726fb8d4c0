"""Abilities in the form that the rules run, and the verbs, counts and triggers that they are made of."""

from typing import Any, ClassVar, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from potager.abilities import grammar
from potager.abilities.grammar import Example
from potager.model.costs import Resources
from potager.model.modifiers import UNMODIFIED, Duration, Modifier
from potager.model.selectors import NO_LIMIT, Scope, Selector

B = TypeVar("B")  # A game's board.

MAX_TRIGGERS: Final = 63  # Each is a bit.
NOT_BEGUN: Final = -1
NO_ANSWER: Final = -1
_NONE: Final[list[int]] = []


@final
class Trigger:
    """When an ability happens. A game numbers its own from 1."""

    def __init__(self, number: i64, is_used: bool = False, times: i64 = 0, commits: bool = False) -> None:
        self.number: Final = number
        self.bit: Final[i64] = 1 << number
        self.is_used: Final = is_used  # Its player chooses when.
        self.times: Final = times  # A turn, unless the card says. 0 is no limit.
        # Its player has already agreed to any cost before the colon. Otherwise they are asked.
        self.commits: Final = is_used or commits


USED: Final = Trigger(0, is_used=True)


@mypyc_attr(allow_interpreted_subclasses=True)
class Count(Generic[B]):
    """Something that `if`, `per` and X can count."""

    recalls: ClassVar[bool] = False  # It reads what its frame remembers, in `within`.

    def of(self, board: B, selector: Selector, seat: i64, serial: i64) -> i64:
        """For the ability of the card with this `serial`, which is `seat`'s."""
        raise NotImplementedError

    def within(self, board: B, selector: Selector, frame: "Frame") -> i64:
        """As an ability resolves. `of` is then only a guess, for use beforehand."""
        return self.of(board, selector, frame.seat, frame.serial)


@final
class Measure:
    """A count, and the number that a condition compares it with or that `per` divides it by."""

    def __init__(self, count: Count[Any], selector: Selector, number: i64, at_most: bool) -> None:
        self.count: Final = count
        self.selector: Final = selector
        self.number: Final = number
        self.at_most: Final = at_most
        self.recalls: Final = count.recalls

    def found(self, board: object, seat: i64, serial: i64) -> i64:
        return self.count.of(board, self.selector, seat, serial)

    def found_in(self, board: object, frame: "Frame") -> i64:
        if self.recalls:
            return self.count.within(board, self.selector, frame)
        return self.count.of(board, self.selector, frame.seat, frame.serial)

    def is_met_by(self, found: i64) -> bool:
        return found <= self.number if self.at_most else found >= self.number


def holds(condition: Measure | None, board: object, seat: i64, serial: i64) -> bool:
    return condition is None or condition.is_met_by(condition.found(board, seat, serial))


def holds_in(condition: Measure | None, board: object, frame: "Frame") -> bool:
    return condition is None or condition.is_met_by(condition.found_in(board, frame))


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb(Generic[B]):
    """One thing that an ability can do. `stack.py` calls these methods, with the step in `frame.step`.

    A verb can ask in two ways. One that `aims`, or whose words choose a card, is performed with the answer.
    One that `repeats` sets `frame.left` as it is performed, and then gets that many answers. To get them from
    several seats in turn, it calls `frame.ask` instead.
    """

    spelling: ClassVar[str]  # As it is typed, and
    wording: ClassVar[str]  # as it is printed. `abilities/patterns.py` explains the slots.
    also: ClassVar[tuple[str, ...]] = ()  # Other spellings.
    examples: ClassVar[tuple[Example, ...]] = ()  # For the reference page.
    # These are as a `Phrase` has them.
    plural: ClassVar[bool | None] = None
    reminder: ClassVar[str] = ""
    is_cost: ClassVar[bool] = False
    lasts: ClassVar[str] = ""
    opens_modes: ClassVar[bool] = False
    aims: ClassVar[bool] = False
    repeats: ClassVar[bool] = False

    def prepare(self, step: "Step") -> None:
        """Add what the verb implies to what its words say, once, as the set is read."""

    def can_act(self, board: B, frame: "Frame") -> bool:
        """Whether there is anything to do. If not, nothing is asked."""
        return not frame.step.is_aimed or self.has_choices(board, frame)

    def can_pay(self, board: B, frame: "Frame", amount: i64) -> bool:
        """Whether it can be done in full, as a cost or before "if you do"."""
        return self.can_act(board, frame)

    def option_text(self, board: B, frame: "Frame", number: i64) -> str:
        """The words on the button for `stack.option(number)`, if it offers such answers."""
        raise NotImplementedError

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
        self.other: Selector | None = None  # Of a verb that names two groups of cards.
        self.number: i64 = abs(source.verb.numbers[0]) if source.verb.numbers else 1  # X is 1 `per` X.
        self.max_amount: i64 = NO_LIMIT
        self.resource: i64 = 0
        self.modifier: Modifier = UNMODIFIED
        self.condition: Measure | None = None
        self.per: Measure | None = None
        self.optional: Final = source.optional
        self.scope: Final = selector.scope
        self.is_aimed = verb.aims or selector.scope in (
            Scope.CHOSEN,
            Scope.CHOSEN_TARGET,
            Scope.CHOSEN_PLAYER,
        )
        self.asks = self.optional or self.is_aimed
        self.names_it = False  # The next step's "it" is chosen here, even if `per` comes to nothing.
        self.duration = Duration.USUAL
        self.picks: i64 = 1  # How often it is aimed and performed, each time at another card.
        self.may_stop = False  # "Up to": before any of those, or of a repeating verb's answers.
        self.is_distinct = False  # It can't choose a card that an earlier step chose.
        self.is_cost = False  # It happens in full or not at all.
        self.recalls = False  # It reads what its frame remembers.
        # Where the ability goes on, as `flow.py` works it out. Past the last step, it is over.
        self.after: i64 = 0
        self.if_skipped: i64 = 0  # When it is declined, its condition fails or it can't be paid.
        self.modes: list[int] = _NONE

    def amount(self, board: object, seat: i64, serial: i64) -> i64:
        """Its number as things stand: 0 if its condition fails."""
        if not holds(self.condition, board, seat, serial):
            return 0
        per = self.per
        return self.number if per is None else self._times(per.found(board, seat, serial) // per.number)

    def amount_in(self, board: object, frame: "Frame") -> i64:
        """The same, as its ability resolves."""
        if not holds_in(self.condition, board, frame):
            return 0
        per = self.per
        return self.number if per is None else self._times(per.found_in(board, frame) // per.number)

    def _times(self, times: i64) -> i64:
        return min(self.number * min(times, self.max_amount), self.max_amount)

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
        self.costs_x = False  # And X more of any resource.
        self.cost_steps: Final[i64] = len(source.actions)  # So many of its first steps are costs.
        self.condition: Measure | None = None
        self.recalls = False  # Its frames remember more than "it".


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
        self.choosers = _NONE  # Who gives each, if the verb has said. Copies share it.
        self.amount: i64 = 0  # "That much": of the event that set it off, or of the last step to say.
        # The rest is copied and saved only if its ability `recalls`.
        self.it_card: i64 = -1  # The number of "it", which still counts once it has left.
        self.player: i64 = -1  # "That player".
        self.x: i64 = 0  # As it was paid.
        self.picked: i64 = 0  # At the step in hand.
        self.chosen = _NONE  # What each aimed step has made "it". Copies share it.
        self.last_known = _NONE  # Figures of its card and of "it", for once they have left. Copies share it.

    def copy(self) -> "Frame":
        twin = Frame(self.seat, self.card, self.serial, self.ability, self.at)
        twin.it = self.it
        twin.left = self.left
        twin.choosers = self.choosers
        twin.amount = self.amount
        if self.ability.recalls:
            twin.it_card = self.it_card
            twin.player = self.player
            twin.x = self.x
            twin.picked = self.picked
            twin.chosen = self.chosen
            twin.last_known = self.last_known
        return twin

    @property
    def recalls(self) -> bool:
        return self.ability.recalls

    def excludes(self, it: i64) -> bool:
        """Whether the step in hand may not choose this card, as it has been chosen already."""
        chosen = self.chosen
        if not chosen:
            return False
        return it in (chosen if self.step.is_distinct else chosen[len(chosen) - self.picked :])

    def ask(self, seats: list[int]) -> None:
        """Get an answer from each of these in turn. A seat is listed once for each of its answers."""
        self.choosers = seats
        self.left = len(seats)

    @property
    def step(self) -> Step:
        return self.ability.steps[self.at]
