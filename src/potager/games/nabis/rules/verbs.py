"""What each verb of the effect language does."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Group, Step
from potager.games.nabis.rules import fighters, limits, piles, selectors, triggers
from potager.games.nabis.rules.board import COMPOST, DECK, HAND, NO_CARD, Board, Frame, Permanent

_ANY_CANNA: Final = Group(1 << c.CANNA, c.YOURS)


def has_target(board: Board, step: Step, seat: i64, serial: i64) -> bool:
    if step.verb in (c.RECOVER, c.REPLANT):
        return selectors.count_in_compost(board, step.group, seat, 1) > 0
    return step.scope != c.CHOSEN or selectors.has_members(board, step.group, seat, serial)


def can_act(board: Board, step: Step, seat: i64, serial: i64) -> bool:
    """As far as public facts can tell."""
    if selectors.amount(board, step, seat, serial) == 0 and not (
        step.names_it and selectors.holds(board, step.condition, seat, serial)
    ):
        return False
    if step.scope == c.ALL:
        return selectors.has_members(board, step.group, seat, serial)
    if step.verb in (c.DISCARD, c.OPPONENT_DISCARDS):
        return len(board.players[seat if step.verb == c.DISCARD else 1 - seat].hand) > 0
    if step.verb == c.ADD_CANNA:
        return not board.players[seat].canna_added
    return has_target(board, step, seat, serial)


def would_change(board: Board, step: Step, seat: i64, serial: i64) -> bool:
    """As far as the seat can tell, which knows what its deck holds."""
    verb, player = step.verb, board.players[seat]
    if selectors.amount(board, step, seat, serial) == 0 or not can_act(board, step, seat, serial):
        return False
    if verb in (c.MILL, c.MILL_OPPONENT):
        return len(board.players[seat if verb == c.MILL else 1 - seat].deck) > 0
    if verb in (c.FIND, c.ADD_CANNA, c.ADD_EXTRA_CANNA):
        group = step.group if verb == c.FIND else _ANY_CANNA
        return any(selectors.fits(board.card(card), group) for card in player.deck)
    if verb == c.PREVENT_COMBAT:
        return not board.combat_prevented
    if step.scope == c.THIS:
        permanent = board.find(serial)
        return permanent is not None and _alters(verb, permanent)
    if step.scope in (c.CHOSEN, c.ALL):
        return any(
            _alters(verb, permanent) for permanent in selectors.members(board, step.group, seat, serial)
        )
    return True


def _alters(verb: i64, permanent: Permanent) -> bool:
    if verb in (c.TAP, c.UNTAP):
        return permanent.tapped == (verb == c.UNTAP)
    if verb == c.REMOVE_COUNTER:
        return permanent.counters > 0
    if verb == c.WAKE:
        return permanent.drowsy
    return permanent.marks & fighters.mark_of(verb) == 0


def discarder(frame: Frame, step: Step) -> i64:
    return 1 - frame.seat if step.verb == c.OPPONENT_DISCARDS else frame.seat


def perform(
    board: Board, frame: Frame, step: Step, target: Permanent | None = None, card: i64 = NO_CARD
) -> None:
    """`target` or `card` is what was chosen. For a chosen target, neither means the opponent."""
    amount = selectors.amount(board, step, frame.seat, frame.serial)
    if step.is_aimed:
        frame.it = 0 if target is None else target.serial
    if amount == 0:
        return
    if step.scope == c.NOBODY:
        _on_piles(board, frame, step, amount, card)
    elif step.scope >= c.OPPONENT or (step.scope == c.CHOSEN_TARGET and target is None):
        for seat in (1 - frame.seat, frame.seat):
            if step.scope == c.BOTH_GARDENERS or (seat == frame.seat) == (step.scope == c.YOU):
                board.players[seat].hp -= int(amount)
                whom = "{who}, leaving {hp} HP." if seat == frame.seat else "{rival}, leaving {rival_hp} HP."
                board.tell(frame.seat, "{card} dealt {amount} damage to " + whom, frame.card, amount)
    else:
        cards = struck(board, frame, step)
        if cards:
            _on_gardens(board, frame, step, amount, cards)


def struck(board: Board, frame: Frame, step: Step) -> list[Permanent]:
    if step.scope == c.ALL:
        return selectors.members(board, step.group, frame.seat, frame.serial)
    permanent = board.find(frame.serial if step.scope == c.THIS else frame.it)
    return (
        [] if permanent is None or (step.group.fighters_only and not permanent.card.fights) else [permanent]
    )


def _on_gardens(board: Board, frame: Frame, step: Step, amount: i64, cards: list[Permanent]) -> None:
    verb = step.verb
    if verb == c.DESTROY:
        piles.compost(board, cards)
    elif verb == c.RETURN:
        piles.return_to_hand(board, cards)
    else:
        for permanent in cards:
            _change(board, permanent, step, amount)
            board.point_at(permanent)
    fighters.refresh(board)
    board.tell(frame.seat, "{verb}", frame.card, amount)


def _change(board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
    verb = step.verb
    board.changed |= c.FIGURES
    if verb == c.DAMAGE:
        permanent.damage += amount
    elif verb == c.COUNTER:
        permanent.counters += amount
    elif verb == c.REMOVE_COUNTER:
        permanent.counters = max(0, permanent.counters - amount)
    elif verb in (c.TAP, c.UNTAP):
        board.player(permanent.seat).set_tapped(permanent, verb == c.TAP)
    elif verb == c.WAKE:
        permanent.drowsy = False
    else:
        permanent.power_boost += step.power * amount
        permanent.toughness_boost += step.toughness * amount
        permanent.turn_marks |= fighters.mark_of(verb)


def _on_piles(board: Board, frame: Frame, step: Step, amount: i64, card: i64) -> None:
    verb, seat = step.verb, frame.seat
    player = board.players[seat]
    if verb == c.HEAL:
        player.hp += int(amount)
        board.tell(seat, "{card} gave {who} {amount} HP, making {hp}.", frame.card, amount)
        triggers.set_off_all(board, seat, c.WHEN_HEALING)
    elif verb == c.DRAW:
        if piles.draw(board, seat, amount):
            board.tell(seat, "{card} let {who} draw {cards}.", frame.card)
    elif verb == c.OPPONENT_DRAWS:
        if piles.draw(board, 1 - seat, amount):
            board.tell(seat, "{card} made {rival} draw {cards}.", frame.card)
    elif verb == c.FIND:
        found = _from_deck(board, seat, step.group)
        if found != NO_CARD:
            player.hand.append(found)
            board.moved(seat, found, DECK, HAND)
            board.tell(seat, "{card} let {who} draw {cards}.", frame.card)
    elif verb in (c.MILL, c.MILL_OPPONENT):
        if piles.mill(board, seat if verb == c.MILL else 1 - seat, amount):
            whose = "{whose}" if verb == c.MILL else "{rivals}"
            board.tell(seat, "{card} composted {cards} from " + whose + " deck.", frame.card)
    elif verb in (c.DISCARD, c.OPPONENT_DISCARDS):
        frame.left = min(amount, len(board.players[discarder(frame, step)].hand))
    elif verb in (c.ADD_CANNA, c.ADD_EXTRA_CANNA):
        _add_canna(board, frame, verb == c.ADD_EXTRA_CANNA)
    elif verb == c.PREVENT_COMBAT:
        board.combat_prevented = True
        board.tell(seat, "{card} prevents all combat damage this turn.", frame.card)
    else:
        _from_compost(board, frame, verb, frame.card if verb == c.RECOVER_THIS else card)


def _from_compost(board: Board, frame: Frame, verb: i64, card: i64) -> None:
    seat = frame.seat
    if verb == c.REPLANT and not limits.has_room(board.players[seat], board.card(card)):
        board.tell(seat, "{whose} Garden has no room for the lasting abilities of {card}.", card)
    elif card in board.players[seat].compost:
        piles.take_from_compost(board, seat, card)
        if verb == c.REPLANT:
            frame.it = piles.arrive(board, seat, card, COMPOST).serial
            fighters.refresh(board)
            board.tell(seat, "{card} brought {cards} back to {whose} Garden.", frame.card)
        else:
            piles.give_to_hand(board, seat, card, COMPOST)
            board.tell(seat, "{who} took {cards} back from the Compost.", frame.card)


def _from_deck(board: Board, seat: i64, group: Group) -> i64:
    """Takes out one such card at random, which tells nothing of the deck's order."""
    deck = board.players[seat].deck
    places = [index for index, card in enumerate(deck) if selectors.fits(board.card(card), group)]
    return deck.pop(places[board.chance.below(len(places))]) if places else NO_CARD


def _add_canna(board: Board, frame: Frame, extra: bool) -> None:
    player = board.players[frame.seat]
    card = _from_deck(board, frame.seat, _ANY_CANNA) if extra or not player.canna_added else NO_CARD
    if card != NO_CARD:
        player.canna_added = player.canna_added or not extra
        player.set_tapped(piles.arrive(board, frame.seat, card, DECK), extra)
        fighters.refresh(board)
        board.tell(frame.seat, "{card} added {cards} to {whose} Garden.", frame.card)
