"""The fields that the built-in cards have no use for. They are written only where they say something."""

from typing import Any, Final, Literal, final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import extras, library, limits
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.extras import Effect
from potager.games.nabis.rules.verb_base import APART, NOT_LASTING, verb_of
from potager.model.fields import (
    REQUIRED,
    Cards,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    Pile,
    Seat,
    flag,
    list_of,
    number,
    subscript,
    whole_number,
)
from potager.model.modifiers import Duration
from potager.model.positions import position_error

SEAT: Final = whole_number(0, 1)
PLACE: Final = subscript(tuple, SEAT, whole_number())
_MOST: Final = 10**9
_DURATIONS: Final = {each.name.lower(): each for each in Duration if each is not Duration.USUAL}


def board_of(context: Context) -> Board:
    assert isinstance(context.board, Board)
    return context.board


def place_of(serial: int, context: Context) -> list[int] | None:
    """Its seat, and its index in that Garden."""
    permanent = board_of(context).find(serial)
    return None if permanent is None else [permanent.seat, permanent.place]


@final
class More(Field):
    """An owner's extras, under a key of their own."""

    def __init__(self, fields: Fields) -> None:
        super().__init__("more", None, None, written_if="has_extras")
        self._fields: Final = fields

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return self._fields.form(is_view) | None, None

    def write(self, owner: Any, context: Context) -> Any:
        return self._fields.write(owner.extras, context)

    def read(self, owner: Any, value: Any, context: Context) -> None:
        if value is not None:
            if not board_of(context).is_rich:
                raise FieldError("no card of this set has a use for any of that.")
            self._fields.read(owner.edit(), value, context)


@final
class Deck(Pile):
    """To a viewer, the cards whose places they know come first, as `sampling.py` has it."""

    def _places(self, owner: Any, context: Context) -> list[int]:
        return (
            library.known_places(owner, context.viewer)
            if owner.extras.sights and not context.is_position
            else []
        )

    def known(self, owner: Any, context: Context) -> list[int]:
        cards: list[int] = owner.deck
        return cards if context.is_position else [cards[place] for place in self._places(owner, context)]

    def get(self, owner: Any, context: Context) -> list[int]:
        cards: list[int] = owner.deck
        places = self._places(owner, context)
        if not places:
            return cards
        return self.known(owner, context) + [card for at, card in enumerate(cards) if at not in places]

    def set(self, owner: Any, cards: list[int], context: Context) -> None:
        places = self._places(owner, context)
        owner.deck = cards[len(places) :] if places else cards
        for place, card in zip(places, cards, strict=False):
            owner.deck.insert(place, card)


def _sights(own: extras.PlayerExtras, context: Context) -> list[list[Any]]:
    """Each is how many cards lie above it, the seats that know it, and its name if the viewer does."""
    deck, spelt = board_of(context).players[context.seat].deck, context.board.names.spelt
    return [
        [
            len(deck) - 1 - (sight >> 2),
            [seat for seat in (0, 1) if sight >> seat & 1],
            spelt[deck[sight >> 2]]
            if not context.is_position and library.knows(sight, context.viewer)
            else None,
        ]
        for sight in reversed(own.sights)
    ]


def _read_sights(own: extras.PlayerExtras, sights: list[Any], context: Context) -> None:
    player: Player = board_of(context).players[context.seat]
    for depth, seats, name in sights:
        place = len(player.deck) - 1 - depth
        sight = place << 2 | sum({1 << seat for seat in seats})
        if place < 0 or (own.sights and place >= own.sights[0] >> 2):
            raise FieldError("these must be different places in the deck, from the top down.")
        if not context.is_position and library.knows(sight, context.viewer):
            player.deck[place] = context.card(name or "")
        own.sights.insert(0, sight)


def _numbers(key: str, item: Any, most: int, written_if: str = "") -> Field:
    return Computed(
        key,
        list_of(item, most),
        [],
        lambda owner, _: list(getattr(owner, key)),
        lambda owner, value, _: setattr(owner, key, list(value) + getattr(owner, key)[len(value) :]),
        written_if or key,
    )


def _sparse(field: Field) -> Field:
    field.written_if = field.attribute
    return field


def _read_holds(own: Any, held: list[Any], context: Context) -> None:
    own.holds = [2 * context.card(name) + seat for seat, name in held]


def _holds() -> Field:
    return Computed(
        "holds",
        list_of(subscript(tuple, SEAT, str)),
        [],
        lambda own, context: [[each & 1, context.board.names.spelt[each >> 1]] for each in own.holds],
        _read_holds,
        "holds",
    )


PLAYER_MORE: Final = More(
    Fields(
        _sparse(Cards(b.EXILE.name)),
        Computed(
            "sights",
            list_of(subscript(tuple, whole_number(), list_of(SEAT, 2), str | None)),
            [],
            _sights,
            _read_sights,
            "sights",
        ),
        _numbers("pool", whole_number(0, c.EVERY_COLOR), 10 * limits.MAX_POOL),
        number("prevents", most=_MOST, sparse=True),
        number("rules", most=2 * c.MORE_CANNA - 1, sparse=True),
        number("spare_canna", -_MOST, _MOST, sparse=True),
        _numbers("history", whole_number(), 2 * extras.DEEDS, "has_history"),
    )
)
TABLE_MORE: Final = More(
    Fields(
        number("x", most=c.MAX_X, sparse=True),
        _numbers("due", whole_number(0, _MOST), c.ANY_COLOR + 1),
        _sparse(flag("exiles_in_play")),
        _holds(),
        _numbers("extra_turns", SEAT, c.MAX_X + 1),
    )
)

_EFFECT: Final = Fields(
    Computed("card", str, REQUIRED, lambda effect, context: context.board.names.spelt[effect.card]),
    Computed("ability", whole_number(), 0, lambda effect, _: effect.ability.number),
    Computed("step", whole_number(), 0, lambda effect, _: effect.at),
    number("times", most=limits.MAX_AMOUNT, default=1),
    number("seat", most=1),
    Computed(
        "until", subscript(Literal, *_DURATIONS), "this_turn", lambda effect, _: effect.until.name.lower()
    ),
    Computed(
        "source", PLACE | None, None, lambda effect, context: place_of(effect.source, context), None, "source"
    ),
)


# Those that point into a Garden are joined up once both are there.
PERMANENT_MORE: Final = More(
    Fields(
        Seat("owner"),
        Seat("home"),
        Computed(
            "bearer", PLACE | None, None, lambda own, context: place_of(own.bearer, context), None, "bearer"
        ),
        Computed(
            "effects",
            list_of(_EFFECT.form(False), limits.MAX_EFFECTS),
            [],
            lambda own, context: [_EFFECT.write(each, context) for each in own.effects],
            written_if="effects",
        ),
        _holds(),
        Computed(
            "hurt_by",
            list_of(PLACE),
            [],
            lambda own, context: [place_of(serial, context) for serial in own.hurt_by],
            written_if="hurt_by",
        ),
        *[number(key, most=_MOST, sparse=True) for key in ("charges", "shields", "prevents")],
        _sparse(flag("frozen")),
    )
)


def _serial_at(board: Board, place: tuple[int, int] | None, where: str) -> int:
    if place is not None and place[1] >= len(board.players[place[0]].garden):
        raise position_error(where, f"seat {place[0]} has no card at index {place[1]} of its Garden.")
    return 0 if place is None else board.players[place[0]].garden[place[1]].serial


def join(board: Board, permanent: Permanent, form: Any, where: str) -> None:
    own = permanent.edit()
    if (own.owner < 0) != (own.home < 0):
        raise position_error(where, "give both an owner and a home, or neither.")
    own.bearer = _serial_at(board, form.bearer, where)
    own.hurt_by = [_serial_at(board, place, where) for place in form.hurt_by]
    for each in form.effects:
        card = board.card(board.names.number(each.card, where))
        steps = card.abilities[each.ability].steps if each.ability < len(card.abilities) else []
        if each.step >= len(steps) or verb_of(steps[each.step]).layer in (NOT_LASTING, APART):
            raise position_error(where, f"{card.name} has no such step that lasts.")
        ability, until = card.abilities[each.ability], _DURATIONS[each.until]
        effect = Effect(
            card.number,
            ability,
            each.step,
            each.times,
            each.seat,
            until,
            _serial_at(board, each.source, where),
        )
        own.effects = [*own.effects, effect]
