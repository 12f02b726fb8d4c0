"""A parsed effect in words: its standard spelling for a sheet, and its text for a card."""

import re
from functools import lru_cache
from itertools import pairwise

from potager.abilities.grammar import Ability, Condition, Effect, Slot, Step, Term, pieces

_TIMES = {1: "once", 2: "twice"}


def spelling(effect: Effect) -> str:
    """A cell that parses to this effect."""
    return " | ".join(_spell_ability(ability) for ability in effect)


def card_text(effect: Effect) -> str:
    """One line an ability."""
    return "\n".join(ability_text(ability) for ability in effect)


def ability_text(ability: Ability) -> str:
    head = [f"{_times(ability.times)} a turn"] if ability.times else []
    head += [term_text(ability.trigger, False)] if ability.trigger else []
    head += [_condition(ability.condition, spelt=False)] if ability.condition else []
    head += [f"pay {_payments(ability, spelt=False)}"] if ability.payments else []
    when = ", ".join(filter(None, head))
    text = (f"{when}: " if when else "") + steps_text(ability)
    return f"{text[0].upper()}{text[1:]}."


# This and the next are in prompts, so they are asked for at move after move.
@lru_cache(maxsize=1024)
def steps_text(ability: Ability) -> str:
    """A full stop shows where a "may" or a condition stops applying."""
    text = step_text(ability.steps[0])
    for before, step in pairwise(ability.steps):
        if before.condition:
            text += f". Then, either way, {step_text(step)}"
        elif step.condition:
            text += f". Then, {step_text(step)}"
        else:
            text += f"{'. Then' if before.optional else ', then'} {step_text(step)}"
    return text


@lru_cache(maxsize=1024)
def step_text(step: Step) -> str:
    return qualified(step, ("you may " if step.optional else "") + term_text(step.verb))


def qualified(step: Step, text: str) -> str:
    """These words, with the step's `per` and its condition."""
    if step.per:
        every = step.per.every
        text += " for each " if every == 1 else f" for every {every} "
        text += term_text(step.per.count, every > 1)
    return f"{condition_text(step.condition)}, {text}" if step.condition else text


def condition_text(condition: Condition) -> str:
    return _condition(condition, spelt=False)


def step_spelling(step: Step) -> str:
    words = ["may"] if step.optional else []
    words.append(term_spelling(step.verb))
    if step.per:
        every = step.per.every
        words += ["per" if every == 1 else f"per {every}", term_spelling(step.per.count, every > 1)]
    words += [_condition(step.condition, spelt=True)] if step.condition else []
    return " ".join(words)


def term_spelling(term: Term, plural: bool = False) -> str:
    plural = _agrees(term, plural)
    parts = iter(_parts(term, plural, spelt=True))
    return " ".join(
        next(parts) if isinstance(piece, Slot) else piece[-1 if plural else 0]
        for piece in pieces(term.phrase.pattern)
    )


def _spell_ability(ability: Ability) -> str:
    return f"{head_spelling(ability)}: {'; '.join(step_spelling(step) for step in ability.steps)}"


def head_spelling(ability: Ability) -> str:
    head = [_times(ability.times)] if ability.times else []
    head += [term_spelling(ability.trigger)] if ability.trigger else []
    head += [f"pay {_payments(ability, spelt=True)}"] if ability.payments else []
    head += [_condition(ability.condition, spelt=True)] if ability.condition else []
    return " ".join(head)


def _times(times: int) -> str:
    return _TIMES.get(times, f"{times} times")


def _payments(ability: Ability, spelt: bool) -> str:
    word = term_spelling if spelt else term_text
    return " or ".join(" and ".join(word(cost, False) for cost in costs) for costs in ability.payments)


def _condition(condition: Condition, spelt: bool) -> str:
    number = condition.number
    bound = f"at {'most' if condition.at_most else 'least'} {number}" if number else "no"
    count = (term_spelling if spelt else term_text)(condition.count, number != 1)
    return f"{'if' if spelt else 'with'} {bound} {count}"


def _agrees(term: Term, plural: bool) -> bool:
    if term.phrase.plural is not None:
        return term.phrase.plural
    return term.numbers[0] != 1 if term.numbers else plural


def _parts(term: Term, plural: bool, spelt: bool) -> list[str]:
    slots = [piece for piece in pieces(term.phrase.pattern) if isinstance(piece, Slot)]
    parts = []
    for slot, part in zip(slots, term.parts, strict=True):
        if isinstance(part, int):
            parts.append(str(part))
        else:
            *others, last = [(term_spelling if spelt else term_text)(each, plural) for each in part]
            parts.append(f"{', '.join(others)} {slot.joiner} {last}" if others else last)
    return parts


def term_text(term: Term, plural: bool = False) -> str:
    plural = _agrees(term, plural)
    text = re.sub(r"\[(.*?)\|(.*?)\]", lambda forms: forms[2 if plural else 1], term.phrase.text)
    text = text.format(*_parts(term, plural, spelt=False))
    return re.sub(r"\ba(?= [aeiou]| Heir)", "an", re.sub(r"\ba other\b", "another", text))
