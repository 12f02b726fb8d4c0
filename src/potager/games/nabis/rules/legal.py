"""Who decides now, and the moves that are legal."""

from typing import Final

from mypy_extensions import i64

from potager.abilities.grammar import Link
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import (
    canna,
    combat,
    counts,
    fighters,
    gardener_rules,
    limits,
    prices,
    selectors,
    twins,
)
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.garden_verbs import minds_tapping
from potager.games.nabis.rules.verb_base import verb_of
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


def is_calm(board: Board) -> bool:
    """Whether nothing is half done, so that a card can be played by hand."""
    phase = board.phase
    return not (board.owed or board.frames) and (phase.is_window or phase in (b.GARDEN_PHASE, b.DISCARDING))


def window_opens(board: Board, seat: i64) -> bool:
    """By public facts alone, so that a pause gives nothing away."""
    player = board.player(seat)
    if len(player.hand) > 0 and (player.ready.total > 0 or board.options.has_free_treatment):
        return True
    return board.is_rich and (
        (len(player.hand) > 0 and canna.spendable(board, player).total > 0)
        or len(_quick_uses(board, seat)) > 0
    )


def _quick_uses(board: Board, seat: i64) -> list[int]:
    moves: list[int] = []
    if board.player(seat).has(c.USED_IN_WINDOWS):
        _add_uses(board, moves, seat, True)
    return moves


def legal_moves(board: Board) -> list[int]:
    """The list may be shared, so it must not be changed."""
    phase = board.phase
    if phase is b.OVER:
        return []
    if board.owed:
        return canna.payments(board)
    if board.frames:
        return stack.choices(board)
    if phase is b.DISCARDING:
        return m.by_card(m.COMPOST, board.active.hand)
    if phase is b.REDRAWING:
        return [m.KEEP, m.REDRAW]
    if (
        phase.is_window
        and not board.is_rich
        and not _can_pay_for_treatment(board, board.player(board.priority))
    ):
        return _ONLY_PASS
    moves: list[int] = []
    if phase is b.GARDEN_PHASE:
        _add_plays(board, moves, board.turn, False)
        _add_uses(board, moves, board.turn, False)
        if board.is_rich:
            _add_uses_from_piles(board, moves)
        if not board.has_attacked:
            _add_attackers(board, moves)
        moves.append(m.END_TURN)
    elif phase is b.DECLARING_ATTACKERS:
        _add_attackers(board, moves)
        moves.append(m.ATTACK)
    elif phase is b.DECLARING_BLOCKERS:
        able = combat.able_blockers(board, board.active.garden[board.cursor])
        twins.add_one_of_each(board, moves, m.BLOCK_WITH, able)
        moves.append(m.NO_BLOCK)
    else:
        _add_plays(board, moves, board.priority, True)
        moves += _quick_uses(board, board.priority)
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
        if in_window and not card.is_quick:
            continue
        if board.is_rich:
            _add_rich_play(board, moves, seat, card)
        elif (
            not (card.kind == c.CANNA and player.canna_added)
            and player.ready.covers(card.price)
            and has_targets(board, card, seat)
            and limits.has_room(player, card)
        ):
            m.add_in_order(moves, m.move(m.PLAY, number))


def can_afford(board: Board, seat: i64, card: Card, x: i64 = 0) -> bool:
    price = prices.price_of(board, seat, card, x)
    return canna.can_pay(board, board.player(seat), price, card.marks & c.CONVOKE != 0)


def may_play(board: Board, seat: i64, card: Card) -> bool:
    """By the limit on Canna, and any ban on other cards."""
    if card.kind == c.CANNA:
        return not board.player(seat).canna_added or gardener_rules.may_add_another_canna(board, seat)
    return not gardener_rules.is_under(board, seat, c.CANT_PLAY)


def _add_rich_play(board: Board, moves: list[int], seat: i64, card: Card) -> None:
    """X is at least 1."""
    x = int(card.costs_x)
    if may_play(board, seat, card) and can_afford(board, seat, card, x) and has_targets(board, card, seat):
        while limits.has_room(board.player(seat), card):
            m.add_in_order(moves, m.with_x(m.move(m.PLAY, card.number), x))
            if card.kicker is not None and can_afford(board, seat, card, 1):
                m.add_in_order(moves, m.kicked(card.number))
            x += 1
            if not card.costs_x or x > c.MAX_X or not can_afford(board, seat, card, x):
                break


def has_targets(board: Board, card: Card, seat: i64) -> bool:
    """Whether each target that playing a card calls for is there. One that stays may be its own."""
    return not card.needs_target or _finds_targets(board, card, seat)


def _finds_targets(board: Board, card: Card, seat: i64) -> bool:
    for ability in card.abilities:
        if ability.trigger is c.TO_PLAY and not can_pay_to_play(board, card, seat, ability):
            return False
        is_played = ability.trigger is c.ON_PLAY or ability.trigger is c.TO_PLAY
        if is_played and counts.will_hold(board, ability.condition, seat, card):
            for at, step in enumerate(ability.steps):
                if (
                    _lacks_target(board, Frame(seat, card.number, 0, ability, at))
                    and counts.will_hold(board, step.condition, seat, card)
                    and not (step.scope is Scope.CHOSEN and selectors.will_be_in(card, step.selector))
                ):
                    return False
                if step.modes:
                    break
    return True


def can_pay_to_play(board: Board, card: Card, seat: i64, ability: Ability) -> bool:
    """The card itself can't be discarded for it."""
    trial = board.copy()
    if card.number in trial.player(seat).hand:
        trial.player(seat).hand.remove(card.number)
    frame, first = Frame(seat, card.number, 0, ability, 0), ability.steps[0]
    if ability.cost_steps or first.optional:
        return _can_pay_actions(trial, frame)
    return first.verb.can_pay(trial, frame, first.number)


def _can_pay_actions(trial: Board, frame: Frame) -> bool:
    """Each in turn, with the first answers, so that one card doesn't pay twice. Several use up the board."""
    if not stack.can_pay_actions(trial, frame):
        return False
    if frame.ability.cost_steps > 1:
        trial.frames.append(frame)
    while frame.at < frame.ability.cost_steps - 1:
        if not stack.advance(trial):
            stack.answer(trial, stack.choices(trial)[0])
        is_at_a_cost = frame.at < frame.ability.cost_steps and not frame.left and not frame.picked
        if is_at_a_cost and not stack.can_act(trial, frame):
            return False
    return True


def _lacks_target(board: Board, frame: Frame) -> bool:
    """A step that may not happen, or that may choose nothing, needs none."""
    step = frame.step
    if not step.is_aimed or step.optional or step.may_stop or step.source.link is not Link.THEN:
        return False
    return not (step.verb.can_act(board, frame) if step.picks == 1 else step.verb.can_pay(board, frame, 1))


def _add_uses(board: Board, moves: list[int], seat: i64, in_window: bool) -> None:
    player = board.player(seat)
    if (player.has(USED) or player.has(c.TAPPED_TO_USE)) and player.abilities_used < limits.MAX_USES_A_TURN:
        for permanent in twins.firsts_of(board, [each for each in player.actors if each.card.used_abilities]):
            if in_window and permanent.marks & c.QUICK == 0:
                continue
            for ability in permanent.card.used_abilities:
                if is_ready(permanent, ability):
                    for way in range(len(ability.costs)):
                        _add_use(board, moves, permanent, ability, way)


def _add_uses_from_piles(board: Board, moves: list[int]) -> None:
    player = board.active
    for move_type, pile in ((m.USE_IN_HAND, player.hand), (m.USE_IN_COMPOST, player.compost)):
        for number in sorted(set(pile)) if player.abilities_used < limits.MAX_USES_A_TURN else []:
            ability = m.ability_used(board, board.turn, m.move(move_type, number))
            if ability is not None and canna.can_pay(board, player, ability.costs[0]):
                trial = board.copy() if ability.cost_steps and move_type == m.USE_IN_HAND else board
                if trial is not board:
                    trial.active.hand.remove(number)
                if would_act(trial, Permanent(board.card(number), board.turn, 0, b.GONE), ability):
                    moves.append(m.move(move_type, number))


def _add_use(board: Board, moves: list[int], permanent: Permanent, ability: Ability, way: i64) -> None:
    x = int(ability.costs_x)
    if can_pay_for(board, permanent, ability, way, x) and would_act(board, permanent, ability, way):
        while True:
            moves.append(m.with_x(m.move(m.USE, permanent.place, ability.number, way), x))
            x += 1
            if not ability.costs_x or x > c.MAX_X or not can_pay_for(board, permanent, ability, way, x):
                break


def can_pay_for(board: Board, permanent: Permanent, ability: Ability, way: i64, x: i64) -> bool:
    """A card that is tapped for its ability can't be tapped for mana too."""
    player, price = board.player(permanent.seat), prices.with_more(ability.costs[way], x)
    if not board.is_rich or ability.trigger is not c.TAPPED_TO_USE:
        return canna.can_pay(board, player, price)
    was_tapped = permanent.tapped
    player.set_tapped(permanent, True)
    found = canna.can_pay(board, player, price)
    player.set_tapped(permanent, was_tapped)
    return found


def is_ready(permanent: Permanent, ability: Ability) -> bool:
    is_stuck = ability.trigger is c.TAPPED_TO_USE and (permanent.tapped or permanent.is_sleepy)
    return (
        permanent.has_uses_left(ability) and not is_stuck and permanent.marks & (c.SILENCED | c.STILLED) == 0
    )


def would_act(board: Board, permanent: Permanent, ability: Ability, way: i64 = 0) -> bool:
    """Whether, paid for in this way, it has its targets and its first step changes something (N19)."""
    seat, serial, first = permanent.seat, permanent.serial, ability.steps[ability.cost_steps]
    if not holds(ability.condition, board, seat, serial):
        return False
    if any(minds_tapping(step) for step in ability.steps):
        board = _once_paid(board, permanent, ability, way)
    frame, verb = Frame(seat, permanent.number, serial, ability, 0), verb_of(first)
    frame.x = 1
    if ability.cost_steps:
        if not _can_pay_actions(board.copy() if ability.cost_steps > 1 else board, frame.copy()):
            return False
        frame.at = ability.cost_steps
    # What follows a cost may be about the card that paid it, and "otherwise" may do what the first can't.
    is_foreseen = not (ability.cost_steps and ability.recalls) and not any(
        step.source.link is Link.OTHERWISE for step in ability.steps
    )
    if is_foreseen and not (
        first.amount(board, seat, serial)
        and first.verb.can_act(board, frame)
        and verb.would_change(board, frame)
    ):
        return False
    for at, step in enumerate(ability.steps):
        frame.at = at
        if _lacks_target(board, frame) and holds(step.condition, board, seat, serial):
            return False
        if step.modes:
            break
    return True


def _once_paid(board: Board, permanent: Permanent, ability: Ability, way: i64) -> Board:
    paid = board.copy()
    player = paid.player(permanent.seat)
    if ability.trigger is c.TAPPED_TO_USE:
        player.set_tapped(player.garden[permanent.place], True)
    if canna.can_pay(paid, player, ability.costs[way]):
        canna.pay_unasked(paid, permanent.seat, ability.costs[way])
    fighters.refresh(paid)
    return paid
