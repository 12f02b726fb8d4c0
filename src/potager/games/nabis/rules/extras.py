"""State that the built-in cards have no use for. Until some is needed, all share one blank."""

from typing import Final, final

from mypy_extensions import i64

from potager.model.abilities import Ability, Step
from potager.model.modifiers import Duration

# What a Gardener's history counts. It has these for this turn, and then again for the last.
HP_LOST: Final = 0
HP_GAINED: Final = 1
DAMAGE_TAKEN: Final = 2
CARDS_DRAWN: Final = 3
FIGHTERS_DIED: Final = 4
ATTACKERS: Final = 5
CARDS_PLAYED: Final = 6
PLANTS_DIED: Final = 7
DEEDS: Final = 8
# A frame's `last_known` has its card's power, toughness, counters and charges, and then two figures of "it".
OWN_FIGURES: Final = 4


@final
class Effect:
    """A step that has resolved on a card, and goes on working. It never changes."""

    def __init__(
        self, card: i64, ability: Ability, at: i64, times: i64, seat: i64, until: Duration, source: i64
    ) -> None:
        self.card: Final = card
        self.ability: Final = ability
        self.at: Final = at
        self.step: Final = ability.steps[at]
        self.times: Final = times
        self.seat: Final = seat
        self.until: Final = until
        self.source: Final = source  # The serial of the card whose staying it lasts for, or 0.


@final
class Extras:
    """Of a card in a Garden. Copies share its lists, so they are replaced and never changed."""

    def __init__(self) -> None:
        self.owner: i64 = -1  # If it has ever been in the other Garden.
        self.home: i64 = -1  # Who then controls it while no effect says otherwise.
        self.bearer: i64 = 0  # The serial of the card that it is attached to.
        self.effects: list[Effect] = []
        self.holds: list[int] = []  # Cards in exile until it leaves: twice the number, plus the owner.
        self.charges: i64 = 0
        self.frozen = False  # It misses its next untapping.
        # These last for the turn.
        self.shields: i64 = 0
        self.prevents: i64 = 0
        self.hurt_by: list[int] = []  # The serials of cards that ask whom they have damaged.
        self.poisoned = False  # By deathtouch, until deaths are next checked.
        # As `layers.work_out` leaves them.
        self.attachments: i64 = 0
        self.block_rules: list[Step] = []
        self.mana: list[int] = []  # More units that tapping it gives.
        self.toll: i64 = 0  # What the other Gardener pays to choose it.
        self.tag_names: list[str] = []  # Besides its card's.
        self.ruler: i64 = -1  # Who should control it, if an effect says.
        self.fleeting: i64 = 0  # The marks that it has only for a while.

    def copy(self) -> "Extras":
        twin = Extras()
        twin.owner, twin.home, twin.bearer = self.owner, self.home, self.bearer
        twin.effects, twin.holds, twin.charges = self.effects, self.holds, self.charges
        twin.frozen, twin.shields, twin.prevents = self.frozen, self.shields, self.prevents
        twin.poisoned, twin.attachments, twin.block_rules = self.poisoned, self.attachments, self.block_rules
        twin.mana, twin.ruler, twin.fleeting = self.mana, self.ruler, self.fleeting
        twin.hurt_by, twin.toll, twin.tag_names = self.hurt_by, self.toll, self.tag_names
        return twin

    @property
    def is_blank(self) -> bool:
        """Apart from what is worked out."""
        has_numbers = self.owner >= 0 or self.bearer + self.charges + self.shields + self.prevents > 0
        return not (has_numbers or self.frozen or len(self.effects) + len(self.holds) + len(self.hurt_by) > 0)


@final
class PlayerExtras:
    def __init__(self) -> None:
        self.exile: list[int] = []
        self.sights: list[int] = []  # Known places in the deck, as `library.py` keeps them.
        self.pool: list[int] = []  # Units of mana that can be spent this turn.
        self.prevents: i64 = 0
        self.rules: i64 = 0  # For this turn, such as `CANT_HEAL`.
        self.spare_canna: i64 = 0  # How many more may be added this turn, besides what static abilities give.
        self.history: list[int] = [0] * (2 * DEEDS)

    def copy(self) -> "PlayerExtras":
        twin = PlayerExtras()
        twin.exile, twin.sights, twin.pool = self.exile.copy(), self.sights.copy(), self.pool.copy()
        twin.prevents, twin.history = self.prevents, self.history.copy()
        twin.rules, twin.spare_canna = self.rules, self.spare_canna
        return twin

    @property
    def has_history(self) -> bool:
        return any(self.history)

    @property
    def is_blank(self) -> bool:
        held = len(self.exile) + len(self.sights) + len(self.pool) + self.prevents + self.rules
        return held == 0 and self.spare_canna == 0 and not self.has_history


@final
class TableExtras:
    def __init__(self) -> None:
        self.x: i64 = 0  # Of the card that is being paid for.
        self.due: list[int] = []  # A cost that is being met from the pool, as `sources.py` does it.
        self.exiles_in_play = False  # The Treatment that is resolving goes to exile.
        self.holds: list[int] = []  # Cards in exile until the end of the turn, as `Extras.holds`.
        self.extra_turns: list[int] = []  # Whose. The last is taken first.

    def copy(self) -> "TableExtras":
        twin = TableExtras()
        twin.x, twin.due, twin.exiles_in_play = self.x, self.due, self.exiles_in_play
        twin.holds, twin.extra_turns = self.holds, self.extra_turns.copy()
        return twin

    @property
    def is_blank(self) -> bool:
        return (
            self.x + len(self.due) + len(self.holds) + len(self.extra_turns) == 0 and not self.exiles_in_play
        )


NO_EXTRAS: Final = Extras()
NO_PLAYER_EXTRAS: Final = PlayerExtras()
NO_TABLE_EXTRAS: Final = TableExtras()
