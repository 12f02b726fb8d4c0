"""What one seat is told about a table."""

from potager.engine.events import NOBODY, Event, Mention, address, plain
from potager.engine.passing import is_own_turn
from potager.engine.stage import verdict
from potager.server.protocol import Beat, Line, Update, Welcome
from potager.server.table import Table

COUNTDOWN_SECONDS = 2.0


def welcome(table: Table) -> Welcome:
    setup = table.setup
    return Welcome(
        setup.game,
        table.kit.about.title,
        setup.seats,
        table.names,
        setup.options,
        table.kit.cards(table.game),
        setup.set_name,
        table.kit.about.stops,
    )


def update(table: Table, seat: int | None, events: list[Event], history: list[Event] | None = None) -> Update:
    """The table after `events`. With `history`, the whole log is sent afresh."""
    stage = table.stage
    asked = seat is not None and seat == table.asked
    window = stage.window() if asked else None
    sheet = stage.score_sheet()
    return Update(
        revision=table.revision,
        seat=seat,
        beats=[Beat(_line(table, seat, event), event.told_to(seat).shifts, event.status) for event in events],
        log=None if history is None else _log(table, seat, history),
        scene=table.sight.scene(seat),
        to_move=table.to_move,
        prompt=stage.prompt(table.names) if asked else None,
        mid_action=stage.mid_action,
        can_undo=asked and table.can_undo,
        sheet=sheet,
        verdict=plain(verdict(sheet), table.names, _addressed(table, seat)) if sheet.winners else "",
        countdown=COUNTDOWN_SECONDS if table.waits_for == "countdown" else None,
        # On a shared screen nobody is asked at a window, so there would be nothing for it to skip.
        can_pass_until=bool(window and len(table.people) == 1 and not is_own_turn(table.kit.about, window)),
        passing=None if seat is None else table.passing(seat),
    )


def _addressed(table: Table, seat: int | None) -> int | None:
    """On a shared screen, "you" could be anyone, so everyone goes by name."""
    return seat if len(table.people) == 1 else None


def _line(table: Table, seat: int | None, event: Event) -> Line:
    words = event.told_to(seat).words
    names_you = any(isinstance(word, Mention) and word.seat == seat for word in words)
    at_you = names_you and event.actor not in (seat, NOBODY)
    said = address(words, table.names, _addressed(table, seat))
    return Line(event.actor, said, event.opens_turn, event.continues, at_you)


def _log(table: Table, seat: int | None, history: list[Event]) -> list[Line]:
    lines: list[Line] = []
    for event in history:
        if event.continues:
            lines.pop()
        if event.public.words:
            lines.append(_line(table, seat, event))
    return lines
