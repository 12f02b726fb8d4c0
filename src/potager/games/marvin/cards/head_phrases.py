"""The triggers and keywords of the effect language."""

from typing import Final

from potager.abilities.grammar import Example, Phrase
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.model.abilities import Trigger
from potager.model.language import InState, Mark

REMOVE: Final = "(remove|trash|scrap|banish|exile)"
ACTIONS: Final = "You have one action a turn, for abilities that cost one."
_THIS: Final = "this (card|)"


def _trigger(trigger: Trigger, spelt: str, text: str, also: tuple[str, ...], *example: str) -> Phrase:
    return Phrase(trigger, spelt, text, also, examples=(Example(*example),))


def _watching(trigger: Trigger, verb: str, typed: str, cards: str, note: str) -> list[Phrase]:
    """An ability works once a turn unless its card says otherwise, so these say "whenever"."""
    printed = "buy or gain" if trigger is c.WHEN_GAINING else verb
    return [
        _trigger(
            trigger,
            f"when you {verb} {{cards}}",
            f"whenever you {printed} a {{0}}",
            (f"(when|after) you {typed} (a|) {{cards}} (in zone|) (this turn|)",),
            *("ally", f"when you {verb} {cards}: gain 1 combat", note),
        ),
        _trigger(
            Trigger(trigger.number, times=1),
            f"first time you {verb} {{cards}}",
            f"the first time you {printed} a {{0}} in a turn",
            (
                f"first time you {typed} (a|) {{cards}} (in zone|) ((each|this|in a) turn|)",
                f"first time (each|this) turn you {typed} a {{cards}}",
            ),
            *("ally", f"first time you {verb} {cards}: gain 1 honey", "Only once in each of your turns."),
        ),
    ]


_LASTING: Final = "Lasting: once played it stays out, and works again in each of your turns."
_BONUS: Final = "A bonus works once a turn, as soon as the other card is in your hand or out."
TRIGGERS: Final = [
    _trigger(
        c.ON_PLAY,
        "play",
        "",
        (f"when (you play {_THIS}|played)", "on play"),
        *("tool", "play: gain 1 combat", "When you play your hand, or draw the card later in the turn."),
    ),
    Phrase(
        (c.ON_PLAY, Mark(c.LASTING)),
        "each turn",
        "now and in each of your turns",
        ("(on|in|during|) each of your turns", "on each turn"),
        reminder=_LASTING,
        examples=(Example("tool", "each turn: gain 1 combat", "The same as `lasting` with `play:`."),),
    ),
    _trigger(
        c.IN_ZONE,
        "zone",
        "start of turn",
        (),
        *(
            "effect",
            "zone: reveal 1",
            "At step 4 of each turn that finds it in the Zone, or as it arrives later.",
        ),
    ),
    _trigger(
        c.WHILE_IN_ZONE,
        "while in zone",
        "while this is in the Zone",
        ("(while|as long as) (this (card|threat|effect|) (is|stays|remains)|it is|it's|) in zone",),
        *(
            "threat",
            "while in zone: cards cost 1 more",
            "For prices, strengths and `forbid`. It is counted afresh at each moment, and ends as the card "
            "leaves.",
        ),
    ),
    _trigger(
        c.AT_END,
        "end",
        "end of turn",
        ("(at|) end of (your|each|this|each of your|) turn",),
        *("threat", "end: damage 1", "At step 6. Only health and honey can follow, without `may`."),
    ),
    _trigger(
        c.ON_BUY,
        "buy",
        "when bought",
        (
            f"when you (buy|purchase) {_THIS}",
            f"(on (buy|purchase)|when purchased|when {_THIS} is (bought|purchased))",
        ),
        *("boon", "buy: heal 2", "When this card is bought. The Gnome can have this one, and no other."),
    ),
    _trigger(
        c.ON_BEAT,
        "beat",
        "when beaten",
        (
            "(reward|when defeated)",
            "(when|if) you (beat|defeat) this (card|threat|)",
            "when this (card|threat|) is (beaten|defeated)",
        ),
        *("threat", "beat: draw 1", "When this threat is beaten."),
    ),
    *_watching(c.WHEN_BUYING, "buy", "(buy|purchase)", "ally or tool", "Each time you buy such a card."),
    *_watching(c.WHEN_BEATING, "beat", "(beat|defeat)", "threat", "Each time you beat such a threat."),
    *_watching(c.WHEN_PLAYING, "play", "play", "other ally", "Once for each such card that you play."),
    *_watching(c.WHEN_GAINING, "gain", "(gain|acquire)", "boon", "Whether it is bought or free."),
    *_watching(c.WHEN_DISCARDING, "discard", "discard", "card", "By an ability, in your own turn."),
    *_watching(c.WHEN_REMOVING, "remove", REMOVE, "starter", "By an ability, or at step 7."),
    _trigger(
        c.ON_GAIN,
        "when gained",
        "when bought or gained",
        (f"when you (gain|acquire) {_THIS}", "(on gain|when acquired)"),
        *("boon", "when gained: gain 1 honey", "However this card comes to you."),
    ),
    _trigger(
        c.ON_DISCARD,
        "when discarded",
        "when an ability discards this",
        (f"when (you discard {_THIS}|{_THIS} is discarded) (from your hand|)",),
        *("ally", "when discarded: draw 1", "Not at step 8. In a rival's turn, it waits for yours."),
    ),
    _trigger(
        c.ON_FORCED_DISCARD,
        "when a rival discards this",
        "when a rival makes you discard this",
        (f"(when|if) (a rival|another player) (makes you|forces you to) discard {_THIS}",),
        *("ally", "when a rival discards this: draw 2", "It happens as you next play your hand."),
    ),
    _trigger(
        c.ON_REMOVE,
        "when removed",
        "when removed",
        (
            f"when you {REMOVE} {_THIS}",
            "when (trashed|scrapped|banished)",
            f"when {_THIS} is (removed|trashed|scrapped|banished)",
        ),
        *("ally", "when removed: gain 2 honey", "After step 7 or in a rival's turn, it waits for your next."),
    ),
    _trigger(
        c.ON_ARRIVE,
        "when put out",
        "when this comes out",
        (f"when {_THIS} (enters (play|zone|)|comes into (play|zone)|is revealed|appears)", "when revealed"),
        *(
            "tool",
            "lasting | when put out: draw 1",
            "Only in the turn in which a lasting card is played, or in which a threat first acts from the "
            "Zone.",
        ),
    ),
    Phrase(
        c.NEXT_TURN,
        "next turn",
        "at the start of your next turn",
        ("(at beginning of|start of|on|during) your next turn",),
        reminder="Next turn: it stays out until then, but only a lasting card gives its pools again.",
        examples=(
            Example("ally", "play: draw 1 | next turn: draw 1", "The card stays out until that turn ends."),
        ),
    ),
    Phrase(
        (c.BONUS, InState(f.OTHER)),
        "with another {cards}",
        "with another {0} in play",
        reminder=_BONUS,
        examples=(Example("ally", "with another tool: draw 1", _BONUS),),
    ),
    Phrase(
        (c.BONUS, InState(f.OTHER | f.SHARES_TAG)),
        "with kin",
        "with a card of the same tag in play",
        ("(ally ability|ally bonus|unite|synergy|combo)",),
        reminder=_BONUS,
        examples=(
            Example("ally", "with kin: gain 2 combat", "Another card must share a tag with this one."),
        ),
    ),
    Phrase(
        c.ATTACKED,
        "when attacked",
        "when a rival attacks",
        (
            "(when|if) (a rival|another player) (plays an attack (card|)|attacks (you|))",
            "((when|if) you are attacked|reaction)",
        ),
        reminder="An attack is a rival’s ability that acts on your cards, honey or health.",
        examples=(
            Example("ally", "when attacked: may ignore the attack", "From your hand, or while it is out."),
        ),
    ),
    _trigger(
        c.FOR_ITS_PRICE,
        "price",
        "while this is for sale",
        (),
        *("boon", "price: this costs 2 less if at least 3 trophies", "Only `this costs … less` can follow."),
    ),
    _trigger(
        c.AT_SCORING,
        "score",
        "at the end of the game",
        ("((at|) (game end|game's end|end of game|endgame|end game)|when game ends|when scoring|scoring)",),
        *("boon", "score: worth 1 honey per 10 cards you own", "Wherever it lies among your cards."),
    ),
]


def _keyword(marks: int, spelt: str, also: tuple[str, ...], reminder: str, *example: str) -> Phrase:
    shown = Example(example[0], example[1], reminder.partition(": ")[2].capitalize())
    text = spelt.replace("{number}", "{0}")
    return Phrase(Mark(marks), spelt, text, also, reminder=reminder, examples=(shown,))


KEYWORDS: Final = [
    _keyword(
        c.LASTING,
        "lasting",
        (f"({_THIS}|) (stays|remains) (in play|out)", "(base|construct|permanent|ongoing|persistent)"),
        _LASTING,
        *("tool", "lasting | play: gain 1 combat"),
    ),
    _keyword(
        c.LASTING | c.TIMED,
        "lasts {number} [turn|turns]",
        ("(lasting|lasts|stays in play|stays out) (for|) {number} turns",),
        "Lasts: it stays out and works for that many of your turns, and is then discarded.",
        *("tool", "lasts 2 turns | play: gain 2 purchase"),
    ),
    _keyword(
        c.LASTING | c.GUARD,
        "guard",
        ("outpost",),
        "Guard: it stays out, and rivals can’t damage you or pick your lasting cards without guard.",
        *("tool", "guard | defence 4"),
    ),
    _keyword(
        c.LASTING | c.DEFENDED,
        "defence {number}",
        (),
        "Defence: it stays out until a rival spends that much combat to send it to your discard pile.",
        *("tool", "defence 3 | play: gain 1 purchase"),
    ),
    _keyword(
        c.EVERY_TAG,
        "every tag",
        ("(counts as|counts as an ally for|has) (each|all) (tag|type|faction)",),
        "Every tag: it counts as having them all.",
        *("ally", "every tag"),
    ),
    _keyword(
        c.STOCKED,
        "stock",
        ("(this (card|threat|) is|) always available",),
        "Stock: its copies lie beside the Zone, and can always be bought or beaten.",
        *("ally", "stock | play: gain 2 purchase"),
    ),
    _keyword(
        c.ROOTED,
        "rooted",
        ("(this (card|threat|)|) can't be (discarded|banished|scrapped) from zone",),
        "Rooted: no ability discards it from the Zone.",
        *("threat", "rooted"),
    ),
    _keyword(
        c.EITHER_POOL,
        "either pool",
        ("(can|may) be paid for with (either pool|purchase or combat)",),
        "Either pool: what its usual pool lacks can be paid from the other.",
        *("threat", "either pool"),
    ),
]
