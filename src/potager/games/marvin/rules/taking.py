"""Buying, gaining and beating in an extended set, where pools can be earmarked and cards sent elsewhere."""

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import piles, standing, watchers
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import DECK, DISCARD, HAND, LASTING, STOCK, TROPHIES, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.player import Player
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.standing import Standing
from potager.games.marvin.rules.verb import place_mark
from potager.model.zones import Zone


def stock_for_sale(board: Board) -> list[Slot]:
    """One of each. The rest of the stock can only be gained by name."""
    slots = [board.options.slots[card] for card in sorted(set(board.stock))]
    return [slot for slot in slots if slot.card.marks & c.STOCKED]


def is_exposed(owner: Player, slot: Slot) -> bool:
    """Whether a rival can pick this lasting card."""
    return slot.card.marks & c.GUARD != 0 or not owner.is_guarded()


def buys_left(board: Board) -> i64:
    """If the set limits them."""
    return board.options.buys + board.ledger.extra_buys - len(p.cards_of(board.ledger.deeds, p.BOUGHT))


def bans_in_force(board: Board, slot: Slot) -> list[Standing]:
    return [each for each in board.in_force(slot) if each.what == standing.FORBIDDEN]


def why_barred(board: Board, slot: Slot) -> str:
    """Why a card can't be bought or beaten at any price."""
    if slot.card.is_played and board.options.buys and buys_left(board) <= 0:
        return "You have no buys left."
    bans = board.standing_for(standing.FORBIDDEN, slot) + bans_in_force(board, slot)
    if bans and bans[0].frame.serial == slot.serial and bans[0].frame.card == slot.number:
        return "Its own text forbids it for now."
    return f"{board.card(bans[0].frame.card).name} forbids it." if bans else ""


def _earmarks(board: Board, slot: Slot) -> list[Standing]:
    return [
        each for each in board.standing_for(standing.EARMARKED, slot) if each.step.resource == slot.card.pool
    ]


def _takes_either(board: Board, card: c.Card) -> bool:
    return card.marks & c.EITHER_POOL != 0 or any(
        each.what == standing.SPENT_AS_OTHER and each.step.resource != card.pool for each in board.standing
    )


def funds(board: Board, slot: Slot) -> i64:
    """All that could be spent on this card."""
    pool = slot.card.pool
    total = board.ledger.pool(pool) + (board.ledger.pool(1 - pool) if _takes_either(board, slot.card) else 0)
    for each in _earmarks(board, slot):
        total += each.amount
    return total


def _pay(board: Board, slot: Slot, price: i64) -> None:
    """What is earmarked goes first, and the other pool last."""
    for each in _earmarks(board, slot):
        paid = min(price, each.amount)
        price -= paid
        rest = [each.with_amount(each.amount - paid)] if paid < each.amount else []
        at = board.standing.index(each)
        board.standing = board.standing[:at] + rest + board.standing[at + 1 :]
    own = min(price, board.ledger.pool(slot.card.pool))
    board.ledger.add(slot.card.pool, -own)
    board.ledger.add(1 - slot.card.pool, own - price)


def target_of(state: i64) -> Zone:
    return HAND if state & f.TO_HAND else DECK if state & f.TO_DECK else DISCARD


def redirected(board: Board, slot: Slot, is_bought: bool) -> Zone:
    """Where a new card goes. It uses up what was promised for the next such card."""
    used = board.standing_for(standing.NEXT_GOES, slot) + board.standing_for(standing.NEXT_IS_CHEAPER, slot)
    used = [
        each
        for each in used
        if is_bought or (each.what == standing.NEXT_GOES and each.step.selector.state & f.FREE_TOO)
    ]
    if not used:
        return DISCARD
    board.standing = [each for each in board.standing if each not in used]
    return target_of(used[0].step.selector.state)


def pay_for(board: Board, place: Zone, owner: i64, index: i64) -> None:
    """Buy or beat a card. In the stock, its `index` is its number."""
    seat = board.turn
    index = board.stock.index(index) if place is STOCK else index
    slot = board.slots_in(place, owner)[index]
    card, price = slot.card, board.price(slot)
    if place is LASTING:
        board.ledger.combat -= card.defence
        piles.move(board, LASTING, owner, index, DISCARD, owner)
        board.emit(MarvinEvent.BROKEN, seat, card.number, card.defence)
        watchers.defer(board, owner, p.DISCARDED, card.number)
        return
    _pay(board, slot, price)
    target = redirected(board, slot, True) if card.is_played else TROPHIES
    board.ledger.gnome_bought = board.ledger.gnome_bought or card.kind == c.GNOME
    piles.move_own(board, place, index, target)
    board.emit(MarvinEvent.BOUGHT if card.is_played else MarvinEvent.BEATEN, seat, card.number, price)
    for what in (p.GAINED, p.BOUGHT) if card.is_played else (p.BEATEN,):
        watchers.done(board, seat, what, card.number, place_mark(target))
