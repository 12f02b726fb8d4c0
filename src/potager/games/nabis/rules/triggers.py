"""Sets abilities off, and stacks them in the order in which they resolve."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.extras import OWN_FIGURES
from potager.games.nabis.rules.limits import MAX_AMOUNT, MAX_IN_A_CHAIN
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Ability, Frame, Trigger
from potager.model.selectors import Scope, Side

_NOBODY: Final[list[Permanent]] = []


def _raise(board: Board, frame: Frame, it: i64) -> None:
    """A chain that is at its limit sets off no more (N17)."""
    if board.chain + len(board.raised) < MAX_IN_A_CHAIN:
        frame.it = it
        board.raised.append(frame)


def _acts_on_bearer(ability: Ability) -> bool:
    return any(step.selector.state & c.BEARER for step in ability.steps)


def note_figures(frame: Frame, permanent: Permanent) -> None:
    """Keep them for "its power", in case the frame's card or its "it" is gone by then."""
    if frame.ability.recalls:
        known = frame.last_known or [0] * OWN_FIGURES
        figures: list[int] = [permanent.power, permanent.toughness]
        held: list[int] = [permanent.counters, permanent.extras.charges]
        if permanent.serial == frame.serial and permanent.place < 0 and _acts_on_bearer(frame.ability):
            frame.it = permanent.extras.bearer  # It stands in for the bearer that its card no longer has.
        own = figures + held if permanent.serial == frame.serial else known[:OWN_FIGURES]
        frame.last_known = own + (figures if permanent.serial == frame.it else known[OWN_FIGURES:])


def _raise_about(
    board: Board, source: Permanent, ability: Ability, it: Permanent | None, amount: i64, player: i64
) -> None:
    if source.has_uses_left(ability) and source.marks & c.SILENCED == 0:
        frame = Frame(source.seat, source.number, source.serial, ability, NOT_BEGUN)
        _raise(board, frame, 0 if it is None else it.serial)
        if ability.recalls:
            frame.amount, frame.player = min(amount, MAX_AMOUNT), player
            has_x = source.card.costs_x or source.card.kicker is not None
            if has_x and (ability.trigger is c.ON_PLAY or ability.trigger is c.TO_PLAY):
                frame.x = board.extras.x
            note_figures(frame, source)
            if it is not None:
                frame.it_card, frame.player = it.number, it.seat if player < 0 else player
                note_figures(frame, it)


def set_off(
    board: Board,
    permanent: Permanent,
    trigger: Trigger,
    it: Permanent | None = None,
    amount: i64 = 0,
    player: i64 = -1,
) -> None:
    """A card's own abilities."""
    if permanent.card.triggers & trigger.bit:
        board.cue_by_hand(permanent.seat, permanent.card, trigger)
        for ability in permanent.card.abilities:
            if ability.trigger is trigger:
                _raise_about(board, permanent, ability, it, amount, player)


def tell(
    board: Board,
    trigger: Trigger,
    subject: Permanent,
    amount: i64 = 0,
    player: i64 = -1,
    it: Permanent | None = None,
) -> None:
    """Set off whatever watches for this card to do so. It is their "it", unless another is given."""
    if board.chain + len(board.raised) >= MAX_IN_A_CHAIN:
        return
    watchers = _having(board, trigger)
    if subject.place < 0 and trigger is not c.WHEN_ONE_DIES:
        watchers = [subject, *watchers]
    for watcher in watchers:
        for ability in watcher.card.abilities:
            if ability.trigger is trigger and _watches(board, watcher, ability, subject):
                _raise_about(board, watcher, ability, subject if it is None else it, amount, player)


def _having(board: Board, trigger: Trigger) -> list[Permanent]:
    if not _is_watched(board, trigger):
        return _NOBODY
    board.work += len(board.active.actors) + len(board.defender.actors)
    return [each for each in board.active.actors + board.defender.actors if each.card.has(trigger)]


def _watches(board: Board, watcher: Permanent, ability: Ability, subject: Permanent) -> bool:
    watched = ability.watched
    if watched.scope is Scope.THIS:
        return watcher is subject
    if ability.trigger is c.WHEN_PLAYING and watcher is subject:
        return False
    return selectors.is_on_side(watched, watcher.seat, subject.seat) and selectors.is_in(
        board, subject, watched, watcher.serial
    )


def tell_of_gardener(board: Board, trigger: Trigger, seat: i64, amount: i64 = 0) -> None:
    for watcher in _having(board, trigger):
        for ability in watcher.card.abilities:
            if ability.trigger is trigger and selectors.is_on_side(ability.watched, watcher.seat, seat):
                bearer = board.find(watcher.extras.bearer) if ability.watched.state & c.BEARER else None
                if ability.watched.state == 0 or (bearer is not None and bearer.seat == seat):
                    _raise_about(board, watcher, ability, bearer, amount, seat)


def set_off_all(board: Board, seat: i64, trigger: Trigger) -> None:
    if board.player(seat).has(trigger):
        for permanent in board.player(seat).actors:
            set_off(board, permanent, trigger)


def set_off_each(board: Board, permanents: list[Permanent], own: Trigger, watching: Trigger) -> None:
    """These cards attack or die together. Watchers go by side and kind, so each such is looked up once."""
    if board.is_rich or not _is_watched(board, watching):
        for permanent in permanents:
            set_off(board, permanent, own)
            if board.is_rich:
                tell(board, watching, permanent)
        return
    found: dict[int, list[Frame]] = {}
    for permanent in permanents:
        if board.chain + len(board.raised) >= MAX_IN_A_CHAIN:
            return
        set_off(board, permanent, own)
        key = 2 * permanent.card.tags + permanent.seat
        if key not in found:
            found[key] = _watchers(board, watching, permanent.seat, permanent.card)
        for frame in found[key]:
            _raise(board, frame.copy(), permanent.serial)


def announce(board: Board, seat: i64, card: Card, serial: i64) -> None:
    """Tell the other cards that this one has been played."""
    if board.is_rich:
        tell(board, c.WHEN_PLAYING, board.find(serial) or Permanent(card, seat, 0, 0))
    elif _is_watched(board, c.WHEN_PLAYING):
        for frame in _watchers(board, c.WHEN_PLAYING, seat, card):
            if frame.serial != serial:
                _raise(board, frame, serial)


def _is_watched(board: Board, trigger: Trigger) -> bool:
    return board.active.has(trigger) or board.defender.has(trigger)


def _watchers(board: Board, trigger: Trigger, seat: i64, card: Card) -> list[Frame]:
    """The abilities that watch for this seat's card."""
    found: list[Frame] = []
    for player in (board.active, board.defender):
        side = Side.YOURS if player is board.player(seat) else Side.ENEMY
        for permanent in player.actors if player.has(trigger) else _NOBODY:
            if permanent.card.triggers & trigger.bit:
                for frame in stack.triggered(permanent.card, permanent, permanent.seat, trigger, card):
                    if frame.ability.watched.side is side:
                        found.append(frame)
    return found


def stack_raised(board: Board) -> None:
    """What was just set off resolves first."""
    raised = board.raised
    if len(raised) > 1:
        _put_in_order(raised, board.turn)
    for frame in raised:
        board.chain += 1
        if frame.card not in board.chain_cards:
            board.chain_cards.append(frame.card)
        if board.chain == MAX_IN_A_CHAIN:
            board.reach_limit(MAX_IN_A_CHAIN, "abilities in one chain")
            board.emit(NabisEvent.CHAIN_STOPPED, frame.seat, amount=board.chain)
    stack.push(board, raised)
    raised.clear()


def _put_in_order(frames: list[Frame], turn: int) -> None:
    """The active player's first, and oldest card first."""
    frames.sort(key=lambda frame: (frame.seat != turn, frame.serial))


def spend_uses(board: Board, leaving: list[Permanent]) -> None:
    """A card that leaves takes its count of uses along, so its waiting triggers are held to it now."""
    by_serial = {permanent.serial: permanent for permanent in leaving}
    spent: set[Frame] = set()
    for frame in board.raised + board.frames[::-1]:
        permanent = by_serial.get(frame.serial)
        if permanent is not None and frame.at == NOT_BEGUN and frame.ability.times:
            if permanent.has_uses_left(frame.ability):
                permanent.use(frame.ability)
            else:
                spent.add(frame)
    if spent:
        board.raised = [frame for frame in board.raised if frame not in spent]
        board.frames[:] = [frame for frame in board.frames if frame not in spent]
