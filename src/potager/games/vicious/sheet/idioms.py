"""Puts idioms that no pattern can hold into plainer words. Standard spelling never gets here."""

import re
from typing import Final

from potager.abilities.glossary import Bearer
from potager.abilities.idioms import Plainer, applied, outside_quotes, refuse
from potager.engine.errors import BadInput
from potager.games.vicious.sheet import plant_idioms, rewording

_START: Final = r"(^|[.;:|!\n] *|, (?:then )?)"
_ONE: Final = r"(?:an?|one|any|each|every|target|another|all)(?: other)? (?:opponent|player|rival|gardener)s?"
_NUMBER: Final = r"(?:\d+|an?|one|two|three|four|five|six|seven)"
_EVERYONE: Final = r"(?:(?:each|every|all) (?:player|gardener)s?|every(?:one|body)|players|gardeners)"
_PLURALS: Final = r"(?:herbs|flowers|plants|specialists|wild blooms|pollinators|helpers|cards)"
_THINGS: Final = r"(?:plant|herb|flower|fruit|produce|wild bloom|specialist|card)s?"
_SOME: Final = rf"{_NUMBER} {_THINGS}(?: cards?)?"
_GAPPED: Final = (
    r"(?:draw|discard|compost|steal|take|harvest|lose|destroy|plant)s?"  # "Draw a Plant and a card".
)
_QUALIFIED: Final = r"(?:no|at most|the most|the fewest|exactly|(?:more|fewer) than|\w+ or (?:more|fewer)) "
_CLAUSE: Final = r"[^.;:|\n]"
# Every helper does, so the sentence adds nothing.
STAYS: Final = (
    r"^(?:(?:keep|leave|place|put) this(?: card)?|(?:this )?(?:card )?(?:stays|remains)|keep) "
    r"(?:in (?:your garden|play)|in front of you)[.;:] *(?=\w)"
)

# Each is for these kinds of card, or for all.
_IDIOMS: Final[list[tuple[str, str, Plainer]]] = [
    ("", r"\((?:plant it in your|a helper is played|keep it secret|it strikes everyone)[^)]*\)", ""),
    ("", r"s' ", "s "),
    (
        "",
        rf"(\bdraws? {_NUMBER} (plant|specialist)\w*\b.*\bdraws? {_NUMBER}) instead",
        r"\1 \2 instead",
    ),
    ("", rf"(\bhand\b.*\b(?:take|steal|choose|discard) {_SOME}) from it\b", r"\1"),
    (
        "",
        rf"(\bsteal {_CLAUSE}*?(?:garden|plot)) and (?:plant|put) (?:it|them) in(?:to)? your(?:s| garden)",
        r"\1",
    ),
    ("", r"\b(victory cards? you) (?:harvest for|win|claim|purchase)\b", r"\1 buy"),
    (
        "",
        r"\b(?:when|while|during) (?:(?:counting|tallying|adding up) (?:your )?(?:points|scores?)|"
        r"(?:final )?scoring)\b",
        "at the end of the season",
    ),
    (
        "",
        rf"\b(?:at least )?({_NUMBER}) (?:or more )?plants in each of ({_NUMBER}) (?:different )?plots",
        r"at least \2 plots with at least \1 plants",
    ),
    ("", r"\b(\w+) (?:that|which) (?:is|are)(?: not|n't) (pollinated|afflicted)", r"un\2 \1"),
    ("", r"\b(\w+) (?:that|which) (?:is|are) (pollinated|afflicted)", r"\2 \1"),
    ("", r", then (?=(?-i:[A-Z])\w+s |(?:cards|helpers|markers) )", ". Then "),  # A noun, and no verb.
    ("", r", (?=(?:plant|card)s?(?: or | named | other than ))", " or "),  # Not "Herb plants".
    (
        "",
        rf"(\b(?:plants?|puts?|place) {_CLAUSE}*? from (?:the|your|their) (?:compost|hand|retired pile)) "
        rf"in (?=\S+ (?:\S+ )?garden)",
        r"\1 into ",
    ),
    (
        "",
        rf"{_START}((?:you may )?plant (?:(?!from)[^.;:|,\n])*?) in (?=(?:your|an? \S+) garden)",
        r"\1\2 into ",
    ),
    ("", r"\bdraws? the same (?:number|amount)(?: of)?", lambda found: f"{found[0].split()[0]} that many"),
    (
        "",
        r"\byour (pollinators|helpers|victory cards) are (?:each )?worth (\S+ (?:\w+ )?points?)(?: each)?",
        r"worth \2 for each \1",
    ),
    ("", r"\byou (?:did not|didn't|do not|don't) (?:take|hold|get) the", "you don't have the"),
    (
        "",
        rf"(\bin (?:a single|one|any|a) plot (?:composts?|loses?|discards?) {_CLAUSE}*?from) (?:that "
        rf"plot|it)",
        r"\1 their largest plot",
    ),
    (
        "",
        rf"\b(have|has|with) (?!{_CLAUSE}*(?:mix of|with both) )"
        rf"(?=(?!both)[^.;:|,\n]*? and {_QUALIFIED}|(?:no|the most|the fewest|\w+ or "
        rf"\w+) [^.;:|,\n]*? and {_NUMBER} )",
        r"\1 both ",
    ),
    ("", r",? to keep or to plant", ""),
    ("plant", r"^.*$", rewording.by_size),
    (
        "",
        rf"\b({_NUMBER})( {_CLAUSE}*?(?:for each|per) {_CLAUSE}+?),? "
        rf"\(?(?:up to a max\w*|to a max\w*|max\w*\.?|up to)(?: of)? (\d+)(?: points?| cards?)?\)?"
        rf"(?=[.;|]|$)",
        rewording.capped,
    ),
    (
        "goal victory",
        r"\bonly ((?:fruit|produce|flower|herb)s?(?:(?:,| and| or|, and) "
        r"(?:fruit|produce|flower|herb)s?)*)(?= in your garden|\.|,|$)",
        rewording.only,
    ),
    (
        "",
        r"\bthan (?!each (?:other gardener|rival)\b)"
        r"(?:any|every|each|all) (?:other (?:player|gardener|garden)s?|opponents?|rivals?)",
        "than anyone else",
    ),
    (
        "",
        r"\b(?:swap|trade|exchange|switch) your (?:entire |whole )?hand (?:with|for) (.+?)(?:'s)?"
        r"(?: hand)?(?=[.;,|]|$)",
        r"swap hands with \1",
    ),
    (
        "",
        rf"{_EVERYONE} (?:must )?pass(?:es)? their (?:entire |whole )?hands? {_CLAUSE}*?(left|right)\b",
        r"all hands pass to the \1",
    ),
    (
        "event",
        rf"{_START}pass your (?:entire |whole )?hand {_CLAUSE}*?(left|right)\b",
        r"\1all hands pass to the \2",
    ),
    (
        "",
        r"\bfrom (?:one|any|a) (?:garden|plot) to (?:another|any other)(?: garden| plot)?",
        "to another garden",
    ),
    (
        "",
        r"\b(?:re)?shuffle the compost(?: pile| heap)?(?: back)? into the (?:plant )?deck",
        "put all cards from the compost into its deck",
    ),
    (
        "",
        r"\b(?:re)?shuffle the retired pile(?: back)? into the (?:specialist )?deck",
        "put all cards from the retired pile into its deck",
    ),
    (
        "",
        r"(\b(?:search|look through) the (\w+) deck .*?)[.,]? (?:and |then )*shuffle"
        r"(?: the(?: \2)? deck| it)?(?: afterwards?)?(?=[.;|]|$)",
        r"\1",
    ),
    (
        "",
        rf"\b(?:force ({_ONE}) to|(?:make|have) ({_ONE})) (?=discard|compost|give|skip|lose|reveal|harvest)",
        r"\1\2 ",
    ),
    (
        "",
        rf"\b(plant|take|keep|compost|discard|remove|destroy) any (?={_PLURALS}\b|\w+ (?:revealed|among))",
        r"\1 all ",
    ),
    (
        "",
        rf"\bdraw ({_NUMBER}) plant(?: card)?s? and (?:immediately )?plant (?:it|them|both)",
        r"plant the top \1 cards of the plant deck",
    ),
    (
        "",
        rf"\bdraw and plant ({_NUMBER}) (?:plant|plant card|card)s?",
        r"plant the top \1 cards of the plant deck",
    ),
    (
        "",
        rf"\b(plants?|reveals?) ({_NUMBER}) (?:plant |specialist )?(?:card|plant)s? (?:from|off) "
        rf"(?:the top of )?(the (?:\w+ )?deck)",
        r"\1 the top \2 cards of \3",
    ),
    ("", r"\b(?:draw|take) the top (\w+ )?cards? (?:of|from) the (plant|specialist) deck", r"draw \1\2"),
    ("", r"\bdraw (?=plant\b|specialist\b)", "draw 1 "),
    ("", r"\b(removed|discarded|composted|destroyed|retired) from play\b", r"\1"),
    (
        "",
        r"\b(most ([a-z ]+?)(?: in (?:their )?(?:hand|garden))? (?:must )?(?:loses?|composts?|discards?) "
        r"(?:\w+|half)) of them",
        r"\1 \2",
    ),
    (
        "",
        rf"{_START}((?:each|every|all) {_CLAUSE}*?plots?{_CLAUSE}*?) loses? "
        rf"({_NUMBER} (?:plant|card|wild bloom)s?)",
        r"\1destroy \3 from \2",
    ),
    ("", r"\bat once(?=\.|$)", ""),
    (
        "",
        rf"\b((?:with|has|have|holding) {_CLAUSE}*?\b({_THINGS})\b{_CLAUSE}*? (?:composts?|loses?) "
        rf"(?:{_NUMBER}|half))(?: of them)?(?=\.|$)",
        r"\1 \2",
    ),
    ("", rf"\b(draws?) ({_NUMBER}) (?:card )?from each deck", r"\1 \2 plant and \1 \2 specialist"),
    (
        "",
        rf"(^|[|\n] *|turn[,:] )(?:you may )?(harvest|discard|compost|pay|spend) ({_SOME}) and ({_SOME})"
        rf"(?: to |: )(?!your|the|an? |that)",
        r"\1\2 \3, \2 \4: ",
    ),
    (
        "",
        rf"\b({_GAPPED}) ({_SOME}) and ({_SOME})((?: from {_CLAUSE}*?)?)(?=[.;|]|, then|$)",
        r"\1 \2\4 and \1 \3\4",
    ),
    ("", r"\bonce (?:per|a|each) round(?!,? (?:when|after|if))", "once a turn"),
    (
        "",
        r"\b(?:swap|trade|exchange) (?:an?|one|1) (\w+)(?: card)? (?:in|from) your hand (?:for|with) "
        r"(?:an? |one |1 |any )(?:\1 )?(\w+ )??(?:in|from) the (compost|retired pile)",
        r"discard a \1 to take 1 \2 from the \3",
    ),
    (
        "",
        r"\byou (?:may|can) (?:still )?harvest (?:plants )?from (?:your )?afflicted plots",
        "your afflicted plots can be harvested",
    ),
    (
        "",
        r"\b(?:(?:during|at|in|on) (?:your |each |the )?resupply(?: step| phase)?|when(?:ever)? you "
        r"resupply), (?:you )?(?:may )?(draw (?:\w+ )?(?:extra|additional|more|less|fewer) cards?)",
        r"\1 when you resupply",
    ),
    ("", r"\bnone of your (plots|victory cards) (?:is|are) (\w+)", r"you have no \2 \1"),
    ("", r"\ball (?:of )?your (plots|victory cards) are (pollinated|afflicted)", r"you have no un\2 \1"),
    (
        "",
        r"\b(?:starting with (?:the (?:active|current) player|you)|in (?:turn|clockwise) order|going "
        r"clockwise),? ",
        "",
    ),
    (
        "",
        rf"\beach (?:of your )?((?:\w+ )?(?:plot|victory "
        rf"card|pollinator|helper|pestilence)s?\b{_CLAUSE}*?)(?<!this) (?:is|are) worth ((?:an? )?(?:extra "
        rf"|additional )?\S+ (?:extra |bonus |additional |more )?points?)(?=\.|$| at)",
        r"worth \2 for each \1",
    ),
    (
        "plant",
        r"\b(?:if you have|if there are|with) ((?:at least )?\w+(?: or more|\+)?)(?: of (?:them|these))?"
        r"(?=,)",
        r"with \1 cards in this plot",
    ),
    ("plant", r"\b(points?) each\b", r"\1"),
    (
        "",
        r"\bchoose ((?:up to )?(?:\d|two|three)) (?:different |other )?(?:opponents|players|rivals)[.;] "
        r"(?:each of them|they each|each|both)(?: must)?",
        r"each of \1 rivals",
    ),
    (
        "",
        rf"\bif (?:an?|any) (?:opponent|rival) has ({_CLAUSE}+?), ({_CLAUSE}*?)\b"
        rf"(?:them|they|that (?:player|opponent|rival))\b(?!')",
        r"\2a rival with \1",
    ),
    (
        "",
        rf"\bif (?:an?|any) (?:opponent|rival) has (more|fewer) ({_CLAUSE}+?) than you(?: do)?",
        rewording.the_other_way,
    ),
    (
        "",
        rf"\b(?:you may )?buy (?:an?|one) victory card (?:this turn )?for ({_NUMBER}) (?:fewer|less)"
        rf"(?: plants?)?(?: this turn)?",
        r"this turn's next victory card costs \1 less",
    ),
    ("", rf"\bchooses one of their plots and (\w+ {_SOME}) from it", r"\1"),
    (
        "",
        r"\b((?:at|reveal) the top (?:\w+ )?)(plant|specialist)(?: card)?s?\b(?! (?:of|from|in|card))",
        r"\1cards of the \2 deck",
    ),
    (
        "",
        r"\bshuffle the (?:rest|others?)(?: back)?(?: in(?:to)? the (?:\w+ )?deck| in)?",
        "shuffle the deck",
    ),
    ("", rf"\badds? \+?({_NUMBER}) points? (?:to|for) (?:every|each)", r"gain \1 points for each"),
    ("", r"\byou (?:start|begin|create) a (?:new )?plot", "you plant in a plot with exactly 1 plant"),
    (
        "",
        rf"\byou (?:may|can) (?:only )?(?:hold|have|keep) (?:up to |only )?({_NUMBER}) cards"
        rf"(?: in (?:your )?hand)?(?: instead of \w+)?(?=\.|$)",
        r"your hand size is \1",
    ),
    (
        "",
        rf"\b(?:when(?:ever)? you resupply|during (?:your )?resupply), (?:you )?draw (?:back )?(?:up )?to "
        rf"({_NUMBER})(?: cards)?(?: instead of \w+)?",
        r"your hand size is \1",
    ),
    ("helper", r"\b(?:the )?(?:herbs|flowers|fruit|produce|plants) (?:there|here)", "the plants there"),
    (
        "",
        rf"{_START}({_CLAUSE}*?plots?) loses? half (?:of )?(?:its|their) plants",
        r"\1destroy half of all plants from \2",
    ),
    ("", r"\buntil the end of the next round", "for 2 rounds"),
    ("", r"\bwith the (smallest|largest|biggest) garden", rewording.by_garden),
    (
        "goal",
        r"^(?=(?:the )?(?:most|fewest|least|largest|no|at least|exactly|more|fewer) (?!points)[^:]+$)",
        "have ",
    ),
    (
        "goal",
        r"\bbe the (?:player|gardener|one) (?:who ends|to end) the (?:season|game)",
        "have the end of season token",
    ),
    ("goal", r"^(\+?\d+ (?:points?|vp)) ?[:—-] (?:if you )?([^.]+)\.?$", r"\2: \1"),
    ("goal", r"^(?=\d+\+? (?!points?|vp)[^:]+(?::|$))", "have "),
    (
        "goal victory",
        r"^(?=(?:the )?(?:most|fewest|least|largest|no(?! rival| one)|at least) [^:.|\n]+:)",
        "have ",
    ),
    ("victory vicious helper", r"\bworth (\d+)(?: points?)? instead(?: of (\d+))?", rewording.the_difference),
    ("", rf"\b(draws?) ({_CLAUSE}+?),? plus ({_NUMBER})(?: more)?(?=[.;|]|$)", rewording.drawing_more),
    ("", r"\bcounts as (?=\S+ points?)", "worth "),
    (
        "",
        rf"\bthe first time ({_CLAUSE}+?) (?:(?:in|on|during) )?(?:each|every|a) turn,",
        r"once a turn, when \1,",
    ),
    ("", rf"\b(draw {_SOME},? (?:and |then )+give {_NUMBER})(?= to )", r"\1 of them"),
    ("", rf"(\bplot\b.*\b(?:half|all|{_NUMBER}) of) its plants\b", r"\1 the plants in that plot"),
    (
        "",
        r"\byou never (harvested|planted|composted) (?:a plant|anything)",
        r"you have \1 no plants this season",
    ),
    ("", r"\byou never (stole|discarded) (?:a card|anything)", r"you have \1 no cards this season"),
    ("", r"\byou never (played|bought) a (specialist|victory card)", r"you have \1 no \2s this season"),
    (
        "",
        rf"(?<=\. )(?:when|if|once) (?:it|this) has ({_NUMBER})(?: or more)? counters(?: on it)?, "
        r"(?:(discard|retire) it\b)?",
        lambda found: f"If you have at least {found[1]} counters on this, {'discard this' * bool(found[2])}",
    ),
    ("", r",? if (?:they|you) have (?:one|any)(?=[.;|]|$)", ""),
    ("specialist helper", r"\b(?:put|place|play) (this|it)(?: card)? in front of (?!you)", r"give \1 to "),
    (
        "",
        r"\byour (\w+) plot is (bigger|larger|smaller) than your (\w+) plot",
        lambda found: f"you have {'fewer' if found[2] == 'smaller' else 'more'} {found[1]} than {found[3]}",
    ),
    (
        "specialist helper",
        STAYS,
        "",
    ),
]
_REFUSALS: Final = [
    (
        rf"\b(?:discard|compost|steal|take|harvest|destroy|give)s? (?:(?!draw|point|gain|score){_CLAUSE})*"
        rf" plus {_NUMBER}(?: more)?(?=[.;|]|$)",
        "numbers of cards can't be added up. Give the rest a step of its own",
    ),
    (
        r"\b(?:from|out of) the game\b|\bexile|\bback (?:in|to) the box",
        "no card leaves the game. Say 'destroy' or 'discard'",
    ),
    (
        r"\bcop(?:y|ies) (?:the|an?|any)\b(?! card called)",
        "a card can't copy another. It can take a Specialist from the Retired Pile",
    ),
    (
        r"\b(?:cancel|negate|prevent|redirect)s?\b",
        "nobody can step in while a card resolves. A Plot can be protected beforehand",
    ),
    (
        r"\b(?:dice|a die|a coin|d6)\b",
        "the game has no dice. Reveal the top card of a deck, or pick 'at random'",
    ),
    (
        r"\b(?:counts?|treated|used?) as (?:an?y?|two|\d)\b(?! points?)",
        "a Plant always counts as one of its own category",
    ),
]
_WORTH_WHAT: Final = re.compile(
    r"(?:^|[.|\n] *)(?:your|this|that|the) (?:\w+ )?plots? (?:is|are) worth (?:an? )?\S+ (?:\w+ )?points?"
    r"(?=\.|$| at)",
    re.IGNORECASE,
)
# "Drought!", but not "Draw!".
_CRY: Final = re.compile(
    r"^\W*(?!draw|plant|harvest|discard|compost|steal|(?:re)?shuffle|skip|swap|pass)"
    r"(?!event|when|manual|choose|all|every|score|static|enter|play|once)[^\W\d]+[!:] +(?=\w)",
    re.IGNORECASE,
)


def plainer(text: str, bearer: Bearer) -> str:
    if bearer.kind == "event":
        text = _CRY.sub("", re.sub(rf"^{re.escape(bearer.name)}[!:.] +", "", text, flags=re.IGNORECASE))
    if bearer.kind == "plant":
        plant_idioms.check(text)
    if _WORTH_WHAT.search(text):
        raise BadInput(
            "Say whether that is for each card there ('… is worth 1 more point each') or in all "
            "('gain 3 points')."
        )

    def change(words: str) -> str:
        refuse(_REFUSALS, words)
        idioms = [
            (pattern, plain) for kinds, pattern, plain in _IDIOMS if not kinds or bearer.kind in kinds.split()
        ]
        return applied(idioms + plant_idioms.IDIOMS * (bearer.kind == "plant"), words)

    return outside_quotes(text, change)
