"""Finds abilities that the rules can run, but that could never do anything."""

from potager.abilities import grammar
from potager.abilities.bounds import Bounds, can_be_met
from potager.abilities.wording import head_spelling, step_spelling
from potager.model.abilities import Ability, Step
from potager.model.cards import Card

_NEVER_MET = "What it counts can never come to that at this point."


def is_certain(step: Step) -> bool:
    return not step.optional and step.condition is None


class AbilityWalk:
    """Follows one ability step by step. A game keeps track of what is certain along the way."""

    def __init__(self, card: Card, ability: Ability) -> None:
        self._ability = ability
        self._index = 0
        self._comes_first = ability is next(
            each for each in card.abilities if each.trigger is ability.trigger
        )

    def faults(self) -> list[str]:
        head = self._ability.source.condition
        if cause := self._why_never() or self._why_not_met([head], None):
            return [f"'{head_spelling(self._ability.source)}:' never happens. {cause}"]
        found = []
        for step in self._ability.steps:
            conditions = [step.source.condition, head if self._head_still_holds(step) else None]
            if cause := self._why_not_met(conditions, step.source.per) or self._why_useless(step):
                found.append(f"'{step_spelling(step.source)}' can never work here. {cause}")
            self._take(step)
            self._index += 1
        return found

    @property
    def _is_at_start(self) -> bool:
        """Whether the card has done nothing since its trigger."""
        return self._index == 0 and self._comes_first

    def _why_not_met(self, conditions: list[grammar.Condition | None], per: grammar.Per | None) -> str:
        return "" if can_be_met(conditions, per, self._bounds) else _NEVER_MET

    def _why_never(self) -> str:
        """Why the ability is never set off, whatever its condition."""
        raise NotImplementedError

    def _why_useless(self, step: Step) -> str:
        raise NotImplementedError

    def _head_still_holds(self, step: Step) -> bool:
        """Whether the ability's condition is sure to be true at this step."""
        raise NotImplementedError

    def _bounds(self, count: grammar.Term) -> Bounds:
        """Of a count, at the step in hand."""
        raise NotImplementedError

    def _take(self, step: Step) -> None:
        """Note what a step makes certain, or uncertain."""
        raise NotImplementedError
