"""The payments on offer are exactly those that a brute-force reading of the rules allows (V9, V14)."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.vicious.box import VICIOUS, VICTORY
from tests.vicious.table import CATEGORIES, me, payments, plot, rival, vicious

COSTS = VICTORY | VICIOUS
DISCOUNTS = {"Great Aunt Bev": "fruit", "Bumpkin": "produce", "Florist": "flower", "Herbalist": "herb"}

plots = st.builds(plot, st.integers(1, 4), wilds=st.integers(0, 2))
gardens = st.fixed_dictionaries({}, optional=dict.fromkeys(CATEGORIES, plots)) | st.fixed_dictionaries(
    dict.fromkeys(CATEGORIES, plots)
)


def bills(card, discounts):
    """Each list of categories that settles the cost: strike out icons, then fill in the "any" ones."""
    icons = [
        icon for icon, count in zip([*CATEGORIES, "any"], COSTS[card], strict=True) for _ in range(count)
    ]
    return {
        tuple(sorted([*(icon for icon in kept if icon != "any"), *filled, *map(DISCOUNTS.get, discounts)]))
        for kept in set(combinations(icons, max(0, len(icons) - 2 * len(discounts))))
        for filled in combinations_with_replacement(CATEGORIES, kept.count("any"))
    }


def ways_to_settle(bill, garden):
    """Each split of a bill between Plants and Wild Blooms."""
    splits = []
    for category, count in Counter(bill).items():
        source = garden.get(category)
        if source is None or source["pestilence"]:
            return []
        splits.append(
            [
                [f"pay {category}"] * (count - wilds) + [f"pay wild as {category}"] * wilds
                for wilds in range(min(count, source["wilds"]) + 1)
                if count - wilds <= source["plants"]
            ]
        )
    return [[move for part in parts for move in part] for parts in product(*splits)]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    card=st.sampled_from(list(COSTS)),
    garden=gardens,
    blighted=st.sampled_from([None, None, *CATEGORIES]),
    hand=st.lists(st.sampled_from(list(DISCOUNTS)), unique=True),
)
@pytest.mark.slow
def test_each_possible_payment_is_offered_exactly_once(card, garden, blighted, hand):
    garden = {name: one | {"pestilence": int(name == blighted)} for name, one in garden.items()}
    expected = [
        sorted([*way, *(f"use {name}" for name in discounts)])
        for count in range(len(hand) + 1)
        for discounts in combinations(hand, count)
        for bill in bills(card, discounts)
        for way in ways_to_settle(bill, garden)
    ]
    table = vicious(me(hand=hand, **garden), rival(), piles=[card])
    offered = payments(table.play(f"buy {card}")) if table.can(f"buy {card}") else []
    assert sorted(map(sorted, offered)) == sorted(expected)
