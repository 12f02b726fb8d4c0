"""Settles the query of each class of verb."""

from typing import Any, Final

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import card_verbs as cv
from potager.games.vicious.rules import deck_verbs as dv
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules import lasting as la
from potager.games.vicious.rules import spot_verbs as sv
from potager.games.vicious.rules.counts import CARDS
from potager.games.vicious.sheet.settling import (
    Scene,
    like,
    need,
    settle_cards,
    settle_guarded,
    settle_narrowing,
    settle_spots,
)

MAX_PICKS: Final = 4
_IN_GARDENS: Final = q.PLACED | q.HELPERS | q.VICTORY_CARDS | q.VICIOUS_CARDS
_VICTORIES: Final = q.VICTORY_CARDS | q.VICIOUS_CARDS
_NOBODY_NAMED: Final = (
    "Nobody has been named for 'their' or 'that gardener' to stand for. Start with 'choose a rival'."
)


def is_several(query: Query) -> bool:
    """Whether its subject is."""
    return query.who & q.EACH != 0


def settle_verb(does: Any, query: Query, unless_said: dict[str, int], scene: Scene) -> None:
    _settle_gardeners(query, scene)
    if does is cv.Move:
        _move(query, unless_said, scene)
    elif does is la.Lasting:
        _lasting(query, unless_said, scene)
    elif does is sv.Swap:
        _swap(query, scene)
    elif does is gv.Points:
        _points(query, scene)
    elif does in (sv.Mark, sv.TakePlot, sv.PlaceThis, gv.Choose):
        settle_spots(query, scene)
        if query.pick in (q.CHOSEN, q.EACH):
            query.whose = query.whose or unless_said.get("whose", q.ANYONE if query.who == q.YOU else q.THEIR)
    if does is sv.TakePlot:
        need(
            not query.grounds & q.WON and query.pick != q.ITSELF and query.whose != q.YOU,
            "Say 'steal a rival's plot' or 'steal a victory card'.",
        )
    elif does in (sv.PlaceThis, sv.GiveUpThis):
        need(
            scene.kind & c.STAYING,
            "Only a helper or a Victory Card stays in a garden. Make its kind 'helper'.",
        )
        need(
            scene.kind == c.HELPER or not query.pick,
            "Only a helper can lie on a Plot. Make its kind 'helper'.",
        )
        need(query.picks == 1 and query.to != q.OWNER, "A card lies in one place.")
    elif does is sv.AddCounters:
        need(scene.kind & c.STAYING, "Only a Victory Card or a helper holds counters.")
    elif does is dv.Order:
        need(
            scene.has_seen,
            "The cards must be looked at first: 'look at the top 3 cards of the plant deck; …'.",
        )
    elif does is dv.Shuffle and query.zone == q.EITHER_DECK and scene.has_seen:
        query.zone = q.SEEN
    elif does is dv.Look and query.what == dv.UNTIL_FOUND:
        settle_cards(query, scene)
        need(
            query.zone in (q.PLANT_DECK, q.SPECIALIST_DECK),
            "Say which deck: 'the plant deck' or 'the specialist deck'.",
        )
    elif does is dv.Draw:
        need(query.zone != q.VICTORY_PILE, "Victory Cards are not drawn or discarded.")
    elif does is gv.Choose:
        need(
            query.pick == q.CHOSEN or (query.whose & q.CHOSEN and not query.pick),
            "There is nothing to choose. Say 'choose a rival' or 'choose a plot'.",
        )
    _one_choice(does, query)


def _settle_gardeners(query: Query, scene: Scene) -> None:
    need(query.who not in (q.THEIR, q.THAT) or scene.has_gardener, _NOBODY_NAMED)
    need(q.OWNER not in (query.who, query.whose), "'Its owner' can only be where a card goes.")
    need(
        q.DRAWER not in (query.who, query.whose, query.to) or scene.kind == c.EVENT,
        "Only an event has a gardener who drew it.",
    )
    query.who = q.THAT if query.who == q.THEIR else query.who
    is_yours = query.who == q.YOU
    if query.to == q.THEIR and is_yours and query.whose not in (q.UNSAID, q.YOU):
        query.to = q.OWNER
    for role in ("whose", "to"):
        who = getattr(query, role)
        if who == q.THAT and is_several(query):
            setattr(query, role, q.THEIR)
        elif who == q.THAT or (who == q.THEIR and is_yours):
            need(scene.has_gardener or query.who & q.CHOSEN, _NOBODY_NAMED)
            setattr(query, role, q.THAT)
    settle_narrowing(query, scene)
    for role in ("who", "whose", "to"):
        if getattr(query, role) == q.DRAWER:
            setattr(query, role, q.YOU if role != "who" else q.EACH | q.YOU)
        elif role != "who" and getattr(query, role) & q.SIDE in (q.MOST, q.FEWEST):
            setattr(query, role, getattr(query, role) & q.SIDE)  # Of those who tie, any one.
    need(not query.to & q.EACH or query.is_joint, "A card goes to one gardener, such as 'a rival'.")


def _one_choice(does: Any, query: Query) -> None:
    """A step is aimed once. Any other gardener is chosen along with the card."""
    need(query.picks <= MAX_PICKS, f"At most {MAX_PICKS} can be chosen.")
    if query.pick == q.CHOSEN:
        need(
            not query.whose & q.EACH,
            "One Plot can't be chosen from each garden. Say 'each rival's largest plot'.",
        )
        is_each_ones = (
            does is cv.Move and query.number == 1 and query.quantity == q.EXACTLY and query.picks == 1
        )
        need(
            query.who == q.YOU or is_each_ones,
            "Only you can choose a Plot. Say 'their largest plot' or 'their smallest plot'.",
        )
        query.whose &= ~q.CHOSEN
    if query.who != q.YOU and query.whose & q.CHOSEN:
        need(
            does is cv.Move and not query.sees_hand and query.pick != q.EACH,
            "Only you can choose a gardener. Say 'the left neighbour'.",
        )
        query.whose &= ~q.CHOSEN
    if query.to & q.CHOSEN and (query.who != q.YOU or query.whose & q.CHOSEN or query.pick == q.CHOSEN):
        query.to &= ~q.CHOSEN


def _own(query: Query) -> int:
    return q.YOU if query.who == q.YOU else q.THEIR


def _move(query: Query, unless_said: dict[str, int], scene: Scene) -> None:
    if query.what == cv.PLANT_FROM_DECK:
        return
    _find_them(query, unless_said, scene)
    if query.is_whole_plot:
        need(not query.grounds & q.WON and query.pick != q.ITSELF, "Say '1 victory card', or name a Plot.")
        query.zone = q.GARDEN
    _source(query, unless_said, scene)
    _destination(query, scene)
    if query.what == cv.SEARCH:
        need(
            query.zone in (q.PLANT_DECK, q.SPECIALIST_DECK),
            "Say which deck: 'the plant deck' or 'the specialist deck'.",
        )
        need(
            query.quantity in (q.EXACTLY, q.UP_TO) and not query.at_random,
            "A search finds so many cards, as in 'up to 2 herbs'.",
        )
        need(
            query.into in (q.UNSAID, q.HAND, q.GARDEN, q.DISCARDS),
            "The deck is shuffled after a search, so take the card.",
        )
    if query.zone == q.SEEN:
        need(query.who == q.YOU and not query.at_random, "Only you can choose among those cards.")
        need(query.into != q.TOP or query.quantity == q.ALL, "Say 'put them back in any order'.")
        need(query.into != q.SHUFFLED, "Say 'shuffle the plant deck', or the other.")
    is_own = query.whose == _own(query)
    is_whole_hand = query.zone == q.HAND and query.quantity >= q.ALL and query.into in (q.UNSAID, q.HAND)
    is_passed_on = (
        is_whole_hand and query.to in (q.LEFT, q.RIGHT) and (is_several(query) or scene.kind == c.EVENT)
    )
    need(not is_passed_on, "Say 'all hands pass to the left', so that they go at one moment.")
    if (
        query.zone == q.HAND
        and not query.at_random
        and (query.you_choose or scene.has_shown_hand or query.is_narrow)
    ):
        query.sees_hand = not is_own or (query.you_choose and query.who != q.YOU)
    is_one_hand = query.zone == q.HAND and (query.sees_hand or query.at_random)
    is_one_card = query.number == query.picks == 1 and query.quantity == q.EXACTLY
    is_pooled = query.whose in (q.RIVAL, q.OTHER, q.ANYONE)
    if is_pooled and (is_one_hand or query.at_random or (query.pick == q.EACH and query.whose == q.RIVAL)):
        query.whose |= q.CHOSEN
    elif query.zone == q.GARDEN and is_one_card and not (query.pick or query.at_random or scene.is_scaled):
        query.whose &= ~q.CHOSEN  # To choose the card is to choose whose.


def _find_them(query: Query, unless_said: dict[str, int], scene: Scene) -> None:
    """Cards that are given no place are those that the ability has just been about, if there are any."""
    if query.is_it and scene.has_seen and scene.has_found:
        query.quantity = q.EXACTLY
        return
    if query.is_it and not scene.has_seen:
        need(scene.it_lies, "'It' needs a card: one that was revealed, or that set the ability off.")
        query.zone, query.quantity, query.whose = scene.it_lies, q.EXACTLY, q.UNSAID
        query.pick = q.IT if scene.it_lies == q.GARDEN else q.UNSAID
        return
    query.is_it = False
    if query.zone == q.SEEN and scene.has_shown_hand and not scene.has_seen:
        query.zone, query.whose = q.HAND, q.THAT if scene.has_gardener else q.RIVAL
    if query.zone or query.pick or query.whose:
        return
    if scene.has_seen and unless_said.get("whose") != q.RIVAL:
        query.zone = q.SEEN
    elif (
        scene.has_shown_hand
        and scene.has_gardener
        and query.who == q.YOU
        and unless_said.get("whose") != q.THEIR
    ):
        query.zone, query.whose = q.HAND, q.THAT
    elif query.is_bare and (counted := _counted_by_subject(query)) is not None:
        query.sorts, query.zone = counted.sorts, counted.zone
    elif query.is_bare:
        need(unless_said.get("zone") in (q.HAND, q.SEEN), "Say what is meant, as in '2 plants' or '2 cards'.")


def _counted_by_subject(query: Query) -> Query | None:
    """The Herbs in "each gardener with 5 Herbs composts 2"."""
    counts = [
        each for each in query.inner() if each is not query and each.what == CARDS and each.zone <= q.HAND
    ]
    return counts[0] if len(counts) == 1 and query.narrowed == "who" else None


def _source(query: Query, unless_said: dict[str, int], scene: Scene) -> None:
    if not query.zone and unless_said.get("zone") == q.SEEN:
        query.zone = q.SEEN
    settle_cards(query, scene)
    usual = unless_said.get("whose", q.UNSAID)
    if query.what == cv.SEARCH and query.zone == q.EITHER_DECK and query.sorts:
        query.zone = q.PLANT_DECK if query.sorts & q.PLANTS else q.SPECIALIST_DECK
    if not query.zone:
        if query.sorts & q.SPECIALISTS:
            query.zone, usual = q.HAND, q.THEIR if usual == q.ANYONE else usual
        elif query.sorts & _IN_GARDENS or query.states:
            query.zone, usual = q.GARDEN, usual or q.OTHER
            usual = q.ANYONE if usual == q.THEIR and query.onto is not None else usual
        else:
            query.zone = unless_said.get("zone", q.GARDEN if query.sorts or usual == q.ANYONE else q.HAND)
    if query.what in (cv.HARVEST, cv.PLANT) or (
        query.zone == q.GARDEN and not (query.sorts or query.tag or query.name)
    ):
        need(not query.sorts & ~q.PLANTS, "Only Plants are planted and harvested.")
        query.sorts = query.sorts or q.PLANTS
    if query.zone > q.HAND:
        need(not query.whose and not query.pick, "That pile is nobody's.")
        return
    if query.zone == q.HAND and usual == q.ANYONE:
        usual = q.THEIR
    need(
        query.whose or usual or q.IT <= query.pick <= q.ITSELF,
        "Say where from, as in 'from the compost' or 'from a rival's garden'.",
    )
    is_swept = (
        query.quantity == q.ALL
        and query.into >= q.DISCARDS
        and (query.pick == q.EACH if query.is_whole_plot else not query.pick)
    )
    if (
        not query.whose
        and query.who == q.YOU
        and query.zone == q.GARDEN
        and not query.what
        and (is_swept or query.to == q.OWNER)
    ):
        usual = q.ANYONE
    if query.who != q.YOU and usual == q.ANYONE:
        usual = q.THEIR
    query.whose = query.whose or (_own(query) if usual == q.THEIR else usual)
    need(
        query.what != cv.HARVEST or (query.whose == _own(query) and query.zone == q.GARDEN),
        "A gardener harvests only from their own garden. Say 'compost' or 'destroy'.",
    )


def _destination(query: Query, scene: Scene) -> None:
    onto = query.onto
    if onto is not None:
        onto.who = query.who
        settle_spots(onto, scene)
        need(
            onto.picks == 1 and onto.rank is None and onto.test is None,
            "Say 'onto a plot' or 'onto a rival's plot'.",
        )
        need(onto.whose != q.THAT or scene.has_gardener, _NOBODY_NAMED)
        query.to = onto.whose & q.SIDE or q.ANYONE
    if query.into >= q.DISCARDS:
        need(
            not query.sorts & _VICTORIES or query.zone == q.GARDEN or query.zone == q.SEEN,
            "Victory Cards are not there.",
        )
        return
    query.to = query.to or _own(query)
    need(query.to != q.OWNER or query.zone <= q.HAND, "That pile's cards have no owner.")
    into = query.into or (q.GARDEN if query.zone == q.GARDEN else q.HAND)
    need(query.what != cv.PLANT or query.into != q.HAND, "Plants are planted in a garden.")
    if query.what == cv.PLANT:
        query.into = into = q.GARDEN
    need(into != q.HAND or not query.sorts & _VICTORIES, "Victory Cards are never in a hand.")
    need(
        into != q.GARDEN or query.sorts != q.SPECIALISTS, "A Specialist must be played to get into a garden."
    )
    stays = into == query.zone and (query.to == q.OWNER or query.to == query.whose == _own(query))
    need(
        not stays or (into == q.GARDEN and query.sorts & q.PLACED),
        "The cards are there already. A Plant keeps its category, so it can't change Plots within a garden.",
    )
    need(
        not (query.zone == into == q.GARDEN and query.sorts == q.WILDS),
        "A Wild Bloom changes gardens only with its whole Plot.",
    )


def _lasting(query: Query, unless_said: dict[str, int], scene: Scene) -> None:
    if query.what in (la.GUARD, la.CAPACITY):
        settle_guarded(query, scene)
        query.whose = query.whose or (_own(query) if unless_said else q.ANYONE)
        is_on_cards = query.grounds == q.WON or q.IT <= query.pick <= q.ITSELF
        need(query.which != g.NO_ABILITIES or is_on_cards, "Only a Victory Card has abilities to lose.")
        return
    settle_cards(query, scene)
    is_named = query.tag or query.name
    if query.what == la.COST:
        need(not query.categories & q.FURTHER, "No cost asks for those.")
        need(not query.sorts & q.PLANTS, "Plants cost nothing. Name 'victory cards' or 'specialists'.")
    elif query.what == la.NO_PLANTING:
        need(not query.sorts & ~q.PLANTS, "Only Plants are planted.")
    elif query.what == la.NO_SPECIALISTS:
        need(
            is_named or (query.sorts and not query.sorts & (q.PLANTS | _VICTORIES)),
            "Only Specialists are played. Say 'can't plant' or 'can't buy victory cards'.",
        )


def _swap(query: Query, scene: Scene) -> None:
    parts = query.parts
    if len(parts) == 1:
        parts.append(like(parts[0]))
        parts[1].whose, parts[1].pick = query.to, q.UNSAID
        parts[1].grounds = q.WON if parts[0].pick == q.ITSELF else parts[0].grounds
        parts[0].whose = parts[0].whose or (q.ANYONE if query.to == q.ANYONE else q.YOU)
    elif parts[1].is_bare and not parts[1].grounds:
        parts[1].sorts = parts[0].sorts
    for part, usual in zip(parts, (q.YOU, q.OTHER), strict=True):
        need(
            part.number == 1 and part.quantity == q.EXACTLY and part.picks == 1 and not part.at_random,
            "A swap is of one card or Plot for one.",
        )
        need(
            part.zone <= q.GARDEN and not (part.tag or part.name),
            "Only Plants, Plots and Victory Cards in gardens can be swapped.",
        )
        need(
            part.rank is None and part.test is None and query.rank is None and query.test is None,
            "Swap with 'a rival' or 'the left neighbour'.",
        )
        part.whose = q.THAT if part.whose == q.THEIR else part.whose
        need(part.whose != q.THAT or scene.has_gardener, _NOBODY_NAMED)
        need(
            part.whose not in (q.OWNER, q.DRAWER) and not part.whose & q.EACH,
            "Swap with 'a rival' or 'the left neighbour'.",
        )
        is_card = part.zone == q.GARDEN or part.sorts or not (part.grounds or part.pick)
        (settle_cards if is_card else settle_spots)(part, scene)
        if part.sorts == q.VICTORY_CARDS:
            part.sorts, part.grounds = 0, q.WON
        need(
            not is_card or part.grounds == q.WON or (part.sorts and not part.sorts & ~q.PLANTS),
            "Only Plants, Plots and Victory Cards in gardens can be swapped.",
        )
        part.whose = part.whose or usual
    need(bool(parts[0].sorts) == bool(parts[1].sorts), "A Plant is swapped for a Plant.")
    query.to = q.UNSAID


def _points(query: Query, scene: Scene) -> None:
    if query.what in (gv.MULTIPLIED, gv.RAISED):
        plots = query.parts[0]
        settle_guarded(plots, scene, is_scored=True)
        need(
            plots.whose in (q.UNSAID, q.YOU)
            and not plots.grounds & q.WON
            and plots.pick != q.ITSELF
            and plots.picks == 1,
            "That works on your own Plots.",
        )
        need(scene.kind != c.PLANT, "Say what this Plant is worth, as in 'worth 2 points'.")
    need(
        query.what != gv.BY_SIZE or scene.kind == c.PLANT,
        "Only a Plant has a Plot of its own. Say 'lose 2 points if …'.",
    )
    need(
        query.what != gv.PRINTED or scene.kind == c.GOAL,
        "Say what it scores, as in 'gain 5 points if you have …'.",
    )
