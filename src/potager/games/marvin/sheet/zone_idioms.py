"""The idioms of threats and effects, written as those in `idioms.py` are."""

from typing import Final

from potager.games.marvin.sheet.idioms import ITSELF, STAYING, Rules

_HEADED: Final = r"(?=when|each time|the first|at |once|twice)"
_HARM: Final = r"(?:take|lose) NUM (?:damage|health)"
_PAYMENT: Final = r"(?:pay|spend|discard|TRASH) REST"
_VICTOR: Final = (
    r"START(?:whoever|the (?:player|gardener) (?:who|that)) (?:defeats|beats) (?:this(?: threat)?|it) "
)
FOR_ZONE: Final[Rules] = (
    (r"START(if REST?not (?:defeated|beaten),REST?) DUSK(?=END)", r"\1"),
    (rf"START({STAYING})(?:in play|face up|undefeated|alive)\b", r"\1in the zone"),
    (rf"{_VICTOR}(?=may\b)(REST)", lambda found: "beat: you " + found[1].replace("their", "your")),
    (rf"{_VICTOR}(?:must )?(REST)", lambda found: "beat: " + found[1].replace("their", "your")),
    (
        r"STARTif (?:this(?: threat)? is |it is |it's )?not (?:defeated|beaten)(?: this turn| by DUSK)?,|"
        r"STARTif you (?:don't|do not) (?:defeat|beat) (?:this(?: threat)?|it)(?: this turn)?,",
        "end:",
    ),
    (r"\b(take NUM damage\. ifREST, take NUM) instead", r"\1 damage instead"),
    (
        r"STARTfor (?:every|each) (NUM (?:purchase|combat)) (?:you )?(?:spend|pay|spent|paid), "
        r"(?=prevent|reduce)",
        r"| 9 times pay \1: ",
    ),
    (
        r"START(?:(?:you may )?(?:pay|spend) (NUM (?:purchase|combat))) to ((?:prevent|reduce) REST?),? "
        r"(?:any number of times|as (?:often|many times) as you (?:like|wish|want))",
        r"| 9 times pay \1: \2",
    ),
    (r",? until (?:this(?: threat| card)? is |it is |it's )?(?:defeated|beaten)\b", ""),
    (r"STARTif (?:this(?: threat| card)?|it) is (?:still )?(?:ZONE|undefeated|unbeaten) at DUSK,?", "end:"),
    (r"START(DUSK),? if (?:this(?: threat| card)?|it) is (?:still )?(?:ZONE|undefeated|unbeaten),?", "end:"),
    (
        rf"START(?:{ITSELF}must be FOUGHT|(?:you must )?FIGHT this(?: threat)?) "
        r"(?:first|before (?:any |all )?other threats?(?: can be FOUGHT)?)END",
        "other threats can't be beaten",
    ),
    (
        rf"START{ITSELF}(?:can|may) (?:also )?be FOUGHT (?:with|using) (?:either )?"
        r"(?:purchase (?:instead of|as well as|or) combat|combat or purchase)",
        "either pool",
    ),
    (
        r"START(?:its |this (?:threat|card)'s )?strength (?:is increased|increases) by (\d+)",
        r"has +\1 strength",
    ),
    (
        r"START(?:its |this (?:threat|card)'s )?strength (?:is reduced|decreases) by (\d+)",
        r"has -\1 strength",
    ),
    (
        rf"START{ITSELF}(?:costs|needs|takes|requires) (\d+) (more|less) combat(?: to FIGHT)?",
        r"has \1 \2 strength",
    ),
    (rf"START(?:either )?({_HARM}),? or (?=pay|spend|discard|TRASH)", r"\1 unless you "),
    (rf"START(?:either |you must )?({_PAYMENT}?),? or (?:else )?({_HARM})END", r"\2 unless you \1"),
    (
        rf"START(?:you may )?({_PAYMENT}?)(?: to (?:cancel|avoid) this(?: effect)?)?\. "
        rf"(?:otherwise|if you don't|if you do not),? ({_HARM})END",
        r"\2 unless you \1",
    ),
    (r"\bto (?:avoid|ignore|negate) (?:this|the|that) damage\b", "to prevent all damage"),
    (
        r"\b(?:this(?: threat| card)? |it )?deals? (NUM) "
        r"damage(?! to (?!you|the (?:active|current)))(?: to (?:you(?:r garden)?|the \w+ player))?",
        r"take \1 damage",
    ),
    (rf"START{STAYING}ZONE[,:]? ?(?:{_HEADED}|(?=(?:you )?(?:take|lose NUM h)))", ""),
    (r"START((?:take|lose|heal|you )REST?) (at DUSK)", r"\2: \1"),
    (rf"START(?!STATE){STAYING}ZONE[,:]? ?", "zone: "),
    (rf"START(?=REST\b{STAYING}ZONEEND)STATE(REST?),? {STAYING}ZONE", r"while in zone: \1"),
    (
        rf"START({STAYING}ZONE)[,:]? {ITSELF}(?=(?:gets|has) [-+−–]?\d+ (?:more |less )?strength)",
        "",
    ),
    # What follows a standing state is another ability.
    (
        r"((?:^|(?<=[|\n]))(?![^.|\n]*\b(?:when|reward|beat:|once|turn)\b)STATE[^.|\n]*)\. "
        r"(?!otherwise|then\b|if\b|with\b)",
        r"\1 | ",
    ),
    (r"START(?:ongoing|passive) ?[:—-] ?", ""),
    (r"STARTTURN (?:that )?(?:it|this)(?: card| threat)? (?:is|stays|remains) ZONE", "each turn"),
    (
        r"\b((?:take|lose) NUM (?:damage|health)) unless you ((?:pay|spend|discard|TRASH) REST)",
        r"\1 | \2: prevent all",
    ),
    (
        r"START((?:you )?(?:take|lose NUM h)REST?) "
        r"(?:TURN|per turn)(?: (?:it|this) (?:is|stays|remains) ZONE)?",
        r"end: \1",
    ),
    (
        rf"START{ITSELF}(?:gets|has|gains(?!REST\bturn\b)) \+?(\d+)(?: more)? strength",
        r"while in zone: strengthen this threat by \1",
    ),
    (r"START\+(\d+) strength", r"while in zone: strengthen this threat by \1"),
    (
        r"START(?:this(?: threat| card)? |it )?(?:gets|has) (?:[-−–](\d+)|(\d+) less) strength",
        r"while in zone: weaken this threat by \1\2",
    ),
    (r"(?<=\.) (?:you may |you can )?((?:pay|spend|discard|TRASH) REST?) to (?=prevent|reduce)", r" | \1: "),
)
FOR_THREATS: Final[Rules] = (
    (r"START(?:DAWN\b(?=:|(?!REST:))|TURN)[,:]? ?", "zone: "),
    (r"START(?:defeat|defeated|fight|on defeat) ?:", "beat:"),
    (r"START(?:ambush|fate) ?:", "when put out:"),
)
_HEALTH: Final = r"(?:you )?(?:take NUM damage|heal NUM|(?:lose|gain|restore) NUM health)"
FOR_EFFECTS: Final[Rules] = (
    (
        r"START(?:DAWN\b(?=:|(?!REST:))|TURN|when (?:this(?: card)? (?:is "
        r")?)?(?:revealed|drawn|appears|enters the "
        r"zone)|fate|event|ambush|this turn)[,:] ?",
        "",
    ),
    (
        r"((?:^|(?<=[|\n]))(?!REST\b(?:if|when|may|pay|once|twice|unless)\b)REST)(?:\.|,? and|,? then) "
        rf"(?={_HEALTH})",
        r"\1 | ",
    ),
    (rf"((?:^|(?<=[|\n])) ?{_HEALTH})(?:\.|,? and|,? then) (?!if\b|otherwise)", r"\1 | "),
)
