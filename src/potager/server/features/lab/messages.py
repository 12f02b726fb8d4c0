"""What the Lab page and the server say to each other. A `LabStudy` is also what is stored."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from potager.server.features.decks.messages import CardCounts

_Name = Annotated[str, Meta(min_length=1, max_length=1200, pattern=r"^[^\x00-\x1f]*\Z")]
_Whole = Annotated[int, Meta(ge=0, le=100_000)]


class Span(Struct, forbid_unknown_fields=True):
    """The values that a number takes."""

    number: _Name
    low: _Whole
    high: _Whole
    step: Annotated[int, Meta(ge=1, le=100_000)] = 1


class Target(Struct, forbid_unknown_fields=True):
    measure: _Name
    low: Annotated[float, Meta(ge=-100_000, le=100_000)]
    high: Annotated[float, Meta(ge=-100_000, le=100_000)]


class Played(Struct, tag_field="tool", forbid_unknown_fields=True, kw_only=True):
    games: int
    bot: Literal["random", "easy", "greedy", "search"] = "greedy"
    seed: Annotated[int, Meta(ge=0, lt=2**53)] = 0


class ReportPlan(Played, tag="report"):
    only: Literal["cards", "seats"] | None = None


class ComparePlan(Played, tag="compare"):
    new_options: dict[str, Any] = {}


class SweepPlan(Played, tag="sweep"):
    span: Span


class TunePlan(Played, tag="tune"):
    spans: list[Span]
    targets: list[Target]


class DecksPlan(Played, tag="decks"):
    pass


class DeckTestPlan(Played, tag="test"):
    deck: _Name  # One of the set's, or of the study's own.


class SuggestPlan(DeckTestPlan, tag="suggest"):
    pass


class PrintPlan(Struct, tag_field="tool", tag="print", forbid_unknown_fields=True):
    paper: Literal["a4", "letter"] = "a4"
    bleed: Annotated[float, Meta(ge=0, le=5)] = 0
    ink_saving: bool = False
    backs: Literal["none", "long", "short"] = "none"
    one_each: bool = False
    decks: list[_Name] = []
    font: Annotated[str, Meta(max_length=100)] = ""
    tabletop: bool = False
    pictures_url: Annotated[str, Meta(max_length=500)] = ""  # Without one, this server has the pictures.


Plan = ReportPlan | ComparePlan | SweepPlan | TunePlan | DecksPlan | DeckTestPlan | SuggestPlan | PrintPlan


class NamedDeck(Struct, forbid_unknown_fields=True):
    """A copy of a player's deck. It joins the set's decks, or is printed."""

    name: _Name
    cards: CardCounts


class Subject(Struct, forbid_unknown_fields=True, kw_only=True):
    """A sheet is `built-in`, `set/ID`, or as a study had it: `study/ID/cards` or `study/ID/other`."""

    game: str
    cards: str = "built-in"
    options: dict[str, Any] = {}
    decks: list[NamedDeck] = []


class StudyRequest(Subject):
    plan: Plan
    other: str | None = None  # The new side of a comparison, or the sheet whose cards are printed already.


class StudiedSheet(Struct):
    name: str
    is_built_in: bool


class LabProgress(Struct):
    stage: str = ""
    done: int = 0
    total: int = 0
    fraction: float = 0
    seconds_left: float | None = None


class LabFinding(Struct):
    level: str


class PrintWarning(Struct):
    text: str


class LabOutcome(Struct):
    """What the page needs of a command's JSON."""

    games: int
    findings: list[LabFinding]
    too_strong: list[str] = []
    too_weak: list[str] = []


class PrintOutcome(Struct):
    pages: int
    cards: int
    copies: dict[str, int]
    warnings: list[PrintWarning] = []
    notes: list[str] = []


Download = Literal["html", "json", "csv", "xlsx", "pdf", "zip"]


class LabStudy(Struct):
    version: int
    id: str
    created: float
    game: str
    options: dict[str, Any]
    plan: Plan
    cards: StudiedSheet
    other: StudiedSheet | None
    site: str  # Where the server was reached, for the addresses of Tabletop Simulator's pictures.
    state: Literal["waiting", "running", "stopping", "stopped", "failed", "done"] = "waiting"
    progress: LabProgress | None = None
    problem: str = ""
    outcome: LabOutcome | None = None
    printed: PrintOutcome | None = None
    downloads: list[Download] = []
    decks: list[NamedDeck] = []


class StudyView(Struct):
    study: LabStudy
    ahead: int  # In its queue.
    is_host: bool


class LabOverview(Struct):
    """Anyone but the host is told of no study."""

    is_host: bool
    studies: list[LabStudy]
    unreadable: int
    most_games: int
    most_values: int
    most_tuned: int
    most_decks: int
    search_games: dict[str, int]  # What a search for decks usually plays, by game.


class LabNumber(Struct):
    name: str
    value: Any  # An option's may be no number.


class LabMeasure(Struct):
    name: str
    unit: str
    about: str


class LabMenus(Struct):
    numbers: list[LabNumber]
    measures: list[LabMeasure]
