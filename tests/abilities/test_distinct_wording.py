"""Different abilities never print alike."""

import random
import re
from dataclasses import replace
from itertools import cycle, islice, product

import pytest

from potager.abilities.grammar import TRIGGER, VERB, Step, Term
from potager.abilities.wording import card_text, spelling, term_spelling
from potager.games.marvin.cards import card_types as marvin_cards
from potager.games.marvin.sheet import ability_checks as marvin_checks
from potager.games.marvin.sheet.language import LANGUAGE as MARVIN
from potager.games.nabis.cards import card_types
from potager.games.nabis.sheet import ability_checks
from potager.games.nabis.sheet.language import LANGUAGE as NABIS
from potager.games.nabis.table.faces import face
from tests.abilities.phrases import Author, slots

ROUNDS = 40
NABIS_ROUNDS = 5  # Each is long, and tests/nabis/test_typing.py reads its cards back too.


def nabis_text(effect, kind):
    """None if no set, new or stored, could hold it."""
    card = card_types.Card(
        0, "It", card_types.KINDS.index(kind), kind == "plant", [0] * 5, NABIS.abilities(effect)
    )
    NABIS.describe(card, effect, [])
    return None if ability_checks.faults(card) else face(card).text


def marvin_text(effect, kind):
    card = marvin_cards.Card(0, "It", marvin_cards.KINDS.index(kind), "", MARVIN.abilities(effect))
    return None if marvin_checks.faults(card) else card_text(effect)


def meaning(effect):
    """Lasting steps with no guard over them do the same in one ability or in several."""
    return spelling(
        tuple(
            replace(ability, steps=steps)
            for ability in effect
            for is_loose in [spelling((ability,)).startswith("static:")]
            for steps in ([(step,) for step in ability.steps] if is_loose else [ability.steps])
        )
    )


def near_terms(term, category, vocabulary, author):
    """Each other phrase in its place, and the same for each phrase within it."""
    for phrase in vocabulary.categories[category]:
        yield Term(phrase, term.parts) if slots(phrase) == slots(term.phrase) else author.term_of(phrase)
    for at, slot in enumerate(slots(term.phrase)):
        if isinstance(term.parts[at], tuple) and term.parts[at]:
            for inner in near_terms(term.parts[at][0], slot.category, vocabulary, author):
                yield with_part(term, at, inner)


def shortest_verbs(vocabulary, author):
    """Each verb with each of the words, such as "it", that another verb's own text could hold."""
    for verb in map(author.term_of, vocabulary.categories[VERB]):
        for at, slot in enumerate(slots(verb.phrase)):
            for phrase in vocabulary.categories.get(slot.category, []):
                if not slots(phrase):
                    yield with_part(verb, at, Term(phrase))


def with_part(term, at, inner):
    return Term(term.phrase, (*term.parts[:at], (inner,), *term.parts[at + 1 :]))


def neighbours(ability, vocabulary, author):
    """Effects that differ in one thing. Two that are made up apart would seldom be near enough to clash."""
    *earlier, last = ability.steps
    guard = ability.condition
    yield (ability,)
    verbs = [*near_terms(last.verb, VERB, vocabulary, author), *shortest_verbs(vocabulary, author)]
    for verb in verbs:
        yield (replace(ability, steps=(*earlier, Step(verb))),)
    for phrase in vocabulary.categories[TRIGGER]:
        yield (replace(ability, trigger=author.term_of(phrase)),)
    for changed in (
        Step(last.verb),
        replace(last, optional=not last.optional),
        replace(last, condition=guard),
    ):
        for head in (guard, None):
            yield (replace(ability, steps=(*earlier, changed), condition=head),)
            if earlier:
                yield (
                    replace(ability, steps=tuple(earlier)),
                    replace(ability, steps=(changed,), condition=head),
                )


def sound_ability(trigger, text_of, kind, author, names_a_card=False):
    """One of two steps, or None if this kind of card can't have such a one."""
    ability = replace(author.ability(), trigger=trigger, steps=())
    ability = replace(ability, times=0, payments=()) if trigger else replace(ability, times=1)
    for _ in range(150):
        step = author.step()
        if (
            names_a_card
            and not ability.steps
            and not re.match(r"(?!recover).* chosen", term_spelling(step.verb))
        ):
            continue
        longer = replace(ability, steps=(*ability.steps, step))
        ability = longer if text_of((longer,), kind) else ability
        if len(ability.steps) == 2:
            return ability
    return None


@pytest.mark.parametrize(
    ("vocabulary", "text_of", "kind"),
    [(NABIS.vocabulary, nabis_text, kind) for kind in ("plant", "treatment")]
    + [(MARVIN.vocabulary, marvin_text, kind) for kind in ("ally", "threat")],
)
@pytest.mark.slow
def test_different_abilities_never_print_alike(vocabulary, text_of, kind):
    author, printed = Author(vocabulary, random.Random(kind)), {}
    triggers = [None, *map(author.term_of, vocabulary.categories[TRIGGER])]
    triggers = [trigger for trigger in triggers if sound_ability(trigger, text_of, kind, author)]
    rounds = NABIS_ROUNDS if text_of is nabis_text else ROUNDS
    for trigger, names_a_card in islice(cycle(product(triggers, (False, True))), rounds):
        ability = sound_ability(trigger, text_of, kind, author, names_a_card)
        for effect in neighbours(ability, vocabulary, author) if ability else []:
            if text := text_of(effect, kind):
                # A page or a narrow card may run the lines together.
                assert printed.setdefault(text.replace("\n", " "), meaning(effect)) == meaning(effect), text
    assert len(printed) > 500
