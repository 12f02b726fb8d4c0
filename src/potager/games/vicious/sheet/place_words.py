"""The words for Plots and Victory Cards as places, for decks, and for where cards go."""

from typing import Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.sheet.phrasing import Category, Says, filler

GROUND: Final = Category("play: put a pollinator on a {}")
GROUND.add(Says(grounds=q.PLOTS), "[plot|plots]", "(whole|entire) plot")
GROUND.add(
    Says(slots="crop", grounds=q.PLOTS),
    "{crop or} [plot|plots]",
    "plot of {crop or}",
    ex="fruit or herb plot",
)
GROUND.add(Says(grounds=q.WON), "victory [card|cards]")
GROUND.add(Says(grounds=q.PLOTS | q.WON), "[plot|plots] or victory [card|cards]", "plot and victory card")

CROP: Final = Category("play: put a pollinator on a {} plot")
for _category in range(c.WILD):
    CROP.add(Says(categories=1 << _category), c.PLANT_NAMES[_category])
CROP.add(
    Says(slots="plot_name", categories=q.FURTHER),
    "{known_tag noun}",
    plural=False,
    ex="score: gain 1 point per plant in your cactus plot",
    note="The sheet's own category.",
)

_PLANTS = "(plant|card) (in it|)"
SIZE: Final = Category("score: gain 2 points per plot {}")
SIZE.add(
    Says(slots="least"),
    "with at least {number} [plant|plants]",
    f"(with|of|that have|containing|holding) (at least|) {{number}} (or more|+|) {_PLANTS}",
    "(with|of|of size) {number} (or more|+)",
    ex="with at least 4 plants",
)
SIZE.add(
    Says(slots="over"),
    "with more than {number} [plant|plants]",
    f"(with|that have) more than {{number}} {_PLANTS}",
    ex="with more than 3 plants",
)
SIZE.add(
    Says(slots="most"),
    "with at most {number} [plant|plants]",
    f"(with|of|that have) {{number}} or less {_PLANTS}",
    ex="with at most 2 plants",
)
SIZE.add(
    Says(slots="under"),
    "with fewer than {number} [plant|plants]",
    f"(with|that have) less than {{number}} {_PLANTS}",
    ex="with fewer than 3 plants",
)
SIZE.add(
    Says(slots="exactly"),
    "with exactly {number} [plant|plants]",
    f"(with|of|that have) (exactly|only|just) {{number}} {_PLANTS}",
    ex="with exactly 3 plants",
)
SIZE.add(Says(states=q.ODD), "with an odd size", f"with a odd number of {_PLANTS}")
SIZE.add(Says(states=q.EVEN), "with an even size", f"with a even number of {_PLANTS}")
SIZE.add(
    Says(states=q.POLLINATED),
    "with a pollinator",
    "(with|that have) a pollinator (on it|)",
    "that is pollinated",
)
SIZE.add(
    Says(states=q.UNPOLLINATED),
    "without a pollinator",
    "with no pollinator",
    "that (is not|isn't) pollinated",
)
SIZE.add(
    Says(states=q.AFFLICTED),
    "with pestilence",
    "(with|that have) (a|) pestilence (on it|)",
    "that is afflicted",
)
SIZE.add(
    Says(slots="whose"),
    "in {whose} garden",
    "(from|of) {whose} garden",
    "(that|) {whose} (have|own|control)",
    ex="in your garden",
)
SIZE.add(Says(whose=q.ANYONE), "in any garden", "(in play|on table|in a garden|in each garden|in all garden)")
SIZE.add(
    Says(whose=q.CHOSEN | q.OTHER),
    "in another garden",
    "from a other garden",
    ex="play: put a pestilence on a plot in another garden",
)
SIZE.add(Says(slots="whose"), "from {who}", "of {who}", ex="play: steal a plot from a rival")
SIZE.add(Says(), "of your choice", "of their choice", ex="play: put a pollinator on a plot of your choice")

_SPOT = "{state any} {ground} {size any}"
SPOTS: Final = Category("play: put a pestilence on {}")
SPOTS.add(
    Says(pick=q.CHOSEN),
    f"a {_SPOT}",
    f"(any|one|1|target|a single|any one|same) {_SPOT}",
    ex="a plot",
    plural=False,
)
SPOTS.add(
    Says(pick=q.EACH),
    f"each {_SPOT}",
    f"all {_SPOT}",
    "{state any} {ground plural} {size any}",
    ex="each herb plot",
    plural=False,
    note="With no subject and no owner, in every garden.",
)
SPOTS.add(
    Says(slots="whose", pick=q.CHOSEN),
    f"one of {{whose}} {_SPOT}",
    f"(1|any|any one) of {{whose}} {_SPOT}",
    ex="one of a rival's plots",
    plural=True,
)
SPOTS.add(
    Says(slots="whose", pick=q.EACH),
    f"each of {{whose}} {_SPOT}",
    f"all (of|) {{whose}} {_SPOT}",
    ex="each of a rival's plots",
    plural=True,
)
SPOTS.add(
    Says(slots="whose", pick=q.EACH, is_bare=True),
    "{whose} {state any} {ground plural} {size any}",
    ex="a rival's plots",
    plural=True,
)
SPOTS.add(Says(slots="whose", pick=q.THE), f"{{whose}} {_SPOT}", ex="a rival's largest plot", plural=False)
SPOTS.add(
    Says(pick=q.THE, whose=q.OTHER), f"another garden's {_SPOT}", ex="another garden's plot", plural=False
)
SPOTS.add(
    Says(pick=q.THE),
    f"the {_SPOT}",
    ex="play: each rival composts 1 plant from the largest plot",
    plural=False,
)
for _up_to in (False, True):
    _words = "up to " * _up_to
    SPOTS.add(
        Says(slots="picks", pick=q.CHOSEN, may_pick_fewer=_up_to),
        f"each of {_words}{{number}} {_SPOT}",
        f"{_words}{{number}} (different|) {_SPOT}",
        ex=f"each of {_words}2 plots",
        note="You choose different ones.",
    )
SPOTS.add(
    Says(pick=q.IT),
    "that plot",
    "(it|that victory card|that card|chosen plot)",
    ex="play: choose a plot; put a pestilence on that plot",
)
SPOTS.add(
    Says(pick=q.HOST),
    "this plot",
    "(its plot|attached plot|plot it is on|plot this is on)",
    ex="helper/enter: put this on one of your plots | score: gain 1 point per plant in this plot",
    note="What a helper lies on, or a Plant's own Plot.",
)
SPOTS.add(Says(pick=q.ITSELF), "this card", "this (victory card|)", ex="enter: put a pollinator on this card")

DECK: Final = Category("play: shuffle {}")
DECK.add(Says(zone=q.PLANT_DECK), "the plant deck", "plant (pile|draw pile)")
DECK.add(Says(zone=q.SPECIALIST_DECK), "the specialist deck", "specialist (pile|draw pile)")
DECK.add(Says(zone=q.EITHER_DECK), "either deck", "(a|any|one|) deck (of your choice|)", is_default=True)
DECK.add(
    Says(zone=q.VICTORY_PILE),
    "a victory pile",
    "(either|any|one|) victory (card|) (pile|deck)",
    ex="play: look at the top 3 cards of a victory pile",
)

_INTO = "(in|into|to|onto|on|back to|back into|back in)"
_DECK = filler(
    "some_deck",
    (
        "((its|their|that|same|a|either|plant|specialist|) deck|(its|their|a|that|) (victory|victory "
        "card|) pile)"
    ),
)
INTO: Final = Category("play: take 1 plant from the compost {}")
INTO.add(
    Says(slots="to", into=q.HAND),
    "into {whose} hand",
    f"{_INTO} {{whose}} hand",
    "and (put|add|return|place) (it|them) (in|into|to) {whose} hand",
    ex="into your hand",
)
INTO.add(
    Says(slots="to", into=q.GARDEN),
    "into {whose} garden",
    f"(directly|straight|) {_INTO} {{whose}} garden",
    "and (put|add|plant|place) (it|them) (in|into|to) {whose} garden",
    "to yours",
    ex="into your garden",
)
INTO.add(Says(into=q.HAND), "into hand", f"{_INTO} hand", "and keep (it|them)")
INTO.add(Says(into=q.GARDEN), "into the garden", "and plant (it|them)")
INTO.add(
    Says(into=q.GARDEN, to=q.ANYONE),
    "to another garden",
    "(to|into|in) (any|any other|a other|a different|a) garden",
    "(between garden|somewhere (new|else)|elsewhere|anywhere|to a other)",
    ex="play: move 1 plant to another garden",
)
INTO.add(
    Says(slots="onto", into=q.GARDEN),
    "onto {spots}",
    "(to|on|into|in) {spots}",
    "and (put|place|move) (it|them) (on|onto|to|in) {spots}",
    ex="play: move 1 pestilence onto a rival's plot",
)
INTO.add(Says(slots="to"), "to {whom}", "and give (it|them) to {whom}", ex="play: give 1 card to a rival")
for _side, _word in ((q.LEFT, "left"), (q.RIGHT, "right")):
    INTO.add(
        Says(to=_side),
        f"to the {_word}",
        f"(to your|to their|) {_word}",
        ex=f"play: each gardener passes 1 card to the {_word}",
    )
INTO.add(
    Says(into=q.DISCARDS),
    "into the discards",
    f"{_INTO} (compost|retired pile|discard pile)",
    "and (compost|discard|retire) (it|them)",
    ex="play: put 1 card into the discards",
)
INTO.add(
    Says(into=q.TOP),
    "on top of its deck",
    f"(back|) (on|to) top (of {_DECK}|)",
    "back",
    ex="play: put 1 card on top of its deck",
)
INTO.add(
    Says(into=q.BOTTOM),
    "on the bottom of its deck",
    f"(back|) (on|to|at) bottom (of {_DECK}|)",
    f"(under|beneath) {_DECK}",
    ex="play: put 1 card on the bottom of its deck",
)
INTO.add(
    Says(into=q.SHUFFLED),
    "into its deck",
    f"(back|) (into|to|in) {_DECK}",
    ex="play: put 1 card into its deck",
    note="It is shuffled in.",
)
