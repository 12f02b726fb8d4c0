"""The log's sentence for each event. narrator.py fills in the fields."""

from typing import Final

from potager.games.vicious.rules.events import ViciousEvent
from potager.model.events import EventType

SENTENCES: Final[dict[EventType, str]] = {
    ViciousEvent.PLANTED: "{who} planted {cards}{in_target}.",
    ViciousEvent.HARVESTED: "{who} harvested {cards}.",
    ViciousEvent.BOUGHT: "{who} bought {cards}.{ability}",
    ViciousEvent.PLAYED: "{who} played {cards}.",
    ViciousEvent.USED: "{who} used {card}.",
    ViciousEvent.DISCARDED: "{who} discarded {cards}.",
    ViciousEvent.COMPOSTED: "{who} composted {cards}.",
    ViciousEvent.DREW: "{who} drew {cards}.",
    ViciousEvent.RESHUFFLED: "{source} was shuffled to make {target}.",
    ViciousEvent.WILDS_STRANDED: "{cards} could not stand alone in {source}, and went to {target}.",
    ViciousEvent.PLOT_EMPTIED: "With {source} empty, {cards} went to {target}.",
    ViciousEvent.TOKEN_TAKEN: "{owner} took the End of Season Token. The last round has begun.",
    ViciousEvent.SEASON_ENDED: "The season is over.",
    ViciousEvent.TOOK: "{who} took {cards} from {source}.",
    ViciousEvent.STOLE: "{who} stole {cards} from {source}.",
    ViciousEvent.GAVE: "{who} gave {cards} to {target}.",
    ViciousEvent.PLACED: "{who} put {cards} on {target}.",
    ViciousEvent.MOVED: "{who} moved {cards} from {source} to {target}.",
    ViciousEvent.SET_DOWN: "{who} moved {cards} from {place} to {target}.",
    ViciousEvent.RETIRED: "{who} retired {cards} from {place}.",
    ViciousEvent.DISPLACED: "That drove {cards} off {source}.",
    ViciousEvent.TRADED_PLANTS: "{who} traded {first} for {last} from {place}.",
    ViciousEvent.SWAPPED_PLOTS: "{who} swapped {source} with {place}.",
    ViciousEvent.SWAPPED_VICTORY_CARDS: "{who} swapped {first} in {source} with {last} in {target}.",
    ViciousEvent.PLANTING_BANNED: "{speaker} says {owner} may not plant next turn.",
    ViciousEvent.HARVESTING_BANNED: "{speaker} says {owner} may not harvest next turn.",
    ViciousEvent.COULD_NOT_PLANT: "{who} could not plant this turn.",
    ViciousEvent.COULD_NOT_HARVEST: "{who} could not harvest this turn.",
    ViciousEvent.COULD_NOT_USE: "{who} could not use {cards}.",
    ViciousEvent.COULD_NOT_PLACE: "{who} retired {cards}.",
    ViciousEvent.COMPOSTED_WILD: "{who} drew {cards} and composted it.",
    ViciousEvent.LAID_FACE_DOWN: "{who} laid {cards} face down, for 2 points.",
    ViciousEvent.HARVESTED_LAST: "{who} harvested {cards}, emptying {source}.",
    ViciousEvent.TOOK_FROM_HAND: "{who} took {cards} from {source} to {target}.",
    ViciousEvent.REPLANTED: "{who} planted {cards} from {source}.",
    ViciousEvent.LOST_PLANT: "{owner} lost {cards} from {source}.",
}
