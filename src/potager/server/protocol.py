"""What the page and the server say to each other. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from potager.engine.decks import ListedDeck
from potager.engine.events import CardName, Shift
from potager.engine.kit import About, Stop
from potager.engine.passing import Passing, When
from potager.engine.stage import Card, Prompt, Scene, ScoreSheet

MOST_MESSAGE_BYTES = 16_384
MOST_SOCKET_BYTES = 65_536  # An attack names each of its cards.
MOST_NAME_LENGTH = 24
MOST_SET_NAME_LENGTH = 60

_Text = Annotated[str, Meta(max_length=200)]


class Lobby(Struct):
    games: list[About]
    bots: list[str]
    most_file_bytes: int


class Seat(Struct, forbid_unknown_fields=True):
    name: str
    bot: str | None = None  # None is a person.


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[Seat]
    options: dict[str, Any] = {}
    seed: int | None = None
    # The cards are the built-in ones, unless one of these gives the id of a kept set or of a table.
    card_set: str | None = None
    cards_of_table: str | None = None
    stops: dict[str, When] = {}  # What each person starts with.


class TableSummary(Struct):
    id: str
    game: str
    names: list[str]
    scores: list[int]
    over: bool
    updated: float
    set_name: str | None  # None is the built-in set.


class SetSummary(Struct):
    id: str
    game: str
    name: str
    file_name: str
    updated: float


class Upload(Struct, forbid_unknown_fields=True):
    """The query that comes with a sheet. Without `use`, the reader decides."""

    game: str
    file_name: Annotated[str, Meta(max_length=255)]
    use: Literal["whole", "extra"] | None = None
    name: str = ""  # To keep it under.


class Rename(Struct, forbid_unknown_fields=True):
    name: str


class Cell(Struct):
    column: str
    text: str
    was: str | None  # What the built-in set has here, if that differs.


class Exhibit(Struct):
    """A row of a set, beside the built-in row of the same name. A setting has no face."""

    name: str
    face: Card | None
    copies: int
    cells: list[Cell]
    change: Literal["new", "changed"] | None


class Gallery(Struct):
    cards: list[Exhibit]
    settings: list[Exhibit]
    left_out: list[str]  # Built-in cards of which the set has no copy.
    decks: list[ListedDeck] = []


class SheetRemark(Struct):
    row: int | None
    column: str
    cause: str


class Preview(Struct):
    """What came of reading a sheet. There is a gallery if there are no faults."""

    use: Literal["whole", "extra"]
    faults: list[SheetRemark]
    notices: list[SheetRemark]
    gallery: Gallery | None


class Move(Struct, tag="move", forbid_unknown_fields=True):
    """Text moves that are made together or not at all. `revision` is the state they answer."""

    revision: int
    moves: Annotated[list[_Text], Meta(min_length=1, max_length=512)]
    touched: _Text | None = None


class Undo(Struct, tag="undo", forbid_unknown_fields=True):
    revision: int


class Look(Struct, tag="look", forbid_unknown_fields=True):
    """On a shared screen, the person to move takes it and is shown their hand."""

    seat: int


class Draft(Struct, tag="draft", forbid_unknown_fields=True):
    """Asks for the prompt of a choice that is being put together. Nothing is played or stored."""

    revision: int
    draft: Annotated[str, Meta(max_length=8192)]


class SetStops(Struct, tag="stops", forbid_unknown_fields=True):
    """Changes these stops of the screen's seat, and leaves its others."""

    stops: dict[_Text, When]


class PassUntil(Struct, tag="until", forbid_unknown_fields=True):
    """Passes this window, and those that follow until the seat's turn."""

    revision: int


class StopPassing(Struct, tag="stop_passing", forbid_unknown_fields=True):
    pass


class Ready(Struct, tag="ready", forbid_unknown_fields=True):
    """The screen has caught up with this update and shows its countdown, so the time may start to run."""

    revision: int
    seat: int | None


class Hold(Struct, tag="hold", forbid_unknown_fields=True):
    """Stops a countdown. The window is then a decision like any other."""

    revision: int


Request = Move | Undo | Look | Draft | SetStops | PassUntil | StopPassing | Ready | Hold


class Line(Struct):
    """A sentence of the log."""

    actor: int
    words: list[str | CardName]
    opens_turn: bool
    continues: bool
    at_you: bool  # Someone else did this to the reader.


class Beat(Struct):
    """One event, to be shown at a pace that people can follow."""

    line: Line
    shifts: list[Shift]
    status: Any


class Welcome(Struct, tag="welcome"):
    game: str
    title: str
    seats: list[Seat]
    names: list[str]  # The seats' names, then those of the seats that the rules play.
    options: dict[str, Any]
    cards: list[Card]
    set_name: str | None  # None is the built-in set.
    stops: list[Stop]


class Update(Struct, tag="update"):
    """Show the beats, and then the table stands as described here."""

    revision: int
    seat: int | None  # Whose eyes this is for.
    beats: list[Beat]
    log: list[Line] | None  # When given, it replaces the log.
    scene: Scene
    to_move: int | None
    prompt: Prompt | None
    mid_action: bool
    can_undo: bool
    sheet: ScoreSheet
    verdict: str
    countdown: float | None  # In a window between people, the seconds in which `to_move` may step in.
    can_pass_until: bool
    passing: Passing | None  # The settings of `seat`.


class Drafted(Struct, tag="drafted"):
    """The answer to a draft, for the screen that sent it."""

    revision: int
    prompt: Prompt


class Settings(Struct, tag="settings"):
    """The settings of the screen's seat have changed."""

    passing: Passing


class Refusal(Struct, tag="refusal"):
    """Nothing changed. If `final`, the table can't be opened and the socket closes."""

    message: str
    final: bool = False


Reply = Welcome | Update | Drafted | Settings | Refusal
