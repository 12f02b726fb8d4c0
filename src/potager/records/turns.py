"""A record as sentences, turn by turn."""

from msgspec import Struct

from potager.engine.events import plain
from potager.engine.records import SPECTATOR, Sight, shifted
from potager.records.form import Record


class Turn(Struct):
    seat: int | None  # None for what comes before the first turn.
    title: str
    hand: list[str] | None  # As the turn opens, if it is a secret that this side knows.
    lines: list[str]


def turns(record: Record, viewer: int | None) -> list[Turn]:
    """As one seat saw the game, or `SPECTATOR`. With None, all cards are named."""
    found = [Turn(None, "", None, [])]
    sight = Sight().after(record.steps[0])
    for number, step in enumerate(record.steps):
        hands = {
            f"hand/{seat}": own[f"hand/{seat}"]
            for seat, own in sight.own.items()
            if viewer in (None, seat) and seat != SPECTATOR and f"hand/{seat}" in own
        }
        for event in step.events:
            telling = event.private or event.public if viewer is None else event.told_to(viewer)
            hands = shifted(hands, telling.shifts if number else [])
            if not event.public.words:
                continue
            text = plain(telling.words, record.names, None)
            if event.opens_turn:
                found.append(Turn(event.actor, text, hands.get(f"hand/{event.actor}"), []))
            elif event.continues:
                found[-1].lines[-1:] = [text]
            else:
                found[-1].lines.append(text)
        sight = sight.after(step)
    return found if found[0].lines else found[1:]
