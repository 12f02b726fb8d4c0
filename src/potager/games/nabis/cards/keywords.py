"""The keywords that a card can have, be given, lose or be picked by."""

from typing import Final, NamedTuple

from potager.abilities.grammar import Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.model.language import Mark


class Shorthand(NamedTuple):
    """A keyword that stands for an ability, with the keyword's slots in it."""

    cell: str


def _keyword(mark: int, word: str, meaning: str, *also: str, on: str = "plant") -> Phrase:
    example = Example(on, word, f"{meaning[0].upper()}{meaning[1:]}")
    return Phrase(
        Mark(mark), word, word, also, reminder=f"{word.capitalize()}: {meaning}", examples=(example,)
    )


def _shorthand(pattern: str, text: str, cell: str, on: str, typed: str, *also: str) -> Phrase:
    note = f"Short for `{cell.format('…')}`."
    return Phrase(Shorthand(cell), pattern, text, also, examples=(Example(on, typed, note),))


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
        "(this|) can attack turn it (arrives|enters)",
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
    _shorthand(
        "equip {number}",
        "equip {0}",
        "9 times pay {0} any: attach to chosen your fighter",
        "heirloom",
        "equip 1",
        "equip {number} any",
    ),
    _shorthand("enchant {group}", "enchant {0}", "play: attach to chosen {0}", "pesticide", "enchant plant"),
    _shorthand(
        "prowess",
        "prowess",
        "when you play non fighter card: boost this power 1 toughness 1",
        "plant",
        "prowess",
    ),
    _shorthand(
        "exalted",
        "exalted",
        "when your fighter attacks alone: boost it power 1 toughness 1",
        "plant",
        "exalted",
    ),
    _shorthand(
        "bloodthirst {number}",
        "bloodthirst {0}",
        "play: counter {0} on this if at least 1 damage to opponent this turn",
        "plant",
        "bloodthirst 2",
    ),
]
