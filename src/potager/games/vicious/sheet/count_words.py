"""The words for what can be counted, and for feats, which are met or not."""

from typing import Final

from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import counts as n
from potager.games.vicious.rules import extras as x
from potager.games.vicious.sheet.phrasing import Category, Says, filler

COUNT: Final = Category("score: gain 1 point per {}")
FEAT: Final = Category("goal/score: have {}")
PERIOD: Final = Category("play: draw 1 card per plant planted {}")
SHARE: Final = Category("score: gain 3 points per set of {}")

PERIOD.add(Says(sign=x.THIS_TURN), "this turn", "during this turn", is_default=True)
PERIOD.add(Says(sign=x.LAST_TURN), "last turn", "(on|in|during) (your|their) (last|previous) turn")
PERIOD.add(Says(sign=x.THIS_GAME), "this season", "(so far|during season|during this season|all season)")
SHARE.add(Says(), "{number} {sort}", "{sort}", ex="1 fruit and 2 herbs")

_KIND = filler("kind", "(category|type|kind|plant category|plant type|category of plant|type of plant)")
_HERE = "(in your garden|)"
COUNT.add(
    Says(what=n.IN_EVERY_PLOT),
    "[set|sets] of all four categories",
    f"(complete|full|) set (of (all|all four|all 4|four|4|one of each|each|four different|4 different) "
    f"{_KIND}|) {_HERE}",
    f"(plant|card|) (of|in|from) (each|all four|all 4|each of four) {_KIND} {_HERE}",
    "(plant|card) in (all four|all 4|each of your four|each of four) plot",
)
COUNT.add(
    Says(what=n.LARGEST_SIZE),
    "[plant|plants] of one category",
    f"(plant|card) of (same|a single|any one|one) {_KIND} {_HERE}",
)
COUNT.add(
    Says(what=n.CATEGORIES_HELD), "[category|categories] in your hand", f"different {_KIND} in (your|) hand"
)
COUNT.add(
    Says(what=n.CARDS),
    "{counted}",
    "of {counted}",
    ex="herb",
    clauses=(
        "(your garden (have|contain)|you (own|control|end with|finish with|have won)) {bound} {counted}",
    ),
)
COUNT.add(
    Says(slots="whose", what=n.CARDS),
    "of {whose} {counted}",
    "{whose} {counted}",
    ex="of your herbs",
    plural=True,
)
COUNT.add(
    Says(slots="- whose", what=n.CARDS),
    "{counted} belonging to {who}",
    ex="herb belonging to the left neighbour",
    clauses=("{who} (have|own|control) {bound} {counted}",),
)
COUNT.add(
    Says(what=n.CARDS, zone=q.HAND),
    "{counted} held",
    ex="card held",
    note="In your hand.",
    clauses=("(you hold|your hand (have|contain)) {bound} {counted}",),
)
COUNT.add(
    Says(what=n.CARDS, sorts=q.PLANTS, zone=q.GARDEN),
    "[plant|plants] growing in {spots}",
    "size of {spots}",
    ex="plant growing in your herb plot",
    clauses=(
        "{spots} (have|hold|contain|reach) {bound} (plant|card|)",
        "(there is|you have) {bound} in {spots}",
    ),
)
COUNT.add(
    Says(what=n.SPOTS),
    "{state any} {ground} {size any}",
    "(different|of your|your) {state any} {ground} {size any}",
    ex="plot",
    clauses=("{bound} of your {ground} is {state any}",),
)
COUNT.add(
    Says(what=n.SPOTS, grounds=q.PLOTS),
    "[category|categories] in your garden",
    f"(different|) {_KIND} (in your garden|you have|)",
)
COUNT.add(
    Says(slots="part", what=n.SETS),
    "[set|sets] of {share and}",
    f"(pair of|set of|) {{share and}} (pair|set) {_HERE}",
    f"(pair|set) of {{share and}} {_HERE}",
    ex="set of 1 fruit and 1 herb",
)
COUNT.add(
    Says(what=n.SCORE),
    "[point|points]",
    "score",
    ex="play: the gardener with the most points discards 1 card",
    note="The score that everyone can see.",
)
COUNT.add(
    Says(what=n.MAJORITIES),
    "[category|categories] in which you have the most",
    f"({_KIND}|plot) (in which|where|of which) you have (most|majority) (plant|card|)",
    note="A tie counts.",
)
COUNT.add(Says(what=n.GARDENERS, whose=q.RIVAL), "[rival|rivals]", "rival (in season|at table)")
COUNT.add(Says(what=n.GARDENERS, whose=q.ANYONE), "[gardener|gardeners]", "gardener (in season|at table)")
COUNT.add(Says(what=n.GARDENERS, whose=q.OTHER), "other [gardener|gardeners]")
for _who, _word in ((q.RIVAL, "rival"), (q.ANYONE, "gardener")):
    COUNT.add(
        Says(slots="test", what=n.GARDENERS, whose=_who),
        f"[{_word}|{_word}s] with {{test}}",
        f"{_word} (who|that) have {{test}}",
        ex=f"{_word} with no herbs",
    )
COUNT.add(
    Says(what=n.COUNTERS), "[counter|counters] on this", "(counter|token) (on (this|this card|it)|here|)"
)
COUNT.add(
    Says(what=n.THAT_MUCH),
    "[card|cards] moved this way",
    "that (much|many|number)",
    "same number",
    "(card|plant|one|specialist) (you|) "
    "(discarded|composted|harvested|taken|took|stolen|stole|drawn|drew"
    "|removed|destroyed|planted|given|lost|retired) this way",
    "(card|plant|one|specialist) "
    "(discarded|composted|harvested|taken|stolen|drawn|removed|destroyed|given|lost|retired)",
    ex="play: discard zero or more cards; draw 1 card per card moved this way",
    note="“That many”: of the step before, or of the trigger.",
)
for _trigger, _noun, _did, _done in (
    (t.ON_PLANT, "[plant|plants]", "planted", "planted"),
    (t.ON_HARVEST, "[plant|plants]", "harvested", "harvested"),
    (t.ON_COMPOST, "[plant|plants]", "(composted|lost)", "composted"),
    (t.ON_WIN, "victory [card|cards]", "(bought|won)", "bought"),
    (t.ON_SPECIALIST, "[specialist|specialists]", "played", "played"),
    (t.ON_STEAL, "[card|cards]", "(stole|stolen)", "stolen"),
    (t.ON_DISCARD, "[card|cards]", "discarded", "discarded"),
):
    _things = f"({_noun.split('|')[0].replace('[', '')}|card)"
    COUNT.add(
        Says(what=n.DEEDS, which=_trigger.number),
        f"{_noun} {_done} {{period}}",
        f"{_things} (that|) you (have|) {_did} {{period}}",
        f"{_things} {_done} {{period}}",
        ex=f"play: draw 1 card per {_noun.split('|')[0].replace('[', '')} {_done} this turn",
        clauses=(
            f"you (have|) {_did} {{bound}} {_things} ({{period}}|)",
            f"you (have|) {_did} (anything|) ({{period}}|)",
        ),
    )
for _trigger, _done in ((t.ON_PLANT, "planted"), (t.ON_HARVEST, "harvested")):
    COUNT.add(
        Says(what=n.DEEDS, which=_trigger.number),
        f"{{category}} {_done} {{period}}",
        f"{{category}} (that|) you (have|) {_done} {{period}}",
        ex=f"play: draw 1 card per herb {_done} this turn",
        clauses=(f"you (have|) {_done} {{bound}} {{category}} ({{period}}|)",),
    )
for _trigger, _do in (
    (t.ON_PLANT, "plant"),
    (t.ON_HARVEST, "harvest"),
    (t.ON_WIN, "buy"),
    (t.ON_SPECIALIST, "play"),
):
    _thing = {"buy": " a victory card", "play": " a specialist"}.get(_do, "")
    COUNT.add(
        Says(what=n.DEEDS, which=_trigger.number, is_negated=True),
        f"[failure|failures] to {_do}{_thing} {{period}}",
        ex=f"end of your turn: draw 1 card if at least 1 failure to {_do}{_thing} this turn",
        holds=f"you didn’t {_do}{_thing.title().replace(' A ', ' a ')} {{0}}",
        clauses=(
            f"you (didn't|don't|haven't|have not) ({_do}|{'bought' if _do == 'buy' else _do + 'ed'}) "
            f"({_thing}|anything|any{_thing[2:]}) "
            f"({{period}}|)",
        ),
    )
COUNT.add(
    Says(slots="part", what=n.CAPPED),
    "{counted} counting no more than {number}",
    text="{0}, counting no more than {1}",
    ex="play: draw 1 card per herb counting no more than 3",
    plural=False,
)


def _state(says: Says, pattern: str, holds: str, *clauses: str, ex: str, fails: str = "") -> None:
    COUNT.add(says, pattern, ex=ex, holds=holds, clauses=clauses, fails=fails)


_state(
    Says(what=n.IS_LAST_ROUND),
    "last round",
    "it is the last round",
    "(it|this) (is|) (your|) (last|final) (round|turn)",
    ex="play: draw 3 cards if at least 1 last round",
)
_state(
    Says(what=n.IT_FITS),
    "match with {sort or}",
    "it is a {0}",
    "(it|that card|that plant|card|revealed card) (is|was|) (a|) {sort or}",
    ex="play: reveal the top card of the plant deck; plant it if at least 1 match with herb",
    fails="it is not a {0}",
)
for _bit, _word in ((q.POLLINATED, "pollinated"), (q.AFFLICTED, "afflicted")):
    _state(
        Says(what=n.SPOTS, states=_bit),
        f"{_word} among {{spots}}",
        f"{{0}} is {_word.title()}",
        f"{{spots}} have (a|) {'pollinator' if _bit == q.POLLINATED else 'pestilence'} (on it|)",
        ex=f"score: gain 3 points if at least 1 {_word} among your herb plot",
        fails=f"{{0}} is not {_word.title()}",
    )
_state(
    Says(what=n.HAS_EXACTLY, number=0),
    "empty hand",
    "your hand is empty",
    ex="play: draw 3 cards if at least 1 empty hand",
)
_state(
    Says(),
    "case of {feat}",
    "you have {0}",
    "you (hold|own|control|end with|finish with|took|take|grew|grow|is) {feat}",
    "your garden have {feat}",
    ex="score: gain 5 points if at least 1 case of the most herbs",
    fails="you don’t have {0}",
)
_state(
    Says(slots="part", what=n.SETS),
    "mix of {shares}",
    "your garden has {0}",
    "you have (at least|both|) {shares}",
    "your garden (have|contain) (at least|) {shares}",
    ex="score: gain 5 points if at least 1 mix of 2 fruit and 2 herbs",
)
_state(
    Says(what=n.ARE_LEVEL),
    "level garden",
    "all your Plots are the same size",
    "(all|) (of|) your plot (is|have) (same|equal) (size|number of plant|)",
    ex="score: gain 5 points if at least 1 level garden",
)

SHARES: Final = Category("goal/score: have {}")
SHARES.add(
    Says(slots="part part", what=n.SETS),
    "{share} and {share and}",
    "{share} {share and}",
    "{share} and at least {share and}",
    ex="2 fruit and 2 herbs",
)

_TIES = "(or tie|or is tied|or tied|or tie for most|ties count|of any gardener|of all gardener|at table|)"
FEAT.add(
    Says(slots="part", what=n.HAS_MOST),
    "the most {count}",
    f"most {{count}} {_TIES}",
    ex="the most herbs",
    plural=True,
    note="At least one, and a tie counts.",
)
FEAT.add(
    Says(slots="part", what=n.HAS_FEWEST),
    "the fewest {count}",
    f"(fewest|least) {{count}} {_TIES}",
    ex="the fewest herbs",
    plural=True,
)
FEAT.add(
    Says(slots="part", what=n.HAS_SECOND_MOST),
    "the second most {count}",
    ex="the second most herbs",
    plural=True,
)
FEAT.add(
    Says(slots="crop", what=n.HAS_MOST, grounds=q.PLOTS),
    "the largest {crop any} plot",
    "(single|) largest {crop any} plot (of any gardener|at table|in season|)",
    ex="the largest herb plot",
)
for _what, _word in ((n.HAS_MORE, "more"), (n.HAS_FEWER, "fewer")):
    FEAT.add(
        Says(slots="part to", what=_what),
        f"{_word} {{count}} than {{who}}",
        ex=f"{_word} herbs than the left neighbour",
        plural=True,
    )
    FEAT.add(
        Says(slots="part", what=_what, to=q.EACH | q.OTHER),
        f"{_word} {{count}} than anyone else",
        f"{_word} {{count}} than any (other gardener|rival|other)",
        ex=f"{_word} herbs than anyone else",
        plural=True,
    )
    FEAT.add(
        Says(slots="part part", what=_what),
        f"{_word} {{counted}} than {{counted}}",
        ex=f"{_word} herbs than flowers",
        plural=True,
    )
FEAT.add(
    Says(slots="- part", what=n.HAS_EXACTLY),
    "exactly {number} {count}",
    "only {number} {count}",
    ex="exactly 3 plots",
)
FEAT.add(
    Says(slots="part", what=n.HAS_PARITY, number=1),
    "an odd number of {count}",
    ex="an odd number of plants",
    plural=True,
)
FEAT.add(
    Says(slots="part", what=n.HAS_PARITY, number=0),
    "an even number of {count}",
    ex="an even number of plants",
    plural=True,
)
FEAT.add(
    Says(what=n.IN_EVERY_PLOT),
    "all four plots",
    f"all (four|4) (plot|{_KIND}) {_HERE} (afflicted or not|)",
    f"a plot (of|in|for) each {_KIND}",
)
FEAT.add(Says(what=n.HAS_TOKEN), "the end of season token", "(season|) token", text="the End of Season Token")
FEAT.add(
    Says(slots="part part", what=n.HAS_AS_MANY),
    "equal numbers of {counted} and {counted}",
    "(a equal|equal|same) number of {counted} (and|as) {counted}",
    ex="equal numbers of fruit and herbs",
    plural=True,
)
FEAT.add(
    Says(slots="part part", what=n.SETS), "both {test} and {test}", ex="both at least 4 fruit and no flowers"
)
FEAT.add(Says(), "{shares}", "(at least|both) {shares}", ex="2 fruit and 2 herbs")
