"""The ways in which a card moves."""

from typing import Any

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    HAND,
    NO_CARDS,
    NO_HAND,
    NOTHING,
    OPENING,
    REMOVED,
    TROPHIES,
    ZONE,
    Board,
    find,
)
from potager.games.marvin.rules.slot import Slot


def can_draw(board: Board) -> bool:
    player = board.player
    has_cards = len(player.deck) > 0 or len(player.discard) > len(board.ledger.put_down)
    return has_cards and len(player.hand) < c.MAX_IN_HAND


def draw(board: Board, count: i64) -> i64:
    """Draw into the hand, and return how many cards there were."""
    room: i64 = c.MAX_IN_HAND - len(board.player.hand)
    count = min(count, room)
    drawn = _draw_from_deck(board, count)
    if drawn < count and can_draw(board):
        _reshuffle(board)
        drawn += _draw_from_deck(board, count - drawn)
    return drawn


def _draw_from_deck(board: Board, count: i64) -> i64:
    player = board.player
    deck = player.deck
    size: i64 = len(deck)
    count = min(count, size)
    if count <= 0:
        return 0
    drawn = [board.options.slots[0]] * count  # Compiled, filling a list is quicker than growing one.
    for depth in range(count):
        drawn[depth] = board.new_slot(deck[size - 1 - depth])
    player.hand = player.hand + drawn if player.hand else drawn
    player.deck = deck[: size - count] if count < size else NO_CARDS
    player.known = max(NOTHING, player.known - count)
    if board.step != OPENING:
        for slot in drawn:
            lay_down(board, slot)
    board.all_moved(drawn, DECK, HAND)
    return count


def _reshuffle(board: Board) -> None:
    player, deck = board.player, board.player.discard.copy()
    for card in board.ledger.put_down:
        deck.remove(card)
    board.chance.shuffle(deck)
    player.deck = deck
    player.discard = board.ledger.put_down


def lay_down(board: Board, slot: Slot) -> None:
    """A card in the hand joins the pools, and its play abilities fall due."""
    board.ledger.purchase += slot.face.purchase
    board.ledger.combat += slot.face.combat
    if slot.face.has(c.ON_PLAY):
        board.waiting.append(slot)


def _stop_waiting(board: Board, slot: Slot) -> None:
    index = find(board.waiting, slot.serial)
    if index >= 0:
        board.waiting.pop(index)


def put_down(board: Board, index: i64) -> None:
    player = board.player
    player.hand = player.hand.copy()
    slot = player.hand.pop(index)
    _stop_waiting(board, slot)
    player.discard = topped(player.discard, slot.card)
    board.ledger.put_down = topped(board.ledger.put_down, slot.card)
    board.moved(slot.card, HAND, DISCARD)


def discard_hand(board: Board) -> None:
    player = board.player
    if player.hand:
        cards: list[int] = [slot.card for slot in player.hand]
        player.discard = player.discard + cards if player.discard else cards
        board.all_moved(player.hand, HAND, DISCARD)
        player.hand = NO_HAND


def lift(board: Board, card: i64, target: i64) -> None:
    """Move a card from the discard pile to the top of the deck, or out of the game."""
    player, ledger = board.player, board.ledger
    index = len(player.discard) - 1
    while player.discard[index] != card:
        index -= 1
    player.discard = _without(player.discard, index)
    if ledger.put_down and ledger.put_down.count(card) > player.discard.count(card):
        ledger.put_down = _without(ledger.put_down, ledger.put_down.index(card))
    if target == REMOVED:
        player.removed = topped(player.removed, card)
    else:
        player.deck = topped(player.deck, card)
        player.known += 1
    board.moved(card, DISCARD, target)


def reveal(board: Board, count: i64) -> i64:
    """Draw into the Zone, and return how many cards came into it."""
    deck = board.garden_deck
    size: i64 = len(deck)
    count = min(count, size)
    if count <= 0:
        return 0
    board.garden_deck, drawn = deck[: size - count], deck[size - count :]
    drawn.reverse()
    if len(board.zone) + count > c.MAX_IN_ZONE:
        drawn = _spill(board, drawn)
    for card in drawn:
        slot = board.new_slot(card)
        if board.step != OPENING and slot.face.has(c.IN_ZONE):
            board.waiting.append(slot)
        board.zone.append(slot)
        board.moved(card, GARDEN_DECK, ZONE)
    return len(drawn)


def _spill(board: Board, drawn: list[int]) -> list[int]:
    """Discards those that the Zone has no room for, and returns the others. The Gnome always finds room."""
    room, gnome = max(0, c.MAX_IN_ZONE - len(board.zone)), board.options.set.gnome
    spilt = [card for card in drawn[room:] if card != gnome]
    if spilt:
        board.garden_discard = board.garden_discard + spilt
        for card in spilt:
            board.moved(card, GARDEN_DECK, GARDEN_DISCARD)
        board.tell("The Zone was full, so {cards} went to the discards.")
    return drawn[:room] + [card for card in drawn[room:] if card == gnome]


def turn_away(board: Board) -> None:
    """Discard the Garden Deck's top card."""
    card = board.garden_deck[-1]
    board.garden_deck = board.garden_deck[:-1]
    board.garden_discard = topped(board.garden_discard, card)
    board.moved(card, GARDEN_DECK, GARDEN_DISCARD)


def leave_zone(board: Board, index: i64, target: i64) -> None:
    player, slot = board.player, board.zone.pop(index)
    _stop_waiting(board, slot)
    if target == DISCARD:
        player.discard = topped(player.discard, slot.card)
    elif target == TROPHIES:
        player.trophies = topped(player.trophies, slot.card)
    elif target == GARDEN_DISCARD:
        board.garden_discard = topped(board.garden_discard, slot.card)
    else:
        board.garden_deck = topped(board.garden_deck, slot.card)
    board.ledger.zone_changed = True
    board.moved(slot.card, ZONE, target, index)


def clear_zone(board: Board, mask: i64, target: i64) -> bool:
    """Move every Zone card with one of these tags, and return whether there were any."""
    zone, found = board.zone, False
    index: i64 = 0
    while index < len(zone):
        if zone[index].face.tags & mask:
            leave_zone(board, index, target)
            found = True
        else:
            index += 1
    return found


def topped(pile: list[int], card: int) -> list[int]:
    return pile + [card]  # noqa: RUF005 (compiled, unpacking is slower)


def _without(pile: list[int], index: int) -> list[int]:
    rest = pile.copy()
    rest.pop(index)
    return rest


def deal_from(cards: list[int], count: i64, chance: Chance) -> list[int]:
    """Some of these cards, in random order."""
    rest: list[Any] = cards.copy()  # As in `Chance.shuffle`.
    dealt = []
    left: i64 = len(cards)
    for _ in range(min(count, left)):
        index: i64 = chance.below(left)
        dealt.append(rest[index])
        left -= 1
        rest[index] = rest[left]
    return dealt
