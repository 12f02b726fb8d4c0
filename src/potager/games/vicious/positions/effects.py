"""The key `effects`: the abilities under way, and all else that a sheet's own cards leave on the table."""

from typing import Any, Final

from potager.engine.game import Json
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.positions.holdings import FACE_DOWN_PILES, pile_named
from potager.games.vicious.positions.naming import (
    board_of,
    card_named,
    cards_named,
    place_name,
    place_named,
)
from potager.games.vicious.rules import extras as x
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.card_verbs import known_top
from potager.games.vicious.rules.lasting import LAST_TURN, MAX_TIMED, Lasting
from potager.games.vicious.rules.sheet_verb import actor_of, place_of, task
from potager.model.abilities import NOT_BEGUN, Ability, Frame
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
    checked_seat,
    flag,
    list_of,
    number,
    subscript,
    whole_number,
)
from potager.model.nesting import inside

_ANY_KIND: Final = sum(c.KINDS)
_COUNT: Final = whole_number(0, 99_999)
_NAMES: Final = list_of(str, 2000)
_PLACE: Final = str | None


def _form(**fields: tuple[Any, Any]) -> Any:
    return Fields(*[Field(key, kind, default) for key, (kind, default) in fields.items()]).form(False)


_OF_AN_ABILITY: Final[dict[str, tuple[Any, Any]]] = {
    "card": (str, REQUIRED),
    "ability": (_COUNT, 0),
    "seat": (int, REQUIRED),
}
_FRAME: Final = _form(
    **_OF_AN_ABILITY,
    step=(_COUNT | None, None),
    on=(_PLACE, None),
    it=(_PLACE, None),
    it_card=(str | None, None),
    player=(int | None, None),
    amount=(_COUNT, 0),
    picked=(whole_number(0, 1), 0),
    chosen=(list_of(_PLACE, 200), []),
    tasks=(list_of(subscript(tuple, int, _PLACE)), []),
    held=(subscript(tuple, str | None, str) | None, None),
)
_RULE: Final = _form(
    **_OF_AN_ABILITY,
    step=(_COUNT, 0),
    amount=(whole_number(1, 999), 1),
    on=(_PLACE, None),
    it_card=(str | None, None),
    first=(whole_number(0, LAST_TURN), 0),
    last=(whole_number(0, LAST_TURN), REQUIRED),
)
_USE: Final = _form(**_OF_AN_ABILITY, on=(_PLACE, None))
_HARVEST: Final = _form(seat=(int, REQUIRED), cards=(list_of(subscript(tuple, str, str), 2000), REQUIRED))


def _name_of(board: Board, card: int) -> str | None:
    return None if card == NO_CARD else board.card(card).name


def _card_of(name: str | None, board: Board) -> int:
    return NO_CARD if name is None else card_named(name, _ANY_KIND, board)


def _ability_in(form: Any, board: Board) -> tuple[int, Ability]:
    card = board.card(card_named(form.card, _ANY_KIND, board))
    if not card.is_typed or form.ability >= len(card.abilities):
        raise FieldError(f"{card.name} has no such ability in its effect.")
    if (getattr(form, "step", 0) or 0) >= len(card.abilities[form.ability].steps):
        raise FieldError(f"that ability of {card.name} has no such step.")
    return card.number, card.abilities[form.ability]


def _spot_named(name: str | None, board: Board) -> int:
    place = place_named(name, board)
    if place != p.NOWHERE and not p.is_spot(place) and p.slot_of(place) != p.FURTHER_PLOT:
        raise FieldError(f"{name!r} is no Plot or Victory Card.")
    return place


def _frame_json(board: Board, frame: Frame) -> Json:
    held = None
    if frame.x:
        is_card = m.type_of(frame.x) == m.PICK
        what, where = m.what_of(frame.x), m.where_of(frame.x)
        held = (
            [board.card(what).name, place_name(board, where)] if is_card else [None, place_name(board, what)]
        )
    found = {
        "step": None if frame.at == NOT_BEGUN else frame.at,
        "on": place_name(board, frame.serial),
        "it": place_name(board, frame.it),
        "it_card": _name_of(board, frame.it_card),
        "player": None if frame.player == NO_SEAT else frame.player,
        "amount": frame.amount or None,
        "picked": frame.picked or None,
        "chosen": [place_name(board, place) for place in frame.chosen] or None,
        "tasks": [[actor_of(each), place_name(board, place_of(each))] for each in frame.choosers] or None,
        "held": held,
    }
    whose = {"card": board.card(frame.card).name, "ability": frame.ability.number, "seat": frame.seat}
    return whose | {key: value for key, value in found.items() if value is not None}


def _frame(form: Any, context: Context) -> Frame:
    board = board_of(context)
    card, ability = _ability_in(form, board)
    if ability.trigger in (t.STATIC, t.SCORE):
        raise FieldError(f"that ability of {form.card} is never under way.")
    at = NOT_BEGUN if form.step is None else form.step
    frame = Frame(checked_seat(form.seat, context), card, _spot_named(form.on, board), ability, at)
    frame.it, frame.it_card = place_named(form.it, board), _card_of(form.it_card, board)
    frame.player = NO_SEAT if form.player is None else checked_seat(form.player, context)
    frame.amount, frame.picked = form.amount, form.picked
    frame.chosen = [place_named(name, board) for name in form.chosen]
    frame.ask([task(checked_seat(seat, context), place_named(name, board)) for seat, name in form.tasks])
    if (frame.left and (at == NOT_BEGUN or not frame.step.verb.repeats)) or (
        (form.held or form.picked) and not frame.left
    ):
        raise FieldError(f"{form.card} asks for nothing one by one at that step.")
    if form.held is not None:
        held, place = _card_of(form.held[0], board), place_named(form.held[1], board)
        frame.x = m.move(m.CHOOSE, place) if held == NO_CARD else m.move(m.PICK, held, place)
    return frame


def _resolving_of(board: Board, context: Context) -> Json | None:
    return _frame_json(board, board.frames[-1]) if board.phase is RESOLVING else None


def _read_resolving(board: Board, form: Any, context: Context) -> None:
    if (form is None) == (board.phase is RESOLVING) or (form is not None and form.step is None):
        raise FieldError(
            "an ability and its step are given when, and only when, pending.step is 'resolving'."
        )
    if form is not None:
        board.frames.append(_frame(form, context))


def _read_waiting(board: Board, forms: list[Any], context: Context) -> None:
    if any(form.step is not None for form in forms):
        raise FieldError("these have not begun, so they have no step.")
    board.extras.waiting = [_frame(form, context) for form in forms]


def _timed_of(board: Board, context: Context) -> list[Json]:
    return [
        {
            "card": board.card(rule.card).name,
            "ability": rule.ability,
            "seat": rule.seat,
            "step": rule.at,
            "amount": rule.amount,
            "on": place_name(board, rule.place),
            "it_card": _name_of(board, rule.about),
            "first": rule.first,
            "last": rule.last,
        }
        for rule in board.extras.timed
    ]


def _read_timed(board: Board, forms: list[Any], context: Context) -> None:
    for form in forms:
        card, ability = _ability_in(form, board)
        if not isinstance(ability.steps[form.step].verb, Lasting):
            raise FieldError(f"that step of {form.card} does not last.")
        seat, place, about = (
            checked_seat(form.seat, context),
            _spot_named(form.on, board),
            _card_of(form.it_card, board),
        )
        rule = x.Rule(card, form.ability, form.step, seat, form.amount, place, about)
        rule.first, rule.last = form.first, form.last
        board.extras.timed.append(rule)


def _uses_of(board: Board, context: Context) -> list[Json]:
    return [
        {"card": board.card(card).name, "ability": ability, "seat": seat, "on": place_name(board, host)}
        for seat, card, ability, host in board.extras.uses
    ]


def _read_uses(board: Board, forms: list[Any], context: Context) -> None:
    for form in forms:
        use = (
            checked_seat(form.seat, context),
            _ability_in(form, board)[0],
            form.ability,
            _spot_named(form.on, board),
        )
        board.extras.uses.append(use)


def _harvests_of(board: Board, context: Context) -> list[Json]:
    """Nothing else is left over at a decision."""
    return [
        {
            "seat": each.seat,
            "cards": [
                [board.card(card).name, board.path(plot)]
                for card, plot in zip(each.cards, each.places, strict=True)
            ],
        }
        for each in board.extras.happenings
    ]


def _read_harvests(board: Board, forms: list[Any], context: Context) -> None:
    for form in forms:
        cards = [card_named(name, c.PLANT, board) for name, _ in form.cards]
        plots = [_spot_named(name, board) for _, name in form.cards]
        board.extras.happenings.append(
            x.Happening(t.ON_HARVEST, checked_seat(form.seat, context), cards, plots)
        )


def _read_past_events(board: Board, names: list[str], context: Context) -> None:
    board.extras.past_events = cards_named(names, c.EVENT, context)


def _counters_of(board: Board, context: Context) -> dict[str, int]:
    return {board.card(card).name: count for card, count in sorted(board.extras.counters.items())}


def _read_counters(board: Board, counts: dict[str, int], context: Context) -> None:
    board.extras.counters = {card_named(name, c.STAYING, board): count for name, count in counts.items()}


def _read_looking_at(board: Board, name: str | None, context: Context) -> None:
    board.extras.looking_at = p.NOWHERE if name is None else pile_named(name, context)


def _tops_of(board: Board, context: Context) -> dict[str, list[str]]:
    tops = {pile: known_top(board, pile, context.viewer) for pile in FACE_DOWN_PILES}
    return {board.path(pile): board.named(cards[::-1]) for pile, cards in tops.items() if cards}


def kinds_in(pile: int) -> int:
    return {p.PLANT_DECK: c.PLANT | c.EVENT, p.SPECIALIST_DECK: c.ANY_SPECIALIST | c.EVENT}.get(
        pile, c.ANY_VICTORY
    )


def _read_tops(board: Board, tops: dict[str, list[str]], context: Context) -> None:
    for name, names in tops.items():
        pile = pile_named(name, context)
        if names:
            board.pile(pile)[:] = cards_named(names[::-1], kinds_in(pile), context)


_EXTRAS: Final = Fields(
    OneOf("then", x.STAGES, x.TO_GARDEN, "stage"),
    number("triggered", most=x.MAX_TRIGGERED),
    flag("extra_turn"),
    flag("in_extra_turn"),
    number("beneath", most=9999),
)
_FIELDS: Final = Fields(
    Computed(
        "past_events", _NAMES, [], lambda board, _: board.named(board.extras.past_events), _read_past_events
    ),
    Computed("resolving", _FRAME | None, None, _resolving_of, _read_resolving),
    Computed(
        "waiting",
        list_of(_FRAME),
        [],
        lambda board, _: [_frame_json(board, each) for each in board.extras.waiting],
        _read_waiting,
    ),
    Computed("harvests", list_of(_HARVEST, 200), [], _harvests_of, _read_harvests),
    Computed("lasting", list_of(_RULE, MAX_TIMED), [], _timed_of, _read_timed),
    Computed("used", list_of(_USE), [], _uses_of, _read_uses),
    Computed("counters", subscript(dict, str, whole_number(1, 999)), {}, _counters_of, _read_counters),
    Computed(
        "looking_at",
        _PLACE,
        None,
        lambda board, _: place_name(board, board.extras.looking_at),
        _read_looking_at,
    ),
    *inside("extras", _EXTRAS),
    Computed("tops", subscript(dict, str, _NAMES), {}, _tops_of, _read_tops).only_in_views(),
)


def _read_effects(board: Board, form: Any, context: Context) -> None:
    if form is not None and not board.has_effects:
        raise FieldError("no card of this set has an effect.")
    if form is not None:
        _FIELDS.read(board, form, context)


EFFECTS: Final[list[Field]] = [
    Computed(
        "effects", _FIELDS.form(False) | None, None, _FIELDS.write, _read_effects, "has_effects"
    ).only_in_positions(),
    Computed(
        "effects", _FIELDS.form(True) | None, None, _FIELDS.write, _read_effects, "has_effects"
    ).only_in_views(),
]
