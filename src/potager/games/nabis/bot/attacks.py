"""Which fighters should attack: each choice is met with the best blocks, and then with the swing back."""

from typing import Final, final

from potager.games.nabis.bot import blocks, lineup
from potager.games.nabis.bot.card_values import Traits, life
from potager.games.nabis.bot.lineup import Fighter
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board

LETHAL: Final = 1000.0
_DOOM: Final = 80.0  # Of leaving the opponent a lethal attack.
_SWING_BACK: Final = 0.7  # It is a turn away, and may not come.
_WIN_IN_TWO: Final = 10.0  # Of an attack whose survivors could finish the game next turn.
_MAX_TO_COMBINE: Final = 4  # Beyond this, attackers are sent in order of merit.
_SIZES_TRIED: Final = 8
_PATIENCE: Final = 16  # Turns, after which a stall is worth more and more to break.


@final
class Battle:
    """The active player's attack. `reach` is damage that can follow it from the hand."""

    def __init__(self, board: Board, traits: list[Traits], reach: int) -> None:
        self._board = board
        self._traits = traits
        self._hp = max(1, board.defender.hp - reach)
        self._blockers: list[Fighter] = []
        self._raiders = lineup.attackers(board, 1 - board.turn, traits, True)
        self._guards = lineup.blockers(board, board.turn, traits, True) if self._raiders else []
        self._is_vigilant = lineup.is_vigilant(board.active, traits)
        self._urgency = _urgency(board)
        self.chosen: list[Fighter] = []

    def without_attack(self) -> float:
        return self._outcome([])

    def as_declared(self) -> float:
        board = self._board
        self._blockers = lineup.blockers(board, 1 - board.turn, self._traits, False)
        return self._outcome([] if board.combat_prevented else lineup.under_way(board, self._traits, 0))

    def at_best(self, thorough: bool) -> float:
        """Leaves the attackers in `chosen`, with any that are declared already.

        Whatever was best before an attacker was declared is tried again after, so a plan only gets better.
        """
        board = self._board
        able = [] if board.combat_prevented else lineup.attackers(board, board.turn, self._traits, False)
        if not able:
            return self._outcome([])
        self._blockers = lineup.blockers(board, 1 - board.turn, self._traits, False)
        free = [
            fighter for fighter in able if fighter.place >= board.cursor and not fighter.permanent.attacking
        ]
        if thorough and len(free) <= _MAX_TO_COMBINE:
            choices = _combinations(free)
        else:
            choices = self._by_merit(able, _SIZES_TRIED if thorough else 1)
        best = -2 * LETHAL
        for choice in choices:
            is_chosen = [False] * len(board.active.garden)
            for fighter in choice:
                is_chosen[fighter.place] = fighter.place >= board.cursor
            sent = [fighter for fighter in able if fighter.permanent.attacking or is_chosen[fighter.place]]
            outcome = self._outcome(sent)
            if outcome > best + 1e-9:
                best, self.chosen = outcome, sent
        return best

    def _by_merit(self, able: list[Fighter], sizes: int) -> list[list[Fighter]]:
        """None, the safe ones, and ever more up to all. Poor blockers go before good ones."""
        ranked: list[tuple[float, int]] = []
        safe = 0
        for index, fighter in enumerate(able):
            risk = fighter.loss if fighter.toughness <= 0 else 0.0
            if not fighter.is_unblockable:
                for blocker in self._blockers:
                    risk = max(risk, blocks.exchange(fighter, blocker))
            safe += int(risk == 0.0)
            aggression = fighter.power - 0.6 * fighter.toughness + 2 * int(fighter.is_unblockable)
            ranked.append((risk + 1000.0 if risk else -aggression, index))
        ranked.sort()
        order = [able[index] for _, index in ranked]
        counts = [safe] + [-(-len(able) * size // sizes) for size in range(sizes + 1)]
        counts.sort()
        return [order[:count] for at, count in enumerate(counts) if at == 0 or count != counts[at - 1]]

    def _outcome(self, sent: list[Fighter]) -> float:
        if not sent:
            return -self._swing_back(self._raiders, self._guards)
        board, hp = self._board, self._hp
        through = blocks.assign(sent, self._blockers, hp)
        gain = self._urgency * (life(board.defender.hp) - life(board.defender.hp - through))
        is_away = [False] * len(board.active.garden)
        is_dead = [False] * len(board.defender.garden)
        for attacker in sent:
            blocker = attacker.partner
            gain += attacker.bonus - 0.01 + (0.4 * attacker.power if attacker.marks & c.LIFELINK else 0.0)
            is_away[attacker.place] = not (self._is_vigilant or attacker.marks & c.VIGILANCE)
            if attacker.toughness <= 0:
                gain -= attacker.loss
            elif blocker is None:
                gain += attacker.hit if attacker.power else 0.0
            else:
                gain -= blocks.exchange(attacker, blocker) + blocker.bonus
                is_dead[blocker.place] = lineup.kills(attacker, blocker)
                is_away[attacker.place] = is_away[attacker.place] or lineup.kills(blocker, attacker)
        if through >= hp:
            return LETHAL + min(10, through - hp)  # Some to spare, in case of a Treatment.
        if 2 * through >= hp and self._could_finish(sent, is_dead, hp - through):
            gain += _WIN_IN_TWO
        raiders = [raider for raider in self._raiders if not is_dead[raider.place]]
        guards = [guard for guard in self._guards if not is_away[guard.place]]
        return gain - self._swing_back(raiders, guards)

    def _could_finish(self, sent: list[Fighter], is_dead: list[bool], hp: int) -> bool:
        """Even if the opponent finds one more blocker."""
        blockers, through = 1, 0
        for blocker in self._blockers:
            blockers += int(not is_dead[blocker.place])
        for attacker in sent:
            if attacker.partner is None or attacker.partner.power < attacker.toughness:
                if blockers and not attacker.is_unblockable:
                    blockers -= 1
                else:
                    through += attacker.power
        return through >= hp

    def _swing_back(self, raiders: list[Fighter], guards: list[Fighter]) -> float:
        if not raiders:
            return 0.0
        hp = self._board.active.hp
        through = blocks.assign(raiders, guards, hp)
        if through >= hp:
            return _DOOM + 0.5 * min(40, through - hp)
        harm = life(hp) - life(hp - through)
        for raider in raiders:
            guard = raider.partner
            harm += raider.hit if guard is None else max(0.0, -blocks.exchange(raider, guard))
        return min(_DOOM, _SWING_BACK * harm)


def _urgency(board: Board) -> float:
    """Damage counts for more in a long game, and most for the player whose deck will run out first."""
    cards = len(board.active.deck)
    hurry = 8.0 / (cards + 1) if cards <= len(board.defender.deck) and cards < 15 else 0.0
    return 1.0 + min(1.5, 0.05 * max(0, int(board.turns_taken) - _PATIENCE)) + hurry


def _combinations(fighters: list[Fighter]) -> list[list[Fighter]]:
    found: list[list[Fighter]] = [[]]
    for fighter in fighters:
        found += [[*choice, fighter] for choice in found]
    return found
