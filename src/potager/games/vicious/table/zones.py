"""The names of the cards in each zone."""

from potager.engine.presenter import Zones
from potager.games.vicious.positions.fields import HAND
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.table.plant_names import PlantNames
from potager.model.fields import Context
from potager.model.zones import viewer_of


def shared_zones(board: Board, names: PlantNames) -> Zones:
    zones: Zones = {}
    for pile in [p.COMPOST, p.RETIRED, p.IN_PLAY]:
        zones[board.path(pile)] = names.at(pile, board.pile(pile))
    for garden in board.gardens:
        zones[board.path(p.at(garden.seat, p.VICTORY_ROW))] = board.named(
            [won.slot for won in garden.victory]
        )
        for spot in garden.plots + garden.victory:
            place = p.at(garden.seat, spot.slot)
            zones[board.path(place)] = names.at(place, spot.cards())
        place = p.at(garden.seat, p.FACE_DOWN)
        zones[board.path(place)] = names.at(place, garden.face_down)
    return zones


def own_zones(board: Board, names: PlantNames, seat: int | None) -> Zones:
    zones: Zones = {}
    for garden in board.gardens:
        hand = HAND.known(garden, Context(board, viewer_of(seat), garden.seat))
        if garden.seat == seat:
            place = p.at(garden.seat, p.HAND)
            zones[board.path(place)] = names.at(place, hand)
        else:
            zones[f"known/{garden.seat}"] = [board.card(card).title for card in hand]
    return zones
