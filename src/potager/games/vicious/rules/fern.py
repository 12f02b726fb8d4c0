"""Fern's turn in the solo game (V34 to V37)."""

from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import fern_chart
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.fern_garden import (
    buy_all_she_can,
    most_useful,
    plots,
    pluck,
    smallest,
    unafflicted,
)
from potager.games.vicious.rules.garden import HARVESTING, PLANTING
from potager.games.vicious.rules.gardening import may, tidy
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import COMPOST, FACE_DOWN, IN_PLAY, NOWHERE, PLANT_DECK, at, slot_of


def take_head_start(board: Board) -> None:
    _draw_and_plant(board, 5, wilds_count=False)
    while board.pile(IN_PLAY):
        board.slip(WILD, IN_PLAY, PLANT_DECK)
    board.chance.shuffle(board.pile(PLANT_DECK))


def take_turn(board: Board) -> None:
    if may(board, PLANTING):
        _plant(board)
    else:
        board.tell("{who} could not plant this turn.")
    if not may(board, HARVESTING):
        board.tell("{who} could not harvest this turn.")
        return
    buy_all_she_can(board)
    older_compost = len(board.pile(COMPOST))
    emptied = _harvest(board)
    if emptied or len(unafflicted(board)) < len(plots(board, FERN)):
        fern_chart.draw_specialist(board, older_compost)
        buy_all_she_can(board)


def _draw_and_plant(board: Board, count: int, wilds_count: bool) -> None:
    """Wild Blooms wait in play, so that a new deck can't deal them to her again."""
    while count and board.can_draw(PLANT_DECK):
        card = board.draw(PLANT_DECK, IN_PLAY, "")
        if card != WILD:
            board.carry(card, IN_PLAY, at(FERN, card))
            board.tell("{who} planted {cards}{in_target}.")
        if card != WILD or wilds_count:
            count -= 1


def _plant(board: Board) -> None:
    variations = board.options.fern
    plants_wilds = "plants_wilds" in variations
    _draw_and_plant(
        board, 4 if "four_plants" in variations else 5, plants_wilds or "wilds_count" in variations
    )
    while board.pile(IN_PLAY):
        categories = [slot_of(plot) for plot in plots(board, FERN)]
        if plants_wilds and categories:
            board.carry(WILD, IN_PLAY, at(FERN, most_useful(board, categories)))
            board.tell("{who} planted {cards}{in_target}.")
        else:
            board.carry(WILD, IN_PLAY, COMPOST)
            board.tell("{who} drew {cards} and composted it.")


def _harvest(board: Board) -> bool:
    """Harvest from her smallest Plot, and say whether that emptied it."""
    plot = smallest(board, unafflicted(board))
    if plot == NOWHERE:
        return False
    if board.spot(plot).size > 1:
        pluck(board, plot, at(FERN, FACE_DOWN))
        board.tell("{who} laid {cards} face down, for 2 points.")
        return False
    pluck(board, plot, COMPOST)
    board.tell("{who} harvested {cards}, emptying {source}.")
    tidy(board)
    return True
