"""The shape of a position and of a view. docs/reference/python.md describes each key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

VERSION = 1

Count = Annotated[int, Meta(ge=0, le=10**15)]
Shift = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Names = Annotated[list[str], Meta(max_length=6000)]


class PlayerForm(Struct, forbid_unknown_fields=True):
    health: Count | None = None
    hand: Names = []
    deck: Names = []
    discard: Names = []
    trophies: Names = []
    removed: Names = []
    known_top: Count = 0
    tie_break: str | None = None


class MarkForm(Struct, forbid_unknown_fields=True):
    place: Literal["zone", "hand"]
    index: Count
    uses: list[Count] = []
    shift: Shift = 0
    prevented: Count = 0
    waiting: bool = False


class AbilityForm(Struct, forbid_unknown_fields=True):
    card: str
    index: Count | None = None
    ability: Count = 0
    step: Count | None = None
    left: Count = 0


class PendingForm(Struct, forbid_unknown_fields=True):
    step: Literal["opening", "gardening", "choosing", "removing", "over"] = "opening"
    purchase: Count = 0
    combat: Count = 0
    damage: Count = 0
    healing: Count = 0
    rival_damage: Count = 0
    shield: Count = 0
    removals: Count = 0
    shifts: dict[str, Shift] = {}
    put_down: Names = []
    zone_changed: bool = False
    gnome_bought: bool = False
    marks: Annotated[list[MarkForm], Meta(max_length=12000)] = []
    abilities: Annotated[list[AbilityForm], Meta(max_length=40000)] = []


class ProgressForm(Struct, forbid_unknown_fields=True):
    """The keys that a position and a view share."""

    turn: int = 0
    turns_taken: Count = 0
    quiet_turns: Count = 0
    players: list[PlayerForm] = []
    zone: Names = []
    garden_discard: Names = []
    pending: PendingForm = field(default_factory=PendingForm)


class PositionForm(ProgressForm):
    version: Literal[1] = 1
    seed: int = 0
    chance: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")] | None = None
    garden_deck: Names = []


class ViewForm(ProgressForm, kw_only=True):
    seat: int | None
    garden_deck: Annotated[int, Meta(ge=0, le=12000)]
    gnomes_in_deck: Count
    scouted: str | None
