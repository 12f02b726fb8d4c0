"""A position, as the network reads it."""

from typing import Final

from mypy_extensions import i64

from potager.engine.inputs import Inputs, Layout
from potager.games.vicious.bot.move_inputs import write_moves
from potager.games.vicious.bot.prospects import Prospects, has_turn_left
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES, count_in, total_of
from potager.games.vicious.rules import board as b
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden
from potager.games.vicious.rules.gardening import victories
from potager.games.vicious.rules.options import FERN_VARIATIONS
from potager.games.vicious.rules.scoring import bonus_points
from potager.games.vicious.rules.spendable import category_of
from potager.games.vicious.rules.turn import to_move
from potager.games.vicious.rules.verb import verb_of
from potager.model import cards
from potager.model.board import NO_SEAT
from potager.model.descriptions import words_in
from potager.model.pending import PENDING_CARD, write_pending

LAYOUT: Final = Layout(table=(57, 5), public=(87, 2), secret=(27, 1), move=76, margin=10.0)
_OFFERS: Final = 2
_RETIRED: Final = 3
_IN_PLAY: Final = 4
# A seat's zones.
_WORKING: Final = 0
_EXPOSED: Final = 1  # Victory Cards that no Pollinator guards.


def figures(card: cards.Card) -> dict[str, int]:
    """A card of the box has a class in place of a parsed ability, so its words stand for that."""
    assert isinstance(card, c.Card)
    found = {
        c.KINDS.get(card.kind, ""): 3,
        "cost": card.cost.printed,
        "points": card.points,
        "discount": card.discount,
    }
    found |= {f"cost {c.PLANT_NAMES[at]}": count for at, count in enumerate(card.cost.icons)}
    if card.number <= c.WILD:
        found[card.name] = 3
    elif not card.is_typed and card.kind != c.PLANT:
        text = verb_of(card).text
        found |= {f"says {word}": 1 for word in words_in(text)} | {f"does {type(card.verb).__name__}": 3}
    return found


def write(board: Board, moves: list[int], inputs: Inputs) -> None:
    mover, prospects = to_move(board), [Prospects(board, garden) for garden in board.gardens]
    for each in prospects:
        each.compare(board, prospects)
    inputs.begin(mover)
    _table(board, inputs)
    for garden in board.gardens:
        own = prospects[garden.seat]
        inputs.public(garden.seat)
        inputs.flag(garden.seat == mover)
        _standing(board, garden, own, inputs)
        _plots(garden, own, inputs)
        _victory_cards(board, garden, inputs)
        inputs.secret()
        _hand(board, garden, own, inputs)
    write_moves(board, moves, prospects, inputs)


def _table(board: Board, inputs: Inputs) -> None:
    options = board.options
    write_pending(board, inputs)
    if not board.frames:
        inputs.card(PENDING_CARD, board.buying)
    inputs.pick(board.phase.number, 8)
    inputs.count(min(board.round, 30), 8)
    inputs.flag(board.ends_at != NO_SEAT)
    inputs.pick(options.sides - 2, 3)
    for is_on in (options.teams > 0, options.stashing, options.stacked_markers):
        inputs.flag(is_on)
    if options.solo:
        for name in FERN_VARIATIONS:
            inputs.flag(name in options.fern)
    else:
        inputs.skip(len(FERN_VARIATIONS))
    inputs.levels(board.draws_left, 5)
    inputs.flag(board.done & PLANTING != 0)
    inputs.flag(board.done & HARVESTING != 0)
    inputs.count(len(board.paid), 2)
    is_placing = board.phase is b.PLACING and p.in_garden(board.origin)
    inputs.flag(is_placing and board.is_friendly(board.origin))
    for card in range(c.WILD + 1):
        inputs.count(min(board.pile(p.COMPOST).count(card), 2), 2)
    for category in range(CATEGORIES):
        paid: i64 = 0
        for pick in board.paid:
            paid += 1 if category_of(pick) == category else 0
        inputs.count(paid, 2)
    offers = board.offers()
    for category in range(CATEGORIES):
        least: i64 = 9
        most: i64 = 0
        for card in offers:
            least = min(least, count_in(board.card(card).cost.counts, category))
            most = max(most, count_in(board.card(card).cost.counts, category))
        inputs.count(min(least, most), 2)
        inputs.count(most, 2)
    inputs.count(len(board.pile(p.SPECIALIST_DECK)), 30)
    inputs.count(len(board.pile(p.PLANT_DECK)), 50)
    inputs.pile(_OFFERS, offers, 0.5)
    inputs.pile(_IN_PLAY, board.pile(p.IN_PLAY), 1.0)
    met: i64 = 0  # A bit for each card, since a second copy in the pile adds little.
    for card in board.pile(p.RETIRED):
        if card > 62 or not met >> card & 1:
            inputs.card(_RETIRED, card, 0.3)
            met |= 1 << min(card, 62)


def _standing(board: Board, garden: Garden, own: Prospects, inputs: Inputs) -> None:
    seat, seats, is_ending = garden.seat, board.options.seats, board.ends_at != NO_SEAT
    wait, plays_again = (seat - board.turn + seats) % seats, has_turn_left(board, seat)
    inputs.flag(wait == 0)
    inputs.flag(wait == 1)
    inputs.note(float(wait) / float(seats))
    inputs.count(own.score, 15)
    inputs.count(own.lead, 8)
    inputs.count(own.lead if is_ending else 0, 5)
    inputs.levels(own.lead + 3 if is_ending else 0, 5)
    inputs.levels((own.lead + 15) // 3 if is_ending else 0, 9)
    inputs.flag(board.token == seat)
    inputs.flag(is_ending and plays_again)
    inputs.flag(is_ending and wait == 0)
    inputs.pick(max(board.options.victories_to_end - victories(board, seat), 0), 5)
    inputs.flag(garden.banned & PLANTING != 0)
    inputs.flag(garden.banned & HARVESTING != 0)
    inputs.flag(garden.is_fern)
    inputs.count(garden.plants_held, 2)
    inputs.count(garden.specialists_held, 2)
    inputs.levels(4 - own.nearest, 4)
    inputs.count(own.farthest, 3)


def _plots(garden: Garden, own: Prospects, inputs: Inputs) -> None:
    exposed: i64 = 0
    largest: i64 = 0
    stuck: i64 = 0
    guarded: i64 = 0
    wilds: i64 = 0
    plots: i64 = 0
    for plot in garden.plots:
        size, worth = plot.size, own.worth(plot.slot)
        inputs.count(size, 2)
        inputs.flag(size > 0)
        inputs.flag(plot.afflicted)
        inputs.flag(plot.pollinated)
        inputs.flag(plot.bird_bath > 0)
        inputs.count(worth - 1)
        inputs.count(own.lacks(plot.slot), 2)
        wilds, plots = wilds + plot.wilds, plots + min(size, 1)
        if not garden.can_harvest(plot):
            stuck += size
        elif garden.is_protected(plot):
            guarded += size * worth
        else:
            exposed, largest = exposed + size * worth, max(largest, size * worth)
    inputs.count(total_of(own.have), 4)
    inputs.levels(total_of(own.have), 2)
    for total in (exposed, largest, stuck, guarded, wilds, plots):
        inputs.count(total, 3)


def _victory_cards(board: Board, garden: Garden, inputs: Inputs) -> None:
    afflicted: i64 = 0
    pollinated: i64 = 0
    bonus: i64 = 0
    exposed: i64 = 0
    for spot in garden.victory:
        points = bonus_points(board, garden, spot.slot)
        afflicted += 1 if spot.afflicted else 0
        pollinated += 1 if spot.pollinated else 0
        bonus += points
        if spot.is_working:
            inputs.card(_WORKING, spot.slot)
        if not spot.pollinated:
            inputs.card(_EXPOSED, spot.slot, 0.5)
            exposed = max(exposed, points)
    inputs.levels(len(garden.victory), 4)
    inputs.count(afflicted)
    inputs.count(pollinated)
    inputs.count(bonus, 4)
    inputs.count(exposed, 4)
    if board.has_effects:
        holdings = board.holdings(garden.seat)
        for helper in holdings.helpers:
            inputs.card(_WORKING, helper.card)
        inputs.pile(_EXPOSED, holdings.further, 0.3)
        inputs.count(len(holdings.helpers))
        inputs.count(len(holdings.further), 2)
        inputs.flag(holdings.skips > 0)


def _hand(board: Board, garden: Garden, own: Prospects, inputs: Inputs) -> None:
    """What the gardener can make of it, if they will have the chance."""
    if board.has_effects:
        inputs.pile(0, board.holdings(garden.seat).goals, 0.5)
    is_gardening = garden.seat == board.turn and board.phase is not b.RESUPPLYING
    if not is_gardening and not has_turn_left(board, garden.seat):
        return
    gain: i64 = 0
    for card in range(c.WILD + 1):
        held = garden.copies(card)
        inputs.count(held, 2)
        gain += held * own.worth(card) if card < CATEGORIES else held
    for category in range(CATEGORIES):
        inputs.count(own.lacks_with_hand(category), 2)
    paid: i64 = 0
    for card in garden.hand:
        if card > c.WILD:
            inputs.card(0, card)
            paid += board.card(card).cost.printed
    inputs.count(gain, 3)
    inputs.count(paid, 2)
    inputs.count(own.discount, 2)
    inputs.count(total_of(own.in_sight) + garden.copies(c.WILD), 5)
    is_last = board.options.victories_to_end - victories(board, garden.seat) == 1
    for is_now in (True, False):
        inputs.levels(4 - own.nearest_with_hand if is_now == is_gardening else 0, 4)
        inputs.flag(is_now == is_gardening and own.farthest_with_hand == 0)
        inputs.flag(is_now == is_gardening and own.nearest_with_hand == 0 and is_last)
    inputs.count(own.farthest_with_hand, 3)
    inputs.count(own.nearest_with_hand, 3)
