"""The set-up, and a turn from one decision to the next."""

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import (
    canna,
    combat,
    extras,
    fighters,
    gardener_rules,
    legal,
    library,
    limits,
    piles,
    prices,
    triggers,
)
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, new_players
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.options import AT_RANDOM, Options
from potager.games.nabis.rules.work import work_of
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Frame
from potager.model.board import Phase
from potager.model.cards import NO_CARD
from potager.model.events import Common
from potager.model.modifiers import UNMODIFIED, Duration


def deal(options: Options, seed: int) -> Board:
    board = Board(options, seed, seeded(seed), new_players())
    for seat, player in enumerate(board.players):
        player.deck = options.decks[seat].copy()
        board.chance.shuffle(player.deck)
        piles.draw(board, seat, limits.OPENING_HAND)
        player.extras = extras.NO_PLAYER_EXTRAS  # An opening hand is no part of a turn's history.
    board.give_turn(board.chance.below(2) if options.first == AT_RANDOM else options.first)
    board.priority = board.turn
    board.phase = b.REDRAWING if options.redraw else b.DRAWING
    resume(board)
    return board


def resume(board: Board) -> None:
    """Start from a board that was laid out card by card."""
    sizes = [
        len(each.hand) + len(each.deck) + len(each.compost) + len(each.extras.exile) for each in board.players
    ]
    for permanent in board.permanents():
        sizes[permanent.owner] += not permanent.is_token
    sizes[board.payer] += board.in_play != NO_CARD
    board.turn_limit = max(limits.MIN_TURN_LIMIT, 2 * max(sizes))
    fighters.refresh(board)
    run(board)


def play(board: Board, move: i64) -> None:
    move_type = m.type_of(move)
    if board.owed:
        canna.pay_by(board, move)
    elif board.frames:
        stack.answer(board, move)
    elif move_type == m.PASS:
        phase = board.phase
        _pass(board)
        if board.phase is phase and legal.window_opens(board, board.priority):
            return  # Nothing has changed but whose window it is.
    elif move_type == m.PLAY:
        _play_card(board, legal.to_move(board), m.index_of(move), m.x_of(move))
    elif move_type == m.END_TURN and board.is_rich and not board.has_attacked and combat.obliged(board):
        board.has_attacked = True
        _declare(board, board.turn, m.ATTACK)
    elif move_type == m.END_TURN:
        _open_window(board, b.BEFORE_DISCARD)
    elif move_type == m.USE:
        _use(board, legal.to_move(board), move)
    elif move_type == m.COMPOST:
        piles.discard(board, board.turn, m.index_of(move))
    elif move_type >= m.USE_IN_HAND:
        _use_from_pile(board, board.turn, move)
    elif move_type in (m.KEEP, m.REDRAW):
        _redraw(board, board.priority, move_type == m.REDRAW)
    else:
        _declare(board, legal.to_move(board), move)
    run(board)


def run(board: Board) -> None:
    """Go on to the next decision. At a decision already, this changes nothing."""
    while board.phase is not b.OVER:
        if board.owed:
            ways = canna.payments(board)
            if len(ways) > 1:
                fighters.refresh(board)
                return
            canna.pay_by(board, ways[0])
            continue
        if not board.is_paid:
            _land(board)
        fighters.settle(board)
        if board.active.has_lost or board.defender.has_lost:
            _end_game(board)
            return
        if board.raised:
            triggers.stack_raised(board)
        if board.in_play != NO_CARD and _has_resolved(board):
            _compost_treatment(board)
        elif board.frames:
            if board.work > limits.MAX_WORK:
                _drop_abilities(board)
                continue
            if board.frames[-1].at != NOT_BEGUN:
                board.work += work_of(board, board.frames[-1].step)
            if not stack.advance(board):
                return
        else:
            if board.chain:
                board.chain, board.chain_cards = 0, []
            if (board.by_hand.due and legal.is_calm(board)) or not _advance(board):
                return


def _drop_abilities(board: Board) -> None:
    frame = board.frames[-1]
    board.frames.clear()
    board.reach_limit(limits.MAX_WORK, "cards looked at between two decisions")
    board.emit_for(frame, NabisEvent.ABILITIES_DROPPED)


def _has_resolved(board: Board) -> bool:
    """Whether the Treatment in play is done. The cards that saw it played wait beneath it."""
    return not board.frames or board.frames[-1].ability.trigger is c.WHEN_PLAYING


def _advance(board: Board) -> bool:
    """Move the turn on, unless somebody has a decision to make."""
    phase = board.phase
    if phase.is_window:
        if legal.window_opens(board, board.priority):
            return False
        _pass(board)
    elif phase is b.DRAWING:
        if piles.draw(board, board.turn, 1):
            board.emit(NabisEvent.DREW, board.turn)
        triggers.set_off_all(board, board.turn, c.AT_START)
        triggers.tell_of_gardener(board, c.AT_ANY_START, board.turn)
        _open_window(board, b.AFTER_DRAW)
    elif phase is b.DECLARING_BLOCKERS and not combat.seek_attacker(board):
        _open_window(board, b.AFTER_BLOCKERS)
        combat.send_blockers(board)
    elif phase is b.DISCARDING and (
        len(board.active.hand) <= limits.HAND_LIMIT
        or gardener_rules.is_under(board, board.turn, c.NO_HAND_LIMIT)
    ):
        _next_turn(board)
    else:
        return False
    return True


def alternates(phase: Phase) -> bool:
    return phase in (b.AFTER_ATTACKERS, b.AFTER_BLOCKERS)


def _open_window(board: Board, phase: Phase) -> None:
    board.phase, board.passes, board.cursor = phase, 0, 0
    board.priority = board.turn if alternates(phase) else 1 - board.turn


def _pass(board: Board) -> None:
    phase = board.phase
    if alternates(phase) and board.passes == 0:
        board.passes, board.priority = 1, 1 - board.priority
        return
    if not alternates(phase) and board.priority == board.turn:
        board.priority = 1 - board.turn  # A Treatment goes unanswered, and the window is its owner's again.
        return
    board.passes, board.priority = 0, board.turn
    if phase is b.AFTER_ATTACKERS:
        board.phase = b.DECLARING_BLOCKERS
    elif phase is b.AFTER_BLOCKERS:
        combat.deal_damage(board)
        _open_window(board, b.AFTER_DAMAGE)
    elif phase is b.BEFORE_DISCARD:
        board.phase = b.DISCARDING
        triggers.set_off_all(board, board.turn, c.AT_END)
        triggers.tell_of_gardener(board, c.AT_ANY_END, board.turn)
        if board.is_rich:
            piles.remove_fleeting(board)
    else:
        board.phase = b.GARDEN_PHASE


def _redraw(board: Board, seat: i64, wanted: bool) -> None:
    player = board.players[seat]
    if wanted:
        for card in player.hand:
            board.moved(seat, card, b.HAND, b.DECK)
        player.deck += player.hand
        player.hand, player.seen = [], []
        board.emit(Common.CARDS_MOVED, seat)
        library.shuffle(board, player)
        piles.draw(board, seat, min(limits.OPENING_HAND, len(player.deck)))
        player.extras = extras.NO_PLAYER_EXTRAS
    board.emit(NabisEvent.REDREW_HAND if wanted else NabisEvent.KEPT_HAND, seat)
    board.priority = 1 - seat
    if seat != board.turn:
        board.phase = b.DRAWING
        board.emit(Common.TURN_BEGAN, board.turn)


def _play_card(board: Board, seat: i64, number: i64, x: i64) -> None:
    card, player = board.card(number), board.player(seat)
    price = prices.price_of(board, seat, card, x)
    if x:
        board.edit().x = x
    board.record(seat, extras.CARDS_PLAYED, int(card.kind != c.CANNA))
    piles.take_from_hand(board, seat, number)
    player.cards_played += 1
    if player.cards_played == limits.MAX_CARDS_A_TURN:
        board.reach_limit(limits.MAX_CARDS_A_TURN, "cards played in a turn", number)
    if card.kind == c.CANNA:
        if player.canna_added:
            player.edit().spare_canna -= 1
        player.canna_added = True
    board.in_play, board.is_paid = number, False
    board.moved(seat, number, b.HAND, b.IN_PLAY)
    canna.charge(board, seat, price, card.marks & c.CONVOKE != 0)
    if board.owed:
        board.emit(Common.CARDS_MOVED, seat)
    _offer_answer(board, seat)


def _offer_answer(board: Board, seat: i64) -> None:
    if board.phase is b.GARDEN_PHASE:
        _open_window(board, b.AFTER_PLAY)
    else:
        board.passes, board.priority = 0, 1 - seat


def _land(board: Board) -> None:
    """The card in play has been paid for."""
    number, seat = board.in_play, board.payer
    card = board.card(number)
    board.is_paid = True
    board.offer_by_hand(seat, card)
    if card.kind != c.TREATMENT:
        board.in_play = NO_CARD
        serial = piles.arrive(board, seat, number, b.IN_PLAY).serial
        triggers.announce(board, seat, card, serial)
        fighters.refresh(board)
    board.emit(NabisEvent.ADDED_CANNA if card.kind == c.CANNA else NabisEvent.PLAYED, seat, number)
    if card.kind == c.TREATMENT:
        triggers.announce(board, seat, card, 0)
        triggers.stack_raised(board)
        for ability in reversed(card.abilities):
            if ability.trigger is c.ON_PLAY or ability.trigger is c.TO_PLAY:
                board.frames.append(Frame(seat, number, 0, ability, NOT_BEGUN))
                board.frames[-1].x = board.extras.x
    if board.extras.x:
        board.edit().x = 0


def _compost_treatment(board: Board) -> None:
    number, seat = board.in_play, board.payer
    board.in_play = NO_CARD
    if board.extras.exiles_in_play:
        board.edit().exiles_in_play = False
        piles.send(board, seat, number, b.IN_PLAY, c.TO_EXILE, seat)
    else:
        piles.to_compost(board, seat, number, b.IN_PLAY)
    board.emit(Common.CARDS_MOVED, seat)


def _use(board: Board, seat: i64, move: i64) -> None:
    permanent, player = m.permanent_of(board, seat, move), board.player(seat)
    ability = permanent.card.abilities[m.ability_of(move)]
    permanent.use(ability, i64(ability.times > 0))
    _count_use(board, seat, permanent.number)
    if ability.trigger is c.TAPPED_TO_USE:
        player.set_tapped(permanent, True)
    canna.charge(board, seat, prices.with_more(ability.costs[m.payment_of(move)], m.x_of(move)))
    board.frames.append(Frame(seat, permanent.number, permanent.serial, ability, 0))
    board.frames[-1].x = m.x_of(move)
    _offer_answer(board, seat)
    board.emit(NabisEvent.USED, seat, permanent.number)


def _count_use(board: Board, seat: i64, card: i64) -> None:
    player = board.player(seat)
    player.abilities_used += 1
    if player.abilities_used == limits.MAX_USES_A_TURN:
        board.reach_limit(limits.MAX_USES_A_TURN, "abilities used in a turn", card)


def _use_from_pile(board: Board, seat: i64, move: i64) -> None:
    number, ability = m.index_of(move), m.ability_used(board, seat, move)
    assert ability is not None
    _count_use(board, seat, number)
    board.frames.append(Frame(seat, number, 0, ability, 0))
    if m.type_of(move) == m.USE_IN_HAND:
        piles.discard(board, seat, number)
        triggers.stack_raised(board)  # Paying may be a decision, at which none can be left waiting.
    canna.charge(board, seat, ability.costs[0])
    _offer_answer(board, seat)
    board.emit(NabisEvent.USED, seat, number)


def _declare(board: Board, seat: i64, move: i64) -> None:
    move_type = m.type_of(move)
    if move_type == m.ATTACK_WITH:
        m.permanent_of(board, seat, move).attacking = True
        board.phase, board.cursor, board.has_attacked = b.DECLARING_ATTACKERS, m.index_of(move) + 1, True
    elif move_type == m.ATTACK:
        _open_window(board, b.AFTER_ATTACKERS)
        combat.send_attackers(board)
    else:
        if move_type == m.BLOCK_WITH:
            combat.block(board, m.permanent_of(board, seat, move))
        board.cursor += 1


def _next_turn(board: Board) -> None:
    """Damage and boosts end together, so that losing a boost kills nothing that had survived."""
    for player in board.players:
        player.canna_added, player.cards_played, player.abilities_used = False, 0, 0
        for permanent in player.actors:
            if permanent.modifier is not UNMODIFIED:
                permanent.modifier = UNMODIFIED
                board.changed |= c.FIGURES
            permanent.damage = permanent.uses = 0
    board.has_attacked = board.combat_prevented = False
    board.turns_taken += 1
    if board.turns_taken >= board.turn_limit:
        board.reach_limit(board.turn_limit, "turns in a game")
        _end_game(board)
        return
    board.give_turn(board.edit().extra_turns.pop() if board.extras.extra_turns else 1 - board.turn)
    if board.is_rich:
        _expire(board)
    board.phase, board.priority = b.DRAWING, board.turn
    for permanent in board.active.garden:
        permanent.drowsy = False
        if permanent.extras.frozen:
            permanent.edit().frozen = False
        elif permanent.tapped and permanent.marks & c.STAYS_TAPPED == 0:
            board.active.set_tapped(permanent, False)
    fighters.refresh(board)
    board.emit(Common.TURN_BEGAN, board.turn)


def _expire(board: Board) -> None:
    """What lasted for the turn, or until this one. Cards that were borrowed go back in time to untap."""
    for player in board.players:
        own = player.edit()
        own.pool, own.prevents, own.history = [], 0, [0] * extras.DEEDS + own.history[: extras.DEEDS]
        own.rules = own.spare_canna = 0
    for permanent in board.permanents():
        permanent.modifier, permanent.damage = UNMODIFIED, 0
        if permanent.has_extras:
            its = permanent.edit()
            its.shields, its.prevents, its.hurt_by = 0, 0, []
            its.effects = [
                each
                for each in its.effects
                if each.until is not Duration.THIS_TURN
                and not (each.until is Duration.UNTIL_YOUR_NEXT_TURN and each.seat == board.turn)
            ]
    board.changed |= c.FIGURES
    fighters.settle(board)


def _end_game(board: Board) -> None:
    if board.in_play != NO_CARD:
        _compost_treatment(board)
    board.phase, board.raised = b.OVER, []
    board.frames.clear()
    board.chain, board.chain_cards = 0, []
    board.changed |= c.FIGURES
    fighters.refresh(board)
    for seat, player in enumerate(board.players):
        if player.has_lost:
            board.emit(NabisEvent.RAN_OUT_OF_CARDS if player.ran_dry else NabisEvent.RAN_OUT_OF_HP, seat)
    if not (board.active.has_lost or board.defender.has_lost):
        board.emit(NabisEvent.GAME_DRAWN, board.turn, amount=board.turns_taken)


def winners(board: Board) -> list[int]:
    """Both, in a draw."""
    if board.phase is not b.OVER:
        return []
    return [seat for seat in (0, 1) if not board.players[seat].has_lost] or [0, 1]
