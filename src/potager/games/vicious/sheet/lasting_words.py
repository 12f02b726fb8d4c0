"""The words for lasting steps. They hold while their card is in a garden, or for their duration."""

from typing import Any, Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import lasting as la
from potager.games.vicious.sheet.phrasing import Category, Says, filler

LASTING: Final = Category("static: {}")
GUARDED: Final = Category("static: {} can't be stolen")

GUARDED.add(Says(slots="whose"), "{spots}", "(each|all|) (plant|card) (in|on) {spots}", ex="your herb plot")
GUARDED.add(
    Says(pick=q.HOST),
    "the plants there",
    "plant here",
    ex="helper/enter: put this on a plot | score: the plants there score double",
)
GUARDED.add(Says(slots="whose", pick=q.EACH, grounds=q.PLOTS | q.WON), "{whose} garden", ex="your garden")
GUARDED.add(
    Says(slots="whose", pick=q.EACH, is_whole_plot=True),
    "{whose} {sort and}",
    "(all|each|) (of|) {whose} {sort and}",
    "(all|each|) {sort and} in {whose} garden",
    "{whose} {sort or}",
    ex="your fruit and herbs",
    plural=True,
)
GUARDED.add(
    Says(pick=q.EACH, is_whole_plot=True),
    "all {sort and} in play",
    "(all|each|) {sort and}",
    ex="drawn: all herbs in play can't be harvested for 1 round",
    plural=True,
)


def _lasting(
    slots: str, pattern: str, *also: str, ex: str, note: str = "", text: str | None = None, **fields: Any
) -> None:
    plural = fields.pop("plural", None)
    is_protection = fields["what"] == la.GUARD and fields["which"] == g.PROTECTED
    reminder = "Rivals can’t take, destroy, Afflict or add to what is protected." * is_protection
    # No duration is printed unless one is given.
    LASTING.add(
        Says(la.Lasting, slots, **fields),
        pattern,
        *also,
        ex=ex,
        note=note,
        text=text,
        lasts=" ",
        reminder=reminder,
        plural=plural,
    )


_RESUPPLYING = filler(
    "resupplying",
    (
        "(when (you|they) resupply|when resupplying|(during|at|in|on) (your|their|each|) resupply|each "
        "resupply)"
    ),
)
_HAND = "(hand size|hand limit|maximum hand size|resupply)"
for _sign, _word, _more, _symbol, _changed in (
    (1, "larger", "more", "+", "increased"),
    (-1, "smaller", "less", "-", "reduced"),
):
    _lasting(
        "who",
        f"{{whose}} resupply is {{number}} [card|cards] {_word}",
        f"{{whose}} {_HAND} is ({_changed} by {{number}}|{{number}} (card|) ({_word}|{_more}))",
        f"({{whose}}|) {_HAND} (is|) {_symbol} {{number}}",
        f"{_symbol} {{number}} (to|) {_HAND}",
        f"({{whose}}|) (draw|resupply) {{number}} ({_more} card|card {_more}|{_more}) {_RESUPPLYING}",
        f"({{whose}}|) resupply (with|) {{number}} ({_more} card|card {_more})",
        f"{'increase' if _sign > 0 else '(reduce|decrease)'} {{whose}} {_HAND} by {{number}}",
        ex=f"your resupply is 1 card {_word}",
        what=la.RESUPPLY,
        sign=_sign,
    )
_lasting(
    "who",
    "{whose} hand size is {number}",
    f"{{whose}} {_HAND} (is|become) {{number}} (card|)",
    "({whose}|) (only|) resupply (up|only|) to {number} (card|) (instead of (5|five)|)",
    f"({{whose}}|) draw (up|back up|) to {{number}} (card|) {_RESUPPLYING}",
    ex="your hand size is 7",
    what=la.RESUPPLY,
    sign=0,
)

_TO_PAY = filler("to_pay", "(to buy|to play|to hire|)")
_PLANTS = "(plant|)"
for _which, _thing, _also, _ex in (
    (0, "{sort or}", "(all|each|your|) {sort or} (you buy|you play|)", "victory cards"),
    (
        la.NEXT,
        "the next {sort or}",
        "(your|) next {sort or} (you buy|you play|)",
        "play: the next victory card",
    ),
    (
        la.NEXT_THIS_TURN,
        "this turn's next {sort or}",
        "(your|) next {sort or} (you buy|you play|) this turn",
        "play: this turn's next victory card",
    ),
    (
        la.FIRST,
        "the first {sort or} each turn",
        "(your|) first {sort or} (you buy|you play|) each turn",
        "the first specialist each turn",
    ),
):
    _costs = "costs" if _which else "cost"
    for _sign, _word in ((-1, "less"), (1, "more")):
        _amount = f"(any|) {{number}} ({_PLANTS} {_word}|{_word} plant)"
        _lasting(
            "- who",
            f"{_thing} {_costs} {{whom}} {{number}} {_word}",
            f"{_also} cost ({{whom}}|) {_amount} {_TO_PAY}",
            f"{_also} cost {_amount} for {{whom}}",
            *(
                [
                    f"({{whom}}|) (pay|harvest) {_amount} (for|to buy|to play) (a|each|) {{sort or}}",
                    f"{{whom}} {{sort or}} cost {_amount}",
                ]
                if not _which
                else []
            ),
            ex=f"{_ex} {_costs} you 1 {_word}",
            what=la.COST,
            which=_which,
            sign=_sign,
            plural=not _which,
            note="The payer chooses which icons to drop." if _sign < 0 else "Any Plant pays the rise.",
        )
        _lasting(
            "- who",
            f"{_thing} {_costs} {{whom}} {{number}} {{crop}} {_word}",
            f"{_also} cost ({{whom}}|) {{number}} ({{crop}} {_word}|{_word} {{crop}}) {_TO_PAY}",
            ex=f"{_ex} {_costs} you 1 herb {_word}",
            what=la.COST,
            which=_which,
            sign=_sign,
            plural=not _which,
        )
    _lasting(
        "- who",
        f"{_thing} {_costs} {{whom}} nothing",
        f"{_also} (is free|cost nothing) {_TO_PAY} (for {{whom}}|)",
        ex=f"{_ex} {_costs} you nothing",
        what=la.COST,
        which=_which,
        sign=la.WAIVED,
        plural=not _which,
    )
_lasting(
    "",
    "the card that you buy costs {number} less",
    "it cost (any|) {number} (plant|) less",
    ex="play: the card that you buy costs 2 less",
    what=la.COST,
    which=la.NEXT_THIS_TURN,
    sign=-1,
    sorts=q.VICTORY_CARDS,
)

_CANT = "({whom} can't|can't)"
_NOBODY = "(no one|nobody|no gardener) (can|may)"


def _ban(words: str, also: str, passive: str = "", ex: str = "", **fields: Any) -> None:
    more = {"plural": True, **fields}
    _lasting(
        "",
        f"no rival can {words}",
        f"no rival (can|may) {also}",
        ex=f"play: no rival can {ex or words} next turn",
        who=q.EACH | q.RIVAL,
        **more,
    )
    _lasting(
        "who",
        f"{{whom}} can't {words}",
        f"{_CANT} {also}",
        ex=f"play: a rival can't {ex or words} next turn",
        **more,
    )
    _lasting(
        "",
        f"nobody can {words}",
        f"{_NOBODY} {also}",
        *filter(None, [passive]),
        ex=f"drawn: nobody can {ex or words} for 1 round",
        who=q.EACH | q.ANYONE,
        **more,
    )


_ban("plant", "plant (anything|)", "no planting", what=la.NO_PLANTING)
_ban(
    "plant {sort or}",
    "plant (any|) {sort or}",
    "({sort or} can't|no {sort or} (can|may)) be planted",
    "plant herbs",
    what=la.NO_PLANTING,
)
_ban("harvest", "harvest (anything|plant|)", "no harvesting", what=la.MARK, which=c.NO_HARVESTING)
_ban(
    "buy victory cards",
    "(buy|purchase|claim) (a|any|) (victory card|)",
    "(victory card can't|no victory card (can|may)) be (bought|purchased)",
    what=la.MARK,
    which=c.NO_BUYING,
)
_ban("resupply", "resupply", what=la.MARK, which=c.NO_RESUPPLY)
_ban(
    "play {sort or}",
    "(play|use|hire) (a|any|) {sort or}",
    "({sort or} can't|no {sort or} (can|may)) be played",
    "play specialists",
    what=la.NO_SPECIALISTS,
)
_ban(
    "harvest {sort or}",
    "harvest (any|) {sort or}",
    ex="harvest herbs",
    what=la.GUARD,
    which=g.NO_HARVEST,
    is_whole_plot=True,
    pick=q.EACH,
    unless_said={"whose": q.THEIR},
)
_lasting(
    "who",
    "{whom} can play only {number} [specialist|specialists] a turn",
    "({whom}|) (can|may) (only play|play only|play at most) {number} specialist (a|per|each) turn",
    f"{_CANT} play more than {{number}} specialist (a|per|each) turn",
    ex="you can play only 1 specialist a turn",
    what=la.FEW_SPECIALISTS,
)
_lasting(
    "who",
    "{whose} hand is open",
    "({whose}|) play with (your|their) hand (revealed|face up|open)",
    "{whose} hand is (always|) (revealed|face up|public)",
    ex="your hand is open",
    what=la.OPEN_HAND,
)


def _mark(mark: int, pattern: str, *also: str) -> None:
    _lasting(
        "who",
        pattern,
        *also,
        ex=pattern.replace("{whose}", "your").replace("{whom}", "you"),
        what=la.MARK,
        which=mark,
    )


_mark(
    c.DRAWS_FROM_ONE_DECK,
    "{whose} resupply comes from a single deck",
    "each resupply come from a single deck",
    "({whose}|) resupply from (only one|a single|one) deck",
)
_mark(
    c.PLANTS_OR_HARVESTS,
    "{whom} can't both plant and harvest in a turn",
    "in a turn {whom} may plant or harvest never both",
    f"{_CANT} plant and harvest (in|on) same turn",
)
_mark(
    c.NO_BONUSES,
    "{whose} victory cards add no bonus",
    "{whose} (other|) victory card (add|give|score) no bonus (to your score|point|)",
)
_mark(
    c.PLOTS_UNPROTECTED,
    "{whose} pollinators keep out only pestilence",
    "pollinator on {whose} plot keep out pestilence and nothing else",
    "pollinator don't protect {whose} plot",
)
_mark(
    c.IGNORES_PESTILENCE,
    "{whose} afflicted plots can be harvested and score",
    "{whose} afflicted plot can (still|) be harvested and (still|) score",
    "({whose}|) ignore pestilence",
    "pestilence (have no effect on|don't affect) {whose} (plot|garden)",
)
_mark(
    c.HARVESTS_AFFLICTED,
    "{whose} afflicted plots can be harvested",
    "{whose} afflicted plot can still be harvested",
)
_mark(
    c.HAND_PROTECTED,
    "rivals can't take cards from {whose} hand",
    "((your|) rival can't|other gardener can't|(no one|nobody) (can|may)) (steal|take) (card|) from "
    "{whose} hand",
    "(card in|) {whose} hand can't be (stolen|taken) (from|)",
)
_mark(
    c.IGNORES_EVENTS,
    "events don't affect {whom}",
    "({whom}|) ignore (all|) event (card|)",
    "{whom} (is (immune to|unaffected by|not affected by|protected from)|aren't affected by) (all|) event",
    "event have no effect on {whom}",
)


def _guard(
    guards: int, words: str, *also: str, note: str = "", ex: str = "your herb plot", text: str | None = None
) -> None:
    _lasting(
        "whose",
        f"{{guarded}} {words}",
        *also,
        ex=f"{ex} {words}",
        what=la.GUARD,
        which=guards,
        note=note,
        text=text,
    )


_BY = "(by (rival|other gardener|specialist)|)"
_guard(
    g.PROTECTED,
    "is protected",
    "{guarded} (is (safe|protected) (from (rival|specialist|other gardener|your rival)|)|can't be targeted "
    + _BY
    + ")",
    "(protect|shield|guard) {guarded} (from rival|)",
    "(rival|other gardener) can't (target|touch|affect) {guarded}",
    text="protect {0} from rivals",
    note="As by a Pollinator. Events still strike it.",
)
_guard(
    g.NO_TAKING,
    "can't be stolen",
    f"{{guarded}} can't be (stolen|taken|swapped|moved|stolen from) (or (stolen|swapped|moved|taken)|) {_BY}",
    "((rival|other gardener|your rival) can't|(no one|nobody) (can|may)) (steal|take) (plant|) (from|) "
    "{guarded}",
)
_guard(
    g.NO_COMPOSTING,
    "can't be destroyed",
    f"{{guarded}} can't be (composted|destroyed) {_BY}",
    note="By rivals.",
)
_guard(
    g.NO_AFFLICTING,
    "can't be afflicted",
    "{guarded} is (immune to|safe from|protected from) pestilence",
    "pestilence can't be (put|placed|played) (on|in) {guarded}",
)
_guard(
    g.NO_RIVALS_AFFLICTING,
    "can't be afflicted by rivals",
    "((your|) rival|other gardener) can't (put|place|play) (a|) pestilence (in|on) {guarded}",
)
_guard(
    g.NO_EVENTS,
    "can't be struck by events",
    "{guarded} (is (immune to|unaffected by|not affected by|protected from|safe from)|can't be "
    "(composted|destroyed|affected) by) event",
    "event (don't affect|can't affect|have no effect on) {guarded}",
)
_guard(g.NO_HARVEST, "can't be harvested", f"{_CANT} harvest from {{guarded}}")
_guard(g.NO_ADDING, "can't grow", "(nothing|no plant) can be (planted in|added to) {guarded}")
_guard(
    g.NO_ABILITIES,
    "has no abilities",
    "{guarded} lose (its|their|all) ability",
    "{guarded} (have no|lose its) effect",
    "(disable|switch off|turn off) {guarded}",
    text="switch off {0}",
    ex="each rival's victory cards",
)
_lasting(
    "whose",
    "{guarded} can hold only {number} [plant|plants]",
    "{guarded} (can hold at most|can't (hold|have|contain) more than|can only hold|is limited to) "
    "{number} (plant|card) (each|)",
    ex="your plots can hold only 4 plants",
    what=la.CAPACITY,
)
