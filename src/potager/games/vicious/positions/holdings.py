"""A gardener's fields that only a sheet's own cards need. Each is written only if it holds something."""

from typing import Any, Final, final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.positions.naming import board_of, card_named, cards_named, index_among
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.extras import LOOSE, PERIODS, Helper, Holdings
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.gardener_verbs import MAX_POINTS
from potager.model.cards import NO_CARD
from potager.model.fields import (
    REQUIRED,
    Context,
    Field,
    FieldError,
    Fields,
    Reader,
    Writer,
    list_of,
    subscript,
    whole_number,
)

FACE_DOWN_PILES: Final = [p.PLANT_DECK, p.SPECIALIST_DECK, p.FIRST_PILE, p.SECOND_PILE]

_NAMES: Final = list_of(str, 2000)
_COUNTS: Final = subscript(dict, str, whole_number(0, 9999))
_PERIODS: Final = ["this turn", "last turn", "this season"]
_DEEDS: Final = {
    f"{deed} {period}": PERIODS * trigger.number + number
    for deed, trigger in t.DEEDS.items()
    for number, period in enumerate(_PERIODS)
}
_HELPER: Final = Fields(Field("name", str, REQUIRED), Field("on", str | None, None))


@final
class _Held(Field):
    def __init__(
        self, key: str, kind: Any, default: Any, writer: Writer, reader: Reader, written_if: str = ""
    ) -> None:
        super().__init__(key, kind, default, "", written_if or key)
        self._writer: Final = writer
        self._reader: Final = reader

    def is_written(self, owner: object) -> bool:
        assert isinstance(owner, Garden)
        return bool(getattr(owner.holdings, self.written_if))

    def write(self, owner: object, context: Context) -> Any:
        assert isinstance(owner, Garden)
        return self._writer(owner.holdings, context)

    def read(self, owner: object, value: Any, context: Context) -> None:
        assert isinstance(owner, Garden)
        if value and not board_of(context).has_effects:
            raise FieldError("no card of this set has any use for it.")
        if value:
            self._reader(owner.holdings, value, context)

    @property
    def is_numeric(self) -> bool:
        return False  # The observer adds its own parts, for a set that needs them.


def _read_further(holdings: Holdings, names: list[str], context: Context) -> None:
    board = board_of(context)
    holdings.further = cards_named(names, c.PLANT, context)
    if any(card < c.FURTHER for card in holdings.further):
        raise FieldError(f"only {board.options.set.further or 'the further category’s'} Plants can be here.")


def _helpers_of(holdings: Holdings, context: Context) -> list[Any]:
    names = context.board.names.spelt
    return [
        names[each.card] if each.slot == LOOSE else {"name": names[each.card], "on": names[each.slot]}
        for each in holdings.helpers
    ]


def _read_helpers(holdings: Holdings, forms: list[Any], context: Context) -> None:
    board = board_of(context)
    for form in forms:
        name, on = (form, None) if isinstance(form, str) else (form.name, form.on)
        slot = LOOSE if on is None else card_named(on, c.PLANT | c.ANY_VICTORY, board)
        if slot >= CATEGORIES and c.is_plant(slot):
            raise FieldError(f"a helper can't lie on {on!r}.")
        holdings.helpers.append(Helper(card_named(name, c.HELPER, board), slot))


def sees_goals(context: Context) -> bool:
    return context.is_position or context.viewer == context.seat or context.board.is_over


def _goals_of(holdings: Holdings, context: Context) -> list[str | None]:
    return [context.board.card(goal).name if sees_goals(context) else None for goal in holdings.goals]


def _read_goals(holdings: Holdings, names: list[str | None], context: Context) -> None:
    """sampling.py deals those that a view hides."""
    if None in names and sees_goals(context):
        raise FieldError("each of these goals must be named.")
    holdings.goals = [
        NO_CARD if name is None else card_named(name, c.GOAL, board_of(context)) for name in names
    ]


def _read_points(holdings: Holdings, points: int, context: Context) -> None:
    holdings.points = points


def _read_skips(holdings: Holdings, skips: bool, context: Context) -> None:
    holdings.skips = 1


def _deeds_of(holdings: Holdings, context: Context) -> dict[str, int]:
    return {name: holdings.deeds[key] for name, key in _DEEDS.items() if key in holdings.deeds}


def _read_deeds(holdings: Holdings, deeds: dict[str, int], context: Context) -> None:
    for name, count in deeds.items():
        index_among(name, list(_DEEDS))
        holdings.deeds[_DEEDS[name]] = count


def _unseen_of(holdings: Holdings, context: Context) -> dict[str, int]:
    return {
        board_of(context).path(pile): holdings.unseen[pile]
        for pile in FACE_DOWN_PILES
        if pile in holdings.unseen
    }


def pile_named(name: str, context: Context) -> int:
    return FACE_DOWN_PILES[index_among(name, [board_of(context).path(pile) for pile in FACE_DOWN_PILES])]


def _read_unseen(holdings: Holdings, depths: dict[str, int], context: Context) -> None:
    holdings.unseen = {pile_named(name, context): depth for name, depth in depths.items()}


HOLDINGS: Final[list[Field]] = [
    _Held("further", _NAMES, [], lambda each, context: context.board.named(each.further), _read_further),
    _Held("helpers", list_of(_HELPER.form(False) | str, 2000), [], _helpers_of, _read_helpers),
    _Held("goals", list_of(str | None, 30), [], _goals_of, _read_goals),
    _Held("points", whole_number(-MAX_POINTS, MAX_POINTS), 0, lambda each, _: each.points, _read_points),
    _Held("skips", bool, False, lambda each, _: True, _read_skips),
    _Held("deeds", _COUNTS, {}, _deeds_of, _read_deeds),
    _Held("unseen", _COUNTS, {}, _unseen_of, _read_unseen),
]
