"""The words for when an ability happens, and for how long a lasting step lasts."""

from typing import Final

from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import lasting
from potager.games.vicious.sheet.phrasing import Category, Says, filler
from potager.model.abilities import Trigger

TRIGGER: Final = Category("{}: draw 1 card")
WATCHED: Final = Category("when you harvest {}: draw 1 card")
DURATION: Final = Category("play: no rival can harvest {}")

AT_THE_END: Final = filler(
    "ending",
    (
        "((at|by|) (end of season|season end|final scoring)"
        "|when season end|when scoring|during (final|) scoring)"
    ),
)
_THIS = "(this|this card|this plant|it)"

TRIGGER.add(
    Says(t.ON_PLAY),
    "play",
    "(when|on) (played|play)",
    f"when you play {_THIS}",
    f"when {_THIS} is played",
    "play (while|when|as) you buy a victory card",
    text="",
    note="A Specialist's usual head, which may be left out.",
)
TRIGGER.add(
    Says(t.ON_ENTER),
    "enter",
    f"when you (buy|win|gain|get|take|claim|plant|hire|acquire|purchase) {_THIS}",
    f"when ({_THIS} is|) (bought|won|gained|planted|purchased|claimed|hired|acquired)",
    f"when {_THIS} enter (play|)",
    "on (purchase|buy)",
    text="when this enters your garden",
    note="A Victory Card is bought, a helper is played, or a Plant of the sheet's own category is planted.",
)
TRIGGER.add(
    Says(t.ON_DRAWN),
    "drawn",
    f"when ({_THIS} is|) (drawn|revealed)",
    "event",
    text="",
    note="An event's head, which may be left out. With no subject, each gardener does it in turn.",
)
TRIGGER.add(
    Says(t.STATIC),
    "static",
    "(ongoing|passive|always)",
    f"(while|as long as) {_THIS} is in (play|your garden)",
    f"(while|as long as) you (have|own) {_THIS}",
    ex="static: your resupply is 1 card larger",
    text="",
)
TRIGGER.add(
    Says(t.SCORE),
    "score",
    AT_THE_END,
    "(scoring|goal|secret goal|endgame)",
    ex="score: gain 2 points per herb",
    text="at the End of the Season",
    note="It adds to the card's `points`.",
)
TRIGGER.add(
    Says(t.SCORE, slots="test"),
    "score for having {test}",
    f"(have|end with|finish with|grow|collect|own|(end|finish) season with) {{test}} ({AT_THE_END}|)",
    ex="goal/score for having the most herbs: gain 5 points",
    text="for having {0} at the End of the Season",
)
TRIGGER.add(
    Says(t.AT_WILL),
    "at will",
    "(as often as you like|any time|at any time|any number of times)",
    "(during|on|in) your turn",
    ex="at will harvest 3 plants: draw 2 cards",
    text="in your turn",
    note=f"Up to {t.AT_WILL.times} times a turn.",
)
TRIGGER.add(Says(t.ONCE_A_GAME), "once a season", "once (per|each|in) season", text="once a season")
TRIGGER.add(Says(t.IN_LAST_TURN), "in your last turn", "(on|during|in) your (last|final) turn", note="Once.")
TRIGGER.add(
    Says(t.BY_RIVALS),
    "for others",
    "(in|on|during) their turn (a|any) other gardener",
    text="any other gardener, once in their turn",
    ex="for others harvest 3 plants: give this to you",
    note="The ability is theirs to use, and “that gardener” is its owner.",
)
for _trigger, _word, _also in ((t.TURN_START, "start", "(start|beginning)"), (t.TURN_END, "end", "end")):
    TRIGGER.add(
        Says(_trigger),
        f"{_word} of {{whose}} turn",
        f"at {_also} of (each of|) {{whose}} turn",
        f"(at|) {_also} of (each|) turn",
        f"when {{whose}} turn {'(start|begin)' if _word == 'start' else 'end'}",
        *(["(each turn|on each of your turn)"] if _word == "start" else ["(when|before) you resupply"]),
        ex=f"{_word} of your turn",
        text=f"at the {_word} of {{0}} turn",
        note="Before the resupply." * (_word == "end"),
    )


def _deed(trigger: Trigger, does: str, also: str, ex: str, *passive: str) -> None:
    TRIGGER.add(
        Says(trigger, slots="whose"),
        f"when you {does} {{watched}}",
        f"(when|after|if) you {also} {{watched}}",
        ex=f"when you {does} {ex}",
    )
    TRIGGER.add(
        Says(trigger, slots="who whose"),
        f"when {{who}} {does}s {{watched}}",
        f"(when|after) {{who}} {also} {{watched}}",
        ex=f"when a rival {does}s {ex}",
    )
    for words in passive:
        TRIGGER.add(
            Says(trigger, slots="whose", who=q.ANYONE),
            f"when {{cards}} is {words}",
            ex=f"when 1 of your plants is {words}",
        )


_deed(t.ON_PLANT, "plant", "plant", "1 herb", "planted")
_deed(t.ON_HARVEST, "harvest", "harvest", "1 herb", "harvested")
_deed(t.ON_WIN, "buy", "(buy|win|purchase|claim|gain)", "1 victory card")
_deed(t.ON_SPECIALIST, "play", "(play|use|hire)", "1 specialist")
_deed(t.ON_STEAL, "steal", "(steal|take)", "1 plant", "stolen")
_deed(t.ON_COMPOST, "compost", "compost", "1 plant", "composted")
_deed(t.ON_DISCARD, "discard", "discard", "1 card")
for _sort, _word, _marker in (
    (q.POLLINATORS, "pollinated", "pollinator"),
    (q.PESTILENCE, "afflicted", "pestilence"),
):
    TRIGGER.add(
        Says(t.ON_MARK, slots="whose", who=q.ANYONE, sorts=_sort),
        f"when {{spots}} is {_word}",
        f"when {{spots}} (become|get) {_word}",
        f"when (a|) {_marker} is (put|placed|played) on {{spots}}",
        ex=f"when one of your plots is {_word}",
    )
TRIGGER.add(
    Says(t.ON_TOKEN, who=q.ANYONE),
    "when the token is taken",
    "when end of season token is taken",
    "when (last|final) round (begin|start)",
)
TRIGGER.add(
    Says(t.ON_LOST),
    "when you lose this",
    f"(when|if) {_THIS} is (stolen|taken|swapped) (from you|)",
    "when you lose this card",
    f"(when|if) (a rival|a other gardener|someone|anyone|a gardener) (steal|take) {_THIS} (from you|)",
    "when stolen",
    note="From your garden to another gardener, who is “that gardener”.",
)
TRIGGER.add(
    Says(t.ON_COMPOSTED),
    "when this is composted",
    f"(when|if|after) ({_THIS} (is|get)|) (composted|destroyed) (from your garden|)",
    f"(when|if) {_THIS} (die|go to compost)",
    ex="plant/when this is composted: draw 1 card",
    note="From your garden, by anyone.",
)

WATCHED.add(
    Says(quantity=q.ALL),
    "{detail any}",
    "anything {detail any}",
    ex="from your herb plot",
    note="Once, however many cards there are.",
)
WATCHED.add(Says(), "a {noun}", ex="a herb", plural=False)
WATCHED.add(Says(), "{number} {noun}", "any {noun}", ex="1 herb", note="Once for each.")
WATCHED.add(
    Says(quantity=q.ALL),
    "at least {number} {noun}",
    "{number} or more {noun} (at a time|at once|in one go|)",
    ex="at least 3 plants",
)

DURATION.add(
    Says(which=lasting.FOR_THIS_TURN),
    "this turn",
    "until end of (this|your|) turn",
    "for rest of (this|your|) turn",
    ex="play: victory cards cost you 1 less this turn",
)
DURATION.add(
    Says(which=lasting.UNTIL_YOUR_NEXT_TURN),
    "until your next turn",
    "until (start|beginning) of your next turn",
)
DURATION.add(
    Says(which=lasting.ON_NEXT_TURN),
    "next turn",
    "(on|in|during|for) (their|your|its) next turn",
    note="Each one's own.",
)
DURATION.add(
    Says(which=lasting.FOR_ROUNDS),
    "for {number} [round|rounds]",
    "(for|during|) (this|next) round",
    "for next {number} round",
    "until end of (this|) round",
    "for rest of (this|) round",
    "for (a|one) full round",
    ex="for 1 round",
    note="Everyone has one turn under it.",
)
DURATION.add(
    Says(which=lasting.UNTIL_AN_EVENT),
    "until the next event",
    "until (next|a other|a new) event (is drawn|is revealed|)",
)
DURATION.add(
    Says(which=lasting.FOR_GOOD),
    "for good",
    "(permanently|for rest of season|until end of season)",
    ex="play: your resupply is 1 card larger for good",
)
