"""A board as JSON, whole or as one viewer knows it, and back again."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from potager.engine.chance import Chance, seeded
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json, checked_seat
from potager.engine.schemas import read_form
from potager.prototype.board import Board
from potager.sheets.limits import MAX_CARDS

if TYPE_CHECKING:
    from potager.prototype.game import Prototype

_Count = Annotated[int, Meta(ge=0, le=10**9)]
Counters = dict[str, list[Annotated[int, Meta(ge=-(10**15), le=10**15)]]]
Size = Annotated[int, Meta(ge=0, le=MAX_CARDS)]


class _Public(Struct, forbid_unknown_fields=True, kw_only=True):
    turn: int = 0
    turns_taken: _Count = 0
    is_over: bool = False
    counters: Counters = {}


class _Position(_Public):
    """Zones list their top card first. Cards that it doesn't name lie shuffled beneath the first zone's."""

    version: Literal[1] = 1
    zones: dict[str, list[str]] = {}
    chance: Annotated[str, Meta(pattern="^[0-9a-f]{1,16}$")] = "0"


class _View(_Public):
    seat: int | None
    zones: dict[str, list[str] | Size]  # Only the size of those that the seat can't see into.


def position(board: Board) -> Json:
    zones = {zone: cards[::-1] for zone, cards in board.zones.items()}
    return {"version": 1, **_public(board), "zones": zones, "chance": f"{board.chance.state:016x}"}


def view(game: "Prototype", board: Board, seat: int | None) -> Json:
    zones = {
        zone: cards[::-1] if seat in game.witnesses[zone] else len(cards)
        for zone, cards in board.zones.items()
    }
    return {"seat": seat, **_public(board), "zones": zones}


def read_position(game: "Prototype", given: object) -> Board:
    form = read_form(given, _Position, "The position")
    board, rest = _board(game, form, form.zones, "The position")
    board.chance = Chance(int(form.chance, 16))
    board.chance.shuffle(rest)
    next(iter(board.zones.values()))[:0] = rest
    return board


def read_view(game: "Prototype", given: object) -> tuple[int | None, Board]:
    """The viewer, and a board whose hidden cards have yet to be shuffled."""
    form = read_form(given, _View, "The view")
    seen = {zone: cards if isinstance(cards, list) else [] for zone, cards in form.zones.items()}
    board, rest = _board(game, form, seen, "The view")
    sizes = {zone: size for zone, size in form.zones.items() if isinstance(size, int)}
    if sum(sizes.values()) != len(rest):
        raise BadInput(f"The view hides {sum(sizes.values())} cards, and the set has {len(rest)} left.")
    for zone, size in sizes.items():
        board.zones[zone] = [rest.pop() for _ in range(size)]
    return checked_seat(form.seat, game.players), board


def redeal(game: "Prototype", board: Board, seat: int | None, seed: int) -> None:
    """The result depends on the view and the seed alone."""
    hidden = [cards for zone, cards in board.zones.items() if seat not in game.witnesses[zone]]
    unseen = sorted(card for cards in hidden for card in cards)
    board.chance = seeded(seed)
    board.chance.shuffle(unseen)
    for cards in hidden:
        cards[:] = [unseen.pop() for _ in cards]


def _public(board: Board) -> Json:
    counters = {name: numbers.copy() for name, numbers in board.counters.items()}
    return {
        "turn": board.turn,
        "turns_taken": board.turns_taken,
        "is_over": board.is_over,
        "counters": counters,
    }


def _board(
    game: "Prototype", form: _Public, zones: dict[str, list[str]], what: str
) -> tuple[Board, list[str]]:
    """With the cards of the set that are left over."""
    board, left = game.bare_board(0), Counter(game.cards.copies)
    if not 0 <= form.turn < game.players:
        raise BadInput(f"{what}, at turn: there is no seat {quoted(form.turn)} among {game.players}.")
    board.turn, board.turns_taken, board.is_over = form.turn, form.turns_taken, form.is_over
    for name, numbers in form.counters.items():
        if name not in board.counters:
            raise BadInput(f"{what}: there is no counter {quoted(name)}.{suggestion(name, board.counters)}")
        if len(numbers) != game.players:
            raise BadInput(f"{what}, at counters.{name}: expected {game.players} numbers, one a seat.")
        board.counters[name] = list(numbers)
    for zone, cards in zones.items():
        if zone not in board.zones:
            raise BadInput(f"{what}: there is no zone {quoted(zone)}.{suggestion(zone, board.zones)}")
        for card in cards:
            if card not in left:
                raise BadInput(
                    f"{what}, at zones.{zone}: there is no card {quoted(card)}.{suggestion(card, left)}"
                )
            if not left[card]:
                raise BadInput(f"{what}, at zones.{zone}: the set has no more copies of {quoted(card)}.")
            left[card] -= 1
        board.zones[zone] = cards[::-1]
    return board, list(left.elements())
