"""Turns what the rules do into events. A card is named to those who see it leave or arrive."""

from typing import NamedTuple

from potager.engine.events import TURN, Event, Narration, Shift, Words, counted, filled, listed, so_many
from potager.prototype.board import Board, Witnesses
from potager.prototype.card_set import BACK
from potager.prototype.status import status


class _Moved(NamedTuple):
    shift: Shift
    seen_by: frozenset[int | None]


class Narrator:
    def __init__(self, board: Board, witnesses: Witnesses) -> None:
        self._board = board
        self._witnesses = witnesses
        self._moved: list[_Moved] = []
        self._holders: frozenset[int | None] = frozenset()  # Of the secrets among them.
        self._reveals = False
        self._events: list[Event] = []

    def take_events(self) -> list[Event]:
        if self._moved or self._reveals:
            self.told("", {})
        events, self._events = self._events, []
        return events

    def moving(self, card: str, source: str, target: str) -> None:
        seen_by = self._witnesses[source] | self._witnesses[target]
        if seen_by and None not in seen_by:
            if self._holders and self._holders != seen_by:  # An event has only one private narration.
                self.told("", {})
            self._holders = seen_by
        self._moved.append(_Moved(Shift(card, source, target), seen_by))
        self._reveals |= bool(seen_by) and self._board.turn not in self._witnesses[source]

    def rolled(self) -> None:
        self._reveals = True

    def told(self, sentence: str, fields: dict[str, object]) -> None:
        if sentence == TURN and self._moved:
            self.told("", {})
        board, holders = self._board, sorted(seat for seat in self._holders if seat is not None)
        self._events.append(
            Event(
                actor=board.turn,
                public=self._narration(sentence, fields, None),
                status=status(board),
                private=self._narration(sentence, fields, holders[0]) if holders else None,
                seen_by=holders,
                opens_turn=sentence == TURN,
                reveals=self._reveals or sentence == TURN or board.is_over,
            )
        )
        self._moved, self._holders, self._reveals = [], frozenset(), False

    def _narration(self, sentence: str, fields: dict[str, object], viewer: int | None) -> Narration:
        shifts = [
            shift if viewer in seen_by else Shift(BACK.name, shift.source, shift.target)
            for shift, seen_by in self._moved
        ]

        def fill(field: str) -> Words:
            return _card_words([shift.card for shift in shifts]) if field == "cards" else [str(fields[field])]

        return Narration(filled(sentence, self._board.turn, fill), shifts)


def _card_words(cards: list[str]) -> Words:
    named, hidden = [card for card in cards if card != BACK.name], cards.count(BACK.name)
    parts = [counted(named)] if named else []
    if hidden:
        parts.append([so_many(hidden, "card")])
    return listed(parts) or ["nothing"]
