"""Fern's turn in the solo game (V34 to V38)."""

from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.fern_garden import (
    buy_all_she_can,
    clear_up,
    most_useful,
    plots,
    pluck,
    smallest,
    tries,
    unafflicted,
)
from potager.games.vicious.rules.finding import plot_for
from potager.games.vicious.rules.garden import HARVESTING, PLANTING
from potager.games.vicious.rules.gardening import clear_empty_plots, may
from potager.games.vicious.rules.lasting import may_plant, may_play
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import at, slot_of
from potager.games.vicious.rules.verb import verb_of
from potager.model.events import Common


def take_head_start(board: Board) -> None:
    _draw_and_plant(board, 5, wilds_count=False)
    while board.pile(p.IN_PLAY):
        board.move_unseen(WILD, p.IN_PLAY, p.PLANT_DECK)
    board.chance.shuffle(board.pile(p.PLANT_DECK))


def take_turn(board: Board) -> None:
    if may(board, PLANTING):
        _plant(board)
    else:
        board.emit_own(ViciousEvent.COULD_NOT_PLANT)
    if not may(board, HARVESTING):
        board.emit_own(ViciousEvent.COULD_NOT_HARVEST)
        return
    buy_all_she_can(board)
    board.older_compost = len(board.pile(p.COMPOST))
    emptied = _harvest(board)
    if emptied or len(unafflicted(board)) < len(plots(board, FERN)):
        _draw_specialist(board)
        buy_all_she_can(board)


def _draw_and_plant(board: Board, count: int, wilds_count: bool) -> None:
    """Wild Blooms wait in play, so that a new deck can't deal them to her again."""
    while count and board.can_draw(p.PLANT_DECK):
        card = board.draw(p.PLANT_DECK, p.IN_PLAY, Common.CARDS_MOVED)
        if card != WILD and board.has_effects and not may_plant(board, card, plot_for(FERN, card)):
            board.move_card(card, p.IN_PLAY, p.COMPOST)
            board.emit_own(ViciousEvent.COMPOSTED_WILD)
        elif card != WILD:
            board.move_card(card, p.IN_PLAY, plot_for(FERN, card))
            board.emit_own(ViciousEvent.PLANTED)
            board.note(t.ON_PLANT, FERN, card, plot_for(FERN, card))
        if card != WILD or wilds_count:
            count -= 1


def _plant(board: Board) -> None:
    variations = board.options.fern
    plants_wilds = "plants_wilds" in variations
    _draw_and_plant(
        board, 4 if "four_plants" in variations else 5, plants_wilds or "wilds_count" in variations
    )
    while board.pile(p.IN_PLAY):
        categories = [slot_of(plot) for plot in plots(board, FERN)]
        if plants_wilds and categories:
            board.move_card(WILD, p.IN_PLAY, at(FERN, most_useful(board, categories)))
            board.emit_own(ViciousEvent.PLANTED)
        else:
            board.move_card(WILD, p.IN_PLAY, p.COMPOST)
            board.emit_own(ViciousEvent.COMPOSTED_WILD)


def _harvest(board: Board) -> bool:
    """Harvest from her smallest Plot, and say whether that emptied it."""
    plot = smallest(board, unafflicted(board))
    if plot == p.NOWHERE:
        return False
    board.note(t.ON_HARVEST, FERN, WILD if board.spot(plot).wilds else slot_of(plot), plot)
    if board.spot(plot).size > 1:
        pluck(board, plot, at(FERN, p.FACE_DOWN))
        board.emit_own(ViciousEvent.LAID_FACE_DOWN)
        return False
    pluck(board, plot, p.COMPOST)
    board.emit_own(ViciousEvent.HARVESTED_LAST)
    clear_empty_plots(board)
    return True


def _draw_specialist(board: Board) -> None:
    for _ in range(tries(board)):
        if not board.can_draw(p.SPECIALIST_DECK):
            return
        card = board.draw(p.SPECIALIST_DECK, p.IN_PLAY)
        is_allowed = not board.has_effects or may_play(board, card)
        if is_allowed and verb_of(board.card(card)).fern_plays(board, card):
            clear_up(board, card)
            return
        board.move_card(card, p.IN_PLAY, p.RETIRED)
        board.emit_own(ViciousEvent.COULD_NOT_USE)
