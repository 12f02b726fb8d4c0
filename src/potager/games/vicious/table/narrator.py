"""What Vicious Gardens adds to the telling of events.

A sentence may also use the `first` and `last` cards that moved; the first one's `ability`, `source`, `target`
and `in_target` (unless that is obvious); the `place` pointed at, and its `owner`; and the `speaker`, which is
the event's card as plain text.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.events import CardName, Event, Mention, Narration, Shift, Words, listed, so_many
from potager.engine.game import Json
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.card_types import EVENT, WILD
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import finding
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.events import MovedBetweenPlaces, ViciousEvent
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import (
    COMPOST,
    NOWHERE,
    VICTORY_ROW,
    back_name,
    deck_of,
    is_spot,
    seat_of,
    slot_of,
)
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.games.vicious.table.faces import back_face, text_of
from potager.games.vicious.table.phrases import back_words, card_words, place_words
from potager.games.vicious.table.plant_names import PlantNames
from potager.games.vicious.table.sentences import SENTENCES
from potager.games.vicious.table.status import status
from potager.games.vicious.table.status_schema import ViciousStatus
from potager.model import stack
from potager.model.abilities import NOT_BEGUN
from potager.model.board import NO_SEAT
from potager.model.cards import NO_CARD
from potager.model.events import Common, Moved
from potager.model.narrator import Narrator, Report

# Several of these in a row make one line of the log.
_RUNNING: Final = ("{who} planted {cards}.", "{who} drew {cards}.")
_PRIVATE: Final = (ViciousEvent.LOOKED, ViciousEvent.SAW_HAND)
_REVEALING: Final = (
    *_PRIVATE, ViciousEvent.REVEALED, ViciousEvent.SHOWED_HAND, ViciousEvent.SEARCHED, ViciousEvent.NONE_LEFT,
)  # fmt: skip
_FERNS_OWN: Final = Mention(FERN, "own")


@final
class ViciousNarrator(Narrator[Board]):
    def __init__(self, board: Board, names: PlantNames, run: Json | None) -> None:
        super().__init__(board, SENTENCES)
        self._names: Final = names
        self.run = run  # The line that the next event may continue.
        self.touched: str | None = None
        self._place = NOWHERE
        self._cards: list[tuple[int, str]] = []  # Of the line that is being told.

    def status(self) -> ViciousStatus:
        return status(self.board)

    def moved(self, moved: Moved) -> None:
        move = _carried(moved)
        if move.card == NO_CARD:
            self._place = move.source_place
            return
        move.name = self._names.move(move.card, move.source_place, move.target_place, self.touched)
        for each in self.moves:
            earlier = _carried(each)
            if earlier.target_place == move.source_place and earlier.name == move.name:  # It passed through.
                earlier.target_place, earlier.target = move.target_place, move.target
                earlier.target_seat = move.target_seat
                return
        super().moved(move)

    def reveals(self, report: Report) -> bool:
        if report.event in _REVEALING or (self.board.phase is RESOLVING and _query(self.board).at_random):
            return True
        return super().reveals(report) or any(moved.is_secret for moved in report.moves)

    def insiders(self, report: Report) -> i64:
        return 1 << report.seat if report.event in _PRIVATE else super().insiders(report)

    def back(self, moved: Moved) -> str:
        return back_face(back_name(deck_of(moved.card)))

    def shift(self, moved: Moved, is_insider: bool) -> Shift:
        move = _carried(moved)
        face = move.name if self.shows(move, is_insider) else self.back(move)
        return Shift(face, self.board.path(move.source_place), self.board.path(move.target_place))

    def sentence(self, report: Report) -> str:
        sentence, moves = super().sentence(report), report.moves
        if report.event is Common.STEP_RESOLVED and self.board.card(report.card).kind == EVENT:
            return ""  # Its words were quoted as it struck, and would be repeated for each gardener.
        is_obvious = (
            len(moves) > 0
            and _carried(moves[0]).target_place == finding.plot_for(report.seat, moves[0].card)
            and moves[0].card != WILD
        )
        return sentence.replace("{in_target}", "") if is_obvious else sentence

    def event(self, report: Report) -> Event:
        self._cards = [(moved.card, _carried(moved).name) for moved in report.moves]
        continues = self._join_run(self.sentence(report), report.seat)
        event = super().event(report)
        event.continues = continues
        if self._is_forced(report):
            event.actor = self.board.turn  # So that the line is shown to that seat as done to them.
        return event

    def _is_forced(self, report: Report) -> bool:
        """Whether a gardener does this out of turn, because an event or another's card says so."""
        board = self.board
        if not board.has_effects or not board.frames or report.seat in (board.turn, NO_SEAT):
            return False
        frame = board.frames[-1]
        return frame.seat != report.seat or board.card(frame.card).kind == EVENT

    def _join_run(self, sentence: str, seat: int) -> bool:
        """Add the cards of the line that this one continues, if there is one."""
        if not sentence:
            return False
        names = self.board.names
        run = self.run if self.run is not None and self.run["sentence"] == sentence else None
        if run is not None and run.get("seat", self.board.turn) != seat:
            run = None
        if run is not None:
            self._cards[:0] = [(names.exact[group], name) for group, name in run["cards"]]
        saved = [[names.spelt[card], name] for card, name in self._cards]
        self.run = {"sentence": sentence, "cards": saved} if sentence in _RUNNING else None
        if self.run is not None and seat != self.board.turn:
            self.run["seat"] = seat
        return run is not None

    def narration(self, report: Report, is_insider: bool) -> Narration:
        narration = super().narration(report, is_insider)
        if self.board.options.solo:
            narration.words = ["her" if word == _FERNS_OWN else word for word in narration.words]
        return narration

    def cards(self, moves: list[Moved], is_insider: bool) -> Words:
        is_shown = all(self.shows(moved, is_insider) for moved in moves)
        return card_words(self._cards) if is_shown else back_words(self._cards)

    def field(self, name: str, report: Report, is_insider: bool) -> Words:
        board, moves = self.board, report.moves
        match name:
            case "aim" if slot_of(self._place) == VICTORY_ROW and seat_of(self._place) != report.seat:
                return [Mention(seat_of(self._place))]
            case "destroyed":
                return ["composted" if _carried(moves[0]).target_place == COMPOST else "retired"]
            case "owner":
                return [Mention(seat_of(self._place))]
            case "speaker":
                return [board.card(report.card).name]
            case "step" if not board.frames:  # Fern decides nothing, so her cards need no frame.
                return [text_of(board.card(report.card), board.options).removesuffix(".")]
            case "ability":
                text = text_of(board.card(moves[0].card), board.options)
                return [] if board.garden.is_fern or not text else [f" “{text}”".replace("\n", " ")]
            case "words":
                return [f" “{text_of(board.card(moves[0].card), board.options)}”".replace("\n", " ")]
            case "mode":
                return [stack.option_text(board, stack.option(report.amount))]
            case "category":
                return [
                    board.options.set.further.title() if report.card > WILD else board.card(report.card).title
                ]
            case "card" | "title":
                return [CardName(board.card(report.card).title)]
            case "points":
                return [so_many(report.amount, "point")]
            case "seen" | "hand":
                cards = (
                    finding.seen(board)[::-1] if name == "seen" else board.gardens[seat_of(self._place)].hand
                )
                if report.event in _PRIVATE and not is_insider:
                    return [so_many(len(cards), "card")]
                return listed([[CardName(board.card(card).title)] for card in cards]) or ["nothing"]
            case "where":
                return ["at the bottom" if _query(board).into == q.BOTTOM else "on top"]
            case "on_place":
                return ["on " if is_spot(self._place) else "in ", *self._words_for(self._place, report)]
            case "first" | "last":
                return [CardName(_carried(moves[0 if name == "first" else -1]).name)]
            case "place" | "aim":
                return self._words_for(self._place, report)
            case "source":
                return self._words_for(_carried(moves[0]).source_place, report)
            case "target":
                return self._words_for(_carried(moves[0]).target_place, report)
            case "in_target":
                return [" in ", *self._words_for(_carried(moves[0]).target_place, report)]
        return super().field(name, report, is_insider)

    def _words_for(self, place: int, report: Report) -> Words:
        sentence = self.sentence(report)
        subject = report.seat if "{who}" in sentence else NO_SEAT
        return place_words(
            self.board, place, seat_of(self._place) if sentence.startswith("{owner}") else subject
        )


def _query(board: Board) -> Query:
    verb = board.frames[-1].step.verb if board.frames and board.frames[-1].at != NOT_BEGUN else None
    return verb.query if isinstance(verb, SheetVerb) else Query()


def _carried(moved: Moved) -> MovedBetweenPlaces:
    assert isinstance(moved, MovedBetweenPlaces)
    return moved
