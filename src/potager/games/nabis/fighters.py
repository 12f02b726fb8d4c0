"""Current power and toughness, and the deaths that follow from them."""

from potager.games.nabis import cards as c
from potager.games.nabis import groups, piles
from potager.games.nabis.board import CANT_ATTACK, CANT_BLOCK, UNBLOCKABLE, Board, Growth
from potager.games.nabis.cards import Step


def mark_of(verb: int) -> int:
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
    """No static ability reads power or toughness, so their order makes no difference."""
    lasting = []
    for player in board.players:
        for growth in player.garden:
            card = growth.card
            if card.fights:
                growth.power = card.power + growth.counters + growth.power_boost
                growth.toughness = card.toughness + growth.counters + growth.toughness_boost
                growth.marks = growth.turn_marks
            if card.has(c.STATIC):
                lasting.append(growth)
    for source in lasting:
        for ability in source.card.abilities:
            if ability.trigger == c.STATIC and groups.holds(
                board, ability.condition, source.seat, source.serial
            ):
                for step in ability.steps:
                    _apply(board, source, step)


def _apply(board: Board, source: Growth, step: Step) -> None:
    times = groups.amount(board, step, source.seat, source.serial)
    if times:
        for growth in (
            [source]
            if step.scope == c.THIS
            else groups.members(board, step.group, source.seat, source.serial)
        ):
            growth.power += step.power * times
            growth.toughness += step.toughness * times
            growth.marks |= mark_of(step.verb)


def settle(board: Board) -> None:
    """One death can take a boost away, and so cause the next."""
    while True:
        refresh(board)
        dying = [
            growth
            for player in (board.active, board.defender)
            for growth in player.garden
            if growth.card.fights and growth.damage >= growth.toughness
        ]
        if not dying:
            return
        piles.compost(board, dying)
        board.tell(board.turn, "{owned} died.")
