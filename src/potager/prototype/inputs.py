"""Any prototype's position and legal moves, as the network reads them."""

import math
from functools import cache
from typing import TYPE_CHECKING
from zlib import crc32

from potager.engine.inputs import NOTHING, Inputs, Layout
from potager.model.pending import write_pending
from potager.model.zones import SPECTATOR
from potager.prototype import turn
from potager.prototype.board import Board
from potager.prototype.place import Place

if TYPE_CHECKING:
    from potager.prototype.game import Prototype

_BUCKETS = 16  # For words of the designer's own, such as a verb.
_OWN_ZONES = 2  # The table's first are those of `write_pending`.
_shared_layout = cache(Layout)  # Networks are kept ready by their layout.


def layout(rules: "Prototype") -> Layout:
    """A zone has its size, the sum of each figure, and the cards that all know to be in it."""
    each = 1 + len(rules.figures)
    shared = len([zone for zone in rules.zones if not zone.one_each])
    own = len(rules.zones) - shared
    table = (9 + _BUCKETS + len(rules.settings) + each * shared, _OWN_ZONES + shared)
    public = (7 + 2 * len(rules.counters) + each * own, own)
    secret = (each * len(rules.zones), len(rules.zones))
    return _shared_layout(table, public, secret, 4 * _BUCKETS + 5 + 2 * len(rules.figures), 10.0)


def write(board: Board, inputs: Inputs) -> None:
    rules, mover, totals = board.rules, board.to_move, turn.totals(board)
    inputs.begin(mover)
    write_pending(board, inputs)
    inputs.note(math.sqrt(board.round) / 2)
    inputs.flag(board.is_last_of_round)
    inputs.count(board.players, 4)
    _word(board.question, inputs)
    for setting in rules.settings:
        inputs.count(rules.setting[setting.name], max(abs(setting.usual), 1))
    for at, zone in enumerate([zone for zone in rules.zones if not zone.one_each]):
        _zone(board, board.places[zone.name], SPECTATOR, _OWN_ZONES + at, inputs)
    for seat in range(board.players):
        inputs.public(seat)
        for is_so in (seat == mover, seat == board.turn, seat in board.out):
            inputs.flag(is_so)
        inputs.note((seat - board.turn) % board.players / board.players)
        others = [total for side, total in enumerate(totals) if side != board.sides[seat]]
        _number(totals[board.sides[seat]] - max(others, default=0), inputs)
        for counter in board.counters.values():
            _number(counter[seat], inputs)
            inputs.flag(counter[seat] > 0)
        for at, zone in enumerate([zone for zone in rules.zones if zone.one_each]):
            _zone(board, board.places[zone.of(seat)], SPECTATOR, at, inputs)
        inputs.secret()
        for at, zone in enumerate(rules.zones):
            place = board.places[zone.of(seat)]
            if place.is_open:
                inputs.skip(1 + len(rules.figures))
            else:
                _zone(board, place, seat, at, inputs)
    _moves(board, inputs)


def _zone(board: Board, place: Place, viewer: int, zone: int, inputs: Inputs) -> None:
    known = board.known_to(place.name, viewer)
    _number(len(board.zones[place.name]), inputs)
    for figure in board.rules.figures:
        _number(sum(board.rules.figure(card, figure.name) for card in known), inputs)
    inputs.pile(zone, board.rules.cards.numbers(known), 1 / math.sqrt(len(known) + 1))


def _moves(board: Board, inputs: Inputs) -> None:
    rules, mover, numbers = board.rules, board.to_move, board.names.exact
    for move in [] if board.is_over else turn.offered(board):
        inputs.move(numbers.get(move.card, NOTHING), numbers.get(move.target or move.option, NOTHING))
        zones = [zone.partition("/")[0] for zone in (move.zone, move.target_zone)]
        for word in (move.verb, move.option, *zones):
            _word(word, inputs)
        place = board.places.get(move.target_zone or move.zone)
        seat = move.seat if move.seat is not None else -1 if place is None else place.owner
        inputs.pick(-1 if seat < 0 else 0 if seat == mover else 1 + (seat in board.rivals_of(mover)), 3)
        _number(0 if seat < 0 else board.points[seat] - board.points[mover], inputs)
        _number(0 if place is None else len(board.zones[place.name]), inputs)
        for card in (move.card, move.target):
            for figure in rules.figures:
                _number(rules.figure(card, figure.name) if card in numbers else 0, inputs)


def _word(word: str, inputs: Inputs) -> None:
    inputs.pick(crc32(word.encode()) % _BUCKETS if word else -1, _BUCKETS)


def _number(value: int, inputs: Inputs) -> None:
    """Its scale is the designer's."""
    inputs.note(math.asinh(value / 3))
