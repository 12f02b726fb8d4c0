"""The shape of the status. Records hold it, so a field that is added needs a default."""

from typing import Literal

from msgspec import Struct

from potager.engine.presenter import Status
from potager.games.vicious.table.faces import back_face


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
