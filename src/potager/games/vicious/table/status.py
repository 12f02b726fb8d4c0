"""The public facts that the table shows beside the cards."""

from potager.games.vicious.cards.card_types import NAMES
from potager.games.vicious.positions import writing
from potager.games.vicious.rules.board import NO_SEAT, OVER, Board
from potager.games.vicious.rules.gardening import victories
from potager.games.vicious.rules.places import FIRST_PILE, PLANT_DECK, SPECIALIST_DECK, place_name
from potager.games.vicious.rules.scoring import score
from potager.games.vicious.table.status_schema import GardenerStatus, PileStatus, ViciousStatus


def status(board: Board) -> ViciousStatus:
    return ViciousStatus(
        turn=None if board.step == OVER else board.turn,
        round=board.round,
        token=None if board.token == NO_SEAT else board.token,
        teams=board.options.teams,
        team_victories=[victories(board, team) for team in range(board.options.teams)],
        victories_to_end=board.options.victories_to_end,
        plant_deck=len(board.pile(PLANT_DECK)),
        specialist_deck=len(board.pile(SPECIALIST_DECK)),
        piles=[_pile(board.pile(FIRST_PILE)), _pile(board.pile(FIRST_PILE + 1))],
        gardeners=[
            GardenerStatus(
                score(board, seat),
                garden.backs(PLANT_DECK),
                garden.backs(SPECIALIST_DECK),
                writing.flag_names(garden.banned, writing.BAN_BITS),
            )
            for seat, garden in enumerate(board.gardens)
        ],
        conditions={
            place_name(place): "afflicted" if spot.afflicted else "pollinated"
            for place in board.spots()
            if (spot := board.spot(place)).afflicted or spot.pollinated
        },
    )


def _pile(cards: list[int]) -> PileStatus:
    return PileStatus(NAMES[cards[-1]] if cards else None, len(cards))
