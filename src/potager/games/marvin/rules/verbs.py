"""What each verb of the effect language does."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Step
from potager.games.marvin.rules import health, piles
from potager.games.marvin.rules.board import DECK, DISCARD, GARDEN_DISCARD, HAND, ZONE, Board, Frame
from potager.games.marvin.rules.slot import Slot

NO_TARGET: Final = -1


def targets(board: Board, step: Step) -> list[int]:
    """The places in the Zone that a step could act on."""
    return [index for index, slot in enumerate(board.zone) if _is_target(board, step, slot)]


def _is_target(board: Board, step: Step, slot: Slot) -> bool:
    if not slot.face.tags & step.mask:
        return False
    if step.verb == c.TAKE:
        return board.price(slot) <= board.amount(step)
    return step.verb not in (c.DISCOUNT, c.WEAKEN) or board.price(slot) > 0


def would_act(board: Board, step: Step, card: i64, serial: i64) -> bool:
    """Whether a step of this card would change anything. No choice is offered that would not."""
    verb = step.verb
    if board.amount(step) == 0:
        return False
    if step.mask:
        return any(_is_target(board, step, slot) for slot in board.zone)
    if verb == c.PREVENT:
        index = board.index_of(card, serial)
        if index >= 0 and board.home(card) == ZONE:
            return health.damage_from(board, board.zone[index]) > 0
        return health.damage_due(board) > 0
    if verb == c.DAMAGE_RIVALS:
        return any(rival is not board.player and rival.health > 0 for rival in board.players)
    if verb == c.LOSE:
        return board.ledger.pool(step.pool) > 0
    if verb == c.DRAW:
        return piles.can_draw(board)
    if verb in (c.REVEAL, c.SCOUT):
        return len(board.garden_deck) > 0
    if verb == c.DISCARD_THIS:
        return board.index_of(card, serial) >= 0
    if verb == c.PUT_ON_DECK:
        # If a reshuffle has taken it, any copy left in the pile is one that was put down.
        return board.player.discard.count(card) > board.ledger.put_down.count(card)
    return True


def perform(board: Board, frame: Frame, step: Step, target: i64) -> None:
    """`target` is the chosen card's place in the Zone. Scouting is only begun here."""
    verb, card, amount = step.verb, frame.card, board.amount(step)
    if amount == 0 or (step.chosen and target == NO_TARGET):
        return
    if verb in (c.GAIN, c.LOSE):
        _change_pool(board, card, step.pool, amount if verb == c.GAIN else -amount)
    elif verb in (c.HEAL, c.DAMAGE, c.DAMAGE_RIVALS, c.PREVENT):
        _run_up(board, frame, verb, amount)
    elif verb in (c.DISCOUNT, c.MARK_UP, c.WEAKEN, c.STRENGTHEN):
        _shift(board, card, step, target, -amount if verb in (c.DISCOUNT, c.WEAKEN) else amount)
    elif verb == c.REMOVE:
        board.ledger.removals += amount
        board.tell("{card} lets {who} remove {count} as the turn ends.", card, amount)
    elif verb == c.SCOUT:
        frame.left = min(amount, len(board.garden_deck))
    else:
        _move_cards(board, frame, step, target, amount)


def _change_pool(board: Board, card: i64, pool: i64, amount: i64) -> None:
    change = max(amount, -board.ledger.pool(pool))
    if pool == c.PURCHASE:
        board.ledger.purchase += change
    else:
        board.ledger.combat += change
    if change > 0:
        gave = "{card} gave {amount} combat to {who}." if pool else "{card} gave {amount} purchase to {who}."
        board.tell(gave, card, change)
    elif change < 0:
        cost = "{who} lost {amount} combat to {card}." if pool else "{who} lost {amount} purchase to {card}."
        board.tell(cost, card, -change)


def _run_up(board: Board, frame: Frame, verb: i64, amount: i64) -> None:
    ledger, card = board.ledger, frame.card
    if verb == c.HEAL:
        ledger.healing += amount
        board.tell("{card} will heal {amount}.", card, amount)
    elif verb == c.DAMAGE:
        ledger.damage += amount
        board.tell("{card} will do {amount} damage.", card, amount)
    elif verb == c.DAMAGE_RIVALS:
        ledger.rival_damage += amount
        board.tell("{card} will do {amount} damage to each rival.", card, amount)
    else:
        index = board.index_of(card, frame.serial)
        if index >= 0 and board.home(card) == ZONE:
            board.mark(ZONE, index).prevented += amount
            board.tell("{card} will do {amount} less damage.", card, amount)
        else:
            ledger.shield += amount
            board.tell("{card} will prevent {amount} damage.", card, amount)


def _shift(board: Board, card: i64, step: Step, target: i64, amount: i64) -> None:
    if step.chosen:
        slot = board.mark(ZONE, target)
        slot.shift += amount
        board.moved(slot.card, ZONE, ZONE, target)
        board.tell("{card} brought {cards} to {price}.", card, board.price(slot))
    else:
        board.ledger.shifts = [
            shift + amount if step.mask >> kind & 1 else shift
            for kind, shift in enumerate(board.ledger.shifts)
        ]
        board.tell("{card}: {step}.", card)


def _move_cards(board: Board, frame: Frame, step: Step, target: i64, amount: i64) -> None:
    verb, card = step.verb, frame.card
    if verb == c.DRAW:
        if piles.draw(board, amount):
            board.tell("{card} let {who} draw {cards}.", card)
    elif verb == c.REVEAL:
        if piles.reveal(board, amount):
            board.tell("{card} brought {cards} into the Zone.", card)
    elif verb == c.TAKE:
        piles.leave_zone(board, target, DISCARD)
        board.tell("{card} let {who} take {cards}.", card)
    elif verb == c.DISCARD:
        if step.chosen:
            piles.leave_zone(board, target, GARDEN_DISCARD)
        if step.chosen or piles.clear_zone(board, step.mask, GARDEN_DISCARD):
            board.tell("{card} swept {cards} out of the Zone.", card)
    elif not would_act(board, step, card, frame.serial):
        return
    elif verb == c.PUT_ON_DECK:
        piles.lift(board, card, DECK)
        board.tell("{cards} went on top of {whose} deck.")
    else:
        if board.home(card) == HAND:
            piles.put_down(board, board.index_of(card, frame.serial))
        else:
            piles.leave_zone(board, board.index_of(card, frame.serial), GARDEN_DISCARD)
        board.tell("{who} discarded {cards}.")


def can_turn_away(board: Board) -> bool:
    """Whether the card being scouted may be discarded, being an effect that would do damage."""
    if not board.garden_deck:
        return False
    top = Slot(board.card(board.garden_deck[-1]), 0)
    if top.face.kind != c.EFFECT:
        return False
    # It may count itself among the Zone's cards.
    board.zone.append(top)
    damage = health.damage_from(board, top)
    board.zone.pop()
    return damage > 0


def scout(board: Board, frame: Frame, keep: bool) -> None:
    frame.left = frame.left - 1 if board.garden_deck else 0
    if keep:
        if piles.reveal(board, 1):
            board.tell("{card} brought {cards} into the Zone.", frame.card)
    else:
        piles.turn_away(board)
        board.tell("{who} turned {cards} away.")
