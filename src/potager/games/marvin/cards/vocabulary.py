"""The nouns of the effect language. Its verbs and counts are among the rules."""

from typing import Final

from potager.abilities.grammar import COST, DURATION, KEYWORD, TRIGGER, Example, Phrase
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards import pick_phrases
from potager.games.marvin.cards.head_phrases import ACTIONS, KEYWORDS, TRIGGERS
from potager.model import vocabulary
from potager.model.language import AtLeast, AtMost, Filter, InState, Kind, Picks, Resource, Tagged
from potager.model.selectors import Scope

_KINDS: Final = [
    Phrase(Kind(1 << c.STARTER), "[starter|starters]", "[starter|starters]", ("(starting|starter) card",)),
    Phrase(Kind(1 << c.ALLY), "[ally|allies]", "[ally|allies]", ("ally card",)),
    Phrase(Kind(1 << c.TOOL), "[tool|tools]", "[tool|tools]", ("tool card",)),
    Phrase(Kind(1 << c.BOON), "[boon|boons]", "[boon|boons]", ("boon card",)),
    Phrase(Kind(1 << c.THREAT), "[threat|threats]", "[threat|threats]", ("threat card",)),
    Phrase(Kind(1 << c.EFFECT), "[effect|effects]", "[effect|effects]", ("effect card",)),
    Phrase(Kind(c.ANY_CARD & ~(1 << c.EFFECT)), "[non-effect|non-effects]", "non-effect [card|cards]"),
    Phrase(Kind(c.ANY_CARD), "[card|cards]", "[card|cards]", is_default=True),
    *[
        Phrase(Kind(1 << c.FIRST_FAMILY + number), family, f"{family} [effect|effects]", (f"{family} card",))
        for number, family in enumerate(c.FAMILIES[:3])
    ],
    Phrase(Kind(1 << c.FIRST_FAMILY + 3), "[disease|diseases]", "[disease|diseases]", ("disease card",)),
]
_RANKS: Final = [
    Phrase(InState(f.OTHER), "other", "other"),
    Phrase(InState(f.UNLIKE), "differently named", "differently named"),
    Phrase(InState(f.CHEAPEST), "cheapest", "cheapest", ("(lowest cost|weakest)",)),
    Phrase(InState(f.DEAREST), "dearest", "dearest", ("(highest cost|most expensive|strongest)",)),
]
_ONE_TAG: Final = Phrase(Filter.TAGGED, "{known_tag}", "{0}")
_BREEDS: Final = [
    Phrase(Filter.TAGGED, "{known_tag}", "{0}"),
    Phrase(Filter.EITHER, "{one_tag} or {one_tag}", "{0} or {1}"),
    Phrase(Filter.NOT, "non {one_tag}", "non-{0}"),
]
_GIVEN: Final = {"purchase": c.PURCHASE_GIVEN, "combat": c.COMBAT_GIVEN, "honey": c.HONEY}
_QUALITIES: Final = [
    *[Phrase(Tagged(tag), word, word) for word, tag in c.GIVING_TAGS.items()],
    *[
        Phrase((AtLeast(figure), AtMost(figure)), f"{{number}} - {word}", f"{{0}}-{word}")
        for word, figure in _GIVEN.items()
    ],
]


def _limits(figure: int, spelt: str, printed: str, typed: str) -> list[Phrase]:
    return [
        Phrase(
            AtMost(figure),
            f"{spelt} up to {{number}}",
            f"{printed} {{0}} or less",
            (f"{typed} (up to|at most|no more than) {{number}}", f"{typed} {{number}} or (less|lower|under)"),
        ),
        Phrase(
            AtLeast(figure),
            f"{spelt} at least {{number}}",
            f"{printed} {{0}} or more",
            (f"{typed} at least {{number}}", f"{typed} {{number}} or (more|higher|greater)"),
        ),
        Phrase(
            (AtLeast(figure), AtMost(figure)),
            f"{spelt} exactly {{number}}",
            f"{printed} exactly {{0}}",
            (f"{typed} (exactly|) {{number}}",),
        ),
    ]


_COSTING: Final = "(costing|priced|that costs|with (a|) (cost|price) (of|)|of cost)"
_THAN_IT: Final = "(than it|than that card|)"
_BESIDE_IT: Final = InState(f.BESIDE_IT)
_FILTERS: Final = [
    vocabulary.TAGGED,
    vocabulary.NAMED,
    Phrase(Filter.NOT, "other than {exception}", "other than {0}", ("except {exception}",)),
    *_limits(c.PRICE, "costing", "priced", _COSTING),
    *_limits(c.STRENGTH, "with strength", "with strength", "(with|of) (a|) strength (of|)"),
    *_limits(c.HONEY, "with honey", "with honey", "with honey"),
    Phrase(
        (AtMost(c.PRICE_OVER_IT), _BESIDE_IT),
        "costing up to {number} more",
        "priced up to {0} more than it",
        (f"{_COSTING} (up to|at most) {{number}} more {_THAN_IT}",),
    ),
    Phrase(
        (AtMost(c.PRICE_OVER_IT), AtLeast(c.PRICE_OVER_IT), _BESIDE_IT),
        "costing exactly {number} more",
        "priced exactly {0} more than it",
        (f"{_COSTING} (exactly|) {{number}} more {_THAN_IT}",),
    ),
    Phrase(
        (AtLeast(c.PRICE_UNDER_IT), _BESIDE_IT),
        "costing at least {number} less",
        "priced at least {0} less than it",
        (f"{_COSTING} at least {{number}} less {_THAN_IT}", f"({_COSTING} less|cheaper) than it"),
    ),
    Phrase(
        InState(f.BESIDE_IT | f.SAME_PRICE),
        "of its price",
        "of the same price as it",
        ("(of|with) same (cost|price) (as it|)", "costing same (as it|)"),
    ),
    Phrase(
        InState(f.BESIDE_IT | f.NO_DEARER),
        "costing no more",
        "priced no more than it",
        ("costing no more than it",),
    ),
    Phrase(InState(f.BESIDE_IT | f.SAME_NAME), "of its name", "with the same name as it"),
    Phrase(
        InState(f.SHARES_TAG), "sharing a tag", "sharing a tag with this", ("that shares a tag with this",)
    ),
]
_EXCEPTIONS: Final = [
    Phrase(Filter.NAMED, "{name}", "{0}", ("a {name}",)),
    Phrase(Kind(1 << c.STARTER), "starters", "starters", ("a (starter|starting one|starting card)",)),
]


def _cards(joiner: str) -> list[Phrase]:
    kinds = f"{{kind {joiner}}}"
    also = ("{rank any} {breed} {filter any}",)
    return [
        Phrase(
            None,
            f"{{rank any}} {{breed any}} {{quality any}} {kinds} {{filter any}}",
            "{0} {1} {2} {3} {4}",
            also,
        ),
        Phrase(
            Tagged(c.LASTING_TAG),
            f"{{rank any}} {{breed any}} lasting {kinds} {{filter any}}",
            "{0} {1} lasting {2} {3}",
            (
                "{rank any} {breed any} (base|construct|permanent) {filter any}",
                f"{{rank any}} lasting {{breed any}} {kinds} {{filter any}}",
            ),
        ),
        Phrase(Filter.NAMED, "{rank any} {name}", "{0} {1}", ("{rank any} (copy of|) {name} (card|)",)),
    ]


_POOLS: Final = [
    Phrase(Resource(c.PURCHASE), "purchase", "purchase", ("purchase (power|points)",)),
    Phrase(Resource(c.COMBAT), "combat", "combat", ("(gardening|combat|gardening / combat) (points|)",)),
]
_IN_ZONE: Final = "((in|from) zone|)"
_TARGETS: Final = [
    Phrase(
        Scope.ALL,
        "all {all_cards}",
        "all {0} in the Zone",
        (f"(each|all) {{all_cards}} {_IN_ZONE}",),
        plural=True,
        examples=(Example("effect", "zone: discard all allies, tools and boons", "Every one in the Zone."),),
    ),
    Phrase(
        Scope.CHOSEN,
        "chosen {cards}",
        "a {0} in the Zone",
        (f"(target|chosen|a chosen|a single) {{cards}} {_IN_ZONE}", "(a|one|1|any) {cards} (in|from) zone"),
        plural=False,
        examples=(Example("ally", "play: discard chosen threat or effect", "You pick one."),),
    ),
    Phrase(
        (Scope.CHOSEN, Picks.UP_TO),
        "up to {number} chosen {cards}",
        "up to {0} {1} in the Zone",
        (
            f"up to {{number}} (different|target) {{cards}} {_IN_ZONE}",
            "up to {number} {cards} (in|from) zone",
        ),
        examples=(Example("ally", "play: weaken up to 2 chosen threats by 1", "Each is a different card."),),
    ),
    Phrase(
        (Scope.CHOSEN, Picks.EXACTLY),
        "{number} different {cards}",
        "{0} different {1} in the Zone",
        ("{number} target {cards plural}", "{number} {cards plural} (in|from) zone"),
        examples=(
            Example("ally", "play: discount 2 different allies by 1", "As many of them as there are."),
        ),
    ),
    Phrase(
        (Scope.CHOSEN, Picks.DISTINCT),
        "a further {cards}",
        "a further {0} in the Zone",
        (f"a second {{cards}} {_IN_ZONE}",),
        plural=False,
        examples=(
            Example(
                "ally",
                "play: weaken chosen threat by 2; weaken a further threat by 1",
                "Not one that an earlier step chose.",
            ),
        ),
    ),
    Phrase(
        Scope.THIS,
        "this threat",
        "this threat",
        examples=(Example("threat", "zone: strengthen this threat by 1 per player", "The card itself."),),
    ),
]

PHRASES: Final = {
    TRIGGER: TRIGGERS,
    KEYWORD: KEYWORDS,
    DURATION: vocabulary.DURATIONS,
    COST: [
        Phrase(None, "{number} {pool}", "{0} {1}"),
        Phrase(Resource(c.ACTIONS), "{number} [action|actions]", "{0} [action|actions]", reminder=ACTIONS),
    ],
    "kind": _KINDS,
    "rank": _RANKS,
    "one_tag": [_ONE_TAG],
    "breed": _BREEDS,
    "quality": _QUALITIES,
    "filter": _FILTERS,
    "exception": _EXCEPTIONS,
    "cards": _cards("or"),
    "all_cards": _cards("and"),
    "every_card": [Phrase(None, "{all_cards}", "{0}", plural=True)],
    "pool": _POOLS,
    "target": _TARGETS,
    **pick_phrases.PHRASES,
}
SYNONYMS: Final = {
    "opponent": "rival",
    "garden zone": "zone",
    "main deck": "garden deck",
    "defense": "defence",
}
