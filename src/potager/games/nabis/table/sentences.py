"""The log's sentence for each event. narrator.py fills in the fields."""

from typing import Final

from potager.games.nabis.rules.events import NabisEvent
from potager.model.events import EventType

SENTENCES: Final[dict[EventType, str]] = {
    NabisEvent.KEPT_HAND: "{who} kept the opening hand.",
    NabisEvent.REDREW_HAND: "{who} redrew the opening hand.",
    NabisEvent.DREW: "{who} drew {cards}.",
    NabisEvent.ADDED_CANNA: "{who} added {card}.",
    NabisEvent.PLAYED: "{who} played {card}.",
    NabisEvent.USED: "{who} used {card}.",
    NabisEvent.COMPOSTED: "{who} composted {cards}.",
    NabisEvent.ATTACKED: "{who} attacked {rival} with {cards}.",
    NabisEvent.BLOCKED: "{who} blocked {blocks}.",
    NabisEvent.HIT: "{rival} took {amount} damage, leaving {rival_hp} HP.",
    NabisEvent.DIED: "{owned} died.",
    NabisEvent.RAN_OUT_OF_HP: "{who} ran out of HP.",
    NabisEvent.RAN_OUT_OF_CARDS: "{who} had no card to draw.",
    NabisEvent.GAME_DRAWN: "The game is drawn after {amount} turns.",
    NabisEvent.CHAIN_STOPPED: "A chain of {amount} triggers was stopped. It ran through {chain}.",
    NabisEvent.ABILITIES_DROPPED: (
        "Abilities did all that one move may do, so the rest were dropped. The next was {card}’s."
    ),
    NabisEvent.NO_ROOM: "{whose} Garden has no room for the lasting abilities of {card}.",
    NabisEvent.DAMAGED: "{card} dealt {amount} damage to {targets}.",
    NabisEvent.FIGURES_CHANGED: "{card} gave {targets} {change} for the turn.",
    NabisEvent.COUNTERS_PUT: "{card} put {counters} on {targets}.",
    NabisEvent.COUNTERS_REMOVED: "{card} took up to {counters} off {targets}.",
    NabisEvent.DESTROYED: "{card} destroyed {targets}.",
    NabisEvent.RETURNED: "{card} returned {targets} to hand.",
    NabisEvent.TAPPED: "{card} tapped {targets}.",
    NabisEvent.UNTAPPED: "{card} untapped {targets}.",
    NabisEvent.WOKEN: "{card} woke {targets}.",
    NabisEvent.ATTACK_FORBIDDEN: "{card} stopped {targets} from attacking.",
    NabisEvent.BLOCK_FORBIDDEN: "{card} stopped {targets} from blocking.",
    NabisEvent.MADE_UNBLOCKABLE: "{card} made {targets} unblockable.",
    NabisEvent.HEALED: "{card} gave {who} {amount} HP, making {hp}.",
    NabisEvent.OWNER_DAMAGED: "{card} dealt {amount} damage to {who}, leaving {hp} HP.",
    NabisEvent.OPPONENT_DAMAGED: "{card} dealt {amount} damage to {rival}, leaving {rival_hp} HP.",
    NabisEvent.OWNER_DREW: "{card} let {who} draw {cards}.",
    NabisEvent.OPPONENT_DREW: "{card} made {rival} draw {cards}.",
    NabisEvent.OWNER_MILLED: "{card} composted {cards} from {whose} deck.",
    NabisEvent.OPPONENT_MILLED: "{card} composted {cards} from {rivals} deck.",
    NabisEvent.RECOVERED: "{who} took {cards} back from the Compost.",
    NabisEvent.REPLANTED: "{card} brought {cards} back to {whose} Garden.",
    NabisEvent.CANNA_FOUND: "{card} added {cards} to {whose} Garden.",
    NabisEvent.COMBAT_PREVENTED: "{card} prevents all combat damage this turn.",
}
