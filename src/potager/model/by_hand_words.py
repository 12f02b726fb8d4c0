"""A step that was taken by hand, as the log tells it."""

from potager.engine.events import CardName, Mention, Words, counted, listed, so_many
from potager.model.by_hand_state import FACE_DOWN, NEXT_HAND, SHARED, Action, Deed, HandStep, Place


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def deed_words(deed: Deed, is_told: bool) -> Words:
    """What follows the name of its seat. Its cards are named only if `is_told`."""
    step, card = deed.step, CardName(deed.title)
    if step.action is Action.OPEN:
        return [" began to play ", card, " by hand."]
    if step.action is Action.DONE:
        return (
            [" finished playing ", card, " by hand."]
            if step.amount
            else [" did nothing by hand for ", card, "."]
        )
    return [" ", *_done(deed, is_told), " (by hand, for ", card, ")."]


def _done(deed: Deed, is_told: bool) -> Words:
    step = deed.step
    source, pointed, target = step.source, step.pointed, step.target
    if source is None:
        return _changed(step, [_whose(step.seat, deed), " "], [])
    place = _place(source, deed)
    if pointed is None:
        if target is not None and target.seat == SHARED:
            return ["drew ", so_many(step.amount, "card"), " from ", *place, " into ", *_place(target, deed)]
        if target is not None and step.amount == NEXT_HAND:
            return ["had ", Mention(target.seat), " draw a hand early"]
        if target is not None:
            who: Words = ["drew "] if target.seat == deed.seat else ["had ", Mention(target.seat), " draw "]
            return [*who, so_many(step.amount, "card"), " from ", *place]
        if step.action is Action.SHUFFLE:
            return ["shuffled ", *place]
        top = (
            "" if not step.amount else f"the top {f'{step.amount} cards' if step.amount > 1 else 'card'} of "
        )
        seen = listed([[CardName(name)] for name in deed.cards]) if step.amount else counted(deed.cards)
        return [f"looked at {top}", *place, ": ", *seen] if is_told else [f"looked at {top}", *place]
    card: Words = [CardName(deed.cards[0])] if is_told else ["a card"]
    if target is not None:
        how = (
            " from "
            if pointed.card != FACE_DOWN
            else " from the top of "
            if source.is_deck
            else " at random from "
        )
        end = "" if not target.is_deck else "the bottom of " if step.to_bottom else "the top of "
        return ["moved ", *card, how, *place, f" to {end}", *_place(target, deed)]
    if step.action is Action.SHOW:
        return ["showed ", *card, " from ", *place]
    if step.number is None:
        return ["tapped " if step.action is Action.TAP else "untapped ", *card, " in ", *place]
    return _changed(step, ["the "], [" of ", *card, " in ", *place])


def _changed(step: HandStep, before: Words, after: Words) -> Words:
    number = step.number
    assert number is not None
    change = f" from {number.value} to {number.value + step.amount}".replace("-", "−")
    return ["changed ", *before, number.name, *after, change]


def _whose(seat: int, deed: Deed) -> Mention:
    return Mention(seat, "own") if seat == deed.seat else Mention(seat, "possessive")


def _place(place: Place, deed: Deed) -> Words:
    return [f"the {place.name}"] if place.seat == SHARED else [_whose(place.seat, deed), f" {place.name}"]
