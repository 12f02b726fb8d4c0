"""Why a thing that a player might touch can't be played."""

from potager.engine.events import so_many
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules import board as b
from potager.games.vicious.rules import lasting, payment
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.extras import MAX_SPECIALISTS
from potager.games.vicious.rules.garden import HARVESTING, NO_ADDING, NO_HARVEST, PLANTING
from potager.games.vicious.rules.gardening import may
from potager.games.vicious.rules.scoring import scored
from potager.games.vicious.rules.using import is_waiting_for_last_turn
from potager.games.vicious.rules.verb import verb_of
from potager.games.vicious.table.card_prompts import prompts_of
from potager.games.vicious.table.faces import cost_words
from potager.games.vicious.table.in_force import forbidder, guardian, why_guarded
from potager.games.vicious.table.touches import card_in


def reasons(board: Board, legal: list[int], live: set[str]) -> dict[str, str]:
    """A reason for each thing but the `live` ones, with which some choice starts."""
    found: dict[str, str] = {}
    decks = [p.PLANT_DECK, p.SPECIALIST_DECK]
    if board.phase is b.GARDENING:
        for card in board.garden.hand:
            if (thing := card_in(board, board.hand, card)) not in live and thing not in found:
                found[thing] = _hand_card(board, board.card(card))
        for deck in decks:
            found[board.path(deck)] = "You draw once you end your turn."
        for card in board.offers():
            found[board.path(board.pile_of(card))] = _cant_pay(board, board.card(card))
        for place in board.spots():
            if p.is_victory_card(place):
                found[board.path(place)] = _ability(board, place)
        if board.has_effects:
            found |= _own_holdings(board)
    elif board.phase is b.RESUPPLYING:
        bound = f"{_giver_of(board, c.DRAWS_FROM_ONE_DECK)} holds you to the deck that you began with."
        for deck in decks:
            found[board.path(deck)] = bound if board.can_draw(deck) else "That deck is used up."
    else:
        for place in board.spots():
            is_paying = board.phase in (b.BUYING, b.PAYING)
            found[board.path(place)] = (
                _unpayable(board, place) if is_paying else _no_target(board, legal, place)
            )
        if board.phase in (b.BUYING, b.PAYING) and board.holdings(board.turn).further:
            further = p.at(board.turn, p.FURTHER_PLOT)
            found[board.path(further)] = _why_closed(board, further)
    return {thing: reason for thing, reason in found.items() if reason and thing not in live}


def _own_holdings(board: Board) -> dict[str, str]:
    """Only the gardener to move is told these, so a goal's worth stays secret."""
    seat, found = board.turn, {}
    for helper in board.holdings(seat).helpers:
        if board.card(helper.card).used_abilities:
            found[card_in(board, p.at(seat, p.HELPERS), helper.card)] = _why_unused(board, helper.card)
    for goal in map(board.card, board.holdings(seat).goals):
        if not goal.scores_secretly:
            points = so_many(scored(board, seat, goal, p.NOWHERE), "point")
            found[card_in(board, p.at(seat, p.GOALS), goal.number)] = f"As things stand, it scores {points}."
    return found


def _why_unused(board: Board, card: int) -> str:
    if any(use[:2] == (board.turn, card) for use in board.extras.uses):
        return "It has been used this turn, and can’t be used again now."
    return "You can’t pay for it now, or it has nothing to do."


def _giver_of(board: Board, mark: int) -> str:
    """The Victory Card that gives the gardener to move this mark, if any."""
    givers = [won.slot for won in board.garden.victory if won.marks & mark and not won.afflicted]
    return board.card(givers[0]).name if givers else forbidder(board, lasting.MARK, which=mark)


def _banned(board: Board, action: int) -> str:
    if may(board, action):
        return ""
    word, other = ("plant", "harvested") if action == PLANTING else ("harvest", "planted")
    if action == HARVESTING and board.garden.granted & c.NO_HARVESTING:
        return f"{_giver_of(board, c.NO_HARVESTING)} won’t let you harvest."
    if not board.garden.banned & action:
        return (
            f"You have {other} this turn, so {_giver_of(board, c.PLANTS_OR_HARVESTS)} won’t let you {word}."
        )
    banners = [card.name for card in board.options.set.listed if verb_of(card).bans == action]
    return f"{f'{banners[0]} says you' if len(banners) == 1 else 'You'} can’t {word} this turn."


def _cant_pay(board: Board, card: c.Card) -> str:
    if card.is_victory and board.garden.granted & c.NO_BUYING:
        return f"{_giver_of(board, c.NO_BUYING)} won’t let you buy a Victory Card."
    have = board.garden.harvestable()
    cost = payment.price(board, card) if card.is_victory else payment.cost_to_use(board, card)
    plots = [p.at(board.turn, plot.slot) for plot in board.garden.plots if plot.size]
    closed = dict.fromkeys(filter(None, [_why_closed(board, plot) for plot in plots]))
    if board.holdings(board.turn).further:
        closed[_why_closed(board, p.at(board.turn, p.FURTHER_PLOT))] = None
    lacking = cost.shortfall(have) - cost.waived
    short = f"{card.name} costs {cost_words(cost)}, and your garden is {lacking} short."
    return _banned(board, HARVESTING) or " ".join([short, *closed])


def _hand_card(board: Board, card: c.Card) -> str:
    if card.kind == c.PLANT:
        giver = forbidder(board, lasting.NO_PLANTING, lasting.CAPACITY) or forbidder(
            board, lasting.GUARD, which=NO_ADDING
        )
        if giver and (card.number != c.WILD or board.garden.plant_count()):
            return _banned(board, PLANTING) or f"{giver} won’t let you plant it."
        return _banned(board, PLANTING) or "A Wild Bloom can only join a Plot that already has a Plant."
    if board.has_effects and not lasting.may_play(board, card.number):
        giver = forbidder(board, lasting.NO_SPECIALISTS, lasting.FEW_SPECIALISTS)
        return (
            f"{giver} won’t let you play it." if giver else f"A turn can have {MAX_SPECIALISTS} Specialists."
        )
    if not payment.can_pay_for(board, card):
        return _cant_pay(board, card)
    if card.discount:
        return f"{card.name} is played as you buy a Victory Card, and you can’t afford one yet, even so."
    return prompts_of(card).no_target


def _ability(board: Board, place: int) -> str:
    card = board.card(p.slot_of(place))
    if card.is_typed and card.used_abilities and p.seat_of(place) == board.turn:
        return _why_unused(board, card.number) if board.spot(place).is_working else "It is switched off."
    if not card.is_usable or card.is_used_by_rivals == (p.seat_of(place) == board.turn):
        return ""
    if board.spot(place).afflicted:
        return "Pestilence has switched it off."
    if card.number in board.used:
        return "It works only once a turn."
    if is_waiting_for_last_turn(board, card):
        return "This waits for your last turn."
    if not payment.can_pay_for(board, card):
        needs = prompts_of(card).needs or cost_words(card.cost_to_use)
        return _banned(board, HARVESTING) or f"It needs {needs} that you can harvest."
    return prompts_of(card).no_target


def _no_target(board: Board, legal: list[int], place: int) -> str:
    card, spot = board.card(board.pending_card), board.spot(place)
    other_plot = prompts_of(card).other_plot
    if board.phase is b.PLACING and c.is_marker(board.pile(p.IN_PLAY)[-1]) and spot.markers:
        return f"It has {'a Pollinator' if spot.pollinators else 'Pestilence'} on it."
    if (guard := why_guarded(board, place)) and not (other_plot and board.is_friendly(place)):
        return guard
    if other_plot and p.is_plot(place):
        return other_plot
    takes_from_a_pile = m.type_of(legal[0]) == m.TAKE and not p.in_garden(m.where_of(legal[0]))
    return "" if takes_from_a_pile else f"{card.name} can’t use that now."


def _unpayable(board: Board, place: int) -> str:
    if not p.is_plot(place) or p.seat_of(place) != board.turn:
        return ""
    return _why_closed(board, place) or "That Plot can’t help pay this."


def _why_closed(board: Board, plot: int) -> str:
    """Why nothing can be harvested from one of the Plots of the gardener to move."""
    if not p.is_plot(plot):
        return f"{board.options.set.further.title()} Plants can’t pay."
    if board.garden.can_harvest(board.spot(plot)):
        return ""
    if name := guardian(board, plot, NO_HARVEST):
        return f"{name} won’t let you harvest {board.card(p.slot_of(plot)).title}."
    return "Afflicted Plots can’t pay."
