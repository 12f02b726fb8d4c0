"""A record as sentences, turn by turn."""

from msgspec import Struct

from potager.engine.events import CardName, Event, Shift, plain
from potager.engine.steps import SPECTATOR, VisibleState, shifted
from potager.records.schema import Record


class Turn(Struct):
    seat: int | None  # None for what comes before the first turn.
    title: str
    hand: list[str] | None  # As the turn opens, if it is a secret that this side knows.
    lines: list[str]


def turns(record: Record, viewer: int | None) -> list[Turn]:
    """As one seat saw the game, or `SPECTATOR`. With None, all cards are named."""
    found = [Turn(None, "", None, [])]
    visible = VisibleState().after(record.steps[0])
    for number, step in enumerate(record.steps):
        hands = {
            f"hand/{seat}": own[f"hand/{seat}"]
            for seat, own in visible.own.items()
            if viewer in (None, seat) and seat != SPECTATOR and f"hand/{seat}" in own
        }
        for place, event in enumerate(step.events):
            narration = event.private or event.public if viewer is None else event.told_to(viewer)
            hands = shifted(hands, narration.shifts if number else [])
            if not event.public.words:
                continue
            text = plain(narration.words, record.names, None)
            if event.opens_turn:
                hand = hands.get(f"hand/{event.actor}")
                if hand is not None and not number:
                    hand = _before_draws(hand, event.actor, step.events[place + 1 :])
                found.append(Turn(event.actor, text, hand, []))
            elif event.continues:
                found[-1].lines[-1:] = [text]
            else:
                found[-1].lines.append(text)
        visible = visible.after(step)
    return found if found[0].lines else found[1:]


def _before_draws(hand: list[str], seat: int, events: list[Event]) -> list[str]:
    """The deal can run on into the first turn, and then only its words tell what that turn drew."""
    drawn = [
        word.card
        for event in events
        if event.private and seat in event.seen_by
        for word in event.private.words
        if isinstance(word, CardName)
    ]
    return shifted({"hand": hand}, [Shift(card, "hand", "deck") for card in drawn])["hand"]
