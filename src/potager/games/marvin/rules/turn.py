"""The set-up, and the nine steps of a turn."""

from typing import Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules import health, lasting, legal, piles, scoring, taking, triggers, watchers
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import (
    CHOOSING,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    GARDENING,
    OPENING,
    OVER,
    REMOVED,
    REMOVING,
    TROPHIES,
    ZONE,
    Board,
    empty_board,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.options import BY_DRAW, Options
from potager.games.marvin.rules.player import REMOVED_NOW, Ledger
from potager.model import stack
from potager.model.abilities import Frame
from potager.model.board import NO_SEAT
from potager.model.events import Common
from potager.model.zones import topmost

_FIRST_PLAYER_STREAM: Final = 1
# A set whose cards all have the same honey would tie for ever.
_MAX_DRAWS: Final = 20


def draw_for_first(options: Options, seed: int) -> tuple[int, list[dict[int, int]]]:
    """The first player, and the card that each seat turned up in each draw."""
    chance = seeded(seed, _FIRST_PLAYER_STREAM)
    seats = list(range(options.players))
    draws: list[dict[int, int]] = []
    while len(seats) > 1 and len(draws) < _MAX_DRAWS:
        drawn = dict(zip(seats, piles.deal_from(options.set.garden, len(seats), chance), strict=True))
        draws.append(drawn)
        most = max([options.honey[card] for card in drawn.values()])
        seats = [seat for seat in seats if options.honey[drawn[seat]] == most]
    return seats[chance.below(len(seats))], draws


def deal(options: Options, seed: int) -> Board:
    board = empty_board(options, seed, seeded(seed))
    for player in board.players:
        player.deck = options.set.starters.copy()
        board.chance.shuffle(player.deck)
    board.give_turn(draw_for_first(options, seed)[0] if options.first == BY_DRAW else options.first)
    board.garden_deck = [
        *piles.deal_from(options.set.garden, options.deck_size, board.chance),
        options.set.gnome,
    ]
    board.chance.shuffle(board.garden_deck)
    _open_turn(board)
    return board


def _open_turn(board: Board) -> None:
    """Steps 1 and 2."""
    board.phase = OPENING
    board.emit(Common.TURN_BEGAN, board.turn)
    drawn, board.player.has_drawn = piles.draw_hand(board, board.turn), False
    if drawn > 0:
        board.emit(Common.CARDS_MOVED, board.turn)
    if piles.reveal(board, ZONE_SIZE - len(board.zone)):
        board.emit(MarvinEvent.ZONE_REFILLED, NO_SEAT)


def play(board: Board, move: i64) -> None:
    type, index = m.type_of(move), m.index_of(move)
    if type == m.HEAL:
        _heal(board)
    elif type == m.END_TURN:
        _settle(board)
        _offer_removal(board)
    elif type == m.REMOVE:
        board.ledger.removals -= 1
        piles.move_own(board, DISCARD, topmost(board.player.discard, index), REMOVED)
        board.emit(MarvinEvent.REMOVED, board.turn)
        board.record(REMOVED_NOW, index)
        watchers.defer(board, board.turn, REMOVED_NOW, index)
        _offer_removal(board)
    elif type == m.STOP_REMOVING:
        _close_turn(board)
    else:
        _garden(board, move)
        triggers.resolve(board)


def _garden(board: Board, move: i64) -> None:
    """Steps 4 and 5."""
    type = m.type_of(move)
    if board.phase is CHOOSING:
        stack.answer(board, move)
    elif type == m.TEND:
        _tend(board)
    elif board.options.is_extended and (type == m.BUY or type == m.BEAT):
        taking.pay_for(board, m.place_of(move), m.owner_of(board, move), m.index_of(move))
    elif type == m.BUY:
        _buy(board, m.index_of(move))
    elif type == m.BEAT:
        _beat(board, m.index_of(move))
    else:
        _use(board, move)


def _tend(board: Board) -> None:
    board.phase = GARDENING
    for slot in board.player.hand:
        piles.lay_down(board, slot)
    for slot in board.zone:
        if slot.acts_in_zone():
            board.waiting.append(slot)
    if board.options.is_extended:
        lasting.wake(board)
    else:
        board.emit(MarvinEvent.TENDED, board.turn)


def _buy(board: Board, index: i64) -> None:
    card, price = board.zone[index].card, board.price(board.zone[index])
    board.ledger.purchase -= price
    board.ledger.gnome_bought = board.ledger.gnome_bought or card.kind == c.GNOME
    piles.move_own(board, ZONE, index, DISCARD)
    board.emit(MarvinEvent.BOUGHT, board.turn, card.number, price)
    triggers.set_off_gain(board, card, c.ON_BUY, c.WHEN_BUYING)


def _beat(board: Board, index: i64) -> None:
    card, strength = board.zone[index].card, board.price(board.zone[index])
    board.ledger.combat -= strength
    piles.move_own(board, ZONE, index, TROPHIES)
    board.emit(MarvinEvent.BEATEN, board.turn, card.number, strength)
    triggers.set_off_gain(board, card, c.ON_BEAT, c.WHEN_BEATING)


def _use(board: Board, move: i64) -> None:
    slot = board.writable_slot(m.place_of(move), m.index_of(move))
    ability = slot.card.abilities[m.ability_of(move)]
    cost = ability.costs[m.cost_of(move)]
    board.ledger.pay(cost)
    slot.use(ability)
    board.frames.append(Frame(board.turn, slot.number, slot.serial, ability, 0))
    board.emit(
        MarvinEvent.PAID_TO_USE if cost.total else MarvinEvent.USED, board.turn, slot.number, m.cost_of(move)
    )
    if board.options.is_extended:
        watchers.count_one(board)
        watchers.warn_rivals(board, board.frames[-1])


def _heal(board: Board) -> None:
    """Step 3. The 1 health comes last, so that nobody is stuck at 0."""
    board.phase = REMOVING
    piles.discard_hand(board)
    board.emit(MarvinEvent.HEALED_THE_LAND, board.turn)
    _settle(board)
    if board.player.health < board.options.full_health:
        board.player.health += 1
        board.emit(MarvinEvent.RESTED, board.turn)
    _close_turn(board)


def _settle(board: Board) -> None:
    """Step 6."""
    health.settle(board)
    board.phase = REMOVING
    board.ledger.purchase = board.ledger.combat = 0
    if piles.clear_zone(board, 1 << c.EFFECT, GARDEN_DISCARD):
        board.emit(Common.CARDS_MOVED, board.turn)


def _offer_removal(board: Board) -> None:
    """Step 7."""
    if board.ledger.removals == 0 or not legal.can_remove(board):
        _close_turn(board)


def _close_turn(board: Board) -> None:
    """Steps 8 and 9."""
    if piles.discard_hand(board):
        board.emit(Common.CARDS_MOVED, board.turn)
    if board.ledger.gnome_bought or not board.garden_deck:
        _end_game(board)
        return
    if piles.clear_zone(board, 1 << c.GNOME, GARDEN_DECK):
        board.chance.shuffle(board.garden_deck)
        board.garden_known = 0
        board.emit(MarvinEvent.GNOME_RETURNED, board.turn)
    board.quiet_turns = 0 if board.ledger.zone_changed else board.quiet_turns + 1
    if board.quiet_turns >= board.options.players and board.zone:
        board.quiet_turns = 0
        piles.move_own(board, ZONE, 0, GARDEN_DISCARD)
        board.emit(MarvinEvent.WITHERED, board.turn)
    board.is_extra_turn = board.ledger.extra_turn
    following = board.turn if board.is_extra_turn else (board.turn + 1) % board.options.players
    if board.options.is_extended:
        lasting.close_turn(board, following)
    _wipe_marks(board)
    board.turns_taken += 1
    board.give_turn(following)
    _open_turn(board)


def _wipe_marks(board: Board) -> None:
    board.ledger = Ledger()
    for index, slot in enumerate(board.zone):
        if slot.is_changed():
            board.zone[index] = slot.wiped()
    if board.player.lasting:
        board.player.lasting = [slot.wiped() for slot in board.player.lasting]


def _end_game(board: Board) -> None:
    ending = MarvinEvent.ENDED_BY_GNOME if board.ledger.gnome_bought else MarvinEvent.ENDED_BY_GARDEN_DECK
    board.phase = OVER
    _wipe_marks(board)
    board.emit(ending, board.turn)
    if scoring.break_tie(board):
        board.emit(MarvinEvent.TIE_BROKEN, board.turn)
