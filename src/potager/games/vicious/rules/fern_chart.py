"""What Fern does with each Specialist (V38). Each line says whether she could use the card."""

from typing import Final

from potager.games.vicious.cards.card_types import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    FIRST_DISCOUNT,
    HAREMAN,
    LANDSCAPER,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    WILD,
    WORMSWORTH,
    is_plant,
)
from potager.games.vicious.cards.cost import DISCOUNT, Cost
from potager.games.vicious.cards.plant_counts import PlantCounts, count_in
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.fern_garden import can_afford, largest, most_useful, pay, plots
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.gardening import (
    ban,
    ban_of,
    can_place,
    displace_pestilence,
    may,
    swap_plots,
    swap_victory_cards,
    tidy,
    win_victory_card,
)
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import (
    COMPOST,
    HAND,
    IN_PLAY,
    NOWHERE,
    RETIRED,
    SPECIALIST_DECK,
    at,
    slot_of,
)

_YOU: Final = 0


def draw_specialist(board: Board, older_compost: int) -> None:
    """`older_compost` counts the cards that lay in the Compost before this turn's harvest."""
    for _ in range(_tries(board)):
        if not board.can_draw(SPECIALIST_DECK):
            return
        card = board.draw(SPECIALIST_DECK, IN_PLAY)
        if _use(board, card, older_compost):
            _clear_up(board, card)
            return
        board.carry(card, IN_PLAY, RETIRED)
        board.tell("{who} could not use {cards}.")


def _tries(board: Board) -> int:
    return 1 if "no_redraw" in board.options.fern else 2


def _clear_up(board: Board, card: int) -> None:
    tidy(board)
    if card > BIRD_BATH:
        board.carry(card, IN_PLAY, RETIRED)
        board.tell("")


def _use(board: Board, card: int, older_compost: int) -> bool:
    """Changes nothing when it returns False."""
    if card <= BIRD_BATH:
        return _place(board, card, IN_PLAY)
    if card == BEEBEARD:
        return _beebeard(board)
    if card == BOTANIST:
        return _botanist(board, older_compost)
    if card == CURMUDGEON:
        return _curmudgeon(board)
    if card == HAREMAN:
        return _hareman(board)
    if card == LANDSCAPER:
        return _landscaper(board)
    if card == MOTHER_NATURE:
        return _mother_nature(board)
    if card == WORMSWORTH:
        return _wormsworth(board, older_compost)
    if card >= FIRST_DISCOUNT:
        return _discount(board, board.options.cards.costs[card])
    if board.gardens[_YOU].banned & ban_of(card):
        return False
    ban(board, card, _YOU)
    return True


def _priorities(board: Board, card: int) -> list[list[int]]:
    """The groups of Plots that she wants a marker or the Bird Bath on, best first."""
    garden = board.gardens[_YOU if card == PESTILENCE else FERN]
    places = [plot for plot in plots(board, garden.seat) if can_place(board, card, garden, board.spot(plot))]
    if card == BIRD_BATH:
        return [[plot for plot in places if board.spot(plot).pollinated], places]
    with_bird_bath = [plot for plot in places if board.spot(plot).bird_bath]
    if card == PESTILENCE:
        return [with_bird_bath, [plot for plot in places if not board.spot(plot).markers]]
    return [with_bird_bath, [plot for plot in places if board.spot(plot).afflicted], places]


def _place(board: Board, card: int, source: int) -> bool:
    for group in _priorities(board, card):
        if group:
            plot = largest(board, group)
            board.carry(card, source, plot)
            if source == IN_PLAY:
                board.tell("{who} put {cards} on {target}.")
            else:
                board.tell("{who} moved {cards} from {source} to {target}.")
            if displace_pestilence(board, card, plot):
                _pass_pestilence_on(board, IN_PLAY)
            return True
    return False


def _pass_pestilence_on(board: Board, source: int) -> None:
    if not _place(board, PESTILENCE, source):
        board.carry(PESTILENCE, source, RETIRED)
        board.tell("{who} retired {cards}.")


def _beebeard(board: Board) -> bool:
    source = largest(board, [plot for plot in plots(board, _YOU) if board.spot(plot).pollinated])
    for card in board.gardens[_YOU].victory:
        if source == NOWHERE and card.pollinated:
            source = at(_YOU, card.slot)
    if source != NOWHERE and _place(board, POLLINATOR, source):
        return True
    source = largest(board, [plot for plot in plots(board, FERN) if board.spot(plot).afflicted])
    if source == NOWHERE:
        return False
    _pass_pestilence_on(board, source)
    return True


def _botanist(board: Board, older_compost: int) -> bool:
    retired = board.pile(RETIRED)
    if not retired:
        return False
    rejected: list[int] = []
    while retired and len(rejected) < _tries(board):
        card = retired[-1]
        board.carry(card, RETIRED, IN_PLAY)
        board.tell("{who} took {cards} from {source}.")
        # Whether a card has a use can depend on its payment, so she tries it on a copy first.
        # Another Botanist needs no trial, which would double the work for each one in the pile.
        sure = card == BOTANIST and len(retired) > 0 and can_afford(board, board.options.cards.costs[card])
        if sure or _pay_and_use(board.copy(), card, older_compost):
            _pay_and_use(board, card, older_compost)
            _clear_up(board, card)
            break
        rejected.append(card)
    if rejected:
        while rejected:
            board.carry(rejected.pop(), IN_PLAY, RETIRED)
        board.tell("{who} could not use {cards}.")
    return True


def _pay_and_use(board: Board, card: int, older_compost: int) -> bool:
    if card < FIRST_DISCOUNT:
        cost = board.options.cards.costs[card]
        if not can_afford(board, cost):
            return False
        pay(board, cost, from_largest=False)
    return _use(board, card, older_compost)


def _curmudgeon(board: Board) -> bool:
    cards = board.gardens[_YOU].hand_cards()
    if not cards:
        return False
    board.chance.shuffle(cards)
    for card in cards[:2]:
        target = COMPOST if card == WILD else at(FERN, card) if is_plant(card) else RETIRED
        board.carry(card, at(_YOU, HAND), target)
        board.tell("{who} took {cards} from {source} to {target}.")
    return True


def _hareman(board: Board) -> bool:
    hers = board.gardens[FERN].victory
    yours = [card for card in board.gardens[_YOU].victory if not card.pollinated]
    if not hers or not yours:
        return False
    given, taken = hers[board.chance.below(len(hers))], yours[board.chance.below(len(yours))]
    swap_victory_cards(board, at(FERN, given.slot), at(_YOU, taken.slot))
    return True


def _landscaper(board: Board) -> bool:
    unpollinated = [plot for plot in plots(board, _YOU) if not board.is_protected(plot)]
    for plot in unpollinated:
        if board.spot(plot).bird_bath and _place(board, BIRD_BATH, plot):
            return True
    plot = largest(board, unpollinated)
    if plot == NOWHERE:
        return False
    category = slot_of(plot)
    for _ in range(min(2, board.spot(plot).plants)):
        board.carry(category, plot, at(FERN, category))
    board.tell("{who} moved {cards} from {source} to {target}.")
    return True


def _mother_nature(board: Board) -> bool:
    best, best_gain = 0, 0
    for category in range(CATEGORIES):
        hers, yours = board.gardens[FERN].plots[category], board.gardens[_YOU].plots[category]
        if hers.size and not hers.markers and not yours.markers and yours.size - hers.size > best_gain:
            best, best_gain = category, yours.size - hers.size
    if best_gain:
        swap_plots(board, at(FERN, best), at(_YOU, best))
    return best_gain > 0


def _wormsworth(board: Board, older_compost: int) -> bool:
    compost = board.pile(COMPOST)
    cards = [card for card in reversed(compost[:older_compost]) if card != WILD]
    if not cards or not may(board, PLANTING):
        return False
    just_harvested = compost[older_compost:]
    del compost[older_compost:]
    for _ in range(min(2, len(cards))):
        card = most_useful(board, cards) if "smart_wormsworth" in board.options.fern else cards[0]
        cards.remove(card)
        board.carry(card, COMPOST, at(FERN, card))
    compost.extend(just_harvested)
    board.tell("{who} planted {cards} from {source}.")
    return True


def _discount(board: Board, own_cost: Cost) -> bool:
    if not can_afford(board, own_cost):
        return False
    trial = board.copy()
    pay(trial, own_cost, from_largest=False)
    have = trial.gardens[FERN].harvestable()
    for card in board.offers():
        cost = board.options.cards.costs[card]
        if cost.shortfall(have) <= DISCOUNT:
            pay(board, own_cost, from_largest=False)
            pay(board, _after_discount(cost, have), from_largest=True)
            win_victory_card(board, board.pile_of(card))
            return True
    return False


def _after_discount(cost: Cost, have: PlantCounts) -> Cost:
    """Drop the icons that she can't pay, then "any" icons, then the leftmost."""
    icons = [min(cost.icons[category], count_in(have, category)) for category in range(CATEGORIES)]
    spare = DISCOUNT - (sum(cost.icons) - sum(icons))
    any_icons = max(0, cost.any_icons - spare)
    spare -= cost.any_icons - any_icons
    for category in range(CATEGORIES):
        dropped = min(spare, icons[category])
        icons[category] -= dropped
        spare -= dropped
    return Cost(icons, any_icons)
