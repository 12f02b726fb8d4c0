"""The words of NABIS in the effect language. docs/reference/effects.md explains each."""

from typing import Final

from potager.abilities.grammar import COST, COUNT, TRIGGER, VERB, Phrase, Vocabulary
from potager.games.nabis.cards import card_types as c

# A target's key is its scope and its side, and so is a count's or a trigger's side above their own.
SIDE: Final = 16
POWER: Final = 1
TOUGHNESS: Final = 2
MAX_COST: Final = 0
MAX_POWER: Final = 1
MIN_POWER: Final = 2
# A colour's key is its bit, above those of the states.
HUE: Final = 256
THIS_TURN: Final = " this turn"

_YOURS: Final = c.YOURS * SIDE
_ENEMY: Final = c.ENEMY * SIDE

_KINDS: Final = [
    Phrase(1 << c.PLANT, "[plant|plants]", "[Plant|Plants]"),
    Phrase(1 << c.PEST, "[pest|pests]", "[Pest|Pests]"),
    Phrase(c.FIGHTS, "[fighter|fighters]", "[fighter|fighters]"),
    Phrase(c.FIGHTING_PEST, "fighting [pest|pests]", "fighting [Pest|Pests]"),
    Phrase(1 << c.HEIRLOOM, "[heirloom|heirlooms]", "[Heirloom|Heirlooms]"),
    Phrase(1 << c.PESTICIDE, "[pesticide|pesticides]", "[Pesticide|Pesticides]"),
    Phrase(1 << c.TREATMENT, "[treatment|treatments]", "[Treatment|Treatments]"),
    Phrase(1 << c.CANNA, "canna", "Canna"),
    Phrase(c.ANY_CARD, "[card|cards]", "[card|cards]"),
]
_STATES: Final = [
    Phrase(c.OTHER, "other", "other"),
    Phrase(c.ATTACKING, "attacking", "attacking"),
    Phrase(c.BLOCKING, "blocking", "blocking"),
    Phrase(c.TAPPED, "tapped", "tapped"),
    Phrase(c.UNTAPPED, "untapped", "untapped"),
    *[Phrase(HUE << key, color, color) for key, color in enumerate(c.COLORS)],
]
_CAPS: Final = [
    Phrase(MAX_COST, "costing up to {number}", "costing {0} or less", ("costing {number} or less",)),
    Phrase(
        MAX_POWER, "with power up to {number}", "with power {0} or less", ("with power {number} or less",)
    ),
    Phrase(
        MIN_POWER,
        "with power at least {number}",
        "with power {0} or more",
        ("with power {number} or more",),
    ),
]
_GROUPS: Final = [
    Phrase(0, "{kind or}", "{0}", ("{kind and}",)),
    Phrase(0, "{kind} {cap}", "{0} {1}"),
    Phrase(0, "{state} {kind}", "{0} {1}"),
    Phrase(0, "{state} {kind} {cap}", "{0} {1} {2}"),
    Phrase(0, "{state} {state} {kind}", "{0} {1} {2}"),
]
_TARGETS: Final = [
    Phrase(c.THIS, "this", "this", ("this card",)),
    Phrase(c.IT, "it", "it"),
    Phrase(c.CHOSEN, "chosen {group}", "a {0}", plural=False),
    Phrase(
        c.CHOSEN + _YOURS, "chosen your {group}", "a friendly {0}", ("your chosen {group}",), plural=False
    ),
    Phrase(c.CHOSEN + _ENEMY, "chosen enemy {group}", "an enemy {0}", plural=False),
    Phrase(c.ALL, "all {group}", "all {0}", ("each {group}",), plural=True),
    Phrase(c.ALL + _YOURS, "all your {group}", "all your {0}", ("your {group}",), plural=True),
    Phrase(c.ALL + _ENEMY, "all enemy {group}", "all enemy {0}", ("each enemy {group}",), plural=True),
    Phrase(c.CHOSEN_TARGET, "chosen target", "a fighter or your opponent", ("any target",)),
    Phrase(c.OPPONENT, "opponent", "your opponent", ("your opponent", "the opponent")),
    Phrase(c.YOU, "you", "yourself", ("yourself",)),
    Phrase(c.BOTH_GARDENERS, "both gardeners", "both Gardeners"),
]
_COUNTS: Final = [
    Phrase(c.IN_GARDEN + _YOURS, "your {group}", "friendly {0}"),
    Phrase(c.IN_GARDEN + _ENEMY, "enemy {group}", "enemy {0}"),
    Phrase(c.IN_COMPOST, "{kind} in compost", "{0} in your Compost", ("{kind} in your compost",)),
    Phrase(c.IN_ENEMY_COMPOST, "{kind} in enemy compost", "{0} in your opponent’s Compost"),
    Phrase(c.IN_HAND, "[card|cards] in hand", "[card|cards] in your hand"),
    Phrase(c.IN_ENEMY_HAND, "[card|cards] in enemy hand", "[card|cards] in your opponent’s hand"),
    Phrase(c.HP, "hp", "HP"),
    Phrase(c.ENEMY_HP, "enemy hp", "enemy HP"),
    Phrase(c.COUNTERS, "[counter|counters] on this", "[counter|counters] on this"),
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
    Phrase(c.WHEN_PLAYING, "when you play {kind}", "when you play a {0}", ("when you play [a|an] {kind}",)),
    Phrase(
        c.WHEN_PLAYING + _ENEMY,
        "when opponent plays {kind}",
        "when your opponent plays a {0}",
        ("when opponent plays [a|an] {kind}",),
    ),
    Phrase(c.WHEN_ONE_DIES + _YOURS, "when your {kind} dies", "when a friendly {0} dies"),
    Phrase(c.WHEN_ONE_DIES + _ENEMY, "when enemy {kind} dies", "when an enemy {0} dies"),
    Phrase(c.WHEN_ONE_ATTACKS + _YOURS, "when your {kind} attacks", "when a friendly {0} attacks"),
    Phrase(c.WHEN_ONE_ATTACKS + _ENEMY, "when enemy {kind} attacks", "when an enemy {0} attacks"),
    Phrase(c.WHEN_HEALING, "when you heal", "when you gain HP"),
]


def _changes(sign: str) -> list[Phrase]:
    both = "power {number} toughness {number}"
    return [
        Phrase(POWER, "power {number}", f"{sign}{{0}}/{sign}0"),
        Phrase(TOUGHNESS, "toughness {number}", f"{sign}0/{sign}{{0}}"),
        Phrase(
            POWER + TOUGHNESS, both, f"{sign}{{0}}/{sign}{{1}}", ("power {number} and toughness {number}",)
        ),
    ]


_VERBS: Final = [
    Phrase(
        c.DAMAGE,
        "damage {number} to {target}",
        "deal {0} damage to {1}",
        ("deal {number} damage to {target}",),
    ),
    Phrase(c.HEAL, "heal {number}", "gain {0} HP", ("gain {number} hp",)),
    Phrase(c.DRAW, "draw {number}", "draw [a card|{0} cards]", ("draw {number} [card|cards]",)),
    Phrase(c.OPPONENT_DRAWS, "opponent draws {number}", "make your opponent draw [a card|{0} cards]"),
    Phrase(c.FIND, "find {group}", "draw a random {0} from your deck", plural=False),
    Phrase(c.BOOST, "boost {target} {gain}", "give {0} {1}" + THIS_TURN),
    Phrase(c.WEAKEN, "weaken {target} {loss}", "give {0} {1}" + THIS_TURN),
    Phrase(
        c.COUNTER,
        "counter {number} on {target}",
        "put [a counter|{0} counters] on {1}",
        ("put {number} [counter|counters] on {target}",),
    ),
    Phrase(
        c.REMOVE_COUNTER,
        "remove {number} [counter|counters] from {target}",
        "remove [a counter|{0} counters] from {1}",
    ),
    Phrase(c.DESTROY, "destroy {target}", "destroy {0}"),
    Phrase(c.RETURN, "return {target} to hand", "return {0} to hand"),
    Phrase(c.TAP, "tap {target}", "tap {0}"),
    Phrase(c.UNTAP, "untap {target}", "untap {0}"),
    Phrase(c.WAKE, "wake {target}", "wake {0}"),
    Phrase(c.FORBID_ATTACK, "forbid {target} to attack", "stop {0} from attacking" + THIS_TURN),
    Phrase(c.FORBID_BLOCK, "forbid {target} to block", "stop {0} from blocking" + THIS_TURN),
    Phrase(c.SNEAK, "sneak {target}", "make {0} unblockable" + THIS_TURN),
    Phrase(c.RECOVER, "recover chosen {group}", "return a {0} from your Compost to hand", plural=False),
    Phrase(c.RECOVER_THIS, "recover this", "return this from your Compost to hand"),
    Phrase(c.REPLANT, "replant chosen {group}", "replant a {0} from your Compost", plural=False),
    Phrase(c.MILL, "mill {number}", "compost the top [card|{0} cards] of your deck"),
    Phrase(c.MILL_OPPONENT, "mill opponent {number}", "compost the top [card|{0} cards] of the enemy deck"),
    Phrase(c.DISCARD, "discard {number}", "discard [a card|{0} cards]"),
    Phrase(
        c.OPPONENT_DISCARDS, "opponent discards {number}", "make your opponent discard [a card|{0} cards]"
    ),
    Phrase(c.ADD_CANNA, "add canna", "add a random Canna from your deck as this turn’s one"),
    Phrase(c.ADD_EXTRA_CANNA, "add extra canna", "add a random extra Canna from your deck, tapped"),
    Phrase(c.PREVENT_COMBAT, "prevent combat damage", "prevent all combat damage" + THIS_TURN),
]

VOCABULARY: Final = Vocabulary(
    {
        TRIGGER: _TRIGGERS,
        COST: [Phrase(0, "{number} {color}", "{0} {1}")],
        VERB: _VERBS,
        COUNT: _COUNTS,
        "color": [
            *[Phrase(key, color, color) for key, color in enumerate(c.COLORS)],
            Phrase(c.ANY_COLOR, "any", "of any colour"),
        ],
        "kind": _KINDS,
        "state": _STATES,
        "cap": _CAPS,
        "group": _GROUPS,
        "target": _TARGETS,
        "gain": _changes("+"),
        "loss": _changes("−"),
    }
)
