"""Which cards a selector picks out."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.board import DECLARING_ATTACKERS, DECLARING_BLOCKERS, Board, Permanent
from potager.model.selectors import Selector, Side

_NONE: Final[list[Permanent]] = []


def is_in(board: Board, permanent: Permanent, selector: Selector, serial: i64) -> bool:
    """`serial` is the ability's own card. Nothing attacks or blocks until all are declared."""
    state = selector.state
    if not selector.admits(permanent.tags, permanent):
        return False
    return state == 0 or not (
        (state & c.OTHER != 0 and permanent.serial == serial)
        or (state & c.ATTACKING != 0 and not (permanent.attacking and board.phase is not DECLARING_ATTACKERS))
        or (state & c.BLOCKING != 0 and not (permanent.blocking and board.phase is not DECLARING_BLOCKERS))
        or (state & c.TAPPED != 0 and not permanent.tapped)
        or (state & c.UNTAPPED != 0 and permanent.tapped)
        or (state >= c.BEARER and not _has_rarer_states(board, permanent, state, serial))
    )


def _has_rarer_states(board: Board, permanent: Permanent, state: i64, serial: i64) -> bool:
    if state & c.BEARER != 0 and bearer_of(board, serial) != permanent.serial:
        return False
    is_fighting = (permanent.attacking and board.phase is not DECLARING_ATTACKERS) or (
        permanent.blocking != 0 and board.phase is not DECLARING_BLOCKERS
    )
    return not (
        (state & c.BEARING != 0 and permanent.extras.attachments == 0)
        or (state & c.HURT != 0 and permanent.damage == 0)
        or (state & c.FIGHTING != 0 and not is_fighting)
        or (state & c.ON_THIS != 0 and (serial == 0 or permanent.extras.bearer != serial))
        or (state & c.WITH_COUNTERS != 0 and permanent.counters == 0)
        or (state & c.NOT_SLEEPY != 0 and permanent.is_sleepy)
        or (state & c.HURT_BY_THIS != 0 and serial not in permanent.extras.hurt_by)
        or (state & c.IS_RENOWNED != 0 and permanent.marks & c.RENOWNED == 0)
        or (state & c.BLOCKS_THIS != 0 and permanent.blocking != serial)
        or (state & c.BLOCKED_BY_THIS != 0 and not _is_blocked_by(board, permanent, serial))
    )


def _is_blocked_by(board: Board, attacker: Permanent, serial: i64) -> bool:
    blocker = board.find(serial)
    return (
        blocker is not None and blocker.blocking == attacker.serial and board.phase is not DECLARING_BLOCKERS
    )


def foremost(permanents: list[Permanent], state: i64) -> list[Permanent]:
    """Those that tie for weakest, or whatever else the state asks."""
    figure = c.COST if state & c.BY_COST else c.TOUGHNESS if state & c.BY_TOUGHNESS else c.POWER
    figures: list[int] = [each.figure(figure) for each in permanents]
    best = min(figures, default=0) if state & c.LEAST else max(figures, default=0)
    return [each for each in permanents if each.figure(figure) == best]


def bearer_of(board: Board, serial: i64) -> i64:
    attachment = board.find(serial)
    return 0 if attachment is None else attachment.extras.bearer


def is_on_side(selector: Selector, seat: i64, owner: i64) -> bool:
    return selector.side is not (Side.ENEMY if owner == seat else Side.YOURS)


def is_protected(permanent: Permanent, colors: i64) -> bool:
    return permanent.marks >> c.FIRST_PROTECTION & colors != 0


def can_be_chosen(permanent: Permanent, colors: i64, seat: i64) -> bool:
    """By a card of these colours that is this seat's."""
    barred = c.SHROUD if permanent.seat == seat else c.SHROUD | c.HEXPROOF
    return permanent.marks & barred == 0 and not is_protected(permanent, colors)


def candidates(board: Board, selector: Selector, seat: i64, owner: i64) -> list[Permanent]:
    """The cards in `owner`'s Garden that are worth asking `is_in` about."""
    if selector.side is (Side.ENEMY if owner == seat else Side.YOURS):
        return _NONE
    return board.player(owner).garden if c.may_be_canna(selector) else board.player(owner).actors


def members(board: Board, selector: Selector, seat: i64, serial: i64) -> list[Permanent]:
    """The opponent's first."""
    found = []
    for is_own in range(2):
        for permanent in candidates(board, selector, seat, seat if is_own else 1 - seat):
            if is_in(board, permanent, selector, serial):
                found.append(permanent)
    return found


def has_members(board: Board, selector: Selector, seat: i64, serial: i64) -> bool:
    for owner in range(2):
        for permanent in candidates(board, selector, seat, owner):
            if is_in(board, permanent, selector, serial):
                return True
    return False


def among(board: Board, pile: list[int], selector: Selector) -> list[int]:
    return [card for card in pile if board.card(card).fits(selector)]


def count_in(board: Board, pile: list[int], selector: Selector, most: i64) -> i64:
    found: i64 = 0
    card: i64
    for card in pile:
        if board.card(card).fits(selector):
            found += 1
            if found == most:
                break
    return found


def will_be_in(card: Card, selector: Selector) -> bool:
    """Whether a card, as it arrives, is among those that its own words pick out."""
    is_near = selector.side is not Side.ENEMY and selector.state & ~c.RANKED in (0, c.UNTAPPED)
    return card.kind != c.TREATMENT and is_near and card.fits(selector)


def depends_on(selector: Selector) -> i64:
    """What can change which cards in the Gardens it picks."""
    changes_often = selector.state & (c.TAPPED | c.UNTAPPED) != 0 or c.may_be_canna(selector)
    changes_often = changes_often or selector.state >= c.BEARER
    return c.GARDENS | selector.state & (c.ATTACKING | c.BLOCKING) | (c.ALL_ELSE if changes_often else 0)
