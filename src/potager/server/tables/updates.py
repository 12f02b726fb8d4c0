"""Builds the messages that describe a table to one client."""

from collections.abc import Sequence

from potager.engine.events import NOBODY, Event, Mention, Words, address, plain
from potager.engine.passing import is_own_turn
from potager.engine.presenter import ScoreSheet, verdict
from potager.engine.undo import UNDO_STOPS
from potager.server.packing import as_json
from potager.server.protocol import Line, Update, UpdateEvent, Welcome
from potager.server.store.tables import Sentence
from potager.server.tables.client import Client
from potager.server.tables.stand_ins import score_sheet
from potager.server.tables.table import Table

MAX_LOG_BYTES = 500_000
_EARLIER = Line(NOBODY, ["Earlier lines are left out."], False, False, False)


def welcome(table: Table, client: Client) -> Welcome:
    setup, about = table.setup, table.loaded.kit.about
    return Welcome(
        game=setup.game,
        title=about.title,
        seats=setup.seats,
        names=table.names,
        options=setup.options,
        cards=table.loaded.faces,
        set_name=setup.set_name,
        stops=about.stops,
        held=client.seats,
        is_host=bool(client.key) and client.key == setup.host,
        is_guarded=bool(setup.keys),
        is_online=table.is_online,
        teams=table.loaded.kit.teams(table.loaded.game),
        timer=setup.timer,
        hints=table.has_hints,
    )


class UpdateBuilder:
    """Builds each client's own update for one change to a table."""

    def __init__(
        self, table: Table, events: list[Event], countdown: float | None, seconds_left: float | None
    ) -> None:
        self._table = table
        self._events = events
        self._countdown = countdown
        self._seconds_left = seconds_left
        self._sheet: ScoreSheet = score_sheet(table.presenter, table.names, table.progress.away)

    def update(self, client: Client, is_asked: bool, history: Sequence[Sentence] | None = None) -> Update:
        """With `history`, the whole log is sent afresh."""
        table, seat, sheet = self._table, client.seat, self._sheet
        window = table.presenter.window() if is_asked else None
        can_undo = is_asked and bool(table.progress.undo)
        return Update(
            revision=table.revision,
            seat=seat,
            beats=[
                UpdateEvent(self._line(client, event), event.told_to(seat).shifts, event.status)
                for event in self._events
            ],
            log=None if history is None else self._log(client, history),
            scene=table.visible.scene(seat),
            to_move=table.to_move,
            prompt=table.prompt() if is_asked else None,
            mid_action=table.presenter.mid_action,
            can_undo=can_undo,
            undo_stop=UNDO_STOPS[table.progress.undo_stop] if is_asked and not can_undo else "",
            sheet=sheet,
            verdict=plain(verdict(sheet), table.names, _addressed(client)) if sheet.winners else "",
            countdown=self._countdown,
            seconds_left=self._seconds_left,
            # On a shared screen nobody is asked at a window, so there would be nothing for it to skip.
            can_pass_until=bool(
                window and len(client.seats) == 1 and not is_own_turn(table.loaded.kit.about, window)
            ),
            passing=None if seat is None else table.passing(seat),
        )

    def _line(self, client: Client, event: Event | Sentence) -> Line:
        seat = client.seat
        words = event.told_to(seat).words
        at_you = event.actor not in (seat, NOBODY) and _mentions(words, seat)
        said = address(words, self._table.names, _addressed(client))
        return Line(event.actor, said, event.opens_turn, event.continues, at_you)

    def _log(self, client: Client, history: Sequence[Sentence]) -> list[Line]:
        lines: list[Line] = []
        for event in history:
            if event.continues:
                lines.pop()
            if event.public.words:
                lines.append(self._line(client, event))
        while len(as_json(lines)) > MAX_LOG_BYTES:
            lines = [_EARLIER, *lines[2 + len(lines) // 4 :]]
        return lines


def _mentions(words: Words, seat: int | None) -> bool:
    for word in words:
        if type(word) is Mention and word.seat == seat:
            return True
    return False


def _addressed(client: Client) -> int | None:
    """On a shared screen, "you" could be anyone, so everyone goes by name."""
    return client.seat if len(client.seats) == 1 else None
