"""Turns what the rules report into events.

A rule's sentence is a template. It may use `who` and `whose` (the gardener to move); `card` (the one
being used); `cards`, `first` and `last` (those just moved); the first one's `ability`, `source`,
`target` and `in_target` (unless that is obvious); and the `place` passed with it, and its `owner`.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.events import TURN, CardName, Event, Mention, Narration, Shift, Words, filled
from potager.engine.game import Json
from potager.games.vicious.cards.card_types import NAMES, NUMBERS
from potager.games.vicious.rules.board import NO_SEAT, OVER, Board, Listener
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import (
    FIRST_PILE,
    PLANT_DECK,
    SPECIALIST_DECK,
    at,
    back_name,
    deck_of,
    is_hand,
    place_name,
    seat_of,
)
from potager.games.vicious.table.faces import back_face, text_of
from potager.games.vicious.table.phrases import back_words, card_words, place_words
from potager.games.vicious.table.plant_names import PlantNames
from potager.games.vicious.table.status import status

_DECKS: Final = (PLANT_DECK, SPECIALIST_DECK)
_REVEALING: Final = (*_DECKS, FIRST_PILE, FIRST_PILE + 1)
# Several of these in a row make one line of the log.
_RUNNING: Final = ("{who} planted {cards}.", "{who} drew {cards}.")
_FERNS_OWN: Final = Mention(FERN, "own")


@final
class _Move:
    def __init__(self, card: int, name: str, source: int, target: int) -> None:
        self.card = card
        self.name = name
        self.source = source
        self.target = target

    @property
    def hidden(self) -> bool:
        return is_hand(self.target) and (is_hand(self.source) or self.source in _DECKS)

    def shift(self, face_up: bool) -> Shift:
        face = self.name if face_up else back_face(back_name(deck_of(self.card)))
        return Shift(face, place_name(self.source), place_name(self.target))


class Narrator(Listener):
    def __init__(self, board: Board, names: PlantNames, run: Json | None) -> None:
        self._board = board
        self._names = names
        self._moves: list[_Move] = []
        self.run = run
        self.touched: str | None = None
        self.events: list[Event] = []

    def moved(self, card: i64, source: i64, target: i64) -> None:
        name = self._names.move(card, source, target, self.touched)
        for earlier in self._moves:
            if earlier.target == source and earlier.name == name:  # It only passed through.
                earlier.target = target
                return
        self._moves.append(_Move(card, name, source, target))

    def told(self, sentence: str, place: i64) -> None:
        moves, self._moves = self._moves, []
        board = self._board
        if moves and moves[0].target == at(board.turn, moves[0].card):
            sentence = sentence.replace("{in_target}", "")
        cards = [(move.card, move.name) for move in moves]
        continues = self._join_run(sentence, cards)
        hidden = any(move.hidden for move in moves)
        full = self._narration(sentence, place, moves, card_words(cards), True)
        backs = self._narration(sentence, place, moves, back_words(cards), False) if hidden else None
        self.events.append(
            Event(
                actor=board.turn,
                public=backs or full,
                status=status(board),
                private=full if hidden else None,
                seen_by=_holders(moves) if hidden else [],
                opens_turn=sentence == TURN,
                continues=continues,
                reveals=hidden
                or sentence == TURN
                or board.step == OVER
                or any(move.source in _REVEALING for move in moves),
            )
        )

    def _join_run(self, sentence: str, cards: list[tuple[int, str]]) -> bool:
        """Add the cards of the line that this one continues, if there is one."""
        if not sentence:
            return False
        run = self.run if self.run is not None and self.run["sentence"] == sentence else None
        if run is not None:
            cards[:0] = [(NUMBERS[group], name) for group, name in run["cards"]]
        saved = [[NAMES[card], name] for card, name in cards]
        self.run = {"sentence": sentence, "cards": saved} if sentence in _RUNNING else None
        return run is not None

    def _narration(
        self, sentence: str, place: int, moves: list[_Move], cards: Words, face_up: bool
    ) -> Narration:
        board = self._board
        subject = board.turn if "{who}" in sentence else NO_SEAT
        if sentence.startswith("{owner}"):
            subject = seat_of(place)
        words = filled(sentence, board.turn, lambda field: self._field(field, place, moves, cards, subject))
        if board.options.solo:
            words = ["her" if word == _FERNS_OWN else word for word in words]
        return Narration(words, [move.shift(face_up) for move in moves])

    def _field(self, field: str, place: int, moves: list[_Move], cards: Words, subject: int) -> Words:
        board, options = self._board, self._board.options
        match field:
            case "cards":
                return cards
            case "owner":
                return [Mention(seat_of(place))]
            case "card":
                return [CardName(NAMES[board.card])]
            case "ability":
                return [] if options.is_fern(board.turn) else [f" “{text_of(moves[0].card, options)}”"]
            case "first" | "last":
                return [CardName(moves[0 if field == "first" else -1].name)]
            case "source":
                return place_words(moves[0].source, subject)
            case "target":
                return place_words(moves[0].target, subject)
            case "in_target":
                return [" in ", *place_words(moves[0].target, subject)]
            case _:
                return place_words(place, subject)


def _holders(moves: list[_Move]) -> list[int]:
    """The seats whose hands the cards left or went to."""
    return sorted({seat_of(end) for move in moves for end in [move.source, move.target] if is_hand(end)})
