"""Which cards a hand can spare, and whether an opening hand will do."""

from typing import Final

from potager.games.nabis.bot.card_values import Traits
from potager.games.nabis.bot.spending import canna_owned
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board
from potager.model.costs import resources

_ENOUGH_CANNA: Final = 5


def _canna_in_sight(board: Board, seat: int) -> list[int]:
    found = canna_owned(board.players[seat])
    for number in board.players[seat].hand:
        for color in range(c.ANY_COLOR):
            found[color] += int(board.card(number).kind == c.CANNA and board.card(number).makes(color))
    return found


def worth_keeping(board: Board, seat: int, numbers: list[int], traits: list[Traits]) -> list[float]:
    """Of each card, to this hand. One that can't be paid for soon is worth less, as is spare Canna."""
    in_sight, needs, dearest = _canna_in_sight(board, seat), [0, 0, 0, 0], 0
    for number in board.players[seat].hand:
        card = board.card(number)
        dearest = max(dearest, card.total_cost)
        for color in range(c.ANY_COLOR):
            needs[color] = max(needs[color], card.cost[color])
    total, found = sum(in_sight), []
    for number in numbers:
        card = board.card(number)
        if card.kind == c.CANNA:
            spare = total - max(_ENOUGH_CANNA, min(dearest, _ENOUGH_CANNA + 2))
            value = 0.5 if spare > 0 else 2.5 - 1.2 * spare
            found.append(value + (2.0 if in_sight[card.color] <= needs[card.color] else 0.0))
        else:
            short = sum([max(0, card.cost[color] - in_sight[color]) for color in range(c.ANY_COLOR)])
            found.append(traits[number].held / (1.0 + 0.6 * max(short, int(card.total_cost) - total)))
    return found


def is_playable(board: Board, seat: int) -> bool:
    """Two to five Canna, and something to spend them on."""
    hand, in_sight = board.players[seat].hand, _canna_in_sight(board, seat)
    spells = [board.card(number) for number in hand if board.card(number).kind != c.CANNA]
    within_reach = len([card for card in spells if resources(in_sight).covers(card.price)])
    count = sum(in_sight)
    return 2 <= count <= 5 and within_reach >= (1 if count in (3, 4) else 2)
