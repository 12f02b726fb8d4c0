"""Current power and toughness, and the deaths that follow from them."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import piles, selectors
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.counts import count_of
from potager.games.nabis.rules.events import NabisEvent
from potager.model.abilities import Step, holds
from potager.model.modifiers import UNMODIFIED, Modifier
from potager.model.selectors import Scope


def note_statics(card: Card) -> None:
    """Sum up a card's static abilities, once, so that figures are worked out only when they can change."""
    for ability in card.abilities:
        for step in ability.steps if ability.trigger is c.STATIC else []:
            card.static_steps += 1
            if step.scope is Scope.ALL:
                card.depends_on |= selectors.depends_on(step.selector)
                card.static_searches += 1
            for measure in (ability.condition, step.condition, step.per):
                if measure is not None:
                    card.depends_on |= count_of(measure).depends_on(measure.selector)
                    card.static_searches += int(count_of(measure).searches)


def refresh(board: Board) -> None:
    """Bring the figures up to date, if anything that they depend on has changed."""
    if board.changed & (c.FIGURES | board.active.depends_on | board.defender.depends_on):
        _work_out(board)


def _work_out(board: Board) -> None:
    """No static ability reads power or toughness, so their order makes no difference."""
    board.changed, board.is_settled = c.ALL_ELSE, False
    for player in board.players:
        for permanent in player.actors:
            card = permanent.card
            if card.fights:
                permanent.power = card.power + permanent.counters
                permanent.toughness = card.toughness + permanent.counters
                permanent.marks = 0
                if permanent.modifier is not UNMODIFIED:
                    _apply(permanent.modifier, 1, permanent)
    for player in board.players:
        if player.has(c.STATIC):
            for source in player.actors:
                if source.card.has(c.STATIC):
                    _apply_statics(board, source)


def _apply_statics(board: Board, source: Permanent) -> None:
    for ability in source.card.abilities:
        if ability.trigger is c.STATIC and holds(ability.condition, board, source.seat, source.serial):
            for step in ability.steps:
                times = step.amount(board, source.seat, source.serial)
                if times and step.scope is Scope.THIS:
                    _apply(step.modifier, times, source)
                elif times:
                    _apply_to_all(board, step, times, source)


def _apply_to_all(board: Board, step: Step, times: i64, source: Permanent) -> None:
    for owner in range(2):
        for permanent in selectors.candidates(board, step.selector, source.seat, owner):
            if selectors.is_in(board, permanent, step.selector, source.serial):
                _apply(step.modifier, times, permanent)


def _apply(modifier: Modifier, times: i64, permanent: Permanent) -> None:
    permanent.power += modifier.of(c.POWER) * times
    permanent.toughness += modifier.of(c.TOUGHNESS) * times
    permanent.marks |= modifier.marks


def settle(board: Board) -> None:
    """One death can take a boost away, and so cause the next."""
    refresh(board)
    while not board.is_settled and (_has_dying(board.active) or _has_dying(board.defender)):
        piles.compost(
            board, [each for each in board.active.actors + board.defender.actors if _is_dying(each)]
        )
        board.emit(NabisEvent.DIED, board.turn)
        refresh(board)
    board.is_settled = True


def _is_dying(permanent: Permanent) -> bool:
    return permanent.damage >= permanent.toughness and permanent.card.fights


def _has_dying(player: Player) -> bool:
    return any(_is_dying(permanent) for permanent in player.actors)
