"""A game as the rest of Potager knows it. Its folder's `kit.py` has one, called `KIT`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from potager.engine.decks import DeckBuilder
from potager.engine.encoding import Encoding
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State
from potager.engine.playtest import Playtest
from potager.engine.presenter import CardFace, Presenter, ScoreSheet, Status

# A card or a setting, by column. A column that is missing counts as empty.
Row = dict[str, str]


class FieldChoice(Struct):
    value: int | str | None
    label: str
    help: str = ""
    players: list[int] | None = None  # The player counts it is for; None is all.


class Field(Struct):
    """One option on the new-game form."""

    key: str
    section: str
    label: str
    control: Literal["flag", "one", "many", "seat"]
    default: bool | int | str | None = None
    help: str = ""
    choices: list[FieldChoice] = []
    players: list[int] | None = None
    all_at_once: bool = False  # Whether choosing every one of many makes sense.


class Stop(Struct):
    """A kind of window, at which a player can ask to be stopped."""

    key: str
    label: str
    own_turn: bool


class About(Struct):
    name: str
    title: str
    blurb: str
    credit: str  # Empty for a designer's own game, whose cards stand in for no publisher's.
    least_players: int
    most_players: int
    fields: list[Field]
    open_hands: bool = False  # Nothing is one player's secret, so a shared screen needs no handing over.
    notice: str = ""  # Shown where the game is chosen.
    stops: list[Stop] = []
    has_decks: bool = False  # Each seat brings one, in the option `decks`.
    rules: list[str] = []  # In paragraphs, for a game that has no page in docs/.


class CellNote(Struct):
    """Something said of one cell among a set's rows. Without an index, it is about the set as a whole."""

    index: int | None
    column: str
    text: str


class CheckedRows(Struct):
    """A set's rows in their standard spelling. It can be played if there are no faults."""

    rows: list[Row]
    faults: list[CellNote] = []
    notices: list[CellNote] = []


class Pile(Struct):
    """Cards that lie together on a real table, each with its number of copies."""

    name: str
    cards: list[tuple[CardFace, int]]


class Expansion(Struct):
    """Cards of our own, which a table can add to the built-in set."""

    name: str
    blurb: str
    sheet: Path
    decks: tuple[str, ...] = ()  # The seats play these, unless they are given others.


class Kit(ABC):
    about: About
    status_type: type[Status]
    columns: tuple[str, ...]  # Those of its card sheet, in the order in which they are exported.
    is_published = False  # The built-in set is one that is for sale, so it is not printed.
    lesson: Path | None = None  # Its tutorial, for `read_lesson`.
    expansion: Expansion | None = None
    # What a card needs beside its effect, by its kind. That of "" serves the other kinds.
    example_cells: Mapping[str, Row] = {}

    @abstractmethod
    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        """The game with these options, and the built-in cards unless others are given. It opens no file."""

    def load_with_files(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        """As `load`, for a caller on this machine, whose options may name files."""
        return self.load(options, card_rows)

    @abstractmethod
    def check_rows(self, card_rows: list[Row]) -> CheckedRows: ...

    def suits_additions(self, card_rows: list[Row]) -> bool:
        """Whether rows that could be played as a whole set were more likely meant to add to ours."""
        return False

    def example_rows(self) -> list[Row]:
        """A card, less its name, for each example of its effect language."""
        return []

    def deck_builder(self, card_rows: list[Row] | None = None) -> DeckBuilder:
        """For a game that `has_decks`, with the built-in cards unless others are given."""
        raise BadInput(f"{self.about.title} has no decks to build.")

    @abstractmethod
    def card_rows(self, game: Game) -> list[Row]: ...

    @abstractmethod
    def cards(self, game: Game) -> list[CardFace]:
        """Every face that a scene or an event can name."""

    def piles(self, card_rows: list[Row], players: int | None) -> list[Pile]:
        """The set as cards to print, for so many players or for any number."""
        faces = {card.name: card for card in self.cards(self.load({}, card_rows))}
        cards = [
            (faces[row["name"]], int(row.get("count") or 1)) for row in card_rows if row["name"] in faces
        ]
        return [Pile(self.about.title, cards)]

    def automata(self, game: Game) -> list[str]:
        """The names of the seats after the players', which the rules play."""
        return []

    def teams(self, game: Game) -> list[list[int]]:
        """The seats of each team, if it is played in teams."""
        return []

    def encoding(self, game: Game) -> Encoding:
        """Its numbered actions and observation arrays, for `potager.envs`."""
        raise BadInput(f"{self.about.title} has no encoding, so it can't be a PettingZoo or OpenSpiel game.")

    def playtest(self, options: Json, game: Game) -> Playtest:
        """The game as the lab meets it. `options` are those that it was loaded with."""
        return Playtest(self, options, game)

    def count_up(self, game: Game, position: object) -> tuple[ScoreSheet, list[str]]:
        """For a score pad: the final score of a real table, and what in it the card set can't account for."""
        raise BadInput(f"{self.about.title} has no score pad.")

    def final_score(self, game: Game, position: object) -> ScoreSheet:
        """The score and the winners if the game ended at this position. No rule plays on from it first."""
        return self.presenter(game.from_position(position)).score_sheet()

    def options_for(self, position: object) -> Json:
        """The options that a position states or implies, for someone who gives none."""
        return {}

    @abstractmethod
    def presenter(self, state: State) -> Presenter: ...

    def restore(self, game: Game, snapshot: Json) -> Presenter:
        return self.presenter(game.from_position(snapshot["position"]))
