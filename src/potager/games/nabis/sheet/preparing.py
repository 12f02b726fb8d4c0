"""Works out, once, what the rules need to know of a card's abilities, and makes their tokens."""

from typing import Final

from potager.abilities.grammar import KEYWORD, Ability, Link, Term
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.cards.keywords import Special
from potager.games.nabis.rules import counts
from potager.games.nabis.rules.board_verbs import Attach
from potager.games.nabis.rules.by_hand import CUES
from potager.games.nabis.rules.fighters import note_statics
from potager.games.nabis.rules.lasting_verbs import Enrich
from potager.games.nabis.rules.layers import goes_by_figures
from potager.games.nabis.rules.mana_verbs import AddMana, price_in
from potager.games.nabis.rules.marking_verbs import Animate
from potager.games.nabis.rules.verb_base import verb_of
from potager.games.nabis.sheet.language import LANGUAGE
from potager.model import abilities
from potager.model.abilities import Step
from potager.model.language import marks_in
from potager.model.modifiers import Duration
from potager.model.selectors import EVERY_TAG, Scope, Selector, Side

_RECALLED: Final = c.THEM | c.BEARER | c.OF_THAT_PLAYER
_WATCHING: Final = (c.WHEN_PLAYING, c.WHEN_ONE_DIES, c.WHEN_ONE_ATTACKS)


def prepare(card: Card, colors: list[int]) -> None:
    """`colors` are those of its cell."""
    note_statics(card)
    card.note_cues(CUES)
    steps = [step for ability in card.abilities for step in ability.steps]
    for ability in card.abilities:
        ability.recalls |= ability.costs_x or any(step.selector.state & _RECALLED for step in ability.steps)
    attaching = [each for each in card.abilities if any(isinstance(step.verb, Attach) for step in each.steps)]
    card.is_aura = (
        bool(attaching) and not card.fights and all(each.trigger is c.ON_PLAY for each in attaching)
    )
    card.tags |= c.AURA if card.is_aura else c.EQUIPMENT if attaching else 0
    card.tags |= 0 if card.colors else c.COLORLESS
    card.is_quick = (card.is_quick or card.marks & c.FLASH != 0) and card.marks & c.SLOW == 0
    _note_keywords(card)
    card.may_fight |= any(isinstance(step.verb, Animate) and step.scope is Scope.THIS for step in steps)
    for ability in card.used_abilities.copy():
        if ability.trigger in (c.FROM_HAND, c.FROM_COMPOST):
            card.used_abilities.remove(ability)
            card.from_hand = ability if ability.trigger is c.FROM_HAND else card.from_hand
            card.from_compost = ability if ability.trigger is c.FROM_COMPOST else card.from_compost
    selectors = [step.selector for step in steps] + [
        each.selector for step in steps for each in step.measures()
    ]
    selectors += [ability.watched for ability in card.abilities]
    selectors += [ability.condition.selector for ability in card.abilities if ability.condition]
    selectors += [step.other for step in steps if step.other]
    for step in steps:
        flag = verb_of(step).flag
        card.triggers |= 0 if flag is None else flag.bit
    _note_mana(card, colors)
    for flag, is_set in (
        (c.MAKES_MANA, bool(card.mana) or any(isinstance(step.verb, Enrich) for step in steps)),
        (c.NOTES_VICTIMS, any(each.state & c.HURT_BY_THIS for each in selectors)),
        (c.USED_IN_WINDOWS, card.marks & c.QUICK != 0),
    ):
        card.triggers |= flag.bit if is_set else 0
    is_plain = not (card.marks or card.has(c.MAKES_MANA) or card.costs_x or card.is_token or card.manual)
    is_plain = is_plain and not (card.kicker or card.has_every_tag)
    card.is_rich = not (is_plain and all(_is_basic(ability) for ability in card.abilities))
    if card.is_rich and card.has(c.STATIC):
        card.depends_on |= c.ALL_ELSE


def _note_keywords(card: Card) -> None:
    for keyword in [each.keyword for each in card.effect if each.keyword]:
        card.has_every_tag |= keyword.phrase.meaning is Special.CHANGELING
        if keyword.phrase.meaning is Special.KICKER:
            card.kicker = price_in(keyword)


def _note_mana(card: Card, colors: list[int]) -> None:
    """An ability that only taps for mana is used in paying, and several such are a choice of colours."""
    making = [each for each in card.abilities if any(isinstance(step.verb, AddMana) for step in each.steps)]
    making = [each for each in making if each.trigger is c.TAPPED_TO_USE]
    plain = [each for each in making if _only_taps_for_mana(each)]
    plain = plain if all(each.steps[0].number == 1 for each in plain) else plain[:1]
    unit = 0
    for ability in plain:
        card.used_abilities.remove(ability)
        unit |= ability.steps[0].resource
    card.mana = [unit] * min(plain[0].steps[0].number, c.MAX_X) if plain else []
    if card.kind != c.CANNA:
        return
    is_tapped_to_use = any(each.trigger is c.TAPPED_TO_USE or each.cost_steps for each in card.abilities)
    if len(colors) != 1 or is_tapped_to_use or card.may_fight:
        card.pile = -1
        card.mana = card.mana if making else [sum([1 << color for color in colors])]
        card.triggers |= c.MAKES_MANA.bit
    elif not card.effect:
        card.tags |= c.BASIC


def _only_taps_for_mana(ability: abilities.Ability) -> bool:
    step, source = ability.steps[0], ability.source
    is_free = not (source.payments or source.condition or source.times)
    return is_free and len(ability.steps) == 1 and not (step.optional or step.measures())


def _is_plain(selector: Selector) -> bool:
    if selector.tags != EVERY_TAG and selector.tags & (c.AURA | c.EQUIPMENT):
        return False
    return selector.details is None and selector.state < c.BEARER and not selector.reads(c.TOUGHNESS)


def _is_basic(ability: abilities.Ability) -> bool:
    watched = ability.watched
    if ability.trigger.number > c.ON_BLOCKED.number or ability.recalls or ability.cost_steps:
        return False
    if ability.trigger is c.STATIC and any(goes_by_figures(ability, step) for step in ability.steps):
        return False
    if ability.trigger in _WATCHING and (
        watched.side is Side.EITHER
        or watched.state
        or watched.limits
        or watched.required
        or not _is_plain(watched)
    ):
        return False
    measures = [measure for step in ability.steps for measure in step.measures()]
    return all(
        isinstance(each.count, counts.BASIC) and _is_plain(each.selector)
        for each in measures + ([] if ability.condition is None else [ability.condition])
    ) and all(
        verb_of(step).is_basic
        and _is_plain(step.selector)
        and step.source.link is Link.THEN
        and step.duration is Duration.USUAL
        and step.scope is not Scope.CHOSEN_PLAYER
        and not step.may_stop
        for step in ability.steps
    )


def described_token(step: Step, cards: list[Card]) -> Card:
    """The one that a step describes, which is added to the cards unless it is there."""
    assert step.other is not None
    word = step.source.verb.words[0]
    power, toughness, marks = step.modifier.of(c.POWER), step.modifier.of(c.TOUGHNESS), step.modifier.marks
    token = Card(len(cards), "", c.PLANT, True, [0] * 5, [])
    token.tags |= c.TOKEN | (step.other.required & c.COLOR_TAGS or c.COLORLESS)
    taken = {card.name.casefold(): card for card in cards}
    for copy in range(1, len(cards) + 2):
        name = f"{word[0].upper()}{word[1:]} token{f' {copy}' * (copy > 1)}"
        other = taken.get(name.casefold())
        if other is None:
            break
        if (other.tags, other.power, other.toughness, other.marks) == (token.tags, power, toughness, marks):
            return other
    tags, token = token.tags, Card(len(cards), name, c.PLANT, True, [0] * 5, [])
    token.tags, token.power, token.toughness, token.is_rich = tags, power, toughness, True
    keywords = [
        Term(each) for each in LANGUAGE.vocabulary.categories[KEYWORD] if marks_in(Term(each)) & marks
    ]
    LANGUAGE.describe(token, tuple(Ability((), keyword=term) for term in keywords), [word.casefold()])
    cards.append(token)
    return token
