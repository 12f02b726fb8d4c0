"""An ability in the words of a printed card, where joining its phrases would read badly."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Final

from potager.abilities import grammar, wording
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.board_verbs import Exile, Sacrifice
from potager.games.nabis.rules.garden_verbs import Destroy, Return, Tap, Wake
from potager.games.nabis.rules.gardener_verbs import Discard, DiscardHand
from potager.games.nabis.rules.verb_base import verb_of
from potager.model.abilities import Ability, Step
from potager.model.selectors import Scope, Side
from potager.model.verbs import ThatMuch

_KIND: Final = r"(?:fighting )?(?:Plants|Pests|fighters|Heirlooms|Pesticides|Treatments|Canna|cards)"
_DEEDS: Final[dict[type, str]] = {
    Destroy: "card destroyed this way",
    Exile: "card exiled this way",
    Sacrifice: "card sacrificed this way",
    Return: "card returned this way",
    Tap: "card tapped this way",
    Discard: "card discarded this way",
    DiscardHand: "card discarded this way",
}
_SMOOTHER: Final = (
    (r"\b(friendly|enemy) other\b", r"other \1"),
    (r"\ban? other\b", "another"),
    (r"(damage to|counters? on|counters? from) all your\b", r"\1 each of your"),
    (rf"(\ball (?:your |enemy |other )*{_KIND}(?:, {_KIND})*) or ", r"\1 and "),
    (r"\bdeal (\d+) damage to yourself", r"take \1 damage"),
    (r"for each (?=its (power|toughness|cost)|this card’s|the greatest|that amount)", "for each point of "),
    (r"(attached to this|\battacking (?:Plant|Pest|fighter)s?) in play\b", r"\1"),
    (r"\bgive all your\b", "give your"),
    (r"\b(both Gardeners) (gain|lose)s\b", r"\1 \2"),
)


def ability_text(card: Card, ability: Ability) -> str:
    source, steps = ability.source, ability.steps
    if ability.trigger is c.STATIC:
        if source.condition:  # One sentence, or it would seem to guard only the first step.
            guard = wording.condition_text(source.condition)
            return _sentence(f"{guard}: {', and '.join(_lasting_texts(steps, card.is_rich))}.")
        return " ".join([_sentence(f"{text}.") for text in _lasting_texts(steps, card.is_rich)])
    if ability.trigger is c.ON_PLAY and _only_wakes_itself(ability):
        return "This can attack the turn it arrives."
    # A Treatment never arrives, and all that it says happens when it is played.
    is_unsaid = card.kind == c.TREATMENT and ability.trigger is c.ON_PLAY
    text = wording.ability_text(replace(source, trigger=None) if is_unsaid else source)
    head, colon, rest = _with_deeds(text, steps).partition(": ")
    return _sentence(_head(card, ability, head) + colon + rest)


def _with_deeds(text: str, steps: list[Step]) -> str:
    """ "For each card destroyed this way" says what "that amount" is."""
    deeds = iter(
        [
            _DEEDS.get(type(steps[at - 1].verb), "") if at else ""
            for at, step in enumerate(steps)
            if step.source.per
            and step.source.per.every == 1
            and isinstance(step.source.per.count.phrase.meaning, ThatMuch)
        ]
    )
    return re.sub(r"(?<=for each )that amount", lambda found: next(deeds, "") or found[0], text)


def step_text(step: grammar.Step) -> str:
    return smooth(wording.step_text(step))


def steps_text(ability: grammar.Ability) -> str:
    return smooth(wording.steps_text(ability))


@lru_cache(maxsize=1024)
def smooth(text: str) -> str:
    for pattern, better in _SMOOTHER:
        text = re.sub(pattern, better, text)
    return text


def _sentence(text: str) -> str:
    text = smooth(text[0].lower() + text[1:])
    return text[0].upper() + text[1:]


def _only_wakes_itself(ability: Ability) -> bool:
    step = ability.steps[0]
    is_plain = len(ability.steps) == 1 and ability.condition is None and step.condition is None
    return is_plain and isinstance(step.verb, Wake) and step.scope is Scope.THIS and not step.optional


def _head(card: Card, ability: Ability, head: str) -> str:
    """No card sees itself being played or dying, and an "it" needs something to stand for."""
    watched = ability.watched
    if (
        ability.trigger in (c.WHEN_PLAYING, c.WHEN_ONE_DIES)
        and watched.side is not Side.ENEMY
        and card.fits(watched)
        and not watched.state & c.OTHER
    ):
        return re.sub(r"(hen|play) an? (?!Gardener)", r"\1 another ", head, count=1)
    if any(step.scope is Scope.IT for step in ability.steps):
        return head.replace("this blocks", "this blocks a fighter").replace(
            "this is blocked", "this is blocked by a fighter"
        )
    return head


def _lasting_texts(steps: list[Step], joins: bool) -> list[str]:
    """Plain steps about the same cards share their subject."""
    texts: list[str] = []
    last = ""
    for step in steps:
        text, source = _lasting(step), step.source
        is_plain = verb_of(step).lasting_wording.startswith("{0} ") and not (step.measures() or step.other)
        subject = _lasting(step, "{0}") if joins and is_plain and source.verb.terms else ""
        if subject and subject == last and re.match(r" (has|have|loses?|can’t) ", text[len(subject) :]):
            texts[-1] += f" and{text.removeprefix(subject)}"
        else:
            texts.append(text)
        last = subject
    return texts


def _lasting(step: Step, words: str = "") -> str:
    term, selector = step.source.verb, step.selector
    is_many = step.scope is Scope.ALL and not selector.state & c.BEARER
    form = re.sub(
        r"\[([^]{]*?)\|([^]{]*?)\]",
        lambda forms: forms[2 if is_many else 1],
        words or verb_of(step).lasting_wording,
    )
    text = smooth(wording.term_text(grammar.Term(replace(term.phrase, text=form), term.parts)))
    return wording.qualified(step.source, re.sub(r"^all (?=your|enemy|other)", "", text))


def card_lines(card: Card) -> list[str]:
    """A keyword that stands for an ability is printed as a keyword."""
    typed = len([each for each in card.effect if each.steps])
    keywords = [
        re.sub(r"(?<!and) ([0-9]+) of any colour", r" \1", line)
        for line in wording.keyword_lines(card.effect)
    ]
    return [
        *map(smooth, keywords),
        *[ability_text(card, each) for each in card.abilities[len(card.abilities) - typed :]],
        *[wording.ability_text(each) for each in card.effect if each.manual],
    ]
