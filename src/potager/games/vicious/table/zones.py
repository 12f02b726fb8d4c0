"""The names of the cards in each zone."""

from potager.engine.presenter import Zones
from potager.games.vicious.cards.card_types import NAMES
from potager.games.vicious.positions import writing
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.places import (
    COMPOST,
    FACE_DOWN,
    HAND,
    IN_PLAY,
    RETIRED,
    VICTORY_ROW,
    at,
    place_name,
)
from potager.games.vicious.table.faces import title
from potager.games.vicious.table.plant_names import PlantNames


def shared_zones(board: Board, names: PlantNames) -> Zones:
    zones: Zones = {}
    for pile in [COMPOST, RETIRED, IN_PLAY]:
        zones[place_name(pile)] = names.at(pile, board.pile(pile))
    for owner, garden in enumerate(board.gardens):
        zones[place_name(at(owner, VICTORY_ROW))] = [NAMES[card.slot] for card in garden.victory]
        for spot in garden.plots + garden.victory:
            place = at(owner, spot.slot)
            zones[place_name(place)] = names.at(place, spot.cards())
        zones[place_name(at(owner, FACE_DOWN))] = names.at(at(owner, FACE_DOWN), garden.face_down)
    return zones


def own_zones(board: Board, names: PlantNames, seat: int | None) -> Zones:
    zones: Zones = {}
    for owner in range(len(board.gardens)):
        hand = writing.known_hand(board, owner, seat)
        if owner == seat:
            zones[place_name(at(owner, HAND))] = names.at(at(owner, HAND), hand)
        else:
            zones[f"known/{owner}"] = [title(card) for card in hand]
    return zones
