"""Which cards each deal of a trial gives to its two seats."""

from typing import NamedTuple

from potager.engine.chance import seeded
from potager.engine.playtest import Pool
from potager.lab.matches import deal_seed

_GIFT_STREAM = 11
_SIDE_STREAM = 111


class Hands(NamedTuple):
    one: list[str]
    other: list[str]  # These two are exchanged for the deal's second game.
    fillers: list[str]  # These stay, with the two seats in turn.
    tried: list[str]

    def given(self, is_swapped: bool) -> tuple[list[str], list[str]]:
        one, other = (self.other, self.one) if is_swapped else (self.one, self.other)
        return one + self.fillers[::2], other + self.fillers[1::2]

    @property
    def rivals(self) -> list[str]:
        return [card for card in self.one + self.other if card not in self.tried]


def hands_for(pool: Pool, seed: int, deal: int) -> Hands:
    """Deals go through the pool before any card comes again.

    A card decides more games when it is the only gift. So peers fill up the hands, however few are tried.
    """
    cards, size = list(pool.cards), hand_size(pool)
    drawn = size if pool.peers else 2 * size
    lap, place = divmod(deal, len(cards) // drawn)
    seeded(deal_seed(seed, lap), _GIFT_STREAM).shuffle(cards)
    tried = cards[place * drawn : (place + 1) * drawn]
    chance = seeded(deal_seed(seed, deal), _SIDE_STREAM)
    peers = [card for card in pool.peers if card not in tried]
    chance.shuffle(peers)
    # Each card takes a side by chance, so that the others in its game weigh nothing on average.
    pairs = [
        (card, rival) if chance.below(2) else (rival, card)
        for card, rival in zip(tried[:size], peers or tried[size:], strict=False)
    ]
    fillers = peers[size:][: 2 * min(pool.at_once - size, len(peers[size:]) // 2)]
    return Hands([pair[0] for pair in pairs], [pair[1] for pair in pairs], fillers, tried)


def hand_size(pool: Pool) -> int:
    """How many cards a seat exchanges. 0 if there is nothing to try a card against."""
    if not pool.peers:
        return min(pool.at_once, len(pool.cards) // 2)
    shared = len({*pool.cards} & {*pool.peers})
    most = min(pool.at_once, len(pool.cards))
    return max(size for size in range(most + 1) if size <= len(pool.peers) - min(size, shared))
