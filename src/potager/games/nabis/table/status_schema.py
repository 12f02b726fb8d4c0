"""The shape of the status. Records hold it, so a field that is added needs a default."""

from msgspec import Struct

from potager.engine.presenter import Place, Status
from potager.games.nabis.cards import card_types as c


class PermanentStatus(Struct, omit_defaults=True):
    index: int  # In its Garden.
    card: str
    twin: int | None = None  # The index of an earlier card that is just like it.
    tapped: bool = False
    drowsy: bool = False
    counters: int = 0
    damage: int = 0
    figures: list[int] = []  # A fighter's power and toughness as things stand.
    marks: list[str] = []
    attacking: bool = False
    blocked: bool = False
    blocking: int | None = None  # The attacker's index.
    doomed: bool = False  # If nobody steps in.
    keywords: list[str] = []  # As things stand, by the names in `KEYWORDS`.
    gained: list[str] = []  # Those of them that are not printed on it.
    lost: list[str] = []  # Printed, and not among them.
    token: bool = False
    borrowed: bool = False  # The other Gardener owns it.
    bearer: list[int] = []  # The seat and the index of the card that it is attached to.
    holds: list[str] = []  # In exile until it leaves.
    charges: int = 0
    shields: int = 0
    prevents: int = 0  # Damage, this turn.
    toll: int = 0  # The number of its ward.
    colors: list[str] = []  # If they are not as printed.
    tags: list[str] = []  # Besides those printed.
    frozen: bool = False  # It misses its next untapping.


class SideStatus(Struct, omit_defaults=True):
    hp: int
    hp_after: int  # Once this combat is over, if nobody steps in.
    hand: int
    seen: list[str]
    deck: int
    compost: int
    compost_top: str | None
    canna: list[int]  # By colour.
    canna_untapped: list[int]
    garden: list[PermanentStatus]  # Canna is left out, unless there is more to do with it than pay.
    exile: list[str] = []
    pool: list[list[str]] = []  # Mana that is left this turn: the colours that each unit can be.
    prevents: int = 0
    rules: list[str] = []  # That abilities put this Gardener under, by the names in `GARDENER_RULES`.
    costs: dict[str, dict[str, int]] = {}  # For a card of the deck or hand, the colours that have changed.


class NabisStatus(Status):
    turns_taken: int
    phase: str
    combat_prevented: bool
    sides: list[SideStatus]

    def seat_count(self) -> int:
        return len(self.sides)

    def cards(self) -> list[str | None]:
        return [
            card
            for side in self.sides
            for card in [
                side.compost_top,
                *side.seen,
                *side.exile,
                *[held for permanent in side.garden for held in permanent.holds],
                *(permanent.card for permanent in side.garden),
            ]
        ]

    def fault(self) -> str:
        for seat, side in enumerate(self.sides):
            if not len(side.canna) == len(side.canna_untapped) == c.ANY_COLOR:
                return f"side {seat} needs a number of Canna for each of the {c.ANY_COLOR} colours"
            for permanent in side.garden:
                if (permanent.figures or permanent.attacking) and len(permanent.figures) != 2:
                    return f"a fighter of side {seat} needs two figures, power and toughness"
        return ""

    def figures(self, seat: int) -> dict[str, int]:
        return {"HP": self.sides[seat].hp}

    def unspent(self, seat: int) -> dict[str, int]:
        return {"Canna": sum(self.sides[seat].canna_untapped)}

    def place(self, zone: str) -> Place:
        kind, place = zone.partition("/")[0], super().place(zone)
        if kind in ("compost", "exile", "box"):
            return Place(None, f"the {kind.title()}", is_loss=True)
        return place._replace(
            name={"garden": "Garden", "canna": "Garden", "held": "hand"}.get(kind, place.name)
        )
