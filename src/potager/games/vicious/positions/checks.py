"""Checks that a position's Plots and half-made choice can be played on from."""

from potager.engine.errors import BadInput
from potager.games.vicious.cards.card_types import (
    BEEBEARD,
    BIRD_BATH,
    CURMUDGEON,
    DUBIOUS_APPLE,
    FIRST_DISCOUNT,
    GREENHOUSE,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    NAMES,
    NO_CARD,
    PESTILENCE,
    POLLINATOR,
    TERRARIUM,
    WORMSWORTH,
)
from potager.games.vicious.rules.board import (
    BUYING,
    GARDENING,
    OVER,
    PAYING,
    PLACING,
    RESUPPLYING,
    USING,
    Board,
)
from potager.games.vicious.rules.places import IN_PLAY, NOWHERE, PLANT_DECK, in_garden
from potager.games.vicious.rules.turn import legal_moves


def check(board: Board) -> None:
    # Plots are tidied only once Landscaper has finished.
    if board.card != LANDSCAPER or board.step not in (USING, PLACING):
        _check_plots(board)
    if not _hangs_together(board) or (board.step != OVER and not legal_moves(board)):
        raise BadInput("Position, at pending: this is not a choice that the table allows. Leave the key out.")


def _check_plots(board: Board) -> None:
    for seat, garden in enumerate(board.gardens):
        for plot in garden.plots:
            if not plot.plants and not plot.is_bare:
                what = "only Wild Blooms" if plot.wilds else "a marker or Bird Bath but no Plant"
                where = f"gardeners[{seat}].plots.{NAMES[plot.slot]}"
                raise BadInput(f"Position, at {where}: a Plot can't hold {what}.")


def _hangs_together(board: Board) -> bool:
    step, card, in_play = board.step, board.card, board.pile(IN_PLAY)
    if board.garden.is_fern and step not in (GARDENING, OVER):
        return False
    if step != RESUPPLYING and board.left > _most_left(step, card):
        return False
    if step in (BUYING, PAYING):
        if board.paid != sorted(board.paid) or board.origin != NOWHERE:
            return False
    elif board.paid:
        return False
    if step in (GARDENING, RESUPPLYING, OVER):
        from_a_deck = step == RESUPPLYING and board.origin >= PLANT_DECK
        return card == NO_CARD and not in_play and (board.origin == NOWHERE or from_a_deck)
    if card == NO_CARD or not (board.origin == NOWHERE or in_garden(board.origin)):
        return False
    if step == BUYING:
        return card in board.offers() and all(played >= FIRST_DISCOUNT for played in in_play)
    if step == PLACING:
        return in_play in _cards_in_the_air(card)
    if card < FIRST_DISCOUNT:
        return in_play == [card] and (step == PAYING or card > BIRD_BATH)
    if in_play or not (card == DUBIOUS_APPLE or board.garden.has_ability(card)):
        return False
    return card in (
        [MANURE, TERRARIUM] if step == PAYING else [MANURE, MISTER_BUMBLES, GREENHOUSE, DUBIOUS_APPLE]
    )


def _most_left(step: int, card: int) -> int:
    """How many times `card` can still have to act."""
    if step not in (USING, PLACING):
        return 0
    return 2 if card in (CURMUDGEON, LANDSCAPER, WORMSWORTH) else 1


def _cards_in_the_air(card: int) -> list[list[int]]:
    """What can be in play while `card` waits for something to be placed."""
    if card == LANDSCAPER:
        return [[card, lifted] for lifted in [0, 1, 2, 3, BIRD_BATH]]
    if card == BEEBEARD:
        return [[card, POLLINATOR], [card, PESTILENCE]]
    if card == POLLINATOR:
        return [[POLLINATOR], [PESTILENCE]]
    return [[card]] if card <= BIRD_BATH else []
