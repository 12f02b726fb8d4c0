"""Spells out what an effect leaves unsaid: what "it" is, an Aura's attaching, and a keyword's ability."""

from dataclasses import replace
from typing import Final

from potager.abilities.glossary import Bearer, Glossary
from potager.abilities.grammar import COUNT, TRIGGER, VERB, Ability, Effect, Link, Step, Term, terms_in
from potager.abilities.parser import parse
from potager.abilities.wording import term_spelling
from potager.engine.errors import BadInput
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.groups import IT, THEM, THIS
from potager.games.nabis.cards.keywords import Shorthand, Special
from potager.games.nabis.rules.board_verbs import (
    Attach,
    Blink,
    Choose,
    Copy,
    Creating,
    ItDeals,
    ItFights,
    Sacrifice,
    Tuck,
)
from potager.games.nabis.rules.compost_verbs import RetrieveThis
from potager.games.nabis.rules.deck_verbs import Picking
from potager.games.nabis.rules.garden_verbs import Destroy, Hurt, Return, Weaken
from potager.games.nabis.rules.gardener_verbs import PlayerSacrifices
from potager.games.nabis.rules.marking_verbs import ExileIfDying, ForbidShields
from potager.games.nabis.sheet.language import LANGUAGE
from potager.model.abilities import Trigger, Verb
from potager.model.language import InState, meanings, selector_of
from potager.model.selectors import Scope

_BY_PATTERN: Final = {
    phrase.pattern: phrase
    for category in (VERB, COUNT, TRIGGER, "target")
    for phrase in LANGUAGE.vocabulary.categories[category]
}
# What a phrase about "it" becomes when that is the card itself.
_ABOUT_THIS: Final = {
    IT: THIS,
    _BY_PATTERN[ItDeals.spelling]: _BY_PATTERN["damage {number} to {target}"],
    _BY_PATTERN[ItFights.spelling]: _BY_PATTERN["fight {target}"],
    _BY_PATTERN["{state} it"]: _BY_PATTERN["{state} this"],
    **{_BY_PATTERN[f"its {word}"]: _BY_PATTERN[f"own {word}"] for word in ("power", "toughness", "cost")},
}
_HAD: Final = {
    _BY_PATTERN[f"{words} on this"]: _BY_PATTERN[f"{words} this had"]
    for words in ("[counter|counters]", "[charge|charges]")
}
_ABOUT_ITSELF: Final = (
    None,
    c.ON_PLAY,
    c.STATIC,
    c.TAPPED_TO_USE,
    c.ON_ATTACK,
    c.ON_HIT,
    c.ON_DEATH,
    c.AT_START,
    c.AT_END,
    c.FROM_COMPOST,
)


def spelt_out(effect: Effect, kind: int) -> Effect:
    """As a set keeps it."""
    keywords = [each for each in effect if each.keyword]
    abilities = [each for each in effect if not each.keyword]
    if kind == c.TREATMENT:
        abilities = _with_costs_in_head(abilities)
    abilities = [_with_pronouns(_in_order(_with_tap_in_head(each)), kind) for each in abilities]
    abilities = [_as_it_left(_without_other(each)) for each in abilities]
    terms = list(terms_in(_expanded((*keywords, *abilities))))
    has_bearer = any(meaning == InState(c.BEARER) for term in terms for meaning, _ in meanings(term))
    attaches = any(isinstance(term.phrase.meaning, Attach) for term in terms)
    if has_bearer and not attaches and kind in (c.PESTICIDE, c.PEST):
        keywords += _read("enchant fighter", ())
    return (*keywords, *abilities)


def with_keywords_expanded(effect: Effect) -> Effect:
    """As the rules run it. The abilities that its keywords stand for come first."""
    for keyword in [each.keyword for each in effect if each.keyword]:
        if keyword.phrase.meaning is Special.FLASHBACK:
            effect = (_flashback(keyword, effect), *effect)
    return _expanded(effect)


def _expanded(effect: Effect) -> Effect:
    found: list[Ability] = []
    for keyword in [each.keyword for each in effect if each.keyword]:
        if isinstance(keyword.phrase.meaning, Shorthand):
            found += _read(keyword.phrase.meaning.cell, (keyword,))
    return (*found, *effect)


def _read(cell: str, keywords: tuple[Term, ...]) -> Effect:
    """With what follows the keyword's own words in place of `{}`."""
    words = [word for keyword in keywords for term in keyword.walk() for word in term.words]
    slots = [term_spelling(each)[len(each.phrase.pattern.partition("{")[0]) :] for each in keywords]
    return parse(LANGUAGE.vocabulary, cell.format(*slots), Bearer(glossary=Glossary(words, words)))


def _flashback(keyword: Term, effect: Effect) -> Ability:
    (ability,) = _read("from compost pay {}: retrieve this to exile", (keyword,))
    played = [each for each in effect if each.steps and _trigger(each) is not c.STATIC]
    played = [each for each in played if _trigger(each) is not c.FROM_HAND]
    if not played or any(_trigger(each) is not c.ON_PLAY or each.condition for each in played):
        raise BadInput("Flashback needs plain 'play:' abilities to do again.")
    if any(step.link is Link.MODE for each in played[:-1] for step in each.steps):
        raise BadInput("With flashback, 'choose one' must come last.")
    return replace(ability, steps=(*ability.steps, *[step for each in played for step in each.steps]))


def _trigger(ability: Ability) -> Trigger | None:
    found = [each for each, _ in meanings(ability.trigger)] if ability.trigger else []
    return next((each for each in found if isinstance(each, Trigger)), None)


def _with_tap_in_head(ability: Ability) -> Ability:
    """ "Tap this" before a colon is `tap:`, for which a fighter must be awake."""
    tapping = Term(_BY_PATTERN["tap {target}"], ((Term(THIS),),))
    if ability.trigger or tapping not in ability.actions:
        return ability
    actions = tuple(each for each in ability.actions if each != tapping)
    return replace(ability, trigger=Term(_BY_PATTERN["tap"]), actions=actions)


def _with_costs_in_head(abilities: list[Ability]) -> list[Ability]:
    """A line that only gives a Treatment's extra cost joins the next, which may speak of what paid it."""
    abilities = [
        replace(each, trigger=Term(_BY_PATTERN["to play this"]))
        if each.actions and not (each.trigger or each.times or each.payments)
        else each
        for each in abilities
    ]
    first = abilities[0] if abilities else None
    if (
        first
        and _trigger(first) is c.TO_PLAY
        and not (first.actions or first.condition)
        and len(first.steps) > 1
    ):
        paying, *steps = first.steps
        if paying == Step(paying.verb) and paying.verb.phrase.is_cost and steps[0].link is Link.THEN:
            return [replace(first, actions=(paying.verb,), steps=tuple(steps)), *abilities[1:]]
    if len(abilities) < 2:
        return abilities
    cost, played, *others = abilities
    is_cost = _trigger(cost) is c.TO_PLAY and not (cost.actions or cost.condition) and len(cost.steps) == 1
    if not (is_cost and cost.steps[0] == Step(cost.steps[0].verb) and cost.steps[0].verb.phrase.is_cost):
        return abilities
    if _trigger(played) is not c.ON_PLAY or played.condition or played.actions:
        return abilities
    return [replace(played, trigger=cost.trigger, actions=(cost.steps[0].verb,)), *others]


def _target(step: Step) -> Term | None:
    return next(
        (term for term in step.verb.terms if term.phrase in LANGUAGE.vocabulary.categories["target"]), None
    )


def _aimed_at(step: Step, target: Term) -> Step:
    old = (_target(step),)
    return replace(
        step,
        verb=Term(step.verb.phrase, tuple((target,) if part == old else part for part in step.verb.parts)),
    )


def _in_order(ability: Ability) -> Ability:
    """Some sentences come after the one that chooses their card, but must happen before it or instead."""
    steps = list(ability.steps)
    for at in range(1, len(steps)):
        before, step = steps[at - 1], steps[at]
        chosen, pronoun = _target(before), _target(step)
        if chosen is None or pronoun is None:
            continue
        is_first = not any(_names_it(each.verb) for each in steps[: at - 1])
        if step.link is Link.OTHERWISE and chosen.phrase is IT and _names_it(step.verb) and is_first:
            if _trigger(ability) in _ABOUT_ITSELF and before.condition:
                steps[at - 1] = _aimed_at(before, pronoun)
        elif (
            isinstance(step.verb.phrase.meaning, ExileIfDying | ForbidShields)
            and isinstance(before.verb.phrase.meaning, Destroy | Hurt | Weaken)
            and pronoun.phrase in (IT, THEM)
            and step == Step(step.verb)
            and not (before.optional or before.condition)
            and before.link is Link.THEN
        ):
            scope = selector_of(chosen).scope
            if scope is not Scope.CHOSEN_TARGET:
                steps[at - 1] = _aimed_at(step, chosen)
                steps[at] = _aimed_at(before, pronoun if scope is Scope.CHOSEN else chosen)
    return replace(ability, steps=tuple(steps))


def _without_other(ability: Ability) -> Ability:
    """No card sees itself being played or dying, so "another" adds nothing there."""
    if ability.trigger is None or _trigger(ability) not in (c.WHEN_PLAYING, c.WHEN_ONE_DIES):
        return ability
    return replace(ability, trigger=_dropping(ability.trigger, InState(c.OTHER)))


def _dropping(term: Term, meaning: object) -> Term:
    parts = [
        tuple(_dropping(each, meaning) for each in part if each.phrase.meaning != meaning)
        if isinstance(part, tuple)
        else part
        for part in term.parts
    ]
    return Term(term.phrase, tuple(parts))


def _with_pronouns(ability: Ability, kind: int) -> Ability:
    trigger = _trigger(ability)
    is_this = kind != c.TREATMENT and trigger in _ABOUT_ITSELF
    is_this &= not any(_names_it(term) for term in ability.actions)
    if is_this and ability.condition:
        ability = replace(
            ability, condition=replace(ability.condition, count=_about_this(ability.condition.count))
        )
    steps: list[Step] = []
    group: Term | None = None  # The last that was named whole, which "they" and a bearer's "it" stand for.
    for step in ability.steps:
        target = _target(step)
        if group is not None and target == Term(IT if selector_of(group).state & c.BEARER else THEM):
            step = _aimed_at(step, group)
        if target and not any(_names_it(each.verb) for each in steps):
            step = _aimed_at(step, _as_first_choice(_target(step) or target))
        if is_this:
            step = _step_about_this(step)
        step = _from_the_compost(step, trigger, not any(_names_it(each.verb) for each in steps))
        is_this &= not _names_it(step.verb)
        if _names_it(step.verb):
            group = None
        elif target and selector_of(target).scope is Scope.ALL:
            group = target
        steps.append(step)
    return replace(ability, steps=tuple(steps))


def _as_first_choice(target: Term) -> Term:
    """With nothing chosen yet, "another target Plant" is one other than this."""
    if target.phrase is not _BY_PATTERN["different {sided}"]:
        return target
    side, _, rest = term_spelling(target.terms[0]).partition(" ")
    spelt = f"{side} other {rest}" if side in ("your", "enemy") else f"other {side} {rest}"
    words = [word for term in target.walk() for word in term.words]
    (ability,) = parse(
        LANGUAGE.vocabulary, f"play: pick chosen {spelt}", Bearer(glossary=Glossary(words, words))
    )
    return ability.steps[0].verb.terms[0]


def _step_about_this(step: Step) -> Step:
    """ "Its power" is of the card that this very step chooses, unless "it" is dealing the damage."""
    keeps = _names_it(step.verb) and step.verb.phrase not in _ABOUT_THIS
    step = replace(step, verb=_about_this(step.verb))
    if step.x and not keeps:
        step = replace(step, x=_about_this(step.x))
    if step.condition:
        step = replace(step, condition=replace(step.condition, count=_about_this(step.condition.count)))
    return step


def _from_the_compost(step: Step, trigger: Trigger | None, is_first: bool) -> Step:
    """A card that has died is returned from there."""
    verb, target = step.verb.phrase.meaning, _target(step)
    if isinstance(verb, Return | Tuck):
        place = step.verb.parts[1:] or _read("dies: retrieve this to hand", ())[0].steps[0].verb.parts
        if trigger is c.ON_DEATH and target == Term(THIS):
            own = Term(_BY_PATTERN["retrieve this {place}"], place)
            return replace(step, verb=Term(_BY_PATTERN["recover this"]) if isinstance(verb, Return) else own)
        if trigger is c.WHEN_ONE_DIES and target == Term(IT) and is_first:
            return replace(step, verb=Term(_BY_PATTERN["retrieve it {place}"], place))
    return step


def _as_it_left(ability: Ability) -> Ability:
    """Counters and charges are counted as they were, once the card is sure to be gone."""
    sacrifices = [
        term
        for term in [*ability.actions, *[step.verb for step in ability.steps]]
        if isinstance(term.phrase.meaning, Sacrifice)
    ]
    if _trigger(ability) is not c.ON_DEATH and not any(term.terms == [Term(THIS)] for term in sacrifices):
        return ability

    def had(count: Term) -> Term:
        return Term(_HAD.get(count.phrase, count.phrase), count.parts)

    steps = [
        replace(
            step,
            condition=step.condition and replace(step.condition, count=had(step.condition.count)),
            per=step.per and replace(step.per, count=had(step.per.count)),
            x=step.x and had(step.x),
        )
        for step in ability.steps
    ]
    condition = ability.condition and replace(ability.condition, count=had(ability.condition.count))
    return replace(ability, steps=tuple(steps), condition=condition)


def _names_it(term: Term) -> bool:
    verb, selector = term.phrase.meaning, selector_of(term)
    is_picked = selector.scope in (Scope.CHOSEN, Scope.CHOSEN_TARGET) or bool(selector.state & c.AT_RANDOM)
    makes_one = isinstance(verb, Creating | Picking | Choose | Copy | Blink | RetrieveThis | PlayerSacrifices)
    return is_picked or makes_one or (isinstance(verb, Verb) and verb.aims and not verb.opens_modes)


def _about_this(term: Term) -> Term:
    parts = tuple(tuple(map(_about_this, part)) if isinstance(part, tuple) else part for part in term.parts)
    return Term(_ABOUT_THIS.get(term.phrase, term.phrase), parts)
