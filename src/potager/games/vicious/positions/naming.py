"""The names of cards and places in a position."""

from potager.engine.errors import quoted, suggestion
from potager.games.vicious.cards.card_types import ANY_VICTORY
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.model.fields import Context, FieldError


def board_of(context: Context) -> Board:
    assert isinstance(context.board, Board)
    return context.board


def card_named(name: str, kinds: int, board: Board) -> int:
    card = board.names.find(name) if name.strip() else None
    if card is None:
        near = suggestion(name, [each.name for each in board.options.set.of_kind(kinds)])
        raise FieldError(f"there is no card called {quoted(name)}.{near}")
    if not board.card(card).kind & kinds:
        raise FieldError(f"{name!r} can't be here.")
    return card


def cards_named(names: list[str], kinds: int, context: Context) -> list[int]:
    return [card_named(name, kinds, board_of(context)) for name in names]


def index_among(name: str, known: list[str]) -> int:
    if name not in known:
        raise FieldError(f"{quoted(name)} means nothing here.{suggestion(name, known)}")
    return known.index(name)


def place_name(board: Board, place: int) -> str | None:
    """Its path, but a Victory Card's says whose it was."""
    if place == p.NOWHERE:
        return None
    if p.is_victory_card(place):
        return f"{board.path(p.at(p.seat_of(place), p.VICTORY_ROW))}/{board.card(p.slot_of(place)).name}"
    return board.path(place)


def place_named(name: str | None, board: Board) -> int:
    if name is None:
        return p.NOWHERE
    for seat in range(board.seats):
        row = f"{board.path(p.at(seat, p.VICTORY_ROW))}/"
        if name.startswith(row):
            return p.at(seat, card_named(name.removeprefix(row), ANY_VICTORY, board))
    places = list(range(p.PLANT_DECK, p.PAST_EVENTS))
    places += [p.at(seat, slot) for seat in range(board.seats) for slot in range(p.HELPERS, CATEGORIES)]
    return places[index_among(name, [board.path(place) for place in places])]
