"""The words for steps that move or swap cards, Plots and hands."""

from functools import partial
from typing import Any, Final

from potager.games.vicious.cards import query as q
from potager.games.vicious.rules import card_verbs as cv
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules import spot_verbs as sv
from potager.games.vicious.sheet.phrasing import Category, Says, add_verb, filler

VERBS: Final = Category("play: {}")
_verb: Final = partial(add_verb, VERBS)


def _move(
    pattern: str,
    *also: str,
    ex: str,
    unless_said: dict[str, int],
    note: str = "",
    others: str = "each rival",
    **fields: Any,
) -> None:
    is_cost = fields.pop("is_cost", False)
    _verb(
        Says(cv.Move, "whose", unless_said, **fields),
        pattern,
        *also,
        ex=ex,
        note=note,
        others=others,
        is_cost=is_cost,
    )


_OWN, _ANY = {"whose": q.THEIR}, {"whose": q.ANYONE}
_move(
    "compost {cards}",
    "(sacrifice|uproot|lose) {cards}",
    ex="compost 2 plants",
    unless_said=_OWN,
    into=q.DISCARDS,
    is_cost=True,
    note="From your own garden, unless it says otherwise.",
)
_move(
    "discard {cards}",
    ex="discard 2 cards",
    unless_said=_OWN | {"zone": q.HAND},
    into=q.DISCARDS,
    is_cost=True,
    note="From the hand.",
)
_move(
    "destroy {cards}",
    "(kill|burn) {cards}",
    "{cards} (is (destroyed|composted|removed|retired|discarded)|die|wither|go to compost)",
    ex="destroy 2 plants",
    unless_said=_ANY,
    into=q.DISCARDS,
    is_cost=True,
    note="In any garden, unless it says otherwise.",
)
_move(
    "remove {cards}",
    "(get rid of|cure|clear) {cards}",
    ex="remove 1 pestilence from your garden",
    unless_said=_ANY,
    into=q.DISCARDS,
    is_cost=True,
)
_move("retire {cards}", ex="retire 1 helper", unless_said=_ANY, into=q.DISCARDS, is_cost=True)
_move(
    "harvest {cards}",
    "(pay|spend) {cards}",
    ex="once harvest 2 herbs: draw 3 cards",
    unless_said=_OWN | {"zone": q.GARDEN},
    others="",
    what=cv.HARVEST,
    into=q.DISCARDS,
    is_cost=True,
    note="As for a cost, so not from an Afflicted Plot.",
)
_verb(
    Says(cv.Move, "who whose", _OWN | {"zone": q.GARDEN}, what=cv.HARVEST, into=q.DISCARDS),
    "{who} harvests {cards}",
    "{who} (pay|spend) {cards}",
    ex="each rival harvests 1 plant",
    is_cost=True,
)
for _word, _also, _unsaid in (
    ("steal", "(steal|swipe|snatch)", {"whose": q.RIVAL}),
    ("take", "(take|get|gain|retrieve|recover|draw|pick|choose)", {}),
):
    _move(
        f"{_word} {{cards}}",
        f"{_also} {{cards}}",
        ex=f"{_word} 1 plant from a rival",
        unless_said=_unsaid,
        others="each gardener",
        note="What was in a garden goes to your garden, and the rest to your hand.",
    )
    _move(
        f"{_word} {{cards}} {{into}}",
        f"{_also} {{cards}} {{into}}",
        ex=f"{_word} 1 plant from a rival into hand",
        unless_said=_unsaid,
        others="each gardener",
    )
_move(
    "leave the rest {into}",
    "(rest|other) (go|) {into}",
    ex="play: look at the top 3 cards of the plant deck; keep 1; leave the rest on the bottom of its deck",
    unless_said={},
    others="",
    zone=q.SEEN,
    quantity=q.ALL,
)
_move(
    "give {cards} {into}",
    "(hand|donate) {cards} {into}",
    ex="give 1 card to the left",
    unless_said=_OWN,
    is_cost=True,
)
_verb(
    Says(cv.Move, "to whose", _OWN),
    "give {whom} {cards}",
    ex="give a rival 1 plant",
    others="the left neighbour",
    is_cost=True,
)
_move("pass {cards} {into}", ex="pass 1 card to the left", unless_said=_OWN | {"zone": q.HAND})
_move(
    "plant {cards}",
    ex="plant 1 plant from the compost",
    unless_said=_OWN | {"zone": q.HAND, "to": q.THEIR},
    what=cv.PLANT,
    into=q.GARDEN,
)
_move(
    "plant {cards} {into}",
    ex="plant 1 plant into a rival's garden",
    unless_said=_OWN | {"zone": q.HAND},
    what=cv.PLANT,
    others="",
)
_move(
    "move {cards} {into}",
    "(transplant|send) {cards} {into}",
    ex="move 1 plant to another garden",
    unless_said=_ANY,
    others="",
)
_move("move {cards}", ex="move 1 bird bath", unless_said=_ANY, others="", to=q.ANYONE, into=q.GARDEN)
_move(
    "move or retire {cards}",
    "move {cards} (somewhere new|somewhere else|elsewhere|to a other plot|) or retire it",
    ex="move or retire 1 marker",
    unless_said=_ANY,
    others="",
    what=cv.MOVE_OR_RETIRE,
    to=q.ANYONE,
    into=q.GARDEN,
)
_move(
    "put {cards} {into}",
    "(place|add|return|shuffle) {cards} {into}",
    ex="put 1 plant into your hand",
    unless_said=_OWN,
    is_cost=True,
)
_move(
    "keep {cards}",
    "keep {cards} in your hand",
    ex="play: look at the top 3 cards of the plant deck; keep 1 of them",
    unless_said={"zone": q.SEEN},
    others="",
    into=q.HAND,
)
_SEARCH = "(search|look through) {deck} for {cards}"
_SHOW = "(and reveal it|reveal it|)"
_verb(
    Says(cv.Move, "- whose", {"to": q.THEIR}, what=cv.SEARCH),
    "search {deck} for {cards}",
    f"{_SEARCH} {_SHOW} (and (take|keep) (it|them)|)",
    ex="search the plant deck for 1 herb",
    note="It is shown, and the deck is shuffled.",
)
_verb(
    Says(cv.Move, "- whose", {"to": q.THEIR}, what=cv.SEARCH),
    "search {deck} for {cards} {into}",
    f"{_SEARCH} {_SHOW} {{into}}",
    ex="search the plant deck for 1 herb into your garden",
    text="search {0} for {1} to go {2}",
)
_verb(
    Says(cv.Move, "whose whose", {"to": q.THEIR}),
    "go through {place} for {cards}",
    "(search|look through) {place} for {cards} "
    "(and (take|keep) (it|them)|and (put|add) (it|them) (in|into|to) your hand|)",
    ex="go through the compost for 1 herb",
)
_verb(
    Says(cv.Move, whose=q.FRIEND, to=q.FRIEND, sorts=q.VICTORY_CARDS),
    "pass a victory card within your team",
    "pass one within your team",
    ex="pass a victory card within your team",
)
_verb(
    Says(cv.Move, "whose", _OWN, quantity=q.ALL, into=q.DISCARDS, is_whole_plot=True),
    "clear {spots}",
    "(compost|destroy|lose|discard|sacrifice|uproot) {spots}",
    ex="clear your smallest plot",
    others="each rival",
    note="All its Plants are composted.",
    is_cost=True,
)
_verb(
    Says(cv.Move, "whose to", _OWN, quantity=q.ALL, is_whole_plot=True),
    "hand over {spots} to {whom}",
    "give {spots} to {whom}",
    ex="hand over your smallest plot to a rival",
    is_cost=True,
)
_verb(
    Says(sv.TakePlot, "whose", {"whose": q.RIVAL}),
    "steal {spots}",
    "take {spots}",
    ex="steal a rival's smallest plot",
)

_SWAP = "(swap|trade|exchange|switch)"
_BETWEEN = filler("between", "(between (any|) (two|2|) (garden|gardener)|)")
_verb(
    Says(sv.Swap, "part part"),
    "swap {cards} for {cards}",
    f"{_SWAP} {{cards}} (for|with) {{cards}}",
    ex="swap 1 of your plants for 1 plant in a rival's garden",
    note="Plants of different categories, or Victory Cards.",
)
_verb(
    Says(sv.Swap, "part part"),
    "swap {spots} with {spots}",
    f"{_SWAP} {{spots}} (for|with) {{spots}} (of same (category|type)|)",
    ex="swap one of your plots with a rival's plot",
    note="Plots of one category, or Victory Cards.",
)
_verb(
    Says(sv.Swap, "part to"),
    "swap {cards} with {who}",
    f"{_SWAP} {{cards}} with {{who}}",
    f"{_SWAP} {{cards}} (for|with) one of {{who}}",
    ex="swap 1 plant with a rival",
)
_verb(
    Says(sv.Swap, "part to"),
    "swap {spots} with that of {who}",
    f"{_SWAP} {{spots}} (with|for) {{who}}",
    ex="swap your herb plot with that of a rival",
)
_verb(
    Says(sv.Swap, "part", to=q.ANYONE),
    "swap two {ground} between gardens",
    f"{_SWAP} (any|) (two|2) {{ground}} (of (one|same) (category|type)|) {_BETWEEN}",
    ex="swap two plots between gardens",
    plural=True,
)
_verb(
    Says(gv.PassHands, "to", what=gv.BOTH_WAYS),
    "swap hands with {who}",
    f"{_SWAP} (your|) hand with {{who}} (hand|)",
    ex="swap hands with a rival",
)
for _side, _word in ((q.LEFT, "left"), (q.RIGHT, "right")):
    _verb(
        Says(gv.PassHands, who=q.EACH | q.ANYONE, to=_side, is_joint=True),
        f"all hands pass to the {_word}",
        f"(each gardener|all gardener|everyone|gardener) pass their (whole|entire|) hand "
        f"(to|to their|to gardener on their|to gardener to their|) {_word}",
        ex=f"all hands pass to the {_word}",
    )
_verb(
    Says(gv.ShowHand, "whose"),
    "look at {whose} hand",
    "(peek at|see) {whose} hand",
    ex="look at a rival's hand",
)
_verb(
    Says(gv.ShowHand, what=gv.TO_ALL, whose=q.THEIR),
    "reveal your hand",
    "(reveal|show) (your|their) hand",
    ex="reveal your hand",
)
_verb(
    Says(gv.ShowHand, "who", what=gv.TO_ALL, whose=q.THEIR),
    "{who} reveals their hand",
    "{who} show their hand",
    ex="each rival reveals their hand",
)
