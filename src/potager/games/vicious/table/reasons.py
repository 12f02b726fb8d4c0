"""Why a thing that a player might touch can't be played."""

from potager.games.vicious.cards.card_types import (
    BOTANIST,
    DUBIOUS_APPLE,
    FIRST_DISCOUNT,
    GREENHOUSE,
    MANURE,
    MISTER_BUMBLES,
    MOTHER_NATURE,
    NAMES,
    PESTILENCE,
    POLLINATOR,
    TERRARIUM,
    WORMSWORTH,
    is_plant,
)
from potager.games.vicious.cards.plant_counts import total_of
from potager.games.vicious.rules import payment
from potager.games.vicious.rules.board import GARDENING, NO_SEAT, PLACING, RESUPPLYING, USING, Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING
from potager.games.vicious.rules.gardening import may
from potager.games.vicious.rules.places import (
    IN_PLAY,
    PLANT_DECK,
    SPECIALIST_DECK,
    is_plot,
    is_victory_card,
    place_name,
    seat_of,
    slot_of,
)
from potager.games.vicious.table.faces import cost_words
from potager.games.vicious.table.touches import card_in

_NO_TARGET = {
    "Pollinator": "There is no Plot or Victory Card that can take a Pollinator.",
    "Pestilence": "There is no Plot or Victory Card that Pestilence can reach.",
    "Bird Bath": "There is no Plot that can take the Bird Bath.",
    "Beebeard": "There is no Pollinator or Pestilence left for him to move.",
    "Botanist": "The Retired Pile is empty.",
    "Curmudgeon": "Nobody else holds a card.",
    "Hareman of the Gourd": "There are no two Victory Cards that he may swap.",
    "Landscaper": "No Plant would be left for him to move, once he is paid.",
    "Mother Nature": "She needs two Plots of one category that she may swap, once she is paid.",
    "Mister Bumbles": "There is no Plant that he may trade for one of yours.",
    "Greenhouse": "No other garden has an unpollinated Victory Card.",
    "Manure": "No other garden has an unpollinated Victory Card.",
    "Dubious Apple": "You have no Plot to give for it, or a rival’s Pollinator guards it.",
}


def reasons(board: Board, live: set[str]) -> dict[str, str]:
    """A reason for each thing but the `live` ones, with which some choice starts."""
    found: dict[str, str] = {}
    decks = [PLANT_DECK, SPECIALIST_DECK]
    if board.step == GARDENING:
        for card in board.garden.hand_cards():
            if (thing := card_in(board.hand, card)) not in live and thing not in found:
                found[thing] = _hand_card(board, card)
        for deck in decks:
            found[place_name(deck)] = "You draw once you end your turn."
        for card in board.offers():
            found[place_name(board.pile_of(card))] = _cant_pay(board, card)
        for place in board.spots():
            if is_victory_card(place):
                found[place_name(place)] = _ability(board, place)
    elif board.step == RESUPPLYING:
        yeti = "Invasive Yeti holds you to the deck that you began with."
        for deck in decks:
            found[place_name(deck)] = yeti if board.can_draw(deck) else "That deck is used up."
    else:
        for place in board.spots():
            found[place_name(place)] = _spot(board, place)
    return {thing: reason for thing, reason in found.items() if reason and thing not in live}


def _banned(board: Board, action: int) -> str:
    if may(board, action):
        return ""
    verb, weedle, other = (
        ("plant", "dee", "harvested") if action == PLANTING else ("harvest", "dum", "planted")
    )
    if board.garden.banned & action:
        return f"Weedle{weedle} says you can’t {verb} this turn."
    return f"You have {other} this turn, so Buried Competition won’t let you {verb}."


def _cant_pay(board: Board, card: int) -> str:
    cost = board.options.cards.costs[card]
    have = board.garden.harvestable()
    afflicted = " Afflicted Plots can’t pay." if total_of(have) < board.garden.plant_count() else ""
    short = f"{NAMES[card]} costs {cost_words(cost)}, and your garden is {cost.shortfall(have)} short."
    return _banned(board, HARVESTING) or short + afflicted


def _hand_card(board: Board, card: int) -> str:
    if is_plant(card):
        return _banned(board, PLANTING) or "A Wild Bloom can only join a Plot that already has a Plant."
    if not payment.can_pay_for(board, card):
        return _cant_pay(board, card)
    if card >= FIRST_DISCOUNT:
        return f"{NAMES[card]} is played as you buy a Victory Card, and you can’t afford one yet, even so."
    return _NO_TARGET.get(NAMES[card], "Everyone else has that ban already.")


def _ability(board: Board, place: int) -> str:
    card = slot_of(place)
    mine = seat_of(place) == board.turn
    if not (card in (MISTER_BUMBLES, GREENHOUSE, MANURE, TERRARIUM) if mine else card == DUBIOUS_APPLE):
        return ""
    if board.spot(place).afflicted:
        return "Pestilence has switched it off."
    if card != MANURE and board.done >> card & 1:
        return "It works only once a turn."
    if card in (GREENHOUSE, DUBIOUS_APPLE) and board.token == NO_SEAT:
        return "This waits for your last turn."
    if card in (MANURE, TERRARIUM) and not payment.can_pay_for(board, card):
        needs = "seven cards in one Plot" if card == MANURE else "a Wild Bloom in a Plot"
        return _banned(board, HARVESTING) or f"It needs {needs} that you can harvest."
    return _NO_TARGET.get(NAMES[card], "")


def _spot(board: Board, place: int) -> str:
    spot = board.spot(place)
    if board.step in (USING, PLACING):
        marking = board.step == PLACING and board.pile(IN_PLAY)[-1] in (POLLINATOR, PESTILENCE)
        if marking and spot.markers:
            return f"It has {'a Pollinator' if spot.pollinators else 'Pestilence'} on it."
        if board.is_protected(place) and not (board.card == MOTHER_NATURE and board.is_friendly(place)):
            return "A Pollinator guards it."
        if board.card == MOTHER_NATURE and is_plot(place):
            return "No other garden has a Plot of that category that she may swap."
        if board.card not in (BOTANIST, WORMSWORTH):
            return f"{NAMES[board.card]} can’t use that now."
    elif is_plot(place) and seat_of(place) == board.turn:
        return (
            "That Plot can’t help pay this."
            if board.garden.can_harvest(spot)
            else "Afflicted Plots can’t pay."
        )
    return ""
