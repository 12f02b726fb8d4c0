"""What the page needs of the JSON of `potager lab test` and `suggest`."""

from msgspec import Struct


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
    text: str
    cards: dict[str, int]
    remove: dict[str, int]
    add: dict[str, int]
    resource_change: int
    gain: Estimate


class DeckFinding(Struct):
    level: str
    topic: str
    text: str


class DeckFigures(Struct):
    result: DeckWins | None = None
    check: DeckWins | None = None
    disagree: bool = False
    swaps: list[SuggestedSwap] = []
    unconfirmed: list[SuggestedSwap] = []
    swaps_tried: int = 0
    swaps_bot: str = ""
    findings: list[DeckFinding] = []
