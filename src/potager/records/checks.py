"""Checks all that a viewer relies on. No rule is asked, so a record need not be a legal game."""

import re
from collections.abc import Iterable
from typing import Any, NoReturn

from potager.engine.errors import BadInput, quoted
from potager.engine.events import NOBODY, CardName, Event, Mention, Narration
from potager.engine.kit import Kit
from potager.engine.presenter import Status
from potager.engine.schemas import read_form
from potager.engine.steps import SPECTATOR, Step, ZoneChanges
from potager.records.schema import (
    MAX_CARDS_IN_A_ZONE,
    MAX_EVENTS,
    MAX_FACES,
    MAX_NAME_LENGTH,
    MAX_SHIFTS,
    MAX_TEXT,
    MAX_ZONES,
    Record,
)

# The page keeps zones in plain objects, each of which already has a constructor.
_ZONE = re.compile(r"(?!constructor$)[a-z][a-z_]{0,40}(/.{1,200})?")
_MAX_SHEET_LINES = 200


def check(record: Record, kit: Kit, name: str) -> None:
    """Statuses, which come as plain JSON, are left in the game's own type."""
    _Checker(record, kit, name).run()


class _Checker:
    def __init__(self, record: Record, kit: Kit, name: str) -> None:
        self._record = record
        self._kit = kit
        self._name = name
        self._seats = len(record.names)
        self._players = len(record.bots)
        self._faces: set[str] = set()
        self._zones: set[str] = set()
        self._shifts = 0
        self._has_line = False

    def run(self) -> None:
        steps = self._record.steps
        self._check_seats()
        self._check_faces()
        self._check_sheet()
        if sum(len(step.events) for step in steps) > MAX_EVENTS:
            self._refuse("steps", f"a record may have at most {MAX_EVENTS:,} events")
        for number, step in enumerate(steps):
            self._check_step(step, f"steps[{number}]")
            if number == 0 and not step.events and step.changes and step.changes.status is None:
                self._refuse("steps[0]", "the deal needs an event or a status")
        if not self._has_line:
            self._refuse("steps", "no event has any words, so there is nothing to watch")

    def _refuse(self, place: str, cause: str) -> NoReturn:
        raise BadInput(f"{self._name}, at {place}: {cause}.")

    def _check_seats(self) -> None:
        about = self._kit.about
        least, most = about.least_players, about.most_players
        if not least <= self._players <= most:
            wanted = least if least == most else f"{least} to {most}"
            self._refuse("bots", f"{about.title} has {wanted} players, not {self._players}")
        if not self._players <= self._seats <= most:
            self._refuse("names", f"there are {self._seats} names for {self._players} players")

    def _check_faces(self) -> None:
        faces = self._record.faces
        if len(faces) > MAX_FACES:
            self._refuse("faces", f"a record may have at most {MAX_FACES:,} faces")
        for number, face in enumerate(faces):
            if face.name in self._faces:
                self._refuse(f"faces[{number}]", f"two faces are called {quoted(face.name)}")
            texts = [face.name, face.kind, face.type_line, face.text, *face.cost, *face.colors]
            self._check_length(texts, f"faces[{number}]")
            self._faces.add(face.name)
        for kind in self._kit.status_type.needed_kinds:
            if all(face.kind != kind for face in faces):
                self._refuse("faces", f"no face is of the kind {kind!r}")

    def _check_sheet(self) -> None:
        sheet = self._record.sheet
        if len(sheet.rows) + len(sheet.notes) + len(sheet.teams) > _MAX_SHEET_LINES:
            self._refuse("sheet", f"it may have at most {_MAX_SHEET_LINES} rows, notes and teams")
        self._check_length([row.label for row in sheet.rows] + sheet.notes, "sheet")
        counts = {f"rows[{number}].points": len(row.points) for number, row in enumerate(sheet.rows)}
        for key, count in (counts | {"totals": len(sheet.totals)}).items():
            if count != self._seats:
                self._refuse(f"sheet.{key}", f"there are {count} numbers for {self._seats} seats")
        if len(sheet.team_totals) != len(sheet.teams):
            self._refuse("sheet.team_totals", f"expected {len(sheet.teams)} numbers, one a team")
        groups = {f"teams[{number}]": team for number, team in enumerate(sheet.teams)}
        for key, seats in (groups | {"winners": sheet.winners, "resigned": sheet.resigned}).items():
            self._check_among(seats, self._seats, f"sheet.{key}")
            if len(set(seats)) < len(seats):
                self._refuse(f"sheet.{key}", "a seat is listed twice")

    def _check_step(self, step: Step, place: str) -> None:
        self._check_among([step.seat], self._players, f"{place}.seat")
        if step.stand_in is not None and not 0 < len(step.stand_in) <= MAX_NAME_LENGTH:
            self._refuse(f"{place}.stand_in", f"a bot’s name has 1 to {MAX_NAME_LENGTH} characters")
        for number, event in enumerate(step.events):
            self._check_event(event, f"{place}.events[{number}]")
        if (changes := step.changes) is None:
            self._refuse(place, "it has no changes")
        self._check_zones(changes.zones, f"{place}.changes.zones")
        for viewer, zones in changes.own.items():
            if viewer != SPECTATOR:
                self._check_among([viewer], self._players, f"{place}.changes.own")
            self._check_zones(zones, f"{place}.changes.own.{viewer}")
        if changes.status is not None:
            changes.status = self._status(changes.status, f"{place}.changes.status")

    def _check_event(self, event: Event, place: str) -> None:
        if event.actor != NOBODY or event.opens_turn:
            self._check_among([event.actor], self._seats, f"{place}.actor")
        self._check_among(event.seen_by, self._seats, f"{place}.seen_by")
        self._check_narration(event.public, f"{place}.public")
        if event.private is not None:
            self._check_narration(event.private, f"{place}.private")
        if event.continues and not self._has_line:
            self._refuse(f"{place}.continues", "there is no sentence before it to continue")
        self._has_line = self._has_line or bool(event.public.words)
        event.status = self._status(event.status, f"{place}.status")

    def _check_narration(self, narration: Narration, place: str) -> None:
        words, at = narration.words, f"{place}.words"
        self._check_among([word.seat for word in words if isinstance(word, Mention)], self._seats, at)
        self._check_cards([word.card for word in words if isinstance(word, CardName)], at)
        self._check_length([word.card if isinstance(word, CardName) else str(word) for word in words], at)
        self._check_cards([shift.card for shift in narration.shifts], f"{place}.shifts")
        self._shifts += len(narration.shifts)
        if self._shifts > MAX_SHIFTS:
            self._refuse(f"{place}.shifts", f"a record may have at most {MAX_SHIFTS:,} shifts")
        for shift in narration.shifts:
            self._check_zone_names([shift.source, shift.target], f"{place}.shifts")

    def _check_zones(self, zones: ZoneChanges, place: str) -> None:
        self._check_zone_names(zones, place)
        for zone, cards in zones.items():
            self._check_cards(cards or [], f"{place}.{zone}")

    def _check_zone_names(self, zones: Iterable[str], place: str) -> None:
        for zone in zones:
            if zone not in self._zones and not _ZONE.fullmatch(zone):
                self._refuse(place, f"{quoted(zone)} is not the name of a zone")
            self._zones.add(zone)
            if len(self._zones) > MAX_ZONES:
                self._refuse(place, f"a record may have at most {MAX_ZONES:,} zones")

    def _status(self, given: Any, place: str) -> Status:
        status = read_form(given, self._kit.status_type, self._name, place)
        if status.seat_count() != self._seats:
            self._refuse(place, f"it describes {status.seat_count()} seats, not {self._seats}")
        self._check_among([status.turn], self._seats, f"{place}.turn")
        self._check_cards([card for card in status.cards() if card is not None], place)
        if fault := status.fault():
            self._refuse(place, fault)
        return status

    def _check_cards(self, cards: list[str], place: str) -> None:
        if len(cards) > MAX_CARDS_IN_A_ZONE:
            self._refuse(place, f"at most {MAX_CARDS_IN_A_ZONE:,} cards may be named in one place")
        for card in cards:
            if card not in self._faces:
                self._refuse(place, f"the card {quoted(card)} is not among the record’s faces")

    def _check_among(self, seats: Iterable[int | None], count: int, place: str) -> None:
        for seat in seats:
            if seat is not None and not 0 <= seat < count:
                self._refuse(place, f"there is no seat {quoted(seat)}; seats run from 0 to {count - 1}")

    def _check_length(self, texts: list[str], place: str) -> None:
        if sum(len(text) + 1 for text in texts) > MAX_TEXT:
            self._refuse(place, f"its text may be at most {MAX_TEXT:,} characters long")
