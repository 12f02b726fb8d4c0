"""What the words of one verb, count or trigger say, as plain figures. sheet/phrasing.py fills them in."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

UNSAID: Final = 0

# Gardeners: one of these, perhaps with CHOSEN or EACH. With neither, their things are taken together.
YOU: Final = 1
THEIR: Final = 2  # The subject's own.
THAT: Final = 3
ANYONE: Final = 4
OTHER: Final = 5
RIVAL: Final = 6
FRIEND: Final = 7
LEFT: Final = 8
RIGHT: Final = 9
NEIGHBORS: Final = 10
MOST: Final = 11  # These four compare `rank`.
FEWEST: Final = 12
MORE: Final = 13
FEWER: Final = 14
TEAMMATE: Final = 15
OWNER: Final = 16  # Of the card that is moved.
DRAWER: Final = 17  # Of an event.
SIDE: Final = 31
CHOSEN: Final = 32
EACH: Final = 64

# Sorts of card, as bits. The first four are the categories.
WILDS: Final = 1 << 4
FURTHER: Final = 1 << 5
PLANTS: Final = (1 << 6) - 1
SPECIALISTS: Final = 1 << 6  # All that has a Specialist's back.
HELPERS: Final = 1 << 7
VICTORY_CARDS: Final = 1 << 8
POLLINATORS: Final = 1 << 9
PESTILENCE: Final = 1 << 10
BIRD_BATHS: Final = 1 << 11
VICIOUS_CARDS: Final = 1 << 12
PLACED: Final = POLLINATORS | PESTILENCE | BIRD_BATHS

# How many.
EXACTLY: Final = 0
UP_TO: Final = 1
ALL: Final = 2
HALF: Final = 3
ALL_BUT: Final = 4
ANY_NUMBER: Final = 5

# Where cards are, or go.
GARDEN: Final = 1
HAND: Final = 2
COMPOST: Final = 3
RETIRED: Final = 4
DISCARDS: Final = 5  # Whichever of those two suits the card.
PLANT_DECK: Final = 6
SPECIALIST_DECK: Final = 7
VICTORY_PILE: Final = 8
EITHER_DECK: Final = 9
SEEN: Final = 10  # The cards that an earlier step looked at.
TOP: Final = 11
BOTTOM: Final = 12
SHUFFLED: Final = 13

# Which Plots or Victory Cards, beside CHOSEN and EACH.
IT: Final = 1
HOST: Final = 2  # What a helper lies on.
ITSELF: Final = 3
THE: Final = 4  # Until it is known whether the words leave a choice.
PLOTS: Final = 1
WON: Final = 2
POLLINATED: Final = 1
UNPOLLINATED: Final = 2
AFFLICTED: Final = 4
UNAFFLICTED: Final = 8
ODD: Final = 16
EVEN: Final = 32
LARGEST: Final = 64
SMALLEST: Final = 128

# How a count takes several gardeners or Plots.
SUM: Final = 0
HIGHEST: Final = 1
LOWEST: Final = 2

NO_MOST: Final = 1 << 20


@final
class Query:
    def __init__(self) -> None:
        self.who: i64 = YOU  # The subject.
        self.whose: i64 = UNSAID
        self.to: i64 = UNSAID
        self.rank: Query | None = None  # The count that MOST and the like compare.
        self.test: Query | None = None  # A count that a gardener must have one of.
        self.narrowed = "who"  # The role that those two are about.
        self.among_rivals = False
        self.may = False  # The subject is free not to.
        self.is_joint = False  # All the subjects act at one moment.
        self.picks: i64 = 1  # So many different gardeners or Plots are chosen.
        self.may_pick_fewer = False
        self.per: Query | None = None  # Counted for each subject,
        self.every: i64 = 1  # and divided by this.
        # Cards.
        self.number: i64 = 1
        self.quantity: i64 = EXACTLY
        self.rounds_up = False
        self.sorts: i64 = 0  # Any one of them. 0 is any card.
        self.but: Query | None = None
        self.is_bare = False  # A number, with no noun.
        self.tag = ""
        self.name = ""
        self.is_other = False
        self.of_that_category = False
        self.is_it = False  # The card that set the ability off.
        self.keeps_category = False  # The frame's card stays the category that was named.
        self.at_random = False
        self.is_topmost = False
        self.you_choose = False
        self.sees_hand = False  # The chooser is shown it first.
        self.zone: i64 = UNSAID
        self.into: i64 = UNSAID
        self.onto: Query | None = None
        # Plots and Victory Cards.
        self.pick: i64 = UNSAID
        self.grounds: i64 = 0
        self.categories: i64 = 0
        self.states: i64 = 0
        self.least: i64 = 0
        self.most: i64 = NO_MOST
        self.over: i64 = 0  # These three are other ways to say those two.
        self.under: i64 = 0
        self.exactly: i64 = 0
        self.plot_name = ""
        self.is_whole_plot = False
        # Counts.
        self.at_least: i64 = 0
        self.at_most: i64 = NO_MOST
        self.is_strict = False
        self.is_negated = False
        self.pooling: i64 = SUM
        self.score: Callable[[Any, int], int] | None = None  # Scoring counts too, so counts can't import it.
        self.is_final = False  # It makes sense only at the End of the Season.
        # Each verb, count and trigger gives these its own sense.
        self.what: i64 = 0
        self.sign: i64 = 1
        self.which: i64 = 0
        self.parts: list[Query] = []

    @property
    def is_narrow(self) -> bool:
        """Whether a card's back is too little to tell if it fits, and can go where it is sent."""
        backs = self.sorts in (0, PLANTS, SPECIALISTS, PLANTS | SPECIALISTS)
        return not backs or self.into == GARDEN or self.of_that_category or self.tag != "" or self.name != ""

    def inner(self) -> "list[Query]":
        """Itself, and every query within it."""
        nested = [each for each in (self.rank, self.test, self.per, self.onto) if each is not None]
        return [self, *[each for part in self.parts + nested for each in part.inner()]]
