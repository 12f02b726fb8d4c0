"""What a card prints, and what it means to the rules, whichever words gave it."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.sheet.reading import read_set
from potager.games.nabis.table.faces import face
from tests.nabis.random_sets import STOCK


def _card(row):
    cards = read_set([*STOCK, row])
    assert not cards.checked.faults, (row["effect"], cards.checked.faults[0].text)
    return cards.cards[len(STOCK)]


def printed(row):
    return face(_card(row)).text


def meaning(row):
    """Lasting steps with no guard over them do the same in one ability or in several."""
    card, abilities = _card(row), []
    for each in card.abilities:
        head = (each.trigger.number, _selector(each.watched), each.times, _measure(each.condition))
        head += ([cost.as_list() for cost in each.costs], each.costs_x, each.cost_steps)
        if each.trigger is c.STATIC and each.condition is None:
            abilities += [(head, _step(step)) for step in each.steps]
        else:
            abilities.append((head, [(_step(step), step.after, step.if_skipped) for step in each.steps]))
    return card.marks, card.kicker and card.kicker.as_list(), card.has_every_tag, abilities


def _step(step):
    return (
        type(step.verb),
        _selector(step.selector),
        step.other and _selector(step.other),
        (step.number, step.resource, step.modifier.changes, step.modifier.marks, step.source.verb.words),
        (step.optional, step.duration, step.picks, step.may_stop, step.is_distinct),
        (_measure(step.condition), _measure(step.per)),
    )


def _measure(measure):
    if measure is None:
        return None
    count = type(measure.count), sorted(vars(measure.count).items())
    return count, _selector(measure.selector), measure.number, measure.at_most


def _selector(selector):
    details = selector.details
    return (
        selector.scope,
        (selector.side, selector.tags & _KINDS, selector.required, selector.state),
        sorted((limit.figure, limit.least, limit.most) for limit in selector.limits),
        details and (details.name, sorted(set(details.tag_names)), details.marks),
        details and [_selector(each) for each in details.inner()],
    )


_KINDS = c.ANY_CARD | c.FIGHTS | c.FIGHTING_PEST | c.AURA | c.EQUIPMENT
