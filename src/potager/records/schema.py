"""What a record holds, and how large it may be. docs/reference/records.md states both."""

import gzip
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from potager.engine.game import Game, Json
from potager.engine.kit import Kit, Row
from potager.engine.presenter import CardFace, Presenter, ScoreSheet
from potager.engine.steps import Step
from potager.records.shortening import Size, shortened, values_in

FORMAT = "potager-record"
VERSION = 3  # The newest. Each only adds keys, and a record has the lowest that holds it.

MAX_BYTES = 20_000_000  # Packed or unpacked.
MAX_VALUES = 3_000_000  # Millions of empty lists fit in few bytes, but not in memory.
MAX_STEPS = 20_000
MAX_EVENTS = 20_000
MAX_SHIFTS = 100_000
MAX_FACES = 5_000
MAX_ZONES = 7_000  # Each place in the Zone of Marvin's Gardens is one.
MAX_CARDS_IN_A_ZONE = 20_000  # A status of NABIS can name both decks.
MAX_TEXT = 10_000  # In one sentence, note or card.
LIMITS = Size(MAX_BYTES, MAX_VALUES, MAX_STEPS, MAX_EVENTS, MAX_SHIFTS)
_FOR_LATER = Size(4 * MAX_TEXT, MAX_TEXT)  # For a notice, and the name of the set.

MAX_NAME_LENGTH = 60
_Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]


class Record(Struct, kw_only=True):
    format: str
    version: int
    game: str
    options: Json
    names: list[_Name]  # The players', then those of the seats that the rules play.
    bots: list[_Name | None]  # One a player. None is a person.
    seed: int
    start: Json | None = None  # The snapshot that play began at, in place of the seed's deal.
    set_name: _Name | None = None
    notice: Annotated[str, Meta(max_length=MAX_TEXT)] = ""  # What a watcher should know of this record.
    sheet: ScoreSheet
    cards: list[Row]
    faces: list[CardFace]
    steps: Annotated[list[Step], Meta(min_length=1)]
    snapshot: Json


def record_of(
    kit: Kit,
    game: Game,
    presenter: Presenter,
    steps: list[Step],
    seed: int,
    names: list[str],
    bots: list[str | None],
    start: Json | None = None,
    sheet: ScoreSheet | None = None,
) -> Record:
    """`presenter` stands where the steps end. A table gives its own `sheet`, which says who resigned."""
    sheet = sheet or presenter.score_sheet()
    has_stand_ins = sheet.resigned or any(step.stand_in for step in steps)
    record = Record(
        format=FORMAT,
        version=3 if has_stand_ins else 1 if start is None else 2,
        game=kit.about.name,
        options=game._rule_options(),
        names=names,
        bots=bots,
        seed=seed,
        start=start,
        sheet=sheet,
        cards=kit.card_rows(game),
        faces=kit.cards(game),
        steps=[],
        snapshot=presenter.snapshot(),
    )
    rest = encoded(record)
    record.steps = shortened(steps, LIMITS.less(Size(len(rest), values_in(rest))).less(_FOR_LATER))
    return record


def encoded(record: Record) -> bytes:
    fields = msgspec.structs.asdict(record)
    if record.start is None:  # Version 1 has no such field.
        del fields["start"]
    if not record.sheet.resigned:  # Nor has version 2 this one.
        fields["sheet"] = msgspec.structs.asdict(record.sheet)
        del fields["sheet"]["resigned"]
    return msgspec.json.encode(fields) + b"\n"


def packed(record: Record) -> bytes:
    """With no time in it, so that the same game gives the same file."""
    return gzip.compress(encoded(record), 6, mtime=0)
