"""Each field of a game's state, as positions, views, the status and observations have it."""

from typing import Any, Final, Literal, final

from potager.engine.errors import quoted
from potager.engine.game import Json
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.positions.effects import EFFECTS, kinds_in
from potager.games.vicious.positions.holdings import HOLDINGS
from potager.games.vicious.positions.naming import board_of, card_named, cards_named, index_among
from potager.games.vicious.rules import board as b
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import ACTIONS, Garden, Spot, action_names
from potager.model import memory, positions
from potager.model.board import NO_SEAT
from potager.model.cards import NO_CARD
from potager.model.fields import (
    REQUIRED,
    Computed,
    Context,
    Field,
    FieldError,
    Fields,
    OneOf,
    Pile,
    Seat,
    checked_seat,
    list_of,
    number,
    subscript,
    whole_number,
)
from potager.model.nesting import EachSeat, Group, Items
from potager.model.positions import Format
from potager.model.zones import SPECTATOR

PICK_NAMES: Final = [name for plant in c.PLANT_NAMES[:CATEGORIES] for name in [plant, f"wild as {plant}"]]

_MAX_COUNT: Final = 999
_COUNT: Final = whole_number(0, _MAX_COUNT)
_NAMES: Final = list_of(str, 2000)
_HELD: Final = c.PLANT | c.ANY_SPECIALIST


@final
class _SharedPile(Pile):
    def __init__(self, place: int, kinds: int) -> None:
        super().__init__(p.zone_of(place), top_first=place != p.IN_PLAY)
        self._place: Final = place
        self._kinds: Final = kinds

    def get(self, owner: object, context: Context) -> list[int]:
        return board_of(context).pile(self._place)

    def read(self, owner: object, value: Any, context: Context) -> None:
        """A view gives only the size of a deck, which sampling.py then fills."""
        if not isinstance(value, int):
            cards = cards_named(value, self._kinds, context)
            self.get(owner, context).extend(cards[::-1] if self.top_first else cards)


@final
class _Hand(Pile):
    def __init__(self) -> None:
        super().__init__(p.zone_of(p.at(0, p.HAND)), memory="seen")

    def known(self, owner: object, context: Context) -> list[int]:
        return sorted(super().known(owner, context))

    def read(self, owner: object, value: Any, context: Context) -> None:
        assert isinstance(owner, Garden)
        if owner.is_fern and value:
            raise FieldError("Fern has no hand.")
        owner.replace_hand(sorted(cards_named(value, _HELD, context)))


def _check_markers(form: Any, context: Context) -> None:
    if form.pollinators + form.pestilence > 1 and not board_of(context).options.stacked_markers:
        raise FieldError("only one Pollinator or Pestilence fits here without the option stacked_markers.")


def _read_bird_bath(plot: Spot, has_it: bool, context: Context) -> None:
    plot.bird_bath = int(has_it)


_MARKERS: Final = [number("pollinators", most=_MAX_COUNT), number("pestilence", most=_MAX_COUNT)]
PLOT: Final = Fields(
    number("plants", most=_MAX_COUNT),
    number("wilds", most=_MAX_COUNT),
    *_MARKERS,
    Computed("bird_bath", bool, False, lambda plot, _: plot.bird_bath > 0, _read_bird_bath),
)
WON: Final = Fields(
    Computed("name", str, REQUIRED, lambda won, context: context.board.names.spelt[won.slot]), *_MARKERS
)


@final
class _Plots(Field):
    """Those that exist, by category."""

    def __init__(self) -> None:
        super().__init__("plots", None, {})

    def form(self, is_view: bool) -> tuple[Any, Any]:
        return subscript(dict, str, PLOT.form(is_view)), {}

    def write(self, owner: object, context: Context) -> Any:
        assert isinstance(owner, Garden)
        return {
            c.PLANT_NAMES[plot.slot]: PLOT.write(plot, context) for plot in owner.plots if not plot.is_bare
        }

    def read(self, owner: object, value: Any, context: Context) -> None:
        assert isinstance(owner, Garden)
        for name, form in value.items():
            category = card_named(name, c.PLANT, board_of(context))
            if category >= c.WILD:
                raise FieldError(f"{name!r} can't be here.")
            if not owner.plots[category].is_bare:
                raise FieldError(f"{c.PLANT_NAMES[category]} is given twice.")
            try:
                _check_markers(form, context)
            except FieldError as error:
                raise error.within(name) from None
            PLOT.read(owner.plots[category], form, context)


def _new_won(form: Any, context: Context) -> Spot:
    board = board_of(context)
    card = board.card(card_named(form.name, c.ANY_VICTORY, board))
    _check_markers(form, context)
    return Spot(card.number, card.modifier.marks)


def _read_banned(garden: Garden, names: list[str], context: Context) -> None:
    for name in names:
        index_among(name, list(ACTIONS))
        garden.banned |= ACTIONS[name]


def _read_face_down(garden: Garden, value: Any, context: Context) -> None:
    """Either their number or their names. reading.py makes the two agree."""
    if value and not garden.is_fern:
        raise FieldError("only Fern, seat 1 of a solo game, lays cards face down.")
    if isinstance(value, list):
        garden.face_down = cards_named(value, c.PLANT, context)


def _seen_of(garden: Garden, context: Context) -> list[Json]:
    viewers: list[int] = [*range(context.board.seats), SPECTATOR]
    found: list[Json] = []
    for card, sure in memory.entries(garden.seen):
        by = [None if viewer == SPECTATOR else viewer for viewer in viewers if sure >> viewer & 1]
        if by:
            found.append({"card": context.board.names.spelt[card], "by": by})
    return found


def _read_seen(garden: Garden, forms: list[Any], context: Context) -> None:
    for form in forms:
        card, viewers = card_named(form.card, _HELD, board_of(context)), 0
        for seat in form.by:
            viewer = SPECTATOR if seat is None else checked_seat(seat, context)
            # Someone who edits a hand shouldn't have to edit what others remember of it too.
            if memory.known(garden.seen, viewer).count(card) < garden.copies(card):
                viewers |= 1 << viewer
        if viewers:
            memory.remember(garden.seen, card, viewers)


_SEEN: Final = Fields(Field("card", str, REQUIRED), Field("by", list_of(int | None), REQUIRED))
_BACKS: Final = Fields(
    Field("plant", _COUNT, REQUIRED, "plants_held"), Field("specialist", _COUNT, REQUIRED, "specialists_held")
)
HAND: Final = _Hand()

GARDENER: Final = Fields(
    Computed("banned", _NAMES, [], lambda garden, _: action_names(garden.banned), _read_banned),
    Computed("face_down", _COUNT, None, lambda garden, _: len(garden.face_down), _read_face_down),
    Computed(
        "face_down_cards",
        _NAMES,
        [],
        lambda garden, context: context.board.named(garden.face_down),
        _read_face_down,
    ),
    _Plots(),
    Items("victory", WON, _new_won, shorthand="name"),
    HAND,
    Computed("seen", list_of(_SEEN.form(False), 2000), [], _seen_of, _read_seen).only_in_positions(),
    Computed("backs", _BACKS.form(True), REQUIRED, _BACKS.write).only_in_views(),
    *HOLDINGS,
)


def _options_of(board: Board, context: Context) -> Json:
    options = board.options.as_json()
    del options["first"]
    return options | {"teams": board.options.teams}


def _read_options(board: Board, form: Any, context: Context) -> None:
    """These say who sits where, so the cards would mean something else at another table."""
    for key, loaded in {"players": board.options.players, "teams": board.options.teams}.items():
        stated = getattr(form, key, None)
        if stated is not None and stated != loaded:
            raise FieldError(f"it is {quoted(stated)}, but this game was loaded with {loaded}.", key)


# Those that bear on a game once it is dealt. None is not stated.
_OPTIONS: Final = Fields(
    *[Field(key, int | None, None) for key in ["players", "teams", "victories_to_end"]],
    Field("vicious_victories", _NAMES | bool | None, None),
    *[Field(key, bool | None, None) for key in ["stacked_markers", "stashing"]],
    Field("fern", _NAMES | None, None),
)


def _ends_at_of(board: Board, context: Context) -> int | None:
    return None if board.ends_at == board.token else board.ends_at


def _read_ends_at(board: Board, seat: int | None, context: Context) -> None:
    if seat is not None and board.token == NO_SEAT and not board.has_effects:
        raise FieldError("nobody holds the token.")
    board.ends_at = board.token if seat is None else checked_seat(seat, context)


def can_be_done(cards: list[c.Card]) -> list[str]:
    return [*ACTIONS, *[card.name for card in cards if card.is_once_a_turn]]


def done_in(board: Board) -> list[str]:
    return action_names(board.done) + board.named(board.used)


def _read_done(board: Board, names: list[str], context: Context) -> None:
    for name in names:
        index_among(name, can_be_done(board.options.cards))
        board.done |= ACTIONS.get(name, 0)
    board.used = sorted({board.names.exact[name] for name in names if name not in ACTIONS})


def counts_choices(card: c.Card) -> bool:
    """Whether `left` counts the answers that it still needs. For the others it is 0."""
    return card.cost_to_use.total > 0 if card.is_victory else not c.is_placed(card.number)


def left_in(board: Board) -> int:
    if not board.frames or board.phase is b.RESOLVING:
        return board.draws_left
    return board.frames[-1].left if counts_choices(board.card(board.pending_card)) else 0


def _pending_card_of(board: Board, context: Context) -> str | None:
    return None if board.pending_card == NO_CARD else board.card(board.pending_card).name


def _origin_of(board: Board, context: Context) -> str | None:
    return None if board.origin == p.NOWHERE else board.path(board.origin)


def _read_paid(board: Board, picks: list[str], context: Context) -> None:
    board.paid = [index_among(pick, PICK_NAMES) for pick in picks]


# `card`, `left` and `origin` follow from the frame, which pending.py makes again once the gardens are read.
_PENDING: Final = Fields(
    OneOf("step", [*b.PHASES, b.RESOLVING], b.GARDENING, "phase"),
    Computed("card", str | None, None, _pending_card_of),
    _SharedPile(p.IN_PLAY, _HELD | c.ANY_VICTORY),
    Computed("paid", _NAMES, [], lambda board, _: [PICK_NAMES[pick] for pick in board.paid], _read_paid),
    Computed("left", _COUNT, 0, lambda board, _: left_in(board)),
    Computed("origin", str | None, None, _origin_of),
)

_VICTORY_PILES: Final = [_SharedPile(p.FIRST_PILE, c.ANY_VICTORY), _SharedPile(p.SECOND_PILE, c.ANY_VICTORY)]
_PILE_TOP: Final = Fields(Field("top", str | None, REQUIRED), Field("size", _COUNT, REQUIRED))


def pile_tops(board: Board) -> list[Json]:
    piles = [board.pile(p.FIRST_PILE), board.pile(p.SECOND_PILE)]
    return [{"top": board.card(pile[-1]).name if pile else None, "size": len(pile)} for pile in piles]


def _read_victory_piles(board: Board, piles: list[Any], context: Context) -> None:
    if not context.is_position and len(piles) != len(_VICTORY_PILES):
        raise FieldError("a view shows both piles.")
    for index, pile in enumerate(piles):
        try:
            if not context.is_position and pile.top is None and pile.size:
                raise FieldError("a pile that has cards shows its top one.")
            names = pile if context.is_position else [] if pile.top is None else [pile.top]
            _VICTORY_PILES[index].read(board, names, context)
        except FieldError as error:
            raise error.within(f"[{index}]") from None


TABLE: Final = Fields(
    # Version 1 has no `options`, and 2 has nothing for cards with effects.
    Computed(
        "version", subscript(Literal, 1, 2, 3), 3, lambda board, _: 3 if board.has_effects else 2
    ).only_in_positions(),
    Computed("options", _OPTIONS.form(False) | None, None, _options_of, _read_options).only_in_positions(),
    positions.SEED,
    positions.CHANCE,
    positions.VIEWER,
    positions.TURN,
    Seat("token"),
    Computed("ends_at", int | None, None, _ends_at_of, _read_ends_at),
    number("turns_taken", most=_MAX_COUNT),
    Computed("done", _NAMES, [], lambda board, _: done_in(board), _read_done),
    Group("pending", _PENDING),
    _SharedPile(p.COMPOST, c.PLANT),
    _SharedPile(p.RETIRED, c.ANY_SPECIALIST),
    EachSeat("gardeners", GARDENER, "gardens"),
    Computed(
        "victory_piles",
        list_of(_NAMES, 2),
        [],
        lambda board, context: [pile.write(board, context) for pile in _VICTORY_PILES],
        _read_victory_piles,
    ).only_in_positions(),
    Computed(
        "victory_piles",
        list_of(_PILE_TOP.form(True), 2),
        REQUIRED,
        lambda board, _: pile_tops(board),
        _read_victory_piles,
    ).only_in_views(),
    _SharedPile(p.PLANT_DECK, kinds_in(p.PLANT_DECK)),
    _SharedPile(p.SPECIALIST_DECK, kinds_in(p.SPECIALIST_DECK)),
    *EFFECTS,
)
FORMAT: Final = Format(TABLE)
