"""Fills in what a query's words leave unsaid, and refuses words that the rules could not follow."""

from typing import Final, final

from potager.engine.errors import BadInput, quoted
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import counts as n
from potager.games.vicious.rules import scoring

_PLOT_SORTS: Final = q.PLANTS & ~q.WILDS


def need(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise BadInput(otherwise)


@final
class Scene:
    """What is known at one step of an ability, for words such as "that gardener" to stand for."""

    def __init__(self, kind: int, further: str, plant_names: set[str], lies_on_a_spot: bool) -> None:
        self.kind: Final = kind
        self.further: Final = further
        self.plant_names: Final = plant_names
        self.lies_on_a_spot: Final = lies_on_a_spot
        self.has_gardener = False
        self.has_spot = lies_on_a_spot
        self.has_card = False
        self.has_amount = False
        self.has_seen = False
        self.has_shown_hand = False
        self.has_found = False  # "It" is the last of the cards that were revealed.
        self.has_category = False  # One has been named, and no card then takes its place.
        self.it_lies = q.UNSAID  # Where the card that set the ability off is, until any card moves.
        self.is_scaled = False  # The step in hand has a `per`.
        self.subject: Query | None = None  # The latest that was several gardeners, which "they" then are.

    def copy(self) -> "Scene":
        twin = Scene(self.kind, self.further, self.plant_names, self.lies_on_a_spot)
        twin.has_gardener, twin.has_spot, twin.has_card = self.has_gardener, self.has_spot, self.has_card
        twin.has_amount, twin.has_seen, twin.has_shown_hand = (
            self.has_amount,
            self.has_seen,
            self.has_shown_hand,
        )
        twin.has_category, twin.it_lies, twin.subject = self.has_category, self.it_lies, self.subject
        twin.has_found = self.has_found
        return twin


def settle_cards(query: Query, scene: Scene) -> None:
    if query.tag and query.tag == scene.further:
        query.tag, query.sorts = (
            "",
            query.sorts & ~q.PLANTS | q.FURTHER if query.sorts == q.PLANTS else query.sorts | q.FURTHER,
        )
    if query.but is not None:
        query.sorts &= ~(query.but.sorts | q.WILDS)
    need(query.name not in scene.plant_names, "Plants of one category are all alike, so name the category.")
    need(
        scene.has_card or not query.of_that_category,
        "'That category' needs one to be chosen first: 'choose a category; …'.",
    )
    if query.zone == q.DISCARDS:
        need(query.sorts, "Say which discards: 'the compost' or 'the retired pile'.")
        query.zone = q.COMPOST if query.sorts & q.PLANTS else q.RETIRED
    if query.zone == q.COMPOST:
        need(
            not query.sorts or query.sorts & q.PLANTS,
            "Only Plants lie in the Compost. Specialists go to 'the retired pile'.",
        )
    elif query.zone == q.RETIRED:
        need(
            not query.sorts or query.sorts & (q.SPECIALISTS | q.HELPERS | q.PLACED),
            "Only Specialists lie in the Retired Pile.",
        )
    elif query.zone == q.HAND:
        need(query.sorts not in (q.VICTORY_CARDS, q.VICIOUS_CARDS), "Victory Cards are never in a hand.")
    need(
        query.zone != q.SEEN or scene.has_seen,
        "Those cards must be looked at, revealed or drawn first, as in 'look at the top 3 cards of the "
        "plant deck; keep 1 of them'.",
    )
    need(query.zone <= q.GARDEN or not query.states, "Only what lies in a garden is Pollinated or Afflicted.")
    need(
        query.grounds or not query.states & (q.LARGEST | q.SMALLEST),
        "Only a Plot is largest or smallest, as in '1 plant from your largest plot'.",
    )
    if (
        not (query.sorts or query.tag or query.name)
        and query.pick
        and query.grounds != q.WON
        and query.pick != q.ITSELF
    ):
        query.sorts = q.PLANTS
    settle_spots(query, scene)


def settle_spots(query: Query, scene: Scene) -> None:
    if query.plot_name:
        need(
            query.plot_name == scene.further,
            f"There is no {quoted(query.plot_name)} Plot: no Plant of the set has that category.",
        )
    query.least = max(query.least, query.exactly, query.over + 1 if query.over else 0)
    query.most = min(query.most, query.exactly or q.NO_MOST, query.under - 1 if query.under else q.NO_MOST)
    is_about_size = (
        query.least or query.most != q.NO_MOST or query.states & (q.LARGEST | q.SMALLEST | q.ODD | q.EVEN)
    )
    need(not (query.grounds & q.WON and is_about_size), "Only a Plot has a size.")
    need(
        query.states & (q.LARGEST | q.SMALLEST) != q.LARGEST | q.SMALLEST,
        "A Plot is either 'largest' or 'smallest'.",
    )
    if query.pick == q.THE:
        is_one = _is_one_plot(query)
        is_plain = not (query.whose or query.states or query.categories or is_about_size)
        if is_plain and scene.has_spot and query.grounds == q.PLOTS:
            query.pick = q.IT
        else:
            query.pick = q.EACH if is_one else q.CHOSEN
            query.whose = query.whose or (q.YOU if query.who == q.YOU else q.THEIR) * bool(is_one)
    if query.pick == q.IT:
        need(scene.has_spot, "'That plot' needs one to be chosen first: 'choose a plot; …'.")
    elif query.pick == q.HOST:
        need(
            scene.lies_on_a_spot,
            "Only a helper that lies on a Plot has 'this plot'. Start with 'put this on one of your plots'.",
        )
    elif query.pick == q.ITSELF:
        need(scene.kind & c.ANY_VICTORY, "Only a Victory Card can be 'this card' here.")


def _is_one_plot(query: Query) -> bool:
    """In each garden."""
    is_one_category = query.categories != 0 and query.categories & query.categories - 1 == 0
    return is_one_category or query.states & (q.LARGEST | q.SMALLEST) != 0


def settle_guarded(query: Query, scene: Scene, is_scored: bool = False) -> None:
    """ "Your Herbs" are your Herb Plot."""
    if query.is_whole_plot and is_scored and query.sorts == q.WILDS:
        query.grounds = q.PLOTS
    elif query.is_whole_plot:
        settle_cards(query, scene)
        is_plain = (
            not (query.tag or query.name or query.sorts & ~(q.PLANTS | q.VICTORY_CARDS))
            and query.sorts != q.WILDS
        )
        need(
            is_plain, "That works on Plots and Victory Cards, as in 'your herb plot' or 'your victory cards'."
        )
        need(query.sorts != q.VICTORY_CARDS or query.whose, "Say 'each victory card'.")
        query.categories = query.sorts & _PLOT_SORTS
        query.grounds = (q.PLOTS if query.categories else 0) | (q.WON if query.sorts & q.VICTORY_CARDS else 0)
        query.sorts = 0
    settle_spots(query, scene)


def settle_narrowing(query: Query, scene: Scene) -> None:
    """The counts that pick out some gardeners."""
    if query.rank is None and any(
        who & q.SIDE in (q.MOST, q.FEWEST) for who in (query.who, query.whose, query.to)
    ):
        query.rank = Query()
        query.rank.what = n.SCORE
    if query.test is not None and query.is_negated:
        query.test.is_negated, query.is_negated = True, False
    for count in (query.rank, query.test):
        if count is not None:
            settle_count(count, scene, is_each_ones=True, bound=0)


def settle_count(query: Query, scene: Scene, is_each_ones: bool, bound: int) -> None:
    """`is_each_ones` if it is counted for several gardeners, so that "their" is each one's own.

    `bound` is 1 under "at least", -1 under "at most", and 0 for an amount.
    """
    query.what = query.what or n.CARDS
    if query.what == n.HAS_MOST and not query.parts:  # "The largest Plot".
        plot = Query()
        plot.pick, plot.grounds, plot.categories, plot.plot_name = (
            q.CHOSEN,
            q.PLOTS,
            query.categories,
            query.plot_name,
        )
        query.parts = [plot]
    elif query.what == n.HAS_EXACTLY and not query.parts:  # "An empty hand".
        query.parts = [Query()]
        query.parts[0].zone = q.HAND
    elif query.what == n.TESTED:
        bound = -1 if query.at_most != q.NO_MOST else 1
        query.at_least += int(query.is_strict and bound > 0)
        query.at_most -= int(query.is_strict and bound < 0)
    elif query.what == n.DEEDS and query.sorts:
        deed = t.ON_PLANT if query.which == t.ON_PLANT.number else t.ON_HARVEST
        query.which, query.sorts = t.BY_CATEGORY[deed][int(query.sorts).bit_length() - 1].number, 0
    elif query.what == n.SCORE:
        query.score = scoring.score
    _need_antecedents(query, scene, is_each_ones)
    settle_narrowing(query, scene)
    if query.what == n.CARDS or query.what == n.IT_FITS:
        settle_cards(query, scene)
        query.zone = query.zone or (q.HAND if query.sorts & q.SPECIALISTS else q.GARDEN)
        need(not (query.at_random or query.you_choose), "Nothing is chosen in a count.")
    else:
        settle_spots(query, scene)
    if query.whose & q.CHOSEN or (query.pick == q.CHOSEN and query.what == n.CARDS):
        query.pooling = q.LOWEST if bound < 0 else q.HIGHEST
    elif bound and query.what != n.GARDENERS and (query.whose & q.EACH or _is_each_plot(query)):
        query.pooling = q.HIGHEST if bound < 0 else q.LOWEST
    is_compared = query.what >= n.HAS_MOST
    for part in query.parts:
        settle_count(part, scene, is_each_ones or is_compared, bound if query.what == n.TESTED else 0)


def _is_each_plot(query: Query) -> bool:
    """ "In each of your Plots", but not "in your Plots" or "in your Herb Plot"."""
    is_one = _is_one_plot(query)
    return query.what == n.CARDS and query.pick == q.EACH and not query.is_bare and not is_one


def _need_antecedents(query: Query, scene: Scene, is_each_ones: bool) -> None:
    need(query.picks == 1, "Nothing is chosen in a count.")
    for role in ("whose", "to"):
        who = getattr(query, role)
        need(who not in (q.OWNER, q.DRAWER), "Say whose they are, as in 'in your garden'.")
        if who in (q.THEIR, q.THAT):
            need(
                is_each_ones or scene.has_gardener,
                "Nobody has been named for 'their' or 'that gardener' to stand for.",
            )
            setattr(query, role, q.THEIR if is_each_ones else q.THAT)
    need(
        query.what != n.THAT_MUCH or scene.has_amount,
        "'That many' needs an earlier step, or a trigger, that moves cards.",
    )
    need(query.what != n.IT_FITS or scene.has_card, "'It' needs a card to be revealed or moved first.")
    need(
        query.what != n.COUNTERS or scene.kind & c.STAYING, "Only a Victory Card or a helper holds counters."
    )


def like(query: Query) -> Query:
    twin = Query()
    for name in ("sorts", "grounds", "categories", "pick", "zone"):
        setattr(twin, name, getattr(query, name))
    return twin
