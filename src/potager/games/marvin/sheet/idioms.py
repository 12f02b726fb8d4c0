"""The idioms of other deck-builders, and their words here. `rewording.py` applies them.

None may change what a standard spelling, or a card's printed text, means. A word in capitals stands for
one of `_PARTS`.
"""

import re
from functools import cache
from typing import Final

from potager.abilities.idioms import Plainer, compiled

Rules = tuple[tuple[str, Plainer], ...]

_PARTS: Final = {
    "START": r"(?:^|(?<=[.|\n] )|(?<=[.|\n]))",  # Of a sentence.
    "END": r"(?=\s*(?:[.;|\n]|$))",
    "REST": r"[^.;:|\n]*",
    "NUM": r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)",
    "GOODS": r"(?:purchase(?: power)?|combat|honey|health|actions?|buys?)\b",
    "TRASH": r"(?:remove|trash|scrap|banish|exile|destroy|sacrifice)",
    "RIVAL": r"(?:opponent|rival|other player|player)",
    "TURN": r"(?:each|every) (?:of your )?turns?",
    "DAWN": r"(?:at (?:the )?)?(?:start|beginning) of "
    "(?:the |your |each |every |each of your |each player's )?turns?",
    "DUSK": r"(?:at )?(?:the )?end of (?:the |your |each |every )?turn",
    "INTO": r"(?:in|into|to) your hand",
    "EXTREME": r"(?:(?:most|least) expensive|dearest|cheapest|strongest|weakest|(?:high|low)est[- ]cost)\b",
    "FIGHT": r"(?:fight|beat|defeat|attack|buy|purchase)",
    "FOUGHT": r"(?:fought|beaten|defeated|attacked|bought|purchased)",
    # Somewhere in the rest of this sentence, a price, a strength or a ban.
    "STATE": r"(?=[^.|\n]*(?:\bcosts? (?:you )?\+?\w+ (?:more|less)|\bcosts? \+|(?:more|less|\d) strength|"
    r"\b(?:strengthen|weaken|forbid|can't|cannot|may not)\b|the price of|(?:more|less) combat to))",
    "ZONE": r"(?:in|from) (?:the )?zone",
}


@cache
def pattern(text: str) -> re.Pattern[str]:
    return compiled(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], text))


# These give way to a card or a tag of the same name.
NOUNS: Final[Rules] = (
    (r"\b(?:(?:cent(?:er|re)|trade|market|buy) row|line-?up|market(?:place)?)\b", "zone"),
    (r"\b(?:trade|market|portal|cent(?:er|re)) deck\b", "garden deck"),
    (r"(?<=[\dX] )(?:coins?|gold|money|trade|runes?|buying power)\b", "purchase"),
    (r"(?<=[\dX] )(?:attack|power|fight)\b(?! card)", "combat"),
    (r"\b(?:victory points?|vps?|honou?r|points?(?<=\d point)|points?(?<=\d points))\b(?! of)", "honey"),
    (r"\b(?:life|hp|hit points?|authority)\b", "health"),
    (r"\b(?:monster|villain|pest)(s?)\b", r"threat\1"),
    (r"\bweather\b", "meteorological"),
    (r"\bhero(?:es)?\b", "ally"),
    (r"\btreasure(s?)(?: cards?)?\b", r"purchase card\1"),
    (r"\b(?:victory|points?) card(s?)\b", r"honey card\1"),
)


def _share_verb(found: re.Match[str]) -> str:
    """ "Gain 1 combat and 2 honey"."""
    return pattern(r"(?:,? (?:and|or)|,) (?=NUM )").sub(rf"\g<0>{found[1]} ", found[0])


def _forbid_this(found: re.Match[str]) -> str:
    """It is an ability of its own, wherever it stands on the card."""
    is_unless = found["only"] or found["word"].casefold() in ("unless", "until")
    return f"| while in zone: forbid this {'unless' if is_unless else 'if'} {found['rest']} |"


ITSELF: Final = r"(?:this(?: threat| card)? |it )?"
_PROVIDED: Final = r" (?P<word>if|while|when|unless|until|as long as) (?P<rest>REST)\.?"
FOR_ALL: Final[Rules] = (
    # The rulebook's own terms.
    (r"\bgarden (?=zone\b|health\b)", ""),
    (r"\b(gardening|combat) power\b", "combat"),
    (r"\bpurchas(?:e|ing) power\b", "purchase"),
    (r"(?<=[\dX] )gardening(?: ?/ ?combat)?(?: points?)?\b", "combat"),
    (r"\beverything(?= ZONE| costs\b)", "every card"),
    (r"\b(?:points? of )?damage (?:your garden has|you have) (?:taken|suffered)END", "missing health"),
    (r"\b(?:your garden is|you are) immune to\b", "prevent all damage from"),
    # Conditions on beating or buying.
    (
        rf"START{ITSELF}(?:(?P<only>(?:can|may) only)|can't|cannot|may not) be FOUGHT{_PROVIDED}",
        _forbid_this,
    ),
    (rf"START{ITSELF}(?:can|may) be FOUGHT (?P<only>only){_PROVIDED}", _forbid_this),
    (
        rf"STARTyou (?:(?P<only>(?:can|may) only)|can't|cannot|may not) FIGHT this(?: \w+)??{_PROVIDED}",
        _forbid_this,
    ),
    (rf"START(?:you (?:can|may) )?FIGHT this(?: \w+)? (?P<only>only){_PROVIDED}", _forbid_this),
    (
        r"START(?:you (?:must have|need)|requires) (REST) to "
        r"(?:FIGHT(?: this(?: \w+)?| it)?|be FOUGHT)END\.?",
        r"| while in zone: forbid this unless you have \1 |",
    ),
    (r"(?<=forbid this )(if|unless) (?=(?:an)?other \w+ (?:is|are) ZONE)(\w+ \w+) \w+", r"\1 there is \2"),
    (r"STARTno ([\w ]+?) (?:can|may) be (FOUGHT)", r"\1 can't be \2"),
    (r"STARTno ?(?:one|body|player) (?:can|may) (?=FIGHT\b)", "players can't "),
    (r"\b(can't|cannot|may not) (?:fight|attack)\b", r"\1 beat"),
    (r"\b(can't|cannot) be (?:fought|attacked)\b", r"\1 be beaten"),
    # A ban on buying cards leaves threats alone.
    (
        r"\b((?:can't|cannot|may not) (?:buy|purchase)) (?:any )?(\w+ )?(?:cards|anything)\b",
        r"\1 \2allies, tools and boons",
    ),
    (
        r"\bcards(?=REST (?:can't|cannot) be (?:bought|purchased)(?! or))",
        "allies, tools and boons",
    ),
    (r"\b(?:flip|toss) a coin\b", "roll 2"),
    (
        r"\b(?:on|if(?: it's| it is| it lands(?: on)?)?) heads\b[,:]?|STARTheads[,:]",
        "if at least 2 on die,",
    ),
    (
        r"\b(?:on|if(?: it's| it is| it lands(?: on)?)?) tails\b[,:]?|STARTtails[,:]",
        "if at most 1 on die,",
    ),
    (r"\blose all (?:of )?(?:your )?(purchase|combat)\b", r"lose X \1 where X is unspent \1"),
    (
        r"\blose half (?:of )?(?:your )?(purchase|combat),? \(?round(?:ed|ing)? down\)?",
        r"lose 1 \1 per 2 unspent \1",
    ),
    # Superlatives.
    (r"\bthe (\w+)( ZONE)? with the (?:highest|greatest|most) (?:cost|price|strength)", r"the dearest \1\2"),
    (r"\bthe (\w+)( ZONE)? with the (?:lowest|least) (?:cost|price|strength)", r"the cheapest \1\2"),
    (r"\b(?:the|your|their) (?=EXTREME)", "a "),
    (r"\b(high|low)est-cost\b", r"\1est cost"),
    (r"\bleast expensive\b", "cheapest"),
    (r"START(?:attack|effect|ability|instant) ?[:—] ?", ""),
    (r"START(?:tap|exhaust)(?: this(?: card)?)?(?= ?[:,])", "once"),
    (r"(?<=\w) now(?=,? and NUM )", ""),
    (r"\bthis is the only (\w+) (in your hand|you have in play|in play)", r"no other \1 \2"),
    (r"\b(?:your|the) next (?:purchase|buy)\b(?! card)", "the next card you buy"),
    (r"\broll an? (?:die|dice)\b(?! with)", "roll 6"),
    (r"\blook (?:through|at) your discard pile(?:\.|,? and) (REST?) from it\b", r"\1 from your discard pile"),
    (
        r"\b(?:search|look through) your discard pile for (REST?),? and (put|add|return|trash) (?:it|them)",
        r"\2 \1 from your discard pile",
    ),
    (r"\breveal(s?) (the top REST?) and discards? (?:it|them)END", r"discard\1 \2"),
    (r"\bdeal (NUM) damage to (?:an?|target|one) threat", r"weaken chosen threat by \1"),
    (r"\bdeal (NUM) damage to (?:all|each|every) threats?", r"weaken all threats by \1"),
    (r"\b(TRASH this(?: card)?) after (?:use|using it|playing(?: it)?|you play it)", r"\1"),
    (r"\$ ?(\d+)(?= (?:or|more|less)\b)", r"\1"),
    (r"\b(cost|costs|costing|up to|of) \$ ?(\d+)", r"\1 \2"),
    (r"\$ ?(\d+)|\b(\d+) ?\$", r"\1\2 purchase"),
    (r"\b((?:costs?|costing)(?: up to| at least| exactly)? \d+(?: more| less)?) purchase\b", r"\1"),
    (r"(START|(?<=: ))(?=NUM honey\b(?!REST:))(?<!: )", "worth "),
    (r"(START|(?<=: ))(?=NUM GOODS(?![^.|\n]*(?::|→|->)))", "+"),
    (r"(\bgains?|\bget|\bloses?|\+) ?NUM GOODS(?:(?:,? (?:and|or)|,) NUM GOODS)+", _share_verb),
    (r"\bconvert (NUM GOODS) (?:in)?to\b", r"pay \1 to gain"),
    (r"\b(?:exchange|swap|trade) (NUM GOODS) for\b", r"pay \1 to gain"),
    (r"\byou (?:may|can) ((?:spend|use) (?:your )?GOODS as)\b", r"\1"),
    (
        r"\b(?:heal|restore) (?:your garden )?(?:to full(?: health)?|fully|all damage)",
        "heal X where X is missing health",
    ),
    (r"(?<!same )\b(factions?|tags?) (?:you have in play|in play|you control)", r"\1 among cards"),
    (r"\b(factions?|tags?) (?:among your cards|in your deck|you own)(?! in play)", r"\1 among cards you own"),
    (r"\b(?:with|that has) (NUM(?: or \w+)?) (strength|cost)((?: or (?:less|more))?)", r"with \2 \1\3"),
    (r"\ban? (\d+)[- ](cost|strength)((?: or (?:less|more))?) (\w+)", r"a \4 with \2 \1\3"),
    (
        r"START(?:the )?first (\w+(?: card)?) you buy (?:each|every) turn (?=costs)",
        r"each turn: the next \1 you buy ",
    ),
    (
        r"\b(when (?:bought|gained|you (?:buy|gain) this(?: card)?)[,:] (?:you may )?(?:put|add|trash)) "
        r"this(?: card)?(?! on)",
        r"\1 it",
    ),
    (r"\b(?:you may )?use (?:this )?(?:ability )?up to\b", "up to"),
    (r"\bprevent (NUM) of (?:it|this|that)END", r"prevent \1"),
    (r"\bthis (?:construct|base|ally|tool|boon)\b", "this"),
    (r"\b(worth REST(?<!health)(?<!honey)) you have(?= ?\(|END)", r"\1 you own"),
    (r"\byou may first\b", "you may"),
    (r"\b(may|,|then|and) play it(?= for free|END)(?: for free)?", r"\1 put it in hand"),
    (r"\bwhen(ever)? you put (?:this or another|an?) (REST?) into play", r"when\1 you play a \2"),
    (r"\b(?:you may )?treat (REST) as (\w+)(?: \w+)?END", r"treat \1 as \2"),
    (
        r"\b(?:you )?pay (NUM) less (?:for )?the next time you (?:buy|acquire) an? (REST?)(?: this turn)?END",
        r"the next \2 costs \1 less",
    ),
    (r"\b(gain an? [\w ]+?) (INTO|onto your deck) (costing REST)", r"\1 \3 \2"),
    (r"\b(TRASH) (an? REST?) (and/or|or) (?=an? card (?:in|from) )", r"\1 \2 \3 \1 "),
    (r"\b(TRASH) and/or discard (any number of \w+)", r"\1 \2, then discard \2"),
    (
        r"\b(?:acquire|gain|buy) or (?:defeat|beat) an?y? card ZONE(REST)",
        r"gain a card from the zone or beat a threat from the zone\1",
    ),
    (r"\b(if|unless) (?:it|that card) costs (?=\d|at |up to)", r"\1 it is a card costing "),
    (r"\bif you (buy|defeat|beat) (an? [\w ]+?) this turn", r"the first time you \1 \2"),
    (r"START(?:all |your )?(\w+) in your hand (?=(?:each )?(?:give|produce|get)\b)", r"your \1 "),
    (r"\b(?:you may )?buy an? (\w+)(?: ZONE)? for (NUM) less(?: purchase)?", r"the next \1 costs \2 less"),
    (r"\b(?:you may |you can )?buy cards with combat", "spend combat as purchase"),
    (r"\b(?:you may |you can )?(?:defeat|beat) threats with purchase", "spend purchase as combat"),
    (r"\b(?:is|are) (NUM) cheaper", r"cost \1 less"),
    (r"\b(?:is|are) (NUM) (?:dearer|more expensive)", r"cost \1 more"),
    (r"\b(threats?) (?:is|are) (NUM) stronger", r"\1 have \2 more strength"),
    (r"\b(threats?) (?:is|are) (NUM) weaker", r"\1 have \2 less strength"),
    (
        r"START(?:each of )?your (\w+) (?:is|are) (?:each )?worth \+?(NUM) "
        r"(?:extra |more |additional )?honey",
        r"worth \2 honey per \1 you own",
    ),
    (r"\btroph(?:y|ies) you own", "trophy"),
    (
        r"\bdiscard (the top (?:NUM )?cards? of your deck)\. (REST for each (?!card\b)\w+) "
        r"discarded(?: this way)?END",
        r"look at \1. \2 turned up. Then discard the rest",
    ),
    # The Zone.
    (r"\b(?:put|add|move)(?= [^.;:,|\n]* from the zone (?:INTO|on|in))", "gain"),
    (
        r"\b(cards?|ally|allies|tools?|boons?|threats?) "
        r"((?:in|from) (?:the zone|your (?:hand|discard pile|deck))) "
        r"((?:that costs?|costing|priced|(?:with|of) (?:a )?(?:cost|strength)(?: of)?) (?:up to )?\d+(?: "
        r"more| or \w+)?)(?! or\b)",
        r"\1 \3 \2",
    ),
    (
        r"\b(?:TRASH|clear|sweep)(?= (?:(?!hand|discard|troph|\band\b|\bthis\b|\bto\b)[^.;:,|\n])*ZONE\b)",
        "discard",
    ),
    (
        r"(?<!you )\b(?:TRASH|discard) (?:an?|one|target) "
        r"(?=(?:EXTREME )?(?:threat|effect|disease|meteorological)\b(?!REST\b(?:from|that a|of their)\b))",
        "discard chosen ",
    ),
    (r"\b(?:destroy|banish|clear) all (?=(?:threats|effects|diseases)END)", "discard all "),
    (
        r"\b(weaken|strengthen|discount|mark up|(?:cost|price|strength) of) (?:an?|one) "
        r"(?!further|second|chosen|single)(?=REST by\b)",
        r"\1 chosen ",
    ),
    (
        r"\b(?:target|a|one) ((?:EXTREME )?threat(?: ZONE)?) (?:gets|has) ?[-−–](\d+) strength",
        r"weaken chosen \1 by \2",
    ),
    (
        r"\b(?:target|a|one) ((?:EXTREME )?threat(?: ZONE)?) (?:gets|gains) ?\+(\d+) strength",
        r"strengthen chosen \1 by \2",
    ),
    (r"\bgive (?:target|a) (threat(?: ZONE)?) [-−–](\d+) strength", r"weaken chosen \1 by \2"),
    (r"START(?:target|one) (\w+(?: ZONE)?) costs (\d+) less", r"discount chosen \1 by \2"),
    (
        r"\b((?:weaken|strengthen|discount|reduce|increase|lower)REST by \d+) "
        r"(?:this turn|until (?:the )?end of (?:the )?turn)",
        r"\1",
    ),
    (
        r"\bdiscard (REST ZONE)(?:,? and|,? then|\.) replace "
        r"(?:it|them)(?: with (?:a new (?:one|card)|new (?:ones|cards)))?",
        r"replace \1",
    ),
    (
        r"\b(?:refresh|reset|cycle|wipe and refill) the zone",
        "discard all cards in the zone, then refill the zone",
    ),
    (r" (?:from|in) the supply\b", ""),
    (r"(?<=\. )(REST instead) of \d+(?: GOODS)?END", r"\1"),
    # Rivals.
    (
        r"START(DUSK[,:] )(?:each|every|all) (?:opponent|rival|other player)s? (?:takes?|loses?) (NUM) "
        r"(?:damage|health)",
        r"\1deal \2 damage to each rival",
    ),
    (
        r"START(DUSK[,:] )(?:everyone|(?:each|every|all) players?) (?:takes?|loses?) (NUM) "
        r"(?:damage|health)END",
        r"\1take \2 damage, then deal \2 damage to each rival",
    ),
    (r"\b(?:reveal|show) this(?: card)?(?: from your hand)?,? (?:to|and) (?=ignore|block|cancel|be un)", ""),
    (
        r"\btarget player(?= (?:discards|loses|takes|trashes|destroys)\b)|(?<=damage to )target player",
        "target rival",
    ),
    (r"\byou (?:have|own) the most honey\b", "no rival has more honey than you"),
    (r"\byou (?:have|own) the most trophies\b", "no rival owns more threats than you"),
    (r"\byou (?:have|own) the most (?!expensive)(\w+(?: cards)?)", r"no rival owns more \1 than you"),
    (
        r"\bchoose an(?:other)? RIVAL(?:\.|,| and|;) (?:they|that RIVAL|who|he or she) (?:must )?(\w+?)s?\b",
        r"target rival \1s",
    ),
    (r"\b(?:make|force) (an|target|each) RIVAL (?:to )?(\w+)", r"\1 rival \2s"),
    (r"\byour opponent(?= \w+s\b)", "target rival"),
    (r"\bdestroy (?:an|target|one) (?:opponent's|rival's|enemy|opposing) ", "destroy a "),
    (r"\b(destroy REST) (?:an|target) RIVAL (?:controls|has (?:in play|out))", r"\1"),
    (
        r"\b(?:the )?(?:active|current) player (?:must (\w+)|(\w+?)s)\b(REST)",
        lambda found: (found[1] or found[2]) + found[3].replace("their", "your"),
    ),
    # Costs.
    (
        r"\b((?:once|twice|\d times) (?:a|per|each) turn)[,:]? "
        r"(?:you may |you can )?((?:pay|spend|lose|take(?= NUM damage)|discard|TRASH) [^,.;:|\n]*?) to "
        r"(?![\dX] |hand|your|the\b|spend)",
        r"\1, \2: ",
    ),
    (
        r"\b((?:once|twice|\d times) (?:a|per|each) turn),? you (?:may|can) "
        r"(?!REST\. if you do)(?=REST(?:\.? ?$|\. ?[|\n]))",
        r"\1, ",
    ),
    (r"\bprevent (?:this|it|that)(?: damage)?END", "prevent all damage"),
    (r"\bif (?=this(?: card)? is (?:discarded|trashed|removed|scrapped|banished))", "when "),
    (r"(?:reaction|react) ?[:—-] ?(?=when|if\b)(?:if\b|when(?:ever)?)", "when"),
    (r"\b(?:defen[cs]e|shield):? ?(\d+)", r"defence \1"),
    (r"\((defence \d+|guard|outpost|lasting|permanent)\)", r", \1"),
    (r"\b(outpost|guard|base) (\d+)\b", r"\1, defence \2"),
    (r"\b(\d+) defen[cs]e\b", r"defence \1"),
    (
        r"\bnow and (?:at the (?:start|beginning) of your|on your) next turn[:,] ?([^|\n]*)",
        r"\1 | next turn: \1",
    ),
    (r"(?:START|(?<=[:,] )|(?<=you )|(?<=and )|(?<=then ))(?:gain|get) \+(?=\d)", "gain "),
    (r" for \+(?=\d)", " to gain "),
)

AFTER_LOOKING: Final[Rules] = (
    (r"\bdraw (it|that card|them|one of them)\b", r"put \1 in hand"),
    (r"\b(?:keep|draw|take) (NUM)(?: of them)?(?=[.,;]| and\b|$)", r"put \1 of them in hand"),
    (
        r"\b(put|add|discard|trash|scrap|banish) (NUM)(?=[.,;]| (?:and|in|into|on|onto|to|back)\b|$)",
        r"\1 \2 of them",
    ),
    (
        r"\b(?:put|add) (?:all(?: the)?|any|each|the|those)(?: revealed)? "
        r"(?!rest|other|card\b)(\w+(?: cards?)?)(?: revealed)? INTO",
        r"put all \1 from those into your hand",
    ),
    (
        r"\b(?:put|add) (an?|one|up to NUM) (?:revealed )?(\w+)(?: card)? INTO",
        r"put \1 \2 from those into your hand",
    ),
    (
        r"(?:,? and|,? then|,|\. otherwise,?|\.) (?:put|return|leave) (?:the (?:rest|others?)|it|them) "
        r"(?:back|on top)(?: on top)?(?: of (?:your|the) deck)?END",
        "",
    ),
    (r"\bdiscard it or (?:put it back|leave it)(?: on top)?END", "you may discard it"),
    (
        r"\b((?:discard|TRASH)(?:e?s)? (?:an?|NUM|all)) revealed ([^,.;|\n]*?)(?=,| and\b|END)",
        r"\1 \2 from those",
    ),
    (r"\b(discard|TRASH) any(?: number)?(?=[.,;]| and\b|$)", r"\1 any number of them"),
    (r"\bthe other revealed cards\b", "the rest"),
    (r"\byou may you may\b", "you may"),
)
WITHOUT_LOOKING: Final[Rules] = (
    (r"\b(discards?|trash|scrap|banish) (NUM)(?=[.,;]| and\b|$)", r"\1 \2 cards"),
)


STAYING: Final = r"(?:while|as long as) (?:this(?: card| threat)? is |it is |it's |this remains )?"
_LESS_DAMAGE: Final = (
    r"(?:reduce (?:all|any) damage (?:dealt )?(?:to you(?:r garden)? |you take |taken )?by (NUM)|"
    r"(?:you take|your garden takes) (NUM) less damage)END"
)
FOR_PLAYED: Final[Rules] = (
    (
        rf"START(?:(?:ongoing|permanent|lasting|passive|persistent) ?[:—-]|{STAYING}(?:in play|out)[,:]?) ?",
        "lasting | ",
    ),
    (
        rf"(\b(?:lasting|(?:stays|remains) (?:in play|out)) ?[.|] ?){_LESS_DAMAGE}\.?",
        r"\1prevent \2\3 | when attacked: prevent \2\3 |",
    ),
    (r"STARTDAWN\b(?=:|(?!REST:))", "each turn"),
    (r"\b(?:at the (?:start|beginning) of (?:your|each|every|each of your) turns?)END", "each turn"),
    (r"(?<=\w)(?<!once)(?<!twice)(?<!times) per turnEND", " each turn"),
    (
        r"(?:you have )?\+(\d+) hand size|your hand size is increased by (\d+)",
        r"each turn: draw \1\2 more next turn",
    ),
    (
        r"START((?:take|lose) REST?) unless you ((?:pay|spend|discard|TRASH) REST)",
        r"you may \2. Otherwise, \1",
    ),
    (r"START(?:this(?: card)? )?(?=costs NUM more\b)", "while in zone: this "),
    (r"START(?=this(?: card)? costs\b|costs \d)(?:this(?: card)? )?", "price: this "),
    (r"STARTally(?: ability| bonus)? ?[:—–]", "with kin:"),
    (
        r"START(?!with |when|once |twice )((?:\w+ )?\w+) (?:ally(?: ability| bonus)?|bonus|synergy|combo) "
        r"?[:—–]",
        r"with another \1:",
    ),
)
