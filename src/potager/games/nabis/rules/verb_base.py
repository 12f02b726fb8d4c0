"""What every verb of NABIS has."""

from typing import ClassVar, Final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.nabis.rules.board import Board, Permanent
from potager.model.abilities import Ability, Frame, Step, Trigger, Verb

# The order in which lasting effects are applied.
NOT_LASTING: Final = -1
SILENCING: Final = 0
GRANTING: Final = 1
REMOVING: Final = 2
READING: Final = 3  # Those of the two before that themselves go by keywords.
SETTING: Final = 4
ADDING: Final = 5
AFTER_FIGURES: Final = 6  # Those that change no figure, and go by one.
APART: Final = 7  # It changes no card that is in a Garden, and the rule that it bears on looks it up.


class NabisVerb(Verb[Board]):
    is_basic: ClassVar[bool] = False  # The rules for the built-in cards are enough for it.
    layer: ClassVar[int] = NOT_LASTING  # With one, it can follow `static:`,
    lasting_wording: ClassVar[str] = ""  # and is then printed so.
    changes_figures: ClassVar[bool] = False
    rule: ClassVar[int] = 0  # That it puts on Gardeners, such as `CANT_HEAL`.
    flag: ClassVar[Trigger | None] = None  # Its card has this, so that the rules know where to look.

    def would_change(self, board: Board, frame: Frame) -> bool:
        """Given that it can act, and as far as its owner can tell. The owner knows the deck's cards (N19)."""
        return True

    def cards_searched(self, board: Board) -> i64:
        """About how many cards of the decks it goes through."""
        return 0

    def fault(self, step: Step, ability: Ability) -> str:
        """Why it can never work here, to follow its spelling in a message about a sheet."""
        return ""

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        """What it does to a card for as long as it lasts, or as that arrives. `seat`'s is the ability."""
        raise NotImplementedError


_SHARED: Final = NabisVerb()  # Stands for a verb of the model's, such as "choose one".


def verb_of(step: Step) -> NabisVerb:
    verb = step.verb
    return verb if isinstance(verb, NabisVerb) else _SHARED


def shown(on: str, cell: str, note: str) -> tuple[Example, ...]:
    return (Example(on, cell, note),)
