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
    Player,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, numbers
from potager.model.events import Moved
from potager.model.zones import Zone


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
    if board.phase is not OPENING:
        for slot in drawn:
            lay_down(board, slot)
    _all_moved(board, drawn, DECK, HAND)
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
    board.ledger.purchase += slot.card.purchase
    board.ledger.combat += slot.card.combat
    if slot.card.has(c.ON_PLAY):
        board.waiting.append(slot)


def discard_hand(board: Board) -> bool:
    """Returns whether it held any cards."""
    player, hand = board.player, board.player.hand
    if hand:
        player.discard = player.discard + numbers(hand) if player.discard else numbers(hand)
        player.hand = NO_HAND
        _all_moved(board, hand, HAND, DISCARD)
    return len(hand) > 0


def _all_moved(board: Board, slots: list[Slot], source: Zone, target: Zone) -> None:
    if board.listener is not None:
        for slot in slots:
            board.moved(board.turn, slot.number, source, target)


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
        _enter_zone(board, card)
        board.moved(board.turn, card, GARDEN_DECK, ZONE)
    return len(drawn)


def _enter_zone(board: Board, card: i64) -> None:
    slot = board.new_slot(card)
    if board.phase is not OPENING and slot.card.has(c.IN_ZONE):
        board.waiting.append(slot)
    board.zone.append(slot)


def _spill(board: Board, drawn: list[int]) -> list[int]:
    """Discards those that the Zone has no room for, and returns the others. The Gnome always finds room."""
    room, gnome = max(0, c.MAX_IN_ZONE - len(board.zone)), board.options.set.gnome
    spilt = [card for card in drawn[room:] if card != gnome]
    if spilt:
        board.garden_discard = board.garden_discard + spilt
        for card in spilt:
            board.moved(board.turn, card, GARDEN_DECK, GARDEN_DISCARD)
        board.emit(MarvinEvent.ZONE_OVERFLOWED, board.turn)
    return drawn[:room] + [card for card in drawn[room:] if card == gnome]


def move(board: Board, source: Zone, owner: i64, index: i64, target: Zone, seat: i64) -> None:
    """Move the card at this index of one seat's place, or a shared one, to the top of another."""
    card = _take(board, source, board.players[owner], index)
    player = board.players[seat]
    if target is HAND and len(player.hand) >= c.MAX_IN_HAND:
        target = DISCARD
    elif target is ZONE and len(board.zone) >= c.MAX_IN_ZONE:
        target = GARDEN_DISCARD
    _put(board, card, target, player)
    if source is HAND and target is DISCARD and player is board.player:
        board.ledger.put_down = topped(board.ledger.put_down, card)
    if board.listener is not None:
        board.listener.moved(Moved(card, source, owner, target, seat, index))


def move_own(board: Board, source: Zone, index: i64, target: Zone) -> None:
    """Between places that are shared, or the active player's."""
    move(board, source, board.turn, index, target, board.turn)


def _take(board: Board, source: Zone, player: Player, index: i64) -> i64:
    ledger = board.ledger
    if source is ZONE or source is HAND:
        if source is ZONE:
            ledger.zone_changed = True
        else:
            player.hand = player.hand.copy()
        slot = (board.zone if source is ZONE else player.hand).pop(index)
        board.stop_waiting(slot)
        return slot.number
    if source is GARDEN_DECK:
        card, board.garden_deck = board.garden_deck[index], _without(board.garden_deck, index)
    elif source is TROPHIES:
        card, player.trophies = player.trophies[index], _without(player.trophies, index)
    else:
        assert source is DISCARD
        card, player.discard = player.discard[index], _without(player.discard, index)
        if (
            ledger.put_down
            and player is board.player
            and ledger.put_down.count(card) > player.discard.count(card)
        ):
            ledger.put_down = _without(ledger.put_down, ledger.put_down.index(card))
    return card


def _put(board: Board, card: i64, target: Zone, player: Player) -> None:
    if target is DISCARD:
        player.discard = topped(player.discard, card)
    elif target is TROPHIES:
        player.trophies = topped(player.trophies, card)
    elif target is GARDEN_DISCARD:
        board.garden_discard = topped(board.garden_discard, card)
    elif target is GARDEN_DECK:
        board.garden_deck = topped(board.garden_deck, card)
    elif target is REMOVED:
        player.removed = topped(player.removed, card)
    elif target is DECK:
        player.deck = topped(player.deck, card)
        player.known += 1
    elif target is ZONE:
        _enter_zone(board, card)
    else:
        player.hand = [*player.hand, board.new_slot(card)]
        if player is board.player:
            lay_down(board, player.hand[-1])


def clear_zone(board: Board, tags: i64, target: Zone) -> bool:
    """Move every Zone card with one of these tags, and return whether there were any."""
    zone, found = board.zone, False
    index: i64 = 0
    while index < len(zone):
        if zone[index].card.tags & tags:
            move_own(board, ZONE, index, target)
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
