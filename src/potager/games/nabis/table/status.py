"""The public facts that the table shows."""

from typing import Final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.positions.fields import PERMANENT, PLAYER, mark_names
from potager.games.nabis.rules import canna, twins
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.table.status_schema import NabisStatus, PermanentStatus, SideStatus
from potager.model.abilities import NOT_BEGUN
from potager.model.fields import Context
from potager.model.selectors import Scope
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR

_SIDE: Final = Summary(SideStatus, PLAYER, "garden")
_PERMANENT: Final = Summary(PermanentStatus, PERMANENT, "drowsy", "marks", "blocking")


def status(board: Board) -> NabisStatus:
    return NabisStatus(
        turn=None if board.is_over else board.turn,
        turns_taken=board.turns_taken,
        phase=board.phase.name,
        combat_prevented=board.combat_prevented,
        sides=[_side(board, seat) for seat in (0, 1)],
    )


def _side(board: Board, seat: int) -> SideStatus:
    player, context = board.players[seat], Context(board, SPECTATOR, seat)
    total, garden = [0] * c.ANY_COLOR, []
    firsts: dict[tuple[int, ...], int] = {}
    attackers = {each.serial: each.place for each in board.active.actors if each.attacking}
    for index, permanent in enumerate(player.garden):
        card = permanent.card
        if card.kind == c.CANNA:
            total[card.color] += 1
            if not (card.abilities or _is_a_target(board, permanent)):
                continue
        first = firsts.setdefault(twins.likeness(board, permanent), index)
        shown = {
            "index": index,
            "card": card.name,
            "twin": None if first == index else first,
            "drowsy": permanent.drowsy and card.fights,
            "figures": [permanent.power, permanent.toughness] if card.fights else [],
            "marks": mark_names(permanent.marks) if permanent.marks else [],
            "blocking": attackers.get(permanent.blocking),
        }
        garden.append(_PERMANENT.of(permanent, context, shown))
    others = {
        "hp_after": player.hp,
        "compost_top": board.card(player.compost[-1]).name if player.compost else None,
        "canna": total,
        "canna_untapped": canna.untapped(player),
        "garden": garden,
    }
    return _SIDE.of(player, context, others)


def _is_a_target(board: Board, permanent: Permanent) -> bool:
    if not board.frames or board.frames[-1].at == NOT_BEGUN:
        return False
    selector = board.frames[-1].step.selector
    return selector.scope is Scope.CHOSEN and permanent.card.fits(selector)
