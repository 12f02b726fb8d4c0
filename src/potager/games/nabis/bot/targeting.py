"""A first sifting of the choices that an ability offers, so that few need trying."""

from typing import Final

from potager.games.nabis.bot import hands
from potager.games.nabis.bot.card_values import Traits, benefit, standing, step_value
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Step
from potager.games.nabis.rules import combat, legal, resolve, selectors
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import NO_CARD, Board, Permanent

_MAX_CARDS: Final = 4
_IN_COMBAT: Final = 20.0


def shortlist(board: Board, moves: list[int], traits: list[Traits]) -> list[int]:
    """The likeliest first. A card that the step would do the wrong thing to comes only for want of others."""
    seat, step, frame = legal.to_move(board), resolve.current_step(board), board.frames[-1]
    if frame.left:
        return [least_missed(board, seat, moves, traits)]
    if moves[0] == m.ACCEPT:
        return moves if step_value(step, False) > 0.0 else moves[::-1]
    amount = selectors.amount(board, step, seat, frame.serial)
    ranked: list[tuple[float, int]] = []
    others = []
    for move in moves:
        if move == m.DECLINE or move == m.CHOOSE_OPPONENT:
            others.append(move)
        elif m.verb_of(move) == m.TAKE:
            ranked.append((-traits[m.index_of(move)].held, move))
        else:
            permanent = m.permanent_of(board, seat, move)
            ranked.append((-_target_rating(board, step, amount, permanent, traits[permanent.number]), move))
    ranked.sort()
    likely = [move for rank, move in ranked[:_MAX_CARDS] if rank < 0.0] + others
    return likely or [move for _, move in ranked[:_MAX_CARDS]]


def least_missed(board: Board, seat: int, moves: list[int], traits: list[Traits]) -> int:
    values = hands.worth_keeping(board, seat, [m.index_of(move) for move in moves], traits)
    return moves[values.index(min(values))]


def _target_rating(board: Board, step: Step, amount: int, permanent: Permanent, traits: Traits) -> float:
    value, is_own = standing(permanent, traits) + 0.1, permanent.seat == board.frames[-1].seat
    rival = _rival(board, permanent)
    left = permanent.toughness - permanent.damage
    is_losing = rival is not None and rival.power >= left
    is_help = benefit(step, amount) > 0.0
    if is_help != is_own:
        return value if step.verb == c.RETURN and is_own and is_losing else -abs(value)
    if is_help:
        if step.verb in (c.WAKE, c.UNTAP):
            return value if (permanent.drowsy if step.verb == c.WAKE else permanent.tapped) else 0.01
        if rival is not None and (is_losing or permanent.power < rival.toughness - rival.damage):
            return value + _IN_COMBAT
        is_through = (permanent.attacking and not permanent.blocked) or permanent.marks != 0
        return value + (_IN_COMBAT if is_through else 0.0 if permanent.drowsy or permanent.tapped else 3.0)
    if step.verb in (c.TAP, c.FORBID_BLOCK):
        return 0.01 if permanent.tapped else value
    if step.verb in (c.DAMAGE, c.WEAKEN):
        dealt = amount if step.verb == c.DAMAGE else -step.toughness * amount
        if dealt + (0 if rival is None else max(0, rival.power)) < left:
            # A card is not spent on a wound that heals, but an ability may as well be.
            return 0.0 if board.in_play != NO_CARD and step.scope == c.CHOSEN_TARGET else 0.01 * value
    return value * (2.0 if permanent.attacking or rival is not None else 1.0)


def _rival(board: Board, permanent: Permanent) -> Permanent | None:
    """The fighter that it blocks, or is blocked by."""
    return combat.blocker_of(board, permanent) or board.find(permanent.blocking)
