"""Runs the abilities of a sheet's cards until a gardener has a choice to make."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import finding, lasting, scoring, triggering, using
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import RESOLVING, Board
from potager.games.vicious.rules.card_verbs import HARVEST, Move
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.extras import LOOSE
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.sheet_verb import SheetVerb, actor_of, is_offer
from potager.games.vicious.rules.spot_verbs import move_helper
from potager.model import stack
from potager.model.abilities import NO_ANSWER

_MAX_TRIAL_STEPS: Final = 60


def choices(board: Board) -> list[int]:
    """A sample's hidden cards may leave nothing to choose."""
    frame = board.frames[-1]
    moves = stack.choices(board)
    if is_offer(frame):
        return [stack.ACCEPT, m.STOP]
    if frame.x and m.STOP in moves:
        moves.remove(m.STOP)  # Not between the two parts of one answer.
    return moves or [m.STOP]


def answer(board: Board, move: i64) -> None:
    frame = board.frames[-1]
    if is_offer(frame):
        offer, others = frame.choosers[0], frame.choosers[1:]
        if move == stack.ACCEPT and others:
            frame.ask(others)
            return
        frame.ask([offer, *[each for each in others if actor_of(each) != actor_of(offer)]])
        move = m.STOP
    if move == m.STOP:
        frame.x = 0
    elif frame.step.modes:
        board.emit(ViciousEvent.CHOSE_MODE, frame.seat, frame.card, stack.option_number(move))
    stack.answer(board, move)


def run(board: Board) -> bool:
    """Returns False if it waits for an answer. An ability that is set off waits for the one under way."""
    extras = board.extras
    while True:
        if not _is_harvesting(board):
            triggering.collect(board)
        lasting.refresh(board)
        if not board.frames:
            if board.phase is RESOLVING:
                _tidy(board)
            triggering.collect(board)
            if not extras.waiting:
                _retire_strays(board)
                lasting.refresh(board)
                return True
            board.phase = RESOLVING
            board.frames.append(extras.waiting.pop(0))
        elif not stack.advance(board):
            move = _unasked_answer(board)
            if move == NO_ANSWER:
                return False
            answer(board, move)


def _is_harvesting(board: Board) -> bool:
    """Whether a harvest of several cards is half made. It sets abilities off once, as a whole."""
    if not board.frames or not board.frames[-1].left:
        return False
    verb = board.frames[-1].step.verb
    return isinstance(verb, Move) and verb.query.what == HARVEST


def _tidy(board: Board) -> None:
    """The Specialist stays in play until the last of its own abilities is over."""
    extras = board.extras
    extras.looking_at, extras.beneath = p.NOWHERE, 0
    if not extras.waiting or extras.waiting[0].card not in board.pile(p.IN_PLAY):
        using.clear_table(board)
        _retire_strays(board)


def _retire_strays(board: Board) -> None:
    """A helper follows its Victory Card, and is retired when what it lay on is gone."""
    for card in list(board.extras.counters):
        is_helping = any(helper.card == card for each in board.extras.holdings for helper in each.helpers)
        if not is_helping and finding.place_of_won(board, card) == p.NOWHERE:
            del board.extras.counters[card]
    for seat, holdings in enumerate(board.extras.holdings):
        for helper in holdings.helpers.copy():
            if helper.slot == LOOSE or finding.exists(board, p.at(seat, helper.slot)):
                continue
            place = finding.place_of_won(board, helper.slot) if helper.slot > WILD else p.NOWHERE
            target = p.RETIRED if place == p.NOWHERE else p.at(p.seat_of(place), p.HELPERS)
            move_helper(board, seat, helper, target, LOOSE if place == p.NOWHERE else helper.slot)
            board.emit(ViciousEvent.FOLLOWED, seat)


def _unasked_answer(board: Board) -> i64:
    frame, moves = board.frames[-1], choices(board)
    verb = frame.step.verb
    move = (
        verb.automatic(board, frame, moves)
        if isinstance(verb, SheetVerb) and not is_offer(frame)
        else NO_ANSWER
    )
    if move == NO_ANSWER and board.gardens[stack.chooser(board)].is_fern:
        leads = [_ferns_lead(board, each) for each in moves]
        return moves[leads.index(max(leads))]
    return move


def _ferns_lead(board: Board, move: i64) -> i64:
    trial = board.copy()
    answer(trial, move)
    finish_plainly(trial)
    return scoring.score(trial, FERN) - scoring.score(trial, 1 - FERN)


def finish_plainly(board: Board) -> None:
    """For a trial: ends the ability under way with the first answer to each question."""
    for _ in range(_MAX_TRIAL_STEPS):
        if board.frames and not stack.advance(board):
            answer(board, choices(board)[0])
