"""Turns what the rules report into events.

A rule's sentence is a template. It may use `who` and `whose` (the gardener to move); `card` (the one
being used); `cards`, `first` and `last` (those just moved); the first one's `ability`, `source`,
`target` and `in_target` (unless that is obvious); and the `place` passed with it, and its `owner`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter

from mypy_extensions import i64

from potager.engine.events import CardName, Event, Mention, Shift, Telling, Words
from potager.engine.game import Json
from potager.games.vicious.board import NO_SEAT, OVER, Board, Listener
from potager.games.vicious.cards import NAMES, NUMBERS
from potager.games.vicious.options import FERN
from potager.games.vicious.places import (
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
from potager.games.vicious.stage.faces import back_face, text_of
from potager.games.vicious.stage.phrases import back_words, card_words, place_words
from potager.games.vicious.stage.plant_names import PlantNames
from potager.games.vicious.stage.status import status

TURN = "{whose} turn"
_DECKS = (PLANT_DECK, SPECIALIST_DECK)
_REVEALING = (*_DECKS, FIRST_PILE, FIRST_PILE + 1)
# Several of these in a row make one line of the log.
_RUNNING = ("{who} planted {cards}.", "{who} drew {cards}.")


@dataclass
class _Move:
    card: int
    name: str
    source: int
    target: int

    @property
    def hidden(self) -> bool:
        return is_hand(self.target) and (is_hand(self.source) or self.source in _DECKS)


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
            if (earlier.name, earlier.target) == (name, source):  # It only passed through.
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

        def telling(say: Callable[[list[tuple[int, str]]], Words], face: Callable[[_Move], str]) -> Telling:
            shifts = [Shift(face(move), place_name(move.source), place_name(move.target)) for move in moves]
            return Telling(self._words(sentence, place, moves, say(cards)), shifts)

        full = telling(card_words, lambda move: move.name)
        backs = telling(back_words, lambda move: back_face(back_name(deck_of(move.card)))) if hidden else None
        hands = {end for move in moves for end in (move.source, move.target) if is_hand(end)}
        self.events.append(
            Event(
                actor=board.turn,
                public=backs or full,
                status=status(board),
                private=full if hidden else None,
                seen_by=sorted(seat_of(hand) for hand in hands) if hidden else [],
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

    def _words(self, sentence: str, place: int, moves: list[_Move], cards: Words) -> Words:
        actor, options = self._board.turn, self._board.options
        subject = (
            seat_of(place) if sentence.startswith("{owner}") else actor if "{who}" in sentence else NO_SEAT
        )
        fields: dict[str, Callable[[], Words]] = {
            "who": lambda: [Mention(actor)],
            "whose": lambda: [Mention(actor, "possessive")],
            "owner": lambda: [Mention(seat_of(place))],
            "card": lambda: [CardName(NAMES[self._board.card])],
            "cards": lambda: cards,
            "ability": lambda: [] if options.is_fern(actor) else [f" “{text_of(moves[0].card, options)}”"],
            "first": lambda: [CardName(moves[0].name)],
            "last": lambda: [CardName(moves[-1].name)],
            "source": lambda: place_words(moves[0].source, subject),
            "target": lambda: place_words(moves[0].target, subject),
            "in_target": lambda: [" in ", *place_words(moves[0].target, subject)],
            "place": lambda: place_words(place, subject),
        }
        words: Words = []
        for text, field, _, _ in Formatter().parse(sentence):
            if text:
                words.append(text)
            if field:
                words += fields[field]()
        hers = Mention(FERN, "own") if options.solo else None
        return ["her" if word == hers else word for word in words]
