"""Current power and toughness, and the deaths that follow from them."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import control, layers, piles, selectors
from potager.games.nabis.rules.board import EXILE, Board, Permanent, Player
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
        if board.is_rich:
            layers.work_out(board)
        else:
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
                    modify(permanent.modifier, 1, permanent)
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
                    modify(step.modifier, times, source)
                elif times:
                    _apply_to_all(board, step, times, source)


def _apply_to_all(board: Board, step: Step, times: i64, source: Permanent) -> None:
    for owner in range(2):
        for permanent in selectors.candidates(board, step.selector, source.seat, owner):
            if selectors.is_in(board, permanent, step.selector, source.serial):
                modify(step.modifier, times, permanent)


def modify(modifier: Modifier, times: i64, permanent: Permanent) -> None:
    permanent.power += modifier.of(c.POWER) * times
    permanent.toughness += modifier.of(c.TOUGHNESS) * times
    permanent.marks |= modifier.marks


def settle(board: Board) -> None:
    """One death can take a boost away, and so cause the next."""
    refresh(board)
    while board.is_rich and not board.is_settled:
        board.is_settled = not _settle_one_thing(board)
        if not board.is_settled:
            layers.work_out(board)
    while not board.is_settled and (_has_dying(board.active) or _has_dying(board.defender)):
        piles.compost(
            board, [each for each in board.active.actors + board.defender.actors if _is_dying(each)]
        )
        board.emit(NabisEvent.DIED, board.turn)
        refresh(board)
    board.is_settled = True


def _settle_one_thing(board: Board) -> bool:
    """Returns whether there was anything to do."""
    if board.released:
        held = board.released.pop(0)
        exile = board.player(held & 1).extras.exile
        if held >> 1 in exile and piles.can_arrive(board, held & 1, held >> 1):
            exile.remove(held >> 1)
            piles.arrive(board, held & 1, held >> 1, EXILE)
            board.emit(NabisEvent.RELEASED, held & 1, held >> 1)
        return True
    dying, hurt = [], []
    for permanent in board.permanents():
        extras = permanent.extras
        if extras.ruler == 1 - permanent.seat:
            control.hand_over(board, permanent)
            return True
        if (permanent.attacking or permanent.blocking != 0) and not permanent.fights:
            control.leave_combat(board, permanent)
            return True
        is_orphan = extras.bearer != 0 and board.find(extras.bearer) is None
        if (is_orphan and permanent.card.is_aura) or (permanent.fights and permanent.toughness <= 0):
            dying.append(permanent)
        elif _is_dying(permanent) or extras.poisoned:
            hurt.append(permanent)
        if is_orphan and not permanent.card.is_aura:
            extras.bearer = 0
    has_shield = any(_is_shielded(each) and not each.marks & c.INDESTRUCTIBLE for each in hurt)
    dying += unsaved(board, hurt)
    if dying:
        piles.compost(board, [each for each in board.permanents() if each in dying])
        board.emit(NabisEvent.DIED, board.turn)
    return has_shield or len(dying) > 0


def _is_shielded(permanent: Permanent) -> bool:
    return permanent.extras.shields > 0 and permanent.marks & c.NO_SHIELDS == 0


def unsaved(board: Board, doomed: list[Permanent]) -> list[Permanent]:
    """Those of these that are destroyed. A shield is used up to save its card."""
    found = []
    for permanent in doomed:
        if permanent.extras.poisoned:
            permanent.edit().poisoned = False
        if permanent.marks & c.INDESTRUCTIBLE:
            continue
        if _is_shielded(permanent):
            permanent.edit().shields -= 1
            permanent.damage = 0
            board.player(permanent.seat).set_tapped(permanent, True)
            control.leave_combat(board, permanent)
            board.emit(NabisEvent.REGENERATED, permanent.seat, permanent.number)
        else:
            found.append(permanent)
    return found


def _is_dying(permanent: Permanent) -> bool:
    return permanent.damage >= permanent.toughness and permanent.fights


def _has_dying(player: Player) -> bool:
    return any(_is_dying(permanent) for permanent in player.actors)
