"""A game as people see it. The server and the terminal know a game through these types alone.

A *zone* is a place for cards, such as `plot/0/fruit`. A *thing* is what a player can touch: a zone,
`zone:group` for one kind of card in it, or `button:Label`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import UNSET, Struct, UnsetType

from potager.engine.events import Event, Mention, Words, bot_of, listed
from potager.engine.game import Json, State

# The names of the cards in each zone, top card last.
Zones = dict[str, list[str]]


class CardFace(Struct):
    """A card's face."""

    name: str
    group: str  # Cards of one group are interchangeable.
    kind: str  # Chooses the picture and the frame.
    type_line: str
    text: str
    cost: list[str] = []
    stand_in: str = ""  # What on this card is ours and not the publisher's.
    figures: dict[str, int] = {}  # The numbers printed on it.
    colors: list[str] = []
    reminders: list[str] | UnsetType = UNSET  # What its keywords mean, a line each. A record may lack them.


class Place(NamedTuple):
    """A zone as a hint or a review speaks of it. Zones that give the same place count as one."""

    owner: int | None
    name: str  # As in "Bo’s hand", or with no owner "the Compost".
    is_deck: bool = False  # Which card comes from it is a matter of chance.
    is_loss: bool = False  # A card that goes there is lost.


class Status(Struct):
    """A game's own public facts. Records hold them, so a field that is added later needs a default.

    Its methods say what a board relies on, so that a record can be checked without a rule.
    """

    turn: int | None  # None once the game is over.
    needed_kinds: ClassVar[tuple[str, ...]] = ()  # The board looks for a face of each.

    def seat_count(self) -> int:
        raise NotImplementedError

    def cards(self) -> list[str | None]:
        """The faces that it takes to draw this."""
        raise NotImplementedError

    def fault(self) -> str:
        """Anything else that would keep it from being drawn."""
        return ""

    def figures(self, seat: int) -> dict[str, int]:
        """What a hint or a review may say that the seat gains or loses, such as "points"."""
        return {}

    def unspent(self, seat: int) -> dict[str, int]:
        """What the seat would waste if its turn ended now."""
        return {}

    def place(self, zone: str) -> Place:
        kind, _, rest = zone.replace("_", " ").partition("/")
        seat = rest.partition("/")[0]
        is_deck = kind.endswith("deck")
        return Place(int(seat), kind, is_deck) if seat.isdigit() else Place(None, f"the {kind}", is_deck)


class Scene(Struct):
    """The cards that one seat can see, top card last, and the game's own public facts."""

    zones: Zones
    status: Any


class Choice(Struct):
    """Legal moves that are made together, by touching `picks`."""

    moves: list[str]
    label: str
    picks: list[str]
    then: str = ""  # What to ask once the first pick is made.
    draft: str | None = None  # In place of moves: ask `Presenter.prompt` again, with this draft.


class Prompt(Struct):
    ask: str
    choices: list[Choice]
    # Picks are gathered in any order and then confirmed, and the first choice is the one proposed.
    gather: bool = False
    reasons: dict[str, str] = {}  # Why a thing can't be picked.
    focus: str = ""  # The thing that the question is about.
    # A draft is a choice of many parts, such as an attack, that is put together before any move is made.
    draft: str = ""
    preview: Any = None  # The status to show while the draft is open.
    # A page may make the first choice unasked: it reveals nothing, and the action can still be cancelled.
    routine: bool = False


class Window(Struct):
    """A chance to step in, which a player's settings may pass for them."""

    stop: str  # The key of one of the game's stops.
    passing: str  # The move that lets it go by.
    can_act: bool  # A secret of the seat to move.


class ScoreRow(Struct):
    label: str
    points: list[int | None]  # None where the row does not apply to a seat.


class ScoreSheet(Struct):
    rows: list[ScoreRow]
    totals: list[int]
    teams: list[list[int]]
    team_totals: list[int]
    winners: list[int]  # Empty until the game is over.
    notes: list[str]
    is_drawn: bool = False
    resigned: list[int] = []  # Where such a seat wins, the win is that of the bot that played on.


class TextScene(Struct):
    """The table in plain text: lines above a grid, and lines below."""

    above: list[str]
    grid: list[list[str]]
    below: list[str]


class Presenter(ABC):
    """A state, with what it takes to show it."""

    state: State

    @property
    def mid_action(self) -> bool:
        """Whether something is half done. Undo goes back to where this is false."""
        return False

    def end_line(self) -> None:  # noqa: B027
        """Someone else is to play this seat, so the next event must not continue the last one's sentence."""

    @abstractmethod
    def opening(self) -> list[Event]:
        """The events that start a game's log."""

    @abstractmethod
    def play(self, move: int, touched: str | None = None) -> list[Event]:
        """Make a move. `touched` names the card to use when several would do."""

    @abstractmethod
    def status(self) -> Any:
        """The game's own public facts."""

    @abstractmethod
    def zones(self) -> Zones:
        """Those that everyone sees alike."""

    def own_zones(self, seat: int | None) -> Zones:
        """Those that differ from one viewer to the next. None is a spectator."""
        return {}

    def scene(self, seat: int | None) -> Scene:
        return Scene(self.zones() | self.own_zones(seat), self.status())

    @abstractmethod
    def prompt(self, names: Sequence[str], draft: str = "") -> Prompt:
        """The question for the seat to move. Every legal move is in some choice, of some draft.

        A draft that makes no sense now counts as none.
        """

    def drafted(self, moves: Sequence[str]) -> Choice | None:
        """If these legal moves are the start of a draft, a choice that opens it and says all that they do."""
        return None

    def window(self) -> Window | None:
        """The decision in hand, if it is a window."""
        return None

    @abstractmethod
    def score_sheet(self) -> ScoreSheet: ...

    @abstractmethod
    def text_scene(self, seat: int | None, names: Sequence[str]) -> TextScene: ...

    def snapshot(self) -> Json:
        """All that `Kit.restore` needs."""
        return {"position": self.state.position()}


def button(label: str) -> str:
    return f"button:{label}"


def option(words: str) -> str:
    """An answer that is too long for a button, or one of too many. It is listed in the tray."""
    return f"option:{words}"


def verdict(sheet: ScoreSheet) -> Words:
    """Who won, as a sentence."""
    resigned = listed([[Mention(seat)] for seat in sheet.winners if seat in sheet.resigned])
    if sheet.is_drawn:
        return [*resigned, " resigned, and the game is a draw."] if resigned else ["The game is a draw."]
    winners = listed([bot_of(seat) if seat in sheet.resigned else [Mention(seat)] for seat in sheet.winners])
    if resigned:
        winners = [*resigned, " resigned, and ", *winners]
    shared = len(sheet.winners) > (len(sheet.teams[0]) if sheet.teams else 1)
    return [*winners, " shared the win." if shared else " won."]
