"""Reads a position into a board. The cards that it doesn't place go beneath their decks."""

from typing import Any

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.engine.errors import BadInput
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.positions import pending
from potager.games.vicious.positions.fields import FORMAT
from potager.games.vicious.rules.board import Board, empty_board
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import PAST_EVENTS, PLANT_DECK
from potager.games.vicious.rules.turn import let_fern_play, shuffle_in
from potager.model.cards import NO_CARD
from potager.model.positions import position_error


def read_position(options: Options, position: object) -> Board:
    board = as_typed(options, position)
    let_fern_play(board)
    return board


def as_typed(options: Options, position: object) -> Board:
    """The board before Fern has played, if the turn is hers."""
    board, form = laid_out(options, position)
    rest = unplaced(board)
    for garden, gardener in zip(board.gardens, form.gardeners, strict=False):
        _top_up_face_down(garden, gardener.face_down, rest)
    shuffle_in(board, rest)
    pending.resume(board, form.pending, "Position")
    pending.check_is_open(board, "Position")
    return board


def laid_out(options: Options, position: object) -> tuple[Board, Any]:
    """Only the cards that it names, and its form."""
    board = empty_board(options, 0, seeded(0))
    form = FORMAT.read_position(board, position)
    for garden, gardener in zip(board.gardens, form.gardeners, strict=False):
        if gardener.face_down is None:
            gardener.face_down = len(garden.face_down)
        del garden.face_down[gardener.face_down :]
    return board, form


def unplaced(board: Board) -> list[i64]:
    """How many of each card in the box are not on the board."""
    rest: list[i64] = board.options.counts.copy()
    for place in range(PLANT_DECK, PAST_EVENTS + 1):
        for card in board.pile(place):
            _take(rest, card, 1)
    for garden in board.gardens:
        for card in garden.hand + garden.face_down:
            _take(rest, card, 1)
        if board.has_effects:
            holdings = garden.holdings
            for card in holdings.further + holdings.goals + [helper.card for helper in holdings.helpers]:
                _take(rest, card, int(card != NO_CARD))
        for plot in garden.plots:
            _take(rest, plot.slot, plot.plants)
            _take(rest, c.WILD, plot.wilds)
            _take(rest, c.BIRD_BATH, plot.bird_bath)
            _take(rest, c.POLLINATOR, plot.pollinators)
            _take(rest, c.PESTILENCE, plot.pestilence)
        for spot in garden.victory:
            _take(rest, spot.slot, 1)
            _take(rest, c.POLLINATOR, spot.pollinators)
            _take(rest, c.PESTILENCE, spot.pestilence)
    for card in range(len(rest)):
        if rest[card] >= 0:
            continue
        name, in_box = board.card(card).name, board.options.counts[card]
        if board.card(card).kind == c.VICIOUS and not in_box:
            raise BadInput(f"Position: {name} is not in this game. See the option vicious_victories.")
        raise BadInput(f"Position: it has {in_box - rest[card]} of {name!r}, but the box has {in_box}.")
    return rest


def _take(rest: list[i64], card: i64, count: i64) -> None:
    if count:
        rest[card] = rest[card] - count  # mypyc would box a `-=`.


def _top_up_face_down(garden: Garden, count: int, rest: list[int]) -> None:
    """Face-down cards that aren't named come from each category in turn."""
    category = 0
    while len(garden.face_down) < count:
        if not sum(rest[: len(c.PLANT_NAMES)]):
            cause = f"the box has too few Plants left to lay {count} face down."
            raise position_error(f"gardeners[{garden.seat}].face_down", cause)
        card = category % CATEGORIES if sum(rest[:CATEGORIES]) else c.WILD
        if rest[card]:
            rest[card] -= 1
            garden.face_down.append(card)
        category += 1
