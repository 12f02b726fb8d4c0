"""A parsed effect in words: its standard spelling for a sheet, and its text for a card."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from potager.abilities.grammar import (
    Ability,
    Condition,
    Effect,
    Link,
    Name,
    Part,
    Step,
    Tag,
    Term,
    X,
    terms_in,
)
from potager.abilities.patterns import ANY, NOUN, Slot, pieces, slots_of
from potager.abilities.tokens import stem

_TIMES = {1: "once", 2: "twice"}
# Where "that much" can stand for X, if its count has a `pronoun`.
_PLAIN_X = re.compile(
    r"\b((?:draw|gain|lose|heal|take|discard|deal|prevent)s?) X\b(?! more| fewer)( cards| buys| actions)?"
)
_SPELT_LINKS = {
    Link.THEN: "; ",
    Link.AND: "; and ",
    Link.IF_DONE: "; if you do, ",
    Link.OTHERWISE: "; otherwise, ",
    Link.MODE: "; or ",
}
_PRINTED_LINKS = {
    Link.AND: " and ",
    Link.IF_DONE: ". If you do, ",
    Link.OTHERWISE: ". Otherwise, ",
    Link.MODE: "; or ",
}


def spelling(effect: Effect) -> str:
    """A cell that parses to this effect."""
    return " | ".join(_spell_ability(ability) for ability in effect)


def card_text(effect: Effect) -> str:
    """One line an ability."""
    return "\n".join([*keyword_lines(effect), *[ability_text(each) for each in effect if not each.keyword]])


def keyword_lines(effect: Effect) -> list[str]:
    """Those of a word or two share a line."""
    texts = [term_text(ability.keyword) for ability in effect if ability.keyword]
    runs = groupby(texts, key=lambda text: len(text.split()) <= 2)
    return [_sentence(line) for is_short, run in runs for line in ([", ".join(run)] if is_short else run)]


def reminders(effect: Effect) -> list[str]:
    """For each of its words that a player may not know."""
    return list(dict.fromkeys(term.phrase.reminder for term in terms_in(effect) if term.phrase.reminder))


def ability_text(ability: Ability) -> str:
    if ability.manual:
        return f"By hand: {ability.manual}"
    if ability.keyword:
        return _sentence(term_text(ability.keyword))
    head = [f"{_times(ability.times)} a turn"] if ability.times else []
    head += [term_text(ability.trigger, False)] if ability.trigger else []
    head += [_condition(ability.condition, spelt=False)] if ability.condition else []
    head += [f"pay {_payments(ability, spelt=False)}"] if ability.payments else []
    head += [term_text(action) for action in ability.actions]
    when = ", ".join(filter(None, head))
    return _sentence((f"{when}: " if when else "") + steps_text(ability))


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


# This and the next are in prompts, so they are asked for at move after move.
@lru_cache(maxsize=1024)
def steps_text(ability: Ability) -> str:
    return _joined(ability.steps)


@lru_cache(maxsize=1024)
def step_text(step: Step) -> str:
    duration = term_text(step.duration) if step.duration else step.verb.phrase.lasts
    may = "if you wish, " if step.verb.phrase.text.startswith("{") else "you may "  # It has its own subject.
    return qualified(step, f"{may * step.optional}{term_text(step.verb)} {duration}".strip())


def mode_text(steps: Sequence[Step]) -> str:
    """One choice of "choose one"."""
    return _sentence(_joined(steps))[:-1]


def _joined(steps: Sequence[Step]) -> str:
    """A full stop shows where a "may" or a condition stops applying."""
    text, is_optional, is_conditional = "", False, False
    for at, step in enumerate(steps):
        if at and steps[at - 1].verb.phrase.opens_modes:
            text += " — "
        elif at and step.link is not Link.THEN:
            text += _PRINTED_LINKS[step.link]
        elif is_conditional:
            text += ". Then, either way, "
        elif at:
            text += ". Then, " if step.condition else ". Then " if is_optional else ", then "
        if step.link in (Link.THEN, Link.MODE):
            is_optional = is_conditional = False
        is_optional |= step.optional
        is_conditional |= step.condition is not None or step.link in (Link.IF_DONE, Link.OTHERWISE)
        text += step_text(step)
    return text


def qualified(step: Step, text: str) -> str:
    """These words, with the step's `per`, its X and its condition."""
    if step.per:
        every = step.per.every
        text += " for each " if every == 1 else f" for every {every} "
        text += term_text(step.per.count, every > 1)
    if step.x and step.x.phrase.pronoun and _PLAIN_X.search(text):
        text = _PLAIN_X.sub(lambda x: f"{x[1]} that {'many' if x[2] else 'much'}{x[2] or ''}", text)
    elif step.x:
        count = term_text(step.x, True)
        text += f", where X is {'the number of ' * (count != term_text(step.x, False))}{count}"
    return f"{condition_text(step.condition)}, {text}" if step.condition else text


def condition_text(condition: Condition) -> str:
    return _condition(condition, spelt=False)


def step_spelling(step: Step) -> str:
    words = ["may"] if step.optional else []
    words.append(term_spelling(step.verb))
    words += [term_spelling(step.duration)] if step.duration else []
    if step.per:
        every = step.per.every
        words += ["per" if every == 1 else f"per {every}", term_spelling(step.per.count, every > 1)]
    words += [f"where X is {term_spelling(step.x, True)}"] if step.x else []
    words += [_condition(step.condition, spelt=True)] if step.condition else []
    return " ".join(words)


def term_spelling(term: Term, plural: bool = False) -> str:
    plural = _agrees(term, plural)
    parts = iter(_parts(term, plural, spelt=True))
    words = [
        next(parts) if isinstance(piece, Slot) else piece[-1 if plural else 0]
        for piece in pieces(term.phrase.pattern)
    ]
    return re.sub(r"(?<=[0-9X]) / ", "/", " ".join(filter(None, words)))


def _spell_ability(ability: Ability) -> str:
    if ability.manual:
        return f"manual: {ability.manual}"
    if ability.keyword:
        return term_spelling(ability.keyword)
    text = f"{head_spelling(ability)}: {step_spelling(ability.steps[0])}"
    for before, step in zip(ability.steps, ability.steps[1:], strict=False):
        text += (": " if before.verb.phrase.opens_modes else _SPELT_LINKS[step.link]) + step_spelling(step)
    return text


def head_spelling(ability: Ability) -> str:
    head = [_times(ability.times)] if ability.times else []
    head += [term_spelling(ability.trigger)] if ability.trigger else []
    costs = [f"pay {_payments(ability, spelt=True)}"] if ability.payments else []
    costs += [term_spelling(action) for action in ability.actions]
    head += [", ".join(costs)] if costs else []
    head += [_condition(ability.condition, spelt=True)] if ability.condition else []
    return " ".join(head)


def _times(times: int) -> str:
    return _TIMES.get(times, f"{times} times")


def _payments(ability: Ability, spelt: bool) -> str:
    word = term_spelling if spelt else term_text
    return " or ".join(" and ".join(word(cost, False) for cost in costs) for costs in ability.payments)


def _condition(condition: Condition, spelt: bool) -> str:
    number, phrase = condition.number, condition.count.phrase
    clause = {(1, False): phrase.holds, (0, True): phrase.fails}.get((number, condition.at_most))
    if clause and not spelt:
        return f"if {_filled(clause, condition.count, False)}"
    bound = f"at {'most' if condition.at_most else 'least'} {number}" if number else "no"
    count = (term_spelling if spelt else term_text)(condition.count, number != 1)
    return f"{'if' if spelt else 'with'} {bound} {count}"


def _agrees(term: Term, plural: bool) -> bool:
    if term.phrase.plural is not None:
        return term.phrase.plural
    return term.numbers[0] != 1 if term.numbers else plural


def _parts(term: Term, plural: bool, spelt: bool) -> list[str]:
    slots = slots_of(term.phrase.pattern)
    return [_part(part, slot, plural, spelt) for slot, part in zip(slots, term.parts, strict=True)]


def _part(part: Part, slot: Slot, plural: bool, spelt: bool) -> str:
    if isinstance(part, int):
        return "X" if part == X else str(part)
    if isinstance(part, str):
        if slot.joiner == NOUN and part.isalpha() and part not in ("the", "another") and not spelt:
            return _plural(part).capitalize() if plural else part.capitalize()
        is_bare = part.isalpha() and (isinstance(part, Tag) or not (spelt or isinstance(part, Name)))
        marks = "''" if re.search('["“”„]', part) else '""' if spelt else "“”"
        return part if is_bare and part not in ("the", "another") else f"{marks[0]}{part}{marks[1]}"
    words = [(term_spelling if spelt else term_text)(each, plural) for each in part]
    if slot.joiner == ANY or len(words) == 1:
        return " ".join(words)
    return f"{', '.join(words[:-1])} {slot.joiner} {words[-1]}"


def _plural(noun: str) -> str:
    """One that is read as the same word."""
    forms = [
        re.sub(r"(?<=l)f$", "ves", noun),
        re.sub(r"(?<=[^aeiou])y$", "ies", noun),
        re.sub(r"(?<=sh|ch)$", "es", noun),
        f"{noun}s",
    ]
    return next(
        (each for each in forms if each != noun and stem(each) == stem(noun) and not noun.endswith("s")), noun
    )


def term_text(term: Term, plural: bool = False) -> str:
    return _filled(term.phrase.text, term, plural)


def _filled(text: str, term: Term, plural: bool) -> str:
    plural = _agrees(term, plural)
    text = re.sub(r"\[(.*?)\|(.*?)\]", lambda forms: forms[2 if plural else 1], text)
    text = " ".join(text.format(*_parts(term, plural, spelt=False)).split())
    return re.sub(r"\ba(?= “?[aeiouAEIOU]| Heir)", "an", re.sub(r"\ba other\b", "another", text))
