"""How a combat will end if nobody steps in."""

from collections.abc import Sequence

from potager.engine.chance import Chance
from potager.games.nabis.positions.fields import HIDDEN
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import legal, turn
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.table.status import status
from potager.games.nabis.table.status_schema import NabisStatus
from potager.model import sampling
from potager.model.fields import Context
from potager.model.stack import DECLINE
from potager.model.zones import SPECTATOR

IN_COMBAT = (b.AFTER_ATTACKERS, b.DECLARING_BLOCKERS, b.AFTER_BLOCKERS)


def blind(board: Board) -> Board:
    """A copy to try things on. It knows what a spectator does, so that a trial can't tell of hidden cards."""
    trial = board.copy()
    trial.seed, trial.chance = 0, Chance(0)
    for seat, player in enumerate(trial.players):
        context = Context(trial, SPECTATOR, seat)
        sampling.deal(HIDDEN, player, context, sampling.conceal(HIDDEN, player, context))
    return trial


def foreseen(board: Board) -> NabisStatus:
    """The status, with the outcome of any combat marked on it."""
    now = status(board)
    if board.phase in IN_COMBAT:
        mark_outcome(now, blind(board), [])
    return now


def mark_outcome(now: NabisStatus, trial: Board, moves: Sequence[int]) -> None:
    """`trial` has the Gardens of `now`, and is used up. Choices on the way are declined where they can be."""
    serials = [[permanent.serial for permanent in player.garden] for player in trial.players]
    for move in moves:
        turn.play(trial, move)
    while trial.phase in IN_COMBAT or (trial.phase is b.AFTER_DAMAGE and trial.frames):
        is_blocking = trial.phase is b.DECLARING_BLOCKERS and not trial.frames
        options = [m.NO_BLOCK] if is_blocking else legal.legal_moves(trial)
        turn.play(trial, options[-1] if options[-1] in (m.PASS, m.NO_BLOCK, DECLINE) else options[0])
    for seat, side in enumerate(now.sides):
        left = {permanent.serial for permanent in trial.players[seat].garden}
        side.hp_after = trial.players[seat].hp
        for each in side.garden:
            each.doomed = serials[seat][each.index] not in left


def outcome_words(now: NabisStatus, seat: int, names: Sequence[str]) -> str:
    """A sentence for `seat`, which starts in lower case."""
    parts = []
    for owner in (1 - seat, seat):
        side, who = now.sides[owner], "you" if owner == seat else names[owner]
        s = "" if owner == seat else "s"
        lost = [each.card for each in side.garden if each.doomed]
        fates = [f"lose{s} {lost[0] if len(lost) == 1 else f'{len(lost)} cards'}"] if lost else []
        if side.hp_after != side.hp:
            fates.append(f"{'fall' if side.hp_after < side.hp else 'rise'}{s} to {side.hp_after} HP")
        parts += [f"{who} {' and '.join(fates)}"] if fates else []
    return f"{'; '.join(parts) or 'nobody is hurt'}."
