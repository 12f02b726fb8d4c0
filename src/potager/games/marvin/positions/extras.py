"""The fields that only an extended set has a use for. Each is written only when it is not at its default."""

from collections import Counter
from typing import Any, Final

from potager.engine.errors import quoted, suggestion
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions import frames
from potager.games.marvin.positions.common import MAX_IN_A_PILE, When, board_of
from potager.games.marvin.rules import board as b
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.health import MAX_TRACED
from potager.games.marvin.rules.player import Player
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.watchers import MAX_SET_OFF
from potager.model.fields import (
    MAX_NUMBER,
    REQUIRED,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    flag,
    list_of,
    number,
    subscript,
    whole_number,
)
from potager.model.nesting import Items


def _deeds(key: str, attribute: str) -> Field:
    """Each as "bought Sheers"."""

    def write(owner: object, context: Context) -> list[str]:
        return [
            f"{p.DEEDS[each & 7]} {context.board.card(each >> 3).name}" for each in getattr(owner, attribute)
        ]

    def read(owner: object, deeds: list[str], context: Context) -> None:
        found = []
        for what, _, name in [each.partition(" ") for each in deeds]:
            if what not in p.DEEDS:
                raise FieldError(
                    f"{quoted(what)} is not a thing done with a card.{suggestion(what, p.DEEDS)}"
                )
            found.append(p.deed(p.DEEDS.index(what), context.card(name)))
        setattr(owner, attribute, found)

    return Computed(key, list_of(str, 10 * MAX_IN_A_PILE), [], write, read, attribute)


def _sparse(key: str, least: int = 0, most: int = MAX_NUMBER, attribute: str = "") -> Field:
    return number(key, least, most, attribute=attribute, sparse=True)


def _flag(key: str, attribute: str = "") -> Field:
    return flag(key, attribute=attribute, written_if=attribute or key)


def _new_lasting(form: Any, context: Context) -> Slot:
    board = board_of(context)
    card = board.card(context.card(form.card))
    if not card.lasts:
        raise FieldError(f"{card.name} does not stay out.")
    return board.new_slot(card.number)


def _add_lasting(player: Player, slot: Slot) -> None:
    player.lasting = [*player.lasting, slot]


def _read_looking(player: Player, looking: int, context: Context) -> None:
    player.looking = min(looking, player.known)


_OUT: Final = Fields(Computed("card", str, REQUIRED, lambda slot, _: slot.card.name), number("turns"))
PLAYER: Final[list[Field]] = [
    When(
        lambda player: player.lasting,
        Items("lasting", _OUT, _new_lasting, _add_lasting, shorthand="card", most=c.MAX_IN_HAND),
    ),
    _sparse("earned_honey", -MAX_NUMBER, attribute="honey"),
    _flag("drew_early", "has_drawn"),
    Computed("looking", whole_number(), 0, lambda player, _: player.looking, _read_looking, "looking"),
    _flag("ignores_attack", "ignores"),
    _sparse("harm", -MAX_NUMBER),
    _sparse("recent_damage", attribute="last_damage"),
    _sparse("saved_purchase"),
    _sparse("saved_combat"),
    _sparse("extra_cards", -c.MAX_IN_HAND, c.MAX_IN_HAND),
    _deeds("last_turn", "last_deeds"),
    _deeds("due", "due"),
]


def _hurt_by(ledger: p.Ledger, context: Context) -> list[str]:
    return board_of(context).named(ledger.hurt_by)


def _read_hurt_by(ledger: p.Ledger, names: list[str], context: Context) -> None:
    ledger.hurt_by = [context.card(name) for name in names]


LEDGER: Final[list[Field]] = [
    _deeds("this_turn", "deeds"),
    When(lambda ledger: ledger.actions != 1, number("actions", default=1)),
    Computed("hurt_by", list_of(str, MAX_TRACED), [], _hurt_by, _read_hurt_by, "hurt_by"),
    _sparse("extra_buys"),
    _sparse("health_paid"),
    _sparse("set_off", most=MAX_SET_OFF),
    _flag("extra_turn"),
]


def _stock_of(board: Board, context: Context) -> dict[str, int]:
    return dict(Counter(board.named(board.stock)))


def _read_stock(board: Board, counts: dict[str, int] | None, context: Context) -> None:
    if counts is not None:
        board.stock = sorted([context.card(name) for name, count in counts.items() for _ in range(count)])
        for card in Counter(board.stock) - Counter(board.options.set.stock):
            raise FieldError(f"it can't hold so many of {board.card(card).name}.")


def _read_garden_known(board: Board, known: int, context: Context) -> None:
    board.garden_known = min(known, len(board.garden_deck))


def _read_garden_looking(board: Board, looking: int, context: Context) -> None:
    board.garden_looking = min(looking, board.garden_known)


def _garden_top(board: Board, context: Context) -> list[str]:
    return board.named(board.garden_deck[len(board.garden_deck) - board.garden_known :])[::-1]


def _arrived(board: Board) -> list[int]:
    return [index for index, slot in enumerate(board.zone) if slot.turns]


def _read_arrived(board: Board, indexes: list[int], context: Context) -> None:
    for index in indexes:
        if index >= len(board.zone) or not board.zone[index].card.has(c.ON_ARRIVE):
            raise FieldError(f"the Zone has no card at index {index} that acts as it arrives.")
        board.writable_slot(b.ZONE, index).turns = 1


_COUNTS: Final = subscript(dict, str, whole_number(0, MAX_IN_A_PILE)) | None
BOARD: Final[list[Field]] = [
    When(lambda board: board.options.set.stock, Computed("stock", _COUNTS, None, _stock_of, _read_stock)),
    When(
        _arrived,
        Computed("arrived", list_of(whole_number()), [], lambda board, _: _arrived(board), _read_arrived),
    ),
    frames.STANDING,
    _flag("is_extra_turn"),
    Computed(
        "garden_known",
        whole_number(),
        0,
        lambda board, _: board.garden_known,
        _read_garden_known,
        "garden_known",
    ),
    Computed(
        "garden_looking",
        whole_number(),
        0,
        lambda board, _: board.garden_looking,
        _read_garden_looking,
        "garden_looking",
    ),
    Computed("garden_top", list_of(str), [], _garden_top, None, "garden_known").only_in_views(),
]
