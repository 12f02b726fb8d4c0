"""The words for gardeners: as a subject, as an object and as an owner."""

from typing import Final

from potager.games.vicious.cards import query as q
from potager.games.vicious.rules.counts import TESTED
from potager.games.vicious.sheet.phrasing import Category, Says, filler

WHO: Final = Category("play: {} discards 1 card")
WHOSE: Final = Category("play: compost 1 plant from {} garden")
WHOM: Final = Category("play: {} can't harvest next turn")
TEST: Final = Category("goal/score: have {}")

# With no word before them, these mean all only in the plural.
filler("rivals", "rival")
filler("gardeners", "gardener")

_ONE = "(a|any|one|target|a chosen|any one|a single)"
_CHOICE = "(of your choice|of their choice|you choose|)"
_EACH = "(each|all|all of)"


def _gardener(who: int, words: str, *also: str, pronoun: str = "", note: str = "") -> None:
    WHO.add(Says(gardener=who), words, *also, pronoun=pronoun, note=note)
    WHOSE.add(Says(gardener=who), f"{words}'s", *also)


def _chosen(side: int, words: str, *also: str, note: str = "") -> None:
    _gardener(q.CHOSEN | side, words, *also, pronoun="that gardener", note=note)


_chosen(
    q.RIVAL,
    "a rival",
    f"{_ONE} rival {_CHOICE}",
    "one of your rival",
    note="You choose. Teammates are no rivals.",
)
_chosen(
    q.OTHER, "another gardener", f"{_ONE} other gardener {_CHOICE}", "someone else", "a different gardener"
)
_chosen(q.ANYONE, "a gardener", f"{_ONE} gardener {_CHOICE}", "(anyone|someone)", note="It may be you.")
_chosen(q.TEAMMATE, "a teammate", "your (teammate|partner)")
_chosen(
    q.NEIGHBORS,
    "a neighbour",
    "(one of your|either|a adjacent) (neighbour|gardener)",
    "a neighbouring gardener",
)
_gardener(q.EACH | q.RIVAL, "each rival", f"{_EACH} (your|) rival", "(your|) {rivals plural} (each|)")
_gardener(
    q.EACH | q.OTHER,
    "each other gardener",
    f"{_EACH} other gardener (each|)",
    "other {gardeners plural} (each|)",
    "(everyone|everybody) else",
)
_gardener(
    q.EACH | q.ANYONE,
    "each gardener",
    f"{_EACH} gardener (each|)",
    "{gardeners plural} (each|)",
    "(everyone|everybody)",
)
_gardener(
    q.EACH | q.NEIGHBORS, "each neighbour", "(each of|both of|both|each|) your neighbour", "both neighbour"
)
for _side, _word in ((q.LEFT, "left"), (q.RIGHT, "right")):
    _gardener(
        _side,
        f"the {_word} neighbour",
        f"(gardener|rival|neighbour) (to|on) (your|their|) {_word}",
        f"(your|their) {_word} (hand|) neighbour",
        *(["next gardener"] if _side == q.LEFT else []),
        note="Of whoever acts. Play goes to the left.",
    )
WHO.add(
    Says(gardener=q.THAT),
    "that gardener",
    "(they|them|that rival|chosen gardener|chosen rival|who does)",
    ex="play: choose a rival; that gardener discards 1 card",
    note="The one last chosen, or whom the trigger names.",
)
WHO.add(
    Says(gardener=q.DRAWER),
    "whoever drew this",
    "(gardener|) (who|whoever) (drew|draw|revealed) (this|it) (card|event|)",
    "(active|current) gardener",
    ex="drawn: whoever drew this discards 1 card",
)
WHOSE.add(Says(gardener=q.YOU), "your", "you", is_default=True)
WHOSE.add(
    Says(gardener=q.THEIR),
    "their",
    "(they|them|that gardener|that rival|chosen gardener)",
    ex="play: each rival composts 1 plant from their garden",
    note="The subject's own, or else that gardener's.",
)
WHOSE.add(Says(gardener=q.OWNER), "its owner's", "their owner", ex="play: move 1 plant into its owner's hand")

_WITH = "(with|who have|that have)"
for _side, _word, _also in (
    (q.MOST, "most", "(most|highest)"),
    (q.FEWEST, "fewest", "(fewest|least|lowest)"),
):
    WHO.add(
        Says(slots="rank", gardener=q.EACH | _side),
        f"the gardener with the {_word} {{count}}",
        f"(each|) gardener {_WITH} {_also} {{count}}",
        f"whoever have {_also} {{count}}",
        ex=f"the gardener with the {_word} herbs",
        note="All who tie.",
        plural=True,
    )
    WHO.add(
        Says(slots="rank", gardener=q.EACH | _side, among_rivals=True),
        f"the rival with the {_word} {{count}}",
        f"each rival {_WITH} {_also} {{count}}",
        f"rival {_WITH} {_also} {{count}}",
        ex=f"the rival with the {_word} herbs",
        plural=True,
    )
WHO.add(
    Says(gardener=q.EACH | q.MOST),
    "the leader",
    "(leading gardener|gardener in lead|gardener in first place)",
)
WHO.add(Says(gardener=q.EACH | q.FEWEST), "the gardener in last place", "(losing|trailing) gardener")
for _side, _word in ((q.MORE, "more"), (q.FEWER, "fewer")):
    WHO.add(
        Says(slots="rank", gardener=q.EACH | _side),
        f"each gardener with {_word} {{count}} than you",
        f"(each|any|all|) (other|) (gardener|rival) {_WITH} {_word} {{count}} than you (do|)",
        ex=f"each gardener with {_word} herbs than you",
        plural=True,
    )
for _side, _word in ((q.ANYONE, "gardener"), (q.RIVAL, "rival")):
    WHO.add(
        Says(slots="test", gardener=q.EACH | _side),
        f"each {_word} with {{test}}",
        f"(each|any|all|) {_word} {_WITH} {{test}}",
        *([f"(anyone|everyone) {_WITH} {{test}}"] if _side == q.ANYONE else []),
        ex=f"each {_word} with at least 3 herbs",
    )
    WHO.add(
        Says(slots="test", gardener=q.EACH | _side, is_negated=True),
        f"each {_word} without {{test}}",
        f"(each|any|all|) {_word} (without|who don't have) {{test}}",
        *(["(anyone|everyone) without {test}"] if _side == q.ANYONE else []),
        ex=f"each {_word} without at least 1 pollinator",
    )
for _side, _word in ((q.MORE, "more"), (q.FEWER, "fewer")):
    WHO.add(
        Says(slots="rank", gardener=q.CHOSEN | _side, among_rivals=True),
        f"a rival with {_word} {{count}} than you",
        f"(a|one) (other|) (gardener|rival) {_WITH} {_word} {{count}} than you (do|)",
        ex=f"a rival with {_word} herbs than you",
        plural=True,
        pronoun="that gardener",
    )
WHO.add(
    Says(slots="test", gardener=q.CHOSEN | q.RIVAL),
    "a rival with {test}",
    f"(a|one) rival {_WITH} {{test}}",
    ex="a rival with at least 3 herbs",
    pronoun="that gardener",
)
for _up_to in (False, True):
    WHO.add(
        Says(slots="picks", gardener=q.CHOSEN | q.RIVAL, may_pick_fewer=_up_to),
        f"each of {'up to ' * _up_to}{{number}} rivals",
        f"(each of|) {'up to ' * _up_to}{{number}} (different|other|different other|) (rival|gardener) "
        f"(each|)",
        ex=f"each of {'up to ' * _up_to}2 rivals",
        note="You choose different ones.",
    )

WHOM.add(Says(gardener=q.YOU), "you", "yourself", is_default=True)
WHOM.add(Says(), "{who}", ex="a rival")

TEST.add(
    Says(what=TESTED, slots="part", at_least=1), "a {count}", ex="a plot with at least 6 plants", plural=False
)
TEST.add(
    Says(what=TESTED, slots="at_least part"),
    "at least {number} {count}",
    "{number} (or more|+|) {count}",
    "{number} {count} or more",
    ex="at least 5 herbs",
    note="A goal that scores its `points`.",
)
TEST.add(
    Says(what=TESTED, slots="at_least part", is_strict=True),
    "more than {number} {count}",
    ex="more than 4 herbs",
)
TEST.add(
    Says(what=TESTED, slots="at_most part"),
    "at most {number} {count}",
    "{number} or less {count}",
    "no more than {number} {count}",
    ex="at most 2 herbs",
)
TEST.add(
    Says(what=TESTED, slots="at_most part", is_strict=True),
    "fewer than {number} {count}",
    ex="fewer than 3 herbs",
)
TEST.add(Says(what=TESTED, slots="part", at_most=0), "no {count}", ex="no herbs", plural=True)
TEST.add(Says(what=TESTED, slots="part", at_least=1), "any {count}", "{count}", ex="any herbs", plural=True)
TEST.add(Says(what=TESTED, slots="part", at_least=1), "{feat}", ex="the most herbs")
