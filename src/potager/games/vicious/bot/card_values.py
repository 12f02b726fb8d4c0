"""A rough measure, in points, of how well a gardener stands. It reads no hidden card.

The weights were tuned by playing the greedy bot against itself and against Fern.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.bot import prices
from potager.games.vicious.bot.prices import (
    DUBIOUS_APPLE,
    ETERNAL_STRUGGLE,
    GARDEN_DECOR,
    GREENHOUSE,
    MANURE,
    TERRARIUM,
)
from potager.games.vicious.bot.prospects import has_turn_left
from potager.games.vicious.bot.sheet_values import sheet_value
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.rules.gardening import may, victories
from potager.games.vicious.rules.places import PLANT_DECK, SPECIALIST_DECK
from potager.games.vicious.rules.scoring import bonus_points, score
from potager.games.vicious.rules.victory_cards import MANURE_PLANTS
from potager.model.board import NO_SEAT

_GREENHOUSE: Final = 1.4
_DUBIOUS_APPLE: Final = -7.0
_CARD: Final = 1.6  # A step towards the token.
_CARD_PER_OVERTIME: Final = 1.5  # So that even a poor card is bought in the end.
_CARD_GUARDED: Final = 0.07  # A share of what the card adds.

# How long a game lasts.
_TURNS_PER_CARD: Final = 0.85
_MAX_TURNS: Final = 5
_SPARE_ROUNDS: Final = 2
_SPARE_TURNS: Final = 6

_PLOT: Final = 0.4  # Somewhere to put Wild Blooms and markers.
_PLANT_GUARDED: Final = 0.25
_PLOT_GUARDED: Final = 0.18
_PLANT_EXPOSED: Final = 0.09  # In the largest open Plot, which draws the attacks.
_PLANT_AFFLICTED: Final = 0.45  # It may yet be cured.
_PLOT_AFFLICTED: Final = 0.31
_WILD_FOR_TERRARIUM: Final = 0.68

# Cards in one's own hand, and what a rival's next turn makes of theirs.
_PLANT_IN_HAND: Final = 0.79
_NEXT_PLANT: Final = 1.6
_NEXT_SPECIALIST: Final = 1.8
_FERN_PLANTING: Final = 5.0
_FERN_HARVESTING: Final = 2.5

# Shares of a purchase's gain: when it can be made now, next turn, and for each Plant that it lacks.
_AFFORDABLE_NOW: Final = 0.82
_AFFORDABLE: Final = 0.59
_PER_MISSING: Final = 0.59
_MANURE_GAIN: Final = 7.0

# What a rival's point costs, against a point of one's own.
_SPITE_IN_DUEL: Final = 1.2
_SPITE_IN_CROWD: Final = 0.94
_LEAD: Final = 7.0  # A rival this far ahead of another matters e times as much.

# What rivals are expected to gain in their last turn, beyond planting.
_LAST_SPECIALIST: Final = 1.7
_LAST_PURCHASE: Final = 0.56


def overtime(board: Board) -> float:
    """The rounds by which the game has outlasted a natural length."""
    options = board.options
    late = board.round - options.victories_to_end - _SPARE_ROUNDS
    return max(0.0, float(late) - _SPARE_TURNS / float(options.seats))


def advantage(board: Board) -> float:
    """How far the side to move is ahead, of the leading rivals above all. It reads the cards on offer."""
    return Evaluator(board).at_first


@final
class Evaluator:
    """Judges the boards that follow from one decision, by what was known when it was made."""

    def __init__(self, board: Board, asked: i64 = NO_SEAT) -> None:
        """For the gardener to move, unless another is `asked`."""
        options = board.options
        self.seat: i64 = board.turn if asked == NO_SEAT else asked
        self.offers = board.offers()
        self.last_round = board.ends_at != NO_SEAT
        if self.last_round:
            self.turns = [1.0 if has_turn_left(board, garden.seat) else 0.0 for garden in board.gardens]
        else:
            to_go = options.victories_to_end - max([victories(board, side) for side in range(options.sides)])
            self.turns = [min(float(_MAX_TURNS), 1 + _TURNS_PER_CARD * float(to_go))] * len(board.gardens)
        # Whether a rival can still attack each garden.
        self.exposed = [not self.last_round or _rival_follows(board, garden.seat) for garden in board.gardens]
        self.card = 0.0 if self.last_round else _CARD + _CARD_PER_OVERTIME * overtime(board)
        self.values = [self.value(board, garden.seat) for garden in board.gardens]
        self.weights = _weights(board, self.values, self.seat)
        self.at_first = self.advantage(self.values)

    def advantage(self, values: list[float]) -> float:
        total = 0.0
        for seat, weight in enumerate(self.weights):
            total += weight * values[seat]
        return total

    def value(self, board: Board, seat: i64) -> float:
        garden = board.gardens[seat]
        value = float(score(board, seat)) + self._plots(garden, seat) + self._cards(board, seat)
        if seat == board.turn:
            value += self._hand(board)
        elif self.turns[seat]:
            value += _next_turn(garden, self.last_round)
        if board.has_effects:
            value += sheet_value(board, seat, self.turns[seat], seat == self.seat)
        return value + self.next_purchase(board, seat)

    def lead_at_end(self, board: Board) -> float:
        """By how much the side to move should win, on a board where it has just taken the token."""
        options = board.options
        totals = [0.0] * options.sides
        for seat, garden in enumerate(board.gardens):
            points = float(score(board, seat))
            if seat != board.turn:
                points += _next_turn(garden, True) + _LAST_PURCHASE * self.next_purchase(board, seat)
            if garden.has_ability(DUBIOUS_APPLE) and not garden.spot(DUBIOUS_APPLE).pollinated:
                points += _DUBIOUS_APPLE
            totals[seat % options.sides] += points
        ours = totals.pop(board.turn % options.sides)
        return ours - max(totals)

    def next_purchase(self, board: Board, seat: i64) -> float:
        """What it is worth to be near the best purchase on offer."""
        garden = board.gardens[seat]
        moving = seat == board.turn
        now = moving and may(board, HARVESTING)
        later = _AFFORDABLE if self.turns[seat] else 0.0
        if garden.banned & HARVESTING and not moving:
            later *= 0.0 if self.last_round else _PER_MISSING
        if not now and not later:
            return 0.0
        have = garden.harvestable()
        best = 0.0
        for card in self.offers:
            if garden.victory and garden.victory[-1].slot == card:
                continue  # Just bought, and what lay beneath it is not known.
            if self.last_round and card in (GARDEN_DECOR, ETERNAL_STRUGGLE):
                continue  # Too often a loss to be worth a Specialist.
            cost = board.card(card).cost
            missing = _discounted_shortfall(board, card, have) if moving else cost.shortfall(have)
            gain = (
                float(board.card(card).points - cost.printed)
                + self.card
                + prices.ABILITY[card] * self.turns[seat]
            )
            gain += prices.BONUS[card]
            if card == DUBIOUS_APPLE and not self.last_round:
                gain += _DUBIOUS_APPLE
            best = max(best, gain * _share(missing, now, later))
        if garden.has_ability(MANURE):
            best += _MANURE_GAIN * _share(max(0, MANURE_PLANTS - _largest(have)), now, later)
        return best

    def _plots(self, garden: Garden, seat: i64) -> float:
        turns = self.turns[seat]
        value = 0.0
        largest_open = 0.0
        for plot in garden.plots:
            if not plot.plants:
                value -= float(plot.wilds)  # They are about to be composted.
                continue
            points = float(plot.size * (1 + plot.bird_bath))
            if turns:
                value += _PLOT
            if plot.pestilence and not garden.can_harvest(plot):
                value += (0.0 if self.last_round else _PLANT_AFFLICTED * points) - _PLOT_AFFLICTED * turns
                continue
            value += prices.GROWTH * turns * float(plot.bird_bath)
            if not self.exposed[seat]:
                continue
            if plot.pollinators and garden.is_protected(plot):
                value += _PLANT_GUARDED * points + _PLOT_GUARDED * turns
            elif points > largest_open:
                largest_open = points
        return value - _PLANT_EXPOSED * largest_open

    def _cards(self, board: Board, seat: i64) -> float:
        garden = board.gardens[seat]
        value = self.card * len(garden.victory)
        if garden.is_fern:
            return value
        turns = self.turns[seat]
        for spot in garden.victory:
            card = spot.slot
            if spot.afflicted:
                continue
            ability = (prices.GROWING[card] + prices.ABILITY[card]) * turns
            if card == GREENHOUSE and turns:
                ability = _GREENHOUSE
            elif card == TERRARIUM and turns and any(plot.wilds > 0 for plot in garden.plots):
                ability += _WILD_FOR_TERRARIUM
            elif card == DUBIOUS_APPLE and self.exposed[seat] and not spot.pollinated:
                ability = _DUBIOUS_APPLE
            value += ability
            if spot.pollinated and self.exposed[seat]:
                value += _CARD_GUARDED * (1 + ability + float(bonus_points(board, garden, card)))
        return value

    def _hand(self, board: Board) -> float:
        """A Plant that must wait only takes the place of a draw."""
        garden = board.garden
        value = _PLANT_IN_HAND * float(garden.backs(PLANT_DECK)) if may(board, PLANTING) else 0.0
        if self.turns[board.turn]:
            for index in range(garden.plants_held, len(garden.hand)):
                if garden.is_first_copy(index):
                    value += max(0.0, prices.KEEP[garden.hand[index]])
        return value


def _rival_follows(board: Board, seat: i64) -> bool:
    for other in range(board.options.seats):
        if not board.options.friendly(seat, other) and has_turn_left(board, other):
            return True
    return False


def _weights(board: Board, values: list[float], asked: i64) -> list[float]:
    """How much each seat's worth counts for or against the gardener who is asked."""
    options = board.options
    sides = options.sides
    totals = [sum(values[side::sides]) for side in range(sides)]
    ours = asked % sides
    leading = max([totals[side] for side in range(sides) if side != ours])
    threats = [0.0 if side == ours else math.exp((totals[side] - leading) / _LEAD) for side in range(sides)]
    spite = _SPITE_IN_DUEL if sides == 2 else _SPITE_IN_CROWD
    scale = (1.0 if board.ends_at != NO_SEAT else spite) / sum(threats)
    return [1.0 if seat % sides == ours else -scale * threats[seat % sides] for seat in range(options.seats)]


def _next_turn(garden: Garden, last: bool) -> float:
    """What another gardener's next turn should bring, going by the backs of their cards."""
    plant, specialist = (1.0, _LAST_SPECIALIST) if last else (_NEXT_PLANT, _NEXT_SPECIALIST)
    value = 0.0
    if not garden.banned & PLANTING:
        value += _FERN_PLANTING if garden.is_fern else plant * float(garden.backs(PLANT_DECK))
    if not garden.banned & HARVESTING:
        value += _FERN_HARVESTING if garden.is_fern else specialist * float(garden.backs(SPECIALIST_DECK))
    return value


def _share(missing: i64, now: bool, later: float) -> float:
    return _AFFORDABLE_NOW if now and not missing else later * math.pow(_PER_MISSING, float(missing))


def _largest(have: PlantCounts) -> i64:
    return max([count_in(have, category) for category in range(CATEGORIES)])


def _discounted_shortfall(board: Board, card: i64, have: PlantCounts) -> i64:
    """How many Plants the gardener to move lacks for this card, with the discounts in hand."""
    garden, cost = board.garden, board.card(card).cost
    least = cost.shortfall(have)
    waived: i64 = 0
    for index in range(garden.plants_held, len(garden.hand)):
        held = board.card(garden.hand[index])
        if least and held.discount and garden.is_first_copy(index) and not held.cost.shortfall(have):
            have -= held.cost.counts
            waived += held.discount
            least = min(least, max(0, cost.shortfall(have) - waived))
    return least
