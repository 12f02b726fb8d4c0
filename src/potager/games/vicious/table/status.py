"""The public facts that the table shows beside the cards."""

from typing import Final

from potager.games.vicious.cards.card_types import FURTHER, POLLINATOR
from potager.games.vicious.positions.fields import GARDENER, TABLE, pile_tops
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.extras import LOOSE
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.gardening import victories
from potager.games.vicious.rules.payment import price
from potager.games.vicious.rules.places import NOWHERE, at
from potager.games.vicious.rules.scoring import further_points, score, scored
from potager.games.vicious.table.faces import turning_of
from potager.games.vicious.table.in_force import guards_in_words, rules_in_words
from potager.games.vicious.table.status_schema import (
    EffectsStatus,
    GardenerStatus,
    HoldingsStatus,
    PileStatus,
    ViciousStatus,
)
from potager.model.board import NO_SEAT
from potager.model.fields import Context
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR

_TABLE: Final = Summary(ViciousStatus, TABLE, "turn", "gardeners", "effects")
_GARDENER: Final = Summary(GardenerStatus, GARDENER)


def status(board: Board) -> ViciousStatus:
    options = board.options
    others: dict[str, object] = {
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
    if board.has_effects:
        others["effects"] = _effects(board)
    return _TABLE.of(board, Context(board, SPECTATOR), others)


def _effects(board: Board) -> EffectsStatus:
    offers = [board.card(card) for card in board.offers()]
    prices = {card.name: price(board, card).total - card.cost.total for card in offers}
    turnings = [turning_of(card) for card in board.options.cards[FURTHER:POLLINATOR]]
    return EffectsStatus(
        further=board.options.set.further,
        holdings=[_holdings(board, seat) for seat in range(board.seats)],
        lasting=rules_in_words(board),
        guards=guards_in_words(board),
        counters={board.card(card).name: count for card, count in sorted(board.extras.counters.items())},
        prices={name: change for name, change in prices.items() if change},
        resolving=board.card(board.pending_card).title if board.phase is RESOLVING and board.frames else None,
        extra_turn=board.extras.extra_turn,
        is_last_round=board.ends_at != NO_SEAT,
        turns_at=max([turning.size for turning in turnings if turning], default=0),
    )


def _holdings(board: Board, seat: int) -> HoldingsStatus:
    holdings = board.holdings(seat)
    hosts = ["" if helper.slot == LOOSE else board.path(at(seat, helper.slot)) for helper in holdings.helpers]
    return HoldingsStatus(
        points=holdings.points,
        goals=len(holdings.goals),
        skips=holdings.skips > 0,
        hosts=hosts,
        further_points=further_points(board, board.gardens[seat]),
        goal_points=[
            scored(board, seat, board.card(goal), NOWHERE) for goal in holdings.goals if board.is_over
        ],
    )


def _gardener(board: Board, garden: Garden) -> GardenerStatus:
    others = {
        "score": score(board, garden.seat),
        "plant_backs": garden.plants_held,
        "specialist_backs": garden.specialists_held,
    }
    return _GARDENER.of(garden, Context(board, SPECTATOR, garden.seat), others)
