"""The shape of the status. Records hold it, so a field that is added needs a default."""

from typing import Literal

from msgspec import Struct

from potager.engine.presenter import Place, Status
from potager.games.vicious.table.faces import back_face

_SHARED = {"compost": "the Compost", "retired": "the Retired Pile", "in_play": "the table"}


class GardenerStatus(Struct):
    score: int
    plant_backs: int
    specialist_backs: int
    banned: list[str]


class PileStatus(Struct):
    top: str | None
    size: int


class RuleStatus(Struct):
    """A lasting effect that a step has set."""

    card: str
    text: str
    seats: list[int]  # Those whom it binds.
    has_begun: bool
    turns_left: int | None = None  # With this one, if it ends at a known turn.


class HoldingsStatus(Struct):
    points: int  # Gained and lost outright.
    goals: int
    skips: bool
    hosts: list[str]  # For each card in the zone `helpers`, the path of what it lies on, or "".
    further_points: int = 0
    goal_points: list[int] = []  # For each card in the zone `goals`, once the season is over.


class EffectsStatus(Struct):
    further: str  # The sheet's own category of Plant, or "".
    holdings: list[HoldingsStatus]
    lasting: list[RuleStatus]
    guards: dict[str, list[str]]  # By the path of a Plot or Victory Card.
    counters: dict[str, int]  # By Victory Card.
    # What lasting effects add to the cost of a card on offer, for the gardener to move.
    prices: dict[str, int]
    resolving: str | None  # The card whose ability is under way.
    extra_turn: bool
    is_last_round: bool  # A card can begin it with nobody taking the token.
    turns_at: int = 0  # The size of the further Plot at which the last of its Plants' points turn.


class ViciousStatus(Status, omit_defaults=True):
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
    effects: EffectsStatus | None = None  # Only for a set that has cards with effects.

    def seat_count(self) -> int:
        return len(self.gardeners)

    def cards(self) -> list[str | None]:
        named = (
            [self.effects.resolving, *(rule.card for rule in self.effects.lasting)] if self.effects else []
        )
        return [back_face("plant"), back_face("specialist"), *(pile.top for pile in self.piles), *named]

    def fault(self) -> str:
        if len(self.piles) != 2:
            return "there must be two piles of Victory Cards"
        if len(self.team_victories) != self.teams or self.teams > len(self.gardeners):
            return "its teams don't add up"
        if self.effects and len(self.effects.holdings) != len(self.gardeners):
            return "each gardener must have holdings"
        if any(len(set(each.banned)) < len(each.banned) for each in self.gardeners):
            return "a ban is listed twice"
        return ""

    def figures(self, seat: int) -> dict[str, int]:
        return {"points": self.gardeners[seat].score}

    def place(self, zone: str) -> Place:
        (kind, _, rest), place = zone.partition("/"), super().place(zone)
        if kind in ("on", "pile"):
            return Place(None, rest if kind == "on" else "a Victory pile")
        if place.owner is None:
            return place._replace(name=_SHARED.get(kind, place.name), is_loss=kind == "retired")
        if kind == "plot":
            return place._replace(name=f"{rest.partition('/')[2].title()} Plot")
        return place if kind == "hand" else place._replace(name="garden")
