"""Who decides now, and the moves that are legal."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, combat, counts, fighters, limits, selectors, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.garden_verbs import minds_tapping
from potager.games.nabis.rules.verb import verb_of
from potager.model import stack
from potager.model.abilities import USED, Ability, Frame, holds
from potager.model.selectors import Scope

_ONLY_PASS: Final = [m.PASS]  # As at nearly half of all decisions.


def to_move(board: Board) -> i64:
    if board.owed:
        return board.payer
    if board.frames:
        return stack.chooser(board)
    if board.phase is b.REDRAWING or board.phase.is_window:
        return board.priority
    return 1 - board.turn if board.phase is b.DECLARING_BLOCKERS else board.turn


def window_opens(board: Board, seat: i64) -> bool:
    """By public facts alone, so that a pause gives nothing away."""
    player = board.player(seat)
    return len(player.hand) > 0 and (player.ready.total > 0 or board.options.has_free_treatment)


def legal_moves(board: Board) -> list[int]:
    """The list may be shared, so it must not be changed."""
    phase = board.phase
    if phase is b.OVER:
        return []
    if board.owed:
        return [m.move(m.PAY, color) for color in canna.ways_to_pay(board)]
    if board.frames:
        return stack.choices(board)
    if phase is b.DISCARDING:
        return m.by_card(m.COMPOST, board.active.hand)
    if phase is b.REDRAWING:
        return [m.KEEP, m.REDRAW]
    if phase.is_window and not _can_pay_for_treatment(board, board.player(board.priority)):
        return _ONLY_PASS
    moves: list[int] = []
    if phase is b.GARDEN_PHASE:
        _add_plays(board, moves, board.turn, False)
        _add_uses(board, moves)
        if not board.has_attacked:
            _add_attackers(board, moves)
        moves.append(m.END_TURN)
    elif phase is b.DECLARING_ATTACKERS:
        _add_attackers(board, moves)
        moves.append(m.ATTACK)
    elif phase is b.DECLARING_BLOCKERS:
        able = [permanent for permanent in board.defender.actors if combat.can_block(board, permanent)]
        twins.add_one_of_each(board, moves, m.BLOCK_WITH, able)
        moves.append(m.NO_BLOCK)
    else:
        _add_plays(board, moves, board.priority, True)
        moves.append(m.PASS)
    return moves


def _can_pay_for_treatment(board: Board, player: Player) -> bool:
    cards = board.options.cards
    number: i64
    for number in player.hand:
        card = cards[number]
        if card.kind == c.TREATMENT and player.ready.covers(card.price):
            return True
    return False


def _add_attackers(board: Board, moves: list[int]) -> None:
    actors = board.active.actors
    if any(combat.can_attack(each) for each in actors):
        able = [each for each in actors if each.place >= board.cursor and combat.can_attack(each)]
        twins.add_one_of_each(board, moves, m.ATTACK_WITH, able)


def _add_plays(board: Board, moves: list[int], seat: i64, in_window: bool) -> None:
    player, cards = board.player(seat), board.options.cards
    if player.cards_played >= limits.MAX_CARDS_A_TURN:
        return
    number: i64
    for number in player.hand:
        card = cards[number]
        if (in_window and card.kind != c.TREATMENT) or (card.kind == c.CANNA and player.canna_added):
            continue
        if (
            player.ready.covers(card.price)
            and has_targets(board, card, seat)
            and limits.has_room(player, card)
        ):
            m.add_in_order(moves, m.move(m.PLAY, number))


def has_targets(board: Board, card: Card, seat: i64) -> bool:
    """Whether each target that playing a card calls for is there. One that stays may be its own."""
    return not card.needs_target or _finds_targets(board, card, seat)


def _finds_targets(board: Board, card: Card, seat: i64) -> bool:
    for ability in card.abilities:
        if ability.trigger is c.ON_PLAY and counts.will_hold(board, ability.condition, seat, card):
            for at, step in enumerate(ability.steps):
                if (
                    _lacks_target(board, Frame(seat, card.number, 0, ability, at))
                    and counts.will_hold(board, step.condition, seat, card)
                    and not (step.scope is Scope.CHOSEN and selectors.will_be_in(card, step.selector))
                ):
                    return False
    return True


def _lacks_target(board: Board, frame: Frame) -> bool:
    step = frame.step
    return step.is_aimed and not step.optional and not step.verb.can_act(board, frame)


def _add_uses(board: Board, moves: list[int]) -> None:
    player = board.active
    if (player.has(USED) or player.has(c.TAPPED_TO_USE)) and player.abilities_used < limits.MAX_USES_A_TURN:
        for permanent in twins.firsts_of(board, [each for each in player.actors if each.card.used_abilities]):
            for ability in permanent.card.used_abilities:
                if is_ready(permanent, ability):
                    for way, cost in enumerate(ability.costs):
                        if player.ready.covers(cost) and would_act(board, permanent, ability, way):
                            moves.append(m.move(m.USE, permanent.place, ability.number, way))


def is_ready(permanent: Permanent, ability: Ability) -> bool:
    is_stuck = ability.trigger is c.TAPPED_TO_USE and (
        permanent.tapped or (permanent.drowsy and permanent.card.fights)
    )
    return permanent.has_uses_left(ability) and not is_stuck


def would_act(board: Board, permanent: Permanent, ability: Ability, way: i64 = 0) -> bool:
    """Whether, paid for in this way, it has its targets and its first step changes something (N19)."""
    seat, serial, first = permanent.seat, permanent.serial, ability.steps[0]
    if not holds(ability.condition, board, seat, serial):
        return False
    if any(minds_tapping(step) for step in ability.steps):
        board = _once_paid(board, permanent, ability, way)
    frame, verb = Frame(seat, permanent.number, serial, ability, 0), verb_of(first)
    if not (
        first.amount(board, seat, serial) and verb.can_act(board, frame) and verb.would_change(board, frame)
    ):
        return False
    for at, step in enumerate(ability.steps):
        frame.at = at
        if _lacks_target(board, frame) and holds(step.condition, board, seat, serial):
            return False
    return True


def _once_paid(board: Board, permanent: Permanent, ability: Ability, way: i64) -> Board:
    paid = board.copy()
    if ability.trigger is c.TAPPED_TO_USE:
        paid.active.set_tapped(paid.active.garden[permanent.place], True)
    if paid.active.ready.covers(ability.costs[way]):
        canna.charge(paid, permanent.seat, ability.costs[way])
        while paid.owed:
            canna.pay(paid, canna.ways_to_pay(paid)[0])
    fighters.refresh(paid)
    return paid
