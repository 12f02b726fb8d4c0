"""A card as it is printed, and a copy of it in play."""

import re
from typing import Final

from mypy_extensions import i64, mypyc_attr

from potager.abilities.grammar import Effect
from potager.model.abilities import Ability, Trigger
from potager.model.modifiers import UNMODIFIED, Modifier
from potager.model.selectors import Selectable, Selector

NO_CARD: Final = -1
_BITS_A_USE: Final = 4


class Card(Selectable):
    """A game adds its figures."""

    def __init__(self, number: i64, name: str, kind: i64, tags: i64, abilities: list[Ability]) -> None:
        self.number: Final = number  # Its place in its set. Piles hold these.
        self.name: Final = name
        self.kind: Final = kind
        self.tags = tags  # A bit for each thing that a selector can ask for.
        self.abilities: Final = abilities
        self.used_abilities: Final = [ability for ability in abilities if ability.trigger.is_used]
        self.stand_in = ""
        # `Language.describe` sets these.
        self.effect: Effect = ()  # With its keywords and any words that are played by hand.
        self.manual = ""  # Those words.
        self.cues: i64 = 0  # The bit of each trigger that they speak of.
        self.tag_names: list[str] = []  # From the sheet.
        self.has_every_tag = False
        self.marks: i64 = 0  # Of its keywords.
        self.triggers: i64 = 0  # The bit of each that it has.
        for ability in abilities:
            self.triggers |= ability.trigger.bit

    def has(self, trigger: Trigger) -> bool:
        return self.triggers & trigger.bit != 0

    def speaks_of(self, pattern: str) -> bool:
        return self.manual != "" and re.search(pattern, self.manual, re.IGNORECASE) is not None

    def note_cues(self, patterns: dict[Trigger, str]) -> None:
        """Words that are played by hand are offered again at the moments that they speak of."""
        for trigger, pattern in patterns.items():
            if self.speaks_of(pattern):
                self.cues |= trigger.bit
        self.triggers |= self.cues

    def has_tag(self, tag: str) -> bool:
        return self.has_every_tag or tag in self.tag_names

    def is_named(self, name: str) -> bool:
        return self.name == name

    def has_marks(self, marks: i64) -> bool:
        return self.marks & marks == marks

    def fits(self, selector: Selector) -> bool:
        return selector.admits(self.tags, self)


@mypyc_attr(acyclic=True)
class Instance(Selectable):
    """A card in play. A game adds its `card`, as its own type, and what else can happen to one."""

    def __init__(self, number: i64, serial: i64) -> None:
        self.number: Final = number
        self.serial: Final = serial  # Tells copies apart.
        # These last for the turn.
        self.modifier: Modifier = UNMODIFIED
        self.uses: i64 = 0

    def modify(self, modifier: Modifier, times: i64 = 1) -> None:
        self.modifier = self.modifier.plus(modifier, times)

    def times_used(self, ability: Ability) -> i64:
        return self.uses >> _BITS_A_USE * ability.number & (1 << _BITS_A_USE) - 1

    def has_uses_left(self, ability: Ability) -> bool:
        return ability.times == 0 or self.times_used(ability) < ability.times

    def use(self, ability: Ability, times: i64 = 1) -> None:
        self.uses += times << _BITS_A_USE * ability.number
