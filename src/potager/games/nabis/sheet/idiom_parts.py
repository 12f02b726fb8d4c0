"""The pieces of regular expression that idioms are made of."""

from typing import Final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.keywords import TRAITS

NOUN: Final = (
    "(?:creature|fighter|plant|pest|card|spell|permanent|artifact|heirloom|enchantment|pesticide|aura|"
    "equipment|land|canna|treatment)"
)
THIS: Final = rf"(?:~|\bthis(?: {NOUN})?\b(?! turn| way| ability| one))"
BEARER: Final = rf"(?:(?:enchanted|equipped|attached) {NOUN}|its bearer|the (?:bearer|wearer))"
START: Final = r"(?P<start>^|[.|\n]) *"  # Of a sentence.
CLAUSE: Final = r"(?P<start>^|[.|\n:,•]|\bthen\b) *"
IN_CLAUSE: Final = r"[^.,:;|\n]"  # Within a clause,
IN_SENTENCE: Final = r"[^.;|\n]"  # and within a sentence.
END: Final = r"(?=[.;|\n]|$)"
NUMBER: Final = r"(?:[0-9]+|x|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
BOOST: Final = r"[+-][0-9x]+/[+-][0-9x]+"
TRAIT: Final = f"(?:{'|'.join(each.pattern for each in TRAITS)})"
HUE: Final = f"(?:{'|'.join(c.COLORS)})"
DECK: Final = "your (?:library|deck)"
FIELD: Final = "(?:the battlefield|the garden|your garden|play)"
BARE: Final = r"(?-i:X?[0-9]{0,2}[GBUR]+)"
