"""The public facts that the table shows beside the cards."""

from typing import Final

from potager.games.vicious.positions.fields import GARDENER, TABLE, pile_tops
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.gardening import victories
from potager.games.vicious.rules.scoring import score
from potager.games.vicious.table.status_schema import GardenerStatus, PileStatus, ViciousStatus
from potager.model.fields import Context
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR

_TABLE: Final = Summary(ViciousStatus, TABLE, "turn", "gardeners")
_GARDENER: Final = Summary(GardenerStatus, GARDENER)


def status(board: Board) -> ViciousStatus:
    options = board.options
    others = {
        "turn": None if board.is_over else board.turn,
        "round": board.round,
        "teams": options.teams,
        "team_victories": [victories(board, team) for team in range(options.teams)],
        "victories_to_end": options.victories_to_end,
        "piles": [PileStatus(**pile) for pile in pile_tops(board)],
        "gardeners": [_gardener(board, garden) for garden in board.gardens],
        "conditions": {
            board.path(place): "afflicted" if spot.afflicted else "pollinated"
            for place in board.spots()
            if (spot := board.spot(place)).afflicted or spot.pollinated
        },
    }
    return _TABLE.of(board, Context(board, SPECTATOR), others)


def _gardener(board: Board, garden: Garden) -> GardenerStatus:
    others = {
        "score": score(board, garden.seat),
        "plant_backs": garden.plants_held,
        "specialist_backs": garden.specialists_held,
    }
    return _GARDENER.of(garden, Context(board, SPECTATOR, garden.seat), others)
