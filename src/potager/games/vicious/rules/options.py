"""A table's options, checked."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.engine.options import flag, whole, with_defaults
from potager.games.vicious.cards.card_set import CardSet
from potager.games.vicious.cards.card_types import VICIOUS

MAX_SEATS: Final = 6
FERN: Final = 1
FERN_VARIATIONS: Final[tuple[str, ...]] = (
    "no_redraw", "wilds_count", "four_plants",
    "head_start", "plants_wilds", "smart_wormsworth", "scores_bonuses",
)  # fmt: skip
_DEFAULTS: Final[Json] = {
    "players": 2,
    "teams": None,
    "victories_to_end": 3,
    "vicious_victories": False,
    "stacked_markers": False,
    "stashing": False,
    "fern": [],
    "first": None,
}


@final
class Options:
    def __init__(self, given: Json, cards: CardSet) -> None:
        values = with_defaults(given, _DEFAULTS, "Vicious Gardens")
        self.set: Final = cards
        self.cards: Final = cards.cards
        self.has_effects: Final = cards.has_effects
        self.players = whole(values, "players", 1, MAX_SEATS)
        self.solo = self.players == 1
        self.seats: i64 = max(2, self.players)
        self.teams: i64 = _teams(values["teams"], self.players)
        # Without teams, each gardener is a side alone.
        self.sides: i64 = self.teams or self.seats
        self.stacked_markers = flag(values, "stacked_markers")
        self.stashing = flag(values, "stashing")
        self.first = None if values["first"] is None else whole(values, "first", 0, self.players - 1)
        self.fern = _names(values, "fern", FERN_VARIATIONS)
        if self.fern and not self.solo:
            raise BadInput("The option fern is for the solo game: set players to 1.")
        thorny = dict.fromkeys([card.name for card in self.cards if card.kind == VICIOUS])
        self.vicious = _vicious(values, tuple(thorny))
        self.counts: list[i64] = [
            card.count if card.kind != VICIOUS or card.name in self.vicious else 0 for card in self.cards
        ]
        self.victory_cards = [card for card in self.cards if card.is_victory and self.counts[card.number]]
        self.used_by_rivals: Final = [card for card in self.victory_cards if card.is_used_by_rivals]
        self.victories_to_end = whole(values, "victories_to_end", 1, len(self.victory_cards))

    def friendly(self, seat: i64, other: i64) -> bool:
        return seat == other or (self.teams > 0 and seat % self.teams == other % self.teams)

    def team_seats(self) -> list[list[int]]:
        return [list(range(team, self.seats, self.teams)) for team in range(self.teams)]

    def is_fern(self, seat: int) -> bool:
        return self.solo and seat == FERN

    def as_json(self) -> Json:
        return {
            "players": self.players,
            "teams": self.teams or None,
            "victories_to_end": self.victories_to_end,
            "vicious_victories": list(self.vicious),
            "stacked_markers": self.stacked_markers,
            "stashing": self.stashing,
            "fern": list(self.fern),
            "first": self.first,
        }


def _names(values: Json, key: str, known: tuple[str, ...]) -> list[str]:
    value = values[key]
    if not isinstance(value, (list, tuple, set, frozenset)):
        raise BadInput(f"The option {key} must be a list of names, not {quoted(value)}.")
    for name in value:
        if name not in known:
            raise BadInput(f"The option {key} has no {quoted(name)}.{suggestion(name, known)}")
    return [name for name in known if name in value]


def _vicious(values: Json, names: tuple[str, ...]) -> list[str]:
    if isinstance(values["vicious_victories"], bool):
        return list(names) if values["vicious_victories"] else []
    return _names(values, "vicious_victories", names)


def _teams(value: object, players: int) -> int:
    if value is None:
        return 0
    if type(value) is int and (value == 0 or (players, value) in ((4, 2), (6, 2), (6, 3))):
        return value
    raise BadInput(
        f"The option teams can't be {quoted(value)} when players is {players}: "
        "four gardeners make 2 teams, and six make 2 or 3."
    )
