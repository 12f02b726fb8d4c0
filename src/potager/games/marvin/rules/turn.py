"""The set-up, and the nine steps of a turn."""

from typing import Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.engine.events import TURN
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules import health, legal, piles, resolve, scoring
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import (
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    GARDENING,
    NO_CARD,
    OPENING,
    OVER,
    REMOVED,
    REMOVING,
    TROPHIES,
    Board,
    Frame,
    Ledger,
    empty_board,
)
from potager.games.marvin.rules.options import BY_DRAW, Options
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verbs import NO_TARGET

HAND_SIZE: Final = 5
REFILL: Final = "{cards} came into the Zone."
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
    board.step = OPENING
    board.tell(TURN)
    if piles.draw(board, HAND_SIZE - len(board.player.hand)) > 0:
        board.tell("")
    if piles.reveal(board, ZONE_SIZE - len(board.zone)):
        board.tell(REFILL)


def play(board: Board, move: i64) -> None:
    verb, index = m.verb_of(move), m.index_of(move)
    if verb == m.HEAL:
        _heal(board)
    elif verb == m.END_TURN:
        _settle(board)
        _offer_removal(board)
    elif verb == m.REMOVE:
        board.ledger.removals -= 1
        piles.lift(board, index, REMOVED)
        board.tell("{who} removed {cards} for good.")
        _offer_removal(board)
    elif verb == m.STOP_REMOVING:
        _close_turn(board)
    else:
        _garden(board, move)
        resolve.run(board)


def _garden(board: Board, move: i64) -> None:
    """Steps 4 and 5."""
    verb, index = m.verb_of(move), m.index_of(move)
    if verb == m.TEND:
        _tend(board)
    elif verb == m.BUY:
        _buy(board, index)
    elif verb == m.BEAT:
        _beat(board, index)
    elif verb in (m.USE_IN_ZONE, m.USE_IN_HAND):
        _use(board, move)
    elif verb in (m.KEEP, m.TURN_AWAY):
        resolve.scout(board, board.frames[-1], verb == m.KEEP)
    elif verb == m.DECLINE:
        resolve.skip(board, board.frames[-1])
    else:
        resolve.perform(board, board.frames[-1], index if verb == m.CHOOSE else NO_TARGET)


def _tend(board: Board) -> None:
    board.step = GARDENING
    for slot in board.player.hand:
        piles.lay_down(board, slot)
    for slot in board.zone:
        if slot.face.has(c.IN_ZONE):
            board.waiting.append(slot)
    board.tell("{who} laid out {pools}.")


def _buy(board: Board, index: i64) -> None:
    card, price = board.zone[index].face, board.price(board.zone[index])
    board.ledger.purchase -= price
    board.ledger.gnome_bought = board.ledger.gnome_bought or card.kind == c.GNOME
    piles.leave_zone(board, index, DISCARD)
    board.tell("{who} bought {cards} for {amount}.", card.number, price)
    resolve.set_off_gain(board, card, c.ON_BUY, c.WHEN_BUYING)


def _beat(board: Board, index: i64) -> None:
    card, strength = board.zone[index].face, board.price(board.zone[index])
    board.ledger.combat -= strength
    piles.leave_zone(board, index, TROPHIES)
    board.tell("{who} beat {cards} with {amount} combat.", card.number, strength)
    resolve.set_off_gain(board, card, c.ON_BEAT, c.WHEN_BEATING)


def _use(board: Board, move: i64) -> None:
    slot, number = board.mark(m.place_of(move), m.index_of(move)), m.ability_of(move)
    purchase, combat = slot.face.abilities[number].payments[m.payment_of(move)]
    board.ledger.purchase -= purchase
    board.ledger.combat -= combat
    slot.use(number)
    board.frames.append(Frame(slot.face, slot.serial, number, 0, 0))
    paid = "{who} paid {payment} to use {card}." if purchase or combat else "{who} used {card}."
    board.tell(paid, slot.card, m.payment_of(move))


def _heal(board: Board) -> None:
    """Step 3. The 1 health comes last, so that nobody is stuck at 0."""
    board.step = REMOVING
    piles.discard_hand(board)
    board.tell("{who} gave up the turn to heal the land.")
    _settle(board)
    if board.player.health < board.options.full_health:
        board.player.health += 1
        board.tell("Rest gave {whose} garden 1 health, and it has {health}.")
    _close_turn(board)


def _settle(board: Board) -> None:
    """Step 6."""
    health.settle(board)
    board.step = REMOVING
    board.ledger.purchase = board.ledger.combat = 0
    if piles.clear_zone(board, 1 << c.EFFECT, GARDEN_DISCARD):
        board.tell("")


def _offer_removal(board: Board) -> None:
    """Step 7."""
    if board.ledger.removals == 0 or not legal.can_remove(board):
        _close_turn(board)


def _close_turn(board: Board) -> None:
    """Steps 8 and 9."""
    piles.discard_hand(board)
    board.tell("")
    if board.ledger.gnome_bought or not board.garden_deck:
        _end_game(board)
        return
    if piles.clear_zone(board, 1 << c.GNOME, GARDEN_DECK):
        board.chance.shuffle(board.garden_deck)
        board.tell("{cards} slipped back into the Garden Deck.")
    board.quiet_turns = 0 if board.ledger.zone_changed else board.quiet_turns + 1
    if board.quiet_turns >= board.options.players and board.zone:
        board.quiet_turns = 0
        piles.leave_zone(board, 0, GARDEN_DISCARD)
        board.tell("Nothing left the Zone for a whole round, so {cards} withered.")
    _wipe_marks(board)
    board.turns_taken += 1
    board.give_turn((board.turn + 1) % board.options.players)
    _open_turn(board)


def _wipe_marks(board: Board) -> None:
    board.ledger = Ledger()
    for index, slot in enumerate(board.zone):
        if slot.is_marked():
            board.zone[index] = Slot(slot.face, slot.serial)


def _end_game(board: Board) -> None:
    ending = "The Gnome has a new home" if board.ledger.gnome_bought else "The Garden Deck has run out"
    board.step = OVER
    _wipe_marks(board)
    board.tell(ending + ", so the contest is over.")
    if scoring.break_tie(board):
        board.tell("It was a tie, so {tie_break}.", NO_CARD)
