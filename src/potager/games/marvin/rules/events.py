"""What can happen in a game. table/sentences.py has the words for each."""

from enum import auto

from potager.model.events import EventType


class MarvinEvent(EventType):
    ZONE_REFILLED = auto()
    TENDED = auto()
    HEALED_THE_LAND = auto()
    RESTED = auto()
    BOUGHT = auto()
    BEATEN = auto()
    USED = auto()
    PAID_TO_USE = auto()  # Its amount says which of the ability's costs.
    HEALTH_LOST = auto()
    HEALTH_GAINED = auto()
    RIVALS_DAMAGED = auto()
    REMOVED = auto()
    GNOME_RETURNED = auto()
    WITHERED = auto()
    ENDED_BY_GNOME = auto()
    ENDED_BY_GARDEN_DECK = auto()
    TIE_BROKEN = auto()

    # A limit was reached.
    ZONE_OVERFLOWED = auto()
    CHAIN_STOPPED = auto()

    # What an ability did.
    POOL_GAINED = auto()
    POOL_LOST = auto()
    DREW = auto()
    HEALING_DUE = auto()
    DAMAGE_DUE = auto()
    RIVAL_DAMAGE_DUE = auto()
    OWN_DAMAGE_PREVENTED = auto()
    DAMAGE_PREVENTED = auto()
    PRICE_CHANGED = auto()
    SWEPT = auto()
    DISCARDED_ITSELF = auto()
    REVEALED = auto()
    SCOUTED = auto()
    TURNED_AWAY = auto()
    REMOVALS_GRANTED = auto()
    TAKEN = auto()
    PUT_ON_DECK = auto()
    CARD_CHOSEN = auto()  # Its seat chose its card, for the ability in hand.
    DREW_EARLY = auto()
    RIVAL_DREW = auto()
    PUT_OUT = auto()
    RAN_OUT = auto()
    BROKEN = auto()  # A rival's lasting card, with combat.
    DISCARDED = auto()
    REMOVED_AT_ONCE = auto()
    TAKEN_IN_HAND = auto()
    PUT_BACK = auto()
    BURIED = auto()
    GAINED = auto()
    GIVEN = auto()
    DESTROYED = auto()
    BEATEN_FOR_FREE = auto()
    LOOKED = auto()
    ORDERED = auto()
    SHUFFLED = auto()
    HONEY_GAINED = auto()
    HONEY_LOST = auto()
    SAVED = auto()
    SAVINGS_SPENT = auto()
    HEALTH_PAID = auto()
    HARM_DUE = auto()
    RIVAL_HARMED = auto()
    ATTACK_IGNORED = auto()
    COPIED = auto()
    ROLLED = auto()
    EXTRA_TURN = auto()
    TURN_EXHAUSTED = auto()
