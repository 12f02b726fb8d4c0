"""The public facts that the table shows."""

from msgspec import Struct

from potager.engine.stage import Status
from potager.games.nabis import board as b
from potager.games.nabis import canna, describe, groups, legal, resolve
from potager.games.nabis import cards as c
from potager.games.nabis.board import Board, Growth


class GrowthStatus(Struct, omit_defaults=True):
    index: int  # In its Garden.
    card: str
    twin: int | None = None  # The index of an earlier card that is just like it.
    tapped: bool = False
    drowsy: bool = False
    counters: int = 0
    damage: int = 0
    figures: list[int] = []  # A fighter's power and toughness as things stand.
    marks: list[str] = []
    attacking: bool = False
    blocked: bool = False
    blocking: int | None = None  # The attacker's index.
    doomed: bool = False  # If nobody steps in.


class SideStatus(Struct):
    hp: int
    hp_after: int  # Once this combat is over, if nobody steps in.
    hand: int
    seen: list[str]
    deck: int
    compost: int
    compost_top: str | None
    canna: list[int]  # By colour.
    canna_untapped: list[int]
    garden: list[GrowthStatus]  # Canna is left out, unless there is more to do with it than pay.


class NabisStatus(Status):
    turns_taken: int
    phase: str
    combat_prevented: bool
    sides: list[SideStatus]

    def seat_count(self) -> int:
        return len(self.sides)

    def cards(self) -> list[str | None]:
        return [
            card
            for side in self.sides
            for card in [side.compost_top, *side.seen, *(growth.card for growth in side.garden)]
        ]

    def fault(self) -> str:
        for seat, side in enumerate(self.sides):
            if not len(side.canna) == len(side.canna_untapped) == c.ANY_COLOR:
                return f"side {seat} needs a number of Canna for each of the {c.ANY_COLOR} colours"
            for growth in side.garden:
                if (growth.figures or growth.attacking) and len(growth.figures) != 2:
                    return f"a fighter of side {seat} needs two figures, power and toughness"
        return ""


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
    attackers = {growth.serial: index for index, growth in enumerate(board.active.garden) if growth.attacking}
    total, garden = [0] * c.ANY_COLOR, []
    firsts: dict[tuple[int, ...], int] = {}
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
        seen=describe.names(board, player.seen),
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
    return step.scope == c.CHOSEN and groups.fits(growth.card, step.group)


def _growth(growth: Growth, index: int, twin: int | None, blocking: int | None) -> GrowthStatus:
    return GrowthStatus(
        index=index,
        card=growth.card.name,
        twin=twin,
        tapped=growth.tapped,
        drowsy=growth.drowsy and growth.card.fights,
        counters=growth.counters,
        damage=growth.damage,
        figures=[growth.power, growth.toughness] if growth.card.fights else [],
        marks=describe.mark_names(growth.marks),
        attacking=growth.attacking,
        blocked=growth.blocked,
        blocking=blocking,
    )
