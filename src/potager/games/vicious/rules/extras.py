"""The state that only a sheet's own cards need. A game without any shares one that stays empty."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.rules.places import NOWHERE
from potager.model.abilities import Frame, Trigger
from potager.model.board import Phase

# What follows once no ability is under way or waiting.
TO_GARDEN: Final = Phase(0, "gardening")
TO_RESUPPLY: Final = Phase(1, "resupply")
TO_FERNS_TURN: Final = Phase(2, "fern's turn")
TO_FERNS_BUYING: Final = Phase(3, "fern's buying")
TO_PASS: Final = Phase(4, "next turn")
TO_SCORES: Final = Phase(5, "scores")  # Once cards have been scored by hand.
STAGES: Final = [TO_GARDEN, TO_RESUPPLY, TO_FERNS_TURN, TO_FERNS_BUYING, TO_PASS, TO_SCORES]

LOOSE: Final = -1  # In place of the slot that a helper lies on.

# The periods for which deeds are counted.
THIS_TURN: Final = 0
LAST_TURN: Final = 1
THIS_GAME: Final = 2
PERIODS: Final = 3

# So that every turn ends.
MAX_TRIGGERED: Final = 40
MAX_SPECIALISTS: Final = 20


@final
class Helper:
    """It never changes, so copies of a board share it."""

    def __init__(self, card: i64, slot: i64) -> None:
        self.card: Final = card
        self.slot: Final = slot


@final
class Rule:
    """A lasting step as it bears on one gardener, for a span of turns. It never changes."""

    def __init__(
        self, card: i64, ability: i64, at: i64, seat: i64, amount: i64, place: i64, about: i64
    ) -> None:
        self.card: Final = card
        self.ability: Final = ability
        self.at: Final = at
        self.seat: Final = seat
        self.amount: Final = amount
        self.place: Final = place  # The Plot or Victory Card that it is about, if only one.
        self.about: Final = about  # The card that gives "that category".
        self.first: i64 = 0
        self.last: i64 = 0


@final
class Happening:
    """Something that may set abilities off."""

    def __init__(self, trigger: Trigger, seat: i64, cards: list[int], places: list[int]) -> None:
        self.trigger: Final = trigger
        self.seat: Final = seat
        self.cards: Final = cards
        self.places: Final = places  # Where each was planted, or was taken from.


@final
class Holdings:
    """One gardener's."""

    def __init__(self) -> None:
        self.further: list[i64] = []  # The Plot of the further category.
        self.helpers: list[Helper] = []
        self.goals: list[i64] = []
        self.points: i64 = 0
        self.skips: i64 = 0
        self.deeds: dict[int, int] = {}  # By `PERIODS * trigger + period`.
        # For each face-down pile of which they know the top, how many cards lie beneath those.
        self.unseen: dict[int, int] = {}
        self.further_guards: i64 = 0  # As a `Spot` has them.

    def copy(self) -> "Holdings":
        twin = Holdings()
        twin.further = self.further.copy()
        twin.helpers = self.helpers.copy()
        twin.goals = self.goals.copy()
        twin.points = self.points
        twin.skips = self.skips
        twin.deeds = self.deeds.copy()
        twin.unseen = self.unseen.copy()
        twin.further_guards = self.further_guards
        return twin

    def done(self, trigger: Trigger, period: i64) -> i64:
        return self.deeds.get(PERIODS * trigger.number + period, 0)

    def remove_helper(self, card: i64) -> None:
        """The newest copy."""
        del self.helpers[max([at for at, helper in enumerate(self.helpers) if helper.card == card])]


@final
class Extras:
    def __init__(self, holdings: list[Holdings]) -> None:
        self.holdings: Final = holdings
        self.past_events: list[i64] = []
        self.stage = TO_GARDEN
        self.happenings: list[Happening] = []  # Never left over at a decision.
        self.waiting: list[Frame] = []  # The first resolves first.
        self.timed: list[Rule] = []
        self.rules: list[Rule] = []  # All that are in force: lasting.py works them out.
        self.uses: list[tuple[int, int, int, int]] = []  # This turn: seat, card, ability and host.
        self.triggered: i64 = 0  # This turn.
        self.counters: dict[int, int] = {}  # By Victory Card or helper.
        self.extra_turn = False  # One is to come,
        self.in_extra_turn = False  # or this is one.
        self.looking_at: i64 = NOWHERE
        self.beneath: i64 = 0  # How many of that pile's cards are not being looked at.

    def copy(self) -> "Extras":
        twin = Extras([each.copy() for each in self.holdings])
        twin.past_events = self.past_events.copy()
        twin.stage = self.stage
        twin.happenings = self.happenings.copy()
        twin.waiting = [frame.copy() for frame in self.waiting]
        twin.timed = self.timed.copy()
        twin.rules = self.rules
        twin.uses = self.uses.copy()
        twin.triggered = self.triggered
        twin.counters = self.counters.copy()
        twin.extra_turn = self.extra_turn
        twin.in_extra_turn = self.in_extra_turn
        twin.looking_at = self.looking_at
        twin.beneath = self.beneath
        return twin

    def forget(self, pile: i64) -> None:
        """Nobody knows its order any more."""
        for each in self.holdings:
            each.unseen.pop(pile, 0)
        if self.looking_at == pile:
            self.looking_at, self.beneath = NOWHERE, 0

    def forget_below(self, pile: i64, index: i64) -> None:
        """The card at this index is leaving, so what lies above it comes down."""
        for each in self.holdings:
            if each.unseen.get(pile, 0) > index:
                each.unseen[pile] -= 1
        if self.looking_at == pile and self.beneath > index:
            self.beneath -= 1


def no_extras(seats: i64) -> Extras:
    return Extras([Holdings() for _ in range(seats)])


NO_EXTRAS: Final = no_extras(6)
NO_HOLDINGS: Final = NO_EXTRAS.holdings[0]
