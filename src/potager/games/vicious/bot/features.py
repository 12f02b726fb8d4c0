"""What the search bot judges a position by, as a turn begins. Costs are read from the set."""

from typing import Final

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.games.vicious.bot import prices
from potager.games.vicious.bot.card_values import Evaluator
from potager.games.vicious.bot.prospects import has_turn_left
from potager.games.vicious.cards.card_types import POLLINATOR, WILD, is_marker, is_placed
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, counts_of, total_of
from potager.games.vicious.rules.all_cards import number_of
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.card_verbs import known_top
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden, Spot
from potager.games.vicious.rules.gardening import victories
from potager.games.vicious.rules.options import FERN_VARIATIONS
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    IN_PLAY,
    PLANT_DECK,
    RETIRED,
    SECOND_PILE,
    SPECIALIST_DECK,
)
from potager.games.vicious.rules.scoring import bonus_points, score
from potager.games.vicious.rules.turn import to_move
from potager.model.board import NO_SEAT

# Saved weights go by these columns. A card that has none still counts in the other features.
_SPECIALIST_COLUMN: Final = prices.columns(*[[card] for card in prices.SPECIALISTS], prices.DISCOUNTS)
_SPECIALIST_COLUMNS: Final[i64] = len(prices.SPECIALISTS) + 1
_VICTORY_COLUMN: Final = prices.columns(prices.CATEGORY_BONUSES, *[[card] for card in prices.VICTORY_CARDS])
_VICTORY_COLUMNS: Final[i64] = len(prices.VICTORY_CARDS) + 1
_CATEGORY_BONUS: Final = [number_of(card) for card in prices.CATEGORY_BONUSES]


def features(board: Board) -> list[Features]:
    evaluator = Evaluator(board)
    sides = [Features() for _ in range(board.options.sides)]
    for garden in board.gardens:
        side = sides[garden.seat % board.options.sides]
        side.rewind()
        _standing(side, board, garden, evaluator)
        _plots(side, garden)
        _victory_cards(side, board, garden)
        _hand(side, board, garden, evaluator)
    return [_table(board, evaluator), *sides]


def _table(board: Board, evaluator: Evaluator) -> Features:
    table, options = Features(), board.options
    table.count(min(board.round, 20))
    table.flag(evaluator.last_round)
    table.note(0.0 if evaluator.last_round else evaluator.turns[0])
    table.pick(options.sides - 2, 3)
    table.flag(options.teams > 0)
    table.flag(options.solo)
    table.flag(options.stashing)
    table.flag(options.stacked_markers)
    first = table.reserve(len(FERN_VARIATIONS))
    for name in options.fern:
        table.add(first + FERN_VARIATIONS.index(name), 1.0)
    first = table.reserve(3)
    for card in board.pile(RETIRED):
        if is_placed(card):
            table.values[first + card - POLLINATOR] = 1.0
    table.count(min(len(board.pile(COMPOST)), 4))
    return table


def _standing(side: Features, board: Board, garden: Garden, evaluator: Evaluator) -> None:
    seat, seats = garden.seat, board.options.seats
    points, is_moving = score(board, seat), seat == board.turn
    plays_again = is_moving or has_turn_left(board, seat)
    side.count(points)
    side.count(points if evaluator.last_round else 0)
    side.note(float(points) / (1 + evaluator.turns[0]))
    side.note(evaluator.values[seat])
    side.note(evaluator.next_purchase(board, seat))
    side.flag(is_moving)
    side.note(float((seat - board.turn + seats) % seats) / float(seats))
    side.flag(board.token == seat)
    side.flag(evaluator.last_round and plays_again)
    side.pick(max(board.options.victories_to_end - victories(board, seat), 0), 5)
    side.flag(garden.banned & PLANTING != 0 and plays_again)
    side.flag(garden.banned & HARVESTING != 0 and plays_again)
    side.flag(garden.is_fern)
    side.flag(garden.is_fern and is_moving)


def _plots(side: Features, garden: Garden) -> None:
    afflicted, guarded, exposed, bathed = side.reserve(3), side.reserve(3), side.reserve(3), side.reserve(3)
    largest: i64 = 0
    second: i64 = 0
    wilds: i64 = 0
    for plot in garden.plots:
        if not plot.size:
            continue
        state = exposed
        if not garden.can_harvest(plot):
            state = afflicted
        elif garden.is_protected(plot):
            state = guarded
        else:
            second = max(second, min(largest, plot.size))
            largest = max(largest, plot.size)
        side.add(state, 1.0)
        side.add(state + 1, float(plot.size))
        side.add(state + 2, float(plot.size * (plot.bird_bath + _bonuses(garden, plot))))
        side.add(bathed + (state - afflicted) // 3, float(plot.bird_bath))
        wilds += plot.wilds
    side.count(largest)
    side.count(second)
    side.count(wilds)
    side.flag(garden.harvestable() == 0)


def _bonuses(garden: Garden, plot: Spot) -> i64:
    return 1 if garden.has_unafflicted(_CATEGORY_BONUS[plot.slot]) else 0


def _victory_cards(side: Features, board: Board, garden: Garden) -> None:
    counts, abilities = side.reserve(4), side.reserve(_VICTORY_COLUMNS)
    for spot in garden.victory:
        side.add(counts, 1.0)
        side.add(counts + 1, 1.0 if spot.afflicted else 0.0)
        side.add(counts + 2, 1.0 if spot.pollinated else 0.0)
        side.add(counts + 3, float(bonus_points(board, garden, spot.slot)))
        column = _VICTORY_COLUMN[spot.slot]
        if column >= 0 and not spot.afflicted and not garden.is_fern and board.ends_at == NO_SEAT:
            side.add(abilities + column, 1.0)


def _hand(side: Features, board: Board, garden: Garden, evaluator: Evaluator) -> None:
    """What the gardener can make of their next turn, if they have one."""
    plants, specialists = side.reserve(5), side.reserve(_SPECIALIST_COLUMNS + 2)
    purchases = side.reserve(14)
    is_moving = garden.seat == board.turn
    if not is_moving and not has_turn_left(board, garden.seat):
        return
    have = garden.harvestable()
    wilds: i64 = 0
    if not garden.banned & PLANTING:
        wilds = garden.copies(WILD)
        side.add(plants, float(garden.plants_held))
        side.add(plants + 1, float(wilds))
        side.add(plants + 2, float(garden.plants_held) if evaluator.last_round else 0.0)
        for category in range(CATEGORIES):
            plot, held = garden.plots[category], garden.copies(category)
            if garden.can_harvest(plot):
                have += counts_of(category, held)
                side.add(plants + 3, float((held + wilds) * (plot.bird_bath + _bonuses(garden, plot))))
            else:
                side.add(plants + 4, float(held))
    spare = total_of(have) + wilds
    for index in range(garden.plants_held, len(garden.hand)):
        if not garden.is_first_copy(index):
            continue
        card = board.card(garden.hand[index])
        copies, column = garden.copies(card.number), _SPECIALIST_COLUMN[card.number]
        if column >= 0:
            side.add(specialists + column, float(copies))
        if card.is_usable and not is_marker(card.number):
            cost = card.cost.printed * copies
            is_usable = cost == 0 or (cost <= spare and not garden.banned & HARVESTING)
            side.add(specialists + _SPECIALIST_COLUMNS + (0 if is_usable else 1), float(copies))
            spare -= cost if is_usable else 0
    if not garden.banned & HARVESTING and not garden.is_fern:
        _purchases(side, purchases + (7 if is_moving else 0), board, garden, have, wilds)


def _purchases(
    side: Features, first: i64, board: Board, garden: Garden, have: PlantCounts, wilds: i64
) -> None:
    """How near the gardener is to the cards on offer, with the hand planted."""
    discounts: i64 = 0
    for index in range(garden.plants_held, len(garden.hand)):
        held = board.card(garden.hand[index])
        if held.discount and garden.is_first_copy(index) and not held.cost.shortfall(have):
            discounts += held.discount - held.cost.printed
    nearest: i64 = 4
    affordable: i64 = 0
    gain: i64 = 0
    outlay: i64 = 0
    for card in board.offers():
        missing = max(board.card(card).cost.shortfall(have) - wilds - discounts, 0)
        nearest = min(nearest, missing)
        if not missing:
            affordable += 1
            outlay += board.card(card).cost.printed
            gain = max(gain, board.card(card).points - board.card(card).cost.printed + discounts)
    if nearest < 4:
        side.add(first + nearest, 1.0)
    side.add(first + 4, float(gain))
    side.add(first + 5, 1.0 if affordable > 1 and outlay <= total_of(have) + wilds + discounts else 0.0)
    if affordable and board.options.victories_to_end - victories(board, garden.seat) == 1:
        side.add(first + 6, 1.0)


def digest_view(board: Board, digest: Digest) -> None:
    """What the gardener to move can see."""
    left = board.frames[-1].left if board.frames else board.draws_left
    for number in (board.turns_taken, board.phase.number, board.pending_card, left, board.origin, board.done):
        digest.add(number)
    digest.add_pile(board.used)
    digest.add_pile(board.paid)
    digest.add_pile(board.gardens[to_move(board)].hand)
    if board.has_effects:
        _digest_effects(board, digest)
    for place in (COMPOST, RETIRED, IN_PLAY):
        digest.add_pile(board.pile(place))
    for place in (FIRST_PILE, SECOND_PILE):
        digest.add(board.pile(place)[-1] if board.pile(place) else -1)
    for garden in board.gardens:
        digest.add(garden.plants_held << 16 | garden.specialists_held << 2 | garden.banned)
        for spot in garden.plots:
            digest.add(_packed(spot))
        for spot in garden.victory:
            digest.add(_packed(spot))


def _digest_effects(board: Board, digest: Digest) -> None:
    extras = board.extras
    for frame in board.frames + extras.waiting:
        for number in (
            frame.card,
            frame.ability.number,
            frame.at,
            frame.seat,
            frame.it,
            frame.player,
            frame.x,
        ):
            digest.add(number)
    for holdings in extras.holdings:
        digest.add(holdings.points)
        digest.add_pile(holdings.further + [helper.card for helper in holdings.helpers])
    digest.add(len(extras.uses) << 16 | len(extras.timed))
    for pile in (PLANT_DECK, SPECIALIST_DECK, FIRST_PILE, SECOND_PILE):
        digest.add_pile(known_top(board, pile, to_move(board)))


def _packed(spot: Spot) -> i64:
    markers = spot.bird_bath << 12 | spot.pollinators << 6 | spot.pestilence
    return spot.slot << 40 | spot.plants << 28 | spot.wilds << 18 | markers
