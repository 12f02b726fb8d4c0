"""The stream of chance is splitmix64, so a seed means the same game everywhere."""

from collections import Counter

import pytest

from potager.engine.chance import Chance, seeded


@pytest.mark.parametrize(
    ("state", "numbers"),
    [
        (0, [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F, 0xF88BB8A8724C81EC]),
        (1234567, [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431]),
    ],
)
def test_splitmix64_reference_values(state, numbers):
    chance = Chance(state)
    assert [chance.next() for _ in numbers] == numbers


def test_the_state_wraps_at_64_bits():
    chance = Chance(2**64 - 0x9E3779B97F4A7C15)
    assert [chance.next(), chance.next()] == [0, 0xE220A8397B1DCDAF]


@pytest.mark.parametrize(("limit", "number"), [(1, 0), (16, 0xE), (2**32, 0xE220A839)])
def test_below_scales_the_high_bits(limit, number):
    assert Chance(0).below(limit) == number


def test_every_order_is_equally_likely():
    chance, orders = seeded(1), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(1850 < count < 2150 for count in orders.values())


def test_nearby_seeds_and_streams_share_no_numbers():
    streams = [seeded(seed, stream) for seed in (-1, 0, 1, 2) for stream in (0, 1, 7)]
    numbers = [chance.next() for chance in streams for _ in range(50)]
    assert len(set(numbers)) == len(numbers)


def test_a_seed_of_any_size_works():
    assert seeded(2**64 + 5).next() == seeded(5).next()
