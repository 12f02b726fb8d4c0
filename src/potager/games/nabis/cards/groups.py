"""The words for which cards, and which Gardeners, an ability means."""

from dataclasses import replace
from typing import Any, Final

from potager.abilities.grammar import Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.examples import examples_of
from potager.games.nabis.cards.triggers import BEARER_WORDS, THIS_WORDS
from potager.model import vocabulary as shared
from potager.model.language import AtLeast, AtMost, Filter, InState, Kind, Picks, Tagged
from potager.model.selectors import Scope, Side


def _phrase(meaning: object, pattern: str, *words: Any, **more: Any) -> Phrase:
    return replace(Phrase(meaning, pattern, *words, **more), examples=examples_of(pattern))


KINDS: Final = [
    _phrase(Kind(1 << c.PLANT), "[plant|plants]", "[Plant|Plants]"),
    _phrase(Kind(1 << c.PEST), "[pest|pests]", "[Pest|Pests]"),
    _phrase(Kind(c.FIGHTS), "[fighter|fighters]", "[fighter|fighters]"),
    _phrase(Kind(c.FIGHTING_PEST), "fighting [pest|pests]", "fighting [Pest|Pests]"),
    _phrase(Kind(1 << c.HEIRLOOM), "[heirloom|heirlooms]", "[Heirloom|Heirlooms]"),
    _phrase(Kind(1 << c.PESTICIDE), "[pesticide|pesticides]", "[Pesticide|Pesticides]"),
    _phrase(Kind(1 << c.TREATMENT), "[treatment|treatments]", "[Treatment|Treatments]"),
    _phrase(Kind(1 << c.CANNA), "canna", "Canna"),
    _phrase(Kind(c.AURA), "[aura|auras]", "[Aura|Auras]"),
    _phrase(Kind(c.EQUIPMENT), "equipment", "Equipment"),
    _phrase(Kind(c.ANY_CARD), "[card|cards]", "[card|cards]"),
]
TINTS: Final = [_phrase(Tagged(1 << c.FIRST_COLOR + at), color, color) for at, color in enumerate(c.COLORS)]
HUES: Final = [*TINTS, _phrase(Tagged(c.COLORLESS), "colorless", "colourless")]
TOKEN: Final = _phrase(Tagged(c.TOKEN), "token", "token")
BASIC: Final = _phrase(Tagged(c.BASIC), "basic", "basic")
OF_TAG: Final = _phrase(Filter.TAGGED, "{known_tag noun}", "{0}", plural=False)
NOUN: Final = _phrase(Filter.TAGGED, "{known_tag noun}", "{0}")
STATES: Final = [
    _phrase(InState(c.OTHER), "other", "other"),
    _phrase(InState(c.ATTACKING), "attacking", "attacking"),
    _phrase(InState(c.BLOCKING), "blocking", "blocking"),
    _phrase(InState(c.FIGHTING), "attacking or blocking", "attacking or blocking"),
    _phrase(InState(c.TAPPED), "tapped", "tapped"),
    _phrase(InState(c.UNTAPPED), "untapped", "untapped"),
    _phrase(InState(c.HURT), "damaged", "damaged"),
    _phrase(InState(c.NOT_SLEEPY), "awake", "awake"),
    _phrase(InState(c.IS_RENOWNED), "renowned", "renowned"),
    *HUES,
    _phrase(Filter.EITHER, "{hue} or {hue}", "{0} or {1}"),
    _phrase(Filter.NOT, "non {sort}", "non-{0}", plural=False),
    TOKEN,
    BASIC,
    OF_TAG,
]


def _limits(word: str, figure: int) -> list[Phrase]:
    fights, has = Tagged(c.FIGHTS), f"with {word}"
    return [
        _phrase(
            (AtMost(figure), fights),
            f"{has} up to {{number}}",
            f"{has} {{0}} or less",
            (f"with {{number}} ({word} or less|or less {word})",),
        ),
        _phrase(
            (AtLeast(figure), fights),
            f"{has} at least {{number}}",
            f"{has} {{0}} or more",
            (f"{has} {{number}} or greater", f"with {{number}} ({word} or more|or more {word})"),
        ),
    ]


CAPS: Final = [
    _phrase(
        AtMost(c.COST),
        "costing up to {number}",
        "costing {0} or less",
        ("(with cost|that cost) {number} or less",),
    ),
    _phrase(
        AtLeast(c.COST),
        "costing at least {number}",
        "costing {0} or more",
        ("(with cost|that cost) {number} or (more|greater)",),
    ),
    *_limits("power", c.POWER),
    *_limits("toughness", c.TOUGHNESS),
    _phrase(Filter.HAVING, "with {trait}", "with {0}"),
    _phrase(Filter.NOT, "without {lacked}", "without {0}"),
    _phrase(InState(c.BEARING), "with an attachment", "with an attachment"),
    _phrase(
        InState(c.WITH_COUNTERS),
        "with counters",
        "with a counter",
        ("with (a|) (+1/+1|) counter (on it|on them|)",),
    ),
    _phrase(InState(c.ON_THIS), "attached to this", "attached to this", ("attached to this {kind}",)),
    _phrase(
        InState(c.HURT_BY_THIS),
        "damaged by this",
        "damaged by this card this turn",
        ("(dealt damage|damaged) by (this|this {kind}) this turn",),
    ),
    _phrase(
        InState(c.BLOCKING | c.BLOCKS_THIS),
        "blocking this",
        "blocking this",
        ("(blocking|that blocks) (this|this {kind})",),
    ),
    _phrase(
        InState(c.BLOCKED_BY_THIS),
        "blocked by this",
        "blocked by this",
        ("blocked by this {kind}", "(that|) (this|this {kind}) is blocking"),
    ),
    _phrase(InState(c.HURT), "dealt damage this turn", "that was dealt damage this turn"),
    _phrase(Side.YOURS, "you control", "you control", ("in your garden",)),
    _phrase(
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
    _phrase(InState(c.OF_THAT_PLAYER), "that gardener controls", "that Gardener controls", ("they control",)),
    *[replace(each, examples=examples_of(each.pattern)) for each in (shared.TAGGED, shared.NAMED)],
]
GROUPS: Final = [
    _phrase(
        None,
        "{state any} {kind or} {cap any}",
        "{0} {1} {2}",
        ("{state any} {kind and} {cap any}", "{state any} {kind or} card {cap any}"),
    ),
    _phrase(None, "{state any} {tags} {cap any}", "{0} {1} {2}"),
    _phrase(Tagged(c.TOKEN), "{state any} [token|tokens] {cap any}", "{0} [token|tokens] {1}"),
]
OPPONENT: Final = _phrase(
    Scope.OPPONENT,
    "opponent",
    "your opponent",
    ("(each|target|a) opponent", "(enemy|opposing|defending|other) gardener", "each other gardener"),
    pronoun="opponent",
)
BOTH: Final = _phrase(
    Scope.ALL_PLAYERS, "both gardeners", "both Gardeners", ("(each|all) gardener", "everyone")
)
PLAYERS: Final = [
    OPPONENT,
    BOTH,
    _phrase(
        Scope.CHOSEN_PLAYER,
        "chosen gardener",
        "a Gardener",
        ("(target|either|any) gardener",),
        pronoun="that gardener",
    ),
    _phrase(
        Scope.THAT_PLAYER,
        "that gardener",
        "that Gardener",
        ("(its|that {kind}) (controller|owner)", "that opponent"),
    ),
    _phrase(
        (Scope.THAT_PLAYER, InState(c.BEARER)),
        "bearer's gardener",
        "its bearer’s Gardener",
        ("(enchanted|equipped) {kind} controller",),
    ),
]
THIS: Final = _phrase(Scope.THIS, "this", "this", (*THIS_WORDS, "itself"))
IT: Final = _phrase(Scope.IT, "it", "it", ("that {kind}",))
THEM: Final = _phrase(
    (Scope.IT, InState(c.THEM)), "them", "them", ("they", "those {kind}", "each of them"), True
)


def _one(meaning: object, pattern: str, text: str, *also: str) -> Phrase:
    return _phrase(meaning, pattern, text, also, plural=False, pronoun="it")


TARGETS: Final = [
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
    _phrase(
        (Scope.CHOSEN, Picks.UP_TO),
        "up to {number} {sided}",
        "up to {0} {1}",
        ("(each of|) up to {number} (target|chosen|) {sided}",),
        pronoun="them",
    ),
    _phrase(
        (Scope.CHOSEN, Picks.UP_TO),
        "any number of {sided}",
        "any number of {0}",
        ("any number of target {sided}",),
        plural=True,
        pronoun="them",
    ),
    _phrase(
        (Scope.CHOSEN, Picks.EXACTLY),
        "{number} chosen {sided}",
        "{0} chosen {1}",
        ("(each of|) {number} (target|) {sided plural}",),
        pronoun="them",
    ),
    _phrase(Scope.ALL, "all {group}", "all {0}", ("each {group}", "{group plural}"), plural=True),
    _phrase(
        (Scope.ALL, Side.YOURS),
        "all your {group}",
        "all your {0}",
        ("(each of|all of|) your {group}", "(all|each) friendly {group}", "friendly {group plural}"),
        plural=True,
    ),
    _phrase(
        (Scope.ALL, Side.ENEMY),
        "all enemy {group}",
        "all enemy {0}",
        (
            "each enemy {group}",
            "(all|all of|each of|) (enemy|opposing|your opponent's|opponent's) {group plural}",
        ),
        plural=True,
    ),
    *[
        _one((Scope.CHOSEN, InState(state), *needs), f"{word} {{sided}}", f"the {word} {{0}}")
        for word, state, needs in (
            ("weakest", c.LEAST, [Tagged(c.FIGHTS)]),
            ("strongest", c.MOST, [Tagged(c.FIGHTS)]),
            ("frailest", c.LEAST | c.BY_TOUGHNESS, [Tagged(c.FIGHTS)]),
            ("toughest", c.MOST | c.BY_TOUGHNESS, [Tagged(c.FIGHTS)]),
            ("cheapest", c.LEAST | c.BY_COST, []),
            ("costliest", c.MOST | c.BY_COST, []),
        )
    ],
    _one((Scope.ALL, InState(c.AT_RANDOM)), "random {sided}", "a random {0}"),
    _phrase(
        (Scope.ALL, InState(c.BEARER | c.NOT_SLEEPY)), "awake attached", "its bearer, if awake", plural=False
    ),
    _phrase((Scope.ALL, InState(c.BEARER)), "attached", "its bearer", BEARER_WORDS, plural=False),
    _phrase(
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
    _phrase(
        (Scope.CHOSEN_TARGET, Picks.DISTINCT),
        "different target",
        "a different target",
        ("(another|any other|a second|a third) target",),
    ),
    _phrase(
        (Scope.CHOSEN_TARGET, Picks.UP_TO),
        "up to {number} [target|targets]",
        "up to {0} [target|targets]",
        ("each of up to {number} target",),
        pronoun="them",
    ),
    _phrase(Scope.YOU, "you", "yourself"),
    *PLAYERS,
]
