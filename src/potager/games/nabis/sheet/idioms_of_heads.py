"""Idioms for costs, triggers and conditions, in the order in which they are applied."""

import re
from typing import Final

from potager.abilities.idioms import Plainer
from potager.games.nabis.sheet.idiom_parts import (
    BARE,
    BEARER,
    BOOST,
    CLAUSE,
    DECK,
    END,
    FIELD,
    IN_CLAUSE,
    IN_SENTENCE,
    NOUN,
    NUMBER,
    START,
    THIS,
    TRAIT,
)
from potager.games.nabis.sheet.symbols import SYMBOLS, cost_words, mana_words

_WORD_HEADS: Final = {
    "landfall": "whenever a land you control enters,",
    "raid": "when this enters, if you attacked this turn,",
    "morbid": "if a creature died this turn,",
    "threshold": "if there are seven or more cards in your graveyard,",
    "metalcraft": "if you control three or more artifacts,",
    "hellbent": "if you have no cards in hand,",
    "enrage": "whenever this is dealt damage,",
}
_ABILITY_WORDS: Final = "|".join(
    [*_WORD_HEADS, "spell mastery", "ferocious", "alliance", "constellation", "battalion"]
)


def _ability_word(found: re.Match[str]) -> str:
    """It is only a label, unless nothing after it says when."""
    word, rest = found["word"].casefold(), found["rest"]
    is_label = word not in _WORD_HEADS or re.search(r"(?i)\b(when|whenever|if|as long as|at the)\b", rest)
    return f"{found['start']} {rest if is_label else f'{_WORD_HEADS[word]} {rest}'}"


def _mana(found: re.Match[str]) -> str:
    first, *others = [mana_words(each) for each in re.split(r",? or |, ", found[2])]
    return " or ".join([f"{found[1]} {first}", *[each.removeprefix("1 ") for each in others]])


def _quick(found: re.Match[str]) -> str:
    """An ability that is typed in symbols, and is of use only in combat, keeps the trade's timing."""
    return found[0] if "sorcery" in found[0] else f"quick | {found[0]}"


def _about_the_blocker(found: re.Match[str]) -> str:
    """With no other fighter named, "it" is this one, unless something is done to harm it."""
    own = (
        r"\bit\b"
        if "attacks" in found[1]
        else r"\bit\b(?= \w+s\b)|(?:(?<=sacrifice )|(?<=untap )|(?<=counter on ))it\b"
    )
    steps, target, rest = found[2].partition("target")
    return found[1] + re.sub(own, "this", steps) + target + rest


_SYMBOLS: Final[list[tuple[str, Plainer]]] = [
    (r"\bequip (?:\{0\}|0\b)", "| 9 times: attach to chosen your fighter |"),
    (r"\{0\}(?=:)", "9 times"),
    (r"(?s)\A(?=.*\}[^:\n]*:[^.\n]*\b(?:regenerate|prevent|attacking|blocking)\b).*", _quick),
    (
        rf"\b(adds?(?: an additional)?) ((?:{SYMBOLS}|{BARE})(?:(?:,? or |, )(?:{SYMBOLS}|{BARE}))*)"
        rf"(?![\w{{])",
        _mana,
    ),
    (r"\{T\}|⟳|↷", "tap"),
    (r"\b(adds?) (one|1|a) mana\b(?! of)", r"\1 1 colorless"),
    (SYMBOLS, lambda found: cost_words(found[0])),
    (rf"(?:(?<=^)|(?<=[|\n])|(?<=[|\n.,] )){BARE}(?=[:,])", lambda found: cost_words(found[0])),
    (
        rf"\b(pay|equip|kicker|cycling|flashback) ({BARE})\b",
        lambda found: f"{found[1]} {cost_words(found[2])}",
    ),
    (r"\b(equip|kicker|cycling|flashback|ward) ?[—:-] ?(?=[0-9])", r"\1 "),
]
# What has no bearing here.
_DROPPED: Final[list[tuple[str, Plainer]]] = [
    (rf"{START}(?P<word>{_ABILITY_WORDS}) ?(?:—|--?|:) ?(?P<rest>[^|\n]*)", _ability_word),
    (r"(?: or| and|, or|,) (?:a |each )?planeswalkers?(?: you control| they control)?", ""),
    (rf"{START}{THIS} can't be countered\.?", r"\g<start>"),
    (
        rf"{START}(?:activate|use)(?: this ability| this)? only (?:as a sorcery|any time you could cast a "
        r"sorcery|during your turn)\.?",
        r"\g<start>",
    ),
    (r"(?<=only) as a sorcery and only", ""),
    (
        rf"(?:play|cast) {THIS} only (?:as a sorcery|(?:during|on|in) your (?:own )?(?:turn|main phase))",
        "slow",
    ),
    (r"(?<=library| bottom) in (?:any|a random) order", ""),
    (r"(?<=of your deck) in (?:any|a random) order(?<!back in any order)", ""),
    (
        rf"((?:search|tutor|fetch){IN_SENTENCE}*)\. (?:then |if you do, )?shuffle(?: {DECK})?(?: "
        rf"afterwards?)?{END}",
        r"\1",
    ),
]
_TRIGGERS: Final[list[tuple[str, Plainer]]] = [
    (
        rf"((?:\bwhen(?:ever)? {THIS} {IN_CLAUSE}+[,:]|(?:\btap|\bT|{THIS}):) (?:you may )?deal damage "
        r"equal to) its ",
        r"\1 this ",
    ),
    (
        rf"{START}(?:{THIS} )?gets (?P<boost>{BOOST}) when(?:ever)? (?:it blocks|blocking) (?P<whom>an? "
        rf"{IN_CLAUSE}+)",
        r"\g<start> when this blocks \g<whom>, this gets \g<boost>",
    ),
    (
        rf"{START}each (?:player|gardener) (?P<what>{IN_CLAUSE}+) (?:at the (?:beginning|start) of|during) "
        r"(?:their|each of their) (?:draw step|upkeep|turn)s?",
        r"\g<start> at the start of each turn, that player \g<what>",
    ),
    (
        rf"\b(?:when|whenever) (?!{THIS} )({IN_CLAUSE}+?) (attacks|blocks|enters|dies) or (attacks|blocks|"
        r"becomes blocked|dies|leaves)\b",
        r"when \1 \2 or when \1 \3",
    ),
    (
        rf"(\bwhen(?:ever)? {THIS} (?:blocks|(?:blocks or )?becomes blocked by)) an? (?!(?:creature|"
        rf"fighter)\b(?! with))({IN_CLAUSE}+),",
        r"\1 a creature, if it is a \2,",
    ),
    (rf"\b(when|whenever) ({IN_CLAUSE}+) for the first time each turn,", r"once a turn, when \2,"),
    (
        r"\b(?:when|whenever) you (?:cast|play) your second (?:spell|card) each turn,",
        "once a turn, when you play a nonland card, if you played 2 or more cards this turn:",
    ),
    (rf"\byou put one or more \+1/\+1 counters on ({IN_CLAUSE}+),", r"\1 gets counters,"),
    (r"\bat the beginning of each combat\b", "when a gardener attacks"),
    (
        rf"(exile {IN_CLAUSE}+)\.[\s|]*when {THIS} leaves(?: {FIELD})?, return (?:the exiled card|that "
        rf"card|it) to {FIELD}{IN_CLAUSE}*",
        r"\1 until this leaves",
    ),
    (rf"{START}(etb|battlecry|deathrattle|upkeep) (?=\w)", r"\g<start> \2: "),
    (rf"(?<=, )sac(?:rifice)?(?=:)|{START}sac(?:rifice)?(?=:)", r"\g<start> sacrifice this"),
    (
        r"\b(casts?|plays?) (an?|another) ((?:[\w-]+,? )*?)(?<!instant )(?<!sorcery )spell\b",
        lambda found: (
            found[0]
            if re.search(rf"(?i)(?<![\w-]){NOUN} $", found[3])
            else f"{found[1]} {found[2]} {found[3]}nonland card"
        ),
    ),
    (rf"{THIS} kills an? ({NOUN})(,{IN_CLAUSE}* on) it\b", r"a \1 damaged by this dies\2 this"),
    (rf"{THIS} kills an? ({NOUN})\b", r"a \1 damaged by this dies"),
    (
        rf"\b(when|whenever) one or more ({IN_CLAUSE}+?) (enter|die)\b(?={IN_CLAUSE}*,[^|\n]*only once "
        r"each turn)",
        r"when a \2 \3",
    ),
    (
        rf"{START}(?:{THIS} )?can attack the turn it (?:arrives|enters|is played){END}",
        r"\g<start> play: wake this",
    ),
    (rf"is put into (?:a|your) (?:graveyard|compost) from {FIELD}", "dies"),
    (
        rf"\b(when|whenever) {THIS} or (?:another|an? other) ({IN_CLAUSE}+?) ((?:enters|dies|attacks)"
        rf"\b{IN_CLAUSE}*)",
        lambda found: f"when this {found[3].split()[0]} or when another {found[2]} {found[3]}",
    ),
    (rf"\b(when|whenever) an? ({IN_CLAUSE}+?) attacks you\b", r"when an enemy \2 attacks"),
    (
        rf"\byou attack with ({NUMBER} or more|at least {NUMBER}) ({IN_CLAUSE}+),",
        r"you attack, if you control \1 attacking \2,",
    ),
    (
        rf"\b({NUMBER} or more) ({IN_CLAUSE}+?) you control attack,",
        r"you attack, if you control \1 attacking \2,",
    ),
    (
        rf"\b{THIS} and at least two other creatures attack,",
        "this attacks, if you control 3 or more attacking creatures,",
    ),
    (
        rf"(\bwhen(?:ever)? {THIS} (?:blocks|(?:is|becomes) blocked|attacks or blocks|blocks or becomes "
        rf"blocked),)({IN_SENTENCE}*)",
        _about_the_blocker,
    ),
    (rf"an? aura (?:becomes|is) attached to ({THIS})", r"\1 gets an aura"),
    (rf"the (upkeep|end step) of ({BEARER})'s controller", r"\2's controller's \1"),
    (
        rf"{START}at (?:the beginning of the end step|(?:the )?end of (?:the )?turn)\b",
        r"\g<start> at the end of each turn",
    ),
    (
        rf"when(?:ever)? ({BEARER}) is tapped for mana, its controller adds (?:an additional )?({NUMBER}) "
        r"(?:mana )?",
        r"\1 taps for \2 more ",
    ),
    (
        rf"{START}(?P<cost>[^.:|\n]+): (?P<steps>[^|\n]+?)\. (?:activate|use)(?: this ability| this)? only "
        rf"if (?P<if>{IN_SENTENCE}+?)(?P<once> and only once each turn)?{END}",
        lambda found: (
            f"{found['start']} {'once, ' * bool(found['once'])}{found['cost']}, if {found['if']}: "
            f"{found['steps']}"
        ),
    ),
    (
        rf"{START}(?P<cost>[^.:|\n]+): (?=(?:return|put) {THIS} from your (?:graveyard|compost))(?<!dies: )",
        lambda found: (
            found[0]
            if re.search(r"(?i)\b(when|dies|from)\b", found["cost"])
            else f"{found['start']} from compost, {found['cost']}: "
        ),
    ),
    (
        rf"{START}(?P<cost>[^.:|\n]+), exile {THIS} from your (?:graveyard|compost): ",
        r"\g<start> from compost, \g<cost>: retrieve this to exile. ",
    ),
]
_CONDITIONS: Final[list[tuple[str, Plainer]]] = [
    (
        rf"\b(if|while|as long as|unless|when) you have (?!{IN_CLAUSE}*\b(?:in(?! play| your garden)|hp|"
        r"life|health|lead|drawn|played|cast|gained|lost|attacked|than (?:an?|your) opp\w+|cards)\b)",
        r"\1 you control ",
    ),
    (rf"\b(on|to) ({BEARER}) if it(?:'s| is)\b", r"\1 \2 if \2 is"),
    (rf"({THIS} gets {IN_CLAUSE}+ attached to) it\b", r"\1 this"),
    (
        r"if a source would deal damage to you, prevent (\w+) of that damage",
        r"all damage to you is reduced by \1",
    ),
    (
        r"if you would gain (?:life|hp), you gain that much (?:life|hp) plus (\w+) instead",
        r"all HP gained by you is raised by \1",
    ),
    (
        r"if you would gain (?:life|hp), you gain twice that much (?:life |hp )?instead",
        "all HP gained by you is doubled",
    ),
    (
        r"if a source( you control)? would deal damage(?: to an? (?:permanent|creature) or player)?, it "
        rf"deals (?:double|twice) that (?:much )?damage{IN_CLAUSE}*",
        lambda found: f"double damage for {'you' if found[1] else 'both gardeners'}",
    ),
    (rf"{START}(?={TRAIT} (?:while|as long as|during|on your turn|if))", r"\g<start> this has "),
    (
        rf"(?P<start>^|[.|\n:]) *(?=(?:gets|gains) (?:{BOOST}|{TRAIT})|has {IN_SENTENCE}+ (?:as long as|"
        r"while|if) |power (?:is|and toughness))",
        r"\g<start> this ",
    ),
    (rf"(?P<start>^|[.|\n:]) *(?={BOOST}(?! counter))", r"\g<start> this gets "),
    (
        rf"(?P<who>{BEARER}|{THIS})(?P<rest> {IN_CLAUSE}+ while) (?=(?:attacking|blocking|tapped|untapped)"
        rf"{END})",
        r"\g<who>\g<rest> \g<who> is ",
    ),
    (
        rf"{START}attach (?:{THIS} )?to (?:target|an?) (?P<to>{IN_CLAUSE}+)(?P<it>\. it\b)?",
        lambda found: f"{found['start']} enchant {found['to']}{'. its bearer' * bool(found['it'])}",
    ),
    (
        rf"{START}(?=can't |cannot |must attack|attacks each|enters (?:play |the battlefield )?tapped|"
        r"doesn't untap)",
        r"\g<start> this ",
    ),
    (r"(?:(?<=^)|(?<=[|\n])|(?<=[.,|] ))unblockable(?=[.,|\n]|$)", "| this can't be blocked |"),
    (rf"{START}during your turn,", r"\g<start> if it is your turn,"),
    (
        rf"\b((?:has|have|gets?) {IN_SENTENCE}+) (?:during|on) your turn{END}",
        r"\1 as long as it is your turn",
    ),
    (
        rf"(?P<who>{BEARER}|{THIS})(?P<rest> {IN_CLAUSE}+ (?:as long as|while|if)) it(?:'s| is)(?! your)",
        r"\g<who>\g<rest> \g<who> is",
    ),
    (
        rf"{START}(?P<what>[^.,:;|\n]+ and [^.,:;|\n]+?)(?<! for) (?:as long as|while) (?P<if>{IN_CLAUSE}+)"
        rf"{END}",
        r"\g<start> as long as \g<if>, \g<what>",
    ),
    (rf"(as long as (?P<who>{BEARER}) {IN_CLAUSE}+, )it\b", r"\1\g<who>"),
    (
        rf"{THIS} is (enchanted|equipped)\b",
        lambda found: (
            f"there is an {'aura' if found[1].casefold() == 'enchanted' else 'equipment'} attached to this"
        ),
    ),
    (
        rf"{CLAUSE}(?P<what>[^.,:;|\n]+?) unless you (?P<cost>(?:pay|sacrifice|discard|return|tap|exile) "
        rf"{IN_CLAUSE}+)",
        r"\g<start> you may \g<cost>. If you don't, \g<what>",
    ),
    (
        rf"(deals? {NUMBER} damage(?P<to> to {IN_CLAUSE}+)\. [^.|\n]*?, (?:instead )?)(?:it |{THIS} )?deals? "
        rf"(?P<more>{NUMBER}) damage(?: to (?:that|it)\b[a-z ]*?)?(?: instead)?(?<= instead){END}",
        r"\1deal \g<more> damage\g<to> instead",
    ),
]
IDIOMS: Final = [*_SYMBOLS, *_DROPPED, *_TRIGGERS, *_CONDITIONS]
