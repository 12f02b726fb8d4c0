"""Information-set tree search: moves race each other through the same sampled worlds."""

import math
from typing import Final, final

from mypy_extensions import i64

from potager.bots.network import Network
from potager.bots.playouts import Node, OutOfTime, Playouts, Tally
from potager.engine.chance import Chance
from potager.engine.game import Game, State


@final
class Style:
    def __init__(self) -> None:
        self.turns: i64 = 1
        self.trust = 0.002
        self.explore = 0.4
        self.sure = 2.5
        self.least: i64 = 8
        self.switch = 0.002
        self.caution = 0.0


@final
class Entrant:
    """A legal move, and its result in each world of this heat."""

    def __init__(self, move: int, head_start: float) -> None:
        self.move: Final = move
        self.head_start: Final = head_start
        self.results: list[float] = []
        self.total = 0.0
        self.chance = 0.0

    def add(self, result: float) -> None:
        self.results.append(result)
        self.total += result
        self.chance = self.total / float(len(self.results))

    def standing(self) -> float:
        return self.chance + self.head_start


@final
class Search:
    def __init__(
        self, game: Game, state: State, network: Network, style: Style, chance: Chance, deadline: float
    ) -> None:
        seat = state.to_move
        self._game: Final = game
        self._state: Final = state
        self._style: Final = style
        self._chance: Final = chance
        self._has_switched = False
        self._playouts: Final = Playouts(
            network, seat, state._side(seat), state._turn + style.turns, deadline
        )
        moves, ratings = state._moves(), state._ratings()
        order = sorted(range(len(moves)), key=lambda index: -ratings[index])
        self._field = [Entrant(moves[index], style.trust if index == order[0] else 0.0) for index in order]

    def playouts(self) -> int:
        return self._playouts.count

    def winner(self, iterations: i64) -> Entrant:
        """Each heat has an equal share of the playouts, and halves the field."""
        del self._field[max(2, iterations // 2) :]
        heats: i64 = max(1, (len(self._field) - 1).bit_length())
        try:
            for heat in range(heats):
                self._run_heat((iterations - self._playouts.count) // (heats - heat))
                self._field.sort(key=_behind)
                del self._field[(len(self._field) + 1) // 2 if heat < heats - 1 else 1 :]
                if len(self._field) == 1:
                    break
        except OutOfTime:
            self._field.sort(key=_behind)
        return self._field[0]

    def _run_heat(self, playouts: i64) -> None:
        start = self._playouts.count
        if self._explore(start + int(self._style.explore * float(playouts))):
            for entrant in self._field:
                entrant.results, entrant.total = [], 0.0
        while not self._field[0].results or self._playouts.count + len(self._field) <= start + playouts:
            world = self._world()
            results = [self._playouts.play(world, entrant.move) for entrant in self._field]
            for index, entrant in enumerate(self._field):
                entrant.add(results[index])
            worlds = len(self._field[0].results)
            if worlds in (3, 5) or worlds % 8 == 0:
                self._drop_the_beaten(self._style.sure * (1 + 10 / float(worlds * worlds)))
                if len(self._field) == 1:
                    return

    def _world(self) -> State:
        return self._game._resample(self._state, self._state.to_move, self._chance.below(1 << 32))

    def _drop_the_beaten(self, errors: float) -> None:
        self._field.sort(key=_behind)
        leader = self._field[0]
        field = [leader]
        for entrant in self._field[1:]:
            gaps = Tally()
            for index, result in enumerate(entrant.results):
                gaps.add(leader.results[index] - result)
            if leader.standing() - entrant.standing() + 0.0005 < errors * gaps.error():
                field.append(entrant)
        self._field = field

    def _explore(self, until: i64) -> bool:
        """Look for better moves further on: play a world twice, and change one decision the second time."""
        playouts, field = self._playouts, self._field.copy()
        self._has_switched = False
        while field and playouts.count + 4 * len(field) <= until:
            world = self._world()
            field = [entrant for entrant in field if self._vary(world, entrant.move)]
        return self._has_switched

    def _vary(self, world: State, move: int) -> bool:
        playouts = self._playouts
        usual = playouts.play(world, move)
        trail = playouts.trail
        is_new = False
        for _ in range(3):
            node: Node | None = None
            instead: i64 = 0
            most = 0.0
            for each in trail:
                if each.visits < 2:
                    is_new = is_new or each is trail[0]
                    continue
                if not each.gains:
                    each.gains = [Tally() for _ in each.moves]
                for index, gains in enumerate(each.gains):
                    if index != each.favourite:
                        promise = self._promise(gains)
                        if promise > most:
                            node, instead, most = each, index, promise
            if node is None:
                return is_new
            gains = node.gains[instead]
            gains.add(playouts.play(world, move, node, instead) - usual)
            if gains.count >= 3 and gains.mean() - 1.5 * gains.error() > self._style.trust:
                node.favourite, node.gains = instead, []
                self._has_switched = True
                break
        return True

    def _promise(self, gains: Tally) -> float:
        """The most that a move might gain over the favourite."""
        if gains.count == 0:
            return 0.02
        if gains.count == 1:
            return 0.0 if abs(gains.total) < 1e-9 else gains.total + 0.01
        doubt = gains.error()
        return (gains.mean() + doubt - self._style.trust) / math.sqrt(float(gains.count) / 2)


def _behind(entrant: Entrant) -> float:
    return -entrant.standing()
