"""The shape of a position and of a view. docs/reference/python.md describes each key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

VERSION = 2

Count = Annotated[int, Meta(ge=0, le=999)]
Names = Annotated[list[str], Meta(max_length=2000)]


class PlotForm(Struct, forbid_unknown_fields=True):
    plants: Count = 0
    wilds: Count = 0
    pollinators: Count = 0
    pestilence: Count = 0
    bird_bath: bool = False


class VictoryForm(Struct, forbid_unknown_fields=True):
    name: str
    pollinators: Count = 0
    pestilence: Count = 0


class SeenForm(Struct, forbid_unknown_fields=True):
    card: str
    by: list[int | None]


class GardenerForm(Struct, forbid_unknown_fields=True):
    hand: Names = []
    banned: list[str] = []
    face_down: Count = 0
    face_down_cards: Names = []
    plots: dict[str, PlotForm] = {}
    victory: list[VictoryForm | str] = []
    seen: Annotated[list[SeenForm], Meta(max_length=2000)] = []


class PendingForm(Struct, forbid_unknown_fields=True):
    step: str = "gardening"
    card: str | None = None
    in_play: Names = []
    paid: Names = []
    left: Count = 0
    origin: str | None = None


class ProgressForm(Struct, forbid_unknown_fields=True):
    """The keys that a position and a view share."""

    turn: int = 0
    token: int | None = None
    ends_at: int | None = None
    turns_taken: Count = 0
    done: list[str] = []
    pending: PendingForm = field(default_factory=PendingForm)
    compost: Names = []
    retired: Names = []


class OptionsForm(Struct, forbid_unknown_fields=True):
    """The options that bear on a game once it is dealt. None is not stated."""

    players: int | None = None
    teams: int | None = None
    victories_to_end: int | None = None
    vicious_victories: bool | list[str] | None = None
    stacked_markers: bool | None = None
    stashing: bool | None = None
    fern: list[str] | None = None


class PositionForm(ProgressForm):
    version: Literal[1, 2] = 2  # Version 1 has no `options`.
    options: OptionsForm = field(default_factory=OptionsForm)
    seed: int = 0
    chance: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")] | None = None
    gardeners: list[GardenerForm] = []
    victory_piles: Annotated[list[Names], Meta(max_length=2)] = []
    plant_deck: Names = []
    specialist_deck: Names = []


class BacksForm(Struct):
    plant: Count
    specialist: Count


class GardenerViewForm(GardenerForm, kw_only=True):
    backs: BacksForm


class PileViewForm(Struct):
    top: str | None
    size: Count


class ViewForm(ProgressForm, kw_only=True):
    seat: int | None
    gardeners: list[GardenerViewForm]
    victory_piles: Annotated[list[PileViewForm], Meta(min_length=2, max_length=2)]
    plant_deck: Count
    specialist_deck: Count
