"""The shape of the status. Records hold it, so a field that is added needs a default."""

from typing import ClassVar

from msgspec import Struct, field

from potager.engine.presenter import Place, Status
from potager.games.marvin.positions.common import MAX_IN_A_PILE


class SlotStatus(Struct, omit_defaults=True):
    card: str
    price: int  # As things stand.
    damage: int  # That it will do at the end of the turn.
    uses_left: int | None  # None if it has no ability to use.
    copy_of: str | None = None  # The card that it has become for the turn.
    spent: bool = False  # It has done something, so it can't be given up.
    turns_left: int | None = None  # After this one, for a card that is out for a time.


class StockStatus(Struct):
    card: str
    price: int
    left: int
    for_sale: bool  # If not, it can only be gained by name.


class StandingStatus(Struct):
    """A step that goes on applying."""

    card: str
    seat: int
    text: str
    amount: int  # What is left, if it is to be spent.


class PlayerStatus(Struct, omit_defaults=True):
    score: int
    health: int
    trophy_honey: int
    deck: int
    discard: int
    discard_top: str | None
    trophies: int
    removed: int
    out: list[SlotStatus] = []  # Lasting cards.
    earned_honey: int = 0  # Part of the score.
    early_hand: list[str] = []  # Of a player whose turn it is not.
    turned_up: list[str] = []  # On their deck, top first, while an ability looks at them.
    saved_purchase: int = 0  # These three are for their next turn.
    saved_combat: int = 0
    extra_cards: int = 0
    damage_due: int = 0  # From the active player.


class MarvinStatus(Status, omit_defaults=True):
    round: int
    last_turn: bool
    full_health: int
    gnome_requires: int
    garden_deck: int
    garden_discard: int
    garden_discard_top: str | None
    zone: list[SlotStatus | None]  # None is a gap.
    scouted: str | None
    hand: list[SlotStatus]
    players: list[PlayerStatus]
    purchase: int
    combat: int
    damage: int
    healing: int
    health_after: int  # If the turn ended now.
    removals: int
    stock: list[StockStatus] = field(default_factory=list)
    garden_top: list[str] = field(default_factory=list)  # Those that everyone has seen, top first.
    standing: list[StandingStatus] = field(default_factory=list)
    actions: int | None = None  # These two are None unless the set has a use for them.
    buys: int | None = None
    extra_turn: bool = False  # One follows this.
    needed_kinds: ClassVar[tuple[str, ...]] = ("gnome",)

    def seat_count(self) -> int:
        return len(self.players)

    def cards(self) -> list[str | None]:
        lying = [slot.card for slot in [*self.zone, *self.hand] if slot is not None]
        lying += [each.card for each in self.stock] + [each.card for each in self.standing] + self.garden_top
        lying += [slot.copy_of for slot in self.hand if slot.copy_of]
        for player in self.players:
            lying += [slot.card for slot in player.out] + player.early_hand + player.turned_up
        return [*lying, self.scouted, self.garden_discard_top, *(each.discard_top for each in self.players)]

    def fault(self) -> str:
        return "it has more gaps than a Zone has room for" if self.zone.count(None) > MAX_IN_A_PILE else ""

    def figures(self, seat: int) -> dict[str, int]:
        return {"honey": self.players[seat].score, "health": self.players[seat].health}

    def unspent(self, seat: int) -> dict[str, int]:
        return {"purchase": self.purchase, "combat": self.combat}

    def place(self, zone: str) -> Place:
        """A player's cards go round from deck to hand to discard pile, which is not worth telling."""
        kind, place = zone.partition("/")[0], super().place(zone)
        if kind in ("hand", "rival_hand", "deck", "discard", "top"):
            return Place(self.turn if kind == "hand" else place.owner, "deck")
        if kind in ("zone", "removed"):
            return Place(None, f"the {kind.title()}", is_loss=kind == "removed")
        return place._replace(name="side of the table") if kind == "lasting" else place
