"""The nouns of NABIS in the effect language. Its verbs and counts are among the rules."""

from dataclasses import replace
from typing import Final

from potager.abilities.grammar import COST, DURATION, KEYWORD, TRIGGER, Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.keywords import KEYWORDS, TRAITS
from potager.games.nabis.cards.triggers import BEARER_WORDS, OTHERS, THIS_WORDS, TRIGGERS, WATCHED
from potager.model import vocabulary as shared
from potager.model.language import AtLeast, AtMost, Changes, Filter, InState, Kind, Picks, Resource, Tagged
from potager.model.modifiers import Duration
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
    Phrase(Kind(c.AURA), "[aura|auras]", "[Aura|Auras]"),
    Phrase(Kind(c.EQUIPMENT), "equipment", "Equipment"),
    Phrase(Kind(c.ANY_CARD), "[card|cards]", "[card|cards]"),
]
_TINTS: Final = [Phrase(Tagged(1 << c.FIRST_COLOR + at), color, color) for at, color in enumerate(c.COLORS)]
_HUES: Final = [*_TINTS, Phrase(Tagged(c.COLORLESS), "colorless", "colourless")]
_TOKEN: Final = Phrase(Tagged(c.TOKEN), "token", "token")
_BASIC: Final = Phrase(Tagged(c.BASIC), "basic", "basic")
_OF_TAG: Final = Phrase(Filter.TAGGED, "{known_tag noun}", "{0}", plural=False)
_NOUN: Final = Phrase(Filter.TAGGED, "{known_tag noun}", "{0}")
_STATES: Final = [
    Phrase(InState(c.OTHER), "other", "other"),
    Phrase(InState(c.ATTACKING), "attacking", "attacking"),
    Phrase(InState(c.BLOCKING), "blocking", "blocking"),
    Phrase(InState(c.FIGHTING), "attacking or blocking", "attacking or blocking"),
    Phrase(InState(c.TAPPED), "tapped", "tapped"),
    Phrase(InState(c.UNTAPPED), "untapped", "untapped"),
    Phrase(InState(c.HURT), "damaged", "damaged"),
    Phrase(InState(c.NOT_SLEEPY), "awake", "awake"),
    Phrase(InState(c.IS_RENOWNED), "renowned", "renowned"),
    *_HUES,
    Phrase(Filter.EITHER, "{hue} or {hue}", "{0} or {1}"),
    Phrase(Filter.NOT, "non {sort}", "non-{0}", plural=False),
    _TOKEN,
    _BASIC,
    _OF_TAG,
]


def _limits(word: str, figure: int) -> list[Phrase]:
    fights, has = Tagged(c.FIGHTS), f"with {word}"
    return [
        Phrase(
            (AtMost(figure), fights),
            f"{has} up to {{number}}",
            f"{has} {{0}} or less",
            (f"with {{number}} ({word} or less|or less {word})",),
        ),
        Phrase(
            (AtLeast(figure), fights),
            f"{has} at least {{number}}",
            f"{has} {{0}} or more",
            (f"{has} {{number}} or greater", f"with {{number}} ({word} or more|or more {word})"),
        ),
    ]


_CAPS: Final = [
    Phrase(
        AtMost(c.COST),
        "costing up to {number}",
        "costing {0} or less",
        ("(with cost|that cost) {number} or less",),
    ),
    Phrase(
        AtLeast(c.COST),
        "costing at least {number}",
        "costing {0} or more",
        ("(with cost|that cost) {number} or (more|greater)",),
    ),
    *_limits("power", c.POWER),
    *_limits("toughness", c.TOUGHNESS),
    Phrase(Filter.HAVING, "with {trait}", "with {0}"),
    Phrase(Filter.NOT, "without {lacked}", "without {0}"),
    Phrase(InState(c.BEARING), "with an attachment", "with an attachment"),
    Phrase(
        InState(c.WITH_COUNTERS),
        "with counters",
        "with a counter",
        ("with (a|) (+1/+1|) counter (on it|on them|)",),
    ),
    Phrase(InState(c.ON_THIS), "attached to this", "attached to this", ("attached to this {kind}",)),
    Phrase(
        InState(c.HURT_BY_THIS),
        "damaged by this",
        "damaged by this card this turn",
        ("(dealt damage|damaged) by (this|this {kind}) this turn",),
    ),
    Phrase(InState(c.HURT), "dealt damage this turn", "that was dealt damage this turn"),
    Phrase(Side.YOURS, "you control", "you control", ("in your garden",)),
    Phrase(
        Side.ENEMY,
        "opponent controls",
        "your opponent controls",
        (
            "(a|target) opponent controls",
            "defending gardener controls",
            "you don't control",
            "in your opponent's garden",
        ),
    ),
    Phrase(InState(c.OF_THAT_PLAYER), "that gardener controls", "that Gardener controls", ("they control",)),
    shared.TAGGED,
    shared.NAMED,
]
_GROUPS: Final = [
    Phrase(
        None,
        "{state any} {kind or} {cap any}",
        "{0} {1} {2}",
        ("{state any} {kind and} {cap any}", "{state any} {kind or} card {cap any}"),
    ),
    Phrase(None, "{state any} {tags} {cap any}", "{0} {1} {2}"),
    Phrase(Tagged(c.TOKEN), "{state any} [token|tokens] {cap any}", "{0} [token|tokens] {1}"),
]
_OPPONENT: Final = Phrase(
    Scope.OPPONENT,
    "opponent",
    "your opponent",
    ("(each|target|a) opponent", "(enemy|opposing|defending|other) gardener", "each other gardener"),
    pronoun="opponent",
)
_BOTH: Final = Phrase(
    Scope.ALL_PLAYERS, "both gardeners", "both Gardeners", ("(each|all) gardener", "everyone")
)
_PLAYERS: Final = [
    _OPPONENT,
    _BOTH,
    Phrase(
        Scope.CHOSEN_PLAYER,
        "chosen gardener",
        "a Gardener",
        ("(target|either|any) gardener",),
        pronoun="that gardener",
    ),
    Phrase(
        Scope.THAT_PLAYER,
        "that gardener",
        "that Gardener",
        ("(its|that {kind}) (controller|owner)", "that opponent"),
    ),
    Phrase(
        (Scope.THAT_PLAYER, InState(c.BEARER)),
        "bearer's gardener",
        "its bearer’s Gardener",
        ("(enchanted|equipped) {kind} controller",),
    ),
]
THIS: Final = Phrase(Scope.THIS, "this", "this", (*THIS_WORDS, "itself"))
IT: Final = Phrase(Scope.IT, "it", "it", ("that {kind}",))
THEM: Final = Phrase(
    (Scope.IT, InState(c.THEM)), "them", "them", ("they", "those {kind}", "each of them"), True
)


def _one(meaning: object, pattern: str, text: str, *also: str) -> Phrase:
    return Phrase(meaning, pattern, text, also, plural=False, pronoun="it")


_TARGETS: Final = [
    IT,  # First, for the sake of a card whose name is "It".
    THIS,
    THEM,
    _one(Scope.CHOSEN, "chosen {group}", "a {0}", "(a|) target {group}", "one {group}", "any {group}"),
    _one(
        (Scope.CHOSEN, Side.YOURS),
        "chosen your {group}",
        "a friendly {0}",
        "(your chosen|one of your|target friendly) {group}",
    ),
    _one(
        (Scope.CHOSEN, Side.ENEMY),
        "chosen enemy {group}",
        "an enemy {0}",
        "(target enemy|one of their|one of your opponent's|a opponent's|a opposing) {group}",
    ),
    _one(
        (Scope.CHOSEN, Picks.DISTINCT, InState(c.OTHER)),
        "different {sided}",
        "a different {0}",
        "(another|a second|a third) target {sided}",
    ),
    Phrase(
        (Scope.CHOSEN, Picks.UP_TO),
        "up to {number} {sided}",
        "up to {0} {1}",
        ("(each of|) up to {number} (target|chosen|) {sided}",),
        pronoun="them",
    ),
    Phrase(
        (Scope.CHOSEN, Picks.UP_TO),
        "any number of {sided}",
        "any number of {0}",
        ("any number of target {sided}",),
        plural=True,
        pronoun="them",
    ),
    Phrase(
        (Scope.CHOSEN, Picks.EXACTLY),
        "{number} chosen {sided}",
        "{0} chosen {1}",
        ("(each of|) {number} (target|) {sided plural}",),
        pronoun="them",
    ),
    Phrase(Scope.ALL, "all {group}", "all {0}", ("each {group}", "{group plural}"), plural=True),
    Phrase(
        (Scope.ALL, Side.YOURS),
        "all your {group}",
        "all your {0}",
        ("(each of|all of|) your {group}", "(all|each) friendly {group}", "friendly {group plural}"),
        plural=True,
    ),
    Phrase(
        (Scope.ALL, Side.ENEMY),
        "all enemy {group}",
        "all enemy {0}",
        (
            "each enemy {group}",
            "(all|all of|each of|) (enemy|opposing|your opponent's|opponent's) {group plural}",
        ),
        plural=True,
    ),
    _one((Scope.ALL, InState(c.AT_RANDOM)), "random {sided}", "a random {0}"),
    Phrase(
        (Scope.ALL, InState(c.BEARER | c.NOT_SLEEPY)), "awake attached", "its bearer, if awake", plural=False
    ),
    Phrase((Scope.ALL, InState(c.BEARER)), "attached", "its bearer", BEARER_WORDS, plural=False),
    Phrase(
        Scope.CHOSEN_TARGET,
        "chosen target",
        "a fighter or your opponent",
        (
            "any target",
            "(target|a|any) fighter or (gardener|opponent)",
            "target (gardener|opponent) or fighter",
            "anything",
        ),
        pronoun="it",
    ),
    Phrase(
        (Scope.CHOSEN_TARGET, Picks.DISTINCT),
        "different target",
        "a different target",
        ("(another|any other|a second|a third) target",),
    ),
    Phrase(Scope.YOU, "you", "yourself"),
    *_PLAYERS,
]


def _changes(sign: int, symbol: str) -> list[Phrase]:
    other = "toughness_loss" if sign > 0 else "toughness_gain"
    return [
        Phrase(Changes(sign, figures), pattern, text.replace("±", symbol), also, takes_x=True)
        for figures, pattern, text, also in (
            ((c.POWER,), "power {number}", "±{0}/±0", (f"{symbol}{{number}} power", f"{symbol}{{number}}/0")),
            ((c.TOUGHNESS,), "toughness {number}", "±0/±{0}", (f"{symbol}{{number}} toughness",)),
            (
                (c.POWER, c.TOUGHNESS),
                "power {number} toughness {number}",
                "±{0}/±{1}",
                ("power {number} and toughness {number}",),
            ),
        )
    ] + [Phrase(Changes(sign, (c.POWER,)), f"power {{number}} but {{{other}}}", f"{symbol}{{0}}/{{1}}")]


def _place(place: int, pattern: str, text: str, *also: str) -> Phrase:
    return Phrase(Resource(place), pattern, text, also)


_WHOSE: Final = "(your|its owner's|their owner's|their|)"
_INTO: Final = "(to|into|onto|in)"
_IN_GARDEN: Final = f"{_INTO} (your garden|garden|play) (under your control|)"
_PLACES: Final = [
    _place(c.TO_HAND, "to hand", "into hand", f"{_INTO} {_WHOSE} hand"),
    _place(c.TO_GARDEN, "to garden", "into your Garden", _IN_GARDEN),
    _place(c.TO_GARDEN_TAPPED, "to garden tapped", "into your Garden tapped", f"{_IN_GARDEN} tapped"),
    _place(c.TO_TOP, "to top", "on top of the deck", f"(on|to) top of {_WHOSE} deck", "on top"),
    _place(
        c.TO_BOTTOM,
        "to bottom",
        "at the bottom of the deck",
        f"(on|to|at) bottom of {_WHOSE} deck",
        "on bottom",
    ),
    _place(c.TO_DECK, "to deck", "into the deck, shuffled", f"{_INTO} {_WHOSE} deck"),
    _place(c.TO_COMPOST, "to compost", "into the Compost", f"{_INTO} {_WHOSE} compost"),
    _place(c.TO_EXILE, "to exile", "into exile"),
]
_COLORS: Final = [
    Phrase(Resource(number), color, color, (c.BASIC_CANNA[number],)) for number, color in enumerate(c.COLORS)
]
_WHILE_THIS_STAYS: Final = Phrase(
    Duration.WHILE_THIS_STAYS,
    "until this leaves",
    "until this leaves",
    (
        "until (this|this {kind}) leaves (garden|play|)",
        "for as long as (this|this {kind}) (remains|stays|is) (in garden|on garden|in play|)",
        "for as long as you control (this|this {kind})",
    ),
    examples=(Example("plant", "play: exile chosen enemy fighter until this leaves", "It then comes back."),),
)

_DURATION_NOTES: Final = {
    "this turn": ("control chosen enemy fighter this turn", "It ends with the turn’s damage."),
    "until your next turn": (
        "forbid chosen fighter to attack until your next turn",
        "It ends before you untap.",
    ),
    "for good": ("grant chosen fighter flying for good", "For as long as that card stays in a Garden."),
}


def _with_example(duration: Phrase) -> Phrase:
    cell, note = _DURATION_NOTES[duration.pattern]
    return replace(duration, examples=(Example("treatment", f"play: {cell}", note),))


PHRASES: Final = {
    TRIGGER: TRIGGERS,
    KEYWORD: KEYWORDS,
    DURATION: [*map(_with_example, shared.DURATIONS), _WHILE_THIS_STAYS],
    COST: [Phrase(None, "{number} {color}", "{0} {1}", ("{number} {color} (canna|mana)",), takes_x=True)],
    "color": [*_COLORS, Phrase(Resource(c.ANY_COLOR), "any", "of any colour", ("(canna|mana|)",))],
    "mana": [
        *[Phrase(Resource(1 << at), color, color) for at, color in enumerate(c.COLORS)],
        Phrase(Resource(c.EVERY_COLOR), "any", "of any colour", ("(mana|canna|) of any (one|) color",)),
        Phrase(Resource(0), "colorless", "colourless"),
    ],
    "kind": _KINDS,
    "hue": _HUES,
    "sort": [*_HUES, *_KINDS[:-1], _TOKEN, _BASIC, _OF_TAG],
    "state": _STATES,
    "cap": _CAPS,
    "trait": TRAITS,
    "lacked": [Phrase(Filter.HAVING, "{trait}", "{0}")],
    "group": _GROUPS,
    "sided": [
        Phrase(Side.YOURS, "your {group}", "friendly {0}", ("of your {group}",)),
        Phrase(Side.ENEMY, "enemy {group}", "enemy {0}"),
        Phrase(None, "{group}", "{0}"),
    ],
    "tags": [
        _NOUN,
        Phrase(Filter.EITHER, "{noun} or {noun}", "{0} or {1}", ("{noun} (and|and / or) {noun}",)),
    ],
    "noun": [_NOUN],
    "kinds": [Phrase(None, "{group}", "{0}", plural=True)],
    "gardener": [Phrase(Scope.YOU, "you", "you", is_default=True), _OPPONENT, _BOTH],
    "tint": _TINTS,
    "dye": [Phrase(Filter.APART, "{tint}", "{0}")],
    "taken": [
        Phrase(None, "{number} {group}", "[a|{0}] {1}"),
        Phrase(Picks.UP_TO, "up to {number} {group}", "up to {0} {1}"),
    ],
    "others": [Phrase(Filter.APART, "{group}", "{0}", plural=True)],
    "owned": [Phrase(Filter.APART, "{group}", "{0}")],
    "target": _TARGETS,
    "player": _PLAYERS,
    "other": OTHERS,
    "watched": WATCHED,
    "buyer": [
        Phrase(
            Side.YOURS,
            "your {group}",
            "your {0}",
            ("{group} you play", "(each|) {group} you play"),
            plural=True,
        ),
        Phrase(
            Side.ENEMY,
            "enemy {group}",
            "enemy {0}",
            ("{group} (your|a) opponent plays", "(your|) opponent's {group}"),
            plural=True,
        ),
        Phrase(None, "all {group}", "all {0}", ("{group plural}",), plural=True),
    ],
    "place": _PLACES,
    "compost": [
        Phrase(Side.YOURS, "compost", "your Compost"),
        Phrase(Side.ENEMY, "enemy compost", "your opponent’s Compost", ("(a|target) opponent's compost",)),
        Phrase(Side.EITHER, "any compost", "a Compost", ("(either|a single|target gardener) compost",)),
    ],
    "some": [
        Phrase(None, "chosen {group}", "a {0}", ("(target|one|1) {group}",), plural=False),
        Phrase(Picks.UP_TO, "up to {number} {group}", "up to {0} {1}", ("up to {number} target {group}",)),
        Phrase(Picks.EXACTLY, "{number} chosen {group}", "{0} chosen {1}", ("{number} (target|) {group}",)),
    ],
    "gain": _changes(1, "+"),
    "loss": _changes(-1, "−"),
    "toughness_gain": [Phrase(Changes(1, (c.TOUGHNESS,)), "toughness {number}", "+{0}")],
    "toughness_loss": [Phrase(Changes(-1, (c.TOUGHNESS,)), "toughness {number}", "−{0}")],
    "size": [
        Phrase(Changes(1, (c.POWER, c.TOUGHNESS)), "{number} / {number}", "{0}/{1}", takes_x=True),
        Phrase(Changes(1, (c.TOUGHNESS,)), "0 / {number}", "0/{0}"),
    ],
    "traits": [Phrase(None, "", ""), Phrase(None, "with {trait and}", "with {0}")],
}

SYNONYMS: Final = {
    "creature": "fighter",
    "minion": "fighter",
    "land": "canna",
    "artifact": "heirloom",
    "enchantment": "pesticide",
    "instant or sorcery": "treatment",
    "instant and sorcery": "treatment",
    "instant and/or sorcery": "treatment",
    "instants and sorceries": "treatment",
    "instant": "treatment",
    "mana value": "cost",
    "converted mana cost": "cost",
    "cmc": "cost",
    "health": "hp",
    "hit point": "hp",
    "his or her": "their",
    "discard pile": "compost",
    "opp": "opponent",
    "nonartifact": "non heirloom",
    "permanent": "card",
    "spell": "card",
    "cast": "play",
    "life": "hp",
    "player": "gardener",
    "library": "deck",
    "graveyard": "compost",
    "compost pile": "compost",
    "battlefield": "garden",
    "comes into": "enters",
    "dmg": "damage",
    "other target": "other",
    "noncreature": "non fighter",
    "nonland": "non canna",
    **{f"non{word}": f"non {word}" for word in (*c.COLORS, "token", "basic")},
}
