"""The words for each count."""

from typing import Final

from potager.abilities.grammar import Example, Phrase
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import counts as n
from potager.model.verbs import ThatMuch

_SAID: Final = {"gained": "bought or gained", "beaten": "beat"}
_HAVE: Final = "you (have|control)"


def _count(
    meaning: object,
    spelt: str,
    text: str,
    cell: str,
    note: str,
    *also: str,
    holds: str = "",
    fails: str = "",
    clauses: tuple[str, ...] = (),
    pronoun: str = "",
) -> Phrase:
    examples = (Example("ally", cell, note),)
    return Phrase(
        meaning,
        spelt,
        text,
        also,
        examples=examples,
        holds=holds,
        fails=fails,
        clauses=clauses,
        pronoun=pronoun,
    )


def _deed(count: n.Deeds, done: str, typed: str, cards: str, note: str) -> Phrase:
    return _count(
        count,
        f"{{cards}} {done} {{period}}",
        f"{{0}} you {_SAID.get(done, done)} {{1}}",
        f"once: gain 1 combat per {cards} {done} this turn",
        note,
        f"{{cards}} (that|) (you|you have|) {typed} {{period}}",
        holds=f"you {_SAID.get(done, done)} a {{0}} {{1}}",
        clauses=(
            f"you (have|) (already|) {typed} {{bound}} {{cards}} {{period}}",
            f"you (have|) (already|) {typed} a {{cards}} {{period}}",
            f"you (have|) (already|) {typed} (a|{{bound}}) {{cards}}",
        ),
    )


def _its(figure: int, word: str, typed: str) -> Phrase:
    return _count(
        n.ItsFigure(figure),
        f"its {word}",
        f"its {word}",
        f"play: remove 1 card from hand; gain X combat where X is its {word}",
        "As printed on the card that was last named.",
        f"(its|that card's|(removed|trashed|scrapped|discarded|revealed|banished) card's) {typed}",
        f"{typed} of (that|removed|trashed|scrapped|discarded|revealed|banished) card",
    )


def _unspent(pool: int) -> Phrase:
    word = c.POOLS[pool]
    return _count(
        n.Unspent(pool),
        f"unspent {word}",
        f"unspent {word}",
        f"end: heal 1 per 2 unspent {word}",
        "What is in the pool now.",
        f"(unused|leftover|remaining) {word}",
        f"{word} (you have|) (left|left over|remaining|unspent|)",
    )


THAT_MUCH: Final = _count(
    ThatMuch(),
    "that amount",
    "that amount",
    "play: discard up to 2 cards from hand; draw X where X is that amount",
    "The same, or the roll of a die.",
    "that (much|many|number)",
    "(result|roll|number rolled)",
    pronoun="that much",
)
ON_THE_DIE: Final = _count(
    ThatMuch(),
    "on die",
    "on the die",
    "play: roll 6; draw 2 if at least 5 on die",
    "What was rolled.",
    clauses=("(roll|result) is {bound}", "you (roll|rolled) (a|) {bound}"),
)
COUNTS: Final = [
    _count(
        n.InHand(),
        "{cards} in hand",
        "{0} in your hand",
        "play: gain 1 purchase per ally in hand",
        "This one included, but not those that are out.",
        "{cards} (you have|) in your hand",
        clauses=("your hand (has|contains) {bound} {cards}",),
    ),
    _count(
        n.InZone(),
        "{cards} in zone",
        "{0} in the Zone",
        "play: gain 1 combat per threat or disease in zone",
        "`card` and `non-effect` count the Gnome too.",
        clauses=("a {cards} is in zone", "zone (has|contains) {bound} {cards}"),
    ),
    _count(
        n.InDiscard(),
        "{cards} in discard",
        "{0} in your discard pile",
        "play: heal 1 per boon in discard",
        "Cards in your discard pile.",
        "{cards} in (your|) discard (pile|)",
    ),
    _count(
        n.Trophies(),
        "[trophy|trophies]",
        "[trophy|trophies]",
        "play: gain 1 combat per 2 trophies",
        "Threats that you have beaten. `per 2` is one for every two, rounded down.",
        "trophies you (have|own)",
        "(threats|cards) in your (trophy pile|trophies)",
        "threats you have (beaten|defeated)",
    ),
    _count(
        n.RemovedCards(),
        "removed [card|cards]",
        "removed [card|cards]",
        "play: gain 1 purchase per removed card",
        "Cards that you have removed from the game.",
        "cards you have (removed|trashed|scrapped|banished) (this game|)",
    ),
    _count(
        n.Health(),
        "health",
        "health",
        "play: draw 1; heal 2 if at most 4 health",
        "Your health, which doesn't change until step 6.",
        "health you have",
        clauses=("(your garden has|your garden is at|you are at) {bound} health",),
    ),
    _count(
        n.InPlay(),
        "{cards} in play",
        "{0} in play",
        "play: draw 1 if at least 2 tools in play",
        "Those in your hand and those that you have out.",
        f"{{cards}} ({_HAVE}|{_HAVE} in play|of yours in play)",
        holds="you have a {0} in play",
        clauses=(f"{_HAVE} {{bound}} {{cards}} (in play|)", f"{_HAVE} a {{cards}} (in play|)"),
    ),
    _count(
        n.Out(),
        "{cards} out",
        "{0} you have out",
        "play: draw 1 if at least 2 cards out",
        "Your lasting cards, once they are played.",
        holds="you have a {0} out",
        clauses=("you have {bound} {cards} out",),
    ),
    _count(
        n.RivalsOut(),
        "{cards} rivals have out",
        "{0} your rivals have out",
        "play: gain 1 combat per card rivals have out",
        "Of all your rivals together.",
        "{cards} (your|) rivals (control|have in play)",
    ),
    _count(
        n.InDeck(),
        "{cards} in draw pile",
        "{0} in your draw pile",
        "play: draw 2 if at most 3 cards in draw pile",
        "Your deck as it stands.",
        "{cards} (left|remaining) in your (deck|draw pile)",
    ),
    _count(
        n.Owned(),
        "{cards} you own",
        "{0} you own",
        "score: worth 1 honey per 10 cards you own",
        "Wherever they lie, your trophies included.",
        "{cards} (owned|in your deck|you have in your deck)",
        clauses=("you own {bound} {cards}", "you own a {cards}"),
    ),
    _count(
        n.TurnedUp(),
        "{cards} turned up",
        "{0} turned up",
        "play: look at 3 of deck; gain 1 combat per tool turned up",
        "Those that this ability has looked at, and that are still there.",
        "{cards} (revealed (this way|)|among them)",
    ),
    _deed(n.Played(), "played", "(played|play)", "other ally", "Your hand, and whatever has joined it."),
    _deed(n.Bought(), "bought", "(bought|purchased)", "tool", "So far."),
    _deed(n.Gained(), "gained", "(gained|acquired)", "boon", "Whether they were bought or free."),
    _deed(n.Beaten(), "beaten", "(beaten|beat|defeated)", "threat", "So far."),
    _deed(n.Discarded(), "discarded", "discarded", "card", "By abilities."),
    _deed(n.Removed(), "removed", "(removed|trashed|scrapped|banished)", "starter", "So far."),
    _count(
        n.IsIt(),
        "{cards} that it is",
        "{0} that it is",
        "play: look at 1 of deck; draw 1 if at least 1 tool that it is",
        "1 if the card that was last named is such a one. `if it is a tool` can be typed.",
        holds="it is a {0}",
        fails="it is not a {0}",
        clauses=("(it's|it was|that card is|that card was) a {cards}",),
    ),
    _its(c.PRICE, "price", "(cost|price|strength)"),
    _its(c.HONEY, "honey", "honey (value|)"),
    _its(c.PURCHASE_GIVEN, "purchase", "purchase (value|)"),
    _its(c.COMBAT_GIVEN, "combat", "combat (value|)"),
    _count(
        n.TagsInPlay(),
        "[tag|tags] among {every_card}",
        "different [tag|tags] among the {0} you have in play",
        "play: gain 1 honey per tag among lasting cards",
        "Of those that you have in play. Each tag counts once.",
        f"(different|) (tags|factions) (among|of) (your|) {{every_card}} ({_HAVE}|) (in play|)",
    ),
    _count(
        n.TagsOwned(),
        "[tag|tags] among {every_card} you own",
        "different [tag|tags] among the {0} you own",
        "score: worth 2 honey per tag among cards you own",
        "Each tag counts once.",
        "(different|) (tags|factions) (among|of) {every_card} you own",
    ),
    _count(
        n.MissingHealth(),
        "missing health",
        "missing health",
        "play: gain 1 combat per 2 missing health",
        "How far your garden is below full health.",
        "(health (you are|your garden is|) missing|health lost|damage on your garden)",
        holds="your garden is hurt",
        fails="your garden is at full health",
        clauses=("(you are|your garden is) (hurt|damaged|wounded|not at full health)",),
    ),
    _count(
        n.RecentDamage(),
        "recent damage",
        "damage taken in or since your last turn",
        "play: draw 1 if at least 1 recent damage",
        "At your last step 6, and from rivals since.",
    ),
    _count(
        n.EarnedHoney(),
        "earned honey",
        "earned honey",
        "play: gain 1 purchase per 3 earned honey",
        "What abilities have given you, which is on no card.",
        "honey tokens (you have|)",
    ),
    _count(
        n.Honey(),
        "honey you have",
        "honey you have",
        "play: draw 1 if at most 10 honey you have",
        "On your cards and earned, without any `score:` ability.",
        "honey (you own|)",
    ),
    _count(
        n.RivalsAhead(),
        "[rival|rivals] ahead",
        "[rival|rivals] with more honey than you",
        "play: gain 2 purchase if at least 1 rival ahead",
        "By the same measure.",
        holds="a rival has more honey than you",
        fails="no rival has more honey than you",
        clauses=("(another player|any rival) has more honey than you", "you are behind (on honey|)"),
    ),
    _count(
        n.RivalsWithMore(),
        "[rival|rivals] with more {every_card}",
        "[rival|rivals] who [owns|own] more {0} than you",
        "score: worth 4 honey if no rivals with more threats",
        "`if you have the most tools` can be typed. A tie counts.",
        holds="a rival owns more {0} than you",
        fails="no rival owns more {0} than you",
    ),
    _unspent(c.PURCHASE),
    _unspent(c.COMBAT),
    _count(
        n.Players(0),
        "[player|players]",
        "[player|players]",
        "play: heal 1 per player",
        "You too.",
        "players in game",
    ),
    _count(
        n.Players(1),
        "[rival|rivals]",
        "[rival|rivals]",
        "play: heal 1 per rival",
        "All but you.",
        "other players",
    ),
    _count(
        n.TurnsOut(),
        "[turn|turns] out",
        "[turn|turns] spent in play",
        "lasting | play: gain 1 combat per turn out",
        "0 in the turn in which it is played.",
        "turns (this (card|)|it) has been (out|in play)",
        clauses=("(this (card|)|it) has been (out|in play) for {bound} turns",),
    ),
    _count(
        n.GardenDeckSize(),
        "[card|cards] in garden deck",
        "[card|cards] in the Garden Deck",
        "play: draw 2 if at most 20 cards in garden deck",
        "For a card that matters late in the game.",
        "cards (left|remaining) in garden deck",
    ),
    _count(
        n.EmptyPiles(),
        "empty [pile|piles]",
        "empty stock [pile|piles]",
        "play: discard 1 card from hand per empty pile",
        "Cards of which the stock has run out.",
        "empty supply piles",
    ),
    _count(
        ThatMuch(),
        "[card|cards] moved",
        "[card|cards] moved this way",
        "play: remove up to 2 cards from hand; draw 1 per card moved",
        "By the last step that drew, discarded or moved any.",
        "cards (you|) (discarded|removed|trashed|scrapped|banished|drawn|destroyed|gained) this way",
        "cards (discarded|removed|trashed|scrapped|banished|drawn|destroyed)",
    ),
    ON_THE_DIE,
    THAT_MUCH,
]
