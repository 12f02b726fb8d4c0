"""The public facts that the table shows beside the cards."""

from typing import Literal

from msgspec import Struct

from potager.engine.stage import Status
from potager.games.vicious import describe
from potager.games.vicious.board import NO_SEAT, OVER, Board
from potager.games.vicious.gardening import victories
from potager.games.vicious.places import PLANT_DECK, SPECIALIST_DECK, place_name
from potager.games.vicious.scoring import score
from potager.games.vicious.stage.faces import back_face


class GardenerStatus(Struct):
    score: int
    plant_backs: int
    specialist_backs: int
    banned: list[str]


class PileStatus(Struct):
    top: str | None
    size: int


class ViciousStatus(Status):
    round: int
    token: int | None
    teams: int
    team_victories: list[int]
    victories_to_end: int
    plant_deck: int
    specialist_deck: int
    piles: list[PileStatus]
    gardeners: list[GardenerStatus]
    conditions: dict[str, Literal["pollinated", "afflicted"]]

    def seat_count(self) -> int:
        return len(self.gardeners)

    def cards(self) -> list[str | None]:
        return [back_face("plant"), back_face("specialist"), *(pile.top for pile in self.piles)]

    def fault(self) -> str:
        if len(self.piles) != 2:
            return "there must be two piles of Victory Cards"
        if len(self.team_victories) != self.teams or self.teams > len(self.gardeners):
            return "its teams don't add up"
        if any(len(set(each.banned)) < len(each.banned) for each in self.gardeners):
            return "a ban is listed twice"
        return ""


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
        piles=[PileStatus(**pile) for pile in describe.victory_piles(board)],
        gardeners=[
            GardenerStatus(
                score(board, seat),
                garden.backs(PLANT_DECK),
                garden.backs(SPECIALIST_DECK),
                describe.flag_names(garden.banned, describe.BAN_BITS),
            )
            for seat, garden in enumerate(board.gardens)
        ],
        conditions={
            place_name(place): "afflicted" if spot.afflicted else "pollinated"
            for place in board.spots()
            if (spot := board.spot(place)).afflicted or spot.pollinated
        },
    )
