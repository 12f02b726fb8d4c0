"""The log's sentence for each event. narrator.py fills in the fields."""

from typing import Final

from potager.games.marvin.rules.events import MarvinEvent
from potager.model.events import EventType

SENTENCES: Final[dict[EventType, str]] = {
    MarvinEvent.ZONE_REFILLED: "{cards} came into the Zone.",
    MarvinEvent.TENDED: "{who} laid out {pools}.",
    MarvinEvent.HEALED_THE_LAND: "{who} gave up the turn to heal the land.",
    MarvinEvent.RESTED: "Rest gave {whose} garden 1 health, and it has {health}.",
    MarvinEvent.BOUGHT: "{who} bought {cards} for {amount}.",
    MarvinEvent.BEATEN: "{who} beat {cards} with {amount} combat.",
    MarvinEvent.USED: "{who} used {card}.",
    MarvinEvent.PAID_TO_USE: "{who} paid {cost} to use {card}.",
    MarvinEvent.HEALTH_LOST: "{whose} garden lost {amount} health, and has {health}.",
    MarvinEvent.HEALTH_GAINED: "{whose} garden gained {amount} health, and has {health}.",
    MarvinEvent.RIVALS_DAMAGED: "{who} dealt {amount} damage to {rivals}.",
    MarvinEvent.REMOVED: "{who} removed {cards} for good.",
    MarvinEvent.GNOME_RETURNED: "{cards} slipped back into the Garden Deck.",
    MarvinEvent.WITHERED: "Nothing left the Zone for a whole round, so {cards} withered.",
    MarvinEvent.ENDED_BY_GNOME: "The Gnome has a new home, so the contest is over.",
    MarvinEvent.ENDED_BY_GARDEN_DECK: "The Garden Deck has run out, so the contest is over.",
    MarvinEvent.TIE_BROKEN: "It was a tie, so {tie_break}.",
    MarvinEvent.ZONE_OVERFLOWED: "The Zone was full, so {cards} went to the discards.",
    MarvinEvent.CHAIN_STOPPED: (
        "Abilities took {amount} steps in a row, so the rest were dropped. The last was {card}’s."
    ),
    MarvinEvent.POOL_GAINED: "{card} gave {amount} {pool} to {who}.",
    MarvinEvent.POOL_LOST: "{who} lost {amount} {pool} to {card}.",
    MarvinEvent.DREW: "{card} let {who} draw {cards}.",
    MarvinEvent.HEALING_DUE: "{card} will heal {amount}.",
    MarvinEvent.DAMAGE_DUE: "{card} will do {amount} damage.",
    MarvinEvent.RIVAL_DAMAGE_DUE: "{card} will do {amount} damage to each rival.",
    MarvinEvent.OWN_DAMAGE_PREVENTED: "{card} will do {amount} less damage.",
    MarvinEvent.DAMAGE_PREVENTED: "{card} will prevent {amount} damage.",
    MarvinEvent.PRICE_CHANGED: "{card} brought {cards} to {price}.",
    MarvinEvent.SWEPT: "{card} swept {cards} out of the Zone.",
    MarvinEvent.DISCARDED_ITSELF: "{who} discarded {cards}.",
    MarvinEvent.REVEALED: "{card} brought {cards} into the Zone.",
    MarvinEvent.SCOUTED: "{card} turned up {scouted}.",
    MarvinEvent.TURNED_AWAY: "{who} turned {cards} away.",
    MarvinEvent.REMOVALS_GRANTED: "{card} lets {who} remove {count} as the turn ends.",
    MarvinEvent.TAKEN: "{card} let {who} take {cards}.",
    MarvinEvent.PUT_ON_DECK: "{cards} went on top of {whose} deck.",
    MarvinEvent.CARD_CHOSEN: "{who} chose {card} for {source} ({step}).",
}
