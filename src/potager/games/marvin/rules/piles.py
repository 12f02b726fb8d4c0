"""The ways in which a card moves."""

from typing import Any, Final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import standing
from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    GARDEN_TOP,
    HAND,
    LASTING,
    OPENING,
    REMOVED,
    STOCK,
    TOP,
    TROPHIES,
    ZONE,
    Board,
    has_slots,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.player import NO_CARDS, NO_HAND, NOTHING, PLAYED, Player
from potager.games.marvin.rules.slot import Slot, numbers
from potager.model.events import Moved
from potager.model.zones import Zone

HAND_SIZE: Final = 5
_IN_A_HAND: Final = "cards in a hand"
_IN_THE_ZONE: Final = "cards in the Zone"


def drawable(board: Board, seat: i64) -> i64:
    """How many cards a deck has, with those that a reshuffle would bring."""
    player = board.players[seat]
    return len(player.deck) + len(player.discard) - (len(board.ledger.put_down) if seat == board.turn else 0)


def can_draw(board: Board, seat: i64) -> bool:
    return drawable(board, seat) > 0 and len(board.players[seat].hand) < c.MAX_IN_HAND


def draw(board: Board, seat: i64, count: i64) -> i64:
    """Draw into the hand, and return how many cards there were."""
    room: i64 = c.MAX_IN_HAND - len(board.players[seat].hand)
    count = min(count, room)
    drawn = _draw_from_deck(board, seat, count)
    if drawn < count and can_draw(board, seat):
        reshuffle(board, seat)
        drawn += _draw_from_deck(board, seat, count - drawn)
    if drawn == room:
        board.reach_limit(c.MAX_IN_HAND, _IN_A_HAND)
    return drawn


def draw_hand(board: Board, seat: i64) -> i64:
    """Step 1, unless they have done it early."""
    player = board.players[seat]
    if player.has_drawn:
        return 0
    size, player.extra_cards = HAND_SIZE + player.extra_cards, 0
    return draw(board, seat, size - len(player.hand))


def draw_early(board: Board, seat: i64) -> None:
    """An ability is about to touch this seat's cards, so a rival needs the hand for their next turn."""
    if seat != board.turn:
        drawn = draw_hand(board, seat)
        board.players[seat].has_drawn = True
        if drawn > 0:
            board.emit(MarvinEvent.DREW_EARLY, seat)


def _draw_from_deck(board: Board, seat: i64, count: i64) -> i64:
    player = board.players[seat]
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
    player.looking = max(NOTHING, player.looking - count)
    if board.phase is not OPENING and seat == board.turn:
        for slot in drawn:
            lay_down(board, slot)
    _all_moved(board, seat, drawn, DECK, HAND)
    return count


def reshuffle(board: Board, seat: i64) -> None:
    """The discard pile goes under what is left of the deck."""
    player = board.players[seat]
    deck, staying = player.discard.copy(), board.ledger.put_down if seat == board.turn else NO_CARDS
    for card in staying:
        deck.remove(card)
    board.chance.shuffle(deck)
    player.deck = deck + player.deck if player.deck else deck
    player.discard = staying


def shuffle(board: Board, seat: i64) -> None:
    player = board.players[seat]
    player.deck, player.known, player.looking = sorted(player.deck), 0, 0
    board.chance.shuffle(player.deck)


def gives(board: Board, slot: Slot, pool: i64) -> i64:
    """What a card in play adds to a pool."""
    total = slot.card.purchase if pool == c.PURCHASE else slot.card.combat
    for each in board.standing_for(standing.BOOSTED, slot):
        if each.step.resource == pool:
            total += each.amount
    return total


def join_pools(board: Board, slot: Slot, times: i64 = 1) -> None:
    board.ledger.purchase += times * gives(board, slot, c.PURCHASE)
    board.ledger.combat += times * gives(board, slot, c.COMBAT)


def lay_down(board: Board, slot: Slot) -> None:
    """A card in the hand joins the pools, and its play abilities fall due."""
    card = slot.card
    if board.options.is_extended:
        join_pools(board, slot)
        board.record(PLAYED, slot.number)
        if card.is_played and (
            card.lasts or card.has(c.ON_PLAY) or board.options.triggers & c.WHEN_PLAYING.bit
        ):
            board.waiting.append(slot)
        return
    board.ledger.purchase += card.purchase
    board.ledger.combat += card.combat
    if card.has(c.ON_PLAY):
        board.waiting.append(slot)


def discard_hand(board: Board) -> bool:
    """Returns whether it held any cards."""
    player, hand = board.player, board.player.hand
    if hand:
        player.discard = player.discard + numbers(hand) if player.discard else numbers(hand)
        player.hand = NO_HAND
        _all_moved(board, board.turn, hand, HAND, DISCARD)
    return len(hand) > 0


def _all_moved(board: Board, seat: i64, slots: list[Slot], source: Zone, target: Zone) -> None:
    if board.listener is not None:
        for slot in slots:
            board.moved(seat, slot.own, source, target)


def reveal(board: Board, count: i64) -> i64:
    """Draw into the Zone, and return how many cards came into it."""
    deck = board.garden_deck
    size: i64 = len(deck)
    count = min(count, size)
    if count <= 0:
        return 0
    board.garden_deck, drawn = deck[: size - count], deck[size - count :]
    drawn.reverse()
    if board.garden_known:
        board.garden_known = max(NOTHING, board.garden_known - count)
        board.garden_looking = max(NOTHING, board.garden_looking - count)
    if len(board.zone) + count > c.MAX_IN_ZONE:
        board.reach_limit(c.MAX_IN_ZONE, _IN_THE_ZONE)
        drawn = _spill(board, drawn)
    for card in drawn:
        _enter_zone(board, card)
        board.moved(board.turn, card, GARDEN_DECK, ZONE)
    return len(drawn)


def _enter_zone(board: Board, card: i64) -> None:
    slot = board.new_slot(card)
    if board.phase is not OPENING and slot.acts_in_zone():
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
        board.reach_limit(c.MAX_IN_HAND, _IN_A_HAND)
        target = DISCARD
    elif target is ZONE and len(board.zone) >= c.MAX_IN_ZONE:
        board.reach_limit(c.MAX_IN_ZONE, _IN_THE_ZONE)
        target = GARDEN_DISCARD
    _put(board, card, target, player)
    if (source is HAND or source is LASTING) and target is DISCARD and owner == seat == board.turn:
        board.ledger.put_down = topped(board.ledger.put_down, card)
    if board.listener is not None:
        source = DECK if source is TOP else GARDEN_DECK if source is GARDEN_TOP else source
        board.listener.moved(Moved(card, source, owner, target, seat, index))


def bury(board: Board, source: Zone, owner: i64, index: i64) -> None:
    """Put a card under its owner's deck, or one of the Garden Deck's under that."""
    player = board.players[owner]
    card = _take(board, source, player, index)
    if source is GARDEN_TOP:
        board.garden_deck = [card, *board.garden_deck]
        board.moved(owner, card, GARDEN_DECK, GARDEN_DECK)
    else:
        player.deck = [card, *player.deck]
        board.moved(owner, card, DECK if source is TOP else source, DECK, index)


def move_own(board: Board, source: Zone, index: i64, target: Zone) -> None:
    """Between places that are shared, or the active player's."""
    move(board, source, board.turn, index, target, board.turn)


def _take(board: Board, source: Zone, player: Player, index: i64) -> i64:
    ledger = board.ledger
    if has_slots(source):
        if source is ZONE:
            ledger.zone_changed = True
        elif source is HAND:
            player.hand = player.hand.copy()
        else:
            player.lasting = player.lasting.copy()
        slot = (board.zone if source is ZONE else player.hand if source is HAND else player.lasting).pop(
            index
        )
        board.stop_waiting(slot)
        return slot.own
    card: i64
    if source is GARDEN_DECK or source is GARDEN_TOP:  # Its top card, or one that is being looked at.
        index += len(board.garden_deck) - board.garden_looking if source is GARDEN_TOP else 0
        card, board.garden_deck = board.garden_deck[index], _without(board.garden_deck, index)
        board.garden_known = max(NOTHING, board.garden_known - 1)
        board.garden_looking = max(NOTHING, board.garden_looking - 1)
    elif source is DECK or source is TOP:
        index += len(player.deck) - player.looking if source is TOP else 0
        depth: i64 = len(player.deck) - index
        card, player.deck = player.deck[index], _without(player.deck, index)
        player.known -= 1 if depth <= player.known else 0
        player.looking -= 1 if depth <= player.looking else 0
    elif source is STOCK:
        card, board.stock = board.stock[index], _without(board.stock, index)
    elif source is REMOVED:
        card, player.removed = player.removed[index], _without(player.removed, index)
    elif source is GARDEN_DISCARD:
        card, board.garden_discard = board.garden_discard[index], _without(board.garden_discard, index)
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
        under = len(player.deck) - player.looking  # Cards that are being looked at will go back over it.
        player.deck = [*player.deck[:under], card, *player.deck[under:]]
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
