"""The shape of a position and of a view. docs/reference/python.md describes each key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

VERSION = 1

Count = Annotated[int, Meta(ge=0, le=10**15)]
Shift = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Seat = Annotated[int, Meta(ge=0, le=1)]
Names = Annotated[list[str], Meta(max_length=5000)]
Place = tuple[Seat, Count]  # In a Garden.


class PermanentForm(Struct, forbid_unknown_fields=True):
    name: str
    tapped: bool = False
    drowsy: bool = False
    counters: Count = 0
    damage: Count = 0
    boost: tuple[Shift, Shift] = (0, 0)
    marks: list[Literal["cant_attack", "cant_block", "unblockable"]] = []
    uses: list[Count] = []
    attacking: bool = False
    blocked: bool = False
    blocking: Annotated[int, Meta(ge=-1)] | None = None


class SideForm(Struct, forbid_unknown_fields=True):
    """What a position and a view say alike of a player."""

    hp: Shift = 25
    hand: Names = []
    seen: Names = []
    compost: Names = []
    canna_added: bool = False
    cards_played: Count = 0
    abilities_used: Count = 0
    ran_dry: bool = False


class PlayerForm(SideForm):
    deck: Names = []
    garden: Annotated[list[PermanentForm | str], Meta(max_length=5000)] = []


class SeenPermanentForm(PermanentForm):
    power: int | None = None
    toughness: int | None = None


class SeenPlayerForm(SideForm, kw_only=True):
    hand_size: Count
    deck: Count
    unseen: Names
    garden: Annotated[list[SeenPermanentForm], Meta(max_length=5000)]


class AbilityForm(Struct, forbid_unknown_fields=True):
    seat: Seat
    card: str
    index: Count | None = None
    ability: Count = 0
    step: Count | None = None
    it: Place | None = None
    left: Count = 0


class PendingForm(Struct, forbid_unknown_fields=True):
    phase: str = "garden"
    priority: Seat | None = None
    passes: Annotated[int, Meta(ge=0, le=1)] = 0
    cursor: Count = 0
    has_attacked: bool = False
    combat_prevented: bool = False
    in_play: str | None = None
    paid: bool = True
    payer: Seat = 0
    owed: Count = 0
    pay_from: Annotated[int, Meta(ge=0, le=3)] = 0
    abilities: Annotated[list[AbilityForm], Meta(max_length=100_000)] = []
    chain: Count = 0
    chain_cards: Names = []


class ProgressForm(Struct, forbid_unknown_fields=True):
    """The keys that a position and a view share."""

    turn: Seat = 0
    turns_taken: Count = 0
    pending: PendingForm = field(default_factory=PendingForm)


class PositionForm(ProgressForm):
    version: Literal[1] = 1
    seed: int = 0
    chance: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")] | None = None
    players: Annotated[list[PlayerForm], Meta(max_length=2)] = []


class ViewForm(ProgressForm, kw_only=True):
    seat: Seat | None
    players: tuple[SeenPlayerForm, SeenPlayerForm]
