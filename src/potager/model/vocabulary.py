"""Phrases that mean the same in every game. A game takes those that it has a use for."""

from typing import Final

from potager.abilities.grammar import Phrase
from potager.model.language import Filter
from potager.model.modifiers import Duration
from potager.model.verbs import ThatMuch

THIS_TURN: Final = Phrase(
    Duration.THIS_TURN,
    "this turn",
    "this turn",
    ("(until|till|til) (end of (this|your|) turn|eot|turn ends)", "for (rest of|) (this|) turn"),
)
DURATIONS: Final = [
    THIS_TURN,
    Phrase(
        Duration.UNTIL_YOUR_NEXT_TURN,
        "until your next turn",
        "until your next turn",
        ("until (start|beginning) of your next turn",),
    ),
    Phrase(Duration.FOR_GOOD, "for good", "for good", ("(permanently|forever|for rest of game)",)),
]

# These follow a kind of card: "plant tagged vine".
TAGGED: Final = Phrase(Filter.TAGGED, "tagged {tag}", "tagged {0}", ("with tag {tag}", "with (a|) {tag} tag"))
NAMED: Final = Phrase(Filter.NAMED, "named {name}", "named {0}", ("called {name}",))

THAT_MUCH: Final = Phrase(
    ThatMuch(),
    "that amount",
    "that amount",
    (
        "that (much|many|number)",
        "[card|cards] (discarded|removed|drawn|sacrificed|destroyed|exiled|composted|taken) (this way|)",
        "damage (dealt|taken|prevented) (this way|)",
    ),
)
