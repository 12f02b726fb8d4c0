"""What the deck builder and the server say about testing a deck. The figures are the commands' own JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from potager.server.features.decks.messages import CardCounts
from potager.server.features.lab.messages import LabProgress

Kind = Literal["test", "suggest"]


class DeckWatch(Struct, forbid_unknown_fields=True):
    """The deck that a tab now shows. Whatever it had asked of another deck is no longer wanted."""

    tab: Annotated[str, Meta(min_length=1, max_length=64)]
    cards: CardCounts
    start: Kind | None = None
    stop: Kind | None = None


class Estimate(Struct):
    value: float | None
    low: float | None
    high: float | None
    n: int


class DeckWins(Struct):
    bot: str
    style: str
    wins: Estimate
    against: dict[str, Estimate]


class SuggestedSwap(Struct):
    remove: dict[str, int]
    add: dict[str, int]
    resource_change: int
    gain: Estimate


class DeckFigures(Struct):
    result: DeckWins | None = None
    check: DeckWins | None = None
    disagree: bool = False
    swaps: list[SuggestedSwap] = []
    unconfirmed: list[SuggestedSwap] = []
    swaps_tried: int = 0
    swaps_bot: str = ""
    failed_games: int = 0


class DeckRun(Struct):
    state: Literal["waiting", "running", "stopped", "failed", "done"] = "waiting"
    ahead: int = 0
    progress: LabProgress | None = None
    figures: DeckFigures | None = None
    problem: str = ""


class DeckRuns(Struct):
    """All that is known of exactly these cards, in the set as it is now."""

    test: DeckRun | None
    suggest: DeckRun | None
