"""The words for who picks cards, how many, from where, and where they go."""

from typing import Final

from potager.abilities.grammar import Phrase
from potager.games.marvin.cards import flags as f
from potager.model.language import InState, Picks
from potager.model.selectors import Scope

UNSPENT: Final = (
    "A card leaves your hand only before it has done anything, and takes its purchase and combat with it."
)
_SOME: Final = [
    Phrase(
        None, "{number} {cards}", "[a|{0}] {1}", ("(any|target|one of your|any one) {cards}",), takes_x=True
    ),
    Phrase(Picks.UP_TO, "up to {number} {cards}", "up to {0} {1}", takes_x=True),
    Phrase((Picks.UP_TO, InState(f.ANY_NUMBER)), "any number of {cards}", "any number of {0}", plural=True),
    Phrase(InState(f.EVERY), "all {cards}", "all {0}", plural=True),
    Phrase(
        InState(f.ALL_BUT),
        "all but {number} {cards}",
        "all but {0} {1}",
        ("down to {number} {cards}",),
    ),
    Phrase(
        InState(f.AT_RANDOM), "{number} random {cards}", "[a|{0}] random {1}", ("{number} {cards} at random",)
    ),
]
_IT: Final = Phrase(InState(f.IT), "it", "it", ("(that|revealed) card",))
_THE_REST: Final = Phrase(
    InState(f.LOOKED_AT | f.EVERY), "the rest", "the rest", ("(others|other (cards|)|remaining cards)",)
)
_THOSE: Final = "(those|those cards|them|among them|revealed cards)"
_EACH_TOP: Final = Phrase(
    InState(f.ON_TOP | f.OF_RIVALS | f.ONE_FROM_EACH), "each rival's top", "each rival’s turned-up cards"
)


def _sources(whose: str) -> list[Phrase]:
    own, pile = f"({whose}|)", "(discard|discard pile)"
    reminder = UNSPENT if whose == "your" else ""
    return [
        Phrase(InState(f.IN_HAND), "hand", f"{whose} hand", reminder=reminder, is_default=True),
        Phrase(InState(f.IN_DISCARD), "discard", f"{whose} discard pile", (f"{own} {pile}",)),
        Phrase(
            InState(f.IN_HAND | f.IN_DISCARD),
            "hand or discard",
            f"{whose} hand or discard pile",
            (f"{own} hand (or|and / or) {own} {pile}", f"{own} {pile} (or|and / or) {own} hand"),
            reminder=reminder,
        ),
        Phrase(InState(f.IN_DECK), "deck", f"{whose} deck"),
        Phrase(InState(f.LOOKED_AT), "those", "among those cards", (_THOSE,)),
        Phrase(InState(f.OUT), "play", f"{whose} lasting cards"),
        Phrase(InState(f.IN_TROPHIES), "trophies", f"{whose} trophies"),
    ]


def _picks(whose: str, source: str) -> list[Phrase]:
    return [
        Phrase(None, f"{{some}} from {{{source}}}", "{0} from {1}", (f"{{some}} in {{{source}}}", "{some}")),
        Phrase(
            InState(f.IN_HAND | f.EVERY),
            f"{whose} hand",
            f"{whose} hand",
            (f"(rest of|) {whose} (whole|entire|) hand",),
        ),
        Phrase(InState(f.IN_DECK | f.EVERY), f"{whose} deck", f"{whose} deck"),
        Phrase(
            InState(f.ON_TOP | f.TOPMOST),
            "top {number} of deck",
            f"the top [card|{{0}} cards] of {whose} deck",
            takes_x=True,
        ),
        Phrase(
            (Picks.UP_TO, InState(f.LOOKED_AT | f.ANY_NUMBER)),
            "any number of them",
            "any number of them",
            ("any of (them|those cards)",),
        ),
        Phrase(
            InState(f.LOOKED_AT),
            "{number} of them",
            "{0} of them",
            ("{number} of (those|revealed) (cards|)",),
        ),
    ]


_GARDEN_TOP: Final = Phrase(
    InState(f.ON_GARDEN_TOP | f.TOPMOST),
    "top {number} of garden deck",
    "the top [card|{0} cards] of the Garden Deck",
)
_ORIGINS: Final = [
    Phrase(InState(f.IN_ZONE), "zone", "the Zone"),
    Phrase(InState(f.IN_STOCK), "stock", "the stock"),
    Phrase(InState(f.ON_GARDEN_TOP), "those", "among those cards", (_THOSE,)),
    Phrase(InState(f.IN_REMOVED), "removed cards", "the removed cards", ("(trash|scrap heap|void)",)),
    Phrase(InState(f.IN_GARDEN_DISCARD), "garden discard", "the Garden discards", ("garden discard pile",)),
    Phrase(InState(f.IN_HAND | f.OF_RIVALS), "a rival's hand", "a rival’s hand"),
    Phrase(InState(f.IN_HAND | f.OF_RIVALS | f.ONE_FROM_EACH), "each rival's hand", "each rival’s hand"),
    _EACH_TOP,
    Phrase(InState(f.IN_DISCARD | f.OF_RIVALS), "a rival's discard", "a rival’s discard pile"),
]
_PRIZES: Final = [
    Phrase(InState(f.IN_ZONE | f.IN_STOCK), "{some}", "{0}"),
    Phrase(None, "{some} from {origin}", "{0} from {1}", ("{some} in {origin}",)),
    _IT,
    _GARDEN_TOP,
]


def _destinations(whose: str) -> list[Phrase]:
    own = f"({whose}|)"
    return [
        Phrase(
            InState(f.TO_HAND),
            "in hand",
            f"into {whose} hand",
            (f"(directly|straight|back|) (into|in|to) {own} hand", "(directly|) into play"),
        ),
        Phrase(
            InState(f.TO_DECK),
            "on deck",
            f"on top of {whose} deck",
            (f"(back|) (on|onto|on top of|to top of) {own} (deck|draw pile)",),
        ),
    ]


_YOURS: Final = _destinations("your")
_THEIRS: Final = _destinations("their")
_TO_DISCARD: Final = Phrase(None, "", "", ("(into|to) (your|their|) discard (pile|)",))
_RIVALS: Final = [
    Phrase(
        InState(f.EACH_RIVAL), "each rival", "each rival", ("(each|all) other player", "(all|your|) rivals")
    ),
    Phrase(
        InState(f.EACH_PLAYER),
        "each player",
        "each player",
        ("(everyone|everybody|all players|each player including you)",),
    ),
    Phrase(
        (Scope.CHOSEN_PLAYER, InState(f.ONE_PLAYER)),
        "chosen rival",
        "a rival of your choice",
        ("(target|a|a chosen|one) rival", "another player"),
        pronoun="that player",
    ),
    Phrase((Scope.THAT_PLAYER, InState(f.ONE_PLAYER)), "that player", "that player", ("that rival",)),
    Phrase(
        InState(f.EACH_RIVAL | f.AHEAD),
        "each rival ahead",
        "each rival with more honey than you",
        ("(each|any|all) (rival|player|other player) (with|who has) more honey than you",),
    ),
    Phrase(
        InState(f.NEXT_RIVAL), "next rival", "the player on your left", ("(next player|player to your left)",)
    ),
    Phrase(
        InState(f.PREVIOUS_RIVAL), "previous rival", "the player on your right", ("player to your right",)
    ),
    *[
        Phrase(
            InState(among | end | figure),
            f"each {who} with {extreme} {what}",
            f"each {who} with the {extreme} {what}",
            (f"{typed} {degree} {named}",),
            reminder="Most or least: in a tie, it is all who are tied.",
        )
        for among, who, typed in (
            (f.EACH_PLAYER, "player", "((each|any|) (player|gardener|garden) (with|who has)|whoever has)"),
            (f.EACH_RIVAL, "rival", "(each|any|) (rival|other player) (with|who has)"),
        )
        for figure, what, named in (
            (0, "honey", "(honey|score)"),
            (f.BY_HEALTH, "health", "health"),
            (f.BY_TROPHIES, "trophies", "trophies"),
        )
        for end, extreme, degree in (
            (f.MOST, "most", "(most|highest)"),
            (f.LEAST, "fewest" if figure == f.BY_TROPHIES else "least", "(least|fewest|lowest)"),
        )
    ],
]

PHRASES: Final = {
    "some": _SOME,
    "source": [*_sources("your"), _EACH_TOP],
    "their_source": _sources("their"),
    "pick": [*_picks("your", "source"), _IT, _THE_REST, _GARDEN_TOP],
    "their_pick": [*_picks("their", "their_source"), _THE_REST],
    "origin": _ORIGINS,
    "prize": _PRIZES,
    "destination": _YOURS,
    "their_destination": _THEIRS,
    "arrival": [_TO_DISCARD, *_YOURS],
    "their_arrival": [_TO_DISCARD, *_THEIRS],
    "rivals": _RIVALS,
    "deck": [
        Phrase(InState(f.ON_TOP), "deck", "your deck", is_default=True),
        Phrase(InState(f.ON_GARDEN_TOP), "garden deck", "the Garden Deck"),
    ],
    "getting": [
        Phrase(None, "buy", "buy", ("purchase",)),
        Phrase(InState(f.FREE_TOO), "gain", "buy or gain", ("acquire",)),
    ],
    "period": [
        Phrase(None, "this turn", "this turn", ("so far this turn",), is_default=True),
        Phrase(InState(f.LAST_TURN), "last turn", "last turn", ("(on|in|during) your (last|previous) turn",)),
    ],
}
