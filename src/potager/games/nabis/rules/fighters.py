"""Current power and toughness, and the deaths that follow from them."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Step
from potager.games.nabis.rules import piles, selectors
from potager.games.nabis.rules.board import CANT_ATTACK, CANT_BLOCK, UNBLOCKABLE, Board, Permanent, Player


def mark_of(verb: i64) -> i64:
    return (
        CANT_ATTACK
        if verb == c.FORBID_ATTACK
        else CANT_BLOCK
        if verb == c.FORBID_BLOCK
        else UNBLOCKABLE
        if verb == c.SNEAK
        else 0
    )


def refresh(board: Board) -> None:
    """Bring the figures up to date, if anything that they depend on has changed."""
    if board.changed & (c.FIGURES | board.active.depends_on | board.defender.depends_on):
        _work_out(board)


def _work_out(board: Board) -> None:
    """No static ability reads power or toughness, so their order makes no difference."""
    board.changed, board.is_settled = c.ALL_ELSE, False
    for player in board.players:
        for permanent in player.actors:
            if permanent.card.fights:
                permanent.power = permanent.card.power + permanent.counters + permanent.power_boost
                permanent.toughness = (
                    permanent.card.toughness + permanent.counters + permanent.toughness_boost
                )
                permanent.marks = permanent.turn_marks
    for player in board.players:
        if player.has(c.STATIC):
            for source in player.actors:
                if source.card.has(c.STATIC):
                    _apply_statics(board, source)


def _apply_statics(board: Board, source: Permanent) -> None:
    for ability in source.card.abilities:
        if ability.trigger == c.STATIC and selectors.holds(
            board, ability.condition, source.seat, source.serial
        ):
            for step in ability.steps:
                times = selectors.amount(board, step, source.seat, source.serial)
                if times and step.scope == c.THIS:
                    _apply(step, times, source)
                elif times:
                    _apply_to_all(board, step, times, source)


def _apply_to_all(board: Board, step: Step, times: i64, source: Permanent) -> None:
    for owner in range(2):
        for permanent in selectors.candidates(board, step.group, source.seat, owner):
            if selectors.is_in(board, permanent, step.group, source.serial):
                _apply(step, times, permanent)


def _apply(step: Step, times: i64, permanent: Permanent) -> None:
    permanent.power += step.power * times
    permanent.toughness += step.toughness * times
    permanent.marks |= mark_of(step.verb)


def settle(board: Board) -> None:
    """One death can take a boost away, and so cause the next."""
    refresh(board)
    while not board.is_settled and (_has_dying(board.active) or _has_dying(board.defender)):
        piles.compost(
            board, [each for each in board.active.actors + board.defender.actors if _is_dying(each)]
        )
        board.tell(board.turn, "{owned} died.")
        refresh(board)
    board.is_settled = True


def _is_dying(permanent: Permanent) -> bool:
    return permanent.damage >= permanent.toughness and permanent.card.fights


def _has_dying(player: Player) -> bool:
    return any(_is_dying(permanent) for permanent in player.actors)
