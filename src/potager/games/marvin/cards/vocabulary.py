"""The nouns and triggers of the effect language. Its verbs and counts are among the rules."""

from typing import Final

from potager.abilities.grammar import COST, TRIGGER, Phrase
from potager.games.marvin.cards import card_types as c
from potager.model.language import Kind, Resource
from potager.model.selectors import Scope

_KINDS: Final = [
    Phrase(Kind(1 << c.STARTER), "[starter|starters]", "[starter|starters]"),
    Phrase(Kind(1 << c.ALLY), "[ally|allies]", "[ally|allies]"),
    Phrase(Kind(1 << c.TOOL), "[tool|tools]", "[tool|tools]"),
    Phrase(Kind(1 << c.BOON), "[boon|boons]", "[boon|boons]"),
    Phrase(Kind(1 << c.THREAT), "[threat|threats]", "[threat|threats]"),
    Phrase(Kind(1 << c.EFFECT), "[effect|effects]", "[effect|effects]"),
    Phrase(
        Kind(c.ANY_CARD & ~(1 << c.EFFECT)),
        "[non-effect|non-effects]",
        "non-effect [card|cards]",
        ("non-effect [card|cards]",),
    ),
    Phrase(Kind(c.ANY_CARD), "[card|cards]", "[card|cards]"),
    *[
        Phrase(
            Kind(1 << c.FIRST_FAMILY + number),
            family,
            f"{family} [effect|effects]",
            (f"{family} [effect|effects]",),
        )
        for number, family in enumerate(c.FAMILIES[:3])
    ],
    Phrase(Kind(1 << c.FIRST_FAMILY + 3), "[disease|diseases]", "[disease|diseases]"),
]
_POOLS: Final = [
    Phrase(Resource(c.PURCHASE), "purchase", "purchase", ("purchase power",)),
    Phrase(Resource(c.COMBAT), "combat", "combat", ("gardening",)),
]
_TARGETS: Final = [
    Phrase(Scope.ALL, "all {kind and}", "all {0} in the Zone", ("each {kind and}",), plural=True),
    Phrase(Scope.CHOSEN, "chosen {kind or}", "a {0} in the Zone", plural=False),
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

PHRASES: Final = {
    TRIGGER: _TRIGGERS,
    COST: [Phrase(None, "{number} {pool}", "{0} {1}")],
    "kind": _KINDS,
    "pool": _POOLS,
    "target": _TARGETS,
}
