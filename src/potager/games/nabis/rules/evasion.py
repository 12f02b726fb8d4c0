"""Which fighters can block which."""

from typing import Final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import Board, Permanent
from potager.model.abilities import Step

# What a step in `Extras.block_rules` says of its other group, as its `resource`.
ONLY_BLOCKED_BY: Final = 0
NOT_BLOCKED_BY: Final = 1
BLOCKS_ONLY: Final = 2
NEVER_BLOCKS: Final = 3


def could_block(board: Board, permanent: Permanent) -> bool:
    """Whether or not it is blocking already."""
    if permanent.card.kind == c.PEST and not board.options.pests_block:
        return False
    return permanent.fights and not (permanent.tapped or permanent.marks & c.CANT_BLOCK != 0)


def can_meet(attacker: Permanent, blocker: Permanent) -> bool:
    """Whether a fighter that can block can block this one."""
    marks = attacker.marks
    if marks & c.EVASION == 0 and blocker.marks & c.RESTRICTED == 0:
        return True
    if marks & c.FLYING != 0 and blocker.marks & (c.FLYING | c.REACH) == 0:
        return False
    colors = blocker.colors
    if marks & c.INTIMIDATE != 0 and colors != 0 and colors & attacker.colors == 0:
        return False
    for step in attacker.extras.block_rules:
        if step.resource < BLOCKS_ONLY and _is_named(step, blocker) == (step.resource == NOT_BLOCKED_BY):
            return False
    for step in blocker.extras.block_rules:
        if step.resource >= BLOCKS_ONLY and _is_named(step, attacker) == (step.resource == NEVER_BLOCKS):
            return False
    return not selectors.is_protected(attacker, colors)


def _is_named(rule: Step, permanent: Permanent) -> bool:
    return rule.other is not None and rule.other.admits(permanent.tags, permanent)


def slips_through(board: Board, attacker: Permanent) -> bool:
    """Whether cannawalk or menace makes it unblockable, as the other Garden stands."""
    other, walks = board.player(1 - attacker.seat), attacker.marks >> c.FIRST_WALK & c.EVERY_COLOR
    if any(each.card.kind == c.CANNA and each.colors & walks != 0 for each in other.garden):
        return True
    able = [each for each in other.actors if could_block(board, each) and can_meet(attacker, each)]
    return attacker.marks & c.MENACE != 0 and len(able) == 1
