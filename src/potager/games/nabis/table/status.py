"""The public facts that the table shows."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions import writing
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import canna, legal, resolve, selectors
from potager.games.nabis.rules.board import Board, Permanent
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
    attackers = {
        permanent.serial: permanent.place for permanent in board.active.actors if permanent.attacking
    }
    for index, permanent in enumerate(player.garden):
        if permanent.card.kind == c.CANNA:
            total[permanent.card.color] += 1
            if not (permanent.card.abilities or _is_a_target(board, permanent)):
                continue
        first = firsts.setdefault(legal.likeness(board, permanent), index)
        garden.append(
            _permanent(permanent, index, None if first == index else first, attackers.get(permanent.blocking))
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


def _is_a_target(board: Board, permanent: Permanent) -> bool:
    if not board.frames or board.frames[-1].step == b.NOT_BEGUN:
        return False
    step = resolve.current_step(board)
    return step.scope == c.CHOSEN and selectors.fits(permanent.card, step.group)


def _permanent(permanent: Permanent, index: int, twin: int | None, blocking: int | None) -> PermanentStatus:
    return PermanentStatus(
        index=index,
        card=permanent.card.name,
        twin=twin,
        tapped=permanent.tapped,
        drowsy=permanent.drowsy and permanent.card.fights,
        counters=permanent.counters,
        damage=permanent.damage,
        figures=[permanent.power, permanent.toughness] if permanent.card.fights else [],
        marks=writing.mark_names(permanent.marks) if permanent.marks else [],
        attacking=permanent.attacking,
        blocked=permanent.blocked,
        blocking=blocking,
    )
