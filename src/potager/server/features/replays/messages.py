"""What the replay viewer is sent: a record, with its sentences written out."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from potager.bots.levels import USUAL_LEVEL
from potager.engine.events import NOBODY, Event, Mention, Narration, Shift, address, plain
from potager.engine.passing import When
from potager.engine.presenter import CardFace, ScoreSheet, verdict
from potager.engine.steps import Changes
from potager.games import kit
from potager.records.review.schema import GameReview
from potager.records.schema import MAX_EVENTS, Record
from potager.server.protocol import Line, Seat


class RecordUpload(Struct, forbid_unknown_fields=True):
    """The query that comes with a record."""

    file_name: Annotated[str, Meta(max_length=255)] = "The file"


class KeptRecord(Struct):
    id: str


class UploadedRecord(Struct):
    id: str
    game: str
    file_name: str
    created: float


class Reviewing(Struct):
    """How far a review has got. It ends with the review, or with why there is none."""

    done: float  # From 0 to 1.
    ahead: int = 0  # How many must finish before it begins.
    review: GameReview | None = None
    refusal: str = ""


class PlayOn(Struct, forbid_unknown_fields=True):
    """Asks for a table that starts after a line of the log, with bots in the other seats."""

    line: Annotated[int, Meta(ge=1, le=MAX_EVENTS)]
    seat: Annotated[int, Meta(ge=0, le=100)]
    bot: Annotated[str, Meta(max_length=100)] = USUAL_LEVEL
    reshuffle: bool = False
    stops: dict[str, When] = {}


class PlayedOn(Struct):
    id: str
    token: str


class ReplayTelling(Struct):
    line: Line
    shifts: list[Shift]


class ReplayEvent(Struct, omit_defaults=True):
    public: ReplayTelling
    status: Any
    private: ReplayTelling | None = None
    seen_by: list[int] = []
    aimed_at: list[int] = []  # The seats that somebody else did this to.


class ReplayStep(Struct):
    events: list[ReplayEvent]
    changes: Changes


class Replay(Struct):
    id: str  # The one to share, which opens nothing else.
    game: str
    title: str
    seats: list[Seat]
    names: list[str]
    cards: list[CardFace]
    set_name: str | None
    notice: str
    steps: list[ReplayStep]
    sheet: ScoreSheet
    verdict: str  # Empty if the game was not finished.


def replay_of(record: Record, shared_id: str) -> Replay:
    names, sheet = record.names, record.sheet
    return Replay(
        id=shared_id,
        game=record.game,
        title=kit(record.game).about.title,
        seats=[Seat(name, bot) for name, bot in zip(names, record.bots, strict=False)],
        names=names,
        cards=record.faces,
        set_name=record.set_name,
        notice=record.notice,
        steps=[
            ReplayStep([_event(event, names) for event in step.events], step.changes or Changes())
            for step in record.steps
        ],
        sheet=sheet,
        verdict=plain(verdict(sheet), names, None) if sheet.winners else "",
    )


def _event(event: Event, names: list[str]) -> ReplayEvent:
    def told(narration: Narration) -> ReplayTelling:
        words = address(narration.words, names, None)
        return ReplayTelling(
            Line(event.actor, words, event.opens_turn, event.continues, False), narration.shifts
        )

    named = {word.seat for word in event.public.words if isinstance(word, Mention)}
    aimed_at = [] if event.actor == NOBODY else sorted(named - {event.actor})
    private = None if event.private is None else told(event.private)
    return ReplayEvent(told(event.public), event.status, private, event.seen_by, aimed_at)
