"""The keywords that a card can have, be given, lose or be picked by."""

from enum import Enum, auto
from typing import Final, NamedTuple

from potager.abilities.grammar import Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.model.language import Mark

LAND_TYPES: Final = ("forest", "swamp", "island", "mountain")  # The trade's words for the basic Canna.


class Shorthand(NamedTuple):
    """A keyword that stands for an ability, with the keyword's slots in it."""

    cell: str


class Special(Enum):
    """A keyword that the reader of the set sees to."""

    KICKER = auto()
    FLASHBACK = auto()
    CHANGELING = auto()


def _keyword(mark: int, word: str, meaning: str, *also: str, on: str = "plant") -> Phrase:
    example = Example(on, word, f"{meaning[0].upper()}{meaning[1:]}")
    return Phrase(
        Mark(mark), word, word, also, reminder=f"{word.capitalize()}: {meaning}", examples=(example,)
    )


def _spelt_out(meaning: Shorthand | Special, pattern: str, example: Example, *also: str) -> Phrase:
    """The example's note is its reminder."""
    word, note = pattern.partition(" {")[0], example.note
    text = f"{word} {{0}}" if "{" in pattern else word
    return Phrase(
        meaning,
        pattern,
        text,
        also,
        reminder=f"{word.capitalize()}: {note[0].lower()}{note[1:]}",
        examples=(example,),
    )


TRAITS: Final = [
    _keyword(c.FLYING, "flying", "only fighters with flying or reach can block it.", "flies", "flight"),
    _keyword(c.REACH, "reach", "it can block fighters with flying."),
    _keyword(c.TRAMPLE, "trample", "damage beyond what would kill its blocker hits the Gardener."),
    _keyword(c.DEATHTOUCH, "deathtouch", "any damage that it deals to a fighter kills.", "poisonous"),
    _keyword(c.VIGILANCE, "vigilance", "attacking doesn’t tap it."),
    _keyword(c.FIRST_STRIKE, "first strike", "it deals its combat damage before other fighters do."),
    _keyword(c.DOUBLE_STRIKE, "double strike", "it deals combat damage first, and again with the rest."),
    _keyword(
        c.HASTE,
        "haste",
        "it can attack and be tapped while drowsy.",
        "charge",
    ),
    _keyword(c.LIFELINK, "lifelink", "its Gardener gains as much HP as it deals damage.", "lifesteal"),
    _keyword(c.DEFENDER, "defender", "it can’t attack."),
    _keyword(c.HEXPROOF, "hexproof", "the other Gardener’s cards can’t choose it."),
    _keyword(c.SHROUD, "shroud", "no card can choose it."),
    _keyword(c.INDESTRUCTIBLE, "indestructible", "damage doesn’t kill it, and it can’t be destroyed."),
    _keyword(c.INTIMIDATE, "intimidate", "only colourless fighters, or those of its colour, can block it."),
    _keyword(c.ABSORB, "absorb", "its Gardener gains HP in place of any damage that it would be dealt."),
    *[
        _keyword(
            1 << c.FIRST_PROTECTION + at,
            f"protection from {color}",
            f"{color} cards can’t choose it, block it or damage it.",
        )
        for at, color in enumerate(c.COLORS)
    ],
    _keyword(c.MENACE, "menace", "it can be blocked only while two or more fighters could block it."),
    *[
        _keyword(
            1 << c.FIRST_WALK + at,
            f"{color} cannawalk",
            f"it can’t be blocked while the other Gardener has {color} Canna.",
            f"({land}|{c.BASIC_CANNA[at]})walk",
        )
        for at, (color, land) in enumerate(zip(c.COLORS, LAND_TYPES, strict=True))
    ],
]

KEYWORDS: Final = [
    *TRAITS,
    _keyword(
        c.CONVOKE,
        "convoke",
        "each fighter that you tap pays for one Canna of its colour.",
        "fighters (may|can) help pay (for this|)",
    ),
    _keyword(c.FLASH, "flash", "you can play it whenever you could play a Treatment."),
    _keyword(c.QUICK, "quick", "you can use its abilities whenever you could play a Treatment."),
    _keyword(
        c.SLOW, "slow", "you can play it only in your own Garden phase.", "sorcery (speed|)", on="treatment"
    ),
    _spelt_out(
        Shorthand("pay {}: attach to chosen your fighter"),
        "equip {cost and}",
        Example(
            "heirloom",
            "equip 1 any | static: boost attached power 2",
            "Pay so much to attach this to a fighter of yours. It stays if that leaves.",
        ),
    ),
    _spelt_out(
        Shorthand("play: attach to chosen {}"),
        "enchant {sided}",
        Example(
            "pesticide",
            "enchant enemy fighter | static: weaken attached power 3",
            "This arrives attached to such a card, and goes when that does.",
        ),
    ),
    _spelt_out(
        Shorthand("static: toll {} on this"),
        "ward {number}",
        Example(
            "plant",
            "ward 2",
            "The other Gardener’s cards can choose it only by paying so much more, in any colour.",
        ),
        "ward {number} any",
    ),
    _spelt_out(
        Shorthand("from hand pay {}: draw 1"),
        "cycling {cost and}",
        Example(
            "plant", "cycling 2 any", "In your Garden phase, pay so much and discard this to draw a card."
        ),
    ),
    _spelt_out(
        Special.KICKER,
        "kicker {cost and}",
        Example(
            "plant",
            "kicker 2 any | static: this arrives with 2 counters if at least 1 kicked",
            "You may pay so much more as you play this. It is then kicked.",
        ),
    ),
    _spelt_out(
        Special.FLASHBACK,
        "flashback {cost and}",
        Example(
            "treatment",
            "flashback 3 any | play: draw 1",
            "In your Garden phase, pay so much and exile this from your Compost to do it again.",
        ),
    ),
    _spelt_out(Special.CHANGELING, "changeling", Example("plant", "changeling", "It has every tag.")),
    *[
        _spelt_out(
            Shorthand(cell), pattern, Example("plant", pattern.format(number=2, kinds="heirlooms"), note)
        )
        for pattern, cell, note in (
            (
                "prowess",
                "when you play non fighter non canna card: boost this power 1 toughness 1",
                "It gets +1/+1 for the turn when you play any card but a fighter or Canna.",
            ),
            (
                "exalted",
                "when your fighter attacks alone: boost it power 1 toughness 1",
                "A fighter of yours that attacks alone gets +1/+1 for the turn.",
            ),
            (
                "battle cry",
                "attack: boost all other attacking fighters power 1",
                "When it attacks, the other attackers get +1/+0 for the turn.",
            ),
            (
                "undying",
                "dies if no counters this had: retrieve this to garden; counter 1 on it",
                "If it dies with no counter, it comes back with one.",
            ),
            (
                "fear",
                "static: this is blocked only by black or colorless fighters",
                "Only black or colourless fighters can block it.",
            ),
            (
                "bloodthirst {number}",
                "static: this arrives with {} counters if at least 1 damage to opponent this turn",
                "It arrives with so many counters if your opponent was damaged this turn.",
            ),
            (
                "renown {number}",
                "hit if no renowned this: counter {} on this; honor this",
                "The first time that it hits a Gardener, it gets so many counters and is renowned.",
            ),
            (
                "affinity for {kinds}",
                "static: this costs 1 less per your {}",
                "It costs 1 less for each such card of yours.",
            ),
        )
    ],
]
