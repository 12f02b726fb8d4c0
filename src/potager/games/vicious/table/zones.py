"""The names of the cards in each zone."""

from potager.engine.presenter import Zones
from potager.games.vicious.positions.fields import HAND
from potager.games.vicious.positions.holdings import FACE_DOWN_PILES
from potager.games.vicious.rules import finding
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.card_verbs import known_top, searched_by
from potager.games.vicious.rules.deck_verbs import Order
from potager.games.vicious.table.plant_names import PlantNames
from potager.games.vicious.table.touches import SEEN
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
        if board.has_effects:
            plot = p.at(garden.seat, p.FURTHER_PLOT)
            zones[board.path(plot)] = names.at(plot, garden.holdings.further)
            zones[board.path(p.at(garden.seat, p.HELPERS))] = board.named(
                [each.card for each in garden.holdings.helpers]
            )
    if board.has_effects:
        zones[board.path(p.PAST_EVENTS)] = board.named(board.extras.past_events)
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
        if board.has_effects and (garden.seat == seat or board.is_over):
            zones[board.path(p.at(garden.seat, p.GOALS))] = board.named(garden.holdings.goals)
    if board.has_effects:
        zones[SEEN] = titles(board, looked_at(board, seat))
        for pile in FACE_DOWN_PILES:
            is_known = seat is not None and searched_by(board, seat) != pile
            zones[f"top/{board.path(pile)}"] = titles(
                board, known_top(board, pile, viewer_of(seat)) if is_known else []
            )
    return zones


def looked_at(board: Board, seat: int | None) -> list[int]:
    """The face-down cards that this seat is choosing among, from the top down."""
    if seat is None:
        return []
    if searched_by(board, seat) != p.NOWHERE:
        return sorted(set(board.pile(searched_by(board, seat))))
    pile, extras = board.extras.looking_at, board.extras
    if board.holdings(seat).unseen.get(pile, extras.beneath + 1) > extras.beneath:
        return []
    seen = finding.seen(board)
    if board.phase is RESOLVING and isinstance(board.frames[-1].step.verb, Order):
        seen = seen[: board.frames[-1].left + 1]  # The rest have their places.
    return seen[::-1]


def titles(board: Board, cards: list[int]) -> list[str]:
    return [board.card(card).title for card in cards]
