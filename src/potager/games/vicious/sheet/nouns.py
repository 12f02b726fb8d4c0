"""The words for cards, and for where they lie."""

from typing import Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.sheet.phrasing import Category, Says

_COUNTING = "score: gain 1 point per {}"

CATEGORY: Final = Category(_COUNTING)
CATEGORY.add(Says(sorts=1 << c.FRUIT), "fruit")
CATEGORY.add(Says(sorts=1 << c.PRODUCE), "produce")
CATEGORY.add(Says(sorts=1 << c.FLOWER), "[flower|flowers]")
CATEGORY.add(Says(sorts=1 << c.HERB), "[herb|herbs]", note="A Wild Bloom in that Plot is one too.")

SORT: Final = Category(_COUNTING)
SORT.add(Says(), "{category}", "{category} (card|plant|plant card)", ex="herb")
SORT.add(Says(sorts=q.PLANTS), "[plant|plants]", "plant card", "plant (card|) of any (category|type)")
SORT.add(Says(sorts=q.WILDS), "wild [bloom|blooms]", "wild (card|bloom card|plant|)")
SORT.add(
    Says(sorts=q.SPECIALISTS),
    "[specialist|specialists]",
    "specialist card",
    ex="specialist in your hand",
    note="Any card with that back, helpers included.",
)
SORT.add(Says(sorts=q.HELPERS), "[helper|helpers]", "helper card")
SORT.add(Says(sorts=q.VICTORY_CARDS), "victory [card|cards]", "victory")
SORT.add(
    Says(sorts=q.VICIOUS_CARDS),
    "vicious victory [card|cards]",
    "vicious (card|victory)",
    text="Vicious Victory [Card|Cards]",
)
SORT.add(Says(sorts=q.POLLINATORS), "[pollinator|pollinators]", "pollinator (card|marker|token)")
SORT.add(Says(sorts=q.PESTILENCE), "pestilence", "pestilence (card|marker|token)")
SORT.add(Says(sorts=q.POLLINATORS | q.PESTILENCE), "[marker|markers]", "pollinator and pestilence")
SORT.add(Says(sorts=q.BIRD_BATHS), "bird [bath|baths]", "birdbath")
SORT.add(Says(), "[card|cards]", ex="card in your hand", note="In a Plot, that is a Plant or a Wild Bloom.")
SORT.add(
    Says(),
    "{known_tag noun}",
    "{known_tag} (plant|card)",
    ex="bee",
    note="By a tag, or by the name of the sheet's own Plant category.",
)
SORT.add(Says(), "[card|cards] named {name}", "(copy of|card called|) {name}", ex='card named "Manure"')
SORT.add(
    Says(slots="but", sorts=q.PLANTS),
    "[plant|plants] other than {category}",
    "non {category} (plant|)",
    "plant that (is not|isn't) (a|) {category}",
    ex="plant other than herb",
)

STATE: Final = Category("score: gain 1 point per {} plot")
STATE.add(Says(states=q.POLLINATED), "pollinated", "protected")
STATE.add(Says(states=q.UNPOLLINATED), "unpollinated", "(non pollinated|unprotected|unguarded)")
STATE.add(Says(states=q.AFFLICTED), "afflicted")
STATE.add(Says(states=q.UNAFFLICTED), "unafflicted", "(non afflicted|healthy)")
for _state, _word in ((q.LARGEST, "largest"), (q.SMALLEST, "smallest")):
    STATE.add(
        Says(states=_state),
        _word,
        ex=f"score: gain 1 point per plant in your {_word} plot",
        note="Of equals, the leftmost.",
    )
STATE.add(
    Says(is_other=True),
    "other",
    ex="score: gain 1 point per other victory card",
    note="Not this card, nor a Plot that the ability has chosen already.",
)

ADJECTIVE: Final = Category("play: discard 1 {} card")
ADJECTIVE.add(Says(), "{state}", ex="play: steal 1 unafflicted victory card")
ADJECTIVE.add(Says(at_random=True), "random")

IN: Final = Category("score: gain 1 point per pollinator {} your plots")
IN.add(Says(), "in", "(inside|within|left in|remaining in|still in|planted in|across)")
IN.add(Says(), "on")
IN.add(Says(), "from", "(out of|off|off of)", ex="play: compost 1 plant from your garden")

PLACE: Final = Category("play: take 1 plant from {}")
PLACE.add(Says(zone=q.GARDEN), "{whose} garden", ex="a rival's garden")
PLACE.add(Says(zone=q.GARDEN, whose=q.ANYONE), "any garden", "(a garden|play|table|all garden combined)")
PLACE.add(Says(zone=q.GARDEN, whose=q.CHOSEN | q.OTHER), "another garden", "(any|one) other garden")
PLACE.add(
    Says(zone=q.GARDEN, whose=q.EACH | q.ANYONE),
    "each garden",
    "all garden",
    ex="play: compost 1 plant from each garden",
)
PLACE.add(Says(zone=q.GARDEN, whose=q.EACH | q.OTHER), "each other garden", "(all|) other garden")
PLACE.add(
    Says(zone=q.GARDEN, whose=q.THAT), "that garden", ex="play: choose a rival; take 1 plant from that garden"
)
PLACE.add(
    Says(zone=q.HAND),
    "{whose} hand",
    ex="a rival's hand",
    note="You choose a back. To take a narrower sort, such as a Herb, you look at the hand.",
)
PLACE.add(Says(zone=q.HAND), "hand", ex="play: discard 1 card from hand")
PLACE.add(Says(whose=q.YOU), "you", ex="when a rival steals from you: draw 1 card")
PLACE.add(Says(zone=q.HAND, whose=q.OTHER), "other hands", "(a|any) other hand")
PLACE.add(Says(zone=q.COMPOST), "the compost", "plant discard pile")
PLACE.add(
    Says(zone=q.RETIRED),
    "the retired pile",
    "specialist discard pile",
    ex="play: take 1 specialist from the retired pile",
)
PLACE.add(
    Says(zone=q.DISCARDS),
    "the discards",
    "(a|your|) discard pile",
    note="The Compost for a Plant, and else the Retired Pile.",
)
PLACE.add(Says(zone=q.GARDEN), "{spots}", ex="a rival's largest plot")
PLACE.add(Says(), "{who}", ex="a rival", note="From the garden, but a “card” or a Specialist from the hand.")

DETAIL: Final = Category("play: discard 1 card {}")
DETAIL.add(Says(slots="- whose"), "{in} {place}", ex="from your hand")
DETAIL.add(Says(at_random=True), "at random", "(randomly|chosen at random)")
DETAIL.add(
    Says(you_choose=True),
    "of your choice",
    "(that|) you choose",
    ex="play: a rival discards 1 card of your choice",
)
DETAIL.add(
    Says(), "of their choice", "(that|) they choose", ex="play: a rival discards 1 card of their choice"
)
DETAIL.add(Says(), "tagged {tag}", "with (tag|a|) {tag} tag", "with tag {tag}", ex="tagged bee")
DETAIL.add(Says(), "named {name}", "called {name}", ex='play: discard 1 specialist named "Botanist"')
DETAIL.add(
    Says(of_that_category=True),
    "of that category",
    "of (that|chosen|named|same) (category|type)",
    ex="play: choose a category; each rival composts 1 plant of that category",
)
DETAIL.add(
    Says(rounds_up=True), "rounded up", "(round|rounding) up", ex="play: discard half of all cards rounded up"
)
DETAIL.add(
    Says(zone=q.SEEN),
    "among them",
    "(from among them|from them|revealed|revealed this way|among those|you find)",
    ex="play: reveal the top 3 cards of the plant deck; take all herbs among them",
)
DETAIL.add(
    Says(whose=q.YOU),
    "that you have",
    "you (have|own|control|have won)",
    "that you (own|control)",
    ex="score: gain 1 point per herb that you have",
)
DETAIL.add(
    Says(slots="whose"),
    "that {who} has",
    "(that|) {who} (have|own|control)",
    "owned by {who}",
    ex="score: gain 1 point per herb that the left neighbour has",
)
DETAIL.add(
    Says(zone=q.HAND, whose=q.YOU),
    "that you hold",
    "you (hold|is holding)",
    ex="score: gain 1 point per card that you hold",
)
DETAIL.add(
    Says(),
    "even if afflicted",
    "even if (it|they) is afflicted",
    "afflicted or not",
    ex="score: gain 1 point per herb even if afflicted",
    note="They count in any case.",
)
DETAIL.add(
    Says(),
    "seeing only their backs",
    "without looking",
    ex="play: steal 2 cards from other hands seeing only their backs",
)

_NOUN = "{adjective any} {sort or} {detail any}"
NOUN: Final = Category("play: compost 1 {}")
NOUN.add(Says(), _NOUN, "{adjective any} {sort or} (each|apiece) {detail any}", ex="fruit or herb")
NOUN.add(Says(slots="whose"), f"of {{whose}} {_NOUN}", f"{{whose}} {_NOUN}", ex="of your plants", plural=True)

COUNTED: Final = Category(_COUNTING)
COUNTED.add(
    Says(),
    _NOUN,
    "{adjective any} {sort and} {detail any}",
    ex="herb in your garden",
    note="With no place, they are in your garden.",
)

_MANY = "(more|) {noun}"
CARDS: Final = Category("play: compost {}")
CARDS.add(
    Says(slots="whose", quantity=q.ALL),
    "all {mine} {sort or} {detail any}",
    "{mine} {sort or} {detail any}",
    ex="all your herbs",
    plural=True,
)
CARDS.add(
    Says(quantity=q.ALL),
    "all {noun}",
    "(each|all of) {noun}",
    "{noun plural}",
    ex="all herbs",
    plural=True,
    note="With no subject and no place, in every garden.",
)
CARDS.add(Says(), "a {noun}", ex="a plant", plural=False)
CARDS.add(
    Says(),
    "{number} {noun}",
    f"(any|exactly|) {{number}} {_MANY}",
    "(any|target|a single|) {noun}",
    ex="2 plants",
    takes_x=True,
)
CARDS.add(
    Says(quantity=q.UP_TO),
    "up to {number} {noun}",
    "(one|1) or {number} {noun}",
    ex="up to 2 plants",
    takes_x=True,
)
CARDS.add(
    Says(quantity=q.HALF),
    "half of all {noun}",
    "half (of|) {noun}",
    ex="half of all plants",
    plural=True,
    note="Rounded down.",
)
CARDS.add(
    Says(quantity=q.ALL_BUT),
    "all but {number} {noun}",
    "(down to|all except) {number} {noun}",
    ex="all but 3 plants",
)
CARDS.add(
    Says(quantity=q.ANY_NUMBER),
    "zero or more {noun}",
    "any number (of|) {noun}",
    "as many {noun} as (you|they) (like|want|wish)",
    ex="zero or more plants",
    plural=True,
)
CARDS.add(
    Says(slots="whose", zone=q.HAND, quantity=q.ALL),
    "{whose} hand",
    "{whose} (whole|entire) hand",
    ex="play: discard your hand",
)
CARDS.add(
    Says(slots="whose", zone=q.HAND, quantity=q.HALF),
    "half of {whose} hand",
    "half {whose} hand",
    ex="play: discard half of your hand",
)
_LOOK = "play: look at the top 3 cards of the plant deck; keep "
CARDS.add(
    Says(zone=q.SEEN),
    "{number} of them",
    "{number} of (those|these) (card|)",
    ex=f"{_LOOK}1 of them",
    note="Of the cards that were looked at, revealed or drawn.",
)
CARDS.add(Says(zone=q.SEEN, quantity=q.UP_TO), "up to {number} of them", ex=f"{_LOOK}up to 2 of them")
CARDS.add(
    Says(zone=q.SEEN, quantity=q.ANY_NUMBER), "any of them", "any number of them", ex=f"{_LOOK}any of them"
)
CARDS.add(
    Says(zone=q.SEEN, quantity=q.ALL),
    "the rest",
    "(other|others|remainder|remaining card|other card|other two|rest of them)",
    ex=f"{_LOOK}1 of them; discard the rest",
)
CARDS.add(Says(zone=q.SEEN, quantity=q.ALL), "them", "(them all|all of them|those card)", ex=f"{_LOOK}them")
CARDS.add(
    Says(zone=q.SEEN, quantity=q.ALL, is_it=True),
    "it",
    "that (card|plant|specialist)",
    ex="play: reveal the top card of the plant deck; plant it",
)
CARDS.add(
    Says(is_bare=True),
    "{number} {detail any}",
    ex=f"{_LOOK}1",
    note="Of those cards, if there are any.",
    takes_x=True,
)
for _zone, _pile in ((q.COMPOST, "compost"), (q.RETIRED, "retired pile")):
    CARDS.add(
        Says(zone=_zone, is_topmost=True),
        f"{{top}} of the {_pile}",
        f"{{top}} (from|in) {_pile}",
        ex=f"play: take the top card of the {_pile}",
    )

MINE: Final = Category("play: each rival composts all {} herbs")
MINE.add(Says(gardener=q.YOU), "your", ex="play: compost all your herbs")
MINE.add(Says(gardener=q.THEIR), "their")
