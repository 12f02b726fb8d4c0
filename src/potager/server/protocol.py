"""The messages about tables, from which the page's types are made. See docs/reference/protocol.md."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from potager.bots.hints import HintStep
from potager.engine.decks import ListedDeck
from potager.engine.events import CardName, Shift
from potager.engine.kit import About, Stop
from potager.engine.passing import Passing, When
from potager.engine.presenter import CardFace, Prompt, Scene, ScoreSheet

_Text = Annotated[str, Meta(max_length=200)]
_SeatNumber = Annotated[int, Meta(ge=0, le=99)]
# Why a bot is playing for a person. Who has timed out gets the seat back by coming back.
Absence = Literal["resigned", "timed_out"]


# Sets and decks that were stored before there were players are nobody's.
Owner = Literal["you", "other", "nobody"]


class SetSummary(Struct):
    id: str
    game: str
    name: str
    file_name: str
    updated: float
    owner: Owner = "you"
    blurb: str = ""  # Only an expansion has one.


class Lobby(Struct):
    games: list[About]
    bots: list[str]
    levels: dict[str, str]  # The bots to offer people, weakest first, with a few words on each.
    usual_level: str
    most_file_bytes: int
    most_record_bytes: int
    # Where others can reach this server, if the caller's own address for it would not do.
    public_url: str | None
    is_private: bool  # It listens to this computer alone.
    tutorials: list[str] = []  # The games that have one.
    expansions: list[SetSummary] = []  # Each is a game's built-in set with its expansion.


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
    invited: list[_SeatNumber] = []  # The seats that are left for friends, who take them in a waiting room.
    guarded: bool = False  # It changes nothing: every table has a token.
    timer: Annotated[int, Meta(ge=5, le=30 * 24 * 60 * 60)] | None = None  # Seconds for a turn.
    hints: bool = False  # Whether friends may ask for them. At one screen they are always allowed.


class TableSummary(Struct):
    id: str
    game: str
    names: list[str]
    scores: list[int]
    over: bool
    updated: float
    set_name: str | None  # None is the built-in set.
    held: list[int]  # The seats of the token that was given.
    waiting: bool = False
    to_move: int | None = None  # The person whose answer the table waits for.
    winners: list[int] = []
    away: dict[int, Absence] = {}
    rematch: str | None = None  # The table at which these friends meet next, with the same tokens.
    replay: str | None = None  # Once it is over, an id that opens its record and nothing else.


class Created(TableSummary):
    token: str = ""  # It holds the seats that are neither a bot's nor invited. It is given only once.


class MyTables(Struct, forbid_unknown_fields=True):
    tokens: Annotated[dict[_Text, _Text | None], Meta(max_length=200)]  # By table.


class Move(Struct, tag="move", forbid_unknown_fields=True):
    """Text moves that are made together or not at all. `revision` is the state they answer."""

    revision: int
    moves: Annotated[list[_Text], Meta(min_length=1)]
    touched: _Text | None = None


class Undo(Struct, tag="undo", forbid_unknown_fields=True):
    revision: int


class Look(Struct, tag="look", forbid_unknown_fields=True):
    """On a shared screen, the person to move takes it and is shown their hand."""

    seat: int


class Draft(Struct, tag="draft", forbid_unknown_fields=True):
    """Asks for the prompt of a choice that is being put together. Nothing is played or stored."""

    revision: int
    draft: str


class AskHint(Struct, tag="hint", forbid_unknown_fields=True):
    revision: int


class SetStops(Struct, tag="stops", forbid_unknown_fields=True):
    """Changes these stops of the client's seat, and leaves its others."""

    stops: dict[_Text, When]


class PassUntil(Struct, tag="until", forbid_unknown_fields=True):
    """Passes this window, and those that follow until the seat's turn."""

    revision: int


class StopPassing(Struct, tag="stop_passing", forbid_unknown_fields=True):
    pass


class Ready(Struct, tag="ready", forbid_unknown_fields=True):
    """The client has caught up with this update and shows its countdown, so the time may start to run."""

    revision: int
    seat: int | None


class Hold(Struct, tag="hold", forbid_unknown_fields=True):
    """Stops a countdown. The window is then a decision like any other."""

    revision: int


class Sit(Struct, tag="sit", forbid_unknown_fields=True):
    """Takes a free seat in a waiting room, or renames one's own. Without `seat`, the first that will do."""

    name: _Text
    seat: _SeatNumber | None = None
    stops: dict[_Text, When] = {}


class Stand(Struct, tag="stand", forbid_unknown_fields=True):
    """Frees one's own seat or, for the host, any."""

    seat: _SeatNumber


class SeatBot(Struct, tag="seat_bot", forbid_unknown_fields=True):
    seat: _SeatNumber
    name: _Text
    bot: _Text


class Swap(Struct, tag="swap", forbid_unknown_fields=True):
    seats: Annotated[list[_SeatNumber], Meta(min_length=2, max_length=2)]


class ChooseDeck(Struct, tag="deck", forbid_unknown_fields=True):
    seat: _SeatNumber
    deck: str | dict[str, Any]


class AllowHints(Struct, tag="allow_hints", forbid_unknown_fields=True):
    allowed: bool


class Start(Struct, tag="start", forbid_unknown_fields=True):
    drop_free: bool = False  # The host deals for those who have come, and the free seats go.


class Say(Struct, tag="say", forbid_unknown_fields=True):
    text: str
    team: bool = False


class Resign(Struct, tag="resign", forbid_unknown_fields=True):
    seat: _SeatNumber


class Resume(Struct, tag="resume", forbid_unknown_fields=True):
    """Takes a seat back from the bot."""

    seat: _SeatNumber


class Replace(Struct, tag="replace", forbid_unknown_fields=True):
    """The host has a bot play for someone who is not connected, until they are."""

    seat: _SeatNumber


class Rematch(Struct, tag="rematch", forbid_unknown_fields=True):
    bot: _Text | None = None  # For every bot's seat, in place of the one that had it.


class RenewToken(Struct, tag="renew_token", forbid_unknown_fields=True):
    """Gives this client a new token, and signs out every other token and player that held its seats."""


class AddToken(Struct, tag="add_token", forbid_unknown_fields=True):
    """Asks for one more token for this client's seats, as for another device."""


class Ping(Struct, tag="ping", forbid_unknown_fields=True):
    pass


Request = (
    (Move | Undo | Look | Draft | AskHint | SetStops | PassUntil | StopPassing | Ready | Hold)
    | (Sit | Stand | SeatBot | Swap | ChooseDeck | AllowHints | Start)
    | (Say | Resign | Resume | Replace | Rematch | RenewToken | AddToken | Ping)
)


class Line(Struct):
    """A sentence of the log."""

    actor: int
    words: list[str | CardName]
    opens_turn: bool
    continues: bool
    at_you: bool  # Someone else did this to the reader.


class UpdateEvent(Struct):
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
    cards: list[CardFace]
    set_name: str | None  # None is the built-in set.
    stops: list[Stop]
    held: list[int]  # The seats that this client plays.
    is_host: bool
    is_guarded: bool  # Its seats are held by tokens.
    is_online: bool  # Its people are at more than one screen.
    teams: list[list[int]]
    timer: int | None
    hints: bool


class Update(Struct, tag="update"):
    """Show the beats, and then the table stands as described here."""

    revision: int
    seat: int | None  # Whose eyes this is for.
    beats: list[UpdateEvent]
    log: list[Line] | None  # When given, it replaces the log.
    scene: Scene
    to_move: int | None
    prompt: Prompt | None
    mid_action: bool
    can_undo: bool
    undo_stop: str  # Why not.
    sheet: ScoreSheet
    verdict: str
    countdown: float | None  # In a window between people, the seconds in which `to_move` may step in.
    seconds_left: float | None  # On the turn timer.
    can_pass_until: bool
    passing: Passing | None  # The settings of `seat`.


class Drafted(Struct, tag="drafted"):
    """The answer to a draft, for the client that sent it."""

    revision: int
    prompt: Prompt


class Hinted(Struct, tag="hinted"):
    """What Expert would do, for the client that asked."""

    revision: int
    steps: list[HintStep]
    chance: float  # Of winning.
    why: str


class Settings(Struct, tag="settings"):
    """The settings of the client's seat have changed."""

    passing: Passing


class Place(Struct):
    """A seat in a waiting room. With no name, it is free."""

    name: str | None
    bot: str | None
    deck: str | None


class Waiting(Struct, tag="waiting"):
    """The waiting room as it stands. A welcome follows when the cards are dealt."""

    game: str
    title: str
    options: dict[str, Any]
    set_name: str | None
    timer: int | None
    hints: bool
    seats: list[Place]
    teams: list[list[int]]
    decks: list[ListedDeck]  # Those of the table's card set.
    held: list[int]
    is_host: bool


class Seated(Struct, tag="seated"):
    """The token that holds this client's seats from now on. It is given only once."""

    token: str


class TokenAdded(Struct, tag="token_added"):
    token: str


class Attendance(Struct, tag="company"):
    present: list[int]
    watching: int
    away: dict[int, Absence] = {}
    is_paused: bool = False  # Every person is away, and the bots wait for one to come back.
    rematch: str | None = None  # The id of the next table, at which the same tokens hold the same seats.


class ChatMessage(Struct):
    seat: int  # Where its speaker sits now, or −1 if they have left.
    name: str
    text: str
    team: list[int] | None  # The seats that hear it. None is everyone.
    time: int


class Chat(Struct, tag="chat"):
    remarks: list[ChatMessage]
    is_whole: bool  # They replace what was said before, and don't add to it.


class Moved(Struct, tag="moved"):
    """The answer to a rematch."""

    table: str
    token: str | None = None  # For the new table, if the old one had none.


class Pong(Struct, tag="pong"):
    pass


class Refusal(Struct, tag="refusal"):
    """Nothing changed. If `final`, the socket closes, and opening it again is no use."""

    message: str
    code: Literal["refused", "stale", "not_understood", "too_fast", "unsaved", "broken"] = "refused"
    final: bool = False


Reply = (Welcome | Update | Drafted | Hinted | Settings | Waiting) | (
    Seated | TokenAdded | Attendance | Chat | Moved | Pong | Refusal
)
