"""Idioms for what an ability does, in the order in which they are applied."""

import re
from typing import Final

from potager.abilities.idioms import NAME, Plainer
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.sheet.idiom_parts import (
    BEARER,
    BOOST,
    CLAUSE,
    DECK,
    END,
    FIELD,
    HUE,
    IN_CLAUSE,
    IN_SENTENCE,
    NOUN,
    NUMBER,
    THIS,
    TRAIT,
)


def _token(found: re.Match[str]) -> str:
    words = re.sub(
        r"(?i)\b(?:artifact |enchantment )?(?:creature|fighter|minion)s?\b|\btokens?\b", "", found["words"]
    )
    is_named = re.search(rf"\w|{NAME}", re.sub(rf"(?i)\b(?:{HUE}|colou?rless|and)\b", "", words))
    tapped = ", then tap them" * bool(found["tapped"])
    if not re.search(r"(?i)token|creature", found[0]) and found["count"].casefold() not in ("a", "an", "1"):
        words = re.sub(r"(?<!s)s$", "", words.strip())
    name = f"{words.strip()}{'' if is_named else ' Seedling'}"
    return f"create {found['count']} {found['size']} {name} token{found['traits'] or ''}{tapped}"


def _becoming(found: re.Match[str]) -> str:
    size = found["before"] or found["after"]
    parts = [f"becomes {found['hue']}"] * bool(found["hue"]) + [f"becomes {size}"] * bool(size)
    return " and ".join([*parts, f"has the tag {found['tag']}"])


def _animating(found: re.Match[str]) -> str:
    verb, s, size, hue, tag = found.groups()
    parts = [f"{verb}{s} a {size} fighter", *[f"becomes {hue}"] * bool(hue)]
    parts += [f"has the tag {tag.strip()}"] if tag else []
    return " and ".join(parts + ["has "] * found[0].endswith("with "))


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
    deed = re.sub("(?i)^(fight|deal) ", r"\1s ", found["verb"] + found["rest"].replace(" itself", " it"))
    return f"{found['start']} {'you may ' * bool(found['may'])}pick {found['who']}, and it {deed}"


def _one_or_the_other(found: re.Match[str]) -> str:
    """In "an Heirloom or a fighter with flying", only the fighter needs it."""
    verb, kinds, last = found.groups()
    if re.search("(?i)creature|fighter|plant|pest", kinds) or re.search("(?i)cost|mana value", last):
        return found[0]
    return f"{verb} target {kinds.rstrip(', ').replace(', ', ' or ')} or {verb} target {last}"


_STEPS: Final[list[tuple[str, Plainer]]] = [
    (r"\b((?:two|three|four|five|[2-9]) (?:target )?)(canna|equipment)\b", r"\1\2s"),
    (r"\bthe (?:blocker|attacker|(?:blocking|attacking|blocked) creature)\b(?!s)", "it"),
    (r"(?<=damage )(?:split|spread)\b", "divided"),
    (r"\bdouble your (?:life|hp)(?: total)?", "gain X hp, where X is your hp"),
    (
        r"\bcan't be (?:targeted by|the target of) (?:your opponent(?:'s|s')? (?:spells or abilities|"
        r"cards)|(?:your )?opponents?(?=[.|\n]|$)|spells or abilities your opponents control)",
        "has hexproof",
    ),
    (r"\bcan't be (?:targeted|the target of spells or abilities)(?=[.|\n]|$)", "has shroud"),
    (r"\.? (?:it's|it is|that's|that is) still an? (?:land|canna|artifact|heirloom)\b", ""),
    (
        rf"\b(become|is)(s?) an? ([0-9]+/[0-9]+) (?:({HUE}) )?((?-i:[A-Z])[a-z]+ )?(?:artifact "
        rf")?(?:creature|fighter|plant)\b(?: with (?={TRAIT}))?",
        _animating,
    ),
    (
        r"\b(?:your|target) opponent reveals (?:their|his or her) hand(?:\.|,| and) (?:you )?choose "
        rf"({NUMBER} {IN_CLAUSE}+?)(?: from it)?(?:\.|,| and) (?:they|that player) discards? (?:it|them|"
        r"that card)",
        r"target opponent reveals their hand. You choose \1 from it. They discard it",
    ),
    (r"(?<=for each )(?:point|one) (?:of|in) (?=its |this card|the greatest|that amount)", ""),
    (r"\b(creature|fighter|plant|pest) (tokens)(?= you control| get| have| your| an opp)", r"token \1s"),
    (
        rf"{CLAUSE}(?P<what>[^.,:;|\n]*?) target player controls",
        r"\g<start> name target player, and \g<what> that player controls",
    ),
    (r"\bmills? half their (?:library|deck)", "mills 1 for each 2 cards in their deck"),
    (r"\bcan attack this turn as though it didn't have defender", "loses defender this turn"),
    (
        rf"\b(destroy|exile) target ((?:{NOUN},? )+?)or ({NOUN} with(?:out)? {IN_CLAUSE}+)",
        _one_or_the_other,
    ),
    (
        rf"\bexile ({IN_CLAUSE}+)\. return (?:it|that card|them) to {FIELD}(?: under (?:its|their) owner's "
        r"control)? at the beginning of the next end step",
        r"exile \1 this turn",
    ),
    (
        r"\bexchange control of two target creatures",
        "gain control of an enemy creature and give a different friendly creature to your opponent",
    ),
    (r"\b(?:fliers|flyers)\b", "creatures with flying"),
    (r"\b(?:flier|flyer)\b", "creature with flying"),
    (r"\bpermanent(?= cards?\b)", "non-treatment"),
    (rf"(?<=protection from )({HUE}) and (?:from )?(?={HUE}\b)", r"\1 and protection from "),
    (
        rf"\blook at (?:your|target) (?:opponent|player)'s hand(?: and|,|\.) choose ({NUMBER} "
        rf"{IN_CLAUSE}+?)(?: from it)?\. (?:they|that player) discards? (?:it|them|that card)",
        r"target opponent reveals their hand. You choose \1 from it. They discard it",
    ),
    (
        r"\bexile (?:all cards from )?(?:all|both|each) (?:graveyard|compost)s?\b",
        "exile compost of both gardeners",
    ),
    (r"\b(an)?other (friendly|enemy)\b", lambda found: f"{'a ' * bool(found[1])}{found[2]} other"),
    (
        rf"\b(?:you )?take ({NUMBER}) damage\b(?<!s take)",
        lambda found: (
            found[0]
            if re.search(r"(?i)(?:s|control|them|they|each|flying) $", found.string[: found.start()])
            else f"deal {found[1]} damage to you"
        ),
    ),
    (rf"\bgive ({IN_CLAUSE}+?) ({BOOST}),? and (?={TRAIT})", r"\1 gets \2 and gains "),
    (
        rf"\b(get|gain|has|have)(s?) ({BOOST})(?:,| and) (?={TRAIT})",
        lambda found: (
            f"{found[1]}{found[2]} {found[3]} and {'has' if found[2] or found[1] == 'has' else 'have'} "
        ),
    ),
    (
        rf"\bput ({NUMBER}) -1/-1 counters? on ({IN_CLAUSE}+?)(?=[.,;|\n]|$| and )",
        lambda found: (
            f"{found[2]} gets -{(n := '1' if found[1].casefold() in ('a', 'an') else found[1])}/-{n} for good"
        ),
    ),
    (
        rf"{CLAUSE}(?P<may>you may have )?(?P<who>(?:another )?(?:target|an?|one of your) [^.,:;|"
        rf"\n]*?(?:creature|fighter|plant|pest)\b[^.,:;|\n]*?|{BEARER}) (?P<verb>fights?|deals? (?:{NUMBER} "
        rf")?damage)(?P<rest>{IN_SENTENCE}*)",
        _picking_first,
    ),
    (rf"({THIS} deals? damage equal to) its ", r"\1 this "),
    (
        rf"\b({NUMBER} damage to) ((?:each|all) {IN_CLAUSE}+?|you|target (?:player|opponent)) and (?:to "
        r")?(each "
        rf"(?:player|opponent|gardener)|you|each (?:other )?creature(?: with(?:out)? flying)?){END}",
        r"\1 \2 and \1 \3",
    ),
    (
        rf"\b({NUMBER} damage to) ((?:each|target) opponent) and each (creature|fighter) (?:they|that "
        r"player) "
        r"controls?",
        r"\1 \2 and \1 each enemy \3",
    ),
    (
        rf"\b(destroy|exile|tap|untap|return) ((?:up to one )?target {IN_CLAUSE}+?) and ((?:up to one "
        r")?target "
        r"(?!player|opponent)(?:(?! gets? | gains? | can't )[^.,:;|\n])+?)( to their owners'? "
        rf"hands?)?{END}",
        r"\1 \2\4 and \1 \3\4",
    ),
    (
        rf"\bexile ({IN_CLAUSE}+?),? (?:and |then |and then )+return (?:it|that card|them|those cards) to "
        rf"{FIELD}(?: under (?:its owner's|their owners?'s?|your) control)?{END}",
        r"blink \1",
    ),
    (
        r"\bone(?:, two,)? or (two|three) (?=target)",
        lambda found: "" if found.string[: found.start()].endswith("among ") else f"up to {found[1]} ",
    ),
    (r"(?<=among )any number of (?=target)", ""),
    (rf"\btap or untap ({IN_CLAUSE}+)", r"pick \1, and tap it or untap it"),
    (
        rf"\bdouble (?:({IN_CLAUSE}+?)'s power|the power of ({IN_CLAUSE}+?))( until end of turn| this "
        rf"turn)?{END}",
        lambda found: f"{found[1] or found[2]} gets +X/+0, where X is its power",
    ),
    (
        rf"{CLAUSE}(?P<who>[^.,:;|\n]+?) gains protection from the colou?r of your choice until end of turn",
        _protection,
    ),
    (
        rf"\bbecomes an? (?:(?P<before>[0-9]+/[0-9]+) )?(?:(?P<hue>{HUE}) )?(?P<tag>(?-i:[A-Z])[a-z]+)(?: "
        r"with base power and toughness (?P<after>[0-9]+/[0-9]+))?",
        _becoming,
    ),
    (
        rf"(?:that {NOUN}|it) is an? ({HUE}) ([a-z]+) in addition to its other colors and types",
        r"turn it \1 too for good and give it the tag \2 for good",
    ),
    (
        rf"(?P<who>{BEARER})(?P<rest>{IN_SENTENCE}*?),? and its activated abilities can't be activated",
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
        rf"(?:the )?({THIS}|{BEARER})'s power and toughness are each equal to (?:the number of "
        rf")?({IN_SENTENCE}+)",
        r"the power and toughness of \1 are each X, where X is \2",
    ),
    (r"artifact creatures and/or ", "colorless or "),
    (r"\bartifact (?=creatures?\b)(?!creatures? tokens?)", "colorless "),
    (
        rf"\bprevent (all|all combat|the next {NUMBER}) damage that would be dealt this turn ((?:to|by) "
        rf"{IN_CLAUSE}+)",
        r"prevent \1 damage that would be dealt \2 this turn",
    ),
    (
        rf"\b(prevent all combat damage) that would be dealt to and (?:dealt )?by ({IN_CLAUSE}+?)( this "
        rf"turn)?{END}",
        lambda found: (
            f"{found[1]} to {found[2]}{found[3] or ''} and {found[1]} by "
            f"{'it' if 'target' in found[2] else found[2]}{found[3] or ''}"
        ),
    ),
    (
        rf"\bprevent all damage (?:that would be dealt )?to you(?: and ({IN_CLAUSE}+?))?( this turn)?{END}",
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
    (
        rf"\bmill ({NUMBER}) cards\. you may put (an? {IN_CLAUSE}+?) from among (?:them|the milled cards) "
        r"into your hand",
        r"look at the top \1 cards of your deck and put up to \2 into your hand and the rest into your "
        r"compost",
    ),
    (rf"({DECK} for) any (?={NOUN})", r"\1 a "),
    (rf"(look at the top {IN_SENTENCE}+\. put {NUMBER}) (?=into|in) ?", r"\1 card "),
    (rf"\bput ({NUMBER} [0-9]+/[0-9]+ {IN_CLAUSE}*?) (?:onto|into) {FIELD}", r"create \1"),
    (
        rf"{CLAUSE}(?P<who>its controller|that player|target opponent|your opponent) creates "
        rf"(?P<what>{IN_CLAUSE}+)",
        lambda found: (
            f"{found['start']} create {found['what']}, then give them to "
            f"{'your opponent' if 'opponent' in found['who'] else 'that gardener'}"
        ),
    ),
    (
        rf"\b(?:create|summon|make|spawn) (?P<count>{NUMBER}|that many) (?P<tapped>tapped "
        r")?(?P<size>[0-9]+/[0-9]+)(?P<words>(?: (?!with\b|for\b|per\b|that|then\b|if\b|where\b|when|"
        rf"equal\b|at\b|(?:and|or) (?!{HUE})|this\b|until\b|unless\b)(?:[^\W\d]+|{NAME}))*?(?: tokens?\b|"
        rf"(?![ \w]*? tokens?\b)(?= (?:with|for|and|if|when)\b|[.,;|\n]|$)))"
        rf"(?P<traits> with {TRAIT}(?:(?:,| and|, and) {TRAIT})*)?",
        _token,
    ),
    (r"(?<=[a-z]) that(?:'s| is| are) tapped and attacking", ", then add them to the attack, tapped"),
    (rf"\b(put|reveal) ({NUMBER}) of (?:them|those cards)\b", r"\1 \2 card"),
    (r"\band the others? (?=on |into |in )(?<!tapped and the other )", "and the rest "),
    (
        rf"(search {DECK} for) up to two ({IN_CLAUSE}+?)s?, (?:reveal those cards, )?(?:and )?put one "
        rf"({IN_CLAUSE}+?) "
        rf"and the other ({IN_CLAUSE}+)",
        r"\1 a \2, put it \3. \1 a \2, put it \4",
    ),
    (
        rf"reveal the top card of {DECK}\. if it(?:'s| is) an? (?P<group>{IN_CLAUSE}+), put it "
        rf"(?P<place>{IN_CLAUSE}+)"
        rf"(?:\. otherwise, put it (?P<rest>{IN_CLAUSE}+))?",
        _sift,
    ),
    (
        rf"look at the top card of {DECK}\. you may put (?:it|that card) (?:on the bottom(?: of {DECK})?|"
        r"into your (graveyard|compost))",
        lambda found: "surveil 1" if found[1] else "scry 1",
    ),
    (
        rf"(look at the top [^|\n]+?you may (?:put|reveal)) (?={NUMBER} )",
        r"\1 up to ",
    ),
    (r"\breveal (those cards|that card)\b", "reveal them"),
    (r"\bloot\b", "draw a card, then discard a card"),
    (rf"\bdrain ({NUMBER})\b(?: life| hp)?", r"your opponent loses \1 hp and you gain \1 hp"),
    (r"(?s)\A(?!.*\b(?:enchant|attach) )(?=.*\benchanted (?:land|canna)\b)", "enchant canna | "),
]
IDIOMS: Final = [*_STEPS, *_TOKENS_AND_DECKS]
