"""What the lab needs to know of a game. The defaults suit any game whose moves name its cards."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from potager.engine.chance import Chance
from potager.engine.decks import Counts
from potager.engine.game import Game, Json, State

if TYPE_CHECKING:
    from potager.engine.kit import Kit, Row


class Pool(Struct, omit_defaults=True):
    """Cards that can stand in for one another, so that each can be tried in another's place."""

    name: str
    cards: list[str]
    method: str  # How a seat comes by a card, as a sentence.
    peers: list[str] = []  # What to try the cards against, if not against each other.
    options: Json = {}
    copies: int = 1  # Of a card, for one seat. More give a clearer effect.
    at_once: int = 1  # How many different cards a seat is given in one game.
    rounds: int = 1  # A copy that isn't dealt falls due in one of the first so many rounds.
    is_against_nothing: bool = False  # The other seat goes without the peer that would take a card's place.


class Difficulty(Struct):
    """One setting of a game against its own automaton."""

    label: str
    options: Json


class Playtest:
    """One game, with the options that the designer chose and no others."""

    score_word: ClassVar[str] = "points"
    taken_word: ClassVar[str] = "taken"
    is_won_on_points: ClassVar[bool] = True
    endings: ClassVar[tuple[str, ...]] = ("The game ended",)
    stalls: ClassVar[tuple[str, ...]] = ()  # The endings that come of nobody getting anywhere.
    deck_numbers: ClassVar[tuple[str, ...]] = ()  # What `deck_with` can change.
    loop_rounds: ClassVar[int] = 25  # So many in a turn make a loop. A game with `means` needs fewer.
    plain_kinds: ClassVar[tuple[str, ...]] = ()  # Every winner takes these, so they are not worth naming.
    lays_cards_out: ClassVar[bool] = False  # Whether a trial brings its cards into the game for one seat.
    is_balanced: ClassVar[bool] = False  # Whether the built-in cards are known to be a fair yardstick.
    price_columns: ClassVar[tuple[str, ...]] = ("cost",)  # A higher number there only makes a card worse.
    # Ways to play a deck that a bot would not think of, each with what it does.
    styles: ClassVar[dict[str, str]] = {}
    search_games: ClassVar[int] = 20_000  # Five minutes of `potager lab decks`, with the built-in cards.

    def __init__(self, kit: "Kit", options: Json, game: Game) -> None:
        self.kit = kit
        self.options = options
        self.game = game
        self.seats = game.players + len(kit.automata(game))

    def with_options(self, more: Json) -> "Playtest":
        options = self.options | more
        return self.kit.playtest(options, self._load(options))

    def _load(self, options: Json) -> Game:
        return self.kit.load(options, self.kit.card_rows(self.game))

    def slowness(self) -> float:
        """Roughly how many times as long greedy takes over a game as it does with the built-in cards."""
        return 1.0

    def turn(self, state: State) -> int:
        """Whose turn it is."""
        return state.to_move

    def ending(self, state: State) -> str:
        """One of `endings`."""
        return self.endings[0]

    def offered(self, state: State) -> Iterable[str]:
        """The cards that could be taken, as a turn begins, if only they could be paid for."""
        return filter(None, (self.taken(state, move) for move in state._moves()))

    def taken(self, state: State, move: int) -> str | None:
        """The card that a legal move buys or plays."""
        found = self._names.search(state.move_text(move))
        return found[0] if found else None

    def pools(self) -> list[Pool]:
        """Each card that a seat can have is among the cards of one pool."""
        names = list(dict.fromkeys(card.name for card in self.kit.cards(self.game) if card.kind != "back"))
        return [
            Pool(
                "Cards",
                names,
                "A seat is made to take the card at its first chance, and its rival to leave it.",
            )
        ]

    def deal_in(self, state: State, seat: int, cards: list[str], chance: Chance) -> bool:
        """Put cards of one pool among a seat's, before the first move. False leaves them to `offer`."""
        return False

    def offer(self, state: State, card: str) -> int | None:
        """The move by which the seat to move pays for this card, if it can. It may first lay the card out."""
        return next((move for move in state._moves() if self.taken(state, move) == card), None)

    def withhold(self, state: State, seat: int, card: str) -> bool:
        """Take a card that `deal_in` placed out of the game, if it has reached the seat's hand."""
        return False

    def means(self, state: State, seat: int) -> tuple[int, ...]:
        """How much a seat has of each thing that repeating an ability could use up."""
        return ()

    def ladder(self) -> list[Difficulty]:
        return []

    def aliases(self) -> dict[str, str]:
        """Plain names for cells of the sheet, each of which is given as ROW.COLUMN."""
        return {}

    # The rest is for a game that `has_decks`.

    def decks(self) -> dict[str, Counts]:
        """The decks in play: the two that were chosen, or else all of the set's."""
        return {}

    def deck_option(self, name: str, cards: Counts) -> object:
        """A deck as the option `decks` lists one."""
        return {"name": name, "cards": cards}

    def stack_deck(self, state: State, seat: int, order: list[str]) -> None:
        """Before the first move, deal a seat's cards again in this order, the opening hand first."""
        raise NotImplementedError

    def styled_move(self, state: State, style: str, usual: Callable[[], int]) -> int:
        """The move in one of `styles`, from what the seat can see. `usual` asks its bot."""
        raise NotImplementedError

    def deck_number(self, cards: Counts, number: str) -> int:
        raise NotImplementedError

    def deck_with(self, cards: Counts, number: str, value: int, offset: float) -> Counts:
        """As like the deck as it can be. `offset`, from 0 to 1, settles which odd cards come or go."""
        raise NotImplementedError

    def rows_with_deck(self, name: str, cards: Counts) -> list["Row"]:
        """The set's rows, with one of its decks replaced, or one more."""
        raise NotImplementedError

    @cached_property
    def _names(self) -> re.Pattern[str]:
        names = sorted({card.name for card in self.kit.cards(self.game)}, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?!\w)")
