"""Each field of a game's state, as positions, views, the status and observations have it."""

from typing import Any, Final, Literal, final

from potager.engine.errors import quoted, suggestion
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.positions import extras, frames
from potager.games.marvin.positions.common import CHANGE, MAX_IN_A_PILE, When, board_of
from potager.games.marvin.rules import board as b
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.player import Ledger, Player
from potager.games.marvin.rules.slot import Slot, find, numbers
from potager.model import nesting, positions
from potager.model.fields import (
    REQUIRED,
    Cards,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    OneCard,
    OneOf,
    Pile,
    flag,
    number,
    subscript,
    whole_number,
)
from potager.model.modifiers import change
from potager.model.nesting import EachSeat, Group, Items, inside
from potager.model.positions import Format
from potager.model.zones import Zone

_FACE_UP: Final = [b.ZONE, b.HAND, b.LASTING]
_PRICED: Final = ["ally", "tool", "boon", "threat"]


def _pile(zone: Zone) -> Pile:
    return Pile(zone, top_first=True, most=MAX_IN_A_PILE)


@final
class _FaceUp(Cards):
    def __init__(self, zone: Zone) -> None:
        super().__init__(zone.name, most=MAX_IN_A_PILE)

    def get(self, owner: object, context: Context) -> list[int]:
        return numbers(getattr(owner, self.attribute))

    def set(self, owner: object, cards: list[int], context: Context) -> None:
        setattr(owner, self.attribute, [board_of(context).new_slot(card) for card in cards])


@final
class _Deck(Cards):
    def __init__(self) -> None:
        super().__init__(b.DECK.name, top_first=True, most=MAX_IN_A_PILE)

    def write(self, owner: object, context: Context) -> Any:
        assert isinstance(owner, Player)
        return self.spelt(owner.deck if context.is_position else owner.known_deck(), context)


@final
class _Health(Field):
    """Unless it is stated, it is full."""

    def __init__(self) -> None:
        super().__init__("health", whole_number() | None, None)

    def read(self, owner: object, value: Any, context: Context) -> None:
        full = board_of(context).options.full_health
        if value is not None and value > full:
            raise FieldError(f"{value} is above the maximum, {full}.")
        super().read(owner, full if value is None else value, context)

    @property
    def is_numeric(self) -> bool:
        return True


def _read_known(player: Player, known: int, context: Context) -> None:
    player.known = min(known, len(player.deck))


PLAYER: Final = Fields(
    _Health(),
    _FaceUp(b.HAND),
    _Deck(),
    _pile(b.DISCARD),
    _pile(b.TROPHIES),
    _pile(b.REMOVED),
    Computed("known_top", whole_number(), 0, lambda player, _: player.known, _read_known),
    OneCard("tie_break"),
    *extras.PLAYER,
)


def _shifts_of(ledger: Ledger, context: Context) -> dict[str, int]:
    return {c.KINDS[kind]: shift for kind, shift in enumerate(ledger.shifts) if shift}


def _read_shifts(ledger: Ledger, shifts: dict[str, int], context: Context) -> None:
    for kind in shifts:
        if kind not in _PRICED:
            raise FieldError(f"there is no key {quoted(kind)}.{suggestion(kind, _PRICED)}")
    ledger.shifts = [shifts.get(kind, 0) for kind in c.KINDS]


LEDGER: Final = Fields(
    number("purchase"),
    number("combat"),
    number("damage"),
    number("healing"),
    number("rival_damage"),
    number("shield"),
    number("removals"),
    Computed("shifts", subscript(dict, str, CHANGE), {}, _shifts_of, _read_shifts),
    Cards("put_down", most=MAX_IN_A_PILE),
    flag("zone_changed"),
    flag("gnome_bought"),
    *extras.LEDGER,
)


@final
class _Mark:
    """A face-up card that something has happened to, or that is waiting to resolve."""

    def __init__(self, place: Zone, index: int, slot: Slot, waiting: bool) -> None:
        self.place = place
        self.index = index
        self.slot = slot
        self.waiting = waiting


def _marks(board: Board) -> list[_Mark]:
    found = []
    for place in _FACE_UP:
        for index, slot in enumerate(board.slots(place)):
            is_waiting = find(board.waiting, slot.serial) >= 0
            if is_waiting or slot.is_changed():
                found.append(_Mark(place, index, slot, is_waiting))
    return found


def _new_mark(form: Any, context: Context) -> _Mark:
    board, place = board_of(context), next((each for each in _FACE_UP if each.name == form.place), b.HAND)
    slots = board.slots(place)
    if form.index >= len(slots):
        raise FieldError(f"the {place.name} has no card at index {form.index}.")
    lying = slots[form.index]
    card = lying.card if form.copy_of is None else board.card(context.card(form.copy_of))
    if form.copy_of is not None and not (
        place is b.HAND and card.is_played and lying.card.order == c.COPYING
    ):
        raise FieldError(f"{lying.card.name} can't have become {card.name}.")
    may_wait = lying.acts_in_zone() if place is b.ZONE else card.has(c.ON_PLAY) or board.options.is_extended
    if form.waiting and not may_wait:
        raise FieldError(f"{card.name} has no ability to wait for.")
    if form.waiting and board.phase is not b.CHOOSING:
        raise FieldError(f"{card.name} can be waiting only while the step is 'choosing'.")
    slot = Slot(card, lying.serial)
    slot.own, slot.turns = lying.own, lying.turns
    return _Mark(place, form.index, slot, form.waiting)


def _add_mark(board: Board, mark: _Mark) -> None:
    board.slots(mark.place)[mark.index] = mark.slot
    board.stop_waiting(mark.slot)
    if mark.waiting:
        board.waiting.append(mark.slot)


def _change(key: str, kind: Any, figure: int) -> Field:
    return Computed(
        key,
        kind,
        0,
        lambda slot, _: slot.modifier.of(figure),
        lambda slot, amount, _: slot.modify(change(figure, amount)),
    )


_SLOT: Final = Fields(
    nesting.uses(),
    _change("shift", CHANGE, c.PRICE),
    _change("prevented", whole_number(), c.DAMAGE_PREVENTED),
    flag("spent", attribute="is_spent", written_if="is_spent"),
    When(
        lambda slot: slot.own != slot.number,
        Computed("copy_of", str | None, None, lambda slot, _: slot.card.name),
    ),
)
_MARK: Final = Fields(
    OneOf("place", _FACE_UP, REQUIRED),
    number("index", default=REQUIRED),
    *inside("slot", _SLOT),
    flag("waiting"),
)


_PENDING: Final = Fields(
    OneOf("step", b.PHASES, b.OPENING, attribute="phase"),
    *inside("ledger", LEDGER),
    Items("marks", _MARK, _new_mark, _add_mark, listed=_marks),
    nesting.frames(frames.FRAME),
)


def _scouted(board: Board, context: Context) -> str | None:
    card = scouted(board)
    return None if card is None else card.name


def _version(board: Board, context: Context) -> int:
    return 2 if board.options.is_extended else 1


BOARD: Final = Fields(
    Computed("version", subscript(Literal, 1, 2), 2, _version).only_in_positions(),
    positions.SEED,
    positions.CHANCE,
    positions.VIEWER,
    positions.TURN,
    positions.TURNS_TAKEN,
    number("quiet_turns"),
    EachSeat("players", PLAYER),
    _FaceUp(b.ZONE),
    _pile(b.GARDEN_DISCARD),
    Group("pending", _PENDING),
    _pile(b.GARDEN_DECK),
    Computed(
        "gnomes_in_deck", whole_number(), REQUIRED, lambda board, _: board.gnomes_in_deck()
    ).only_in_views(),
    Computed("scouted", str | None, REQUIRED, _scouted).only_in_views(),
    *extras.BOARD,
)
FORMAT: Final = Format(BOARD)
