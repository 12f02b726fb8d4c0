"""Blocks that are being put together.

The draft is pairs of an attacker's index and its blocker's, as in `block 0-2 3-1`. A pair with one side
missing, `4-` or `-5`, is a card that has been touched and waits for the other. Later words overrule earlier
ones: `-` lets go of the waiting card, and `x5` keeps a blocker back.
"""

from collections.abc import Sequence

from potager.engine.drafts import EDIT, LONGEST_REPEATED
from potager.engine.presenter import Choice, Prompt, button
from potager.games.nabis.rules import combat, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board
from potager.games.nabis.table import touches
from potager.games.nabis.table.combat_preview import blind, mark_outcome, outcome_words
from potager.games.nabis.table.reasons import cant_block
from potager.games.nabis.table.status import status
from potager.games.nabis.table.status_schema import NabisStatus


class BlockDraft:
    def __init__(self, board: Board, draft: str) -> None:
        self._board = board
        self._seat = 1 - board.turn
        attacking, defending = board.active.garden, board.defender.garden
        self._attackers = combat.asked_about(board, {})
        self._blockers = [
            at
            for at, permanent in enumerate(defending)
            if combat.can_block(board, permanent)
            and any(combat.can_meet(attacking[each], permanent) for each in self._attackers)
        ]
        self._pairs: dict[int, int] = {}  # Each blocker, by its attacker.
        self._attacker: int | None = None
        self._blocker: int | None = None
        self._read(draft.split()[1:] if draft.startswith("block ") else [])
        self._busy = set(self._pairs.values())
        self._is_long = len(_spelt(self._pairs)) > LONGEST_REPEATED

    def _read(self, words: list[str]) -> None:
        attackers: dict[str, int] = {str(at): at for at in self._attackers}
        blockers: dict[str, int] = {str(at): at for at in self._blockers}
        blocked: dict[int, int] = {}  # The attacker that each blocker was last given.
        for word in words:
            first, _, second = word.replace("x", "x-").partition("-")
            attacker, blocker = attackers.get(first), blockers.get(second)
            if blocker is None or (attacker is None and first != "x"):
                self._attacker, self._blocker = attacker, blocker
            elif self._can_meet(attacker, blocker):
                self._give(blocker, attacker, blocked)

    def _give(self, blocker: int, attacker: int | None, blocked: dict[int, int]) -> None:
        if self._pairs.get(blocked.get(blocker, -1)) == blocker:
            del self._pairs[blocked[blocker]]
        if attacker is not None:
            self._pairs[attacker], blocked[blocker] = blocker, attacker
        self._attacker = self._blocker = None

    def prompt(self, names: Sequence[str]) -> Prompt:
        board, seat = self._board, self._seat
        moves = self._moves()
        preview = self._preview(moves)
        label = f"Block with {len(self._pairs)}" if self._pairs else "No block"
        choices = [Choice([m.spell(board, seat, move) for move in moves], label, [button(label)])]
        choices += [
            self._touching_attacker(index)
            for index in self._attackers
            if self._can_meet(index, self._blocker)
        ]
        choices += [
            self._touching_blocker(index) for index in self._blockers if self._can_meet(self._attacker, index)
        ]
        reasons = {
            touches.growing(owner, index): cant_block(board, permanent)
            for owner in (0, 1)
            for index, permanent in enumerate(board.players[owner].garden)
        }
        focus = waiting = ""
        if self._attacker is not None:
            focus, waiting = touches.growing(board.turn, self._attacker), f"{self._attacker}-"
            ask = f"Which fighter blocks {board.active.garden[self._attacker].card.name}?"
        elif self._blocker is not None:
            focus, waiting = touches.growing(seat, self._blocker), f"-{self._blocker}"
            ask = f"Which attacker does {board.defender.garden[self._blocker].card.name} block?"
        else:
            lead = "With these blocks" if self._pairs else "Choose blockers. With none"
            ask = f"{lead}: {outcome_words(preview, seat, names)}"
        return Prompt(ask, choices, False, reasons, focus, _spelt(self._pairs, waiting), preview)

    def _after(self, attacker: int | None, blocker: int | None) -> str:
        """The draft with these two paired, or with one or neither waiting."""
        word = f"{'' if attacker is None else attacker}-{'' if blocker is None else blocker}"
        if self._is_long:
            return EDIT + word
        if attacker is None or blocker is None:
            return _spelt(self._pairs, "" if word == "-" else word)
        return _spelt(self._without(blocker) | {attacker: blocker})

    def _without(self, blocker: int) -> dict[int, int]:
        return {attacker: each for attacker, each in self._pairs.items() if each != blocker}

    def _touching_attacker(self, index: int) -> Choice:
        name = self._board.active.garden[index].card.name
        draft = self._after(None if index == self._attacker else index, self._blocker)
        return Choice([], f"Block {name}", [touches.growing(self._board.turn, index)], draft=draft)

    def _touching_blocker(self, index: int) -> Choice:
        label = f"Block with {self._board.defender.garden[index].card.name}"
        if self._attacker is not None:
            draft = self._after(self._attacker, index)
        elif index in self._busy:
            label = label.replace("Block with", "Keep back", 1)
            draft = f"{EDIT}x{index}" if self._is_long else _spelt(self._without(index))
        elif len(self._attackers) == 1:
            draft = self._after(self._attackers[0], index)
        else:
            draft = self._after(None, None if index == self._blocker else index)
        return Choice([], label, [touches.growing(self._seat, index)], draft=draft)

    def _oldest_twins(self) -> dict[int, int]:
        """Of cards that are just alike, the rules take the oldest."""
        board, garden = self._board, self._board.defender.garden
        spare: dict[twins.Likeness, list[int]] = {}
        for index in reversed(self._blockers):
            spare.setdefault(twins.likeness(board, garden[index]), []).append(index)
        pairs = sorted(self._pairs.items())
        return {attacker: spare[twins.likeness(board, garden[blocker])].pop() for attacker, blocker in pairs}

    def _moves(self) -> list[int]:
        """The rules ask of each attacker in turn, until no blocker is left."""
        pairs = self._oldest_twins()
        asked = combat.asked_about(self._board, pairs)
        return [m.move(m.BLOCK_WITH, pairs[at]) if at in pairs else m.NO_BLOCK for at in asked]

    def _can_meet(self, attacker: int | None, blocker: int | None) -> bool:
        if attacker is None or blocker is None:
            return True
        return combat.can_meet(self._board.active.garden[attacker], self._board.defender.garden[blocker])

    def _preview(self, moves: list[int]) -> NabisStatus:
        shown, trial = self._board.copy(), blind(self._board)
        for attacker, blocker in self._pairs.items():
            shown.cursor = attacker
            combat.block(shown, shown.defender.garden[blocker])
        preview = status(shown)
        # The trial is played with the very cards that were touched, so that the right twins are marked.
        touched = [
            move if move == m.NO_BLOCK else m.move(m.BLOCK_WITH, self._pairs[attacker])
            for attacker, move in zip(combat.asked_about(self._board, self._pairs), moves, strict=True)
        ]
        mark_outcome(preview, trial, touched)
        return preview


def _spelt(pairs: dict[int, int], waiting: str = "") -> str:
    words = [f"{attacker}-{blocker}" for attacker, blocker in sorted(pairs.items())] + [waiting] * bool(
        waiting
    )
    return " ".join(["block", *words]) if words else ""
