"""The words of Marvin's Gardens in the effect language. docs/reference/effects.md explains each."""

from typing import Final

from potager.abilities.grammar import COST, COUNT, TRIGGER, VERB, Phrase, Vocabulary
from potager.games.marvin.cards import card_types as c

ALL: Final = 0
CHOSEN: Final = 1

_KINDS: Final = [
    Phrase(1 << c.STARTER, "[starter|starters]", "[starter|starters]"),
    Phrase(1 << c.ALLY, "[ally|allies]", "[ally|allies]"),
    Phrase(1 << c.TOOL, "[tool|tools]", "[tool|tools]"),
    Phrase(1 << c.BOON, "[boon|boons]", "[boon|boons]"),
    Phrase(1 << c.THREAT, "[threat|threats]", "[threat|threats]"),
    Phrase(1 << c.EFFECT, "[effect|effects]", "[effect|effects]"),
    Phrase(
        c.ANY_CARD & ~(1 << c.EFFECT),
        "[non-effect|non-effects]",
        "non-effect [card|cards]",
        ("non-effect [card|cards]",),
    ),
    Phrase(c.ANY_CARD, "[card|cards]", "[card|cards]"),
    *[
        Phrase(
            1 << c.FIRST_FAMILY + number,
            family,
            f"{family} [effect|effects]",
            (f"{family} [effect|effects]",),
        )
        for number, family in enumerate(c.FAMILIES[:3])
    ],
    Phrase(1 << c.FIRST_FAMILY + 3, "[disease|diseases]", "[disease|diseases]"),
]
_POOLS: Final = [
    Phrase(c.PURCHASE, "purchase", "purchase", ("purchase power",)),
    Phrase(c.COMBAT, "combat", "combat", ("gardening",)),
]
_TARGETS: Final = [
    Phrase(ALL, "all {kind and}", "all {0} in the Zone", ("each {kind and}",), plural=True),
    Phrase(CHOSEN, "chosen {kind or}", "a {0} in the Zone", plural=False),
]
_COUNTS: Final = [
    Phrase(c.CARDS_IN_HAND, "{kind or} in hand", "{0} in your hand", ("{kind or} in your hand",)),
    Phrase(c.CARDS_IN_ZONE, "{kind or} in zone", "{0} in the Zone", ("{kind or} in the zone",)),
    Phrase(
        c.CARDS_IN_DISCARD,
        "{kind or} in discard",
        "{0} in your discard pile",
        ("{kind or} in your discard pile", "{kind or} in discard pile"),
    ),
    Phrase(c.TROPHIES, "[trophy|trophies]", "[trophy|trophies]"),
    Phrase(c.REMOVED_CARDS, "removed [card|cards]", "removed [card|cards]"),
    Phrase(c.HEALTH, "health", "health"),
]
_TRIGGERS: Final = [
    Phrase(c.ON_PLAY, "play", ""),
    Phrase(c.IN_ZONE, "zone", "start of turn"),
    Phrase(c.AT_END, "end", "end of turn"),
    Phrase(c.ON_BUY, "buy", "when bought"),
    Phrase(c.ON_BEAT, "beat", "when beaten"),
    # An ability works once a turn unless its card says otherwise, so these two say "whenever".
    *[
        Phrase(
            trigger,
            f"when you {verb} {{kind or}}",
            f"whenever you {verb} a {{0}}",
            (f"whenever you {verb} {{kind or}}", f"[when|whenever] you {verb} [a|an] {{kind or}}"),
        )
        for trigger, verb in [(c.WHEN_BUYING, "buy"), (c.WHEN_BEATING, "beat")]
    ],
]
_VERBS: Final = [
    Phrase(c.GAIN, "gain {number} {pool}", "gain {0} {1}"),
    Phrase(c.LOSE, "lose {number} {pool}", "lose {0} {1}"),
    Phrase(c.DRAW, "draw {number}", "draw [a card|{0} cards]", ("draw {number} [card|cards]",)),
    Phrase(c.HEAL, "heal {number}", "heal {0}", ("heal {number} health",)),
    Phrase(c.DAMAGE, "damage {number}", "take {0} damage", ("take {number} damage",)),
    Phrase(
        c.DAMAGE_RIVALS,
        "damage {number} to rivals",
        "deal {0} damage to each rival",
        ("deal {number} damage to each rival",),
    ),
    Phrase(c.PREVENT, "prevent {number}", "prevent {0} damage", ("prevent {number} damage",)),
    Phrase(c.DISCOUNT, "discount {target} by {number}", "take {1} off the price of {0}"),
    Phrase(c.MARK_UP, "mark up {target} by {number}", "add {1} to the price of {0}"),
    Phrase(c.WEAKEN, "weaken {target} by {number}", "weaken {0} by {1}"),
    Phrase(c.STRENGTHEN, "strengthen {target} by {number}", "strengthen {0} by {1}"),
    Phrase(c.DISCARD, "discard {target}", "discard {0}"),
    Phrase(c.DISCARD_THIS, "discard this", "discard this", ("discard this card",)),
    Phrase(
        c.REVEAL,
        "reveal {number}",
        "draw [a card|{0} cards] into the Zone",
        ("reveal {number} [card|cards]",),
    ),
    Phrase(
        c.SCOUT,
        "scout {number}",
        "draw [a card|{0} cards] into the Zone (you may discard a damaging effect instead)",
        ("scout {number} [card|cards]",),
    ),
    Phrase(
        c.REMOVE,
        "remove {number}",
        "remove up to {0} [card|cards] from your discard pile at end of turn",
        ("remove {number} [card|cards]",),
    ),
    Phrase(
        c.TAKE, "take chosen {kind or} up to {number}", "take a {0} priced {1} or less for free", plural=False
    ),
    Phrase(
        c.PUT_ON_DECK, "put this on deck", "put this on top of your deck", ("put this on top of your deck",)
    ),
]

VOCABULARY: Final = Vocabulary(
    {
        TRIGGER: _TRIGGERS,
        COST: [Phrase(0, "{number} {pool}", "{0} {1}")],
        VERB: _VERBS,
        COUNT: _COUNTS,
        "kind": _KINDS,
        "pool": _POOLS,
        "target": _TARGETS,
    }
)
