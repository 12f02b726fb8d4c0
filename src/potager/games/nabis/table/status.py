"""The public facts that the table shows."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions import writing
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, legal, resolve, selectors
from potager.games.nabis.rules.board import Board, Growth
from potager.games.nabis.table.status_schema import NabisStatus, PermanentStatus, SideStatus


def status(board: Board) -> NabisStatus:
    return NabisStatus(
        turn=None if board.phase == b.OVER else board.turn,
        turns_taken=board.turns_taken,
        phase=b.PHASES[board.phase],
        combat_prevented=board.combat_prevented,
        sides=[_side(board, seat) for seat in (0, 1)],
    )


def _side(board: Board, seat: int) -> SideStatus:
    player = board.players[seat]
    total, garden = [0] * c.ANY_COLOR, []
    firsts: dict[tuple[int, ...], int] = {}
    attackers = {growth.serial: growth.place for growth in board.active.actors if growth.attacking}
    for index, growth in enumerate(player.garden):
        if growth.card.kind == c.CANNA:
            total[growth.card.color] += 1
            if not (growth.card.abilities or _is_a_target(board, growth)):
                continue
        first = firsts.setdefault(legal.likeness(board, growth), index)
        garden.append(
            _growth(growth, index, None if first == index else first, attackers.get(growth.blocking))
        )
    return SideStatus(
        hp=player.hp,
        hp_after=player.hp,
        hand=len(player.hand),
        seen=writing.names(board, player.seen),
        deck=len(player.deck),
        compost=len(player.compost),
        compost_top=board.card(player.compost[-1]).name if player.compost else None,
        canna=total,
        canna_untapped=canna.untapped(player),
        garden=garden,
    )


def _is_a_target(board: Board, growth: Growth) -> bool:
    if not board.frames or board.frames[-1].step == b.NOT_BEGUN:
        return False
    step = resolve.current_step(board)
    return step.scope == c.CHOSEN and selectors.fits(growth.card, step.group)


def _growth(growth: Growth, index: int, twin: int | None, blocking: int | None) -> PermanentStatus:
    return PermanentStatus(
        index=index,
        card=growth.card.name,
        twin=twin,
        tapped=growth.tapped,
        drowsy=growth.drowsy and growth.card.fights,
        counters=growth.counters,
        damage=growth.damage,
        figures=[growth.power, growth.toughness] if growth.card.fights else [],
        marks=writing.mark_names(growth.marks) if growth.marks else [],
        attacking=growth.attacking,
        blocked=growth.blocked,
        blocking=blocking,
    )
