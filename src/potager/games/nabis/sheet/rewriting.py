"""Spells out what an effect leaves unsaid: a keyword's ability, an Aura's attaching, and what "it" is."""

import re
from dataclasses import replace
from typing import Final

from potager.abilities.glossary import Bearer, Glossary
from potager.abilities.grammar import COUNT, VERB, Ability, Effect, Step, Term, terms_in
from potager.abilities.parser import parse
from potager.abilities.wording import term_spelling
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.keywords import Shorthand
from potager.games.nabis.cards.vocabulary import IT, THEM, THIS
from potager.games.nabis.rules.board_verbs import Attach, Creating, ItDeals, ItFights
from potager.games.nabis.rules.deck_verbs import Picking
from potager.games.nabis.rules.garden_verbs import Damage, Return
from potager.games.nabis.sheet.language import LANGUAGE
from potager.model.abilities import Trigger, Verb
from potager.model.language import InState, meanings, selector_of
from potager.model.selectors import Scope

_BY_PATTERN: Final = {
    phrase.pattern: phrase
    for category in (VERB, COUNT)
    for phrase in LANGUAGE.vocabulary.categories[category]
}
# What a phrase about "it" becomes when that is the card itself.
_ABOUT_THIS: Final = {
    IT: THIS,
    _BY_PATTERN[ItDeals.spelling]: _BY_PATTERN["damage {number} to {target}"],
    _BY_PATTERN[ItFights.spelling]: _BY_PATTERN["fight {target}"],
    **{_BY_PATTERN[f"its {word}"]: _BY_PATTERN[f"own {word}"] for word in ("power", "toughness", "cost")},
}
_ABOUT_ITSELF: Final = (
    c.ON_PLAY,
    c.STATIC,
    c.TAPPED_TO_USE,
    c.ON_ATTACK,
    c.ON_HIT,
    c.ON_DEATH,
    c.AT_START,
    c.AT_END,
)
_BLOCKS_AND_IT: Final = re.compile(r"(blocks|blocked),? it \w+s\b", re.IGNORECASE)


def spelt_out(effect: Effect, kind: int, typed: str) -> Effect:
    shorthands = [
        each for each in effect if each.keyword and isinstance(each.keyword.phrase.meaning, Shorthand)
    ]
    keywords = [each for each in effect if each.keyword and each not in shorthands]
    abilities = [ability for each in shorthands for ability in _expanded(each)]
    abilities += [_with_pronouns(each, kind, typed) for each in effect if not each.keyword]
    terms = list(terms_in(tuple(abilities)))
    has_bearer = any(meaning == InState(c.BEARER) for term in terms for meaning, _ in meanings(term))
    if (
        has_bearer
        and kind in (c.PESTICIDE, c.PEST)
        and not any(isinstance(t.phrase.meaning, Attach) for t in terms)
    ):
        bearer = "canna" if re.search(r"enchanted (canna|land)", typed, re.IGNORECASE) else "fighter"
        abilities[:0] = parse(LANGUAGE.vocabulary, f"play: attach to chosen {bearer}")
    return (*keywords, *abilities)


def _expanded(ability: Ability) -> Effect:
    keyword = ability.keyword
    assert keyword is not None
    assert isinstance(keyword.phrase.meaning, Shorthand)
    words = [word for term in keyword.walk() for word in term.words]
    cell = keyword.phrase.meaning.cell.format(*keyword.numbers, *map(term_spelling, keyword.terms))
    return parse(LANGUAGE.vocabulary, cell, Bearer(glossary=Glossary(words, words)))


def _with_pronouns(ability: Ability, kind: int, typed: str) -> Ability:
    trigger = (
        next((each for each, _ in meanings(ability.trigger) if isinstance(each, Trigger)), None)
        if ability.trigger
        else None
    )
    is_this = kind != c.TREATMENT and (trigger is None or trigger in _ABOUT_ITSELF)
    is_this |= trigger in (c.ON_BLOCK, c.ON_BLOCKED) and _BLOCKS_AND_IT.search(typed) is not None
    is_this &= not any(_names_it(term) for term in ability.actions)
    steps: list[Step] = []
    group: Term | None = None  # The last that was named whole, which "they" and a bearer's "it" stand for.
    for step in ability.steps:
        if group is not None:
            is_one = selector_of(group).state & c.BEARER
            parts = tuple(
                (group,) if part == (Term(IT if is_one else THEM),) else part for part in step.verb.parts
            )
            step = replace(step, verb=Term(step.verb.phrase, parts))
        if is_this:
            # "Its power" is of the card that this very step chooses, unless this card is dealing the damage.
            is_dealing = step.verb.phrase in _ABOUT_THIS or (
                isinstance(step.verb.phrase.meaning, Damage) and re.search(r"\bdeals\b", typed) is not None
            )
            keeps = _names_it(step.verb) and not is_dealing
            step = replace(step, verb=_about_this(step.verb))
            step = step if keeps or step.x is None else replace(step, x=_about_this(step.x))
            if trigger is c.ON_DEATH and isinstance(step.verb.phrase.meaning, Return):
                is_own = step.verb.terms[0].phrase is THIS
                step = replace(step, verb=Term(_BY_PATTERN["recover this"])) if is_own else step
        is_this &= not _names_it(step.verb)
        for term in step.verb.terms[:1]:
            selector = selector_of(term)
            is_whole = selector.scope is Scope.ALL and not selector.state & c.AT_RANDOM
            group = term if is_whole else None if _names_it(step.verb) else group
        steps.append(step)
    return replace(ability, steps=tuple(steps))


def _names_it(term: Term) -> bool:
    verb, selector = term.phrase.meaning, selector_of(term)
    is_picked = selector.scope in (Scope.CHOSEN, Scope.CHOSEN_TARGET) or bool(selector.state & c.AT_RANDOM)
    return is_picked or isinstance(verb, Creating | Picking) or (isinstance(verb, Verb) and verb.aims)


def _about_this(term: Term) -> Term:
    parts = tuple(tuple(map(_about_this, part)) if isinstance(part, tuple) else part for part in term.parts)
    return Term(_ABOUT_THIS.get(term.phrase, term.phrase), parts)
