"""Who decides now, and the moves that are legal."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Ability, Card, Step
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, combat, fighters, limits, resolve, selectors, verbs
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent, Player

MAX_CARDS_A_TURN: Final = 100
# A card that leaves the Garden and comes back can be used afresh, so uses need a limit of their own.
MAX_USES_A_TURN: Final = 100
_CROWD: Final = 48  # Among more cards than this, twins are found by hashing.
_ONLY_PASS: Final = [m.PASS]  # As at nearly half of all decisions.

Likeness = tuple[i64, i64, i64, i64, i64, i64, i64, i64]


def to_move(board: Board) -> i64:
    if board.owed:
        return board.payer
    if board.frames:
        frame = board.frames[-1]
        return verbs.discarder(frame, resolve.current_step(board)) if frame.left else frame.seat
    if board.phase == b.REDRAWING or b.is_window(board.phase):
        return board.priority
    return 1 - board.turn if board.phase == b.DECLARING_BLOCKERS else board.turn


def window_opens(board: Board, seat: i64) -> bool:
    """By public facts alone, so that a pause gives nothing away."""
    player = board.player(seat)
    return len(player.hand) > 0 and (player.ready.total > 0 or board.options.has_free_treatment)


def legal_moves(board: Board) -> list[int]:
    """The list may be shared, so it must not be changed."""
    phase = board.phase
    if phase == b.OVER:
        return []
    if board.owed:
        return [m.move(m.PAY, color) for color in canna.ways_to_pay(board)]
    if board.frames:
        return _choosing(board, to_move(board))
    if phase == b.DISCARDING:
        return _by_card(m.COMPOST, board.active.hand)
    if phase == b.REDRAWING:
        return [m.KEEP, m.REDRAW]
    if b.is_window(phase) and not _can_pay_for_treatment(board, board.player(board.priority)):
        return _ONLY_PASS
    moves: list[int] = []
    if phase == b.GARDEN_PHASE:
        _add_plays(board, moves, board.turn, False)
        _add_uses(board, moves)
        if not board.has_attacked:
            _add_attackers(board, moves)
        moves.append(m.END_TURN)
    elif phase == b.DECLARING_ATTACKERS:
        _add_attackers(board, moves)
        moves.append(m.ATTACK)
    elif phase == b.DECLARING_BLOCKERS:
        able = [permanent for permanent in board.defender.actors if combat.can_block(board, permanent)]
        _add_one_of_each(board, moves, m.BLOCK_WITH, able)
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


def _by_card(verb: i64, cards: list[int]) -> list[int]:
    moves: list[int] = []
    for card in cards:
        _add_in_order(moves, m.move(verb, card))
    return moves


def _add_in_order(moves: list[int], move: i64) -> None:
    """Unless it is there already."""
    at: i64 = len(moves)
    while at > 0:
        earlier: i64 = moves[at - 1]
        if earlier == move:
            return
        if earlier < move:
            break
        at -= 1
    moves.insert(at, move)


def likeness(board: Board, permanent: Permanent) -> Likeness:
    """Equal for cards in one Garden that are interchangeable."""
    is_marked = permanent.blocked or permanent.blocking != 0
    for frame in board.frames:
        is_marked = is_marked or permanent.serial in (frame.serial, frame.it)
    return (
        permanent.number,
        i64(permanent.tapped)
        + 2 * i64(permanent.drowsy)
        + 4 * i64(permanent.attacking)
        + 8 * permanent.turn_marks,
        permanent.counters,
        permanent.damage,
        permanent.power_boost,
        permanent.toughness_boost,
        permanent.uses,
        permanent.serial if is_marked else 0,
    )


def _firsts(board: Board, able: list[Permanent]) -> list[Permanent]:
    """These cards of one Garden, leaving out each that is just like an earlier one."""
    if len(able) < 2:
        return able
    if len(able) > _CROWD:
        by_likeness: dict[Likeness, Permanent] = {}
        last = likeness(board, able[0])
        by_likeness[last] = able[0]
        for permanent in able:
            own = likeness(board, permanent)
            if own != last:  # Comparing is far quicker than hashing.
                by_likeness.setdefault(own, permanent)
                last = own
        return list(by_likeness.values())
    met: i64 = 0  # A bit for each card so far. Only cards with the same bit can be twins.
    firsts = able
    for permanent in able:
        bit = 1 << (permanent.number + 17 * permanent.counters) % 61
        if met & bit != 0 and _has_earlier_twin(board, permanent, able):
            firsts = [each for each in firsts if each is not permanent]
        met |= bit
    return firsts


def _has_earlier_twin(board: Board, permanent: Permanent, others: list[Permanent]) -> bool:
    for other in others:
        if other is permanent:
            break
        if other.number == permanent.number and likeness(board, other) == likeness(board, permanent):
            return True
    return False


def _add_one_of_each(board: Board, moves: list[int], verb: i64, able: list[Permanent]) -> None:
    for permanent in _firsts(board, able):
        moves.append(m.move(verb, permanent.place))


def _add_attackers(board: Board, moves: list[int]) -> None:
    able = [each for each in board.active.actors if each.place >= board.cursor and combat.can_attack(each)]
    _add_one_of_each(board, moves, m.ATTACK_WITH, able)


def _add_plays(board: Board, moves: list[int], seat: i64, in_window: bool) -> None:
    player, cards = board.player(seat), board.options.cards
    if player.cards_played >= MAX_CARDS_A_TURN:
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
            _add_in_order(moves, m.move(m.PLAY, number))


def has_targets(board: Board, card: Card, seat: i64) -> bool:
    """Whether each target that playing a card calls for is there. One that stays may be its own."""
    return not card.needs_target or _finds_targets(board, card, seat)


def _finds_targets(board: Board, card: Card, seat: i64) -> bool:
    for ability in card.abilities:
        if ability.trigger == c.ON_PLAY and selectors.will_hold(board, ability.condition, seat, card):
            for step in ability.steps:
                if (
                    _lacks_target(board, step, seat, 0)
                    and selectors.will_hold(board, step.condition, seat, card)
                    and not (step.scope == c.CHOSEN and selectors.will_be_in(card, step.group))
                ):
                    return False
    return True


def _lacks_target(board: Board, step: Step, seat: i64, serial: i64) -> bool:
    return step.is_aimed and not step.optional and not verbs.has_target(board, step, seat, serial)


def _add_uses(board: Board, moves: list[int]) -> None:
    player = board.active
    if (player.has(c.USED) or player.has(c.TAPPED_TO_USE)) and player.abilities_used < MAX_USES_A_TURN:
        able = [each for each in player.actors if each.card.has(c.USED) or each.card.has(c.TAPPED_TO_USE)]
        for permanent in _firsts(board, able):
            for number, ability in enumerate(permanent.card.abilities):
                if is_ready(permanent, number):
                    for way, price in enumerate(ability.prices):
                        if player.ready.covers(price) and would_act(board, permanent, ability, way):
                            moves.append(m.move(m.USE, permanent.place, number, way))


def is_ready(permanent: Permanent, number: i64) -> bool:
    ability = permanent.card.abilities[number]
    is_stuck = ability.trigger == c.TAPPED_TO_USE and (
        permanent.tapped or (permanent.drowsy and permanent.card.fights)
    )
    return ability.is_used and permanent.times_used(number) < ability.times and not is_stuck


def would_act(board: Board, permanent: Permanent, ability: Ability, way: i64 = 0) -> bool:
    """Whether, paid for in this way, it has its targets and its first step changes something (N19)."""
    seat, serial = permanent.seat, permanent.serial
    if not selectors.holds(board, ability.condition, seat, serial):
        return False
    if ability.minds_tapping:
        board = _once_paid(board, permanent, ability, way)
    return verbs.would_change(board, ability.steps[0], seat, serial) and not any(
        _lacks_target(board, step, seat, serial) and selectors.holds(board, step.condition, seat, serial)
        for step in ability.steps
    )


def _once_paid(board: Board, permanent: Permanent, ability: Ability, way: i64) -> Board:
    paid = board.copy()
    if ability.trigger == c.TAPPED_TO_USE:
        paid.active.set_tapped(paid.active.garden[permanent.place], True)
    if paid.active.ready.covers(ability.prices[way]):
        canna.charge(paid, permanent.seat, ability.prices[way])
        while paid.owed:
            canna.pay(paid, canna.ways_to_pay(paid)[0])
    fighters.refresh(paid)
    return paid


def _choosing(board: Board, seat: i64) -> list[int]:
    frame, step = board.frames[-1], resolve.current_step(board)
    if frame.left:
        return _by_card(m.COMPOST, board.players[seat].hand)
    if step.verb in (c.RECOVER, c.REPLANT):
        moves = _by_card(m.TAKE, selectors.in_compost(board, step.group, seat))
    elif step.is_aimed:
        able = selectors.members(board, step.group, seat, frame.serial)
        moves = [m.CHOOSE_OPPONENT] if step.scope == c.CHOSEN_TARGET else []
        _add_one_of_each(board, moves, m.CHOOSE_ENEMY, [each for each in able if each.seat != seat])
        _add_one_of_each(board, moves, m.CHOOSE_OWN, [each for each in able if each.seat == seat])
    else:
        moves = [m.ACCEPT]
    if step.optional:
        moves.append(m.DECLINE)
    return moves
