"""The idioms themselves, in the order in which they are applied, and the words that can't be automated."""

import re
from collections.abc import Callable
from typing import Final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.keywords import TRAITS
from potager.games.nabis.sheet.symbols import SYMBOLS, cost_words, mana_words

Plainer = str | Callable[[re.Match[str]], str]

_NOUN: Final = (
    "(?:creature|fighter|plant|pest|card|spell|permanent|artifact|heirloom|enchantment|pesticide|aura|"
    "equipment|land|canna|treatment)"
)
THIS: Final = rf"(?:~|\bthis(?: {_NOUN})?\b(?! turn| way| ability| one))"
BEARER: Final = rf"(?:(?:enchanted|equipped|attached) {_NOUN}|its bearer|the (?:bearer|wearer))"
START: Final = r"(?P<start>^|[.|\n]) *"  # Of a sentence.
_CLAUSE: Final = r"(?P<start>^|[.|\n:,•]|\bthen\b) *"
_W: Final = r"[^.,:;|\n]"  # Within a clause,
_S: Final = r"[^.;|\n]"  # and within a sentence.
_END: Final = r"(?=[.;|\n]|$)"
_N: Final = r"(?:[0-9]+|x|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
_BOOST: Final = r"[+-][0-9x]+/[+-][0-9x]+"
_TRAIT: Final = f"(?:{'|'.join(each.pattern for each in TRAITS)})"
_HUE: Final = f"(?:{'|'.join(c.COLORS)})"
_DECK: Final = "your (?:library|deck)"
_FIELD: Final = "(?:the battlefield|the garden|your garden|play)"
_BARE: Final = r"(?-i:X?[0-9]{0,2}[GBUR]+)"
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


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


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


def _token(found: re.Match[str]) -> str:
    words = re.sub(
        r"(?i)\b(?:artifact |enchantment )?(?:creature|fighter|minion)s?\b|\btokens?\b", "", found["words"]
    )
    is_named = re.search(r"\w|\ue000", re.sub(rf"(?i)\b(?:{_HUE}|colou?rless|and)\b", "", words))
    tapped = ", then tap them" * bool(found["tapped"])
    name = f"{words.strip()}{'' if is_named else ' Seedling'}"
    return f"create {found['count']} {found['size']} {name} token{found['traits'] or ''}{tapped}"


def _becoming(found: re.Match[str]) -> str:
    size = found["before"] or found["after"]
    parts = [f"becomes {found['hue']}"] * bool(found["hue"]) + [f"becomes {size}"] * bool(size)
    return " and ".join([*parts, f"has the tag {found['tag']}"])


def _protection(found: re.Match[str]) -> str:
    modes = " or ".join(f"it gains protection from {color}" for color in c.COLORS)
    return f"{found['start']} pick {found['who']}. Choose one: {modes}"


def _or_both(found: re.Match[str]) -> str:
    modes = re.split(r"\s*(?:•|; or\b|\n\s*[-*])\s*", found[1])
    return " ".join(f"You may {mode.strip().rstrip('.')}." for mode in modes if mode.strip())


def _sift(found: re.Match[str]) -> str:
    group, place, rest = found["group"], found["place"], found["rest"] or "on top"
    return f"reveal the top 1 card of your deck and put all {group} {place} and the rest {rest}"


def _picking_first(found: re.Match[str]) -> str:
    """ "A fights B" chooses two cards, and a step can choose one."""
    if re.search(r"(?i)\b(when|whenever|if|and|then)\b", found["who"]):
        return found[0]
    deed = re.sub("(?i)^(fight|deal) ", r"\1s ", found["verb"] + found["rest"])
    return f"{found['start']} {'you may ' * bool(found['may'])}pick {found['who']}, and it {deed}"


_SYMBOLS: Final[list[tuple[str, Plainer]]] = [
    (r"(?s)\A(?=.*\}[^:\n]*:[^.\n]*\b(?:regenerate|prevent|attacking|blocking)\b).*", _quick),
    (
        rf"\b(adds?(?: an additional)?) ((?:{SYMBOLS}|{_BARE})(?:(?:,? or |, )(?:{SYMBOLS}|{_BARE}))*)"
        rf"(?![\w{{])",
        _mana,
    ),
    (r"\{T\}|⟳|↷", "tap"),
    (r"\b(adds?) (one|1|a) mana\b(?! of)", r"\1 1 colorless"),
    (SYMBOLS, lambda found: cost_words(found[0])),
    (rf"(?:(?<=^)|(?<=[|\n])|(?<=[|\n.,] )){_BARE}(?=[:,])", lambda found: cost_words(found[0])),
    (
        rf"\b(pay|equip|kicker|cycling|flashback) ({_BARE})\b",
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
        rf"((?:search|tutor|fetch){_S}*)\. (?:then |if you do, )?shuffle(?: {_DECK})?(?: afterwards?)?{_END}",
        r"\1",
    ),
]
_TRIGGERS: Final[list[tuple[str, Plainer]]] = [
    (
        rf"{START}(?:{THIS} )?can attack the turn it (?:arrives|enters|is played){_END}",
        r"\g<start> play: wake this",
    ),
    (rf"is put into (?:a|your) (?:graveyard|compost) from {_FIELD}", "dies"),
    (
        rf"\b(when|whenever) {THIS} or (?:another|an? other) ({_W}+?) ((?:enters|dies|attacks)\b{_W}*)",
        lambda found: f"when this {found[3].split()[0]} or when another {found[2]} {found[3]}",
    ),
    (rf"\b(when|whenever) an? ({_W}+?) attacks you\b", r"when an enemy \2 attacks"),
    (
        rf"\byou attack with ({_N} or more|at least {_N}) ({_W}+),",
        r"you attack, if you control \1 attacking \2,",
    ),
    (rf"\b({_N} or more) ({_W}+?) you control attack,", r"you attack, if you control \1 attacking \2,"),
    (
        rf"\b{THIS} and at least two other creatures attack,",
        "this attacks, if you control 3 or more attacking creatures,",
    ),
    (
        rf"(\bwhen(?:ever)? {THIS} (?:blocks|(?:is|becomes) blocked|attacks or blocks|blocks or becomes "
        r"blocked)[,:] )it\b(?= \w+s\b)",
        r"\1this",
    ),
    (rf"an? aura (?:becomes|is) attached to ({THIS})", r"\1 gets an aura"),
    (rf"the (upkeep|end step) of ({BEARER})'s controller", r"\2's controller's \1"),
    (
        rf"{START}at (?:the beginning of the end step|(?:the )?end of (?:the )?turn)\b",
        r"\g<start> at the end of each turn",
    ),
    (
        rf"when(?:ever)? ({BEARER}) is tapped for mana, its controller adds (?:an additional )?({_N}) "
        r"(?:mana )?",
        r"\1 taps for \2 more ",
    ),
    (
        rf"{START}(?P<cost>[^.:|\n]+): (?P<steps>[^|\n]+?)\. (?:activate|use)(?: this ability| this)? only "
        rf"if (?P<if>{_S}+?)(?P<once> and only once each turn)?{_END}",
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
        rf"{START}(?=can't |cannot |must attack|attacks each|enters (?:play |the battlefield )?tapped|"
        r"doesn't untap)",
        r"\g<start> this ",
    ),
    (r"(?:(?<=^)|(?<=[|\n])|(?<=[.,|] ))unblockable(?=[.,|\n]|$)", "| this can't be blocked |"),
    (rf"{START}during your turn,", r"\g<start> if it is your turn,"),
    (rf"\b((?:has|have|gets?) {_S}+) (?:during|on) your turn{_END}", r"\1 as long as it is your turn"),
    (
        rf"(?P<who>{BEARER}|{THIS})(?P<rest> {_W}+ (?:as long as|while|if)) it(?:'s| is)(?! your)",
        r"\g<who>\g<rest> \g<who> is",
    ),
    (
        rf"{START}(?P<what>[^.,:;|\n]+ and [^.,:;|\n]+?)(?<! for) (?:as long as|while) (?P<if>{_W}+){_END}",
        r"\g<start> as long as \g<if>, \g<what>",
    ),
    (rf"(as long as (?P<who>{BEARER}) {_W}+, )it\b", r"\1\g<who>"),
    (
        rf"{THIS} is (enchanted|equipped)\b",
        lambda found: (
            f"there is an {'aura' if found[1].casefold() == 'enchanted' else 'equipment'} attached to this"
        ),
    ),
    (
        rf"{_CLAUSE}(?P<what>[^.,:;|\n]+?) unless you (?P<cost>(?:pay|sacrifice|discard|return|tap|exile) "
        rf"{_W}+)",
        r"\g<start> you may \g<cost>. If you don't, \g<what>",
    ),
    (
        rf"(deals? {_N} damage(?P<to> to {_W}+)\. [^.|\n]*?, (?:instead )?)(?:it |{THIS} )?deals? "
        rf"(?P<more>{_N}) damage(?: to (?:that|it)\b[a-z ]*?)?(?: instead)?(?<= instead){_END}",
        r"\1deal \g<more> damage\g<to> instead",
    ),
]
_STEPS: Final[list[tuple[str, Plainer]]] = [
    (r"\b(an)?other (friendly|enemy)\b", lambda found: f"{'a ' * bool(found[1])}{found[2]} other"),
    (
        rf"\b(?:you )?take ({_N}) damage\b(?<!s take)",
        lambda found: (
            found[0]
            if re.search(r"(?i)(?:s|control|them|they|each|flying) $", found.string[: found.start()])
            else f"deal {found[1]} damage to you"
        ),
    ),
    (rf"\bgive ({_W}+?) ({_BOOST}),? and (?={_TRAIT})", r"\1 gets \2 and gains "),
    (
        rf"\b(get|gain|has|have)(s?) ({_BOOST})(?:,| and) (?={_TRAIT})",
        lambda found: (
            f"{found[1]}{found[2]} {found[3]} and {'has' if found[2] or found[1] == 'has' else 'have'} "
        ),
    ),
    (
        rf"\bput ({_N}) -1/-1 counters? on ({_W}+?)(?=[.,;|\n]|$| and )",
        lambda found: (
            f"{found[2]} gets -{(n := '1' if found[1].casefold() in ('a', 'an') else found[1])}/-{n} for good"
        ),
    ),
    (
        rf"{_CLAUSE}(?P<may>you may have )?(?P<who>(?:another )?(?:target|an?|one of your) [^.,:;|"
        rf"\n]*?(?:creature|fighter|plant|pest)\b[^.,:;|\n]*?|{BEARER}) (?P<verb>fights?|deals? (?:{_N} "
        rf")?damage)(?P<rest>{_S}*)",
        _picking_first,
    ),
    (rf"({THIS} deals? damage equal to) its ", r"\1 this "),
    (
        rf"\b({_N} damage to) ((?:each|all) {_W}+?|you|target (?:player|opponent)) and (?:to )?(each "
        rf"(?:player|opponent|gardener)|you|each (?:other )?creature(?: with(?:out)? flying)?){_END}",
        r"\1 \2 and \1 \3",
    ),
    (
        rf"\b({_N} damage to) ((?:each|target) opponent) and each (creature|fighter) (?:they|that player) "
        r"controls?",
        r"\1 \2 and \1 each enemy \3",
    ),
    (
        rf"\b(destroy|exile|tap|untap|return) ((?:up to one )?target {_W}+?) and ((?:up to one )?target "
        r"(?!player|opponent)(?:(?! gets? | gains? | can't )[^.,:;|\n])+?)( to their owners'? "
        rf"hands?)?{_END}",
        r"\1 \2\4 and \1 \3\4",
    ),
    (
        rf"\bexile ({_W}+?),? (?:and |then |and then )+return (?:it|that card|them|those cards) to "
        rf"{_FIELD}(?: under (?:its owner's|their owners?'s?|your) control)?{_END}",
        r"blink \1",
    ),
    (
        r"\bone(?:, two,)? or (two|three) (?=target)",
        lambda found: "" if found.string[: found.start()].endswith("among ") else f"up to {found[1]} ",
    ),
    (r"(?<=among )any number of (?=target)", ""),
    (rf"\btap or untap ({_W}+)", r"pick \1, and tap it or untap it"),
    (
        rf"\bdouble (?:({_W}+?)'s power|the power of ({_W}+?))( until end of turn| this turn)?{_END}",
        lambda found: f"{found[1] or found[2]} gets +X/+0, where X is its power",
    ),
    (
        rf"{_CLAUSE}(?P<who>[^.,:;|\n]+?) gains protection from the colou?r of your choice until end of turn",
        _protection,
    ),
    (
        rf"\bbecomes an? (?:(?P<before>[0-9]+/[0-9]+) )?(?:(?P<hue>{_HUE}) )?(?P<tag>(?-i:[A-Z])[a-z]+)(?: "
        r"with base power and toughness (?P<after>[0-9]+/[0-9]+))?",
        _becoming,
    ),
    (
        rf"(?:that creature|it) is an? ({_HUE}) ([a-z]+) in addition to its other colors and types",
        r"turn it \1 too for good and give it the tag \2 for good",
    ),
    (
        rf"(?P<who>{BEARER})(?P<rest>{_S}*?),? and its activated abilities can't be activated",
        r"\g<who>\g<rest>. \g<who> can't be used for abilities",
    ),
    (r"\b(attacks?|be blocked) this turn if able", r"\1 if able this turn"),
    (r"can't be blocked this turn (except by [^.,;|\n]+)", r"can't be blocked \1 this turn"),
    (
        rf"(?:{THIS} )?can't be blocked except by artifact creatures and/or creatures that share a color "
        r"with it",
        "intimidate",
    ),
    (
        rf"(?:the )?({THIS}|{BEARER})'s power and toughness are each equal to (?:the number of )?({_S}+)",
        r"the power and toughness of \1 are each X, where X is \2",
    ),
    (r"artifact creatures and/or ", "colorless or "),
    (r"\bartifact (?=creatures?\b)(?!creatures? tokens?)", "colorless "),
    (
        rf"\bprevent (all|all combat|the next {_N}) damage that would be dealt this turn ((?:to|by) {_W}+)",
        r"prevent \1 damage that would be dealt \2 this turn",
    ),
    (
        rf"\b(prevent all combat damage) that would be dealt to and (?:dealt )?by ({_W}+?)( this "
        rf"turn)?{_END}",
        lambda found: (
            f"{found[1]} to {found[2]}{found[3] or ''} and {found[1]} by "
            f"{'it' if 'target' in found[2] else found[2]}{found[3] or ''}"
        ),
    ),
    (
        rf"\bprevent all damage (?:that would be dealt )?to you(?: and ({_W}+?))?( this turn)?{_END}",
        lambda found: (
            f"you take no damage{found[2] or ''}"
            + (f" and prevent all damage to {found[1]}{found[2] or ''}" if found[1] else "")
        ),
    ),
    (r"\bplayers can't\b", "each player can't"),
    (r"\b(can't (?:cast|play)) spells\b", r"\1 cards"),
    (r"(?s)\bchoose one or both\W*?((?:•|[-*] |\w).*)", _or_both),
]
_TOKENS_AND_DECKS: Final[list[tuple[str, Plainer]]] = [
    (rf"\bput ({_N} [0-9]+/[0-9]+ {_W}*?) (?:onto|into) {_FIELD}", r"create \1"),
    (
        rf"{_CLAUSE}(?P<who>its controller|that player|target opponent|your opponent) creates "
        rf"(?P<what>{_W}+)",
        lambda found: (
            f"{found['start']} create {found['what']}, then give them to "
            f"{'your opponent' if 'opponent' in found['who'] else 'that gardener'}"
        ),
    ),
    (
        rf"\b(?:create|summon|make|spawn) (?P<count>{_N}|that many) (?P<tapped>tapped "
        r")?(?P<size>[0-9]+/[0-9]+)(?P<words>(?: (?!with\b|for\b|per\b|that|then\b|if\b|where\b|when|"
        rf"equal\b|at\b|(?:and|or) (?!{_HUE})|this\b|until\b|unless\b)(?:[^\W\d]+|\ue000.))*?(?: tokens?\b|"
        rf"(?![ \w]*? tokens?\b)(?= (?:with|for|and|if|when)\b|[.,;|\n]|$)))"
        rf"(?P<traits> with {_TRAIT}(?:(?:,| and|, and) {_TRAIT})*)?",
        _token,
    ),
    (r"(?<=[a-z]) that(?:'s| is| are) tapped and attacking", ", then add them to the attack, tapped"),
    (rf"\b(put|reveal) ({_N}) of (?:them|those cards)\b", r"\1 \2 card"),
    (r"\band the others? (?=on |into |in )(?<!tapped and the other )", "and the rest "),
    (
        rf"(search {_DECK} for) up to two ({_W}+?)s?, (?:reveal those cards, )?(?:and )?put one ({_W}+?) "
        rf"and the other ({_W}+)",
        r"\1 a \2, put it \3. \1 a \2, put it \4",
    ),
    (
        rf"reveal the top card of {_DECK}\. if it(?:'s| is) an? (?P<group>{_W}+), put it (?P<place>{_W}+)"
        rf"(?:\. otherwise, put it (?P<rest>{_W}+))?",
        _sift,
    ),
    (
        rf"look at the top card of {_DECK}\. you may put (?:it|that card) (?:on the bottom(?: of {_DECK})?|"
        r"into your (graveyard|compost))",
        lambda found: "surveil 1" if found[1] else "scry 1",
    ),
    (r"\breveal (those cards|that card)\b", "reveal them"),
    (r"\bloot\b", "draw a card, then discard a card"),
    (rf"\bdrain ({_N})\b(?: life| hp)?", r"your opponent loses \1 hp and you gain \1 hp"),
    (r"(?s)\A(?!.*\b(?:enchant|attach) )(?=.*\benchanted (?:land|canna)\b)", "enchant canna | "),
]
IDIOMS: Final = [
    (compiled(pattern), plainer)
    for pattern, plainer in [*_SYMBOLS, *_DROPPED, *_TRIGGERS, *_CONDITIONS, *_STEPS, *_TOKENS_AND_DECKS]
]
_COLORS: Final = ", ".join(c.COLORS[:-1]) + f" or {c.COLORS[-1]}"
REFUSALS: Final = [
    (compiled(pattern), cause)
    for pattern, cause in (
        (
            rf"\bcounter (?:target|that|an?) {_W}*?(?:spell|ability|treatment)",
            "NABIS has no stack, so a card takes effect as it is played.",
        ),
        (
            r"\{W\}|\b(?:non)?white\b(?! (?-i:[A-Z])[a-z]+ (?!creature|token))|\bplains(?:walk)?\b",
            f"NABIS has no white. Use {_COLORS}.",
        ),
        (
            r"block an additional creature|block any number of|blocked by more than one",
            "each attacker has one blocker, and each blocker one attacker.",
        ),
    )
]
