"""What the deck builder and the server say about testing a deck."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from potager.server.features.decks.messages import CardCounts
from potager.server.features.lab.deck_figures import DeckFigures
from potager.server.features.lab.messages import LabProgress

Kind = Literal["test", "suggest"]


class DeckWatch(Struct, forbid_unknown_fields=True):
    """The deck that a tab now shows. Whatever it had asked of another deck is no longer wanted."""

    tab: Annotated[str, Meta(min_length=1, max_length=64)]
    cards: CardCounts
    start: Kind | None = None
    stop: Kind | None = None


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
