"""When an ability can happen, in the effect language."""

from typing import Final

from potager.abilities.grammar import Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.model.abilities import Trigger
from potager.model.language import InState
from potager.model.selectors import Scope, Side

THIS_WORDS: Final = ("this {kind}",)
BEARER_WORDS: Final = ("(enchanted|equipped|attached) {kind}", "(its|this|) (bearer|wearer)")
_AT: Final = "(at|on|) (start|beginning) of"
_OPENING: Final = "(turn|upkeep|draw step|draw phase)"
_IN: Final = "(garden|play|)"

# Whose doings a trigger watches.
OTHERS: Final = [
    Phrase(Side.YOURS, "your {group}", "a friendly {0}", ("one of your {group}",), plural=False),
    Phrase(Side.ENEMY, "enemy {group}", "an enemy {0}", plural=False),
    Phrase(None, "any {group}", "a {0}", plural=False),
    Phrase(InState(c.BEARER), "attached", "its bearer", BEARER_WORDS),
]
WATCHED: Final = [Phrase(Scope.THIS, "this", "this", THIS_WORDS), *OTHERS]


# What follows a trigger in its example.
_SHOWN: Final = {
    "play": "draw 1",
    "tap": "damage 1 to chosen target",
    "attack": "boost this power 2",
    "block": "damage 1 to it",
    "blocked": "tap it",
    "hit": "draw 1",
    "dies": "damage 2 to opponent",
    "end": "untap this",
    "when you play {group}": "counter 1 on it",
    "when {other} attacks": "boost it toughness 1",
    "when {watched} attacks alone": "boost it power 2",
    "when {watched} deals damage": "heal X where X is that amount",
    "when {watched} damages a fighter": "tap it",
    "when you heal": "counter 1 on this",
    "when opponent heals": "counter 1 on this",
    "when any gardener heals": "counter 1 on this",
    "each start": "that gardener draws 1",
    "bearer start": "that gardener loses 1 hp",
}


def _trigger(meaning: object, pattern: str, text: str, note: str, *also: str) -> Phrase:
    head = pattern.format(group="plant", other="your plant", watched="your plant")
    head = f"enchant fighter | {head}" if head.startswith("bearer") else head
    on = "pesticide" if "|" in head else "plant"
    return Phrase(
        meaning,
        pattern,
        text,
        also,
        examples=(Example(on, f"{head}: {_SHOWN.get(pattern, 'heal 1')}", note),),
    )


def _watching(trigger: Trigger, slot: str, verb: str, note: str, *also: str, text: str = "") -> Phrase:
    others = [f"(when|after) {{{slot}}} {each}" for each in also]
    return _trigger(trigger, f"when {{{slot}}} {verb}", f"when {{0}} {text or verb}", note, *others)


def _of_gardeners(trigger: Trigger, verb: str, rest: str, printed: str, note: str, also: str) -> list[Phrase]:
    word, _, more = printed.partition(" ")
    return [
        _trigger(
            (trigger, side),
            f"when {spelt} {verb}{s} {rest}".strip(),
            f"when {who} {word}{s} {more}".strip(),
            note,
            f"(when|after) {typed} {also}",
        )
        for side, spelt, who, typed, s in (
            (Side.YOURS, "you", "you", "you", ""),
            (Side.ENEMY, "opponent", "your opponent", "(a|your|) opponent", "s"),
            (Side.EITHER, "any gardener", "a Gardener", "(a|any|either) gardener", "s"),
        )
    ]


TRIGGERS: Final = [
    _trigger(
        c.ON_PLAY,
        "play",
        "on arrival",
        "As the card arrives in the Garden, or as a Treatment is played.",
        f"(when|as) (this|this {{kind}}|it) (enters|arrives|is played) {_IN}",
        "when you play (this|this {kind})",
        "(on play|on enter|on entry|on etb|etb|battlecry|when played|on summon|when summoned|enters|arrival)",
        "(when|as) (this|this {kind}) (etb|is summoned|is planted)",
    ),
    Phrase(
        c.STATIC,
        "static",
        "always",
        ("passive",),
        examples=(Example("heirloom", "static: boost all your plants power 1", "While the card stays."),),
    ),
    _trigger(c.TAPPED_TO_USE, "tap", "tap this", "You tap the card to use it.", "t", "tap this {kind}"),
    _trigger(
        c.ON_ATTACK,
        "attack",
        "when this attacks",
        "Once it is declared.",
        "when this {kind} attacks",
        "(on attack|when attacking|when it attacks)",
    ),
    _trigger(
        c.ON_BLOCK,
        "block",
        "when this blocks",
        "“It” is the attacker.",
        "when (this|this {kind}) blocks (a fighter|)",
        "on block",
    ),
    _trigger(
        c.ON_BLOCKED,
        "blocked",
        "when this is blocked",
        "“It” is the blocker.",
        "when (this|this {kind}) (is|becomes) blocked (by a fighter|)",
    ),
    _trigger(
        c.ON_HIT,
        "hit",
        "when this hits your opponent",
        "When it deals combat damage to a Gardener.",
        "when (this|this {kind}) deals combat damage to (a gardener|a opponent|your opponent)",
        "on hit",
    ),
    _trigger(
        c.ON_DEATH,
        "dies",
        "when this dies",
        "When it goes from the Garden to the Compost.",
        "when (this|this {kind}) (dies|is destroyed|is put into compost from play)",
        "(on death|deathrattle|death|when it dies|when destroyed)",
    ),
    _trigger(
        c.AT_START,
        "start",
        "start of your turn",
        "After your draw.",
        f"{_AT} (your|each of your|) {_OPENING}",
        "(on|each|during|) (your|) upkeep",
        "(on|) each of your turns",
        "turn start",
    ),
    _trigger(
        c.AT_END,
        "end",
        "end of your turn",
        "Before you discard.",
        "(at|) end of (your|each of your) turn",
        "(on|) (your|) end step",
        f"{_AT} your end step",
    ),
    Phrase(
        c.TO_PLAY,
        "to play this",
        "to play this",
        ("as a additional cost (to play this|to play this {kind}|)",),
        examples=(
            Example("treatment", "to play this discard 1: draw 2", "It can’t be played unless this is paid."),
        ),
    ),
    Phrase(
        c.FROM_HAND,
        "from hand",
        "discard this",
        ("discard this {kind}",),
        examples=(
            Example(
                "plant",
                "from hand pay 1 any: heal 3",
                "You use it in your Garden phase, instead of playing the card.",
            ),
        ),
    ),
    Phrase(
        c.FROM_COMPOST,
        "from compost",
        "from your Compost",
        examples=(
            Example(
                "plant",
                "from compost pay 2 any: recover this",
                "You use it in your Garden phase, while the card lies there.",
            ),
        ),
    ),
    *[
        _trigger(
            (c.WHEN_PLAYING, side),
            f"when {spelt} {{group}}",
            f"when {who} a {{0}}",
            "“It” is that card.",
            also,
        )
        for side, spelt, who, also in (
            (Side.YOURS, "you play", "you play", "(when|after) you (play|add|plant) a {group} (card|)"),
            (
                Side.ENEMY,
                "opponent plays",
                "your opponent plays",
                "when (a|your|) opponent plays a {group} (card|)",
            ),
            (
                Side.EITHER,
                "any gardener plays",
                "a Gardener plays",
                "when a gardener plays a {group} (card|)",
            ),
        )
    ],
    _watching(c.WHEN_ONE_DIES, "other", "dies", "A card doesn’t see those that die with it.", "is destroyed"),
    _watching(c.WHEN_ONE_ATTACKS, "other", "attacks", "Once for each attacker, which is “it”."),
    _watching(
        c.WHEN_ENTERING, "other", "enters", "Played or not, and this card too.", f"(enters|arrives) {_IN}"
    ),
    _trigger(
        (c.WHEN_ENTERING, Side.YOURS),
        "when {group} joins you",
        "when a {0} joins you",
        "As it enters your Garden.",
        f"when a {{group}} enters {_IN} under your control",
        "when a {group} enters your garden",
    ),
    _trigger(
        (c.WHEN_ENTERING, Side.ENEMY),
        "when {group} joins opponent",
        "when a {0} joins your opponent",
        "As it enters theirs.",
        f"when a {{group}} enters {_IN} under (a|your) opponent control",
    ),
    _trigger(
        (c.WHEN_SACRIFICED, Side.YOURS),
        "when you sacrifice {group}",
        "when you sacrifice a {0}",
        "It dies too.",
    ),
    _watching(c.WHEN_ONE_BLOCKS, "other", "blocks", "“It” is the blocker."),
    _watching(c.WHEN_ONE_IS_BLOCKED, "other", "is blocked", "“It” is the attacker.", "becomes blocked"),
    _watching(
        c.WHEN_ONE_HITS,
        "other",
        "hits",
        "Combat damage to a Gardener, who is “that Gardener”.",
        "deals combat damage to (a gardener|a opponent|your opponent)",
        text="hits a Gardener",
    ),
    _watching(c.WHEN_ALONE, "watched", "attacks alone", "When it is the only attacker."),
    _watching(
        c.WHEN_UNBLOCKED,
        "watched",
        "is not blocked",
        "Once all blockers are declared.",
        "attacks and (isn't|is not) blocked",
        text="attacks and is not blocked",
    ),
    _watching(
        c.WHEN_GROWING,
        "watched",
        "gets counters",
        "By a step, once for however many.",
        "gets (a|one or more) (+1/+1|) counter",
    ),
    _watching(c.WHEN_LEAVING, "watched", "leaves", "Wherever it goes.", f"leaves {_IN}"),
    _watching(c.WHEN_SACRIFICED, "watched", "is sacrificed", "It dies too."),
    _watching(c.WHEN_DEALING, "watched", "deals damage", "“That much” is the damage."),
    _watching(
        c.WHEN_HURTING_PLAYER,
        "watched",
        "damages a gardener",
        "In combat or not.",
        "deals damage to (a gardener|a opponent|your opponent)",
        text="damages a Gardener",
    ),
    _watching(
        c.WHEN_HURTING_FIGHTER,
        "watched",
        "damages a fighter",
        "“It” is the fighter that was damaged.",
        "deals damage to a fighter",
    ),
    _watching(
        c.WHEN_DAMAGED, "watched", "is dealt damage", "Even if that kills it.", "(takes damage|is damaged)"
    ),
    _watching(
        c.WHEN_DAMAGED_IN_COMBAT, "watched", "is dealt combat damage", "As above.", "takes combat damage"
    ),
    _watching(
        c.WHEN_ATTACHED,
        "watched",
        "gets an attachment",
        "“It” is the bearer.",
        "becomes (enchanted|equipped)",
    ),
    _watching(
        c.WHEN_ATTACHED_AURA,
        "watched",
        "gets an aura",
        "An attachment that goes with its bearer.",
        text="gets an Aura",
    ),
    _watching(
        c.WHEN_TARGETED,
        "watched",
        "is chosen",
        "By any card’s ability, once that step is done.",
        "(becomes target of a card|becomes target of a card or ability|is targeted)",
    ),
    _watching(
        c.WHEN_TREATED,
        "watched",
        "is chosen by a treatment",
        "By either Gardener’s.",
        "(becomes target of|is targeted by) a treatment",
        text="is chosen by a Treatment",
    ),
    *_of_gardeners(c.WHEN_HEALING, "heal", "", "gain HP", "“That much” is the HP.", "(gain hp|heal)"),
    *_of_gardeners(c.WHEN_LOSING_HP, "lose", "hp", "lose HP", "By damage or otherwise.", "lose hp"),
    *_of_gardeners(c.WHEN_DRAWING, "draw", "", "draw a card", "Once for each card.", "draw (a card|)"),
    _trigger(
        (c.WHEN_DRAWING_SECOND, Side.YOURS),
        "when you draw twice",
        "when you draw your second card in a turn",
        "The draw of your Draw phase counts.",
        "when you draw your second card (each|this) turn",
    ),
    *_of_gardeners(
        c.WHEN_DISCARDING, "discard", "", "discard a card", "Once for each card.", "discard (a card|)"
    ),
    *_of_gardeners(c.WHEN_ATTACKING, "attack", "", "attack", "Once, as attackers are declared.", "attack"),
    _trigger(
        (c.WHEN_ATTACKING, Side.YOURS),
        "combat",
        "start of your combat",
        "Combat starts as you declare attackers.",
        f"{_AT} (your|) combat (on your turn|)",
    ),
    *[
        _trigger(
            (trigger, meaning),
            f"{spelt} {word}",
            f"{word} of {printed} turn",
            "It is “that Gardener’s”.",
            also,
        )
        for meaning, spelt, printed, typed in (
            (Side.EITHER, "each", "each", "each (gardener|)"),
            (Side.ENEMY, "enemy", "your opponent’s", "(your|each|) opponent"),
            (
                InState(c.BEARER),
                "bearer",
                "its bearer’s",
                "((enchanted|equipped) {kind} controller|its bearer)",
            ),
        )
        for trigger, word, also in (
            (c.AT_ANY_START, "start", f"{_AT} {typed} {_OPENING}"),
            (c.AT_ANY_END, "end", f"((at|) end of {typed} turn|at beginning of {typed} end step)"),
        )
    ],
]
