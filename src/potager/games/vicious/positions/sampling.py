"""Deals out the cards that a view does not show."""

from itertools import combinations_with_replacement
from typing import Final

from potager.engine.chance import seeded
from potager.engine.errors import BadInput
from potager.engine.schemas import read_form
from potager.games.vicious.cards.card_types import CARDS, FIRST_DISCOUNT, FIRST_SPECIALIST, FIRST_VICTORY
from potager.games.vicious.positions import checks
from potager.games.vicious.positions.reading import lay_out, unplaced, victory_cards
from potager.games.vicious.positions.schema import ViewForm
from potager.games.vicious.rules import memory
from potager.games.vicious.rules.board import BUYING, OVER, Board, empty_board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.payment import payment_moves
from potager.games.vicious.rules.places import FIRST_PILE, PLANT_DECK, SPECIALIST_DECK

_MISFIT = "View: its cards don't add up to this game's. Is it from a game with other options?"
_FACE_DOWN_PILES: Final = [PLANT_DECK, SPECIALIST_DECK, FIRST_PILE, FIRST_PILE + 1]


def sample(options: Options, view: object, seed: int) -> Board:
    form = read_form(view, ViewForm, "View")
    seats = int(options.seats)  # A user's number may not fit an i64.
    if len(form.gardeners) != seats or (form.seat is not None and not 0 <= form.seat < seats):
        raise BadInput(f"View: it is not from a game with {seats} seats.")
    board = empty_board(options, seed, seeded(seed))
    lay_out(board, form, form.gardeners)
    _check_seats(board, form)
    for index, pile in enumerate(form.victory_piles):
        if pile.top is None and pile.size:
            raise BadInput(f"View, at victory_piles[{index}]: a pile that has cards shows its top one.")
        if pile.top is not None:
            board.pile(FIRST_PILE + index).extend(victory_cards([pile.top], "victory_piles"))
    sizes = [form.plant_deck, form.specialist_deck] + [pile.size for pile in form.victory_piles]
    backs = [(gardener.backs.plant, gardener.backs.specialist) for gardener in form.gardeners]
    _deal_unseen(board, memory.SPECTATOR if form.seat is None else form.seat, backs, sizes)
    checks.check(board)
    return board


def resample(real: Board, seat: int, seed: int) -> Board:
    """What `sample` makes of this seat's view."""
    board = real.copy()
    board.seed, board.chance = seed, seeded(seed)
    sizes = [len(board.pile(place)) for place in _FACE_DOWN_PILES]
    backs = [(garden.plants_held, garden.specialists_held) for garden in board.gardens]
    for garden in board.gardens:
        if garden.seat != seat:
            garden.replace_hand(memory.known_cards(garden, seat))
        garden.seen.clear()
    board.pile(PLANT_DECK).clear()
    board.pile(SPECIALIST_DECK).clear()
    del board.pile(FIRST_PILE)[:-1]
    del board.pile(FIRST_PILE + 1)[:-1]
    _deal_unseen(board, seat, backs, sizes)
    return board


def _deal_unseen(board: Board, viewer: int, backs: list[tuple[int, int]], sizes: list[int]) -> None:
    """Fill a board that has only what the viewer knows, up to these hands and `_FACE_DOWN_PILES`."""
    rest = unplaced(board)
    plants = board.shuffled(rest, 0, FIRST_SPECIALIST)
    specialists = board.shuffled(rest, FIRST_SPECIALIST, FIRST_VICTORY)
    victory = board.shuffled(rest, FIRST_VICTORY, CARDS)

    for garden in board.gardens:
        if garden.seat != viewer:
            for card in garden.hand_cards():
                memory.remember(garden, card, 1 << viewer)
    if board.step == BUYING and board.card >= FIRST_VICTORY:
        _deal_discounts(board, specialists, backs[board.turn][1] - board.garden.specialists_held)
    for garden in board.gardens:
        plant_backs, specialist_backs = backs[garden.seat]
        hidden = _deal(plants, plant_backs - garden.plants_held)
        hidden += _deal(specialists, specialist_backs - garden.specialists_held)
        for card in hidden:
            garden.add_to_hand(card, 1)
    for index, source in enumerate([plants, specialists, victory, victory]):
        cards = board.pile(_FACE_DOWN_PILES[index])
        cards[:0] = _deal(source, sizes[index] - len(cards))
    if plants or specialists or victory:
        raise BadInput(_MISFIT)


def _check_seats(board: Board, form: ViewForm) -> None:
    if board.garden.is_fern and board.step != OVER:
        raise BadInput("View, at turn: the game never waits on Fern's turn.")
    for seat, gardener in enumerate(form.gardeners):
        garden, where = board.gardens[seat], f"View, at gardeners[{seat}]"
        backs = gardener.backs.plant + gardener.backs.specialist
        if garden.is_fern and backs:
            raise BadInput(f"{where}.backs: Fern has no hand.")
        if seat == form.seat and backs != len(gardener.hand):
            raise BadInput(f"{where}.hand: a seat sees its whole hand, and this one has {backs} cards.")
        if gardener.face_down != len(gardener.face_down_cards):
            raise BadInput(f"{where}.face_down_cards: a view names every face-down card.")


def _deal_discounts(board: Board, specialists: list[int], unseen: int) -> None:
    """A buyer who is short of Plants must hold enough discounts: deal them the fewest that will do."""
    discounts = [card for card in specialists if card >= FIRST_DISCOUNT]
    # A sheet may give many copies, so each mix is tried once and not each choice of cards.
    kinds = list(dict.fromkeys(discounts))
    for count in range(min(unseen, len(discounts)) + 1):
        for cards in combinations_with_replacement(kinds, count):
            if any(cards.count(card) > discounts.count(card) for card in kinds):
                continue
            for card in cards:
                board.garden.add_to_hand(card, 1)
            if payment_moves(board):
                for card in cards:
                    specialists.remove(card)
                board.chance.shuffle(specialists)
                return
            for card in cards:
                board.garden.add_to_hand(card, -1)


def _deal(cards: list[int], count: int) -> list[int]:
    if not 0 <= count <= len(cards):
        raise BadInput(_MISFIT)
    dealt = cards[len(cards) - count :]
    del cards[len(cards) - count :]
    dealt.reverse()
    return dealt
