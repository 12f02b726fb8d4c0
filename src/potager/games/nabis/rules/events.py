"""What can happen in a game. table/sentences.py has the words for each."""

from enum import auto

from potager.model.events import EventType


class NabisEvent(EventType):
    KEPT_HAND = auto()
    REDREW_HAND = auto()
    DREW = auto()
    ADDED_CANNA = auto()
    PLAYED = auto()
    USED = auto()
    COMPOSTED = auto()
    ATTACKED = auto()
    BLOCKED = auto()  # Its cards are each attacker and then its blocker.
    HIT = auto()
    DIED = auto()
    RAN_OUT_OF_HP = auto()
    RAN_OUT_OF_CARDS = auto()
    GAME_DRAWN = auto()

    # A limit was reached.
    CHAIN_STOPPED = auto()
    ABILITIES_DROPPED = auto()
    NO_ROOM = auto()

    # What an ability did to cards in the Gardens.
    DAMAGED = auto()
    FIGURES_CHANGED = auto()
    COUNTERS_PUT = auto()
    COUNTERS_REMOVED = auto()
    DESTROYED = auto()
    RETURNED = auto()
    TAPPED = auto()
    UNTAPPED = auto()
    WOKEN = auto()
    ATTACK_FORBIDDEN = auto()
    BLOCK_FORBIDDEN = auto()
    MADE_UNBLOCKABLE = auto()

    # What an ability did to its owner, or to the opponent.
    HEALED = auto()
    OWNER_DAMAGED = auto()
    OPPONENT_DAMAGED = auto()
    OWNER_DREW = auto()
    OPPONENT_DREW = auto()
    OWNER_MILLED = auto()
    OPPONENT_MILLED = auto()
    RECOVERED = auto()
    REPLANTED = auto()
    CANNA_FOUND = auto()
    COMBAT_PREVENTED = auto()
    HP_LOST = auto()

    # What the rules for keywords, tokens and the like do.
    PREVENTED = auto()
    REGENERATED = auto()
    CHANGED_SIDES = auto()
    RELEASED = auto()
    SACRIFICED = auto()
    EXILED = auto()
    CREATED = auto()
    TOO_MANY_TOKENS = auto()
    ATTACHED = auto()
    FOUGHT = auto()
    CARD_SENT = auto()  # Its amount is the place.
    REVEALED = auto()
    LOOKED = auto()
    PUT_BACK = auto()
    PUT_UNDER = auto()
    SHUFFLED = auto()
    STAYED_BACK = auto()
    HAD_TO_BLOCK = auto()
    NAMED = auto()
    TOLL_PAID = auto()
    TIME_RAN_OUT = auto()
