"""Each field of a game's state, as positions, views, the status and observations have it."""

from collections import Counter
from typing import Any, Final, Literal

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions.extras import (
    PERMANENT_MORE,
    PLACE,
    PLAYER_MORE,
    SEAT,
    TABLE_MORE,
    Deck,
    board_of,
    place_of,
)
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import turn
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.extras import OWN_FIGURES
from potager.model import memory, nesting, positions, sampling
from potager.model.abilities import Frame
from potager.model.cards import NO_CARD
from potager.model.fields import (
    MAX_NUMBER,
    REQUIRED,
    Cards,
    Computed,
    Context,
    FieldError,
    Fields,
    OneCard,
    OneOf,
    Pile,
    Size,
    flag,
    list_of,
    number,
    subscript,
    whole_number,
)
from potager.model.modifiers import Modifier
from potager.model.nesting import EachSeat, Group, Items
from potager.model.positions import Format

_MAX_IN_A_GARDEN: Final = 5000
_CHANGE: Final = whole_number(-MAX_NUMBER)


def mark_names(marks: int) -> list[str]:
    return [name for name, mark in c.MARKS.items() if marks & mark]


def _permanent_at(seat: int, index: int, context: Context) -> Permanent:
    garden = board_of(context).players[seat].garden
    if index >= len(garden):
        raise FieldError(f"seat {seat} has no card at index {index} of its Garden.")
    return garden[index]


def _new_permanent(form: Any, context: Context) -> Permanent:
    permanent = board_of(context).new_permanent(context.seat, context.card(form.name))
    card = permanent.card
    if card.kind == c.TREATMENT:
        raise FieldError(f"{card.name} is a Treatment, and is never in a Garden.")
    if form.counters and not (card.fights or board_of(context).options.set.animates):
        raise FieldError(f"{card.name} has no power and toughness, so it takes no counters.")
    permanent.tags |= c.TOKEN if form.token else 0
    permanent.modify(Modifier(list(form.boost), sum({c.MARKS[mark] for mark in form.marks})))
    return permanent


def _blocked_index(blocker: Permanent, context: Context) -> int:
    attacker = board_of(context).find(blocker.blocking)
    return -1 if attacker is None else attacker.place


PERMANENT: Final = Fields(
    Computed("name", str, REQUIRED, lambda permanent, _: permanent.card.name),
    flag("tapped"),
    flag("drowsy"),
    number("counters"),
    number("damage", sparse=True),
    Computed(
        "boost",
        subscript(tuple, _CHANGE, _CHANGE),
        (0, 0),
        lambda permanent, _: [permanent.power_boost, permanent.toughness_boost],
        written_if="is_boosted",
    ),
    Computed(
        "marks",
        list_of(subscript(Literal, *c.MARKS)),
        [],
        lambda permanent, _: mark_names(permanent.modifier.marks),
        written_if="is_marked",
    ),
    Computed("token", bool, False, lambda permanent, _: True, written_if="is_token"),
    PERMANENT_MORE,
    nesting.uses(written_if="uses"),
    flag("attacking", written_if="attacking"),
    flag("blocked", written_if="attacking"),
    # It points into the other Garden, so reading.py joins it up once both are there.
    Computed("blocking", whole_number(-1) | None, None, _blocked_index, written_if="blocking"),
    Computed("power", int | None, None, lambda each, _: each.power, written_if="fights").only_in_views(),
    Computed(
        "toughness", int | None, None, lambda each, _: each.toughness, written_if="fights"
    ).only_in_views(),
)


def _read_seen(player: Player, names: list[str], context: Context) -> None:
    cards = context.cards(names)
    for card in Counter(cards) - Counter(player.hand) if cards else ():
        raise FieldError(f"{context.board.card(card).name} is not in the hand so often.")
    for card in cards:
        memory.remember(player.seen, card)


HAND: Final = Pile(b.HAND, memory="seen")
_DECK: Final = Deck(b.DECK, top_first=True)
HIDDEN: Final = [_DECK, HAND]

PLAYER: Final = Fields(
    HAND,
    Size("hand_size", HAND),
    _DECK,
    # Both deck lists are public, so a seat knows which cards it has not seen, but not where they are.
    Computed(
        "unseen",
        list_of(str),
        REQUIRED,
        lambda player, context: context.board.named(sampling.unseen(HIDDEN, player, context)),
    ).only_in_views(),
    number("hp", -MAX_NUMBER, default=b.STARTING_HP),
    Computed(
        "seen",
        list_of(str),
        [],
        lambda player, context: context.board.named(memory.known(player.seen)),
        _read_seen,
    ),
    Pile(b.COMPOST, top_first=True),
    Items("garden", PERMANENT, _new_permanent, Player.plant, shorthand="name", most=_MAX_IN_A_GARDEN),
    flag("canna_added"),
    number("cards_played"),
    number("abilities_used"),
    flag("ran_dry"),
    PLAYER_MORE,
)


def _index_of(frame: Frame, context: Context) -> int | None:
    place = place_of(frame.serial, context)
    return None if place is None else place[1]


def _read_index(frame: Frame, index: int | None, context: Context) -> None:
    if index is not None:
        source = _permanent_at(frame.seat, index, context)
        if source.number != frame.card:
            raise FieldError(f"{context.board.card(frame.card).name} is not at index {index}.")
        frame.serial = source.serial


def _read_it(frame: Frame, place: tuple[int, int] | None, context: Context) -> None:
    frame.it = 0 if place is None else _permanent_at(place[0], place[1], context).serial


def _chosen_of(frame: Frame, context: Context) -> list[list[int] | int]:
    """-1 is the opponent, and 0 a card that is in no Garden."""
    return [place_of(serial, context) or min(serial, 0) for serial in frame.chosen]


def _read_chosen(frame: Frame, chosen: list[Any], context: Context) -> None:
    frame.chosen = [
        -(each < 0) if isinstance(each, int) else _permanent_at(each[0], each[1], context).serial
        for each in chosen
    ]


_FRAME: Final = Fields(
    number("seat", most=1, default=REQUIRED),
    nesting.FRAME_CARD,
    Computed("index", whole_number() | None, None, _index_of, _read_index),
    nesting.FRAME_ABILITY,
    nesting.FRAME_STEP,
    Computed(
        "it",
        PLACE | None,
        None,
        lambda frame, context: place_of(frame.it, context),
        _read_it,
    ),
    # A bounded number beside a tuple crashes msgspec 0.23, so the reader bounds it.
    Computed("chosen", list_of(PLACE | int), [], _chosen_of, _read_chosen, "recalls"),
    Computed(
        "last_known",
        list_of(_CHANGE, OWN_FIGURES + 2),
        [],
        lambda frame, _: frame.last_known.copy(),
        lambda frame, figures, _: setattr(frame, "last_known", figures),
        "recalls",
    ),
)


def _read_priority(board: Board, seat: int | None, context: Context) -> None:
    """Unless it is stated, a window that has one holder is the defender's."""
    is_defenders = board.phase.is_window and not turn.alternates(board.phase)
    board.priority = seat if seat is not None else 1 - board.turn if is_defenders else board.turn


def _payer_of(board: Board, context: Context) -> int:
    return board.payer if board.in_play != NO_CARD or board.owed > 0 else 0


def _read_payer(board: Board, seat: int, context: Context) -> None:
    board.payer = seat


PENDING: Final = Fields(
    OneOf("phase", b.PHASES, b.GARDEN_PHASE),
    Computed("priority", SEAT | None, None, lambda board, _: board.priority, _read_priority),
    number("passes", most=1),
    number("cursor"),
    flag("has_attacked"),
    flag("combat_prevented"),
    OneCard("in_play"),
    flag("paid", default=True, attribute="is_paid"),
    Computed("payer", SEAT, 0, _payer_of, _read_payer),
    number("owed"),
    number("pay_from", most=c.ANY_COLOR - 1),
    nesting.frames(_FRAME),
    number("chain"),
    Cards("chain_cards"),
    TABLE_MORE,
)

FORMAT: Final = Format(
    Fields(
        Computed(
            "version", subscript(Literal, 1, 2), 2, lambda board, _: 2 if board.is_rich else 1
        ).only_in_positions(),
        positions.SEED,
        positions.CHANCE,
        positions.VIEWER,
        positions.TURN,
        positions.TURNS_TAKEN,
        EachSeat("players", PLAYER),
        Group("pending", PENDING),
    )
)
