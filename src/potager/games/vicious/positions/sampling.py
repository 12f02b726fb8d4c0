"""Deals out the cards that a view does not show."""

from itertools import combinations_with_replacement
from typing import Any, Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.engine.errors import BadInput
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.positions import pending
from potager.games.vicious.positions.fields import FORMAT
from potager.games.vicious.positions.holdings import FACE_DOWN_PILES
from potager.games.vicious.positions.reading import unplaced
from potager.games.vicious.rules import lasting
from potager.games.vicious.rules.board import BUYING, RESOLVING, Board, empty_board
from potager.games.vicious.rules.card_verbs import known_top, searched_by
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.payment import payment_moves
from potager.games.vicious.rules.places import FIRST_PILE, NOWHERE, PLANT_DECK, SECOND_PILE, SPECIALIST_DECK
from potager.model import memory
from potager.model.cards import NO_CARD
from potager.model.zones import viewer_of

_MISFIT: Final = "View: its cards don't add up to this game's. Is it from a game with other options?"


def read_view(options: Options, view: object, seed: int) -> Board:
    board = empty_board(options, seed, seeded(seed))
    form = FORMAT.read_view(board, view)
    _check_seats(board, form)
    pending.resume(board, form.pending, "View")
    sizes = [form.plant_deck, form.specialist_deck] + [pile.size for pile in form.victory_piles]
    backs = [(gardener.backs.plant, gardener.backs.specialist) for gardener in form.gardeners]
    _deal_unseen(board, viewer_of(form.seat), backs, sizes)
    pending.check_is_open(board, "View")
    return board


def redeal(board: Board, seat: int) -> None:
    """Make it what `read_view` makes of this seat's view."""
    sizes = [len(board.pile(place)) for place in FACE_DOWN_PILES]
    backs = [(garden.plants_held, garden.specialists_held) for garden in board.gardens]
    for garden in board.gardens:
        if garden.seat != seat:
            garden.replace_hand(memory.known(garden.seen, seat))
        garden.seen.clear()
    tops = [known_top(board, place, seat) for place in FACE_DOWN_PILES] if board.has_effects else []
    board.pile(PLANT_DECK).clear()
    board.pile(SPECIALIST_DECK).clear()
    del board.pile(FIRST_PILE)[:-1]
    del board.pile(SECOND_PILE)[:-1]
    for index, top in enumerate(tops):
        if top:
            board.pile(FACE_DOWN_PILES[index])[:] = top
    if board.has_effects and not board.is_over:
        for garden in board.gardens:
            if garden.seat != seat:
                garden.holdings.goals = [NO_CARD] * len(garden.holdings.goals)
    _deal_unseen(board, seat, backs, sizes)
    if board.has_effects:
        lasting.refresh(board)


def _deal_unseen(board: Board, viewer: int, backs: list[tuple[int, int]], sizes: list[int]) -> None:
    """Fill a board that has only what the viewer knows, up to these hands and `FACE_DOWN_PILES`."""
    rest = unplaced(board)
    plants = board.shuffled(rest, c.PLANT)
    specialists = board.shuffled(rest, c.ANY_SPECIALIST)
    victory = board.shuffled(rest, c.ANY_VICTORY)

    for garden in board.gardens:
        if garden.seat != viewer:
            for card in garden.hand:
                memory.remember(garden.seen, card, 1 << viewer)
    if board.phase is BUYING:
        if board.has_effects:
            lasting.refresh(board)
        _deal_discounts(board, specialists, backs[board.turn][1] - board.garden.specialists_held)
    for garden in board.gardens:
        plant_backs, specialist_backs = backs[garden.seat]
        hidden = _deal(plants, plant_backs - garden.plants_held)
        hidden += _deal(specialists, specialist_backs - garden.specialists_held)
        for card in hidden:
            garden.add_to_hand(card)
    if board.has_effects:
        _deal_sheet_cards(board, viewer, rest, plants, specialists)
    for index, source in enumerate([plants, specialists, victory, victory]):
        cards = board.pile(FACE_DOWN_PILES[index])
        cards[:0] = _deal(source, sizes[index] - len(cards))
    if plants or specialists or victory:
        raise BadInput(_MISFIT)


def _deal_sheet_cards(
    board: Board, viewer: int, rest: list[i64], plants: list[i64], specialists: list[i64]
) -> None:
    """Goals, and the events that are still somewhere in the decks."""
    goals = board.shuffled(rest, c.GOAL)
    for holdings in board.extras.holdings:
        holdings.goals = [goal if goal != NO_CARD else _deal(goals, 1)[0] for goal in holdings.goals]
    for event in board.shuffled(rest, c.EVENT):
        deck = plants if board.card(event).is_among_plants else specialists
        deck.insert(board.chance.below(len(deck) + 1), event)
    if searched_by(board, viewer) != NOWHERE:
        board.chance.shuffle(board.pile(searched_by(board, viewer)))


def _check_seats(board: Board, form: Any) -> None:
    if board.garden.is_fern and not board.is_over and board.phase is not RESOLVING and not board.by_hand.due:
        raise BadInput("View, at turn: the game never waits on Fern's turn.")
    for seat, gardener in enumerate(form.gardeners):
        garden, where = board.gardens[seat], f"View, at gardeners[{seat}]"
        backs = gardener.backs.plant + gardener.backs.specialist
        if garden.is_fern and backs:
            raise BadInput(f"{where}.backs: Fern has no hand.")
        if seat == form.seat and backs != len(gardener.hand):
            raise BadInput(f"{where}.hand: a seat sees its whole hand, and this one has {backs} cards.")
        if gardener.face_down is not None and gardener.face_down != len(gardener.face_down_cards):
            raise BadInput(f"{where}.face_down_cards: a view names every face-down card.")


def _deal_discounts(board: Board, specialists: list[int], unseen: int) -> None:
    """A buyer who is short of Plants must hold enough discounts: deal them the fewest that will do."""
    discounts = [card for card in specialists if board.card(card).discount]
    # A sheet may give many copies, so each mix is tried once and not each choice of cards.
    kinds = list(dict.fromkeys(discounts))
    for count in range(min(unseen, len(discounts)) + 1):
        for cards in combinations_with_replacement(kinds, count):
            if any(cards.count(card) > discounts.count(card) for card in kinds):
                continue
            for card in cards:
                board.garden.add_to_hand(card)
            if payment_moves(board):
                for card in cards:
                    specialists.remove(card)
                board.chance.shuffle(specialists)
                return
            for card in cards:
                board.garden.remove_from_hand(card)


def _deal(cards: list[int], count: int) -> list[int]:
    if not 0 <= count <= len(cards):
        raise BadInput(_MISFIT)
    dealt = cards[len(cards) - count :]
    del cards[len(cards) - count :]
    dealt.reverse()
    return dealt
