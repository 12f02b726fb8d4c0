"""What the words of an ability can say besides kinds and figures. Each is a bit of a selector's `state`."""

from typing import Final

# Of a card.
OTHER: Final = 1 << 0  # Not the one whose ability this is.
SHARES_TAG: Final = 1 << 1  # With that one.
BESIDE_IT: Final = 1 << 2  # It is compared with "it", so that there must be one.
SAME_PRICE: Final = 1 << 3
NO_DEARER: Final = 1 << 4
SAME_NAME: Final = 1 << 5
OF_A_CARD: Final = (1 << 6) - 1

# Of several cards.
UNLIKE: Final = 1 << 6  # Copies count once.
CHEAPEST: Final = 1 << 7
DEAREST: Final = 1 << 8
OF_SEVERAL: Final = UNLIKE | CHEAPEST | DEAREST

# Where they are. These are in the order of `board.PLACES`.
FIRST_PLACE: Final = 9
IN_ZONE: Final = 1 << 9
IN_HAND: Final = 1 << 10
IN_DISCARD: Final = 1 << 11
IN_TROPHIES: Final = 1 << 12
OUT: Final = 1 << 13
IN_DECK: Final = 1 << 14
ON_TOP: Final = 1 << 15
ON_GARDEN_TOP: Final = 1 << 16
IN_STOCK: Final = 1 << 17
IN_REMOVED: Final = 1 << 18
IN_GARDEN_DISCARD: Final = 1 << 19
ANYWHERE: Final = (1 << 20) - IN_ZONE
LOOKED_AT: Final = ON_TOP | ON_GARDEN_TOP
OF_RIVALS: Final = 1 << 20

# How they are picked. With none of these, so many are chosen.
EVERY: Final = 1 << 21
AT_RANDOM: Final = 1 << 22
ALL_BUT: Final = 1 << 23
ANY_NUMBER: Final = 1 << 24
IT: Final = 1 << 25
TOPMOST: Final = 1 << 26

# Where they go. With none of these, to a discard pile.
TO_HAND: Final = 1 << 27
TO_DECK: Final = 1 << 28
TO_NEXT_RIVAL: Final = 1 << 29

# Who acts. With none of these, the ability's owner.
EACH_RIVAL: Final = 1 << 30
EACH_PLAYER: Final = 1 << 31
NEXT_RIVAL: Final = 1 << 32
PREVIOUS_RIVAL: Final = 1 << 33
ONE_PLAYER: Final = 1 << 34  # Chosen now or earlier.
OTHERS: Final = (1 << 35) - EACH_RIVAL

LAST_TURN: Final = 1 << 35
ONE_FROM_EACH: Final = 1 << 37  # Of the rivals.
AHEAD: Final = 1 << 38  # Only rivals with more honey act.
FREE_TOO: Final = 1 << 36  # A card that is gained counts, as one that is bought does.

# Of those who would act, only whoever has the most or the least: of honey, unless another is named.
MOST: Final = 1 << 39
LEAST: Final = 1 << 40
BY_HEALTH: Final = 1 << 41
BY_TROPHIES: Final = 1 << 42

ITSELF: Final = 1 << 43  # The step is about its own card, whatever its kind.
