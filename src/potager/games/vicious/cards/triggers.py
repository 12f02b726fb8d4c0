"""When the abilities of a sheet's cards happen."""

from typing import Final

from potager.games.vicious.cards.card_types import PLANT_NAMES
from potager.model.abilities import Trigger

ON_PLAY: Final = Trigger(1, commits=True)
ON_ENTER: Final = Trigger(2)  # A Victory Card is won, or a helper played.
ON_DRAWN: Final = Trigger(3)
STATIC: Final = Trigger(4)
SCORE: Final = Trigger(5)
BY_RIVALS: Final = Trigger(6, is_used=True, times=1)
TURN_START: Final = Trigger(7)
TURN_END: Final = Trigger(8)
ON_PLANT: Final = Trigger(9)
ON_HARVEST: Final = Trigger(10)
ON_WIN: Final = Trigger(11)
ON_SPECIALIST: Final = Trigger(12)
ON_STEAL: Final = Trigger(13)
ON_COMPOST: Final = Trigger(14)
ON_DISCARD: Final = Trigger(15)
ON_MARK: Final = Trigger(16)
ON_TOKEN: Final = Trigger(17)
ON_LOST: Final = Trigger(18)  # This Victory Card or Plant has gone to another gardener.
AT_WILL: Final = Trigger(19, is_used=True, times=9)
IN_LAST_TURN: Final = Trigger(20, is_used=True, times=1)
ONCE_A_GAME: Final = Trigger(21, is_used=True, times=1)
ON_COMPOSTED: Final = Trigger(22)  # This Plant, from a garden.

# Those that are counted for each gardener, by their names in a position.
DEEDS: Final = {
    "planted": ON_PLANT,
    "harvested": ON_HARVEST,
    "won": ON_WIN,
    "played": ON_SPECIALIST,
    "stolen": ON_STEAL,
    "composted": ON_COMPOST,
    "discarded": ON_DISCARD,
}
# These set nothing off. They count plantings and harvests by Plot.
BY_CATEGORY: Final = {
    ON_PLANT: [Trigger(24 + category) for category in range(4)],
    ON_HARVEST: [Trigger(28 + category) for category in range(4)],
}
for _deed in ("planted", "harvested"):
    DEEDS.update(
        {f"{_deed} {name}": each for name, each in zip(PLANT_NAMES, BY_CATEGORY[DEEDS[_deed]], strict=False)}
    )
