"""The ways in which a card moves."""

from potager.engine.chance import Chance
from potager.games.marvin import cards as c
from potager.games.marvin.board import (
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    HAND,
    OPENING,
    REMOVED,
    TROPHIES,
    ZONE,
    Board,
    Slot,
)


def can_draw(board: Board) -> bool:
    return len(board.player.deck) > 0 or len(board.player.discard) > len(board.ledger.put_down)


def draw(board: Board, count: int) -> int:
    """Draw into the hand, and return how many cards there were."""
    player = board.player
    for drawn in range(count):
        if not can_draw(board):
            return drawn
        if not player.deck:
            _reshuffle(board)
        slot = board.new_slot(player.deck.pop())
        player.known = max(0, player.known - 1)
        player.hand.append(slot)
        if board.step != OPENING:
            lay_down(board, slot)
        board.moved(slot.card, DECK, HAND)
    return count


def _reshuffle(board: Board) -> None:
    player = board.player
    player.deck, player.discard = player.discard, []
    for card in board.ledger.put_down:
        player.deck.remove(card)
        player.discard.append(card)
    board.chance.shuffle(player.deck)


def lay_down(board: Board, slot: Slot) -> None:
    """A card in the hand joins the pools, and its play abilities fall due."""
    card = board.card(slot.card)
    board.ledger.pools[c.PURCHASE] += card.purchase
    board.ledger.pools[c.COMBAT] += card.combat
    slot.waiting = card.has(c.ON_PLAY)


def put_down(board: Board, index: int) -> None:
    card = board.player.hand.pop(index).card
    board.player.discard.append(card)
    board.ledger.put_down.append(card)
    board.moved(card, HAND, DISCARD)


def discard_hand(board: Board) -> None:
    player = board.player
    for slot in player.hand:
        player.discard.append(slot.card)
        board.moved(slot.card, HAND, DISCARD)
    player.hand = []


def lift(board: Board, card: int, target: int) -> None:
    """Move a card from the discard pile to the top of the deck, or out of the game."""
    player, ledger = board.player, board.ledger
    index = len(player.discard) - 1
    while player.discard[index] != card:
        index -= 1
    player.discard.pop(index)
    if ledger.put_down.count(card) > player.discard.count(card):
        ledger.put_down.remove(card)
    if target == REMOVED:
        player.removed.append(card)
    else:
        player.deck.append(card)
        player.known += 1
    board.moved(card, DISCARD, target)


def reveal(board: Board, count: int) -> int:
    """Draw into the Zone, and return how many cards there were."""
    count = max(0, min(count, len(board.garden_deck)))
    for _ in range(count):
        slot = board.new_slot(board.garden_deck.pop())
        slot.waiting = board.step != OPENING and board.card(slot.card).has(c.IN_ZONE)
        board.zone.append(slot)
        board.moved(slot.card, GARDEN_DECK, ZONE)
    return count


def leave_zone(board: Board, index: int, target: int) -> None:
    card = board.zone.pop(index).card
    if target == DISCARD:
        board.player.discard.append(card)
    elif target == TROPHIES:
        board.player.trophies.append(card)
    else:
        (board.garden_discard if target == GARDEN_DISCARD else board.garden_deck).append(card)
    board.ledger.zone_changed = True
    board.moved(card, ZONE, target, index)


def clear_zone(board: Board, mask: int, target: int) -> int:
    """Move every Zone card with one of these tags, and return how many there were."""
    before, index = len(board.zone), 0
    while index < len(board.zone):
        if board.card(board.zone[index].card).tags & mask:
            leave_zone(board, index, target)
        else:
            index += 1
    return before - len(board.zone)


def deal_from(cards: list[int], count: int, chance: Chance) -> list[int]:
    """Some of these cards, in random order."""
    rest, dealt = cards.copy(), []
    for _ in range(min(count, len(cards))):
        index = chance.below(len(rest))
        dealt.append(rest[index])
        rest[index] = rest[-1]
        rest.pop()
    return dealt
