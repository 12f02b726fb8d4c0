"""The words for steps that give points."""

from functools import partial
from typing import Final

from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.sheet.phrasing import Category, Says, add_verb, filler
from potager.games.vicious.sheet.trigger_words import AT_THE_END

VERBS: Final = Category("play: {}")
_verb: Final = partial(add_verb, VERBS)

_POINTS = "(more|) (point|) (more|)"
_verb(
    Says(gv.Points),
    "gain {number} [point|points]",
    f"(score|gain|get|earn|+|) (a more|) (+|) {{number}} {_POINTS}",
    ex="gain 3 points",
    others="each gardener",
)
_verb(
    Says(gv.Points, sign=-1),
    "lose {number} [point|points]",
    "(lose|subtract|deduct) {number} point",
    "(score|get|) (-|minus) {number} (point|)",
    ex="lose 2 points",
    others="each rival",
    is_cost=True,
)
_verb(
    Says(gv.Points, "- whose", what=gv.STOLEN),
    "steal {number} [point|points] from {who}",
    "take {number} point from {who}",
    ex="steal 2 points from a rival",
)

SIGNED: Final = Category("plant/score: worth {}")
SIGNED.add(Says(), "{number} [point|points]", "{number} (point|) (each|apiece|)", ex="2 points per herb")
SIGNED.add(
    Says(sign=-1),
    "minus {number} [point|points]",
    "(-|negative) {number} (point|) (each|apiece|)",
    text="−{0} [point|points]",
    ex="minus 1 point until its plot has 4 cards",
)
SIGNED.add(
    Says(sign=0),
    "nothing",
    "(0|zero|no) (point|)",
    ex="plant/score: worth nothing if no herbs; otherwise, worth 3 points",
)
_WORTH = filler("is_worth", "((this|this card|it|this plant|each|each one|they|) (is|) worth)")
_SCORES = filler(
    "scores", "(this|this card|it|this plant|each|each one|they) (is worth|worth|score)", "(is|) worth"
)
_MORE = ("(+|a more) {number} (more|) (point|)", "{number} (more|more point|point more)")
_LESS = "{number} (less|fewer|point less|point fewer|less point|fewer point)"
_verb(
    Says(gv.Points, what=gv.INSTEAD, is_final=True),
    "worth {signed}",
    f"{_SCORES} {{signed}} ({AT_THE_END}|)",
    f"{AT_THE_END} {_WORTH} {{signed}}",
    ex="plant/score: worth 2 points per herb",
    note="In place of a Plant's `points`. On a Victory Card or a helper, it means “more”.",
    text="this is worth {0}",
)
_verb(
    Says(gv.Points, is_final=True),
    "worth {number} more [point|points]",
    *[f"{_SCORES} {more} (each|apiece|) ({AT_THE_END}|)" for more in _MORE],
    *[f"{AT_THE_END} ({_WORTH}|score|gain|you score|you get|you gain) {more}" for more in _MORE],
    f"{AT_THE_END} (score|gain|you score|you get|you gain) {{number}} (point|)",
    ex="score: worth 2 more points per herb",
    note="On top of its `points`.",
    text="this is worth {0} more [point|points]",
)
_verb(
    Says(gv.Points, is_final=True, sign=-1),
    "forfeit {number} [point|points]",
    f"{AT_THE_END} (you|) (lose|score -|score minus) {{number}} (point|)",
    f"{_SCORES} {_LESS} ({AT_THE_END}|)",
    f"{AT_THE_END} {_WORTH} {_LESS}",
    ex="score: forfeit 2 points per marker",
)
_THEN = "(and|) then (worth|score|it is worth|each is worth|) (+|)"
_verb(
    Says(gv.Points, "part - part", what=gv.BY_SIZE, is_final=True),
    "worth {signed} until {grown} and then {signed}",
    f"({_WORTH}|score|) {{signed}} (until|unless) {{grown}} {_THEN} {{signed}}",
    ex="plant/score: worth minus 1 point until its plot has 4 cards and then 3 points",
    text="this is worth {0} until {1}, and then {2}",
)
_verb(
    Says(gv.Points, "part", what=gv.BY_SIZE, is_final=True),
    "worth {signed} until {grown}",
    f"({_WORTH}|score|) {{signed}} (until|unless) {{grown}}",
    ex="plant/score: worth minus 1 point until its plot has 4 cards",
    note="And then its `points`.",
    text="this is worth {0} until {1}",
)
GROWN: Final = Category("plant/score: worth minus 2 points until {}")
GROWN.add(
    Says(slots="least"),
    "its plot has {number} [card|cards]",
    "(this|its|your|their|) ({known_tag}|) plot (have|reach|hold|contain) (at least|size|) {number} "
    "(or more|) (card|plant|{known_tag}|)",
    "(you have|there is) (at least|) {number} (or more|) (card|plant|{known_tag}|of them|) "
    "(in (this|its|your|) plot|)",
    ex="its plot has 3 cards",
)
_verb(
    Says(gv.Points, "test", what=gv.PRINTED, is_final=True),
    "have {test}",
    f"(have|end with|finish with|grow|collect|own|hold|(end|finish) season with) {{test}} ({AT_THE_END}|)",
    ex="goal/score: have at least 5 herbs",
    note="It scores the card's `points`.",
)
_SCORE = "(is worth|score|count)"
_verb(
    Says(gv.Points, "part", what=gv.MULTIPLIED, is_final=True, number=2),
    "{guarded} score double",
    f"{{guarded}} {_SCORE} (double|twice) (point|) (unless afflicted|)",
    "double (point|value|score) (of|for|from) {guarded}",
    text="make {0} worth double",
    ex="score: your herbs score double",
)
_verb(
    Says(gv.Points, "part", what=gv.MULTIPLIED, is_final=True),
    "{guarded} score {number} [point|points] each",
    f"{{guarded}} {_SCORE} {{number}} (point|) (each|apiece|) (instead of (1|one)|)",
    text="make {0} worth {1} [point|points] a card",
    ex="score: your herbs score 3 points each",
    note="In place of 1.",
)
_verb(
    Says(gv.Points, "part", what=gv.RAISED, is_final=True),
    "{guarded} score {number} more each",
    f"{{guarded}} {_SCORE} (+ {{number}}|{{number}} more|a more {{number}}) (point|) (each|)",
    f"{{guarded}} {_SCORE} {{number}} point more (each|)",
    text="make {0} worth {1} more a card",
    ex="score: your herbs score 1 more each",
)
_verb(
    Says(gv.Points, "part", what=gv.MULTIPLIED, is_final=True, number=0),
    "{guarded} score nothing",
    f"{{guarded}} {_SCORE} (nothing|no point|0|0 point|zero) (though bonuses for them still count|)",
    "{guarded} don't score",
    text="make {0} worth nothing",
    ex="score: your herbs score nothing",
)
