"""The course of a game: the deal, what is legal in each phase, and passing the turn."""

from typing import Final

from mypy_extensions import i64

from potager.engine.chance import seeded
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import board as b
from potager.games.vicious.rules import (
    cues,
    fern,
    finding,
    lasting,
    payment,
    resolving,
    resupply,
    triggering,
    using,
)
from potager.games.vicious.rules import extras as x
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board, empty_board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.fern_garden import buy_all_she_can
from potager.games.vicious.rules.garden import HARVESTING, PLANTING
from potager.games.vicious.rules.gardening import may, share_piles
from potager.games.vicious.rules.options import MAX_SEATS, Options
from potager.games.vicious.rules.places import at
from potager.games.vicious.rules.spendable import Spendable, pick_of
from potager.model import stack
from potager.model.board import NO_SEAT
from potager.model.events import Common

MAX_ROUNDS: Final = 60
_DECKS: Final = [p.PLANT_DECK, p.SPECIALIST_DECK]


def _plantings(seat: i64, held: i64) -> list[i64]:
    return [m.move(m.PLANT, card, at(seat, card)) for card in range(CATEGORIES) if held >> card & 1]


# The commonest moves are listed once, for each seat and each mix of categories in hand.
_MIXES: Final = 1 << CATEGORIES
_PLANTINGS: Final = [_plantings(seat, held) for seat in range(MAX_SEATS) for held in range(_MIXES)]


def deal(options: Options, seed: int) -> Board:
    board = empty_board(options, seed, seeded(seed))
    counts = options.counts
    if options.has_effects:  # Events are shuffled in after the deal.
        counts = [0 if card.kind == c.EVENT else counts[card.number] for card in options.cards]
    shuffle_in(board, counts)
    for seat in range(options.players):
        for deck in [p.PLANT_DECK] * 3 + [p.SPECIALIST_DECK] * 2:
            if board.can_draw(deck):
                board.draw(deck, at(seat, p.HAND))
    board.give_turn(board.chance.below(options.players) if options.first is None else options.first)
    if "head_start" in options.fern:
        fern.take_head_start(board)
    if options.has_effects:
        board.extras.happenings.clear()
        shuffle_in_events(board, options.counts, [len(board.pile(deck)) for deck in _DECKS])
        for offset, goal in enumerate(board.shuffled(options.counts, c.GOAL)[: options.players]):
            board.holdings((board.turn + offset) % options.players).goals.append(goal)
    return board


def shuffle_in(board: Board, counts: list[i64]) -> None:
    """Shuffle this many of each card, and put them beneath their decks and the Victory piles."""
    # Victory Cards go first, so that the face-up ones don't depend on how many cards the hands hold.
    first, second = board.pile(p.FIRST_PILE), board.pile(p.SECOND_PILE)
    for card in board.shuffled(counts, c.ANY_VICTORY):
        (first if len(first) <= len(second) else second).insert(0, card)
    share_piles(board)
    plants, specialists = board.shuffled(counts, c.PLANT), board.shuffled(counts, c.ANY_SPECIALIST)
    board.pile(p.PLANT_DECK)[:0] = plants
    board.pile(p.SPECIALIST_DECK)[:0] = specialists
    shuffle_in_events(board, counts, [len(plants), len(specialists)])


def shuffle_in_events(board: Board, counts: list[i64], depths: list[int]) -> None:
    """Among so many of the lowest cards of each deck."""
    for card in board.options.set.events:
        deck = 0 if card.is_among_plants else 1
        for _ in range(counts[card.number]):
            depths[deck] += 1
            board.pile(_DECKS[deck]).insert(board.chance.below(depths[deck]), card.number)


def legal_moves(board: Board) -> list[i64]:
    """The list may be shared, so it is not to be changed."""
    phase = board.phase
    if phase is b.GARDENING:
        return _gardening_moves(board)
    if phase is b.RESUPPLYING:
        return resupply.resupply_moves(board)
    if phase is b.BUYING or phase is b.PAYING:
        return payment.payment_moves(board)
    if phase is b.RESOLVING:
        return resolving.choices(board)
    return stack.choices(board) if board.frames else []


def _gardening_moves(board: Board) -> list[i64]:
    moves: list[i64] = []
    spendable = payment.spendable_now(board)
    _add_plantings(board, moves)
    _add_purchase(board, p.FIRST_PILE, spendable, moves)
    _add_purchase(board, p.SECOND_PILE, spendable, moves)
    _add_specialists(board, spendable, moves)
    _add_abilities(board, spendable, moves)
    if board.has_effects:
        moves += triggering.usable(board)
    _add_endings(board, moves)
    return moves


def _add_plantings(board: Board, moves: list[i64]) -> None:
    garden, options = board.garden, board.options
    if not garden.plants_held or not may(board, PLANTING):
        return
    _add_plantings_for(board, board.turn, moves)
    if options.teams:
        for offset in range(options.teams, options.seats, options.teams):
            _add_plantings_for(board, (board.turn + offset) % options.seats, moves)


def _add_plantings_for(board: Board, seat: i64, moves: list[i64]) -> None:
    held = board.garden.categories_held
    moves.extend(_PLANTINGS[seat * _MIXES + held % _MIXES])
    if held >> c.WILD & 1:
        for plot in board.gardens[seat].plots:
            if plot.plants:
                moves.append(m.move(m.PLANT, c.WILD, at(seat, plot.slot)))
    if board.has_effects:
        further = [card for card in range(c.FURTHER, c.POLLINATOR) if held >> card & 1]
        moves += [m.move(m.PLANT, card, finding.plot_for(seat, card)) for card in further]
        moves[:] = [move for move in moves if lasting.may_plant(board, m.what_of(move), m.where_of(move))]


def _add_purchase(board: Board, place: i64, spendable: Spendable, moves: list[i64]) -> None:
    pile = board.pile(place)
    if pile and payment.can_buy(board, pile[-1], spendable):
        moves.append(m.move(m.BUY, pile[-1], place))


def _add_specialists(board: Board, spendable: Spendable, moves: list[i64]) -> None:
    garden = board.garden
    last: i64 = c.WILD
    for index in range(garden.plants_held, len(garden.hand)):
        held = garden.hand[index]
        if held != last:
            last, card = held, board.card(held)
            if card.is_usable and payment.can_use(board, card, spendable):
                moves.append(m.move(m.USE, held))


def _add_abilities(board: Board, spendable: Spendable, moves: list[i64]) -> None:
    garden = board.garden
    for won in garden.victory:
        card = board.card(won.slot)
        is_in_effect = card.is_usable and not card.is_used_by_rivals and won.is_working
        if is_in_effect and using.can_use_ability(board, card, spendable):
            moves.append(m.move(m.USE, card.number))
    for card in board.options.used_by_rivals:
        if using.is_in_rival_garden(board, card) and using.can_use_ability(board, card, spendable):
            moves.append(m.move(m.USE, card.number))


def _add_endings(board: Board, moves: list[i64]) -> None:
    garden = board.garden
    moves.append(m.END_TURN)
    last: i64 = c.WILD
    for index in range(garden.plants_held, len(garden.hand)):
        held = garden.hand[index]
        if held != last:
            last = held
            moves.append(m.move(m.DISCARD, held))
    if garden.categories_held == 1 << c.WILD and not garden.specialists_held and not garden.plant_count():
        moves.append(m.COMPOST_WILDS)


def to_move(board: Board) -> i64:
    if board.phase is b.RESOLVING:
        return stack.chooser(board)
    return 0 if board.options.solo else board.turn


def play(board: Board, move: i64) -> None:
    """Make a move that is known to be legal."""
    if not board.has_effects:
        _play(board, move)
        return
    if board.phase is b.RESOLVING:
        resolving.answer(board, move)
    elif m.type_of(move) == m.USE_ABILITY:
        frame = triggering.frame_of_move(board, move)
        triggering.use(board, frame)
        board.emit_own(ViciousEvent.USED, card=frame.card)
        board.extras.waiting.append(frame)
    else:
        _play(board, move)
    go_on(board)


def go_on(board: Board) -> None:
    """With a sheet's cards, abilities may come between any two parts of a turn."""
    extras = board.extras
    while board.phase is b.GARDENING or board.phase is b.RESOLVING:
        if not resolving.run(board):
            return
        stage, board.phase = extras.stage, b.GARDENING
        if stage is x.TO_GARDEN or board.by_hand.due:
            return
        if stage is x.TO_RESUPPLY:
            extras.stage = x.TO_GARDEN
            _begin_resupply(board)
        elif stage is x.TO_FERNS_TURN:
            extras.stage = x.TO_FERNS_BUYING
            fern.take_turn(board)
        elif stage is x.TO_FERNS_BUYING:
            extras.stage = x.TO_PASS
            if may(board, HARVESTING):
                buy_all_she_can(board)
            board.note(t.TURN_END, board.turn)
        elif stage is x.TO_SCORES:
            _end_season(board)
        else:
            _pass_turn_with_effects(board)
    triggering.collect(board)
    lasting.refresh(board)
    # A lasting effect that has just begun may leave nothing to choose.
    if board.phase is b.RESUPPLYING and resupply.is_supplied(board):
        _pass_turn_if_supplied(board)
        go_on(board)
    elif (board.phase is b.USING or board.phase is b.PLACING) and not stack.is_asking(board):
        using.resolve(board)
        go_on(board)


def _pass_turn_with_effects(board: Board) -> None:
    extras = board.extras
    for seat, holdings in enumerate(extras.holdings):
        for trigger in t.DEEDS.values():
            done = holdings.deeds.pop(x.PERIODS * trigger.number + x.THIS_TURN, 0)
            if seat == board.turn:
                holdings.deeds.pop(x.PERIODS * trigger.number + x.LAST_TURN, 0)
                if done:
                    holdings.deeds[x.PERIODS * trigger.number + x.LAST_TURN] = done
    extras.timed = [rule for rule in extras.timed if rule.last > board.turns_taken]
    extras.uses = [
        use for use in extras.uses if board.card(use[1]).abilities[use[2]].trigger is t.ONCE_A_GAME
    ]
    extras.triggered, extras.stage = 0, x.TO_GARDEN
    extras.in_extra_turn, extras.extra_turn = extras.extra_turn, False
    _pass_turn(board, extras.in_extra_turn)
    if board.is_over or extras.stage is x.TO_SCORES:
        return
    if board.holdings(board.turn).skips and not extras.in_extra_turn:
        board.holdings(board.turn).skips = 0
        board.emit_own(ViciousEvent.SKIPPED)
        extras.stage = x.TO_PASS
    else:
        extras.stage = x.TO_FERNS_TURN if board.garden.is_fern else x.TO_GARDEN
        board.note(t.TURN_START, board.turn)


def _play(board: Board, move: i64) -> None:
    move_type, what, where = m.type_of(move), m.what_of(move), m.where_of(move)
    if board.phase is b.RESUPPLYING:
        if move == m.STOP:
            board.draws_left = 0
        else:
            resupply.draw(board, what)
        _pass_turn_if_supplied(board)
    elif move_type == m.PLANT:
        board.move_card(what, board.hand, where)
        board.done |= PLANTING
        board.emit_own(ViciousEvent.PLANTED)
        board.note(t.ON_PLANT, board.turn, what, where)
    elif move_type == m.USE:
        using.use(board, board.card(what))
    elif move_type == m.BUY:
        using.buy(board, what)
    elif move_type == m.DISCOUNT_WITH:
        board.move_card(what, board.hand, p.IN_PLAY)
        board.emit_own(ViciousEvent.PLAYED)
        using.settle_if_paid(board)
    elif move_type == m.PAY:
        board.paid.append(pick_of(what, where))
        using.settle_if_paid(board)
    elif board.frames:
        using.answer(board, move)
    else:
        _end_gardening(board, move_type, what)


def _end_gardening(board: Board, move_type: i64, card: i64) -> None:
    if move_type == m.DISCARD:
        board.move_card(card, board.hand, p.RETIRED)
        board.emit_own(ViciousEvent.DISCARDED)
        board.note(t.ON_DISCARD, board.turn, card, board.hand)
    elif move_type == m.COMPOST_WILDS:
        while board.garden.hand:
            board.move_card(c.WILD, board.hand, p.COMPOST)
        board.emit_own(ViciousEvent.COMPOSTED)
    if board.has_effects:
        board.extras.stage = x.TO_RESUPPLY
        board.note(t.TURN_END, board.turn)
    else:
        _begin_resupply(board)


def _begin_resupply(board: Board) -> None:
    board.phase = b.RESUPPLYING
    board.draws_left = resupply.draws_due(board)
    _pass_turn_if_supplied(board)


def _pass_turn_if_supplied(board: Board) -> None:
    if not resupply.is_supplied(board):
        return
    if board.has_effects:
        board.phase, board.extras.stage = b.GARDENING, x.TO_PASS
        board.draws_left, board.only_deck = 0, p.NOWHERE
    else:
        _pass_turn(board)
        let_fern_play(board)


def let_fern_play(board: Board) -> None:
    """Fern decides nothing, so her turn never waits for a move."""
    if board.has_effects:
        if board.phase is b.GARDENING:
            if board.extras.stage is x.TO_GARDEN and board.garden.is_fern:
                board.extras.stage = x.TO_FERNS_TURN
            go_on(board)
    elif not board.is_over and board.garden.is_fern:
        fern.take_turn(board)
        _pass_turn(board)


def _end_season(board: Board) -> None:
    board.phase = b.OVER
    if board.has_effects:
        board.extras.stage = x.TO_GARDEN
    board.emit_own(ViciousEvent.SEASON_ENDED)


def _pass_turn(board: Board, is_repeated: bool = False) -> None:
    board.garden.banned = 0
    board.done = 0
    board.used = b.NONE_USED
    board.draws_left = 0
    board.only_deck = p.NOWHERE
    if is_repeated:
        board.emit_own(Common.TURN_BEGAN)
        return
    following = board.turn + 1 if board.turn + 1 < board.options.seats else 0
    out_of_time = board.ends_at == NO_SEAT and board.turns_taken + 1 >= MAX_ROUNDS * board.options.seats
    if out_of_time:
        board.reach_limit(MAX_ROUNDS, "rounds in a game")
    if following == board.ends_at or out_of_time:
        if cues.offer_scoring(board):
            board.extras.stage = x.TO_SCORES
        else:
            _end_season(board)
        return
    board.phase = b.GARDENING
    board.give_turn(following)
    board.turns_taken += 1
    board.emit_own(Common.TURN_BEGAN)
