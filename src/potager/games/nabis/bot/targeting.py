"""A first sifting of the choices that an ability offers, so that few need trying."""

from typing import Final

from potager.games.nabis.bot import hands
from potager.games.nabis.bot.card_values import Traits, benefit, standing, step_value
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import combat, legal
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.board_verbs import Attach, Sacrifice
from potager.games.nabis.rules.deck_verbs import Picking, Sorting
from potager.games.nabis.rules.dividing_verbs import DivideCounters, Dividing
from potager.games.nabis.rules.garden_verbs import Damage, ForbidBlock, Return, Tap, Untap, Wake, Weaken
from potager.games.nabis.rules.gardener_verbs import PlayerSacrifices, PutBack
from potager.model import stack
from potager.model.abilities import Step
from potager.model.cards import NO_CARD
from potager.model.selectors import Scope
from potager.model.stack import ACCEPT, DECLINE

_MAX_CARDS: Final = 4
_POOR: Final = 1.3
_IN_COMBAT: Final = 20.0


def shortlist(board: Board, moves: list[int], traits: list[Traits]) -> list[int]:
    """The likeliest first. A card that the step would do the wrong thing to comes only for want of others."""
    seat, step, frame = legal.to_move(board), board.frames[-1].step, board.frames[-1]
    if frame.left and (m.type_of(moves[0]) == m.COMPOST or isinstance(step.verb, PutBack)):
        return [least_missed(board, seat, moves, traits)]
    if isinstance(step.verb, (Picking, Sorting)) and frame.left:
        return [_from_hidden_cards(board, seat, moves, traits)]
    if step.modes or (step.scope is Scope.CHOSEN_PLAYER and not frame.left):
        return moves
    if moves[0] == ACCEPT:
        return moves if step_value(step, False) > 0.0 or step.is_cost else moves[::-1]
    amount = step.amount(board, seat, frame.serial)
    ranked: list[tuple[float, int]] = []
    others = []
    for move in moves:
        if move == DECLINE or move == m.CHOOSE_OPPONENT:
            others.append(move)
        elif m.type_of(move) in (m.TAKE, m.COMPOST, m.TAKE_ENEMY):
            ranked.append((-traits[m.index_of(move)].held, move))
        else:
            permanent = m.permanent_of(board, seat, move)
            ranked.append(
                (
                    -_target_rating(
                        board, step, amount, permanent, traits[permanent.number], traits[frame.card].to_bearer
                    ),
                    move,
                )
            )
    ranked.sort()
    likely = [move for rank, move in ranked[:_MAX_CARDS] if rank < 0.0] + others
    return likely or [move for _, move in ranked[:_MAX_CARDS]]


def _from_hidden_cards(board: Board, seat: int, moves: list[int], traits: list[Traits]) -> int:
    """A trial would know none of them. Poor cards go away first, and the best is put back last."""
    cards = [move for move in moves if not stack.is_option(move)]
    if not cards:
        return moves[-1]
    values = hands.worth_keeping(board, seat, [m.index_of(move) for move in cards], traits)
    if m.type_of(cards[0]) == m.TAKE:
        return cards[values.index(max(values))]
    worst = cards[values.index(min(values))]
    away = m.move(m.PUT_AWAY, m.index_of(worst))
    return away if min(values) < _POOR and away in moves else worst


def least_missed(board: Board, seat: int, moves: list[int], traits: list[Traits]) -> int:
    values = hands.worth_keeping(board, seat, [m.index_of(move) for move in moves], traits)
    return moves[values.index(min(values))]


def _target_rating(
    board: Board, step: Step, amount: int, permanent: Permanent, traits: Traits, to_bearer: float
) -> float:
    value, is_own = standing(permanent, traits) + 0.1, permanent.seat == board.frames[-1].seat
    rival = _rival(board, permanent)
    left = permanent.toughness - permanent.damage
    is_losing = rival is not None and rival.power >= left
    gain = benefit(step, amount)
    if isinstance(step.verb, Dividing):
        if isinstance(step.verb, DivideCounters):
            return value if is_own else -value
        return value if not is_own and left <= board.frames[-1].left else -abs(value)
    if step.is_cost or isinstance(step.verb, (Sacrifice, PlayerSacrifices)):
        return 1.0 / (1.0 + abs(value) + (3.0 if permanent.card.kind == c.CANNA else 0.0))
    if isinstance(step.verb, Attach):
        gain = to_bearer
    if gain == 0.0:  # A verb with no price is tried on either side's cards.
        return value
    is_help = gain > 0.0
    if is_help != is_own:
        return value if isinstance(step.verb, Return) and is_own and is_losing else -abs(value)
    if is_help:
        if isinstance(step.verb, (Wake, Untap)):
            return value if (permanent.drowsy if isinstance(step.verb, Wake) else permanent.tapped) else 0.01
        if rival is not None and (is_losing or permanent.power < rival.toughness - rival.damage):
            return value + _IN_COMBAT
        is_through = (permanent.attacking and not permanent.blocked) or permanent.marks != 0
        return value + (_IN_COMBAT if is_through else 0.0 if permanent.drowsy or permanent.tapped else 3.0)
    if isinstance(step.verb, (Tap, ForbidBlock)):
        return 0.01 if permanent.tapped else value
    if isinstance(step.verb, (Damage, Weaken)):
        dealt = amount if isinstance(step.verb, Damage) else -step.modifier.of(c.TOUGHNESS) * amount
        if dealt + (0 if rival is None else max(0, rival.power)) < left:
            # A card is not spent on a wound that heals, but an ability may as well be.
            return 0.0 if board.in_play != NO_CARD and step.scope is Scope.CHOSEN_TARGET else 0.01 * value
    return value * (2.0 if permanent.attacking or rival is not None else 1.0)


def _rival(board: Board, permanent: Permanent) -> Permanent | None:
    """The fighter that it blocks, or is blocked by."""
    return combat.blocker_of(board, permanent) or board.find(permanent.blocking)
