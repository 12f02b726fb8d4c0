"""The words for steps that draw, look, mark, choose, or change the turn."""

from functools import partial
from typing import Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.rules import card_verbs as cv
from potager.games.vicious.rules import deck_verbs as dv
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules import spot_verbs as sv
from potager.games.vicious.sheet.phrasing import Category, Says, add_verb

VERBS: Final = Category("play: {}")
_verb: Final = partial(add_verb, VERBS)

DRAWN: Final = Category("play: draw 1 {}")
DRAWN.add(
    Says(zone=q.PLANT_DECK),
    "[plant|plants]",
    "plant card",
    "(card|plant|plant card|) from (top of|) plant deck",
)
DRAWN.add(
    Says(zone=q.SPECIALIST_DECK),
    "[specialist|specialists]",
    "specialist card",
    "(card|specialist|) from (top of|) specialist deck",
)
DRAWN.add(
    Says(zone=q.EITHER_DECK),
    "[card|cards]",
    "(card|) from (either|any|a|) deck",
    note="From either deck, one at a time.",
    is_default=True,
)

TOP: Final = Category("play: look at {} of the plant deck")
TOP.add(Says(), "the top card", "top (plant|specialist)")
TOP.add(
    Says(),
    "the top {number} [card|cards]",
    "top {number} (plant|specialist|plant card|)",
    ex="the top 3 cards",
    takes_x=True,
)

_TOP = "{top} (of|from|in) {deck}"
_verb(Says(dv.Draw), "draw a {drawn}", ex="draw a card", others="each rival", plural=False)
_verb(
    Says(dv.Draw),
    "draw {number} {drawn}",
    "draw {number} (more|new|) {drawn}",
    "draw {number} (more|)",
    "draw a other {drawn}",
    ex="draw 2 plants",
    others="each rival",
)
_verb(Says(dv.Draw, quantity=q.UP_TO), "draw up to {number} {drawn}", ex="draw up to 2 cards")
_verb(
    Says(dv.Draw, quantity=q.ALL_BUT),
    "draw {drawn} to a hand of {number}",
    "draw {drawn} until (you|they) (have|hold) {number} (card|) (in hand|in your hand|in their hand|)",
    "draw (back up to|until you have|until they have) {number} (card|) (in hand|)",
    "(refill|fill) (your|their) hand to {number} (card|)",
    ex="draw cards to a hand of 6",
    plural=True,
    others="each rival",
)
_verb(
    Says(dv.Draw, into=q.DISCARDS),
    "discard {top} of {deck}",
    f"(discard|compost|retire|mill) {_TOP}",
    ex="discard the top 3 cards of the plant deck",
)
_verb(
    Says(cv.Move, what=cv.PLANT_FROM_DECK, zone=q.PLANT_DECK, into=q.GARDEN, to=q.THEIR),
    "plant {top} of the plant deck",
    "plant {top} (of|from) (plant|) deck ((in|into) (your|their) garden|)",
    ex="plant the top 2 cards of the plant deck",
    note="One that can't be planted goes to the hand.",
    others="each rival",
)
_verb(
    Says(dv.Look),
    "look at {top} of {deck}",
    f"(look|peek) at {_TOP}",
    ex="look at the top 3 cards of the plant deck",
)
_verb(
    Says(dv.Look, what=dv.REVEAL),
    "reveal {top} of {deck}",
    f"(reveal|flip|turn over) {_TOP}",
    ex="reveal the top 3 cards of the plant deck",
)
_verb(
    Says(dv.Look, what=dv.UNTIL_FOUND),
    "reveal cards from {deck} until you find a {sort or}",
    "(reveal|flip|turn over) (card|plant|specialist|) from (top of|) {deck} until "
    "(you (find|reveal|get|hit|see) a {sort or}|a {sort or} (is revealed|appear))",
    ex="play: reveal cards from the plant deck until you find a flower; plant it; compost the rest",
    note="“It” is the one that was found.",
)
_verb(
    Says(dv.Order),
    "put them back in any order",
    "(put|return|place) them (back|) (on top|) in any order",
    "(rearrange|reorder) them (as you like|in any order|)",
    ex="play: look at the top 3 cards of the plant deck; put them back in any order",
)
_verb(
    Says(dv.Order),
    "put the rest back in any order",
    "(put|return|place) (rest|other) (back|) (on top|) in any order",
    "(rearrange|reorder) rest",
    ex="play: look at the top 4 cards of the plant deck; keep 1; put the rest back in any order",
)
_verb(Says(dv.Shuffle), "shuffle {deck}", "shuffle", ex="shuffle the plant deck")
_verb(
    Says(dv.WinFree, zone=q.VICTORY_PILE),
    "win a victory card for free",
    "(take|gain|claim|buy|win) (a|one|top|a face up) victory card "
    "(from either pile|from a pile|on offer|) (for free|without paying (its cost|for it|))",
    "(take|gain|claim) top card of (a|either) victory (card|) pile",
    ex="win a victory card for free",
)

MARKER: Final = Category("play: put {} on a plot")
MARKER.add(
    Says(what=c.POLLINATOR),
    "a pollinator",
    "(1|one|) pollinator (marker|token|)",
    note="It comes from the Retired Pile, or else the Specialist deck.",
)
MARKER.add(Says(what=c.PESTILENCE), "a pestilence", "(1|one|) pestilence (marker|token|)")
_verb(
    Says(sv.Mark, "- whose"),
    "put {marker} on {spots}",
    "(put|place|add|play) {marker} (on|to|onto|in) {spots}",
    ex="put a pollinator on one of your plots",
)
_verb(
    Says(sv.Mark, "who - whose"),
    "{who} puts {marker} on {spots}",
    "{who} (place|add) {marker} (on|to) {spots}",
    ex="each rival puts a pestilence on their largest plot",
)
_verb(
    Says(sv.Mark, "whose", what=c.POLLINATOR),
    "pollinate {spots}",
    "{spots} (become|get) pollinated",
    ex="pollinate one of your plots",
)
_verb(
    Says(sv.Mark, "whose", what=c.PESTILENCE),
    "afflict {spots}",
    "{spots} (become|get) afflicted",
    ex="afflict a rival's plot",
)

_THIS = "(this|this card|this helper|him|her)"
_verb(
    Says(sv.PlaceThis, "whose"),
    "put this on {spots}",
    f"(put|place|attach|play) {_THIS} (on|to|onto|next to|beside|in) {{spots}}",
    "(attach|place|play) (on|to|next to) {spots}",
    ex="helper/enter: put this on one of your plots | static: this plot is protected",
    note="It is retired with that Plot. In another garden it works for that gardener.",
)
_verb(
    Says(sv.PlaceThis, "to"),
    "give this to {whom}",
    f"(give|pass|hand) {_THIS} to {{whom}}",
    f"(put|place|play|move) {_THIS} (in|into|to) {{whom}} garden",
    ex="enter: give this to a rival",
)
_verb(
    Says(sv.GiveUpThis),
    "give up this",
    f"(retire|discard|sacrifice|compost|remove|destroy|lose) {_THIS}",
    ex="helper/once give up this: draw 3 cards",
    note="A helper is retired, and a Victory Card goes beneath a pile.",
    is_cost=True,
    text="give this up",
)
_ON_THIS = "(counter|token) ((on|to|from) (this|this card|it)|here|)"
_verb(
    Says(sv.AddCounters),
    "put {number} [counter|counters] on this",
    f"(put|place|add) {{number}} {_ON_THIS}",
    ex="start of your turn: put 1 counter on this",
)
_verb(
    Says(sv.AddCounters, sign=-1),
    "remove {number} [counter|counters] from this",
    f"(remove|spend) {{number}} {_ON_THIS}",
    ex="enter: put 3 counters on this | once remove 1 counter from this: draw 1 card",
    is_cost=True,
)

_verb(
    Says(gv.Choose, "whose"),
    "choose {spots}",
    "(pick|select) {spots}",
    ex="play: choose a plot; put a pestilence on that plot",
)
_verb(
    Says(gv.Choose, "whose"),
    "choose {who}",
    "(pick|select|name) {who}",
    ex="play: choose a rival; that gardener discards 1 card",
)
_verb(
    Says(gv.ChooseCategory),
    "choose a category",
    "(choose|name|pick) (a|one) (plant|) (category|type)",
    ex="play: choose a category; take all plants of that category from the compost",
)
_verb(
    Says(gv.Skip),
    "skip your next turn",
    "(skip|miss|lose) (your|their|a) (next|) turn",
    ex="play: draw 5 cards; skip your next turn",
)
_verb(
    Says(gv.Skip, "who"),
    "{who} skips their next turn",
    "{who} (skip|miss|lose) (their|a) (next|) turn",
    ex="a rival skips their next turn",
)
_verb(
    Says(gv.ExtraTurn),
    "take an extra turn",
    "(take|get) (a more|a other) turn (after this one|after this|)",
    ex="take an extra turn",
    note="Never two in a row.",
)
_verb(
    Says(gv.EndSeason),
    "end the season",
    "trigger end of season",
    "(last|final) round (begin|start)",
    "season end after this round",
    ex="end the season",
    note="Everyone else has one more turn, and nobody gets the token.",
)
