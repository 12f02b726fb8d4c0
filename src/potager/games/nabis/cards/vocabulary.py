"""The nouns of NABIS in the effect language. Its verbs and counts are among the rules."""

from dataclasses import replace
from typing import Final

from potager.abilities.grammar import COST, DURATION, KEYWORD, TRIGGER, Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import groups
from potager.games.nabis.cards.examples import examples_of
from potager.games.nabis.cards.keywords import KEYWORDS, TRAITS
from potager.games.nabis.cards.triggers import OTHERS, TRIGGERS, WATCHED
from potager.model import vocabulary as shared
from potager.model.language import Changes, Filter, Picks, Resource
from potager.model.modifiers import Duration
from potager.model.selectors import Scope, Side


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
    return Phrase(Resource(place), pattern, text, also, examples=examples_of(pattern))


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
    "kind": groups.KINDS,
    "hue": groups.HUES,
    "sort": [*groups.HUES, *groups.KINDS[:-1], groups.TOKEN, groups.BASIC, groups.OF_TAG],
    "state": groups.STATES,
    "cap": groups.CAPS,
    "trait": TRAITS,
    "lacked": [Phrase(Filter.HAVING, "{trait}", "{0}")],
    "group": groups.GROUPS,
    "sided": [
        Phrase(Side.YOURS, "your {group}", "friendly {0}", ("of your {group}",)),
        Phrase(Side.ENEMY, "enemy {group}", "enemy {0}"),
        Phrase(None, "{group}", "{0}"),
    ],
    "tags": [
        groups.NOUN,
        Phrase(Filter.EITHER, "{noun} or {noun}", "{0} or {1}", ("{noun} (and|and / or) {noun}",)),
    ],
    "noun": [groups.NOUN],
    "kinds": [Phrase(None, "{group}", "{0}", plural=True)],
    "gardener": [Phrase(Scope.YOU, "you", "you", is_default=True), groups.OPPONENT, groups.BOTH],
    "tint": groups.TINTS,
    "dye": [Phrase(Filter.APART, "{tint}", "{0}")],
    "taken": [
        Phrase(None, "{number} {group}", "[a|{0}] {1}"),
        Phrase(Picks.UP_TO, "up to {number} {group}", "up to {0} {1}"),
    ],
    "others": [Phrase(Filter.APART, "{group}", "{0}", plural=True)],
    "owned": [Phrase(Filter.APART, "{group}", "{0}")],
    "target": groups.TARGETS,
    "player": groups.PLAYERS,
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
