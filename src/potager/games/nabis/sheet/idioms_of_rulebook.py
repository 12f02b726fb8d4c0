"""Idioms of someone who writes in the rulebook's words. They are applied before the others."""

import re
from typing import Final

from potager.abilities.idioms import Plainer
from potager.engine.errors import BadInput
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.sheet.idiom_parts import (
    CLAUSE,
    END,
    FIELD,
    HUE,
    IN_CLAUSE,
    NOUN,
    NUMBER,
    START,
    THIS,
)

_PILE: Final = r"(?:(?:the|your|a|its owner's|their|their owner's) )?compost(?: pile)?"
_BEFORE_PILE: Final = "your the a their enemy any in from to into all both each either exile recycle"
_COMPOST: Final = "".join(rf"(?<!\b{word} )" for word in _BEFORE_PILE.split()) + r"(?<!'s )\bcompost"
_GARDENER: Final = (
    r"(?:(?:your|an|target|each|that) (?:opponent|player|gardener)|opponent|they|its (?:controller|owner))"
)
_IN_GARDEN: Final = rf"(?!cards?\b|{IN_CLAUSE}*\b(?:hand|deck|top)\b)"
_RANKS: Final = {
    "power": ("weakest", "strongest"),
    "toughness": ("frailest", "toughest"),
    "cost": ("cheapest", "costliest"),
}
_RANK: Final = f"(?:{'|'.join(word for pair in _RANKS.values() for word in pair)})"
_LEAST: Final = "least|lowest|smallest"
_FIGHTER: Final = "(?:plant|pest|creature|fighter)"


def _line_before(found: re.Match[str]) -> str:
    return re.split(r"[|\n]", found.string[: found.start()])[-1].casefold()


def _composting_it(found: re.Match[str]) -> str:
    """It is a card that was looked at, another in a Garden, or else one of the Gardener's own."""
    before = _line_before(found)
    if re.search(r"\b(?:top|reveals?|look at|search|hand|draw a)\b", before):
        return f"put {found[1]} into your compost"
    is_own = "create" in before or not re.search(rf"(?<!this )\b{NOUN}s?\b|target|block", before)
    return f"{'sacrifice' if is_own else 'destroy'} {found[1]}"


def _composting_one(found: re.Match[str]) -> str:
    """Words that neither make it a price nor say whose could mean either Garden."""
    before, rest = _line_before(found), found.string[found.end() :]
    is_price = re.search(r"\b(?:may|unless|cost|you|opponent|gardeners?|player|they) $|cost\b", before)
    is_price = is_price or re.match(r"(?i)[^.|\n]*?(?::| to |you control|your|friendly|\. if you do)", rest)
    if not (found[1] or is_price):
        raise BadInput(
            "Whose card is composted? Say 'compost target Plant' for anyone's, "
            "or 'compost a Plant you control'."
        )
    return f"sacrifice{found[1]} "


def _they(found: re.Match[str]) -> str:
    """A trigger knows its Gardener. Elsewhere it is whoever was spoken of."""
    before = _line_before(found)
    is_opponent = "opponent" in before and not re.search(
        r"\b(?:when|whenever|at the|player|gardener)\b", before
    )
    return f"{'your opponent' if is_opponent else 'that player'} {found[1]}s"


def _ranked(found: re.Match[str]) -> str:
    word = _RANKS[found["figure"].casefold()][not re.fullmatch(_LEAST, found["end"], re.IGNORECASE)]
    return f"{(found['whose'] or 'the').replace('target', 'the')} {word} {found['what']}"


def _exchange(found: re.Match[str]) -> str:
    own, other = sorted(
        found.groups(), key=lambda words: not re.search(rf"(?i)you control|of your (?!opp)|{THIS}", words)
    )
    theirs = re.search(r"(?i)\b(?:opponent|enemy|their|don't control)", other)
    kind = re.fullmatch(rf"(?i)(?:an?|target|one of your) ({NOUN})(?:s| you control)", own)
    if re.fullmatch(THIS, own, re.IGNORECASE):
        return (
            f"gain control of {other}{'' if theirs else ' an opponent controls'}. If you do, give "
            "this to your opponent"
        )
    if not (kind and theirs):
        return found[0]
    return f"gain control of {other} and give a different friendly {kind[1]} to your opponent"


def _unless(found: re.Match[str]) -> str:
    """A card is chosen before its Gardener is asked to pay."""
    what, who, picking = found["what"].strip(), found["who"].casefold(), ""
    target = re.search(
        rf"(?i)\btarget (?:\w+ )??{NOUN}\b(?: (?:an|your) opponent controls)?(?! (?:card|from|in|with|"
        r"or|you))",
        what,
    )
    if target:
        picking, what = f"pick {target[0]}. ", what.replace(target[0], "it", 1)
    is_opponent = "opponent" in who or (who == "they" and "opponent" in _line_before(found) + what.casefold())
    who = "your opponent" if is_opponent else "that player"
    price = re.sub(r"(?i)^pay(?= \w+ (?:hp|life))", "lose", found["verb"] + found["price"]).replace(
        " ", "s ", 1
    )
    return f"{found['start']} {picking}{who} chooses one: {who} {price} or {what}"


def _on_meeting(found: re.Match[str]) -> str:
    how, what = found["how"].casefold(), found["what"]
    deed = "blocks" if "blocked" in how else "becomes blocked by" if "block" in how else "deals damage to"
    what = (
        f"destroy it{' after combat' * ('block' in how)}"
        if what[:2].casefold() in ("ar", "is")
        else f"it {what}"
    )
    guard = "" if found["kind"].casefold() in ("creature", "fighter") else f"if it is a {found['kind']}, "
    return f"{found['start']} when this {deed} a creature, {guard}{what}"


def _having(keyword: str) -> Plainer:
    return lambda found: f"{found['start']} {(found['who'] or 'this').strip()} has {keyword}"


_WORDS: Final[list[tuple[str, Plainer]]] = [
    (r"\b(enters|comes into) (?:the|your) garden(?= tapped)", "enters"),
    (r"\b(the turn it) (?:enters (?:the garden|your garden|play)|comes into play|is planted)", r"\1 arrives"),
    (r"\b(when(?:ever)?) you add (this(?: canna)?|~)(?: to your garden)?", r"\1 \2 enters"),
    (r"\btap(?: this)? (?:for|to add) (?=(?:one|two|\d) )", "tap: add "),
    (rf"\b(add (one|two|\d) {HUE}) or \2 (?={HUE})", r"\1 or "),
    (
        rf"{START}(?:enemy |your opponent's )?(\w+s) (?:can't|cannot) attack you\b",
        r"\g<start> enemy \2 can't attack",
    ),
    *[
        (rf"\b({color}) {name}\b(?! token| (?!canna)(?-i:[A-Z]))(?: canna)?", r"\1 canna")
        for color, name in zip(c.COLORS, c.BASIC_CANNA, strict=True)
    ],
    (
        r"\bthe (?:opposing|other|enemy) gardener(?='s)|(?:(?<=hits )|(?<=damage to ))the opposing gardener",
        "your opponent",
    ),
    (r"\bits gardener\b", "its controller"),
    (
        r"(\bof each (?:gardener's )?turn, )the (?:active|current) (?:gardener|player)\b",
        r"\1that player",
    ),
    (rf"(\bwhen(?:ever)? {THIS} blocks, [^.|\n]*?)the attacking (?:plant|pest)\b(?!s)", r"\1the attacker"),
    (
        rf"(\bwhen(?:ever)? {THIS} (?:is|becomes) blocked, [^.|\n]*?)the blocking (?:plant|pest)\b(?!s)",
        r"\1the blocker",
    ),
    (rf"{START}its (?=power (?:is|and toughness are) (?:each )?equal)", r"\g<start> "),
    (rf"\b(?:swap|exchange)(?= {IN_CLAUSE}*power and toughness)", "switch"),
    (r"\b(it|they) can attack (?:this turn|immediately|right away)(?=[.|\n]|$)", r"\1 gains haste"),
    (r"\byour opponent's canna (?=enters? |do(?:es)?n't )", "all enemy canna "),
    (
        rf"\bmove an? (?:\+1/\+1 )?counter from (?:one|an?|target) ({_FIGHTER}) "
        rf"(?:to|onto) another(?: \1)?{END}",
        r"remove a counter from a \1. If you do, put a counter on a different \1",
    ),
    (
        rf"{START}(?P<kind>{_FIGHTER})s you play (?:enter|arrive)(?: {FIELD})? with (?P<count>{NUMBER}) "
        rf"(?:\+1/\+1 )?counters?(?: on them)?{END}",
        r"\g<start> when you play a \g<kind>, put \g<count> counter on it",
    ),
    (rf"\b(you may (?:pay|spend) {NUMBER} (?:{HUE}(?: canna)?|canna)) to (?!play)", r"\1. If you do, "),
    (r"\bdeals unblocked damage(?: to (?:a gardener|your opponent))?", "deals combat damage to a gardener"),
    (rf"\b(when(?:ever)? {THIS}) hits a gardener", r"\1 hits your opponent"),
    (r"\ball (?:of )?your opponent's (canna|equipment)\b", r"all enemy \1"),
    (r"\bcan't be (?:destroyed|composted|killed)(?= this turn| until|[.|\n]|$)", "has indestructible"),
    (
        rf"{CLAUSE}(?P<who>{IN_CLAUSE}+? )??(?:do(?:es)?(?:n't| not) (?:arrive|enter(?: {FIELD})?) "
        r"drowsy|(?:(?:is|are)(?:n't| not| never)|"
        rf"never) drowsy(?: when (?:it|they) (?:enters?|arrives?)(?: {FIELD})?)?){END}",
        _having("haste"),
    ),
    (
        rf"{START}(?P<who>your \w+s|\w+s you control) can attack the turn they (?:arrive|enter)(?: "
        rf"{FIELD})?{END}",
        _having("haste"),
    ),
    (rf"{START}attacking does(?:n't| not) tap (?P<who>{IN_CLAUSE}+){END}", _having("vigilance")),
    (
        rf"{CLAUSE}(?P<who>{IN_CLAUSE}+? )??do(?:es)?(?:n't| not) tap (?:to attack|when (?:attacking|"
        rf"it attacks|they attack)){END}",
        _having("vigilance"),
    ),
    (
        r"\b(when(?:ever)? (?:you|your opponent|a gardener)) add(s?) a canna(?: to (?:your|their|the) "
        r"garden)?",
        r"\1 play\2 a canna",
    ),
    (
        r"\bmay add (?:up to )?(two|three) canna(?: to (?:your|the) garden)? (?:each|per|a) turn",
        lambda found: f"may add {1 + (found[1].casefold() == 'three')} more canna each turn",
    ),
    (rf"\b(may add {NUMBER} (?:additional|extra|more) canna) to (?:your|the) garden", r"\1"),
    (
        rf"\b(?:add|plant) ({NUMBER} {IN_CLAUSE}+? from your hand) (?:to|in|into) (?:your|the) garden",
        r"put \1 into your garden",
    ),
    (
        rf"\bbring (?:back )?({IN_CLAUSE}+?)(?: back)? (from {_PILE})(?: back)? (?=to |into )",
        r"return \1 \2 ",
    ),
    (rf"\btake ({IN_CLAUSE}+? from {_PILE}) and (?:put|add) (?:it|them) (?:in|into|to) ", r"return \1 to "),
]
_PHASES: Final[list[tuple[str, Plainer]]] = [
    (
        r"(?<=untap )(?:during|in|on) (?:(?:their|its)(?: (?:owner|controller|gardener)(?:'s|s'))?|your "
        r"opponent's|your|the) (next )?(?:draw phase|turn)",
        lambda found: "next turn" if found[1] else "during its controller's untap step",
    ),
    (r"\bonly (?:during|in|on) your garden phase", "only during your turn"),
    (
        r"\b(?:at the (?:start|beginning) of|(?<![\w] )(?:during|in)) (your|each|your opponent's|each "
        r"gardener's) "
        r"(draw|garden(?= phase)|discard) phase",
        lambda found: f"at the {'end' if found[2].casefold() == 'discard' else 'start'} of {found[1]} turn",
    ),
    (r"\bend of (your|each|your opponent's) garden phase", r"end of \1 turn"),
]
_COMPOSTING: Final[list[tuple[str, Plainer]]] = [
    (
        rf"(\bwhen(?:ever)? (?:{THIS}|(?:an?|another|one of your) (?!card|treatment){IN_CLAUSE}+?)) "
        r"(?:is composted|(?:goes|is sent|is "
        rf"put) (?:to|into) {_PILE})(?: from (?:the|your) garden)?(?=,)",
        r"\1 dies",
    ),
    (r"\bcomposted(?= this way)", "destroyed"),
    (
        rf"\b(?:send|put) ((?:target|all|each) {_IN_GARDEN}{IN_CLAUSE}+?) (?:to|into) {_PILE}{END}",
        r"destroy \1",
    ),
    (rf"{_COMPOST}(s?) ({NUMBER} cards?)(?: from (?:your|their) hand)?(?! from| of| in)\b", r"discard\1 \2"),
    (rf"{_COMPOST}(s?) (?=(?:your|their) hand)", r"discard\1 "),
    (
        rf"{_COMPOST} the top (?:({NUMBER}) )?cards? of your opponent's deck",
        lambda found: f"your opponent mills {found[1] or 1}",
    ),
    (rf"{_COMPOST} (?={THIS})", "sacrifice "),
    (rf"{_COMPOST} (it|them|that {NOUN})\b", _composting_it),
    (
        rf"{_COMPOST} (?=(?:(?:up to )?(?:{NUMBER} )?target|all|each|an? enemy|your opponent's|the "
        rf"(?:{_RANK}|{NOUN})) {_IN_GARDEN}|"
        rf"{NUMBER} {IN_CLAUSE}*opponent controls)",
        "destroy ",
    ),
    (rf"{_COMPOST}(s?) (?=(?:{NUMBER}|another|your {_RANK}) {_IN_GARDEN})", _composting_one),
]
_OTHERS: Final[list[tuple[str, Plainer]]] = [
    (
        rf"{CLAUSE}(?P<what>[^.,:;|\n]+?) unless (?P<who>{_GARDENER}) (?P<verb>pay|discard|sacrifice|lose)s?"
        rf"(?P<price> (?:(?! or | and ){IN_CLAUSE})+)(?=\.? *(?:[|\n]|$))",
        _unless,
    ),
    (
        rf"\bthey (lose|gain|draw|discard|mill|sacrifice|take|compost|reveal)(?= (?:{NUMBER}|that|"
        r"their hand|the top)\b)",
        _they,
    ),
    (
        rf"{START}(?:any |each |all |an? )?(?P<kind>{_FIGHTER})s? (?P<how>blocked by|blocking|that "
        r"blocks?|(?:damaged|"
        rf"dealt damage) by) {THIS} (?P<what>do(?:es)?n't untap next turn|(?:are|is) (?:destroyed|"
        rf"composted)){END}",
        _on_meeting,
    ),
    (
        rf"\b(?:exchange|swap|trade) (?:control of )?({IN_CLAUSE}+?) (?:and|with|for) ({IN_CLAUSE}+){END}",
        _exchange,
    ),
]
_SUPERLATIVES: Final[list[tuple[str, Plainer]]] = [
    (rf"\b(?:biggest|largest|most powerful)(?= (?:enemy |friendly )?{_FIGHTER})", "strongest"),
    (rf"\bsmallest(?= (?:enemy |friendly )?{_FIGHTER})", "weakest"),
    (r"\bmost expensive\b", "costliest"),
    (
        r"\b(?:(?P<whose>your opponent's|your|target)|the|an?) (?P<what>(?:enemy |friendly "
        rf")?{NOUN}(?: you control| (?:an|your) opponent "
        rf"controls)?) with the (?P<end>{_LEAST}|greatest|highest|most) "
        rf"(?P<figure>{'|'.join(_RANKS)})\b(?! among)",
        _ranked,
    ),
]
_WHOSE: Final[list[tuple[str, Plainer]]] = [
    (rf"\b(?:your|an) opponent's ({_RANK})\b", r"the \1 enemy"),
    (rf"\byour ({_RANK})\b", r"the \1 friendly"),
]
IDIOMS: Final = [*_WORDS, *_PHASES, *_SUPERLATIVES, *_COMPOSTING, *_OTHERS, *_WHOSE]
