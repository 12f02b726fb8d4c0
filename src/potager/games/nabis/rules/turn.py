"""The set-up, and a turn from one decision to the next."""

from typing import Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.engine.events import TURN
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, combat, fighters, legal, limits, piles, resolve, triggers, verbs
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import NO_CARD, Board, Frame, new_players
from potager.games.nabis.rules.options import AT_RANDOM, Options

HAND_SIZE: Final = 7
MIN_TURN_LIMIT: Final = 200
DROPPED: Final = "Abilities did all that one move may do, so the rest were dropped. The next was {card}’s."


def deal(options: Options, seed: int) -> Board:
    board = Board(options, seed, seeded(seed), new_players())
    for seat, player in enumerate(board.players):
        player.deck = options.decks[seat].copy()
        board.chance.shuffle(player.deck)
        piles.draw(board, seat, HAND_SIZE)
    board.give_turn(board.chance.below(2) if options.first == AT_RANDOM else options.first)
    board.priority = board.turn
    board.phase = b.REDRAWING if options.redraw else b.DRAWING
    take_up(board)
    return board


def take_up(board: Board) -> None:
    """Start from a board that was laid out card by card."""
    sizes = [len(each.hand) + len(each.deck) + len(each.compost) + len(each.garden) for each in board.players]
    sizes[board.payer] += board.in_play != NO_CARD
    board.turn_limit = max(MIN_TURN_LIMIT, 2 * max(sizes))
    fighters.refresh(board)
    run(board)


def play(board: Board, move: i64) -> None:
    verb = m.verb_of(move)
    if verb == m.PAY:
        canna.pay(board, m.index_of(move))
    elif board.frames:
        _choose(board, legal.to_move(board), move)
    elif verb == m.PASS:
        _pass(board)
    elif verb == m.PLAY:
        _play_card(board, legal.to_move(board), m.index_of(move))
    elif verb == m.END_TURN:
        _open_window(board, b.BEFORE_DISCARD)
    elif verb == m.USE:
        _use(board, move)
    elif verb == m.COMPOST:
        piles.discard(board, board.turn, m.index_of(move))
        board.tell(board.turn, "{who} composted {cards}.")
    elif verb in (m.KEEP, m.REDRAW):
        _redraw(board, board.priority, verb == m.REDRAW)
    else:
        _declare(board, legal.to_move(board), move)
    run(board)


def run(board: Board) -> None:
    """Go on to the next decision. At a decision already, this changes nothing."""
    while board.phase != b.OVER:
        if board.owed:
            ways = canna.ways_to_pay(board)
            if len(ways) > 1:
                fighters.refresh(board)
                return
            canna.pay(board, ways[0])
            continue
        if not board.is_paid:
            _land(board)
        fighters.settle(board)
        if board.active.has_lost or board.defender.has_lost:
            _end_game(board)
            return
        if board.raised:
            triggers.stack(board)
        if board.in_play != NO_CARD and _has_resolved(board):
            _compost_treatment(board)
        elif board.frames:
            if board.work > limits.MAX_WORK:
                _drop_abilities(board)
                continue
            if board.frames[-1].step != b.NOT_BEGUN:
                board.work += limits.work_of(board, resolve.current_step(board))
            if resolve.needs_decision(board):
                return
            resolve.go_on(board)
        else:
            if board.chain:
                board.chain, board.chain_cards = 0, []
            if not _advance(board):
                return


def _drop_abilities(board: Board) -> None:
    frame = board.frames[-1]
    board.frames = []
    board.tell(frame.seat, DROPPED, frame.card)


def _has_resolved(board: Board) -> bool:
    """Whether the Treatment in play is done. The cards that saw it played wait beneath it."""
    return not board.frames or board.ability(board.frames[-1]).trigger == c.WHEN_PLAYING


def _advance(board: Board) -> bool:
    """Move the turn on, unless somebody has a decision to make."""
    phase = board.phase
    if b.is_window(phase):
        if legal.window_opens(board, board.priority):
            return False
        _pass(board)
    elif phase == b.DRAWING:
        if piles.draw(board, board.turn, 1):
            board.tell(board.turn, "{who} drew {cards}.")
        triggers.set_off_all(board, board.turn, c.AT_START)
        _open_window(board, b.AFTER_DRAW)
    elif phase == b.DECLARING_BLOCKERS and not combat.seek_attacker(board):
        _open_window(board, b.AFTER_BLOCKERS)
        combat.send_blockers(board)
    elif phase == b.DISCARDING and len(board.active.hand) <= HAND_SIZE:
        _next_turn(board)
    else:
        return False
    return True


def alternates(phase: i64) -> bool:
    return phase in (b.AFTER_ATTACKERS, b.AFTER_BLOCKERS)


def _open_window(board: Board, phase: i64) -> None:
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
    if phase == b.AFTER_ATTACKERS:
        board.phase = b.DECLARING_BLOCKERS
    elif phase == b.AFTER_BLOCKERS:
        combat.deal_damage(board)
        _open_window(board, b.AFTER_DAMAGE)
    elif phase == b.BEFORE_DISCARD:
        board.phase = b.DISCARDING
        triggers.set_off_all(board, board.turn, c.AT_END)
    else:
        board.phase = b.GARDEN_PHASE


def _redraw(board: Board, seat: i64, wanted: bool) -> None:
    player = board.players[seat]
    if wanted:
        for card in player.hand:
            board.moved(seat, card, b.HAND, b.DECK)
        player.deck += player.hand
        player.hand, player.seen = [], []
        board.tell(seat, "")
        board.chance.shuffle(player.deck)
        piles.draw(board, seat, min(HAND_SIZE, len(player.deck)))
    board.tell(seat, "{who} redrew the opening hand." if wanted else "{who} kept the opening hand.")
    board.priority = 1 - seat
    if seat != board.turn:
        board.phase = b.DRAWING
        board.tell(board.turn, TURN)


def _play_card(board: Board, seat: i64, number: i64) -> None:
    card, player = board.card(number), board.player(seat)
    piles.take_from_hand(board, seat, number)
    player.cards_played += 1
    player.canna_added = player.canna_added or card.kind == c.CANNA
    board.in_play, board.is_paid = number, False
    board.moved(seat, number, b.HAND, b.IN_PLAY)
    canna.charge(board, seat, card.price)
    if board.owed:
        board.tell(seat, "")
    if board.phase == b.GARDEN_PHASE:
        _open_window(board, b.AFTER_PLAY)
    else:
        board.passes, board.priority = 0, 1 - seat


def _land(board: Board) -> None:
    """The card in play has been paid for."""
    number, seat = board.in_play, board.payer
    card = board.card(number)
    board.is_paid = True
    if card.kind != c.TREATMENT:
        board.in_play = NO_CARD
        serial = piles.arrive(board, seat, number, b.IN_PLAY).serial
        triggers.announce(board, seat, card, serial)
        fighters.refresh(board)
    board.tell(seat, "{who} added {card}." if card.kind == c.CANNA else "{who} played {card}.", number)
    if card.kind == c.TREATMENT:
        triggers.announce(board, seat, card, 0)
        triggers.stack(board)
        for ability in range(len(card.abilities) - 1, -1, -1):
            board.frames.append(Frame(seat, number, 0, ability, 0))


def _compost_treatment(board: Board) -> None:
    number, seat = board.in_play, board.payer
    board.in_play = NO_CARD
    piles.to_compost(board, seat, number, b.IN_PLAY)
    board.tell(seat, "")


def _use(board: Board, move: i64) -> None:
    permanent, number = m.permanent_of(board, board.turn, move), m.ability_of(move)
    ability = permanent.card.abilities[number]
    permanent.use(number)
    board.active.abilities_used += 1
    permanent.tapped = permanent.tapped or ability.trigger == c.TAPPED_TO_USE
    canna.charge(board, board.turn, ability.prices[m.payment_of(move)])
    board.frames.append(Frame(board.turn, permanent.number, permanent.serial, number, 0))
    board.frames[-1].step = 0
    _open_window(board, b.AFTER_PLAY)
    board.tell(board.turn, "{who} used {card}.", permanent.number)


def _choose(board: Board, seat: i64, move: i64) -> None:
    verb, frame, step = m.verb_of(move), board.frames[-1], resolve.current_step(board)
    if verb == m.DECLINE:
        resolve.decline(board)
        return
    if verb == m.COMPOST:
        frame.left -= 1
        piles.discard(board, seat, m.index_of(move))
        board.tell(seat, "{who} composted {cards}.")
    elif verb in (m.CHOOSE_OWN, m.CHOOSE_ENEMY):
        verbs.perform(board, frame, step, m.permanent_of(board, seat, move))
    else:
        verbs.perform(board, frame, step, None, m.index_of(move) if verb == m.TAKE else NO_CARD)
    resolve.finish_step(board)


def _declare(board: Board, seat: i64, move: i64) -> None:
    verb = m.verb_of(move)
    if verb == m.ATTACK_WITH:
        m.permanent_of(board, seat, move).attacking = True
        board.phase, board.cursor, board.has_attacked = b.DECLARING_ATTACKERS, m.index_of(move) + 1, True
    elif verb == m.ATTACK:
        _open_window(board, b.AFTER_ATTACKERS)
        combat.send_attackers(board)
    else:
        if verb == m.BLOCK_WITH:
            combat.block(board, m.permanent_of(board, seat, move))
        board.cursor += 1


def _next_turn(board: Board) -> None:
    """Damage and boosts end together, so that losing a boost kills nothing that had survived."""
    for player in board.players:
        player.canna_added, player.cards_played, player.abilities_used = False, 0, 0
        for permanent in player.actors:
            if permanent.is_boosted:
                board.changed |= c.FIGURES
            permanent.damage = permanent.power_boost = permanent.toughness_boost = permanent.turn_marks = (
                permanent.uses
            ) = 0
    board.has_attacked = board.combat_prevented = False
    board.turns_taken += 1
    if board.turns_taken >= board.turn_limit:
        _end_game(board)
        return
    board.give_turn(1 - board.turn)
    board.phase, board.priority = b.DRAWING, board.turn
    for permanent in board.active.garden:
        permanent.drowsy = False
        if permanent.tapped:
            board.active.set_tapped(permanent, False)
    fighters.refresh(board)
    board.tell(board.turn, TURN)


def _end_game(board: Board) -> None:
    if board.in_play != NO_CARD:
        _compost_treatment(board)
    board.phase, board.frames, board.raised = b.OVER, [], []
    board.chain, board.chain_cards = 0, []
    board.changed |= c.FIGURES
    fighters.refresh(board)
    for seat, player in enumerate(board.players):
        if player.has_lost:
            board.tell(seat, "{who} had no card to draw." if player.ran_dry else "{who} ran out of HP.")
    if not (board.active.has_lost or board.defender.has_lost):
        board.tell(board.turn, "The game is drawn after {amount} turns.", NO_CARD, board.turns_taken)


def winners(board: Board) -> list[int]:
    """Both, in a draw."""
    if board.phase != b.OVER:
        return []
    return [seat for seat in (0, 1) if not board.players[seat].has_lost] or [0, 1]
