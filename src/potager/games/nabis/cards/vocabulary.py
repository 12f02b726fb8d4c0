"""The nouns and triggers of NABIS in the effect language. Its verbs and counts are among the rules."""

from typing import Final

from potager.abilities.grammar import COST, TRIGGER, Phrase
from potager.games.nabis.cards import card_types as c
from potager.model.language import AtLeast, AtMost, Changes, InState, Kind, Resource, Tagged
from potager.model.selectors import Scope, Side

_KINDS: Final = [
    Phrase(Kind(1 << c.PLANT), "[plant|plants]", "[Plant|Plants]"),
    Phrase(Kind(1 << c.PEST), "[pest|pests]", "[Pest|Pests]"),
    Phrase(Kind(c.FIGHTS), "[fighter|fighters]", "[fighter|fighters]"),
    Phrase(Kind(c.FIGHTING_PEST), "fighting [pest|pests]", "fighting [Pest|Pests]"),
    Phrase(Kind(1 << c.HEIRLOOM), "[heirloom|heirlooms]", "[Heirloom|Heirlooms]"),
    Phrase(Kind(1 << c.PESTICIDE), "[pesticide|pesticides]", "[Pesticide|Pesticides]"),
    Phrase(Kind(1 << c.TREATMENT), "[treatment|treatments]", "[Treatment|Treatments]"),
    Phrase(Kind(1 << c.CANNA), "canna", "Canna"),
    Phrase(Kind(c.ANY_CARD), "[card|cards]", "[card|cards]"),
]
_STATES: Final = [
    Phrase(InState(c.OTHER), "other", "other"),
    Phrase(InState(c.ATTACKING), "attacking", "attacking"),
    Phrase(InState(c.BLOCKING), "blocking", "blocking"),
    Phrase(InState(c.TAPPED), "tapped", "tapped"),
    Phrase(InState(c.UNTAPPED), "untapped", "untapped"),
    *[Phrase(Tagged(1 << c.FIRST_COLOR + number), color, color) for number, color in enumerate(c.COLORS)],
]
_CAPS: Final = [
    Phrase(AtMost(c.COST), "costing up to {number}", "costing {0} or less", ("costing {number} or less",)),
    Phrase(
        (AtMost(c.POWER), Tagged(c.FIGHTS)),
        "with power up to {number}",
        "with power {0} or less",
        ("with power {number} or less",),
    ),
    Phrase(
        (AtLeast(c.POWER), Tagged(c.FIGHTS)),
        "with power at least {number}",
        "with power {0} or more",
        ("with power {number} or more",),
    ),
]
_GROUPS: Final = [
    Phrase(None, "{kind or}", "{0}", ("{kind and}",)),
    Phrase(None, "{kind} {cap}", "{0} {1}"),
    Phrase(None, "{state} {kind}", "{0} {1}"),
    Phrase(None, "{state} {kind} {cap}", "{0} {1} {2}"),
    Phrase(None, "{state} {state} {kind}", "{0} {1} {2}"),
]
_TARGETS: Final = [
    Phrase(Scope.THIS, "this", "this", ("this card",)),
    Phrase(Scope.IT, "it", "it"),
    Phrase(Scope.CHOSEN, "chosen {group}", "a {0}", plural=False),
    Phrase(
        (Scope.CHOSEN, Side.YOURS),
        "chosen your {group}",
        "a friendly {0}",
        ("your chosen {group}",),
        plural=False,
    ),
    Phrase((Scope.CHOSEN, Side.ENEMY), "chosen enemy {group}", "an enemy {0}", plural=False),
    Phrase(Scope.ALL, "all {group}", "all {0}", ("each {group}",), plural=True),
    Phrase((Scope.ALL, Side.YOURS), "all your {group}", "all your {0}", ("your {group}",), plural=True),
    Phrase(
        (Scope.ALL, Side.ENEMY), "all enemy {group}", "all enemy {0}", ("each enemy {group}",), plural=True
    ),
    Phrase(Scope.CHOSEN_TARGET, "chosen target", "a fighter or your opponent", ("any target",)),
    Phrase(Scope.OPPONENT, "opponent", "your opponent", ("your opponent", "the opponent")),
    Phrase(Scope.YOU, "you", "yourself", ("yourself",)),
    Phrase(Scope.ALL_PLAYERS, "both gardeners", "both Gardeners"),
]
_TRIGGERS: Final = [
    Phrase(c.ON_PLAY, "play", "on arrival"),
    Phrase(c.STATIC, "static", "always"),
    Phrase(c.TAPPED_TO_USE, "tap", "tap this"),
    Phrase(c.ON_ATTACK, "attack", "when this attacks"),
    Phrase(c.ON_BLOCK, "block", "when this blocks"),
    Phrase(c.ON_BLOCKED, "blocked", "when this is blocked"),
    Phrase(c.ON_HIT, "hit", "when this hits your opponent"),
    Phrase(c.ON_DEATH, "dies", "when this dies"),
    Phrase(c.AT_START, "start", "start of your turn"),
    Phrase(c.AT_END, "end", "end of your turn"),
    Phrase(
        (c.WHEN_PLAYING, Side.YOURS),
        "when you play {kind}",
        "when you play a {0}",
        ("when you play [a|an] {kind}",),
    ),
    Phrase(
        (c.WHEN_PLAYING, Side.ENEMY),
        "when opponent plays {kind}",
        "when your opponent plays a {0}",
        ("when opponent plays [a|an] {kind}",),
    ),
    Phrase((c.WHEN_ONE_DIES, Side.YOURS), "when your {kind} dies", "when a friendly {0} dies"),
    Phrase((c.WHEN_ONE_DIES, Side.ENEMY), "when enemy {kind} dies", "when an enemy {0} dies"),
    Phrase((c.WHEN_ONE_ATTACKS, Side.YOURS), "when your {kind} attacks", "when a friendly {0} attacks"),
    Phrase((c.WHEN_ONE_ATTACKS, Side.ENEMY), "when enemy {kind} attacks", "when an enemy {0} attacks"),
    Phrase(c.WHEN_HEALING, "when you heal", "when you gain HP"),
]


def _changes(sign: int, symbol: str) -> list[Phrase]:
    return [
        Phrase(Changes(sign, (c.POWER,)), "power {number}", f"{symbol}{{0}}/{symbol}0"),
        Phrase(Changes(sign, (c.TOUGHNESS,)), "toughness {number}", f"{symbol}0/{symbol}{{0}}"),
        Phrase(
            Changes(sign, (c.POWER, c.TOUGHNESS)),
            "power {number} toughness {number}",
            f"{symbol}{{0}}/{symbol}{{1}}",
            ("power {number} and toughness {number}",),
        ),
    ]


PHRASES: Final = {
    TRIGGER: _TRIGGERS,
    COST: [Phrase(None, "{number} {color}", "{0} {1}")],
    "color": [
        *[Phrase(Resource(number), color, color) for number, color in enumerate(c.COLORS)],
        Phrase(Resource(c.ANY_COLOR), "any", "of any colour"),
    ],
    "kind": _KINDS,
    "state": _STATES,
    "cap": _CAPS,
    "group": _GROUPS,
    "target": _TARGETS,
    "gain": _changes(1, "+"),
    "loss": _changes(-1, "−"),
}
