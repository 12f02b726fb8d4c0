"""Turns what the rules report into events.

A rule's sentence is a template. `card` and `amount` are what came with it, `cards` are those just moved,
and `who` is the player whose turn it is. `_field` gives the rest.
"""

from potager.abilities.wording import step_text
from potager.engine.abridging import MoveEvents
from potager.engine.events import (
    NOBODY,
    TURN,
    CardName,
    Event,
    Mention,
    Narration,
    Shift,
    Words,
    counted,
    filled,
    listed,
    so_many,
)
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions import writing
from potager.games.marvin.rules import resolve
from potager.games.marvin.rules.board import DECK, GARDEN_DECK, NO_CARD, OVER, ZONE, Board, Listener
from potager.games.marvin.rules.moves import payment_words
from potager.games.marvin.rules.turn import REFILL
from potager.games.marvin.table import touches
from potager.games.marvin.table.row import Row
from potager.games.marvin.table.status import status


class Narrator(Listener):
    def __init__(self, board: Board, row: Row) -> None:
        self._board = board
        self._row = row
        self._cards: list[int] = []
        self._shifts: list[Shift] = []
        self._reveals = False
        self.move_events = MoveEvents(lambda: status(board, row))

    def moved(self, card: int, source: int, target: int, index: int) -> None:
        self._cards.append(card)
        if source == target:  # It is only being pointed at.
            return
        seat = self._board.turn
        start = touches.in_zone(self._row.take(index)) if source == ZONE else touches.pile(source, seat)
        end = touches.in_zone(self._row.add()) if target == ZONE else touches.pile(target, seat)
        self._shifts.append(Shift(self._board.card(card).name, start, end))
        self._reveals |= source in (DECK, GARDEN_DECK)

    def told(self, sentence: str, card: int, amount: int) -> None:
        board = self._board
        if sentence == TURN:
            self._row.close_up()
        self._reveals |= "{scouted}" in sentence or board.step == OVER
        is_in_chain = bool(board.frames) and "{scouted}" not in sentence
        if is_in_chain and not self.move_events.has_room(len(board.zone) + len(board.player.hand)):
            self.move_events.leave_out(board.turn, self._reveals)
            self._cards, self._shifts, self._reveals = [], [], False
            return
        words = filled(sentence, board.turn, lambda field: self._field(field, card, amount))
        if words or self._shifts:
            self.say(words, opens_turn=sentence == TURN, unasked=sentence == REFILL)

    def say(self, words: Words, opens_turn: bool = False, unasked: bool = False) -> None:
        board = self._board
        self.move_events.add(
            Event(
                actor=NOBODY if unasked else board.turn,
                public=Narration(words, self._shifts),
                status=status(board, self._row),
                opens_turn=opens_turn,
                reveals=self._reveals or opens_turn,
            )
        )
        self._cards, self._shifts, self._reveals = [], [], False

    def turned_up(self, drawn: dict[int, int]) -> Words:
        """Who drew which card from a fan."""
        board = self._board
        return listed(
            [
                [Mention(seat), " drew ", self._name(card), f" ({board.options.honey[card]} honey)"]
                for seat, card in drawn.items()
            ]
        )

    def _name(self, card: int) -> CardName:
        return CardName(self._board.card(card).name)

    def _field(self, field: str, card: int, amount: int) -> Words:
        board = self._board
        match field:
            case "rivals":
                return listed([[Mention(seat)] for seat in range(len(board.players)) if seat != board.turn])
            case "card":
                return [self._name(card)]
            case "cards":
                return counted(writing.names(board, self._cards))
            case "scouted":
                return [CardName(writing.scouted(board) or "")]
            case "count":
                return [so_many(amount, "card")]
            case "health":
                return [str(board.player.health)]
            case "price":
                return [
                    f"{'strength' if board.card(self._cards[0]).kind == c.THREAT else 'a price of'} {amount}"
                ]
            case "step":
                return [step_text(resolve.current_step(board).source).removeprefix("you may ")]
            case "pools":
                return ["{} purchase and {} combat".format(*board.ledger.pools)]
            case "payment":
                return [payment_words(board.frames[-1].rule.payments[amount])]
            case "tie_break":
                drawn = {seat: player.tie_break for seat, player in enumerate(board.players)}
                return self.turned_up({seat: each for seat, each in drawn.items() if each != NO_CARD})
            case _:
                return [str(amount)]
