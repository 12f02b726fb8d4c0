"""A rough measure, in points, of how well a gardener stands. It reads no hidden card."""

from typing import Final

from potager.games.vicious.board import NO_SEAT, Board
from potager.games.vicious.cards import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    BURIED_COMPETITION,
    CARDS,
    CURMUDGEON,
    ENCHANTED_GARDEN,
    FIRST_DISCOUNT,
    FIRST_SPECIALIST,
    FIRST_VICTORY,
    HAREMAN,
    INVASIVE_YETI,
    LANDSCAPER,
    MANURE,
    MISERABLE_COMPANY,
    MISTER_BUMBLES,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    TACKY_FLAMBOYANCE,
    TERRARIUM,
    WEEDLEDEE,
    WEEDLEDUM,
    WILD,
    WORMSWORTH,
)
from potager.games.vicious.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.places import FIRST_PILE, PLANT_DECK, SPECIALIST_DECK
from potager.games.vicious.scoring import score

# What a Specialist usually gains beyond its cost.
_PROMISE: Final = {
    POLLINATOR: 1.5, PESTILENCE: 2.5, BIRD_BATH: 4.0, BEEBEARD: 1.0, BOTANIST: 1.2, CURMUDGEON: 2.0,
    HAREMAN: 0.5, LANDSCAPER: 2.5, MOTHER_NATURE: 2.0, WORMSWORTH: 1.0, WEEDLEDEE: 2.0, WEEDLEDUM: 0.5,
}  # fmt: skip
# What a Victory Card does for play while turns remain. Scoring effects are in the score already.
_ABILITY: Final = {
    ENCHANTED_GARDEN: 2.0, TERRARIUM: 1.5, MANURE: 2.0, MISTER_BUMBLES: 1.0,
    TACKY_FLAMBOYANCE: -2.0, BURIED_COMPETITION: -3.0, INVASIVE_YETI: -0.3, MISERABLE_COMPANY: -0.5,
}  # fmt: skip
PROMISE: Final = [_PROMISE.get(card, 1.0 if card >= FIRST_DISCOUNT else 0.0) for card in range(FIRST_VICTORY)]
ABILITY: Final = [_ABILITY.get(card, 0.0) for card in range(CARDS)]


def has_turn_left(board: Board, seat: int) -> bool:
    """After the current one."""
    if board.token == NO_SEAT:
        return True
    seats = board.options.seats
    return 0 < (seat - board.turn) % seats < ((board.ends_at - board.turn) % seats or seats)


def advantage(board: Board) -> float:
    """How far the side to move is ahead: of the best rival mostly, and of the rest a little."""
    sides = board.options.sides
    worths = [0.0] * sides
    for seat in range(board.options.seats):
        worths[seat % sides] += _worth(board, seat)
    ours = worths.pop(board.turn % sides)
    return ours - 0.6 * max(worths) - 0.4 * sum(worths) / len(worths)


def _worth(board: Board, seat: int) -> float:
    garden = board.gardens[seat]
    worth = float(score(board, seat))
    if board.token == NO_SEAT or has_turn_left(board, board.ends_at) or seat != board.turn:
        for plot in garden.plots:
            if garden.is_protected(plot):
                worth += 0.2 + 0.15 * plot.size * (1 + plot.bird_bath)
    if seat == board.turn:
        worth += _hand_worth(garden)
    if not has_turn_left(board, seat):
        return worth
    if seat != board.turn:
        worth += 0.9 * garden.backs(PLANT_DECK) + 1.1 * garden.backs(SPECIALIST_DECK)
        if garden.banned & PLANTING:
            worth -= 4.0 if garden.is_fern else 0.9 * garden.backs(PLANT_DECK)
        if garden.banned & HARVESTING:
            worth -= 2.5 if garden.is_fern else 0.5 + 0.7 * garden.backs(SPECIALIST_DECK)
    for card in garden.victory:
        if garden.has_ability(card.slot):
            worth += ABILITY[card.slot]
        if card.pollinated:
            worth += 0.1
    return worth + _nearness(board, garden)


def _hand_worth(garden: Garden) -> float:
    """A held card is worth less than a played one, because it takes the place of a draw."""
    worth = 0.9 * garden.backs(PLANT_DECK) + 0.05 * garden.hand[WILD]
    for card in range(FIRST_SPECIALIST, FIRST_VICTORY):
        worth += 0.25 * PROMISE[card] * garden.hand[card]
    return worth


def _nearness(board: Board, garden: Garden) -> float:
    """A little for each Plant that counts towards a Victory Card on offer."""
    have = garden.harvestable()
    worth = 0.0
    for place in range(FIRST_PILE, FIRST_PILE + 2):
        if board.pile(place):
            worth += 0.06 * max(0, 6 - board.options.cards.costs[board.pile(place)[-1]].shortfall(have))
    return worth
