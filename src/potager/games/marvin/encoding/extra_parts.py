"""The parts of an observation that only an extended set has. They follow all the others."""

from collections.abc import Callable

from potager.engine.encoding import Numbers, Part, seat_names
from potager.games.marvin.positions import extras
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import GARDEN_TOP, TOP, Board
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.slot import find, numbers
from potager.games.marvin.rules.verb import verb_of
from potager.model.cards import NO_CARD
from potager.model.fields import Context, Fields
from potager.model.summaries import Columns

_PLAYER = Columns(Fields(*extras.PLAYER), [])
_LEDGER = Columns(Fields(*extras.LEDGER), ["*actions", "*is extra turn", "*amount", "*picked"])
_PILES = ("out", "turns out", "turned up", "next card", "due")
_IN_PLAY = ("spent", "waiting", "copied", "uses out")
_SHARED = ("stock", "garden known", "garden turned up", "garden next", "it", "arrived")


class ExtraParts:
    def __init__(self, options: Options, part: Callable[..., Part]) -> None:
        seats, cards = seat_names(options.players), [card.name for card in options.cards]
        standing = {
            step: f"{card.name} {ability.number + 1}.{at + 1}"
            for card in options.cards
            for ability in card.abilities
            for at, step in enumerate(ability.steps)
            if verb_of(step).stands(step) >= 0
        }
        self._columns = {step: column for column, step in enumerate(standing)}
        self._players = part("player extras", seats, _PLAYER.labels)
        self._piles = part("pile extras", seats, _PILES, cards)
        self._in_play = part("in play", _IN_PLAY, cards)
        self._shared = part("shared extras", _SHARED, cards)
        self._ledger = part("ledger extras", _LEDGER.labels)
        self._this_turn = part("this turn", p.DEEDS, cards)
        self._last_turn = part("last turn", seats, p.DEEDS, cards)
        self._standing = part("standing", seats, list(standing.values()))
        self._that_player = part("that player", seats)

    def fill(self, out: Numbers, board: Board, viewer: int) -> None:
        for seat in range(board.seats):
            self._fill_player(out, board, seat, (seat - viewer) % board.seats)
        slots, deck, frames = board.player.in_play(), board.garden_deck, board.frames[-1:]
        in_play = (
            [slot.number for slot in slots if slot.is_changed()],
            [slot.number for slot in slots if find(board.waiting, slot.serial) >= 0],
            [slot.number for slot in slots if slot.own != slot.number],
            [
                slot.number
                for slot in board.player.lasting
                for ability in slot.card.abilities
                for _ in range(slot.times_used(ability))
            ],
        )
        known = deck[len(deck) - board.garden_known :]
        recalling = [frame for frame in frames if frame.recalls]
        it = [frame.it_card for frame in recalling if frame.it_card != NO_CARD]
        arrived = [slot.number for slot in board.zone if slot.turns]
        shared = (board.stock, known, board.cards_in(GARDEN_TOP, viewer), known[-1:], it, arrived)
        for part, piles in ((self._in_play, in_play), (self._shared, shared)):
            for row, pile in enumerate(piles):
                part.count(out, pile, row)
        amount, picked = (recalling[0].amount, recalling[0].picked) if recalling else (0, 0)
        figures = [board.ledger.actions, board.is_extra_turn, amount, picked]
        self._ledger.put(out, _LEDGER.of(board.ledger, Context(board, viewer), figures))
        for what in range(len(p.DEEDS)):
            self._this_turn.count(out, p.cards_of(board.ledger.deeds, what), what)
        for each in board.standing:
            row = (each.frame.seat - viewer) % board.seats
            out[self._standing.start + row * len(self._columns) + self._columns[each.step]] += float(
                each.amount
            )
        self._that_player.count(
            out, [(each.player - viewer) % board.seats for each in recalling if each.player >= 0]
        )

    def _fill_player(self, out: Numbers, board: Board, seat: int, row: int) -> None:
        player = board.players[seat]
        self._players.put(out, _PLAYER.of(player, Context(board, seat, seat), []), row)
        piles = (
            numbers(player.lasting),
            [slot.number for slot in player.lasting for _ in range(min(slot.turns, 99))],
            board.cards_in(TOP, seat),
            player.deck[-1:] if player.known else [],
            [each >> 3 for each in player.due],
        )
        for index, pile in enumerate(piles):
            self._piles.count(out, pile, row * len(_PILES) + index)
        for what in range(len(p.DEEDS)):
            self._last_turn.count(out, p.cards_of(player.last_deeds, what), row * len(p.DEEDS) + what)
