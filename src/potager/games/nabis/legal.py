"""Who decides now, and the moves that are legal."""

from typing import Final

from potager.games.nabis import board as b
from potager.games.nabis import canna, combat, groups, resolve, verbs
from potager.games.nabis import cards as c
from potager.games.nabis import moves as m
from potager.games.nabis.board import Board, Growth
from potager.games.nabis.cards import Ability, Card, Step

MOST_CARDS_A_TURN: Final = 100
# A card that leaves the Garden and comes back can be used afresh, so uses need a limit of their own.
MOST_USES_A_TURN: Final = 100


def to_move(board: Board) -> int:
    if board.owed:
        return board.payer
    if board.frames:
        frame = board.frames[-1]
        return verbs.discarder(frame, resolve.current_step(board)) if frame.left else frame.seat
    if board.phase == b.REDRAWING or board.phase in b.WINDOWS:
        return board.priority
    return 1 - board.turn if board.phase == b.DECLARING_BLOCKERS else board.turn


def window_opens(board: Board, seat: int) -> bool:
    """By public facts alone, so that a pause gives nothing away."""
    player = board.players[seat]
    return len(player.hand) > 0 and (board.options.set.has_free_treatment or sum(canna.untapped(player)) > 0)


def legal_moves(board: Board) -> list[int]:
    phase, seat = board.phase, to_move(board)
    if phase == b.OVER:
        return []
    if board.owed:
        return [m.move(m.PAY, color) for color in canna.ways_to_pay(board)]
    if board.frames:
        return _choosing(board, seat)
    if phase == b.GARDEN_PHASE:
        attacks = [] if board.has_attacked else _attackers(board)
        return [*_plays(board, seat, False), *_uses(board), *attacks, m.END_TURN]
    if phase == b.DECLARING_ATTACKERS:
        return [*_attackers(board), m.ATTACK]
    if phase == b.DECLARING_BLOCKERS:
        able = [growth for growth in board.defender.garden if combat.can_block(board, growth)]
        return [*_one_of_each(board, m.BLOCK_WITH, seat, able), m.NO_BLOCK]
    if phase == b.DISCARDING:
        return _by_card(m.COMPOST, board.active.hand)
    return [m.KEEP, m.REDRAW] if phase == b.REDRAWING else [*_plays(board, seat, True), m.PASS]


def _by_card(verb: int, cards: list[int]) -> list[int]:
    return [m.move(verb, card) for card in sorted(set(cards))]


def likeness(board: Board, growth: Growth) -> tuple[int, ...]:
    """Equal for cards in one Garden that are interchangeable."""
    is_marked = growth.blocked or growth.blocking != 0
    for frame in board.frames:
        is_marked = is_marked or growth.serial in (frame.serial, frame.it)
    return (
        growth.number,
        growth.tapped + 2 * growth.drowsy + 4 * growth.attacking + 8 * growth.turn_marks,
        growth.counters,
        growth.damage,
        growth.power_boost,
        growth.toughness_boost,
        growth.uses,
        growth.serial if is_marked else 0,
    )


def _firsts(board: Board, seat: int, able: list[Growth]) -> list[int]:
    """The places of these cards in a Garden, leaving out each that is just like an earlier one."""
    found: dict[tuple[int, ...], int] = {}
    serials = {growth.serial for growth in able}
    for index, growth in enumerate(board.players[seat].garden):
        if growth.serial in serials:
            found.setdefault(likeness(board, growth), index)
    return list(found.values())


def _one_of_each(board: Board, verb: int, seat: int, able: list[Growth]) -> list[int]:
    return [m.move(verb, index) for index in _firsts(board, seat, able)] if able else []


def _attackers(board: Board) -> list[int]:
    able = [growth for growth in board.active.garden[board.cursor :] if combat.can_attack(growth)]
    return _one_of_each(board, m.ATTACK_WITH, board.turn, able)


def _plays(board: Board, seat: int, in_window: bool) -> list[int]:
    player = board.players[seat]
    if player.cards_played >= MOST_CARDS_A_TURN:
        return []
    ready, moves = canna.untapped(player), []
    for number in sorted(set(player.hand)):
        card = board.card(number)
        if (in_window and card.kind != c.TREATMENT) or (card.kind == c.CANNA and player.canna_added):
            continue
        if canna.covers(ready, card.cost) and has_targets(board, card, seat):
            moves.append(m.move(m.PLAY, number))
    return moves


def has_targets(board: Board, card: Card, seat: int) -> bool:
    """Whether each target that playing a card calls for is there. One that stays may be its own."""
    if card.has(c.ON_PLAY):
        for ability in card.abilities:
            if ability.trigger == c.ON_PLAY and groups.will_hold(board, ability.condition, seat, card):
                for step in ability.steps:
                    if (
                        _lacks_target(board, step, seat, 0)
                        and groups.will_hold(board, step.condition, seat, card)
                        and not (step.scope == c.CHOSEN and groups.will_be_in(card, step.group))
                    ):
                        return False
    return True


def _lacks_target(board: Board, step: Step, seat: int, serial: int) -> bool:
    return step.is_aimed and not step.optional and not verbs.has_target(board, step, seat, serial)


def _uses(board: Board) -> list[int]:
    garden, moves = board.active.garden, []
    able = [growth for growth in garden if growth.card.has(c.USED) or growth.card.has(c.TAPPED_TO_USE)]
    if able and board.active.abilities_used < MOST_USES_A_TURN:
        ready = canna.untapped(board.active)
        for index in _firsts(board, board.turn, able):
            for number, ability in enumerate(garden[index].card.abilities):
                if is_ready(garden[index], number) and would_act(board, garden[index], ability):
                    for way, cost in enumerate(ability.payments):
                        if canna.covers(ready, cost):
                            moves.append(m.move(m.USE, index, number, way))
    return moves


def is_ready(growth: Growth, number: int) -> bool:
    ability = growth.card.abilities[number]
    is_stuck = ability.trigger == c.TAPPED_TO_USE and (
        growth.tapped or (growth.drowsy and growth.card.fights)
    )
    return ability.is_used and growth.times_used(number) < ability.times and not is_stuck


def would_act(board: Board, growth: Growth, ability: Ability) -> bool:
    seat, serial = growth.seat, growth.serial
    return (
        groups.holds(board, ability.condition, seat, serial)
        and verbs.can_act(board, ability.steps[0], seat, serial)
        and not any(
            _lacks_target(board, step, seat, serial) and groups.holds(board, step.condition, seat, serial)
            for step in ability.steps
        )
    )


def _choosing(board: Board, seat: int) -> list[int]:
    frame, step = board.frames[-1], resolve.current_step(board)
    if frame.left:
        return _by_card(m.COMPOST, board.players[seat].hand)
    if step.verb in (c.RECOVER, c.REPLANT):
        moves = _by_card(m.TAKE, groups.in_compost(board, step.group, seat))
    elif step.is_aimed:
        able = groups.members(board, step.group, seat, frame.serial)
        moves = [m.CHOOSE_OPPONENT] if step.scope == c.CHOSEN_TARGET else []
        moves += _one_of_each(board, m.CHOOSE_ENEMY, 1 - seat, able) + _one_of_each(
            board, m.CHOOSE_OWN, seat, able
        )
    else:
        moves = [m.ACCEPT]
    return [*moves, m.DECLINE] if step.optional else moves
